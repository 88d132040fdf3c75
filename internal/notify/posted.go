package notify

import (
	"context"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Posted is an event that went to notification-controller, with what it takes to send it again.
type Posted struct {
	Event eventv1.Event `json:"event"`
	// Alerts were to hear it, as namespace/name.
	Alerts []string `json:"alerts"`
	// Time is when the last attempt began.
	Time metav1.MicroTime `json:"time"`
}

func (d delivery) posted() Posted {
	p := Posted{Event: d.event(), Time: metav1.NowMicro()}
	for _, l := range d.listeners {
		p.Alerts = append(p.Alerts, l.Alert)
	}
	return p
}

// Unheard reports whether every Alert failed to pass the event on. If one did pass it on, another attempt would repeat it there.
func (f *Failures) Unheard(p Posted) bool {
	return len(f.Among(p.Alerts, []string{subjectName(p.Event.InvolvedObject)}, p.Time.Time)) == len(p.Alerts)
}

// Repost sends an event again.
func (n *Notifier) Repost(ctx context.Context, p Posted) error { return n.post(ctx, p.Event) }
