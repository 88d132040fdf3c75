package planner

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

const maxListedObjects = 2000

// lookup answers a chart from the live cluster, as production's identity and through the side's source of secrets.
func (r afterRender) lookup(s *releaseInputs, releaseNamespace string) helm.Lookup {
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
		objects, err := r.lookUp(kube.StatusMatters(ctx), kind, query, !s.inProduction)
		if err != nil {
			return r.failedLookup(kind, err)
		}
		items := []any{}
		for i, object := range objects {
			content, isSecret := lookedUp(object, s.secrets, query, i, !s.hidesSettings && r.showsSettings(&object, releaseNamespace))
			s.lookedUpSecret = s.lookedUpSecret || isSecret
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

// showsSettings reports whether a looked-up object's names and numbers are public. They are unless Flux may have filled them in from
// a secret, or the object is another namespace's. Its other text is secret in any case: it was never in Git.
func (r afterProduction) showsSettings(object *unstructured.Unstructured, releaseNamespace string) bool {
	key, p := manifest.KeyOf(object), &r.production
	_, applied := object.GetLabels()[kustomizev1.GroupVersion.Group+"/name"]
	if r.withholds() || applied || key.GroupKind == manifest.Secret || strings.HasSuffix(key.Group, ".toolkit.fluxcd.io") {
		return false
	}
	if _, rendered := object.GetLabels()[helmv2.GroupVersion.Group+"/name"]; key.Namespace == "" && !rendered {
		return true
	}
	moved := r.live != nil && releaseNamespace != p.target.Namespace
	return !moved && key.Namespace == releaseNamespace && !r.shownState.MetSecrets() && len(r.redaction.Values) == 0 && (p.values == nil || !p.values.FromSecret)
}

func (r afterDecision) lookUp(ctx context.Context, kind schema.GroupVersionKind, query helm.Query, afterMerge bool) ([]unstructured.Unstructured, error) {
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
func (r afterDecision) uninstalledFirst(live *unstructured.Unstructured) bool {
	return r.action == v1alpha1.ActionReinstall && slices.ContainsFunc(r.production.stored, func(stored *unstructured.Unstructured) bool {
		return manifest.KeyOf(stored) == manifest.KeyOf(live) && !diff.KeptOnUninstall(stored)
	})
}

// failedLookup never repeats the name that was asked for, which may be a secret.
func (r afterProduction) failedLookup(kind schema.GroupVersionKind, err error) (helm.Answer, error) {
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

// lookedUp returns an object as a run sees it, and whether anything in it is secret. What the chart asked for by name is not.
func lookedUp(object unstructured.Unstructured, source *secrets.Source, query helm.Query, position int, showsSettings bool) (content map[string]any, isSecret bool) {
	origin := secrets.Unnamed(fmt.Sprintf("lookup/%s/%s/%d", query.Kind, query.Name, position))
	// Only a Secret's data is worth recognising elsewhere; the rest is full of ordinary words.
	quiet := secrets.New(source.Mode())
	var replace func(at fieldpath.Path, origin secrets.Origin, value any) any
	replace = func(at fieldpath.Path, origin secrets.Origin, value any) any {
		switch typed := value.(type) {
		case map[string]any:
			fields := make(map[string]any, len(typed))
			for key, item := range typed {
				if key != "managedFields" || len(at) != 1 {
					fields[key] = replace(at.Child(fieldpath.Step{Key: key}), origin.Child(key), item)
				}
			}
			return fields
		case []any:
			items := make([]any, len(typed))
			for i, item := range typed {
				child := at
				if fields, _ := item.(map[string]any); fields["name"] != nil {
					child = at.Child(fieldpath.Step{Key: fmt.Sprint(fields["name"]), Item: true})
				}
				items[i] = replace(child, origin.Child(strconv.Itoa(i)), item)
			}
			return items
		}
		switch path := at.String(); {
		case path == ".apiVersion", path == ".kind", path == ".metadata.name" && query.Name != "", path == ".metadata.namespace" && query.Namespace != "",
			showsSettings && secrets.IsSetting(at, value, true):
			return value
		case len(at) == 2 && at[0].Key == "data" && manifest.KeyOf(&object).GroupKind == manifest.Secret:
			isSecret = true
			decoded, _ := base64.StdEncoding.DecodeString(fmt.Sprint(value)) // The API server only stores valid base64.
			return base64.StdEncoding.EncodeToString([]byte(source.Entry(origin, string(decoded))))
		default:
			isSecret = true
			return quiet.Value(origin, value)
		}
	}
	if content = replace(nil, origin, object.Object).(map[string]any); source.Mode() == secrets.Real {
		content = object.Object
	}
	return content, isSecret
}
