package rendered

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// KindNotServed is part of the refusal of an object whose CRD is missing.
const KindNotServed = "which the cluster does not serve"

var pruneAnnotation = kustomizev1.GroupVersion.Group + "/prune"

// Objects are sorted by key.
type Objects []*unstructured.Unstructured

// UnmarshalJSON keeps integers apart from floats, and takes no object for a list, as Unstructured's own method would.
func (o *Objects) UnmarshalJSON(data []byte) error {
	var contents []map[string]any
	err := utiljson.Unmarshal(data, &contents)
	for _, content := range contents {
		*o = append(*o, &unstructured.Unstructured{Object: content})
	}
	return err
}

func sorted(objects map[manifest.Key]*unstructured.Unstructured) (list Objects) {
	for _, key := range slices.SortedFunc(maps.Keys(objects), manifest.Key.Compare) {
		list = append(list, objects[key])
	}
	return list
}

// content is the same for two results just if their objects are.
func (r Result) content() []byte {
	data, _ := json.Marshal([]Objects{r.Definitions, r.Templated}) // They came from JSON.
	return data
}

// objects turns what Helm would install into what a Kustomization can apply.
func (r *run) objects(output *helm.Output, namespace string) (Result, error) {
	if err := checkHooks(output.Hooks, r.Object.Spec.Hooks); err != nil {
		return Result{}, err
	}
	definitions, err := r.definitions(output.CRDFiles)
	if err != nil {
		return Result{}, err
	}
	objects, err := output.Objects.Decode()
	if err != nil {
		return Result{}, err
	}
	defined := slices.Clone(r.defined)
	for _, object := range objects {
		if manifest.KeyOf(object).GroupKind == manifest.CRD {
			defined = append(defined, manifest.DefinitionOf(object))
		}
	}
	templated := map[manifest.Key]*unstructured.Unstructured{}
	for _, object := range objects {
		if err := r.place(object, namespace, defined); err != nil {
			return Result{}, err
		}
		key := manifest.KeyOf(object)
		if templated[key] != nil {
			return Result{}, Refuse(v1alpha1.RenderFailedReason, "the chart renders %s twice", key)
		}
		if policy, _, _ := unstructured.NestedString(object.Object, "metadata", "annotations", "helm.sh/resource-policy"); key.GroupKind == manifest.CRD || strings.EqualFold(strings.TrimSpace(policy), "keep") {
			neverPrune(object)
		}
		templated[key] = object
		delete(definitions, key)
	}
	return Result{Definitions: sorted(definitions), Templated: sorted(templated)}, nil
}

func checkHooks(hooks []helm.Hook, policy v1alpha1.HookPolicy) error {
	for _, hook := range hooks {
		events := slices.DeleteFunc(slices.Clone(hook.Events), func(event string) bool { return event == "test" })
		if len(events) > 0 && policy != v1alpha1.SkipHooks {
			return Refuse(v1alpha1.HooksRefusedReason, "the chart has the %s hook %s which a Kustomization cannot run; turn it off in the values, or set spec.hooks to Skip", events[0], hook.Name)
		}
	}
	return nil
}

// definitions returns the CRDs under crds/. Like helm-controller, it drops other kinds there.
func (r *run) definitions(files []string) (map[manifest.Key]*unstructured.Unstructured, error) {
	definitions := map[manifest.Key]*unstructured.Unstructured{}
	for _, name := range files {
		file := r.facts.CRDs[name]
		if file.Fault != "" {
			return nil, Refuse(v1alpha1.RenderFailedReason, "in %s, %s", name, file.Fault)
		}
		objects, err := file.Objects.Decode()
		if err != nil {
			return nil, err
		}
		for _, object := range objects {
			object.SetNamespace("")
			if key := manifest.KeyOf(object); key.GroupKind == manifest.CRD && definitions[key] == nil {
				neverPrune(object)
				definitions[key] = object
			}
		}
	}
	return definitions, nil
}

// place gives an object the namespace that Helm would. It never guesses a kind's scope: if a later render knew
// better, the object's entry in the Kustomization's inventory would change, and the old entry be pruned.
func (r *run) place(object *unstructured.Unstructured, namespace string, defined []manifest.Definition) error {
	kind := object.GroupVersionKind()
	if object.GetName() == "" {
		return Refuse(v1alpha1.RenderFailedReason, "the chart renders a %s without a name", kind.Kind)
	}
	namespaced := true
	if at := slices.IndexFunc(defined, func(d manifest.Definition) bool { return d.Serves(kind) }); at >= 0 {
		namespaced = defined[at].Namespaced
	} else if mapping, err := r.Cluster.Mapper.RESTMapping(kind.GroupKind(), kind.Version); err == nil {
		namespaced = mapping.Scope.Name() == meta.RESTScopeNameNamespace
	} else if !r.Cluster.MayGainKinds {
		return Refuse(v1alpha1.RenderFailedReason, "the chart renders a %s of %s, %s; install its CRD", kind.Kind, kind.GroupVersion(), KindNotServed)
	}
	if namespaced {
		object.SetNamespace(cmp.Or(object.GetNamespace(), namespace))
	} else {
		object.SetNamespace("")
	}
	return nil
}

func neverPrune(object *unstructured.Unstructured) {
	metadata, _ := object.Object["metadata"].(map[string]any)
	annotations, _ := metadata["annotations"].(map[string]any)
	if annotations == nil {
		annotations = map[string]any{}
	}
	annotations[pruneAnnotation] = kustomizev1.DisabledValue
	_ = unstructured.SetNestedField(object.Object, annotations, "metadata", "annotations") // An object without metadata fails later, for its name.
}
