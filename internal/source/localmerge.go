package source

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"path"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source/merge"
)

const checkoutSubject = "the checkout"

// MergeCheckout previews `git add -A`, a commit, and its merge into production. root is the top of a work tree, and
// asItStands its snapshot from FromDir. Commits that the checkout lacks are fetched beside it: it is never written to.
func (d *Downloader) MergeCheckout(ctx context.Context, live client.Reader, production *sourcev1.GitRepository, root string, asItStands *Snapshot) (*Merged, error) {
	ours, err := commitOf(production)
	if err != nil {
		return nil, err
	}
	repository, err := git.PlainOpenWithOptions(root, &git.PlainOpenOptions{EnableDotGitCommonDir: true})
	var head *plumbing.Reference
	if err == nil {
		head, err = repository.Head()
	}
	if err != nil {
		return nil, unmergeable(problem.Unable(v1alpha1.ArtifactFailedReason, "cannot read the checkout's history: %v", err))
	}
	if descends(ctx, repository, head.Hash(), ours.commit) {
		return &Merged{Snapshot: asItStands, Basis: v1alpha1.BasisMerge}, nil
	}
	var merged *Merged
	err = d.mirrors.use(ctx, "checkout "+rand.Text(), false, func(m *mirror) error {
		c := checkoutMerger{Downloader: d, mirror: m, production: production, root: root, ours: ours, head: head.Hash(), revision: asItStands.Revision}
		if err := c.completeHistory(ctx, live, repository); err != nil {
			return err
		}
		merged, err = c.merge(ctx)
		return err
	})
	if err != nil {
		return nil, unmergeable(failed(ctx, v1alpha1.DownloadFailedReason, "read the history of the checkout", err))
	}
	return merged, nil
}

// descends looks no further than the commits that the repository has.
func descends(ctx context.Context, repository *git.Repository, tip, ancestor plumbing.Hash) bool {
	if tip != ancestor && repository.Storer.HasEncodedObject(ancestor) != nil {
		// A shallow clone may still name it as a parent.
		if shallow, _ := repository.Storer.Shallow(); len(shallow) == 0 {
			return false
		}
	}
	seen := map[plumbing.Hash]bool{tip: true}
	for queue := []plumbing.Hash{tip}; len(queue) > 0 && !seen[ancestor] && ctx.Err() == nil; queue = queue[1:] {
		commit, err := repository.CommitObject(queue[0])
		if err != nil {
			continue
		}
		for _, parent := range commit.ParentHashes {
			if !seen[parent] {
				seen[parent], queue = true, append(queue, parent)
			}
		}
	}
	return seen[ancestor]
}

// checkoutMerger merges a work tree into production's commit.
type checkoutMerger struct {
	*Downloader
	mirror         *mirror
	production     *sourcev1.GitRepository
	root, revision string
	ours           revision
	head           plumbing.Hash
}

// completeHistory leaves the mirror able to read both commits, with all their ancestors.
func (c checkoutMerger) completeHistory(ctx context.Context, live client.Reader, repository *git.Repository) error {
	boundary, err := repository.Storer.Shallow()
	if err != nil {
		return err
	}
	if len(boundary) == 0 {
		c.mirror.borrowed, c.mirror.tips = repository.Storer, remoteTips(repository, c.head)
		return c.fetchLive(ctx, live, c.production, c.mirror, c.ours)
	}
	// A shallow clone lacks its commits' ancestors, so must not keep the server from sending them.
	wanted := []revision{c.ours}
	for _, hash := range boundary {
		commit, err := repository.CommitObject(hash)
		if err != nil || !descends(ctx, repository, c.head, hash) {
			continue
		}
		for _, parent := range commit.ParentHashes {
			wanted = append(wanted, revision{commit: parent})
		}
	}
	err = c.fetchLive(ctx, live, c.production, c.mirror, wanted...)
	if IsNotFound(err) {
		return problem.Unable(v1alpha1.DownloadFailedReason, `the checkout is shallow, and %s lacks its history; run "git fetch --unshallow"`, RefOf(c.production))
	}
	c.mirror.borrowed = repository.Storer
	return err
}

// remoteTips are commits that the server is likely to know.
func remoteTips(repository *git.Repository, head plumbing.Hash) []plumbing.Hash {
	tips := []plumbing.Hash{head}
	// Without them the server only sends more.
	if references, err := repository.References(); err == nil {
		_ = references.ForEach(func(reference *plumbing.Reference) error {
			if reference.Name().IsRemote() && reference.Type() == plumbing.HashReference && len(tips) < maxTips {
				tips = append(tips, reference.Hash())
			}
			return nil
		})
	}
	return tips
}

func (c checkoutMerger) merge(ctx context.Context) (*Merged, error) {
	merger := commitMerger{gitBlobs{mirror: c.mirror, made: map[plumbing.Hash][]byte{}, onDisk: map[plumbing.Hash]entry{}}, checkoutSubject, c.store.options}
	bases, err := c.mirror.mergeBases(ctx, c.ours.commit, c.head)
	if err != nil {
		return nil, err
	}
	base, err := merger.base(ctx, bases, 0)
	if errors.Is(err, errUnrelated) || errors.Is(err, errTangled) {
		return nil, problem.Finding(v1alpha1.NotModelled, "%v", err)
	} else if err != nil {
		return nil, err
	}
	ours, err := c.mirror.files(c.ours.commit, checkoutSubject, c.store.options)
	if err != nil {
		return nil, err
	}
	theirs, err := c.workTree(ctx, merger.blobs)
	if err != nil {
		return nil, err
	}
	files, conflicts, err := merge.Trees(ctx, merger.blobs, base, ours, theirs)
	switch {
	case err != nil:
		return nil, err
	case len(conflicts) > 0:
		return &Merged{Basis: v1alpha1.BasisTip, Conflicts: conflicts}, nil
	case slices.Contains(bases, c.head) && maps.Equal(files, ours):
		snapshot, err := c.store.Snapshot(c.production)
		return &Merged{Snapshot: snapshot, Basis: v1alpha1.BasisMerge}, err
	}
	snapshot, err := c.store.buildOnce(ctx, checkoutSubject, func(b *builder) error {
		return b.addMerge(ctx, c.store, files, merger.blobs, c.production, c.ours.commit)
	})
	if err != nil {
		return nil, err
	}
	snapshot.Revision = c.revision
	return &Merged{Snapshot: snapshot, Basis: v1alpha1.BasisMerge}, nil
}

// workTree lists what a commit of everything would hold. Links, submodules and modes stay as committed, since Flux reads none of them.
func (c checkoutMerger) workTree(ctx context.Context, blobs gitBlobs) (merge.Files, error) {
	committed, err := c.mirror.files(c.head, checkoutSubject, c.store.options)
	if err != nil {
		return nil, err
	}
	entries, err := openCheckout(c.root).list(ctx, c.root)
	if err != nil {
		return nil, err
	}
	files := maps.Clone(committed)
	maps.DeleteFunc(files, func(_ string, file merge.File) bool { return file.Regular() })
	for _, e := range entries {
		if e.open == nil || inSubmodule(files, e.path) {
			continue
		}
		file := committed[e.path]
		if !file.Regular() {
			file = merge.File{Mode: filemode.Regular}
		}
		if file.Hash, err = hashOnDisk(e, file.Hash); err != nil {
			return nil, err
		}
		if files[e.path] = file; file != committed[e.path] {
			blobs.onDisk[file.Hash] = e
		}
	}
	return files, nil
}

func inSubmodule(files merge.Files, name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if files[dir].Mode == filemode.Submodule {
			return true
		}
	}
	return false
}

// hashOnDisk returns committed for a file that differs from it only as core.autocrlf makes it.
func hashOnDisk(e entry, committed plumbing.Hash) (plumbing.Hash, error) {
	content, length, err := e.open()
	if err != nil {
		return plumbing.ZeroHash, err
	}
	defer func() { _ = content.Close() }()
	hasher := plumbing.NewHasher(plumbing.BlobObject, length)
	if length > maxObjectBytes {
		_, err := io.Copy(hasher, content)
		return hasher.Sum(), err
	}
	data, err := io.ReadAll(io.TeeReader(content, hasher))
	if hasher.Sum() != committed && plumbing.ComputeHash(plumbing.BlobObject, bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))) == committed {
		return committed, err
	}
	return hasher.Sum(), err
}
