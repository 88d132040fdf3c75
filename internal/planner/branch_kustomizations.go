package planner

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// afterKustomizations has what the merge does through kustomize-controller. Its scans leave as they are the objects of those that fail.
type afterKustomizations struct {
	afterReleases
	reconciled *reconciled
}

// prefetchDryRuns sends those of a small merge's Kustomizations while its releases are previewed.
// It only fills the cache, from a state of its own, since the releases may bring what the objects need.
func (b afterScan) prefetchDryRuns(ctx context.Context) (end func()) {
	names := b.shown.Kustomizations
	if len(b.candidates) == 0 || len(b.candidates) > concurrentKustomizations || len(names) > concurrentKustomizations || b.Fresh {
		return func() {}
	}
	m := *b.merge
	m.base = m.base.Apart()
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		_ = within(ctx, m.Request, func(ctx context.Context) error {
			_, err := m.reconcile(ctx, m.base.Branch(m.merged.Snapshot, m.newSource()), names, nil, noArrivals)
			return err
		})
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// predictKustomizations first takes it that every Kustomization gets through. Others may have counted
// on one that does not, so it starts again with that one's objects left as they are, until the same ones fail.
func (r afterReleases) predictKustomizations(ctx context.Context) (b afterKustomizations, err error) {
	const maxRounds = 4
	var held []manifest.Key
	b.afterReleases = r
	for round := 1; ; round++ {
		if b.reconciled, err = b.reconcileAll(ctx); err != nil {
			return b, err
		}
		failing := slices.Concat(b.shown.Failing, b.reconciled.failing())
		slices.SortFunc(failing, manifest.Key.Compare)
		if failing = slices.Compact(failing); slices.Equal(failing, held) || round > maxRounds {
			return b, b.findRaces(ctx, b.reconciled, b.shown.secrets)
		}
		next := *b.merge
		if held, next.base = failing, b.base.Holding(failing, b.reconciled.forcedOut()...); round == maxRounds {
			// They do not settle, so go back to the first round, which has every failure.
			next.base = b.base.Holding(nil)
		}
		b.merge, b.shown, b.control = &next, next.scanWith(ctx, b.merged.Snapshot, b.shown.secrets), nil
		if b.shown.err != nil {
			b.control, err = b.scanControl(ctx)
			return b, cmp.Or(err, b.shown.err)
		}
	}
}

// reconcileAll follows the releases, whose charts may bring what a plain object needs.
func (b afterReleases) reconcileAll(ctx context.Context) (*reconciled, error) {
	var known []cluster.Arrival
	for _, one := range b.releases {
		if len(one.enabling) > 0 {
			needs, err := b.shown.state.Needs(ctx, one.deliverers)
			if err != nil {
				return nil, err
			}
			known = append(known, cluster.Arrival{Objects: one.enabling, Needs: needs})
		}
	}
	if len(b.shown.Kustomizations) > 0 {
		plain, err := b.shown.state.Arriving(ctx, false)
		if err != nil {
			return nil, err
		}
		known = append(known, plain...)
	}
	// One that does not build with its new spec may first run with its old one.
	names := slices.Concat(b.shown.Kustomizations, b.shown.Failing)
	k, err := b.reconcile(ctx, b.shown.state, names, known, noArrivals)
	if err != nil {
		return nil, err
	}
	withdrawn, err := k.withdrawals(ctx, b.shown.state)
	if err != nil || len(withdrawn) == 0 {
		return k, err
	}
	return b.reconcile(ctx, b.shown.state, names, append(known, withdrawn...), noArrivals)
}
