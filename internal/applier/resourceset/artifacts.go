package resourceset

import (
	"cmp"
	"context"
	"maps"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// defaultLimit is how many sets a provider exports without spec.filter.limit.
const defaultLimit = 100

// artifactSelector picks ExternalArtifacts by name, or else by labels. The namespace "*" stands for all.
type artifactSelector struct {
	metav1.LabelSelector `json:",inline"`
	Namespace            string `json:"namespace"`
	Name                 string `json:"name"`
}

func artifactSelectors(provider *unstructured.Unstructured) []artifactSelector {
	var spec struct {
		Selectors []artifactSelector `json:"selectors"`
	}
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(operator.Field[map[string]any](provider, "spec"), &spec) // The CRD has checked the types.
	return spec.Selectors
}

// staysInNamespace reports whether a provider selects artifacts only beside itself. A branch may not have it look further.
func staysInNamespace(provider *unstructured.Unstructured) bool {
	return !slices.ContainsFunc(artifactSelectors(provider), func(s artifactSelector) bool { return s.Namespace != "" && s.Namespace != provider.GetNamespace() })
}

// exportArtifacts gives a set for each ExternalArtifact that the provider selects after the merge.
func (e *exporter) exportArtifacts(ctx context.Context, defaults inputSet) error {
	selected := map[manifest.Key]*unstructured.Unstructured{}
	for _, selector := range artifactSelectors(e.Object) {
		if err := e.selectArtifacts(ctx, selector, selected); err != nil {
			return err
		}
	}
	keys := slices.SortedFunc(maps.Keys(selected), manifest.Key.Compare)
	limit := int(cmp.Or(operator.Field[int64](e.Object, "spec", "filter", "limit"), defaultLimit))
	for i, key := range keys[:min(len(keys), max(limit, 0))] {
		set := inputSet{}
		for name, value := range selected[key].GetLabels() {
			set[name] = value
		}
		set["id"], set["namespace"], set["name"] = idOf(key.NamespacedName().String()), key.Namespace, key.Name
		switch content, err := e.in.Snapshot(ctx, source.Ref{Kind: key.Kind, Namespace: key.Namespace, Name: key.Name}); {
		case err == nil:
			if set["revision"] = content.Revision; content.Changed {
				e.guesses = append(e.guesses, guess{i, "revision"})
			}
		case problem.From(err).Reason != v1alpha1.SourceNotReadyReason:
			return err
		}
		e.sets = append(e.sets, defaults.with(set))
	}
	return nil
}

func (e *exporter) selectArtifacts(ctx context.Context, selector artifactSelector, into map[manifest.Key]*unstructured.Unstructured) error {
	wanted, err := metav1.LabelSelectorAsSelector(&selector.LabelSelector)
	if err != nil {
		return failure("its provider %s has a selector that is not valid", e.name)
	}
	namespace := cmp.Or(selector.Namespace, e.namespace)
	if namespace == "*" {
		namespace = ""
	}
	keys, err := e.in.Keys(ctx, sourcev1.GroupVersion.WithKind(sourcev1.ExternalArtifactKind).GroupKind(), namespace)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if selector.Name != "" && selector.Name != key.Name {
			continue
		}
		artifact, err := e.in.Input(ctx, key)
		if err != nil {
			return err
		}
		if artifact.Object != nil && (selector.Name != "" || wanted.Matches(labels.Set(artifact.Object.GetLabels()))) {
			into[key], e.tainted = artifact.Object, e.tainted || artifact.Tainted
		}
	}
	return nil
}
