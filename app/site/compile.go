package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"corro/app/site/host"
)

// clientFlags keep the download small. Inlining is left on only for maps and the solvers.
var clientFlags = []string{"-gcflags=all=-l", "-gcflags=internal/runtime/...=", "-gcflags=corro/solver/...="}

// CompileClient builds the wasm client of the checkout in dir.
func CompileClient(ctx context.Context, dir string) ([]byte, error) {
	replaced, err := withoutWords(dir)
	if err != nil {
		return nil, err
	}
	lean, err := withLeanGoApp(ctx, dir)
	if err != nil {
		return nil, err
	}
	maps.Copy(replaced, lean)
	module, err := compile(ctx, dir, "js", "wasm", replaced, append(clientFlags, "./app/cmd/client")...)
	if err != nil {
		return nil, err
	}
	return rewriteMemory(module, dropLineNumbers)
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
	build, err := goCommand(ctx, dir, append(flags, arguments...)...)
	if err != nil {
		return nil, err
	}
	build.Env = append(build.Env, "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling for %s/%s: %w\n%s", system, processor, err, output)
	}
	return os.ReadFile(program)
}

// goRuntimeScript returns the path of the JavaScript half of Go's runtime, which
// must come from the toolchain that compiles the client.
func goRuntimeScript(dir string) (string, error) {
	root, err := askGo(context.Background(), dir, "env", "GOROOT")
	return filepath.Join(root, "lib", "wasm", "wasm_exec.js"), err
}

var toolchainLine = regexp.MustCompile(`(?m)^toolchain (\S+)`)

// goCommand uses the very toolchain that go.mod names, which Go fetches if it
// must. A newer one would change the client's size and the layout of its tables.
func goCommand(ctx context.Context, dir string, arguments ...string) (*exec.Cmd, error) {
	module, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return nil, err
	}
	toolchain := toolchainLine.FindSubmatch(module)
	if toolchain == nil {
		return nil, errors.New("go.mod names no toolchain")
	}
	command := exec.CommandContext(ctx, "go", arguments...)
	// "go run" and "go test" may pass on the GOROOT of another toolchain.
	command.Dir, command.Env = dir, append(os.Environ(), "GOTOOLCHAIN="+string(toolchain[1]), "GOROOT=")
	return command, nil
}

func askGo(ctx context.Context, dir string, arguments ...string) (string, error) {
	query, err := goCommand(ctx, dir, arguments...)
	if err != nil {
		return "", err
	}
	query.Stderr = os.Stderr
	answer, err := query.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(answer)), nil
}
