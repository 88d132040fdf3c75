package notify

import (
	"regexp"
	"sync"
	"time"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
)

// FailureEvents selects the Kubernetes events in which notification-controller reports that
// it could not pass an event on. It sends in the background, so its answer never tells.
var FailureEvents = fields.SelectorFromSet(fields.Set{"involvedObject.kind": notificationv1.AlertKind, "type": corev1.EventTypeWarning})

// failedSubject is not anchored, since Kubernetes puts a prefix on the events that it combines.
var failedSubject = regexp.MustCompile(`(?:failed to (?:send|dispatch) notification for|error getting source object) ([^\s:]+)`)

const (
	// FailureWindow is how long after an event a failure is taken to be about it. A Provider's timeout is 15 seconds by default.
	FailureWindow = 2 * time.Minute
	// failureMemory outlasts the hour for which Kubernetes keeps events.
	failureMemory = 2 * time.Hour
)

// Failures remembers when each Alert failed to pass on an event about each subject. The zero value is ready for use.
type Failures struct {
	mu    sync.Mutex
	times map[[2]string][]time.Time
}

// Note takes one of the FailureEvents, and returns the subject that it concerns, or "".
func (f *Failures) Note(event *corev1.Event) (subject string) {
	match := failedSubject.FindStringSubmatch(event.Message)
	// Whoever may write events in a namespace speaks only for its Alerts.
	if match == nil || event.InvolvedObject.Namespace != event.Namespace {
		return ""
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.times == nil {
		f.times = map[[2]string][]time.Time{}
	}
	for key, times := range f.times {
		if f.times[key] = filter(times, func(at time.Time) bool { return time.Since(at) < failureMemory }); len(f.times[key]) == 0 {
			delete(f.times, key)
		}
	}
	key := [2]string{event.Namespace + "/" + event.InvolvedObject.Name, match[1]}
	f.times[key] = append(f.times[key], event.LastTimestamp.Time)
	return match[1]
}

// Among returns those of the Alerts that failed to pass on what was sent at a time about any of the subjects.
func (f *Failures) Among(alerts, subjects []string, sent time.Time) []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	// An event's time has whole seconds.
	sent = sent.Truncate(time.Second)
	return filter(alerts, func(alert string) bool {
		for _, subject := range subjects {
			for _, at := range f.times[[2]string{alert, subject}] {
				if !at.Before(sent) && at.Sub(sent) < FailureWindow {
					return true
				}
			}
		}
		return false
	})
}
