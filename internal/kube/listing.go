package kube

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// listMetadata reuses a whole listing while the Index has the same objects, in the same versions. Only a caller that changes nothing in it may share one.
func (c *Cluster) listMetadata(ctx context.Context, into *metav1.PartialObjectMetadataList, options []client.ListOption) error {
	asked, kind := (&client.ListOptions{}).ApplyOptions(options), into.GroupVersionKind()
	kind.Kind = strings.TrimSuffix(kind.Kind, "List")
	shared := asked.UnsafeDisableDeepCopy != nil && *asked.UnsafeDisableDeepCopy
	if !shared || asked.LabelSelector != nil || asked.FieldSelector != nil || asked.Limit > 0 || !c.APIs.Serves(kind.GroupVersion().String()+"/"+kind.Kind) {
		return c.Direct().List(ctx, into, options...)
	}
	c.recordRead(ctx, into, client.ObjectKey{Namespace: asked.Namespace})
	key := lru.Key(c.Scope(), kind, asked.Namespace)
	watched, known := c.index.Listed(ctx, kind, asked.Namespace)
	if items, ok := c.clusters.listings.GetIf(key, func(items []metav1.PartialObjectMetadata) bool {
		return known && slices.Equal(versionsOf(items), versionsOf(watched))
	}); ok {
		into.Items = items
		return c.recordAccess(asked.Namespace, nil)
	}
	c.clusters.listings.Remove(key)
	if err := c.Direct().List(ctx, into, options...); err != nil {
		return err
	}
	c.clusters.listings.Put(key, into.Items, decodedCost*into.Size())
	return nil
}

func versionsOf(objects []metav1.PartialObjectMetadata) []string {
	versions := make([]string, len(objects))
	for i := range objects {
		versions[i] = objects[i].Namespace + "/" + objects[i].Name + "@" + objects[i].ResourceVersion
	}
	slices.Sort(versions)
	return versions
}
