package site

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

const (
	goApp = "github.com/maxence-charriere/go-app/v10"
	// goAppCopy exists only in the overlay. Its name is recorded in the client, so it must not vary.
	goAppCopy = "./go-app"
)

// goAppCuts take out of go-app what the client never runs and the linker cannot
// drop: the HTTP server with its TLS, encrypted state, and routing by pattern.
var goAppCuts = []struct{ file, old, replacement string }{
	{"resource.go", `"net/http"`, ""},
	{"resource.go", "\thttp.Handler\n", ""},
	{"resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
	{"context.go", `"github.com/google/uuid"`, ""},
	{"context.go", "uuid.NewString()", "leftOut[string]()"},
	{"state.go", `"github.com/google/uuid"`, ""},
	{"state.go", "uuid.NewString()", "leftOut[string]()"},
	{"route.go", `"regexp"`, ""},
	{"route.go", "*regexp.Regexp", "matcher"},
	{"route.go", "regexp.MustCompile(pattern)", "leftOut[matcher]()"},
}

// goAppStandIns take the place of whole files.
var goAppStandIns = map[string]string{
	"http.go": "package app; type Handler struct{}",
	"crypto.go": `package app
		type matcher interface{ MatchString(string) bool }
		func encrypt(string, []byte) ([]byte, error) { return leftOut[[]byte](), nil }
		func decrypt(string, []byte) ([]byte, error) { return leftOut[[]byte](), nil }
		func leftOut[T any]() T { panic("app/site/goapp.go leaves this part of go-app out of the client") }`,
}

// withLeanGoApp shows the compiler a cut copy of go-app, and a go.mod that names it.
func withLeanGoApp(ctx context.Context, dir string) (overlay, error) {
	stock, err := askGo(ctx, dir, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return nil, err
	}
	files := overlay{}
	for _, pattern := range []string{"go.mod", "pkg/app/*.go", "pkg/errors/*.go"} {
		names, _ := fs.Glob(os.DirFS(stock), pattern) // Only a malformed pattern fails.
		for _, name := range names {
			if files[path.Join(goAppCopy, name)], err = fs.ReadFile(os.DirFS(stock), name); err != nil {
				return nil, err
			}
		}
	}
	module, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return nil, err
	}
	files["go.mod"] = fmt.Appendf(module, "\nreplace %s => %s\n", goApp, goAppCopy)
	return files, cutGoApp(files)
}

func cutGoApp(files overlay) error {
	for _, cut := range goAppCuts {
		name := path.Join(goAppCopy, "pkg/app", cut.file)
		if bytes.Count(files[name], []byte(cut.old)) != 1 {
			return fmt.Errorf("go-app has changed: its %s should hold %q once; revise app/site/goapp.go", cut.file, cut.old)
		}
		files[name] = bytes.Replace(files[name], []byte(cut.old), []byte(cut.replacement), 1)
	}
	for file, content := range goAppStandIns {
		name := path.Join(goAppCopy, "pkg/app", file)
		if files[name] == nil {
			return fmt.Errorf("go-app has changed: it has no %s; revise app/site/goapp.go", file)
		}
		files[name] = []byte(content)
	}
	return nil
}
