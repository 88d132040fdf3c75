package apply

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clientopenapi "k8s.io/client-go/openapi"

	"github.com/releasepreview/releasepreview/internal/apply/builtin"
	"github.com/releasepreview/releasepreview/internal/apply/custom"
	"github.com/releasepreview/releasepreview/internal/apply/openapi"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// modelBudget bounds the estimated memory of one cluster's compiled kinds.
const modelBudget = 48 << 20

// LocalOptions say where a Local learns a cluster's schemas.
type LocalOptions struct {
	// OpenAPI serves the cluster's OpenAPI v3 documents.
	OpenAPI clientopenapi.Client
	// CRDs returns a kind's definition, or nil if it is not a custom resource. It is called
	// for each prediction, so should be cached. If it is nil or answers Forbidden, OpenAPI is used.
	CRDs func(context.Context, schema.GroupKind) (*apiextensionsv1.CustomResourceDefinition, error)
}

// Local computes a write's result with the API server's own libraries and needs
// no right to write. It runs no admission. Keep one per cluster: it caches
// compiled schemas, and is safe for concurrent use.
type Local struct {
	documents *openapi.Source
	crds      func(context.Context, schema.GroupKind) (*apiextensionsv1.CustomResourceDefinition, error)
	models    *lru.Cache[*model]
	staged    map[schema.GroupKind]func() (definition, error)
}

// definition is a CRD and the key of its content.
type definition struct {
	crd *apiextensionsv1.CustomResourceDefinition
	key string
}

// NewLocal returns a predictor for one cluster.
func NewLocal(opts LocalOptions) *Local {
	return &Local{
		documents: openapi.NewSource(opts.OpenAPI),
		crds:      opts.CRDs,
		models:    lru.New[*model]("schemas", modelBudget),
	}
}

// WithCRDs returns a predictor for which these definitions replace the cluster's,
// or add kinds. It shares l's caches. The definitions must not change afterwards.
func (l *Local) WithCRDs(crds ...*unstructured.Unstructured) *Local {
	derived := *l
	derived.staged = make(map[schema.GroupKind]func() (definition, error), len(l.staged)+len(crds))
	maps.Copy(derived.staged, l.staged)
	for _, object := range crds {
		group, _, _ := unstructured.NestedString(object.Object, "spec", "group")
		kind, _, _ := unstructured.NestedString(object.Object, "spec", "names", "kind")
		derived.staged[schema.GroupKind{Group: group, Kind: kind}] = sync.OnceValues(func() (definition, error) {
			crd := &apiextensionsv1.CustomResourceDefinition{}
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, crd); err != nil {
				return definition{}, fmt.Errorf("reading CustomResourceDefinition %s: %w", object.GetName(), err)
			}
			return definition{crd, lru.Key(crd.Spec)}, nil
		})
	}
	return &derived
}

// Predict implements Predictor. A kind that is not served gives a meta.NoKindMatchError.
// Values that the server allocates (UID, cluster IP, node port) are absent until Live has them.
func (l *Local) Predict(ctx context.Context, w Write) (*unstructured.Unstructured, error) {
	if w.Object == nil {
		return nil, errors.New("the write has no object")
	}
	m, err := l.model(ctx, w.Object.GroupVersionKind())
	if err != nil {
		return nil, err
	}
	return m.write(ctx, w)
}

func (l *Local) model(ctx context.Context, gvk schema.GroupVersionKind) (*model, error) {
	found, err := l.definition(ctx, gvk)
	if err != nil {
		return nil, err
	}
	if found.crd != nil {
		return l.models.Load(ctx, found.key+" "+gvk.String(), func() (*model, int, error) {
			return customModel(found.crd, gvk)
		})
	}
	location, err := l.documents.Locate(ctx, gvk.GroupVersion(), builtin.Knows(gvk))
	if err != nil {
		return nil, err
	}
	if location == nil {
		return nil, noSuchKind(gvk)
	}
	return l.models.Load(ctx, location.ServerRelativeURL()+" "+gvk.String(), func() (*model, int, error) {
		kind, err := l.documents.Kind(ctx, location, gvk)
		if err != nil {
			return nil, 0, err
		}
		if kind == nil {
			return nil, 0, noSuchKind(gvk)
		}
		if crd := kind.AsCRD(); crd != nil && !builtin.Knows(gvk) {
			return customModel(crd, gvk)
		}
		return builtinModel(kind)
	})
}

// Schema returns that of a custom kind's version, or nil if there is none or it cannot be read. It must not be changed.
func (l *Local) Schema(ctx context.Context, gvk schema.GroupVersionKind) *apiextensionsv1.JSONSchemaProps {
	found, err := l.definition(ctx, gvk)
	if err != nil || found.crd == nil {
		return nil
	}
	for _, version := range found.crd.Spec.Versions {
		if version.Name == gvk.Version && version.Schema != nil {
			return version.Schema.OpenAPIV3Schema
		}
	}
	return nil
}

func (l *Local) definition(ctx context.Context, gvk schema.GroupVersionKind) (definition, error) {
	if builtin.Knows(gvk) {
		return definition{}, nil
	}
	if staged, ok := l.staged[gvk.GroupKind()]; ok {
		return staged()
	}
	if l.crds == nil {
		return definition{}, nil
	}
	crd, err := l.crds(ctx, gvk.GroupKind())
	switch {
	case apierrors.IsForbidden(err), err == nil && crd == nil:
		return definition{}, nil
	case err != nil:
		return definition{}, fmt.Errorf("reading the definition of %s: %w", gvk.GroupKind(), unjudged(err))
	case crd.ResourceVersion == "":
		return definition{crd, lru.Key(crd.Spec)}, nil
	}
	return definition{crd, string(crd.UID) + "@" + crd.ResourceVersion}, nil
}

// unjudged hides an API status that is not about the written object, lest it be taken for a refusal.
func unjudged(err error) error {
	if _, ok := statusOf(err); ok {
		return errors.New(err.Error())
	}
	return err
}

func noSuchKind(gvk schema.GroupVersionKind) error {
	return &meta.NoKindMatchError{GroupKind: gvk.GroupKind(), SearchedVersions: []string{gvk.Version}}
}

func customModel(crd *apiextensionsv1.CustomResourceDefinition, gvk schema.GroupVersionKind) (*model, int, error) {
	if !custom.Serves(crd, gvk.Version) {
		return nil, 0, noSuchKind(gvk)
	}
	kind, err := custom.Compile(crd, gvk.Version)
	if err != nil {
		return nil, 0, fmt.Errorf("compiling the schema of %s: %w", gvk.GroupKind(), err)
	}
	m, err := newModel(kind.Resource, kind.Types, kind, kind.OtherVersions...)
	return m, kind.Cost, err
}

func builtinModel(published *openapi.Kind) (*model, int, error) {
	types, cost, err := published.TypeConverter()
	if err != nil {
		return nil, 0, fmt.Errorf("compiling the schema of %s: %w", published.GroupKind(), err)
	}
	kind, err := builtin.New(published.GroupVersionKind, types)
	if err != nil {
		return nil, 0, err
	}
	m, err := newModel(published.Resource, types, kind)
	return m, cost, err
}
