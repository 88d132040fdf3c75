package plan

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
)

func (r *run) decide(ctx context.Context) error {
	if r.branch.err != nil {
		return r.stagingFailure(ctx)
	}
	r.keepStagingFindings(ctx)
	object := r.branch.object()
	if object == nil {
		r.decideRemoval()
		return nil
	}
	if object.Spec.Suspend {
		r.facts.Action, r.facts.Suspended = v1alpha1.ActionNone, true
		return nil
	}
	if err := r.checkIdentity(); err != nil {
		return err
	}
	if err := r.resolveChart(ctx); err != nil {
		return err
	}
	if r.branch.compose(ctx) != nil {
		return r.stagingFailure(ctx)
	}
	return r.decideAction(ctx)
}

// keepStagingFindings takes their words from the stand-in run, as for errors.
func (r *run) keepStagingFindings(ctx context.Context) {
	found := r.branch.release.Findings
	if len(found) == 0 || !r.branch.metSecrets() {
		r.found = append(r.found, found...)
		return
	}
	var worded []v1alpha1.Finding
	if r.shadow.load(ctx) == nil {
		worded = slices.Clone(r.shadow.release.Findings)
	}
	for _, finding := range found {
		if i := slices.IndexFunc(worded, func(other v1alpha1.Finding) bool { return other.Code == finding.Code }); i >= 0 {
			r.found, worded = append(r.found, worded[i]), slices.Delete(worded, i, i+1)
		} else {
			r.note(finding.Code, "This arises only with the real secrets, so its details cannot be shown. Check the Secrets that feed the release's Kustomizations.")
		}
	}
}

func (r *run) decideRemoval() {
	r.facts.Action = v1alpha1.ActionNone
	if r.live == nil || !r.branch.release.Pruned {
		return
	}
	r.facts.Suspended = r.live.Spec.Suspend
	if _, remembered := release.DeployedTarget(r.live); remembered && !r.live.Spec.Suspend && r.production.history.Installed() {
		r.facts.Action = v1alpha1.ActionUninstall
	}
}

func (r *run) resolveChart(ctx context.Context) (err error) {
	resolve := func(s *side) (*chart.Chart, error) {
		return r.charts.Resolve(ctx, chart.Request{Live: r.own, Staged: s.world, Release: s.object(), Production: r.live, Flux: r.flux})
	}
	if r.chart, err = resolve(r.branch); err != nil {
		return reworded(err, r.branch, func() error {
			if err := r.shadow.compose(ctx); err != nil {
				return err
			}
			_, err := resolve(r.shadow)
			return err
		})
	}
	r.found = append(r.found, r.chart.Findings...)
	if r.chart.NotBumped {
		r.facts.ChartNotBumped = r.chart.Version
	}
	return nil
}

func (r *run) decideAction(ctx context.Context) (err error) {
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

func (r *run) decideReinstall(object *helmv2.HelmRelease) error {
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
