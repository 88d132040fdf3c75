package source

import (
	"context"
	"path"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// WithIncludes returns the artifact that source-controller assembles for a GitRepository with spec.include. own has the
// repository's own files, and what the stale includes brought. included has the content of each of repo's includes, in order.
func (s *Store) WithIncludes(repo *sourcev1.GitRepository, own *Snapshot, stale []sourcev1.GitRepositoryInclude, included []*Snapshot) *Snapshot {
	digests := []string{own.Digest}
	for _, from := range included {
		digests = append(digests, from.Digest)
	}
	key := lru.Key("included", digests, stale, contentRules(repo))
	snapshot := &Snapshot{Revision: own.Revision, Changed: true, Digest: "sha256:" + key}
	snapshot.Tree = func(ctx context.Context) (*Tree, error) {
		return s.obtain(ctx, key, "the artifact of "+RefOf(repo).String(), func(b *builder) error {
			ctx, release := context.WithCancel(ctx)
			defer release()
			tree, err := own.VerifiedTree(ctx)
			if err != nil {
				return err
			}
			entries := slices.DeleteFunc(tree.entries(), func(e entry) bool {
				return slices.ContainsFunc(stale, func(include sourcev1.GitRepositoryInclude) bool { return isBelow(e.path, rooted(include.GetToPath())) })
			})
			for i, include := range repo.Spec.Include {
				if entries, err = addInclude(ctx, entries, repo, include, included[i]); err != nil {
					return err
				}
			}
			return b.addFiltered(entries, repo.Spec.Ignore)
		})
	}
	snapshot.Archive = s.packed(key, snapshot.Tree)
	return snapshot
}

func addInclude(ctx context.Context, entries []entry, repo *sourcev1.GitRepository, include sourcev1.GitRepositoryInclude, from *Snapshot) ([]entry, error) {
	tree, err := from.VerifiedTree(ctx)
	if err != nil {
		return nil, err
	}
	subject, target := RefOf(repo).String(), rooted(include.GetToPath())
	brought := below(tree.entries(), rooted(include.GetFromPath()), target)
	switch {
	case len(brought) == 0 && rooted(include.GetFromPath()) != "":
		return nil, invalid(RefOf(repo), "includes "+include.GetFromPath()+" of "+include.GitRepositoryRef.Name+", which would not exist")
	case slices.ContainsFunc(entries, func(e entry) bool { return isBelow(e.path, target) }):
		return nil, problem.Finding(v1alpha1.NotModelled, "the spec.include of %s writes over other files at %.200q; choose a toPath that is free", subject, target).About(subject)
	}
	return append(entries, brought...), nil
}

// below returns the entries at or in a folder, moved to another. "" is the root.
func below(entries []entry, from, to string) (moved []entry) {
	for _, e := range entries {
		if !isBelow(e.path, from) {
			continue
		}
		if e.path = rooted(path.Join(to, strings.TrimPrefix(e.path, from))); e.path != "" {
			moved = append(moved, e)
		}
	}
	return moved
}

// Extracted returns the content of a tar.gz archive that lies in another snapshot.
func (s *Store) Extracted(from *Snapshot, name string) *Snapshot {
	key := lru.Key("archive", from.Digest, name)
	return &Snapshot{Digest: "sha256:" + key, Tree: func(ctx context.Context) (*Tree, error) {
		return s.obtain(ctx, key, "the archive "+name, func(b *builder) error {
			ctx, release := context.WithCancel(ctx)
			defer release()
			tree, err := from.VerifiedTree(ctx)
			if err != nil {
				return err
			}
			archive, _, err := diskEntry(name, tree.onDisk(name)).open()
			if err != nil {
				return err
			}
			defer func() { _ = archive.Close() }()
			// source-watcher fails on what the store refuses: a broken archive, a link, or a path that leads outside.
			if err = b.untar(archive, false); err != nil && problem.From(err).Reason == v1alpha1.ArtifactFailedReason {
				return problem.Finding(v1alpha1.BuildFailed, "%v", err)
			}
			return err
		})
	}}
}
