package kustomize

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

func TestParseBase(t *testing.T) {
	for reference, want := range map[string]string{
		"https://git.invalid/team/app//config/default?ref=v1&timeout=9": "https://git.invalid/team/app v1 config/default",
		"https://git.invalid/team/sub/app.git/config?version=v1":        "https://git.invalid/team/sub/app.git v1 config",
		"git::https://git.invalid/team/app/config/crd":                  "https://git.invalid/team/app  config/crd",
		"github.com/team/app?ref=release/1":                             "https://github.com/team/app release/1 ",
		"https://git.invalid/team/project/_git/app/config":              "https://git.invalid/team/project/_git/app  config",
		"https://git.invalid/team":                                      "",
	} {
		got := ""
		if repository, folder, ok := parseBase(reference); ok {
			got = repository.URL + " " + repository.Ref + " " + folder
		}
		if got != want {
			t.Errorf("%s gives %q", reference, got)
		}
	}
}

func (b bench) snapshot(files map[string]string) *source.Snapshot {
	contents := map[string][]byte{}
	for name, text := range files {
		contents[name] = []byte(text)
	}
	return &source.Snapshot{Digest: lru.Key(files), Tree: func(ctx context.Context) (*source.Tree, error) { return b.store.FromFiles(ctx, contents) }}
}

func TestRemotes(t *testing.T) {
	var version atomic.Value
	version.Store("first")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/a.yaml", "/latest/download":
			_, _ = io.WriteString(w, configMap("file", version.Load().(string)))
		case "/patch.yaml":
			_, _ = io.WriteString(w, configMap("own", "patched"))
		case "/team/app/base":
			_, _ = io.WriteString(w, "<html>A forge's page</html>")
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	b := newBench(t)
	builder, downloader := NewBuilder(b.workers), source.NewDownloader(b.store, source.DownloaderOptions{AllowedHosts: []string{server.Listener.Addr().String()}, Freshness: 1})
	load := func(ctx context.Context, remote Remote) (*source.Snapshot, error) {
		if !remote.IsBase {
			return downloader.RemoteFile(ctx, source.Access{}, remote.URL)
		}
		if remote.URL != server.URL+"/team/app" {
			return nil, problem.Unable(v1alpha1.RefusedReason, "its host is refused")
		}
		return b.snapshot(map[string]string{
			"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": configMap("base", "at-"+remote.Ref),
			"overlay/kustomization.yaml": "namePrefix: x-\nresources: [../base, " + server.URL + "/a.yaml]",
			"loose/kustomization.yaml":   "resources: [../base/a.yaml]", "linked/kustomization.yaml": "resources: [link.yaml]",
			"escapes/kustomization.yaml": "resources: [../..]",
		}), nil
	}
	build := func(kustomization string, noBases bool) string {
		files := map[string]string{"own.yaml": configMap("own", "plain"), "kustomization.yaml": strings.ReplaceAll(kustomization, "URL", server.URL),
			"t.yaml": "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: t}, path: '" + server.URL + "/patch.yaml'}"}
		result, err := builder.Build(t.Context(), b.snapshot(files), &kustomizev1.KustomizationSpec{}, Remotes{NoBases: noBases, Load: load})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(text(result), b.store.TreeRoot()) {
			t.Errorf("a temporary path is shown: %s", text(result))
		}
		if result.Problem != nil {
			return string(result.Problem.Code) + result.Problem.Reason + ": " + text(result)
		}
		return text(result)
	}
	for kustomization, want := range map[string]string{
		"resources: [URL/a.yaml]":                                                      `"key":"first"`,
		"resources: [URL/latest/download]":                                             `"key":"first"`,
		"resources: [own.yaml]\npatches: [{path: URL/patch.yaml}]":                     `"key":"patched"`,
		"resources: [own.yaml]\ntransformers: [t.yaml]":                                `"key":"patched"`,
		"resources: ['URL/team/app//base?ref=v1']":                                     `"key":"at-v1"`,
		"bases: ['URL/team/app/base']":                                                 `"key":"at-"`,
		"resources: ['URL/team/app//base?ref=v1']\nbuildMetadata: [originAnnotations]": `"path: base/a.yaml\nrepo: ` + server.URL + `/team/app\nref: v1\n"`,
		"resources: ['URL/team/app/overlay?ref=v2']":                                   `"name":"x-file"`,
		"resources: [URL/gone.yaml]":                                                   "BuildFailed: kustomization.yaml names a remote file that",
		"resources: ['URL/team/app//gone']":                                            `BuildFailed: kustomization.yaml names the folder "gone"`,
		"resources: ['URL/team/app//../other']":                                        "BuildFailed: kustomization.yaml has an address",
		"resources: ['URL/team/app//loose']":                                           "BuildFailed: (remote base)/loose/kustomization.yaml names a file outside its own folder",
		"resources: ['URL/team/app//escapes']":                                         "BuildFailed: (remote base)/escapes/kustomization.yaml names a path outside",
		"resources: ['URL/team/app//linked']":                                          "NotModelled: (remote base)/linked/kustomization.yaml names (remote base)/linked/link.yaml",
		"resources: ['URL/other/app//base']":                                           "Refused: in kustomization.yaml, its host is refused",
	} {
		if got := build(kustomization, false); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", kustomization, got)
		}
	}
	version.Store("second")
	if got := build("resources: [URL/a.yaml]", false); !strings.Contains(got, "second") {
		t.Errorf("after the file has changed: %s", got)
	}
	if file, base := build("resources: [URL/a.yaml]", true), build("resources: ['URL/team/app//base']", true); !strings.Contains(file, "second") || !strings.Contains(base, "BuildFailed") {
		t.Errorf("with --no-remote-bases: %s, and %s", file, base)
	}
}
