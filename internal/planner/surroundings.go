package planner

import (
	"context"
	"slices"
	"sync"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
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

// checkKustomizations finds out whether Flux gets as far as the release: one refused object stops its whole Kustomization.
// The objects beside the release have runs and a redactor of their own, so their secrets do not count as the release's.
func (r afterDiff) checkKustomizations(ctx context.Context) (around surroundings, err error) {
	names := kustomizationsOf(r.branch.release)
	if r.partOfBranch || !r.branch.state.HasWork(ctx, names) {
		return around, nil
	}
	shown := r.newScanned(r.merged.Snapshot, r.newSource())
	own := cluster.Arrival{Objects: diff.Enabling(r.changes)}
	if own.Needs, err = shown.state.Needs(ctx, r.branch.release.Deliverers); err != nil {
		return around, err
	}
	k, err := r.reconcile(ctx, shown.state, names, []cluster.Arrival{own}, sync.OnceValues(func() ([]cluster.Arrival, error) { return r.branch.state.Arriving(ctx, true) }))
	if err == nil {
		err = r.findRaces(ctx, k, shown.secrets)
	}
	if err != nil {
		return around, err
	}
	around.toHold = k.toHold(r.branch.release.Deliverers, r.branch.release.Dropped)
	if len(k.partial) == 0 && !slices.ContainsFunc(k.results, (*kustomization.Result).IsNews) {
		return around, nil
	}
	subjects := k.troubled()
	shown = shown.built(ctx, subjects)
	var control *plan.Plan
	if shown.state.MetSecrets() || len(r.redaction.Values) > 0 {
		other := r.newScanned(r.merged.Snapshot, shown.secrets.NewControl()).builtAsControl(ctx, subjects, r.redaction)
		k, control = k.withSecretNames(ctx, other.state), r.planOf(other, nil)
	}
	redactor := redact.New(r.redaction, r.planOf(shown, nil), control)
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
