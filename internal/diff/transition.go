package diff

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// Transition is one Helm action.
type Transition struct {
	Target release.Target
	Method release.Method
	// Uninstalled are the stored objects of a release that is removed first.
	Uninstalled []*unstructured.Unstructured
	// Stored are those of the release that is upgraded.
	Stored   []*unstructured.Unstructured
	Rendered []*unstructured.Unstructured
	// Baseline is set under Withhold: production's objects rendered from the same stand-ins.
	Baseline map[manifest.Key]*unstructured.Unstructured
	// Drifted is needed with Baseline only.
	Drifted []Change
}

// run is a Transition under way.
type run struct {
	*Differ
	Transition
	stored, uninstalled map[manifest.Key]*unstructured.Unstructured
	names               []string
}

// Changes predicts what the transition does to each live object.
func (d *Differ) Changes(ctx context.Context, transition Transition) ([]Change, error) {
	r := &run{d, transition, manifest.Index(transition.Stored), manifest.Index(transition.Uninstalled), namesOf(transition.Rendered)}
	written, err := each(ctx, r.Rendered, r.write)
	if err != nil {
		return nil, err
	}
	rendered := manifest.Index(r.Rendered)
	removed, err := each(ctx, slices.Concat(r.Uninstalled, r.Stored), func(ctx context.Context, object *unstructured.Unstructured) (Change, error) {
		return r.remove(ctx, object, rendered[manifest.KeyOf(object)] != nil)
	})
	return append(written, removed...), err
}

func namesOf(objects []*unstructured.Unstructured) (names []string) {
	for _, object := range objects {
		names = append(names, object.GetName())
	}
	return names
}

func (r *run) remove(ctx context.Context, stored *unstructured.Unstructured, stays bool) (change Change, err error) {
	change.Object = stored
	if !r.served(stored) {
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
	if !change.Kept {
		change.Action = v1alpha1.ResourceDelete
	}
	return change, nil
}

func (r *run) write(ctx context.Context, rendered *unstructured.Unstructured) (change Change, err error) {
	change.Object = rendered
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
	case r.Baseline != nil:
		return r.updateBlind(ctx, change)
	}
	after, err := r.after(ctx, rendered, change.Live)
	return change.from(change.Live, after), err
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

func (r *run) after(ctx context.Context, rendered, live *unstructured.Unstructured) (prediction, error) {
	write, err := helmWrite(r.Method, r.stored[manifest.KeyOf(rendered)], Owned(rendered, r.Target), live)
	if err != nil {
		return prediction{refusal: ErrNoPatch}, nil //nolint:nilerr // Helm's own failure is the prediction.
	}
	if string(write.Patch) == "{}" {
		return prediction{object: live}, nil
	}
	result, err := r.predict(ctx, write, r.names)
	if err != nil || result.object == nil || !r.Method.AdoptsOwnFields {
		return result, err
	}
	// A dry run cannot follow another, so the fields that the takeover lets Helm remove are found locally.
	if write.Live, err = withOwnFieldsAdopted(live); err != nil || write.Live == nil {
		return result, err
	}
	adopted, err := r.locally(ctx, write, r.Own.CRDs...)
	adopted.unchecked = result.unchecked
	return adopted, err
}

func (r *run) create(ctx context.Context, change Change) (Change, error) {
	write := apply.Write{Method: apply.Create, Manager: FieldManager, Object: Owned(change.Object, r.Target), Strict: r.Method.ServerSide}
	if r.Method.ServerSide && change.Live == nil {
		write.Method = apply.ServerSide
	}
	result, err := r.predict(ctx, write, r.names)
	if err != nil || !change.Recreated || result.object == nil {
		change.Action, change.Refusal, change.Unchecked = v1alpha1.ResourceCreate, result.refusal, result.unchecked
		return change, err
	}
	if r.Baseline != nil {
		change.Action, change.Opaque = v1alpha1.ResourceUpdate, true
		return change, nil
	}
	result.object = withoutAssigned(result.object)
	return change.from(withoutAssigned(change.Live), result), nil
}

// withoutAssigned drops what the server and controllers give an object once it exists.
func withoutAssigned(object *unstructured.Unstructured) *unstructured.Unstructured {
	var tree any = object.Object
	for _, keys := range [][]string{
		{"spec", "clusterIP"}, {"spec", "clusterIPs"}, {"spec", "ipFamilies"}, {"spec", "ipFamilyPolicy"}, {"spec", "volumeName"},
		{"metadata", "finalizers"}, {"metadata", "annotations", "deployment.kubernetes.io/revision"},
	} {
		tree = fieldpath.Without(tree, fieldpath.Keys(keys...))
	}
	return objectOf(tree)
}

// updateBlind compares two stand-in renders. The branch could test a guess by
// seeing it equal live data, so it is never held against data that it did not render.
func (r *run) updateBlind(ctx context.Context, change Change) (Change, error) {
	baseline := r.Baseline[change.Key()]
	if baseline == nil {
		change.Action, change.Opaque = v1alpha1.ResourceUpdate, true
		return change, nil
	}
	var before prediction
	var err error
	if change.Key().GroupKind != manifest.Secret {
		before, err = r.after(ctx, baseline, change.Live)
	}
	if err != nil || before.object == nil {
		return change.from(baseline, prediction{object: change.Object, unchecked: true}), err
	}
	after, err := r.after(ctx, change.Object, change.Live)
	if err != nil || after.object == nil {
		return change.from(before.object, after), err
	}
	return change.from(r.withDrift(before.object), after), nil
}

// withDrift puts back the drift that applying the baseline undid, since the real upgrade starts from it.
func (r *run) withDrift(object *unstructured.Unstructured) *unstructured.Unstructured {
	i := slices.IndexFunc(r.Drifted, func(drifted Change) bool { return drifted.Key() == manifest.KeyOf(object) })
	if i < 0 {
		return object
	}
	var tree any = object.Object
	for _, field := range r.Drifted[i].Fields {
		if value, ok := fieldpath.Get(tree, field.Path); !ok || !fieldpath.Equal(value, field.From) {
			continue
		}
		if field.HasTo {
			tree = fieldpath.With(tree, field.Path, field.To)
		} else {
			tree = fieldpath.Without(tree, field.Path)
		}
	}
	return objectOf(tree)
}

// CheckHooks returns the hook objects that the API server would refuse. Helm deletes an old one first.
func (d *Differ) CheckHooks(ctx context.Context, hooks, rendered []*unstructured.Unstructured, method release.Method) ([]Change, error) {
	names := namesOf(slices.Concat(hooks, rendered))
	return each(ctx, hooks, func(ctx context.Context, hook *unstructured.Unstructured) (Change, error) {
		result, err := d.predict(ctx, apply.Write{Method: apply.Create, Manager: FieldManager, Object: hook, Strict: method.ServerSide}, names)
		return Change{Object: hook, Refusal: result.refusal}, err
	})
}

// StaticChanges predicts what Flux writes before Helm starts: the definitions under
// crds/ and the target namespace. With update unset, one that exists is left alone.
func (d *Differ) StaticChanges(ctx context.Context, objects []*unstructured.Unstructured, serverSide, update bool) ([]Change, error) {
	return each(ctx, objects, func(ctx context.Context, object *unstructured.Unstructured) (change Change, err error) {
		change = Change{Object: object, Static: true}
		if change.Live, err = d.find(ctx, object); d.DeniedToFlux(err) {
			change.Refusal = err
			return change, nil
		} else if err != nil || change.Live != nil && !update {
			return change, err
		}
		write, err := helmWrite(release.Method{ServerSide: serverSide, Replace: true}, nil, object, change.Live)
		if err != nil {
			return change, err
		}
		result, err := d.predict(ctx, write, nil)
		if change.Live == nil {
			change.Action, change.Refusal = v1alpha1.ResourceCreate, result.refusal
			return change, err
		}
		return change.from(change.Live, result), err
	})
}
