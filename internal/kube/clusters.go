// Package kube reads production and makes dry runs, under the right identity and with no way to write.
package kube

import (
	"context"
	"fmt"

	runtimeclient "github.com/fluxcd/pkg/runtime/client"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/packed"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Index knows the local cluster's objects from watches, and so whether what was
// read earlier still stands. Where it does not know, the server is asked.
type Index interface {
	// Version returns an object's resource version, or "" if there is no such object.
	Version(ctx context.Context, kind schema.GroupVersionKind, key types.NamespacedName) (version string, known bool)
	// Listed returns the names and versions of a kind's objects in a namespace, or in all ("").
	Listed(ctx context.Context, kind schema.GroupVersionKind, namespace string) (objects []metav1.PartialObjectMetadata, known bool)
	// Watch has changes to a kind announced from now on, and reports whether they are yet.
	Watch(ctx context.Context, kind schema.GroupVersionKind) bool
	// ParameterKinds are those of the objects that admission policies read.
	ParameterKinds(ctx context.Context) []schema.GroupVersionKind
	// HelmRecords returns the metadata of a release's Secrets.
	HelmRecords(ctx context.Context, namespace, release string) (records []metav1.PartialObjectMetadata, known bool)
	// APIs changes whenever the served kinds do. settled is false while discovery may lag behind.
	APIs() (epoch uint64, settled bool)
	// Policies is about requests in a namespace, in none (""), or in any (AllNamespaces).
	Policies(namespace string) Policies
	// Typed returns the reader that holds whole objects of this type, or nil.
	Typed(object runtime.Object) client.Reader
}

// AllNamespaces is no namespace's name.
const AllNamespaces = "*"

// Policies are counters that rise whenever authorisation or admission may have changed.
type Policies struct{ Access, Admission uint64 }

// Identity is whom production is read as. The zero value is the program's own.
type Identity struct {
	ServiceAccount types.NamespacedName
	// KubeConfig leads to another cluster.
	KubeConfig []byte
	// IsFlux is set if Flux acts as this identity too, so that what is denied to it is denied to Flux.
	IsFlux bool
}

// Clusters hands out connections. It holds every cache that they share.
type Clusters struct {
	config *rest.Config
	scheme *runtime.Scheme
	index  Index

	servers     *lru.Cache[*server]
	connections *lru.Cache[*connection]
	objects     *lru.Cache[stamped[packed.Bytes]]
	// decoded has what all previews of a fleet read, and found what one release does, so that the latter cannot crowd out the former.
	decoded, found *decodedObjects
	predictions    *lru.Cache[packed.Delta]
	reviews        *lru.Cache[bool]
	listings       *lru.Cache[[]metav1.PartialObjectMetadata]
}

// connection is one identity's client.
type connection struct {
	server *server
	client client.Client
}

// costOfOne makes a cache's budget a count.
const costOfOne = 1 << 10

// NewClusters returns connections based on config. index may be nil, and then nothing live is cached.
func NewClusters(config *rest.Config, scheme *runtime.Scheme, index Index) *Clusters {
	return &Clusters{
		config: config, scheme: scheme, index: index,
		servers:     lru.New[*server]("servers", 32*costOfOne),
		connections: lru.New[*connection]("connections", 1024*costOfOne),
		objects:     lru.New[stamped[packed.Bytes]]("objects", 32<<20),
		decoded:     lru.NewBrief[stamped[map[string]any]]("decoded-objects", 40<<20),
		found:       lru.NewBrief[stamped[map[string]any]]("found-objects", 10<<20),
		predictions: lru.New[packed.Delta]("dry-runs", 24<<20),
		reviews:     lru.New[bool]("access-reviews", 1<<20),
		listings:    lru.New[[]metav1.PartialObjectMetadata]("listings", 4<<20),
	}
}

// As returns the cluster as an identity sees it. With fresh set, every answer comes from the server.
func (c *Clusters) As(ctx context.Context, identity Identity, fresh bool) (*Cluster, error) {
	key := lru.Key(identity.ServiceAccount, identity.KubeConfig)
	connected, err := c.connections.Load(ctx, key, func() (*connection, int, error) {
		connected, err := c.connect(ctx, identity)
		return connected, costOfOne, err
	})
	if err != nil {
		return nil, err
	}
	cluster := &Cluster{clusters: c, connection: connected, Identity: identity, fresh: fresh}
	if identity.KubeConfig == nil && c.index != nil {
		cluster.index, cluster.cacheKey = c.index, key[:32]
		cluster.reads, _ = ctx.Value(readsKey{}).(*Reads)
		cluster.epoch, _ = c.index.APIs()
		cluster.scope = fmt.Sprintf("%s/%d/%d/", cluster.cacheKey, cluster.epoch, c.index.Policies(AllNamespaces).Access)
	}
	apis, err := connected.server.apis(ctx, cluster.index)
	if err != nil {
		return nil, err
	}
	cluster.APIs = apis.recording(cluster.reads)
	return cluster, nil
}

func (c *Clusters) connect(ctx context.Context, identity Identity) (*connection, error) {
	config := c.config
	if identity.KubeConfig != nil {
		remote, err := runtimeclient.KubeConfigFromBytes(identity.KubeConfig)
		if err != nil {
			return nil, problem.Unable(v1alpha1.RefusedReason, "the release's kubeConfig Secret does not hold a self-contained kubeconfig")
		}
		// This drops exec plugins and insecure TLS, as Flux does by default.
		config = runtimeclient.KubeConfig(ctx, remote, runtimeclient.KubeConfigOptions{})
		config.QPS, config.Burst = c.config.QPS, c.config.Burst
	}
	config = WithoutWrites(config)
	// Discovery and schemas are the same for every identity.
	shared, err := c.servers.Load(ctx, lru.Key(identity.KubeConfig), func() (*server, int, error) {
		shared, err := newServer(config, c.scheme)
		if err == nil && identity.KubeConfig == nil {
			shared.index = c.index
		}
		return shared, costOfOne, err
	})
	if err != nil {
		return nil, err
	}
	if account := identity.ServiceAccount; account.Name != "" {
		config = rest.CopyConfig(config)
		config.Impersonate = rest.ImpersonationConfig{UserName: "system:serviceaccount:" + account.Namespace + ":" + account.Name}
	}
	connected, err := client.New(config, client.Options{Scheme: c.scheme, Mapper: latestMapper{server: shared}})
	return &connection{server: shared, client: connected}, err
}
