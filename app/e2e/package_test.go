package e2e

import (
	"bufio"
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"corro/app/site"
	"corro/app/site/host"
)

func TestAReleaseWorksOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	here := site.Platform{System: runtime.GOOS, Processor: runtime.GOARCH, Program: "corro.exe"}
	must(t, site.Package(t.Context(), source.Dir, out, built, []site.Platform{here}))

	archive, err := os.ReadFile(filepath.Join(out, site.ArchiveName))
	must(t, err)
	unpacked, err := host.Unzip(archive)
	must(t, err)
	if !maps.EqualFunc(unpacked, built, bytes.Equal) {
		t.Error("the zip is not the site")
	}
	must(t, os.Remove(filepath.Join(out, site.ArchiveName)))

	notices, err := exec.CommandContext(t.Context(), filepath.Join(out, here.Program), "-licences").Output()
	if err != nil || !bytes.Contains(notices, []byte("The Go Authors")) {
		t.Errorf("the program's licences are %.200q, %v", notices, err)
	}

	program := exec.CommandContext(t.Context(), filepath.Join(out, here.Program), "-port", "0")
	program.Dir = t.TempDir()
	printed, err := program.StdoutPipe()
	must(t, err)
	must(t, program.Start())
	stop := func() {
		_ = program.Process.Kill()
		_ = program.Wait()
	}
	t.Cleanup(stop)
	line, err := bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	root := strings.TrimSpace(strings.TrimPrefix(line, "Corro:"))
	if !strings.HasPrefix(root, "http://127.0.0.1:") {
		t.Fatalf("the program printed %q, want an address on loopback", line)
	}

	pupil := newVisitor(t, strings.Replace(root, "127.0.0.1", roomName, 1))
	pupil.stepOn()
	pupil.waitForOffline("insecure")

	teacher := newVisitor(t, root)
	teacher.visit("")
	teacher.waitForOffline("ready")
	stop()
	teacher.stepOn()
}

func TestTheCanonicalLinkDoesNotOutliveItsPage(t *testing.T) {
	t.Parallel()
	h, steps := newHost(t), stepsOf(firstSteps()[0])
	h.publish(published())

	const canonical = `document.querySelector("link[rel=canonical]")?.href ?? "none"`
	tab := h.open(steps[0])
	tab.waitUntil(canonical, publicAddress+steps[0])
	tab.click(nextStep)
	tab.waitForPage(steps[1])
	tab.waitUntil(canonical, "none")
}
