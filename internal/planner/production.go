package planner

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// production is the release as it runs now. chart and values are nil where Flux could not read them either.
type production struct {
	target  release.Target
	history release.History
	stored  []*unstructured.Unstructured
	chart   *chart.Chart
	values  *values.Composed
	status  v1alpha1.Production
	drift   []diff.Change
}

// afterProduction has the connection to the release's cluster, and what runs there.
type afterProduction struct {
	afterStage
	cluster    *kube.Cluster
	differ     *diff.Differ
	production production
}

func (s afterStage) readProduction(ctx context.Context) (r afterProduction, err error) {
	r.afterStage = s
	var lent *types.NamespacedName
	if s.branch.err == nil {
		lent = s.branch.release.Lent
	}
	if r.cluster, err = s.clusterFor(ctx, s.live, lent); err != nil {
		return r, err
	}
	r.differ = &diff.Differ{Cluster: r.cluster, Admission: r.admissionReader(), Mode: s.Options.DiffMode, Merge: r.arrivals(ctx), IsSensitive: everyWrite}
	r.production, err = r.deployed(ctx)
	return r, err
}

func (r afterProduction) deployed(ctx context.Context) (p production, err error) {
	p.status = v1alpha1.Production{State: v1alpha1.StateAbsent, Reason: "the HelmRelease does not exist", Revision: r.productionRevision}
	if r.live == nil {
		return p, nil
	}
	p.status.State, p.status.Reason = v1alpha1.StateUnknown, "Helm's records cannot be read"
	target, _ := release.DeployedTarget(r.live)
	if p, err = r.withHistory(ctx, p, target); err != nil {
		return p, err
	}
	p.chart, err = r.charts.Deployed(ctx, r.own, r.live, r.flux)
	if err = unlessProductionsFault(err); err != nil {
		return p, err
	}
	// Every run has the real secrets here: the branch has no part in it.
	p.values, err = values.Compose(ctx, r.own, r.live, values.Using(secrets.New(secrets.Real)))
	if err = unlessProductionsFault(err); err != nil {
		return p, err
	}
	desired := release.Desired{Object: r.live}
	if p.chart != nil && p.values != nil {
		desired.ChartName, desired.ChartVersion, desired.Values = p.chart.Name, p.chart.Version, p.values.Values
	}
	state := release.StateOf(desired, p.history.Last, r.flux)
	if p.status.State, p.status.Reason = state.State, state.Reason; !p.history.Settled() {
		return p, nil
	}
	if p.drift, err = r.findDrift(ctx, p); err != nil {
		p.status.State, p.status.Reason = v1alpha1.StateUnknown, "the live objects cannot be compared"
		return p, err
	}
	if drifted := len(r.ignore.Filter(p.drift)); drifted > 0 && state.State == v1alpha1.StateInSync {
		p.status.State, p.status.Reason = v1alpha1.StateDrifted, fmt.Sprintf("%d of %d objects differ from the stored manifest", drifted, len(p.stored))
	}
	return p, nil
}

// findDrift remembers a release that has none, since that is most of the work for one that a commit leaves alone.
func (r afterProduction) findDrift(ctx context.Context, p production) ([]diff.Change, error) {
	ignored, state := r.live.GetDriftDetection().Ignore, r.cluster.UpdateState(ctx, p.stored)
	key := lru.Key(state, p.history.Current.Objects, p.target, ignored, r.Options.DiffMode)
	if _, known := r.undrifted.GetIf(key, func(struct{}) bool { return !r.Fresh }); known {
		return nil, nil
	}
	r.undrifted.Remove(key)
	drift, err := r.differ.Drift(ctx, p.stored, p.target, ignored)
	// A dry run that is denied changes the mode that the result states, so must be met again.
	if err == nil && len(drift) == 0 && state != "" && r.differ.ModeUsed() == v1alpha1.DiffModeServerSide {
		r.undrifted.PutIn(lru.Group{Name: r.Release.String(), Size: 2}, key, struct{}{}, 0)
	}
	return drift, err
}

// withHistory returns production with the records that Helm has at a target.
func (r afterProduction) withHistory(ctx context.Context, p production, target release.Target) (_ production, err error) {
	p.target = target
	if p.history, err = r.storage.History(ctx, r.cluster, target); err != nil || p.history.Last == nil {
		return p, err
	}
	if p.status.ReleaseVersion = p.history.Last.Version; p.history.Installed() {
		p.stored, err = r.differ.Objects(p.history.Current.Objects, target.Namespace)
	}
	return p, err
}

// unlessProductionsFault drops an error that says that production is broken, which the branch may be about to mend.
func unlessProductionsFault(err error) error {
	if err == nil {
		return nil
	}
	if known := problem.From(err); known.Code != "" || known.Reason == v1alpha1.SourceNotFoundReason || known.Reason == v1alpha1.SourceNotReadyReason {
		return nil
	}
	return err
}

// arrivals finds, on first use, what the rest of the merge brings.
func (r afterProduction) arrivals(ctx context.Context) func() (diff.Arrivals, error) {
	return sync.OnceValues(func() (diff.Arrivals, error) {
		all, err := r.branch.state.Arriving(ctx, true)
		return cluster.ArrivalsFor(manifest.Key{}, all), err
	})
}
