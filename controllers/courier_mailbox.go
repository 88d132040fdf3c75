package controllers

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	sentTo = "Sent to Alert "
	// maxReceiptAlerts keeps the receipts within their share of the status.
	maxReceiptAlerts = 8
	// recoveryLag covers for source-controller, which clears a source's failure before it replaces the artifact.
	// The old artifact's result would be news only to those who heard of the failure.
	recoveryLag = time.Second
)

var roles = []notify.Role{notify.RoleMessage, notify.RoleComment, notify.RoleStatus}

// letter is one result of a preview, with all that decides whether and when it is sent. It is never changed.
type letter struct {
	notify.Message
	options v1alpha1.Notify
	// tracker is the BranchTracker that made the preview, if any.
	tracker types.NamespacedName
	// faulty is set if an input was missing, in a way that often passes by itself.
	faulty bool
	// settling, lagging and merged are the outcome's.
	settling, lagging, merged bool
}

// oftenPassing are the reasons that a restart, a short outage or a source on its way can give.
var oftenPassing = []string{
	v1alpha1.SourceNotFoundReason, v1alpha1.SourceNotReadyReason, v1alpha1.ArtifactFailedReason, v1alpha1.DownloadFailedReason, v1alpha1.ClusterErrorReason,
}

func newLetter(preview client.Object, branch source.Ref, options v1alpha1.PreviewOptions, changeRequest string, outcome planner.Outcome) *letter {
	// A letter is kept until the next, so holds only what messages are made of.
	document := outcome.Document
	document.Bodies, document.Releases = nil, slices.Clone(document.Releases)
	l := &letter{
		options: *cmp.Or(options.Notify, &v1alpha1.Notify{}), tracker: trackerOf(preview),
		faulty:   outcome.Problem != nil && slices.Contains(oftenPassing, outcome.Problem.Reason),
		settling: outcome.Settling, lagging: outcome.Lagging, merged: outcome.Merged,
	}
	for i, release := range document.Releases {
		document.Releases[i].Bodies, l.faulty = nil, l.faulty || slices.Contains(oftenPassing, release.ErrorReason)
	}
	identity := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		Namespace: preview.GetNamespace(), Name: preview.GetName(), UID: preview.GetUID(), Generation: preview.GetGeneration(),
		Labels: preview.GetLabels(), Annotations: preview.GetAnnotations(),
	}}
	l.Message = notify.Message{
		Preview: identity, PreviewKind: keyOf(preview).kind, Source: branch, Document: document,
		ChangeRequest: changeRequest, CommitStatus: l.options.CommitStatus, ProductionRevision: outcome.ProductionRevision, Policy: options.Policy,
	}
	return l
}

func (l *letter) sameResult(other *letter) bool {
	return other != nil && l.Document.Digest == other.Document.Digest && l.Document.Revision == other.Document.Revision
}

// byPolicy reports whether the policy passes or fails the result against its verdict's default.
func (l *letter) byPolicy() bool { return l.Fails() != notify.Fails(l.Document.Verdict) }

// affects is false if the branch has nothing to do with this cluster. A release is listed also if an edit to it has no effect.
func (l *letter) affects() bool {
	return l.Document.Verdict != v1alpha1.VerdictNoChanges || len(l.Document.Releases) > 0 ||
		slices.ContainsFunc(l.Document.Findings, func(f v1alpha1.Finding) bool { return f.Code != v1alpha1.ProductionNotReady })
}

// commented reports whether the request has a comment, or may have.
func commented(delivery v1alpha1.Delivery) bool { return delivery.Comment.Verdict != "" }

func (l *letter) receipt() v1alpha1.Receipt {
	return v1alpha1.Receipt{Digest: l.Document.Digest, Revision: l.Document.Revision, ProductionRevision: l.ProductionRevision}
}

// mailbox is what is held in memory about one preview's messages.
type mailbox struct {
	Timing
	uid types.UID
	// letter is the latest result. It may be read without the lock.
	letter atomic.Pointer[letter]

	// mu also orders the writes to the preview's status.
	mu sync.Mutex
	// delivery, lastDigest and notified are ahead of the status, never behind. Without a type, notified stands for no condition.
	delivery   v1alpha1.Delivery
	lastDigest string
	notified   metav1.Condition
	sending    bool

	// received is when the letter came. passing is its state, which has lasted from passingSince.
	received, passingSince time.Time
	passing                passingState
	// burstEnds is when the last message has been followed by enough quiet. notBefore is another bound on the next.
	burstEnds, notBefore time.Time
	// heldSince is when a result that has lasted began to wait for something else. asked is when its tracker was asked about it.
	heldSince, asked time.Time
	// attempts counts the failures to send this result, and failure describes the last until retryAt.
	attempts int
	failure  string
	retryAt  time.Time
}

func (b *mailbox) receiptFor(role notify.Role) *v1alpha1.Receipt { return receiptIn(&b.delivery, role) }

func receiptIn(delivery *v1alpha1.Delivery, role notify.Role) *v1alpha1.Receipt {
	switch role {
	case notify.RoleComment:
		return &delivery.Comment
	case notify.RoleStatus:
		return &delivery.CommitStatus
	}
	return &delivery.Message
}

func (b *mailbox) receive(l *letter, now time.Time) {
	previous := b.letter.Swap(l)
	if state := b.passingState(l); state != b.passing {
		b.passing, b.passingSince = state, now
	}
	if b.received = now; l.sameResult(previous) {
		return
	}
	if now.Before(b.burstEnds) {
		b.burstEnds = now.Add(b.Quiet)
	}
	if previous != nil && previous.faulty && b.lastDigest == previous.Document.Digest {
		b.notBefore = now.Add(recoveryLag)
	}
	b.asked, b.attempts, b.retryAt = time.Time{}, 0, time.Time{}
}

// has reports whether the Providers of a role need nothing more of a letter.
func (b *mailbox) has(role notify.Role, l *letter) bool {
	receipt, document := b.receiptFor(role), l.Document
	switch role {
	case notify.RoleStatus:
		return !l.CommitStatus || receipt.Digest != "" && receipt.Revision == document.Revision && receipt.Verdict == document.Verdict && receipt.ByPolicy == l.byPolicy()
	case notify.RoleComment:
		kept := receipt.Merged && (document.Revision == "" || document.Revision == receipt.Revision)
		return l.ChangeRequest == "" || kept || receipt.Digest == document.Digest || !commented(b.delivery) && receipt.Digest == "" && !l.affects()
	}
	return receipt.Digest == document.Digest
}

// wanted adds to spec.notify that whoever heard of a failure hears what became of it.
func (b *mailbox) wanted(l *letter) bool {
	return notify.Wanted(&l.options, l.Document) || notify.Fails(b.delivery.Message.Verdict) || b.delivery.Message.ByPolicy
}

// doubt marks the receipts that a dispatch is about to replace, and returns them as they were.
func (b *mailbox) doubt(dispatch notify.Dispatch) (before v1alpha1.Delivery) {
	before = b.delivery
	for role := range dispatch.Alerts() {
		receipt := b.receiptFor(role)
		if receipt.Digest = ""; notify.Fails(b.letter.Load().Document.Verdict) || role == notify.RoleComment && !commented(before) {
			receipt.Verdict = b.letter.Load().Document.Verdict
		}
	}
	return before
}

// sent notes what became of a dispatch. A newer letter may have come meanwhile.
func (b *mailbox) sent(l *letter, dispatch notify.Dispatch, before v1alpha1.Delivery, progress map[notify.Role]notify.Progress, began time.Time, err error) {
	for role, alerts := range dispatch.Alerts() {
		switch receipt := b.receiptFor(role); progress[role] {
		case notify.Untouched:
			*receipt = *receiptIn(&before, role)
		case notify.Taken:
			*receipt = l.receipt()
			receipt.ByPolicy = l.byPolicy()
			receipt.Verdict, receipt.Alerts, receipt.Time = l.Document.Verdict, alerts[:min(len(alerts), maxReceiptAlerts)], metav1.NewTime(began).Rfc3339Copy()
		}
	}
	if !errors.Is(err, notify.ErrNotTaken) {
		b.burstEnds, b.heldSince, b.asked = time.Now().Add(b.Quiet), time.Time{}, time.Time{}
	}
	switch {
	case errors.Is(err, notify.ErrNotTaken):
		const longest = 30 * time.Second
		wait := time.Second
		if b.notified.Reason == v1alpha1.DeliveryFailedReason {
			wait = min(max(time.Since(b.notified.LastTransitionTime.Time)/2, wait), longest)
		}
		b.failure, b.retryAt = "notification-controller did not accept the event; trying again", time.Now().Add(wait)
	case err != nil:
		b.retryLater("notification-controller did not finish with the event; trying again")
	}
}

func (b *mailbox) retryLater(failure string) {
	b.failure, b.retryAt = failure, time.Now().Add(b.backOff(b.attempts))
	b.attempts++
}

// backOff is the wait after a failure that follows some others. It grows steeply, since each attempt may reach some of the people.
func (t Timing) backOff(failures int) time.Duration {
	const longest = 30 * time.Minute
	wait := max(t.Quiet, time.Second)
	for range min(failures, 10) {
		wait = min(3*wait, longest)
	}
	return wait
}

func (b *mailbox) set(state metav1.ConditionStatus, reason, message string) {
	if b.notified.Status != state {
		b.notified.LastTransitionTime = metav1.Now().Rfc3339Copy()
	}
	b.notified.Type, b.notified.Status, b.notified.Reason, b.notified.Message = v1alpha1.NotifiedCondition, state, reason, clipCondition(message)
	b.notified.ObservedGeneration = b.letter.Load().Preview.GetGeneration()
}

func (b *mailbox) waiting(why string) { b.set(metav1.ConditionUnknown, meta.ProgressingReason, why) }

// stamp copies the Courier's part of the status into a preview.
func (b *mailbox) stamp(preview client.Object) {
	status := notifyStatusOf(preview)
	*status.delivery, *status.lastDigest = *b.delivery.DeepCopy(), b.lastDigest
	switch existing := apimeta.FindStatusCondition(status.Conditions, v1alpha1.NotifiedCondition); {
	case b.notified.Type == "":
		apimeta.RemoveStatusCondition(&status.Conditions, v1alpha1.NotifiedCondition)
	case existing != nil:
		*existing = b.notified
	default:
		status.Conditions = append(status.Conditions, b.notified)
	}
}
