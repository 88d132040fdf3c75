package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// BranchPreviewKind is the kind of a BranchPreview.
const BranchPreviewKind = "BranchPreview"

// BranchPreviewSpec names a branch. The releases that it affects are found.
// +kubebuilder:validation:XValidation:rule="!has(self.builtFrom) || (self.sourceRef.kind == 'GitRepository' && (!has(self.productionSourceRef) || self.productionSourceRef.kind == 'OCIRepository'))",message="with builtFrom, sourceRef must be a GitRepository and productionSourceRef an OCIRepository"
type BranchPreviewSpec struct {
	// SourceRef is the source that follows the branch.
	SourceRef SourceReference `json:"sourceRef"`
	// ProductionSourceRef is the source that the branch would replace. It is inferred if unambiguous.
	// +optional
	ProductionSourceRef *SourceReference `json:"productionSourceRef,omitempty"`
	// BuiltFrom says which folder in Git the production source, an OCIRepository, is pushed from.
	// +optional
	BuiltFrom *BuiltFrom `json:"builtFrom,omitempty"`
	// KustomizationRefs narrow the preview to these Kustomizations and those below them.
	// +kubebuilder:validation:MaxItems=256
	// +optional
	KustomizationRefs []ObjectReference `json:"kustomizationRefs,omitempty"`
	// Template holds the options of each release's preview. Its notify governs the branch's one message.
	// +optional
	Template PreviewOptions `json:"template,omitzero"`
	// ChangeRequest is the number of the pull request to comment on.
	// +kubebuilder:validation:Pattern="^[1-9][0-9]*$"
	// +kubebuilder:validation:MaxLength=12
	// +optional
	ChangeRequest string `json:"changeRequest,omitempty"`
	// Suspend stops the preview from being computed.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// AffectedRelease is one release that the branch affects.
type AffectedRelease struct {
	Namespace string  `json:"namespace"`
	Name      string  `json:"name"`
	Verdict   Verdict `json:"verdict"`
	// +optional
	Action Action `json:"action,omitempty"`
	// PreviewRef is the ReleasePreview that holds the details.
	// +optional
	PreviewRef *ObjectReference `json:"previewRef,omitempty"`
}

// BranchPreviewStatus holds the latest result. It stays under 64 KiB.
type BranchPreviewStatus struct {
	CommonStatus `json:",inline"`
	// +optional
	Revision string `json:"revision,omitempty"`
	// ProductionRevision is the one that the branch was merged into.
	// +optional
	ProductionRevision string `json:"productionRevision,omitempty"`
	// Cluster is the controller's --cluster-name.
	// +optional
	Cluster string `json:"cluster,omitempty"`
	// Branch is the part of the revision before the @.
	// +optional
	Branch string `json:"branch,omitempty"`
	// +optional
	Basis Basis `json:"basis,omitempty"`
	// Verdict is the worst of the releases' and the findings'.
	// +optional
	Verdict Verdict `json:"verdict,omitempty"`
	// Routine is set if nothing changes but versions, each upwards within one major.
	// +optional
	Routine bool `json:"routine,omitempty"`
	// +optional
	Summary string `json:"summary,omitempty"`
	// Releases are listed worst first.
	// +optional
	Releases []AffectedRelease `json:"releases,omitempty"`
	// Resources are the changes to objects that Kustomizations apply themselves.
	// +optional
	Resources []ResourceChange `json:"resources,omitempty"`

	// Images are those of Resources.
	// +optional
	Images []ImageChange `json:"images,omitempty"`

	// Drift goes from Git (from) to the live object (to), in the Kustomizations that the branch edits.
	// +optional
	Drift []ResourceChange `json:"drift,omitempty"`
	// +optional
	Findings []Finding `json:"findings,omitempty"`
	// +optional
	Digest string `json:"digest,omitempty"`
	// +optional
	LastNotifiedDigest string `json:"lastNotifiedDigest,omitempty"`
	// +optional
	Delivery Delivery `json:"delivery,omitzero"`
	// Truncated is set when lists or values were cut short. The report has them whole.
	// +optional
	Truncated bool `json:"truncated,omitempty"`
	// +optional
	ReportRef *ReportReference `json:"reportRef,omitempty"`
}

// BranchPreview works out what merging a branch would do to every release that it affects.
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=bp
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Branch",type=string,JSONPath=`.status.branch`
// +kubebuilder:printcolumn:name="Verdict",type=string,JSONPath=`.status.verdict`
// +kubebuilder:printcolumn:name="Summary",type=string,JSONPath=`.status.summary`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type BranchPreview struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec BranchPreviewSpec `json:"spec"`
	// +kubebuilder:default={"observedGeneration":-1}
	// +optional
	Status BranchPreviewStatus `json:"status,omitempty"`
}

// GetConditions returns the status conditions.
func (in *BranchPreview) GetConditions() []metav1.Condition { return in.Status.Conditions }

// SetConditions replaces the status conditions.
func (in *BranchPreview) SetConditions(c []metav1.Condition) { in.Status.Conditions = c }

// BranchPreviewList is a list of BranchPreviews.
// +kubebuilder:object:root=true
type BranchPreviewList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []BranchPreview `json:"items"`
}

func init() { register(&BranchPreview{}, &BranchPreviewList{}) }
