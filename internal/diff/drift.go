package diff

import (
	"context"
	"errors"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/ssa/jsondiff"
	"github.com/fluxcd/pkg/ssa/normalize"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// Drift compares each stored object, as the server would apply it, with the live one. A missing one has the action Delete.
func (d *Differ) Drift(ctx context.Context, stored []*unstructured.Unstructured, target release.Target, rules []helmv2.IgnoreRule) ([]Change, error) {
	return d.eachAtPresent(ctx, stored, func(ctx context.Context, present *Differ, object *unstructured.Unstructured) (Change, error) {
		ignored := ignoredPointers(object, rules)
		if exempt(object, ignored) {
			return Change{Object: object}, nil
		}
		return present.driftOf(ctx, object, target, ignored, driftDisabled)
	})
}

// AllDrift is Drift without ignore rules and opt-outs, which an upgrade disregards.
func (d *Differ) AllDrift(ctx context.Context, stored []*unstructured.Unstructured, target release.Target) ([]Change, error) {
	return d.eachAtPresent(ctx, stored, func(ctx context.Context, present *Differ, object *unstructured.Unstructured) (Change, error) {
		return present.driftOf(ctx, object, target, nil, func(*unstructured.Unstructured) bool { return false })
	})
}

// eachAtPresent looks at the cluster as it is, so nothing arrives.
func (d *Differ) eachAtPresent(ctx context.Context, objects []*unstructured.Unstructured, look func(context.Context, *Differ, *unstructured.Unstructured) (Change, error)) ([]Change, error) {
	present := &Differ{Cluster: d.Cluster, Mode: d.Mode, Merge: NothingArrives}
	changes, err := Each(ctx, objects, func(ctx context.Context, object *unstructured.Unstructured) (Change, error) {
		return look(ctx, present, object)
	})
	if present.denied.Load() {
		d.denied.Store(true)
	}
	return changes, err
}

func (d *Differ) driftOf(ctx context.Context, stored *unstructured.Unstructured, target release.Target, ignored []string, optsOut func(live *unstructured.Unstructured) bool) (change Change, err error) {
	change.Object = stored
	if !d.served(stored) || stored.GetName() == "" {
		return change, nil
	}
	if change.Live, err = d.find(ctx, stored); err != nil || change.Live == nil {
		change.Action = v1alpha1.ResourceDelete
		return change, err
	}
	if optsOut(change.Live) {
		return change, nil
	}
	write := apply.Write{Method: apply.ServerSide, Manager: FieldManager, Object: Owned(stored, target), Live: change.Live}
	wanted, err := d.predict(ctx, write, nil)
	if wanted.refusal != nil && IsBuiltIn(stored) {
		// A client-side release may hold unknown fields, which Flux drops before it compares.
		if write.Object = write.Object.DeepCopy(); normalize.Unstructured(write.Object) == nil {
			wanted, err = d.predict(ctx, write, nil)
		}
	}
	// Flux too passes over an object that can no longer be applied as it was stored.
	if err != nil || wanted.object == nil {
		return change, err
	}
	if change.Fields = Compare(wanted.object, change.Live); len(change.Fields) > 0 && len(ignored) > 0 {
		change.Fields = Compare(withoutPointers(wanted.object, ignored), withoutPointers(change.Live, ignored))
	}
	if len(change.Fields) > 0 {
		change.Action = v1alpha1.ResourceUpdate
	}
	return change, nil
}

// Corrections returns the changes that undo the drift, or the drift that such changes undo.
func Corrections(drift []Change) []Change {
	corrections := slices.Clone(drift)
	for i, drifted := range drift {
		corrections[i].Fields = nil
		switch drifted.Action {
		case v1alpha1.ResourceDelete:
			corrections[i].Action = v1alpha1.ResourceCreate
		case v1alpha1.ResourceCreate:
			corrections[i].Action = v1alpha1.ResourceDelete
		}
		for _, f := range drifted.Fields {
			corrections[i].Fields = append(corrections[i].Fields, fieldpath.Change{Path: f.Path, From: f.To, To: f.From, HasFrom: f.HasTo, HasTo: f.HasFrom})
		}
	}
	return corrections
}

// ErrMaskedPatch comes from a fault in helm-controller, which masks a Secret's patch for its log and then sends the mask.
var ErrMaskedPatch = errors.New("helm-controller cannot put back a Secret's data")

// HelmCorrections returns the Corrections as helm-controller makes them.
func HelmCorrections(drift []Change) []Change {
	corrections := Corrections(drift)
	for i, change := range corrections {
		if change.Key().GroupKind == manifest.Secret && slices.ContainsFunc(change.Fields, func(field fieldpath.Change) bool {
			return field.HasTo && field.Path.Within(fieldpath.Keys("data"))
		}) {
			corrections[i].Fields, corrections[i].Refusal = nil, ErrMaskedPatch
		}
	}
	return corrections
}

func exempt(object *unstructured.Unstructured, ignored []string) bool {
	return driftDisabled(object) || slices.Contains(ignored, jsondiff.IgnorePathRoot)
}

func driftDisabled(object *unstructured.Unstructured) bool {
	return slices.ContainsFunc([]string{"labels", "annotations"}, func(field string) bool {
		value, _ := fieldpath.Get(object.Object, fieldpath.Keys("metadata", field, helmv2.DriftDetectionMetadataKey))
		return value == helmv2.DriftDetectionDisabledValue
	})
}

func ignoredPointers(object *unstructured.Unstructured, rules []helmv2.IgnoreRule) (pointers []string) {
	for _, rule := range rules {
		if matcher, err := jsondiff.NewSelectorRegex(targetOf(rule)); err == nil && matcher.MatchUnstructured(object) {
			pointers = append(pointers, rule.Paths...)
		}
	}
	return pointers
}

func targetOf(rule helmv2.IgnoreRule) *jsondiff.Selector {
	t := rule.Target
	if t == nil {
		return nil
	}
	return &jsondiff.Selector{Group: t.Group, Version: t.Version, Kind: t.Kind, Name: t.Name, Namespace: t.Namespace, AnnotationSelector: t.AnnotationSelector, LabelSelector: t.LabelSelector}
}

func withoutPointers(object *unstructured.Unstructured, pointers []string) *unstructured.Unstructured {
	object = object.DeepCopy()
	for _, pointer := range pointers {
		// A pointer that fits nothing hides nothing.
		_ = jsondiff.ApplyPatchToUnstructured(object, jsondiff.GenerateRemovePatch(pointer))
	}
	return object
}
