package applier

import (
	"github.com/fluxcd/pkg/ssa"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Policy is how a Writer's controller treats the objects of one spec. It is plain data, but for Recreates.
type Policy struct {
	// Manager is the field manager.
	Manager string
	// ServiceAccount is impersonated, in the Writer's namespace. Without one the controller acts as itself.
	ServiceAccount string
	// Suspended stops it from applying, and from pruning when it is deleted.
	Suspended bool
	DependsOn []Dependency
	// EarlyKinds are applied after definitions and classes, and before the rest.
	EarlyKinds []schema.GroupKind
	// Cleanup is what it takes over from other managers before it applies.
	Cleanup ssa.ApplyCleanupOptions
	// Force has it delete and recreate any object whose update is refused, and Recreates, if set, some.
	Force     bool
	Recreates func(desired, live *unstructured.Unstructured) bool `json:"-"`
	// PruneMarker is the label or annotation whose value "disabled" keeps an object.
	PruneMarker string
	// Uninstalls, if set, says what deleting the Writer does in the place of pruning. It completes "Deleting it …".
	Uninstalls string
}

// Dependency is an object that must exist before a Writer applies anything.
type Dependency struct {
	manifest.Key
	// Ready is set if it must be ready too.
	Ready bool
}
