package kube

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// How long discovery is trusted with and without a watch on the served kinds.
const (
	watchedAPIsLifetime   = 5 * time.Minute
	unwatchedAPIsLifetime = time.Second
)

// APIs is what a cluster serves at one moment.
type APIs struct {
	GitVersion, Major, Minor string
	Mapper                   meta.RESTMapper
	// Local is the predictor that needs no write verb.
	Local *apply.Local
	// Unavailable are the group versions whose aggregated server is down, sorted. Their kinds are missing here.
	Unavailable []string

	versions []string
	// policyKinds are the served kinds that IsPolicyKind accepts.
	policyKinds []schema.GroupVersionKind
	epoch       uint64
	expires     time.Time
	reads       *Reads
}

// recording returns a copy that notes the API groups that it is asked about.
func (a APIs) recording(reads *Reads) *APIs {
	a.reads, a.Mapper = reads, recordingMapper{a.Mapper, reads}
	return &a
}

// Versions are sorted, and hold each group/version and group/version/Kind, as Helm lists them. They must not be changed.
func (a *APIs) Versions() []string {
	a.reads.add(Topic{Kind: DefinitionsTopic})
	return a.versions
}

// Mapping returns a kind's preferred mapping.
func (a *APIs) Mapping(kind schema.GroupKind) (*meta.RESTMapping, error) {
	return a.Mapper.RESTMapping(kind)
}

// rememberingMapper spares each request a search of every group. It keeps no failure, so only served kinds take room.
type rememberingMapper struct {
	meta.RESTMapper
	mappings sync.Map
}

func (m *rememberingMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	key := kind.WithVersion(strings.Join(versions, " "))
	if mapping, ok := m.mappings.Load(key); ok {
		return mapping.(*meta.RESTMapping), nil
	}
	mapping, err := m.RESTMapper.RESTMapping(kind, versions...)
	if err == nil {
		m.mappings.Store(key, mapping)
	}
	return mapping, err
}

// Serves reports whether a group/version or group/version/Kind is served.
func (a *APIs) Serves(name string) bool {
	group, _, _ := strings.Cut(name, "/")
	a.reads.addGroup(group)
	_, found := slices.BinarySearch(a.versions, name)
	return found
}

// server is what all identities share of one API server.
type server struct {
	discovery *discovery.DiscoveryClient
	reader    client.Reader
	turn      chan struct{}
	latest    atomic.Pointer[APIs]
	// index, if set, vouches for definitions.
	index       Index
	definitions *lru.Cache[*apiextensionsv1.CustomResourceDefinition]
}

func newServer(config *rest.Config, scheme *runtime.Scheme) (*server, error) {
	s := &server{turn: make(chan struct{}, 1), definitions: lru.New[*apiextensionsv1.CustomResourceDefinition]("definitions", 16<<20)}
	var err error
	if s.discovery, err = discovery.NewDiscoveryClientForConfig(config); err != nil {
		return nil, err
	}
	s.reader, err = client.New(config, client.Options{Scheme: scheme, Mapper: latestMapper{server: s}})
	return s, err
}

func (s *server) apis(ctx context.Context, index Index) (*APIs, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	epoch, settled := uint64(0), false
	if index != nil {
		epoch, settled = index.APIs()
	}
	previous := s.latest.Load()
	if previous != nil && previous.epoch == epoch && time.Now().Before(previous.expires) {
		return previous, nil
	}
	apis, err := s.discover()
	if err != nil {
		return nil, fmt.Errorf("discovering the cluster's APIs: %w", err)
	}
	apis.epoch, apis.expires = epoch, time.Now().Add(watchedAPIsLifetime)
	if !settled {
		apis.expires = time.Now().Add(unwatchedAPIsLifetime)
	}
	if previous != nil && previous.epoch == epoch && previous.GitVersion == apis.GitVersion && slices.Equal(previous.versions, apis.versions) {
		apis.Local = previous.Local
	} else {
		apis.Local = apply.NewLocal(apply.LocalOptions{OpenAPI: s.discovery.OpenAPIV3(), CRDs: s.definition})
	}
	s.latest.Store(apis)
	return apis, nil
}

func (s *server) discover() (*APIs, error) {
	version, err := s.discovery.ServerVersion()
	if err != nil {
		return nil, err
	}
	// Like Helm, this leaves out a group whose aggregated server is down.
	partial := &partialDiscovery{DiscoveryInterfaceWithContext: s.discovery}
	groups, err := restmapper.GetAPIGroupResourcesWithContext(context.Background(), partial)
	if err != nil {
		return nil, err
	}
	names, policyKinds := map[string]bool{}, map[schema.GroupKind]schema.GroupVersionKind{}
	for _, group := range groups {
		for _, served := range group.Group.Versions {
			names[served.GroupVersion] = true
			for _, resource := range group.VersionedResources[served.Version] {
				names[served.GroupVersion+"/"+resource.Kind] = true
				// A group lists its preferred version first.
				if kind := (schema.GroupKind{Group: group.Group.Name, Kind: resource.Kind}); IsPolicyKind(kind) && policyKinds[kind].Empty() {
					policyKinds[kind] = kind.WithVersion(served.Version)
				}
			}
		}
	}
	return &APIs{
		GitVersion: version.GitVersion, Major: version.Major, Minor: version.Minor, Unavailable: partial.unavailable,
		versions: slices.Sorted(maps.Keys(names)), policyKinds: slices.Collect(maps.Values(policyKinds)),
		Mapper: &rememberingMapper{RESTMapper: restmapper.NewDiscoveryRESTMapper(groups)},
	}, nil
}

// partialDiscovery notes the failures that the REST mapper passes over.
type partialDiscovery struct {
	discovery.DiscoveryInterfaceWithContext
	unavailable []string
}

func (p *partialDiscovery) ServerGroupsAndResourcesWithContext(ctx context.Context) ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	groups, resources, err := p.DiscoveryInterfaceWithContext.ServerGroupsAndResourcesWithContext(ctx)
	failed, _ := discovery.GroupDiscoveryFailedErrorGroups(err)
	for version := range failed {
		p.unavailable = append(p.unavailable, version.String())
	}
	slices.Sort(p.unavailable)
	return groups, resources, err
}

// definition finds the CRD behind a kind. It is shared, so must not be changed.
func (s *server) definition(ctx context.Context, kind schema.GroupKind) (*apiextensionsv1.CustomResourceDefinition, error) {
	mapping, err := s.latest.Load().Mapping(kind)
	if meta.IsNoMatchError(err) || !strings.Contains(kind.Group, ".") {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	key := client.ObjectKey{Name: mapping.Resource.GroupResource().String()}
	if crd, ok := s.definitions.GetIf(key.Name, func(crd *apiextensionsv1.CustomResourceDefinition) bool {
		version, known := s.index.Version(ctx, apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"), key)
		return known && version == crd.ResourceVersion
	}); ok {
		return crd, nil
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := s.reader.Get(ctx, key, crd); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if s.index != nil {
		s.definitions.Put(key.Name, crd, decodedCost*crd.Size())
	}
	return crd, nil
}

// latestMapper lets long-lived clients follow discovery. They only call RESTMapping.
type latestMapper struct {
	meta.RESTMapper
	server *server
}

func (m latestMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	return m.server.latest.Load().Mapper.RESTMapping(kind, versions...)
}

// Epoch changes whenever a definition does, where a watch tells.
func (a *APIs) Epoch() uint64 { return a.epoch }
