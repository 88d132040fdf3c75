package kustomization

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte("---\n{"+text+"}"), &object.Object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestStagesFollowFlux(t *testing.T) {
	in := Input{Settings: flux.Controller{CustomStageKinds: []schema.GroupKind{{Kind: "ServiceAccount"}}}}
	for _, kind := range []string{"apps/v1 Deployment", "v1 ConfigMap", "v1 ServiceAccount", "scheduling.k8s.io/v1 PriorityClass",
		"rbac.authorization.k8s.io/v1 ClusterRole", "v1 Namespace", "apiextensions.k8s.io/v1 CustomResourceDefinition"} {
		apiVersion, kind, _ := strings.Cut(kind, " ")
		in.Objects = append(in.Objects, Object{Desired: parse(t, "apiVersion: "+apiVersion+", kind: "+kind)})
	}
	var got []string
	for _, stage := range stages(in) {
		for _, object := range stage {
			got = append(got, object.Desired.GetKind())
		}
		got = append(got, "|")
	}
	if want := "CustomResourceDefinition Namespace ClusterRole | PriorityClass | ServiceAccount | ConfigMap Deployment |"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARefusalHoldsItsStageBarWhatForceDeletes(t *testing.T) {
	update := func(name string) diff.Change {
		return diff.Change{Object: parse(t, "metadata: {name: "+name+"}"), Action: v1alpha1.ResourceUpdate}
	}
	forced, refused := update("forced"), update("refused")
	forced.Recreated, refused.Refusal = true, errors.New("no")
	outcome, err := applyStage(t.Context(), nil, []diff.Change{update("plain"), forced, refused})
	if got := fmt.Sprint(describe(outcome.Changes), describe(outcome.Held), err); got != "[Delete forced Update refused] [Update plain] <nil>" {
		t.Error(got)
	}
}

func describe(changes []diff.Change) (lines []string) {
	for _, change := range changes {
		lines = append(lines, string(change.Action)+" "+change.Object.GetName())
	}
	return lines
}

func TestForcesOnAnyInvalidAnswer(t *testing.T) {
	plain, marker := parse(t, ""), parse(t, "metadata: {labels: {kustomize.toolkit.fluxcd.io/force: Enabled}}")
	invalid, denied := apierrors.NewInvalid(schema.GroupKind{}, "a", nil), apierrors.NewForbidden(schema.GroupResource{}, "a", errors.New("no"))
	for name, test := range map[string]struct {
		force         bool
		desired, live *unstructured.Unstructured
		refusal       error
		want          bool
	}{
		"spec.force":        {true, plain, plain, invalid, true},
		"marker in Git":     {false, marker, plain, invalid, true},
		"marker on live":    {false, plain, marker, invalid, true},
		"no force":          {false, plain, plain, invalid, false},
		"nothing to delete": {true, plain, nil, invalid, false},
		"forbidden":         {true, plain, plain, denied, false},
	} {
		if got := Forces(&kustomizev1.KustomizationSpec{Force: test.force}, test.desired, test.live, test.refusal); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAdoptedTakesOverKubectlUnlessMergeStays(t *testing.T) {
	const marker = "annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}"
	const owns = "{'f:metadata': {'f:annotations': {'f:kustomize.toolkit.fluxcd.io/ssa': {}}}}"
	live := func(metadata, fluxFields, kubectlFields string) *unstructured.Unstructured {
		return parse(t, "metadata: {"+metadata+"managedFields: [{manager: kustomize-controller, operation: Apply, fieldsV1: "+fluxFields+
			"}, {manager: kubectl-edit, operation: Update, fieldsV1: "+kubectlFields+"}]}")
	}
	for name, test := range map[string]struct {
		desired string
		live    *unstructured.Unstructured
		want    bool
	}{
		"no marker":               {"", live("", "{}", "{'f:data': {}}"), true},
		"marker in Git":           {"metadata: {" + marker + "}", live("", "{}", "{'f:data': {}}"), false},
		"marker dropped from Git": {"", live(marker+", ", owns, "{'f:data': {}}"), true},
		"marker set by hand":      {"", live(marker+", ", "{}", owns), false},
	} {
		adopted, err := Adopted(parse(t, test.desired), test.live, flux.Controller{})
		if got := adopted != nil && len(adopted.GetManagedFields()) == 1; err != nil || got != test.want || len(test.live.GetManagedFields()) != 2 {
			t.Errorf("%s: got %v, %v", name, adopted, err)
		}
	}
}

func TestIgnoreKeepsWhatWasThere(t *testing.T) {
	const before, result = "spec: {a: 1, list: [{x: 1}], gone: {b: 1}}", "spec: {a: 2, list: [{x: 2}, {x: 3}], added: {c: 1}}"
	for pointer, want := range map[string]string{
		"":               before,
		"/spec/a":        "spec: {a: 1, list: [{x: 2}, {x: 3}], added: {c: 1}}",
		"/spec/list/0/x": "spec: {a: 2, list: [{x: 1}, {x: 3}], added: {c: 1}}",
		"/spec/list/1":   "spec: {a: 2, list: [{x: 2}], added: {c: 1}}",
		"/spec/gone/b":   "spec: {a: 2, list: [{x: 2}, {x: 3}], added: {c: 1}, gone: {b: 1}}",
		"/spec/added/c":  "spec: {a: 2, list: [{x: 2}, {x: 3}]}",
		"/no/such":       result,
	} {
		ignore, err := NewIgnore(&kustomizev1.KustomizationSpec{Ignore: []kustomizev1.IgnoreRule{{Paths: []string{pointer}}}})
		applied := parse(t, result)
		if got := ignore.Keep(applied, parse(t, before)); err != nil || !reflect.DeepEqual(got, parse(t, want)) || !reflect.DeepEqual(applied, parse(t, result)) {
			t.Errorf("%q: got %v, %v", pointer, got, err)
		}
	}
}

// In each case apps waits for infra, and has one change to make.
func TestJudgeBlamesOnlyWhatTheBranchChanges(t *testing.T) {
	change := func(name, refusal string) []diff.Change {
		one := diff.Change{Object: parse(t, "metadata: {name: "+name+"}"), Action: v1alpha1.ResourceUpdate}
		if refusal != "" {
			one.Refusal = errors.New(refusal)
		}
		return []diff.Change{one}
	}
	for name, test := range map[string]struct {
		before, after           string
		infraEdited, appsEdited bool
		infra, apps             Standing
		listed                  []string
	}{
		"all is well":             {infraEdited: true, appsEdited: true, listed: []string{"Update db", "Update web"}},
		"drift alone":             {},
		"the branch breaks it":    {after: "bad", infraEdited: true, appsEdited: true, infra: Broken, apps: Broken, listed: []string{"Update db"}},
		"an unrelated branch":     {before: "bad", after: "bad", infra: StillFails, apps: StillFails},
		"an edit beside it":       {before: "bad", after: "bad", infraEdited: true, infra: HeldByProduction, apps: StillFails, listed: []string{"Update db"}},
		"an edit behind it":       {before: "bad", after: "bad", appsEdited: true, infra: StillFails, apps: HeldByProduction},
		"another fault":           {before: "bad", after: "worse", infraEdited: true, infra: Broken, apps: Broken, listed: []string{"Update db"}},
		"the repair releases all": {before: "bad", infraEdited: true, infra: Repaired, listed: []string{"Update db", "Update web"}},
	} {
		infra := &Result{
			Reconciliation: Reconciliation{Name: manifest.Key{Name: "infra"}, Edited: test.infraEdited, Tried: true},
			Outcome:        Outcome{Changes: change("db", test.after)}, Production: Outcome{Changes: change("db", test.before)},
		}
		apps := &Result{
			Reconciliation: Reconciliation{Name: manifest.Key{Name: "apps"}, Edited: test.appsEdited, Tried: true, WaitsFor: []manifest.Key{infra.Name}},
			Outcome:        Outcome{Changes: change("web", "")}, Production: Outcome{Changes: change("web", "")},
		}
		Judge([]*Result{apps, infra})
		if listed := describe(slices.Concat(infra.Changes, apps.Changes)); infra.Standing != test.infra || apps.Standing != test.apps || !slices.Equal(listed, test.listed) {
			t.Errorf("%s: infra is %d and apps %d, with %q", name, infra.Standing, apps.Standing, listed)
		}
	}
}
