package kustomization

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Reconciliation is a Kustomization's next run, with the merge and without it.
type Reconciliation struct {
	Name manifest.Key
	// After is nil if the Kustomization is only a link in a chain of dependencies: it is
	// ready, and the merge leaves it alone. Before is nil if production has no build of it.
	Before, After *Input
	// Edited is set if the merge changes what it sends, or how.
	Edited bool
	// Deleted is set if the merge removes the Kustomization itself.
	Deleted bool
	// Suspended is set if it stays, and is suspended after the merge.
	Suspended bool
	// Unbuildable is set if production's build fails, and BreaksBuild if only the merge's does.
	Unbuildable, BreaksBuild bool
	// Tried is set once Flux has tried production's revision, so that what differs from that is drift.
	Tried bool
	// Unhealthy is set if it is not ready now, whatever the cause.
	Unhealthy bool
	// WaitsFor are its dependencies.
	WaitsFor []manifest.Key
	// Leaving are the live objects that it prunes unless their new applier has taken them first.
	Leaving []*unstructured.Unstructured
}

// Result is what a merge does through one Kustomization.
type Result struct {
	Reconciliation
	Outcome
	// Production is the outcome without the merge. It may leave out objects that neither side changes.
	Production Outcome
	// Drift goes from production's build to the live objects.
	Drift []diff.Change
	// Rivals are the Kustomizations that may fail in its place.
	Rivals []manifest.Key
	// Early are the writes of a first run with the old spec or variables that the final run does not undo.
	Early []diff.Change
	// FailsEarly is set if such a run fails, and no other follows.
	FailsEarly bool

	// Judge sets the rest.

	Standing Standing
	// Failures are the refusals that it meets after the merge, or would meet once it is no longer blocked.
	Failures []diff.Change
	// Blocker is the failing Kustomization that this one waits for, if any.
	Blocker *Result
	// Unready is a Kustomization that this one waits for, and that is not ready for a reason that no dry run shows.
	Unready *Result
}

// Standing says whether a Kustomization gets through, and who is to blame if not.
type Standing int

// The standings.
const (
	// Applies is the ordinary case.
	Applies Standing = iota
	// Repaired fails in production, and not after the merge.
	Repaired
	// StillFails fails as in production, and the merge changes nothing that this holds up.
	StillFails
	// HeldByProduction fails as in production, which holds up what the merge changes.
	HeldByProduction
	// Broken fails because of the merge.
	Broken
)

// Stops reports whether the merge cannot get through.
func (s Standing) Stops() bool { return s >= HeldByProduction }

// Predict runs both reconciliations, each with a differ of its own.
func Predict(ctx context.Context, r Reconciliation, before, after *diff.Differ) (result *Result, err error) {
	result = &Result{Reconciliation: r}
	if r.After == nil {
		return result, nil
	}
	if result.Outcome, err = Apply(ctx, after, *r.After); err != nil || r.Before == nil {
		return result, err
	}
	// An object that the merge leaves alone, and that Flux leaves alone after it, has no more to tell.
	in, quiet := *r.Before, map[manifest.Key]*unstructured.Unstructured{}
	for _, object := range r.After.Objects {
		quiet[manifest.KeyOf(object.Desired)] = object.Desired
	}
	for _, change := range slices.Concat(result.Changes, result.Held) {
		// What a release changes is its own preview's to show, drift included.
		if change.Key().Kind != helmv2.HelmReleaseKind || change.Refusal != nil || r.Unhealthy {
			delete(quiet, change.Key())
		} else {
			quiet[change.Key()] = nil
		}
	}
	in.Objects = slices.DeleteFunc(slices.Clone(in.Objects), func(object Object) bool {
		sent, isQuiet := quiet[manifest.KeyOf(object.Desired)]
		return isQuiet && (sent == nil || sent == object.Desired || fieldpath.Equal(sent.Object, object.Desired.Object))
	})
	if result.Production, err = Apply(ctx, before, in); err != nil {
		return result, err
	}
	if r.Tried && len(result.Production.Refused()) == 0 {
		result.Drift = drift(result.Production.Changes)
	}
	return result, nil
}

// drift turns the writes that would restore production's build into the edits that call for them.
func drift(corrections []diff.Change) []diff.Change {
	corrections = slices.DeleteFunc(slices.Clone(corrections), func(change diff.Change) bool { return change.Action == v1alpha1.ResourceDelete || change.Opaque })
	return diff.Corrections(corrections)
}

// Inherited reports whether production refuses the object for the same cause.
func (r *Result) Inherited(refused diff.Change) bool {
	return slices.ContainsFunc(slices.Concat(r.Production.Changes, r.Production.Held), func(old diff.Change) bool {
		return old.Refusal != nil && old.Key() == refused.Key() && old.Refusal.Error() == refused.Refusal.Error()
	})
}

func (r *Result) fails() bool { return len(r.Failures) > 0 }

func (r *Result) failsInProduction() bool { return r.Unbuildable || len(r.Production.Refused()) > 0 }

func (r *Result) isBroken() bool {
	return slices.ContainsFunc(r.Failures, func(refused diff.Change) bool { return !r.Inherited(refused) })
}

// Judge lets a branch answer only for what it changes. It follows dependencies, sets each
// result's standing, and leaves in Changes only what the merge brings about.
func Judge(results []*Result) {
	byName := make(map[manifest.Key]*Result, len(results))
	for _, r := range results {
		byName[r.Name], r.Failures = r, r.Refused()
	}
	released := map[*Result]bool{}
	for _, r := range results {
		awaited := r.awaited(byName)
		first := func(test func(*Result) bool) *Result {
			if i := slices.IndexFunc(awaited, test); i >= 0 {
				return awaited[i]
			}
			return nil
		}
		r.Blocker = cmp.Or(first((*Result).isBroken), first((*Result).fails))
		released[r] = first((*Result).failsInProduction) != nil
		if !released[r] && r.Edited {
			r.Unready = first(func(other *Result) bool { return other.Unhealthy && other.Tried && !other.Edited })
		}
		r.Standing = r.standing()
	}
	for _, r := range results {
		switch {
		case r.Standing == StillFails:
			r.Changes, r.Held, r.Drift = nil, nil, nil
		case r.Blocker != nil:
			r.Changes, r.Held, r.Drift = nil, slices.Concat(r.Changes, r.Held), nil
		case r.Standing == Applies && !r.Edited && r.Tried && !released[r]:
			// Flux undoes drift at its next interval, with or without the merge.
			r.Changes, r.Drift = slices.DeleteFunc(r.Changes, func(change diff.Change) bool {
				return slices.ContainsFunc(r.Production.Changes, func(anyway diff.Change) bool { return anyway.Key() == change.Key() })
			}), nil
		}
	}
}

func (r *Result) standing() Standing {
	switch {
	case r.Blocker == nil && !r.fails() && r.failsInProduction():
		return Repaired
	case r.Blocker == nil && !r.fails():
		return Applies
	case r.Blocker == nil && r.isBroken(), r.Blocker != nil && r.Blocker.isBroken():
		return Broken
	case r.Edited:
		return HeldByProduction
	default:
		return StillFails
	}
}

// awaited returns all that a Kustomization waits for, nearest first.
func (r *Result) awaited(byName map[manifest.Key]*Result) []*Result {
	queue := []*Result{r}
	for i := 0; i < len(queue); i++ {
		for _, name := range queue[i].WaitsFor {
			if next := byName[name]; next != nil && !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return queue[1:]
}

// IsNews reports whether there is more to say of the Kustomization than that it applies.
func (r *Result) IsNews() bool {
	return r.Standing != Applies || r.Unready != nil || len(r.Early) > 0 || r.FailsEarly
}

// AppliesAll reports whether every object of the build is written. Pruning comes after that, and may still fail.
func (r *Result) AppliesAll() bool {
	return r.Blocker == nil && !slices.ContainsFunc(r.Failures, func(refused diff.Change) bool { return refused.Object != refused.Live })
}
