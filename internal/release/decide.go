package release

import (
	"errors"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/chartutil"
	"github.com/opencontainers/go-digest"
	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Decision is what helm-controller would do with a HelmRelease.
type Decision struct {
	Action v1alpha1.Action
	State  v1alpha1.ProductionState
	// OutOfRetries is set where Flux would act, but has given up.
	OutOfRetries bool
}

// Moved says which part of a release's identity changes, or returns "" if none does. Flux then uninstalls and installs.
func Moved(object *helmv2.HelmRelease, chartName string) string {
	from, deployed := DeployedTarget(object)
	switch to := TargetOf(object); {
	case !deployed:
		return ""
	case from.StorageNamespace != to.StorageNamespace:
		return "storage namespace"
	case from.Namespace != to.Namespace:
		return "target namespace"
	case from.Name != to.Name:
		return "release name"
	case chartName != object.Status.History.Latest().ChartName && object.GetUpgrade().GetChartNameChangeStrategy() == helmv2.ChartNameChangeStrategyReinstall:
		return "chart name"
	default:
		return ""
	}
}

// Decide predicts the action for a release that is neither suspended nor Moved.
func Decide(desired Desired, last *Record, settings flux.Settings) (Decision, error) {
	// Flux's helpers mark requests as handled.
	object := desired.Object.DeepCopy()
	if latest := object.Status.History.Latest(); latest != nil && errors.Is(digest.Digest(latest.ConfigDigest).Validate(), digest.ErrDigestUnsupported) {
		return Decision{}, problem.Finding(v1alpha1.NotModelled, "helm-controller's --snapshot-digest-algo names an algorithm that a preview lacks; use sha256, sha384 or sha512")
	}
	state := StateOf(desired, last, settings)
	if state.State != v1alpha1.StateInSync && (helmv2.ShouldHandleResetRequest(object) || attemptDiffers(desired)) {
		object.Status.ClearFailures()
	}
	forced := meta.ShouldHandleForceRequest(object)
	decision := Decision{Action: v1alpha1.ActionUpgrade, State: state.State}
	switch state.State {
	case v1alpha1.StateAbsent:
		decision.Action = v1alpha1.ActionInstall
		decision.OutOfRetries = !forced && object.GetInstall().GetRemediation().RetriesExhausted(object)
	case v1alpha1.StateOutOfSync:
		decision.OutOfRetries = !forced && object.GetUpgrade().GetRemediation().RetriesExhausted(object)
	case v1alpha1.StateFailed:
		remediation := object.GetActiveRemediation()
		decision.OutOfRetries = !forced && object.GetActiveRetry(settings.Helm.Gates[flux.GateDefaultToRetryOnFailure]) == nil &&
			remediation != nil && remediation.RetriesExhausted(object)
	case v1alpha1.StateLocked:
		// A running upgrade may already do all that is asked. A lock without one is broken, and upgraded.
		if InProgress(object) && !attemptDiffers(desired) {
			decision.Action = v1alpha1.ActionNone
		}
	case v1alpha1.StateUntested:
		// The tests use up a request for a forced upgrade.
		decision.Action = v1alpha1.ActionNone
	case v1alpha1.StateInSync:
		if !forced {
			decision.Action = v1alpha1.ActionNone
		}
	case v1alpha1.StateUnmanaged:
		// Flux's upgrade fails on a release that was uninstalled by hand, and on its next try it installs.
		if last.Status == statusUninstalled {
			decision.Action = v1alpha1.ActionInstall
		}
	default:
		return decision, problem.Finding(v1alpha1.NotModelled, "%s, so what Flux does next is unknown; look at the release with helm history", state.Reason)
	}
	if decision.OutOfRetries {
		decision.Action = v1alpha1.ActionNone
	}
	return decision, nil
}

func attemptDiffers(desired Desired) bool {
	status := &desired.Object.Status
	return status.LastAttemptedGeneration != desired.Object.Generation ||
		status.GetLastAttemptedRevision() != desired.ChartVersion ||
		status.LastAttemptedConfigDigest != "" && !chartutil.VerifyValues(digest.Digest(status.LastAttemptedConfigDigest), desired.Values)
}

// InProgress reports whether helm-controller is at work on the release, and has not been for longer than an action may take.
func InProgress(object *helmv2.HelmRelease) bool {
	ready := apimeta.FindStatusCondition(object.Status.Conditions, meta.ReadyCondition)
	return !object.Spec.Suspend && ready != nil && ready.Reason == meta.ProgressingReason &&
		time.Since(ready.LastTransitionTime.Time) < 2*object.GetUpgrade().GetTimeout(object.GetTimeout()).Duration
}
