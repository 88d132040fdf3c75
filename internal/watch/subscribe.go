package watch

import (
	"context"
	"maps"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	fluxmeta "github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/source"
)

var fluxKinds = []client.Object{
	&helmv2.HelmRelease{}, &kustomizev1.Kustomization{},
	&sourcev1.GitRepository{}, &sourcev1.OCIRepository{}, &sourcev1.Bucket{}, &sourcev1.HelmRepository{}, &sourcev1.HelmChart{}, &sourcev1.ExternalArtifact{},
	&notificationv1.Alert{}, &notificationv1.Provider{},
}

var apiKinds = []schema.GroupVersionKind{
	{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
	{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"},
}

func kindsOf(group string, names ...string) (kinds []schema.GroupVersionKind) {
	for _, name := range names {
		kinds = append(kinds, schema.GroupVersionKind{Group: group, Version: "v1", Kind: name})
	}
	return kinds
}

// subscribe starts the standing watches. Kinds that the cluster lacks are passed over.
func (i *Index) subscribe(ctx context.Context, mapper meta.RESTMapper) (err error) {
	on := func(from cache.Cache, object client.Object, react func(kind schema.GroupVersionKind, before, after client.Object)) {
		kind, failure := apiutil.GVKForObject(object, i.scheme)
		if failure == nil {
			_, failure = mapper.RESTMapping(kind.GroupKind(), kind.Version)
		}
		if failure == nil {
			i.served[kind] = from == i.whole
			_, failure = listen(ctx, from, object, func(before, after client.Object) { react(kind, before, after) })
		}
		if err == nil && !meta.IsNoMatchError(failure) {
			err = failure
		}
	}
	for _, object := range fluxKinds {
		on(i.whole, object, i.fluxObjectChanged)
	}
	for _, kind := range accessKinds {
		on(i.metadata, partial(kind), i.accessChanged)
	}
	for _, kind := range admissionKinds {
		on(i.metadata, partial(kind), i.admissionChanged)
	}
	for _, policy := range celPolicyKinds {
		for _, kind := range []schema.GroupVersionKind{policy, bindingOf(policy)} {
			object := &unstructured.Unstructured{}
			object.SetGroupVersionKind(kind)
			on(i.metadata, object, i.admissionChanged)
		}
	}
	for _, kind := range apiKinds {
		on(i.metadata, partial(kind), i.definitionChanged)
	}
	// Nearly every preview reads these, so their watches catch up before the first one runs.
	for _, kind := range append(kindsOf("", "Secret", "ConfigMap"), kindsOf("apps", "Deployment")...) {
		i.Watch(ctx, kind)
	}
	return err
}

// definitionChanged serves CRDs and APIServices, whose names both end in their group.
func (i *Index) definitionChanged(kind schema.GroupVersionKind, before, after client.Object) {
	_, group, _ := strings.Cut(either(before, after).GetName(), ".")
	i.apisChanged.Store(time.Now().UnixNano())
	i.apis.Add(1)
	if after == nil && kind == apiKinds[0] {
		i.forgetGroup(i.lifetime, group)
	}
	nowAndWhenEnforced(func() {
		i.admission.raise("")
		i.Changes.announceDamped(Topic{Kind: kube.DefinitionsTopic, Name: group}, Topic{Kind: kube.DefinitionsTopic})
	})
	if kube.IsPolicyEngine(group) {
		i.raiseAdmission("")
	}
}

// listen reports each change after the first listing. before is nil for a new object, and after for a deleted one.
func listen(ctx context.Context, from cache.Cache, object client.Object, react func(before, after client.Object)) (cache.Informer, error) {
	informer, err := from.GetInformer(ctx, object, cache.BlockUntilSynced(false))
	if err != nil {
		return nil, err
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(added any, initial bool) {
			if !initial {
				react(nil, added.(client.Object))
			}
		},
		UpdateFunc: func(before, after any) {
			if old, updated := before.(client.Object), after.(client.Object); old.GetResourceVersion() != updated.GetResourceVersion() {
				react(old, updated)
			}
		},
		DeleteFunc: func(deleted any) {
			if lost, ok := deleted.(toolscache.DeletedFinalStateUnknown); ok {
				deleted = lost.Obj
			}
			if old, ok := deleted.(client.Object); ok {
				react(old, nil)
			}
		},
	})
	return informer, err
}

func either(before, after client.Object) client.Object {
	if after != nil {
		return after
	}
	return before
}

// topicsOf returns an object's own topic, then those of the lists that hold it.
func topicsOf(kind schema.GroupVersionKind, object client.Object) []Topic {
	topics := []Topic{{Kind: kind.Kind, Namespace: object.GetNamespace(), Name: object.GetName()}, {Kind: kind.Kind}}
	if object.GetNamespace() != "" {
		topics = append(topics, Topic{Kind: kind.Kind, Namespace: object.GetNamespace()})
	}
	return topics
}

func withStatus(topics []Topic) (all []Topic) {
	for _, topic := range topics {
		all = append(all, topic.WithStatus())
	}
	return all
}

func (i *Index) objectChanged(kind schema.GroupVersionKind, before, after client.Object) {
	object := either(before, after)
	topics := topicsOf(kind, object)
	if before != nil && after != nil && !edited(before, after) {
		i.Changes.announceDamped(withStatus(topics)...)
		return
	}
	if release := object.GetLabels()["name"]; release != "" && kind == secretKind {
		i.Changes.announce(Topic{Kind: kube.HelmRecordTopic, Namespace: object.GetNamespace(), Name: release})
	}
	i.Changes.announceDamped(append(topics, withStatus(topics)...)...)
	i.policyInputEdited(i.lifetime, kind, object)
}

// fluxObjectChanged wakes those who listed the kind only for a new spec or new metadata: else each push would wake the previews of every branch.
func (i *Index) fluxObjectChanged(kind schema.GroupVersionKind, before, after client.Object) {
	topics, updated := topicsOf(kind, either(before, after)), before != nil && after != nil
	if !updated || matters(before, after) {
		i.Changes.announce(topics[0])
	}
	damped := withStatus(topics)
	if !updated || edited(before, after) {
		damped = append(damped, topics[1:]...)
	}
	i.Changes.announceDamped(damped...)
}

// matters passes over the status updates that Flux makes on every interval.
func matters(before, after client.Object) bool {
	same := equality.Semantic.DeepEqual
	if before.GetGeneration() != after.GetGeneration() || !same(before.GetLabels(), after.GetLabels()) || !maps.Equal(lastingAnnotations(before), lastingAnnotations(after)) {
		return true
	}
	switch old := before.(type) {
	case *kustomizev1.Kustomization:
		status := after.(*kustomizev1.Kustomization).Status
		return old.Status.LastAppliedRevision != status.LastAppliedRevision || !same(old.Status.Inventory, status.Inventory)
	case *helmv2.HelmRelease:
		status := after.(*helmv2.HelmRelease).Status
		return old.Status.ObservedGeneration != status.ObservedGeneration || old.Status.Failures != status.Failures ||
			!same(old.Status.History, status.History) || readiness(before) != readiness(after)
	case sourcev1.Source:
		updated := after.(sourcev1.Source)
		return !same(old.GetArtifact(), updated.GetArtifact()) || (source.Current(old) == nil) != (source.Current(updated) == nil)
	default:
		return false
	}
}

// lastingAnnotations leaves out a request to reconcile, which a webhook makes before each push arrives.
// On a HelmRelease it stays, since it also sets off a forced upgrade or a reset.
func lastingAnnotations(object client.Object) map[string]string {
	annotations := maps.Clone(object.GetAnnotations())
	if _, isRelease := object.(*helmv2.HelmRelease); !isRelease {
		delete(annotations, fluxmeta.ReconcileRequestAnnotation)
	}
	return annotations
}

type ready struct {
	status, reason string
	generation     int64
}

func readiness(object client.Object) ready {
	if getter, ok := object.(conditions.Getter); ok {
		if condition := conditions.Get(getter, fluxmeta.ReadyCondition); condition != nil {
			return ready{string(condition.Status), condition.Reason, condition.ObservedGeneration}
		}
	}
	return ready{}
}
