package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const (
	helmNameLabel           = "helm.toolkit.fluxcd.io/name"
	helmNamespaceLabel      = "helm.toolkit.fluxcd.io/namespace"
	kustomizeNameLabel      = "kustomize.toolkit.fluxcd.io/name"
	kustomizeNamespaceLabel = "kustomize.toolkit.fluxcd.io/namespace"
)

// cluster holds a fleet's objects at one moment, keyed by describe.
type cluster map[string]*unstructured.Unstructured

// namespaces returns the fleet's own namespace and those named <fleet>--<anything>.
func (f *Fleet) namespaces(ctx context.Context) ([]string, error) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: "NamespaceList"})
	if err := f.lab.Client.List(ctx, list); err != nil {
		return nil, err
	}
	var names []string
	for _, namespace := range list.Items {
		if f.hasNamespace(namespace.Name) {
			names = append(names, namespace.Name)
		}
	}
	return names, nil
}

func (f *Fleet) hasNamespace(name string) bool { return strings.HasPrefix(name+"--", f.Name+"--") }

// dump reads everything in the fleet's namespaces, and the cluster-scoped
// objects that cluster.yaml lists or that its Flux objects applied.
func (f *Fleet) dump(ctx context.Context) (cluster, error) {
	namespaced, clusterScoped, err := f.lab.storedKinds()
	if err != nil {
		return nil, err
	}
	namespaces, err := f.namespaces(ctx)
	if err != nil {
		return nil, err
	}
	objects := cluster{}
	for _, kind := range namespaced {
		if f.isAnothersKind(kind) {
			continue
		}
		items, err := f.lab.list(ctx, kind, namespaces)
		if err != nil {
			return nil, err
		}
		for _, object := range items {
			objects[describe(&object)] = &object
		}
	}
	return objects, f.dumpClusterScoped(ctx, clusterScoped, objects)
}

// isAnothersKind spares a fleet the kinds in the group <name>.fleets.example.com, which only the fleet of that name uses.
func (f *Fleet) isAnothersKind(kind schema.GroupVersionKind) bool {
	owner, private := strings.CutSuffix(kind.Group, ".fleets.example.com")
	return private && owner != f.Name
}

func (l *Lab) list(ctx context.Context, kind schema.GroupVersionKind, namespaces []string) (objects []unstructured.Unstructured, err error) {
	for _, namespace := range namespaces {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		if err := l.Client.List(ctx, list, client.InNamespace(namespace)); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("listing %s: %w", kind, err)
		}
		objects = append(objects, list.Items...)
	}
	return objects, nil
}

func (f *Fleet) dumpClusterScoped(ctx context.Context, kinds []schema.GroupVersionKind, into cluster) error {
	declared, err := parseObjects(f.Cluster)
	if err != nil {
		return err
	}
	for _, kind := range kinds {
		list := &metav1.PartialObjectMetadataList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if err := f.lab.Client.List(ctx, list); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("listing %s: %w", kind, err)
		}
		for _, item := range list.Items {
			ours := f.hasNamespace(item.Labels[helmNamespaceLabel]) || f.hasNamespace(item.Labels[kustomizeNamespaceLabel]) || f.hasNamespace(item.Labels[resourceSetNamespaceLabel]) ||
				kind.Kind == "Namespace" && f.hasNamespace(item.Name) ||
				slices.ContainsFunc(declared, func(o *unstructured.Unstructured) bool { return o.GetKind() == kind.Kind && o.GetName() == item.Name })
			if !ours {
				continue
			}
			object := &unstructured.Unstructured{}
			object.SetGroupVersionKind(kind)
			if err := f.lab.Client.Get(ctx, client.ObjectKey{Name: item.Name}, object); err != nil {
				return err
			}
			into[describe(object)] = object
		}
	}
	return nil
}

// storedKinds lists the kinds that can be part of production.
func (l *Lab) storedKinds() (namespaced, clusterScoped []schema.GroupVersionKind, err error) {
	server, err := discovery.NewDiscoveryClientForConfig(l.Config)
	if err != nil {
		return nil, nil, err
	}
	lists, err := server.ServerPreferredResources()
	if err != nil {
		return nil, nil, err
	}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			kind := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind)
			switch {
			case !slices.Contains(resource.Verbs, "watch"), kind.Kind == "Event", kind.Group == v1alpha1.GroupVersion.Group && kind.Kind != v1alpha1.RenderedChartKind:
			case resource.Namespaced:
				namespaced = append(namespaced, kind)
			default:
				clusterScoped = append(clusterScoped, kind)
			}
		}
	}
	return namespaced, clusterScoped, nil
}
