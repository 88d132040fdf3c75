package cluster

import (
	"slices"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func TestProductionThatDoesNotBuild(t *testing.T) {
	for name, test := range map[string]struct {
		fields []string
		// behind is set if the Kustomization has not applied its present spec.
		behind, wantLive bool
	}{
		"no secret inputs":       {wantLive: true},
		"its spec has changed":   {behind: true},
		"it decrypts":            {fields: []string{decrypts}},
		"it reads its variables": {fields: []string{"postBuild: {substituteFrom: [{kind: ConfigMap, name: vars, optional: true}]}"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, kustomizationOf("apps", test.fields...), files{"apps/app.yaml": release("app", "values: {colour: teal}")})
			owner := manifest.NewKey(kustomizationKind, b.ns, "apps")
			applied := b.live(owner)
			status := field[map[string]any](applied, "status")
			if !test.behind {
				status["observedGeneration"] = applied.GetGeneration()
			}
			b.setStatus(owner, status)
			b.publish("fleet", b.main.with(files{"apps/kustomization.yaml": "resources: [app.yaml, missing.yaml]"}))

			base, err := shared.simulator.Open(b.ctx, b.request())
			b.must(err)
			got, err := base.Production(secrets.New(secrets.Control)).Release(b.ctx)
			if (err == nil) != test.wantLive {
				t.Fatalf("the error is %v", err)
			}
			if err == nil && !strings.Contains(valuesJSON(b, got), "teal") {
				t.Errorf("the values are %s", valuesJSON(b, got))
			}
		})
	}
}

func TestMistypedReleaseIsNotPruned(t *testing.T) {
	b := newBed(t, kustomizationOf("apps"), files{"apps/app.yaml": release("app")})
	for name, test := range map[string]struct {
		file    string
		refused bool
	}{
		"kind":           {strings.Replace(release("app"), "HelmRelease", "HELMRELEASE", 1), true},
		"name":           {release("My App"), true},
		"a valid rename": {release("other"), false},
	} {
		state := b.state(b.request(), secrets.Real, files{"apps/app.yaml": test.file})
		got, err := state.Release(b.ctx)
		b.must(err)
		result := b.reconciled(state, got.Deliverers...)[0]
		pruned := slices.ContainsFunc(result.Changes, func(c diff.Change) bool { return c.Action == v1alpha1.ResourceDelete })
		if result.Standing.Stops() != test.refused || pruned == test.refused {
			t.Errorf("%s: got %+v", name, result.Outcome)
		}
	}
}

func TestWrongKustomizationHeaderNamesItsFile(t *testing.T) {
	b := newBed(t, kustomizationOf("apps"), files{"apps/app.yaml": release("app")})
	for header, want := range map[string]string{
		"kind: KUSTOMIZATION": "apps/kustomization.yaml: its kind must be",
		"apiVersion: v1":      "apps/kustomization.yaml: its apiVersion must be kustomize.config.k8s.io/v1beta1",
	} {
		_, err := b.state(b.request(), secrets.Real, files{"apps/kustomization.yaml": header + "\nresources: [app.yaml]"}).Release(b.ctx)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", header, err)
		}
	}
}
