package plan

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/standin"
)

const maxListedObjects = 2000

// lookup answers a chart from the live cluster, as production's identity and with the side's stand-ins.
func (r *run) lookup(s *side, releaseNamespace string) helm.Lookup {
	return func(ctx context.Context, query helm.Query) (helm.Answer, error) {
		kind := schema.FromAPIVersionAndKind(query.APIVersion, query.Kind)
		mapping, err := r.cluster.APIs.Mapping(kind.GroupKind())
		if err != nil || !r.cluster.APIs.Serves(query.APIVersion+"/"+query.Kind) {
			if _, known := slices.BinarySearch(r.capabilities().APIVersions, query.APIVersion); known {
				return helm.Answer{}, nil
			}
			return helm.Answer{Failure: "the cluster does not serve " + query.APIVersion}, nil
		}
		if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
			query.Namespace = ""
		}
		objects, err := r.read(kube.StatusMatters(ctx), kind, query, !s.inProduction)
		if err != nil {
			return r.failedLookup(kind, err)
		}
		items := []any{}
		for i, object := range objects {
			content := object.Object
			if r.isSecret(&object, releaseNamespace) {
				s.lookedUpSecret = true
				content = standInObject(object, s.set, query, i)
			}
			if query.Name != "" {
				return helm.Answer{Object: content}, nil
			}
			items = append(items, content)
		}
		if query.Name != "" {
			return helm.Answer{}, nil
		}
		return helm.Answer{Object: map[string]any{"apiVersion": query.APIVersion, "kind": query.Kind + "List", "metadata": map[string]any{}, "items": items}}, nil
	}
}

// isSecret says whether a looked-up object counts as a secret. Only those beside a
// release without secrets do not, bar what a Kustomization may have decrypted or substituted.
func (r *run) isSecret(object *unstructured.Unstructured, releaseNamespace string) bool {
	key, p := manifest.KeyOf(object), &r.production
	moved := r.live != nil && releaseNamespace != p.target.Namespace
	if r.withholds() || moved || key.GroupKind == manifest.Secret || key.Namespace != releaseNamespace || strings.HasSuffix(key.Group, ".toolkit.fluxcd.io") {
		return true
	}
	_, applied := object.GetLabels()[kustomizev1.GroupVersion.Group+"/name"]
	return applied || r.branch.world.MetSecrets() || len(r.gate.Values) > 0 || p.values != nil && p.values.FromSecret
}

func (r *run) read(ctx context.Context, kind schema.GroupVersionKind, query helm.Query, afterMerge bool) ([]unstructured.Unstructured, error) {
	if query.Name != "" {
		like := &unstructured.Unstructured{}
		like.SetGroupVersionKind(kind)
		like.SetNamespace(query.Namespace)
		like.SetName(query.Name)
		live, err := r.cluster.Find(ctx, like)
		if live == nil || afterMerge && r.uninstalledFirst(live) {
			return nil, err
		}
		return []unstructured.Unstructured{*live}, nil
	}
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := r.cluster.List(ctx, list, client.InNamespace(query.Namespace), client.Limit(maxListedObjects)); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if list.GetContinue() != "" {
		return nil, problem.Unable(v1alpha1.LimitExceededReason, "a lookup in the chart lists more than %d objects of kind %s", maxListedObjects, kind.Kind)
	}
	return slices.DeleteFunc(list.Items, func(item unstructured.Unstructured) bool { return afterMerge && r.uninstalledFirst(&item) }), nil
}

// uninstalledFirst finds what a reinstall deletes before the chart can look it up, such as a generated password.
func (r *run) uninstalledFirst(live *unstructured.Unstructured) bool {
	return r.facts.Action == v1alpha1.ActionReinstall && slices.ContainsFunc(r.production.stored, func(stored *unstructured.Unstructured) bool {
		return manifest.KeyOf(stored) == manifest.KeyOf(live) && !diff.KeptOnUninstall(stored)
	})
}

// failedLookup never repeats the name that was asked for, which may be a secret.
func (r *run) failedLookup(kind schema.GroupVersionKind, err error) (helm.Answer, error) {
	switch {
	case r.differ.DeniedToFlux(err):
		return helm.Answer{Failure: "Flux's account may not read this " + kind.Kind}, nil
	case apply.IsDenied(err):
		return helm.Answer{}, problem.Unable(v1alpha1.AccessDeniedReason, "the chart looks up a %s that the preview's identity may not read; grant it get and list", kind.Kind)
	case problem.From(err).Reason != v1alpha1.ClusterErrorReason:
		return helm.Answer{}, err
	default:
		return helm.Answer{}, problem.Unable(v1alpha1.ClusterErrorReason, "the chart's lookup of a %s failed (%s)", kind.Kind, apierrors.ReasonForError(err))
	}
}

// standInObject keeps only what the chart asked for by name.
func standInObject(object unstructured.Unstructured, set *standin.Set, query helm.Query, position int) map[string]any {
	if set.Mode() == standin.Real {
		return object.Object
	}
	origin := fmt.Sprintf("lookup/%s/%s/%s/%d", query.Kind, query.Namespace, query.Name, position)
	object.SetManagedFields(nil)
	// Only a Secret's data is worth catching elsewhere; the rest is full of ordinary words.
	quiet := standin.New(set.Mode())
	content := quiet.Value(origin, object.Object).(map[string]any)
	if data, ok := object.Object["data"].(map[string]any); ok && manifest.KeyOf(&object).GroupKind == manifest.Secret {
		content["data"] = standInData(data, set, origin)
	}
	maps.Copy(content, map[string]any{"apiVersion": query.APIVersion, "kind": query.Kind})
	for field, asked := range map[string]string{"name": query.Name, "namespace": query.Namespace} {
		if metadata, ok := content["metadata"].(map[string]any); ok && asked != "" {
			metadata[field] = asked
		}
	}
	return content
}

func standInData(data map[string]any, set *standin.Set, origin string) map[string]any {
	out := make(map[string]any, len(data))
	for key, value := range data {
		encoded, _ := value.(string)
		// The API server only stores valid base64.
		decoded, _ := base64.StdEncoding.DecodeString(encoded)
		out[key] = base64.StdEncoding.EncodeToString([]byte(set.Text(origin+"/"+key, string(decoded))))
	}
	return out
}
