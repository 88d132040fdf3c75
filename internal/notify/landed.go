package notify

import (
	"context"
	"slices"
	"strconv"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

// LandedReason is the reason of the event that follows a real upgrade.
const LandedReason = "Landed"

// Landed is an upgrade that has happened. Everything in it must be masked already.
type Landed struct {
	Release *helmv2.HelmRelease
	// Previews name the release. They and their sources are the subjects.
	Previews []LandedPreview
	// AsRelease makes the HelmRelease a subject too.
	AsRelease      bool
	Values         []v1alpha1.ValueChange
	Chart          v1alpha1.ChartChange
	ReleaseVersion int
	// Commit is the revision behind the upgrade.
	Commit, CommitSubject string
	// Metadata holds the values that notify.valuesAsMetadata selects.
	Metadata map[string]string
	// Matched is nil if the upgrade was not previewed. Mismatch says what differed.
	Matched  *bool
	Mismatch string
}

// LandedPreview is a preview of the release that was upgraded.
type LandedPreview struct {
	Preview     client.Object
	PreviewKind string
	Source      source.Ref
}

// SendLanded reports an upgrade, with as few events as reach every Alert.
// They carry no pull request and no commit key, so they neither comment nor set a status.
func (n *Notifier) SendLanded(ctx context.Context, landed Landed) ([]Posted, error) {
	if !n.Configured() {
		return nil, nil
	}
	d := Dispatch{notifier: n, subjects: landed.subjects()}
	if err := n.findListeners(ctx, d.subjects); err != nil {
		return nil, err
	}
	d.deliveries = landed.content(n.options.Origin.Cluster).deliveries(d.subjects)
	var posted []Posted
	for _, event := range d.deliveries {
		posted = append(posted, event.posted())
	}
	_, err := d.Send(ctx)
	return posted, err
}

func (l Landed) subjects() []*subject {
	var subjects []*subject
	if l.AsRelease {
		subjects = append(subjects, objectSubject(helmv2.GroupVersion.String(), helmv2.HelmReleaseKind, l.Release))
	}
	for _, p := range l.Previews {
		for _, s := range previewSubjects(p.Preview, p.PreviewKind, p.Source) {
			if !slices.ContainsFunc(subjects, func(other *subject) bool { return other.String() == s.String() }) {
				subjects = append(subjects, s)
			}
		}
	}
	return subjects
}

func (l Landed) content(cluster string) content {
	upgrade := report.Upgrade{
		Cluster: cluster, Namespace: l.Release.Namespace, Name: l.Release.Name, ReleaseVersion: l.ReleaseVersion,
		Chart: l.Chart, Values: l.Values, Commit: l.Commit, CommitSubject: l.CommitSubject,
		Matched: l.Matched, Mismatch: l.Mismatch,
	}
	c := content{
		reason: LandedReason, cluster: cluster,
		own: map[string]string{
			eventv1.MetaRevisionKey: l.Commit, chartVersionKey: l.Chart.Version.To, appVersionKey: l.Chart.AppVersion.To,
		},
		fromValues: l.Metadata,
		write:      func(markup report.Markup, limit report.Size) string { return report.Landed(upgrade, markup, limit) },
	}
	if l.Matched != nil {
		c.own["matched"] = strconv.FormatBool(*l.Matched)
	}
	return c
}
