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

func (r *releasePlanner) predict(ctx context.Context) error {
	if r.facts.Action == v1alpha1.ActionNone {
		return r.predictWithoutRelease(ctx)
	}
	transition := diff.Transition{Target: r.target, Method: r.method}
	if r.facts.Action == v1alpha1.ActionUpgrade {
		transition.Stored = r.production.stored
	} else if r.facts.Action != v1alpha1.ActionInstall {
		if err := r.planUninstall(&transition); err != nil {
			return err
		}
	}
	if !r.applies() {
		return r.predictObjects(ctx, transition)
	}
	return r.predictRelease(ctx, transition)
}

// predictRelease follows Helm's order, since each phase finds only what the earlier ones made.
func (r *releasePlanner) predictRelease(ctx context.Context, transition diff.Transition) error {
	object, action := r.branch.object(), "install"
	if r.facts.Action == v1alpha1.ActionUpgrade {
		action = "upgrade"
	}
	transition.Rendered, transition.Detection = r.rendered.objects, object.GetDriftDetection()
	if err := r.predictBeforeHelm(ctx); err != nil {
		return err
	}
	if err := r.predictHooks(ctx, "pre-"+action, nil); err != nil {
		return err
	}
	if err := r.setBaseline(ctx, &transition); err != nil {
		return err
	}
	r.expectNamespaces(r.rendered.objects)
	if err := r.predictObjects(ctx, transition); err != nil {
		return err
	}
	if err := r.predictHooks(ctx, "post-"+action, slices.Concat(r.rendered.hooks, r.rendered.objects)); err != nil || !object.GetTest().Enable {
		return err
	}
	return r.addHooks(testHooks(r.rendered.output.Hooks, object), r.target.Namespace, "test")
}

func (r *releasePlanner) predictObjects(ctx context.Context, transition diff.Transition) error {
	changes, err := r.differ.Changes(ctx, transition)
	// A definition that moves from the templates to crds/ is written by Flux, and then deleted by Helm.
	r.facts.Changes = slices.DeleteFunc(r.facts.Changes, func(earlier diff.Change) bool {
		return earlier.Static && earlier.Refusal == nil && slices.ContainsFunc(changes, func(later diff.Change) bool {
			return later.Action == v1alpha1.ResourceDelete && later.Key() == earlier.Key()
		})
	})
	r.facts.Changes = append(r.facts.Changes, changes...)
	return err
}

// predictWithoutRelease covers what Flux does short of an upgrade: tests and drift correction that the branch turns on.
func (r *releasePlanner) predictWithoutRelease(ctx context.Context) error {
	object, p := r.branch.object(), &r.production
	if object == nil || r.live == nil || r.facts.Suspended || !p.history.Settled() {
		return nil
	}
	if latest := r.live.Status.History.Latest(); object.GetTest().Enable && (r.live.Spec.Suspend || !r.live.GetTest().Enable) && latest != nil && !latest.HasBeenTested() {
		if err := r.addHooks(testHooks(p.history.Current.Hooks, object), p.target.Namespace, "test"); err != nil {
			return err
		}
	}
	detection := object.GetDriftDetection()
	// What Flux corrects already is not the branch's doing.
	if detection.GetMode() != helmv2.DriftDetectionEnabled || !r.live.Spec.Suspend && reflect.DeepEqual(detection, r.live.GetDriftDetection()) {
		return nil
	}
	drift, err := r.differ.Drift(ctx, p.stored, p.target, detection.Ignore)
	r.facts.Changes, r.corrected = diff.Corrections(drift), drift
	return err
}

func (r *releasePlanner) planUninstall(transition *diff.Transition) (err error) {
	// Helm uninstalls what its last record holds, deployed or not.
	p := &r.production
	object := cmp.Or(r.branch.object(), r.live)
	// Flux uninstalls with the new targetNamespace as the default, and so misses objects that name no namespace.
	namespace := object.GetReleaseNamespace()
	if transition.Uninstalled, err = r.differ.Objects(p.history.Last.Objects, namespace); err != nil {
		return err
	}
	reached := manifest.Index(transition.Uninstalled)
	if namespace != p.target.Namespace {
		transition.Abandoned = slices.DeleteFunc(slices.Clone(p.stored), func(stored *unstructured.Unstructured) bool { return reached[manifest.KeyOf(stored)] != nil })
	}
	if object.GetUninstall().DisableHooks {
		return nil
	}
	return r.addHooks(p.history.Last.Hooks, namespace, "pre-delete", "post-delete")
}

// predictBeforeHelm covers crds/ and the target namespace, and tells the differ what will be there in time.
func (r *releasePlanner) predictBeforeHelm(ctx context.Context) error {
	object := r.branch.object()
	r.differ.Own = diff.Arrivals{}
	changes, err := r.crdChanges(ctx)
	if err != nil {
		return err
	}
	for _, change := range changes {
		r.differ.Own.CRDs = append(r.differ.Own.CRDs, change.Object)
	}
	if slices.ContainsFunc(r.rendered.objects, func(o *unstructured.Unstructured) bool { return !diff.IsBuiltIn(o) }) {
		earlier, err := r.branch.state.DefinitionsBefore(ctx, r.branch.release.Deliverers)
		if err != nil {
			return err
		}
		r.differ.Own.CRDs = append(r.differ.Own.CRDs, r.discreet(ctx, diff.Arrivals{CRDs: earlier}).CRDs...)
	}
	if r.facts.Action != v1alpha1.ActionUpgrade && object.Spec.TargetNamespace != "" && object.GetInstall().CreateNamespace {
		created, err := r.differ.StaticChanges(ctx, []*unstructured.Unstructured{diff.NewNamespace(r.target.Namespace)}, r.method, r.method.ServerSide)
		if err != nil {
			return err
		}
		changes, r.differ.Own.Namespaces = append(changes, created...), []string{r.target.Namespace}
	}
	r.facts.Changes = changes
	if r.rendered.output.RecordTooLarge {
		r.note(v1alpha1.Rejected, "Helm cannot store the release: its record, which holds the chart's files, the values and the manifest, is over the 1 MiB that a Secret may hold. Leave files out with .helmignore, or split the chart.")
	}
	return r.differ.CheckStorage(ctx, r.target, r.facts.Action != v1alpha1.ActionUpgrade)
}

func (r *releasePlanner) expectNamespaces(objects []*unstructured.Unstructured) {
	for _, object := range objects {
		if manifest.KeyOf(object).GroupKind == manifest.Namespace {
			r.differ.Own.Namespaces = append(r.differ.Own.Namespaces, object.GetName())
		}
	}
}

func (r *releasePlanner) predictHooks(ctx context.Context, event string, earlier []*unstructured.Unstructured) error {
	if !r.method.RunHooks {
		return nil
	}
	objects, err := r.hookObjects(helm.HooksFor(r.rendered.output.Hooks, event), r.target.Namespace)
	if err != nil {
		return err
	}
	for _, object := range objects {
		r.hooks = append(r.hooks, plan.Hook{Object: object, Event: event})
	}
	r.expectNamespaces(objects)
	refused, err := r.differ.CheckHooks(ctx, objects, earlier, r.method)
	r.facts.Changes = append(r.facts.Changes, slices.DeleteFunc(refused, func(hook diff.Change) bool { return r.secrets.IsFake() && hook.BlamesFake(r.secrets) })...)
	return err
}

func (r *releasePlanner) addHooks(hooks []helm.Hook, namespace string, events ...string) error {
	for _, event := range events {
		objects, err := r.hookObjects(helm.HooksFor(hooks, event), namespace)
		if err != nil {
			return err
		}
		for _, object := range objects {
			r.hooks = append(r.hooks, plan.Hook{Object: object, Event: event})
		}
	}
	return nil
}

// testHooks applies spec.test.filters.
func testHooks(hooks []helm.Hook, object *helmv2.HelmRelease) []helm.Hook {
	filters := object.GetTest().GetFilters()
	selective := slices.ContainsFunc(filters, func(filter helmv2.Filter) bool { return !filter.Exclude })
	return slices.DeleteFunc(slices.Clone(hooks), func(hook helm.Hook) bool {
		return slices.Contains(filters, helmv2.Filter{Name: hook.Name, Exclude: true}) || selective && !slices.Contains(filters, helmv2.Filter{Name: hook.Name})
	})
}
