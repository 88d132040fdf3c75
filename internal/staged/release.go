package staged

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Release returns the previewed HelmRelease as it would be stored after the merge.
func (w *World) Release(ctx context.Context) (*Release, error) {
	return settle(ctx, w, func() (*Release, error) {
		s, err := w.resolve(ctx, w.stage.releaseID())
		switch {
		case err != nil:
			return nil, err
		case s.object == nil && s.live == nil && w.branch == nil:
			return &Release{}, nil
		case s.object == nil && s.live == nil && !s.refused:
			return nil, w.whyAbsent(ctx, s)
		}
		return w.describe(ctx, s)
	})
}

func (w *World) describe(ctx context.Context, s *state) (*Release, error) {
	notes := s.trail
	suppliers := w.suppliers(ctx, s)
	applier, err := w.applier(ctx, s, suppliers)
	if err != nil {
		return nil, err
	}
	release := &Release{Applier: applier, Pruned: s.object == nil, Dropped: s.object == nil && s.dropper != nil}
	if w.branch != nil {
		if err := w.review(ctx, s, suppliers, release, &notes); err != nil {
			return nil, err
		}
	}
	if !release.Pruned {
		release.Raw, release.Object = s.object.DeepCopy(), &helmv2.HelmRelease{}
		if err := decodeSpec(s.object, &helmv2.HelmReleaseSpec{}, &notes); err != nil {
			return nil, err
		}
		if err := convert(s.object.Object, release.Object); err != nil {
			return nil, err
		}
	}
	release.Findings, release.HasCode, release.Ciphertexts = slices.Clone(notes.findings), notes.code, notes.ciphertexts
	if w.branch != nil {
		release.Deliverers = w.deliverers(ctx, notes)
		if len(suppliers) > 0 {
			release.Kustomization = suppliers[0].id.Key()
		}
	}
	return release, nil
}

// review looks at what surrounds the release: its inputs, its namespace, and the Kustomizations that deliver it.
func (w *World) review(ctx context.Context, s *state, suppliers []*node, release *Release, notes *trail) error {
	if s.dropper != nil && s.supplier == nil && s.kept != "" {
		notes.note(v1alpha1.KeptObject, s.id, "%s is removed from Git but stays installed, because %s", s.id, s.kept)
	}
	if w.stage.Path != "" && s.supplier == nil && s.dropper == nil {
		if out, _ := inProduction(ctx, w, func(p *World) (*output, error) { return p.searchFolder(ctx, s.id) }); out != nil {
			notes.linked = true
			notes.note(v1alpha1.KeptObject, s.id, "%s is removed from %s but stays installed, because no Kustomization prunes it", s.id, w.stage.Path)
		}
	}
	if !release.Pruned && s.live != nil && w.namespacePruned(ctx, s.id.Namespace) {
		release.Pruned, notes.linked = true, true
		notes.note(v1alpha1.Prune, s.id, "the merge prunes the namespace %s, which takes %s with it", s.id.Namespace, s.id)
	}
	if !release.Pruned {
		w.noteUnseenChange(ctx, s, notes)
		if err := w.followInputs(ctx, s.object, notes); err != nil {
			return err
		}
	}
	if !notes.linked {
		return w.notLinked(ctx, s)
	}
	for _, n := range suppliers {
		if err := w.checkDependencies(ctx, n, notes); err != nil {
			return err
		}
	}
	return w.checkProductionSource(ctx, notes)
}

func (w *World) namespacePruned(ctx context.Context, name string) bool {
	id := ID{GroupKind: namespaceKind, Name: name}
	// Whatever cannot be read or built here prunes nothing that the preview could know of.
	live, _ := w.stage.live(ctx, id)
	if owner, _ := w.stage.owner(ctx, live); owner == nil {
		return false
	}
	s, err := w.resolve(ctx, id)
	return err == nil && s.object == nil
}

// valuesOf returns the ConfigMaps and Secrets that a release takes values from.
func valuesOf(release *unstructured.Unstructured) []ID {
	var ids []ID
	for _, from := range entries(release, "spec", "valuesFrom") {
		ids = append(ids, ID{schema.GroupKind{Kind: from.GetKind()}, release.GetNamespace(), field[string](from, "name")})
	}
	return ids
}

// followInputs adds the trails of a release's values and chart source.
func (w *World) followInputs(ctx context.Context, release *unstructured.Unstructured, notes *trail) error {
	queue := append(valuesOf(release), inputsOf(release)...)
	for i := 0; i < len(queue); i++ {
		ref := source.Ref{Kind: queue[i].Kind, Namespace: queue[i].Namespace, Name: queue[i].Name}
		if ref == w.stage.production || ref.Kind == "ExternalArtifact" {
			// The chart's loader reports a source that cannot be had.
			if from, err := w.content(ctx, ref); err == nil {
				notes.add(from.trail)
			} else {
				notes.linked = true
			}
			continue
		}
		s, err := w.resolve(ctx, queue[i])
		if err != nil {
			return err
		}
		notes.add(s.trail)
		w.noteUnseenChange(ctx, s, notes)
		production, err := w.stage.live(ctx, sourceID(w.stage.production))
		if err != nil {
			return err
		}
		notes.linked = notes.linked || followsSame(s.object, production)
		if s.object != nil && ref.Kind == "HelmChart" && len(queue) < maxKustomizations {
			queue = append(queue, inputsOf(s.object)...)
		}
	}
	return nil
}

// suppliers returns the Kustomizations that deliver an object, or its removal, from the nearest up.
func (w *World) suppliers(ctx context.Context, s *state) []*node {
	var nodes []*node
	for s != nil {
		n := s.dropper
		if s.supplier != nil {
			n = s.supplier.node
		}
		if n == nil || n.id == folderID || slices.ContainsFunc(nodes, func(seen *node) bool { return seen.id == n.id }) {
			break
		}
		nodes = append(nodes, n)
		s, _ = w.resolve(ctx, n.id) // It was resolved to make the node.
	}
	return nodes
}

func (w *World) applier(ctx context.Context, s *state, suppliers []*node) (*kustomizev1.Kustomization, error) {
	found, err := w.stage.owner(ctx, s.live)
	for depth := 0; err == nil && found != nil && found.GetKind() != kustomizationKind.Kind && depth < maxDepth; depth++ {
		found, err = w.stage.owner(ctx, found)
	}
	for _, n := range suppliers {
		found = cmp.Or(found, n.live)
	}
	if err != nil || found == nil || found.GetKind() != kustomizationKind.Kind {
		return nil, err
	}
	applier := &kustomizev1.Kustomization{}
	return applier, convert(found.Object, applier)
}

func (w *World) notLinked(ctx context.Context, s *state) error {
	owner, err := w.stage.owner(ctx, s.live)
	if err != nil {
		return err
	}
	owned, err := w.stage.owns(ctx, owner)
	if err != nil {
		return err
	}
	why := "no Kustomization applies it; set spec.path to the folder that holds it"
	switch {
	case w.stage.Path != "" && !owned:
		why = "the folder " + w.stage.Path + " does not hold it; correct spec.path"
	case owner != nil && !owned:
		why = "it is applied from another namespace, whose Kustomizations this preview may not rebuild; create the preview there"
	case owner != nil:
		why = "it is applied by " + idOf(owner).String() + ", which does not read that source, nor do its ancestors; check spec.productionSourceRef"
	}
	return problem.Unable(v1alpha1.NotLinkedReason, "nothing joins %s to %s: %s", w.stage.production, s.id, why)
}

func (w *World) whyAbsent(ctx context.Context, s *state) error {
	sets, err := w.builtOfKind(ctx, func(kind schema.GroupKind) bool { return kind == resourceSetKind || kind == inputProviderKind })
	if err != nil {
		return err
	}
	if w.stage.unproven {
		return w.stage.denied()
	}
	for _, out := range sets {
		for _, id := range append(out.ids(resourceSetKind), out.ids(inputProviderKind)...) {
			if set, err := w.resolve(ctx, id); err == nil && !sameContent(set.object, w.baseline(ctx, set)) {
				return problem.Finding(v1alpha1.NotModelled, "%s may come from %s, which the branch changes; a preview cannot expand a ResourceSet", s.id, id).About(id.String())
			}
		}
	}
	if s.skipped {
		return problem.Unable(v1alpha1.ReleaseNotFoundReason, "%s does not exist, and a reconcile or ssa marker stops Flux from creating it", s.id)
	}
	return problem.Unable(v1alpha1.ReleaseNotFoundReason, "%s is neither in the cluster nor applied from the branch by a Kustomization that is not suspended; check spec.releaseRef", s.id)
}

// EditsRelease reports whether the merge may change the previewed release's object, values or chart.
func (w *World) EditsRelease(ctx context.Context) bool {
	edits, err := settle(ctx, w, func() (bool, error) {
		id, inputs := w.stage.releaseID(), w.newInputCheck()
		live, err := w.stage.live(ctx, id)
		return live == nil || inputs.objectChanges(ctx, id, live) || inputs.valuesChange(ctx, live) || inputs.chartChanges(ctx, live), err
	})
	return edits || err != nil
}
