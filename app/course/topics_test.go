package course

import (
	"fmt"
	"testing"

	"corro/app/address"
	"corro/app/game"
)

func TestTheMixReachesEveryKindOfEveryLesson(t *testing.T) {
	reached := map[string]bool{}
	for index := range int64(len(mixed) * game.SetSize) {
		reached[fmt.Sprint(LessonAt(address.Mix, index).Name, index%game.SetSize)] = true
	}
	if len(reached) != len(mixed)*game.SetSize {
		t.Errorf("it reaches only %v", reached)
	}
}
