package rendered

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/fluxcd/cli-utils/pkg/object"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// This file keeps a render from having the Kustomization prune by accident.

// Applied returns what the inventories of the Kustomizations that read a RenderedChart's artifact hold. CRDs are left out, as they are never pruned.
func Applied(ctx context.Context, reader client.Reader, chart types.NamespacedName) (keys []manifest.Key, err error) {
	var all kustomizev1.KustomizationList
	if err = reader.List(ctx, &all); apierrors.IsForbidden(err) {
		// A tenant who runs a preview may see just its own namespace.
		err = reader.List(ctx, &all, client.InNamespace(chart.Namespace))
	}
	if err != nil {
		return nil, err
	}
	for _, k := range all.Items {
		ref := k.Spec.SourceRef
		if ref.Kind != sourcev1.ExternalArtifactKind || ref.Name != chart.Name || cmp.Or(ref.Namespace, k.Namespace) != chart.Namespace || k.Status.Inventory == nil {
			continue
		}
		for _, entry := range k.Status.Inventory.Entries {
			if id, err := object.ParseObjMetadata(entry.ID); err == nil && id.GroupKind != manifest.CRD {
				keys = append(keys, manifest.NewKey(id.GroupKind, id.Namespace, id.Name))
			}
		}
	}
	return keys, nil
}

// dropped returns the objects that were published before, and that a result lacks.
func (r *run) dropped(ctx context.Context, result Result) (keys []manifest.Key, err error) {
	for _, published := range r.Last.Templated {
		keys = append(keys, manifest.KeyOf(published))
	}
	if len(r.Last.Objects()) == 0 && r.Cluster.Applied != nil {
		keys, err = r.Cluster.Applied(ctx)
	}
	kept := manifest.Index(result.Templated)
	return slices.DeleteFunc(slices.Clone(keys), func(key manifest.Key) bool { return kept[key] != nil }), err
}

// checkPruning refuses a result without templated objects, unless the chart has always consisted of crds/ alone, and one that an outage may have cut.
func (r *run) checkPruning(ctx context.Context, result Result) error {
	// By the time of a merge, the API may be back.
	inOutage := len(r.Cluster.Unavailable) > 0 && !r.Cluster.MayGainKinds
	if len(result.Templated) > 0 && !inOutage {
		return nil
	}
	dropped, err := r.dropped(ctx, result)
	switch {
	case err != nil:
		return err
	case len(result.Templated) == 0 && (len(result.Definitions) == 0 || len(dropped) > 0):
		return Refuse(v1alpha1.EmptyResultReason, "the chart renders no object, so the Kustomization would prune them all; to remove the workload, delete the Kustomization")
	case len(dropped) > 0:
		return Refuse(v1alpha1.DiscoveryIncompleteReason, "the render drops a %s, perhaps only because the API %s is unavailable; repair or delete its APIService", dropped[0].Kind, r.Cluster.Unavailable[0])
	}
	return nil
}

// hideSelfDropping hides from lookups the published objects that the chart renders only while it does not find them.
// They would be pruned and created in turn, without end. It reports whether there are any.
func (r *run) hideSelfDropping(ctx context.Context, result Result) (bool, error) {
	found, kept := map[manifest.Key]bool{}, manifest.Index(result.Templated)
	for query, answer := range r.answers {
		for key, live := range objectsIn(query, answer) {
			if annotations := manifest.ObjectOf(live).GetAnnotations(); kept[key] == nil && annotations[pruneAnnotation] != kustomizev1.DisabledValue {
				found[key] = true
			}
		}
	}
	if len(found) == 0 {
		return false, nil
	}
	suspects, err := r.dropped(ctx, result)
	if suspects = slices.DeleteFunc(suspects, func(key manifest.Key) bool { return !found[key] }); err != nil || len(suspects) == 0 {
		return false, err
	}
	hidden, err := r.comingBack(ctx, suspects, result.tape())
	if isTemplateFault(err) {
		// The chart demands one of them.
		hidden, err = nil, nil
		for _, suspect := range suspects {
			back, err := r.comingBack(ctx, []manifest.Key{suspect}, result.tape())
			if hidden = append(hidden, back...); err != nil && !isTemplateFault(err) {
				return false, err
			}
		}
	}
	r.hidden = hidden
	return len(hidden) > 0, err
}

func isTemplateFault(err error) bool { return problem.Is(err, v1alpha1.RenderFailed) }

// comingBack returns those of some objects that the chart renders once it finds none of them.
func (r *run) comingBack(ctx context.Context, keys []manifest.Key, tape helm.Tape) ([]manifest.Key, error) {
	r.hidden = keys
	result, _, err := r.execute(ctx, tape)
	rendered := manifest.Index(result.Templated)
	return slices.DeleteFunc(slices.Clone(keys), func(key manifest.Key) bool { return rendered[key] == nil }), err
}

// objectsIn returns what a lookup has found.
func objectsIn(query helm.Query, answer helm.Answer) map[manifest.Key]map[string]any {
	objects := map[manifest.Key]map[string]any{}
	if query.Name != "" && len(answer.Object) > 0 {
		objects[manifest.NewKey(kindOf(query), query.Namespace, query.Name)] = answer.Object
	} else if items, isList := answer.Object["items"].([]any); isList {
		for _, item := range items {
			objects[keyOfItem(query, item)] = manifest.ObjectOf(item).Object
		}
	}
	return objects
}

func kindOf(query helm.Query) schema.GroupKind {
	return schema.FromAPIVersionAndKind(query.APIVersion, query.Kind).GroupKind()
}

func keyOfItem(query helm.Query, item any) manifest.Key {
	listed := manifest.ObjectOf(item)
	return manifest.NewKey(kindOf(query), listed.GetNamespace(), listed.GetName())
}

func (r *run) withoutHidden(query helm.Query, answer helm.Answer) helm.Answer {
	if slices.Contains(r.hidden, manifest.NewKey(kindOf(query), query.Namespace, query.Name)) {
		return helm.Answer{}
	}
	if items, isList := answer.Object["items"].([]any); isList && query.Name == "" && len(r.hidden) > 0 {
		answer.Object = maps.Clone(answer.Object)
		answer.Object["items"] = slices.DeleteFunc(slices.Clone(items), func(item any) bool { return slices.Contains(r.hidden, keyOfItem(query, item)) })
	}
	return answer
}
