package kustomization

import (
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/ssa"
	ssaerrors "github.com/fluxcd/pkg/ssa/errors"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Other controllers apply with the same library as kustomize-controller, and differ only in what an applier.Policy holds.
// The methods here answer for either.

// Manager returns the field manager.
func (in Input) Manager() string {
	if in.Policy != nil {
		return in.Policy.Manager
	}
	return FieldManager
}

// PruneMarker returns the annotation that turns pruning off.
func (in Input) PruneMarker() string {
	if in.Policy != nil {
		return in.Policy.PruneMarker
	}
	return MarkerPrefix + "prune"
}

func (in Input) earlyKinds() []schema.GroupKind {
	if in.Policy != nil {
		return in.Policy.EarlyKinds
	}
	return in.Settings.CustomStageKinds
}

// Skips reports whether a marker keeps an object from being applied. live may be nil.
func (in Input) Skips(desired, live *unstructured.Unstructured) bool {
	return in.Policy == nil && Skips(desired, live)
}

// Forces reports whether a refusal is answered by deleting the live object and trying again.
func (in Input) Forces(desired, live *unstructured.Unstructured, refusal error) bool {
	p := in.Policy
	if p == nil {
		return Forces(in.Spec, desired, live, refusal)
	}
	return live != nil && refusal != nil && ssaerrors.IsImmutableError(refusal) && (p.Force || p.Recreates != nil && p.Recreates(desired, live))
}

// WhyKept returns why an object that is no longer built stays in the cluster, or "". deleted says that its applier goes.
func (in Input) WhyKept(name string, deleted bool, live *unstructured.Unstructured) string {
	switch p := in.Policy; {
	case p == nil:
		return WhyKept(name, in.Spec, deleted, live)
	case ssautil.AnyInMetadata(live, map[string]string{p.PruneMarker: kustomizev1.DisabledValue}):
		return "a label or annotation on it turns pruning off"
	case deleted && p.Suspended:
		return name + " is suspended when it is deleted"
	default:
		return ""
	}
}

// Adopted returns a live object as the controller leaves it before it applies, or nil if it leaves it alone.
func (in Input) Adopted(desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if in.Policy == nil || live == nil {
		return Adopted(desired, live, in.Settings)
	}
	cleanup := in.Policy.Cleanup
	patches, err := ssa.PatchReplaceFieldsManagers(live, cleanup.FieldManagers, in.Policy.Manager)
	patches = append(append(patches, ssa.PatchRemoveAnnotations(live, cleanup.Annotations)...), ssa.PatchRemoveLabels(live, cleanup.Labels)...)
	if err != nil || len(patches) == 0 {
		return nil, err
	}
	adopted := live.DeepCopy()
	for _, step := range patches {
		if strings.HasSuffix(step.Path, "/managedFields") {
			adopted.SetManagedFields(step.Value)
		} else {
			unstructured.RemoveNestedField(adopted.Object, SplitPointer(step.Path)...)
		}
	}
	return adopted, nil
}
