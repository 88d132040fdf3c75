package source

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestPublicDownloadsObeyTheHostRules(t *testing.T) {
	c := newCluster(t)
	var strays atomic.Int32
	foreign := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strays.Add(1) }))
	known := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "":
			strays.Add(1)
		case strings.HasPrefix(r.URL.Path, "/moved"):
			http.Redirect(w, r, foreign.URL+r.URL.RequestURI(), http.StatusFound)
		case r.URL.Path == "/a.yaml":
			_, _ = io.WriteString(w, "text")
		default:
			http.NotFound(w, r)
		}
	}))
	c.secret("login", files{"username": "a", "password": password})
	live := &sourcev1.GitRepository{ObjectMeta: c.named("fleet"), Spec: sourcev1.GitRepositorySpec{URL: known.URL + "/a.yaml", SecretRef: &meta.LocalObjectReference{Name: "login"}}}
	c.create(live)
	d := newDownloader(t)
	wantContent(t, must(d.RemoteFile(t.Context(), c.access(), known.URL+"/a.yaml")), files{RemoteFileName: "text"})
	_, err := d.RemoteFile(t.Context(), c.access(), known.URL+"/b.yaml?token="+password)
	wantProblem(t, err, notFoundClass, "a remote file is not found")
	for address, says := range map[string]string{
		foreign.URL + "/a/b?token=" + password:                   "--allowed-source-hosts",
		known.URL + "/moved/b":                                   "--allowed-source-hosts",
		strings.Replace(known.URL, "//", "//a:"+password+"@", 1): "credentials in its address",
		strings.Replace(known.URL, "http://", "ssh://git@", 1):   "HTTP or HTTPS",
		"file://" + t.TempDir():                                  "HTTP or HTTPS",
	} {
		_, err := d.RemoteFile(t.Context(), c.access(), address)
		wantProblem(t, err, v1alpha1.RefusedReason, says)
		_, err = d.RemoteBase(t.Context(), c.access(), address, "")
		wantProblem(t, err, v1alpha1.RefusedReason, says)
	}
	if strays.Load() > 0 {
		t.Errorf("%d requests went to another host, or had credentials", strays.Load())
	}
}

func TestRemoteBase(t *testing.T) {
	g := newGitRepo(t)
	first := g.commit(files{"a": "1", "logo.png": "", ".sourceignore": "a"})
	g.git("tag", "-a", "v1", "-m", "v1")
	g.commit(files{"a": "2"})
	server := serve(t, g.handler())
	d := newDownloader(t, server.Listener.Addr().String())
	for ref, want := range map[string]string{"": "2", "main": "2", "v1": "1", "tags/v1": "1", first: "1"} {
		wantContent(t, must(d.RemoteBase(t.Context(), Access{}, server.URL+"/.git", ref)), files{"a": want, "logo.png": "", ".sourceignore": "a"})
	}
	_, err := d.RemoteBase(t.Context(), Access{}, server.URL+"/.git", "v2")
	wantProblem(t, err, notFoundClass, `no tag or branch "v2"`)
}
