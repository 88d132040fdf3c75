package staged

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// World is the cluster once Flux has applied a set of sources. It works out only what it is asked.
type World struct {
	stage   *Stage
	secrets *secrets.Source
	// branch is nil in production's world.
	branch *source.Snapshot
	// before is production's world with the same source of secrets.
	before  *World
	trusted bool
	// fakes is this world with fakes, and actual production's with real secrets. Each is made on first use.
	fakes, actual func() *World

	// metSecrets needs no lock, whose holder may wait for a worker whose render asks for it.
	metSecrets, metCode atomic.Bool

	mu       sync.Mutex
	states   map[ID]outcome[*state]
	nodes    map[ID]outcome[*node]
	outputs  map[ID]outcome[*output]
	contents map[source.Ref]outcome[*content]
	edits    map[ID]*edits

	// An object can be among its own inputs: a root Kustomization applies itself. Such
	// a read gets what is assumed, at first the live object, and settle checks it.
	resolving map[ID]bool
	assumed   map[ID]*state
	unchecked []ID
	// generating counts the ArtifactGenerators that wait for their inputs.
	generating int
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

// state is what becomes of one object.
type state struct {
	trail
	id ID
	// live and object are the object before and after; either may be nil. Both are shared.
	live, object *unstructured.Unstructured
	// supplier is the build that holds the object, as entry.
	supplier *output
	entry    *kustomize.Object
	// skipped is set where a marker stops the supplier from applying the entry.
	skipped bool
	// recreated is set where Flux forces a change by deleting the object first.
	recreated bool
	// refused is set where the API server refuses the entry, or one beside it. object is then the live one, or nil if force deletes that.
	refused bool
	// rendered is set where the object comes from the output of an applier other than a Kustomization.
	rendered bool
	// tainted is set if the object may hold a secret that the branch cannot read.
	tainted bool
	// unreadable are the entries of a Secret that should be YAML documents, and of which nothing is known.
	unreadable map[string]bool
	// dropper is the Kustomization that applies the object now and no longer would.
	dropper *node
	// kept is why the dropper does not delete the object.
	kept string
}

// trail is what an answer inherits from everything that it was worked out from.
type trail struct {
	// linked is set if the production source was among that.
	linked bool
	// code is set if some of that was the branch's code, and so was worked out with fakes.
	code     bool
	findings []v1alpha1.Finding
	// via are the objects among that which a Kustomization applies or drops.
	via []ID
	// ciphertexts are digests of the encrypted values that the merge changes.
	ciphertexts []string
}

func (t *trail) add(other trail) {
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

func (t *trail) note(code v1alpha1.FindingCode, about ID, format string, args ...any) {
	t.add(trail{findings: []v1alpha1.Finding{v1alpha1.NewFinding(code, about.String(), fmt.Sprintf(format, args...))}})
}

func (w *World) forget() {
	w.edits = map[ID]*edits{}
	w.states, w.nodes, w.outputs = map[ID]outcome[*state]{}, map[ID]outcome[*node]{}, map[ID]outcome[*output]{}
	w.contents, w.resolving, w.unchecked = map[source.Ref]outcome[*content]{}, map[ID]bool{}, nil
}

// lockHeld marks a context that is passed on from inside settle.
type lockHeld struct{ *World }

// settle answers a question again, as Flux reconciles again, until all that was assumed holds.
func settle[T any](ctx context.Context, w *World, ask func() (T, error)) (answer T, err error) {
	const maxRounds = 8
	if ctx.Value(lockHeld{w}) != nil {
		return ask() // An applier reads its inputs as part of a question that is being settled.
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for range maxRounds {
		answer, err = ask()
		if w.assumptionsHold(ctx) {
			return answer, err
		}
		w.forget()
	}
	var none T
	return none, problem.Finding(v1alpha1.NotModelled, "Kustomizations keep changing their own inputs, and have not settled after %d rounds", maxRounds)
}

func (w *World) assumptionsHold(ctx context.Context) bool {
	hold := true
	for len(w.unchecked) > 0 {
		id := w.unchecked[0]
		w.unchecked = w.unchecked[1:]
		actual, err := w.resolve(ctx, id)
		if err == nil && !sameContent(actual.object, w.assumed[id].object) {
			w.assumed[id], hold = actual, false
		}
	}
	return hold
}

func (w *World) resolve(ctx context.Context, id ID) (*state, error) {
	if w.resolving[id] {
		return w.assume(ctx, id)
	}
	// A root that prunes itself has no later round in which to come back.
	if s := w.assumed[id]; s != nil && s.object == nil && s.dropper != nil && s.dropper.id == id {
		return s, nil
	}
	return memo(w.states, id, func() (*state, error) {
		w.resolving[id] = true
		defer delete(w.resolving, id)
		s, err := w.work(ctx, id)
		if err == nil && !w.metSecrets.Load() && s.live != nil && !sameContent(s.object, s.live) {
			// The old content may hold a secret that the branch no longer uses.
			var secret bool
			secret, err = w.stage.madeWithSecrets(ctx, s.live, map[ID]bool{})
			w.metSecrets.Store(secret)
		}
		return s, err
	})
}

func (w *World) assume(ctx context.Context, id ID) (*state, error) {
	if w.assumed[id] == nil {
		live, err := w.stage.live(ctx, id)
		if err != nil {
			return nil, err
		}
		if w.assumed[id], err = w.leaveLive(ctx, &state{id: id, live: live}); err != nil {
			return nil, err
		}
	}
	if !slices.Contains(w.unchecked, id) {
		w.unchecked = append(w.unchecked, id)
	}
	return w.assumed[id], nil
}

// inProduction asks production's world, which may be this one.
func inProduction[T any](ctx context.Context, w *World, ask func(*World) (T, error)) (T, error) {
	if w.branch == nil {
		return ask(w)
	}
	return settle(ctx, w.before, func() (T, error) { return ask(w.before) })
}

// baseline is what an object is compared with to tell whether the merge changes it.
// That is the live object or, where secrets were replaced, production's with the same replacements.
func (w *World) baseline(ctx context.Context, s *state) *unstructured.Unstructured {
	if before := w.productionState(ctx, s); before != nil {
		return before.object
	}
	return s.live
}

// productionState returns nil where the live object serves, or production cannot be built.
func (w *World) productionState(ctx context.Context, s *state) (before *state) {
	switch {
	case s.code && w.guards():
		before, _ = inFakes(ctx, w, func(f *World) (*state, error) { return f.productionState(ctx, s), nil })
	case w.secrets.Mode() == secrets.Real, s.live == nil && (s.supplier == nil || !s.tainted || s.entry.Hashed):
	default:
		// An object whose name holds a fake is not live, and is found only in a build that has been made.
		if s.supplier != nil {
			w.previous(ctx, s.supplier.node)
		}
		before, _ = inProduction(ctx, w, func(p *World) (*state, error) { return p.resolve(ctx, s.id) })
	}
	return before
}

func (w *World) differs(ctx context.Context, s *state) bool {
	return !sameContent(s.object, w.baseline(ctx, s))
}

// MetSecrets reports whether anything read so far may depend on a secret.
func (w *World) MetSecrets() bool { return w.metSecrets.Load() }

func sortedIDs[T any](set map[ID]T) []ID { return slices.SortedFunc(maps.Keys(set), ID.compare) }
