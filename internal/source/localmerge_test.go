package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestMergeCheckout(t *testing.T) {
	const text = "one\ntwo\nthree\nfour\nfive\n"
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	feature := files{"a": edited("five", "feature")}
	both := files{"a": edited("one", "hotfix", "five", "feature"), "kept": "k\n", "hotfix": "h"}
	production := files{"a": edited("one", "hotfix"), "kept": "k\n", "hotfix": "h"}
	for _, test := range []struct {
		name    string
		shallow bool
		// work runs in a clone that was made before production's hotfix.
		work      func(clone *gitRepo)
		want      files
		conflicts []string
		problem   string
		fetches   int32
	}{
		{name: "only behind", work: func(*gitRepo) {}, want: production, fetches: 1},
		{name: "uncommitted", work: func(g *gitRepo) { g.write(feature) }, want: both, fetches: 1},
		{name: "committed", work: func(g *gitRepo) { g.commit(feature) }, want: both, fetches: 1},
		{name: "fetched", work: func(g *gitRepo) { g.commit(feature); g.git("fetch") }, want: both},
		{name: "pulled", work: func(g *gitRepo) { g.git("pull"); g.write(files{"a": both["a"]}) }, want: both},
		{name: "shallow", shallow: true, work: func(g *gitRepo) { g.commit(feature) }, want: both, fetches: 1},
		{name: "line endings of Windows", work: func(g *gitRepo) { g.write(files{"a": edited("\n", "\r\n")}) }, want: production, fetches: 1},
		{
			name: "a new file and a deleted one", want: files{"a": production["a"], "hotfix": "h", "new": "n"}, fetches: 1,
			work: func(g *gitRepo) { g.write(files{"new": "n"}); check(t, os.Remove(filepath.Join(g.dir, "kept"))) },
		},
		{name: "conflict", work: func(g *gitRepo) { g.write(files{"a": edited("one", "1")}) }, conflicts: []string{"a"}},
		{name: "unrelated", work: func(g *gitRepo) { g.git("checkout", "--orphan", "other"); g.commit(feature) }, problem: "share no history"},
	} {
		t.Run(test.name, func(t *testing.T) {
			l := newMergeLab(t)
			l.commit(files{"kept": "k\n"})
			l.commit(files{"a": text})
			clone := &gitRepo{t: t, dir: t.TempDir()}
			clone.git("clone", map[bool]string{true: "--depth=1", false: "--quiet"}[test.shallow], "file://"+l.dir, ".")
			l.commit(production)
			test.work(clone)
			objects := clone.git("count-objects", "-v")

			asItStands := must(l.downloader.store.FromDir(t.Context(), clone.dir, nil))
			merged, err := l.downloader.MergeCheckout(t.Context(), nil, l.source("main"), clone.dir, asItStands)
			if test.problem != "" {
				wantProblem(t, err, string(v1alpha1.NotModelled), test.problem)
				return
			}
			if check(t, err); !slices.Equal(merged.Conflicts, test.conflicts) {
				t.Fatalf("got %+v", merged)
			}
			if test.conflicts == nil {
				wantContent(t, merged.Snapshot, test.want)
				if got := l.packs.Load(); got != test.fetches {
					t.Errorf("%d fetches, want %d", got, test.fetches)
				}
			}
			if clone.git("count-objects", "-v") != objects {
				t.Error("the checkout's repository was written to")
			}
		})
	}
}
