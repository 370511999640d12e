package site

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"corro/app/site/host"
)

// Date returns the date of the site's files. Hosts tell versions apart by date
// and size alone, so it must move on whenever the site does, and only then. It
// is the commit's; for sources that are in no commit, it is the newest one's.
func Date(ctx context.Context, dir string) time.Time {
	git := func(arguments ...string) (string, error) {
		output, err := exec.CommandContext(ctx, "git", append([]string{"-C", dir}, arguments...)...).Output()
		return string(output), err
	}
	if changes, err := git("status", "--porcelain", "."); err == nil && changes == "" {
		committed, _ := git("log", "-1", "--no-show-signature", "--pretty=format:%cI")
		if date, err := time.Parse(time.RFC3339, committed); err == nil {
			return date.UTC()
		}
	}
	var newest time.Time
	eachSource(dir, func(_ string, info fs.FileInfo) {
		if info.ModTime().After(newest) {
			newest = info.ModTime()
		}
	})
	return newest.UTC().Truncate(time.Second)
}

// WriteDated replaces a folder with the site, every file bearing the date.
func WriteDated(dir string, files host.Files, date time.Time) error {
	if err := Write(dir, files); err != nil {
		return err
	}
	for name := range files {
		if err := os.Chtimes(filepath.Join(dir, name), date, date); err != nil {
			return err
		}
	}
	return nil
}
