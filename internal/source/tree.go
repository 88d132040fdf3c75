package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Tree is a folder of regular files below the store's root. It never changes,
// and stays on disk until the context that it was obtained with ends.
type Tree struct {
	Dir string
	// Files maps each slash-separated path to the hex SHA-256 of its content.
	Files map[string]string

	sorted []string
	dirs   []string
}

// ReadFile returns a file by its slash-separated path from the tree's root,
// which it cannot leave. The error for a missing file matches fs.ErrNotExist.
func (t *Tree) ReadFile(name string) ([]byte, error) {
	name = rooted(name)
	if _, ok := t.Files[name]; !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	data, err := os.ReadFile(filepath.Join(t.Dir, filepath.FromSlash(name)))
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		failed.Path = name
	}
	return data, err
}

// DirDigest identifies the names and contents of the files below a folder,
// wherever that folder lies. "" and "." are the root.
func (t *Tree) DirDigest(dir string) string {
	prefix := rooted(dir)
	if prefix != "" {
		prefix += "/"
	}
	paths := t.paths()
	first, _ := slices.BinarySearch(paths, prefix)
	hash := sha256.New()
	for _, name := range paths[first:] {
		relative, below := strings.CutPrefix(name, prefix)
		if !below {
			break
		}
		hash.Write([]byte(relative + "\x00" + t.Files[name]))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func (t *Tree) paths() []string {
	if t.sorted != nil {
		return t.sorted
	}
	return slices.Sorted(maps.Keys(t.Files))
}

// rooted cleans a path as if the tree were the file system's root, which is "".
func rooted(name string) string { return path.Clean("/" + name)[1:] }
