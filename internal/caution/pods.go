package caution

import (
	"cmp"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	podsecurity "k8s.io/pod-security-admission/api"
	"k8s.io/pod-security-admission/policy"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

var evaluator = sync.OnceValue(func() policy.Evaluator {
	checks, _ := policy.NewEvaluator(policy.DefaultChecks(), nil) // The library's own checks are valid.
	return checks
})

// breaches names the checks of one Pod Security level that a pod fails.
func breaches(level podsecurity.Level, pod *corev1.PodTemplateSpec) (reasons []string) {
	for _, result := range evaluator().EvaluatePod(podsecurity.LevelVersion{Level: level, Version: podsecurity.LatestVersion()}, &pod.ObjectMeta, &pod.Spec) {
		if !result.Allowed {
			reasons = append(reasons, result.ForbiddenReason)
		}
	}
	return reasons
}

// securityOf returns a pod's template without what most merges change, and no Pod Security check reads.
func securityOf(content map[string]any) any {
	return without(templateOf(content), "resources", "image", "env", "envFrom", "command", "args", "labels")
}

func weakerPodSecurity(_ *Merge, object report.Object) string {
	if object.GroupKind() == manifest.Namespace {
		return weakerNamespace(object)
	}
	if object.Action == v1alpha1.ResourceUpdate && fieldpath.Equal(securityOf(object.Before()), securityOf(object.After())) {
		return ""
	}
	before, after := podOf(object.Before()), podOf(object.After())
	if after == nil || before == nil && object.Action != v1alpha1.ResourceCreate {
		return ""
	}
	added := breaches(podsecurity.LevelBaseline, after)
	if before != nil {
		added = beyond(added, breaches(podsecurity.LevelBaseline, before))
	}
	if len(added) > 0 {
		return fmt.Sprintf("Its pods newly break the baseline Pod Security level (%s). Whoever takes one over may reach its node, and a namespace that enforces baseline refuses them.", few(added))
	}
	if before != nil && len(breaches(podsecurity.LevelRestricted, before)) == 0 {
		if added = breaches(podsecurity.LevelRestricted, after); len(added) > 0 {
			return fmt.Sprintf("Its pods no longer meet the restricted Pod Security level (%s). An intruder can do more in them, and a namespace that enforces restricted refuses them.", few(added))
		}
	}
	return ""
}

func weakerNamespace(object report.Object) string {
	label := func(content map[string]any) string {
		return at[string](content, "metadata", "labels", podsecurity.EnforceLevelLabel)
	}
	before, beforeErr := podsecurity.ParseLevel(label(object.Before()))
	after, afterErr := podsecurity.ParseLevel(cmp.Or(label(object.After()), string(podsecurity.LevelPrivileged)))
	if deleted(object) || isWhollyMasked(object.After()) || beforeErr != nil || afterErr != nil || podsecurity.CompareLevels(after, before) >= 0 {
		return ""
	}
	return fmt.Sprintf("The Pod Security level that it enforces goes from %s to %s, so it admits pods that it refuses now.", before, cmp.Or(label(object.After()), "the cluster's default"))
}

func scaledToZero(_ *Merge, object report.Object) string {
	before := at[any](object.Before(), "spec", "replicas")
	if object.Action != v1alpha1.ResourceUpdate || at[any](object.After(), "spec", "replicas") != int64(0) || before == int64(0) {
		return ""
	}
	return "It goes to zero replicas, so all its pods stop, and whatever they serve is down until it is scaled up again."
}
