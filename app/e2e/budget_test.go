package e2e

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"corro/app/site"
	"corro/app/site/host"
)

// Gzipped sizes, in bytes.
const (
	// firstResponseBudget is what a server sends before it must wait for an answer.
	firstResponseBudget = 14_000
	wasmBudget          = 2_500_000
	offlineBudget       = 2_900_000
)

func TestEachLessonStepFitsTheFirstResponse(t *testing.T) {
	largest := 0
	for _, first := range firstSteps() {
		for _, step := range stepsOf(first) {
			size := len(host.Gzip(published()[step+"index.html"]))
			largest = max(largest, size)
			if size > firstResponseBudget {
				t.Errorf("%s is %d bytes gzipped, over %d", step, size, firstResponseBudget)
			}
		}
	}
	t.Logf("the largest step is %d bytes gzipped", largest)
}

func TestTheWasmAndAFirstVisitFitTheirBudgets(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.openSaved(firstSteps()[0])
	wasm, total := h.gzippedSizes()
	t.Logf("the wasm is %d bytes gzipped", wasm)
	if wasm > wasmBudget {
		t.Errorf("the wasm is over %d bytes", wasmBudget)
	}
	t.Logf("everything needed offline is %d bytes gzipped", total)
	if total > offlineBudget {
		t.Errorf("everything needed offline is over %d bytes", offlineBudget)
	}
}

// gzippedSizes returns the size of the wasm, and of all that has been requested so far.
func (h *testHost) gzippedSizes() (wasm, total int) {
	for name, content := range built {
		requests := h.requested(h.folder + strings.TrimSuffix(name, "index.html"))
		if requests == 0 {
			continue
		}
		size := len(host.Gzip(content))
		total += requests * size
		if strings.HasSuffix(name, ".wasm") {
			wasm = size
		}
	}
	return wasm, total
}

// copyOfCheckout returns a new folder with all that the site is built from.
func copyOfCheckout(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, folder := range []string{"app", "solver", "web/css", "web/icons", "web/js"} {
		must(t, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join(source.Dir, folder))))
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(source.Dir, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	return dir
}

func TestABuildFromAnotherFolderIsIdentical(t *testing.T) {
	t.Parallel()
	again := site.Source{Dir: copyOfCheckout(t)}
	var err error
	again.Wasm, err = site.CompileClient(t.Context(), again.Dir)
	must(t, err)
	files, err := site.Build(again)
	must(t, err)
	if !maps.EqualFunc(files, built, bytes.Equal) {
		t.Error("the two builds differ")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
