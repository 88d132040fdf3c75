package cluster

import (
	"cmp"
	"context"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// This file finds what becomes of an object that a release renders, and that something else in the merge reads.

// maxCharts bounds the releases that are rendered in search of one ConfigMap or Secret.
const maxCharts = 16

// renderedBy returns the release that a live object's labels name. The object may be nil.
func (st *Base) renderedBy(live *unstructured.Unstructured) (manifest.Key, bool) {
	installer, known := st.applierOf(releaseKind).(applier.Installer)
	if !known {
		return manifest.Key{}, false
	}
	name, claimed := installer.Claim(live)
	return manifest.NewKey(releaseKind, name.Namespace, name.Name), claimed
}

// fromRelease takes an object from the new output of the release that renders it, if the merge may change that.
// Where the output is not known, the object stays live, and whoever reads it says so.
func (c *State) fromRelease(ctx context.Context, s *fate) (*fate, error) {
	maker, found := c.base.renderedBy(s.live)
	switch {
	case c.branch == nil:
		found = found && c.secrets.Mode() != secrets.Real && c.base.isRemade(s.id)
	case s.live == nil:
		maker, found = c.searchReleases(ctx, s.id)
	default:
		found = found && c.newInputCheck().makerChanges(ctx, maker)
	}
	if !found && s.previousApplier != nil {
		return c.leaveAsBuilt(ctx, s)
	} else if !found {
		return c.leaveLive(ctx, s)
	}
	// The release's own preview reports a failure.
	out := c.ownedOutput(ctx, maker)
	if out == nil || out.idle && !out.node.spec.Suspend {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return c.leaveLive(ctx, s)
	}
	entry := out.find(s.id)
	if out.factsOf(entry).unsure && s.live != nil && s.id.GroupKind != secretKind {
		return c.leaveLive(ctx, s)
	}
	s.add(out.provenance)
	s.rendered, s.linked = true, true
	switch {
	case out.idle || out.node.gone && out.node.spec.Suspend || entry == nil && s.live != nil && diff.KeptOnUninstall(s.live):
		return c.leaveLive(ctx, s)
	case entry == nil:
		return c.dropFromRelease(ctx, s, out)
	case c.branch != nil && s.live != nil && c.rendersAlike(ctx, maker, s.id):
		// Whether the release is code is of no account to an object that stays.
		s.code = false
		return c.leaveLive(ctx, s)
	}
	c.base.remake(s.id)
	if c.guards() && out.isCode(entry) {
		return c.fakedState(ctx, s.id)
	}
	return c.takeRendered(ctx, s, out, entry)
}

// ownedOutput returns nil for an applier that is another's, or that cannot be run.
func (c *State) ownedOutput(ctx context.Context, id manifest.Key) *output {
	if n := c.ownedNode(ctx, id); n != nil {
		out, _ := c.build(ctx, id)
		return out
	}
	return nil
}

// dropFromRelease deletes a live object, unless production's render lacks it too: a hook, or an object whose name is a secret.
func (c *State) dropFromRelease(ctx context.Context, s *fate, out *output) (*fate, error) {
	if out.node.gone {
		return s, nil
	}
	before, _ := c.bothRenders(ctx, out.node.id, s.id)
	if before == nil {
		s.rendered = c.branch == nil
		return c.leaveLive(ctx, s)
	}
	return s, nil
}

// bothRenders returns one object of a release without the merge and with it, with the same fakes. Either may be nil.
func (c *State) bothRenders(ctx context.Context, maker, id manifest.Key) (before, after *unstructured.Unstructured) {
	parse := func(out *output) (object *unstructured.Unstructured) {
		if out != nil && out.find(id) != nil {
			object, _ = out.find(id).Parse() // It was made from an object.
		}
		return object
	}
	ask := func(f *State) (done bool, err error) {
		out, err := f.build(ctx, maker)
		if err == nil {
			before, after = parse(f.previous(ctx, out.node)), parse(out)
		}
		return true, err
	}
	if c.guards() {
		_, _ = inFakes(ctx, c, ask)
	} else {
		_, _ = ask(c)
	}
	return before, after
}

// rendersAlike passes over metadata, where charts put their version.
func (c *State) rendersAlike(ctx context.Context, maker, id manifest.Key) bool {
	before, after := c.bothRenders(ctx, maker, id)
	if before == nil || !sameContent(before, after) {
		return false
	}
	// For the kinds of a Writer's group, labels and annotations decide what happens.
	return id.GroupKind == releaseKind || !c.base.inApplierGroup(id.GroupKind) || sameObject(before, after)
}

func (c *State) takeRendered(ctx context.Context, s *fate, out *output, entry *kustomize.Object) (*fate, error) {
	desired, err := out.desired(s.id, entry)
	if err == nil {
		s.object, err = c.write(ctx, &node{id: folderID}, desired, s.live)
	}
	if err != nil {
		// Helm fails on it too, and the release's preview says so.
		s.object, s.rendered = nil, false
		return c.leaveLive(ctx, s)
	}
	if inherit(s.object, s.live); s.id.GroupKind != releaseKind && c.base.inApplierGroup(s.id.GroupKind) {
		s.object.SetLabels(desired.GetLabels())
		s.object.SetAnnotations(desired.GetAnnotations())
	}
	if s.applier, s.entry, s.tainted = out, entry, out.taints(entry); s.tainted {
		c.metSecrets.Store(true)
	}
	if out.factsOf(entry).unsure {
		s.note(v1alpha1.NotChecked, s.id, "%s is rendered by %s from a random value or a lookup, so the real one may differ", s.id, out.node.id)
	}
	return s, nil
}

// isFluxKind reports whether objects of a kind make others, or are the sources and inputs of those that do.
func (st *Base) isFluxKind(id manifest.Key) bool {
	return strings.HasSuffix(id.Group, ".fluxcd.io") || st.inApplierGroup(id.GroupKind)
}

// isRead reports whether an object is of a kind that Flux or another applier reads.
func (st *Base) isRead(id manifest.Key) bool {
	return id.GroupKind == configMapKind || id.GroupKind == secretKind || st.isFluxKind(id)
}

// searchReleases returns the release that would newly render an object.
func (c *State) searchReleases(ctx context.Context, id manifest.Key) (manifest.Key, bool) {
	holdsValues := id.GroupKind == configMapKind || id.GroupKind == secretKind
	if c.base.applierOf(releaseKind) == nil || !c.base.isRead(id) {
		return manifest.Key{}, false
	}
	makers := slices.DeleteFunc(slices.Clone(c.changes(ctx).releases), func(maker manifest.Key) bool {
		return maker == id || !holdsValues && !c.nests(ctx, maker)
	})
	if holdsValues {
		makers = likeliestMakers(makers, id)
	}
	for _, maker := range makers {
		if out := c.ownedOutput(ctx, maker); out != nil && out.find(id) != nil {
			return maker, true
		}
	}
	return manifest.Key{}, false
}

// likeliestMakers returns the releases that are worth rendering in search of an object. Charts name their objects after the release, and put them beside it.
func likeliestMakers(releases []manifest.Key, id manifest.Key) []manifest.Key {
	distance := func(maker manifest.Key) (n int) {
		for _, near := range []bool{strings.Contains(id.Name, maker.Name), maker.Namespace == id.Namespace} {
			if n *= 2; !near {
				n++
			}
		}
		return n
	}
	sorted := slices.SortedStableFunc(slices.Values(releases), func(a, b manifest.Key) int { return cmp.Compare(distance(a), distance(b)) })
	return sorted[:min(len(sorted), maxCharts)]
}

// nests reports whether a release may render objects of Flux's own kinds.
func (c *State) nests(ctx context.Context, id manifest.Key) bool {
	nests, _ := memo(c.nesting, id, func() (bool, error) {
		installer, known := c.base.applierOf(releaseKind).(applier.Installer)
		n := c.ownedNode(ctx, id)
		if !known || n == nil || n.gone || n.idle() {
			return false, nil
		}
		if c.guards() && c.chartMayBeSecret(ctx, n) {
			// The branch may have chosen the server that is asked for it.
			return inFakes(ctx, c, func(f *State) (bool, error) { return f.nests(ctx, id), nil })
		}
		in := &applierReader{State: c, node: n, reads: map[manifest.Key]bool{}}
		return installer.Nests(in.context(ctx), in, n.fate.object) // The release's own preview reports a failure.
	})
	return nests
}

// chartMayBeSecret reports whether a secret can reach what names a release's chart and version.
func (c *State) chartMayBeSecret(ctx context.Context, release *node) bool {
	return release.tainted || slices.ContainsFunc(inputsOf(release.fate.object), func(id manifest.Key) bool {
		if id.Kind != sourcev1.HelmChartKind {
			return false
		}
		s, err := c.resolve(ctx, id)
		return err != nil || s.tainted
	})
}

// nested returns the objects of Flux's own kinds that a release renders.
func (c *State) nested(ctx context.Context, release manifest.Key) (ids []manifest.Key) {
	if !c.nests(ctx, release) {
		return nil
	}
	out := c.ownedOutput(ctx, release)
	for i := 0; out != nil && i < len(out.objects); i++ {
		if id := out.idOf(&out.objects[i]); c.base.isFluxKind(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// changes are the releases that the merge may have render something else, to any depth.
type changes struct {
	releases []manifest.Key
	// writers are the Kustomizations and Writers that those render.
	writers []manifest.Key
}

// changes costs less than a scan: it reads the variables of no Kustomization whose files stay.
func (c *State) changes(ctx context.Context) *changes {
	if c.changed != nil {
		return c.changed
	}
	found, edited := &changes{}, map[manifest.Key]bool{}
	// What cannot be listed or built is reported by whatever needs it.
	roots, _ := c.roots(ctx, false)
	releases, _ := c.base.tenant.Owned(ctx, releaseKind, "")
	for size := -1; size < len(edited) && len(edited) < 100*maxKustomizations && ctx.Err() == nil; {
		size = len(edited)
		_ = c.walk(ctx, slices.Concat(roots, found.writers), func(id manifest.Key) bool {
			c.addEdited(ctx, id, edited)
			return true
		})
		inputs := c.newInputCheck()
		inputs.changed, inputs.complete = edited, true
		for _, release := range releases {
			if id := manifest.KeyOf(release); !edited[id] && (inputs.valuesChange(ctx, release) || inputs.chartChanges(ctx, release)) {
				edited[id] = true
			}
		}
		found.releases, found.writers = nil, nil
		for _, id := range sortedIDs(edited) {
			if id.GroupKind != releaseKind {
				continue
			}
			found.releases = append(found.releases, id)
			for _, made := range c.nested(ctx, id) {
				if edited[made] = true; c.base.writes(made.GroupKind) {
					found.writers = append(found.writers, made)
				}
			}
		}
		if len(found.writers) > maxKustomizations || len(found.releases) > maxKustomizations {
			break
		}
	}
	c.changed = found
	return found
}

func (c *State) addEdited(ctx context.Context, id manifest.Key, edited map[manifest.Key]bool) {
	n := c.ownedNode(ctx, id)
	if n == nil || n.gone || n.idle() {
		return
	}
	touched := n.applier != nil || n.changed || c.filesChange(ctx, n)
	if n.spec.PostBuild != nil {
		for _, reference := range n.spec.PostBuild.SubstituteFrom {
			touched = touched || edited[variablesID(n, reference)]
		}
	}
	if !touched {
		return
	}
	if out, err := c.build(ctx, id); err == nil {
		for _, id := range c.edited(ctx, out) {
			edited[id] = true
		}
	}
}
