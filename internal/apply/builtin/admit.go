package builtin

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// NameRule returns the rule for the names of a kind, be it built in or not.
func NameRule(gvk schema.GroupVersionKind) apivalidation.ValidateNameFunc {
	switch gvk.GroupKind().String() {
	case "Namespace", "StatefulSet.apps":
		return apivalidation.NameIsDNSLabel
	case "Service":
		return apivalidation.NameIsDNSLabel // Older clusters also want a letter first.
	case "Role." + rbacv1.GroupName, "ClusterRole." + rbacv1.GroupName, "RoleBinding." + rbacv1.GroupName, "ClusterRoleBinding." + rbacv1.GroupName,
		"PodDisruptionBudget.policy", "APIService.apiregistration.k8s.io", "CSIDriver.storage.k8s.io", "Event",
		"CertificateSigningRequest.certificates.k8s.io", "ClusterTrustBundle.certificates.k8s.io", "IPAddress.networking.k8s.io":
		return func(name string, _ bool) []string { return content.IsPathSegmentName(name) }
	}
	return apivalidation.NameIsDNSSubdomain
}

// admit makes the changes that the server makes before it stores an object, and validates it. On create, old is nil.
func admit(object, old runtime.Object) field.ErrorList {
	switch o := object.(type) {
	case *corev1.ConfigMap:
		return with(admitConfigMap, o, old)
	case *corev1.Secret:
		return with(admitSecret, o, old)
	case *corev1.Service:
		return with(admitService, o, old)
	case *corev1.Namespace:
		return with(admitNamespace, o, old)
	case *corev1.Pod:
		return with(admitPod, o, old)
	case *corev1.PersistentVolumeClaim:
		return with(admitClaim, o, old)
	case *corev1.PersistentVolume:
		return with(admitVolume, o, old)
	case *corev1.ResourceQuota:
		return with(admitQuota, o, old)
	case *appsv1.Deployment:
		return with(admitDeployment, o, old)
	case *appsv1.StatefulSet:
		return with(admitStatefulSet, o, old)
	case *appsv1.DaemonSet:
		return with(admitDaemonSet, o, old)
	case *appsv1.ReplicaSet:
		return with(admitReplicaSet, o, old)
	case *batchv1.Job:
		return with(admitJob, o, old)
	case *batchv1.CronJob:
		return with(admitCronJob, o, old)
	case *autoscalingv2.HorizontalPodAutoscaler:
		return validateAutoscaler(*o.Spec.MinReplicas, o.Spec.MaxReplicas, o.Spec.ScaleTargetRef.Kind, o.Spec.ScaleTargetRef.Name)
	case *autoscalingv1.HorizontalPodAutoscaler:
		return validateAutoscaler(*o.Spec.MinReplicas, o.Spec.MaxReplicas, o.Spec.ScaleTargetRef.Kind, o.Spec.ScaleTargetRef.Name)
	case *admissionv1.MutatingWebhookConfiguration:
		return validateMutatingWebhooks(o.Webhooks)
	case *admissionv1.ValidatingWebhookConfiguration:
		return validateValidatingWebhooks(o.Webhooks)
	case *networkingv1.NetworkPolicy:
		return validateNetworkPolicy(&o.Spec)
	case *policyv1.PodDisruptionBudget:
		return validateBudget(&o.Spec)
	case *networkingv1.Ingress:
		return validateIngress(&o.Spec)
	case *networkingv1.IngressClass:
		return with(admitIngressClass, o, old)
	case *discoveryv1.EndpointSlice:
		return with(admitEndpointSlice, o, old)
	case *rbacv1.Role:
		return validateRules(o.Rules)
	case *rbacv1.ClusterRole:
		return validateRules(o.Rules)
	case *rbacv1.RoleBinding:
		return with(admitRoleBinding, o, old)
	case *rbacv1.ClusterRoleBinding:
		return with(admitClusterRoleBinding, o, old)
	case *storagev1.StorageClass:
		return with(admitStorageClass, o, old)
	case *storagev1.CSIDriver:
		return with(admitDriver, o, old)
	case *schedulingv1.PriorityClass:
		return with(admitPriorityClass, o, old)
	case *nodev1.RuntimeClass:
		return with(admitRuntimeClass, o, old)
	case *apiextensionsv1.CustomResourceDefinition:
		return with(admitDefinition, o, old)
	}
	return nil
}

func with[T runtime.Object](rule func(object, old T) field.ErrorList, object T, old runtime.Object) field.ErrorList {
	previous, _ := old.(T)
	return rule(object, previous)
}
