package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func (r *releasePlanner) decide(ctx context.Context) error {
	if err := r.chooseSecrets(ctx); err != nil {
		return err
	}
	object := r.branch.object()
	if object == nil {
		r.decideRemoval()
		return nil
	}
	if object.Spec.Suspend {
		r.facts.Action, r.facts.Suspended = v1alpha1.ActionNone, true
		return nil
	}
	if err := r.decideFromInputs(ctx); err != nil {
		return err
	}
	return r.ownWords(func(ctx context.Context) error {
		if r.applies() && r.chartIsFake(ctx) {
			return errFakeChart
		}
		return nil
	})(ctx)
}

// chooseSecrets stages the release again with fakes if the branch brings code for it.
func (r *releasePlanner) chooseSecrets(ctx context.Context) error {
	if !r.secrets.IsFake() && !r.trusted && r.bringsCode(ctx) {
		r.begin(secrets.New(secrets.Fake))
	}
	if _ = r.branch.load(ctx); r.branch.release == nil {
		return r.branch.err
	}
	r.found = slices.Clone(r.branch.release.Findings)
	return nil
}

func (r *releasePlanner) decideFromInputs(ctx context.Context) error {
	if err := r.ownWords(r.checkIdentity)(ctx); err != nil {
		return err
	}
	if err := cmp.Or(r.resolveChart(ctx), r.branch.compose(ctx)); err != nil {
		r.failedOnInput = !errors.Is(err, errFakeChart) && !errors.Is(err, errFakeRepository)
		return err
	}
	return r.ownWords(r.decideAction)(ctx)
}

func (r *releasePlanner) decideRemoval() {
	r.facts.Action = v1alpha1.ActionNone
	if r.live == nil || !r.branch.release.Pruned {
		return
	}
	r.facts.Suspended = r.live.Spec.Suspend
	if _, remembered := release.DeployedTarget(r.live); remembered && !r.live.Spec.Suspend && r.production.history.Installed() {
		r.facts.Action = v1alpha1.ActionUninstall
	}
}

var errFakeRepository = problem.Finding(v1alpha1.NotModelled, "The branch moves the chart to an address that comes from a Secret, and this preview has only fakes. Merge that change on its own.")

// findChart resolves the side's chart, once.
func (r *releasePlanner) findChart(ctx context.Context) (*chart.Chart, error) {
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

func (r *releasePlanner) resolveChart(ctx context.Context) (err error) {
	if r.chart, err = r.findChart(ctx); err != nil {
		return err
	}
	r.found = append(r.found, r.chart.Findings...)
	if r.chart.NotBumped {
		r.facts.ChartNotBumped = r.chart.Version
	}
	return nil
}

func (r *releasePlanner) decideAction(ctx context.Context) (err error) {
	object := r.branch.object()
	r.target, r.history = release.TargetOf(object), r.production.history
	r.facts.Moved = release.Moved(object, r.chart.Name)
	if r.live == nil || r.target != r.production.target {
		if r.history, err = r.storage.History(ctx, r.cluster, r.target); err != nil {
			return err
		}
	}
	if r.facts.Moved != "" && r.production.history.Installed() {
		return r.decideReinstall(object)
	}
	if r.history.Installed() && (r.live == nil || r.target != r.production.target) {
		// A release that Flux did not make is there already, and is what production runs.
		r.production.target = r.target
		if err := r.readHistory(ctx); err != nil {
			return err
		}
		r.facts.Production.State, r.facts.Production.Reason = v1alpha1.StateUnmanaged, "a Helm release of this name exists, and this HelmRelease did not make it"
	}
	desired, err := r.desiredOnBranch(ctx)
	if err != nil {
		return err
	}
	decision, err := release.Decide(desired, r.history.Last, r.flux)
	if err != nil {
		return err
	}
	if decision.OutOfRetries && r.retries {
		decision.Action, decision.OutOfRetries = v1alpha1.ActionUpgrade, false
	}
	r.facts.Action, r.facts.OutOfRetries = decision.Action, decision.OutOfRetries
	if decision.Action == v1alpha1.ActionUpgrade {
		r.method = release.UpgradeMethod(object, r.history, r.flux)
	} else {
		r.method = release.InstallMethod(object, r.flux)
	}
	if decision.Action == v1alpha1.ActionUpgrade && !r.history.Upgradable() {
		return problem.Finding(v1alpha1.RenderFailed, "Helm will refuse to upgrade: an uninstall of the release was interrupted, and its history has no deployed version. Delete that history, which loses the way back to earlier versions, and Flux will install anew.")
	}
	if decision.Action == v1alpha1.ActionInstall && r.history.Last != nil && !object.GetInstall().Replace {
		return errNameInUse
	}
	return nil
}

var errNameInUse = problem.Finding(v1alpha1.RenderFailed, "Helm will refuse to install: the history of an uninstalled release holds this name. Set install.replace, or delete that history, which loses the way back to earlier versions.")

func (r *releasePlanner) decideReinstall(object *helmv2.HelmRelease) error {
	r.facts.Action, r.method = v1alpha1.ActionReinstall, release.InstallMethod(object, r.flux)
	sameRecords := r.target.Name == r.production.target.Name && r.target.StorageNamespace == r.production.target.StorageNamespace
	switch {
	case !sameRecords && r.history.Installed():
		return problem.Finding(v1alpha1.NotModelled, "Flux will uninstall this release, and then take over another that has the new name already. Review this change by hand.")
	case (sameRecords && object.GetUninstall().KeepHistory || !sameRecords && r.history.Last != nil) && !object.GetInstall().Replace:
		return errNameInUse
	default:
		return nil
	}
}
