package source

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source/merge"
)

// RevisionAnnotation is where `flux push artifact --revision` notes the commit.
const RevisionAnnotation = "org.opencontainers.image.revision"

// BuiltFrom says that CI pushes a folder of a Git repository as production's OCI artifact.
type BuiltFrom struct {
	// Repository follows the branch from which CI pushes.
	Repository Ref
	Path       string
}

// Origin is the Git repository that a snapshot is a folder of, after the merge.
type Origin struct {
	Ref Ref
	// Path is the folder, or "" for the root.
	Path     string
	Snapshot *Snapshot
}

// pushedFolder is how a folder in Git becomes an OCIRepository's artifact.
type pushedFolder struct {
	pair     *pair
	artifact *sourcev1.OCIRepository
	path     string
	// byFluxCLI is set if the push leaves out what `flux push artifact` does by default.
	byFluxCLI bool
}

// MergeBuilt is Merge, or Tip, for a production source that is built from a folder of repo. That folder
// of the result stands for the artifact, if the artifact that production has is that folder of its own commit.
func (d *Downloader) MergeBuilt(ctx context.Context, live client.Reader, production *sourcev1.OCIRepository, repo, branch *sourcev1.GitRepository, path string, basis v1alpha1.Basis) (*Merged, error) {
	current, err := d.store.Snapshot(production)
	if err != nil {
		return nil, err
	}
	merged, err := d.Tip(repo, branch)
	if err == nil && basis != v1alpha1.BasisTip {
		merged, err = d.Merge(ctx, live, repo, branch)
	}
	if err != nil || len(merged.Conflicts) > 0 {
		return merged, err
	}
	folder := &pushedFolder{artifact: production, path: rooted(path)}
	if folder.pair, err = d.newPair(live, repo, branch); err != nil {
		return nil, err
	}
	deployed, err := current.Tree(ctx)
	if err == nil {
		err = folder.check(ctx, deployed)
	}
	result := &outcome{start: folder.pair.theirs.commit}
	if err == nil && merged.Basis == v1alpha1.BasisMerge {
		result, err = folder.pair.outcome(ctx)
	}
	if err != nil {
		return nil, err
	}
	origin := &Origin{Ref: RefOf(repo), Path: folder.path, Snapshot: merged.Snapshot}
	snapshot := folder.snapshot(lru.Key(folder.pair.key(), merged.Basis), func(_ context.Context, m *mirror) (merge.Files, gitBlobs, error) {
		files, err := result.files(m, folder.pair.subject(), d.store.options)
		return files, gitBlobs{mirror: m, made: result.made}, err
	})
	snapshot.Revision, snapshot.Changed = merged.Snapshot.Revision, true
	tree, err := snapshot.Tree(ctx)
	if err != nil {
		return nil, err
	}
	if maps.Equal(tree.Files, deployed.Files) {
		snapshot = current
	}
	snapshot.Origin, merged.Snapshot = origin, snapshot
	return merged, nil
}

var trailingCommit = regexp.MustCompile(`(?:^|[:/@])([0-9a-f]{40})$`)

// check compares production's artifact with the folder at the artifact's commit, and learns how it was pushed.
func (f *pushedFolder) check(ctx context.Context, deployed *Tree) error {
	subject, p := RefOf(f.artifact).String(), f.pair
	unknown := func(format string, args ...any) error {
		return problem.Finding(v1alpha1.NotModelled, "the artifact of %s "+format, append([]any{subject}, args...)...).About(subject)
	}
	match := trailingCommit.FindStringSubmatch(f.artifact.GetArtifact().Metadata[RevisionAnnotation])
	if match == nil {
		return unknown("names no commit in its annotation %s, so it cannot be checked against builtFrom; push it with --revision=BRANCH@sha1:COMMIT", RevisionAnnotation)
	}
	commit := revision{name: p.ours.name, commit: plumbing.NewHash(match[1])}
	var fewest []string
	for _, f.byFluxCLI = range []bool{true, false} {
		tree, err := f.snapshot(lru.Key(p.mirrorKey, match[1]), func(ctx context.Context, m *mirror) (merge.Files, gitBlobs, error) {
			if err := p.downloader.fetchLive(ctx, p.live, p.production, m, commit); err != nil {
				return nil, gitBlobs{}, err
			}
			files, err := m.files(commit.commit, RefOf(p.production).String(), p.downloader.store.options)
			return files, gitBlobs{mirror: m}, err
		}).Tree(ctx)
		if IsNotFound(err) {
			return unknown("was built from the commit %.12s, which %s does not have; check builtFrom.gitRepositoryRef", match[1], RefOf(p.production))
		} else if err != nil {
			return err
		}
		different := differentFiles(tree, deployed)
		if len(different) == 0 {
			return nil
		}
		if fewest == nil || len(different) < len(fewest) {
			fewest = different
		}
	}
	return unknown("is not the folder ./%s at its commit %.12s: %.200q differs, of %d in all. So CI does more than copy, and a merge's artifact is not known. "+
		"Check builtFrom.path, and put what the push leaves out in spec.ignore too", f.path, match[1], fewest[0], len(fewest))
}

func differentFiles(a, b *Tree) []string {
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.paths(), b.paths()))))
	return slices.DeleteFunc(names, func(name string) bool { return a.Files[name] == b.Files[name] })
}

// snapshot returns the artifact that a set of files, which id identifies, would give.
func (f pushedFolder) snapshot(id string, list func(context.Context, *mirror) (merge.Files, gitBlobs, error)) *Snapshot {
	store, copies := f.pair.downloader.store, f.artifact.GetLayerOperation() == sourcev1.OCILayerCopy
	key := lru.Key("pushed", id, f.path, f.byFluxCLI, copies, f.artifact.Spec.Ignore)
	snapshot := &Snapshot{Digest: "sha256:" + key}
	snapshot.Tree = func(ctx context.Context) (*Tree, error) {
		return store.obtain(ctx, key, "the folder ./"+f.path+" of "+RefOf(f.pair.production).String(), func(b *builder) error {
			return f.pair.withHistory(ctx, func(ctx context.Context, m *mirror) error {
				files, blobs, err := list(ctx, m)
				if err != nil {
					return err
				}
				if copies {
					return b.addAll(f.pushed(blobs.entries(files)))
				}
				return b.addFiltered(f.pushed(blobs.entries(files)), f.artifact.Spec.Ignore)
			})
		})
	}
	snapshot.Archive = store.packed(key, snapshot.Tree)
	return snapshot
}

// pushed returns the entries that reach the registry, under their paths there.
func (f pushedFolder) pushed(all []entry) []entry {
	entries := below(all, f.path, "")
	if !f.byFluxCLI {
		return entries
	}
	patterns := strings.ReplaceAll(sourceignore.ExcludeVCS+","+sourceignore.ExcludeExt, ",", "\n")
	leftOut := sourceignore.NewMatcher(sourceignore.ReadPatterns(strings.NewReader(patterns), nil))
	for i, e := range entries {
		if leftOut.Match(strings.Split(e.path, "/"), e.isDir) {
			entries[i].open = nil
		}
	}
	return entries
}
