// Package diff predicts the writes of Helm and kustomize-controller, and compares live objects with what those would store.
package diff

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Change is what happens to one object. It holds secrets.
type Change struct {
	// Object is the rendered object, or for a deletion the stored one.
	Object *unstructured.Unstructured
	// Action is empty for an object that stays as it is, but that a finding may concern.
	Action v1alpha1.ResourceAction
	Fields []fieldpath.Change
	Live   *unstructured.Unstructured
	// Replaces is the live object whose place a generated one takes under a new hash. Fields then go from that one.
	Replaces *unstructured.Unstructured
	// Faked is set for a plain object that was built with fakes.
	Faked bool
	// Guarded is set for a deletion that an admission policy or webhook will judge.
	Guarded bool

	// Static is set for an object from crds/, which no value can reach.
	Static bool
	// Opaque is set where the object changes in ways that may not be looked at.
	Opaque bool
	// Foreign is set if the object exists, and does not belong to the release.
	Foreign bool
	// Recreated is set if the object is deleted and then made anew.
	Recreated bool
	// Kept is set if the object leaves the release, but not the cluster.
	Kept bool
	// Abandoned is set besides if no policy asked for that.
	Abandoned bool
	// Undeletable is set instead if Flux's account may not delete it.
	Undeletable bool
	// Unchecked is set if the prediction was made locally although dry runs were wanted.
	Unchecked bool
	// Apart is set if an update was not held against the live object, so that the rules for updates were not checked.
	Apart bool
	// Refusal is why the write would fail.
	Refusal error
}

// Key identifies the object.
func (c Change) Key() manifest.Key { return manifest.KeyOf(c.Object) }

// Touches reports whether a field at, above or below the path changes.
func (c Change) Touches(path fieldpath.Path) bool {
	return slices.ContainsFunc(c.Fields, func(field fieldpath.Change) bool { return field.Path.Overlaps(path) })
}

// Updated returns the live object with the change's fields.
func (c Change) Updated() *unstructured.Unstructured { return withChanges(c.Live, c.Fields) }

// Rollout reports whether the change makes a workload replace its pods.
func (c Change) Rollout() bool {
	key := c.Key()
	if c.Action != v1alpha1.ResourceUpdate || key.Group != "apps" || !slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet"}, key.Kind) {
		return false
	}
	strategy, _ := fieldpath.Get(c.Object.Object, fieldpath.Keys("spec", "updateStrategy", "type"))
	paused, _ := fieldpath.Get(c.Object.Object, fieldpath.Keys("spec", "paused"))
	return c.Recreated || strategy != "OnDelete" && paused != true && c.Touches(fieldpath.Keys("spec", "template"))
}

// Compare lists the fields in which two states of an object differ, less those that the server keeps for itself.
func Compare(from, to *unstructured.Unstructured) []fieldpath.Change {
	return fieldpath.Diff(Content(from), Content(to))
}

// Content returns an object less its status and bookkeeping. Labels and
// annotations are always present, so that each is reported on its own.
func Content(object *unstructured.Unstructured) map[string]any {
	content := maps.Clone(object.Object)
	delete(content, "status")
	all, _ := content["metadata"].(map[string]any)
	metadata := map[string]any{"labels": map[string]any{}, "annotations": map[string]any{}}
	for key, value := range all {
		switch key {
		case "managedFields", "resourceVersion", "generation", "uid", "creationTimestamp", "selfLink":
		default:
			if value != nil {
				metadata[key] = value
			}
		}
	}
	content["metadata"] = metadata
	// The server counts a DaemonSet's template changes here.
	counter := fieldpath.Keys("metadata", "annotations", "deprecated.daemonset.template.generation")
	return fieldpath.Without(content, counter).(map[string]any)
}

func withChange(tree any, change fieldpath.Change) any {
	if change.HasTo {
		return fieldpath.With(tree, change.Path, change.To)
	}
	return fieldpath.Without(tree, change.Path)
}

func withChanges(object *unstructured.Unstructured, changes []fieldpath.Change) *unstructured.Unstructured {
	var tree any = object.Object
	for _, change := range changes {
		tree = withChange(tree, change)
	}
	return manifest.ObjectOf(tree)
}
