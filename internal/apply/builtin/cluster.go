package builtin

import (
	"fmt"
	"slices"
	"strings"

	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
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

func admitDefinition(crd, old *apiextensionsv1.CustomResourceDefinition) field.ErrorList {
	var r report
	spec := &crd.Spec
	r.invalidIf(crd.Name != spec.Names.Plural+"."+spec.Group, field.NewPath("metadata", "name"), crd.Name, `must be spec.names.plural+"."+spec.group`)
	var names, stored []string
	for _, version := range spec.Versions {
		names = append(names, version.Name)
		if version.Storage {
			stored = append(stored, version.Name)
		}
	}
	r.invalidIf(len(stored) != 1, specPath.Child("versions"), names, "must have exactly one version marked as storage version")
	if len(stored) > 0 && !slices.Contains(crd.Status.StoredVersions, stored[0]) {
		crd.Status.StoredVersions = append(crd.Status.StoredVersions, stored[0])
	}
	for i, version := range crd.Status.StoredVersions {
		r.invalidIf(!slices.Contains(names, version), field.NewPath("status", "storedVersions").Index(i), version,
			fmt.Sprintf("missing from spec.versions; %s was once a storage version", version))
	}
	if !spec.PreserveUnknownFields && (old == nil || !same(spec.Versions, old.Spec.Versions)) {
		r.versionSchemas(spec.Versions)
	}
	if old != nil && apihelpers.IsCRDConditionTrue(old, apiextensionsv1.Established) {
		r.immutable(specPath.Child("scope"), spec.Scope, old.Spec.Scope)
		r.immutable(specPath.Child("names", "kind"), spec.Names.Kind, old.Spec.Names.Kind)
	}
	return r.errs
}

func (r *report) versionSchemas(versions []apiextensionsv1.CustomResourceDefinitionVersion) {
	// The server reports on a schema that all versions share under spec.validation.
	shared := !slices.ContainsFunc(versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return !same(v.Schema, versions[0].Schema)
	})
	for i, version := range versions {
		path := specPath.Child("versions").Index(i).Child("schema", "openAPIV3Schema")
		if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			r.add(field.Required(path, ""))
			continue
		}
		if shared {
			r.structural(specPath.Child("validation", "openAPIV3Schema"), version.Schema.OpenAPIV3Schema)
			return
		}
		r.structural(path, version.Schema.OpenAPIV3Schema)
	}
}

func (r *report) structural(path *field.Path, schema *apiextensionsv1.JSONSchemaProps) {
	props := &apiextensions.JSONSchemaProps{}
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, props, nil)
	var s *structural.Structural
	if err == nil {
		s, err = structural.NewStructural(props)
	}
	if err != nil {
		r.add(field.Invalid(path, "", err.Error()))
		return
	}
	r.add(structural.ValidateStructural(path, s)...)
}
