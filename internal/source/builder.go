package source

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Files up to this size are hashed in memory, before anything is written.
const smallFileBytes = 1 << 20

// builder fills a new tree, and is the one place that enforces its limits.
type builder struct {
	ctx     context.Context
	store   *Store
	subject string
	tree    *Tree
	dirs    map[string]bool
	entries int
	bytes   int64
	buffer  []byte
	left    leftovers
}

func (s *Store) newBuilder(ctx context.Context, subject string) (*builder, error) {
	if err := os.MkdirAll(s.TreeRoot(), 0o700); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(s.TreeRoot(), "")
	if err != nil {
		return nil, err
	}
	tree := &Tree{Dir: dir, Files: map[string]string{}}
	return &builder{ctx: ctx, store: s, subject: subject, tree: tree, dirs: map[string]bool{".": true}}, nil
}

func (b *builder) exceeds(format string, limit any) error {
	return problem.Unable(v1alpha1.LimitExceededReason, "%s has more than "+format+", the limit; leave files out with spec.ignore", b.subject, limit)
}

// count charges for one entry, written or not.
func (b *builder) count(bytes int64) error {
	limits := b.store.options
	if b.entries++; b.entries > limits.MaxFiles {
		return b.exceeds("%d files and folders", limits.MaxFiles)
	}
	if bytes > limits.MaxUnpackedBytes-b.bytes {
		return b.exceeds("%s of content", size(limits.MaxUnpackedBytes))
	}
	b.bytes += bytes
	return b.ctx.Err()
}

// clean returns the form under which a path is stored, or refuses it.
func (b *builder) clean(name string) (string, error) {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, "\\\x00") || strings.Contains("/"+name+"/", "/../") {
		return "", problem.Unable(v1alpha1.ArtifactFailedReason, "%s holds the path %.200q, which is not inside its folder", b.subject, name)
	}
	name = path.Clean(name)
	if limit := b.store.options.MaxDepth; strings.Count(name, "/") >= limit {
		return "", b.exceeds("%d levels of folders", limit)
	}
	return name, nil
}

func (b *builder) onDisk(name string) string {
	return b.tree.onDisk(name)
}

// addDir keeps a folder even if it stays empty: to Flux, an empty path prunes
// everything, while a missing one is an error.
func (b *builder) addDir(name string) error {
	name, err := b.clean(name)
	if err != nil {
		return err
	}
	if b.dirs[name] {
		return nil
	}
	return b.makeDir(name)
}

func (b *builder) makeDir(name string) error {
	if b.dirs[name] {
		return nil
	}
	if err := b.makeDir(path.Dir(name)); err != nil {
		return err
	}
	if _, isFile := b.tree.Files[name]; isFile {
		return b.clash(name)
	}
	if err := b.count(0); err != nil {
		return err
	}
	b.dirs[name] = true
	b.tree.dirs = append(b.tree.dirs, name)
	if b.left.dirs[name] {
		delete(b.left.dirs, name)
		return nil
	}
	if err := b.dropLeftover(name); err != nil {
		return err
	}
	return os.Mkdir(b.onDisk(name), 0o700)
}

func (b *builder) clash(name string) error {
	return problem.Unable(v1alpha1.ArtifactFailedReason, "%s holds %.200q both as a file and as a folder", b.subject, name)
}

// addFile stores length bytes of content, in place of any earlier file of that name.
func (b *builder) addFile(name string, length int64, content io.Reader) error {
	name, err := b.reserve(name, length)
	if err != nil {
		return err
	}
	return b.write(name, length, content)
}

// addEntry stores a file of a checkout, without reading it if its content is held already.
func (b *builder) addEntry(e entry) error {
	known, linkable := b.store.known.Get(e.id)
	if linkable {
		name, err := b.reserve(e.path, known.size)
		if err != nil {
			return err
		}
		if placed, err := b.place(name, known.sum); err != nil {
			return err
		} else if placed {
			b.tree.Files[name] = known.sum
			return nil
		}
		b.entries, b.bytes = b.entries-1, b.bytes-known.size
	}
	content, length, err := e.open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	if err := b.addFile(e.path, length, content); err != nil {
		return err
	}
	if e.id != "" {
		b.store.known.Put(e.id, knownFile{b.tree.Files[path.Clean(e.path)], length}, 2*sha256.Size)
	}
	return nil
}

// reserve makes way for a file, and returns its clean name.
func (b *builder) reserve(name string, length int64) (string, error) {
	name, err := b.clean(name)
	if err != nil {
		return "", err
	}
	if b.dirs[name] {
		return "", b.clash(name)
	}
	if err := b.count(length); err != nil {
		return "", err
	}
	if earlier, ok := b.tree.Files[name]; ok {
		delete(b.tree.Files, name)
		b.store.blobs.release(earlier)
		return name, os.Remove(b.onDisk(name))
	}
	return name, b.makeDir(path.Dir(name))
}

func (b *builder) write(name string, length int64, content io.Reader) error {
	write := b.writeSmall
	if length > smallFileBytes {
		write = b.writeLarge
	}
	sum, err := write(name, length, content)
	if err == nil {
		b.tree.Files[name] = sum
	}
	return err
}

func (b *builder) writeSmall(name string, length int64, content io.Reader) (string, error) {
	b.buffer = slices.Grow(b.buffer[:0], int(length))[:length]
	if _, err := io.ReadFull(content, b.buffer); err != nil {
		return "", err
	}
	hash := sha256.Sum256(b.buffer)
	sum := hex.EncodeToString(hash[:])
	if placed, err := b.place(name, sum); placed || err != nil {
		return sum, err
	}
	target := b.onDisk(name)
	err := createFile(target, func(file io.Writer) error {
		_, err := file.Write(b.buffer)
		return err
	})
	if err == nil {
		b.store.blobs.adopt(sum, target, length)
	}
	return sum, err
}

func (b *builder) writeLarge(name string, length int64, content io.Reader) (string, error) {
	if err := b.dropLeftover(name); err != nil {
		return "", err
	}
	target, hash := b.onDisk(name), sha256.New()
	err := createFile(target, func(file io.Writer) error {
		_, err := io.CopyN(io.MultiWriter(file, hash), content, length)
		return err
	})
	if err != nil {
		return "", err
	}
	sum := hex.EncodeToString(hash.Sum(nil))
	shared := target + "." + sum[:16]
	if !b.store.blobs.link(sum, shared) {
		b.store.blobs.adopt(sum, target, length)
		return sum, nil
	}
	if err := os.Rename(shared, target); err != nil {
		b.store.blobs.release(sum)
		return "", err
	}
	return sum, nil
}

// createFile never opens an existing file, whose content other trees may share.
func createFile(target string, write func(io.Writer) error) error {
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o400)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
