package cluster

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

var _ source.View = (*State)(nil)

var scheme = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, sourcev1.AddToScheme, kustomizev1.AddToScheme, helmv2.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
})

// Get reads an object as it would be after the merge.
func (c *State) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	kind, err := apiutil.GVKForObject(into, scheme())
	if err != nil {
		return err
	}
	id := manifest.NewKey(kind.GroupKind(), key.Namespace, key.Name)
	object, err := settle(ctx, c, func() (*unstructured.Unstructured, error) { return c.visible(ctx, id) })
	if err != nil {
		return err
	}
	return oneObject{id: id, object: object}.Get(ctx, key, into)
}

// Object returns a copy of an object as it would be after the merge, or nil.
func (c *State) Object(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	object, err := settle(ctx, c, func() (*unstructured.Unstructured, error) { return c.visible(ctx, id) })
	return object.DeepCopy(), err
}

func (c *State) visible(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	if id.GroupKind == sourceID(source.Ref{Kind: sourcev1.ExternalArtifactKind}).GroupKind {
		if object, found, err := c.producedObject(ctx, id); found || err != nil {
			return object, err
		}
		return c.externalArtifact(ctx, id)
	}
	// A branch that moves the production source is reported once, by checkProductionSource.
	if id == sourceID(c.base.production) {
		return c.base.live(ctx, id)
	}
	s, err := c.resolve(ctx, id)
	if err != nil {
		return nil, err
	}
	if c.base.unproven && id.Namespace == c.base.Release.Namespace && (id.GroupKind == secretKind || id.GroupKind == configMapKind) {
		err = c.base.tenant.MayUse(ctx, c.base.releaseID(), s.live)
	}
	if err != nil {
		return nil, err
	}
	object, _, err := c.asInput(ctx, s)
	return object, err
}

// externalArtifact makes up the object for an artifact that a generator on the branch adds.
func (c *State) externalArtifact(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	ref := source.Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
	generator, err := c.generatorOf(ctx, ref)
	if err != nil {
		return nil, err
	}
	object, err := c.base.live(ctx, id)
	if err != nil || generator == nil {
		return object, err
	}
	if !c.makes(ctx, generator, id.Name) {
		return nil, nil
	}
	if object == nil {
		object = &unstructured.Unstructured{}
		object.SetGroupVersionKind(sourcev1.GroupVersion.WithKind(id.Kind))
		object.SetNamespace(id.Namespace)
		object.SetName(id.Name)
	}
	return object, nil
}

// List reads the objects of a kind as they would be after the merge. It takes no field selector.
func (c *State) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	kind, err := apiutil.GVKForObject(into, scheme())
	if err != nil {
		return err
	}
	selection := (&client.ListOptions{}).ApplyOptions(options)
	if selection.FieldSelector != nil && !selection.FieldSelector.Empty() {
		return errors.New("the staged cluster cannot select by field")
	}
	items, err := settle(ctx, c, func() (items []any, err error) {
		ids, err := c.idsOfKind(ctx, schema.GroupKind{Group: kind.Group, Kind: strings.TrimSuffix(kind.Kind, "List")}, selection.Namespace)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			object, err := c.visible(ctx, id)
			if err != nil && problem.From(err).Code.Severity() == v1alpha1.SeverityFailure {
				object, err = c.untouched(ctx, id) // A broken build leaves its objects alone.
			}
			if err != nil {
				return nil, err
			}
			if object != nil && (selection.LabelSelector == nil || selection.LabelSelector.Matches(labels.Set(object.GetLabels()))) {
				items = append(items, object.Object)
			}
		}
		return items, nil
	})
	if err != nil {
		return err
	}
	return convert(map[string]any{"apiVersion": kind.GroupVersion().String(), "kind": kind.Kind, "items": append([]any{}, items...)}, into)
}

func convert(content map[string]any, into runtime.Object) error {
	if generic, ok := into.(runtime.Unstructured); ok {
		generic.SetUnstructuredContent(runtime.DeepCopyJSON(content))
		return nil
	}
	// No reader of a typed object needs these, and they take longest to convert.
	content = withoutManagedFields(content)
	reflect.ValueOf(into).Elem().SetZero()
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content, into)
}

// oneObject is a reader that holds a single object, or none.
type oneObject struct {
	client.Reader
	id     manifest.Key
	object *unstructured.Unstructured
}

func (o oneObject) Get(_ context.Context, _ client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if o.object == nil {
		resource, _ := meta.UnsafeGuessKindToResource(o.id.WithVersion("v1"))
		return apierrors.NewNotFound(resource.GroupResource(), o.id.Name)
	}
	fill := convert
	if _, isSource := into.(sourcev1.Source); isSource {
		fill = convertCommon
	}
	if fill(o.object.Object, into) != nil {
		return problem.Finding(v1alpha1.Rejected, "%s has a field of the wrong type", o.id).About(o.id.String())
	}
	return nil
}
