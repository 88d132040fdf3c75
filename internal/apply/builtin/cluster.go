package builtin

import (
	"strings"

	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func validateRules(rules []rbacv1.PolicyRule) field.ErrorList {
	var r report
	for i, rule := range rules {
		path := field.NewPath("rules").Index(i)
		r.requiredIf(len(rule.Verbs) == 0, path.Child("verbs"))
		if len(rule.NonResourceURLs) == 0 {
			r.requiredIf(len(rule.APIGroups) == 0, path.Child("apiGroups"))
			r.requiredIf(len(rule.Resources) == 0, path.Child("resources"))
		}
	}
	return r.errs
}

func admitRoleBinding(binding, old *rbacv1.RoleBinding) field.ErrorList {
	var r report
	r.binding(binding.RoleRef, binding.Subjects, true)
	r.invalidIf(old != nil && binding.RoleRef != old.RoleRef, field.NewPath("roleRef"), binding.RoleRef, "cannot change roleRef")
	return r.errs
}

func admitClusterRoleBinding(binding, old *rbacv1.ClusterRoleBinding) field.ErrorList {
	var r report
	r.binding(binding.RoleRef, binding.Subjects, false)
	r.invalidIf(old != nil && binding.RoleRef != old.RoleRef, field.NewPath("roleRef"), binding.RoleRef, "cannot change roleRef")
	return r.errs
}

func (r *report) binding(role rbacv1.RoleRef, subjects []rbacv1.Subject, namespaced bool) {
	kinds := []string{"ClusterRole"}
	if namespaced {
		kinds = append(kinds, "Role")
	}
	oneOf(r, field.NewPath("roleRef", "kind"), role.Kind, kinds...)
	r.requiredIf(role.Name == "", field.NewPath("roleRef", "name"))
	for i, subject := range subjects {
		path := field.NewPath("subjects").Index(i)
		r.requiredIf(subject.Name == "", path.Child("name"))
		oneOf(r, path.Child("kind"), subject.Kind, rbacv1.ServiceAccountKind, rbacv1.UserKind, rbacv1.GroupKind)
		if subject.Kind == rbacv1.ServiceAccountKind {
			oneOf(r, path.Child("apiGroup"), subject.APIGroup, "")
			r.requiredIf(!namespaced && subject.Namespace == "", path.Child("namespace"))
		}
	}
}

func validateIngress(spec *networkingv1.IngressSpec) field.ErrorList {
	var r report
	r.invalidIf(len(spec.Rules) == 0 && spec.DefaultBackend == nil, specPath, spec.Rules, "either `defaultBackend` or `rules` must be specified")
	for i, rule := range spec.Rules {
		path := specPath.Child("rules").Index(i)
		if strings.Contains(rule.Host, "*") {
			r.check(path.Child("host"), rule.Host, validation.IsWildcardDNS1123Subdomain(rule.Host))
		} else if rule.Host != "" {
			r.check(path.Child("host"), rule.Host, validation.IsDNS1123Subdomain(rule.Host))
		}
		if rule.HTTP == nil {
			continue
		}
		r.requiredIf(len(rule.HTTP.Paths) == 0, path.Child("http", "paths"))
		for j, route := range rule.HTTP.Paths {
			r.ingressRoute(path.Child("http", "paths").Index(j), route)
		}
	}
	return r.errs
}

func (r *report) ingressRoute(path *field.Path, route networkingv1.HTTPIngressPath) {
	if route.PathType == nil {
		r.add(field.Required(path.Child("pathType"), "pathType must be specified"))
		return
	}
	oneOf(r, path.Child("pathType"), *route.PathType, "Exact", "ImplementationSpecific", "Prefix")
	optional := route.Path == "" && *route.PathType == networkingv1.PathTypeImplementationSpecific
	r.invalidIf(!optional && !strings.HasPrefix(route.Path, "/"), path.Child("path"), route.Path, "must be an absolute path")
	backend, service := path.Child("backend"), route.Backend.Service
	r.invalidIf(service == nil && route.Backend.Resource == nil, backend, "", "resource or service backend is required")
	if service != nil {
		r.requiredIf(service.Name == "", backend.Child("service", "name"))
		r.requiredIf(service.Port == networkingv1.ServiceBackendPort{}, backend)
		r.invalidIf(service.Port.Name != "" && service.Port.Number != 0, backend, "", "cannot set both port name & port number")
	}
}

func validateNetworkPolicy(spec *networkingv1.NetworkPolicySpec) field.ErrorList {
	var r report
	rule := func(path *field.Path, direction string, ports []networkingv1.NetworkPolicyPort, peers []networkingv1.NetworkPolicyPeer) {
		for i, port := range ports {
			oneOf(&r, path.Child("ports").Index(i).Child("protocol"), *port.Protocol, "SCTP", "TCP", "UDP")
			if port.Port != nil {
				r.port(path.Child("ports").Index(i).Child("port"), *port.Port)
			}
		}
		for i, peer := range peers {
			r.requiredIf(peer == networkingv1.NetworkPolicyPeer{}, path.Child(direction).Index(i))
		}
	}
	for i, in := range spec.Ingress {
		rule(specPath.Child("ingress").Index(i), "from", in.Ports, in.From)
	}
	for i, out := range spec.Egress {
		rule(specPath.Child("egress").Index(i), "to", out.Ports, out.To)
	}
	return r.errs
}

func admitIngressClass(class, old *networkingv1.IngressClass) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(specPath.Child("controller"), class.Spec.Controller, old.Spec.Controller)
	}
	return r.errs
}

func admitEndpointSlice(slice, old *discoveryv1.EndpointSlice) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(field.NewPath("addressType"), slice.AddressType, old.AddressType)
	}
	return r.errs
}

func admitPriorityClass(class, old *schedulingv1.PriorityClass) field.ErrorList {
	var r report
	if old != nil {
		r.forbiddenIf(class.Value != old.Value, field.NewPath("value"), "may not be changed in an update.")
		r.immutable(field.NewPath("preemptionPolicy"), class.PreemptionPolicy, old.PreemptionPolicy)
	}
	return r.errs
}

func admitRuntimeClass(class, old *nodev1.RuntimeClass) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(field.NewPath("handler"), class.Handler, old.Handler)
	}
	return r.errs
}
