package v1alpha1

import (
	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ReleasePreviewKind is the kind of a ReleasePreview.
const ReleasePreviewKind = "ReleasePreview"

// ReleasePreviewSpec names a branch and the release to preview it against.
// +kubebuilder:validation:XValidation:rule="!(has(self.kustomizationRef) && has(self.path))",message="kustomizationRef and path cannot both be set: path is for a release that no Kustomization applies"
// +kubebuilder:validation:XValidation:rule="!has(self.productionSourceRef) || self.productionSourceRef.kind != self.sourceRef.kind || self.productionSourceRef.name != self.sourceRef.name || has(self.productionSourceRef.__namespace__) != has(self.sourceRef.__namespace__) || (has(self.sourceRef.__namespace__) && self.productionSourceRef.__namespace__ != self.sourceRef.__namespace__)",message="productionSourceRef must differ from sourceRef"
// +kubebuilder:validation:XValidation:rule="!has(self.builtFrom) || (self.sourceRef.kind == 'GitRepository' && (!has(self.productionSourceRef) || self.productionSourceRef.kind == 'OCIRepository'))",message="with builtFrom, sourceRef must be a GitRepository and productionSourceRef an OCIRepository"
type ReleasePreviewSpec struct {
	// SourceRef is the source that follows the branch.
	SourceRef SourceReference `json:"sourceRef"`
	// ReleaseRef is the HelmRelease to preview.
	ReleaseRef ObjectReference `json:"releaseRef"`
	// ProductionSourceRef is the source that the branch would replace. It is inferred if unambiguous.
	// +optional
	ProductionSourceRef *SourceReference `json:"productionSourceRef,omitempty"`
	// BuiltFrom says which folder in Git the production source, an OCIRepository, is pushed from.
	// +optional
	BuiltFrom *BuiltFrom `json:"builtFrom,omitempty"`
	// KustomizationRef applies the release. It is found from the release's labels, or by search if the release is new.
	// +optional
	KustomizationRef *ObjectReference `json:"kustomizationRef,omitempty"`
	// Path is the folder that holds a release that no Kustomization applies.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="!self.matches('(^|/)[.][.](/|$)')",message="path must stay inside the source"
	// +optional
	Path string `json:"path,omitempty"`
	// Suspend stops the preview from being computed.
	// +optional
	Suspend bool `json:"suspend,omitempty"`

	PreviewOptions `json:",inline"`
}

// CommonStatus holds the fields that Flux's conventions ask of every kind.
type CommonStatus struct {
	meta.ReconcileRequestStatus `json:",inline"`
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
}

// ReleasePreviewStatus holds the latest result. It stays under 64 KiB.
type ReleasePreviewStatus struct {
	CommonStatus `json:",inline"`
	Result       `json:",inline"`
	// Cluster is the controller's --cluster-name.
	// +optional
	Cluster string `json:"cluster,omitempty"`
	// Branch is the part of the revision before the @.
	// +optional
	Branch string `json:"branch,omitempty"`
	// LastNotifiedDigest is the digest of the last result that needs no more sending.
	// +optional
	LastNotifiedDigest string `json:"lastNotifiedDigest,omitempty"`
	// +optional
	Delivery Delivery `json:"delivery,omitzero"`
	// +optional
	ReportRef *ReportReference `json:"reportRef,omitempty"`
	// Predictions are what the last two Helm releases were expected to become, for the Landed event.
	// +optional
	Predictions []Prediction `json:"predictions,omitempty"`
	// Landed is the last Helm release that needs no Landed event any more.
	// +kubebuilder:default={}
	// +optional
	Landed LandedRelease `json:"landed,omitzero"`
}

// RecordID names one of Helm's records.
type RecordID struct {
	// Installation differs for each HelmRelease, and after each new install.
	// +optional
	Installation string `json:"installation,omitempty"`
	// +optional
	ReleaseVersion int `json:"releaseVersion,omitempty"`
}

// Prediction is a preview in brief, to compare an upgrade with. Its digests cover nothing that is masked.
type Prediction struct {
	// RecordID is the release that the upgrade would start from.
	RecordID `json:",inline"`
	Revision string  `json:"revision"`
	Verdict  Verdict `json:"verdict"`
	// +optional
	Action Action `json:"action,omitempty"`
	// +optional
	ChartVersion string `json:"chartVersion,omitempty"`
	// Values has digests of the path and new content of each changed value.
	// +optional
	Values []string `json:"values,omitempty"`
	// MoreValues is set if Values was cut short.
	// +optional
	MoreValues bool `json:"moreValues,omitempty"`
	// Objects is a digest of the names in the manifest, and Manifest one of its content.
	// +optional
	Objects string `json:"objects,omitempty"`
	// +optional
	Manifest string `json:"manifest,omitempty"`
	// Skipped has a digest of the name of each object that Manifest leaves out.
	// +optional
	Skipped []string `json:"skipped,omitempty"`
}

// LandedRelease is what the next Landed event needs to know of the release before it.
type LandedRelease struct {
	RecordID `json:",inline"`
	// Generation is that of the HelmRelease when it was deployed.
	// +optional
	Generation int64 `json:"generation,omitempty"`
	// Restores is the release that this one rolled back to, whose predictions still stand.
	// +optional
	Restores int `json:"restores,omitempty"`
	// Public marks the places in the record's values that were shown to be free of secrets.
	// +optional
	Public string `json:"public,omitempty"`
}

// ReleasePreview works out what merging a branch would do to one HelmRelease.
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=rp
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Release",type=string,JSONPath=`.spec.releaseRef.name`
// +kubebuilder:printcolumn:name="Branch",type=string,JSONPath=`.status.branch`
// +kubebuilder:printcolumn:name="Verdict",type=string,JSONPath=`.status.verdict`
// +kubebuilder:printcolumn:name="Summary",type=string,JSONPath=`.status.summary`
// +kubebuilder:printcolumn:name="Production",type=string,JSONPath=`.status.production.state`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ReleasePreview struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ReleasePreviewSpec `json:"spec"`
	// +kubebuilder:default={"observedGeneration":-1}
	// +structType=atomic
	// +optional
	Status ReleasePreviewStatus `json:"status,omitempty"`
}

// GetConditions returns the status conditions.
func (in *ReleasePreview) GetConditions() []metav1.Condition { return in.Status.Conditions }

// SetConditions replaces the status conditions.
func (in *ReleasePreview) SetConditions(c []metav1.Condition) { in.Status.Conditions = c }

// ReleasePreviewList is a list of ReleasePreviews.
// +kubebuilder:object:root=true
type ReleasePreviewList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ReleasePreview `json:"items"`
}

func init() { register(&ReleasePreview{}, &ReleasePreviewList{}) }
