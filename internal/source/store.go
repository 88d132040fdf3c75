package source

import (
	"cmp"
	"container/list"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// StoreOptions configure a Store. A limit left at zero takes its default.
type StoreOptions struct {
	// Dir belongs to one store at a time. Workers may read only TreeRoot, below it.
	Dir string
	// Client downloads artifacts.
	Client *http.Client
	// Fetch, if set, replaces Client. It is given an artifact's URL as Flux reports it.
	Fetch func(ctx context.Context, url string) (io.ReadCloser, error)

	// MaxDownloadBytes limits one artifact, layer, index or chart (256 MiB).
	MaxDownloadBytes int64
	// MaxUnpackedBytes limits one tree (512 MiB).
	MaxUnpackedBytes int64
	// MaxFiles limits the files and folders of one tree (100,000).
	MaxFiles int
	// MaxDepth limits the elements of one path (64).
	MaxDepth int
	// MaxDiskBytes limits all trees together, counting equal files once (2 GiB).
	MaxDiskBytes int64
}

// Bounds on the trees that are kept while nobody uses them, for the memory of their listings.
const (
	maxKeptTrees = 256
	maxKeptFiles = 100_000
)

const (
	archiveCacheBytes = 32 << 20
	knownCacheBytes   = 8 << 20
)

// Store keeps unpacked trees on disk, and drops the least recently used.
type Store struct {
	options  StoreOptions
	blobs    *blobs
	archives *lru.Cache[[]byte]
	known    *lru.Cache[knownFile]
	turns    turns

	mu    sync.Mutex
	trees map[string]*storedTree
	idle  list.List // of *storedTree, most recently used first
	files int
	built int
}

// knownFile is the blob that some other identifier, such as Git's, stands for.
type knownFile struct {
	sum  string
	size int64
}

type storedTree struct {
	key  string
	tree *Tree
	// series names the source whose revisions alone have asked for it, or is "". number says which came later.
	series string
	number int
	pins   int
	idle   *list.Element
}

// NewStore returns an empty store, having removed what an earlier one left in Dir.
func NewStore(options StoreOptions) (*Store, error) {
	if options.Dir == "" {
		return nil, errors.New("the source store needs a folder")
	}
	dir, err := filepath.Abs(options.Dir)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"trees", "blobs", "downloads", "git"} {
		sub := filepath.Join(dir, name)
		if err := errors.Join(os.RemoveAll(sub), os.MkdirAll(sub, 0o700)); err != nil {
			return nil, fmt.Errorf("preparing the source store: %w", err)
		}
	}
	// Kustomize compares resolved paths, and temporary folders are often behind a link.
	if options.Dir, err = filepath.EvalSymlinks(dir); err != nil {
		return nil, fmt.Errorf("preparing the source store: %w", err)
	}
	options.MaxDownloadBytes = cmp.Or(options.MaxDownloadBytes, 256<<20)
	options.MaxUnpackedBytes = cmp.Or(options.MaxUnpackedBytes, 512<<20)
	options.MaxFiles = cmp.Or(options.MaxFiles, 100_000)
	options.MaxDepth = cmp.Or(options.MaxDepth, 64)
	options.MaxDiskBytes = cmp.Or(options.MaxDiskBytes, 2<<30)
	if options.Fetch == nil {
		options.Fetch = fetchInCluster(cmp.Or(options.Client, http.DefaultClient))
	}
	return &Store{
		options:  options,
		blobs:    &blobs{dir: filepath.Join(options.Dir, "blobs"), held: map[string]blob{}},
		archives: lru.New[[]byte]("archives", archiveCacheBytes),
		known:    lru.New[knownFile]("files", knownCacheBytes),
		trees:    map[string]*storedTree{},
	}, nil
}

// TreeRoot is the folder that holds every tree and nothing else: the workers' read root.
func (s *Store) TreeRoot() string { return filepath.Join(s.options.Dir, "trees") }

// obtain returns the tree under key, pinned until ctx ends. Callers with the same
// key take turns, so fill runs once. The subject names the content in errors.
func (s *Store) obtain(ctx context.Context, key, subject string, fill func(*builder) error) (*Tree, error) {
	return s.obtainIn(ctx, "", key, subject, fill)
}

// obtainIn is obtain for one of a series of trees, of which each supersedes the last.
func (s *Store) obtainIn(ctx context.Context, series, key, subject string, fill func(*builder) error) (*Tree, error) {
	unlock, err := s.turns.take(ctx, key)
	if err != nil {
		return nil, err
	}
	defer unlock()
	s.mu.Lock()
	if stored, ok := s.trees[key]; ok && !stored.tree.damaged.Load() {
		if s.pin(ctx, stored); stored.series != series {
			stored.series = ""
		}
		s.mu.Unlock()
		lru.Lookups.WithLabelValues("trees", "hit").Inc()
		return stored.tree, nil
	}
	s.mu.Unlock()
	lru.Lookups.WithLabelValues("trees", "miss").Inc()
	return s.build(ctx, series, key, subject, fill)
}

func (s *Store) build(ctx context.Context, series, key, subject string, fill func(*builder) error) (*Tree, error) {
	b, err := s.newBuilder(ctx, subject)
	if err != nil {
		return nil, failed(ctx, v1alpha1.ArtifactFailedReason, "store "+subject, err)
	}
	if older := s.takePredecessor(series); older != nil {
		err = b.takeOver(older)
	}
	if err == nil {
		err = fill(b)
	}
	if err = cmp.Or(err, b.dropLeftovers()); err == nil {
		err = s.makeRoom(subject)
	}
	if err != nil {
		s.discard(b.tree)
		return nil, failed(ctx, v1alpha1.ArtifactFailedReason, "store "+subject, err)
	}
	b.tree.sorted = b.tree.paths()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.built++
	stored := &storedTree{key: key, tree: b.tree, series: series, number: s.built}
	s.trees[key] = stored
	s.files += len(b.tree.Files)
	s.pin(ctx, stored)
	return b.tree, nil
}

// pin needs the lock.
func (s *Store) pin(ctx context.Context, stored *storedTree) {
	if stored.idle != nil {
		s.idle.Remove(stored.idle)
		stored.idle = nil
	}
	stored.pins++
	context.AfterFunc(ctx, func() {
		s.mu.Lock()
		if stored.pins--; stored.pins == 0 {
			stored.idle = s.idle.PushFront(stored)
		}
		s.mu.Unlock()
		s.evictWhile(func() bool { return s.idle.Len() > 2 && (len(s.trees) > maxKeptTrees || s.files > maxKeptFiles) })
	})
}

func (s *Store) makeRoom(subject string) error {
	full := func() bool { return s.blobs.size() > s.options.MaxDiskBytes }
	if s.evictWhile(full); full() {
		return problem.Unable(v1alpha1.LimitExceededReason,
			"no room for %s: the sources in use pass the disk limit of %s; lower --concurrent", subject, size(s.options.MaxDiskBytes))
	}
	return nil
}

// evictWhile drops idle trees, oldest first. It calls over with the lock held.
func (s *Store) evictWhile(over func() bool) {
	for {
		s.mu.Lock()
		if s.idle.Len() == 0 || !over() {
			s.mu.Unlock()
			return
		}
		oldest := s.idle.Back().Value.(*storedTree)
		s.forget(oldest)
		s.mu.Unlock()
		s.discard(oldest.tree)
	}
}

// forget takes an idle tree, and needs the lock.
func (s *Store) forget(stored *storedTree) {
	if s.idle.Remove(stored.idle); s.trees[stored.key] == stored { // A damaged tree has been replaced.
		delete(s.trees, stored.key)
	}
	s.files -= len(stored.tree.Files)
}

func (s *Store) discard(tree *Tree) {
	for _, sum := range tree.Files {
		s.blobs.release(sum)
	}
	_ = os.RemoveAll(tree.Dir) // What stays goes with the next start.
}
