package staged

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// output is what a Kustomization would apply.
type output struct {
	trail
	node *node
	// idle is set where the live objects stay as they are.
	idle bool
	// broken is why an idle build fails, as it does in production and for the same files.
	broken error
	from   *content
	// raw and objects are the build before and after substitution, in the same order.
	raw       *kustomize.Result
	objects   []kustomize.Object
	variables kustomize.Variables
	providers map[string]provider
	// faked are the objects that are code, and so were built with fakes.
	faked map[*kustomize.Object]bool
	// renames maps a generated Secret's name as built from ciphertext to the one that Flux gives it.
	renames map[string]string
	// standsFor holds the live objects that the build has under another name, made from fakes.
	standsFor map[ID]bool
}

func (o *output) idOf(entry *kustomize.Object) ID {
	id := ID{entry.GroupKind, cmp.Or(entry.Namespace, o.node.defaultNamespace), entry.Name}
	if entry.Hashed {
		id.Name = cmp.Or(o.renames[id.Name], id.Name)
	}
	return id
}

func (o *output) find(id ID) *kustomize.Object {
	for i := range o.objects {
		if entry := &o.objects[i]; entry.GroupKind == id.GroupKind {
			if built := o.idOf(entry); built.Name == id.Name && (built.Namespace == id.Namespace || id.Namespace == "") {
				return entry
			}
		}
	}
	return nil
}

func (o *output) ids(kind schema.GroupKind) []ID {
	var ids []ID
	for i := range o.objects {
		if o.objects[i].GroupKind == kind {
			ids = append(ids, o.idOf(&o.objects[i]))
		}
	}
	return ids
}

func (w *World) kustomize(ctx context.Context, n *node, from *source.Snapshot) (*kustomize.Result, error) {
	return w.stage.stager.builder.Build(ctx, from, &n.spec, w.stage.Flux.Kustomize.NoRemoteBases)
}

func (w *World) build(ctx context.Context, id ID) (*output, error) {
	return memo(w.outputs, id, func() (*output, error) {
		n, err := w.node(ctx, id)
		if err != nil {
			return nil, err
		}
		out := &output{node: n, trail: n.trail, idle: n.idle(), standsFor: map[ID]bool{}}
		switch {
		case n.gone:
		case out.idle:
			w.noteIdle(ctx, out)
		default:
			if err = w.fill(ctx, out); err != nil {
				return w.afterFailedBuild(ctx, n, err)
			}
		}
		if !out.code {
			w.keepSecretNames(ctx, out)
		}
		return out, nil
	})
}

func (w *World) fill(ctx context.Context, out *output) (err error) {
	n := out.node
	if out.from, err = w.contentFor(ctx, n); err != nil {
		return err
	}
	if out.add(out.from.trail); w.guards() && (out.code || w.patchesMeetNewFiles(ctx, out)) {
		return w.fakeAll(ctx, out)
	}
	if out.raw, err = w.kustomize(ctx, n, out.from.snapshot); err != nil {
		return err
	}
	refused := out.raw.Problem != nil && out.raw.Problem.Reason == v1alpha1.RefusedReason
	if out.raw.Problem != nil && !refused {
		return n.fails(out.raw.Problem)
	}
	if err := w.loadVariables(ctx, out); err != nil {
		return err
	}
	if w.guards() && out.code {
		return w.fakeAll(ctx, out)
	}
	if refused {
		// What cannot be built is still known to stay as it is, if all its inputs do.
		if out.idle = w.sameAsProduction(ctx, out); !out.idle {
			return n.fails(out.raw.Problem)
		}
		return nil
	}
	if err := w.substitute(ctx, out); err != nil || out.code {
		return err
	}
	for i := range out.objects {
		if err := out.check(&out.objects[i]); err != nil {
			return err
		}
	}
	return w.prepareSealed(ctx, out)
}

func (o *output) check(entry *kustomize.Object) error {
	if entry.Flaw == "" || (entry.Flaw == kustomize.NoNamespace && o.node.defaultNamespace != "") {
		return nil
	}
	return o.node.fails(problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: %s", o.idOf(entry), entry.Flaw))
}

// previous returns a Kustomization's build from production's sources, or nil.
func (w *World) previous(ctx context.Context, n *node) *output {
	if n.live == nil && n.id != folderID {
		return nil
	}
	out, _ := inProduction(ctx, w, func(p *World) (*output, error) { return p.build(ctx, n.id) })
	return out
}

func (w *World) sameAsProduction(ctx context.Context, out *output) bool {
	if w.branch == nil {
		return true
	}
	before := w.previous(ctx, out.node)
	return before != nil && before.raw != nil && before.raw.Key == out.raw.Key && equal(before.variables, out.variables) &&
		equal(before.node.spec.CommonMetadata, out.node.spec.CommonMetadata)
}

func (w *World) noteIdle(ctx context.Context, out *output) {
	n := out.node
	from, err := w.contentFor(ctx, n)
	out.linked = out.linked || (err == nil && from.linked)
	if !n.spec.Suspend || !out.linked {
		return
	}
	out.note(v1alpha1.Suspended, n.id, "%s is suspended, so it applies nothing until it is resumed", n.id)
}
