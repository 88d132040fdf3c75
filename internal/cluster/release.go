package cluster

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Release returns the previewed HelmRelease as it would be stored after the merge.
func (c *State) Release(ctx context.Context) (*Release, error) {
	return settle(ctx, c, func() (*Release, error) {
		s, err := c.resolve(ctx, c.base.releaseID())
		switch {
		case err != nil:
			return nil, err
		case s.object == nil && s.live == nil && c.branch == nil:
			return &Release{}, nil
		case s.object == nil && s.live == nil && !s.refused:
			return nil, c.whyAbsent(s)
		}
		return c.describe(ctx, s)
	})
}

func (c *State) describe(ctx context.Context, s *fate) (*Release, error) {
	notes := s.provenance
	appliers := c.appliers(ctx, s)
	applier, err := c.applier(ctx, s, appliers)
	if err != nil {
		return nil, err
	}
	release := &Release{Applier: applier, Lent: c.base.lent(appliers), Pruned: s.object == nil, Dropped: s.object == nil && s.previousApplier != nil}
	release.Standing = s.standing
	release.ByHand = s.object != nil && s.applier == nil && release.Applier == nil && !s.rendered
	if c.branch != nil {
		if err := c.review(ctx, s, appliers, release, &notes); err != nil {
			return nil, err
		}
	}
	if !release.Pruned {
		release.Object = &helmv2.HelmRelease{}
		if err := convert(fieldpath.Without(s.object.Object, fieldpath.Keys("spec")).(map[string]any), release.Object); err != nil {
			return nil, err
		}
		if err := decodeSpec(s.object, &release.Object.Spec, &notes); err != nil {
			return nil, err
		}
	}
	for _, path := range s.emptied {
		if inline := fieldpath.Keys("spec", "values"); path.Within(inline) && len(path) > len(inline) {
			release.EmptiedValues = append(release.EmptiedValues, path[len(inline):])
		}
	}
	release.Findings, release.HasCode, release.Ciphertexts = slices.Clone(notes.findings), notes.code, notes.ciphertexts
	if c.branch != nil {
		release.Deliverers = c.deliverers(ctx, notes)
		if i := slices.IndexFunc(appliers, (*node).writes); i >= 0 {
			release.Writer = appliers[i].id
		}
	}
	return release, nil
}

// review looks at what surrounds the release: its inputs, its namespace, and the Kustomizations that deliver it.
func (c *State) review(ctx context.Context, s *fate, appliers []*node, release *Release, notes *provenance) error {
	if s.previousApplier != nil && s.applier == nil && s.kept != "" {
		notes.note(v1alpha1.KeptObject, s.id, "%s is removed from Git but stays installed, because %s", s.id, s.kept)
	}
	if c.base.Path != "" && s.applier == nil && s.previousApplier == nil {
		if out, _ := inProduction(ctx, c, func(p *State) (*output, error) { return p.searchFolder(ctx, s.id) }); out != nil {
			notes.linked = true
			notes.note(v1alpha1.KeptObject, s.id, "%s is removed from %s but stays installed, because no Kustomization prunes it", s.id, c.base.Path)
		}
	}
	if !release.Pruned && s.live != nil && c.namespacePruned(ctx, s.id.Namespace) {
		release.Pruned, notes.linked = true, true
		notes.note(v1alpha1.Prune, s.id, "the merge prunes the namespace %s, which takes %s with it", s.id.Namespace, s.id)
	}
	if !release.Pruned {
		c.noteUnseenChange(ctx, s, notes)
		if err := c.followInputs(ctx, s.object, notes); err != nil {
			return err
		}
	}
	if !notes.linked {
		return c.notLinked(ctx, s)
	}
	for _, n := range appliers {
		if c.noteUnseenChange(ctx, n.fate, notes); !n.writes() {
			continue
		}
		if err := c.checkDependencies(ctx, n, notes); err != nil {
			return err
		}
	}
	return c.checkProductionSource(ctx, notes)
}

func (c *State) namespacePruned(ctx context.Context, name string) bool {
	id := manifest.Key{GroupKind: namespaceKind, Name: name}
	// Whatever cannot be read or built here prunes nothing that the preview could know of.
	live, _ := c.base.live(ctx, id)
	if owner, _ := c.base.tenant.Owner(ctx, live); owner == nil {
		return false
	}
	s, err := c.resolve(ctx, id)
	return err == nil && s.object == nil
}

// valuesOf returns the ConfigMaps and Secrets that a release takes values from.
func valuesOf(release *unstructured.Unstructured) []manifest.Key {
	var ids []manifest.Key
	for _, from := range entries(release, "spec", "valuesFrom") {
		ids = append(ids, manifest.NewKey(schema.GroupKind{Kind: from.GetKind()}, release.GetNamespace(), field[string](from, "name")))
	}
	return ids
}

// followInputs adds the provenances of a release's values and chart source.
func (c *State) followInputs(ctx context.Context, release *unstructured.Unstructured, notes *provenance) error {
	queue := append(valuesOf(release), inputsOf(release)...)
	for i := 0; i < len(queue); i++ {
		ref := source.Ref{Kind: queue[i].Kind, Namespace: queue[i].Namespace, Name: queue[i].Name}
		if ref == c.base.production || ref.Kind == "ExternalArtifact" {
			// The chart's loader reports a source that cannot be had.
			if from, err := c.content(ctx, ref); err == nil {
				notes.add(from.provenance)
			} else {
				notes.linked = true
			}
			continue
		}
		s, err := c.resolve(ctx, queue[i])
		if err != nil {
			return err
		}
		notes.add(s.provenance)
		c.noteUnseenChange(ctx, s, notes)
		if err := c.followPromise(ctx, release, s, notes); err != nil {
			return err
		}
		production, err := c.base.live(ctx, sourceID(c.base.production))
		if err != nil {
			return err
		}
		notes.linked = notes.linked || followsSame(s.object, production)
		if ref.Kind == "GitRepository" && (hasIncludes(s.object) || c.branch != nil && c.branch.Origin != nil) {
			from, err := c.content(ctx, ref)
			notes.linked = notes.linked || err != nil || from.linked
		}
		if s.object != nil && ref.Kind == "HelmChart" && len(queue) < maxKustomizations {
			queue = append(queue, inputsOf(s.object)...)
		}
	}
	return nil
}

// appliers returns those that deliver an object, or its removal, from the nearest up.
func (c *State) appliers(ctx context.Context, s *fate) []*node {
	var nodes []*node
	for s != nil {
		n := s.previousApplier
		if s.applier != nil {
			n = s.applier.node
		}
		if n == nil || n.id == folderID || slices.ContainsFunc(nodes, func(seen *node) bool { return seen.id == n.id }) {
			break
		}
		nodes = append(nodes, n)
		s, _ = c.resolve(ctx, n.id) // It was resolved to make the node.
	}
	return nodes
}

func (c *State) applier(ctx context.Context, s *fate, appliers []*node) (*kustomizev1.Kustomization, error) {
	found, err := c.base.tenant.Owner(ctx, s.live)
	for depth := 0; err == nil && found != nil && found.GetKind() != kustomizationKind.Kind && depth < maxDepth; depth++ {
		found, err = c.base.tenant.Owner(ctx, found)
	}
	for _, n := range appliers {
		if n.applier == nil {
			found = cmp.Or(found, n.live)
		}
	}
	if err != nil || found == nil || found.GetKind() != kustomizationKind.Kind {
		return nil, err
	}
	applier := &kustomizev1.Kustomization{}
	return applier, convertCommon(found.Object, applier)
}

func (c *State) notLinked(ctx context.Context, s *fate) error {
	owner, err := c.base.tenant.Owner(ctx, s.live)
	if err != nil {
		return err
	}
	owned, err := c.base.tenant.Owns(ctx, owner)
	if err != nil {
		return err
	}
	why := "no Kustomization applies it; set spec.path to the folder that holds it"
	switch {
	case c.base.Path != "" && !owned:
		why = "the folder " + c.base.Path + " does not hold it; correct spec.path"
	case owner != nil && !owned:
		why = "it is applied from another namespace, whose Kustomizations this preview may not rebuild; create the preview there"
	case owner != nil:
		why = "it is applied by " + manifest.KeyOf(owner).String() + ", which does not read that source, nor do its ancestors; check spec.productionSourceRef"
	}
	return problem.Unable(v1alpha1.NotLinkedReason, "nothing joins %s to %s: %s", c.base.production, s.id, why)
}

func (c *State) whyAbsent(s *fate) error {
	if c.base.unproven {
		return c.base.denied()
	}
	if s.skipped {
		return problem.Unable(v1alpha1.ReleaseNotFoundReason, "%s does not exist, and a reconcile or ssa marker stops Flux from creating it", s.id)
	}
	return problem.Unable(v1alpha1.ReleaseNotFoundReason, "%s is neither in the cluster nor applied from the branch by a Kustomization that is not suspended; check spec.releaseRef", s.id)
}

// EditsRelease reports whether the merge may change the previewed release's object, values or chart.
func (c *State) EditsRelease(ctx context.Context) bool {
	edits, err := settle(ctx, c, func() (bool, error) {
		id, inputs := c.base.releaseID(), c.newInputCheck()
		live, err := c.base.live(ctx, id)
		return live == nil || inputs.objectChanges(ctx, id, live) || inputs.valuesChange(ctx, live) || inputs.chartChanges(ctx, live), err
	})
	return edits || err != nil
}
