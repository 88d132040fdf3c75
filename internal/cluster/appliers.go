package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fluxcd/pkg/ssa/normalize"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// This file fills the output of an applier other than a Kustomization.

func (st *Base) applierOf(kind schema.GroupKind) applier.Applier {
	for _, one := range st.Appliers {
		if one.Kind() == kind {
			return one
		}
	}
	return nil
}

func (st *Base) isWriter(kind schema.GroupKind) bool {
	_, is := st.applierOf(kind).(applier.Writer)
	return is
}

// writes reports whether objects of a kind apply and prune others: Kustomizations and Writers do.
func (st *Base) writes(kind schema.GroupKind) bool {
	return kind == kustomizationKind || st.isWriter(kind)
}

// writerKinds returns the kinds for which writes is true.
func (st *Base) writerKinds() []schema.GroupKind {
	kinds := []schema.GroupKind{kustomizationKind}
	for _, one := range st.Appliers {
		if st.isWriter(one.Kind()) {
			kinds = append(kinds, one.Kind())
		}
	}
	return kinds
}

// inApplierGroup reports whether a kind is an applier's, or belongs with one.
func (st *Base) inApplierGroup(kind schema.GroupKind) bool {
	return slices.ContainsFunc(st.Appliers, func(one applier.Applier) bool { return one.Kind().Group == kind.Group })
}

// inWriterGroup reports whether a kind is a Writer's, or belongs with one.
func (st *Base) inWriterGroup(kind schema.GroupKind) bool {
	return slices.ContainsFunc(st.Appliers, func(one applier.Applier) bool { return one.Kind().Group == kind.Group && st.isWriter(one.Kind()) })
}

// isInputField reports whether a field of a kind's spec holds data for a Writer's code.
func (st *Base) isInputField(kind schema.GroupKind, name string) bool {
	return slices.ContainsFunc(st.Appliers, func(one applier.Applier) bool {
		writer, is := one.(applier.Writer)
		return is && one.Kind().Group == kind.Group && slices.Contains(writer.InputFields(), name)
	})
}

// product is what an applier's output has beyond a build.
type product struct {
	// facts describe each object.
	facts map[manifest.Key]objectFacts
	files map[string][]byte
	// tainted is set if a secret can have reached any object or file.
	tainted bool
	reads   map[manifest.Key]bool
	// noted is set if the applier has findings of its own.
	noted bool
}

type objectFacts struct {
	step            int
	tainted, unsure bool
}

// factsOf is zero for the entry of a Kustomization. It takes nil for both.
func (o *output) factsOf(entry *kustomize.Object) objectFacts {
	if o == nil || entry == nil || o.facts == nil {
		return objectFacts{}
	}
	return o.facts[o.idOf(entry)]
}

// run fills an applier's output. A state with real secrets runs it only if it is a Writer, and the branch brings it no code.
func (c *State) run(ctx context.Context, out *output) error {
	n := out.node
	switch {
	case n.opaque:
		return c.leaveOpaque(ctx, out)
	case !c.guards():
		return c.runWith(ctx, out, nil)
	case n.code:
		return c.fakeAll(ctx, out)
	}
	if n.policy != nil && n.live != nil && !c.differs(ctx, n.fate) {
		if err := c.runWith(ctx, out, c.isUnchanged); !errors.Is(err, errNotAllowed) {
			return err
		}
	}
	return c.runGuarded(ctx, out)
}

func (c *State) isUnchanged(ctx context.Context, s *fate) bool {
	return !s.code && sameObject(s.object, c.baseline(ctx, s))
}

// leaveOpaque lets the objects of a live Writer stand, whose secrets cannot be told from its templates.
func (c *State) leaveOpaque(ctx context.Context, out *output) error {
	if out.idle = true; c.branch == nil {
		return nil
	}
	n, discarded := out.node, &output{node: out.node, standsFor: map[manifest.Key]bool{}}
	if n.fate.entry != nil && !n.fate.skipped && (c.differs(ctx, n.fate) || c.hiddenEdit(ctx, n.fate)) {
		out.linked = true
		out.note(v1alpha1.NotModelled, n.id, "the branch changes %s, of which a part is ignored or was set by hand, and may hold secrets; put all of its spec in Git", n.id)
		return ctx.Err()
	}
	if errors.Is(c.runWith(ctx, discarded, c.isUnchanged), errNotAllowed) {
		out.linked = true
		out.note(v1alpha1.NotModelled, n.id, "the branch changes an input of %s, which may hold secrets and is not rebuilt by this preview; preview it from the namespace that applies it", n.id)
	}
	out.linked = out.linked || discarded.linked
	return ctx.Err()
}

// runWith runs the applier in this state. If allows is set, the run ends at the first object that it refuses.
func (c *State) runWith(ctx context.Context, out *output, allows func(context.Context, *fate) bool) error {
	n := out.node
	in := &applierReader{State: c, node: n, allows: allows, reads: map[manifest.Key]bool{}}
	made, err := n.applier.Run(in.context(ctx), in, n.fate.object)
	if in.refused {
		return errNotAllowed
	}
	if err != nil {
		if in.tainted {
			c.metSecrets.Store(true)
		}
		if cause := problem.From(err); cause.Code != "" && cause.Object == "" {
			return n.fails(cause)
		}
		return err
	}
	out.add(in.notes)
	out.add(provenance{findings: made.Findings})
	allTainted := n.tainted || in.tainted && !made.Traced
	out.product = product{facts: map[manifest.Key]objectFacts{}, files: made.Files, tainted: allTainted, reads: in.reads, noted: len(made.Findings) > 0}
	out.objects = make([]kustomize.Object, len(made.Objects))
	for i, object := range made.Objects {
		entry := &out.objects[i]
		if normalize.Unstructured(object.Unstructured) != nil {
			return n.fails(problem.Finding(v1alpha1.BuildFailed, "%s does not fit its kind", manifest.KeyOf(object.Unstructured)))
		}
		unstructured.RemoveNestedField(object.Object, "metadata", "creationTimestamp")
		if err := entry.Set(object.Unstructured); err != nil {
			return n.fails(problem.From(err))
		}
		if entry.Flaw == kustomize.NoNamespace && n.policy != nil {
			return n.fails(problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: it has no namespace", entry))
		}
		out.facts[out.idOf(entry)] = objectFacts{step: object.Step, tainted: allTainted || object.Tainted, unsure: object.Unsure}
		out.tainted = out.tainted || object.Tainted
	}
	out.setEntries(out.objects)
	for _, id := range tenancy.Inventory(n.live) {
		if made.Keeps != nil && out.find(id) == nil && made.Keeps(id) {
			out.standsFor[id] = true
		}
	}
	return nil
}

// setEntries gives an applier's output the parts that a build has.
func (o *output) setEntries(entries []kustomize.Object) {
	o.objects, o.raw, o.from = entries, &kustomize.Result{Objects: entries}, &content{snapshot: &source.Snapshot{}}
}

// runGuarded runs a changed applier with fakes, before the merge and after it, and tells from the two what is code.
func (c *State) runGuarded(ctx context.Context, out *output) error {
	n := out.node
	var before *output
	faked, err := inFakes(ctx, c, func(f *State) (*output, error) {
		after, err := f.build(ctx, n.id)
		if err == nil {
			before = f.previous(ctx, after.node)
		}
		return after, err
	})
	if err != nil {
		c.metCode.Store(true)
		return err
	}
	if c.bringsOnlyData(faked, before) {
		if err := c.runWith(ctx, out, func(_ context.Context, s *fate) bool { return !s.code && before.reads[s.id] }); !errors.Is(err, errNotAllowed) {
			return err
		}
	}
	out.add(faked.provenance)
	out.product, out.idle, out.faked = faked.product, faked.idle, map[*kustomize.Object]bool{}
	out.tainted = out.tainted || before != nil && before.tainted
	out.setEntries(slices.Clone(faked.objects))
	for i := range out.objects {
		c.guardEntry(ctx, out, &out.objects[i], before)
	}
	for id, stands := range faked.standsFor {
		out.standsFor[id] = stands && out.find(id) == nil
	}
	return nil
}

// guardEntry marks an entry of a run with fakes as code, if it holds a secret or takes the place of one. If the merge leaves it alone, production's serves.
func (c *State) guardEntry(ctx context.Context, out *output, entry *kustomize.Object, fakedBefore *output) {
	var was *kustomize.Object
	if fakedBefore != nil {
		was = fakedBefore.find(out.idOf(entry))
	}
	if !out.factsOf(entry).tainted && !fakedBefore.factsOf(was).tainted {
		return
	}
	if was != nil && was.Digest == entry.Digest && out.node.policy != nil && fakedBefore.factsOf(was).tainted {
		if before := c.previous(ctx, out.node); before != nil && before.find(out.idOf(entry)) != nil && out.factsOf(entry).tainted {
			*entry = *before.find(out.idOf(entry))
			return
		}
	}
	out.faked[entry] = true
	c.metCode.Store(true)
}

// bringsOnlyData reports whether a Writer that holds secrets keeps its code, and has them in the same places as in production.
func (c *State) bringsOnlyData(after, before *output) bool {
	writer, isWriter := after.node.applier.(applier.Writer)
	if !isWriter || before == nil || before.idle || after.idle || before.node.gone || !after.tainted && !before.tainted ||
		!equal(writer.Code(after.node.fate.object), writer.Code(before.node.fate.object)) {
		return false
	}
	places := func(out *output) secrets.Expressions {
		objects := map[string]any{}
		for i := range out.objects {
			if object, err := out.objects[i].Parse(); err == nil {
				// A number is no text, and may be a fake too.
				objects[out.objects[i].String()] = mapLeaves(object.Object, numberAsText)
			}
		}
		return secrets.ExpressionsIn(objects, func(text string) []string {
			if c.secrets.Quotes(text) {
				return []string{"secret"}
			}
			return nil
		})
	}
	now, then := places(after), places(before)
	return !now.Beyond(then) && !now.Replace(then)
}

func numberAsText(leaf any) any {
	switch leaf.(type) {
	case int64, float64:
		return fmt.Sprint(leaf)
	default:
		return leaf
	}
}

// uninstall leaves the objects of a deleted Writer as it last made them, since it was those that deleted it.
func (c *State) uninstall(out *output) {
	if last := c.lastRuns[out.node.id]; last != nil {
		out.product, out.objects, out.raw, out.from, out.faked, out.idle = last.product, last.objects, last.raw, last.from, last.faked, last.idle
		maps.Copy(out.standsFor, last.standsFor)
	} else {
		out.idle = true
	}
	out.noted = true
	out.note(v1alpha1.Prune, out.node.id, "The merge deletes %s. Deleting it %s", out.node.id, out.node.policy.Uninstalls)
}
