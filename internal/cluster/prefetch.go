package cluster

import (
	"context"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// A State works one object after another. For a large build, what needs no State is done beforehand, several at once.

const (
	worthPrefetching     = 16
	concurrentPrefetches = 8
)

// prefetch runs work that only fills the Base. Whoever needs a result meets its failure again.
func prefetch[T any](items []T, work func(T)) {
	if len(items) < worthPrefetching {
		return
	}
	var group errgroup.Group
	for first := range concurrentPrefetches {
		group.Go(func() error {
			// Nothing above can recover on this goroutine.
			defer func() { _ = recover() }()
			for i := first; i < len(items); i += concurrentPrefetches {
				work(items[i])
			}
			return nil
		})
	}
	_ = group.Wait()
}

// preparedKey is all that the object which a Kustomization sends depends on, unless it is encrypted or refers to what is.
type preparedKey struct {
	id, kustomization      manifest.Key
	digest, commonMetadata string
}

// isPlain reports whether prepared serves for an output's entry.
func (o *output) isPlain(i int) bool {
	return o.node.applier == nil && len(o.renames) == 0 && !o.objects[i].Sealed
}

// prepared is desired for a plain entry, shared with every state that builds the same. It must not be changed.
func (st *Base) prepared(out *output, i int, id manifest.Key) (*unstructured.Unstructured, error) {
	key := preparedKey{id: id, kustomization: out.node.id, digest: out.objects[i].Digest}
	if common := out.node.spec.CommonMetadata; common != nil {
		key.commonMetadata = lru.Key(common)
	}
	if known, ok := st.sent.Load(key); ok {
		return known.(*unstructured.Unstructured), nil
	}
	object, err := out.desired(id, &out.objects[i])
	if err == nil {
		st.sent.Store(key, object)
	}
	return object, err
}

// prefetchSent reads and prepares some of an output's objects.
func (c *State) prefetchSent(ctx context.Context, out *output, places []int) {
	prefetch(places, func(i int) {
		id := c.scoped(out.idOf(&out.objects[i]))
		if _, err := c.base.live(ctx, id); err == nil && out.isPlain(i) {
			_, _ = c.base.prepared(out, i, id)
		}
	})
}
