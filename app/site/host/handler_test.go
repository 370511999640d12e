package host

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

var sample = Files{
	"index.html": []byte("root"), "es/index.html": []byte("inicio"), "404.html": []byte("lost"),
	"assets/corro.1.wasm.bin": []byte("program"),
}

func ask(method, target string, namesAndValues ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(namesAndValues); i += 2 {
		request.Header.Set(namesAndValues[i], namesAndValues[i+1])
	}
	Handler(sample).ServeHTTP(response, request)
	return response
}

func TestHandler(t *testing.T) {
	for _, want := range []struct {
		target              string
		status              int
		body, header, value string
	}{
		{"/", 200, "root", "Cache-Control", "no-cache"},
		{"/es/?n=5", 200, "inicio", "Content-Type", "text/html; charset=utf-8"},
		{"/es/index.html", 200, "inicio", "Content-Encoding", ""},
		{"/es", 301, "", "Location", "es/"},
		{"/es?view=projector", 301, "", "Location", "es/?view=projector"},
		{"/assets/corro.1.wasm.bin", 200, "program", "Content-Type", "application/octet-stream"},
		{"/assets/corro.1.wasm.bin", 200, "program", "Cache-Control", "max-age=31536000, immutable"},
		{"/assets/corro.2.wasm.bin", 404, "lost", "Cache-Control", "no-cache"},
		{"/assets/", 404, "lost", "ETag", ""},
		{"/../go.mod", 404, "lost", "Location", ""},
	} {
		got := ask(http.MethodGet, want.target)
		if got.Code != want.status || got.Body.String() != want.body || got.Header().Get(want.header) != want.value {
			t.Errorf("%s gave %d %q %v, want %v", want.target, got.Code, got.Body, got.Header(), want)
		}
	}
	if got := ask(http.MethodPost, "/"); got.Code != http.StatusMethodNotAllowed {
		t.Errorf("a POST gave %d", got.Code)
	}
}

func TestHandlerCompressesAndRevalidates(t *testing.T) {
	first := ask(http.MethodGet, "/es/", "Accept-Encoding", "gzip, br")
	reader, err := gzip.NewReader(first.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(reader); string(body) != "inicio" {
		t.Errorf("the body unpacks to %q", body)
	}
	tag := first.Header().Get("ETag")
	if got := ask(http.MethodGet, "/es/", "If-None-Match", tag); got.Code != http.StatusNotModified {
		t.Errorf("an unchanged file gave %d", got.Code)
	}
	if got := ask(http.MethodGet, "/", "If-None-Match", tag); got.Code != http.StatusOK {
		t.Errorf("another file gave %d", got.Code)
	}
}

func TestHandlerSendsTheRestOfAPackedFileAsItIs(t *testing.T) {
	got := ask(http.MethodGet, "/assets/corro.1.wasm.bin", "Accept-Encoding", "gzip", "Range", "bytes=3-")
	if got.Code != http.StatusPartialContent || got.Body.String() != "gram" {
		t.Errorf("got %d %q", got.Code, got.Body)
	}
}
