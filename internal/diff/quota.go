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

// Demand is what one write takes of things that run out: shares of a ResourceQuota, and node ports.
type Demand struct {
	Key       manifest.Key
	resource  schema.GroupResource
	growth    corev1.ResourceList
	nodePorts []int32
}

var quotaKind = schema.GroupKind{Kind: "ResourceQuota"}

// Demands leaves out the changes that take nothing and change no quota.
func (d *Differ) Demands(changes []Change) (demands []Demand) {
	for _, change := range changes {
		demand := Demand{Key: change.Key(), growth: d.growth(change), nodePorts: nodePorts(change)}
		if len(demand.growth)+len(demand.nodePorts) > 0 || demand.Key.GroupKind == quotaKind {
			demand.resource = d.resourceOf(change.Object)
			demands = append(demands, demand)
		}
	}
	return demands
}

// CheckTogether finds writes that pass one by one, as dry runs see them, and together exceed a ResourceQuota or
// ask for one node port. It gives a Refusal to the first that does not fit, and returns its index, or -1.
func (d *Differ) CheckTogether(ctx context.Context, changes []Change) (int, error) {
	unmet, err := d.FirstUnmet(ctx, d.Demands(changes))
	if err != nil || unmet == nil {
		return -1, err
	}
	at := slices.IndexFunc(changes, func(change Change) bool {
		return change.Key() == unmet.Key && change.Action != v1alpha1.ResourceDelete
	})
	changes[at].Refusal = unmet.Refusal
	return at, nil
}

// Unmet is a demand for which those before it leave no room.
type Unmet struct {
	Key     manifest.Key
	Refusal error
}

// FirstUnmet returns nil if there is room for all. Quotas with scopes are left to the dry runs.
func (d *Differ) FirstUnmet(ctx context.Context, demands []Demand) (*Unmet, error) {
	quotas := map[string][]corev1.ResourceQuota{}
	ports, counted := map[int32]manifest.Key{}, map[manifest.Key]bool{}
	for _, demand := range demands {
		key := demand.Key
		if taken := demand.claimNodePorts(ports); taken != nil {
			return &Unmet{key, taken}, nil
		}
		if d.Admission == nil || len(demand.growth) == 0 || counted[key] {
			continue
		}
		counted[key] = true
		if _, listed := quotas[key.Namespace]; !listed {
			var list corev1.ResourceQuotaList
			if err := d.Admission.List(kube.StatusMatters(ctx), &list, client.InNamespace(key.Namespace)); err != nil && !apierrors.IsForbidden(err) {
				return nil, err
			}
			// A quota that is rewritten along with the objects has another limit by the time that it counts.
			quotas[key.Namespace] = slices.DeleteFunc(list.Items, func(quota corev1.ResourceQuota) bool {
				id := manifest.NewKey(quotaKind, quota.Namespace, quota.Name)
				return len(quota.Spec.Scopes) > 0 || quota.Spec.ScopeSelector != nil || slices.ContainsFunc(demands, func(other Demand) bool { return other.Key == id })
			})
		}
		for i := range quotas[key.Namespace] {
			if cause := charge(&quotas[key.Namespace][i], demand.growth); cause != nil {
				return &Unmet{key, apierrors.NewForbidden(demand.resource, key.Name, cause)}, nil
			}
		}
	}
	return nil, nil
}

// Competes reports whether two objects may need the same room.
func Competes(a, b manifest.Key) bool {
	return a.Namespace == b.Namespace || a.GroupKind == serviceKind && b.GroupKind == serviceKind
}

var serviceKind = schema.GroupKind{Kind: "Service"}

// nodePorts returns one for each port of a Service that is written. The API server chooses those that are 0.
func nodePorts(change Change) (ports []int32) {
	if change.Key().GroupKind != serviceKind || change.Refusal != nil || change.Action == "" || change.Action == v1alpha1.ResourceDelete {
		return nil
	}
	service, _ := builtIn(change.Object).(*corev1.Service)
	for _, port := range cmp.Or(service, &corev1.Service{}).Spec.Ports {
		ports = append(ports, port.NodePort)
	}
	if !slices.ContainsFunc(ports, func(port int32) bool { return port != 0 }) {
		return nil
	}
	return ports
}

// claimNodePorts notes the ports that a Service asks for, or refuses it as the API server does.
func (demand Demand) claimNodePorts(claimed map[int32]manifest.Key) error {
	for i, port := range demand.nodePorts {
		if other, taken := claimed[port]; taken && other != demand.Key && port != 0 {
			fault := field.Invalid(field.NewPath("spec", "ports").Index(i).Child("nodePort"), port, "provided port is already allocated")
			return apierrors.NewInvalid(serviceKind, demand.Key.Name, field.ErrorList{fault})
		}
		claimed[port] = demand.Key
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
