package cluster

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// inferProduction looks ever further from the release for a source with the branch's
// address. Failing that, it takes the nearest source that has no rival.
func (st *Base) inferProduction(ctx context.Context) (source.Ref, error) {
	var branch *unstructured.Unstructured
	var err error
	if st.BranchRef.Name != "" {
		if branch, err = st.live(ctx, sourceID(st.BranchRef)); err != nil {
			return source.Ref{}, err
		}
	}
	var nearest []*unstructured.Unstructured
	for _, users := range []func(context.Context) ([]*unstructured.Unstructured, error){
		st.ancestors, st.releaseItself, st.ownedKustomizations, st.ownedReleases, st.neighbours,
	} {
		candidates, err := st.candidates(ctx, users, branch)
		if err != nil {
			return source.Ref{}, err
		}
		if len(nearest) == 0 {
			nearest = slices.Clone(candidates)
		}
		if branch == nil && len(nearest) > 0 {
			break
		}
		if alike := slices.DeleteFunc(candidates, func(c *unstructured.Unstructured) bool { return addressOf(c) != addressOf(branch) }); len(alike) > 0 {
			return onlySource(alike)
		}
	}
	if len(nearest) == 0 {
		return source.Ref{}, problem.Unable(v1alpha1.NotLinkedReason, "no Kustomization or release that this preview owns reads a source that the branch could replace; set spec.productionSourceRef")
	}
	return onlySource(nearest)
}

func onlySource(candidates []*unstructured.Unstructured) (source.Ref, error) {
	first := candidates[0]
	if slices.ContainsFunc(candidates, func(c *unstructured.Unstructured) bool { return !followsSame(c, first) }) {
		var names []string
		for _, candidate := range candidates[:min(len(candidates), 5)] {
			names = append(names, manifest.KeyOf(candidate).String())
		}
		return source.Ref{}, problem.Unable(v1alpha1.InvalidSpecReason, "the branch could replace any of %s; set spec.productionSourceRef", strings.Join(names, ", "))
	}
	return refOf(first), nil
}

func refOf(object *unstructured.Unstructured) source.Ref {
	return source.Ref{Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// ancestors returns the Kustomizations that were named, and the owned appliers above them and the release.
func (st *Base) ancestors(ctx context.Context) ([]*unstructured.Unstructured, error) {
	starts := []manifest.Key{st.releaseID()}
	for _, key := range st.Kustomizations {
		starts = append(starts, manifest.NewKey(kustomizationKind, key.Namespace, key.Name))
	}
	var found []*unstructured.Unstructured
	for _, id := range starts {
		object, err := st.live(ctx, id)
		for ; err == nil && object != nil && !slices.Contains(found, object); object, err = st.tenant.Owner(ctx, object) {
			if owned, err := st.tenant.Owns(ctx, object); err != nil {
				return nil, err
			} else if !owned {
				break
			}
			found = append(found, object)
		}
		if err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(found, func(o *unstructured.Unstructured) bool { return o.GetKind() != kustomizationKind.Kind }), nil
}

func (st *Base) releaseItself(ctx context.Context) ([]*unstructured.Unstructured, error) {
	release, err := st.live(ctx, st.releaseID())
	if release == nil {
		return nil, err
	}
	return []*unstructured.Unstructured{release}, nil
}

func (st *Base) ownedKustomizations(ctx context.Context) ([]*unstructured.Unstructured, error) {
	return st.tenant.Owned(ctx, kustomizationKind, "")
}

func (st *Base) ownedReleases(ctx context.Context) ([]*unstructured.Unstructured, error) {
	if st.Release.Name != "" {
		return nil, nil
	}
	return st.tenant.Owned(ctx, releaseKind, "")
}

// neighbours are the sources in the preview's namespace. A plain folder needs no other link to one.
func (st *Base) neighbours(ctx context.Context) ([]*unstructured.Unstructured, error) {
	if st.BranchRef.Name == "" {
		return nil, nil
	}
	return st.list(ctx, sourceID(st.BranchRef).GroupKind, cmp.Or(st.Namespace, st.BranchRef.Namespace))
}

// candidates returns the sources behind some objects that could be production's twin of the branch.
func (st *Base) candidates(ctx context.Context, users func(context.Context) ([]*unstructured.Unstructured, error), branch *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	objects, err := users(ctx)
	if err != nil {
		return nil, err
	}
	sources, err := st.sourcesBehind(ctx, objects)
	return slices.DeleteFunc(sources, func(s *unstructured.Unstructured) bool {
		return refOf(s) == st.BranchRef || (branch != nil && s.GetKind() != branch.GetKind())
	}), err
}

// sourcesBehind follows references, through charts and generators, to the sources that hold files.
func (st *Base) sourcesBehind(ctx context.Context, objects []*unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	var sources []*unstructured.Unstructured
	seen, queue := map[manifest.Key]bool{}, slices.Clone(objects)
	for i := 0; i < len(queue); i++ {
		switch queue[i].GetKind() {
		case sourcev1.GitRepositoryKind, sourcev1.OCIRepositoryKind, sourcev1.BucketKind:
			sources = append(sources, queue[i])
		}
		for _, id := range inputsOf(queue[i]) {
			if seen[id] {
				continue
			}
			seen[id] = true
			if input, err := st.live(ctx, id); err != nil {
				return nil, err
			} else if input != nil {
				queue = append(queue, input)
			}
		}
	}
	return sources, nil
}

// inputsOf returns the sources, or the generator, that an object takes its files from.
func inputsOf(object *unstructured.Unstructured) []manifest.Key {
	references := entries(object, "spec", "sources")
	for _, path := range [][]string{{"spec", "sourceRef"}, {"spec", "chartRef"}, {"spec", "chart", "spec", "sourceRef"}} {
		if reference := field[map[string]any](object, path...); reference != nil {
			references = append(references, &unstructured.Unstructured{Object: reference})
		}
	}
	var ids []manifest.Key
	for _, reference := range references {
		kind := schema.GroupKind{Group: sourcev1.GroupVersion.Group, Kind: reference.GetKind()}
		if kind.Kind == generatorKind.Kind {
			kind = generatorKind
		} else if object.GetKind() == sourcev1.ExternalArtifactKind {
			continue
		}
		ids = append(ids, manifest.NewKey(kind, cmp.Or(field[string](reference, "namespace"), object.GetNamespace()), field[string](reference, "name")))
	}
	return ids
}

// mayUseSource applies Flux's rule for references across namespaces to a source that a preview names.
func (st *Base) mayUseSource(ctx context.Context, ref source.Ref) error {
	if st.Namespace == "" || ref.Namespace == st.Namespace || (!st.Flux.Kustomize.NoCrossNamespaceRefs && !st.Flux.Helm.NoCrossNamespaceRefs) {
		return nil
	}
	for _, users := range []func(context.Context) ([]*unstructured.Unstructured, error){st.ancestors, st.releaseItself, st.ownedKustomizations, st.ownedReleases} {
		used, err := st.candidates(ctx, users, nil)
		if err != nil || slices.ContainsFunc(used, func(s *unstructured.Unstructured) bool { return refOf(s) == ref }) {
			return err
		}
	}
	return problem.Unable(v1alpha1.AccessDeniedReason, "Flux runs with --no-cross-namespace-refs, and nothing that namespace %s owns reads %s", st.Namespace, ref)
}

var addressNoise = regexp.MustCompile(`^[a-z+]+://([^/@]*@)?|(\.git)?/*$|:(22|443)\b`)

// addressOf is equal for sources that read one repository, over whichever protocol.
func addressOf(object *unstructured.Unstructured) string {
	address := cmp.Or(field[string](object, "spec", "url"), field[string](object, "spec", "endpoint")+"/"+field[string](object, "spec", "bucketName"))
	return addressNoise.ReplaceAllString(strings.ToLower(address), "")
}

// followsSame reports whether two sources move together.
func followsSame(a, b *unstructured.Unstructured) bool {
	return a == b || (a != nil && b != nil && a.GetKind() == b.GetKind() && addressOf(a) == addressOf(b) &&
		sameField(a, b, "spec", "ref") && sameField(a, b, "spec", "prefix"))
}
