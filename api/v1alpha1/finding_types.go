package v1alpha1

// Finding is something that a reviewer should know before merging.
type Finding struct {
	Code     FindingCode `json:"code"`
	Severity Severity    `json:"severity"`
	// Message says what will happen and what to do about it.
	Message string `json:"message"`
	// Object is Kind/namespace/name, where the finding concerns one.
	// +optional
	Object string `json:"object,omitempty"`
}

// Violates reports whether the finding is a Failure by a policy's choice. Flux itself would not fail.
func (f Finding) Violates() bool {
	return f.Severity == SeverityFailure && f.Code.Severity() != SeverityFailure
}

// Verdict returns the mildest verdict that the finding allows. WillFail stays a statement about Flux.
func (f Finding) Verdict() Verdict {
	switch {
	case f.Violates():
		return VerdictRisky
	case f.Code == Repairs && f.Severity == SeverityNote:
		return VerdictChanges
	}
	return f.Severity.Verdict()
}

// Severity decides which verdict a finding forces.
// +kubebuilder:validation:Enum=Failure;Unknown;Risk;Note
type Severity string

// The severities.
const (
	SeverityFailure Severity = "Failure"
	SeverityUnknown Severity = "Unknown"
	SeverityRisk    Severity = "Risk"
	SeverityNote    Severity = "Note"
)

// Verdict returns the mildest verdict that a finding of this severity allows.
func (s Severity) Verdict() Verdict {
	switch s {
	case SeverityFailure:
		return VerdictWillFail
	case SeverityRisk:
		return VerdictRisky
	case SeverityNote:
		return VerdictNoChanges
	default:
		return VerdictUnknown
	}
}

// FindingCode is the stable name of a kind of finding.
type FindingCode string

// The finding codes, by severity.
const (
	BuildFailed       FindingCode = "BuildFailed"
	RenderFailed      FindingCode = "RenderFailed"
	ChartNotFound     FindingCode = "ChartNotFound"
	ImmutableField    FindingCode = "ImmutableField"
	OwnershipConflict FindingCode = "OwnershipConflict"
	Rejected          FindingCode = "Rejected"
	Blocked           FindingCode = "Blocked"

	NotModelled   FindingCode = "NotModelled"
	MergeConflict FindingCode = "MergeConflict"

	Uninstall           FindingCode = "Uninstall"
	Reinstall           FindingCode = "Reinstall"
	DataLoss            FindingCode = "DataLoss"
	FieldLoss           FindingCode = "FieldLoss"
	TakesOwnership      FindingCode = "TakesOwnership"
	OverwritesDrift     FindingCode = "OverwritesDrift"
	Prune               FindingCode = "Prune"
	Race                FindingCode = "Race"
	IntermediateUpgrade FindingCode = "IntermediateUpgrade"
	Recreate            FindingCode = "Recreate"

	ChartNotBumped     FindingCode = "ChartNotBumped"
	UnusedValue        FindingCode = "UnusedValue"
	Suspended          FindingCode = "Suspended"
	CRDsNotUpgraded    FindingCode = "CRDsNotUpgraded"
	KeptObject         FindingCode = "KeptObject"
	ProductionNotReady FindingCode = "ProductionNotReady"
	NotChecked         FindingCode = "NotChecked"
	Repairs            FindingCode = "Repairs"
	Rerun              FindingCode = "Rerun"
	FieldReturns       FindingCode = "FieldReturns"
)

// The cautions, which say what a change means. MajorVersion is a note, and the others are risks.
const (
	WiderAccess          FindingCode = "WiderAccess"
	WeakerPodSecurity    FindingCode = "WeakerPodSecurity"
	NetworkPolicyRemoved FindingCode = "NetworkPolicyRemoved"
	Exposed              FindingCode = "Exposed"
	ScaledToZero         FindingCode = "ScaledToZero"
	MajorVersion         FindingCode = "MajorVersion"
	Downgrade            FindingCode = "Downgrade"
	ImageNotFound        FindingCode = "ImageNotFound"
	MissingReference     FindingCode = "MissingReference"
)

// PolicyFinding is the code of a policy's own rules, each of which has its own severity.
const PolicyFinding FindingCode = "Policy"

// Severity returns the code's built-in severity.
func (c FindingCode) Severity() Severity {
	switch c {
	case BuildFailed, RenderFailed, ChartNotFound, ImmutableField, OwnershipConflict, Rejected, Blocked:
		return SeverityFailure
	case Uninstall, Reinstall, DataLoss, FieldLoss, TakesOwnership, OverwritesDrift, Prune, Race, IntermediateUpgrade, Recreate:
		return SeverityRisk
	case WiderAccess, WeakerPodSecurity, NetworkPolicyRemoved, Exposed, ScaledToZero, Downgrade, ImageNotFound, MissingReference:
		return SeverityRisk
	case MajorVersion:
		return SeverityNote
	case ChartNotBumped, UnusedValue, Suspended, CRDsNotUpgraded, KeptObject, ProductionNotReady, NotChecked, Repairs, Rerun, FieldReturns:
		return SeverityNote
	default:
		return SeverityUnknown
	}
}

// NewFinding returns a finding with its code's severity.
func NewFinding(code FindingCode, object, message string) Finding {
	return Finding{Code: code, Severity: code.Severity(), Object: object, Message: message}
}
