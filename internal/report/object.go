package report

import (
	"encoding/json"
	"strings"
	"sync"
	"weak"

	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Object is one change with its masked bodies, as cautions and policies read it.
type Object struct {
	v1alpha1.ResourceChange
	// Before and After are nil where the object does not exist. What they return is shared.
	Before, After func() map[string]any
	// Dormant is set for a hook that this merge does not run: one for a later event, or one that it drops.
	Dormant bool
}

// decoded decodes a body when it is asked for, and holds that only until the next collection: a fleet's would take hundreds of megabytes.
func decoded(text json.RawMessage) func() map[string]any {
	var mu sync.Mutex
	var held weak.Pointer[map[string]any]
	return func() map[string]any {
		mu.Lock()
		defer mu.Unlock()
		content := held.Value()
		if content == nil {
			content = new(map[string]any)
			_ = utiljson.Unmarshal(text, content) // A body is our own JSON, or absent.
			held = weak.Make(content)
		}
		return *content
	}
}

// NewObject returns a change with its bodies.
func NewObject(change v1alpha1.ResourceChange, body Body) Object {
	if change.Action == v1alpha1.ResourceCreate {
		body.Before = nil // That is the object which it replaces.
	}
	return Object{ResourceChange: change, Before: decoded(body.Before), After: decoded(body.After)}
}

// GroupKind returns the object's kind without its version.
func (o Object) GroupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(o.APIVersion, o.Kind).GroupKind()
}

// Objects returns the release's changes and its hooks.
func (r Release) Objects() []Object { return append(objectsOf(r.Resources, r.Bodies), r.Unlisted...) }

// PlainObjects returns the changes to what Kustomizations apply themselves.
func (doc Document) PlainObjects() []Object { return objectsOf(doc.Resources, doc.Bodies) }

func objectsOf(changes []v1alpha1.ResourceChange, bodies []Body) (objects []Object) {
	for i, change := range changes {
		objects = append(objects, NewObject(change, bodyAt(bodies, i)))
	}
	return objects
}

// IsVeiled reports whether some of a shown text stands for a secret, or for something random.
func IsVeiled(text string) bool { return HasMarker(text) || strings.Contains(text, "(random") }
