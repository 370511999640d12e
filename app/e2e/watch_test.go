package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"corro/app/site"
)

func TestUnderWatchAReloadShowsEachChange(t *testing.T) {
	t.Parallel()
	watcher := &site.Watcher{Dir: copyOfCheckout(t), Log: io.Discard}
	edit := func(name, old, now string) {
		t.Helper()
		content, err := os.ReadFile(filepath.Join(watcher.Dir, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(watcher.Dir, name), []byte(strings.Replace(string(content), old, now, 1)), 0o644))
	}
	// A build may outlast the browser's patience, so the test asks first.
	expectHome := func(status int, holding string) {
		t.Helper()
		answer := httptest.NewRecorder()
		watcher.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/en/", nil))
		if answer.Code != status || !strings.Contains(answer.Body.String(), holding) {
			t.Fatalf("want %d with %q, got %d: %.600s", status, holding, answer.Code, answer.Body)
		}
	}

	// The browser has already saved the site from a plain "serve" at this address.
	h := newHost(t)
	tab := h.openSaved("en/")
	edit("app/shell/words/shell.en.txt", "\nshare: ", "\nshare: Watched ")
	expectHome(http.StatusOK, "Watched Share")
	h.change(func() { h.site = watcher })
	tab.load("en/")
	tab.waitForText("#share", "Watched Share")
	tab.waitForOffline("failed")

	edit("app/shell/frame.go", `text.Literal("Corro")`, "notYetWritten")
	expectHome(http.StatusInternalServerError, "undefined: notYetWritten")
	edit("app/shell/frame.go", "notYetWritten", `text.Literal("Ring")`)
	expectHome(http.StatusOK, ">Ring<")
	tab.reload()
	tab.waitForText("a.brand", "Ring")

	edit("app/shell/frame.css", "", ".brand { z-index: 41; }\n")
	expectHome(http.StatusOK, "z-index:41")
	edit("web/js/boot.js", "", "window.watched = true;\n")
	expectHome(http.StatusOK, "")
	tab.reload()
	tab.waitFor(`window.watched && getComputedStyle(document.querySelector(".brand")).zIndex === "41"`)
}
