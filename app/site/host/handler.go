// Package host serves a built site from memory, as a good static host would.
// It knows nothing of the pages, which keeps the packaged programs small.
package host

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Files is a built site: each file's content, by its path from the site's folder.
type Files map[string][]byte

// Assets is the folder of the files whose names change with their content.
const Assets = "assets/"

// mediaTypes is spelt out because the system's own table varies, and on
// Windows may call a script plain text.
var mediaTypes = map[string]string{
	".bin":         "application/octet-stream",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".xml":         "application/xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// file works out its tag and its compressed form once, when first asked.
type file struct {
	name    string
	content []byte
	tag     func() string
	gzipped func() []byte
}

type handler map[string]file

// Handler serves the files compressed, with an index.html for each folder and
// 404.html for whatever is missing.
func Handler(files Files) http.Handler {
	h := handler{}
	for name, content := range files {
		h[name] = file{
			name: name, content: content,
			tag:     sync.OnceValue(func() string { return fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)) }),
			gzipped: sync.OnceValue(func() []byte { return Gzip(content) }),
		}
	}
	return h
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "this site can only be read", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	if found, ok := h[name]; ok {
		found.serve(w, r, http.StatusOK)
	} else if _, ok := h[name+"/index.html"]; ok {
		// Relative, so that it holds under any path.
		w.Header().Set("Location", strings.TrimSuffix(path.Base(name)+"/?"+r.URL.RawQuery, "?"))
		w.WriteHeader(http.StatusMovedPermanently)
	} else {
		h["404.html"].serve(w, r, http.StatusNotFound)
	}
}

func (f file) serve(w http.ResponseWriter, r *http.Request, status int) {
	header := w.Header()
	header.Set("Content-Type", mediaTypes[path.Ext(f.name)])
	header.Set("X-Content-Type-Options", "nosniff")
	// A sandboxed frame has no origin, and may read the program only with this leave.
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(f.name, Assets) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	if status == http.StatusOK {
		header.Set("ETag", f.tag())
		if r.Header.Get("If-None-Match") == f.tag() {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	if extension := path.Ext(f.name); extension == ".bin" || extension == ".png" {
		// These are packed already, and a dropped download may ask for the rest.
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
		return
	}
	body := f.content
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = f.gzipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // An error means that the reader has left.
}

// Gzip compresses at the level that static hosts commonly use.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
