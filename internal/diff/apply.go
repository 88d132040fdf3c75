package diff

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Apply is a forced server-side apply, as kustomize-controller makes them.
type Apply struct {
	Manager string
	// Object is what is sent, and Live the stored object in the same API version, or nil.
	Object, Live *unstructured.Unstructured
	// Adopted, if set, is Live once the manager has taken over other managers' fields.
	Adopted *unstructured.Unstructured
	// Migrated is set if the manager rewrites Live's managed fields before its dry run, and Adopted shows that too.
	Migrated bool
	// Sensitive is as in apply.Write.
	Sensitive bool
	Faking
	// Keep, if set, undoes in a result what the manager leaves as it was before.
	Keep func(result, before *unstructured.Unstructured) *unstructured.Unstructured
}

// Faking describes an object that was built with fakes in the place of secrets. The zero value is for any other.
type Faking struct {
	Fakes *secrets.Source
	// Baseline is production's object built with the same fakes, or nil if production does not build it.
	Baseline *unstructured.Unstructured
	// HoldsSecret is set if the live object may. The new one is then never held against it, which would
	// confirm a guess at the secret, but against Baseline. Without a Baseline, the update is Opaque.
	HoldsSecret bool
}

func (f Faking) correct(change Change) Change {
	if f.Fakes == nil {
		return change
	}
	change.Faked = true
	return change.WithFakes(f.Baseline, nil, f.Fakes)
}

// Scoped returns an object without its namespace if its kind has none. ok is false if it needs one and has none.
func (d *Differ) Scoped(object *unstructured.Unstructured) (_ *unstructured.Unstructured, ok bool) {
	if !d.namespaced(object.GroupVersionKind()) {
		return manifest.ObjectOf(fieldpath.Without(object.Object, fieldpath.Keys("metadata", "namespace"))), true
	}
	// For a kind that nothing defines, that is the fault to report.
	return object, object.GetNamespace() != "" || !d.served(object) && d.Own.definition(object.GroupVersionKind()) == nil
}

// Apply predicts one apply. The Action is empty if it changes nothing.
func (d *Differ) Apply(ctx context.Context, a Apply) (Change, error) {
	change := Change{Object: a.Object, Live: a.Live}
	if a.Live != nil && a.HoldsSecret {
		change, err := d.applyFaked(ctx, a)
		return a.correct(change), err
	}
	after, err := d.applied(ctx, a, a.Object)
	if a.Live == nil {
		change.Action, change.Refusal, change.Unchecked = v1alpha1.ResourceCreate, after.refusal, after.unchecked
		return a.correct(change), err
	}
	return a.correct(change.from(a.Live, a.kept(after, a.Live))), err
}

func (a Apply) kept(after prediction, before *unstructured.Unstructured) prediction {
	if after.object == nil {
		return after
	}
	// A version that only the merge brings was read at another, and that is no change to the object.
	after.object = manifest.ObjectOf(fieldpath.With(after.object.Object, fieldpath.Keys("apiVersion"), before.GetAPIVersion()))
	if !IsBuiltIn(a.Object) {
		after.object, _ = apply.Reapplied(after.object, a.Object)
	}
	if a.Keep != nil {
		after.object = a.Keep(after.object, before)
	}
	return after
}

func (a Apply) write(object *unstructured.Unstructured) apply.Write {
	return apply.Write{Method: apply.ServerSide, Manager: a.Manager, Object: object, Live: a.Live, Sensitive: a.Sensitive || a.HoldsSecret}
}

// applied predicts what is stored if object is sent. A dry run cannot follow a change of managers, so the effect of that is found locally.
func (d *Differ) applied(ctx context.Context, a Apply, object *unstructured.Unstructured) (prediction, error) {
	write := a.write(object)
	result, err := d.predict(ctx, write, nil)
	if err != nil || a.Adopted == nil || result.refusal != nil && (!a.Migrated || !apply.IsRefusal(result.refusal)) {
		return result, err
	}
	var crds []*unstructured.Unstructured
	if crd := d.Own.definition(object.GroupVersionKind()); crd != nil {
		crds = append(crds, crd)
	} else if !d.served(object) {
		return result, nil
	}
	return d.withAdoption(ctx, write, result, a.Adopted, crds)
}

// withAdoption amends a result by the difference that it makes to start from the adopted object.
func (d *Differ) withAdoption(ctx context.Context, write apply.Write, result prediction, live *unstructured.Unstructured, crds []*unstructured.Unstructured) (prediction, error) {
	// The adopted object no longer shows which fields were set by hand.
	crds = d.discreet(ctx, write, crds...)
	plain, err := d.locally(ctx, write, crds...)
	if err != nil {
		return result, err
	}
	write.Live = live
	adopted, err := d.locally(ctx, write, crds...)
	return result.amended(plain, adopted), err
}

func (d *Differ) applyFaked(ctx context.Context, a Apply) (Change, error) {
	change := Change{Object: a.Object, Live: a.Live}
	if a.Baseline == nil {
		refusal, err := d.refusalApart(ctx, a.write(a.Object), nil)
		change.Apart = true
		return change.fromBaseline(nil).refused(refusal), err
	}
	if fieldpath.Equal(a.Baseline.Object, a.Object.Object) && d.Own.definition(a.Object.GroupVersionKind()) == nil && !d.Own.withdraws(a.Object.GroupVersionKind()) {
		return change, nil
	}
	present := &Differ{Cluster: d.Cluster, Mode: d.Mode, Merge: NothingArrives}
	onBaseline := sync.OnceValues(func() (prediction, error) { return present.applied(ctx, a, a.Baseline) })
	// Whether the server accepts a Secret's data may depend on its being the real one.
	if change.Key().GroupKind != manifest.Secret {
		before, err := onBaseline()
		if err != nil {
			return change, err
		}
		if before.object != nil {
			after, err := d.applied(ctx, a, a.Object)
			return change.from(before.object, a.kept(after, before.object)), err
		}
	}
	control := new(a.write(a.Baseline))
	if liveRefusal := d.refusalOfLive(ctx, a); liveRefusal != nil {
		control = nil
		// Where the fakes add no cause to what the live object meets, no rule tests its secret.
		if before, err := onBaseline(); err == nil && !apply.AddsCause(before.refusal, liveRefusal) {
			if after, err := d.applied(ctx, a, a.Object); err != nil || after.refusal != nil {
				return change.from(a.Baseline, after), err
			}
		}
	}
	change, err := d.applyOnBaseline(ctx, a)
	if err != nil || change.Refusal != nil {
		return change, err
	}
	refusal, err := d.refusalApart(ctx, a.write(a.Object), control)
	return change.refused(refusal), err
}

// refusalOfLive returns the refusal that even an apply of the live object meets, and for which no fake is to blame.
func (d *Differ) refusalOfLive(ctx context.Context, a Apply) error {
	if a.Live.GetUID() == "" {
		return nil
	}
	same := a.Live.DeepCopy()
	same.SetManagedFields(nil)
	same.SetResourceVersion("")
	delete(same.Object, "status")
	result, _ := d.predictNow(ctx, a.write(same), nil)
	return result.refusal
}

// applyOnBaseline does without the live object, which does not take the fakes: it stores the baseline locally, and applies on top of that.
func (d *Differ) applyOnBaseline(ctx context.Context, a Apply) (Change, error) {
	change := Change{Object: a.Object, Live: a.Live}
	before, after := a.Baseline, prediction{object: a.Object}
	if d.served(a.Baseline) && a.Baseline.GroupVersionKind() == a.Object.GroupVersionKind() {
		write := apply.Write{Method: apply.ServerSide, Manager: a.Manager, Object: a.Baseline}
		stored, err := d.locally(ctx, write)
		if err == nil && stored.object != nil {
			before, write.Live, write.Object = stored.object, stored.object, a.Object
			after, err = d.locally(ctx, write, d.Own.CRDs...)
		}
		if err != nil {
			return change, err
		}
	}
	after.unchecked = false // The note about fakes says so.
	return change.from(before, a.kept(after, before)), nil
}

// Recreate predicts that the live object is deleted, and the apply made again. If that is refused too, the object stays deleted.
func (d *Differ) Recreate(ctx context.Context, a Apply) (Change, error) {
	change, err := d.Delete(ctx, Change{Object: a.Object, Live: a.Live})
	if err != nil || change.Refusal != nil {
		return change, err
	}
	write := apply.Write{Method: apply.Create, Manager: a.Manager, Object: a.Object, Strict: true, Replaces: true, Sensitive: a.Sensitive}
	created, err := d.predict(ctx, write, nil)
	if change.Recreated, change.Refusal = true, created.refusal; a.Fakes != nil && change.BlamesFake(a.Fakes) {
		change.Refusal, created = nil, prediction{object: a.Object}
	}
	switch {
	case err != nil || created.object == nil:
		return change, err
	case a.HoldsSecret:
		change = change.fromBaseline(a.Baseline)
	default:
		change = change.recreatedAs(created)
	}
	change.Action = v1alpha1.ResourceUpdate
	return a.correct(change), nil
}

// NothingArrives is the Merge of a Differ that looks at the cluster as it is.
func NothingArrives() (Arrivals, error) { return Arrivals{}, nil }

// RefusesAfter reports whether an object that is stored as first cannot then be changed to next.
func (d *Differ) RefusesAfter(ctx context.Context, manager string, first, next *unstructured.Unstructured) (bool, error) {
	if fieldpath.Equal(first.Object, next.Object) {
		return false, nil
	}
	change, err := d.applyOnBaseline(ctx, Apply{Manager: manager, Object: next, Faking: Faking{Baseline: first}})
	return apply.IsImmutable(change.Refusal), err
}
