package cluster

import (
	"context"
	"encoding/json"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/packed"
)

// mergesPerObject leaves room for production and several branches, each with its control run.
const mergesPerObject = 24

// packedMerge is a merged object as the cache holds it.
type packedMerge struct {
	content   packed.Bytes
	recreated bool
}

// inheritsStatus reports whether the status is the live object's, which the content then lacks.
func (p packedMerge) inheritsStatus(live *unstructured.Unstructured) bool {
	return !p.recreated && live.Object["status"] != nil
}

func (m merged) pack(live *unstructured.Unstructured) (packedMerge, int, error) {
	kept := packedMerge{recreated: m.recreated}
	if m.object == nil {
		return kept, 0, nil
	}
	content := m.object.Object
	if kept.inheritsStatus(live) {
		content = maps.Clone(content)
		delete(content, "status")
	}
	data, err := json.Marshal(content)
	kept.content = packed.Pack(data)
	return kept, len(kept.content), err
}

func (p packedMerge) unpack(live *unstructured.Unstructured) (merged, int, error) {
	m := merged{recreated: p.recreated}
	if p.content == nil {
		return m, 0, nil
	}
	m.object = &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(p.content.Unpack(), &m.object.Object); err != nil {
		return m, 0, err
	}
	if manifest.ShareFieldSets(m.object.Object); p.inheritsStatus(live) {
		m.object.Object["status"] = live.Object["status"]
	}
	return m, sizeOf(m.object), nil
}

// mergeOnce shares a merge between states. That is safe because merge looks at nothing that the key lacks: not at the secrets' mode, either.
func (c *State) mergeOnce(ctx context.Context, s *fate, out *output, entry *kustomize.Object) (merged, error) {
	if s.live == nil || s.id.GroupKind == secretKind {
		return c.merge(ctx, s, out, entry)
	}
	n := out.node
	key := lru.Key(entry.Digest, out.renames, n.id, n.spec.CommonMetadata, n.spec.Force, n.policy, s.live.GetUID(), s.live.GetResourceVersion(),
		c.base.Schemas, c.base.Flux.Kustomize.OverrideManagers, c.base.Flux.Kustomize.Gates)
	// Every preview of a fleet reads the same Kustomizations, so the latest few are also kept decoded.
	return c.base.simulator.decoded.Load(ctx, key, func() (merged, int, error) {
		kept, err := c.base.simulator.merges.LoadIn(ctx, lru.Group{Name: s.id.String(), Size: mergesPerObject}, key, func() (packedMerge, int, error) {
			result, err := c.merge(ctx, s, out, entry)
			if err != nil {
				return packedMerge{}, 0, err
			}
			return result.pack(s.live)
		})
		if err != nil {
			return merged{}, 0, err
		}
		return kept.unpack(s.live)
	})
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
