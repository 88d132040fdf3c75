package source

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/fluxcd/pkg/version"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	gitobject "github.com/go-git/go-git/v5/plumbing/object"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	branchPrefix = "refs/heads/"
	tagPrefix    = "refs/tags/"
)

// revision is a commit, with the name under which Flux reports it, if any.
type revision struct {
	name   string
	commit plumbing.Hash
}

func (r revision) String() string {
	if r.name == "" {
		return "sha1:" + r.commit.String()
	}
	return r.name + "@sha1:" + r.commit.String()
}

func (d *Downloader) gitSnapshot(ctx context.Context, access Access, repo *sourcev1.GitRepository) (*Snapshot, error) {
	r, err := d.openStaged(ctx, access, specOf(repo))
	if err != nil {
		return nil, err
	}
	repo = repo.DeepCopy()
	ref := *cmp.Or(repo.Spec.Reference, &sourcev1.GitRepositoryRef{})
	wanted, err := d.resolveGit(ctx, r, ref)
	if err != nil {
		return nil, err
	}
	key := lru.Key("checkout", r.spec.mirrorKey(), wanted.commit.String(), contentRules(repo))
	snapshot := &Snapshot{Revision: wanted.String(), Changed: true, Digest: "sha256:" + key}
	snapshot.Tree = func(ctx context.Context) (*Tree, error) {
		return d.store.obtain(ctx, key, r.subject(), func(b *builder) error {
			return d.withCommit(ctx, r, wanted, func(m *mirror) error { return b.addCommit(m, wanted.commit, repo) })
		})
	}
	snapshot.Archive = d.store.packed(key, snapshot.Tree)
	if ref.Commit != "" {
		// Only a fetch shows whether the commit exists.
		if _, err := snapshot.Tree(ctx); err != nil {
			return nil, err
		}
	}
	return snapshot, nil
}

func (b *builder) addCommit(m *mirror, commit plumbing.Hash, repo *sourcev1.GitRepository) error {
	files, err := m.files(commit, b.subject, b.store.options)
	if err != nil {
		return err
	}
	return b.addCheckout(files, gitBlobs{mirror: m}, repo)
}

// contentRules is equal for GitRepositories that make the same artifact of a commit.
func contentRules(repo *sourcev1.GitRepository) string {
	return lru.Key(repo.Spec.Ignore, repo.Spec.SparseCheckout, repo.Spec.RecurseSubmodules, repo.Spec.Include)
}

// mirrorKey keeps history away from other namespaces, and from callers without a login.
func (s remoteSpec) mirrorKey() string { return lru.Key(s.ref.Namespace, s.repository(), s.logsIn()) }

func (d *Downloader) listRefs(ctx context.Context, r *remote) (gitRefs, error) {
	session, err := r.connectGit(ctx, d.store.options.MaxDownloadBytes)
	if err != nil {
		return nil, err
	}
	session.close()
	return session.refs, nil
}

// knownRefs is listRefs, remembered for a moment.
func (d *Downloader) knownRefs(ctx context.Context, r *remote) (gitRefs, error) {
	return d.refs.load(ctx, r.key, func() (gitRefs, int, error) {
		refs, err := d.listRefs(ctx, r)
		return refs, 128 * len(refs), err
	})
}

// resolveGit follows Flux's order: commit, name, tag, semver, branch.
func (d *Downloader) resolveGit(ctx context.Context, r *remote, ref sourcev1.GitRepositoryRef) (revision, error) {
	refs, err := d.knownRefs(ctx, r)
	if err != nil {
		return revision{}, err
	}
	find := func(sort, prefix, name string) (revision, error) {
		found, ok := refs[prefix+strings.TrimSuffix(name, "^{}")]
		if !ok {
			return revision{}, r.missing(fmt.Sprintf("%s %.200q", sort, name))
		}
		return revision{name, found.commit}, nil
	}
	switch {
	case ref.Commit != "":
		if !plumbing.IsHash(ref.Commit) {
			return revision{}, invalid(r.spec.ref, "has a spec.ref.commit that is not a full SHA-1")
		}
		return revision{cmp.Or(ref.Name, ref.Branch), plumbing.NewHash(ref.Commit)}, nil
	case ref.Name != "":
		return find("reference", "", ref.Name)
	case ref.Tag != "":
		return find("tag", tagPrefix, ref.Tag)
	case ref.SemVer != "":
		return d.highestGitTag(ctx, r, refs, ref.SemVer)
	default:
		return find("branch", branchPrefix, cmp.Or(ref.Branch, "master"))
	}
}

func (d *Downloader) highestGitTag(ctx context.Context, r *remote, refs gitRefs, within string) (revision, error) {
	constraint, err := semver.NewConstraint(within)
	if err != nil {
		return revision{}, invalid(r.spec.ref, "has a spec.ref.semver that is not a valid range")
	}
	var best *semver.Version
	var tied []revision
	for _, name := range slices.Sorted(maps.Keys(refs)) {
		tag, isTag := strings.CutPrefix(name, tagPrefix)
		candidate, err := version.ParseVersion(tag)
		if !isTag || err != nil || !constraint.Check(candidate) || best != nil && candidate.LessThan(best) {
			continue
		}
		if best == nil || candidate.GreaterThan(best) {
			best, tied = candidate, nil
		}
		tied = append(tied, revision{tag, refs[name].commit})
	}
	switch len(tied) {
	case 0:
		return revision{}, r.missing(fmt.Sprintf("tag in the range %.200q", within))
	case 1:
		return tied[0], nil
	default:
		return d.newest(ctx, r, tied)
	}
}

// newest settles a tie between tags that differ only in build metadata.
func (d *Downloader) newest(ctx context.Context, r *remote, tied []revision) (best revision, err error) {
	var latest *gitobject.Commit
	for _, candidate := range tied {
		err := d.withCommit(ctx, r, candidate, func(m *mirror) error {
			commit, err := m.commit(candidate.commit)
			if err == nil && (latest == nil || !commit.Committer.When.Before(latest.Committer.When)) {
				best, latest = candidate, commit
			}
			return err
		})
		if err != nil {
			return best, err
		}
	}
	return best, nil
}

// withCommit runs work on a mirror that holds the commit, without its history if the server allows.
func (d *Downloader) withCommit(ctx context.Context, r *remote, wanted revision, work func(*mirror) error) error {
	fetchAndWork := func(m *mirror) error {
		if err := d.fetch(ctx, r, m, wanted); err != nil {
			return err
		}
		return work(m)
	}
	err := d.mirrors.use(ctx, r.spec.mirrorKey(), true, fetchAndWork)
	if IsNotFound(err) {
		err = d.mirrors.use(ctx, r.spec.mirrorKey(), false, fetchAndWork)
	}
	if err != nil {
		return failed(ctx, v1alpha1.DownloadFailedReason, "read the commits of "+r.subject(), err)
	}
	return nil
}

// fetch makes sure that m holds the commits. Servers need only hand out what a
// reference points at, so it tries the likely references, then all branches and tags.
func (d *Downloader) fetch(ctx context.Context, r *remote, m *mirror, wanted ...revision) error {
	for _, everything := range []bool{false, true} {
		wanted = slices.DeleteFunc(slices.Clone(wanted), func(w revision) bool { return m.has(w.commit) })
		if len(wanted) == 0 {
			return nil
		}
		if everything && m.shallow {
			break
		}
		if err := d.fetchOnce(ctx, r, m, wanted, everything); err != nil {
			return err
		}
	}
	for _, w := range wanted {
		if !m.has(w.commit) {
			return notFound("%s has no commit %s on any branch or tag", r.subject(), w.commit)
		}
	}
	return nil
}

func (d *Downloader) fetchOnce(ctx context.Context, r *remote, m *mirror, wanted []revision, everything bool) error {
	limit := d.store.options.MaxDownloadBytes
	session, err := r.connectGit(ctx, limit)
	if err != nil {
		return err
	}
	defer session.close()
	var wants, tips []plumbing.Hash
	for name, ref := range session.refs {
		likely := slices.ContainsFunc(wanted, func(w revision) bool {
			return w.commit == ref.commit || !m.shallow && (name == w.name || name == branchPrefix+w.name || name == tagPrefix+w.name)
		})
		if (likely || everything && (strings.HasPrefix(name, branchPrefix) || strings.HasPrefix(name, tagPrefix))) && !m.has(ref.commit) {
			wants, tips = append(wants, ref.object), append(tips, ref.commit)
		}
	}
	if len(wants) == 0 {
		return nil
	}
	err = d.store.spool(
		func(w io.Writer) error { return session.download(ctx, wants, m.tips, m.shallow, w, limit) },
		func(pack io.ReadSeeker) error { return m.store(ctx, pack, r.subject()) })
	if err != nil {
		return r.failed(ctx, "the commits", err)
	}
	if !m.shallow {
		m.tips = append(m.tips, tips...)
		m.tips = m.tips[max(0, len(m.tips)-maxTips):]
	}
	return nil
}
