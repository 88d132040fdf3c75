package v1alpha1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// SourceReference names a Flux source.
type SourceReference struct {
	// +kubebuilder:validation:Enum=GitRepository;OCIRepository;Bucket
	Kind string `json:"kind"`
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
	// Namespace defaults to that of the referring object.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// ObjectReference names an object whose kind is known.
type ObjectReference struct {
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
	// Namespace defaults to that of the referring object.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// BuiltFrom says that CI pushes a folder of a Git repository, unchanged, as an OCI artifact.
type BuiltFrom struct {
	// GitRepositoryRef follows the branch from which CI pushes.
	GitRepositoryRef ObjectReference `json:"gitRepositoryRef"`
	// Path is the folder that is pushed; the repository's root by default.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="!self.matches('(^|/)[.][.](/|$)')",message="path must stay inside the repository"
	// +optional
	Path string `json:"path,omitempty"`
}

// DiffMode says how the objects after the merge are predicted.
// +kubebuilder:validation:Enum=Auto;ServerSide;ReadOnly
type DiffMode string

const (
	// DiffModeAuto is ServerSide, or ReadOnly where a dry run is forbidden.
	DiffModeAuto DiffMode = "Auto"
	// DiffModeServerSide asks the API server, by dry run.
	DiffModeServerSide DiffMode = "ServerSide"
	// DiffModeReadOnly computes the merge locally and uses no write verb.
	DiffModeReadOnly DiffMode = "ReadOnly"
)

// SecretsMode says whether the branch meets real secrets.
// +kubebuilder:validation:Enum=Mask;Withhold
type SecretsMode string

const (
	// SecretsMask gives real secrets to a release that the branch changes only in data, and fakes
	// to one for which it brings code. Whatever depends on either is masked.
	SecretsMask SecretsMode = "Mask"
	// SecretsWithhold gives the branch only fakes.
	SecretsWithhold SecretsMode = "Withhold"
)

// PreviewOptions are the settings that all kinds of preview share.
type PreviewOptions struct {
	// Interval between checks of what cannot be watched, such as chart repositories and other clusters; 10m by default.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="interval must be at least 1s"
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
	// Timeout of one computation; 2m by default.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('15m')",message="timeout must be between 1s and 15m"
	// +optional
	Timeout *metav1.Duration `json:"timeout,omitempty"`
	// ServiceAccountName, in the preview's namespace, is impersonated wherever
	// the controller's own identity would touch production.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
	// Basis is Merge by default, and a Git branch whose merge cannot be had is Unknown.
	// Tip previews the branch as it stands, so what only production has shows as reverted.
	// +optional
	Basis Basis `json:"basis,omitempty"`
	// DiffMode is Auto by default.
	// +optional
	DiffMode DiffMode `json:"diffMode,omitempty"`
	// Secrets is Mask by default.
	// +optional
	Secrets SecretsMode `json:"secrets,omitempty"`
	// Ignore leaves fields out of the object diff and the drift.
	// +kubebuilder:validation:MaxItems=64
	// +optional
	Ignore []IgnoreRule `json:"ignore,omitempty"`
	// Redact masks more than what comes from secrets.
	// +optional
	Redact *Redact `json:"redact,omitempty"`
	// Policy has the team's own rules, and says which results fail a check.
	// +optional
	Policy *Policy `json:"policy,omitempty"`
	// Notify says which results are sent to notification-controller.
	// +optional
	Notify *Notify `json:"notify,omitempty"`
}

// GetInterval returns the interval or its default.
func (o PreviewOptions) GetInterval() time.Duration { return durationOr(o.Interval, 10*time.Minute) }

// GetTimeout returns the timeout or its default.
func (o PreviewOptions) GetTimeout() time.Duration { return durationOr(o.Timeout, 2*time.Minute) }

func durationOr(d *metav1.Duration, fallback time.Duration) time.Duration {
	if d == nil {
		return fallback
	}
	return d.Duration
}

// FieldPath is a path such as .metadata.labels["helm.sh/chart"] or .spec.containers[name=app].image.
// +kubebuilder:validation:MaxLength=512
// +kubebuilder:validation:XValidation:rule="self.startsWith('.') || self.startsWith('[')",message="a path starts with a dot, as in .spec.replicas"
type FieldPath string

// IgnoreRule names fields that are not worth a reviewer's time.
type IgnoreRule struct {
	// Target selects objects; all of them by default.
	// +optional
	Target *Target `json:"target,omitempty"`
	// Paths are ignored with all that lies below them. "." is the whole object.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	Paths []FieldPath `json:"paths"`
}

// Target selects objects as in a Kustomize patch: names are anchored regular expressions.
type Target struct {
	// +optional
	Group string `json:"group,omitempty"`
	// +optional
	Version string `json:"version,omitempty"`
	// +optional
	Kind string `json:"kind,omitempty"`
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// +optional
	Name string `json:"name,omitempty"`
	// +optional
	LabelSelector string `json:"labelSelector,omitempty"`
	// +optional
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}

// Redact names data to treat as secret.
type Redact struct {
	// Values are paths in the release's values. They are masked wherever the chart puts them.
	// +kubebuilder:validation:MaxItems=64
	// +optional
	Values []FieldPath `json:"values,omitempty"`
	// Patterns are RE2 expressions. Any text that matches one is masked.
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=512
	// +optional
	Patterns []string `json:"patterns,omitempty"`
}

// Notify selects the results that are sent, and what they carry.
type Notify struct {
	// Verdicts to send; all but NoChanges by default.
	// +kubebuilder:validation:MaxItems=5
	// +optional
	Verdicts []Verdict `json:"verdicts,omitempty"`
	// Drift sends a result that has drift whatever its verdict; true by default.
	// +optional
	Drift *bool `json:"drift,omitempty"`
	// ValuesAsMetadata maps a path in the values, such as image.tag, to a key of the event's metadata.
	// +kubebuilder:validation:MaxProperties=16
	// +kubebuilder:validation:XValidation:rule="self.all(k, !(self[k] in ['commit', 'commit_status', 'change_request', 'revision', 'originRevision', 'token', 'digest', 'checksum', 'verdict']))",message="this metadata key is reserved: it steers notification-controller"
	// +optional
	ValuesAsMetadata map[string]MetadataKey `json:"valuesAsMetadata,omitempty"`
	// CommitStatus sets a status on the branch's commit through Flux's Git providers.
	// +optional
	CommitStatus bool `json:"commitStatus,omitempty"`
	// Silent sends nothing. A BranchPreview sets it on its children.
	// +optional
	Silent bool `json:"silent,omitempty"`
}

// MetadataKey is a key in an event's metadata.
// +kubebuilder:validation:MaxLength=63
// +kubebuilder:validation:Pattern="^[A-Za-z0-9]([A-Za-z0-9_.-]*[A-Za-z0-9])?$"
type MetadataKey string
