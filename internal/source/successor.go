package source

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
)

// Most revisions change a few files of many. So a tree takes over the folder of an
// older one from the same source, and touches the disk only where the two differ.

// leftovers are the files and folders of the older tree that the new one has not claimed. The zero value has none.
type leftovers struct {
	// files maps paths to checksums, each of which counts as a user of its blob.
	files map[string]string
	dirs  map[string]bool
}

// takePredecessor removes from the store the oldest idle tree of a series, unless that is its only one. It may return nil.
func (s *Store) takePredecessor(series string) *Tree {
	s.mu.Lock()
	defer s.mu.Unlock()
	var members []*storedTree
	for _, stored := range s.trees {
		if stored.series == series {
			members = append(members, stored)
		}
	}
	if series == "" || len(members) < 2 {
		return nil
	}
	slices.SortFunc(members, func(a, b *storedTree) int { return a.number - b.number })
	for _, stored := range members[:len(members)-1] {
		if stored.idle != nil && !stored.tree.damaged.Load() {
			s.forget(stored)
			return stored.tree
		}
	}
	return nil
}

// takeOver moves an older tree's folder to the builder's own, so that a late reader of the older one finds nothing rather than other content.
func (b *builder) takeOver(older *Tree) error {
	if err := os.Remove(b.tree.Dir); err != nil || os.Rename(older.Dir, b.tree.Dir) != nil {
		b.store.discard(older)
		return os.MkdirAll(b.tree.Dir, 0o700)
	}
	b.left = leftovers{files: maps.Clone(older.Files), dirs: make(map[string]bool, len(older.dirs))}
	b.tree.Files = make(map[string]string, len(older.Files))
	for _, dir := range older.dirs {
		b.left.dirs[dir] = true
	}
	return nil
}

// place gives a reserved name the content with this checksum, if the store has that. Otherwise the name is free to be written.
func (b *builder) place(name, sum string) (placed bool, err error) {
	if b.left.files[name] == sum {
		delete(b.left.files, name)
		return true, nil
	}
	if err := b.dropLeftover(name); err != nil {
		return false, err
	}
	return b.store.blobs.link(sum, b.onDisk(name)), nil
}

// dropLeftover clears a path of the older tree's file or folder.
func (b *builder) dropLeftover(name string) error {
	if sum, isFile := b.left.files[name]; isFile {
		delete(b.left.files, name)
		b.store.blobs.release(sum)
	} else if b.left.dirs[name] {
		maps.DeleteFunc(b.left.dirs, func(dir string, _ bool) bool { return strings.HasPrefix(dir+"/", name+"/") })
		for file, sum := range b.left.files {
			if strings.HasPrefix(file, name+"/") {
				delete(b.left.files, file)
				b.store.blobs.release(sum)
			}
		}
	} else {
		return nil
	}
	return os.RemoveAll(b.onDisk(name))
}

func (b *builder) dropLeftovers() (err error) {
	for name := range b.left.files {
		err = errors.Join(err, b.dropLeftover(name))
	}
	for name := range b.left.dirs {
		err = errors.Join(err, os.RemoveAll(b.onDisk(name)))
	}
	return err
}
