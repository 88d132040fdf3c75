package v1alpha1

import (
	"cmp"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// BranchTrackerKind is the kind of a BranchTracker.
	BranchTrackerKind = "BranchTracker"
	// TrackerLabel holds the tracker's name on every GitRepository and BranchPreview that it makes.
	TrackerLabel = "releasepreview.dev/tracker"
	// TrackerFinalizer is removed from any tracker that has it: without a controller, it would block deletion for ever.
	TrackerFinalizer = "releasepreview.dev/tracker"
)

// Reasons for Ready=False that only a BranchTracker has.
const (
	// RateLimitedReason: the forge has asked for a pause.
	RateLimitedReason = "RateLimited"
	// NameTakenReason: an object that the tracker does not own has a name that it needs.
	NameTakenReason = "NameTaken"
)

// BranchTrackerSpec says which branches or pull requests of production's repository get a preview.
// +kubebuilder:validation:XValidation:rule="has(self.branches) != has(self.pullRequests)",message="set exactly one of branches and pullRequests"
// +kubebuilder:validation:XValidation:rule="self.productionSourceRef.kind == (has(self.builtFrom) ? 'OCIRepository' : 'GitRepository')",message="productionSourceRef must be a GitRepository, or an OCIRepository with builtFrom"
// +kubebuilder:validation:XValidation:rule="!(has(self.trustSubmodules) && self.trustSubmodules && has(self.pullRequests) && has(self.pullRequests.forks) && self.pullRequests.forks)",message="trustSubmodules cannot be set with pullRequests.forks: anybody could choose where production's credentials go"
type BranchTrackerSpec struct {
	// ProductionSourceRef is the GitRepository whose URL and credentials each branch's source takes.
	// One in another namespace must need no credentials.
	ProductionSourceRef SourceReference `json:"productionSourceRef"`
	// BuiltFrom says which folder in Git the production source, an OCIRepository, is pushed from.
	// Its GitRepository is then the one whose branches are tracked.
	// +optional
	BuiltFrom *BuiltFrom `json:"builtFrom,omitempty"`
	// Interval between looks at the Git server or forge; 1m by default.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern="^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="interval must be at least 1s"
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
	// Branches tracks the branches of any Git server.
	// +optional
	Branches *BranchFilter `json:"branches,omitempty"`
	// PullRequests tracks the open pull requests of a forge.
	// +optional
	PullRequests *PullRequestFilter `json:"pullRequests,omitempty"`
	// Limit is the most previews that exist at once; 20 by default. With more branches
	// or requests than that, they take turns: one that has been answered gives up its place.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=200
	// +optional
	Limit int `json:"limit,omitempty"`
	// KustomizationRefs are passed on to each BranchPreview.
	// +kubebuilder:validation:MaxItems=256
	// +optional
	KustomizationRefs []ObjectReference `json:"kustomizationRefs,omitempty"`
	// Template holds the options of each BranchPreview.
	// +optional
	Template PreviewOptions `json:"template,omitzero"`
	// TrustSubmodules must be set if production has recurseSubmodules. Flux sends a source's
	// credentials to the hosts in .gitmodules, which whoever pushes a branch can then choose.
	// +optional
	TrustSubmodules bool `json:"trustSubmodules,omitempty"`
	// Suspend stops the tracker from making or deleting anything.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// GetInterval returns the interval or its default.
func (s BranchTrackerSpec) GetInterval() time.Duration { return durationOr(s.Interval, time.Minute) }

// GetLimit returns the limit or its default.
func (s BranchTrackerSpec) GetLimit() int { return cmp.Or(s.Limit, 20) }

// BranchPattern is a glob over a branch's whole name. * and ? stay within one part of
// the name, ** stands for any number of parts, and [a-z] and {a,b} work as in a shell.
// +kubebuilder:validation:MinLength=1
// +kubebuilder:validation:MaxLength=255
// +kubebuilder:validation:XValidation:rule="!self.startsWith('^') && !self.startsWith('refs/heads/')",message="a pattern is a glob over the branch's short name, as in feature/**"
type BranchPattern string

// BranchFilter selects branches by name. Production's own branch is never selected.
type BranchFilter struct {
	// Include selects the branches that match any of these; all by default.
	// +kubebuilder:validation:MaxItems=32
	// +optional
	Include []BranchPattern `json:"include,omitempty"`
	// Exclude leaves out the branches that match any of these.
	// +kubebuilder:validation:MaxItems=32
	// +optional
	Exclude []BranchPattern `json:"exclude,omitempty"`
}

// ForgeProvider is the API that a forge speaks.
// +kubebuilder:validation:Enum=github;gitlab;gitea;forgejo
type ForgeProvider string

// The forges.
const (
	ForgeGitHub  ForgeProvider = "github"
	ForgeGitLab  ForgeProvider = "gitlab"
	ForgeGitea   ForgeProvider = "gitea"
	ForgeForgejo ForgeProvider = "forgejo"
)

// PullRequestFilter selects open pull requests, or GitLab's merge requests.
// +kubebuilder:validation:XValidation:rule="!has(self.labels) || !has(self.excludeLabels) || !self.labels.exists(l, l in self.excludeLabels)",message="a label cannot be in both labels and excludeLabels"
type PullRequestFilter struct {
	Provider ForgeProvider `json:"provider"`
	// URL is the forge's address, with its sub-path if it has one. By default it follows from
	// production's URL. Another host must be in --allowed-source-hosts, or be that of a
	// GitRepository in the tracker's namespace.
	// +kubebuilder:validation:Pattern="^https?://[^/@?#\\s]+(/[^?#\\s]*)?$"
	// +kubebuilder:validation:MaxLength=512
	// +optional
	URL string `json:"url,omitempty"`
	// SecretRef names a Secret with the keys of a GitRepository's: the token is in password or
	// bearerToken, or comes from a GitHub App. By default production's HTTP credentials are
	// used, if the forge is on production's host.
	// +optional
	SecretRef *meta.LocalObjectReference `json:"secretRef,omitempty"`
	// CertSecretRef names a Secret with the forge's ca.crt, and optionally a client's tls.crt and
	// tls.key. By default they are taken from the Secret that has the token.
	// +optional
	CertSecretRef *meta.LocalObjectReference `json:"certSecretRef,omitempty"`
	// BaseBranch is the branch that a request must target; production's by default.
	// +kubebuilder:validation:MaxLength=255
	// +optional
	BaseBranch string `json:"baseBranch,omitempty"`
	// Labels must all be on a request. Case matters.
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=255
	// +optional
	Labels []string `json:"labels,omitempty"`
	// ExcludeLabels leaves out a request that has any of these.
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=255
	// +optional
	ExcludeLabels []string `json:"excludeLabels,omitempty"`
	// Forks also previews requests from other repositories, always with secrets set to Withhold.
	// +optional
	Forks bool `json:"forks,omitempty"`
}

// TrackedBranch is one branch or pull request that has a preview.
type TrackedBranch struct {
	// Branch is cut short if it is long.
	Branch string `json:"branch"`
	// ChangeRequest is the pull request's number.
	// +optional
	ChangeRequest string `json:"changeRequest,omitempty"`
	// Fork is set if the branch is in another repository.
	// +optional
	Fork bool `json:"fork,omitempty"`
	// Name is that of its GitRepository and its BranchPreview.
	Name string `json:"name"`
}

// Turn is the last time that a branch or pull request had a preview, while there were too many for all to have one.
type Turn struct {
	// Name is that of its GitRepository and its BranchPreview.
	Name string `json:"name"`
	// Commit is the start of the one that was answered. It is absent if the turn ended without an answer.
	// +optional
	Commit string `json:"commit,omitempty"`
	// Inputs is a digest of production's revision and the tracker's generation.
	// +optional
	Inputs string `json:"inputs,omitempty"`
	// Digest and Heard are the digest and verdict of delivery.message, so that the next turn does not repeat it.
	// +optional
	Digest string `json:"digest,omitempty"`
	// +optional
	Heard Verdict `json:"heard,omitempty"`
	// Commented is set if the request has a comment, which the next turn must keep current.
	// +optional
	Commented bool `json:"commented,omitempty"`
	// Standing is the answer for Commit.
	Standing `json:",inline"`
	Time     metav1.Time `json:"time"`
}

// Request returns the annotation of the tracker that asks for another turn ahead of those that are only stale.
// Its value names this turn, so the request lapses with the next.
func (t Turn) Request() (key, value string) {
	return "turn.releasepreview.dev/" + t.Name, t.Time.UTC().Format(time.RFC3339)
}

// BranchTrackerStatus lists what the tracker has made.
type BranchTrackerStatus struct {
	CommonStatus `json:",inline"`
	// +optional
	Summary string `json:"summary,omitempty"`
	// +optional
	Previews []TrackedBranch `json:"previews,omitempty"`
	// LeftOut counts the branches or requests that have no preview at present, because of the limit.
	// +optional
	LeftOut int `json:"leftOut,omitempty"`
	// Waiting counts those of them that are due for a turn. Ready's message names the first.
	// +optional
	Waiting int `json:"waiting,omitempty"`
	// Inputs is what a turn's are while its answer is current. It is absent without turns.
	// +optional
	Inputs string `json:"inputs,omitempty"`
	// +optional
	Turns []Turn `json:"turns,omitempty"`
}

// BranchTracker makes a GitRepository and a BranchPreview for each branch or open pull request.
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=bt
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 63",message="the name becomes a label, so must be at most 63 characters"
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
