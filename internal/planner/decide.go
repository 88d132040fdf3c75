package planner

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// decision is what helm-controller does with the HelmRelease after the merge.
type decision struct {
	action v1alpha1.Action
	// moved is the part of the release's identity that changes.
	moved                   string
	suspended, outOfRetries bool
	target                  release.Target
	// history is the one at target, which for a reinstall is not production's.
	history release.History
	method  release.Method
}

// applies reports whether Helm writes a new manifest.
func (d decision) applies() bool {
	return d.action == v1alpha1.ActionInstall || d.action == v1alpha1.ActionUpgrade || d.action == v1alpha1.ActionReinstall
}

// afterDecision has Flux's action and its chart. The runs are final from here on.
type afterDecision struct {
	afterProduction
	decision
	chart *chart.Chart
	// found quote what the run read, so are compared with the control's.
	found []v1alpha1.Finding
	notes notes
}

func (p afterProduction) decide(ctx context.Context) (afterDecision, error) {
	r, err := p.chooseSecrets(ctx)
	if err != nil {
		return r, err
	}
	switch object := r.branch.object(); {
	case object == nil:
		r.decision = decideRemoval(r.live, r.branch.release.Pruned, r.production.history)
		return r, nil
	case object.Spec.Suspend:
		r.decision = decision{action: v1alpha1.ActionNone, suspended: true}
		return r, nil
	}
	if r, err = r.decideFromInputs(ctx); err == nil && r.applies() && r.chartIsFake(ctx) {
		return r, errFakeChart
	}
	return r, err
}

// chooseSecrets stages the release again with fakes if the branch brings code for it.
func (p afterProduction) chooseSecrets(ctx context.Context) (afterDecision, error) {
	if !p.secrets.IsFake() && !p.isTrusted() && p.bringsCode(ctx) {
		p.afterStage = p.withSecrets(secrets.New(secrets.Fake))
	}
	p.differ = p.differ.WithMerge(p.arrivals(ctx))
	r := afterDecision{afterProduction: p}
	if _ = r.branch.load(ctx); r.branch.release == nil {
		return r, r.branch.err
	}
	r.found = r.branch.release.Findings
	return r, nil
}

func (r afterDecision) decideFromInputs(ctx context.Context) (_ afterDecision, err error) {
	if r, err = r.checkIdentity(); err != nil {
		return r, public(err)
	}
	r, err = r.withChart(ctx)
	if err := cmp.Or(err, r.branch.compose(ctx)); err != nil {
		return r, err
	}
	r, err = r.decideAction(ctx)
	return r, public(err)
}

// decideRemoval is for a HelmRelease that does not exist after the merge. live may be nil.
func decideRemoval(live *helmv2.HelmRelease, pruned bool, history release.History) decision {
	d := decision{action: v1alpha1.ActionNone}
	if live == nil || !pruned {
		return d
	}
	d.suspended = live.Spec.Suspend
	if _, remembered := release.DeployedTarget(live); remembered && !d.suspended && history.Installed() {
		d.action = v1alpha1.ActionUninstall
	}
	return d
}

var errFakeRepository = public(problem.Finding(v1alpha1.NotModelled, "The branch moves the chart to an address that comes from a Secret, and this preview has only fakes. Merge that change on its own."))

// findChart resolves the run's chart, once.
func (r afterProduction) findChart(ctx context.Context) (*chart.Chart, error) {
	s := r.branch
	switch {
	case s.chart != nil || s.chartErr != nil:
	case r.chartIsFake(ctx):
		s.chart, s.chartErr = r.unchangedFakeChart(ctx)
	default:
		s.chart, s.chartErr = r.charts.Resolve(ctx, chart.Request{Live: r.own, Staged: s.state, Release: s.object(), Production: r.live, Flux: r.flux})
		if s.chartErr != nil && ctx.Err() == nil && r.repositoryIsFake(ctx) {
			s.chartErr = errFakeRepository
		}
	}
	return s.chart, s.chartErr
}

func (r afterDecision) withChart(ctx context.Context) (_ afterDecision, err error) {
	if r.chart, err = r.findChart(ctx); err == nil {
		r.found = slices.Concat(r.found, r.chart.Findings)
	}
	return r, err
}

func (r afterDecision) decideAction(ctx context.Context) (_ afterDecision, err error) {
	object := r.branch.object()
	r.decision = decision{target: release.TargetOf(object), history: r.production.history, moved: release.Moved(object, r.chart.Name)}
	elsewhere := r.live == nil || r.target != r.production.target
	if elsewhere {
		if r.history, err = r.storage.History(ctx, r.cluster, r.target); err != nil {
			return r, err
		}
	}
	if r.moved != "" && r.production.history.Installed() {
		r.action, r.method = v1alpha1.ActionReinstall, release.InstallMethod(object, r.flux)
		return r, r.reinstallFailure(object, r.production.target)
	}
	if elsewhere && r.history.Installed() {
		// A release that Flux did not make is there already, and is what production runs.
		if r.production, err = r.withHistory(ctx, r.production, r.target); err != nil {
			return r, err
		}
		r.production.status.State, r.production.status.Reason = v1alpha1.StateUnmanaged, "a Helm release of this name exists, and this HelmRelease did not make it"
	}
	desired, err := r.desiredOnBranch(ctx)
	if err != nil {
		return r, err
	}
	decided, err := release.Decide(desired, r.history.Last, r.flux)
	if err != nil {
		return r, err
	}
	if r.action, r.outOfRetries = decided.Action, decided.OutOfRetries; r.outOfRetries && r.retries {
		r.action, r.outOfRetries = v1alpha1.ActionUpgrade, false
	}
	if r.method = release.InstallMethod(object, r.flux); r.action == v1alpha1.ActionUpgrade {
		r.method = release.UpgradeMethod(object, r.history, r.flux)
	}
	return r, r.historyFailure(object)
}

var errNameInUse = problem.Finding(v1alpha1.RenderFailed, "Helm will refuse to install: the history of an uninstalled release holds this name. Set install.replace, or delete that history, which loses the way back to earlier versions.")

// historyFailure returns why Helm refuses an install or upgrade on top of the records that it finds, or nil.
func (d decision) historyFailure(object *helmv2.HelmRelease) error {
	switch {
	case d.action == v1alpha1.ActionUpgrade && !d.history.Upgradable():
		return problem.Finding(v1alpha1.RenderFailed, "Helm will refuse to upgrade: an uninstall of the release was interrupted, and its history has no deployed version. Delete that history, which loses the way back to earlier versions, and Flux will install anew.")
	case d.action == v1alpha1.ActionInstall && d.history.Last != nil && !object.GetInstall().Replace:
		return errNameInUse
	default:
		return nil
	}
}

// reinstallFailure is historyFailure for a release that is first uninstalled from its old target.
func (d decision) reinstallFailure(object *helmv2.HelmRelease, old release.Target) error {
	sameRecords := recordsOf(d.target) == recordsOf(old)
	switch {
	case !sameRecords && d.history.Installed():
		return problem.Finding(v1alpha1.NotModelled, "Flux will uninstall this release, and then take over another that has the new name already. Review this change by hand.")
	case (sameRecords && object.GetUninstall().KeepHistory || !sameRecords && d.history.Last != nil) && !object.GetInstall().Replace:
		return errNameInUse
	default:
		return nil
	}
}
