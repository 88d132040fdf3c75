package staged

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// output is what a Kustomization would apply.
type output struct {
	trail
	node *node
	// idle is set where the live objects stay as they are.
	idle bool
	from *content
	// raw and objects are the build before and after substitution, in the same order.
	raw       *kustomize.Result
	objects   []kustomize.Object
	variables kustomize.Variables
	// renames maps a generated Secret's name as built from ciphertext to the one that Flux gives it.
	renames map[string]string
	// standsFor holds the live Secrets that the build has under a stand-in's name.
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
		out := &output{node: n, trail: n.trail, idle: n.idle()}
		switch {
		case n.gone:
		case out.idle:
			w.noteIdle(ctx, out)
		default:
			err = w.fill(ctx, out)
		}
		if err != nil {
			return nil, err
		}
		return out, nil
	})
}

func (w *World) fill(ctx context.Context, out *output) (err error) {
	n := out.node
	if out.from, err = w.contentFor(ctx, n); err != nil {
		return err
	}
	out.add(out.from.trail)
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
	if refused {
		// What cannot be built is still known to stay as it is, if all its inputs do.
		if out.idle = w.sameAsProduction(ctx, out); !out.idle {
			return n.fails(out.raw.Problem)
		}
		return nil
	}
	substituted, err := w.stage.stager.builder.Substitute(ctx, out.raw, out.variables)
	if err != nil {
		return err
	}
	if substituted.Problem != nil {
		return n.fails(substituted.Problem)
	}
	out.objects = substituted.Objects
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
	if err != nil || n.live == nil || field[bool](n.live, "spec", "suspend") {
		return
	}
	raw, err := w.kustomize(ctx, n, from.snapshot)
	if before := w.previous(ctx, n); err != nil || before == nil || before.raw == nil || before.raw.Key != raw.Key {
		out.note(v1alpha1.NotModelled, n.id, "the branch both suspends %s and changes its files, which it may apply first; suspend it in an earlier merge", n.id)
	}
}

func (w *World) loadVariables(ctx context.Context, out *output) error {
	n := out.node
	if n.spec.PostBuild == nil {
		return nil
	}
	values := map[string]string{}
	for _, reference := range n.spec.PostBuild.SubstituteFrom {
		s, err := w.resolve(ctx, variablesID(n, reference))
		if err != nil {
			return err
		}
		if n.live == nil {
			if err := w.stage.mayUse(ctx, n.id, s.live); err != nil {
				return err
			}
		}
		if s.object == nil && !reference.Optional {
			return n.fails(problem.Finding(v1alpha1.BuildFailed, "it substitutes from %s, which would not exist", s.id))
		}
		out.add(s.trail)
		w.noteUnseenChange(ctx, s, &out.trail)
		data := field[map[string]any](s.object, "data")
		for _, name := range slices.Sorted(maps.Keys(data)) {
			text, _ := data[name].(string)
			if s.id.GroupKind == secretKind {
				text = w.secretVariable(s, name, text)
			}
			values[name] = strings.ReplaceAll(text, "\n", "")
		}
	}
	for name, text := range n.spec.PostBuild.Substitute {
		values[name] = strings.ReplaceAll(text, "\n", "")
	}
	strict, known := w.stage.Flux.Kustomize.Gates[flux.GateStrictSubstitutions]
	out.variables = kustomize.Variables{Values: values, Strict: strict || !known, Always: n.spec.PostBuild.SubstituteStrategy == kustomizev1.SubstituteStrategyAlways}
	return nil
}

func variablesID(n *node, reference kustomizev1.SubstituteReference) ID {
	return ID{schema.GroupKind{Kind: reference.Kind}, n.id.Namespace, reference.Name}
}

func (w *World) secretVariable(secret *state, name, encoded string) string {
	w.metSecrets.Store(true)
	decoded, _ := base64.StdEncoding.DecodeString(encoded) // Only valid Secrets get this far.
	text, origin := strings.ReplaceAll(string(decoded), "\n", ""), originOf(secret.id, name)
	standIn := w.secrets.Text(origin, text)
	if !w.secrets.Withholds() || !w.fromGit(secret) {
		return standIn
	}
	// The branch can read this value anyway, and a blind stand-in would hide a change to it.
	if w.secrets.IsShadow() {
		return standin.New(standin.Shadow).Text(origin, text)
	}
	return text
}

// fromGit reports whether all of a Secret's data is plain text in the previewed repository.
func (w *World) fromGit(s *state) bool {
	out := s.supplier
	if out == nil || s.skipped || s.entry.Sealed || !out.from.previewed || len(out.node.spec.Ignore) > 0 {
		return false
	}
	built, err := s.entry.Parse()
	if err != nil || len(s.entry.Variables) > 0 {
		return false
	}
	for key := range field[map[string]any](s.object, "data") {
		if field[any](built, "data", key) == nil && field[any](built, "stringData", key) == nil {
			return false
		}
	}
	return true
}
