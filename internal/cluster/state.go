package cluster

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// State is the cluster once Flux has applied a set of sources. It works out only what it is asked.
type State struct {
	base    *Base
	secrets *secrets.Source
	// branch is nil in production's state.
	branch *source.Snapshot
	// before is production's state with the same source of secrets.
	before  *State
	trusted bool
	// productionFiles, if set, stand for the artifact of the production source.
	productionFiles *source.Snapshot
	// ownFiles stand for it in the builds of single Kustomizations.
	ownFiles map[manifest.Key]*source.Snapshot
	// earlier has production's state at a revision, and written that in which a Kustomization last wrote its objects.
	earlier pastStates[string]
	written pastStates[manifest.Key]
	// fakes is this state with fakes, and actual production's with real secrets. Each is made on first use.
	fakes, actual func() *State

	// metSecrets needs no lock, whose holder may wait for a worker whose render asks for it.
	metSecrets, metCode atomic.Bool

	mu       sync.Mutex
	states   map[manifest.Key]outcome[*fate]
	nodes    map[manifest.Key]outcome[*node]
	outputs  map[manifest.Key]outcome[*output]
	contents map[source.Ref]outcome[*content]
	edits    map[manifest.Key]*edits
	nesting  map[manifest.Key]outcome[bool]
	changed  *changes
	// remade is how many objects the Base had marked so when all this was worked out.
	remade int
	// lastRuns are the outputs of the Writers whose deletion prunes nothing. They outlast a round.
	lastRuns map[manifest.Key]*output

	// An object can be among its own inputs: a root Kustomization applies itself. Such
	// a read gets what is assumed, at first the live object, and settle checks it.
	resolving map[manifest.Key]bool
	assumed   map[manifest.Key]*fate
	unchecked []manifest.Key
	// A list can be among its own inputs too. listing is true for one of which the assumption was used, and listGrew once that proved short.
	listing      map[manifest.Key]bool
	assumedLists map[manifest.Key][]manifest.Key
	listGrew     bool
	// generating counts the ArtifactGenerators that wait for their inputs.
	generating int
	// including are the GitRepositories that wait for their includes, since includingAt objects were being resolved.
	including   []manifest.Key
	includingAt int
}

type outcome[T any] struct {
	value T
	err   error
}

func memo[K comparable, T any](known map[K]outcome[T], key K, compute func() (T, error)) (T, error) {
	result, ok := known[key]
	if !ok {
		result.value, result.err = compute()
		known[key] = result
	}
	return result.value, result.err
}

// fate is what becomes of one object.
type fate struct {
	provenance
	id manifest.Key
	// live and object are the object before and after; either may be nil. Both are shared.
	live, object *unstructured.Unstructured
	// applier is the build that holds the object, as entry.
	applier *output
	entry   *kustomize.Object
	// skipped is set where a marker stops the applier from applying the entry.
	skipped bool
	// recreated is set where Flux forces a change by deleting the object first.
	recreated bool
	// emptied is as in merged.
	emptied []fieldpath.Path
	// refused is set where the API server refuses the entry, or one beside it. object is then the live one, or nil if force deletes that.
	refused bool
	// rendered is set where the new output of a release has said what becomes of the object.
	rendered bool
	// tainted is set if the object may hold a secret that the branch cannot read.
	tainted bool
	// standing is set if object is the live one, less whatever no build shows to be free of secrets.
	standing bool
	// opaque is set for a Writer that stays live, and may hold a secret that no fake can replace.
	opaque bool
	// unreadable are the entries of a Secret that should be YAML documents, and of which nothing is known.
	unreadable map[string]bool
	// previousApplier is the Kustomization that applies the object now and no longer would.
	previousApplier *node
	// kept is why the previousApplier does not delete the object.
	kept string
}

// provenance is what an answer inherits from everything that it was worked out from.
type provenance struct {
	// linked is set if the production source was among that.
	linked bool
	// code is set if some of that was the branch's code, and so was worked out with fakes.
	code     bool
	findings []v1alpha1.Finding
	// via are the objects among that which a Kustomization applies or drops.
	via []manifest.Key
	// ciphertexts are digests of the encrypted values that the merge changes.
	ciphertexts []string
}

func (t *provenance) add(other provenance) {
	t.linked, t.code = t.linked || other.linked, t.code || other.code
	for _, id := range other.via {
		if !slices.Contains(t.via, id) {
			t.via = append(slices.Clip(t.via), id)
		}
	}
	for _, text := range other.ciphertexts {
		if !slices.Contains(t.ciphertexts, text) {
			t.ciphertexts = append(slices.Clip(t.ciphertexts), text)
		}
	}
	for _, finding := range other.findings {
		if !slices.Contains(t.findings, finding) {
			t.findings = append(slices.Clip(t.findings), finding)
		}
	}
}

func (t *provenance) note(code v1alpha1.FindingCode, about manifest.Key, format string, args ...any) {
	t.add(provenance{findings: []v1alpha1.Finding{v1alpha1.NewFinding(code, about.String(), fmt.Sprintf(format, args...))}})
}

func (c *State) forget() {
	c.edits, c.nesting, c.changed = map[manifest.Key]*edits{}, map[manifest.Key]outcome[bool]{}, nil
	c.listing, c.listGrew = map[manifest.Key]bool{}, false
	c.states, c.nodes, c.outputs = map[manifest.Key]outcome[*fate]{}, map[manifest.Key]outcome[*node]{}, map[manifest.Key]outcome[*output]{}
	c.contents, c.resolving, c.unchecked = map[source.Ref]outcome[*content]{}, map[manifest.Key]bool{}, nil
}

// lockHeld marks a context that is passed on from inside settle.
type lockHeld struct{ *State }

// settle answers a question again, as Flux reconciles again, until all that was assumed holds.
func settle[T any](ctx context.Context, c *State, ask func() (T, error)) (answer T, err error) {
	const maxRounds = 8
	if ctx.Value(lockHeld{c}) != nil {
		return ask() // An applier reads its inputs as part of a question that is being settled.
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if remade := c.base.countRemade(); c.branch == nil && c.secrets.Mode() != secrets.Real && remade != c.remade {
		c.remade = remade
		c.forget()
	}
	for range maxRounds {
		answer, err = ask()
		if c.assumptionsHold(ctx) {
			return answer, err
		}
		c.forget()
	}
	var none T
	return none, problem.Finding(v1alpha1.NotModelled, "Kustomizations keep changing their own inputs, and have not settled after %d rounds", maxRounds)
}

func (c *State) assumptionsHold(ctx context.Context) bool {
	hold := true
	for len(c.unchecked) > 0 {
		id := c.unchecked[0]
		c.unchecked = c.unchecked[1:]
		actual, err := c.resolve(ctx, id)
		if err == nil && !c.base.bearsOut(actual, c.assumed[id]) {
			c.assumed[id], hold = actual, false
		}
	}
	return hold && !c.listGrew
}

func (st *Base) bearsOut(actual, assumed *fate) bool {
	if st.isWriter(actual.id.GroupKind) && (assumed.opaque != actual.opaque || !sameField(actual.object, assumed.object, "metadata", "annotations")) {
		return false
	}
	return sameContent(actual.object, assumed.object)
}

func (c *State) resolve(ctx context.Context, id manifest.Key) (*fate, error) {
	if c.resolving[id] {
		return c.assume(ctx, id)
	}
	// A root that prunes itself has no later round in which to come back.
	if s := c.assumed[id]; s != nil && s.object == nil && s.previousApplier != nil && s.previousApplier.id == id {
		return s, nil
	}
	return memo(c.states, id, func() (*fate, error) {
		c.resolving[id] = true
		defer delete(c.resolving, id)
		switch id.GroupKind {
		case promiserSearch:
			return c.searchPromiser(ctx, id)
		case generatorSearch:
			return c.searchGenerator(ctx, id)
		}
		s, err := c.work(ctx, id)
		if err == nil && !c.metSecrets.Load() && s.live != nil && !sameContent(s.object, s.live) {
			// The old content may hold a secret that the branch no longer uses.
			var secret bool
			secret, err = c.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{})
			c.metSecrets.Store(secret)
		}
		return s, err
	})
}

func (c *State) assume(ctx context.Context, id manifest.Key) (*fate, error) {
	if c.assumed[id] == nil {
		live, err := c.base.live(ctx, id)
		if err != nil {
			return nil, err
		}
		if c.assumed[id], err = c.leaveLive(ctx, &fate{id: id, live: live}); err != nil {
			return nil, err
		}
	}
	if !slices.Contains(c.unchecked, id) {
		c.unchecked = append(c.unchecked, id)
	}
	return c.assumed[id], nil
}

// inProduction asks production's state, which may be this one.
func inProduction[T any](ctx context.Context, c *State, ask func(*State) (T, error)) (T, error) {
	if c.branch == nil {
		return ask(c)
	}
	return settle(ctx, c.before, func() (T, error) { return ask(c.before) })
}

// baseline is what an object is compared with to tell whether the merge changes it.
// That is the live object or, where secrets were replaced, production's with the same replacements.
func (c *State) baseline(ctx context.Context, s *fate) *unstructured.Unstructured {
	if before := c.productionState(ctx, s); before != nil {
		return before.object
	}
	return s.live
}

// productionState returns nil where the live object serves, or production cannot be built.
func (c *State) productionState(ctx context.Context, s *fate) (before *fate) {
	switch {
	case s.code && c.guards():
		before, _ = inFakes(ctx, c, func(f *State) (*fate, error) { return f.productionState(ctx, s), nil })
	case c.secrets.Mode() == secrets.Real, s.live == nil && (s.applier == nil || !s.tainted || s.entry.Hashed):
	default:
		// An object whose name holds a fake is not live, and is found only in a build that has been made.
		if s.applier != nil {
			c.previous(ctx, s.applier.node)
		}
		before, _ = inProduction(ctx, c, func(p *State) (*fate, error) { return p.resolve(ctx, s.id) })
	}
	return before
}

func (c *State) differs(ctx context.Context, s *fate) bool {
	return !sameContent(s.object, c.baseline(ctx, s))
}

// MetSecrets reports whether anything read so far may depend on a secret.
func (c *State) MetSecrets() bool { return c.metSecrets.Load() }

func sortedIDs[T any](set map[manifest.Key]T) []manifest.Key {
	return slices.SortedFunc(maps.Keys(set), manifest.Key.Compare)
}
