package site

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"corro/app/site/host"
)

// clientFlags keep the download small. Inlining is left on only for maps and
// the solvers, and go-app imports an HTTP server that the client never runs.
func clientFlags() []string {
	return []string{
		"-tags=nethttpomithttp2", "-gcflags=all=-l",
		"-gcflags=internal/runtime/...=", "-gcflags=corro/solver/...=",
	}
}

// CompileClient builds the wasm client of the checkout in dir.
func CompileClient(ctx context.Context, dir string) ([]byte, error) {
	replaced, err := withoutWords(dir)
	if err != nil {
		return nil, err
	}
	module, err := compile(ctx, dir, "js", "wasm", replaced, append(clientFlags(), "./app/cmd/client")...)
	if err != nil {
		return nil, err
	}
	return mergeDataSegments(module)
}

// overlay is what the compiler is shown in place of files, by their paths from
// the top folder, so that the checkout never holds anything generated.
type overlay map[string][]byte

// write puts the overlay in a folder, and returns the value for Go's -overlay.
func (o overlay) write(folder string) (string, error) {
	replaced := map[string]string{}
	for name := range o {
		replaced[name] = filepath.Join(folder, name)
	}
	index, err := json.Marshal(map[string]any{"Replace": replaced})
	if err != nil {
		return "", err
	}
	files := host.Files{"overlay.json": index}
	maps.Copy(files, o)
	return filepath.Join(folder, "overlay.json"), Write(folder, files)
}

// compile returns a stripped program with no trace of this machine or checkout.
func compile(ctx context.Context, dir, system, processor string, replaced overlay, arguments ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "corro-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	index, err := replaced.write(filepath.Join(scratch, "overlay"))
	if err != nil {
		return nil, err
	}
	program := filepath.Join(scratch, "program")
	flags := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-overlay", index, "-o", program}
	build := exec.CommandContext(ctx, "go", append(flags, arguments...)...)
	build.Dir = dir
	build.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling for %s/%s: %w\n%s", system, processor, err, output)
	}
	return os.ReadFile(program)
}

// goRuntimeScript returns the path of the JavaScript half of Go's runtime, which
// must come from the toolchain that compiles the client.
func goRuntimeScript(dir string) (string, error) {
	query := exec.Command("go", "env", "GOROOT")
	query.Dir = dir
	root, err := query.Output()
	if err != nil {
		return "", fmt.Errorf("finding the Go toolchain: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
