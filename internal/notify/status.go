package notify

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// clusterKey is the metadata key that a Provider's commitStatusExpr tells clusters apart by.
const clusterKey = "cluster"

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

// statuses returns the events that set a commit status. They stand apart from the message because
// a failure needs the severity error; their commit_status key keeps them from chat and comments.
func (n *Notifier) statuses(ctx context.Context, m Message, subjects []*subject) ([]delivery, error) {
	commit := m.ownCommit()
	if !m.CommitStatus || commit == "" {
		return nil, nil
	}
	verdict, revision := verdictOf(m.Document), statusRevision(m.Document.Revision, commit)
	d := delivery{
		severity: eventv1.EventSeverityInfo,
		reason:   m.reason(),
		text:     "Commit status of " + m.PreviewKind + "/" + m.Preview.GetNamespace() + "/" + m.Preview.GetName() + ": " + string(verdict),
		metadata: map[string]string{
			eventv1.MetaCommitStatusKey: eventv1.MetaCommitStatusUpdateValue,
			eventv1.MetaRevisionKey:     revision,
			verdictKey:                  string(verdict),
			"preview":                   m.Preview.GetName(),
		},
	}
	if m.Document.Routine {
		d.metadata[routineKey] = "true"
	}
	if m.Fails() {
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
	all := withoutRepeats(append(quiet, overheard...))
	for i := range all {
		// notification-controller 1.8.0 drops a status that lacks this key.
		all[i].steering = map[string]string{eventv1.MetaCommitKey: revision}
		if lacksCluster(all[i].listeners) {
			var err error
			if all[i].steering[clusterKey], err = n.clusterID(ctx); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// lacksCluster is false if every Alert names the cluster itself. notification-controller prefers an Alert's key, and warns of the conflict.
func lacksCluster(listeners []Listener) bool {
	return slices.ContainsFunc(listeners, func(l Listener) bool { return l.metadata[clusterKey] == "" })
}

// Fails reports whether a verdict fails the commit status where there is no policy.
func Fails(verdict v1alpha1.Verdict) bool {
	return verdict == v1alpha1.VerdictWillFail || verdict == v1alpha1.VerdictUnknown
}

// clusterID names the cluster where an Alert does not, so that no two clusters set the same status.
func (n *Notifier) clusterID(ctx context.Context) (string, error) {
	if name := n.options.Origin.Cluster; name != "" {
		return name, nil
	}
	system := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := n.options.Reader.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, system); err != nil {
		return "", fmt.Errorf("reading the namespace %s, whose UID names the cluster: %w", metav1.NamespaceSystem, err)
	}
	id, _, _ := strings.Cut(string(system.UID), "-")
	return id, nil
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
