package staged

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// maxKustomizations stops a branch whose Kustomizations make ever more of them.
const maxKustomizations = 5000

// search returns the build that would newly apply an object, or nil.
func (w *World) search(ctx context.Context, s *state) (found *output, err error) {
	if out, err := w.searchFolder(ctx, s.id); out != nil || err != nil {
		return out, err
	}
	for _, id := range sortedIDs(w.outputs) {
		if out := w.outputs[id].value; out != nil && id != folderID && out.find(s.id) != nil {
			return out, nil
		}
	}
	if w.branch == nil {
		return nil, nil
	}
	var starts []ID
	if s.id.GroupKind == kustomizationKind && s.live != nil && s.dropper == nil {
		// Every preview passes through a root, so only the root itself is asked whether it applies it.
		if owned, err := w.stage.owns(ctx, s.live); err != nil || !owned {
			return nil, err
		}
		out, _ := w.supplies(ctx, s.id, s.id) // A failure shows when the root's own objects are read.
		return out, ctx.Err()
	}
	if starts, err = w.roots(ctx, s.id == w.stage.releaseID() && s.live == nil); err != nil {
		return nil, err
	}
	var doubt error
	err = w.walk(ctx, starts, func(id ID) bool {
		out, err := w.supplies(ctx, id, s.id)
		if err != nil && doubt == nil && w.hides(ctx, id, s, err) {
			doubt = err
		}
		found = out
		return out == nil
	})
	if found != nil || err != nil {
		return found, err
	}
	return nil, doubt
}

// hides reports whether a Kustomization's failure leaves it open what becomes of an object.
func (w *World) hides(ctx context.Context, failed ID, s *state, err error) bool {
	if s.live != nil && s.dropper == nil {
		return false
	}
	// A broken build applies nothing. But if it may hold the release, that is the news.
	if cause := problem.From(err); cause.Code.Severity() == v1alpha1.SeverityFailure && s.id != w.stage.releaseID() {
		return false
	}
	if s.id == w.stage.releaseID() && !w.stage.mayLearnAbsence(ctx) {
		return false
	}
	_, before := inProduction(ctx, w, func(p *World) (*output, error) { return p.build(ctx, failed) })
	return before == nil || before.Error() != err.Error()
}

func (w *World) searchFolder(ctx context.Context, id ID) (*output, error) {
	if w.stage.Path == "" || id.Namespace != w.stage.Release.Namespace || id.GroupKind == kustomizationKind {
		return nil, nil
	}
	out, err := w.build(ctx, folderID)
	if w.branch == nil && problem.Is(err, v1alpha1.BuildFailed) {
		return nil, nil // The branch may add the folder.
	}
	if err != nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// supplies returns a Kustomization's build if it holds the object.
func (w *World) supplies(ctx context.Context, kustomization, id ID) (*output, error) {
	out, err := w.buildIf(ctx, kustomization, func(o *kustomize.Object) bool { return mayBe(o, id) })
	if out == nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// buildIf finishes a build only if the merge touches it and it holds an object of interest.
// Otherwise it returns nil, having read none of the Kustomization's variables.
func (w *World) buildIf(ctx context.Context, id ID, wanted func(*kustomize.Object) bool) (*output, error) {
	n, err := w.node(ctx, id)
	if err != nil || n.gone || n.idle() {
		return nil, err
	}
	from, err := w.contentFor(ctx, n)
	if err != nil {
		return nil, err
	}
	if !from.linked && !from.snapshot.Changed && !n.changed {
		return nil, nil
	}
	raw, err := w.kustomize(ctx, n, from.snapshot)
	if err != nil {
		return nil, err
	}
	matches := raw.Problem != nil
	for i := 0; i < len(raw.Objects) && !matches; i++ {
		matches = wanted(&raw.Objects[i])
	}
	if !matches {
		return nil, nil
	}
	return w.build(ctx, id)
}

// mayBe reports whether an object could have this identity once it is substituted and decrypted.
func mayBe(o *kustomize.Object, id ID) bool {
	return o.GroupKind == id.GroupKind && (o.Name == id.Name || strings.Contains(o.Name, "$") || (o.Hashed && standin.BaseName(o.Name) == standin.BaseName(id.Name)))
}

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

// builtOfKind returns the builds that the merge touches and that hold one of the kinds.
func (w *World) builtOfKind(ctx context.Context, kinds ...schema.GroupKind) ([]*output, error) {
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
		if out, _ := w.buildIf(ctx, id, func(o *kustomize.Object) bool { return slices.Contains(kinds, o.GroupKind) }); out != nil {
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
	outputs, err := w.builtOfKind(ctx, kind)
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

func equal[T any](a, b T) bool { return reflect.DeepEqual(a, b) }
