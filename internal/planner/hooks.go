package planner

import (
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/plan"
)

// chartHooks keeps each object apart: several may have one name, or none.
func (r afterProduction) chartHooks(hooks []helm.Hook, namespace string) (all []plan.ChartHook, objects []*unstructured.Unstructured, _ error) {
	for _, hook := range hooks {
		decoded, err := r.differ.Objects(hook.Objects, namespace)
		if err != nil {
			return nil, nil, err
		}
		for _, object := range decoded {
			all, objects = append(all, plan.ChartHook{Object: object, Name: hook.Name, Events: hook.Events}), append(objects, object)
		}
	}
	return all, objects, nil
}

// hookChange returns the chart's hooks on both sides of the merge, or none if the merge neither renders nor runs any.
func (r account) hookChange(shown account) plan.HookChange {
	change := plan.HookChange{Comparable: !r.secrets.IsFake() || !r.before.isStored}
	switch {
	case r.rendered != nil:
		change.Before, change.After = enabledIn(r.live, r.before.hooks), enabledIn(shown.branch.object(), r.rendered.chartHooks)
		if change.NextRevision = r.rendered.input.Revision; r.production.history.Installed() {
			change.Revision = r.production.history.Current.Version
		}
		if r.varied != nil {
			change.Varied = append([]plan.ChartHook{}, r.varied.chartHooks...)
		}
	case r.action == v1alpha1.ActionNone && len(shown.hooks) > 0:
		// The merge turns tests on.
		change.After, change.Stored = enabledIn(shown.branch.object(), r.before.hooks), true
		for i, hook := range change.After {
			change.After[i].Events = slices.DeleteFunc(hook.Events, func(event string) bool { return event != "test" })
		}
	}
	return change
}

// enabledIn leaves each hook the events at which a HelmRelease lets it run. A release that Flux did not make has no HelmRelease.
func enabledIn(object *helmv2.HelmRelease, hooks []plan.ChartHook) []plan.ChartHook {
	if object == nil {
		object = &helmv2.HelmRelease{}
	}
	hooks = slices.Clone(hooks)
	for i, hook := range hooks {
		disabled := map[string]bool{
			"install": object.GetInstall().DisableHooks, "upgrade": object.GetUpgrade().DisableHooks,
			"rollback": object.GetRollback().DisableHooks, "delete": object.GetUninstall().DisableHooks,
			"test": !object.GetTest().Enable || len(testHooks([]helm.Hook{{Name: hook.Name}}, object)) == 0,
		}
		hooks[i].Events = slices.DeleteFunc(slices.Clone(hook.Events), func(event string) bool {
			return disabled[strings.TrimPrefix(strings.TrimPrefix(event, "pre-"), "post-")]
		})
	}
	return hooks
}
