package planner

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// followDependencies walks dependsOn in the cluster as it would be after the merge.
func (r afterDecision) followDependencies(ctx context.Context) (findings.Dependencies, error) {
	w := dependencyWalk{afterDecision: r, ready: map[string]bool{}}
	err := w.follow(ctx, r.branch.object(), []string{r.Release.String()})
	return w.met, err
}

type dependencyWalk struct {
	afterDecision
	met findings.Dependencies
	// ready holds the releases that were visited, and whether the merge leaves each ready.
	ready map[string]bool
}

func (w *dependencyWalk) follow(ctx context.Context, object *helmv2.HelmRelease, trail []string) error {
	w.ready[trail[len(trail)-1]] = object.Status.ObservedGeneration == object.Generation && apimeta.IsStatusConditionTrue(object.Status.Conditions, meta.ReadyCondition)
	for _, reference := range object.Spec.DependsOn {
		name := types.NamespacedName{Namespace: reference.Namespace, Name: reference.Name}
		if name.Namespace == "" {
			name.Namespace = object.Namespace
		}
		if slices.Contains(trail, name.String()) {
			w.met.Cycle = append(slices.Clone(trail), name.String())
			w.met.CycleIsOpen = slices.ContainsFunc(trail[slices.Index(trail, name.String()):], func(member string) bool { return w.ready[member] })
		}
		if _, visited := w.ready[name.String()]; visited || len(w.met.Cycle) > 0 {
			continue
		}
		w.ready[name.String()] = false
		dependency := &helmv2.HelmRelease{}
		if err := w.branch.state.Get(ctx, name, dependency); apierrors.IsNotFound(err) {
			w.met.Missing = append(w.met.Missing, name.String())
			continue
		} else if err != nil {
			// What the branch breaks elsewhere stays as it is now.
			if problem.From(err).Code != "" {
				continue
			}
			return err
		}
		if len(trail) == 1 && w.applies() && reference.ReadyExpr != "" {
			w.met.Conditional = append(w.met.Conditional, name.String())
		}
		status := dependency.Status
		if len(trail) == 1 && w.applies() && status.ObservedGeneration > 0 && reference.ReadyExpr == "" && apimeta.IsStatusConditionFalse(status.Conditions, meta.ReadyCondition) {
			w.met.NotReady = append(w.met.NotReady, name.String())
		}
		// Flux tells a tenant whether another's release is ready, but not what that one depends on.
		if !w.base.MayLookInto(ctx, name) {
			continue
		}
		if err := w.follow(ctx, dependency, append(slices.Clip(trail), name.String())); err != nil {
			return err
		}
	}
	return nil
}
