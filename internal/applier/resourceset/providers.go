package resourceset

import (
	"context"
	"maps"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

var providerKind = schema.GroupKind{Group: operator.Group, Kind: "ResourceSetInputProvider"}

// unknownID stands for the id of a Static provider that does not exist yet.
const unknownID = "1234567890"

// providersOf returns the set itself, and then the providers that it selects, by name.
func providersOf(ctx context.Context, in applier.Reader, set *unstructured.Unstructured, spec setSpec) ([]provider, error) {
	providers := []provider{{kind: set.GetKind(), namespace: set.GetNamespace(), name: set.GetName(), sets: spec.Inputs}}
	if len(spec.InputsFrom) == 0 {
		return providers, nil
	}
	keys, err := candidates(ctx, in, set.GetNamespace(), spec.InputsFrom)
	if err != nil {
		return nil, err
	}
	self, err := in.Input(ctx, manifest.KeyOf(set))
	if err != nil {
		return nil, err
	}
	inProduction, _ := specOf(self.Live) // What cannot be read selects nothing.
	for _, key := range keys {
		input, err := in.Input(ctx, key)
		if err != nil {
			return nil, err
		}
		if input.Object == nil && slices.ContainsFunc(spec.InputsFrom, func(from providerReference) bool { return from.Name == key.Name }) {
			return nil, failure("it takes inputs from %s, which would not exist", key)
		}
		if !selects(spec.InputsFrom, input.Object) {
			continue
		}
		e := exporter{in: in, Input: input, isRead: selects(inProduction.InputsFrom, input.Live)}
		e.provider = provider{kind: key.Kind, namespace: key.Namespace, name: key.Name, tainted: input.Tainted}
		if err := e.export(ctx); err != nil {
			return nil, err
		}
		providers = append(providers, e.provider)
	}
	return providers, nil
}

func candidates(ctx context.Context, in applier.Reader, namespace string, references []providerReference) (keys []manifest.Key, err error) {
	if slices.ContainsFunc(references, func(from providerReference) bool { return from.Name == "" }) {
		if keys, err = in.Keys(ctx, providerKind, namespace); err != nil {
			return nil, err
		}
	}
	for _, from := range references {
		if from.Name != "" {
			keys = append(keys, manifest.NewKey(providerKind, namespace, from.Name))
		} else if _, err := metav1.LabelSelectorAsSelector(from.Selector); err != nil || from.Selector == nil {
			return nil, failure("an entry of spec.inputsFrom has neither a name nor a valid selector")
		}
	}
	slices.SortFunc(keys, manifest.Key.Compare)
	return slices.Compact(keys), nil
}

// selects takes a nil provider.
func selects(references []providerReference, provider *unstructured.Unstructured) bool {
	return provider != nil && slices.ContainsFunc(references, func(from providerReference) bool {
		if from.Name != "" {
			return from.Name == provider.GetName()
		}
		selector, err := metav1.LabelSelectorAsSelector(from.Selector)
		return err == nil && selector.Matches(labels.Set(provider.GetLabels()))
	})
}

// exporter works out what one ResourceSetInputProvider exports.
type exporter struct {
	provider
	applier.Input
	in applier.Reader
	// isRead is set if the set reads the provider in production too.
	isRead bool
}

// leaveResults are the fields of a provider's spec that do not change what its service answers.
var leaveResults = []string{"defaultValues", "schedule", "secretRef", "certSecretRef", "serviceAccountName", "insecure"}

func (e *exporter) export(ctx context.Context) error {
	defaults := defaultsOf(e.Object)
	if !e.Built {
		defaults = e.hide(defaults, e.Tainted)
	}
	stored, asksAnew := e.stored(), e.Live == nil || !fieldpath.Equal(query(e.Before), query(e.Object))
	switch kind := operator.Field[string](e.Object, "spec", "type"); {
	case isPaused(e.Object):
		for _, set := range stored {
			e.sets = append(e.sets, e.asStored(set))
		}
	case kind == "Static":
		id := any(unknownID)
		if len(stored) == 1 && operator.Field[string](e.Live, "spec", "type") == kind {
			id = stored[0]["id"]
		} else if e.Live != nil {
			id = idOf(string(e.Live.GetUID()))
		} else {
			e.guesses = []guess{{0, "id"}}
		}
		e.sets = []inputSet{defaults.with(inputSet{"id": id})}
	case kind == sourcev1.ExternalArtifactKind && (!asksAnew || staysInNamespace(e.Object)):
		return e.exportArtifacts(ctx, defaults)
	case asksAnew:
		key := manifest.KeyOf(e.Object)
		return problem.Finding(v1alpha1.NotModelled, "the branch adds %s or changes what it asks for, and a preview does not call its service, so the inputs are unknown", key).About(key.String())
	default:
		for _, set := range stored {
			e.sets = append(e.sets, defaults.with(e.hide(e.withoutDefaults(set), e.WasTainted && e.isStale())))
		}
	}
	return ctx.Err()
}

func isPaused(provider *unstructured.Unstructured) bool {
	return operator.Annotated(provider, "reconcile", "disabled")
}

func defaultsOf(provider *unstructured.Unstructured) inputSet {
	return operator.Field[map[string]any](provider, "spec", "defaultValues")
}

// asStored returns a set that a paused provider keeps. Its default values are production's, whatever the branch writes.
func (e *exporter) asStored(set inputSet) inputSet {
	if !e.WasBuilt || e.isStale() {
		return e.hide(set, e.WasTainted)
	}
	e.tainted = e.tainted || e.WasTainted
	return defaultsOf(e.Before).with(e.hide(e.withoutDefaults(set), false))
}

func (e *exporter) stored() (sets []inputSet) {
	for _, item := range operator.Field[[]any](e.Live, "status", "exportedInputs") {
		if set, ok := item.(map[string]any); ok {
			sets = append(sets, set)
		}
	}
	return sets
}

// isStale reports whether the stored inputs may come from an earlier spec, and so hold its default values.
func (e *exporter) isStale() bool {
	return !slices.ContainsFunc(operator.Field[[]any](e.Live, "status", "conditions"), func(item any) bool {
		condition, _ := item.(map[string]any)
		return condition["type"] == "Ready" && condition["status"] == "True" && condition["observedGeneration"] == e.Live.GetGeneration()
	}) || operator.Field[any](e.Live, "spec", "schedule") != nil || isPaused(e.Live)
}

// withoutDefaults leaves of a stored set what came from the provider's service.
func (e *exporter) withoutDefaults(set inputSet) inputSet {
	defaults, own := defaultsOf(e.Live), maps.Clone(set)
	maps.DeleteFunc(own, func(key string, value any) bool {
		fallback, has := defaults[key]
		return has && fieldpath.Equal(fallback, value)
	})
	return own
}

func query(provider *unstructured.Unstructured) map[string]any {
	spec := maps.Clone(operator.Field[map[string]any](provider, "spec"))
	maps.DeleteFunc(spec, func(name string, _ any) bool { return slices.Contains(leaveResults, name) })
	return spec
}

// hide makes a secret of text that only the live provider holds, as long as production does not read it. Otherwise
// a branch could print any provider of the namespace by naming it. With all set, each value may be a real secret.
func (e *exporter) hide(set inputSet, all bool) inputSet {
	if e.isRead && !all {
		return set
	}
	hidden := inputSet{}
	for key, value := range set {
		if hidden[key] = value; key != "id" && (all || !secrets.IsSetting(fieldpath.Keys(key), value, true)) {
			hidden[key], e.tainted = e.in.Secrets().Value(secrets.KeyOf(e.name, key), value), true
		}
	}
	return hidden
}
