// Package builtin treats Kubernetes' own kinds as the API server does: it
// decodes them, fills in defaults, keeps allocated values and validates.
package builtin

import (
	"context"
	"fmt"
	"slices"
	"sync"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/managedfields"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	strictjson "sigs.k8s.io/json"
	smdschema "sigs.k8s.io/structured-merge-diff/v6/schema"
)

// goTypes is separate from client-go's scheme, to which any package may add custom resources.
var goTypes = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(clientscheme.AddToScheme(scheme))
	utilruntime.Must(apiextensionsv1.AddToScheme(scheme))
	return scheme
})

var apiService = schema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}

// Knows reports whether a kind is one of Kubernetes' own.
func Knows(gvk schema.GroupVersionKind) bool {
	return goTypes().Recognizes(gvk) || gvk == apiService
}

// Kind is one version of a kind that no CRD defines. The cluster's schema says which fields
// exist. If there is no Go type for it, as for an aggregated API, that is all that is known.
type Kind struct {
	gvk    schema.GroupVersionKind
	schema *smdschema.Schema
	root   smdschema.TypeRef
}

// New returns the rules of a kind that types knows.
func New(gvk schema.GroupVersionKind, types managedfields.TypeConverter) (*Kind, error) {
	empty := &unstructured.Unstructured{}
	empty.SetGroupVersionKind(gvk)
	value, err := types.ObjectToTyped(empty)
	if err != nil {
		return nil, fmt.Errorf("finding the schema of %s: %w", gvk.GroupKind(), err)
	}
	return &Kind{gvk: gvk, schema: value.Schema(), root: value.TypeRef()}, nil
}

// Load returns a stored object, which must be in this version.
func (k *Kind) Load(stored *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if stored.GroupVersionKind() != k.gvk {
		return nil, fmt.Errorf("it was read as %s, but is written as %s", stored.GetAPIVersion(), k.gvk.GroupVersion())
	}
	return stored, nil
}

// Decode drops the fields that the cluster does not know, which it lists, and fills in defaults.
func (k *Kind) Decode(object *unstructured.Unstructured) ([]string, error) {
	unknown := prune(k.schema, k.root, object.Object, "")
	slices.Sort(unknown)
	return unknown, k.Default(object)
}

// Default gives every value its canonical form, and fills in defaults.
func (k *Kind) Default(object *unstructured.Unstructured) error {
	if k.gvk == apiService {
		defaultAPIService(object)
	}
	return k.edit(object, setDefaults)
}

// StrategicMerge applies a strategic merge patch.
func (k *Kind) StrategicMerge(live, patch []byte) ([]byte, error) {
	typed, err := goTypes().New(k.gvk)
	if err != nil {
		return jsonpatch.MergePatch(live, patch) // Without a Go type, no list is known to merge.
	}
	return strategicpatch.StrategicMergePatch(live, patch, typed)
}

// Admit gives the object its stored form and validates it. On create, old is nil.
func (k *Kind) Admit(_ context.Context, object, old *unstructured.Unstructured) (invalid field.ErrorList, err error) {
	var previous runtime.Object
	if old != nil && goTypes().Recognizes(k.gvk) {
		if previous, _, err = k.typed(old); err != nil {
			return nil, err
		}
		setDefaults(previous)
	}
	err = k.edit(object, func(typed runtime.Object) {
		if invalid = admit(typed, previous); len(invalid) > 0 && previous != nil {
			invalid = newFaults(invalid, previous)
		}
		setDefaults(typed) // The server does so whenever it reads from storage.
	})
	if err == nil && old != nil {
		keepNullTimestamps(object.Object, old.Object)
	}
	return invalid, err
}

// newFaults drops the faults that the stored object has too: its cluster evidently allows them.
func newFaults(faults field.ErrorList, stored runtime.Object) field.ErrorList {
	allowed := admit(stored.DeepCopyObject(), stored)
	return slices.DeleteFunc(faults, func(fault *field.Error) bool {
		return slices.ContainsFunc(allowed, func(old *field.Error) bool { return old.Error() == fault.Error() })
	})
}

// edit passes an object through its Go type, if there is one.
func (k *Kind) edit(object *unstructured.Unstructured, change func(runtime.Object)) error {
	if !goTypes().Recognizes(k.gvk) {
		return nil
	}
	typed, newer, err := k.typed(object)
	if err != nil {
		return err
	}
	change(typed)
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	if err != nil {
		return err
	}
	// The cluster may be older or newer than the Go types.
	prune(k.schema, k.root, content, "")
	if len(newer) > 0 {
		graft(content, object.Object, "", newer)
	}
	object.Object = content
	return nil
}

// typed decodes an object, and returns the paths of the fields that its Go type lacks.
func (k *Kind) typed(object *unstructured.Unstructured) (runtime.Object, map[string]bool, error) {
	typed, err := goTypes().New(k.gvk)
	if err != nil {
		return nil, nil, err
	}
	body, err := json.Marshal(object.Object)
	if err != nil {
		return nil, nil, err
	}
	unknown, err := strictjson.UnmarshalStrict(body, typed, strictjson.DisallowUnknownFields)
	return typed, pathsOf(unknown), err
}

func defaultAPIService(object *unstructured.Unstructured) {
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "service")
	if service, ok := value.(map[string]any); ok && service["port"] == nil {
		service["port"] = int64(443)
	}
	value, _, _ = unstructured.NestedFieldNoCopy(object.Object, "spec")
	if spec, ok := value.(map[string]any); ok && spec["insecureSkipTLSVerify"] == false {
		delete(spec, "insecureSkipTLSVerify")
	}
}
