package report

import "github.com/releasepreview/releasepreview/api/v1alpha1"

// FitBranchStatus shortens the lists of a status to MaxResultBytes of JSON in all. The summary keeps the true totals.
func FitBranchStatus(status *v1alpha1.BranchPreviewStatus) {
	status.Revision, status.Branch = clip(status.Revision, 2*maxStatusLabel), clip(status.Branch, maxStatusLabel)
	status.ProductionRevision = clip(status.ProductionRevision, 2*maxStatusLabel)
	releases, resources, findings := status.Releases, status.Resources, status.Findings
	room := space(MaxResultBytes - listOverhead - jsonSize(status.Revision+status.ProductionRevision+status.Branch+status.Summary))
	images, drift := status.Images, status.Drift
	if status.Truncated = space(jsonSize(releases)+jsonSize(resources)+jsonSize(findings)+jsonSize(images)+jsonSize(drift)) > room; !status.Truncated {
		return
	}
	findings, resources = clippedFindings(findings), deletionsFirst(resources)
	status.Releases, status.Resources, status.Findings, status.Images, status.Drift = nil, nil, nil, nil, nil
	for _, share := range []space{room / 4, room} {
		status.Findings = extend(&room, share, status.Findings, findings, same)
		status.Resources = extend(&room, share/2, status.Resources, resources, withoutFields)
		status.Releases = extend(&room, 2*share, status.Releases, releases, same)
	}
	status.Resources = extend(&room, room, status.Resources, resources, withoutFields)
	status.Images = extend(&room, room/4, status.Images, images, same)
	status.Drift = extend(&room, room/4, status.Drift, drift, withoutFields)
	extendFields(&room, room, status.Resources, resources)
}
