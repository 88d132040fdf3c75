package helm

import (
	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Release is everything that decides what a chart renders, bar the chart's files and the cluster's objects.
type Release struct {
	Helm4 bool
	// ChartVersion replaces the one in Chart.yaml.
	ChartVersion    string
	Name, Namespace string
	// Revision is 1 for an install.
	Revision int
	Values   map[string]any
	// Preserved is set for an upgrade with preserveValues.
	Preserved  *Preserved `json:",omitempty"`
	SkipSchema bool

	PostRenderers      []helmv2.PostRenderer
	CommonMetadata     *helmv2.CommonMetadata
	PostRenderStrategy helmv2.PostRenderStrategy
	// OwnerName and OwnerNamespace are the HelmRelease's.
	OwnerName, OwnerNamespace string
	// Unreleased is set where no HelmRelease is behind the render: the objects get no origin labels, and Helm stores no record.
	Unreleased bool `json:",omitempty"`

	// Tape replays another render's random values and clock.
	Tape Tape `json:",omitempty"`
	// FreshDraws keeps the cache from answering for a call that Tape lacks, so that its value is new.
	FreshDraws bool `json:",omitempty"`
	// Seed, if set, decides the clock and the random text and numbers that Tape lacks, which are then no secret. Keys and certificates stay random.
	Seed string `json:",omitempty"`
	// Vary moves the clock and reverses what has no fixed order, to expose output that depends on them.
	Vary bool
}

// Preserved are the values of the last release.
type Preserved struct {
	Defaults, Config map[string]any
}

// Capabilities describe the cluster to a chart.
type Capabilities struct {
	GitVersion, Major, Minor string
	// APIVersions are sorted, and hold each group/version and group/version/Kind.
	APIVersions []string
}

// Query is a call of the template function lookup.
type Query struct {
	APIVersion, Kind, Namespace, Name string
}

// Answer is the result of a Query: an object, nothing, or a failure that Flux would meet too.
type Answer struct {
	Object  map[string]any `json:",omitempty"`
	Failure string         `json:",omitempty"`
}

// Output is what a chart rendered. It is shared, so must not be changed.
type Output struct {
	Objects manifest.Encoded
	Hooks   []Hook
	// CRDFiles are the files under crds/ of the chart and its enabled subcharts.
	CRDFiles []string
	// Tape holds what random functions and the clock returned.
	Tape Tape
	// Volatile is set if another render might differ.
	Volatile  bool
	ReadClock bool
	// ResolvedHosts is set if the chart called getHostByName, which always answers "" here.
	ResolvedHosts bool
	// RecordTooLarge is set if Helm's record of the release would not fit in a Secret.
	RecordTooLarge bool
}

// Hook is a rendered hook.
type Hook struct {
	Name    string
	Events  []string
	Weight  int
	Objects manifest.Encoded
}

// Facts are what a chart holds, whatever its values.
type Facts struct {
	// CRDs are the files under crds/, subcharts included.
	CRDs map[string]CRDFile
	// Defaults are the chart's values with its subcharts', as JSON.
	Defaults []byte
	// Code is a digest of all that the chart holds but its versions and defaults.
	Code string
	// Pure is set if no template mentions lookup, a random function or the clock.
	Pure bool
}

// CRDFile is a file under crds/.
type CRDFile struct {
	Objects manifest.Encoded
	// Kinds are what the CRDs among the objects define.
	Kinds []manifest.Definition
	// Fault says why the file cannot be read.
	Fault string
}

// renderInput is sent to a worker, which asks for the archive only if it lacks the digest.
type renderInput struct {
	ChartDigest  string
	Release      []byte
	Integers     []string
	Capabilities Capabilities
}

// renderResult is a worker's reply. A Failure that is not Volatile would come again with the same input.
type renderResult struct {
	Output  Output
	Failure *problem.Error
}

// question is a Query or a Schema, or without either a request for the chart's archive.
type question struct {
	Query *Query `json:",omitempty"`
	// Schema is the address of one to download.
	Schema string `json:",omitempty"`
}
