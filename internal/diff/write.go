package diff

import (
	"cmp"
	"encoding/json"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/util/csaupgrade"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// helmWrite returns the request with which Helm turns live into target. original
// is the object in the last manifest, or nil. An error is one that Helm would meet too.
func helmWrite(method release.Method, original, target, live *unstructured.Unstructured) (write apply.Write, err error) {
	write = apply.Write{Manager: FieldManager, Object: target, Live: live}
	switch {
	case method.ServerSide:
		write.Method = apply.ServerSide
	case live == nil:
		write.Method = apply.Create
	case method.Replace:
		write.Method, write.Strict = apply.Replace, method.StrictReplace
	default:
		write.Method = apply.Patch
		write.PatchType, write.Patch, err = clientSidePatch(cmp.Or(original, target), target, live, method.ThreeWay)
	}
	return write, err
}

func clientSidePatch(original, target, live *unstructured.Unstructured, threeWay bool) (types.PatchType, []byte, error) {
	var texts [3][]byte
	for i, object := range []*unstructured.Unstructured{original, target, live} {
		var err error
		if texts[i], err = json.Marshal(object.Object); err != nil {
			return "", nil, err
		}
	}
	if typed := builtIn(target); typed != nil {
		metadata, err := strategicpatch.NewPatchMetaFromStruct(typed)
		if err != nil {
			return "", nil, err
		}
		patch, err := strategicpatch.CreateThreeWayMergePatch(texts[0], texts[1], texts[2], metadata, true)
		return types.StrategicMergePatchType, patch, err
	}
	if threeWay {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(texts[0], texts[1], texts[2])
		return types.MergePatchType, patch, err
	}
	patch, err := jsonpatch.CreateMergePatch(texts[0], texts[1])
	return types.MergePatchType, patch, err
}

// builtIn returns the object's Go type if Helm knows one, and the object fits it.
func builtIn(object *unstructured.Unstructured) runtime.Object {
	typed, err := scheme.Scheme.New(object.GroupVersionKind())
	if object.GroupVersionKind() == apiextensionsv1.SchemeGroupVersion.WithKind(manifest.CRD.Kind) {
		typed, err = &apiextensionsv1.CustomResourceDefinition{}, nil
	}
	if err != nil || runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed) != nil {
		return nil
	}
	return typed
}

// withOwnFieldsAdopted returns live as Helm leaves it before its first
// server-side apply, or nil if it has no client-side fields to take over.
func withOwnFieldsAdopted(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if live == nil || !slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == FieldManager && entry.Operation == metav1.ManagedFieldsOperationUpdate && entry.Subresource == ""
	}) {
		return nil, nil
	}
	live = live.DeepCopy()
	return live, csaupgrade.UpgradeManagedFields(live, sets.New(FieldManager), FieldManager)
}

// IsBuiltIn reports whether an object is of one of Kubernetes' own kinds.
func IsBuiltIn(object *unstructured.Unstructured) bool {
	return scheme.Scheme.Recognizes(object.GroupVersionKind())
}
