package notify

import (
	"regexp"
	"slices"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

var commitHash = regexp.MustCompile(`(?:^|[:/])([0-9a-f]{40}|[0-9a-f]{64})$`)

func commitOf(revision string) string {
	if match := commitHash.FindStringSubmatch(revision); match != nil {
		return match[1]
	}
	return ""
}

// ownCommit returns the branch's commit, if it is known not to be production's.
func (m Message) ownCommit() string {
	production := []string{commitOf(m.ProductionRevision)}
	for _, release := range m.Document.Releases {
		if release.Production != nil {
			production = append(production, commitOf(release.Production.Revision))
		}
	}
	commit := commitOf(m.Document.Revision)
	if m.Source.Kind != sourcev1.GitRepositoryKind || slices.Max(production) == "" || slices.Contains(production, commit) {
		return ""
	}
	return commit
}

// status returns the events that set a commit status. They stand apart from the message because
// a failure needs the severity error; their commit_status key keeps them from chat and comments.
func (m Message) status(subjects []*subject) (content, []delivery) {
	commit := m.ownCommit()
	if !m.CommitStatus || commit == "" {
		return content{}, nil
	}
	c := m.content()
	c.sender, c.changeRequest = "status of "+c.sender, ""
	verdict := verdictOf(m.Document)
	d := delivery{
		severity: eventv1.EventSeverityInfo,
		text:     "Commit status of " + m.PreviewKind + "/" + m.Preview.GetNamespace() + "/" + m.Preview.GetName() + ": " + string(verdict),
		metadata: map[string]string{
			eventv1.MetaCommitStatusKey: eventv1.MetaCommitStatusUpdateValue,
			eventv1.MetaRevisionKey:     statusRevision(m.Document.Revision, commit),
			verdictKey:                  string(verdict),
			"preview":                   m.Preview.GetName(),
		},
	}
	if verdict == v1alpha1.VerdictWillFail || verdict == v1alpha1.VerdictUnknown {
		d.severity = eventv1.EventSeverityError
	}
	// A generic provider forwards status events too, so a subject without one is preferred.
	var quiet, overheard []delivery
	for _, s := range subjects {
		hearing := filter(s.listeners, func(l Listener) bool {
			return (l.Problem == "" || l.errorsOnly && d.severity == eventv1.EventSeverityError) && d.passes(l)
		})
		d.subject, d.listeners = s, filter(hearing, func(l Listener) bool { return l.Role == RoleStatus })
		switch {
		case len(d.listeners) == 0:
		case slices.ContainsFunc(hearing, func(l Listener) bool { return isGeneric(l.ProviderType) }):
			overheard = append(overheard, d)
		default:
			quiet = append(quiet, d)
		}
	}
	return c, withoutRepeats(append(quiet, overheard...))
}

// statusRevision drops a branch name that would need escaping, since providers parse this value.
func statusRevision(revision, commit string) string {
	switch {
	case report.Portable.Escape(revision) == revision:
		return revision
	case len(commit) == 64:
		return "sha256:" + commit
	}
	return "sha1:" + commit
}
