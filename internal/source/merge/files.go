// Package merge joins two versions of a tree of files as `git merge` does.
// Where Git's choice could go either way, it names a conflict rather than guess.
package merge

import (
	"errors"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
)

// File is a file, symbolic link or submodule. The zero value stands for none.
type File struct {
	Mode filemode.FileMode
	Hash plumbing.Hash
}

// Files is a whole tree, by slash-separated path.
type Files map[string]File

// Exists reports whether f is not the zero value.
func (f File) Exists() bool { return f != File{} }

// Regular reports whether f is neither a link nor a submodule.
func (f File) Regular() bool { return f.Mode.IsRegular() || f.Mode == filemode.Executable }

// Blobs holds the content of files.
type Blobs interface {
	// Read returns ErrTooLarge for content that is longer than limit.
	Read(hash plumbing.Hash, limit int64) ([]byte, error)
	// Write keeps merged content, for Read too.
	Write(content []byte) plumbing.Hash
}

// ErrTooLarge makes a conflict of a file that would have to be compared.
var ErrTooLarge = errors.New("file is too large to merge")

const maxFileBytes = 16 << 20
