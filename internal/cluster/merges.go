package cluster

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/packed"
)

// mergesPerObject leaves room for production and several branches, each with its control run.
const mergesPerObject = 24

// packedMerge is a merged object as the cache holds it.
type packedMerge struct {
	// delta is from the live object.
	delta             packed.Delta
	exists, recreated bool
	emptied           []fieldpath.Path
}

func (m merged) pack(live *unstructured.Unstructured) (kept packedMerge, cost int, err error) {
	if kept = (packedMerge{exists: m.object != nil, recreated: m.recreated, emptied: m.emptied}); kept.exists {
		kept.delta, err = packed.NewDelta(live.Object, m.object.Object)
	}
	return kept, kept.delta.Size(), err
}

func (p packedMerge) unpack(live *unstructured.Unstructured) (merged, error) {
	m := merged{recreated: p.recreated, emptied: p.emptied}
	if !p.exists {
		return m, nil
	}
	content, err := p.delta.On(live.Object)
	m.object = &unstructured.Unstructured{Object: content}
	return m, err
}

// mergeOnce shares a merge between states. That is safe because merge looks at nothing that the key lacks: not at the secrets' mode, either.
func (c *State) mergeOnce(ctx context.Context, s *fate, out *output, entry *kustomize.Object) (merged, error) {
	if s.live == nil || s.id.GroupKind == secretKind {
		return c.merge(ctx, s, out, entry)
	}
	n := out.node
	key := lru.Key(entry.Digest, out.renames, n.id, n.spec.CommonMetadata, n.spec.Force, n.policy, s.live.GetUID(), s.live.GetResourceVersion(),
		c.base.Schemas, c.base.Flux.Kustomize.OverrideManagers, c.base.Flux.Kustomize.Gates)
	kept, err := c.base.simulator.merges.LoadIn(ctx, lru.Group{Name: s.id.String(), Size: mergesPerObject}, key, func() (packedMerge, int, error) {
		result, err := c.merge(ctx, s, out, entry)
		if err != nil {
			return packedMerge{}, 0, err
		}
		return result.pack(s.live)
	})
	if err != nil {
		return merged{}, err
	}
	return kept.unpack(s.live)
}

// sizeOf estimates the memory that JSON-like data takes.
func sizeOf(data any) (size int) {
	switch data := data.(type) {
	case *unstructured.Unstructured:
		if data != nil {
			size = sizeOf(data.Object)
		}
	case map[string]any:
		size = 300
		for key, item := range data {
			size += len(key) + sizeOf(item)
		}
	case []any:
		for _, item := range data {
			size += sizeOf(item)
		}
	case string:
		size = len(data)
	}
	return size + 32
}
