package v1alpha1

// NotifiedCondition says which Alerts heard the latest result, or why none did.
// The other conditions are Flux's: Ready, Reconciling and Stalled.
const NotifiedCondition = "Notified"

// Reasons for Ready=False. Each comes with the verdict Unknown.
const (
	// SourceNotFoundReason: a source that the preview needs does not exist.
	SourceNotFoundReason = "SourceNotFound"
	// SourceNotReadyReason: a source has no current artifact.
	SourceNotReadyReason = "SourceNotReady"
	// ArtifactFailedReason: an artifact could not be downloaded, verified or unpacked.
	ArtifactFailedReason = "ArtifactFailed"
	// DownloadFailedReason: a chart repository, registry or Git server gave no usable answer.
	DownloadFailedReason = "DownloadFailed"
	// ReleaseNotFoundReason: the release is neither in the cluster nor on the branch.
	ReleaseNotFoundReason = "ReleaseNotFound"
	// NotLinkedReason: nothing joins the branch to the release.
	NotLinkedReason = "NotLinked"
	// AccessDeniedReason: the preview's namespace or identity may not see what it needs.
	AccessDeniedReason = "AccessDenied"
	// RefusedReason: the branch asks for something that Flux accepts and a preview does not.
	RefusedReason = "Refused"
	// LimitExceededReason: a limit on time, memory or size was hit.
	LimitExceededReason = "LimitExceeded"
	// InvalidSpecReason: the spec cannot work until someone changes it.
	InvalidSpecReason = "InvalidSpec"
	// NotModelledReason: the outcome depends on something that is not simulated.
	NotModelledReason = "NotModelled"
	// ClusterErrorReason: the API server gave no usable answer.
	ClusterErrorReason = "ClusterError"
	// InternalErrorReason: a fault in the controller.
	InternalErrorReason = "InternalError"
)

// Reasons of the Notified condition.
const (
	// DeliveredReason: notification-controller took the result, and has reported no failure to pass it on.
	DeliveredReason = "Delivered"
	// NoAlertReason: no Alert selects the preview or its source.
	NoAlertReason = "NoAlert"
	// FilteredReason: spec.notify leaves this result out.
	FilteredReason = "Filtered"
	// NotConfiguredReason: the controller runs without --events-addr.
	NotConfiguredReason = "NotConfigured"
	// DeliveryFailedReason: notification-controller did not take the result, or could not pass it on.
	DeliveryFailedReason = "DeliveryFailed"
)
