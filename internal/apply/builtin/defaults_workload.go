package builtin

import (
	"maps"
	"math"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

func defaultPodPart(part any) {
	switch p := part.(type) {
	case *corev1.Pod:
		defaultPod(&p.Spec)
	case *corev1.PodSpec:
		orValue(&p.DNSPolicy, corev1.DNSClusterFirst)
		orValue(&p.RestartPolicy, corev1.RestartPolicyAlways)
		orValue(&p.SchedulerName, corev1.DefaultSchedulerName)
		orPointer(&p.SecurityContext, corev1.PodSecurityContext{})
		orPointer(&p.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)
		orValue(&p.ServiceAccountName, p.DeprecatedServiceAccount) // The server keeps the old name in step.
		p.DeprecatedServiceAccount = p.ServiceAccountName
	case *corev1.Container:
		orValue(&p.ImagePullPolicy, pullPolicy(p.Image))
		orValue(&p.TerminationMessagePath, corev1.TerminationMessagePathDefault)
		orValue(&p.TerminationMessagePolicy, corev1.TerminationMessageReadFile)
	case *corev1.ContainerPort:
		orValue(&p.Protocol, corev1.ProtocolTCP)
	case *corev1.Probe:
		orValue(&p.TimeoutSeconds, 1)
		orValue(&p.PeriodSeconds, 10)
		orValue(&p.SuccessThreshold, 1)
		orValue(&p.FailureThreshold, 3)
	case *corev1.HTTPGetAction:
		orValue(&p.Path, "/")
		orValue(&p.Scheme, corev1.URISchemeHTTP)
	case *corev1.GRPCAction:
		orPointer(&p.Service, "")
	case *corev1.ObjectFieldSelector:
		orValue(&p.APIVersion, "v1")
	case *corev1.FileKeySelector:
		orPointer(&p.Optional, false)
	}
}

// pullPolicy is Always for the tag "latest", which an image with neither tag nor digest has too.
func pullPolicy(image string) corev1.PullPolicy {
	name, _, pinned := strings.Cut(image, "@")
	repository, tag, tagged := strings.Cut(name[strings.LastIndex(name, "/")+1:], ":")
	wellFormed := repository != "" && repository == strings.ToLower(repository) && !strings.ContainsAny(name, " ${}")
	if wellFormed && (tag == "latest" || !tagged && !pinned) {
		return corev1.PullAlways
	}
	return corev1.PullIfNotPresent
}

// defaultPod holds the defaults that a Pod gets and a template does not.
func defaultPod(spec *corev1.PodSpec) {
	orPointer(&spec.EnableServiceLinks, true)
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			container := &containers[i]
			inherit(&container.Resources.Requests, container.Resources.Limits)
			for j := range container.Ports {
				if port := &container.Ports[j]; spec.HostNetwork {
					orValue(&port.HostPort, port.ContainerPort)
				}
			}
		}
	}
}

func defaultVolumePart(part any) {
	const fileMode = 0o644
	switch p := part.(type) {
	case *corev1.Volume:
		orValue(&p.VolumeSource, corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}})
	case *corev1.SecretVolumeSource:
		orPointer(&p.DefaultMode, fileMode)
	case *corev1.ConfigMapVolumeSource:
		orPointer(&p.DefaultMode, fileMode)
	case *corev1.DownwardAPIVolumeSource:
		orPointer(&p.DefaultMode, fileMode)
	case *corev1.ProjectedVolumeSource:
		orPointer(&p.DefaultMode, fileMode)
	case *corev1.ServiceAccountTokenProjection:
		orPointer(&p.ExpirationSeconds, 3600)
	case *corev1.HostPathVolumeSource:
		orPointer(&p.Type, corev1.HostPathUnset)
	case *corev1.ImageVolumeSource:
		orValue(&p.PullPolicy, pullPolicy(p.Reference))
	case *corev1.ISCSIVolumeSource:
		orValue(&p.ISCSIInterface, "default")
	case *corev1.ISCSIPersistentVolumeSource:
		orValue(&p.ISCSIInterface, "default")
	case *corev1.AzureDiskVolumeSource:
		orPointer(&p.CachingMode, corev1.AzureDataDiskCachingReadWrite)
		orPointer(&p.Kind, corev1.AzureSharedBlobDisk)
		orPointer(&p.FSType, "ext4")
		orPointer(&p.ReadOnly, false)
	}
}

func defaultWorkload(part any) {
	switch p := part.(type) {
	case *appsv1.DeploymentSpec:
		orPointer(&p.Replicas, 1)
		orPointer(&p.RevisionHistoryLimit, 10)
		orPointer(&p.ProgressDeadlineSeconds, 600)
		orValue(&p.Strategy.Type, appsv1.RollingUpdateDeploymentStrategyType)
		if p.Strategy.Type == appsv1.RollingUpdateDeploymentStrategyType {
			orPointer(&p.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{})
			orPointer(&p.Strategy.RollingUpdate.MaxUnavailable, intstr.FromString("25%"))
			orPointer(&p.Strategy.RollingUpdate.MaxSurge, intstr.FromString("25%"))
		}
	case *appsv1.DaemonSetSpec:
		orPointer(&p.RevisionHistoryLimit, 10)
		orValue(&p.UpdateStrategy.Type, appsv1.RollingUpdateDaemonSetStrategyType)
		if p.UpdateStrategy.Type == appsv1.RollingUpdateDaemonSetStrategyType {
			orPointer(&p.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateDaemonSet{})
			orPointer(&p.UpdateStrategy.RollingUpdate.MaxUnavailable, intstr.FromInt32(1))
			orPointer(&p.UpdateStrategy.RollingUpdate.MaxSurge, intstr.FromInt32(0))
		}
	case *appsv1.StatefulSetSpec:
		defaultStatefulSet(p)
	case *appsv1.ReplicaSetSpec:
		orPointer(&p.Replicas, 1)
	case *batchv1.Job:
		defaultJob(p)
	case *batchv1.PodFailurePolicyOnPodConditionsPattern:
		orValue(&p.Status, corev1.ConditionTrue)
	case *batchv1.CronJobSpec:
		orValue(&p.ConcurrencyPolicy, batchv1.AllowConcurrent)
		orPointer(&p.Suspend, false)
		orPointer(&p.SuccessfulJobsHistoryLimit, 3)
		orPointer(&p.FailedJobsHistoryLimit, 1)
	case *autoscalingv1.HorizontalPodAutoscaler:
		orPointer(&p.Spec.MinReplicas, 1)
		if p.Annotations["autoscaling.alpha.kubernetes.io/metrics"] == "" {
			orPointer(&p.Spec.TargetCPUUtilizationPercentage, 80)
		}
	case *autoscalingv2.HorizontalPodAutoscalerSpec:
		defaultAutoscaler(p)
	}
}

func defaultStatefulSet(spec *appsv1.StatefulSetSpec) {
	orPointer(&spec.Replicas, 1)
	orPointer(&spec.RevisionHistoryLimit, 10)
	orValue(&spec.PodManagementPolicy, appsv1.OrderedReadyPodManagement)
	strategy := &spec.UpdateStrategy
	if strategy.Type == "" {
		strategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
		orPointer(&strategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{})
	}
	if strategy.Type == appsv1.RollingUpdateStatefulSetStrategyType && strategy.RollingUpdate != nil {
		orPointer(&strategy.RollingUpdate.Partition, 0)
	}
	orPointer(&spec.PersistentVolumeClaimRetentionPolicy, appsv1.StatefulSetPersistentVolumeClaimRetentionPolicy{})
	orValue(&spec.PersistentVolumeClaimRetentionPolicy.WhenDeleted, appsv1.RetainPersistentVolumeClaimRetentionPolicyType)
	orValue(&spec.PersistentVolumeClaimRetentionPolicy.WhenScaled, appsv1.RetainPersistentVolumeClaimRetentionPolicyType)
	for i := range spec.VolumeClaimTemplates {
		spec.VolumeClaimTemplates[i].TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "PersistentVolumeClaim"}
	}
}

func defaultJob(job *batchv1.Job) {
	spec := &job.Spec
	if spec.Parallelism == nil {
		orPointer(&spec.Completions, 1)
	}
	orPointer(&spec.Parallelism, 1)
	if spec.BackoffLimitPerIndex != nil {
		orPointer(&spec.BackoffLimit, math.MaxInt32)
	}
	orPointer(&spec.BackoffLimit, 6)
	orPointer(&spec.CompletionMode, batchv1.NonIndexedCompletion)
	orPointer(&spec.Suspend, false)
	orPointer(&spec.ManualSelector, false)
	if spec.PodFailurePolicy != nil {
		orPointer(&spec.PodReplacementPolicy, batchv1.Failed)
	}
	orPointer(&spec.PodReplacementPolicy, batchv1.TerminatingOrFailed)
	if len(job.Labels) == 0 {
		job.Labels = maps.Clone(spec.Template.Labels)
	}
}

func defaultAutoscaler(spec *autoscalingv2.HorizontalPodAutoscalerSpec) {
	orPointer(&spec.MinReplicas, 1)
	if len(spec.Metrics) == 0 {
		spec.Metrics = []autoscalingv2.MetricSpec{{
			Type: autoscalingv2.ResourceMetricSourceType,
			Resource: &autoscalingv2.ResourceMetricSource{
				Name:   corev1.ResourceCPU,
				Target: autoscalingv2.MetricTarget{Type: autoscalingv2.UtilizationMetricType, AverageUtilization: new(int32(80))},
			},
		}}
	}
	if spec.Behavior == nil {
		return
	}
	double := autoscalingv2.HPAScalingPolicy{Type: autoscalingv2.PercentScalingPolicy, Value: 100, PeriodSeconds: 15}
	fourPods := autoscalingv2.HPAScalingPolicy{Type: autoscalingv2.PodsScalingPolicy, Value: 4, PeriodSeconds: 15}
	defaultScaling(&spec.Behavior.ScaleUp, fourPods, double)
	defaultScaling(&spec.Behavior.ScaleDown, double)
	orPointer(&spec.Behavior.ScaleUp.StabilizationWindowSeconds, 0)
}

func defaultScaling(rules **autoscalingv2.HPAScalingRules, policies ...autoscalingv2.HPAScalingPolicy) {
	orPointer(rules, autoscalingv2.HPAScalingRules{})
	orPointer(&(*rules).SelectPolicy, autoscalingv2.MaxChangePolicySelect)
	if (*rules).Policies == nil {
		(*rules).Policies = policies
	}
}
