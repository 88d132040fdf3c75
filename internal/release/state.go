package release

import (
	"encoding/json"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/chartutil"
	"github.com/opencontainers/go-digest"
	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
)

// Desired is what helm-controller compares the stored release with.
type Desired struct {
	Object                  *helmv2.HelmRelease
	ChartName, ChartVersion string
	Values                  map[string]any
}

// State is a release's state, before drift is considered.
type State struct {
	State v1alpha1.ProductionState
	// Reason is our own text: Flux's messages quote secrets.
	Reason string
}

// StateOf runs helm-controller's tests in its order. desired.Values is nil where the chart or the values could not be had.
func StateOf(desired Desired, last *Record, settings flux.Settings) State {
	latest := desired.Object.Status.History.Latest()
	switch {
	case last == nil:
		return State{v1alpha1.StateAbsent, "Helm has no record of the release"}
	case last.pending():
		return State{v1alpha1.StateLocked, "the last record is " + last.Status}
	case latest == nil && last.Status == statusUninstalled:
		return State{v1alpha1.StateAbsent, "the release was uninstalled"}
	case latest == nil:
		return State{v1alpha1.StateUnmanaged, "the release exists, but Flux did not make it"}
	case (latest.APIVersion == helmv2.CurrentSnapshotAPIVersion || !settings.Helm4) && !last.matches(latest, settings.Helm4):
		return State{v1alpha1.StateUnmanaged, "the last record is not the one that Flux made"}
	case last.Status == statusFailed:
		return State{v1alpha1.StateFailed, "the last install or upgrade failed"}
	case last.Status == statusUninstalled:
		return State{v1alpha1.StateAbsent, "the release was uninstalled"}
	case last.Status != statusDeployed:
		return State{v1alpha1.StateUnknown, "the last record has a status that Flux does not act on"}
	case desired.Values == nil:
		return State{v1alpha1.StateUnknown, "production's chart or values cannot be read"}
	}
	if reason := difference(desired, last, latest.ConfigDigest, settings); reason != "" {
		return State{v1alpha1.StateOutOfSync, reason}
	}
	return testState(desired.Object, latest)
}

func difference(desired Desired, last *Record, configDigest string, settings flux.Settings) string {
	object := desired.Object
	unobserved := object.Status.ObservedGeneration != object.Generation
	if !settings.Helm4 {
		ready := apimeta.FindStatusCondition(object.Status.Conditions, meta.ReadyCondition)
		unobserved = ready != nil && ready.ObservedGeneration != object.Generation
	}
	switch {
	case desired.ChartName != last.ChartName || desired.ChartVersion != last.ChartVersion:
		return "the chart differs from the deployed one"
	case !chartutil.VerifyValues(digest.Digest(configDigest), desired.Values):
		return "the values differ from the deployed ones"
	case unobserved && !hasDigest(object.Spec.PostRenderers, object.Status.ObservedPostRenderersDigest):
		return "the post-renderers differ from the deployed ones"
	case unobserved && !hasDigest(object.Spec.CommonMetadata, object.Status.ObservedCommonMetadataDigest):
		return "the common metadata differs from the deployed one"
	default:
		return ""
	}
}

// hasDigest takes the algorithm from the digest, since a flag of helm-controller chooses it.
func hasDigest[T []helmv2.PostRenderer | *helmv2.CommonMetadata](value T, observed string) bool {
	expected, err := digest.Parse(observed)
	if value == nil || err != nil {
		return value == nil && observed == ""
	}
	verifier := expected.Verifier()
	return json.NewEncoder(verifier).Encode(value) == nil && verifier.Verified()
}

func testState(object *helmv2.HelmRelease, latest *helmv2.Snapshot) State {
	test, remediation := object.GetTest(), object.GetActiveRemediation()
	switch {
	case test.Enable && !latest.HasBeenTested():
		return State{v1alpha1.StateUntested, "the release's tests have not run"}
	case test.Enable && remediation != nil && !remediation.MustIgnoreTestFailures(test.IgnoreFailures) && latest.HasTestInPhase("Failed"):
		return State{v1alpha1.StateFailed, "a test failed"}
	default:
		return State{State: v1alpha1.StateInSync}
	}
}

// WasPostRenderedAs reports whether a spec has the post-renderers and common metadata of a HelmRelease's last install or upgrade.
func WasPostRenderedAs(live *helmv2.HelmRelease, spec helmv2.HelmReleaseSpec) bool {
	return hasDigest(spec.PostRenderers, live.Status.ObservedPostRenderersDigest) && hasDigest(spec.CommonMetadata, live.Status.ObservedCommonMetadataDigest)
}
