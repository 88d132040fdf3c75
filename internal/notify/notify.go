// Package notify sends previews to notification-controller, written for the Alerts that will hear them.
package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	branchKind = report.BranchKind

	verdictKey      = "verdict"
	chartVersionKey = "chart-version"
	appVersionKey   = "app-version"
)

// Options configure a Notifier.
type Options struct {
	// Address is notification-controller's event endpoint. Without one nothing is sent.
	Address string
	// Reader lists Alerts, gets Providers, and gets the metadata of a source that an Alert selects by label.
	Reader client.Reader
	// NoCrossNamespaceRefs is notification-controller's flag.
	NoCrossNamespaceRefs bool
	// HTTPClient is optional.
	HTTPClient *http.Client
}

// Notifier sends events. It is safe for concurrent use.
type Notifier struct {
	options Options
	history *lru.Cache[sent]
}

// New returns a Notifier.
func New(options Options) *Notifier {
	if options.HTTPClient == nil {
		options.HTTPClient = &http.Client{
			Timeout: 20 * time.Second,
			// A redirected POST becomes a GET, whose success would pass for delivery.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
	}
	return &Notifier{options: options, history: lru.New[sent]("notifications", 4<<20)}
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

	// Unwanted marks a result that Wanted refuses. The comment and the status must still follow it.
	Unwanted bool
	// Repeat marks a result that was sent for an earlier commit. Only the status is set.
	Repeat bool
}

// Outcome says who heard a message, in the terms of the Notified condition.
type Outcome struct {
	// Alerts are namespace/name.
	Alerts          []string
	Reason, Message string
}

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

// Send posts one event for each subject that needs one. After an error, call it again:
// notification-controller drops what it has had in the last five minutes.
func (n *Notifier) Send(ctx context.Context, m Message) (Outcome, error) {
	if n.options.Address == "" {
		return notConfigured(), nil
	}
	subjects := previewSubjects(m.Preview, m.PreviewKind, m.Source)
	if err := n.findListeners(ctx, subjects); err != nil {
		return failed(err)
	}
	text := m.content()
	var texts []delivery
	if !m.Repeat && (!m.Unwanted || text.changeRequest != "") {
		texts = text.deliveries(m.audience(subjects))
	}
	status, statuses := m.status(subjects)
	if err := errors.Join(n.deliverAll(ctx, text, texts), n.deliverAll(ctx, status, statuses)); err != nil {
		return failed(err)
	}
	if len(texts)+len(statuses) == 0 && (m.Unwanted || m.Repeat) {
		return Outcome{Reason: v1alpha1.FilteredReason, Message: "This result needs no message"}, nil
	}
	return outcome(subjects, append(texts, statuses...)), nil
}

// audience returns, for an unwanted result, only the subjects that have a comment to update.
func (m Message) audience(subjects []*subject) []*subject {
	return filter(subjects, func(s *subject) bool {
		return !m.Unwanted || slices.ContainsFunc(s.listeners, func(l Listener) bool { return l.Problem == "" && l.Role == RoleComment })
	})
}

func (m Message) content() content {
	doc := m.Document
	doc.Kind, doc.Namespace, doc.Name = m.PreviewKind, m.Preview.GetNamespace(), m.Preview.GetName()
	c := content{
		reason: "Preview" + string(verdictOf(doc)),
		token:  doc.Digest,
		sender: doc.Kind + "/" + doc.Namespace + "/" + doc.Name,
		own:    map[string]string{eventv1.MetaRevisionKey: doc.Revision, verdictKey: string(verdictOf(doc))},
		write:  func(markup report.Markup, limit report.Size) string { return report.Chat(doc, markup, limit) },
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

func (n *Notifier) deliverAll(ctx context.Context, c content, deliveries []delivery) error {
	for _, d := range deliveries {
		if err := n.deliver(ctx, c, d); err != nil {
			return err
		}
	}
	return nil
}

func notConfigured() Outcome {
	return Outcome{Reason: v1alpha1.NotConfiguredReason, Message: "The controller runs without --events-addr"}
}

func failed(err error) (Outcome, error) {
	return Outcome{Reason: v1alpha1.DeliveryFailedReason, Message: err.Error()}, err
}

func outcome(subjects []*subject, deliveries []delivery) Outcome {
	var alerts []string
	for _, d := range deliveries {
		for _, l := range d.listeners {
			alerts = append(alerts, l.Alert)
		}
	}
	slices.Sort(alerts)
	if alerts = slices.Compact(alerts); len(alerts) > 0 {
		return Outcome{Alerts: alerts, Reason: v1alpha1.DeliveredReason, Message: "Sent to Alert " + few(alerts, ", ")}
	}
	var names, reasons []string
	for _, s := range subjects {
		names = append(names, s.String())
		for _, l := range s.listeners {
			reasons = append(reasons, l.Alert+": "+l.whySilent())
		}
	}
	if len(reasons) == 0 {
		return Outcome{Reason: v1alpha1.NoAlertReason, Message: "No Alert selects " + few(names, " or ")}
	}
	slices.Sort(reasons)
	return Outcome{Reason: v1alpha1.NoAlertReason, Message: "No Alert heard it. " + few(slices.Compact(reasons), "; ")}
}

func (l Listener) whySilent() string {
	switch {
	case l.Problem != "":
		return l.Problem
	case l.Role == RoleComment:
		return "its Provider comments only for a BranchPreview of a pull request"
	case l.Role == RoleStatus:
		return "its Provider sets commit statuses, which need notify.commitStatus and a commit that is not production's"
	}
	return "its inclusionList or exclusionList rejects the message"
}

// few joins as many items as a condition has room for.
func few(items []string, separator string) string {
	const room = 1000
	text := items[0]
	for i, item := range items[1:] {
		if len(text)+len(item) > room {
			return fmt.Sprintf("%s and %d more", text, len(items)-1-i)
		}
		text = strings.Join([]string{text, item}, separator)
	}
	return text
}
