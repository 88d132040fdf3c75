package planner

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// deployedInputs are what the deployed release was made from, with a run's secrets.
type deployedInputs struct {
	*releaseInputs
	chart *chart.Chart
	// earlier is set if they are an earlier commit's. Otherwise they are production's present ones, which may have moved on.
	earlier bool
}

// deployedInputs looks through production's recent commits if its present one is not deployed, as after a failed apply or upgrade.
func (r afterProduction) deployedInputs(ctx context.Context) deployedInputs {
	if r.baseline.deployed != nil {
		return *r.baseline.deployed
	}
	p := r.production
	found := deployedInputs{releaseInputs: r.baseline.side, chart: p.chart}
	if r.live != nil && p.history.Installed() && (p.values == nil || !r.wasDeployed(p.values.Values, r.live, p.chart) || r.base.ReleaseLags(ctx)) {
		for _, revision := range r.base.RecentRevisions(ctx) {
			if earlier, ok := r.deployedFrom(ctx, revision); ok {
				found = earlier
				break
			}
		}
	}
	r.baseline.deployed = &found
	return found
}

func (r afterProduction) wasDeployed(values map[string]any, object *helmv2.HelmRelease, c *chart.Chart) bool {
	record := r.production.history.Current
	return c != nil && c.Name == record.ChartName && c.Version == record.ChartVersion && r.wasConfigured(values, object)
}

func (r afterProduction) wasConfigured(values map[string]any, object *helmv2.HelmRelease) bool {
	return release.WasPostRenderedAs(r.live, object.Spec) && fieldpath.Equal(values, r.production.history.Current.Config())
}

// deployedFrom tests a commit with the real secrets. The branch has no part in that.
func (r afterProduction) deployedFrom(ctx context.Context, revision string) (_ deployedInputs, ok bool) {
	composed := func(source *secrets.Source) *releaseInputs {
		side := &releaseInputs{state: r.base.ProductionAt(ctx, revision, source), secrets: source, redacted: r.redaction.Values, inProduction: true}
		if side.state == nil || side.compose(ctx) != nil {
			return nil
		}
		return side
	}
	actual := composed(secrets.New(secrets.Real))
	if actual == nil || !r.wasConfigured(actual.composed.Values, actual.object()) {
		return deployedInputs{}, false
	}
	own := composed(r.secrets)
	// A chart that a secret selects would give that secret away.
	if own == nil || chartOf(ctx, own.state, own.object()) != chartOf(ctx, actual.state, actual.object()) {
		return deployedInputs{}, false
	}
	c := r.production.chart
	if !r.wasDeployed(actual.composed.Values, actual.object(), c) {
		// One that cannot be had is nil.
		c, _ = r.charts.Resolve(ctx, chart.Request{Live: r.own, Staged: actual.state, Release: actual.object(), Production: r.live, Flux: r.flux})
	}
	return deployedInputs{own, c, true}, r.wasDeployed(actual.composed.Values, actual.object(), c)
}
