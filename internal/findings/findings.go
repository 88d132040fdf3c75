// Package findings holds the rules that turn facts about a release into what a reviewer should know.
package findings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Redactor says things about an object without giving away its secrets.
type Redactor interface {
	ID(diff.Change) v1alpha1.ResourceID
	Paths(diff.Change) []string
	Refusal(diff.Change) string
}

// Facts are all that the rules look at.
type Facts struct {
	Redactor Redactor
	Action   v1alpha1.Action
	// Moved is the part of the release's identity that changes.
	Moved        string
	Production   v1alpha1.Production
	Suspended    bool
	OutOfRetries bool
	// ChartNotBumped is the version that stays although the chart's files change.
	ChartNotBumped string

	Changes, Drift []diff.Change
	// Autoscaled are the workloads whose replicas an autoscaler sets.
	Autoscaled map[manifest.Key]bool
	// Contents says what a namespace or definition that is deleted holds now.
	Contents   map[manifest.Key]string
	Redeclared []Redeclared
	// StaleCRDs are the definitions under crds/ that change, and that Flux leaves alone.
	StaleCRDs []string
	// UnusedValues are paths that the branch sets to no effect.
	UnusedValues []string
	// Interim is set if the chart and the values both change, and reach Flux separately.
	Interim Interims
	// NullFirst is set if it matters that a map in the values is null before it is empty.
	NullFirst bool

	// BrokenExpressions are the fields whose CEL does not compile.
	BrokenExpressions []string

	Dependencies Dependencies
	ReadOnly     bool
}

// Interims are the upgrades that may come before the final one.
type Interims struct {
	ValuesFirst, ChartFirst Interim
	// Forgotten are the final upgrade's deletions that Helm does not make if one of those fails.
	Forgotten []diff.Change
	// ResetsDefaults is set if the first of them has the API server choose its defaults anew.
	ResetsDefaults bool
}

// Interim is an upgrade with only the new values, or only the new chart.
type Interim struct {
	Fails   bool
	Deletes []diff.Change
	// Overwrites is the drift that it undoes, and that the final upgrade would leave alone.
	Overwrites []diff.Change
}

// Dependencies is what a release's dependsOn leads to after the merge.
type Dependencies struct {
	Missing, NotReady []string
	// Conditional are those with a readyExpr.
	Conditional []string
	// Cycle leads from the release back to one that it passed.
	Cycle []string
	// CycleIsOpen is set if a release in the cycle is ready and stays so. Flux looks no further than that.
	CycleIsOpen bool
}

type rule func(Facts) []v1alpha1.Finding

// For applies every rule.
func For(facts Facts) (found []v1alpha1.Finding) {
	for _, rule := range []rule{
		refusals, blocked, removal, dataLoss, redeclarations, takesOwnership, overwritesDrift, intermediateUpgrade, interimOverwritesDrift,
		chartNotBumped, unusedValues, suspended, staleCRDs, keptObjects, productionNotReady, notChecked,
	} {
		found = append(found, rule(facts)...)
	}
	return found
}

// Sorted returns the findings worst first and without repeats.
func Sorted(found []v1alpha1.Finding) []v1alpha1.Finding {
	slices.SortFunc(found, func(a, b v1alpha1.Finding) int {
		return cmp.Or(b.Severity.Verdict().Rank()-a.Severity.Verdict().Rank(), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Object, b.Object), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(found)
}

// Verdict returns base, or the worse verdict that a finding forces.
func Verdict(base v1alpha1.Verdict, found []v1alpha1.Finding) v1alpha1.Verdict {
	for _, finding := range found {
		if forced := finding.Verdict(); forced.Rank() > base.Rank() {
			base = forced
		}
	}
	return base
}

func when(condition bool, code v1alpha1.FindingCode, format string, args ...any) []v1alpha1.Finding {
	if !condition {
		return nil
	}
	return []v1alpha1.Finding{v1alpha1.NewFinding(code, "", fmt.Sprintf(format, args...))}
}

// perChange makes a finding for each change about which judge has something to say.
func (f Facts) perChange(judge func(diff.Change) (v1alpha1.FindingCode, string)) (found []v1alpha1.Finding) {
	for _, change := range f.Changes {
		if code, message := judge(change); message != "" {
			found = append(found, v1alpha1.NewFinding(code, f.Redactor.ID(change).String(), message))
		}
	}
	return found
}

func list(items []string) string { return Few(items, 5) }

// Few names at most that many items, and counts the rest.
func Few(items []string, most int) string {
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}
