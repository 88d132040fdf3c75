package redact

import (
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

func TestDigestChangesOnlyWithTheResult(t *testing.T) {
	digest := func(edit func(*v1alpha1.Result)) string {
		replicas := func(from, to string) []v1alpha1.ResourceChange {
			return []v1alpha1.ResourceChange{{Action: v1alpha1.ResourceUpdate, Fields: []v1alpha1.FieldChange{{Path: ".spec.replicas", From: from, To: to}}}}
		}
		result := v1alpha1.Result{Verdict: v1alpha1.VerdictChanges, Resources: replicas("5", "2"), Drift: replicas("1", "5")}
		edit(&result)
		return digestOf(report.Release{Result: result})
	}
	base := digest(func(*v1alpha1.Result) {})
	for name, test := range map[string]struct {
		edit    func(*v1alpha1.Result)
		changes bool
	}{
		"a revision":      {edit: func(r *v1alpha1.Result) { r.Revision = "staging@sha1:abc" }},
		"a drifted value": {edit: func(r *v1alpha1.Result) { r.Resources[0].Fields[0].From, r.Drift[0].Fields[0].To = "7", "7" }},
		"production's trouble": {edit: func(r *v1alpha1.Result) {
			r.Findings = []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.ProductionNotReady, "", "waiting")}
		}},
		"a random field": {edit: func(r *v1alpha1.Result) {
			r.Resources[0].Fields = append(r.Resources[0].Fields, v1alpha1.FieldChange{Path: ".nonce", Volatile: true})
		}},
		"a new value": {edit: func(r *v1alpha1.Result) { r.Resources[0].Fields[0].To = "3" }, changes: true},
		"a finding":   {edit: func(r *v1alpha1.Result) { r.Findings = []v1alpha1.Finding{{Code: v1alpha1.DataLoss}} }, changes: true},
	} {
		if changes := digest(test.edit) != base; changes != test.changes {
			t.Errorf("%s changes the digest: %t", name, changes)
		}
	}
}
