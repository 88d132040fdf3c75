package notify

import (
	"maps"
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
	reason        string
	changeRequest string
	cluster       string
	// own and fromValues are metadata, as eventMetadata takes them.
	own, fromValues map[string]string
	write           func(report.Markup, report.Size) string
}

// delivery is one event and those who will hear it.
type delivery struct {
	subject                *subject
	listeners              []Listener
	severity, reason, text string
	// metadata goes under the subject's group, and steering under that of events.
	metadata, steering map[string]string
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
	d := delivery{subject: s, severity: eventv1.EventSeverityInfo, reason: c.reason, metadata: eventMetadata(markup, c.own, c.fromValues)}
	d.steering = map[string]string{}
	printed := maps.Clone(d.metadata)
	if c.cluster != "" && d.metadata[clusterKey] == "" && lacksCluster(listeners) {
		d.steering[clusterKey], printed[clusterKey] = c.cluster, c.cluster
	}
	if c.changeRequest != "" {
		d.steering[eventv1.MetaChangeRequestKey] = c.changeRequest
	}
	d.text = c.write(markup, limitFor(listeners, printed))
	d.listeners = filter(listeners, d.passes)
	// Without a revision, no Provider can take the message for a passing status.
	if slices.ContainsFunc(s.listeners, func(l Listener) bool { return l.Problem == "" && l.setsStatusForAll && d.passes(l) }) {
		delete(d.metadata, eventv1.MetaRevisionKey)
	}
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

func (d delivery) event() eventv1.Event {
	prefix := d.subject.group() + "/"
	metadata := map[string]string{}
	for key, value := range d.metadata {
		metadata[prefix+key] = value
	}
	for key, value := range d.steering {
		metadata[eventv1.Group+"/"+key] = value
	}
	return eventv1.Event{
		InvolvedObject: d.subject.ref, Severity: d.severity, Timestamp: metav1.Now(),
		Message: d.text, Reason: d.reason, Metadata: metadata, ReportingController: controllerName,
	}
}
