package source

import (
	"os"
	"path/filepath"
	"sync"
)

// blobs holds one hard link to each distinct file of the stored trees, so that a
// new revision costs a link, not a write, for every file that it leaves alone.
type blobs struct {
	dir string

	mu    sync.Mutex
	held  map[string]blob
	bytes int64
}

type blob struct {
	users int
	size  int64
}

func (b *blobs) path(sum string) string { return filepath.Join(b.dir, sum) }

// link gives target the content with this checksum, if it is held, and counts a user.
func (b *blobs) link(sum, target string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	held, ok := b.held[sum]
	if !ok || os.Link(b.path(sum), target) != nil {
		return false
	}
	held.users++
	b.held[sum] = held
	return true
}

// adopt counts a user for a file that has just been written, and offers it to later trees.
func (b *blobs) adopt(sum, file string, size int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	held, ok := b.held[sum]
	if !ok {
		_ = os.Link(file, b.path(sum)) // Without hard links, every tree writes its own copy.
		held.size = size
		b.bytes += size
	}
	held.users++
	b.held[sum] = held
}

func (b *blobs) release(sum string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	held := b.held[sum]
	if held.users--; held.users > 0 {
		b.held[sum] = held
		return
	}
	delete(b.held, sum)
	b.bytes -= held.size
	_ = os.Remove(b.path(sum))
}

func (b *blobs) size() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.bytes
}
