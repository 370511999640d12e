package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"corro/app/site/host"
)

// testHost is a plain static host on loopback that compresses what it serves.
type testHost struct {
	t      testing.TB
	server *httptest.Server
	// folder is the path that the site lies under, and root its whole address.
	folder, root string

	mutex    sync.Mutex
	site     http.Handler
	caching  string
	link     *slowLink
	off      bool
	faults   map[string]fault
	requests []string
}

// fault answers a request in the host's place. normal is what the host would do.
type fault func(w http.ResponseWriter, r *http.Request, normal http.Handler)

// builtSite is shared so that each file is compressed only once in a run.
var builtSite = sync.OnceValue(func() http.Handler { return host.Handler(built) })

// newHost serves the site under a sub-path, the harder case.
func newHost(t testing.TB) *testHost { return newHostAt(t, "/school/maths/") }

func newHostAt(t testing.TB, folder string) *testHost {
	// With no HTTP cache, whatever works offline is the worker's doing.
	h := &testHost{t: t, folder: folder, site: builtSite(), caching: "no-store", faults: map[string]fault{}}
	h.server = httptest.NewUnstartedServer(h)
	h.server.Listener = switchedListener{h.server.Listener, h}
	h.server.Start()
	h.root = h.server.URL + (&url.URL{Path: folder}).EscapedPath()
	t.Cleanup(func() {
		h.switchOff()
		h.server.Close()
	})
	return h
}

func (h *testHost) change(apply func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	apply()
}

// publish replaces all the files, as a deployment does.
func (h *testHost) publish(files host.Files) { h.change(func() { h.site = host.Handler(files) }) }

// allowCaching lets the browser keep every response for so long.
func (h *testHost) allowCaching(d time.Duration) {
	h.change(func() { h.caching = fmt.Sprintf("max-age=%.0f", d.Seconds()) })
}

// slowDown puts the host behind a school's slow link.
func (h *testHost) slowDown() { h.change(func() { h.link = &slowLink{} }) }

// switchOff drops every connection, open or new. Unlike the browser's offline
// mode, it holds for the service worker too.
func (h *testHost) switchOff() {
	h.change(func() { h.off = true })
	h.server.CloseClientConnections()
}

func (h *testHost) switchOn() { h.change(func() { h.off = false }) }

// inject hands the requests whose paths end so to a fault, until mend is called.
func (h *testHost) inject(ending string, f fault) { h.change(func() { h.faults[ending] = f }) }

func (h *testHost) mend() { h.change(func() { clear(h.faults) }) }

// unpackedName is how tests name a file: ".wasm" for the packed wasm.
func unpackedName(path string) string { return strings.TrimSuffix(path, ".bin") }

// requested counts the requests so far whose paths end so. One for the rest of a
// file ends in its range, as in ".wasm bytes=100-".
func (h *testHost) requested(ending string) (count int) {
	h.change(func() {
		for _, path := range h.requests {
			if strings.HasSuffix(path, ending) {
				count++
			}
		}
	})
	return count
}

func (h *testHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	out := &response{ResponseWriter: w}
	var normal http.Handler
	var injected fault
	h.change(func() {
		path := unpackedName(r.URL.Path)
		if rest := r.Header.Get("Range"); rest != "" {
			h.requests = append(h.requests, path+" "+rest)
		} else {
			h.requests = append(h.requests, path)
		}
		out.caching, out.link = h.caching, h.link
		normal = http.StripPrefix(strings.TrimSuffix(h.folder, "/"), h.site)
		for ending, f := range h.faults {
			if strings.HasSuffix(path, ending) {
				injected = f
			}
		}
	})
	if injected != nil {
		injected(out, r, normal)
	} else {
		normal.ServeHTTP(out, r)
	}
}

// switchedListener hangs up while the host is off, and so keeps its port.
type switchedListener struct {
	net.Listener
	host *testHost
}

func (l switchedListener) Accept() (net.Conn, error) {
	for {
		connection, err := l.Listener.Accept()
		var off bool
		l.host.change(func() { off = l.host.off })
		if err != nil || !off {
			return connection, err
		}
		connection.Close()
	}
}
