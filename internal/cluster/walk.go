package cluster

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// maxKustomizations stops a branch whose Kustomizations make ever more of them.
const maxKustomizations = 5000

// roots returns the Kustomizations that the request names, if it may narrow the walk, or else all owned ones and Writers.
func (c *State) roots(ctx context.Context, narrow bool) ([]manifest.Key, error) {
	var ids []manifest.Key
	if narrow && len(c.base.Kustomizations) > 0 {
		for _, key := range c.base.Kustomizations {
			ids = append(ids, manifest.NewKey(kustomizationKind, key.Namespace, key.Name))
		}
		return ids, nil
	}
	for _, kind := range c.base.writerKinds() {
		owned, err := c.base.tenant.Owned(ctx, kind, "")
		if err != nil {
			return nil, err
		}
		for _, object := range owned {
			ids = append(ids, manifest.KeyOf(object))
		}
	}
	return ids, nil
}

// walk visits Kustomizations and Writers, and all below them, live or new, until visit returns false.
func (c *State) walk(ctx context.Context, starts []manifest.Key, visit func(manifest.Key) bool) error {
	queue, seen := slices.Clone(starts), map[manifest.Key]bool{}
	for _, id := range starts {
		seen[id] = true
	}
	for i := 0; i < len(queue) && ctx.Err() == nil; i++ {
		if i == maxKustomizations {
			return problem.Unable(v1alpha1.LimitExceededReason, "the merge involves more than %d Kustomizations", maxKustomizations)
		}
		if !visit(queue[i]) {
			return nil
		}
		children, err := c.children(ctx, queue[i])
		if err != nil {
			return err
		}
		for _, id := range children {
			if !seen[id] {
				seen[id], queue = true, append(queue, id)
			}
		}
	}
	return ctx.Err()
}

func (c *State) children(ctx context.Context, id manifest.Key) ([]manifest.Key, error) {
	var children []manifest.Key
	// A failure is the visitor's to report.
	if out, _ := c.buildIf(ctx, id, func(o *kustomize.Object) bool { return c.base.writes(o.GroupKind) }); out != nil {
		for _, kind := range c.base.writerKinds() {
			children = append(children, out.ids(kind)...)
		}
	}
	if len(c.base.Kustomizations) == 0 {
		return children, nil // The walk started from every live one.
	}
	live, err := c.base.live(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, entry := range tenancy.Inventory(live) {
		if !c.base.writes(entry.GroupKind) {
			continue
		}
		nested, err := c.base.live(ctx, entry)
		if err != nil {
			return nil, err
		}
		if owner, err := c.base.tenant.Owner(ctx, nested); err != nil {
			return nil, err
		} else if owner == live {
			children = append(children, entry)
		}
	}
	return children, nil
}

// builtOfKind returns the builds that the merge touches and that hold a wanted kind.
func (c *State) builtOfKind(ctx context.Context, wanted func(schema.GroupKind) bool) ([]*output, error) {
	if c.branch == nil {
		return nil, nil
	}
	starts, err := c.roots(ctx, false)
	if err != nil {
		return nil, err
	}
	var outputs []*output
	err = c.walk(ctx, starts, func(id manifest.Key) bool {
		// A broken build applies nothing.
		if out, _ := c.buildIf(ctx, id, func(o *kustomize.Object) bool { return wanted(o.GroupKind) }); out != nil {
			outputs = append(outputs, out)
		}
		return true
	})
	return outputs, err
}

// idsOfKind returns every object of a kind that exists before or after the merge.
func (c *State) idsOfKind(ctx context.Context, kind schema.GroupKind, namespace string) ([]manifest.Key, error) {
	live, err := c.base.list(ctx, kind, namespace)
	if err != nil {
		return nil, err
	}
	ids, list := map[manifest.Key]bool{}, manifest.Key{GroupKind: kind, Namespace: namespace}
	for _, object := range live {
		ids[manifest.KeyOf(object)] = true
	}
	for _, id := range c.assumedLists[list] {
		ids[id] = true
	}
	if _, underWay := c.listing[list]; underWay {
		c.listing[list] = true
		return sortedIDs(ids), nil
	}
	assumed := len(ids)
	c.listing[list] = false
	defer func() {
		if c.listing[list] && len(ids) > assumed {
			c.assumedLists[list], c.listGrew = sortedIDs(ids), true
		}
		delete(c.listing, list)
	}()
	outputs, err := c.builtOfKind(ctx, func(other schema.GroupKind) bool { return other == kind })
	if err != nil {
		return nil, err
	}
	if c.base.Path != "" {
		if folder, err := c.build(ctx, folderID); err == nil {
			outputs = append(outputs, folder)
		}
	}
	for _, out := range outputs {
		for _, id := range out.ids(kind) {
			if namespace == "" || id.Namespace == namespace {
				ids[c.scoped(id)] = true
			}
		}
	}
	return sortedIDs(ids), nil
}

// scoped drops the namespace that Kustomize gives to a kind which it does not know to have none.
func (c *State) scoped(id manifest.Key) manifest.Key {
	if mapping, err := c.base.Mapper.RESTMapping(id.GroupKind); err == nil && mapping.Scope.Name() == meta.RESTScopeNameRoot {
		id.Namespace = ""
	}
	return id
}
