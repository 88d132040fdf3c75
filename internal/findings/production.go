package findings

import (
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// AgainstProduction lets a release's findings answer only for what the branch changes. before are the failures that the
// release has without the branch, and edited says whether the branch changes it. inheritsAll is set if it fails, and only as before.
func AgainstProduction(found, before []v1alpha1.Finding, edited bool) (judged []v1alpha1.Finding, inheritsAll bool) {
	failures := slices.DeleteFunc(slices.Clone(found), func(f v1alpha1.Finding) bool { return f.Severity != v1alpha1.SeverityFailure })
	if len(failures) == 0 {
		return append(slices.Clip(found), when(Verdict(v1alpha1.VerdictChanges, found) != v1alpha1.VerdictUnknown, v1alpha1.Repairs,
			"The release fails in production, and the merge removes the cause.")...), false
	}
	inheritsAll = !slices.ContainsFunc(failures, func(f v1alpha1.Finding) bool { return !slices.Contains(before, f) })
	for _, finding := range found {
		switch inherited := slices.Contains(before, finding); {
		case inherited && inheritsAll && !edited:
			judged = append(judged, v1alpha1.NewFinding(v1alpha1.ProductionNotReady, finding.Object, "The release fails in production too, and the branch does not change it. "+finding.Message))
		case inherited:
			finding.Message = strings.TrimSuffix(finding.Message, ".") + ". The cause is already in production."
			judged = append(judged, finding)
		case !inheritsAll || edited || finding.Code == v1alpha1.ProductionNotReady:
			judged = append(judged, finding)
		}
	}
	return Sorted(judged), inheritsAll
}
