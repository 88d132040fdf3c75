package redact

import (
	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/report"
)

// AgainstProduction returns a release's result once it is known which failures production has without the branch.
// edited says whether the branch changes the release. All that comes in has passed a Redactor.
func (r *Redactor) AgainstProduction(result report.Release, failures []v1alpha1.Finding, edited bool) report.Release {
	found, inheritsAll := findings.AgainstProduction(result.Findings, failures, edited)
	if inheritsAll && !edited {
		// Flux will go on trying what production asks for, and none of that is the branch's.
		result.Action, result.Verdict = v1alpha1.ActionNone, v1alpha1.VerdictNoChanges
		result.Values, result.Images, result.Resources, result.Bodies, result.Hooks, result.Unlisted = nil, nil, nil, nil, nil, nil
		result.Totals = &v1alpha1.Totals{Drifted: len(result.Drift)}
		if chart := result.Chart; chart != nil {
			result.Chart = &v1alpha1.ChartChange{Name: chart.Name,
				Version: v1alpha1.Transition{From: chart.Version.From, To: chart.Version.From}, AppVersion: v1alpha1.Transition{From: chart.AppVersion.From, To: chart.AppVersion.From}}
		}
		result.Findings = found
		result.Summary, result.Digest = report.Summary(result.Result), digestOf(result)
		return result
	}
	result.Findings = nil
	return r.WithFindings(result, found)
}
