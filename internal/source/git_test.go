package source

import (
	"encoding/pem"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestGitReferences(t *testing.T) {
	g := newGitRepo(t)
	first := g.commit(files{"v": "1"})
	g.git("tag", "v1.0.0")
	second := g.commit(files{"v": "2"})
	g.git("tag", "-a", "-m", "annotated", "v1.1.0")
	untagged := g.commit(files{"v": "3"})
	last := g.commit(files{"v": "4"})
	g.git("tag", "v2.0.0")
	g.git("update-ref", "refs/pull/7/head", first)
	url := serve(t, g.handler()).URL + "/.git"

	type ref = sourcev1.GitRepositoryRef
	for _, test := range []struct {
		ref               ref
		revision, content string
		class             string
	}{
		{ref: ref{Branch: "main"}, revision: "main@sha1:" + last, content: "4"},
		{ref: ref{Branch: "main", Tag: "v1.1.0", SemVer: "*"}, revision: "v1.1.0@sha1:" + second, content: "2"},
		{ref: ref{SemVer: "1.x"}, revision: "v1.1.0@sha1:" + second, content: "2"},
		{ref: ref{Name: "refs/pull/7/head", Tag: "v2.0.0"}, revision: "refs/pull/7/head@sha1:" + first, content: "1"},
		{ref: ref{Name: "refs/tags/v1.1.0^{}"}, revision: "refs/tags/v1.1.0^{}@sha1:" + second, content: "2"},
		{ref: ref{Commit: untagged}, revision: "sha1:" + untagged, content: "3"},
		{ref: ref{Commit: untagged, Branch: "main"}, revision: "main@sha1:" + untagged, content: "3"},
		{class: notFoundClass}, // The default branch is master.
		{ref: ref{Tag: "v9"}, class: notFoundClass},
		{ref: ref{SemVer: ">=3"}, class: notFoundClass},
		{ref: ref{Commit: strings.Repeat("a", 40)}, class: notFoundClass},
		{ref: ref{SemVer: "newest"}, class: string(v1alpha1.BuildFailed)},
	} {
		repo := &sourcev1.GitRepository{Spec: sourcev1.GitRepositorySpec{URL: url, Reference: &test.ref}}
		snapshot, err := newDownloader(t, "127.0.0.1").Snapshot(t.Context(), Access{}, repo)
		if test.class != "" {
			wantProblem(t, err, test.class, "GitRepository/")
			continue
		}
		check(t, err)
		if snapshot.Revision != test.revision {
			t.Errorf("%+v: revision %s, want %s", test.ref, snapshot.Revision, test.revision)
		}
		wantContent(t, snapshot, files{"v": test.content})
	}
}

// A commit and a local checkout of it must give the same content.
func TestIgnoreRules(t *testing.T) {
	all := files{"app/a.yaml": "", "app/logo.png": "", "apps/b.yaml": "", "docs/c.md": "", ".sops.yaml": "", ".gitattributes": ""}
	for _, test := range []struct {
		name   string
		extra  files
		ignore *string
		want   []string
	}{
		{name: "defaults", want: []string{"app/a.yaml", "apps/b.yaml", "docs/c.md"}},
		{name: "only comments keep the defaults", ignore: new("# nothing\n"), want: []string{"app/a.yaml", "apps/b.yaml", "docs/c.md"}},
		{name: "a pattern ends the defaults", ignore: new("*.md\r\n"), want: []string{".sops.yaml", "app/a.yaml", "app/logo.png", "apps/b.yaml"}},
		{name: "allow list", ignore: new("/*\n!/app/\n"), want: []string{"app/a.yaml", "app/logo.png"}},
		{
			name:   "a nested file beats the root's, and the spec beats both",
			extra:  files{".sourceignore": ".s*\n*.yaml\n*.png\n", "app/.sourceignore": "!*.yaml\n!*.png\n"},
			ignore: new("*.png"),
			want:   []string{"app/a.yaml", "docs/c.md"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := newGitRepo(t)
			g.write(test.extra)
			check(t, os.Symlink("docs/c.md", filepath.Join(g.dir, "link")))
			sha := g.commit(all)
			want := files{}
			for _, name := range test.want {
				want[name] = ""
			}
			d := newDownloader(t, "127.0.0.1")
			fetched := must(d.Snapshot(t.Context(), Access{}, &sourcev1.GitRepository{Spec: sourcev1.GitRepositorySpec{
				URL: serve(t, g.handler()).URL + "/.git", Reference: &sourcev1.GitRepositoryRef{Branch: "main"}, Ignore: test.ignore,
			}}))
			for _, snapshot := range []*Snapshot{fetched, must(d.store.FromDir(t.Context(), g.dir, test.ignore))} {
				wantContent(t, snapshot, want)
				if snapshot.Revision != "main@sha1:"+sha {
					t.Errorf("revision %s", snapshot.Revision)
				}
			}
		})
	}
}

func TestFromDirTakesWhatAPushWould(t *testing.T) {
	g := newGitRepo(t)
	g.commit(files{"fleet/tracked.tgz": "kept"})
	g.write(files{".gitignore": "*.tgz\n", "fleet/.gitignore": "cache/\n", "fleet/built.tgz": "", "fleet/cache/x": "", "fleet/new.yaml": "new"})
	store := newStore(t, StoreOptions{})
	wantContent(t, must(store.FromDir(t.Context(), g.dir, nil)), files{"fleet/tracked.tgz": "kept", "fleet/new.yaml": "new"})
	wantContent(t, must(store.FromDir(t.Context(), g.dir+"/fleet", nil)), files{"tracked.tgz": "kept", "new.yaml": "new"})
	_, err := store.FromDir(t.Context(), "no/such/folder", nil)
	wantProblem(t, err, v1alpha1.SourceNotFoundReason, "no/such/folder is not a folder")
}

func TestGitContentOptions(t *testing.T) {
	g := newGitRepo(t)
	sha := g.commit(files{"app/a": "a", "apps/b": "b", "docs/c": "c"})
	g.git("update-index", "--add", "--cacheinfo", "160000,"+sha+",docs/module")
	g.git("commit", "-m", "Add a submodule")
	url := serve(t, g.handler()).URL + "/.git"
	fetch := func(spec sourcev1.GitRepositorySpec) (*Tree, error) {
		spec.URL, spec.Reference = url, &sourcev1.GitRepositoryRef{Branch: "main"}
		snapshot, err := newDownloader(t, "127.0.0.1").Snapshot(t.Context(), Access{}, &sourcev1.GitRepository{Spec: spec})
		if err != nil {
			return nil, err
		}
		return snapshot.Tree(t.Context())
	}
	sparse := must(fetch(sourcev1.GitRepositorySpec{SparseCheckout: []string{"./app"}}))
	if diff := cmp.Diff(files{"app/a": "a", "apps/b": "b"}, onDisk(t, sparse)); diff != "" {
		t.Error(diff)
	}
	_, err := fetch(sourcev1.GitRepositorySpec{SparseCheckout: []string{"ap"}})
	wantProblem(t, err, string(v1alpha1.BuildFailed), "no such folder")
	_, err = fetch(sourcev1.GitRepositorySpec{RecurseSubmodules: true})
	wantProblem(t, err, string(v1alpha1.NotModelled), "submodules")
}

func TestGitCredentials(t *testing.T) {
	g := newGitRepo(t)
	sha := g.commit(files{"a": "a"})
	secure := httptest.NewTLSServer(withPassword(g.handler()))
	defer secure.Close()
	ca := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw}))
	sshURL, sshSecret := g.serveSSH()
	_, otherSSH := g.serveSSH()
	with := func(base files, key, value string) files {
		changed := maps.Clone(base)
		changed[key] = value
		return changed
	}
	httpsSecret := files{"username": "flux", "password": password, "ca.crt": ca}
	for _, test := range []struct {
		name, url   string
		secret      files
		class, text string
	}{
		{name: "https", url: secure.URL + "/.git", secret: httpsSecret},
		{name: "ssh", url: sshURL, secret: sshSecret},
		{"wrong password", secure.URL + "/.git", with(httpsSecret, "password", "x"), v1alpha1.AccessDeniedReason, "401"},
		{"unknown authority", secure.URL + "/.git", with(httpsSecret, "ca.crt", ""), v1alpha1.DownloadFailedReason, "not trusted"},
		{"wrong key", sshURL, with(sshSecret, "identity", otherSSH["identity"]), v1alpha1.AccessDeniedReason, "refused its SSH key"},
		{"wrong host", sshURL, with(sshSecret, "known_hosts", otherSSH["known_hosts"]), v1alpha1.AccessDeniedReason, "host key"},
		{"no known hosts", sshURL, with(sshSecret, "known_hosts", ""), v1alpha1.AccessDeniedReason, "known_hosts"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c, d := newCluster(t), newDownloader(t)
			c.secret("login", test.secret)
			live := &sourcev1.GitRepository{ObjectMeta: c.named("fleet"), Spec: sourcev1.GitRepositorySpec{
				URL: test.url, SecretRef: &meta.LocalObjectReference{Name: "login"},
			}}
			c.create(live)
			staged := live.DeepCopy()
			staged.Spec.Reference = &sourcev1.GitRepositoryRef{Branch: "main"}
			snapshot, err := d.Snapshot(t.Context(), c.access(), staged)
			if test.class != "" {
				wantProblem(t, err, test.class, test.text)
				return
			}
			check(t, err)
			wantContent(t, snapshot, files{"a": "a"})
			if diff := cmp.Diff(map[string]string{"main": sha}, must(d.Branches(t.Context(), c, live))); diff != "" {
				t.Error(diff)
			}
			if got, want := must(d.Commit(t.Context(), c, live, sha)), (CommitInfo{sha, "Change things", "test"}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
			// A second fetch tells the server what it has.
			next := g.git("commit-tree", "-p", sha, "-m", "Next", sha+"^{tree}")
			g.git("update-ref", "refs/pull/1/head", next)
			if got := must(d.Commit(t.Context(), c, live, next)); got.Subject != "Next" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestHugeGitObjectIsRefused(t *testing.T) {
	// A pack of one blob whose header claims 4 GiB.
	pack := "PACK\x00\x00\x00\x02\x00\x00\x00\x01" + "\xb0\x80\x80\x80\x80\x01"
	_, _, err := inspectPack(t.Context(), strings.NewReader(pack), "GitRepository/apps/fleet")
	wantProblem(t, err, v1alpha1.LimitExceededReason, "more than 128 MiB")
}
