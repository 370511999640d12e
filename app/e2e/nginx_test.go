package e2e

import (
	"archive/zip"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"corro/app/site"
	"corro/app/site/host"
)

// nginxSettings are Debian's own, but for where things lie. They compress only HTML.
const nginxSettings = `
	daemon off; master_process off; pid nginx.pid; events {}
	http {
		sendfile on; tcp_nopush on; gzip on;
		include %s; default_type application/octet-stream;
		log_format sent "$status $body_bytes_sent $request_uri"; access_log sent.log sent;
		client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
		server { listen %s; root www; %s }
	}`

// nginx is a real one, on loopback, that serves a release's zip as a school would.
type nginx struct {
	t                  *testing.T
	dir, address, root string
	stop               func()
}

func newNginx(t *testing.T, moreSettings string) *nginx {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	n := &nginx{t: t, dir: t.TempDir(), address: free.Addr().String()}
	n.root = "http://" + n.address + "/maths/"
	must(t, free.Close())
	n.publish(built, time.Now().Add(-time.Hour))
	n.start(moreSettings)
	return n
}

// publish packages sources that were last changed at a time, and unpacks them with their dates.
func (n *nginx) publish(files host.Files, changed time.Time) {
	checkout, release, folder := n.t.TempDir(), n.t.TempDir(), filepath.Join(n.dir, "www", "maths")
	must(n.t, site.WriteDated(checkout, host.Files{"go.mod": nil}, changed))
	must(n.t, site.Package(n.t.Context(), checkout, release, files, nil))
	archive, err := zip.OpenReader(filepath.Join(release, site.ArchiveName))
	must(n.t, err)
	defer archive.Close()
	must(n.t, os.RemoveAll(folder))
	must(n.t, os.CopyFS(folder, archive))
	for _, file := range archive.File {
		must(n.t, os.Chtimes(filepath.Join(folder, file.Name), file.Modified, file.Modified))
	}
}

func (n *nginx) start(moreSettings string) {
	about, err := exec.CommandContext(n.t.Context(), "nginx", "-V").CombinedOutput()
	if err != nil {
		n.t.Fatalf("running nginx (./build.sh test finds or installs it): %v", err)
	}
	types := filepath.Join(filepath.Dir(string(regexp.MustCompile(`--conf-path=(\S+)`).FindSubmatch(about)[1])), "mime.types")
	settings := filepath.Join(n.dir, "nginx.conf")
	must(n.t, os.WriteFile(settings, fmt.Appendf(nil, nginxSettings, types, n.address, moreSettings), 0o644))
	server := exec.CommandContext(n.t.Context(), "nginx", "-p", n.dir, "-c", settings, "-e", "stderr")
	server.Stderr = n.t.Output()
	must(n.t, server.Start())
	n.stop = func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}
	n.t.Cleanup(n.stop)
	must(n.t, retry(func() error {
		connection, err := net.Dial("tcp", n.address)
		if err == nil {
			connection.Close()
		}
		return err
	}))
}

// sent adds up the bodies of the finished responses with a status, whose paths hold a text.
func (n *nginx) sent(status int, part string) (total int) {
	log, err := os.ReadFile(filepath.Join(n.dir, "sent.log"))
	must(n.t, err)
	for line := range strings.Lines(string(log)) {
		var got, size int
		if _, err := fmt.Sscan(line, &got, &size); err == nil && got == status && strings.Contains(line, part) {
			total += size
		}
	}
	return total
}

func TestFromNginxTheFirstMoveFitsItsBudget(t *testing.T) {
	t.Parallel()
	n := newNginx(t, "")
	tab := newVisitor(t, n.root)
	tab.disableWorker()
	tab.visit(firstSteps()[0])
	if sent := n.sent(200, ".wasm"); sent != packedWasmSize() {
		t.Errorf("nginx sent %d bytes of a wasm of %d", sent, packedWasmSize())
	}
	expectWithin(t, "the first move", n.sent(200, "/"), firstMoveBudget)
}

func TestFromNginxADroppedDownloadCarriesOnFromWhereItStopped(t *testing.T) {
	t.Parallel()
	n := newNginx(t, "limit_rate 60k;")
	tab := newVisitor(t, n.root)
	tab.tolerate("Failed to load resource")
	tab.load("es/circle/")
	tab.waitFor(percentShown + " >= 12")
	n.stop()
	tab.text(stalledLabel)

	n.start("")
	tab.waitForOffline("ready")
	if whole, rest := n.sent(200, ".wasm"), n.sent(206, ".wasm"); whole != 0 || rest == 0 || rest >= packedWasmSize() {
		t.Errorf("after the drop nginx sent %d bytes as whole files and %d as the rest", whole, rest)
	}
}

func TestFromNginxANewWorkerOfTheSameSizeUpdatesTheSite(t *testing.T) {
	t.Parallel()
	if old, next := len(built["corro-worker.js"]), len(nextVersion()["corro-worker.js"]); old != next {
		t.Fatalf("the workers are of %d and %d bytes, so this would prove nothing", old, next)
	}
	n := newNginx(t, "")
	tab := newVisitor(t, n.root)
	tab.visit("es/")
	tab.waitForOffline("ready")
	n.publish(nextVersion(), time.Now())
	tab.reload()
	tab.acceptUpdate()
	tab.expectVersion(nextVersion())
}
