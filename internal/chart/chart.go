// Package chart finds the chart, and its version, that Flux would use.
package chart

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Chart is what helm-controller reads for a release.
type Chart struct {
	Name string
	// Version is the one that helm-controller sees, suffix included. It overrides
	// the one in Archive.
	Version    string
	AppVersion string
	// Digest identifies the content, apart from the version's build metadata.
	Digest string
	// Archive is the packaged chart, with its dependencies and merged values
	// files. It is shared, so must not be changed.
	Archive []byte
	// NotBumped is set where the branch changes the chart's files, but Flux keeps
	// the artifact that it has.
	NotBumped bool
	Findings  []v1alpha1.Finding
	// LoadSchema downloads a schema that the chart's own refers to. One that is not found is empty. It is nil if downloads are turned off.
	LoadSchema func(ctx context.Context, address string) ([]byte, error)
}

// Request asks for the chart of a release after the merge.
type Request struct {
	Live   client.Reader
	Staged source.View
	// Release is the HelmRelease after the merge.
	Release *helmv2.HelmRelease
	// Production is the live HelmRelease, or nil.
	Production *helmv2.HelmRelease
	Flux       flux.Settings
}
