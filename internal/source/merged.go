package source

import (
	"context"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Merged is the production source's content once the branch is merged.
type Merged struct {
	// Snapshot has the branch's revision. With BasisTip it is the branch's artifact.
	Snapshot *Snapshot
	Basis    v1alpha1.Basis
	// Reason says why the basis is Tip.
	Reason string
	// Conflicts are the paths that do not merge, sorted. They are shared, so must not be changed.
	Conflicts []string
}

const maxFetchTime = 5 * time.Minute

// Merge previews `git merge` of the branch's artifact into production's. Both sources are live. The basis is Tip only
// after a conflict, or where one is not Git. A merge that cannot be had is an error: the tip would seem to revert production's commits.
func (d *Downloader) Merge(ctx context.Context, live client.Reader, production, branch sourcev1.Source) (*Merged, error) {
	tip, err := d.Tip(production, branch)
	if err != nil {
		return nil, err
	}
	ours, isGit := production.(*sourcev1.GitRepository)
	theirs, bothGit := branch.(*sourcev1.GitRepository)
	if !isGit || !bothGit {
		other := production
		if isGit {
			other = branch
		}
		tip.Reason = RefOf(other).String() + " is not a Git source, so has no history to merge by"
		return tip, nil
	}
	p, err := d.newPair(live, ours, theirs)
	if err != nil {
		return nil, err
	}
	result, err := p.rememberedOutcome(ctx)
	if err == nil && len(result.conflicts) > 0 {
		tip.Reason, tip.Conflicts = "the branch conflicts with production", result.conflicts
		return tip, nil
	}
	var snapshot *Snapshot
	if err == nil {
		snapshot, err = p.snapshot(ctx, result, tip.Snapshot)
	}
	if IsNotFound(err) {
		// An artifact of a commit that Git does not know is suspect, and its own fault says more.
		if _, err := tip.Snapshot.Tree(ctx); err != nil {
			return nil, err
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, unmergeable(err)
	}
	return &Merged{Snapshot: snapshot, Basis: v1alpha1.BasisMerge}, nil
}

// Tip previews the branch's artifact in place of production's.
func (d *Downloader) Tip(production, branch sourcev1.Source) (*Merged, error) {
	tip, err := d.store.Snapshot(branch)
	if err != nil {
		return nil, err
	}
	current := production.GetArtifact()
	tip.Changed = current == nil || current.Digest != tip.Digest || flux.DigestOf(current.Revision) != flux.DigestOf(tip.Revision)
	return &Merged{Snapshot: tip, Basis: v1alpha1.BasisTip, Reason: "the preview asks for the tip"}, nil
}

// unmergeable adds to a failure of the merge what the user can do instead.
func unmergeable(err error) error {
	why := *problem.From(err)
	if why.Code == "" || why.Code == v1alpha1.NotModelled {
		why.Message += `. So the merge with production is not known; "basis: Tip" previews the branch as it stands`
	}
	return &why
}

// commitOf returns the commit of a live source's artifact.
func commitOf(repo *sourcev1.GitRepository) (revision, error) {
	artifact := repo.GetArtifact()
	if artifact == nil {
		return revision{}, problem.Unable(v1alpha1.SourceNotReadyReason, "%s has no artifact to merge into", RefOf(repo)).About(RefOf(repo).String())
	}
	commit, ok := parseRevision(artifact.Revision)
	if !ok {
		return revision{}, unmergeable(problem.Finding(v1alpha1.NotModelled, "the revision of %s is not a SHA-1 commit", RefOf(repo)))
	}
	return commit, nil
}

// pair is two live GitRepositories at the commits of their artifacts.
type pair struct {
	downloader         *Downloader
	live               client.Reader
	production, branch *sourcev1.GitRepository
	ours, theirs       revision
	mirrorKey          string
}

func (d *Downloader) newPair(live client.Reader, production, branch *sourcev1.GitRepository) (p *pair, err error) {
	p = &pair{downloader: d, live: live, production: production.DeepCopy(), branch: branch.DeepCopy()}
	if p.ours, err = commitOf(production); err != nil {
		return nil, err
	}
	if p.theirs, err = commitOf(branch); err != nil {
		return nil, err
	}
	// A fork's commits must not turn up in the mirror of the repository itself.
	p.mirrorKey = specOf(production).mirrorKey()
	if other := specOf(branch).mirrorKey(); other != p.mirrorKey {
		p.mirrorKey = lru.Key(p.mirrorKey, other)
	}
	return p, nil
}

func (p *pair) key() string {
	return lru.Key(p.mirrorKey, p.ours.commit.String(), p.theirs.commit.String())
}

func (p *pair) subject() string { return "the merge of " + RefOf(p.branch).String() }

// withHistory runs work on a mirror that holds both commits. It takes at most
// half of the time left, so that a silent server is named, and tried again.
func (p *pair) withHistory(parent context.Context, work func(context.Context, *mirror) error) error {
	allowed := maxFetchTime
	if deadline, ok := parent.Deadline(); ok {
		allowed = min(allowed, time.Until(deadline)/2)
	}
	ctx, cancel := context.WithTimeout(parent, allowed)
	defer cancel()
	d := p.downloader
	err := d.mirrors.use(ctx, p.mirrorKey, false, func(m *mirror) error {
		together := []revision{p.theirs}
		if specOf(p.production).mirrorKey() == p.mirrorKey {
			together = append(together, p.ours)
		}
		if err := d.fetchLive(ctx, p.live, p.branch, m, together...); err != nil {
			return err
		}
		if err := d.fetchLive(ctx, p.live, p.production, m, p.ours); err != nil {
			return err
		}
		return work(ctx, m)
	})
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil && parent.Err() == nil:
		return problem.Unable(v1alpha1.DownloadFailedReason, "the history of %s could not be fetched in half of spec.timeout", RefOf(p.branch))
	default:
		return failed(parent, v1alpha1.DownloadFailedReason, "read the history of "+RefOf(p.branch).String(), err)
	}
}

// GuessMerge returns at once what Merge will if the branch still has all of production's commits, as it had
// last time. Nothing may come of the guess unless holds, which asks Git, is true. Without a guess, both are nil.
func (d *Downloader) GuessMerge(live client.Reader, production, branch sourcev1.Source) (guess *Merged, holds func(context.Context) bool) {
	ours, isGit := production.(*sourcev1.GitRepository)
	theirs, bothGit := branch.(*sourcev1.GitRepository)
	if !isGit || !bothGit {
		return nil, nil
	}
	p, err := d.newPair(live, ours, theirs)
	if err != nil {
		return nil, nil
	}
	tip, err := d.Tip(production, branch)
	if last, known := d.fastForwards.Get(p.branchKey()); err != nil || !known || last == p.theirs.commit.String() {
		return nil, nil
	}
	return &Merged{Snapshot: tip.Snapshot, Basis: v1alpha1.BasisMerge}, func(ctx context.Context) bool {
		result, err := p.rememberedOutcome(ctx)
		return err == nil && len(result.conflicts) == 0 && result.impossible == "" && !result.contained && p.isFastForward(result)
	}
}

// branchKey names the branch against one commit of production's.
func (p *pair) branchKey() string { return p.mirrorKey + p.ours.commit.String() + p.theirs.name }

// isFastForward reports whether the branch's artifact holds the result.
func (p *pair) isFastForward(result *outcome) bool {
	return result.start == p.theirs.commit && contentRules(p.production) == contentRules(p.branch)
}

// rememberedOutcome keeps what GuessMerge goes by.
func (p *pair) rememberedOutcome(ctx context.Context) (*outcome, error) {
	result, err := p.outcome(ctx)
	if commit := p.theirs.commit.String(); err == nil && p.isFastForward(result) {
		p.downloader.fastForwards.Put(p.branchKey(), commit, len(commit))
	} else if ctx.Err() == nil {
		p.downloader.fastForwards.Remove(p.branchKey())
	}
	return result, err
}

func (p *pair) outcome(ctx context.Context) (*outcome, error) {
	if p.ours.commit == p.theirs.commit {
		return &outcome{start: p.ours.commit, contained: true}, nil
	}
	return p.downloader.merges.load(ctx, p.key(), func() (result *outcome, cost int, err error) {
		err = p.withHistory(ctx, func(ctx context.Context, m *mirror) error {
			result, err = mergeCommits(ctx, m, p.ours.commit, p.theirs.commit, p.subject(), p.downloader.store.options)
			return err
		})
		if err != nil {
			return nil, 0, err
		}
		return result, result.cost(), nil
	})
}

// snapshot reuses an artifact wherever one holds the result.
func (p *pair) snapshot(ctx context.Context, result *outcome, tip *Snapshot) (*Snapshot, error) {
	switch {
	case result.impossible != "":
		return nil, problem.Finding(v1alpha1.NotModelled, "%s", result.impossible)
	case result.contained:
		// Nothing is left to merge, so production gets no new commit either.
		return p.downloader.store.Snapshot(p.production)
	case p.isFastForward(result):
		return tip, nil
	}
	store, key := p.downloader.store, lru.Key("merge", p.key(), contentRules(p.production))
	if hasForeignFiles(p.production) {
		key = lru.Key(key, p.production.GetArtifact().Digest)
	}
	obtain := func(ctx context.Context) (*Tree, error) {
		return store.obtainIn(ctx, p.subject(), key, p.subject(), func(b *builder) error {
			return p.withHistory(ctx, func(ctx context.Context, m *mirror) error {
				files, err := result.files(m, p.subject(), store.options)
				if err != nil {
					return err
				}
				return b.addMerge(ctx, store, files, gitBlobs{mirror: m, made: result.made}, p.production, p.ours.commit)
			})
		})
	}
	// Built now, a tree that cannot be had is a failure of the merge, and not of whatever reads it first.
	if _, err := obtain(ctx); err != nil {
		return nil, err
	}
	return &Snapshot{Revision: tip.Revision, Changed: true, Digest: "sha256:" + key, Tree: obtain}, nil
}
