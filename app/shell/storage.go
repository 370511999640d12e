package shell

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// localStorage is the browser's, or the boot script's stand-in where that is blocked.
type localStorage struct{}

func (localStorage) Read(key string) string {
	if saved := app.Window().Get("localStorage").Call("getItem", key); saved.Truthy() {
		return saved.String()
	}
	return ""
}

func (localStorage) Write(key, saved string) (err error) {
	// A full store throws, and Go turns the exception into a panic.
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("saving progress: %v", thrown)
		}
	}()
	app.Window().Get("localStorage").Call("setItem", key, saved)
	return nil
}
