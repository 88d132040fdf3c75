// Package kustomization follows kustomize-controller from a finished build onwards: it sends each object
// through diff in Flux's stages and order, and compares the outcome with production's own. It reads no
// source and knows no simulated cluster, so all that it needs comes in as values.
package kustomization

import (
	"context"
	"slices"
	"sort"

	fluxobject "github.com/fluxcd/cli-utils/pkg/object"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/ssa"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Input is what one reconciliation works with.
type Input struct {
	Spec     *kustomizev1.KustomizationSpec
	Settings flux.Controller
	// Policy is set for an applier other than a Kustomization. Spec then says only whether it is suspended.
	Policy  *applier.Policy
	Objects []Object
	// Stale are the live objects of its inventory that it prunes.
	Stale []*unstructured.Unstructured
}

// Object is one object of a build. Its parts may be shared, so must not be changed.
type Object struct {
	// Desired is what Flux sends, and Live the stored object in the same API version, or nil.
	Desired, Live *unstructured.Unstructured
	// Sensitive is set if either may hold a real secret.
	Sensitive bool
	// Step is as in applier.Object.
	Step int
	diff.Faking
}

// Outcome is what one reconciliation does.
type Outcome struct {
	// Changes are the writes that Flux makes and those that are refused, in its order.
	Changes []diff.Change
	// Held are the writes that it does not get to, because of a refusal.
	Held []diff.Change
}

// Refused returns the changes that stop the reconciliation.
func (o Outcome) Refused() []diff.Change {
	return slices.DeleteFunc(slices.Clone(o.Changes), func(change diff.Change) bool { return change.Refusal == nil })
}

// Apply predicts a reconciliation. The differ acts as the account that Flux would use, and serves this call alone.
func Apply(ctx context.Context, differ *diff.Differ, in Input) (outcome Outcome, err error) {
	ignore, err := NewIgnore(in.Spec)
	if err != nil {
		return outcome, problem.Finding(v1alpha1.BuildFailed, "a target in spec.ignore is not a valid selector")
	}
	failed := false
	for _, stage := range stages(in) {
		changes, err := diff.Each(ctx, stage, func(ctx context.Context, object Object) (diff.Change, error) {
			return dryRun(ctx, differ, in, ignore, object)
		})
		if err != nil {
			return outcome, err
		}
		differ.Own.Add(diff.Enabling(changes)...)
		if failed {
			outcome.Held = append(outcome.Held, changes...)
			continue
		}
		done, err := applyStage(ctx, differ, changes)
		if err != nil {
			return outcome, err
		}
		outcome.Changes, outcome.Held = append(outcome.Changes, done.Changes...), done.Held
		failed = len(done.Refused()) > 0
	}
	pruned, err := diff.Each(ctx, in.Stale, func(ctx context.Context, live *unstructured.Unstructured) (diff.Change, error) {
		return differ.Delete(ctx, diff.Change{Object: live, Live: live})
	})
	if failed {
		outcome.Held = append(outcome.Held, pruned...)
	} else {
		outcome.Changes = append(outcome.Changes, pruned...)
	}
	return outcome, err
}

// stages returns the objects in the groups that Flux applies one after another, each in its order.
func stages(in Input) (stages [][]Object) {
	const perStep = 4
	for _, object := range inFluxOrder(in.Objects) {
		stage := 3
		switch {
		case ssautil.IsClusterDefinition(object.Desired):
			stage = 0
		case ssautil.IsClassDefinition(object.Desired):
			stage = 1
		case slices.Contains(in.earlyKinds(), object.Desired.GroupVersionKind().GroupKind()):
			stage = 2
		}
		stage += perStep * object.Step
		for len(stages) <= stage {
			stages = append(stages, nil)
		}
		stages[stage] = append(stages[stage], object)
	}
	return stages
}

// inFluxOrder reads each name once, since that takes longer than comparing two.
func inFluxOrder(objects []Object) []Object {
	names, places := make(ssa.SortableMetas, len(objects)), make([]int, len(objects))
	for i := range objects {
		names[i], places[i] = fluxobject.UnstructuredToObjMetadata(objects[i].Desired), i
	}
	sort.SliceStable(places, func(i, j int) bool { return names.Less(places[i], places[j]) })
	sorted := make([]Object, len(objects))
	for i, place := range places {
		sorted[i] = objects[place]
	}
	return sorted
}

// dryRun is Flux's first pass over an object. Under force, that pass also deletes.
func dryRun(ctx context.Context, differ *diff.Differ, in Input, ignore Ignore, object Object) (diff.Change, error) {
	if in.Skips(object.Desired, object.Live) {
		return diff.Change{}, nil
	}
	write := diff.Apply{Manager: in.Manager(), Live: object.Live, Sensitive: object.Sensitive, Faking: object.Faking, Keep: ignore.Keep}
	var hasScope bool
	if write.Object, hasScope = differ.Scoped(object.Desired); !hasScope {
		return diff.Change{Object: write.Object, Action: v1alpha1.ResourceCreate, Refusal: diff.ErrNoNamespace}, nil
	}
	var err error
	if write.Adopted, err = in.Adopted(write.Object, object.Live); err != nil {
		return diff.Change{}, err
	}
	write.Migrated = in.Settings.Gates[gateMigrateAPIVersion]
	change, err := differ.Apply(ctx, write)
	if err != nil || !in.Forces(write.Object, object.Live, change.Refusal) {
		return change, err
	}
	return differ.Recreate(ctx, write)
}

// applyStage takes the results of a stage's dry runs. Flux writes nothing of the stage unless all of them pass.
func applyStage(ctx context.Context, differ *diff.Differ, changes []diff.Change) (outcome Outcome, err error) {
	written := 0
	if !slices.ContainsFunc(changes, func(change diff.Change) bool { return change.Refusal != nil }) {
		if written, err = differ.CheckTogether(ctx, changes); err != nil || written < 0 {
			return Outcome{Changes: changes}, err
		}
	}
	for i, change := range changes {
		switch {
		case i < written || change.Refusal != nil:
		case change.Recreated:
			// It was deleted during the dry runs, and its turn to be made again does not come.
			change.Action, change.Fields = v1alpha1.ResourceDelete, nil
		default:
			outcome.Held = append(outcome.Held, change)
			continue
		}
		outcome.Changes = append(outcome.Changes, change)
	}
	return outcome, nil
}
