package planner

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
)

func (r *releasePlanner) gatherFacts(ctx context.Context) error {
	r.facts.Contents = contentsOf(ctx, r.cluster, r.facts.Changes)
	if len(r.facts.Changes) > 0 {
		r.facts.Autoscaled = autoscaled(ctx, r.cluster, slices.Concat(r.facts.Drift, r.corrected))
	}
	if object := r.branch.object(); object != nil && !r.facts.Suspended {
		r.facts.BrokenExpressions = release.BrokenExpressions(object)
		if err := r.followDependencies(ctx, object, []string{r.Release.String()}, map[string]bool{}); err != nil {
			return err
		}
	}
	if r.facts.Action != v1alpha1.ActionUpgrade {
		return nil
	}
	if err := r.findStaleCRDs(ctx); err != nil {
		return err
	}
	return r.tryInterim(ctx)
}

// autoscaled errs towards a warning: where autoscalers cannot be listed, there are none.
func autoscaled(ctx context.Context, cluster client.Reader, drift []diff.Change) map[manifest.Key]bool {
	scaled, listed := map[manifest.Key]bool{}, map[string]bool{}
	for _, drifted := range drift {
		namespace := drifted.Key().Namespace
		if listed[namespace] || !drifted.Touches(fieldpath.Keys("spec", "replicas")) {
			continue
		}
		listed[namespace] = true
		var autoscalers autoscalingv2.HorizontalPodAutoscalerList
		_ = cluster.List(ctx, &autoscalers, client.InNamespace(namespace))
		for _, autoscaler := range autoscalers.Items {
			target := autoscaler.Spec.ScaleTargetRef
			scaled[manifest.Key{GroupKind: schema.FromAPIVersionAndKind(target.APIVersion, target.Kind).GroupKind(), Namespace: namespace, Name: target.Name}] = true
		}
	}
	return scaled
}

// followDependencies walks dependsOn in the cluster as it would be after the merge.
// ready holds the releases that it has visited, and whether the merge leaves each ready.
func (r *releasePlanner) followDependencies(ctx context.Context, object *helmv2.HelmRelease, trail []string, ready map[string]bool) error {
	found := &r.facts.Dependencies
	ready[trail[len(trail)-1]] = object.Status.ObservedGeneration == object.Generation && apimeta.IsStatusConditionTrue(object.Status.Conditions, meta.ReadyCondition)
	for _, reference := range object.Spec.DependsOn {
		name := types.NamespacedName{Namespace: reference.Namespace, Name: reference.Name}
		if name.Namespace == "" {
			name.Namespace = object.Namespace
		}
		if slices.Contains(trail, name.String()) {
			found.Cycle = append(slices.Clone(trail), name.String())
			found.CycleIsOpen = slices.ContainsFunc(trail[slices.Index(trail, name.String()):], func(member string) bool { return ready[member] })
		}
		if _, visited := ready[name.String()]; visited || len(found.Cycle) > 0 {
			continue
		}
		ready[name.String()] = false
		dependency := &helmv2.HelmRelease{}
		if err := r.branch.state.Get(ctx, name, dependency); apierrors.IsNotFound(err) {
			found.Missing = append(found.Missing, name.String())
			continue
		} else if err != nil {
			// What the branch breaks elsewhere stays as it is now.
			if problem.From(err).Code != "" {
				continue
			}
			return err
		}
		if len(trail) == 1 && r.applies() && reference.ReadyExpr != "" {
			found.Conditional = append(found.Conditional, name.String())
		}
		status := dependency.Status
		if len(trail) == 1 && r.applies() && status.ObservedGeneration > 0 && reference.ReadyExpr == "" && apimeta.IsStatusConditionFalse(status.Conditions, meta.ReadyCondition) {
			found.NotReady = append(found.NotReady, name.String())
		}
		// Flux tells a tenant whether another's release is ready, but not what that one depends on.
		if !r.base.MayLookInto(ctx, name) {
			continue
		}
		if err := r.followDependencies(ctx, dependency, append(slices.Clip(trail), name.String()), ready); err != nil {
			return err
		}
	}
	return nil
}

func (r *releasePlanner) findStaleCRDs(ctx context.Context) error {
	old, files := r.production.chart, r.rendered.output.CRDFiles
	if old == nil || old.Digest == r.chart.Digest || len(files) == 0 || r.method.UpdatesCRDs(r.flux) {
		return nil
	}
	before, err := r.definitions(ctx, old, nil)
	if err != nil {
		return err
	}
	after, err := r.definitions(ctx, r.chart, files)
	previous := manifest.Index(before)
	for _, crd := range after {
		key := manifest.KeyOf(crd)
		created := slices.ContainsFunc(r.facts.Changes, func(change diff.Change) bool { return change.Key() == key })
		if !created && (previous[key] == nil || !fieldpath.Equal(previous[key].Object["spec"], crd.Object["spec"])) {
			r.facts.StaleCRDs = append(r.facts.StaleCRDs, crd.GetName())
		}
	}
	return unlessProductionsFault(err)
}

// tryInterim renders the old chart with the new values. Flux waits for a chart
// that the HelmRelease's own spec changes, but not for one that changes behind it.
func (r *releasePlanner) tryInterim(ctx context.Context) error {
	p, spec := &r.production, r.branch.object().Spec
	if r.live == nil || p.chart == nil || p.values == nil || p.chart.Digest == r.chart.Digest ||
		lru.Key(spec.Chart, spec.ChartRef) != lru.Key(r.live.Spec.Chart, r.live.Spec.ChartRef) {
		return nil
	}
	if live := r.live.Spec; lru.Key(spec.Upgrade, spec.PostRenderers, spec.CommonMetadata) != lru.Key(live.Upgrade, live.PostRenderers, live.CommonMetadata) {
		r.note(v1alpha1.NotChecked, "The chart and the release's upgrade settings or post-renderers change together, and reach Flux separately. If the chart comes first, it is applied with the old ones. Merge the settings first to be sure.")
	}
	current := p.values.Values
	if !r.usesStoredValues(ctx) {
		old, err := r.oldValues(ctx)
		if current = old.Config; err != nil {
			return err
		}
	}
	if fieldpath.Equal(current, r.branch.composed.Values) {
		return nil
	}
	input := r.rendered.input
	input.ChartVersion, input.Tape = p.chart.Version, r.rendered.output.Tape
	interim, err := r.renderWith(ctx, p.chart, input, r.branch)
	if err != nil {
		r.facts.Interim.Fails = problem.Is(err, v1alpha1.RenderFailed)
		return ctx.Err()
	}
	final, meanwhile := r.rendered.index(), interim.index()
	for _, stored := range p.stored {
		if key := manifest.KeyOf(stored); final[key] != nil && meanwhile[key] == nil && !diff.KeptOnUninstall(stored) {
			r.facts.Interim.Deletes = append(r.facts.Interim.Deletes, diff.Change{Object: stored})
		}
	}
	return nil
}
