// Package watch follows the cluster, so that the controller knows what has changed without asking.
package watch

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/releasepreview/releasepreview/internal/kube"
)

const (
	helmRecordField = "helmRecord"
	// discoveryLag is how long discovery may trail a change to a definition.
	discoveryLag = 3 * time.Second
	// clockPeriod is how often a preview that has read an unwatched kind is computed again.
	clockPeriod = time.Minute
	// maxWatchedKinds bounds the watches that releases' objects can start.
	maxWatchedKinds = 256
)

var secretKind = corev1.SchemeGroupVersion.WithKind("Secret")

// unwatched kinds change so often that a watch costs more than it saves.
var unwatched = map[string]bool{"Pod": true, "Event": true, "Endpoints": true, "EndpointSlice": true, "Lease": true, "Node": true, "ReplicaSet": true}

// Index implements kube.Index. Flux's kinds are watched whole; of all others only names and versions are held.
type Index struct {
	whole, metadata cache.Cache
	scheme          *runtime.Scheme
	// Changes hears of every change to an object that a preview can depend on.
	Changes *Changes

	// served has the kinds with a standing watch, and is true for those in whole.
	served map[schema.GroupVersionKind]bool
	// lifetime ends the work that outlasts the question which started it.
	lifetime context.Context

	mu        sync.Mutex
	informers map[schema.GroupVersionKind]watchedKind

	apis              atomic.Uint64
	apisChanged       atomic.Int64
	access, admission counters
}

// NewIndex sets up the watches, which start with the manager.
func NewIndex(ctx context.Context, mgr manager.Manager) (*Index, error) {
	index := &Index{
		whole: mgr.GetCache(), scheme: mgr.GetScheme(), Changes: newChanges(), lifetime: ctx,
		served: map[schema.GroupVersionKind]bool{}, informers: map[schema.GroupVersionKind]watchedKind{},
	}
	var err error
	index.metadata, err = cache.New(mgr.GetConfig(), cache.Options{
		HTTPClient: mgr.GetHTTPClient(), Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(), DefaultTransform: slim,
		// A kind that cannot be watched is read from the server instead.
		DefaultWatchErrorHandler: func(context.Context, *toolscache.Reflector, error) {},
	})
	if err != nil {
		return nil, err
	}
	if err := index.metadata.IndexField(ctx, partial(secretKind), helmRecordField, helmRecordName); err != nil {
		return nil, err
	}
	if err := index.subscribe(ctx, mgr.GetRESTMapper()); err != nil {
		return nil, err
	}
	go wait.Until(func() { index.Changes.announceDamped(Topic{Kind: kube.ClockTopic}) }, clockPeriod, ctx.Done())
	return index, mgr.Add(cacheRunnable{index.metadata})
}

// cacheRunnable has the manager start a cache with its own, before any controller.
type cacheRunnable struct{ cache.Cache }

func (r cacheRunnable) GetCache() cache.Cache { return r.Cache }

func partial(kind schema.GroupVersionKind) *metav1.PartialObjectMetadata {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(kind)
	return object
}

func helmRecordName(object client.Object) []string {
	if name := object.GetLabels()["name"]; name != "" {
		return []string{name}
	}
	return nil
}

// Typed implements kube.Index.
func (i *Index) Typed(object runtime.Object) client.Reader {
	switch object.(type) {
	case runtime.Unstructured, *metav1.PartialObjectMetadata, *metav1.PartialObjectMetadataList:
		return nil
	}
	kind, err := apiutil.GVKForObject(object, i.scheme)
	if kind.Kind = strings.TrimSuffix(kind.Kind, "List"); err != nil || !i.served[kind] {
		return nil
	}
	return i.whole
}

// Version implements kube.Index. The first question about a kind starts its watch.
func (i *Index) Version(ctx context.Context, kind schema.GroupVersionKind, key types.NamespacedName) (string, bool) {
	reader, object := i.metadata, client.Object(partial(kind))
	if i.served[kind] {
		typed, err := i.scheme.New(kind)
		if err != nil {
			return "", false
		}
		reader, object = i.whole, typed.(client.Object)
	} else if !i.Watch(ctx, kind) {
		return "", false
	}
	err := reader.Get(ctx, key, object, client.UnsafeDisableDeepCopy)
	return object.GetResourceVersion(), err == nil || apierrors.IsNotFound(err)
}

// Listed implements kube.Index.
func (i *Index) Listed(ctx context.Context, kind schema.GroupVersionKind, namespace string) ([]metav1.PartialObjectMetadata, bool) {
	if i.served[kind] || !i.Watch(ctx, kind) {
		return nil, false
	}
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	err := i.metadata.List(ctx, list, client.InNamespace(namespace))
	return list.Items, err == nil
}

// Watch implements kube.Index.
func (i *Index) Watch(ctx context.Context, kind schema.GroupVersionKind) bool {
	if i.served[kind] {
		return true
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	watched, started := i.informers[kind]
	if !started && !unwatched[kind.Kind] && len(i.informers) < maxWatchedKinds {
		var err error
		if watched, err = i.startWatch(ctx, kind); err != nil {
			return false
		}
		i.informers[kind] = watched
	}
	return watched.informer != nil && watched.informer.HasSynced()
}

// watchedKind is a watch whose changes are announced.
type watchedKind struct {
	informer cache.Informer
	stop     context.CancelFunc
}

func (i *Index) startWatch(ctx context.Context, kind schema.GroupVersionKind) (watchedKind, error) {
	informer, err := listen(ctx, i.metadata, partial(kind), func(before, after client.Object) { i.objectChanged(kind, before, after) })
	if err != nil {
		return watchedKind{}, err
	}
	watching, stop := context.WithCancel(i.lifetime)
	// The first listing announces nothing, so what was read before it may have changed unheard.
	go func() {
		if toolscache.WaitForCacheSync(watching.Done(), informer.HasSynced) {
			i.Changes.announceDamped(Topic{Kind: kube.WatchTopic, Name: kind.Kind})
		}
	}()
	return watchedKind{informer, stop}, nil
}

// forgetGroup ends the watches on a group that has lost a definition.
func (i *Index) forgetGroup(ctx context.Context, group string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	for kind, watched := range i.informers {
		if kind.Group == group && i.metadata.RemoveInformer(ctx, partial(kind)) == nil {
			watched.stop()
			delete(i.informers, kind)
		}
	}
}

// HelmRecords implements kube.Index.
func (i *Index) HelmRecords(ctx context.Context, namespace, release string) ([]metav1.PartialObjectMetadata, bool) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(secretKind.GroupVersion().WithKind("SecretList"))
	err := i.metadata.List(ctx, list, client.InNamespace(namespace), client.MatchingFields{helmRecordField: release})
	return list.Items, err == nil
}

// APIs implements kube.Index.
func (i *Index) APIs() (uint64, bool) {
	return i.apis.Load(), time.Since(time.Unix(0, i.apisChanged.Load())) > discoveryLag
}
