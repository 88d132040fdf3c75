package diff

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// FieldManager is the name under which helm-controller writes.
const FieldManager = "helm-controller"

const policyAnnotation = "helm.sh/resource-policy"

type mark struct {
	path  fieldpath.Path
	value string
}

func marks(target release.Target) []mark {
	return []mark{
		{fieldpath.Keys("metadata", "labels", "app.kubernetes.io/managed-by"), "Helm"},
		{fieldpath.Keys("metadata", "annotations", "meta.helm.sh/release-name"), target.Name},
		{fieldpath.Keys("metadata", "annotations", "meta.helm.sh/release-namespace"), target.Namespace},
	}
}

// Owned returns the object with the metadata that Helm adds as it applies.
func Owned(object *unstructured.Unstructured, target release.Target) *unstructured.Unstructured {
	var tree any = object.Object
	for _, mark := range marks(target) {
		tree = fieldpath.With(tree, mark.path, mark.value)
	}
	return manifest.ObjectOf(tree)
}

func belongsTo(live *unstructured.Unstructured, target release.Target) bool {
	for _, mark := range marks(target) {
		if value, _ := fieldpath.Get(live.Object, mark.path); value != mark.value {
			return false
		}
	}
	return true
}

// keptOnUpgrade reads the live object, and wants the exact word.
func keptOnUpgrade(live *unstructured.Unstructured) bool {
	return live.GetAnnotations()[policyAnnotation] == "keep"
}

// KeptOnUninstall reads the stored object. Helm deletes nothing that has a policy, whichever it is.
func KeptOnUninstall(stored *unstructured.Unstructured) bool {
	_, found := stored.GetAnnotations()[policyAnnotation]
	return found
}
