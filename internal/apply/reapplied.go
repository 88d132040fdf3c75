package apply

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// Reapplied returns what a second server-side apply makes of the first one's result, and where they differ.
// In a custom resource, the first stores null for a map that it empties, and only the second stores {}.
func Reapplied(stored, sent *unstructured.Unstructured) (_ *unstructured.Unstructured, emptied []fieldpath.Path) {
	for _, change := range fieldpath.Diff(stored.Object, sent.Object) {
		if wanted, isMap := change.To.(map[string]any); isMap && len(wanted) == 0 && change.HasFrom && change.From == nil {
			stored = &unstructured.Unstructured{Object: fieldpath.With(stored.Object, change.Path, wanted).(map[string]any)}
			emptied = append(emptied, change.Path)
		}
	}
	return stored, emptied
}
