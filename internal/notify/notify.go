// Package notify sends previews to notification-controller, written for the Alerts that will hear them.
package notify

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	branchKind = report.BranchKind

	verdictKey      = "verdict"
	routineKey      = "routine"
	chartVersionKey = "chart-version"
	appVersionKey   = "app-version"
)

// Options configure a Notifier.
type Options struct {
	// Address is notification-controller's event endpoint. Without one nothing is sent.
	Address string
	// Reader lists Alerts, gets Providers, and gets the metadata of kube-system and of a source that an Alert selects by label.
	Reader client.Reader
	// Settings returns notification-controller's. Without it they are those of the latest release, with no flag set.
	Settings func(context.Context) (flux.Notification, error)
	// Origin names the cluster and the page in every message.
	Origin report.Origin
	// HTTPClient is optional.
	HTTPClient *http.Client
}

// Notifier sends events. It is safe for concurrent use.
type Notifier struct {
	options Options
	// handlingTime is for how long notification-controller works on an event before it gives up.
	handlingTime time.Duration
}

// New returns a Notifier.
func New(options Options) *Notifier {
	if options.HTTPClient == nil {
		options.HTTPClient = &http.Client{
			// Hanging up cancels what notification-controller is doing, so this outlasts its own limit.
			Timeout: 25 * time.Second,
			// A redirected POST becomes a GET, whose success would pass for delivery.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
	}
	if options.Settings == nil {
		options.Settings = func(context.Context) (flux.Notification, error) { return flux.Notification{}, nil }
	}
	return &Notifier{options: options, handlingTime: 15 * time.Second}
}

// Message is one result of one preview.
type Message struct {
	Preview     client.Object
	PreviewKind string
	// Source is the staging source.
	Source   source.Ref
	Document report.Document
	// ChangeRequest is the pull request's number. Only a BranchPreview comments.
	ChangeRequest string
	// CommitStatus sets a status on the document's revision, unless that is ProductionRevision's commit.
	CommitStatus       bool
	ProductionRevision string
	// Policy decides whether the commit status fails. It may be nil.
	Policy *v1alpha1.Policy
}

// Fails reports whether the result fails the commit status.
func (m Message) Fails() bool { return m.Policy.Fails(m.Document.Standing()) }

// Wanted reports whether spec.notify asks for a message about this result.
func Wanted(spec *v1alpha1.Notify, doc report.Document) bool {
	if spec == nil {
		spec = &v1alpha1.Notify{}
	}
	drifted := slices.ContainsFunc(doc.Releases, func(r report.Release) bool {
		return len(r.Drift) > 0 || r.Totals != nil && r.Totals.Drifted > 0
	})
	switch {
	case spec.Silent:
		return false
	case drifted && (spec.Drift == nil || *spec.Drift):
		return true
	case len(spec.Verdicts) == 0:
		return doc.Verdict != v1alpha1.VerdictNoChanges
	}
	return slices.Contains(spec.Verdicts, verdictOf(doc))
}

func verdictOf(doc report.Document) v1alpha1.Verdict {
	return cmp.Or(doc.Verdict, v1alpha1.VerdictUnknown)
}

// Configured reports whether there is an address to send to.
func (n *Notifier) Configured() bool { return n.options.Address != "" }

// Prepare writes the events that bring a result to the Providers of some roles. Chat
// hears a comment's event too if they share a subject, so the dispatch may reach more.
func (n *Notifier) Prepare(ctx context.Context, m Message, roles ...Role) (Dispatch, error) {
	d := Dispatch{notifier: n, subjects: previewSubjects(m.Preview, m.PreviewKind, m.Source)}
	if err := n.findListeners(ctx, d.subjects); err != nil {
		return d, err
	}
	if slices.Contains(roles, RoleStatus) {
		var err error
		if d.deliveries, err = n.statuses(ctx, m, d.subjects); err != nil {
			return d, err
		}
	}
	text := m.content(n.options.Origin)
	if !slices.Contains(roles, RoleComment) {
		text.changeRequest = ""
	}
	addressed := func(l Listener) bool {
		return l.Problem == "" && l.Role != RoleStatus && slices.Contains(roles, l.Role)
	}
	texts := text.deliveries(filter(d.subjects, func(s *subject) bool { return slices.ContainsFunc(s.listeners, addressed) }))
	d.deliveries = append(d.deliveries, filter(texts, func(d delivery) bool { return slices.ContainsFunc(d.listeners, addressed) })...)
	return d, nil
}

// Subjects returns the objects that the message's events may be about, as Kind/namespace/name.
func (m Message) Subjects() (names []string) {
	for _, s := range previewSubjects(m.Preview, m.PreviewKind, m.Source) {
		names = append(names, s.String())
	}
	return names
}

func (m Message) reason() string { return "Preview" + string(verdictOf(m.Document)) }

func (m Message) content(origin report.Origin) content {
	doc := m.Document
	doc.Kind, doc.Namespace, doc.Name = m.PreviewKind, m.Preview.GetNamespace(), m.Preview.GetName()
	doc.Cluster, doc.Link = origin.Cluster, origin.Link(doc.Kind, doc.Namespace, doc.Name)
	c := content{
		reason: m.reason(), cluster: origin.Cluster,
		own:   map[string]string{eventv1.MetaRevisionKey: doc.Revision, verdictKey: string(verdictOf(doc))},
		write: func(markup report.Markup, limit report.Size) string { return report.Chat(doc, markup, limit) },
	}
	if doc.Routine {
		c.own[routineKey] = "true"
	}
	if m.PreviewKind == branchKind {
		c.changeRequest = m.ChangeRequest
	}
	if len(doc.Releases) == 1 {
		c.fromValues = doc.Releases[0].Metadata
		if chart := doc.Releases[0].Chart; chart != nil {
			c.own[chartVersionKey], c.own[appVersionKey] = chart.Version.To, chart.AppVersion.To
		}
	}
	return c
}
