package cluster

import (
	"context"
	"sync"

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
	if len(items) >= worthPrefetching {
		prefetchAll(items, work)
	}
}

func prefetchAll[T any](items []T, work func(T)) {
	var group sync.WaitGroup
	for first := range min(concurrentPrefetches, len(items)) {
		group.Go(func() {
			defer ignorePanic()
			for i := first; i < len(items); i += concurrentPrefetches {
				work(items[i])
			}
		})
	}
	group.Wait()
}

// ignorePanic is deferred, since nothing above can recover on another goroutine.
func ignorePanic() { _ = recover() }

// isPlain reports whether prepared serves for an output's entry.
func (o *output) isPlain(i int) bool {
	return o.node.applier == nil && len(o.renames) == 0 && !o.objects[i].Sealed
}

// prepared is desired for a plain entry, shared with every state that builds the same. It must not be changed.
func (st *Base) prepared(out *output, i int, id manifest.Key) (*unstructured.Unstructured, error) {
	// That is all that it depends on, unless it is encrypted or refers to what is.
	key := id.Group + "/" + id.String() + " " + out.node.id.String() + " " + out.objects[i].Digest
	if common := out.node.spec.CommonMetadata; common != nil {
		key += lru.Key(common)
	}
	if known, ok := st.sent.Load(key); ok {
		return known.(*unstructured.Unstructured), nil
	}
	object, known := st.simulator.prepared.Get(key)
	if !known {
		var err error
		if object, err = out.desired(id, &out.objects[i]); err != nil {
			return nil, err
		}
		st.simulator.prepared.Put(key, object, sizeOf(object))
	}
	st.sent.Store(key, object)
	return object, nil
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

// prefetchReleases lays the releases among some of an output's objects over the live ones, which takes milliseconds for each.
func (c *State) prefetchReleases(ctx context.Context, out *output, ids []manifest.Key) {
	var releases []manifest.Key
	for _, id := range ids {
		if id.GroupKind == releaseKind {
			releases = append(releases, id)
		}
	}
	if len(releases) < 2 {
		return
	}
	prefetchAll(releases, func(id manifest.Key) {
		live, _ := c.base.live(ctx, id)
		if entry := out.find(id); live != nil && entry != nil && !entry.Sealed && !out.isCode(entry) {
			_, _ = c.mergeOnce(ctx, &fate{id: id, live: live}, out, entry)
		}
	})
}

// prefetchOwners lists the releases and finds their owners, while the caller walks the Kustomizations.
func (st *Base) prefetchOwners(ctx context.Context) (wait func()) {
	var group sync.WaitGroup
	group.Go(func() {
		defer ignorePanic()
		_, _ = st.tenant.Owned(ctx, releaseKind, "")
	})
	return group.Wait
}
