package v1alpha1

import "cmp"

// Policy is a team's own judgement of a result. It is read from the live preview, never from the branch.
type Policy struct {
	// FailOn is the mildest verdict that fails the commit status; WillFail by default.
	// If set, it is also the default of "kubectl preview wait".
	// +kubebuilder:validation:XValidation:rule="self in ['Changes', 'Risky', 'WillFail']",message="failOn is Changes, Risky or WillFail; onUnknown decides about Unknown"
	// +optional
	FailOn Verdict `json:"failOn,omitempty"`
	// OnUnknown is Fail by default. With Pass, an Unknown result is judged by what is known of it.
	// +optional
	OnUnknown OnUnknown `json:"onUnknown,omitempty"`
	// Findings gives another severity to built-in risks, cautions and notes, by their code.
	// +kubebuilder:validation:MaxProperties=64
	// +optional
	Findings map[FindingCode]PolicySeverity `json:"findings,omitempty"`
	// Rules judge each object that the merge creates, updates or deletes.
	// +kubebuilder:validation:MaxItems=64
	// +listType=map
	// +listMapKey=name
	// +optional
	Rules []PolicyRule `json:"rules,omitempty"`
}

// OnUnknown says what an Unknown result does to a check.
// +kubebuilder:validation:Enum=Fail;Pass
type OnUnknown string

// The choices.
const (
	OnUnknownFail OnUnknown = "Fail"
	OnUnknownPass OnUnknown = "Pass"
)

// PolicySeverity is a Severity that a policy can give. Failure makes the verdict Risky at least, and fails every check.
// +kubebuilder:validation:Enum=Failure;Risk;Note
type PolicySeverity string

// PolicyRule is a condition that every changed object must meet.
type PolicyRule struct {
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// Severity is that of the finding; Failure by default.
	// +optional
	Severity PolicySeverity `json:"severity,omitempty"`
	// Match selects objects, as they are before or after the merge; all of them by default.
	// +optional
	Match *Target `json:"match,omitempty"`
	// Expression is CEL over action, before, after and release, which are masked. False gives the finding Policy.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Expression string `json:"expression"`
	// Message tells the author what to do.
	// +kubebuilder:validation:MaxLength=512
	// +optional
	Message string `json:"message,omitempty"`
}

// Standing is all of a result that decides whether a check passes.
type Standing struct {
	// +optional
	Verdict Verdict `json:"verdict,omitempty"`
	// Known is the verdict of the known part of an Unknown result.
	// +optional
	Known Verdict `json:"known,omitempty"`
	// Violates is set if the policy has made a finding a Failure.
	// +optional
	Violates bool `json:"violates,omitempty"`
}

// StandingOf sums a result up. changes says whether any object is known to change.
func StandingOf(verdict Verdict, changes bool, findings []Finding) Standing {
	standing, known := Standing{Verdict: cmp.Or(verdict, VerdictUnknown)}, VerdictNoChanges
	if changes {
		known = VerdictChanges
	}
	for _, finding := range findings {
		standing.Violates = standing.Violates || finding.Violates()
		if forced := finding.Verdict(); forced != VerdictUnknown && forced.Rank() > known.Rank() {
			known = forced
		}
	}
	if standing.Verdict == VerdictUnknown {
		standing.Known = known
	}
	return standing
}

// Fails reports whether a result fails a check. A nil policy has the defaults.
func (p *Policy) Fails(s Standing) bool {
	p = cmp.Or(p, &Policy{})
	verdict := s.Verdict
	if verdict.Rank() == VerdictUnknown.Rank() && p.OnUnknown == OnUnknownPass {
		verdict = s.Known
	}
	return s.Violates || verdict.Rank() == VerdictUnknown.Rank() || verdict.Rank() >= cmp.Or(p.FailOn, VerdictWillFail).Rank()
}

// Standing sums the result up for a check.
func (r Result) Standing() Standing {
	return StandingOf(r.Verdict, len(r.Resources) > 0, r.Findings)
}

// Standing sums the result up for a check.
func (s BranchPreviewStatus) Standing() Standing {
	changes := len(s.Resources) > 0
	for _, release := range s.Releases {
		changes = changes || release.Verdict == VerdictChanges || release.Verdict == VerdictRisky
	}
	return StandingOf(s.Verdict, changes, s.Findings)
}
