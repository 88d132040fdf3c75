package diff

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	quotav1 "k8s.io/apiserver/pkg/quota/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// CheckTogether finds writes that pass one by one, as dry runs see them, and together exceed a ResourceQuota or ask for one node
// port. It gives a Refusal to the first that does not fit, and returns its index, or -1. Quotas with scopes are left to the dry runs.
func (d *Differ) CheckTogether(ctx context.Context, changes []Change) (int, error) {
	quotas := map[string][]corev1.ResourceQuota{}
	ports := map[int32]manifest.Key{}
	for i, change := range changes {
		if taken := claimNodePorts(ports, change); taken != nil {
			changes[i].Refusal = taken
			return i, nil
		}
		namespace, growth := change.Object.GetNamespace(), d.growth(change)
		if d.Admission == nil || len(growth) == 0 {
			continue
		}
		if _, listed := quotas[namespace]; !listed {
			var list corev1.ResourceQuotaList
			if err := d.Admission.List(kube.StatusMatters(ctx), &list, client.InNamespace(namespace)); err != nil && !apierrors.IsForbidden(err) {
				return -1, err
			}
			// A quota that is rewritten along with the objects has another limit by the time that it counts.
			quotas[namespace] = slices.DeleteFunc(list.Items, func(quota corev1.ResourceQuota) bool {
				key := manifest.Key{GroupKind: schema.GroupKind{Kind: "ResourceQuota"}, Namespace: namespace, Name: quota.Name}
				return len(quota.Spec.Scopes) > 0 || quota.Spec.ScopeSelector != nil || slices.ContainsFunc(changes, func(other Change) bool { return other.Key() == key })
			})
		}
		for j := range quotas[namespace] {
			if cause := charge(&quotas[namespace][j], growth); cause != nil {
				changes[i].Refusal = apierrors.NewForbidden(d.resourceOf(change.Object), change.Object.GetName(), cause)
				return i, nil
			}
		}
	}
	return -1, nil
}

// claimNodePorts notes the ports that a Service asks for, or refuses it as the API server does.
func claimNodePorts(claimed map[int32]manifest.Key, change Change) error {
	key := change.Key()
	if key.GroupKind != (schema.GroupKind{Kind: "Service"}) || change.Refusal != nil || change.Action == "" || change.Action == v1alpha1.ResourceDelete {
		return nil
	}
	service, _ := builtIn(change.Object).(*corev1.Service)
	for i, port := range cmp.Or(service, &corev1.Service{}).Spec.Ports {
		if other, taken := claimed[port.NodePort]; taken && other != key && port.NodePort != 0 {
			fault := field.Invalid(field.NewPath("spec", "ports").Index(i).Child("nodePort"), port.NodePort, "provided port is already allocated")
			return apierrors.NewInvalid(key.GroupKind, key.Name, field.ErrorList{fault})
		}
		claimed[port.NodePort] = key
	}
	return nil
}

// charge adds to what a quota has used, or says as the API server does that it is exceeded.
func charge(quota *corev1.ResourceQuota, growth corev1.ResourceList) error {
	growth = quotav1.Mask(growth, quotav1.ResourceNames(quota.Status.Hard))
	total := quotav1.Add(quota.Status.Used, growth)
	if fits, over := quotav1.LessThanOrEqual(quotav1.Mask(total, quotav1.ResourceNames(growth)), quota.Status.Hard); !fits {
		// What is used now changes too often for a steady message.
		name := slices.Min(over)
		return fmt.Errorf("exceeded quota: %s, together with the objects written before it, limited: %s=%s", quota.Name, name, new(quota.Status.Hard[name]))
	}
	quota.Status.Used = total
	return nil
}

// growth is how much more of a quota an object takes after a change. The API server gives nothing back at once.
func (d *Differ) growth(change Change) corev1.ResourceList {
	switch {
	case change.Refusal != nil || change.Object.GetNamespace() == "":
		return nil
	case change.Action == v1alpha1.ResourceCreate:
		return usage(change.Object, d.resourceOf(change.Object))
	case change.Action == v1alpha1.ResourceUpdate && change.Live != nil && change.Key().Group == "":
		of := d.resourceOf(change.Object)
		return quotav1.RemoveZeros(quotav1.SubtractWithNonNegativeResult(usage(withChanges(change.Live, change.Fields), of), usage(change.Live, of)))
	default:
		return nil
	}
}

func (d *Differ) resourceOf(object *unstructured.Unstructured) schema.GroupResource {
	if mapping, err := d.Cluster.APIs.Mapping(object.GroupVersionKind().GroupKind()); err == nil {
		return mapping.Resource.GroupResource()
	}
	guess, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return guess.GroupResource()
}

// usage is what an object counts for. Kubernetes' own evaluators are not in a module that can be imported.
func usage(object *unstructured.Unstructured, of schema.GroupResource) corev1.ResourceList {
	used := corev1.ResourceList{}
	add := func(name string, amount resource.Quantity) {
		used = quotav1.Add(used, corev1.ResourceList{corev1.ResourceName(name): amount})
	}
	one := resource.MustParse("1")
	add("count/"+of.String(), one)
	if of.Group != "" {
		return used
	}
	add(of.Resource, one)
	switch typed := builtIn(object).(type) {
	case *corev1.PersistentVolumeClaim:
		size := typed.Spec.Resources.Requests[corev1.ResourceStorage]
		add("requests.storage", size)
		if class := typed.Spec.StorageClassName; class != nil && *class != "" {
			add(*class+".storageclass.storage.k8s.io/persistentvolumeclaims", one)
			add(*class+".storageclass.storage.k8s.io/requests.storage", size)
		}
	case *corev1.Service:
		balanced := typed.Spec.Type == corev1.ServiceTypeLoadBalancer
		if balanced {
			add("services.loadbalancers", one)
		}
		allocates := typed.Spec.Type == corev1.ServiceTypeNodePort || balanced && (typed.Spec.AllocateLoadBalancerNodePorts == nil || *typed.Spec.AllocateLoadBalancerNodePorts)
		for _, port := range typed.Spec.Ports {
			if allocates || balanced && port.NodePort != 0 {
				add("services.nodeports", one)
			}
		}
	case *corev1.Pod:
		for _, container := range typed.Spec.Containers {
			requests := corev1.ResourceList{}
			maps.Copy(requests, container.Resources.Limits)
			maps.Copy(requests, container.Resources.Requests)
			for name, amount := range requests {
				add(string(name), amount)
				add("requests."+string(name), amount)
			}
			for name, amount := range container.Resources.Limits {
				add("limits."+string(name), amount)
			}
		}
	}
	return used
}
