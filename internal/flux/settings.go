// Package flux describes the Flux installation whose behaviour is predicted.
package flux

import (
	"strings"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The names of Flux's Deployments.
const (
	SourceController       = "source-controller"
	KustomizeController    = "kustomize-controller"
	HelmController         = "helm-controller"
	NotificationController = "notification-controller"
	// Operator is Flux Operator's, which not every cluster has.
	Operator = "flux-operator"
)

// Settings are the versions, flags and feature gates that change what Flux does.
type Settings struct {
	// Helm4 is set for helm-controller 1.5 and later.
	Helm4 bool
	// CreateUpdatesCRDs is set for the helm-controller versions in which the CRD
	// policy Create, under server-side apply, also updates a CRD that exists.
	CreateUpdatesCRDs bool

	Source       Controller
	Helm         Controller
	Kustomize    Controller
	Notification Notification
	Operator     Controller
}

// Controller holds one Flux controller's settings.
type Controller struct {
	// Deployed is false if no Deployment was found, so that the rest are defaults.
	Deployed bool
	// Version is the image's tag, which need not be a version number.
	Version string
	// OnlyNamespace is the one namespace that the controller serves, or "" for all.
	OnlyNamespace string
	// DefaultServiceAccount is impersonated by the controllers that apply. For source-controller it is a cloud identity.
	DefaultServiceAccount string
	NoCrossNamespaceRefs  bool
	NoRemoteBases         bool
	// InsecureKubeConfig is set if a kubeconfig may run programs or skip TLS checks.
	InsecureKubeConfig bool
	// SOPSAgeSecret is the namespace/name of kustomize-controller's global age keys.
	SOPSAgeSecret string
	// SOPSVaultConfigMap is the namespace/name of its list of the Vaults that take a ServiceAccount's token.
	SOPSVaultConfigMap              string
	DefaultDecryptionServiceAccount string
	// OverrideManagers are the field managers whose changes the controller undoes.
	OverrideManagers []string
	// CustomStageKinds are those that kustomize-controller applies before all but definitions and classes.
	CustomStageKinds []schema.GroupKind
	// Gates holds the feature gates, defaults included.
	Gates map[string]bool
}

// Notification holds notification-controller's settings. The zero value behaves as the latest release does.
type Notification struct {
	Controller
	// EveryEventSetsStatus is set before 1.8, where any info event with a revision becomes a
	// passing commit status, and there are no comment providers.
	EveryEventSetsStatus bool
}

// The feature gates that change an outcome.
const (
	GateUseHelm3Defaults           = "UseHelm3Defaults"
	GateDisableChartDigestTracking = "DisableChartDigestTracking"
	GateDefaultToRetryOnFailure    = "DefaultToRetryOnFailure"
	GateAllowDNSLookups            = "AllowDNSLookups"
	GateExternalArtifact           = "ExternalArtifact"
	GateStrictSubstitutions        = "StrictPostBuildSubstitutions"
)

// release returns the controller's version without any suffix, such as a distribution's, or nil if the tag is none.
func (c Controller) release() *semver.Version {
	version, err := semver.StrictNewVersion(strings.TrimPrefix(c.Version, "v"))
	if err != nil {
		return nil
	}
	return semver.New(version.Major(), version.Minor(), version.Patch(), "", "")
}

// Before reports whether the controller is known to be older than a version.
func (c Controller) Before(version string) bool {
	release := c.release()
	return release != nil && release.LessThan(semver.MustParse(version))
}
