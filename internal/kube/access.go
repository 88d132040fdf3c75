package kube

import (
	"context"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// Allows asks the API server whether this identity has a right. It stands in for the dry run of a
// deletion, which the client refuses: there, a body would override the dryRun that the URL promises.
func (c *Cluster) Allows(ctx context.Context, verb string, resource schema.GroupResource, object client.ObjectKey) (bool, error) {
	attributes := &authorizationv1.ResourceAttributes{Verb: verb, Group: resource.Group, Resource: resource.Resource, Namespace: object.Namespace, Name: object.Name}
	if resource == (schema.GroupResource{Resource: "namespaces"}) && verb != "create" {
		attributes.Namespace = object.Name
	}
	// Whoever asks acts on the answer either way, so follows RBAC also as the program itself.
	c.followAccess(attributes.Namespace)
	if c.index == nil {
		return c.review(ctx, attributes)
	}
	key := lru.Key(c.cacheKey, c.policies("", client.ObjectKey{Namespace: attributes.Namespace}).Access, attributes)
	if c.fresh {
		c.clusters.reviews.Remove(key)
	}
	return c.clusters.reviews.Load(ctx, key, func() (bool, int, error) {
		allowed, err := c.review(ctx, attributes)
		return allowed, 0, err
	})
}

func (c *Cluster) review(ctx context.Context, attributes *authorizationv1.ResourceAttributes) (bool, error) {
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: attributes}}
	// A review stores nothing. It is sent as a dry run because the client makes no other POST.
	err := c.connection.client.Create(ctx, review, client.DryRunAll)
	return review.Status.Allowed, err
}
