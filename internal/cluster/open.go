package cluster

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/tenancy"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// Options are what a Simulator works with.
type Options struct {
	Store *source.Store
	// Downloader may be nil; a source that the branch adds or changes is then refused.
	Downloader *source.Downloader
	Workers    *worker.Pool
	// KeyService may be nil; only age and OpenPGP keys then decrypt.
	KeyService sops.KeyService
}

// Simulator holds the caches that all previews share.
type Simulator struct {
	options Options
	builder *kustomize.Builder
	merges  *lru.Cache[packedMerge]
	layouts *lru.Cache[bool]
	// masterKeys holds those of each artifact's SOPS files.
	masterKeys  *lru.Cache[[]string]
	outlines    *lru.Cache[*unstructured.Unstructured]
	prepared    *lru.Cache[*unstructured.Unstructured]
	inventories *tenancy.Inventories
}

// Jobs returns the worker jobs that a Simulator calls.
func Jobs() []worker.Handler { return kustomize.Jobs() }

// New returns a Simulator with empty caches.
func New(options Options) *Simulator {
	return &Simulator{
		options:     options,
		builder:     kustomize.NewBuilder(options.Workers),
		merges:      lru.New[packedMerge]("staged-objects", 16<<20),
		outlines:    lru.NewBrief[*unstructured.Unstructured]("outlines", 64<<20),
		prepared:    lru.NewBrief[*unstructured.Unstructured]("prepared-objects", 16<<20),
		inventories: tenancy.NewInventories(),
		masterKeys:  lru.New[[]string]("master-keys", 256<<10),
		layouts:     lru.New[bool]("layout-edits", 256<<10),
	}
}

// Base is one preview's view of production. It reads each live object once, so all its states start from the same state.
type Base struct {
	Request
	simulator  *Simulator
	tenant     tenancy.Tenant
	production source.Ref
	// unproven is set for a release in another namespace that only the branch can show to be owned.
	unproven bool
	// holding are the Kustomizations that apply nothing of the branch, though they may have applied production.
	holding []manifest.Key
	// forcedOut are the objects that those delete before they fail.
	forcedOut []manifest.Key

	mu      *sync.Mutex
	objects map[manifest.Key]*unstructured.Unstructured
	lists   map[manifest.Key][]*unstructured.Unstructured
	// remade are the objects and artifacts that a state has taken from an applier's new output, where they would else stay
	// live. A state of production with other secrets then does the same, so that the two can be compared.
	remade map[manifest.Key]bool
	// sent has the prepared objects, which the Simulator may drop meanwhile.
	sent *sync.Map
	// sources has the live ones, decoded.
	sources *sync.Map
}

// Open checks what the preview may see, and settles which source the branch replaces.
func (s *Simulator) Open(ctx context.Context, request Request) (*Base, error) {
	st := &Base{Request: request, simulator: s, mu: &sync.Mutex{}, objects: map[manifest.Key]*unstructured.Unstructured{}, lists: map[manifest.Key][]*unstructured.Unstructured{}}
	st.remade, st.sent, st.sources = map[manifest.Key]bool{}, &sync.Map{}, &sync.Map{}
	st.tenant = tenancy.Tenant{Namespace: request.Namespace, Live: liveReader{st}, Appliers: request.Appliers, Inventories: s.inventories, Owners: tenancy.NewOwners()}
	if err := st.admitRelease(ctx); err != nil {
		return nil, err
	}
	if err := st.admitSources(ctx); err != nil {
		if st.unproven && problem.From(err).Reason != v1alpha1.ClusterErrorReason {
			return nil, st.denied()
		}
		return nil, err
	}
	return st, nil
}

func (st *Base) releaseID() manifest.Key {
	return manifest.NewKey(releaseKind, st.Release.Namespace, st.Release.Name)
}

func (st *Base) admitRelease(ctx context.Context) error {
	if st.Release.Name == "" || st.Namespace == "" || st.Release.Namespace == st.Namespace {
		return nil
	}
	live, err := st.live(ctx, st.releaseID())
	if err != nil {
		return err
	}
	var admitted bool
	if st.unproven = live == nil; st.unproven {
		for _, kind := range st.writerKinds() {
			var own []*unstructured.Unstructured
			if own, err = st.list(ctx, kind, st.Namespace); err != nil || len(own) > 0 {
				admitted = err == nil
				break
			}
		}
		// A folder proves nothing: no Kustomization of this namespace would apply it.
		admitted = admitted && (st.Path == "" || st.mayLearnAbsence(ctx))
	} else {
		admitted, err = st.tenant.Owns(ctx, live)
	}
	if err == nil && !admitted {
		return st.denied()
	}
	return err
}

func (st *Base) admitSources(ctx context.Context) (err error) {
	for _, key := range st.Kustomizations {
		live, err := st.live(ctx, manifest.NewKey(kustomizationKind, key.Namespace, key.Name))
		if err != nil {
			return err
		}
		if owned, err := st.tenant.Owns(ctx, live); err != nil {
			return err
		} else if !owned && (st.Namespace == "" || key.Namespace == st.Namespace) {
			return problem.Unable(v1alpha1.InvalidSpecReason, "the Kustomization %s does not exist; name one that does, such as the parent of a new one", key)
		} else if !owned {
			return problem.Unable(v1alpha1.AccessDeniedReason, "the Kustomization %s is not one that namespace %s owns", key, st.Namespace)
		}
	}
	if st.Request.ProductionRef == nil {
		st.production, err = st.inferProduction(ctx)
		return err
	}
	st.production = *st.Request.ProductionRef
	if err := st.mayUseSource(ctx, st.production); err != nil {
		return err
	}
	live, err := st.live(ctx, sourceID(st.production))
	if err == nil && live == nil {
		return problem.Unable(v1alpha1.SourceNotFoundReason, "the production source %s does not exist; correct spec.productionSourceRef", st.production)
	}
	return err
}

// Holding returns the same view for a merge of which these Kustomizations apply only
// the first stage: because they fail, or because they have yet to run.
func (st *Base) Holding(names []manifest.Key, forcedOut ...manifest.Key) *Base {
	held := *st
	held.holding, held.forcedOut = names, forcedOut
	return &held
}

// Apart returns the same view for states that are worked out beside this Base's own, and must not affect them.
func (st *Base) Apart() *Base {
	apart := *st
	apart.remade = map[manifest.Key]bool{}
	return &apart
}

// ProductionRef returns the source that the branch replaces.
func (st *Base) ProductionRef() source.Ref { return st.production }

// Branch returns the cluster with the branch in place of the production source.
func (st *Base) Branch(branch *source.Snapshot, from *secrets.Source) *State {
	state := st.Production(from)
	state.branch, state.before = branch, st.Production(from)
	state.fakes = sync.OnceValue(func() *State { return st.Branch(branch, from.ForCode()) })
	return state
}

// Production returns the cluster as its present sources would make it.
func (st *Base) Production(from *secrets.Source) *State {
	state := &State{base: st, secrets: from, assumed: map[manifest.Key]*fate{}, lastRuns: map[manifest.Key]*output{}, assumedLists: map[manifest.Key][]manifest.Key{}}
	state.before = state
	state.actual = sync.OnceValue(func() *State { return st.Production(secrets.New(secrets.Real)) })
	state.forget()
	return state
}

// MayLookInto reports whether the preview may learn what a release holds: it is owned, or exists only on the branch.
func (st *Base) MayLookInto(ctx context.Context, release types.NamespacedName) bool {
	live, err := st.live(ctx, manifest.NewKey(releaseKind, release.Namespace, release.Name))
	if err != nil || live == nil {
		return err == nil
	}
	owned, err := st.tenant.Owns(ctx, live)
	return err == nil && owned
}

// MayRead applies Flux's rule for references across namespaces to a further source that the preview names.
func (st *Base) MayRead(ctx context.Context, ref source.Ref) error { return st.mayUseSource(ctx, ref) }

func (st *Base) remake(id manifest.Key) {
	st.mu.Lock()
	defer st.mu.Unlock()
	st.remade[id] = true
}

func (st *Base) isRemade(id manifest.Key) bool {
	st.mu.Lock()
	defer st.mu.Unlock()
	return st.remade[id]
}

func (st *Base) countRemade() int {
	st.mu.Lock()
	defer st.mu.Unlock()
	return len(st.remade)
}
