package plan

import (
	"context"
	"maps"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// hookRun is one hook at one event.
type hookRun struct {
	object *unstructured.Unstructured
	event  string
}

func (r *run) predict(ctx context.Context) error {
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
	if r.applies() {
		transition.Rendered = r.rendered.objects
		if err := r.predictBeforeHelm(ctx); err != nil {
			return err
		}
		if err := r.predictHooks(ctx); err != nil {
			return err
		}
		if err := r.setBaseline(ctx, &transition); err != nil {
			return err
		}
	}
	changes, err := r.differ.Changes(ctx, transition)
	r.facts.Changes = append(r.facts.Changes, changes...)
	return err
}

// predictWithoutRelease covers what Flux does short of an upgrade: tests and drift correction that the branch turns on.
func (r *run) predictWithoutRelease(ctx context.Context) error {
	object, p := r.branch.object(), &r.production
	if object == nil || r.live == nil || r.facts.Suspended || !p.history.Settled() {
		return nil
	}
	if latest := r.live.Status.History.Latest(); object.GetTest().Enable && !r.live.GetTest().Enable && latest != nil && !latest.HasBeenTested() {
		if err := r.addHooks(testHooks(p.history.Current.Hooks, object), p.target.Namespace, "test"); err != nil {
			return err
		}
	}
	detection := object.GetDriftDetection()
	if detection.GetMode() != helmv2.DriftDetectionEnabled || r.live.GetDriftDetection().GetMode() == helmv2.DriftDetectionEnabled && len(r.live.GetDriftDetection().Ignore) == 0 {
		return nil
	}
	drift, err := r.differ.Drift(ctx, p.stored, p.target, detection.Ignore)
	r.facts.Changes, r.corrected = diff.Corrections(drift), drift
	return err
}

func (r *run) planUninstall(transition *diff.Transition) (err error) {
	// Helm uninstalls what its last record holds, deployed or not.
	p := &r.production
	if transition.Uninstalled, err = r.differ.Objects(p.history.Last.Objects, p.target.Namespace); err != nil {
		return err
	}
	object := r.branch.object()
	if object == nil {
		object = r.live
	}
	if object.GetUninstall().DisableHooks {
		return nil
	}
	return r.addHooks(p.history.Last.Hooks, p.target.Namespace, "pre-delete", "post-delete")
}

// predictBeforeHelm covers crds/ and the target namespace, and tells the differ what will be there in time.
func (r *run) predictBeforeHelm(ctx context.Context) error {
	object := r.branch.object()
	for _, crd := range r.crds {
		labels := map[string]string{}
		maps.Copy(labels, crd.GetLabels())
		maps.Copy(labels, helm.OriginLabels(object.Namespace, object.Name))
		crd.SetLabels(labels)
		crd.SetNamespace("")
	}
	r.differ.Own = diff.Arrivals{}
	changes, err := r.differ.StaticChanges(ctx, r.crds, r.method.ServerSide, r.method.UpdatesCRDs(r.flux))
	if err != nil {
		return err
	}
	for _, change := range changes {
		r.differ.Own.CRDs = append(r.differ.Own.CRDs, change.Object)
	}
	if r.facts.Action != v1alpha1.ActionUpgrade && object.Spec.TargetNamespace != "" && object.GetInstall().CreateNamespace {
		created, err := r.differ.StaticChanges(ctx, []*unstructured.Unstructured{diff.NewNamespace(r.target.Namespace)}, r.method.ServerSide, r.method.ServerSide)
		if err != nil {
			return err
		}
		changes, r.differ.Own.Namespaces = append(changes, created...), []string{r.target.Namespace}
	}
	r.facts.Changes = changes
	for _, rendered := range slices.Concat(r.rendered.hooks, r.rendered.objects) {
		switch manifest.KeyOf(rendered).GroupKind {
		case manifest.Namespace:
			r.differ.Own.Namespaces = append(r.differ.Own.Namespaces, rendered.GetName())
		case manifest.CRD:
			r.differ.Templated = append(r.differ.Templated, rendered)
		}
	}
	return nil
}

func (r *run) predictHooks(ctx context.Context) error {
	first, hooks := len(r.hooks), r.rendered.output.Hooks
	events := []string{"pre-install", "post-install"}
	if r.facts.Action == v1alpha1.ActionUpgrade {
		events = []string{"pre-upgrade", "post-upgrade"}
	}
	if r.method.RunHooks {
		if err := r.addHooks(hooks, r.target.Namespace, events...); err != nil {
			return err
		}
	}
	var objects []*unstructured.Unstructured
	for _, hook := range r.hooks[first:] {
		objects = append(objects, hook.object)
	}
	refused, err := r.differ.CheckHooks(ctx, objects, r.rendered.objects, r.method)
	if err != nil {
		return err
	}
	r.facts.Changes = append(r.facts.Changes, refused...)
	if object := r.branch.object(); object.GetTest().Enable {
		return r.addHooks(testHooks(hooks, object), r.target.Namespace, "test")
	}
	return nil
}

func (r *run) addHooks(hooks []helm.Hook, namespace string, events ...string) error {
	for _, event := range events {
		objects, err := r.hookObjects(helm.HooksFor(hooks, event), namespace)
		if err != nil {
			return err
		}
		for _, object := range objects {
			r.hooks = append(r.hooks, hookRun{object, event})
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

// setBaseline makes a Withhold preview compare stand-ins with stand-ins.
func (r *run) setBaseline(ctx context.Context, transition *diff.Transition) error {
	if !r.withholds() {
		return nil
	}
	transition.Baseline, transition.Drifted = map[manifest.Key]*unstructured.Unstructured{}, r.facts.Drift
	if r.branch.metSecrets() {
		r.note(v1alpha1.NotChecked, "Stand-ins took the place of secrets, so whatever the chart decides from a secret's value was not checked.")
	}
	if !r.production.history.Installed() {
		return nil
	}
	if r.productionIsPublic(ctx, standin.Blind) {
		transition.Baseline = manifest.Index(r.production.stored)
		return nil
	}
	baseline, err := r.replayRender(ctx, r.replay(standin.Blind), false)
	if err == nil {
		transition.Baseline = manifest.Index(baseline.objects)
	} else if known := problem.From(err); known.Reason == v1alpha1.LimitExceededReason || known.Reason == v1alpha1.AccessDeniedReason {
		return err
	}
	return nil
}
