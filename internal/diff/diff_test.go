package diff

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/kustomize"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

const (
	deployment = "apiVersion: apps/v1, kind: Deployment, "
	widget     = "apiVersion: example.com/v1, kind: Widget, "
)

func parse(t *testing.T, fields string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte("---\n{"+fields+"}"), &object.Object); err != nil {
		t.Fatal(err)
	}
	return object
}

func update(t *testing.T, from, to string) Change {
	t.Helper()
	live := parse(t, from)
	return Change{Object: parse(t, to), Live: live}.from(live, prediction{object: parse(t, to)})
}

func pathsOf(changes ...Change) (paths []string) {
	for _, change := range changes {
		for _, field := range change.Fields {
			paths = append(paths, field.Path.String())
		}
	}
	return paths
}

func TestCompareLeavesOutTheServersBookkeeping(t *testing.T) {
	got := pathsOf(update(t, "metadata: {generation: 1, uid: a}, status: {ready: 1}",
		"metadata: {generation: 2, labels: {a: b}, annotations: {deprecated.daemonset.template.generation: '2'}}"))
	if want := []string{".metadata.labels.a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRollout(t *testing.T) {
	for _, tt := range []struct {
		kind, spec string
		want       bool
	}{
		{deployment, "template: {a: 2}", true},
		{deployment, "template: {a: 1}, replicas: 2", false},
		{deployment, "template: {a: 2}, paused: true", false},
		{"apiVersion: apps/v1, kind: StatefulSet, ", "template: {a: 2}, updateStrategy: {type: OnDelete}", false},
		{widget, "template: {a: 2}", false},
	} {
		if got := update(t, tt.kind+"spec: {template: {a: 1}}", tt.kind+"spec: {"+tt.spec+"}").Rollout(); got != tt.want {
			t.Errorf("%s%s: got %t", tt.kind, tt.spec, got)
		}
	}
}

// In each case the chart sets replicas to 1, before and after, and someone has made them 5.
func TestHelmWrite(t *testing.T) {
	for _, tt := range []struct {
		name, kind string
		method     release.Method
		want       apply.Method
		patch      string
	}{
		{"server-side", deployment, release.Method{ServerSide: true}, apply.ServerSide, ""},
		{"forced", deployment, release.Method{Replace: true}, apply.Replace, ""},
		{"built-in kind", deployment, release.Method{}, apply.Patch, `{"spec":{"paused":null,"replicas":1}}`},
		{"custom resource", widget, release.Method{}, apply.Patch, `{"spec":{"paused":null}}`},
		{"adopted custom resource", widget, release.Method{ThreeWay: true}, apply.Patch, `{"spec":{"paused":null,"replicas":1}}`},
	} {
		write, err := helmWrite(tt.method, parse(t, tt.kind+"spec: {replicas: 1, paused: true}"), parse(t, tt.kind+"spec: {replicas: 1}"),
			parse(t, tt.kind+"spec: {replicas: 5, paused: true, minReadySeconds: 3}"))
		if err != nil || write.Method != tt.want || string(write.Patch) != tt.patch {
			t.Errorf("%s: got %s %s, %v", tt.name, write.Method, write.Patch, err)
		}
	}
}

func TestOwnership(t *testing.T) {
	target, object := release.Target{Name: "web", Namespace: "apps"}, parse(t, deployment+"metadata: {name: web}")
	owned := Owned(object, target)
	if !belongsTo(owned, target) || belongsTo(object, target) || belongsTo(owned, release.Target{Name: "web", Namespace: "other"}) {
		t.Errorf("%v became %v", object, owned)
	}
}

func TestDeletedFirst(t *testing.T) {
	for fields, want := range map[string]bool{
		widget + "metadata: {}": true,
		widget + "metadata: {annotations: {helm.sh/hook-delete-policy: 'hook-failed, before-hook-creation'}}": true,
		widget + "metadata: {annotations: {helm.sh/hook-delete-policy: hook-succeeded}}":                      false,
		"apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition":                                 false,
	} {
		if got := deletedFirst(parse(t, fields)); got != want {
			t.Errorf("%s: got %t", fields, got)
		}
	}
}

func TestLacksFieldOf(t *testing.T) {
	stored := parse(t, "spec: {a: 1, list: [{b: 1}], defaulted: 1}")
	for sent, want := range map[string]bool{"spec: {a: 2, gone: null}": false, "spec: {c: 1}": true, "spec: {list: [{b: 1}]}": false, "spec: {list: [{c: 1}]}": true} {
		if got := lacksFieldOf(stored.Object, parse(t, sent).Object); got != want {
			t.Errorf("%s: got %t", sent, got)
		}
	}
}

func TestAmendedKeepsWhatAdmissionDid(t *testing.T) {
	stores := func(spec string) prediction { return prediction{object: parse(t, "spec: {"+spec+"}")} }
	policy, schema := prediction{refusal: errors.New("policy")}, prediction{refusal: errors.New("schema")}
	for name, tt := range map[string]struct{ server, before, after, want prediction }{
		"a mutation stays":        {stores("a: 1, b: 1, injected: 1"), stores("a: 1, b: 1"), stores("a: 2"), stores("a: 2, injected: 1")},
		"a policy's refusal":      {policy, stores("a: 1"), stores("a: 2"), policy},
		"a refusal that lapses":   {schema, schema, stores("a: 2"), stores("a: 2")},
		"a new refusal":           {stores("a: 1"), stores("a: 1"), schema, schema},
		"the server knows better": {stores("a: 1"), schema, schema, stores("a: 1")},
	} {
		got := tt.server.amended(tt.before, tt.after)
		if !errors.Is(got.refusal, tt.want.refusal) || !reflect.DeepEqual(got.object, tt.want.object) {
			t.Errorf("%s: got %+v, %v", name, got.object, got.refusal)
		}
	}
}

func TestDriftIgnoreRules(t *testing.T) {
	object := parse(t, deployment+"metadata: {name: web}, spec: {replicas: 1, paused: true}")
	pointers := ignoredPointers(object, []helmv2.IgnoreRule{
		{Paths: []string{"/spec/replicas", "/no/such"}, Target: &kustomize.Selector{Kind: "Deployment", Name: "w.*"}},
		{Paths: []string{""}, Target: &kustomize.Selector{Kind: "Service"}},
	})
	got := pathsOf(Change{Fields: Compare(object, withoutPointers(object, pointers))})
	if !slices.Equal(got, []string{".spec.replicas"}) || exempt(object, pointers) || !exempt(object, []string{""}) {
		t.Errorf("%q hide %q", pointers, got)
	}
}

func TestCorrectionsUndoDrift(t *testing.T) {
	stored, live := parse(t, "spec: {a: 1, b: 1}"), parse(t, "spec: {a: 2, c: 1}")
	corrections := Corrections([]Change{{Fields: Compare(stored, live)}, {Action: v1alpha1.ResourceDelete}})
	if got := withChanges(live, corrections[0].Fields); !reflect.DeepEqual(got, stored) || corrections[1].Action != v1alpha1.ResourceCreate {
		t.Errorf("got %v and %s", got, corrections[1].Action)
	}
}

func TestIgnore(t *testing.T) {
	change := update(t, deployment+"spec: {replicas: 1}", deployment+"spec: {replicas: 2, strategy: {type: Recreate}}")
	for _, tt := range []struct {
		rule string
		want []string
	}{
		{"paths: [.spec.replicas]", []string{".spec.strategy"}},
		{"paths: [.spec.strategy.type]", []string{".spec.replicas"}},
		{"paths: [.spec]", nil},
		{"paths: [.spec], target: {kind: Service}", []string{".spec.replicas", ".spec.strategy"}},
	} {
		var rule v1alpha1.IgnoreRule
		if err := yaml.Unmarshal([]byte("---\n{"+tt.rule+"}"), &rule); err != nil {
			t.Fatal(err)
		}
		ignore, err := NewIgnore([]v1alpha1.IgnoreRule{rule})
		shown := ignore.Filter([]Change{change})
		if got := pathsOf(shown...); err != nil || !slices.Equal(got, tt.want) || len(shown) != min(1, len(tt.want)) {
			t.Errorf("%s: got %q, %v", tt.rule, got, err)
		}
	}
}

func TestOnlyTheMissingKindExcusesARefusal(t *testing.T) {
	pod := parse(t, "apiVersion: v1, kind: Pod, metadata: {name: app, namespace: shop}")
	const noAccount = `pods "app" is forbidden: error looking up service account shop/app: serviceaccount "app" not found`
	for _, tt := range []struct {
		refusal, sibling string
		want             bool
	}{
		{noAccount, "kind: ServiceAccount, metadata: {name: app, namespace: shop}", true},
		{noAccount, "kind: ServiceAccount, metadata: {name: app, namespace: other}", false},
		{noAccount, "kind: Service, metadata: {name: app, namespace: shop}", false},
		{`no PriorityClass with name high was found`, "kind: PriorityClass, metadata: {name: high}", true},
		{`roles.rbac.authorization.k8s.io "app" not found`, "kind: Role, metadata: {name: app, namespace: shop}", true},
	} {
		if got := missesOneOf(errors.New(tt.refusal), pod, []*unstructured.Unstructured{parse(t, "apiVersion: v1, "+tt.sibling)}); got != tt.want {
			t.Errorf("%s, beside %s: got %t", tt.refusal, tt.sibling, got)
		}
	}
}

func TestQuotaAddsUp(t *testing.T) {
	quota := &corev1.ResourceQuota{Status: corev1.ResourceQuotaStatus{
		Hard: corev1.ResourceList{"requests.storage": resource.MustParse("5Gi"), "services": resource.MustParse("0")},
		Used: corev1.ResourceList{"requests.storage": resource.MustParse("1Gi"), "services": resource.MustParse("1")},
	}}
	claim := usage(parse(t, "apiVersion: v1, kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 2Gi}}}"), schema.GroupResource{Resource: "persistentvolumeclaims"})
	for i, fits := range []bool{true, true, false} {
		if err := charge(quota, claim); (err == nil) != fits {
			t.Errorf("claim %d: %v", i+1, err)
		}
	}
}

func TestRecreatedJobShowsOnlyWhatWasEdited(t *testing.T) {
	const job = "apiVersion: batch/v1, kind: Job, "
	live := parse(t, job+"spec: {selector: {matchLabels: {controller-uid: a}}, template: {metadata: {labels: {controller-uid: a, job-name: j}}, spec: {image: old}}}")
	sent := parse(t, job+"spec: {template: {spec: {image: new}}}")
	if got := pathsOf(Change{Object: sent, Live: live}.recreatedAs(prediction{object: sent})); !slices.Equal(got, []string{".spec.template.spec.image"}) {
		t.Errorf("got %q", got)
	}
}

func TestNamespaceLeavesTheSharedObjectAlone(t *testing.T) {
	shared := manifest.ObjectOf(map[string]any{"metadata": map[string]any{"name": "shop"}})
	if got := withNamespace(shared, "web"); got.GetNamespace() != "web" || got.GetName() != "shop" || shared.GetNamespace() != "" {
		t.Errorf("got %v from what is now %v", got, shared)
	}
}
