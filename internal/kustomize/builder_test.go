package kustomize

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild(Jobs()...)
	os.Exit(m.Run())
}

type bench struct {
	*testing.T
	store   *source.Store
	workers *worker.Pool
}

func newBench(t *testing.T) bench {
	store, err := source.NewStore(source.StoreOptions{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	workers := worker.NewPool(worker.Options{Size: 1, ReadRoot: store.TreeRoot()})
	t.Cleanup(workers.Close)
	return bench{t, store, workers}
}

func (b bench) build(builder *Builder, files map[string]string, spec kustomizev1.KustomizationSpec) *Result {
	result, err := builder.Build(b.Context(), b.snapshot(files), &spec, Remotes{})
	if err != nil {
		b.Error(err)
		return &Result{}
	}
	return result
}

func text(result *Result) string {
	if result.Problem != nil {
		return result.Problem.Message
	}
	var all []string
	for _, object := range result.Objects {
		all = append(all, string(object.JSON))
	}
	return strings.Join(all, "\n")
}

func configMap(name, value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: a}, data: {key: %q}}", name, value)
}

func TestCachedBuildEqualsColdBuild(t *testing.T) {
	const component = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n"
	variants := map[string][]string{
		"app/a.yaml":                  {configMap("a", "1"), configMap("a", "2")},
		"app/deep/b.yml":              {"", configMap("b", "1"), configMap("b", "2")},
		"app/deep/Kustomization":      {"", "", "resources: [../../base]"},
		"app/kustomization.yaml":      {"", "", "resources: [a.yaml]", "resources: [a.yaml, ../base]"},
		"app/notes.txt":               {"", "one"},
		"base/kustomization.yaml":     {"configMapGenerator: [{name: g, files: [data.txt]}]", "resources: [c.yaml]"},
		"base/data.txt":               {"", "one", "two"},
		"base/c.yaml":                 {configMap("c", "1"), configMap("c", "2"), "broken: ["},
		"optional/kustomization.yaml": {"", component + "namePrefix: x-", component + "nameSuffix: -y"},
	}
	names := slices.Sorted(maps.Keys(variants))
	b, files := newBench(t), map[string]string{"app/a.yaml": variants["app/a.yaml"][0]}
	warm, random, outcomes := NewBuilder(b.workers), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	spec := kustomizev1.KustomizationSpec{Path: "./app", Components: []string{"../optional"}, IgnoreMissingComponents: true}
	for range 150 {
		name := names[random.IntN(len(names))]
		if files[name] = variants[name][random.IntN(len(variants[name]))]; files[name] == "" {
			delete(files, name)
		}
		cold := text(b.build(NewBuilder(b.workers), files, spec))
		if diff := cmp.Diff(cold, text(b.build(warm, files, spec))); diff != "" {
			t.Fatalf("after a change to %s in %v:\n%s", name, files, diff)
		}
		outcomes[cold] = true
	}
	if len(outcomes) < 10 {
		t.Errorf("only %d outcomes were compared", len(outcomes))
	}
}

func TestOneBuildServesOtherCommitsAndCallers(t *testing.T) {
	b := newBench(t)
	builder, spec := NewBuilder(b.workers), kustomizev1.KustomizationSpec{Path: "app"}
	results := make([]*Result, 4)
	var callers sync.WaitGroup
	for i := range results {
		callers.Go(func() { results[i] = b.build(builder, map[string]string{"app/a.yaml": configMap("a", "1")}, spec) })
	}
	callers.Wait()
	results = append(results, b.build(builder, map[string]string{"app/a.yaml": configMap("a", "1"), "app/README.md": "new", "apple/b.yaml": "new"}, spec))
	if len(results[0].Objects) != 1 || len(slices.Compact(results)) != 1 {
		t.Errorf("built more than once: %v", results)
	}
}

func TestASchemaStaysInItsBuild(t *testing.T) {
	widget := func(item string) string {
		return "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {items: [{name: " + item + "}]}}"
	}
	files := map[string]string{
		"base/kustomization.yaml": "resources: [w.yaml]", "base/w.yaml": widget("first"), "patch.yaml": widget("second"),
		"plain/kustomization.yaml": "resources: [../base]\npatches: [{path: ../patch.yaml}]",
		"keyed/kustomization.yaml": "resources: [../base]\npatches: [{path: ../patch.yaml}]\nopenapi: {path: schema.json}",
		"keyed/schema.json": `{"definitions": {"Widget": {"type": "object", "x-kubernetes-group-version-kind": [{"group": "example.com", "version": "v1", "kind": "Widget"}],
			"properties": {"spec": {"type": "object", "properties": {"items": {"type": "array", "items": {"type": "object"},
			"x-kubernetes-patch-merge-key": "name", "x-kubernetes-patch-strategy": "merge"}}}}}}}`,
	}
	b := newBench(t)
	for _, path := range []string{"plain", "keyed", "plain"} {
		got := text(b.build(NewBuilder(b.workers), files, kustomizev1.KustomizationSpec{Path: path}))
		if !strings.Contains(got, "second") || strings.Contains(got, "first") != (path == "keyed") {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestAliasBombIsRefused(t *testing.T) {
	bomb := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\nx0: &x0 [a, a, a, a, a, a, a, a, a]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("x%d: &x%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*x%d, ", i-1), 9))
	}
	b := newBench(t)
	workers := worker.NewPool(worker.Options{MemoryBytes: 128 << 20, ReadRoot: b.store.TreeRoot()})
	defer workers.Close()
	snapshot := &source.Snapshot{Digest: "bomb", Tree: func(ctx context.Context) (*source.Tree, error) {
		return b.store.FromFiles(ctx, map[string][]byte{"a.yaml": []byte(bomb)})
	}}
	result, err := NewBuilder(workers).Build(t.Context(), snapshot, &kustomizev1.KustomizationSpec{}, Remotes{})
	if err == nil && result.Problem != nil {
		err = result.Problem
	}
	if err == nil || !strings.Contains(err.Error(), "alias") {
		t.Errorf("got %v", err)
	}
}
