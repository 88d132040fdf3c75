package watch

import (
	"context"
	"hash/crc32"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/kube"
)

// policyLag is how long the API server may take to enforce a new policy or schema.
const policyLag = 5 * time.Second

var (
	accessKinds = kindsOf("rbac.authorization.k8s.io", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")
	// admissionKinds can change the answer to a dry run without touching its object.
	admissionKinds = slices.Concat(
		kindsOf(admissionGroup, "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"),
		kindsOf("", "LimitRange", "Namespace", "ResourceQuota"),
		kindsOf("storage.k8s.io", "StorageClass"), kindsOf("networking.k8s.io", "IngressClass"),
		kindsOf("scheduling.k8s.io", "PriorityClass"), kindsOf("node.k8s.io", "RuntimeClass"),
	)
	// celPolicyKinds are watched whole, with their bindings, since they name the objects that are their parameters.
	celPolicyKinds = kindsOf(admissionGroup, "ValidatingAdmissionPolicy", "MutatingAdmissionPolicy")
)

const admissionGroup = "admissionregistration.k8s.io"

func bindingOf(policy schema.GroupVersionKind) schema.GroupVersionKind {
	return policy.GroupVersion().WithKind(policy.Kind + "Binding")
}

// Policies implements kube.Index.
func (i *Index) Policies(namespace string) kube.Policies {
	return kube.Policies{Access: i.access.in(namespace), Admission: i.admission.in(namespace)}
}

// nowAndWhenEnforced acts twice: we may hear of a policy before the API server enforces it, and its answers until then must not last.
func nowAndWhenEnforced(act func()) {
	act()
	time.AfterFunc(policyLag, act)
}

func (i *Index) accessChanged(_ schema.GroupVersionKind, before, after client.Object) {
	namespace := either(before, after).GetNamespace()
	nowAndWhenEnforced(func() {
		i.access.raise(namespace)
		i.Changes.announceDamped(Topic{Kind: kube.AccessTopic, Namespace: namespace})
	})
}

func (i *Index) admissionChanged(kind schema.GroupVersionKind, before, after client.Object) {
	object := either(before, after)
	namespace := object.GetNamespace()
	if kind.Kind == "Namespace" {
		namespace = object.GetName()
	}
	switch {
	case before == nil || after == nil || edited(before, after):
		i.raiseAdmission(namespace)
	case kind.Kind == "ResourceQuota":
		// What is used of a quota changes with every pod. It bears on the creation of an object.
		nowAndWhenEnforced(func() { i.admission.raise(namespace) })
		i.Changes.announceDamped(Topic{Kind: kube.AdmissionTopic, Namespace: namespace}.WithStatus())
	}
}

func (i *Index) raiseAdmission(namespace string) {
	nowAndWhenEnforced(func() {
		i.admission.raise(namespace)
		i.Changes.announceDamped(Topic{Kind: kube.AdmissionTopic, Namespace: namespace})
	})
}

// parameter is what the binding of a CEL policy reads. An empty namespace or name stands for any.
type parameter struct {
	kind            schema.GroupVersionKind
	namespace, name string
}

func (p parameter) matches(kind schema.GroupVersionKind, object client.Object) bool {
	return p.kind.GroupKind() == kind.GroupKind() && (p.namespace == "" || p.namespace == object.GetNamespace()) && (p.name == "" || p.name == object.GetName())
}

func (i *Index) parameters(ctx context.Context) (all []parameter) {
	list := func(kind schema.GroupVersionKind) []unstructured.Unstructured {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if _, served := i.served[kind]; served {
			// A cache fails only as the program ends.
			_ = i.metadata.List(ctx, list, client.UnsafeDisableDeepCopy)
		}
		return list.Items
	}
	text := func(object unstructured.Unstructured, path ...string) string {
		value, _, _ := unstructured.NestedString(object.Object, append([]string{"spec"}, path...)...)
		return value
	}
	for _, policyKind := range celPolicyKinds {
		kinds := map[string]schema.GroupVersionKind{}
		for _, policy := range list(policyKind) {
			kinds[policy.GetName()] = schema.FromAPIVersionAndKind(text(policy, "paramKind", "apiVersion"), text(policy, "paramKind", "kind"))
		}
		for _, binding := range list(bindingOf(policyKind)) {
			if kind := kinds[text(binding, "policyName")]; kind.Kind != "" {
				all = append(all, parameter{kind, text(binding, "paramRef", "namespace"), text(binding, "paramRef", "name")})
			}
		}
	}
	return all
}

// ParameterKinds implements kube.Index.
func (i *Index) ParameterKinds(ctx context.Context) (kinds []schema.GroupVersionKind) {
	for _, p := range i.parameters(ctx) {
		kinds = append(kinds, p.kind)
	}
	return kinds
}

// policyInputEdited follows up an edit to any object, which may be a webhook's rule or a policy's parameter.
func (i *Index) policyInputEdited(ctx context.Context, kind schema.GroupVersionKind, object client.Object) {
	if kube.IsPolicyKind(kind.GroupKind()) {
		// An exception in one namespace can apply to others.
		i.raiseAdmission("")
		return
	}
	for _, p := range i.parameters(ctx) {
		switch {
		case !p.matches(kind, object):
		case p.namespace == "":
			// Each request then reads the parameter in its own namespace.
			i.raiseAdmission(object.GetNamespace())
		default:
			i.raiseAdmission("")
		}
	}
}

// counters count changes by namespace, so that one team's do not empty the caches of all.
// Namespaces share a fixed number of them, which at worst costs a needless request.
type counters struct {
	all, clusterWide atomic.Uint64
	namespaced       [1024]atomic.Uint64
}

func (c *counters) of(namespace string) *atomic.Uint64 {
	if namespace == "" {
		return &c.clusterWide
	}
	return &c.namespaced[crc32.ChecksumIEEE([]byte(namespace))%uint32(len(c.namespaced))]
}

func (c *counters) raise(namespace string) {
	c.of(namespace).Add(1)
	c.all.Add(1)
}

func (c *counters) in(namespace string) uint64 {
	if namespace == kube.AllNamespaces {
		return c.all.Load()
	}
	return c.clusterWide.Load() + c.of(namespace).Load()
}
