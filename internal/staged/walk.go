package staged

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// maxKustomizations stops a branch whose Kustomizations make ever more of them.
const maxKustomizations = 5000

// roots returns the Kustomizations that the request names, if it may narrow the walk, or else all owned ones.
func (w *World) roots(ctx context.Context, narrow bool) ([]ID, error) {
	var ids []ID
	if narrow && len(w.stage.Kustomizations) > 0 {
		for _, key := range w.stage.Kustomizations {
			ids = append(ids, ID{kustomizationKind, key.Namespace, key.Name})
		}
		return ids, nil
	}
	owned, err := w.stage.ownedKustomizations(ctx)
	for _, object := range owned {
		ids = append(ids, idOf(object))
	}
	return ids, err
}

// walk visits Kustomizations and all below them, live or new, until visit returns false.
func (w *World) walk(ctx context.Context, starts []ID, visit func(ID) bool) error {
	queue, seen := slices.Clone(starts), map[ID]bool{}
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
		children, err := w.children(ctx, queue[i])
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

func (w *World) children(ctx context.Context, id ID) ([]ID, error) {
	var children []ID
	// A failure is the visitor's to report.
	if out, _ := w.buildIf(ctx, id, func(o *kustomize.Object) bool { return o.GroupKind == kustomizationKind }); out != nil {
		children = out.ids(kustomizationKind)
	}
	if len(w.stage.Kustomizations) == 0 {
		return children, nil // The walk started from every live one.
	}
	live, err := w.stage.live(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, entry := range inventoryOf(live) {
		if entry.GroupKind != kustomizationKind {
			continue
		}
		nested, err := w.stage.live(ctx, entry)
		if err != nil {
			return nil, err
		}
		if owner, err := w.stage.owner(ctx, nested); err != nil {
			return nil, err
		} else if owner == live {
			children = append(children, entry)
		}
	}
	return children, nil
}

// builtOfKind returns the builds that the merge touches and that hold a wanted kind.
func (w *World) builtOfKind(ctx context.Context, wanted func(schema.GroupKind) bool) ([]*output, error) {
	if w.branch == nil {
		return nil, nil
	}
	starts, err := w.roots(ctx, false)
	if err != nil {
		return nil, err
	}
	var outputs []*output
	err = w.walk(ctx, starts, func(id ID) bool {
		// A broken build applies nothing.
		if out, _ := w.buildIf(ctx, id, func(o *kustomize.Object) bool { return wanted(o.GroupKind) }); out != nil {
			outputs = append(outputs, out)
		}
		return true
	})
	return outputs, err
}

// idsOfKind returns every object of a kind that exists before or after the merge.
func (w *World) idsOfKind(ctx context.Context, kind schema.GroupKind, namespace string) ([]ID, error) {
	live, err := w.stage.list(ctx, kind, namespace)
	if err != nil {
		return nil, err
	}
	outputs, err := w.builtOfKind(ctx, func(other schema.GroupKind) bool { return other == kind })
	if err != nil {
		return nil, err
	}
	if w.stage.Path != "" {
		if folder, err := w.build(ctx, folderID); err == nil {
			outputs = append(outputs, folder)
		}
	}
	ids := map[ID]bool{}
	for _, object := range live {
		ids[idOf(object)] = true
	}
	for _, out := range outputs {
		for _, id := range out.ids(kind) {
			if namespace == "" || id.Namespace == namespace {
				ids[w.scoped(id)] = true
			}
		}
	}
	return sortedIDs(ids), nil
}

// scoped drops the namespace that Kustomize gives to a kind which it does not know to have none.
func (w *World) scoped(id ID) ID {
	if mapping, err := w.stage.Mapper.RESTMapping(id.GroupKind); err == nil && mapping.Scope.Name() == meta.RESTScopeNameRoot {
		id.Namespace = ""
	}
	return id
}
