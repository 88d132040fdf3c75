package diff

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Transition is one Helm action.
type Transition struct {
	Target release.Target
	Method release.Method
	// Uninstalled are the stored objects of a release that is removed first.
	Uninstalled []*unstructured.Unstructured
	// Abandoned are those of its objects that the uninstall misses.
	Abandoned []*unstructured.Unstructured
	// Stored are those of the release that is upgraded.
	Stored   []*unstructured.Unstructured
	Rendered []*unstructured.Unstructured
	// Fakes is set if the objects were rendered with fakes. Baseline then has production's, rendered with the same, and Drifted its drift.
	Fakes    *secrets.Source
	Baseline map[manifest.Key]*unstructured.Unstructured
	Drifted  []Change
	// BaselineMovedOn is set if Baseline was made from inputs that were never deployed, so that its faults need not be the fakes'.
	BaselineMovedOn bool
	// Pending is what a failed upgrade has partly written, also rendered with those fakes.
	Pending map[manifest.Key]*unstructured.Unstructured
	// Detection is the drift detection that follows the action.
	Detection helmv2.DriftDetection
}

// run is a Transition under way.
type run struct {
	*Differ
	Transition
	stored, uninstalled map[manifest.Key]*unstructured.Unstructured
	// otherwiseNamed are the objects whose names hold a secret, under their stored names and their baseline's.
	otherwiseNamed map[manifest.Key]bool
}

// Changes predicts what the transition does to each live object.
func (d *Differ) Changes(ctx context.Context, transition Transition) ([]Change, error) {
	r := &run{Differ: d, Transition: transition, stored: manifest.Index(transition.Stored), uninstalled: manifest.Index(transition.Uninstalled)}
	write, dropped := r.write, []Change(nil)
	if r.Fakes != nil {
		write, dropped = r.writeWithFakes, r.pairNames()
	}
	isDefinition := func(object *unstructured.Unstructured) bool { return manifest.KeyOf(object).GroupKind == manifest.CRD }
	// Helm writes definitions first, so the objects of their kinds meet the new schema.
	definitions, err := Each(ctx, slices.DeleteFunc(slices.Clone(r.Rendered), func(o *unstructured.Unstructured) bool { return !isDefinition(o) }), write)
	if err != nil {
		return nil, err
	}
	d.templated.Add(Enabling(definitions)...)
	written, err := Each(ctx, slices.DeleteFunc(slices.Clone(r.Rendered), isDefinition), write)
	if err != nil {
		return nil, err
	}
	if _, err := d.CheckTogether(ctx, written); err != nil {
		return nil, err
	}
	rendered := manifest.Index(r.Rendered)
	removed, err := Each(ctx, slices.Concat(r.Uninstalled, r.Stored), func(ctx context.Context, object *unstructured.Unstructured) (Change, error) {
		return r.remove(ctx, object, rendered[manifest.KeyOf(object)] != nil || r.otherwiseNamed[manifest.KeyOf(object)])
	})
	if err != nil {
		return nil, err
	}
	abandoned, err := Each(ctx, r.Abandoned, func(ctx context.Context, object *unstructured.Unstructured) (Change, error) {
		live, err := r.find(ctx, object)
		left := live != nil && rendered[manifest.KeyOf(object)] == nil
		return Change{Object: object, Live: live, Kept: left, Abandoned: left}, err
	})
	return slices.Concat(definitions, written, removed, dropped, abandoned), err
}

func (r *run) remove(ctx context.Context, stored *unstructured.Unstructured, stays bool) (change Change, err error) {
	change.Object = stored
	if !r.served(stored) {
		if r.uninstalled[change.Key()] != nil && KeptOnUninstall(stored) {
			return change, nil
		}
		change.Refusal = ErrRemovedKind
		return change, nil
	}
	if stays {
		return change, nil
	}
	if change.Live, err = r.find(ctx, stored); err != nil || change.Live == nil {
		return change, err
	}
	if r.uninstalled[change.Key()] != nil {
		change.Kept = KeptOnUninstall(stored)
	} else {
		change.Kept = keptOnUpgrade(change.Live)
	}
	if change.Kept {
		return change, nil
	}
	change, err = r.Delete(ctx, change)
	if change.Refusal != nil && r.uninstalled[change.Key()] == nil && r.Method.SurvivesFailedDelete {
		change.Refusal, change.Kept, change.Undeletable = nil, true, true
	}
	return change, err
}

func (r *run) write(ctx context.Context, rendered *unstructured.Unstructured) (change Change, err error) {
	change.Object = rendered
	// Helm resolves every kind before it writes anything, so a definition among the templates comes too late.
	if !r.served(rendered) {
		if crd, err := r.arrivingDefinition(rendered.GroupVersionKind()); crd == nil {
			change.Action, change.Refusal = v1alpha1.ResourceCreate, ErrUnknownKind
			return change, err
		}
	}
	if r.knownUnchanged(ctx, rendered) {
		return change, nil
	}
	if change.Live, err = r.find(ctx, rendered); r.DeniedToFlux(err) {
		change.Refusal = err
		return change, nil
	} else if err != nil {
		return change, err
	}
	old := r.uninstalled[change.Key()]
	change.Recreated = change.Live != nil && old != nil && !KeptOnUninstall(old)
	change.Foreign = change.Live != nil && !change.Recreated && r.stored[change.Key()] == nil && !belongsTo(change.Live, r.Target)
	switch {
	case change.Foreign && !r.Method.TakeOwnership:
		change.Refusal = ErrNotOwned
		return change, nil
	case change.Live == nil || change.Recreated:
		return r.create(ctx, change)
	case r.holdsSecret(change.Key()):
		return r.updateFromBaseline(ctx, change)
	}
	after, err := r.after(ctx, rendered, change.Live)
	if err == nil && after.object != nil {
		after.object, err = r.corrected(ctx, rendered, change.Live, after.object)
	}
	return change.from(change.Live, after), err
}

// knownUnchanged is a shortcut for most objects of an upgrade: the search for drift has sent the same apply, to no effect.
// It is taken only where that dry run is the whole prediction, and nothing else reads the live object.
func (r *run) knownUnchanged(ctx context.Context, rendered *unstructured.Unstructured) bool {
	key, kind := manifest.KeyOf(rendered), rendered.GroupVersionKind()
	if !r.Method.ServerSide || r.Method.AdoptsOwnFields || r.Fakes != nil || r.Mode == v1alpha1.DiffModeReadOnly ||
		r.stored[key] == nil || r.uninstalled[key] != nil || !IsBuiltIn(rendered) || r.templated.withdraws(kind) || r.Own.withdraws(kind) {
		return false
	}
	write, err := r.update(rendered, nil)
	return err == nil && r.Cluster.KnowsUnchanged(ctx, write)
}

// from completes an update from the states before and after it.
func (c Change) from(before *unstructured.Unstructured, after prediction) Change {
	c.Refusal, c.Unchecked = after.refusal, after.unchecked
	if after.object != nil {
		c.Fields = Compare(before, after.object)
	}
	if len(c.Fields) > 0 || c.Refusal != nil {
		c.Action = v1alpha1.ResourceUpdate
	}
	return c
}

func (r *run) update(rendered, live *unstructured.Unstructured) (apply.Write, error) {
	return helmWrite(r.Method, r.stored[manifest.KeyOf(rendered)], Owned(rendered, r.Target), live)
}

func (r *run) after(ctx context.Context, rendered, live *unstructured.Unstructured) (prediction, error) {
	write, err := r.update(rendered, live)
	if err != nil {
		return prediction{refusal: ErrNoPatch}, nil //nolint:nilerr // Helm's own failure is the prediction.
	}
	if string(write.Patch) == "{}" {
		return prediction{object: live}, nil
	}
	result, err := r.predict(ctx, write, r.Rendered)
	if err != nil || !r.Method.AdoptsOwnFields {
		return result, err
	}
	return r.afterAdoption(ctx, write, result)
}

// afterAdoption amends a first server-side apply. Helm takes over its client-side fields
// beforehand, and a dry run cannot follow another, so the effect of that is found locally.
func (r *run) afterAdoption(ctx context.Context, write apply.Write, result prediction) (prediction, error) {
	live, err := withOwnFieldsAdopted(write.Live)
	if err != nil || live == nil {
		return result, err
	}
	return r.withAdoption(ctx, write, result, live, slices.Concat(r.Own.CRDs, r.templated.CRDs))
}

// corrected adds what drift correction does after an upgrade. Only the two-way patch of a custom resource leaves it any work.
func (r *run) corrected(ctx context.Context, rendered, live, upgraded *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if r.Detection.GetMode() != helmv2.DriftDetectionEnabled || r.Method.ServerSide || r.Method.Replace || IsBuiltIn(rendered) {
		return upgraded, nil
	}
	ignored := ignoredPointers(rendered, r.Detection.Ignore)
	if exempt(rendered, ignored) || driftDisabled(upgraded) {
		return upgraded, nil
	}
	start := upgraded.DeepCopy()
	start.SetManagedFields(live.GetManagedFields())
	write := apply.Write{Method: apply.ServerSide, Manager: FieldManager, Object: Owned(rendered, r.Target), Live: start}
	wanted, err := r.locally(ctx, write, slices.Concat(r.Own.CRDs, r.templated.CRDs)...)
	if wanted.object == nil {
		return upgraded, err
	}
	return withChanges(upgraded, Compare(withoutPointers(upgraded, ignored), withoutPointers(wanted.object, ignored))), nil
}

func (r *run) creation(rendered *unstructured.Unstructured) apply.Write {
	write := apply.Write{Method: apply.Create, Manager: FieldManager, Object: Owned(rendered, r.Target), Strict: r.Method.ServerSide}
	if r.Method.ServerSide {
		write.Method = apply.ServerSide
	}
	return write
}

func (r *run) create(ctx context.Context, change Change) (Change, error) {
	write := r.creation(change.Object)
	if change.Recreated {
		write.Method, write.Replaces = apply.Create, true
	}
	result, err := r.predict(ctx, write, r.Rendered)
	if err != nil || !change.Recreated || result.object == nil {
		change.Action, change.Refusal, change.Unchecked = v1alpha1.ResourceCreate, result.refusal, result.unchecked
		return change, err
	}
	if r.holdsSecret(change.Key()) {
		return r.updateFromBaseline(ctx, change)
	}
	return change.recreatedAs(result), nil
}
