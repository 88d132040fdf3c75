package kube

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// Cluster is production as one identity sees it during one computation. It is a
// client.Reader and an apply.Predictor, and reuses an earlier answer only while
// the Index shows that the object, the served kinds and the policies are the same.
// Each question is recorded, so that a change to its answer wakes whoever asked.
type Cluster struct {
	Identity Identity
	APIs     *APIs

	clusters   *Clusters
	connection *connection
	index      Index
	// cacheKey names the identity, and epoch the served kinds.
	cacheKey, scope string
	epoch           uint64
	fresh           bool
	// reads is nil where no watch could wake the reader.
	reads         *Reads
	watchPolicies sync.Once
}

// policies returns those that bear on this identity's requests about an object.
func (c *Cluster) policies(kind string, key client.ObjectKey) Policies {
	if kind == "Namespace" && key.Namespace == "" {
		key.Namespace = key.Name
	}
	policies := c.index.Policies(key.Namespace)
	// A Role in the account's namespace may be what lets us impersonate it.
	policies.Access += c.index.Policies(c.Identity.ServiceAccount.Namespace).Access
	return policies
}

func (c *Cluster) isOwn() bool { return c.Identity.ServiceAccount.Name == "" }

// Get implements client.Reader. With client.UnsafeDisableDeepCopy, an unstructured object's content is shared, so must not be changed.
func (c *Cluster) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	if shared := (&client.GetOptions{}).ApplyOptions(options).UnsafeDisableDeepCopy; shared != nil && *shared {
		return c.get(ctx, key, into, c.clusters.decoded)
	}
	return c.get(ctx, key, into, nil)
}

// get shares an unstructured object's content through decoded, unless that is nil.
func (c *Cluster) get(ctx context.Context, key client.ObjectKey, into client.Object, decoded *decodedObjects) (err error) {
	c.recordRead(ctx, into, key)
	defer func() { err = c.recordAccess(key.Namespace, err) }()
	if c.index == nil {
		return c.connection.client.Get(ctx, key, into)
	}
	if watched := c.index.Typed(into); watched != nil && c.isOwn() {
		return watched.Get(ctx, key, into)
	}
	kind, err := apiutil.GVKForObject(into, c.clusters.scheme)
	if err != nil {
		return err
	}
	r := c.newRead(ctx, kind, key)
	if generic, ok := into.(*unstructured.Unstructured); ok {
		if decoded != nil {
			generic.Object, err = r.shared(ctx, decoded)
			return err
		}
		generic.Object = nil
		return r.into(ctx, &generic.Object)
	}
	reflect.ValueOf(into).Elem().SetZero()
	return r.into(ctx, into)
}

// List implements client.Reader.
func (c *Cluster) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	if c.index != nil && c.isOwn() {
		if watched := c.index.Typed(into); watched != nil {
			c.recordRead(ctx, into, client.ObjectKey{Namespace: (&client.ListOptions{}).ApplyOptions(options).Namespace})
			return watched.List(ctx, into, options...)
		}
	}
	if list, ok := into.(*metav1.PartialObjectMetadataList); ok && c.Scope() != "" {
		return c.listMetadata(ctx, list, options)
	}
	return c.Direct().List(ctx, into, options...)
}

// Direct returns a reader that caches nothing.
func (c *Cluster) Direct() client.Reader { return directReader{c} }

// Find returns the live object of the same kind and name, or nil if there is none. Its content is shared, so must not be changed.
func (c *Cluster) Find(ctx context.Context, like *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(like.GroupVersionKind())
	if err := c.get(ctx, client.ObjectKeyFromObject(like), live, c.clusters.found); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return live, nil
}

// HelmRecords returns the metadata of the Secrets in which Helm stores a release.
func (c *Cluster) HelmRecords(ctx context.Context, namespace, release string) ([]metav1.PartialObjectMetadata, error) {
	c.reads.add(Topic{Kind: HelmRecordTopic, Namespace: namespace, Name: release})
	if c.index != nil && !c.fresh {
		// Another identity must be refused even where there is nothing to read.
		if records, known := c.index.HelmRecords(ctx, namespace, release); known && (c.isOwn() || len(records) > 0) {
			return records, c.recordAccess(namespace, nil)
		}
	}
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err := c.connection.client.List(ctx, list, client.InNamespace(namespace), client.MatchingLabels{"owner": "helm", "name": release})
	return list.Items, c.recordAccess(namespace, err)
}

// Scope names the identity and the policies in force, for caches of what it was allowed to read. It is "" if nothing may be reused.
func (c *Cluster) Scope() string {
	if c.fresh {
		return ""
	}
	return c.scope
}

// State changes whenever Scope, or one of the objects of a kind, does. It counts as a read of them, and is "" if nothing may be reused.
func (c *Cluster) State(ctx context.Context, like client.Object, keys ...client.ObjectKey) string {
	kind, err := apiutil.GVKForObject(like, c.clusters.scheme)
	state := c.Scope()
	if err != nil || state == "" {
		return ""
	}
	for _, key := range keys {
		c.recordRead(ctx, like, key)
		version, known := c.index.Version(ctx, kind, key)
		if !known {
			return ""
		}
		state += version + "/"
	}
	return state
}

// DefinitionsState changes whenever a CRD does, or what this identity may do to one. It is "" where no watch tells.
func (c *Cluster) DefinitionsState() string {
	if c.index == nil {
		return ""
	}
	c.reads.add(Topic{Kind: DefinitionsTopic}, Topic{Kind: AdmissionTopic}, Topic{Kind: AccessTopic})
	epoch, _ := c.index.APIs()
	return lru.Key(c.cacheKey, c.epoch, epoch, c.policies("CustomResourceDefinition", client.ObjectKey{}))
}

// UpdateState changes whenever one of the objects does, or what the server makes of an update to it.
// It counts as a read and a dry run of each, and is "" where no watch tells.
func (c *Cluster) UpdateState(ctx context.Context, objects []*unstructured.Unstructured) string {
	if c.index == nil {
		return ""
	}
	state := fmt.Appendf(nil, "%s %d", c.cacheKey, c.epoch)
	for _, object := range objects {
		kind, key := object.GroupVersionKind(), client.ObjectKeyFromObject(object)
		c.recordRead(ctx, object, key)
		c.recordAdmission(ctx, key.Namespace)
		_ = c.recordAccess(key.Namespace, nil)
		read := c.newRead(ctx, kind, key)
		if !read.watched {
			return ""
		}
		state = fmt.Append(state, read.current.version, c.policies(kind.Kind, key))
	}
	return string(state)
}
