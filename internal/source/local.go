package source

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore"
	"github.com/fluxcd/pkg/sourceignore/gitignore"
	"github.com/go-git/go-git/v5"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// FromFiles stores files, given by slash-separated path, as they are.
func (s *Store) FromFiles(ctx context.Context, files map[string][]byte) (*Tree, error) {
	sums := make(map[string][]byte, len(files))
	for name, data := range files {
		sum := sha256.Sum256(data)
		sums[name] = sum[:]
	}
	return s.obtain(ctx, "files "+lru.Key(sums), "the generated source", func(b *builder) error {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if err := b.addFile(name, int64(len(files[name])), bytes.NewReader(files[name])); err != nil {
				return err
			}
		}
		return nil
	})
}

// FromDir copies a local folder as source-controller would pack it after
// `git add -A` and a push. The snapshot lasts until ctx ends.
func (s *Store) FromDir(ctx context.Context, dir string, ignore *string) (*Snapshot, error) {
	subject := "the folder " + dir
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if info, statErr := os.Stat(root); err != nil || statErr != nil || !info.IsDir() {
		return nil, problem.Unable(v1alpha1.SourceNotFoundReason, "%s is not a folder", dir)
	}
	checkout := openCheckout(root)
	snapshot, err := s.buildOnce(ctx, subject, func(b *builder) error {
		entries, err := checkout.list(ctx, root)
		if err != nil {
			return err
		}
		return b.addFiltered(entries, ignore)
	})
	if err != nil {
		return nil, err
	}
	snapshot.Revision = cmp.Or(checkout.revision, "local@"+snapshot.Digest)
	return snapshot, nil
}

// buildOnce returns a snapshot of files that cannot be had again, so lasts only until ctx ends. It has no revision.
func (s *Store) buildOnce(ctx context.Context, subject string, build func(*builder) error) (*Snapshot, error) {
	key := "folder " + rand.Text()
	tree, err := s.obtain(ctx, key, subject, build)
	if err != nil {
		return nil, err
	}
	return &Snapshot{Changed: true, Digest: "sha256:" + tree.DirDigest(""), Tree: func(ctx context.Context) (*Tree, error) {
		return s.obtain(ctx, key, subject, func(*builder) error {
			return problem.Unable(v1alpha1.InternalErrorReason, "the copy of %s was used after its release", subject)
		})
	}}, nil
}

// checkout is what Git knows about a local folder: nothing, outside a repository.
type checkout struct {
	revision string
	// prefix leads from the top of the work tree to the folder.
	prefix string
	// tracked holds the paths in the index, and their folders.
	tracked  map[string]bool
	patterns []gitignore.Pattern
}

func openCheckout(root string) *checkout {
	c := &checkout{}
	repo, err := git.PlainOpenWithOptions(root, &git.PlainOpenOptions{DetectDotGit: true, EnableDotGitCommonDir: true})
	if err != nil {
		return c
	}
	if head, err := repo.Head(); err == nil {
		c.revision = "sha1:" + head.Hash().String()
		if head.Name().IsBranch() {
			c.revision = head.Name().Short() + "@" + c.revision
		}
	}
	worktree, err := repo.Worktree()
	if err != nil {
		return c
	}
	top := worktree.Filesystem.Root()
	prefix, err := filepath.Rel(top, root)
	if err != nil {
		return c
	}
	index, err := repo.Storer.Index()
	if err != nil {
		return c
	}
	c.prefix, c.tracked = filepath.ToSlash(prefix), map[string]bool{".": true}
	for _, file := range index.Entries {
		for name := file.Name; !c.tracked[name]; name = path.Dir(name) {
			c.tracked[name] = true
		}
	}
	if !c.tracked[c.prefix] {
		return &checkout{} // The folder only happens to lie in a work tree.
	}
	above := folders(c.prefix)
	for depth := 0; c.prefix != "." && depth <= len(above); depth++ {
		c.readGitignore(filepath.Join(top, filepath.Join(above[:depth]...)), above[:depth])
	}
	return c
}

func (c *checkout) readGitignore(dir string, domain []string) {
	if c.tracked == nil {
		return
	}
	// Like Git, carry on without a file that cannot be read.
	patterns, _ := sourceignore.ReadIgnoreFile(filepath.Join(dir, ".gitignore"), domain)
	c.patterns = append(c.patterns, patterns...)
}

// list returns what a push would carry: all but the untracked files that Git ignores.
func (c *checkout) list(ctx context.Context, root string) ([]entry, error) {
	var entries []entry
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil {
			return problem.Unable(v1alpha1.ArtifactFailedReason, "cannot read %s: %s", name, cause(err))
		}
		onDisk, inRepo := filepath.Join(root, filepath.FromSlash(name)), path.Join(c.prefix, name)
		var elements []string
		if inRepo != "." {
			elements = strings.Split(inRepo, "/")
		}
		skip := path.Base(name) == ".git" || !c.tracked[inRepo] && gitignore.NewMatcher(c.patterns).Match(elements, item.IsDir())
		switch {
		case skip && item.IsDir():
			return fs.SkipDir
		case skip:
		case item.IsDir():
			c.readGitignore(onDisk, elements)
		case item.Type().IsRegular():
			entries = append(entries, diskEntry(name, onDisk))
		default:
			entries = append(entries, entry{path: name})
		}
		return ctx.Err()
	})
	return entries, err
}

func diskEntry(name, onDisk string) entry {
	return entry{path: name, open: func() (io.ReadCloser, int64, error) {
		info, err := os.Stat(onDisk)
		var file *os.File
		if err == nil {
			file, err = os.Open(onDisk)
		}
		if err != nil {
			return nil, 0, problem.Unable(v1alpha1.ArtifactFailedReason, "cannot read %s: %s", name, cause(err))
		}
		return file, info.Size(), nil
	}}
}
