package kube

import (
	"context"
	"encoding/json"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// Cluster is production as one identity sees it during one computation. It is a
// client.Reader and an apply.Predictor, and reuses an earlier answer only while
// the Index shows that the object, the served kinds and the policies are the same.
type Cluster struct {
	Identity Identity
	APIs     *APIs

	clusters   *Clusters
	connection *connection
	index      Index
	cacheKey   string
	fresh      bool
}

func (c *Cluster) isOwn() bool { return c.Identity.ServiceAccount.Name == "" }

// Get implements client.Reader.
func (c *Cluster) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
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
	data, err := c.read(ctx, kind, key)
	if err != nil {
		return err
	}
	if generic, ok := into.(*unstructured.Unstructured); ok {
		generic.Object = nil
		return utiljson.Unmarshal(data, &generic.Object)
	}
	reflect.ValueOf(into).Elem().SetZero()
	return utiljson.Unmarshal(data, into)
}

func (c *Cluster) read(ctx context.Context, kind schema.GroupVersionKind, key client.ObjectKey) ([]byte, error) {
	at := c.cacheKey + kind.String() + "/" + key.String() + "@"
	if c.APIs.Serves(kind.GroupVersion().String() + "/" + kind.Kind) {
		if version, known := c.index.Version(ctx, kind, key); known && !c.fresh {
			if data, ok := c.clusters.objects.Get(at + version); ok && data != nil {
				return data, nil
			} else if ok {
				return nil, apierrors.NewNotFound(schema.GroupResource{Group: kind.Group, Resource: kind.Kind}, key.Name)
			}
		}
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	if err := c.connection.client.Get(ctx, key, object); err != nil {
		if apierrors.IsNotFound(err) {
			c.clusters.objects.Put(at, nil, 0)
		}
		return nil, err
	}
	data, err := json.Marshal(object.Object)
	if err == nil {
		c.clusters.objects.Put(at+object.GetResourceVersion(), data, len(data))
	}
	return data, err
}

// List implements client.Reader.
func (c *Cluster) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	if c.index != nil && c.isOwn() {
		if watched := c.index.Typed(into); watched != nil {
			return watched.List(ctx, into, options...)
		}
	}
	return c.connection.client.List(ctx, into, options...)
}

// Direct returns a reader that caches nothing.
func (c *Cluster) Direct() client.Reader { return c.connection.client }

// Find returns the live object of the same kind and name, or nil if there is none.
func (c *Cluster) Find(ctx context.Context, like *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(like.GroupVersionKind())
	if err := c.Get(ctx, client.ObjectKeyFromObject(like), live); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return live, nil
}

// HelmRecords returns the metadata of the Secrets in which Helm stores a release.
func (c *Cluster) HelmRecords(ctx context.Context, namespace, release string) ([]metav1.PartialObjectMetadata, error) {
	if c.index != nil && !c.fresh {
		// Another identity must be refused even where there is nothing to read.
		if records, known := c.index.HelmRecords(ctx, namespace, release); known && (c.isOwn() || len(records) > 0) {
			return records, nil
		}
	}
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err := c.connection.client.List(ctx, list, client.InNamespace(namespace), client.MatchingLabels{"owner": "helm", "name": release})
	return list.Items, err
}

// Scope names the identity and the policies in force, for caches of what it was allowed to read. It is "" if nothing may be reused.
func (c *Cluster) Scope() string {
	if c.fresh {
		return ""
	}
	return c.cacheKey
}

// Predict implements apply.Predictor by dry run. The result has no managed fields.
func (c *Cluster) Predict(ctx context.Context, write apply.Write) (*unstructured.Unstructured, error) {
	key := ""
	if c.index != nil {
		version := ""
		if write.Live != nil {
			version = write.Live.GetResourceVersion()
		}
		key = c.cacheKey + lru.Key(write.Method, write.Manager, write.Object.Object, version, write.PatchType, write.Patch, write.Strict)
		if data, ok := c.clusters.predictions.Get(key); ok && !c.fresh {
			predicted := &unstructured.Unstructured{}
			return predicted, utiljson.Unmarshal(data, &predicted.Object)
		}
	}
	predicted, err := apply.DryRun{Client: c.connection.client}.Predict(ctx, write)
	if err != nil {
		return nil, err
	}
	predicted.SetManagedFields(nil)
	if data, err := json.Marshal(predicted.Object); err == nil && key != "" {
		c.clusters.predictions.Put(key, data, len(data))
	}
	return predicted, nil
}
