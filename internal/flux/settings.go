// Package flux describes the Flux installation whose behaviour is predicted.
package flux

// Settings are the versions, flags and feature gates that change what Flux does.
type Settings struct {
	// Helm4 is set for helm-controller 1.5 and later.
	Helm4 bool
	// CreateUpdatesCRDs is set for the helm-controller versions in which the CRD
	// policy Create, under server-side apply, also updates a CRD that exists.
	CreateUpdatesCRDs bool

	Helm      Controller
	Kustomize Controller
}

// Controller holds one Flux controller's settings.
type Controller struct {
	DefaultServiceAccount string
	NoCrossNamespaceRefs  bool
	NoRemoteBases         bool
	// SOPSAgeSecret is the namespace/name of kustomize-controller's global age keys.
	SOPSAgeSecret string
	// OverrideManagers are the field managers whose changes the controller undoes.
	OverrideManagers []string
	// Gates holds the feature gates, defaults included.
	Gates map[string]bool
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
