package site

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"corro/app/site/host"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheDateIsTheCommitsOrElseTheNewestSources(t *testing.T) {
	dir := t.TempDir()
	edited, committed := time.Date(2026, 3, 1, 9, 0, 1, 0, time.UTC), time.Date(2026, 4, 2, 10, 30, 7, 0, time.UTC)
	expect := func(state string, want time.Time) {
		t.Helper()
		if got := Date(t.Context(), dir); !got.Equal(want) {
			t.Errorf("%s, the date is %v, want %v", state, got, want)
		}
	}
	must(t, WriteDated(dir, host.Files{"go.mod": nil, "app/a.go": nil}, edited))
	expect("with no repository", edited)

	t.Setenv("GIT_COMMITTER_DATE", "2026-04-02T12:30:07+02:00")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	for _, command := range [][]string{{"init"}, {"add", "."}, {"-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "Start"}} {
		must(t, exec.Command("git", append([]string{"-C", dir}, command...)...).Run())
	}
	expect("after a commit", committed)

	later, changed := committed.Add(time.Hour), filepath.Join(dir, "app/a.go")
	must(t, os.WriteFile(changed, []byte("package a"), 0o644))
	must(t, os.Chtimes(changed, later, later))
	expect("after an edit", later)
}

func TestTheZipBearsTheDateAndNothingElseThatVaries(t *testing.T) {
	files, date := host.Files{"a": []byte("1"), "b/c": []byte("2"), "d": nil}, time.Date(2026, 4, 2, 10, 30, 7, 0, time.UTC)
	archive, err := zipped(files, date)
	must(t, err)
	if again, _ := zipped(files, date); !bytes.Equal(again, archive) {
		t.Error("one site gave two zips")
	}
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	must(t, err)
	for _, file := range reader.File {
		if !file.Modified.Equal(date) {
			t.Errorf("%s is dated %v", file.Name, file.Modified)
		}
	}
}
