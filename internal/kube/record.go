package kube

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// recordRead notes a read of one object or, if key has no name, of a list. It
// must come before the read, so that the watch misses nothing that happens after.
func (c *Cluster) recordRead(ctx context.Context, into runtime.Object, key client.ObjectKey) {
	if c.reads == nil {
		return
	}
	kind, err := apiutil.GVKForObject(into, c.clusters.scheme)
	if err != nil {
		return
	}
	if key.Name == "" {
		kind.Kind = strings.TrimSuffix(kind.Kind, "List")
	}
	mapping := c.watch(ctx, kind)
	if mapping == nil {
		return
	}
	if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
		key.Namespace = ""
	}
	topic := Topic{Kind: kind.Kind, Namespace: key.Namespace, Name: key.Name}
	if ctx.Value(statusKey{}) != nil {
		topic = topic.WithStatus()
	}
	c.reads.add(topic)
}

// watch sees to it that changes to a kind are announced. It returns nil if the kind is not served.
func (c *Cluster) watch(ctx context.Context, kind schema.GroupVersionKind) *meta.RESTMapping {
	mapping, err := c.APIs.Mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return nil
	}
	if !c.index.Watch(ctx, kind) {
		c.reads.add(Topic{Kind: WatchTopic, Name: kind.Kind}, Topic{Kind: ClockTopic})
	}
	return mapping
}

// recordAccess notes that an answer depends on RBAC, and returns its error. The program's own
// rights are left out until they fall short: an answer stays true if they are taken away.
func (c *Cluster) recordAccess(namespace string, err error) error {
	if !c.isOwn() || apierrors.IsForbidden(err) {
		c.followAccess(namespace)
	}
	return err
}

func (c *Cluster) followAccess(namespace string) {
	c.reads.add(Topic{Kind: AccessTopic}, Topic{Kind: AccessTopic, Namespace: namespace}, Topic{Kind: AccessTopic, Namespace: c.Identity.ServiceAccount.Namespace})
}

// recordAdmission notes a dry run in a namespace, or in none.
func (c *Cluster) recordAdmission(ctx context.Context, namespace string) {
	if c.reads == nil {
		return
	}
	c.reads.add(Topic{Kind: AdmissionTopic}, Topic{Kind: AdmissionTopic, Namespace: namespace})
	c.watchPolicies.Do(func() {
		for _, kind := range slices.Concat(c.APIs.policyKinds, c.index.ParameterKinds(ctx)) {
			c.watch(ctx, kind)
		}
	})
}

// policyEngines are the API groups in which the common admission webhooks keep their rules, with the endings of the kinds that are rules.
var policyEngines = map[string][]string{
	"kyverno.io":                {"Policy", "PolicyException"},
	"policies.kyverno.io":       {"Policy", "PolicyException"},
	"policies.kubewarden.io":    {"Policy", "PolicyGroup"},
	"policy.sigstore.dev":       {"Policy"},
	"templates.gatekeeper.sh":   {""},
	"constraints.gatekeeper.sh": {""},
	"mutations.gatekeeper.sh":   {""},
}

// IsPolicyEngine reports whether an API group holds the rules of an admission webhook.
func IsPolicyEngine(group string) bool { return policyEngines[group] != nil }

// IsPolicyKind reports whether objects of a kind are the rules of an admission webhook.
func IsPolicyKind(kind schema.GroupKind) bool {
	return slices.ContainsFunc(policyEngines[kind.Group], func(ending string) bool { return strings.HasSuffix(kind.Kind, ending) })
}

// recordingMapper notes the groups that are asked about.
type recordingMapper struct {
	meta.RESTMapper
	reads *Reads
}

func (m recordingMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	m.reads.addGroup(kind.Group)
	return m.RESTMapper.RESTMapping(kind, versions...)
}

func (m recordingMapper) RESTMappings(kind schema.GroupKind, versions ...string) ([]*meta.RESTMapping, error) {
	m.reads.addGroup(kind.Group)
	return m.RESTMapper.RESTMappings(kind, versions...)
}

// addGroup passes over the groups without a dot, which only Kubernetes itself can define.
func (r *Reads) addGroup(group string) {
	if strings.Contains(group, ".") {
		r.add(Topic{Kind: DefinitionsTopic, Name: group})
	}
}

// directReader asks the server, and records that it has.
type directReader struct{ *Cluster }

func (r directReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	r.recordRead(ctx, into, key)
	return r.recordAccess(key.Namespace, r.connection.client.Get(ctx, key, into, options...))
}

func (r directReader) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	namespace := (&client.ListOptions{}).ApplyOptions(options).Namespace
	r.recordRead(ctx, into, client.ObjectKey{Namespace: namespace})
	return r.recordAccess(namespace, r.connection.client.List(ctx, into, options...))
}
