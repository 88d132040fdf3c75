package report

import (
	"fmt"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Upgrade is what a release really did. Like a Document, it holds no secret.
type Upgrade struct {
	Cluster         string
	Namespace, Name string
	ReleaseVersion  int
	Chart           v1alpha1.ChartChange
	Values          []v1alpha1.ValueChange
	// Commit is the revision behind the upgrade, and CommitSubject its first line.
	Commit, CommitSubject string
	// Matched is nil if the upgrade was not previewed. Mismatch says what differed.
	Matched  *bool
	Mismatch string
}

// Landed writes an upgrade as one message that stays within limit.
func Landed(u Upgrade, markup Markup, limit Size) string {
	m := &message{headline: "🚀 " + inCluster(u.Cluster, fmt.Sprintf("Landed: %s/%s is at release %d", u.Namespace, u.Name, u.ReleaseVersion))}
	var versions []string
	if chart := chartText(u.Chart); chart != "" {
		versions = append(versions, "Chart "+chart)
	}
	if app := arrow(u.Chart.AppVersion.From, u.Chart.AppVersion.To); app != "" {
		versions = append(versions, "app "+app)
	}
	if len(versions) > 0 {
		m.lead = append(m.lead, strings.Join(versions, ", "))
	}
	if u.Commit != "" {
		m.lead = append(m.lead, strings.TrimSuffix("Commit "+shortRevision(u.Commit)+": "+clip(oneLine(u.CommitSubject), 120), ": "))
	}
	switch {
	case u.Matched == nil:
	case *u.Matched:
		m.lead = append(m.lead, "✅ It matched the preview.")
	default:
		m.lead = append(m.lead, strings.TrimSuffix("⚠️ It did not match the preview: "+oneLine(u.Mismatch), ": "))
	}
	values, defaults := valueSections(u.Values, len(u.Values), chatDetail)
	m.sections = []*section{values, defaults}
	m.abridgeDigests(nil)
	return m.fit(markup, limit)
}
