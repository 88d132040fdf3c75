package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

const (
	controllerName   = "preview-controller"
	changeRequestKey = eventv1.Group + "/" + eventv1.MetaChangeRequestKey
)

// content is what there is to say, before anyone is known to listen.
type content struct {
	reason, token string
	// sender tells apart the previews that send about one subject.
	sender        string
	changeRequest string
	// own and fromValues are metadata, as eventMetadata takes them.
	own, fromValues map[string]string
	write           func(report.Markup, report.Size) string
}

// delivery is one event and those who will hear it.
type delivery struct {
	subject   *subject
	listeners []Listener
	severity  string
	text      string
	metadata  map[string]string
}

// deliveries writes the content for each subject that has listeners. Subjects come in order of preference.
func (c content) deliveries(subjects []*subject) []delivery {
	var all []delivery
	for _, s := range subjects {
		candidates := filter(s.listeners, func(l Listener) bool {
			return l.Problem == "" && (l.Role == RoleMessage || l.Role == RoleComment && c.changeRequest != "")
		})
		if len(candidates) == 0 {
			continue
		}
		d := c.writeFor(s, candidates)
		// An Alert whose lists reject the text should not shape it, if the others still take the result.
		if n := len(d.listeners); n > 0 && n < len(candidates) {
			roomier := c.writeFor(s, d.listeners)
			if len(roomier.listeners) == n && len(filter(candidates, roomier.passes)) == n {
				d = roomier
			}
		}
		if len(d.listeners) > 0 {
			all = append(all, d)
		}
	}
	return withoutRepeats(all)
}

func (c content) writeFor(s *subject, listeners []Listener) delivery {
	markup := markupFor(listeners)
	d := delivery{subject: s, severity: eventv1.EventSeverityInfo, metadata: eventMetadata(markup, c.own, c.fromValues)}
	d.text = c.write(markup, limitFor(listeners, d.metadata))
	d.listeners = filter(listeners, d.passes)
	return d
}

func (d delivery) passes(l Listener) bool { return l.passes(d.text) }

// reaches is false for a match on a preview's labels, which notification-controller may be unable to read.
func (d delivery) reaches(alert string) bool {
	return slices.ContainsFunc(d.listeners, func(l Listener) bool {
		return l.Alert == alert && (!l.byLabels || d.subject.group() != v1alpha1.GroupVersion.Group)
	})
}

// withoutRepeats drops, last first, each delivery whose Alerts all hear another.
func withoutRepeats(all []delivery) []delivery {
	for i := len(all) - 1; i >= 0; i-- {
		others := slices.Delete(slices.Clone(all), i, i+1)
		needed := slices.ContainsFunc(all[i].listeners, func(l Listener) bool {
			return !slices.ContainsFunc(others, func(d delivery) bool { return d.reaches(l.Alert) })
		})
		if !needed {
			all = others
		}
	}
	return all
}

// sent is the recent history of one preview's events about one subject.
type sent struct {
	// results holds a token and revision for each change of result, oldest first.
	results []string
	changes int
	token   string
}

// next returns the history with one more event. Its token is the plain one, unless the result has
// come back on the same revision: notification-controller would then drop it as a duplicate.
func (s sent) next(token, revision string) sent {
	const remembered = 32
	result := token + " " + revision
	if len(s.results) > 0 && s.results[len(s.results)-1] == result {
		return s
	}
	if slices.Contains(s.results, result) {
		token = fmt.Sprintf("%s#%d", token, s.changes)
	}
	recent := s.results[max(0, len(s.results)-remembered):]
	return sent{results: append(slices.Clone(recent), result), changes: s.changes + 1, token: token}
}

func (n *Notifier) deliver(ctx context.Context, c content, d delivery) error {
	key := c.sender + " " + d.subject.String()
	history, _ := n.history.Get(key)
	history = history.next(c.token, c.own[eventv1.MetaRevisionKey])
	// Remembered before the answer comes, since an event can arrive although its answer is lost.
	n.history.Put(key, history, 160*len(history.results))

	prefix := d.subject.group() + "/"
	metadata := map[string]string{prefix + eventv1.MetaTokenKey: history.token}
	for key, value := range d.metadata {
		metadata[prefix+key] = value
	}
	if c.changeRequest != "" {
		metadata[changeRequestKey] = c.changeRequest
	}
	return n.post(ctx, eventv1.Event{
		InvolvedObject: d.subject.ref, Severity: d.severity, Timestamp: metav1.Now(),
		Message: d.text, Reason: c.reason, Metadata: metadata, ReportingController: controllerName,
	})
}

// post sends the event itself, because Flux's recorder hides the answer.
func (n *Notifier) post(ctx context.Context, event eventv1.Event) error {
	body, err := json.Marshal(event)
	if err != nil {
		return fmt.Errorf("encoding the event: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, n.options.Address, bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("--events-addr: %w", err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := n.options.HTTPClient.Do(request)
	if err != nil {
		return fmt.Errorf("reaching notification-controller: %w", err)
	}
	// Draining lets the connection be used again.
	_, _ = io.Copy(io.Discard, io.LimitReader(response.Body, 4<<10))
	_ = response.Body.Close()
	// 429 means that it has had this very event.
	if code := response.StatusCode; code/100 != 2 && code != http.StatusTooManyRequests {
		return fmt.Errorf("notification-controller answered %d %s", code, http.StatusText(code))
	}
	return nil
}
