package cluster

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/internal/secrets"
)

func including(name, include string) string {
	return strings.Replace(repository(name, "outer", "main"), "interval: 1h,", "interval: 1h, include: ["+include+"],", 1)
}

func TestRepositoryThatIncludesThePreviewedOne(t *testing.T) {
	b := newBed(t, root+including("outer", "{repository: {name: fleet}, fromPath: apps, toPath: base}"), nested)
	b.publish("outer", files{"kustomization.yaml": "resources: [base/app.yaml]", "base/app.yaml": nested["apps/app.yaml"], "base/old.txt": ""})
	b.merge(files{"root/apps.yaml": kustomizationOf("apps", "path: ./", "sourceRef: {kind: GitRepository, name: outer}"), "apps/old.txt": ""})

	state := b.state(b.request(), secrets.Real, tagged.with(files{"apps/new.txt": "", "apps/logo.png": ""}))
	if got, err := state.Release(b.ctx); err != nil || valuesJSON(t, got) != `{"tag":"v2"}` || len(got.Findings) > 0 {
		t.Errorf("got %+v, %v", got, err)
	}
	snapshot, err := b.state(b.request(), secrets.Real, files{"apps/old.txt": deleted, "apps/new.txt": "", "apps/logo.png": ""}).Snapshot(b.ctx, b.ref("outer"))
	b.must(err)
	tree, err := snapshot.Tree(b.ctx)
	b.must(err)
	if got := slices.Sorted(maps.Keys(tree.Files)); !slices.Equal(got, []string{"base/app.yaml", "base/new.txt", "kustomization.yaml"}) {
		t.Errorf("it holds %v", got)
	}
	_, err = b.state(b.request(), secrets.Real, files{"apps/app.yaml": deleted, "apps/old.txt": deleted}).Release(b.ctx)
	wantProblem(t, err, "BuildFailed", "includes apps of fleet")

	b.apply("operator", including("left", "{repository: {name: right}}")+including("right", "{repository: {name: left}}"))
	b.publish("left", files{"a": ""})
	b.publish("right", files{"b": ""})
	_, err = b.state(b.request(), secrets.Real, tagged).Snapshot(b.ctx, b.ref("left"))
	wantProblem(t, err, "NotModelled", "includes itself")
}

func TestPreviewedRepositoryThatIncludesAChangedOne(t *testing.T) {
	library := func(branch string) files {
		return files{"root/library.yaml": repository("name: library, namespace: NS", "library", branch)}
	}
	b := newBed(t, root, nested.with(library("v1")))
	b.publish("library", files{"a": ""})
	b.apply("operator", strings.Replace(repository("fleet", "fleet", "main"), "interval: 1h,", "interval: 1h, include: [{repository: {name: library}}],", 1))
	if got, err := b.state(b.request(), secrets.Real, tagged).Release(b.ctx); err != nil || valuesJSON(t, got) != `{"tag":"v2"}` {
		t.Errorf("with the library as it is: %v", err)
	}
	// The new version is asked for, and never taken to be the old one.
	_, err := b.state(b.request(), secrets.Real, library("v2")).Snapshot(b.ctx, b.ref("fleet"))
	wantProblem(t, err, "Refused", "library, and downloads are turned off")
}
