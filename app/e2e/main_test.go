package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"corro/app/shell"
	"corro/app/site"
	"corro/app/site/host"
)

// roomName is loopback under a name that the browser does not trust, as it
// would not trust a teacher's laptop.
const roomName = "classroom.test"

// What every test shares, and none may change.
var (
	source    site.Source
	built     host.Files
	documents = shell.Documents()
	browser   context.Context
)

func TestMain(m *testing.M) {
	stop, err := setUp()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer stop()
	m.Run()
}

func setUp() (stop func(), err error) {
	if source.Dir, err = filepath.Abs("../.."); err != nil {
		return nil, err
	}
	if source.Wasm, err = site.CompileClient(context.Background(), source.Dir); err != nil {
		return nil, err
	}
	if built, err = site.Build(source); err != nil {
		return nil, err
	}
	browser, stop, err = startBrowser()
	return stop, err
}

func startBrowser(options ...chromedp.ExecAllocatorOption) (context.Context, func(), error) {
	options = append(options, chromedp.DefaultExecAllocatorOptions[:]...)
	options = append(options, chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Whatever a page or a worker asks for, the browser can reach only loopback.
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+roomName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if program := os.Getenv("CHROME"); program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	started, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(started); err != nil {
		stop()
		return nil, nil, fmt.Errorf("starting Chrome or Chromium (./build.sh test finds or installs it): %w", err)
	}
	return started, func() { _ = chromedp.Cancel(started); stop() }, nil
}

// buildWith builds the site again from a changed source.
func buildWith(change func(*site.Source)) host.Files {
	changed := source
	change(&changed)
	files, err := site.Build(changed)
	if err != nil {
		panic(err)
	}
	return files
}

const publicAddress = "https://example.org/school/corro/"

// published is the site with canonical links and link previews.
var published = sync.OnceValue(func() host.Files {
	return buildWith(func(s *site.Source) { s.Public = publicAddress })
})

// addressOf returns a document's address from the site's folder.
func addressOf(document shell.Document) string {
	return string(document.Language) + "/" + document.Path
}

// stepsOf returns the addresses of a lesson's steps, in order, given the first.
func stepsOf(first string) []string {
	var steps []string
	for _, document := range documents {
		if strings.HasPrefix(addressOf(document), first) {
			steps = append(steps, addressOf(document))
		}
	}
	return steps
}

// firstSteps returns the address of each lesson in each language.
func firstSteps() []string {
	var firsts []string
	for _, document := range documents {
		if strings.HasPrefix(document.Path, "lessons/") && strings.Count(document.Path, "/") == 2 {
			firsts = append(firsts, addressOf(document))
		}
	}
	return firsts
}

// documentAt returns the page with the given address.
func documentAt(address string) shell.Document {
	return documents[slices.IndexFunc(documents, func(d shell.Document) bool { return addressOf(d) == address })]
}
