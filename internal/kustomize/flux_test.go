package kustomize

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	fluxkustomize "github.com/fluxcd/pkg/kustomize"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// Later releases of Kustomize leave a StatefulSet's claim templates unlabelled, and those are immutable.
func TestLabelsAsTheKustomizeThatFluxPins(t *testing.T) {
	b := newBench(t)
	built := text(b.build(NewBuilder(b.workers), map[string]string{
		"kustomization.yaml": "resources: [db.yaml]\nlabels: [{pairs: {team: shop}, includeTemplates: true}]",
		"db.yaml":            "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {template: {}, volumeClaimTemplates: [{metadata: {name: data}}]}}",
	}, kustomizev1.KustomizationSpec{}))
	if !strings.Contains(built, `"template":{"metadata":{"labels":{"team":"shop"}}}`) || !strings.Contains(built, `[{"metadata":{"labels":{"team":"shop"},"name":"data"}}]`) {
		t.Errorf("built %s", built)
	}
}

func TestOddCharactersFareAsInFlux(t *testing.T) {
	b := newBench(t)
	refused := 0
	for _, escape := range []string{`\x01`, `\e`, `\x7f`, `\x80`, `\x85`, `\x9f`, `\xa0`, `\u2028`, `\ufeff`, `\ufffe`, `\U0001F600`} {
		files := map[string]string{
			"kustomization.yaml": "resources: [a.yaml]",
			"a.yaml":             "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: a}\ndata:\n  key: \"a" + escape + "b\"\n",
		}
		disk := filesys.MakeFsInMemory()
		for name, content := range files {
			if err := disk.WriteFile("/"+name, []byte(content)); err != nil {
				t.Fatal(err)
			}
		}
		resources, err := fluxkustomize.Build(disk, "/")
		if err != nil {
			t.Fatal(err)
		}
		sent, err := resources.AsYaml()
		got := b.build(NewBuilder(b.workers), files, kustomizev1.KustomizationSpec{})
		if (err != nil) != (got.Problem != nil) {
			t.Fatalf("%s: Flux's build gives %v, and ours %s", escape, err, text(got))
		}
		if err != nil {
			refused++
			continue
		}
		want, wantErr := ssautil.ReadObject(bytes.NewReader(sent))
		object, err := got.Objects[0].Parse()
		if err != nil || wantErr != nil || !reflect.DeepEqual(object, want) {
			t.Errorf("%s: got %v (%v), want %v (%v)", escape, object, err, want, wantErr)
		}
	}
	if refused == 0 {
		t.Error("Flux's build refused none of the characters")
	}
}

func TestLostCacheFilesChangeNoAnswer(t *testing.T) {
	files := map[string]string{"apps/a.yaml": configMap("a", "1"), "apps/deep/b.yaml": configMap("b", "2")}
	spec := kustomizev1.KustomizationSpec{Path: "apps"}
	b := newBench(t)
	want := text(b.build(NewBuilder(b.workers), files, spec))
	for _, pattern := range []string{"*/apps/a.yaml", "*/apps/deep", "*/apps", "*"} {
		lost, _ := filepath.Glob(filepath.Join(b.store.TreeRoot(), pattern))
		if len(lost) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, name := range lost {
			if err := os.RemoveAll(name); err != nil {
				t.Fatal(err)
			}
		}
		if got := text(b.build(NewBuilder(b.workers), files, spec)); got != want {
			t.Errorf("without %s: got %s, want %s", pattern, got, want)
		}
	}
}
