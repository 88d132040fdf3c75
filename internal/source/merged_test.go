package source

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// mergeLab stands in for source-controller: it packs the artifacts of a repository's branches.
type mergeLab struct {
	*gitRepo
	url        string
	downloader *Downloader
}

func newMergeLab(t testing.TB) *mergeLab {
	g := newGitRepo(t)
	store := newStore(t, StoreOptions{Fetch: func(_ context.Context, sha string) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(archiveOf(g, sha))), nil
	}})
	return &mergeLab{g, serve(t, g.handler()).URL + "/.git", NewDownloader(store, DownloaderOptions{Freshness: time.Hour})}
}

func archiveOf(g *gitRepo, sha string) []byte {
	content := files{}
	for line := range strings.Lines(g.git("ls-tree", "-r", sha)) {
		if described, name, _ := strings.Cut(strings.TrimSpace(line), "\t"); strings.Contains(described, "blob") {
			content[name] = string(must(g.command("show", sha+":"+name).Output()))
		}
	}
	return tarball(content)
}

func (l *mergeLab) source(branch string) *sourcev1.GitRepository {
	sha := l.git("rev-parse", branch)
	repo := withArtifact(sha, archiveOf(l.gitRepo, sha))
	repo.Name, repo.Spec.URL, repo.Status.Artifact.Revision = branch, l.url, branch+"@sha1:"+sha
	return repo
}

// addToArtifact gives a source files that its commit lacks.
func (l *mergeLab) addToArtifact(repo *sourcev1.GitRepository, foreign files) {
	l.git("checkout", repo.Name)
	l.git("checkout", "-b", "packed")
	sha, revision := l.commit(foreign), repo.Status.Artifact.Revision
	repo.Status.Artifact = withArtifact(sha, archiveOf(l.gitRepo, sha)).Status.Artifact
	repo.Status.Artifact.Revision = revision
}

func (l *mergeLab) on(branch string, content files) {
	l.git("checkout", branch)
	l.commit(content)
}

func TestMerge(t *testing.T) {
	const text = "one\ntwo\nthree\nfour\nfive\n"
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	diverge := func(l *mergeLab) {
		l.on("main", files{"a": edited("one", "hotfix")})
		l.on("staging", files{"a": edited("five", "feature"), "b.md": "b"})
	}
	both := files{"a": edited("one", "hotfix", "five", "feature"), "b.md": "b"}
	for _, test := range []struct {
		name    string
		history func(*mergeLab)
		sources func(l *mergeLab, production, branch *sourcev1.GitRepository)
		want    files
		reason  string
		// unknown is why there is no result.
		unknown   string
		conflicts []string
		unchanged bool
	}{
		{name: "same commit", history: func(*mergeLab) {}, want: files{"a": text}, unchanged: true},
		{name: "already merged", history: func(l *mergeLab) { l.on("main", files{"a": "later"}) }, want: files{"a": "later"}, unchanged: true},
		{name: "fast-forward", history: func(l *mergeLab) { l.on("staging", files{"a": "new"}) }, want: files{"a": "new"}},
		{name: "the branch lacks a hotfix", history: diverge, want: both},
		{
			name: "artifacts behind their branches", history: diverge, want: both,
			sources: func(l *mergeLab, _, _ *sourcev1.GitRepository) {
				l.on("main", files{"late": ""})
				l.on("staging", files{"later": ""})
			},
		},
		{
			name: "a fork", history: diverge, want: both,
			sources: func(l *mergeLab, _, branch *sourcev1.GitRepository) {
				fork := newGitRepo(l.t)
				fork.git("fetch", l.dir, "staging:staging")
				l.git("checkout", "main")
				l.git("branch", "-D", "staging")
				branch.Spec.URL = serve(l.t, fork.handler()).URL + "/.git"
			},
		},
		{
			name:    "production's ignore rules apply to a fast-forward",
			history: func(l *mergeLab) { l.on("staging", files{"b.md": "b"}) },
			sources: func(_ *mergeLab, production, _ *sourcev1.GitRepository) { production.Spec.Ignore = new("*.md") },
			want:    files{"a": text},
		},
		{
			name: "two merge bases",
			history: func(l *mergeLab) {
				diverge(l)
				feature := l.git("rev-parse", "staging")
				l.git("merge", "--no-edit", "main")
				l.commit(files{"a": edited("one", "hotfix 2", "five", "feature")})
				l.git("checkout", "main")
				l.git("merge", "--no-edit", feature)
				l.commit(files{"a": edited("one", "hotfix", "five", "feature 2")})
			},
			want: files{"a": edited("one", "hotfix 2", "five", "feature 2"), "b.md": "b"},
		},
		{
			name: "conflict",
			history: func(l *mergeLab) {
				l.on("main", files{"a": edited("two", "2")})
				l.on("staging", files{"a": edited("three", "3")})
			},
			want: files{"a": edited("three", "3")}, reason: "conflicts", conflicts: []string{"a"},
		},
		{
			name: "unrelated",
			history: func(l *mergeLab) {
				l.git("branch", "-f", "staging", l.git("commit-tree", "-m", "Another root", "main^{tree}"))
			},
			unknown: "share no history",
		},
		{
			name: "include", history: diverge, want: files{"a": both["a"], "b.md": "b", "base/included": "i"},
			sources: func(l *mergeLab, production, _ *sourcev1.GitRepository) {
				production.Spec.Include = []sourcev1.GitRepositoryInclude{{ToPath: "./base"}}
				l.addToArtifact(production, files{"base/included": "i"})
			},
		},
		{
			name: "an include over files in Git", history: diverge, unknown: "spec.include",
			sources: func(_ *mergeLab, production, _ *sourcev1.GitRepository) {
				production.Spec.Include = []sourcev1.GitRepositoryInclude{{ToPath: "."}}
			},
		},
		{
			name: "a submodule", want: files{"a": text, "b.md": "b", "module/file": "m"},
			history: func(l *mergeLab) {
				l.on("staging", files{"b.md": "b"})
				l.git("checkout", "main")
				l.git("update-index", "--add", "--cacheinfo", "160000,"+l.git("rev-parse", "main")+",module")
				l.git("commit", "-m", "Add a submodule")
			},
			sources: func(l *mergeLab, production, _ *sourcev1.GitRepository) {
				production.Spec.RecurseSubmodules = true
				l.git("rm", "--cached", "module")
				l.addToArtifact(production, files{"module/file": "m"})
			},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			l := newMergeLab(t)
			l.commit(files{"a": text})
			l.git("branch", "staging")
			test.history(l)
			production, branch := l.source("main"), l.source("staging")
			if test.sources != nil {
				test.sources(l, production, branch)
			}
			merged, err := l.downloader.Merge(t.Context(), nil, production, branch)
			if test.unknown != "" {
				wantProblem(t, err, string(v1alpha1.NotModelled), test.unknown)
				return
			}
			check(t, err)
			wantContent(t, merged.Snapshot, test.want)
			if (merged.Basis == v1alpha1.BasisMerge) != (test.reason == "") || !strings.Contains(merged.Reason, test.reason) ||
				!slices.Equal(merged.Conflicts, test.conflicts) {
				t.Errorf("got %+v", merged)
			}
			revision := branch.Status.Artifact.Revision
			if test.unchanged {
				revision = production.Status.Artifact.Revision
			}
			if merged.Snapshot.Revision != revision || merged.Snapshot.Changed == test.unchanged {
				t.Errorf("got %+v", merged.Snapshot)
			}
		})
	}
}

// at is a source whose artifact cannot be downloaded, so that only Git can supply its content.
func (l *mergeLab) at(branch, sha string) *sourcev1.GitRepository {
	repo := withArtifact("", []byte(sha))
	repo.Spec.URL, repo.Status.Artifact.Revision = l.url, branch+"@sha1:"+sha
	return repo
}

// The first and last fetches are large enough to be kept as packs.
func TestMergeFetchesOncePerPush(t *testing.T) {
	l, want := newMergeLab(t), fleetOf(minPackObjects)
	l.commit(want)
	l.git("branch", "staging")
	want["hotfix"] = "h"
	production := l.at("main", l.commit(want))
	l.git("checkout", "staging")
	for _, push := range []files{{"a": "1"}, {"a": "2"}, fleetOf(2 * minPackObjects)} {
		maps.Copy(want, push)
		branch := l.at("staging", l.commit(push))
		var group sync.WaitGroup
		for range 5 {
			group.Go(func() { wantContent(t, must(l.downloader.Merge(t.Context(), nil, production, branch)).Snapshot, want) })
		}
		group.Wait()
	}
	if fetches, packs := l.packs.Load(), l.downloader.mirrors.resting[0].packs; fetches != 3 || packs != 2 {
		t.Errorf("%d fetches and %d packs for 3 pushes", fetches, packs)
	}
}

func TestMergeWithoutHistory(t *testing.T) {
	l := newMergeLab(t)
	l.commit(files{"a": "a"})
	l.git("branch", "staging")
	l.on("staging", files{"a": "b"})
	var requests atomic.Int32
	l.url = serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		http.Error(w, password, http.StatusBadGateway)
	})).URL
	for range 3 {
		_, err := l.downloader.Merge(t.Context(), nil, l.source("main"), l.source("staging"))
		wantProblem(t, err, v1alpha1.DownloadFailedReason, "cannot fetch the commits of GitRepository/apps/staging: the server answered 502 Bad Gateway")
	}
	if requests.Load() != 1 {
		t.Errorf("the failure was not remembered: %d requests", requests.Load())
	}
	wantContent(t, must(l.downloader.Tip(l.source("main"), l.source("staging"))).Snapshot, files{"a": "b"})
	_, err := l.downloader.Merge(t.Context(), nil, &sourcev1.GitRepository{}, l.source("staging"))
	wantProblem(t, err, v1alpha1.SourceNotReadyReason, "no artifact")
	merged := must(l.downloader.Merge(t.Context(), nil, &sourcev1.OCIRepository{}, l.source("staging")))
	if merged.Basis != v1alpha1.BasisTip || !strings.Contains(merged.Reason, "not a Git source") {
		t.Errorf("got %+v", merged)
	}
}

// The server stands in for Azure DevOps, under a host name that does not give it away.
func TestMergeFromAServerThatNeedsMultiAck(t *testing.T) {
	l := newMergeLab(t)
	backend := l.handler()
	l.url = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := must(io.ReadAll(r.Body))
		if r.Body = io.NopCloser(bytes.NewReader(body)); r.Method == http.MethodPost && !bytes.Contains(body, []byte("multi_ack")) {
			http.Error(w, "TF401041: clients must support multi-ack", http.StatusBadRequest)
			return
		}
		backend.ServeHTTP(w, r)
	})).URL + "/.git"
	l.commit(files{"a": "a"})
	l.git("branch", "staging")
	l.on("main", files{"hotfix": "h"})
	// The second fetch has commits in common with the server to negotiate.
	for _, content := range []string{"1", "2"} {
		l.on("staging", files{"a": content})
		wantContent(t, must(l.downloader.Merge(t.Context(), nil, l.source("main"), l.source("staging"))).Snapshot, files{"a": content, "hotfix": "h"})
	}
}

func TestMirrorsAreBounded(t *testing.T) {
	pool := &mirrors{dir: t.TempDir(), maxBytes: 250}
	for _, key := range []string{"a", "b", "a", "c"} {
		check(t, pool.use(t.Context(), key, false, func(m *mirror) error {
			m.bytes = 100
			return nil
		}))
	}
	if len(pool.resting) != 2 || pool.resting[0].key != "a" || len(must(os.ReadDir(pool.dir))) != 2 {
		t.Errorf("kept %v", pool.resting)
	}
}

// BenchmarkMergePush is the cost of one push to a diverged branch of 1,000 files, with Git's time as the server.
func BenchmarkMergePush(b *testing.B) {
	l := newMergeLab(b)
	l.commit(fleetOf(1000))
	l.git("branch", "staging")
	production := l.at("main", l.commit(files{"hotfix": ""}))
	l.git("checkout", "staging")
	push := func(i int) {
		b.StopTimer()
		branch := l.at("staging", l.commit(files{"changed": fmt.Sprint(i)}))
		b.StartTimer()
		if merged := must(l.downloader.Merge(b.Context(), nil, production, branch)); merged.Basis != v1alpha1.BasisMerge {
			b.Fatal(merged.Reason)
		}
	}
	push(-1)
	for i := 0; b.Loop(); i++ {
		push(i)
	}
}

func TestAGuessHoldsOnlyForABranchThatIsStillAhead(t *testing.T) {
	l := newMergeLab(t)
	first := l.commit(files{"a": "0"})
	production := l.at("main", l.commit(files{"hotfix": "h"}))
	l.git("checkout", "-b", "staging")
	push := func(content string) *sourcev1.GitRepository { return l.at("staging", l.commit(files{"a": content})) }

	branch := push("1")
	if guess, _ := l.downloader.GuessMerge(nil, production, branch); guess != nil {
		t.Fatal("a new branch has a guess")
	}
	must(l.downloader.Merge(t.Context(), nil, production, branch))

	branch = push("2")
	guess, holds := l.downloader.GuessMerge(nil, production, branch)
	if guess == nil || !holds(t.Context()) || guess.Snapshot.Digest != must(l.downloader.Merge(t.Context(), nil, production, branch)).Snapshot.Digest {
		t.Fatalf("the guess for a further commit is %+v", guess)
	}

	l.git("reset", "--hard", first)
	branch = push("3")
	if guess, holds := l.downloader.GuessMerge(nil, production, branch); guess == nil || holds(t.Context()) {
		t.Fatal("the guess holds for a branch that has lost production's last commit")
	}
	wantContent(t, must(l.downloader.Merge(t.Context(), nil, production, branch)).Snapshot, files{"a": "3", "hotfix": "h"})
	if guess, _ := l.downloader.GuessMerge(nil, production, push("4")); guess != nil {
		t.Error("a branch that is behind has a guess")
	}
}
