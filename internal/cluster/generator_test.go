package cluster

import (
	"maps"
	"slices"
	"testing"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

func TestArtifactGenerator(t *testing.T) {
	generator := func(operations string) string {
		return object(generatorKind.Group+"/v1", generatorKind.Kind, "name: split, namespace: NS",
			"spec: {sources: [{alias: repo, kind: GitRepository, name: fleet}], artifacts: [{name: part, copy: ["+operations+"]}]}")
	}
	b := newBed(t, root+object("source.toolkit.fluxcd.io/v1", "ExternalArtifact", "part", "spec: {sourceRef: {kind: ArtifactGenerator, name: split}}"), nested)
	b.installKind("artifactgenerators", generatorKind)
	part := source.Ref{Kind: "ExternalArtifact", Namespace: b.ns, Name: "part"}
	b.publishAs(part, files{"app.yaml": nested["apps/app.yaml"]})
	b.merge(files{
		"root/apps.yaml":  kustomizationOf("apps", "path: ./", "sourceRef: {kind: ExternalArtifact, name: part}"),
		"root/split.yaml": generator("{from: '@repo/apps/**', to: '@artifact/'}"),
		"chart/base.txt":  "a: {b: 1, c: 1}", "chart/over.txt": "a: {c: 2}", "chart/docs/notes.md": "text", "chart/logo.png": "",
		"packed/deep/a.tgz": archiveOf(b, files{"a/one": "1"}), "packed/b.TAR.GZ": archiveOf(b, files{"two": "2"}), "packed/notes.md": "", "broken.tgz": "text",
	})

	if same, err := b.state(b.request(), secrets.Real, files{"README.md": "new"}).Snapshot(b.ctx, part); err != nil || same.Changed {
		t.Errorf("a commit elsewhere: %+v, %v", same, err)
	}
	if got, err := b.state(b.request(), secrets.Real, tagged).Release(b.ctx); err != nil || valuesJSON(t, got) != `{"tag":"v2"}` {
		t.Errorf("through the generator: %v, %v", got, err)
	}
	for operations, want := range map[string][]string{
		"{from: '@repo/chart', to: '@artifact/x/', exclude: ['*.md']}":                                                          {"x/chart/base.txt", "x/chart/over.txt"},
		"{from: '@repo/chart/**', to: '@artifact/', exclude: [over.*]}":                                                         {"base.txt", "docs/notes.md"},
		"{from: '@repo/packed/deep/a.tgz', to: '@artifact/x', strategy: Extract}":                                               {"x/a/one"},
		"{from: '@repo/packed/**/*', to: '@artifact/', strategy: Extract}":                                                      {"a/one", "two"},
		"{from: '@repo/chart/*.txt', to: '@artifact/'}":                                                                         {"chart/base.txt", "chart/over.txt"},
		"{from: '@repo/chart/base.txt', to: '@artifact/v'}, {from: '@repo/chart/over.txt', to: '@artifact/v', strategy: Merge}": {"v"},
	} {
		snapshot, err := b.state(b.request(), secrets.Real, files{"root/split.yaml": generator(operations)}).Snapshot(b.ctx, part)
		b.must(err)
		tree, err := snapshot.Tree(b.ctx)
		b.must(err)
		if got := slices.Sorted(maps.Keys(tree.Files)); !slices.Equal(got, want) {
			t.Errorf("%s gives %v", operations, got)
		}
		if merged, err := tree.ReadFile("v"); err == nil && string(merged) != "a:\n  b: 1\n  c: 2\n" {
			t.Errorf("merged into %q", merged)
		}
	}
	for operations, kind := range map[string]string{
		"{from: '@repo/gone/**', to: '@artifact/'}":                       "BuildFailed",
		"{from: '@repo/chart', to: '@artifact/../'}":                      "BuildFailed",
		"{from: '@repo/a.tgz', to: '@artifact/', strategy: Extract}":      "BuildFailed",
		"{from: '@repo/broken.tgz', to: '@artifact/', strategy: Extract}": "BuildFailed",
		"{from: '@repo/packed', to: '@artifact/', strategy: Extract}":     "BuildFailed",
	} {
		_, err := b.state(b.request(), secrets.Real, files{"root/split.yaml": generator(operations)}).Release(b.ctx)
		wantProblem(t, err, kind, "ArtifactGenerator/")
	}
}

func archiveOf(b *bed, content files) string {
	b.publish("fleet-staging", content)
	archive, _ := shared.artifacts.Load(field[string](b.live(sourceID(b.ref("fleet-staging"))), "status", "artifact", "url"))
	return string(archive.([]byte))
}

func TestPathPattern(t *testing.T) {
	generator := func(name, pattern string) string {
		return object(generatorKind.Group+"/v1", generatorKind.Kind, "name: "+name+", namespace: NS", "spec: {sources: [{alias: repo, kind: GitRepository, name: fleet}], pathPattern: '@repo/"+pattern+
			"', artifacts: [{name: 'team-{team}', copy: [{from: '@repo/"+pattern+"/**', to: '@artifact/'}]}]}")
	}
	b := newBed(t, root, nested)
	b.installKind("artifactgenerators", generatorKind)
	added := files{
		"root/split.yaml": generator("a-other", "others/{team}") + generator("teams", "teams/{team}/prod"), "others/Web/a.txt": "",
		"root/apps.yaml": kustomizationOf("apps", "path: ./", "sourceRef: {kind: ExternalArtifact, name: team-shop}"),
		"apps/app.yaml":  deleted, "teams/Shop/prod/app.yaml": tagged["apps/app.yaml"],
	}
	b.main = b.main.with(added)
	if got, err := b.state(b.request(), secrets.Real, nil).Release(b.ctx); err != nil || valuesJSON(t, got) != `{"tag":"v2"}` {
		t.Errorf("got %v, %v", got, err)
	}
	for says, change := range map[string]files{
		"does not exist":       {"teams/Shop/prod/app.yaml": deleted},
		"both give":            {"teams/shop/prod/a.txt": ""},
		"not valid in a label": {"teams/a b/prod/a.txt": ""},
		"no capture":           {"root/split.yaml": generator("teams", "teams/{name}/prod")},
	} {
		_, err := b.state(b.request(), secrets.Real, change).Release(b.ctx)
		wantProblem(t, err, "BuildFailed", says)
	}
}

func TestListOverlaysLive(t *testing.T) {
	b := newBed(t, root+repository("name: unlabelled", "a", "main"), nested.with(files{"apps/old.yaml": repository("name: old, labels: {a: b}", "old", "main")}))
	state := b.state(b.request(), secrets.Real, files{"apps/old.yaml": repository("name: new, labels: {a: b}", "new", "main")})
	var list sourcev1.GitRepositoryList
	b.must(state.List(b.ctx, &list, client.InNamespace(b.ns), client.MatchingLabels{"a": "b"}))
	if len(list.Items) != 1 || list.Items[0].Spec.URL != "https://git.invalid/new" {
		t.Errorf("got %v", list.Items)
	}
}

func TestSnapshots(t *testing.T) {
	other := func(branch string) files {
		return files{"root/other.yaml": repository("name: other, namespace: NS", "other", branch) + repository("name: twin, namespace: NS", "fleet.git", "main")}
	}
	b := newBed(t, root, nested.with(other("main")))
	b.publish("other", files{"a": "b"})
	state := b.state(b.request(), secrets.Real, tagged)
	for name, revision := range map[string]string{"fleet": b.revisions["fleet-staging"], "twin": b.revisions["fleet-staging"], "other": b.revisions["other"]} {
		if got, err := state.Snapshot(b.ctx, b.ref(name)); err != nil || got.Revision != revision || got.Changed != (name != "other") {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
	_, err := b.state(b.request(), secrets.Real, other("next")).Snapshot(b.ctx, b.ref("other"))
	wantProblem(t, err, "Refused", "downloads are turned off")
}
