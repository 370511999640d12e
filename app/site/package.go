package site

import (
	"archive/zip"
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"corro/app/address"
	"corro/app/site/host"
)

// Platform is a kind of computer, in Go's words, and the name of its program.
type Platform struct{ System, Processor, Program string }

// Platforms lists the programs of a release.
var Platforms = []Platform{
	{"linux", "amd64", "corro-linux-amd64"},
	{"linux", "arm64", "corro-linux-arm64"},
	{"darwin", "amd64", "corro-macos-amd64"},
	{"darwin", "arm64", "corro-macos-arm64"},
	{"windows", "amd64", "corro-windows-amd64.exe"},
}

// ArchiveName is the release's zip file, which unpacks straight into a host's folder.
const ArchiveName = "corro-site.zip"

// Package replaces the folder out with the site as a zip file, its licences and,
// for each platform, a program that carries both. dir is the checkout's top folder.
func Package(ctx context.Context, dir, out string, files host.Files, platforms []Platform) error {
	archive, err := zipped(files, Date(ctx, dir))
	if err != nil {
		return err
	}
	if err := Write(out, host.Files{ArchiveName: archive, address.LicencesFile: files[address.LicencesFile]}); err != nil {
		return err
	}
	carried := overlay{"app/cmd/portable/" + ArchiveName: archive}
	for _, platform := range platforms {
		program, err := compile(ctx, dir, platform.System, platform.Processor, carried, "./app/cmd/portable")
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, platform.Program), program, 0o755); err != nil {
			return err
		}
	}
	return nil
}

// zipped uses a fixed order, so that one commit always gives one zip.
func zipped(files host.Files, date time.Time) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		entry, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
