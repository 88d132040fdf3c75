package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Delivery is what people were last told, so that a restart neither loses nor repeats it.
type Delivery struct {
	// Message concerns chat, and every other Provider that passes messages on.
	// +optional
	Message Receipt `json:"message,omitzero"`
	// Comment concerns the pull request's comment.
	// +optional
	Comment Receipt `json:"comment,omitzero"`
	// +optional
	CommitStatus Receipt `json:"commitStatus,omitzero"`
}

// Receipt is the last result that one kind of Provider was given.
type Receipt struct {
	// Digest is absent while it is in doubt whether an event arrived.
	// +optional
	Digest string `json:"digest,omitempty"`
	// Verdict is absent if spec.notify left the result out.
	// +optional
	Verdict Verdict `json:"verdict,omitempty"`
	// ByPolicy is set if the policy passed or failed the result against its verdict's default.
	// +optional
	ByPolicy bool `json:"byPolicy,omitempty"`
	// Revision is the branch's latest with this result, and ProductionRevision what production had then.
	// +optional
	Revision string `json:"revision,omitempty"`
	// +optional
	ProductionRevision string `json:"productionRevision,omitempty"`
	// Alerts are the first of those that heard it, as namespace/name.
	// +optional
	Alerts []string `json:"alerts,omitempty"`
	// Time is when it was sent.
	// +optional
	Time metav1.Time `json:"time,omitzero"`
	// Merged is set on a comment that stays as it is, because production has the revision's changes.
	// +optional
	Merged bool `json:"merged,omitempty"`
}
