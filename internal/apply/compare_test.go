package apply_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/apply"
)

// sample is an entry of testdata/objects.yaml.
type sample struct {
	Object *unstructured.Unstructured
	// Status is set through the subresource, and Others is another manager's merge patch.
	Status, Others               json.RawMessage
	Accepted, Refused, Immutable []json.RawMessage
}

func (s sample) name() string { return s.Object.GetKind() + "/" + s.Object.GetName() }

func samples(t testing.TB, namespace string) []sample {
	var all []sample
	check(t, yaml.UnmarshalStrict(must(os.ReadFile("testdata/objects.yaml")), &all))
	for _, s := range all {
		if must(admin.IsObjectNamespaced(s.Object)) {
			s.Object.SetNamespace(namespace)
		}
	}
	// The server lets a claim grow only if its class does.
	slices.SortStableFunc(all, func(a, b sample) int {
		rank := map[string]int{"StorageClass": -1}
		return rank[a.Object.GetKind()] - rank[b.Object.GetKind()]
	})
	return all
}

// install stores a sample, and returns it once the server's own controllers are done with it.
func (s sample) install(t testing.TB) *unstructured.Unstructured {
	live := store(t, s.Object)
	if s.Status != nil {
		check(t, admin.Status().Patch(t.Context(), live, client.RawPatch(types.MergePatchType, []byte(`{"status":`+string(s.Status)+`}`))))
	}
	if conditions := map[string]int{"CustomResourceDefinition": 2, "APIService": 1}[live.GetKind()]; conditions > 0 {
		eventually(t, "conditions", func() bool {
			check(t, admin.Get(t.Context(), client.ObjectKeyFromObject(live), live))
			found, _, _ := unstructured.NestedSlice(live.Object, "status", "conditions")
			return len(found) >= conditions && !strings.Contains(string(must(json.Marshal(found))), `"False"`)
		})
	}
	return live
}

func (s sample) editAsOthers(t testing.TB, live *unstructured.Unstructured) {
	check(t, admin.Patch(t.Context(), live, client.RawPatch(types.MergePatchType, s.Others), client.FieldOwner("operator")))
}

// writes returns every way to go from one manifest to the next, by name. If live is nil, they create.
func writes(before, after, live *unstructured.Unstructured) map[string]apply.Write {
	with := func(method apply.Method, strict bool) apply.Write {
		return apply.Write{Method: method, Manager: manager, Object: after, Live: live, Strict: strict}
	}
	all := map[string]apply.Write{"apply": with(apply.ServerSide, false)}
	if live == nil {
		all["create"], all["strict create"] = with(apply.Create, false), with(apply.Create, true)
		return all
	}
	all["replace"] = with(apply.Replace, false)
	addPatch := func(name string, patchType types.PatchType, patch []byte, strict bool) {
		w := with(apply.Patch, strict)
		w.PatchType, w.Patch = patchType, patch
		all[name] = w
	}
	if patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(encode(before), encode(after), encode(live)); err == nil {
		addPatch("strict merge patch", types.MergePatchType, patch, true)
	}
	if typed, err := scheme.Scheme.New(after.GroupVersionKind()); err == nil {
		patchMeta := must(strategicpatch.NewPatchMetaFromStruct(typed))
		if patch, err := strategicpatch.CreateThreeWayMergePatch(encode(before), encode(after), encode(live), patchMeta, true); err == nil {
			addPatch("strategic patch", types.StrategicMergePatchType, patch, false)
		}
	}
	return all
}

// answer is a prediction in a form that can be compared.
type answer struct {
	Object             map[string]any
	Code               int32
	Refused, Immutable bool
	Fields             []string
}

func ask(t testing.TB, predictor apply.Predictor, w apply.Write) (answer, error) {
	t.Helper()
	objectBefore, liveBefore := w.Object.DeepCopy(), w.Live.DeepCopy()
	object, err := predictor.Predict(t.Context(), w)
	if !cmp.Equal(objectBefore, w.Object) || !cmp.Equal(liveBefore, w.Live) {
		t.Fatalf("%T changed its input", predictor)
	}
	if err == nil {
		dropAllocated(object, w.Live)
		return answer{Object: object.Object}, nil
	}
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		t.Fatalf("%T gave no answer: %v", predictor, err)
	}
	return answer{Code: status.Status().Code, Refused: apply.IsRefusal(err), Immutable: apply.IsImmutable(err), Fields: apply.RefusedFields(err)}, err
}

// dropAllocated removes the bookkeeping, and what the server picks anew for this write.
func dropAllocated(object, live *unstructured.Unstructured) {
	drop := func(paths ...string) {
		for _, path := range paths {
			unstructured.RemoveNestedField(object.Object, strings.Split(path, ">")...)
		}
	}
	drop("metadata>managedFields", "metadata>resourceVersion", "metadata>generation")
	if object.GetKind() == "Service" {
		dropNewNodePorts(object, live)
	}
	if live != nil {
		return
	}
	drop("metadata>uid", "metadata>creationTimestamp", "status")
	switch object.GetKind() {
	case "Service":
		drop("spec>clusterIP", "spec>clusterIPs", "spec>ipFamilies")
	case "Pod":
		drop("spec>priority", "spec>preemptionPolicy")
	case "Job":
		drop("spec>selector", "spec>template>metadata>labels>controller-uid", "spec>template>metadata>labels>batch.kubernetes.io/controller-uid")
		if object.GetLabels()["controller-uid"] != "" {
			drop("metadata>labels>controller-uid", "metadata>labels>batch.kubernetes.io/controller-uid")
		}
	}
}

func dropNewNodePorts(service, live *unstructured.Unstructured) {
	spec := service.Object["spec"].(map[string]any)
	ports, _ := spec["ports"].([]any)
	var oldSpec map[string]any
	if live != nil {
		oldSpec = live.Object["spec"].(map[string]any)
	}
	if oldSpec["healthCheckNodePort"] == nil {
		delete(spec, "healthCheckNodePort")
	}
	oldPorts, _ := oldSpec["ports"].([]any)
	for _, item := range ports {
		port := item.(map[string]any)
		if !slices.ContainsFunc(oldPorts, func(old any) bool { return old.(map[string]any)["nodePort"] == port["nodePort"] }) {
			delete(port, "nodePort")
		}
	}
}

// agree fails unless local gives the server's answer, which it returns.
func agree(t testing.TB, local apply.Predictor, what string, w apply.Write) answer {
	t.Helper()
	want, serverErr := ask(t, apply.DryRun{Client: admin}, w)
	got, localErr := ask(t, local, w)
	if w.PatchType == types.StrategicMergePatchType && want.Fields == nil {
		got.Fields = nil // Only Local says which field of such a patch has the wrong type.
	}
	if diff := cmp.Diff(want, got); diff != "" {
		if serverErr != nil || localErr != nil {
			want.Object, got.Object = nil, nil
			diff = cmp.Diff(want, got)
		}
		t.Errorf("%s (-server +local):\n%sserver: %.600v\nlocal: %.600v", what, diff, serverErr, localErr)
	}
	return want
}
