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
)

// Severity returns the code's fixed severity.
func (c FindingCode) Severity() Severity {
	switch c {
	case BuildFailed, RenderFailed, ChartNotFound, ImmutableField, OwnershipConflict, Rejected, Blocked:
		return SeverityFailure
	case Uninstall, Reinstall, DataLoss, TakesOwnership, OverwritesDrift, Prune, Race, IntermediateUpgrade, Recreate:
		return SeverityRisk
	case ChartNotBumped, UnusedValue, Suspended, CRDsNotUpgraded, KeptObject, ProductionNotReady, NotChecked, Repairs, Rerun:
		return SeverityNote
	default:
		return SeverityUnknown
	}
}

// NewFinding returns a finding with its code's severity.
func NewFinding(code FindingCode, object, message string) Finding {
	return Finding{Code: code, Severity: code.Severity(), Object: object, Message: message}
}
