package planner

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
)

// writes are what Flux does to the release's objects, in its order.
type writes struct {
	changes []diff.Change
	hooks   []plan.Hook
	// corrected is the drift that Flux would start to correct.
	corrected []diff.Change
}

// afterDiff has the predicted writes.
type afterDiff struct {
	afterRender
	writes
}

func (r afterRender) predict(ctx context.Context) (next afterDiff, err error) {
	if next.afterRender = r; r.action == v1alpha1.ActionNone {
		next.writes, err = r.predictWithoutRelease(ctx)
		return next, err
	}
	transition := diff.Transition{Target: r.target, Method: r.method}
	if r.action == v1alpha1.ActionUpgrade {
		transition.Stored = r.production.stored
	} else if r.action != v1alpha1.ActionInstall {
		if transition, next.hooks, err = r.withUninstall(transition); err != nil {
			return next, err
		}
	}
	if !r.applies() {
		next.changes, err = r.differ.Changes(ctx, transition)
		return next, err
	}
	if r.rendered.output.RecordTooLarge {
		next.notes = r.notes.with(v1alpha1.Rejected, "Helm cannot store the release: its record, which holds the chart's files, the values and the manifest, is over the 1 MiB that a Secret may hold. Leave files out with .helmignore, or split the chart.")
	}
	if next.writes, err = r.predictRelease(ctx, transition, next.writes); err == nil {
		next.changes, err = r.withUnseenChanges(ctx, next.changes)
	}
	return next, err
}

// predictRelease follows Helm's order, since each phase finds only what the earlier ones made.
func (r afterRender) predictRelease(ctx context.Context, transition diff.Transition, w writes) (_ writes, err error) {
	object, action := r.branch.object(), "install"
	if r.action == v1alpha1.ActionUpgrade {
		action = "upgrade"
	}
	transition.Rendered, transition.Detection = r.rendered.objects, object.GetDriftDetection()
	if w.changes, err = r.predictBeforeHelm(ctx); err != nil {
		return w, err
	}
	if w, err = r.predictHooks(ctx, w, "pre-"+action, nil); err != nil {
		return w, err
	}
	if transition, err = r.withBaseline(ctx, transition); err != nil {
		return w, err
	}
	r.expectNamespaces(r.rendered.objects)
	changes, err := r.differ.Changes(ctx, transition)
	if w.changes = followedBy(w.changes, changes); err != nil {
		return w, err
	}
	if w, err = r.predictHooks(ctx, w, "post-"+action, slices.Concat(r.rendered.hooks, r.rendered.objects)); err != nil || !object.GetTest().Enable {
		return w, err
	}
	tests, err := r.hooksAt(testHooks(r.rendered.output.Hooks, object), r.target.Namespace, "test")
	w.hooks = append(w.hooks, tests...)
	return w, err
}

// followedBy drops the write of a definition that moves from the templates to crds/: Flux writes it, and Helm then deletes it.
func followedBy(beforeHelm, byHelm []diff.Change) []diff.Change {
	return append(slices.DeleteFunc(beforeHelm, func(earlier diff.Change) bool {
		return earlier.Static && earlier.Refusal == nil && slices.ContainsFunc(byHelm, func(later diff.Change) bool {
			return later.Action == v1alpha1.ResourceDelete && later.Key() == earlier.Key()
		})
	}), byHelm...)
}

// predictWithoutRelease covers what Flux does short of an upgrade: tests and drift correction that the branch turns on.
func (r afterDecision) predictWithoutRelease(ctx context.Context) (w writes, err error) {
	object, p := r.branch.object(), r.production
	if object == nil || r.live == nil || r.suspended || !p.history.Settled() {
		return w, nil
	}
	if latest := r.live.Status.History.Latest(); object.GetTest().Enable && (r.live.Spec.Suspend || !r.live.GetTest().Enable) && latest != nil && !latest.HasBeenTested() {
		if w.hooks, err = r.hooksAt(testHooks(p.history.Current.Hooks, object), p.target.Namespace, "test"); err != nil {
			return w, err
		}
	}
	detection := object.GetDriftDetection()
	// What Flux corrects already is not the branch's doing.
	if detection.GetMode() != helmv2.DriftDetectionEnabled || !r.live.Spec.Suspend && reflect.DeepEqual(detection, r.live.GetDriftDetection()) {
		return w, nil
	}
	w.corrected, err = r.differ.Drift(ctx, p.stored, p.target, detection.Ignore)
	w.changes = diff.HelmCorrections(w.corrected)
	return w, err
}

// withUninstall also returns the hooks that the uninstall runs.
func (r afterProduction) withUninstall(transition diff.Transition) (_ diff.Transition, hooks []plan.Hook, err error) {
	// Helm uninstalls what its last record holds, deployed or not.
	p := r.production
	object := cmp.Or(r.branch.object(), r.live)
	// Flux uninstalls with the new targetNamespace as the default, and so misses objects that name no namespace.
	namespace := object.GetReleaseNamespace()
	if transition.Uninstalled, err = r.differ.Objects(p.history.Last.Objects, namespace); err != nil {
		return transition, nil, err
	}
	reached := manifest.Index(transition.Uninstalled)
	if namespace != p.target.Namespace {
		transition.Abandoned = slices.DeleteFunc(slices.Clone(p.stored), func(stored *unstructured.Unstructured) bool { return reached[manifest.KeyOf(stored)] != nil })
	}
	if !object.GetUninstall().DisableHooks {
		hooks, err = r.hooksAt(p.history.Last.Hooks, namespace, "pre-delete", "post-delete")
	}
	return transition, hooks, err
}

// predictBeforeHelm covers crds/ and the target namespace, and tells the differ what will be there in time.
func (r afterRender) predictBeforeHelm(ctx context.Context) ([]diff.Change, error) {
	object := r.branch.object()
	r.differ.Own = diff.Arrivals{}
	changes, err := r.crdChanges(ctx)
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		r.differ.Own.CRDs = append(r.differ.Own.CRDs, change.Object)
	}
	if slices.ContainsFunc(slices.Concat(r.rendered.hooks, r.rendered.objects), func(o *unstructured.Unstructured) bool { return !diff.IsBuiltIn(o) }) {
		earlier, err := r.branch.state.DefinitionsBefore(ctx, r.branch.release.Deliverers)
		if err != nil {
			return nil, err
		}
		r.differ.Own.CRDs = append(r.differ.Own.CRDs, earlier...)
		r.differ.IsSensitive = r.sensitiveWrites(ctx)
	}
	if r.action != v1alpha1.ActionUpgrade && object.Spec.TargetNamespace != "" && object.GetInstall().CreateNamespace {
		created, err := r.differ.StaticChanges(ctx, []*unstructured.Unstructured{diff.NewNamespace(r.target.Namespace)}, r.method, r.method.ServerSide)
		if err != nil {
			return nil, err
		}
		changes, r.differ.Own.Namespaces = append(changes, created...), []string{r.target.Namespace}
	}
	return changes, r.differ.CheckStorage(ctx, r.target, r.action != v1alpha1.ActionUpgrade)
}

func (r afterProduction) expectNamespaces(objects []*unstructured.Unstructured) {
	for _, object := range objects {
		if manifest.KeyOf(object).GroupKind == manifest.Namespace {
			r.differ.Own.Namespaces = append(r.differ.Own.Namespaces, object.GetName())
		}
	}
}

// predictHooks adds the hooks of one event, and their refusals.
func (r afterRender) predictHooks(ctx context.Context, w writes, event string, earlier []*unstructured.Unstructured) (writes, error) {
	if !r.method.RunHooks {
		return w, nil
	}
	hooks, err := r.hooksAt(r.rendered.output.Hooks, r.target.Namespace, event)
	if err != nil {
		return w, err
	}
	var objects []*unstructured.Unstructured
	for _, hook := range hooks {
		objects = append(objects, hook.Object)
	}
	r.expectNamespaces(objects)
	refused, err := r.differ.CheckHooks(ctx, objects, earlier, r.method)
	refused = slices.DeleteFunc(refused, func(hook diff.Change) bool { return r.secrets.IsFake() && hook.BlamesFake(r.secrets) })
	w.hooks, w.changes = append(w.hooks, hooks...), append(w.changes, refused...)
	return w, err
}

// hooksAt returns the hooks that run at these events, in Helm's order.
func (r afterProduction) hooksAt(hooks []helm.Hook, namespace string, events ...string) (run []plan.Hook, _ error) {
	for _, event := range events {
		_, objects, err := r.chartHooks(helm.HooksFor(hooks, event), namespace)
		if err != nil {
			return nil, err
		}
		for _, object := range objects {
			run = append(run, plan.Hook{Object: object, Event: event})
		}
	}
	return run, nil
}

// testHooks applies spec.test.filters.
func testHooks(hooks []helm.Hook, object *helmv2.HelmRelease) []helm.Hook {
	filters := object.GetTest().GetFilters()
	selective := slices.ContainsFunc(filters, func(filter helmv2.Filter) bool { return !filter.Exclude })
	return slices.DeleteFunc(slices.Clone(hooks), func(hook helm.Hook) bool {
		return slices.Contains(filters, helmv2.Filter{Name: hook.Name, Exclude: true}) || selective && !slices.Contains(filters, helmv2.Filter{Name: hook.Name})
	})
}
