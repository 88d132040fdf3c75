package v1alpha1

import (
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// RenderedChartKind is the kind of a RenderedChart.
const RenderedChartKind = "RenderedChart"

// ResetRequestAnnotation has a RenderedChart forget its generated values, each time that it gets a new value.
const ResetRequestAnnotation = helmv2.ResetRequestAnnotation

// Reasons for a RenderedChart's Ready=False, besides those that it shares with previews. The last artifact stays with each.
const (
	// ValuesErrorReason: a valuesFrom reference is missing or cannot be read.
	ValuesErrorReason = "ValuesError"
	// RenderFailedReason: the chart does not render, or gives objects that cannot be applied.
	RenderFailedReason = "RenderFailed"
	// EmptyResultReason: the chart renders no object, so the Kustomization would prune them all.
	EmptyResultReason = "EmptyResult"
	// HooksRefusedReason: the chart has hooks, and spec.hooks is Refuse.
	HooksRefusedReason = "HooksRefused"
	// EncryptionRequiredReason: the objects hold secrets, and there is no usable key.
	EncryptionRequiredReason = "EncryptionRequired"
	// SecretExposedReason: a credential is in a name or key, which SOPS does not encrypt.
	SecretExposedReason = "SecretExposed"
	// DiscoveryIncompleteReason: the render drops objects while the cluster cannot list one of its APIs.
	DiscoveryIncompleteReason = "DiscoveryIncomplete"
	// StateLostReason: no state has the generated values, and rendering would replace them.
	StateLostReason = "StateLost"
	// ArtifactConflictReason: another producer has an ExternalArtifact of this name.
	ArtifactConflictReason = "ArtifactConflict"
	// StorageFailedReason: the artifact could not be written.
	StorageFailedReason = "StorageFailed"
)

// HookPolicy says what becomes of a chart with hooks, which a Kustomization cannot run. Test hooks are always dropped.
// +kubebuilder:validation:Enum=Refuse;Skip
type HookPolicy string

const (
	// RefuseHooks publishes nothing.
	RefuseHooks HookPolicy = "Refuse"
	// SkipHooks publishes the chart without them.
	SkipHooks HookPolicy = "Skip"
)

// Encryption names the keys for which an artifact is encrypted.
type Encryption struct {
	// SecretRef is the Secret of the Kustomization's decryption. Its entries that end in .agekey are used.
	SecretRef meta.LocalObjectReference `json:"secretRef"`
}

// RenderedChartSpec says what to render. A field that a HelmRelease has too means the same.
type RenderedChartSpec struct {
	// ChartRef is the HelmChart, OCIRepository or ExternalArtifact that holds the chart.
	ChartRef helmv2.CrossNamespaceSourceReference `json:"chartRef"`
	// Encryption has the objects encrypted with SOPS and age. A chart that handles secrets is not published without it.
	// +optional
	Encryption *Encryption `json:"encryption,omitempty"`
	// Hooks is Refuse unless it is set.
	// +optional
	Hooks HookPolicy `json:"hooks,omitempty"`
	// ReleaseName is [targetNamespace-]name by default.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=53
	// +optional
	ReleaseName string `json:"releaseName,omitempty"`
	// TargetNamespace is that of the objects which name none, and the RenderedChart's own by default.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern="^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"
	// +optional
	TargetNamespace string `json:"targetNamespace,omitempty"`
	// Values are laid over ValuesFrom.
	// +kubebuilder:validation:Type=object
	// +optional
	Values *apiextensionsv1.JSON `json:"values,omitempty"`
	// ValuesFrom are ConfigMaps and Secrets in this namespace, merged in order.
	// +optional
	ValuesFrom []meta.ValuesReference `json:"valuesFrom,omitempty"`
	// +optional
	PostRenderers []helmv2.PostRenderer `json:"postRenderers,omitempty"`
	// DisableSchemaValidation leaves the values unchecked against the chart's values.schema.json.
	// +optional
	DisableSchemaValidation bool `json:"disableSchemaValidation,omitempty"`
	// ServiceAccountName is the account whose rights limit ValuesFrom, the chart's lookups and a chart in another namespace.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
	// Interval is how often all inputs are read again, besides when one changes.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="must be at least 1s"
	// +kubebuilder:default="10m"
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
	// Timeout limits one render, with its downloads and lookups.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('10m')",message="must be between 1s and 10m"
	// +kubebuilder:default="2m"
	// +optional
	Timeout *metav1.Duration `json:"timeout,omitempty"`
	// Suspend stops rendering. The last artifact is still served.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// RenderedChartStatus describes the artifact that is served.
type RenderedChartStatus struct {
	CommonStatus `json:",inline"`
	// Artifact is the same as in the ExternalArtifact.
	// +optional
	Artifact *meta.Artifact `json:"artifact,omitempty"`
	// Objects counts those in the artifact.
	// +optional
	Objects int `json:"objects,omitempty"`
	// GeneratedValues counts the passwords, keys and other random values that are kept from render to render.
	// +optional
	GeneratedValues int `json:"generatedValues,omitempty"`
	// +optional
	LastHandledResetAt string `json:"lastHandledResetAt,omitempty"`
}

// RenderedChart publishes a chart, rendered with this cluster's values, as an ExternalArtifact of the same name.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type==\"Ready\")].status"
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=".status.conditions[?(@.type==\"Ready\")].message"
type RenderedChart struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec RenderedChartSpec `json:"spec"`
	// +kubebuilder:default={"observedGeneration":-1}
	// +optional
	Status RenderedChartStatus `json:"status,omitzero"`
}

// GetConditions implements Flux's conditions.Getter.
func (in *RenderedChart) GetConditions() []metav1.Condition { return in.Status.Conditions }

// SetConditions implements Flux's conditions.Setter.
func (in *RenderedChart) SetConditions(conditions []metav1.Condition) {
	in.Status.Conditions = conditions
}

// GetInterval returns spec.interval or its default.
func (in *RenderedChart) GetInterval() time.Duration {
	if in.Spec.Interval == nil {
		return 10 * time.Minute
	}
	return in.Spec.Interval.Duration
}

// GetTimeout returns spec.timeout or its default.
func (in *RenderedChart) GetTimeout() time.Duration {
	if in.Spec.Timeout == nil {
		return 2 * time.Minute
	}
	return in.Spec.Timeout.Duration
}

// RenderedChartList is a list of RenderedCharts.
// +kubebuilder:object:root=true
type RenderedChartList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []RenderedChart `json:"items"`
}

func init() { register(&RenderedChart{}, &RenderedChartList{}) }
