package source

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestMatchHost(t *testing.T) {
	for _, test := range []struct {
		pattern, url string
		want         bool
	}{
		{"example.com", "https://EXAMPLE.com:8443", true},
		{"example.com", "https://charts.example.com", false},
		{"example.com", "https://example.com@other.test", false},
		{"*.example.com", "oci://a.b.example.com", true},
		{"*.example.com", "https://badexample.com", false},
		{"*.example.com", "https://example.com", false},
		{"example.com:443", "oci://example.com", true},
		{"example.com:443", "http://example.com", false},
		{"[::1]:5000", "http://[::1]:5000", true},
		{"*", "ssh://other.test", true},
	} {
		if got := MatchHost(test.pattern, must(url.Parse(test.url))); got != test.want {
			t.Errorf("%s matches %s: %v", test.pattern, test.url, got)
		}
	}
}

func TestDefaultHostsCoverTheKubernetesRegistryInAWS(t *testing.T) {
	for address, want := range map[string]bool{
		"https://prod-registry-k8s-io-eu-west-1.s3.dualstack.eu-west-1.amazonaws.com/containers": true,
		"https://prod-registry-k8s-io-us-east-2.s3.dualstack.us-east-2.amazonaws.com/containers": true,
		"https://prod-registry-k8s-io-anyone.s3.dualstack.eu-west-1.amazonaws.com/containers":    false,
	} {
		if got := slices.ContainsFunc(DefaultAllowedHosts, func(pattern string) bool { return MatchHost(pattern, must(url.Parse(address))) }); got != want {
			t.Errorf("%s is allowed: %t", address, got)
		}
	}
}

// echoLogin answers with the password that it was sent.
var echoLogin = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	switch _, given, _ := r.BasicAuth(); {
	case strings.HasSuffix(r.URL.Path, "missing.tgz"):
		http.NotFound(w, r)
	case r.URL.Query().Has("to"):
		http.Redirect(w, r, r.URL.Query().Get("to"), http.StatusFound)
	default:
		_, _ = io.WriteString(w, "login:"+given)
	}
})

func TestHelmRepositoryTrust(t *testing.T) {
	home, cdn := serve(t, echoLogin).URL, serve(t, echoLogin).URL
	unlisted := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an unlisted host was reached") })).URL
	c, other := newCluster(t), newCluster(t)
	for _, in := range []*cluster{c, other} {
		in.secret("login", files{"username": "flux", "password": password})
		in.secret("unrelated", files{"username": "flux", "password": "unrelated"})
	}
	login := &meta.LocalObjectReference{Name: "login"}
	live := &sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{URL: home + "/charts", SecretRef: login}}
	c.create(live)
	c.create(&sourcev1.HelmRepository{ObjectMeta: c.named("open"), Spec: sourcev1.HelmRepositorySpec{URL: home + "/open", SecretRef: login, PassCredentials: true}})

	type repo = sourcev1.HelmRepository
	const with, without, refused = "login:" + password, "login:", v1alpha1.RefusedReason
	for _, test := range []struct {
		name   string
		change func(*repo)
		asker  *cluster
		url    string
		want   string
		class  string
	}{
		{name: "as in production", url: "index.yaml", want: with},
		{name: "another name and a slash", change: func(r *repo) { r.Name, r.Spec.URL = "new", home+"/charts/" }, url: "a.tgz", want: with},
		{name: "the branch names another Secret", change: func(r *repo) { r.Spec.SecretRef.Name = "unrelated" }, url: "a.tgz", want: with},
		{name: "the branch drops the Secret", change: func(r *repo) { r.Spec.SecretRef = nil }, url: "a.tgz", want: without},
		{name: "another path", change: func(r *repo) { r.Spec.URL = home + "/elsewhere" }, url: "a.tgz", want: without},
		{name: "another namespace", change: func(r *repo) { r.Namespace = other.namespace }, asker: other, url: "a.tgz", want: without},
		{name: "a live source of another namespace", asker: other, url: "a.tgz", want: with},
		{name: "a new source in another namespace", change: func(r *repo) { r.Name = "new" }, asker: other, url: "a.tgz", want: without},
		{name: "a password in the branch's URL", change: func(r *repo) { r.Spec.URL = "http://u:p@" + home[7:] + "/x" }, url: "a.tgz", want: without},
		{name: "a chart on another host", url: cdn + "/a.tgz", want: without},
		{name: "a redirect to another port", url: home + "/a.tgz?to=" + cdn, want: without},
		{name: "the branch sets passCredentials", change: func(r *repo) { r.Spec.PassCredentials = true }, url: cdn, want: without},
		{name: "production sets it", change: func(r *repo) { r.Spec.URL, r.Spec.PassCredentials = home+"/open", true }, url: cdn, want: with},
		{name: "an unlisted repository", change: func(r *repo) { r.Spec.URL = unlisted }, url: "a.tgz", class: refused, want: "--allowed-source-hosts"},
		{name: "an unlisted chart host", url: unlisted, class: refused, want: "--allowed-source-hosts"},
		{name: "an unlisted redirect", url: home + "/a.tgz?to=" + unlisted, class: refused, want: "--allowed-source-hosts"},
		{name: "missing", url: "missing.tgz", class: notFoundClass, want: `no file "missing.tgz"`},
		{name: "hidden, perhaps", change: func(r *repo) { r.Spec.URL = home + "/x" }, url: "missing.tgz", class: refused, want: "needs credentials"},
	} {
		t.Run(test.name, func(t *testing.T) {
			staged, access := live.DeepCopy(), c.access()
			if test.change != nil {
				test.change(staged)
			}
			if test.asker != nil {
				access = test.asker.access()
			}
			got, err := newDownloader(t, cdn[len("http://"):]).HTTPGet(t.Context(), access, staged, test.url)
			if test.class != "" {
				wantProblem(t, err, test.class, test.want)
			} else if string(got) != test.want {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}

	t.Run("an answer is not shared with other credentials", func(t *testing.T) {
		d := NewDownloader(newStore(t, StoreOptions{}), DownloaderOptions{Freshness: time.Hour})
		anonymous := live.DeepCopy()
		anonymous.Spec.SecretRef = nil
		must(d.Snapshot(t.Context(), c.access(), live))
		if got := must(must(d.Snapshot(t.Context(), c.access(), anonymous)).Archive(t.Context())); string(got) != without {
			t.Errorf("got %q", got)
		}
	})

	t.Run("rights in one namespace suffice", func(t *testing.T) {
		c.create(&rbacv1.Role{ObjectMeta: c.named("read"), Rules: []rbacv1.PolicyRule{
			{APIGroups: []string{sourcev1.GroupVersion.Group}, Resources: []string{"helmrepositories"}, Verbs: []string{"list"}},
		}})
		c.create(&rbacv1.RoleBinding{
			ObjectMeta: c.named("read"),
			RoleRef:    rbacv1.RoleRef{Kind: "Role", Name: "read"},
			Subjects:   []rbacv1.Subject{{Kind: "ServiceAccount", Name: "tenant", Namespace: c.namespace}},
		})
		tenant := Access{newClient(must(started.ServiceAccountConfig(t.Context(), c.namespace, "tenant"))), c.namespace}
		added := &repo{ObjectMeta: c.named("new"), Spec: sourcev1.HelmRepositorySpec{URL: home}}
		// A new role takes a moment to reach the authorizer.
		_, err := newDownloader(t).HTTPGet(t.Context(), tenant, added, "a.tgz")
		for tries := 0; err != nil && tries < 100; tries++ {
			time.Sleep(50 * time.Millisecond)
			_, err = newDownloader(t).HTTPGet(t.Context(), tenant, added, "a.tgz")
		}
		check(t, err)
		_, err = newDownloader(t).HTTPGet(t.Context(), tenant, live, "a.tgz")
		wantProblem(t, err, v1alpha1.AccessDeniedReason, "secrets")
	})
}

func TestMemoForgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, asked := newMemo[int]("test", 1<<10, 5*time.Second, time.Second), 0
		load := func() (int, error) {
			return m.load(t.Context(), "key", func() (int, int, error) {
				if asked++; asked == 2 {
					return 0, 0, errors.New("down")
				}
				return asked, 0, nil
			})
		}
		var got []int
		for range 8 {
			value, _ := load()
			got = append(got, value)
			time.Sleep(time.Second)
		}
		if want := []int{1, 1, 1, 1, 1, 0, 3, 3}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
