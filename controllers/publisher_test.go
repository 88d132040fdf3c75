package controllers

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
)

func TestOnlyNewsFromProductionWaitsForFlux(t *testing.T) {
	for name, test := range map[string]struct {
		lagging            bool
		revision, notified string
		generation         int64
		held               bool
	}{
		"production moved":   {true, "old", "digest", 1, true},
		"Flux has caught up": {false, "old", "digest", 1, false},
		"the branch moved":   {true, "new", "digest", 1, false},
		"the spec changed":   {true, "old", "digest", 2, false},
		"the first result":   {true, "old", "", 1, false},
	} {
		a := announcement{
			preview:          &v1alpha1.ReleasePreview{ObjectMeta: metav1.ObjectMeta{Generation: test.generation}},
			outcome:          plan.Outcome{Lagging: test.lagging, Document: report.Document{Revision: test.revision}},
			previousRevision: "old", notified: &test.notified,
			status: &v1alpha1.CommonStatus{Conditions: []metav1.Condition{{Type: v1alpha1.NotifiedCondition, ObservedGeneration: 1}}},
		}
		if held := a.holdBack() > 0; held != test.held {
			t.Errorf("%s: held back is %t", name, held)
		}
	}
}
