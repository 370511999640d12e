package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"corro/app/address"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md|-\w+)?$`)

// addLicences adds the notices of Go, and of each module that the client or the portable program links.
func (b *builder) addLicences() error {
	linked, err := linkedModules(b.Dir, "js", "wasm")
	if err != nil {
		return err
	}
	// Hosts name no encoding for plain text, so the byte order mark does.
	notices := bytes.NewBufferString("\ufeff" + inEveryLanguage("licences") + "\n")
	for _, module := range linked {
		name, folder, _ := strings.Cut(module, "\t")
		texts, err := noticesIn(folder)
		if err != nil {
			return fmt.Errorf("the licence of %s: %w", name, err)
		}
		fmt.Fprintf(notices, "\n\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), texts)
	}
	b.files[address.LicencesFile] = notices.Bytes()
	return nil
}

// linkedModules returns, in order, a name, a tab and a folder for each.
// Go's licence is read from a part of its library, because packagers move the top one.
func linkedModules(dir, system, processor string) ([]string, error) {
	const format = `{{if .Standard}}Go (runtime, standard library and wasm_exec.js){{"\t"}}{{.Root}}/src/vendor/golang.org/x/net` +
		`{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}{{"\t"}}{{.Module.Dir}}{{end}}`
	list := exec.Command("go", "list", "-buildvcs=false", "-deps", "-f", format, "./app/cmd/client", "./app/cmd/portable")
	list.Dir, list.Env, list.Stderr = dir, append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the linked modules: %w", err)
	}
	return slices.Compact(slices.Sorted(strings.SplitSeq(strings.TrimSpace(string(output)), "\n"))), nil
}

func noticesIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var texts [][]byte
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) {
			content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(texts, content)
		}
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s holds none", folder)
	}
	return bytes.Join(texts, []byte("\n")), nil
}
