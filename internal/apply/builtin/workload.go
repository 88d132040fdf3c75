package builtin

import (
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var (
	selectorPath = specPath.Child("selector")
	templatePath = specPath.Child("template")
)

// controller checks what the long-running workloads share.
func (r *report) controller(selector *metav1.LabelSelector, template *corev1.PodTemplateSpec, claims []corev1.PersistentVolumeClaim) {
	r.requiredIf(selector == nil, selectorPath)
	r.selector(selectorPath, selector)
	if parsed, err := metav1.LabelSelectorAsSelector(selector); err == nil {
		r.invalidIf(selector != nil && parsed.Empty(), selectorPath, selector, "empty selector is invalid")
		r.invalidIf(!parsed.Matches(labels.Set(template.Labels)), templatePath.Child("metadata", "labels"), template.Labels,
			"`selector` does not match template `labels`")
	}
	r.template(templatePath, template, claims)
	oneOf(r, templatePath.Child("spec", "restartPolicy"), template.Spec.RestartPolicy, corev1.RestartPolicyAlways)
}

func isZero(amount *intstr.IntOrString) bool {
	return amount != nil && strings.TrimSuffix(amount.String(), "%") == "0"
}

func admitDeployment(deployment, old *appsv1.Deployment) field.ErrorList {
	var r report
	spec, strategy := &deployment.Spec, specPath.Child("strategy")
	r.nonNegative(specPath.Child("replicas"), spec.Replicas)
	r.controller(spec.Selector, &spec.Template, nil)
	oneOf(&r, strategy, spec.Strategy.Type, appsv1.RecreateDeploymentStrategyType, appsv1.RollingUpdateDeploymentStrategyType)
	if rolling := spec.Strategy.RollingUpdate; rolling != nil {
		if spec.Strategy.Type == appsv1.RollingUpdateDeploymentStrategyType {
			r.amount(strategy.Child("rollingUpdate", "maxSurge"), rolling.MaxSurge)
			r.amount(strategy.Child("rollingUpdate", "maxUnavailable"), rolling.MaxUnavailable)
		}
		r.forbiddenIf(spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType, strategy.Child("rollingUpdate"),
			"may not be specified when strategy `type` is 'Recreate'")
		r.invalidIf(spec.Strategy.Type == appsv1.RollingUpdateDeploymentStrategyType && isZero(rolling.MaxSurge) && isZero(rolling.MaxUnavailable),
			strategy.Child("rollingUpdate", "maxUnavailable"), rolling.MaxUnavailable, "may not be 0 when `maxSurge` is 0")
	}
	r.invalidIf(*spec.ProgressDeadlineSeconds <= spec.MinReadySeconds, specPath.Child("progressDeadlineSeconds"), spec.ProgressDeadlineSeconds,
		"must be greater than minReadySeconds")
	if old != nil {
		r.immutable(selectorPath, spec.Selector, old.Spec.Selector)
	}
	return r.errs
}

func admitReplicaSet(set, old *appsv1.ReplicaSet) field.ErrorList {
	var r report
	r.nonNegative(specPath.Child("replicas"), set.Spec.Replicas)
	r.controller(set.Spec.Selector, &set.Spec.Template, nil)
	if old != nil {
		r.immutable(selectorPath, set.Spec.Selector, old.Spec.Selector)
	}
	return r.errs
}

func admitDaemonSet(set, old *appsv1.DaemonSet) field.ErrorList {
	var r report
	r.controller(set.Spec.Selector, &set.Spec.Template, nil)
	generation := 1
	if old != nil {
		r.immutable(selectorPath, set.Spec.Selector, old.Spec.Selector)
		generation, _ = strconv.Atoi(old.Annotations[appsv1.DeprecatedTemplateGeneration])
		if !same(set.Spec.Template, old.Spec.Template) {
			generation++
		}
	}
	setKey(&set.Annotations, appsv1.DeprecatedTemplateGeneration, strconv.Itoa(generation))
	return r.errs
}

func admitStatefulSet(set, old *appsv1.StatefulSet) field.ErrorList {
	var r report
	spec := &set.Spec
	r.nonNegative(specPath.Child("replicas"), spec.Replicas)
	r.controller(spec.Selector, &spec.Template, spec.VolumeClaimTemplates)
	r.invalidIf(spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType && spec.UpdateStrategy.RollingUpdate != nil,
		specPath.Child("updateStrategy", "rollingUpdate"), spec.UpdateStrategy.RollingUpdate, "only allowed for updateStrategy 'RollingUpdate'")
	if old == nil {
		for i := range spec.VolumeClaimTemplates {
			r.claimSpec(specPath.Child("volumeClaimTemplates").Index(i).Child("spec"), &spec.VolumeClaimTemplates[i].Spec)
		}
		return r.errs
	}
	unchanged := same(spec.Selector, old.Spec.Selector) && same(spec.VolumeClaimTemplates, old.Spec.VolumeClaimTemplates) &&
		spec.ServiceName == old.Spec.ServiceName && spec.PodManagementPolicy == old.Spec.PodManagementPolicy
	r.forbiddenIf(!unchanged, specPath,
		"updates to statefulset spec for the fields 'selector', 'serviceName', 'podManagementPolicy' and 'volumeClaimTemplates' are forbidden")
	return r.errs
}

func (r *report) jobSpec(path *field.Path, spec *batchv1.JobSpec) {
	r.nonNegative(path.Child("parallelism"), spec.Parallelism)
	r.nonNegative(path.Child("completions"), spec.Completions)
	r.nonNegative(path.Child("backoffLimit"), spec.BackoffLimit)
	r.template(path.Child("template"), &spec.Template, nil)
	oneOf(r, path.Child("template", "spec", "restartPolicy"), spec.Template.Spec.RestartPolicy, corev1.RestartPolicyOnFailure, corev1.RestartPolicyNever)
}

func admitJob(job, old *batchv1.Job) field.ErrorList {
	var r report
	spec := &job.Spec
	if old == nil && !isTrue(spec.ManualSelector) && job.Name != "" {
		inherit(&spec.Template.Labels, map[string]string{"job-name": job.Name, batchv1.JobNameLabel: job.Name})
	}
	r.jobSpec(specPath, spec)
	if old == nil {
		return r.errs
	}
	r.requiredIf(spec.Selector == nil && old.Spec.Selector != nil, selectorPath)
	if parsed, err := metav1.LabelSelectorAsSelector(spec.Selector); err == nil && old.Spec.Selector != nil {
		r.invalidIf(!parsed.Matches(labels.Set(spec.Template.Labels)), templatePath.Child("metadata", "labels"), spec.Template.Labels,
			"`selector` does not match template `labels`")
	}
	if *spec.CompletionMode != batchv1.IndexedCompletion || !same(spec.Completions, spec.Parallelism) {
		r.immutable(specPath.Child("completions"), spec.Completions, old.Spec.Completions)
	}
	r.immutable(selectorPath, spec.Selector, old.Spec.Selector)
	r.immutable(templatePath, &spec.Template, allowedJobTemplate(job, old))
	r.immutable(specPath.Child("completionMode"), spec.CompletionMode, old.Spec.CompletionMode)
	r.immutable(specPath.Child("podFailurePolicy"), spec.PodFailurePolicy, old.Spec.PodFailurePolicy)
	r.immutable(specPath.Child("backoffLimitPerIndex"), spec.BackoffLimitPerIndex, old.Spec.BackoffLimitPerIndex)
	r.immutable(specPath.Child("managedBy"), spec.ManagedBy, old.Spec.ManagedBy)
	r.immutable(specPath.Child("successPolicy"), spec.SuccessPolicy, old.Spec.SuccessPolicy)
	return r.errs
}

// allowedJobTemplate is the old template, with the new scheduling if the Job has never run.
func allowedJobTemplate(job, old *batchv1.Job) *corev1.PodTemplateSpec {
	allowed, wanted := old.Spec.Template.DeepCopy(), &job.Spec.Template
	if !isTrue(old.Spec.Suspend) || old.Status.StartTime != nil {
		return allowed
	}
	allowed.Labels, allowed.Annotations = wanted.Labels, wanted.Annotations
	allowed.Spec.NodeSelector, allowed.Spec.Tolerations = wanted.Spec.NodeSelector, wanted.Spec.Tolerations
	allowed.Spec.SchedulingGates = wanted.Spec.SchedulingGates
	if same(podAffinities(allowed.Spec.Affinity), podAffinities(wanted.Spec.Affinity)) {
		allowed.Spec.Affinity = wanted.Spec.Affinity
	}
	return allowed
}

func podAffinities(affinity *corev1.Affinity) corev1.Affinity {
	if affinity == nil {
		return corev1.Affinity{}
	}
	return corev1.Affinity{PodAffinity: affinity.PodAffinity, PodAntiAffinity: affinity.PodAntiAffinity}
}

func admitCronJob(job, old *batchv1.CronJob) field.ErrorList {
	const maxName = 52 // The controller adds 11 characters to name each Job.
	var r report
	r.invalidIf(old == nil && len(job.Name) > maxName, field.NewPath("metadata", "name"), job.Name, "must be no more than 52 characters")
	schedule := job.Spec.Schedule
	r.invalidIf(!strings.HasPrefix(schedule, "@") && !strings.Contains(schedule, "TZ=") && len(strings.Fields(schedule)) != 5,
		specPath.Child("schedule"), schedule, "expected exactly 5 fields")
	oneOf(&r, specPath.Child("concurrencyPolicy"), job.Spec.ConcurrencyPolicy, "Allow", "Forbid", "Replace")
	r.jobSpec(specPath.Child("jobTemplate", "spec"), &job.Spec.JobTemplate.Spec)
	return r.errs
}

func validateAutoscaler(least, most int32, targetKind, targetName string) field.ErrorList {
	var r report
	r.invalidIf(most < 1, specPath.Child("maxReplicas"), most, "must be greater than 0")
	r.invalidIf(most < least, specPath.Child("maxReplicas"), most, "must be greater than or equal to `minReplicas`")
	r.requiredIf(targetKind == "", specPath.Child("scaleTargetRef", "kind"))
	r.requiredIf(targetName == "", specPath.Child("scaleTargetRef", "name"))
	return r.errs
}

func validateBudget(spec *policyv1.PodDisruptionBudgetSpec) field.ErrorList {
	var r report
	r.invalidIf(spec.MinAvailable != nil && spec.MaxUnavailable != nil, specPath, spec, "minAvailable and maxUnavailable cannot be both set")
	r.amount(specPath.Child("minAvailable"), spec.MinAvailable)
	r.amount(specPath.Child("maxUnavailable"), spec.MaxUnavailable)
	return r.errs
}
