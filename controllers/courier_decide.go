package controllers

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	// passingRetry is how often a result is computed again to see whether its state lasts.
	passingRetry = 10 * time.Second
	// fetchPoll is how often a source is looked at until it has finished fetching.
	fetchPoll = 250 * time.Millisecond
	// upgradePatience multiplies the patience while an upgrade runs: Helm waits five minutes for its objects by default.
	upgradePatience = 5
	// maxOverheard bounds the attempts at a comment that chat hears each time.
	maxOverheard = 3
)

// next is what to do about a mailbox. With no field set, something else will wake it.
type next struct {
	// dispatch is to be sent now.
	dispatch *notify.Dispatch
	// wait is how soon to decide again, and recompute how soon a new letter is needed.
	wait, recompute time.Duration
	// settled is set if nothing is left to send.
	settled bool
}

// passingState says why a result is likely to be replaced soon. It is empty for one that is not.
type passingState string

const (
	inputMissing passingState = "an input is missing, which may pass"
	fluxAtWork   passingState = "Flux is at work on production"
	// productionMoving is fluxAtWork for a commit that people have had a result for.
	productionMoving passingState = "Flux is applying a change of production's"
	// requestMerged covers for a forge that closes a request only after it has pushed the merge.
	requestMerged passingState = "production has the branch's changes, so the request may have been merged"
)

func (b *mailbox) passingState(l *letter) passingState {
	told := l.Document.Revision != "" && slices.ContainsFunc(roles, func(role notify.Role) bool { return b.receiptFor(role).Revision == l.Document.Revision })
	switch {
	case l.faulty:
		return inputMissing
	// Until Flux has caught up, production's own new commit reads as a change of the branch's.
	case told && (l.settling || l.lagging):
		return productionMoving
	case l.settling:
		return fluxAtWork
	case l.tracker.Name != "" && b.looksMerged(l):
		return requestMerged
	}
	return ""
}

// looksMerged reports whether production has taken up a commit that people had a result for. A squash
// or a rebase leaves no trace in Git, but turns that result into NoChanges.
func (b *mailbox) looksMerged(l *letter) bool {
	last := b.delivery.Comment
	if last.Revision == "" {
		last = b.delivery.Message
	}
	vanished := l.Document.Verdict == v1alpha1.VerdictNoChanges && !slices.Contains([]v1alpha1.Verdict{"", v1alpha1.VerdictNoChanges, v1alpha1.VerdictUnknown}, last.Verdict)
	return l.ChangeRequest != "" && last.Revision == l.Document.Revision && last.ProductionRevision != l.ProductionRevision && (l.merged || vanished)
}

// decide sets the Notified condition, and returns what to do next.
func (c *Courier) decide(ctx context.Context, b *mailbox) (next, error) {
	l, now := b.letter.Load(), time.Now()
	switch {
	case l.options.Silent:
		b.notified = metav1.Condition{}
		return next{settled: true}, nil
	case !c.Notifier.Configured():
		b.set(metav1.ConditionFalse, v1alpha1.NotConfiguredReason, "The controller runs without --events-addr")
		return next{settled: true}, nil
	case b.sending:
		b.waiting("sending")
		return next{}, nil
	}
	if l.tracker.Name == "" && b.delivery.Comment.Digest != "" && b.looksMerged(l) {
		b.delivery.Comment.Merged = true
	}
	lost := c.noteFailures(b, l)
	owed := slices.DeleteFunc(slices.Clone(roles), func(role notify.Role) bool { return b.has(role, l) })
	if len(owed) == 0 {
		return b.settle(l, lost, ""), nil
	}
	leftOut := slices.Contains(owed, notify.RoleMessage) && !b.wanted(l)
	owed = slices.DeleteFunc(owed, func(role notify.Role) bool { return leftOut && role == notify.RoleMessage })
	dispatch, err := c.Notifier.Prepare(ctx, l.Message, owed...)
	if err != nil {
		return next{}, err
	}
	anyEvent := len(dispatch.Alerts()) > 0
	// A result that is left out must last too, or the one before it would be sent again when it returns.
	if anyEvent || leftOut && dispatch.Listened() {
		if held, why := c.hold(ctx, b, l, now); why != "" {
			b.waiting("waiting for the result to last: " + why)
			return held, nil
		}
	}
	if !anyEvent {
		if leftOut {
			b.delivery.Message = l.receipt()
		}
		return b.settle(l, lost, dispatch.WhySilent()), nil
	}
	if now.Before(b.retryAt) {
		b.set(metav1.ConditionFalse, v1alpha1.DeliveryFailedReason, b.failure)
		return next{wait: b.retryAt.Sub(now)}, nil
	}
	switch open, held, why := c.confirm(ctx, b, l, now); {
	case why != "":
		b.waiting(why)
		return held, nil
	// An unconfirmed request may have been merged, and its comment must then stay.
	case !open && slices.Contains(owed, notify.RoleComment) && (l.Document.Revision == "" || b.looksMerged(l)):
		owed = slices.DeleteFunc(owed, func(role notify.Role) bool { return role == notify.RoleComment })
		if dispatch, err = c.Notifier.Prepare(ctx, l.Message, owed...); err != nil || len(dispatch.Alerts()) == 0 {
			b.waiting(unconfirmed)
			return next{}, err
		}
	}
	// A failure stands until an attempt has succeeded.
	if b.notified.Reason != v1alpha1.DeliveryFailedReason {
		b.waiting("sending")
	}
	return next{dispatch: &dispatch}, nil
}

// noteFailures puts back in doubt what notification-controller took and then could not pass on.
// It returns the Alerts for which that is final, because another attempt would repeat it to others.
func (c *Courier) noteFailures(b *mailbox, l *letter) (lost []string) {
	var again []string
	for _, role := range roles {
		receipt := b.receiptFor(role)
		if len(receipt.Alerts) == 0 || !b.has(role, l) {
			continue
		}
		failed := c.failures.Among(receipt.Alerts, l.Subjects(), receipt.Time.Time)
		overheard := role == notify.RoleComment && b.attempts >= maxOverheard && b.delivery.Message.Time.Equal(&receipt.Time)
		switch {
		case len(failed) == 0:
		case receipt.Merged || overheard || role == notify.RoleMessage && len(failed) < len(receipt.Alerts):
			lost = append(lost, failed...)
		default:
			receipt.Digest, again = "", append(again, failed...)
		}
	}
	if len(again) > 0 {
		b.retryLater(notPassedOn(again) + "; trying again")
	}
	return lost
}

func notPassedOn(alerts []string) string {
	return "notification-controller could not pass the event on; see the Kubernetes events of Alert " + notify.Few(alerts, ", ")
}

// settle says who has the result, now that nothing is left to send.
func (b *mailbox) settle(l *letter, lost []string, whySilent string) next {
	var alerts []string
	for _, role := range roles {
		receipt := b.receiptFor(role)
		if role == notify.RoleStatus && (!l.CommitStatus || !b.has(role, l)) || role != notify.RoleStatus && receipt.Digest != l.Document.Digest {
			continue
		}
		if alerts = append(alerts, receipt.Alerts...); receipt.Revision != l.Document.Revision && !receipt.Merged {
			receipt.Revision, receipt.ProductionRevision = l.Document.Revision, l.ProductionRevision
		}
	}
	slices.Sort(alerts)
	b.heldSince = time.Time{}
	switch {
	case len(lost) > 0:
		b.set(metav1.ConditionFalse, v1alpha1.DeliveryFailedReason, notPassedOn(lost))
	case len(alerts) > 0:
		b.set(metav1.ConditionTrue, v1alpha1.DeliveredReason, sentTo+notify.Few(slices.Compact(alerts), ", "))
	case b.has(notify.RoleMessage, l):
		b.set(metav1.ConditionFalse, v1alpha1.FilteredReason, "This result needs no message")
	default:
		b.set(metav1.ConditionFalse, v1alpha1.NoAlertReason, whySilent)
		return next{settled: true}
	}
	b.lastDigest = l.Document.Digest
	return next{settled: true}
}

// hold says why a result should not go out yet, or returns "". No hold is endless.
func (c *Courier) hold(ctx context.Context, b *mailbox, l *letter, now time.Time) (next, string) {
	if b.passing != "" {
		patience := b.Patience
		if b.passing == productionMoving {
			patience *= upgradePatience
		}
		// Only a result that was computed after the wait shows that its state has lasted.
		if end := b.passingSince.Add(patience); b.received.Before(end) {
			b.heldSince = time.Time{}
			return next{recompute: min(max(end.Sub(now), time.Millisecond), passingRetry)}, string(b.passing)
		}
	}
	if b.heldSince = cmp.Or(b.heldSince, now); now.Sub(b.heldSince) >= b.Patience {
		return next{}, ""
	}
	if c.movingOn(ctx, l) {
		if now.Before(b.burstEnds) {
			b.burstEnds = now.Add(b.Quiet)
		}
		return next{wait: fetchPoll}, "the branch is moving on"
	}
	if wait := max(b.burstEnds.Sub(now), b.notBefore.Sub(now)); wait > 0 {
		return next{wait: wait}, "it came soon after another"
	}
	return next{}, ""
}

// movingOn reports whether the branch's source has a newer commit than the letter, or is fetching one.
func (c *Courier) movingOn(ctx context.Context, l *letter) bool {
	branch, err := source.Get(ctx, c.Client, l.Source)
	if err != nil || l.Document.Revision == "" || branch.GetArtifact() == nil {
		return false
	}
	if branch.GetArtifact().Revision != l.Document.Revision {
		return true
	}
	if repository, ok := branch.(*sourcev1.GitRepository); ok && !repository.Spec.Suspend {
		if token, asked := meta.ReconcileAnnotationValue(repository.Annotations); asked && token != repository.Status.LastHandledReconcileAt {
			return true
		}
	}
	getter, ok := branch.(conditions.Getter)
	return ok && (conditions.IsTrue(getter, sourcev1.ArtifactOutdatedCondition) || conditions.IsTrue(getter, sourcev1.FetchFailedCondition))
}

const unconfirmed = "waiting for the tracker to confirm that the branch or request is still open"

// confirm has the preview's tracker look at its server, so that nothing is sent for a closed request
// or a deleted commit. If the server gives no answer in time, open is false and why is empty.
func (c *Courier) confirm(ctx context.Context, b *mailbox, l *letter, now time.Time) (open bool, held next, why string) {
	if l.tracker.Name == "" || !c.looks.possible(ctx, c.Client, l.tracker) {
		return true, next{}, ""
	}
	if b.asked.IsZero() {
		b.asked = now
		c.looks.request(l.tracker)
	}
	remaining := b.Patience - now.Sub(b.asked)
	commit, listed, looked := c.looks.since(l.tracker, l.Preview.GetName(), b.asked)
	switch {
	case looked && !listed:
		return false, next{}, "the branch or request is no longer open"
	case !looked && remaining > 0:
		return false, next{wait: remaining}, unconfirmed
	case looked && remaining > 0 && l.Document.Revision != "" && !strings.HasSuffix(l.Document.Revision, commit):
		return false, next{wait: remaining}, "waiting for Flux to fetch the branch's latest commit"
	}
	return looked, next{}, ""
}
