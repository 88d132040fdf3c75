package planner

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
)

// surroundings is what a release's Kustomizations make of it.
type surroundings struct {
	// found have passed a redactor.
	found []v1alpha1.Finding
	// toHold are the Kustomizations that apply nothing.
	toHold []manifest.Key
}

// surroundingsCheck gives the surroundings of a release whose chart writes these namespaces, definitions and the like.
type surroundingsCheck func(enabling []*unstructured.Unstructured) (surroundings, error)

// startSurroundings checks the release's Kustomizations beside its render and diff. It guesses that the chart writes nothing that they may need.
func (r afterDecision) startSurroundings(ctx context.Context, group *sync.WaitGroup) surroundingsCheck {
	release := r.branch.release
	if r.partOfBranch || !r.branch.state.HasWork(ctx, kustomizationsOf(release)) {
		return func([]*unstructured.Unstructured) (surroundings, error) { return surroundings{}, nil }
	}
	m := *r.merge
	m.base = m.base.Apart()
	guessed := sync.OnceValues(func() (around surroundings, err error) {
		err = recovering(func() (err error) {
			around, err = m.checkKustomizations(ctx, release, nil)
			return err
		})
		return around, err
	})
	group.Go(func() { _, _ = guessed() })
	return func(enabling []*unstructured.Unstructured) (surroundings, error) {
		if around, err := guessed(); len(enabling) == 0 {
			return around, err
		}
		return m.checkKustomizations(ctx, release, enabling)
	}
}

// checkKustomizations finds out whether Flux gets as far as the release: one refused object stops its whole Kustomization.
// The objects beside the release have runs and a redactor of their own, so their secrets do not count as the release's.
func (m *merge) checkKustomizations(ctx context.Context, release *cluster.Release, enabling []*unstructured.Unstructured) (around surroundings, err error) {
	shown := m.newScanned(m.merged.Snapshot, m.newSource())
	own := cluster.Arrival{Objects: enabling}
	if own.Needs, err = shown.state.Needs(ctx, release.Deliverers); err != nil {
		return around, err
	}
	rest := sync.OnceValues(func() ([]cluster.Arrival, error) { return shown.state.Arriving(ctx, true) })
	k, err := m.reconcile(ctx, shown.state, kustomizationsOf(release), []cluster.Arrival{own}, rest)
	if err == nil {
		err = m.findRaces(ctx, k, shown.secrets)
	}
	if err != nil {
		return around, err
	}
	around.toHold = k.toHold(release.Deliverers, release.Dropped)
	if len(k.partial) == 0 && !slices.ContainsFunc(k.results, (*kustomization.Result).IsNews) {
		return around, nil
	}
	subjects := k.troubled()
	shown = shown.built(ctx, subjects)
	var control *plan.Plan
	if shown.state.MetSecrets() || len(m.redaction.Values) > 0 {
		other := m.newScanned(m.merged.Snapshot, shown.secrets.NewControl()).builtAsControl(ctx, subjects, m.redaction)
		k, control = k.withSecretNames(ctx, other.state), m.planOf(other, nil)
	}
	redactor := redact.New(m.redaction, m.planOf(shown, nil), control)
	around.found = redactor.Passed(k.rules(redactor).Standings())
	return around, ctx.Err()
}

// kustomizationsOf returns those on whose success a release's result depends. It takes nil.
func kustomizationsOf(release *cluster.Release) []manifest.Key {
	if release == nil {
		return nil
	}
	if release.Writer.Name == "" || slices.Contains(release.Deliverers, release.Writer) {
		return release.Deliverers
	}
	return append(slices.Clip(release.Deliverers), release.Writer)
}
