package planner

import (
	"context"
	"iter"
	"maps"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// deployedInputs are what the deployed release was made from, with a run's secrets.
type deployedInputs struct {
	*releaseInputs
	chart *chart.Chart
	// earlier is set if they are an earlier commit's. Otherwise they are production's present ones, which may have moved on.
	earlier bool
	// ahead is set instead, with the real secrets, if the present ones have yet to reach the live HelmRelease.
	ahead *releaseInputs
}

// deployedInputs looks through production's recent commits if its present one is not deployed, as after a failed apply or upgrade.
func (r afterProduction) deployedInputs(ctx context.Context) deployedInputs {
	if r.baseline.deployed != nil {
		return *r.baseline.deployed
	}
	p := r.production
	found := deployedInputs{releaseInputs: r.baseline.side, chart: p.chart}
	lags := func() bool {
		return p.values == nil || !r.wasDeployed(ctx, p.values.Values, r.live, p.chart) || r.base.ReleaseLags(ctx) || r.baseline.side.load(ctx) != nil
	}
	// A release that stands on both sides has the same fakes on both, and a commit's would differ from them.
	if r.live != nil && p.history.Installed() && lags() && (!r.branch.stands(ctx) || !r.baseline.side.stands(ctx)) {
		for _, revision := range r.base.RecentRevisions(ctx) {
			if earlier, ok := r.deployedFrom(ctx, revision); ok {
				found = earlier
				break
			}
		}
		if !found.earlier && r.base.ReleaseLags(ctx) {
			source := secrets.New(secrets.Real)
			if actual := r.productionInputs(r.base.Production(source), source); actual.compose(ctx) == nil {
				found.ahead = actual
			}
		}
	}
	r.baseline.deployed = &found
	return found
}

func (s *releaseInputs) stands(ctx context.Context) bool {
	return s.load(ctx) == nil && s.release != nil && s.release.Standing
}

// liveInputs returns what the live HelmRelease and its values were made from, with the run's secrets. Those are not
// production's present inputs while a Kustomization holds them back, and then nil unless they are a recent commit's.
func (r afterProduction) liveInputs(ctx context.Context) *releaseInputs {
	p, source := r.production, secrets.New(secrets.Real)
	if p.values == nil {
		return r.baseline.side
	}
	actual := r.productionInputs(r.base.Production(source), source)
	err := actual.compose(ctx)
	// A release that stands has other fakes than the build which the branch resumes.
	resumed := actual.stands(ctx) && !r.branch.stands(ctx)
	if err == nil && !resumed && r.liveHasValues(ctx, actual.composed.Values) && postRenderKey(actual.object()) == postRenderKey(r.live) {
		return r.baseline.side
	}
	if deployed := r.deployedInputs(ctx); deployed.earlier && r.wasDeployed(ctx, p.values.Values, r.live, deployed.chart) {
		return deployed.releaseInputs
	}
	for _, revision := range r.base.RecentRevisions(ctx) {
		if actual, own := r.inputsAt(ctx, revision, p.values.Values); own != nil && postRenderKey(actual.object()) == postRenderKey(r.live) {
			return own
		}
	}
	if err != nil {
		return r.baseline.side // It fails too, and tells whose fault that is.
	}
	return nil
}

// liveHasValues overlooks a secret that was rotated since the Kustomization last ran, which a run with fakes must not tell.
func (r afterProduction) liveHasValues(ctx context.Context, actual map[string]any) bool {
	side := r.baseline.side
	return !slices.ContainsFunc(fieldpath.Diff(r.production.values.Values, actual), func(change fieldpath.Change) bool {
		if side.compose(ctx) != nil || r.base.ReleaseLags(ctx) {
			return true
		}
		faked, _ := fieldpath.Get(side.composed.Values, change.Path)
		return fieldpath.Equal(faked, change.To)
	})
}

func postRenderKey(object *helmv2.HelmRelease) string {
	return lru.Key(object.Spec.PostRenderers, object.Spec.CommonMetadata)
}

func (r afterProduction) wasDeployed(ctx context.Context, values map[string]any, object *helmv2.HelmRelease, c *chart.Chart) bool {
	history := r.production.history
	if c == nil || c.Name != history.Current.ChartName || c.Version != history.Current.ChartVersion || !fieldpath.Equal(values, history.Current.Config()) {
		return false
	}
	// The status has the digests of the last attempt's post-renderers, which after a failure need not be the deployed ones.
	if !history.Settled() || r.live.Status.UpgradeFailures > 0 {
		if same, known := r.rendersAsStored(ctx, object, c); known {
			return same
		}
	}
	return release.WasPostRenderedAs(r.live, object.Spec)
}

// rendersAsStored cannot know of a chart that gives another manifest each time.
func (r afterProduction) rendersAsStored(ctx context.Context, object *helmv2.HelmRelease, c *chart.Chart) (same, known bool) {
	record := r.production.history.Current
	input := helmrelease.Input(object, c, record.Config(), r.flux)
	input.Revision, input.SkipSchema = record.Version, true
	var plain afterRender
	plain.afterProduction = r
	again, err := plain.renderWith(ctx, c, input, &releaseInputs{secrets: secrets.New(secrets.Real), inProduction: true})
	if err != nil || again.output.Volatile || record.LooksUp || object.GetUpgrade().PreserveValues {
		return false, false
	}
	return maps.EqualFunc(manifest.Index(again.objects), manifest.Index(r.production.stored), func(a, b *unstructured.Unstructured) bool {
		return fieldpath.Equal(a.Object, b.Object)
	}), true
}

// inputsAt returns a commit's inputs with the real secrets and with the run's, or nil unless it gives these values. The branch has no part in that.
func (r afterProduction) inputsAt(ctx context.Context, revision string, values map[string]any) (actual, own *releaseInputs) {
	composed := func(source *secrets.Source) *releaseInputs {
		side := r.productionInputs(r.base.ReleaseAt(ctx, revision, source), source)
		if side.state == nil || side.compose(ctx) != nil {
			return nil
		}
		return side
	}
	if actual = composed(secrets.New(secrets.Real)); actual == nil || !fieldpath.Equal(actual.composed.Values, values) {
		return nil, nil
	}
	return actual, composed(r.secrets)
}

func (r afterProduction) deployedFrom(ctx context.Context, revision string) (_ deployedInputs, ok bool) {
	actual, own := r.inputsAt(ctx, revision, r.production.history.Current.Config())
	// A chart that a secret selects would give that secret away.
	if own == nil || chartOf(ctx, own.state, own.object()) != chartOf(ctx, actual.state, actual.object()) {
		return deployedInputs{}, false
	}
	for c := range r.chartsBeside(ctx, revision, actual) {
		if r.wasDeployed(ctx, actual.composed.Values, actual.object(), c) {
			return deployedInputs{releaseInputs: own, chart: c, earlier: true}, true
		}
	}
	return deployedInputs{}, false
}

// chartsBeside yields the charts that may have met a commit's inputs, and nil for one that cannot be had.
// A chart in Git reaches Flux apart from its values, so may be another commit's.
func (r afterProduction) chartsBeside(ctx context.Context, revision string, actual *releaseInputs) iter.Seq[*chart.Chart] {
	object := actual.object()
	chartIn := func(state *cluster.State) *chart.Chart {
		if state == nil || chartOf(ctx, state, object) != chartOf(ctx, actual.state, object) {
			return nil
		}
		c, _ := r.charts.Resolve(ctx, chart.Request{Live: r.own, Staged: state, Release: object, Production: r.live, Flux: r.flux})
		return c
	}
	return func(yield func(*chart.Chart) bool) {
		if !yield(r.production.chart) || !yield(chartIn(actual.state)) || object.Spec.Chart == nil || object.Spec.Chart.Spec.SourceRef.Kind != sourcev1.GitRepositoryKind {
			return
		}
		for _, other := range r.base.RecentRevisions(ctx) {
			if other != revision && !yield(chartIn(r.base.ReleaseAt(ctx, other, secrets.New(secrets.Real)))) {
				return
			}
		}
	}
}
