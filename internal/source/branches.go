package source

import (
	"context"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// CommitInfo describes a commit. Subject and Author are users' text.
type CommitInfo struct {
	SHA     string
	Subject string
	// Author is a name, without the address.
	Author string
}

const maxCommitTextRunes = 200

func (d *Downloader) openLive(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository) (*remote, error) {
	return d.open(ctx, Access{Live: live, Namespace: repo.Namespace}, specOf(repo), true)
}

// Branches asks the server of a live GitRepository for its branches and their commits.
func (d *Downloader) Branches(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository) (map[string]string, error) {
	r, err := d.openLive(ctx, live, repo)
	if err != nil {
		return nil, err
	}
	refs, err := d.listRefs(ctx, r)
	if err != nil {
		return nil, err
	}
	branches := map[string]string{}
	for name, ref := range refs {
		if branch, ok := strings.CutPrefix(name, branchPrefix); ok {
			branches[branch] = ref.commit.String()
		}
	}
	return branches, nil
}

// Commit describes a commit of a live GitRepository, given as a full SHA-1 or as a Flux revision.
func (d *Downloader) Commit(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository, sha string) (CommitInfo, error) {
	wanted, ok := parseRevision(sha)
	if !ok {
		return CommitInfo{}, notFound("%.200q does not name a commit of %s", sha, RefOf(repo))
	}
	if ref := repo.Spec.Reference; wanted.name == "" && ref != nil {
		wanted.name = ref.Branch
	}
	var info CommitInfo
	err := d.mirrors.use(ctx, specOf(repo).mirrorKey(), false, func(m *mirror) error {
		if err := d.fetchLive(ctx, live, repo, m, wanted); err != nil {
			return err
		}
		commit, err := m.commit(wanted.commit)
		if err != nil {
			return err
		}
		subject, _, _ := strings.Cut(strings.TrimSpace(commit.Message), "\n")
		info = CommitInfo{SHA: wanted.commit.String(), Subject: shorten(subject), Author: shorten(commit.Author.Name)}
		return nil
	})
	if err != nil {
		return CommitInfo{}, failed(ctx, v1alpha1.DownloadFailedReason, "read the commits of "+RefOf(repo).String(), err)
	}
	return info, nil
}

// Ancestors returns up to count revisions that came before a live GitRepository's own, nearest first and by first parents.
func (d *Downloader) Ancestors(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository, count int) (revisions []string, err error) {
	at, err := commitOf(repo)
	if err != nil {
		return nil, err
	}
	err = d.mirrors.use(ctx, specOf(repo).mirrorKey(), false, func(m *mirror) error {
		if err := d.fetchLive(ctx, live, repo, m, at); err != nil {
			return err
		}
		for len(revisions) < count {
			commit, err := m.commit(at.commit)
			if err != nil || len(commit.ParentHashes) == 0 {
				return err
			}
			at.commit = commit.ParentHashes[0]
			revisions = append(revisions, at.String())
		}
		return nil
	})
	return revisions, err
}

// AtRevision returns the files that a live GitRepository had at an earlier revision, less those that it includes.
func (d *Downloader) AtRevision(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository, text string) (*Snapshot, error) {
	wanted, ok := parseRevision(text)
	if !ok {
		return nil, notFound("%.200q does not name a commit of %s", text, RefOf(repo))
	}
	mirrorKey, subject := specOf(repo).mirrorKey(), "an earlier commit of "+RefOf(repo).String()
	key := lru.Key("checkout", mirrorKey, wanted.commit.String(), contentRules(repo))
	snapshot := &Snapshot{Revision: text, Changed: true, Digest: "sha256:" + key}
	snapshot.Tree = func(ctx context.Context) (*Tree, error) {
		return d.store.obtain(ctx, key, subject, func(b *builder) error {
			return d.mirrors.use(ctx, mirrorKey, false, func(m *mirror) error {
				if err := d.fetchLive(ctx, live, repo, m, wanted); err != nil {
					return err
				}
				return b.addCommit(m, wanted.commit, repo)
			})
		})
	}
	_, err := snapshot.Tree(ctx)
	return snapshot, err
}

// fetchLive reads the source's credentials only if a commit is missing.
func (d *Downloader) fetchLive(ctx context.Context, live client.Reader, repo *sourcev1.GitRepository, m *mirror, wanted ...revision) error {
	for _, w := range wanted {
		if m.has(w.commit) {
			continue
		}
		r, err := d.openLive(ctx, live, repo)
		if err != nil {
			return err
		}
		return d.fetch(ctx, r, m, wanted...)
	}
	return nil
}

// parseRevision reads main@sha1:…, sha1:… or a bare SHA-1.
func parseRevision(text string) (revision, bool) {
	at := strings.LastIndex(text, "@")
	sha := strings.TrimPrefix(text[at+1:], "sha1:")
	return revision{name: text[:max(at, 0)], commit: plumbing.NewHash(sha)}, plumbing.IsHash(sha)
}

func shorten(text string) string {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > maxCommitTextRunes {
		return string(runes[:maxCommitTextRunes-1]) + "…"
	}
	return string(runes)
}
