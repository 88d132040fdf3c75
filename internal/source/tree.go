package source

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Tree is a folder of regular files below the store's root. It never changes,
// and stays on disk until the context that it was obtained with ends.
type Tree struct {
	Dir string
	// Files maps each slash-separated path to the hex SHA-256 of its content.
	Files map[string]string

	sorted []string
	dirs   []string
	// damaged is set once a file is found missing from the disk. The store then unpacks the tree again.
	damaged atomic.Bool
}

// ReadFile returns a file by its slash-separated path from the tree's root,
// which it cannot leave. The error for a missing file matches fs.ErrNotExist.
func (t *Tree) ReadFile(name string) ([]byte, error) {
	name = rooted(name)
	if _, ok := t.Files[name]; !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	data, err := os.ReadFile(t.onDisk(name))
	if err != nil {
		return nil, t.lost()
	}
	return data, nil
}

// Verify checks that the named files, and all below the named folders, are still on disk. Something
// may have cleaned the cache folder, and a worker would take a lost file for one that the source lacks.
// After a failure, ask the Snapshot for the tree again.
func (t *Tree) Verify(names ...string) error {
	paths, checked := t.paths(), map[string]bool{}
	for _, name := range names {
		name = rooted(name)
		first, _ := slices.BinarySearch(paths, name)
		for _, file := range paths[first:] {
			if !strings.HasPrefix(file, name) {
				break
			}
			if checked[file] {
				continue
			}
			checked[file] = true
			if _, err := os.Lstat(t.onDisk(file)); err != nil {
				return t.lost()
			}
		}
	}
	return nil
}

func (t *Tree) lost() error {
	t.damaged.Store(true)
	return problem.Unable(v1alpha1.ArtifactFailedReason, "files have gone from the cache folder; keep other programs from cleaning it")
}

// VerifiedTree returns the snapshot's tree with every file on disk, for code that reads Tree.Dir itself.
func (s *Snapshot) VerifiedTree(ctx context.Context) (*Tree, error) {
	tree, err := s.Tree(ctx)
	if err != nil || tree.Verify(".") == nil {
		return tree, err
	}
	return s.Tree(ctx)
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

// Folders returns every folder but the root, each after its parent. The list is shared, so must not be changed.
func (t *Tree) Folders() []string { return t.dirs }

func (t *Tree) onDisk(name string) string { return filepath.Join(t.Dir, filepath.FromSlash(name)) }

func (t *Tree) paths() []string {
	if t.sorted != nil {
		return t.sorted
	}
	return slices.Sorted(maps.Keys(t.Files))
}

// rooted cleans a path as if the tree were the file system's root, which is "".
func rooted(name string) string { return path.Clean("/" + name)[1:] }
