package findings

import (
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func TestReleaseAnswersOnlyForWhatTheBranchChanges(t *testing.T) {
	old, other := v1alpha1.NewFinding(v1alpha1.Rejected, "a", "Old."), v1alpha1.NewFinding(v1alpha1.RenderFailed, "", "New.")
	for name, test := range map[string]struct {
		found   []v1alpha1.Finding
		edited  bool
		verdict v1alpha1.Verdict
		code    v1alpha1.FindingCode
		says    string
	}{
		"left alone":    {[]v1alpha1.Finding{old}, false, v1alpha1.VerdictNoChanges, v1alpha1.ProductionNotReady, "Old."},
		"edited":        {[]v1alpha1.Finding{old}, true, v1alpha1.VerdictWillFail, v1alpha1.Rejected, "already in production"},
		"another fault": {[]v1alpha1.Finding{other}, false, v1alpha1.VerdictWillFail, v1alpha1.RenderFailed, "New."},
		"repaired":      {nil, true, v1alpha1.VerdictChanges, v1alpha1.Repairs, "removes the cause"},
	} {
		got, _ := AgainstProduction(test.found, []v1alpha1.Finding{old}, test.edited)
		if len(got) != 1 || got[0].Code != test.code || !strings.Contains(got[0].Message, test.says) || Verdict(v1alpha1.VerdictNoChanges, got) != test.verdict {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAdviceThatDeletesAClaimSaysSo(t *testing.T) {
	claim := diff.Change{Object: manifest.ObjectOf(map[string]any{"apiVersion": "v1", "kind": "PersistentVolumeClaim"})}
	if advice := immutableAdvice(claim, "force"); !strings.HasPrefix(advice, "Keep the old value.") || !strings.Contains(advice, "destroys the volume's data") {
		t.Error(advice)
	}
}
