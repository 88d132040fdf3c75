package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Arrivals are objects that a merge adds or changes, and that decide whether the API server accepts others.
// A dry run cannot see them, so a write that needs one is predicted locally.
type Arrivals struct {
	Namespaces []string
	CRDs       []*unstructured.Unstructured
	// Others are accounts, classes, roles and bindings.
	Others []*unstructured.Unstructured
}

// Enables reports whether objects of a kind belong in Arrivals.
func Enables(kind schema.GroupKind) bool {
	return kind == manifest.Namespace || kind == manifest.CRD || kind == serviceAccountKind ||
		kind.Group == rbacv1.GroupName || strings.HasSuffix(kind.Kind, "Class")
}

var serviceAccountKind = schema.GroupKind{Kind: "ServiceAccount"}

// Add passes over the objects that enable no other.
func (a *Arrivals) Add(objects ...*unstructured.Unstructured) {
	for _, object := range objects {
		switch kind := manifest.KeyOf(object).GroupKind; {
		case kind == manifest.Namespace:
			a.Namespaces = append(a.Namespaces, object.GetName())
		case kind == manifest.CRD:
			a.CRDs = append(a.CRDs, object)
		case Enables(kind):
			a.Others = append(a.Others, object)
		}
	}
}

// Enabling returns the objects that the changes write, and that belong in Arrivals.
func Enabling(changes []Change) (objects []*unstructured.Unstructured) {
	for _, change := range changes {
		kind := change.Key().GroupKind
		written := change.Refusal == nil && (change.Action == v1alpha1.ResourceCreate || change.Action == v1alpha1.ResourceUpdate)
		relabelled := kind == manifest.CRD && change.Action == v1alpha1.ResourceUpdate && !change.Opaque && !change.Touches(fieldpath.Keys("spec"))
		if written && Enables(kind) && !relabelled {
			objects = append(objects, change.Object)
		}
	}
	return objects
}

// Withdrawn returns the CRDs that the changes delete, as definitions that serve no version.
// Flux's own are left out: without those nothing is applied at all, and nothing fails.
func Withdrawn(changes []Change) (crds []*unstructured.Unstructured) {
	for _, change := range changes {
		deleted := change.Action == v1alpha1.ResourceDelete && change.Refusal == nil && change.Live != nil
		if deleted && change.Key().GroupKind == manifest.CRD && !strings.HasSuffix(change.Key().Name, ".toolkit.fluxcd.io") {
			crds = append(crds, manifest.ObjectOf(fieldpath.Without(change.Live.Object, fieldpath.Keys("spec", "versions"))))
		}
	}
	return crds
}

// definition returns the CRD that serves a kind at its version, or nil.
func (a Arrivals) definition(kind schema.GroupVersionKind) *unstructured.Unstructured {
	for _, crd := range a.CRDs {
		if manifest.DefinitionOf(crd).Serves(kind) {
			return crd
		}
	}
	return nil
}

// withdraws reports whether a kind's new CRD stops serving the version.
func (a Arrivals) withdraws(kind schema.GroupVersionKind) bool {
	return a.definition(kind) == nil &&
		slices.ContainsFunc(a.CRDs, func(crd *unstructured.Unstructured) bool {
			return manifest.DefinitionOf(crd).GroupKind == kind.GroupKind()
		})
}

// mayGrant reports whether an account may gain rights: a binding names it, or any role changes.
func (a Arrivals) mayGrant(account types.NamespacedName) bool {
	return slices.ContainsFunc(a.Others, func(object *unstructured.Unstructured) bool {
		var binding rbacv1.RoleBinding
		switch {
		case manifest.KeyOf(object).Group != rbacv1.GroupName:
			return false
		case !strings.HasSuffix(object.GetKind(), "Binding"):
			return true
		case runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &binding) != nil:
			return false
		}
		return slices.ContainsFunc(binding.Subjects, func(subject rbacv1.Subject) bool {
			switch subject.Kind {
			case rbacv1.ServiceAccountKind:
				return subject.Name == account.Name && cmp.Or(subject.Namespace, binding.Namespace) == account.Namespace
			case rbacv1.UserKind:
				return subject.Name == serviceaccount.MakeUsername(account.Namespace, account.Name)
			default:
				return subject.Name == user.AllAuthenticated || slices.Contains(serviceaccount.MakeGroupNames(account.Namespace), subject.Name)
			}
		})
	})
}

// missingObject matches how the API server, and webhooks that use its errors, name an object that a write refers to.
var missingObject = regexp.MustCompile(`([A-Za-z]+)(?:\.[a-z0-9.-]+)? "([^"]+)" not found|no ([A-Za-z]+) with name (\S+) was found`)

// missesOneOf reports whether a write failed for want of one of the objects, such as a pod's account.
func missesOneOf(err error, written *unstructured.Unstructured, objects []*unstructured.Unstructured) bool {
	for _, match := range missingObject.FindAllStringSubmatch(err.Error(), -1) {
		word, name := strings.ToLower(match[1]+match[3]), match[2]+match[4]
		if slices.ContainsFunc(objects, func(object *unstructured.Unstructured) bool {
			plural, singular := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
			near := object.GetNamespace() == "" || object.GetNamespace() == written.GetNamespace()
			return near && object.GetName() == name && (word == singular.Resource || word == plural.Resource)
		}) {
			return true
		}
	}
	return false
}
