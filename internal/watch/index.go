// Package watch follows the cluster, so that the controller knows what has changed without asking.
package watch

import (
	"context"
	"hash/crc32"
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
	// policyLag is how long the API server may take to enforce a new policy or schema.
	policyLag = 5 * time.Second
	// maxWatchedKinds bounds the watches that releases' objects can start.
	maxWatchedKinds = 100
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

	served map[schema.GroupVersionKind]bool

	mu        sync.Mutex
	informers map[schema.GroupVersionKind]cache.Informer

	apis              atomic.Uint64
	apisChanged       atomic.Int64
	access, admission counters
}

// NewIndex sets up the watches, which start with the manager.
func NewIndex(ctx context.Context, mgr manager.Manager) (*Index, error) {
	index := &Index{
		whole: mgr.GetCache(), scheme: mgr.GetScheme(), Changes: newChanges(),
		served: map[schema.GroupVersionKind]bool{}, informers: map[schema.GroupVersionKind]cache.Informer{},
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

// slim drops annotations too: kubectl keeps a copy of a Secret's data in one.
func slim(watched any) (any, error) {
	object, ok := watched.(*metav1.PartialObjectMetadata)
	if !ok {
		return watched, nil
	}
	kept := metav1.ObjectMeta{Name: object.Name, Namespace: object.Namespace, ResourceVersion: object.ResourceVersion}
	if labels := object.Labels; labels["owner"] == "helm" {
		kept.UID, kept.Labels = object.UID, map[string]string{"name": labels["name"], "version": labels["version"], "status": labels["status"]}
	}
	object.ObjectMeta = kept
	return object, nil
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
	} else if !i.watching(ctx, kind) {
		return "", false
	}
	err := reader.Get(ctx, key, object, client.UnsafeDisableDeepCopy)
	return object.GetResourceVersion(), err == nil || apierrors.IsNotFound(err)
}

func (i *Index) watching(ctx context.Context, kind schema.GroupVersionKind) bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	informer, started := i.informers[kind]
	if !started && !unwatched[kind.Kind] && len(i.informers) < maxWatchedKinds {
		if informer, _ = i.metadata.GetInformer(ctx, partial(kind), cache.BlockUntilSynced(false)); informer != nil {
			i.informers[kind] = informer
		}
	}
	return informer != nil && informer.HasSynced()
}

// forgetGroup ends the watches on a group that has lost a definition.
func (i *Index) forgetGroup(ctx context.Context, group string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	for kind := range i.informers {
		if kind.Group == group && i.metadata.RemoveInformer(ctx, partial(kind)) == nil {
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

// Policies implements kube.Index.
func (i *Index) Policies(namespace string) kube.Policies {
	return kube.Policies{Access: i.access.in(namespace), Admission: i.admission.in(namespace)}
}

// counters count changes by namespace, so that one team's do not empty the caches of all.
// Namespaces share a fixed number of them, which at worst costs a needless request.
type counters struct {
	all, clusterWide atomic.Uint64
	namespaced       [1024]atomic.Uint64
}

func (c *counters) of(namespace string) *atomic.Uint64 {
	if namespace == "" {
		return &c.clusterWide
	}
	return &c.namespaced[crc32.ChecksumIEEE([]byte(namespace))%uint32(len(c.namespaced))]
}

func (c *counters) count(kind string, before, after client.Object) {
	object := either(before, after)
	namespace := object.GetNamespace()
	if kind == "Namespace" {
		namespace = object.GetName()
	}
	raise := func() {
		c.of(namespace).Add(1)
		c.all.Add(1)
	}
	raise()
	// We may hear of a policy before the API server enforces it, and its answers until then must not last.
	time.AfterFunc(policyLag, raise)
}

func (c *counters) in(namespace string) uint64 {
	if namespace == kube.AllNamespaces {
		return c.all.Load()
	}
	return c.clusterWide.Load() + c.of(namespace).Load()
}
