package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
)

// finish turns the run into its outcome. If that panics, the outcome says so and shows nothing else.
func (r *run) finish(err error) (outcome Outcome) {
	defer func() {
		if recovered := recover(); recovered != nil {
			outcome = r.outcome(internalError(recovered))
		}
	}()
	return r.outcome(err)
}

// outcome is where everything passes the gate.
func (r *run) outcome(err error) Outcome {
	result := report.Release{Namespace: r.Release.Namespace, Name: r.Release.Name}
	result.Revision, result.Basis = r.revision, r.merged.Basis
	outcome := Outcome{ProductionRevision: r.productionRevision}
	r.rememberSecrets()

	found := r.found
	if err != nil {
		failure := problem.From(err)
		if failure.Code == "" {
			outcome.Problem = problem.Unable(failure.Reason, "%s", r.text(failure.Message))
			result.Error, result.Verdict, found = outcome.Problem.Message, v1alpha1.VerdictUnknown, nil
		} else {
			found = append(found, v1alpha1.NewFinding(failure.Code, failure.Object, failure.Message))
		}
	}
	if r.differ != nil {
		// A pointer into the run would keep all of it in memory, for each release of a branch.
		result.Production = new(r.facts.Production)
		outcome.Settling = r.live != nil && release.InProgress(r.live)
		outcome.Lagging = r.live != nil && time.Since(r.productionMoved) < maxCatchUp && !r.atRest()
	}
	if outcome.Problem == nil {
		if r.differ != nil {
			found = append(found, r.describe(&result)...)
		}
		for i := range found {
			found[i].Message, found[i].Object = r.text(found[i].Message), r.text(found[i].Object)
		}
		base := v1alpha1.VerdictChanges
		if result.Action == v1alpha1.ActionNone && len(result.Resources)+len(result.Hooks) == 0 {
			base = v1alpha1.VerdictNoChanges
		}
		result.Findings = findings.Sorted(found)
		result.Verdict = findings.Verdict(base, result.Findings)
	}
	result.Summary = report.Summary(result.Result)
	result.Digest = digestOf(result, r.revision, r.productionRevision)
	outcome.Document = report.ForRelease(result)
	outcome.Document.BasisReason = r.merged.Reason
	return outcome
}

// describe fills in all that was computed, and returns the rules' findings.
func (r *run) describe(result *report.Release) []v1alpha1.Finding {
	result.Action, result.DiffMode, result.Chart = r.facts.Action, r.differ.ModeUsed(), r.chartChange()
	result.Values = r.valueChanges()
	result.Metadata = metadata(r.gate, r.Options.Notify, r.values.after, r.values.afterCover)
	result.Resources, result.Bodies = shownResources(r.gate, r.ignore.Filter(r.facts.Changes))
	result.Images = imageChanges(result.Bodies)
	for _, drifted := range r.ignore.Filter(r.facts.Drift) {
		result.Drift = append(result.Drift, r.gate.Drift(drifted))
	}
	slices.SortStableFunc(result.Drift, compareResources)
	for _, hook := range r.hooks {
		id := r.gate.ID(diff.Change{Object: hook.object})
		result.Hooks = append(result.Hooks, v1alpha1.Hook{Kind: id.Kind, Name: id.Name, Event: hook.event})
	}
	result.Totals = totalsOf(result.Resources)
	result.Totals.Values, result.Totals.Drifted = len(result.Values), len(result.Drift)

	facts := r.facts
	facts.Gate, facts.ReadOnly = r.gate, result.DiffMode == v1alpha1.DiffModeReadOnly
	if facts.Drift = r.ignore.Filter(facts.Drift); r.corrected != nil {
		facts.Drift = r.corrected
	}
	if r.secretChart && facts.ChartNotBumped != "" {
		facts.ChartNotBumped = report.Masked
	}
	return findings.For(facts)
}

// shownResources sorts after masking, so that the order says nothing about a hidden name.
func shownResources(gate *redact.Gate, changes []diff.Change) (resources []v1alpha1.ResourceChange, bodies []report.Body) {
	type shown struct {
		resource v1alpha1.ResourceChange
		body     report.Body
	}
	all := make([]shown, len(changes))
	for i, change := range changes {
		all[i].resource, all[i].body = gate.Resource(change)
	}
	slices.SortStableFunc(all, func(a, b shown) int { return compareResources(a.resource, b.resource) })
	for _, one := range all {
		resources, bodies = append(resources, one.resource), append(bodies, one.body)
	}
	return resources, bodies
}

func compareResources(a, b v1alpha1.ResourceChange) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Action, b.Action))
}

func totalsOf(resources []v1alpha1.ResourceChange) *v1alpha1.Totals {
	totals := &v1alpha1.Totals{}
	for _, resource := range resources {
		switch resource.Action {
		case v1alpha1.ResourceCreate:
			totals.Create++
		case v1alpha1.ResourceUpdate:
			totals.Update++
		case v1alpha1.ResourceDelete:
			totals.Delete++
		}
	}
	return totals
}

func (r *run) chartChange() *v1alpha1.ChartChange {
	var change v1alpha1.ChartChange
	if history := r.production.history; history.Installed() {
		record := history.Current
		change.Name, change.Version.From, change.AppVersion.From = record.ChartName, record.ChartVersion, record.AppVersion
	}
	switch {
	case r.secretChart:
		return &v1alpha1.ChartChange{Name: report.Masked}
	case r.facts.Action == v1alpha1.ActionNone:
		change.Version.To, change.AppVersion.To = change.Version.From, change.AppVersion.From
	case r.chart != nil:
		change.Name, change.Version.To, change.AppVersion.To = r.chart.Name, r.chart.Version, r.chart.AppVersion
	}
	if change.Name == "" {
		return nil
	}
	for _, text := range []*string{&change.Name, &change.Version.From, &change.Version.To, &change.AppVersion.From, &change.AppVersion.To} {
		*text = r.gate.Text(*text)
	}
	return &change
}
