package builtin

import (
	"reflect"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	flowcontrolv1 "k8s.io/api/flowcontrol/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// setDefaults visits each struct in an object, parents first, since a default belongs to a type wherever it is used.
func setDefaults(object runtime.Object) {
	if crd, ok := object.(*apiextensionsv1.CustomResourceDefinition); ok {
		apiextensionsv1.SetObjectDefaults_CustomResourceDefinition(crd)
		return
	}
	visit(reflect.ValueOf(object))
}

func visit(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			visit(value.Elem())
		}
	case reflect.Slice:
		if value.Len() == 0 {
			value.SetZero() // Storage does not tell an empty list from none.
		}
		if value.Type().Elem().Kind() == reflect.Struct {
			for i := range value.Len() {
				visit(value.Index(i))
			}
		}
	case reflect.Map:
		if amounts, ok := value.Interface().(corev1.ResourceList); ok {
			for name, amount := range amounts {
				amount.RoundUp(resource.Milli)
				amounts[name] = amount
			}
		}
	case reflect.Struct:
		part := value.Addr().Interface()
		if _, ok := part.(*metav1.ObjectMeta); ok {
			return
		}
		defaultPodPart(part)
		defaultVolumePart(part)
		defaultWorkload(part)
		defaultCorePart(part)
		defaultNetworkPart(part)
		defaultAccessPart(part)
		defaultStoragePart(part)
		for i := range value.NumField() {
			if child := value.Field(i); child.CanSet() {
				visit(child)
			}
		}
	}
}

// orValue sets a field that has its zero value.
func orValue[T comparable](field *T, value T) {
	var zero T
	if *field == zero {
		*field = value
	}
}

// orPointer sets an optional field that is absent.
func orPointer[T any](field **T, value T) {
	if *field == nil {
		*field = &value
	}
}

func setKey[M ~map[K]V, K comparable, V any](m *M, key K, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// inherit copies the entries that a map lacks.
func inherit[M ~map[K]V, K comparable, V any](m *M, from M) {
	for key, value := range from {
		if _, ok := (*m)[key]; !ok {
			setKey(m, key, value)
		}
	}
}

func defaultCorePart(part any) {
	switch p := part.(type) {
	case *corev1.Secret:
		orValue(&p.Type, corev1.SecretTypeOpaque)
		for key, text := range p.StringData {
			setKey(&p.Data, key, []byte(text))
		}
		p.StringData = nil
		for key, value := range p.Data {
			if value == nil {
				p.Data[key] = []byte{}
			}
		}
	case *corev1.Namespace:
		if p.Name != "" {
			setKey(&p.Labels, corev1.LabelMetadataName, p.Name)
		}
		orValue(&p.Status.Phase, corev1.NamespaceActive)
	case *corev1.LimitRangeItem:
		if p.Type == corev1.LimitTypeContainer {
			inherit(&p.Default, p.Max)
			inherit(&p.DefaultRequest, p.Default)
			inherit(&p.DefaultRequest, p.Min)
		}
	case *schedulingv1.PriorityClass:
		orPointer(&p.PreemptionPolicy, corev1.PreemptLowerPriority)
	case *flowcontrolv1.FlowSchemaSpec:
		orValue(&p.MatchingPrecedence, 1000)
	case *flowcontrolv1.LimitedPriorityLevelConfiguration:
		orPointer(&p.NominalConcurrencyShares, 30)
		orPointer(&p.LendablePercent, 0)
	case *flowcontrolv1.QueuingConfiguration:
		orValue(&p.HandSize, 8)
		orValue(&p.Queues, 64)
		orValue(&p.QueueLengthLimit, 50)
	}
}

func defaultNetworkPart(part any) {
	switch p := part.(type) {
	case *corev1.Service:
		defaultService(&p.Spec)
	case *corev1.EndpointPort:
		orValue(&p.Protocol, corev1.ProtocolTCP)
	case *discoveryv1.EndpointPort:
		orPointer(&p.Name, "")
		orPointer(&p.Protocol, corev1.ProtocolTCP)
	case *networkingv1.NetworkPolicyPort:
		orPointer(&p.Protocol, corev1.ProtocolTCP)
	case *networkingv1.NetworkPolicySpec:
		if len(p.PolicyTypes) == 0 {
			p.PolicyTypes = []networkingv1.PolicyType{networkingv1.PolicyTypeIngress}
			if len(p.Egress) > 0 {
				p.PolicyTypes = append(p.PolicyTypes, networkingv1.PolicyTypeEgress)
			}
		}
	case *networkingv1.IngressClassParametersReference:
		orPointer(&p.Scope, networkingv1.IngressClassParametersReferenceScopeCluster)
	}
}

func defaultAccessPart(part any) {
	switch p := part.(type) {
	case *rbacv1.RoleRef:
		orValue(&p.APIGroup, rbacv1.GroupName)
	case *rbacv1.Subject:
		if p.Kind == rbacv1.UserKind || p.Kind == rbacv1.GroupKind {
			orValue(&p.APIGroup, rbacv1.GroupName)
		}
	case *admissionv1.ValidatingWebhook:
		orPointer(&p.FailurePolicy, admissionv1.Fail)
		orPointer(&p.TimeoutSeconds, 10)
		defaultMatching(&p.MatchPolicy, &p.NamespaceSelector, &p.ObjectSelector)
	case *admissionv1.MutatingWebhook:
		orPointer(&p.FailurePolicy, admissionv1.Fail)
		orPointer(&p.TimeoutSeconds, 10)
		orPointer(&p.ReinvocationPolicy, admissionv1.NeverReinvocationPolicy)
		defaultMatching(&p.MatchPolicy, &p.NamespaceSelector, &p.ObjectSelector)
	case *admissionv1.MatchResources:
		defaultMatching(&p.MatchPolicy, &p.NamespaceSelector, &p.ObjectSelector)
	case *admissionv1.ValidatingAdmissionPolicySpec:
		orPointer(&p.FailurePolicy, admissionv1.Fail)
	case *admissionv1.Rule:
		orPointer(&p.Scope, admissionv1.AllScopes)
	case *admissionv1.ServiceReference:
		orPointer(&p.Port, 443)
	}
}

func defaultMatching(policy **admissionv1.MatchPolicyType, namespaces, objects **metav1.LabelSelector) {
	orPointer(policy, admissionv1.Equivalent)
	orPointer(namespaces, metav1.LabelSelector{})
	orPointer(objects, metav1.LabelSelector{})
}

func defaultStoragePart(part any) {
	switch p := part.(type) {
	case *corev1.PersistentVolumeClaim:
		orValue(&p.Status.Phase, corev1.ClaimPending)
	case *corev1.PersistentVolumeClaimSpec:
		orPointer(&p.VolumeMode, corev1.PersistentVolumeFilesystem)
	case *corev1.PersistentVolume:
		orValue(&p.Status.Phase, corev1.VolumePending)
		orValue(&p.Spec.PersistentVolumeReclaimPolicy, corev1.PersistentVolumeReclaimRetain)
		orPointer(&p.Spec.VolumeMode, corev1.PersistentVolumeFilesystem)
	case *storagev1.StorageClass:
		orPointer(&p.ReclaimPolicy, corev1.PersistentVolumeReclaimDelete)
		orPointer(&p.VolumeBindingMode, storagev1.VolumeBindingImmediate)
	case *storagev1.CSIDriverSpec:
		orPointer(&p.AttachRequired, true)
		orPointer(&p.PodInfoOnMount, false)
		orPointer(&p.StorageCapacity, false)
		orPointer(&p.RequiresRepublish, false)
		orPointer(&p.SELinuxMount, false)
		orPointer(&p.FSGroupPolicy, storagev1.ReadWriteOnceWithFSTypeFSGroupPolicy)
		if len(p.VolumeLifecycleModes) == 0 {
			p.VolumeLifecycleModes = []storagev1.VolumeLifecycleMode{storagev1.VolumeLifecyclePersistent}
		}
	}
}
