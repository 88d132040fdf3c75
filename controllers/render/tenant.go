package render

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

const maxListedObjects = 2000

// tenantReader reads what an account may, each object once. It asks the API server for the account's rights and then
// reads as the controller: the right to impersonate would give the controller every account's right to write.
type tenantReader struct {
	// Reader is nil. Values are only ever read with Get.
	client.Reader
	publication *publication
	account     types.NamespacedName

	found map[helm.Query][]unstructured.Unstructured
	// adopts is set once a live object may have given a generated value.
	adopts bool
}

func newTenantReader(p *publication, account types.NamespacedName) *tenantReader {
	return &tenantReader{publication: p, account: account, found: map[helm.Query][]unstructured.Unstructured{}}
}

// Get implements client.Reader, for ConfigMaps and Secrets.
func (r *tenantReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	kind, err := r.publication.Client.GroupVersionKindFor(into)
	if err != nil {
		return err
	}
	mapping, err := r.publication.live.APIs.Mapping(kind.GroupKind())
	if err != nil {
		return err
	}
	objects, err := r.read(ctx, mapping, key, " named "+key.Name)
	if err != nil {
		return err
	} else if len(objects) == 0 {
		return apierrors.NewNotFound(mapping.Resource.GroupResource(), key.Name)
	}
	return runtime.DefaultUnstructuredConverter.FromUnstructured(objects[0].Object, into)
}

// read returns the object of a name or, without one, a list. Errors have label in the place of the name, which a chart may have made of a secret.
func (r *tenantReader) read(ctx context.Context, mapping *meta.RESTMapping, key client.ObjectKey, label string) ([]unstructured.Unstructured, error) {
	kind := mapping.GroupVersionKind
	query := helm.Query{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: key.Namespace, Name: key.Name}
	if objects, known := r.found[query]; known {
		return objects, nil
	}
	if err := r.authorize(ctx, mapping, key, label); err != nil {
		return nil, err
	}
	objects, err := r.fetch(ctx, kind, key)
	if err != nil {
		return nil, err
	}
	r.found[query] = objects
	return objects, nil
}

func (r *tenantReader) fetch(ctx context.Context, kind schema.GroupVersionKind, key client.ObjectKey) (_ []unstructured.Unstructured, err error) {
	live, list := r.publication.live.Direct(), &unstructured.UnstructuredList{}
	if key.Name == "" {
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		err = live.List(ctx, list, client.InNamespace(key.Namespace), client.Limit(maxListedObjects))
	} else {
		list.Items = make([]unstructured.Unstructured, 1)
		list.Items[0].SetGroupVersionKind(kind)
		err = live.Get(ctx, key, &list.Items[0])
	}
	switch {
	case apierrors.IsNotFound(err):
		return nil, nil
	case err != nil:
		known := problem.From(err)
		return nil, problem.Unable(known.Reason, "reading a %s: %s", kind.Kind, known.Message)
	case list.GetContinue() != "":
		return nil, problem.Unable(v1alpha1.LimitExceededReason, "a lookup in the chart lists more than %d objects of kind %s", maxListedObjects, kind.Kind)
	}
	return list.Items, nil
}

func (r *tenantReader) authorizeKind(ctx context.Context, kind schema.GroupVersionKind, key client.ObjectKey) error {
	mapping, err := r.publication.live.APIs.Mapping(kind.GroupKind())
	if err != nil {
		return err
	}
	return r.authorize(ctx, mapping, key, " named "+key.String())
}

func (r *tenantReader) authorize(ctx context.Context, mapping *meta.RESTMapping, key client.ObjectKey, label string) error {
	if r.account.Name == "" {
		return nil
	}
	resource := mapping.Resource
	asked := &authorizationv1.ResourceAttributes{Verb: "get", Group: resource.Group, Version: resource.Version, Resource: resource.Resource, Namespace: key.Namespace, Name: key.Name}
	if key.Name == "" {
		asked.Verb = "list"
	} else if mapping.GroupVersionKind.GroupKind() == manifest.Namespace {
		asked.Namespace = key.Name
	}
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:   serviceaccount.MakeUsername(r.account.Namespace, r.account.Name),
		Groups: append(serviceaccount.MakeGroupNames(r.account.Namespace), user.AllAuthenticated), ResourceAttributes: asked,
	}}
	if err := r.publication.Client.Create(ctx, review); err != nil {
		return fmt.Errorf("checking the rights of the account %s: %w", r.account, err)
	}
	if review.Status.Allowed {
		return nil
	}
	r.publication.awaited = append(r.publication.awaited, kube.Topic{Kind: kube.AccessTopic}, kube.Topic{Kind: kube.AccessTopic, Namespace: asked.Namespace})
	return problem.Unable(v1alpha1.AccessDeniedReason, "the account %s may not %s %s%s", r.account, asked.Verb, resource.GroupResource(), label)
}

// lookup answers a chart, with the data of Secrets read through a source.
func (r *tenantReader) lookup(through *secrets.Source) func(context.Context, *meta.RESTMapping, helm.Query) (helm.Answer, error) {
	return func(ctx context.Context, mapping *meta.RESTMapping, query helm.Query) (helm.Answer, error) {
		objects, err := r.read(kube.StatusMatters(ctx), mapping, client.ObjectKey{Namespace: query.Namespace, Name: query.Name}, " that the chart looks up")
		items := []any{}
		for _, object := range objects {
			if mapping.GroupVersionKind.GroupKind() == manifest.Secret && through.IsFake() {
				object = *withFakes(through, object.DeepCopy())
			}
			if query.Name != "" {
				return helm.Answer{Object: object.Object}, nil
			}
			items = append(items, object.Object)
		}
		if err != nil || query.Name != "" {
			return helm.Answer{}, err
		}
		return helm.Answer{Object: map[string]any{"apiVersion": query.APIVersion, "kind": query.Kind + "List", "metadata": map[string]any{}, "items": items}}, nil
	}
}

func withFakes(fakes *secrets.Source, secret *unstructured.Unstructured) *unstructured.Unstructured {
	data, _ := secret.Object["data"].(map[string]any)
	for key, encoded := range data {
		data[key] = base64.StdEncoding.EncodeToString([]byte(fakes.Entry(secrets.KeyOf(secret.GetName(), key), decoded(encoded))))
		// kubectl keeps a copy of the data there.
		secret.SetAnnotations(nil)
	}
	return secret
}

func decoded(entry any) string {
	text, _ := base64.StdEncoding.DecodeString(fmt.Sprint(entry)) // The API server only stores valid base64.
	return string(text)
}

// handled returns what was read from Secrets.
func (r *tenantReader) handled() (handled rendered.Handled) {
	for _, objects := range r.found {
		for _, secret := range objects {
			if manifest.KeyOf(&secret).GroupKind != manifest.Secret {
				break
			}
			handled.Secret = true
			data, _ := secret.Object["data"].(map[string]any)
			for key, encoded := range data {
				handled.AddEntry(decoded(encoded), key, r.targetKeys(secret.GetName(), key)...)
			}
		}
	}
	return handled
}

// targetKeys returns the last key of each targetPath at which an entry of a Secret is set.
func (r *tenantReader) targetKeys(secret, entry string) (keys []string) {
	for _, from := range r.publication.object.Spec.ValuesFrom {
		if from.Kind == manifest.Secret.Kind && from.Name == secret && from.GetValuesKey() == entry && from.TargetPath != "" {
			parent := strings.TrimSuffix(from.TargetPath, ".value")
			keys = append(keys, parent[strings.LastIndexByte(parent, '.')+1:])
		}
	}
	return keys
}

// counterpart returns the live object in the place of a rendered one, or nil. The account must be able to read it,
// and learns that one exists which it cannot read only if that belongs to its own namespace.
func (r *tenantReader) counterpart(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	kind, key := object.GroupVersionKind(), client.ObjectKeyFromObject(object)
	mapping, err := r.publication.live.APIs.Mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return nil, nil //nolint:nilerr // The chart brings the kind, so nothing of it exists.
	}
	found, err := r.fetch(ctx, kind, key)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	live := &found[0]
	err = r.authorize(ctx, mapping, key, " that exist already, and whose generated values are to stay")
	owners := []string{live.GetNamespace(), live.GetLabels()[kustomizev1.GroupVersion.Group+"/namespace"], live.GetLabels()[helmv2.GroupVersion.Group+"/namespace"]}
	if err != nil && outcomeOf(err).reason == v1alpha1.AccessDeniedReason && !slices.Contains(owners, r.account.Namespace) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	r.adopts = true
	return live, nil
}
