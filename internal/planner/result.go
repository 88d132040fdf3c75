package planner

import (
	"slices"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
)

// finish turns the run into its outcome. If that panics, the outcome says so and shows nothing else.
func (r *releasePreview) finish(err error) (outcome Outcome) {
	defer func() {
		if recovered := recover(); recovered != nil {
			outcome = r.outcome(internalError(recovered))
		}
	}()
	return r.outcome(err)
}

func (r *releasePreview) outcome(err error) Outcome {
	outcome := Outcome{ProductionRevision: r.mergedInto()}
	if r.differ != nil && r.live != nil {
		outcome.Settling = release.InProgress(r.live)
		outcome.Lagging = time.Since(r.productionMoved) < maxCatchUp && !r.atRest()
	}
	r.redactor = r.newRedactor(err)
	outcome.Document, outcome.Problem = r.redactor.Release()
	return outcome
}

// newRedactor compares the two runs as they stand. err is what ended the shown one.
func (r *releasePreview) newRedactor(err error) *redact.Redactor {
	shown := account{afterFacts: r.afterFacts}
	if r.branch == nil {
		return redact.New(r.redaction, shown.plan(shown, err), nil)
	}
	control := r.unrepeated()
	if r.compared != nil {
		shown, control = r.compared.shown, r.compared.control
	} else if control.chart, control.secretOldChart = nil, true; isPublic(r.failure) {
		// The preview ended before the control run did, so nothing vouches for the chart.
		control.failure = err
	}
	return redact.New(r.redaction, shown.plan(shown, err), control.plan(shown, control.failure))
}

// plan returns what the run found, as plain data.
func (r account) plan(shown account, failure error) *plan.Plan {
	p := r.newPlan(failure, r.secrets)
	p.Facts.Namespace, p.Facts.Name = r.Release.Namespace, r.Release.Name
	p.Findings, p.Values = slices.Concat(r.found, r.notes), r.values
	p.HasCode = p.HasCode || r.branch != nil && r.branch.err != nil && r.branch.state.MetCode()
	if r.differ == nil {
		return p
	}
	p.Facts.DiffMode, p.Facts.Chart, p.Facts.Evidence = r.differ.ModeUsed(), r.chartChange(), new(r.evidence())
	p.Before, p.After, p.Varied, p.Hooks = r.before.objects, r.after(), r.varied.index(), r.hooks
	p.ChartHooks = r.hookChange(shown)
	p.Changes, p.Drift, p.Corrects = r.ignore.Filter(r.changes), r.ignore.Filter(r.production.drift), r.corrected != nil
	if r.branch.release != nil {
		p.Ciphertexts = r.branch.release.Ciphertexts
	}
	return p
}

// after returns what Flux writes for the release, bar the chart's crds/.
func (r afterRender) after() plan.Objects {
	objects := r.rendered.index()
	if objects != nil && r.rendered.input.Namespace != "" {
		namespace := diff.NewNamespace(r.rendered.input.Namespace)
		if key := manifest.KeyOf(namespace); objects[key] == nil {
			objects[key] = namespace
		}
	}
	return objects
}

func (r afterDecision) chartChange() *v1alpha1.ChartChange {
	var change v1alpha1.ChartChange
	if history := r.production.history; history.Installed() && !r.secretOldChart {
		record := history.Current
		change.Name, change.Version.From, change.AppVersion.From = record.ChartName, record.ChartVersion, record.AppVersion
	}
	switch {
	case r.action == v1alpha1.ActionNone:
		change.Version.To, change.AppVersion.To = change.Version.From, change.AppVersion.From
	case r.chart != nil:
		change.Name, change.Version.To, change.AppVersion.To = r.chart.Name, r.chart.Version, r.chart.AppVersion
	}
	if change.Name == "" {
		return nil
	}
	return &change
}
