package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// entry is a file, or a folder if its name ends in a slash. It has no date or
// owner, so the same inputs give the same archive.
type entry struct {
	name string
	mode int64
	data []byte
}

func (r release) archiveName(command string, target platform) string {
	extension := "tar.gz"
	if target.os == "windows" {
		extension = "zip"
	}
	return fmt.Sprintf("%s_%s_%s_%s.%s", command, r.version, target.os, target.arch, extension)
}

func executableName(command string, target platform) string {
	if target.os == "windows" {
		return command + ".exe"
	}
	return command
}

func (r release) archive(command string, target platform, executable []byte) ([]byte, error) {
	license, err := os.ReadFile(filepath.Join(r.root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	entries := []entry{{"LICENSE", 0o644, license}, {executableName(command, target), 0o755, executable}}
	if target.os == "windows" {
		return packZip(entries)
	}
	return packTarGzip(entries)
}

func readEntries(dir string) ([]entry, error) {
	var entries []entry
	tree := os.DirFS(dir)
	err := fs.WalkDir(tree, ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		entries = append(entries, entry{name, 0o644, data})
		return err
	})
	return entries, err
}

func packTar(entries []entry) ([]byte, error) {
	var buffer bytes.Buffer
	writer := tar.NewWriter(&buffer)
	for _, file := range entries {
		header := &tar.Header{Typeflag: tar.TypeReg, Name: file.name, Mode: file.mode, Size: int64(len(file.data))}
		if strings.HasSuffix(file.name, "/") {
			header.Typeflag = tar.TypeDir
		}
		if err := writer.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(file.data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return buffer.Bytes(), err
}

func packTarGzip(entries []entry) ([]byte, error) {
	plain, err := packTar(entries)
	if err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	_, err = writer.Write(plain)
	err = errors.Join(err, writer.Close())
	return buffer.Bytes(), err
}

func packZip(entries []entry) ([]byte, error) {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, file := range entries {
		header := &zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: earliest}
		header.SetMode(fs.FileMode(file.mode))
		content, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := content.Write(file.data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return buffer.Bytes(), err
}
