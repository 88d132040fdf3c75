package cluster

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/source"
)

var (
	configMapKind     = schema.GroupKind{Kind: "ConfigMap"}
	secretKind        = schema.GroupKind{Kind: "Secret"}
	namespaceKind     = schema.GroupKind{Kind: "Namespace"}
	crdKind           = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	releaseKind       = schema.GroupKind{Group: helmv2.GroupVersion.Group, Kind: helmv2.HelmReleaseKind}
	kustomizationKind = schema.GroupKind{Group: kustomizev1.GroupVersion.Group, Kind: kustomizev1.KustomizationKind}
	generatorKind     = schema.GroupKind{Group: "source.extensions.fluxcd.io", Kind: "ArtifactGenerator"}
)

func sourceID(ref source.Ref) manifest.Key {
	return manifest.NewKey(schema.GroupKind{Group: sourcev1.GroupVersion.Group, Kind: ref.Kind}, ref.Namespace, ref.Name)
}

// live returns production's object, or nil. It is read once, and must not be changed.
func (st *Base) live(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	st.mu.Lock()
	object, known := st.objects[id]
	st.mu.Unlock()
	if known || id.Group == searchGroup {
		return object, nil
	}
	mapping, err := st.Mapper.RESTMapping(id.GroupKind)
	if err == nil {
		object, err = st.read(ctx, mapping.GroupVersionKind, id)
	}
	if err != nil && !meta.IsNoMatchError(err) {
		return nil, err
	}
	st.mu.Lock()
	defer st.mu.Unlock()
	if _, known := st.objects[id]; !known {
		st.objects[id] = object
	}
	return st.objects[id], nil
}

func (st *Base) read(ctx context.Context, kind schema.GroupVersionKind, id manifest.Key) (*unstructured.Unstructured, error) {
	// No object has such a name, and the client would fail before it asks.
	if id.Name == "" || id.Name == "." || id.Name == ".." || strings.ContainsAny(id.Name+id.Namespace, "/%") {
		return nil, nil
	}
	// Flux's own kinds have watches that know which part of a status matters.
	if st.inApplierGroup(id.GroupKind) && id.GroupKind != releaseKind {
		ctx = kube.StatusMatters(ctx)
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	if err := st.Live.Get(ctx, id.NamespacedName(), object, client.UnsafeDisableDeepCopy); err != nil {
		if apierrors.IsNotFound(err) {
			return nil, nil
		}
		return nil, err
	}
	return object, nil
}

// list returns the live objects of a kind in order. Only their names and labels can be relied on, and their specs unless they are a Writer's or a Producer's.
func (st *Base) list(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error) {
	key := manifest.Key{GroupKind: kind, Namespace: namespace}
	st.mu.Lock()
	objects, known := st.lists[key]
	st.mu.Unlock()
	if known {
		return objects, nil
	}
	mapping, err := st.Mapper.RESTMapping(kind)
	if err == nil {
		objects, err = st.outlines(ctx, mapping.GroupVersionKind, namespace)
	}
	if err != nil && !meta.IsNoMatchError(err) {
		return nil, err
	}
	sortByName(objects)
	st.mu.Lock()
	defer st.mu.Unlock()
	if _, known := st.lists[key]; !known {
		st.lists[key] = objects
	}
	return st.lists[key], nil
}

// sortByName reads each name once, since that takes longer than comparing two.
func sortByName(objects []*unstructured.Unstructured) {
	type named struct {
		namespace, name string
		object          *unstructured.Unstructured
	}
	all := make([]named, len(objects))
	for i, object := range objects {
		all[i] = named{object.GetNamespace(), object.GetName(), object}
	}
	slices.SortFunc(all, func(a, b named) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.name, b.name))
	})
	for i := range all {
		objects[i] = all[i].object
	}
}

// outlines lists Flux's kinds as typed objects, which informers hold, and copies as little of them as it can.
func (st *Base) outlines(ctx context.Context, kind schema.GroupVersionKind, namespace string) (objects []*unstructured.Unstructured, err error) {
	listKind := kind.GroupVersion().WithKind(kind.Kind + "List")
	var list client.ObjectList = &unstructured.UnstructuredList{}
	list.GetObjectKind().SetGroupVersionKind(listKind)
	if typed, err := scheme().New(listKind); err == nil && strings.HasSuffix(kind.Group, ".toolkit.fluxcd.io") {
		list = typed.(client.ObjectList)
	} else if st.inApplierGroup(kind.GroupKind()) {
		// No informer holds these, and their templates are large.
		list = &metav1.PartialObjectMetadataList{}
		list.GetObjectKind().SetGroupVersionKind(listKind)
	}
	if err := st.Live.List(ctx, list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	err = meta.EachListItem(list, func(item runtime.Object) error {
		if generic, ok := item.(*unstructured.Unstructured); ok {
			objects = append(objects, generic)
			return nil
		}
		if partial, ok := item.(*metav1.PartialObjectMetadata); ok {
			objects = append(objects, outlineOf(kind, partial, nil))
			return nil
		}
		outline, err := st.outline(ctx, kind, item.(client.Object))
		objects = append(objects, outline)
		return err
	})
	return objects, err
}

// outline is kept between previews, since each scan of a fleet would convert every release.
func (st *Base) outline(ctx context.Context, kind schema.GroupVersionKind, typed client.Object) (*unstructured.Unstructured, error) {
	object := lru.Group{Name: kind.Kind + "/" + typed.GetNamespace() + "/" + typed.GetName(), Size: 1}
	return st.simulator.outlines.LoadIn(ctx, object, object.Name+"/"+string(typed.GetUID())+"@"+typed.GetResourceVersion(), func() (*unstructured.Unstructured, int, error) {
		spec, err := runtime.DefaultUnstructuredConverter.ToUnstructured(reflect.ValueOf(typed).Elem().FieldByName("Spec").Addr().Interface())
		outline := outlineOf(kind, typed, spec)
		return outline, sizeOf(outline), err
	})
}

func outlineOf(kind schema.GroupVersionKind, object metav1.Object, spec map[string]any) *unstructured.Unstructured {
	outline := &unstructured.Unstructured{Object: map[string]any{"spec": spec}}
	outline.SetGroupVersionKind(kind)
	outline.SetNamespace(object.GetNamespace())
	outline.SetName(object.GetName())
	outline.SetLabels(object.GetLabels())
	return outline
}

// inVersion returns a live object, which may be nil, in another API version if the cluster serves that.
func (st *Base) inVersion(ctx context.Context, live *unstructured.Unstructured, kind schema.GroupVersionKind) (*unstructured.Unstructured, error) {
	if live == nil || live.GroupVersionKind() == kind {
		return live, nil
	}
	if _, err := st.Mapper.RESTMapping(kind.GroupKind(), kind.Version); meta.IsNoMatchError(err) {
		return live, nil
	}
	return st.read(ctx, kind, manifest.KeyOf(live))
}

// liveReader implements tenancy.Reader.
type liveReader struct{ *Base }

func (r liveReader) Object(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	return r.live(ctx, id)
}

func (r liveReader) Objects(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error) {
	return r.list(ctx, kind, namespace)
}
