package kube

import (
	"context"
	"encoding/json"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/packed"
)

// stamp is all that the answer to a read depends on. version is "" for an object that does not exist.
type stamp struct {
	version       string
	epoch, access uint64
}

type stamped[T any] struct {
	stamp
	content T
}

type decodedObjects = lru.Cache[stamped[map[string]any]]

// decodedCost is about how many times the size of its JSON a decoded object takes.
const decodedCost = 8

// read is one question about one object.
type read struct {
	*Cluster
	kind     schema.GroupVersionKind
	key      client.ObjectKey
	cacheKey string
	// current is the stamp that an earlier answer must have. It is of no use unless watched is set.
	current stamp
	watched bool
}

func (c *Cluster) newRead(ctx context.Context, kind schema.GroupVersionKind, key client.ObjectKey) read {
	name := kind.GroupVersion().String() + "/" + kind.Kind
	r := read{Cluster: c, kind: kind, key: key, cacheKey: c.cacheKey + name + "/" + key.String()}
	r.current = stamp{epoch: c.epoch, access: c.policies(kind.Kind, key).Access}
	if c.APIs.Serves(name) {
		r.current.version, r.watched = c.index.Version(ctx, kind, key)
	}
	return r
}

func (r read) accepts(earlier stamp) bool { return r.watched && !r.fresh && earlier == r.current }

func (r read) into(ctx context.Context, target any) error {
	answer, err := r.encoded(ctx)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(answer.content, target)
}

// shared spares the next preview the decoding.
func (r read) shared(ctx context.Context, decoded *decodedObjects) (content map[string]any, err error) {
	if known, ok := decoded.GetIf(r.cacheKey, func(known stamped[map[string]any]) bool { return r.accepts(known.stamp) }); ok {
		return known.content, nil
	}
	answer, err := r.encoded(ctx)
	if err == nil {
		err = utiljson.Unmarshal(answer.content, &content)
	}
	if err != nil {
		decoded.Remove(r.cacheKey)
		return nil, err
	}
	manifest.ShareFieldSets(content)
	decoded.Put(r.cacheKey, stamped[map[string]any]{answer.stamp, content}, decodedCost*len(answer.content))
	return content, nil
}

// known returns an earlier answer that still stands.
func (r read) known() (stamped[packed.Bytes], bool) {
	return r.clusters.objects.GetIf(r.cacheKey, func(known stamped[packed.Bytes]) bool { return r.accepts(known.stamp) })
}

func (r read) encoded(ctx context.Context) (stamped[[]byte], error) {
	known, ok := r.known()
	answer := stamped[[]byte]{known.stamp, known.content.Unpack()}
	if ok && answer.version == "" {
		return answer, apierrors.NewNotFound(schema.GroupResource{Group: r.kind.Group, Resource: r.kind.Kind}, r.key.Name)
	} else if ok {
		return answer, nil
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(r.kind)
	err := r.connection.client.Get(ctx, r.key, object)
	if err == nil {
		answer.content, err = json.Marshal(object.Object)
	}
	if answer.stamp = (stamp{object.GetResourceVersion(), r.current.epoch, r.current.access}); err == nil && answer.version != "" || apierrors.IsNotFound(err) {
		kept := packed.Pack(answer.content)
		r.clusters.objects.Put(r.cacheKey, stamped[packed.Bytes]{answer.stamp, kept}, len(kept))
	} else {
		r.clusters.objects.Remove(r.cacheKey)
	}
	return answer, err
}
