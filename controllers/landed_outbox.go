package controllers

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/internal/notify"
)

// outboxMemory is for how long a Landed event is worth another attempt.
const outboxMemory = 24 * time.Hour

// outbox keeps each Landed event until notification-controller has had time to report a failure, and
// sends it again if there is one. Unlike a result, the event cannot be written anew: Helm drops old records.
type outbox struct {
	courier *Courier
	ledger  *ledger[[]outboxEntry]
	// started bounds how long failures have been watched for.
	started time.Time
}

type outboxEntry struct {
	ID string `json:"id"`
	notify.Posted
	Failures int `json:"failures,omitempty"`
	// Due is when to send it again. It is zero while the last attempt may have succeeded.
	Due metav1.MicroTime `json:"due,omitzero"`
}

// keep takes the events that were just sent. They are saved with the next flush.
func (o *outbox) keep(ctx context.Context, release types.NamespacedName, posted []notify.Posted) {
	if _, err := o.ledger.get(ctx, release); err != nil {
		log.FromContext(ctx).Error(err, "a Landed event will not be sent again if it fails")
		return
	}
	for _, p := range posted {
		o.ledger.update(release, func(entries []outboxEntry) []outboxEntry {
			return append(slices.Clip(entries), outboxEntry{ID: rand.Text(), Posted: p})
		})
	}
}

// Start implements manager.Runnable.
func (o *outbox) Start(ctx context.Context) error {
	o.started = time.Now()
	if o.courier.Notifier.Configured() {
		wait.UntilWithContext(ctx, o.pass, ledgerPause)
		o.save(ctx)
	}
	return nil
}

func (o *outbox) pass(ctx context.Context) {
	all, err := o.ledger.all(ctx)
	if err != nil {
		log.FromContext(ctx).Error(err, "reading the Landed events that may need another attempt")
		return
	}
	for release, entries := range all {
		for _, entry := range entries {
			if ctx.Err() != nil {
				return
			}
			o.advance(log.IntoContext(ctx, log.FromContext(ctx).WithValues("helmrelease", release)), release, entry)
		}
	}
	o.save(ctx)
}

func (o *outbox) advance(ctx context.Context, release types.NamespacedName, entry outboxEntry) {
	now, settled := time.Now(), false
	switch {
	case now.Sub(entry.Event.Timestamp.Time) > outboxMemory:
		log.FromContext(ctx).Info("giving up on a Landed event that notification-controller cannot pass on", "alerts", entry.Alerts)
		settled = true
	case entry.Due.IsZero() && o.courier.failures.Unheard(entry.Posted):
		entry.fail(o.courier.Timing)
	case entry.Due.IsZero():
		settled = min(now.Sub(entry.Time.Time), now.Sub(o.started)) > notify.FailureWindow
	case now.After(entry.Due.Time):
		log.FromContext(ctx).Info("sending a Landed event again", "alerts", entry.Alerts)
		entry.Time, entry.Due = metav1.NewMicroTime(now), metav1.MicroTime{}
		if err := o.courier.Notifier.Repost(context.WithoutCancel(ctx), entry.Posted); err != nil {
			log.FromContext(ctx).Error(err, "sending a Landed event")
			entry.fail(o.courier.Timing)
		}
	}
	o.ledger.update(release, func(entries []outboxEntry) (kept []outboxEntry) {
		for _, other := range entries {
			if other.ID != entry.ID {
				kept = append(kept, other)
			} else if !settled {
				kept = append(kept, entry)
			}
		}
		return kept
	})
}

func (e *outboxEntry) fail(timing Timing) {
	e.Due = metav1.NewMicroTime(time.Now().Add(timing.backOff(e.Failures)))
	e.Failures++
}

// save goes ahead even while the controller stops.
func (o *outbox) save(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	if _, err := o.ledger.flush(ctx, true); err != nil {
		log.FromContext(ctx).Error(err, "saving the Landed events that may need another attempt")
	}
}
