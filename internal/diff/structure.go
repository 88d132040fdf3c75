package diff

import (
	"encoding/json"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// A CRD that a branch wrote is code: whether its rules, patterns and enums pass would spell out a
// secret in an object of its kind. Such an object meets only the CRD's fields, types and defaults.

// mustMeetNoRules reports whether the write holds a secret, or fields that someone other than Flux set.
func mustMeetNoRules(write apply.Write) bool {
	return write.Sensitive || write.Live != nil && slices.ContainsFunc(write.Live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		var fields map[string]json.RawMessage
		if entry.Manager == write.Manager || entry.Subresource != "" || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields) != nil {
			return false
		}
		delete(fields, "f:metadata") // A rule sees only the name.
		delete(fields, "f:status")
		return len(fields) > 0
	})
}

// withoutStatus keeps from the rules what a controller wrote.
func withoutStatus(live *unstructured.Unstructured) (rest *unstructured.Unstructured, status any) {
	if live == nil || live.Object["status"] == nil {
		return live, nil
	}
	content := maps.Clone(live.Object)
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}, runtime.DeepCopyJSONValue(live.Object["status"])
}

// WithoutRules returns the arrivals with definitions that test no value.
func (a Arrivals) WithoutRules() Arrivals {
	a.CRDs = withoutRules(a.CRDs)
	return a
}

func withoutRules(crds []*unstructured.Unstructured) (bare []*unstructured.Unstructured) {
	for _, crd := range crds {
		crd = crd.DeepCopy()
		value, _ := fieldpath.Get(crd.Object, fieldpath.Keys("spec", "versions"))
		versions, _ := value.([]any)
		for _, version := range versions {
			root, _ := fieldpath.Get(version, fieldpath.Keys("schema", "openAPIV3Schema"))
			keepStructure(root)
		}
		bare = append(bare, crd)
	}
	return bare
}

// structural are the keywords of a schema that say nothing about a value. A list's type is not
// among them: a set refuses an item that equals another.
var structural = []string{"type", "properties", "items", "additionalProperties", "required", "default", "nullable",
	"x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string", "x-kubernetes-map-type"}

func keepStructure(node any) {
	schema, _ := node.(map[string]any)
	maps.DeleteFunc(schema, func(keyword string, _ any) bool { return !slices.Contains(structural, keyword) })
	properties, _ := schema["properties"].(map[string]any)
	for _, property := range properties {
		keepStructure(property)
	}
	for _, keyword := range []string{"items", "additionalProperties"} {
		if inner := schema[keyword]; inner != nil {
			keepStructure(inner)
		}
	}
}
