package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"

	"corro/app/site/host"
)

// The faults that a test can inject into its host.

func missing(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) }

// cutOff drops the connection half-way through the body.
func cutOff(w http.ResponseWriter, r *http.Request, normal http.Handler) {
	body := headerOnly(w, r, normal)
	_, _ = w.Write(body[:len(body)/2])
	panic(http.ErrAbortHandler)
}

// halfUploaded serves the first half of a file as if it were all of it.
func halfUploaded(w http.ResponseWriter, r *http.Request, normal http.Handler) {
	r.Header.Del("Accept-Encoding")
	body := headerOnly(w, r, normal)
	w.Header().Del("Content-Length")
	w.Header().Set("ETag", `"half"`)
	_, _ = w.Write(body[:len(body)/2])
}

// compressing gzips whatever it serves, packed or not, and so offers no ranges.
func compressing(w http.ResponseWriter, r *http.Request, normal http.Handler) {
	body := headerOnly(w, r, normal)
	w.Header().Del("Content-Length")
	w.Header().Set("Content-Encoding", "gzip")
	_, _ = w.Write(host.Gzip(body))
}

func mistyped(w http.ResponseWriter, r *http.Request, normal http.Handler) {
	body := headerOnly(w, r, normal)
	w.Header().Set("Content-Type", "text/plain")
	_, _ = w.Write(body)
}

// answering serves a fixed text, as another app or a captive portal would.
func answering(mediaType, text string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", mediaType)
		_, _ = w.Write([]byte(text))
	}
}

// hold stalls the responses whose paths end so half-way, until release is called.
func (h *testHost) hold(ending string) (release func()) {
	released := make(chan struct{})
	h.inject(ending, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		body := headerOnly(w, r, normal)
		_, _ = w.Write(body[:len(body)/2])
		select {
		case <-released:
			_, _ = w.Write(body[len(body)/2:])
		case <-r.Context().Done():
		}
	})
	return sync.OnceFunc(func() { close(released) })
}

// headerOnly gives w the normal response's header, and returns its whole body.
func headerOnly(w http.ResponseWriter, r *http.Request, normal http.Handler) []byte {
	r.Header.Del("If-None-Match")
	r.Header.Del("Range")
	recorded := httptest.NewRecorder()
	normal.ServeHTTP(recorded, r)
	maps.Copy(w.Header(), recorded.Header())
	return recorded.Body.Bytes()
}
