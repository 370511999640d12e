package e2e

import (
	"bytes"
	"compress/zlib"
	"io"
	"net/http"
	"strings"
	"testing"

	"corro/app/text"
)

func unpacked(t *testing.T, name string, content []byte) []byte {
	t.Helper()
	if unpackedName(name) == name {
		return content
	}
	reader, err := zlib.NewReader(bytes.NewReader(content))
	must(t, err)
	content, err = io.ReadAll(reader)
	must(t, err)
	return content
}

func TestTheWordsAreInOneFileALanguageAndNotInTheWasm(t *testing.T) {
	for _, language := range text.Languages() {
		sentence := []byte(documentAt(string(language) + "/").Description)
		var holders []string
		for name, content := range built {
			if strings.HasPrefix(name, "assets/") && bytes.Contains(unpacked(t, name, content), sentence) {
				holders = append(holders, name)
			}
		}
		if len(holders) != 1 || !strings.HasPrefix(holders[0], "assets/words."+string(language)+".") {
			t.Errorf("%q is in %v", sentence, holders)
		}
	}
}

func TestTheLanguageChangesOfflineAndEachIsDownloadedOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	tab := h.openSaved("es/")
	h.switchOff()
	tab.reload()
	tab.click("header a[hreflang=en]")
	tab.waitForPage("en/")
	if requests := h.requested(".json"); requests != len(text.Languages()) {
		t.Errorf("the words took %d requests", requests)
	}
}

func TestAMissingEntryOrValueDoesNotStopThePage(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	damage := strings.NewReplacer(`\n:Compartir\n`, `\n\n`, `\n:Copiar `, `\n:{nothing} Copiar `)
	h.inject(".json", func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		body := unpacked(t, r.URL.Path, headerOnly(w, r, normal))
		w.Header().Del("Content-Length")
		// Stored, so that the file is no shorter than the boot script expects.
		packed, _ := zlib.NewWriterLevel(w, zlib.NoCompression)
		_, _ = damage.WriteString(packed, string(body))
		_ = packed.Close()
	})
	tab := h.newTab()
	tab.tolerate(`lacks "share"`, "no fit value for {nothing}")
	tab.visit("es/")
	tab.waitForText("#share", "share")
	tab.click("#share")
	tab.waitFor(`document.querySelector(".share").textContent.includes("… ")`)
	tab.waitForApp("ready")
}
