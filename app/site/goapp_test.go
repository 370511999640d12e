package site

import (
	"strings"
	"testing"
)

func TestAGoAppThatIsNotAsExpectedStopsTheBuild(t *testing.T) {
	files, err := withLeanGoApp(t.Context(), "../..")
	if err != nil {
		t.Fatal(err)
	}
	if err := cutGoApp(files); err == nil || !strings.Contains(err.Error(), "resource.go") {
		t.Errorf("cutting what is no longer there gave %v", err)
	}
}
