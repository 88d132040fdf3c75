package cluster

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

func TestNoSecretGoesWhereABranchChooses(t *testing.T) {
	var mu sync.Mutex
	var asked string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		if asked += r.URL.String() + " "; r.URL.Path != "/v2/" {
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	host := server.Listener.Addr().String()
	git := func(name, address string) files {
		return files{"apps/" + name + ".yaml": object("source.toolkit.fluxcd.io/v1", "GitRepository", "name: '"+name+"'", "spec: {interval: 1h, url: 'http://"+address+"', ref: {branch: main}}")}
	}
	oci := func(path, tag string) files {
		return files{"apps/tagged.yaml": object("source.toolkit.fluxcd.io/v1", "OCIRepository", "tagged", "spec: {interval: 1h, insecure: true, url: 'oci://"+host+path+"', ref: {tag: '"+tag+"'}}")}
	}
	variables := func(folder string) files {
		return files{"root/apps.yaml": kustomizationOf("apps", "postBuild: {substitute: {FOLDER: "+folder+"}, substituteFrom: [{kind: Secret, name: private}]}")}
	}
	b := newBed(t, root+secret("private", "TOKEN: plum-otter, HOST: '"+host+"'"), variables("ours").
		with(git("hosted", "${HOST}/apps")).with(git("filed", host+"/${FOLDER}/${TOKEN}")).with(oci("/ours/app", "${TOKEN}")).with(git("of-${TOKEN}", host+"/ours/${TOKEN}")))
	options := shared.simulator.options
	options.Downloader = source.NewDownloader(shared.store, source.DownloaderOptions{})
	for name, test := range map[string]struct {
		branch           files
		kind, name, sent string
	}{
		"a host moves into the path": {git("hosted", host+"/theirs/${HOST}"), "GitRepository", "hosted", ""},
		"another folder":             {git("filed", host+"/theirs/${TOKEN}"), "GitRepository", "filed", ""},
		"it is named after one":      {git("of-${TOKEN}", host+"/named/${TOKEN}"), "GitRepository", "of-plum-otter", ""},
		"a variable picks it":        {variables("picked"), "GitRepository", "filed", ""},
		"a secret tag goes along":    {oci("/theirs/app", "${TOKEN}"), "OCIRepository", "tagged", ""},
		"another path on its host":   {git("hosted", "${HOST}/more"), "GitRepository", "hosted", "/more/"},
		"another tag in its place":   {oci("/ours/app", "${TOKEN}-slim"), "OCIRepository", "tagged", "/ours/app/manifests/plum-otter-slim"},
	} {
		base, err := New(options).Open(b.ctx, b.request())
		b.must(err)
		_, err = base.Branch(b.push(test.branch), secrets.New(secrets.Real)).Snapshot(b.ctx, source.Ref{Kind: test.kind, Namespace: b.ns, Name: test.name})
		mu.Lock()
		if !strings.Contains(asked, test.sent) || test.sent == "" && (asked != "" || err == nil || problem.From(err).Code != "NotModelled") {
			t.Errorf("%s: the server was asked for %q, with the result %v", name, asked, err)
		}
		asked = ""
		mu.Unlock()
	}
}
