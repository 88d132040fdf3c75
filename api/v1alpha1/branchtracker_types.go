package v1alpha1

import (
	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// BranchTrackerKind is the kind of a BranchTracker.
const BranchTrackerKind = "BranchTracker"

// BranchTrackerSpec says which branches or pull requests of production's repository get a preview.
// +kubebuilder:validation:XValidation:rule="has(self.branches) != has(self.pullRequests)",message="set exactly one of branches and pullRequests"
// +kubebuilder:validation:XValidation:rule="self.productionSourceRef.kind == 'GitRepository'",message="productionSourceRef must be a GitRepository"
type BranchTrackerSpec struct {
	// ProductionSourceRef is the GitRepository whose URL and credentials each branch's source takes.
	ProductionSourceRef SourceReference `json:"productionSourceRef"`
	// Interval between looks at the Git server or forge; 1m by default.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="interval must be at least 1s"
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
	// +optional
	Branches *BranchFilter `json:"branches,omitempty"`
	// +optional
	PullRequests *PullRequestFilter `json:"pullRequests,omitempty"`
	// Limit is the most previews that exist at once; 20 by default.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=200
	// +optional
	Limit int `json:"limit,omitempty"`
	// KustomizationRefs are passed on to each BranchPreview.
	// +kubebuilder:validation:MaxItems=256
	// +optional
	KustomizationRefs []ObjectReference `json:"kustomizationRefs,omitempty"`
	// Template holds the options of each BranchPreview. Here secrets is Withhold by default.
	// +optional
	Template PreviewOptions `json:"template,omitzero"`
	// Suspend stops the tracker from making or deleting anything.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// BranchFilter selects branches by name.
type BranchFilter struct {
	// +optional
	Include []string `json:"include,omitempty"`
	// +optional
	Exclude []string `json:"exclude,omitempty"`
}

// PullRequestFilter selects open pull requests.
type PullRequestFilter struct {
	// +kubebuilder:validation:Enum=github;gitlab;gitea;forgejo
	Provider string `json:"provider"`
	// SecretRef names a Secret with the forge's token.
	// +optional
	SecretRef *meta.LocalObjectReference `json:"secretRef,omitempty"`
}

// TrackedBranch is one branch or pull request that has a preview.
type TrackedBranch struct {
	Branch string `json:"branch"`
	// +optional
	ChangeRequest string `json:"changeRequest,omitempty"`
	// Name is that of its GitRepository and its BranchPreview.
	Name string `json:"name"`
}

// BranchTrackerStatus lists what the tracker has made.
type BranchTrackerStatus struct {
	CommonStatus `json:",inline"`
	// +optional
	Summary string `json:"summary,omitempty"`
	// +optional
	Previews []TrackedBranch `json:"previews,omitempty"`
}

// BranchTracker makes a GitRepository and a BranchPreview for each branch or open pull request.
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=bt
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Source",type=string,JSONPath=`.spec.productionSourceRef.name`
// +kubebuilder:printcolumn:name="Summary",type=string,JSONPath=`.status.summary`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type BranchTracker struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec BranchTrackerSpec `json:"spec"`
	// +kubebuilder:default={"observedGeneration":-1}
	// +optional
	Status BranchTrackerStatus `json:"status,omitempty"`
}

// GetConditions returns the status conditions.
func (in *BranchTracker) GetConditions() []metav1.Condition { return in.Status.Conditions }

// SetConditions replaces the status conditions.
func (in *BranchTracker) SetConditions(c []metav1.Condition) { in.Status.Conditions = c }

// BranchTrackerList is a list of BranchTrackers.
// +kubebuilder:object:root=true
type BranchTrackerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []BranchTracker `json:"items"`
}

func init() { register(&BranchTracker{}, &BranchTrackerList{}) }
