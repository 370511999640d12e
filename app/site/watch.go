package site

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"corro/app/site/host"
)

// Watcher serves a checkout as it now is: a page waits for the build that
// follows a change, and shows the error if that fails.
type Watcher struct {
	// Dir and Public are as in Source.
	Dir, Public string
	// Log is told of each build.
	Log io.Writer

	mutex sync.Mutex
	// stamp describes the sources from which site was built.
	stamp string
	site  http.Handler
}

// Run builds after each change until the context ends, without waiting for a request.
func (w *Watcher) Run(ctx context.Context) {
	for ctx.Err() == nil {
		w.current()
		time.Sleep(500 * time.Millisecond)
	}
}

func (w *Watcher) ServeHTTP(out http.ResponseWriter, r *http.Request) { w.current().ServeHTTP(out, r) }

func (w *Watcher) current() http.Handler {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	stamp := sourceStamp(w.Dir)
	if w.site != nil && stamp == w.stamp {
		return w.site
	}
	w.stamp = stamp
	began := time.Now()
	if files, err := w.build(); err != nil {
		fmt.Fprintln(w.Log, err)
		w.site = http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
			http.Error(out, err.Error(), http.StatusInternalServerError)
		})
	} else {
		fmt.Fprintf(w.Log, "Built in %.1f s\n", time.Since(began).Seconds())
		w.site = host.Handler(files)
	}
	return w.site
}

// build runs the tool anew, because this process prerenders with the code that it started with.
func (w *Watcher) build() (host.Files, error) {
	tool := exec.Command("go", "run", "./app/cmd/corro", "build")
	if w.Public != "" {
		tool.Args = append(tool.Args, "-public", w.Public)
	}
	tool.Dir = w.Dir
	if output, err := tool.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the build failed (%w):\n%s", err, output)
	}
	files, err := host.Read(os.DirFS(filepath.Join(w.Dir, "dist")))
	if err != nil {
		return nil, err
	}
	// The real worker would answer a reload from its saved copy.
	worker, err := (&builder{Source: Source{Dir: w.Dir}}).bundle("passive-worker.js", constants{})
	files[workerPath] = []byte(worker)
	return files, err
}

var sourceEndings = []string{".go", ".mod", ".txt", ".css", ".js", ".html", ".svg", ".png"}

// sourceStamp changes when any file that the site is built from does.
func sourceStamp(dir string) string {
	var stamp strings.Builder
	eachSource(dir, func(name string, info fs.FileInfo) { fmt.Fprintln(&stamp, name, info.Size(), info.ModTime()) })
	return stamp.String()
}

func eachSource(dir string, visit func(name string, info fs.FileInfo)) {
	for _, top := range []string{"app", "solver", "web", "go.mod"} {
		// A file may vanish while an editor saves it. That is only one more change.
		_ = fs.WalkDir(os.DirFS(dir), top, func(name string, entry fs.DirEntry, _ error) error {
			if base := path.Base(name); base == "node_modules" || base == "testdata" {
				return fs.SkipDir
			}
			if slices.Contains(sourceEndings, path.Ext(name)) && !strings.HasSuffix(name, "_test.go") && entry != nil {
				if info, err := entry.Info(); err == nil {
					visit(name, info)
				}
			}
			return nil
		})
	}
}
