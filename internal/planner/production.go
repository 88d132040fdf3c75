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
}

func (r *releasePlanner) readProduction(ctx context.Context) (err error) {
	var lent *types.NamespacedName
	if r.branch.err == nil {
		lent = r.branch.release.Lent
	}
	if r.cluster, err = r.clusterFor(ctx, r.live, lent); err != nil {
		return err
	}
	r.differ = &diff.Differ{Cluster: r.cluster, Admission: r.admissionReader(), Mode: r.Options.DiffMode, Merge: sync.OnceValues(func() (diff.Arrivals, error) {
		all, err := r.branch.state.Arriving(ctx, true)
		return r.discreet(ctx, cluster.ArrivalsFor(manifest.Key{}, all)), err
	})}
	r.facts.Production = v1alpha1.Production{State: v1alpha1.StateAbsent, Reason: "the HelmRelease does not exist", Revision: r.productionRevision}
	if r.live == nil {
		return nil
	}
	r.facts.Production.State, r.facts.Production.Reason = v1alpha1.StateUnknown, "Helm's records cannot be read"
	p := &r.production
	p.target, _ = release.DeployedTarget(r.live)
	if err := r.readHistory(ctx); err != nil {
		return err
	}
	desired, err := r.desiredInProduction(ctx)
	if err != nil {
		return err
	}
	state := release.StateOf(desired, p.history.Last, r.flux)
	r.facts.Production.State, r.facts.Production.Reason = state.State, state.Reason
	if !p.history.Settled() {
		return nil
	}
	if r.facts.Drift, err = r.differ.Drift(ctx, p.stored, p.target, r.live.GetDriftDetection().Ignore); err != nil {
		r.facts.Production.State, r.facts.Production.Reason = v1alpha1.StateUnknown, "the live objects cannot be compared"
		return err
	}
	if drifted := len(r.ignore.Filter(r.facts.Drift)); drifted > 0 && state.State == v1alpha1.StateInSync {
		r.facts.Production.State, r.facts.Production.Reason = v1alpha1.StateDrifted, fmt.Sprintf("%d of %d objects differ from the stored manifest", drifted, len(p.stored))
	}
	return nil
}

func (r *releasePlanner) readHistory(ctx context.Context) (err error) {
	p := &r.production
	if p.history, err = r.storage.History(ctx, r.cluster, p.target); err != nil || p.history.Last == nil {
		return err
	}
	r.facts.Production.ReleaseVersion = p.history.Last.Version
	if p.history.Installed() {
		p.stored, err = r.differ.Objects(p.history.Current.Objects, p.target.Namespace)
	}
	return err
}

// desiredInProduction uses real secrets in every run: the branch has no part in it.
func (r *releasePlanner) desiredInProduction(ctx context.Context) (desired release.Desired, err error) {
	p := &r.production
	desired.Object = r.live
	p.chart, err = r.charts.Deployed(ctx, r.own, r.live, r.flux)
	if err = unlessProductionsFault(err); err != nil {
		return desired, err
	}
	p.values, err = values.Compose(ctx, r.own, r.live, values.Using(secrets.New(secrets.Real)))
	if p.chart != nil && p.values != nil {
		desired.ChartName, desired.ChartVersion, desired.Values = p.chart.Name, p.chart.Version, p.values.Values
	}
	return desired, unlessProductionsFault(err)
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

// discreet keeps the CRDs that a branch brings from testing the release's secrets.
func (r *releasePlanner) discreet(ctx context.Context, arrivals diff.Arrivals) diff.Arrivals {
	if r.branch.metSecrets() || r.production.values != nil && r.production.values.FromSecret {
		return arrivals.WithoutRules(ctx, r.cluster.APIs.Local)
	}
	return arrivals
}
