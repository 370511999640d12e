package host

import (
	"archive/zip"
	"bytes"
	"io/fs"
)

// Unzip reads a site from its zip file.
func Unzip(archive []byte) (Files, error) {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	return Read(reader)
}

// Read reads a site from its folder.
func Read(folder fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	return files, err
}
