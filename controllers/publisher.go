package controllers

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/reportstore"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/watch"
)

const (
	// sendTimeout bounds how long a silent notification-controller can hold up the status.
	sendTimeout = 3 * time.Second
	// patience is how long a fault that often passes by itself is kept out of chat.
	patience = 10 * time.Second
)

var oftenPassing = []string{v1alpha1.SourceNotFoundReason, v1alpha1.SourceNotReadyReason, v1alpha1.ArtifactFailedReason, v1alpha1.ClusterErrorReason}

// alertTopics wake a preview that nobody has heard yet.
var alertTopics = []watch.Topic{{Kind: "Alert"}, {Kind: "Provider"}}

// Publisher stores results and sends them, for every kind of preview.
type Publisher struct {
	Client   client.Client
	Notifier *notify.Notifier
	Recorder events.EventRecorder
}

// store saves the full report. The status stands without it, so a failure only asks for another try.
func (p Publisher) store(ctx context.Context, owner client.Object, previous *v1alpha1.ReportReference, document report.Document) (ref *v1alpha1.ReportReference, retry time.Duration) {
	ref, err := reportstore.Save(ctx, p.Client, owner, previous, document)
	switch {
	case err == nil:
		return ref, 0
	case apierrors.IsForbidden(err), errors.Is(err, reportstore.ErrTooLarge), errors.Is(err, reportstore.ErrNotOwned):
		log.FromContext(ctx).V(1).Info("the full report is not stored", "cause", err.Error())
		return nil, 0
	default:
		log.FromContext(ctx).Error(err, "storing the report")
		return nil, 2 * time.Second
	}
}

// announcement is a result to tell people about.
type announcement struct {
	preview       client.Object
	source        source.Ref
	options       *v1alpha1.Notify
	changeRequest string
	outcome       plan.Outcome
	// previousDigest and previousRevision are those that the status had.
	previousDigest, previousRevision string
	status                           *v1alpha1.CommonStatus
	// notified is the status's lastNotifiedDigest.
	notified *string
}

// announce sends a result once, sets Notified, and returns how soon to try again, or 0.
func (p Publisher) announce(ctx context.Context, a announcement) time.Duration {
	options, document := cmp.Or(a.options, &v1alpha1.Notify{}), a.outcome.Document
	if options.Silent {
		apimeta.RemoveStatusCondition(&a.status.Conditions, v1alpha1.NotifiedCondition)
		return 0
	}
	if document.Digest != a.previousDigest {
		p.record(a)
	}
	last := apimeta.FindStatusCondition(a.status.Conditions, v1alpha1.NotifiedCondition)
	owed := last != nil && (last.Reason == v1alpha1.DeliveryFailedReason || last.Reason == meta.ProgressingReason)
	repeat := document.Digest == *a.notified
	if repeat && !owed && (!options.CommitStatus || document.Revision == a.previousRevision) {
		return 0
	}
	if wait := a.holdBack(); wait > 0 && !repeat {
		// The status moves on to the new commit, which is owed its own even if the old result returns.
		if options.CommitStatus && document.Revision != a.previousRevision {
			setCondition(a.preview, a.status, v1alpha1.NotifiedCondition, metav1.ConditionUnknown, meta.ProgressingReason, "waiting for the result to settle")
		}
		return wait
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	sent, err := p.Notifier.Send(ctx, notify.Message{
		Preview: a.preview, PreviewKind: document.Kind, Source: a.source, Document: document, ChangeRequest: a.changeRequest,
		CommitStatus: options.CommitStatus, ProductionRevision: a.outcome.ProductionRevision,
		Unwanted: !notify.Wanted(a.options, document), Repeat: repeat,
	})
	if err != nil {
		setCondition(a.preview, a.status, v1alpha1.NotifiedCondition, metav1.ConditionFalse, v1alpha1.DeliveryFailedReason, "notification-controller did not accept the event; trying again")
		log.FromContext(ctx).Error(err, "sending the result")
		return backoff(a.status, v1alpha1.NotifiedCondition)
	}
	if repeat && !owed {
		return 0
	}
	state := metav1.ConditionFalse
	if sent.Reason == v1alpha1.DeliveredReason {
		state = metav1.ConditionTrue
	}
	setCondition(a.preview, a.status, v1alpha1.NotifiedCondition, state, sent.Reason, sent.Message)
	if sent.Reason != v1alpha1.NoAlertReason && sent.Reason != v1alpha1.NotConfiguredReason {
		*a.notified = document.Digest
	}
	return 0
}

// holdBack keeps a result that is about to change out of chat.
func (a announcement) holdBack() time.Duration {
	// Until Flux has caught up, production's own new commit reads as a change of the branch's.
	onlyProductionMoved := a.outcome.Lagging && *a.notified != "" && a.outcome.Document.Revision == a.previousRevision && a.preview.GetGeneration() == a.notifiedGeneration()
	if a.outcome.Settling || onlyProductionMoved {
		return patience
	}
	if failure := a.outcome.Problem; failure != nil && slices.Contains(oftenPassing, failure.Reason) {
		return max(patience-age(a.status, meta.ReadyCondition), 0)
	}
	return 0
}

func (a announcement) notifiedGeneration() int64 {
	if last := apimeta.FindStatusCondition(a.status.Conditions, v1alpha1.NotifiedCondition); last != nil {
		return last.ObservedGeneration
	}
	return 0
}

func (p Publisher) record(a announcement) {
	const maxNote = 1000
	document := a.outcome.Document
	kind, reason, note := corev1.EventTypeNormal, string(document.Verdict), document.Summary
	if failure := a.outcome.Problem; failure != nil {
		kind, reason, note = corev1.EventTypeWarning, failure.Reason, failure.Message
	}
	p.Recorder.Eventf(a.preview, nil, kind, reason, "Preview", "%s", strings.ToValidUTF8(note[:min(len(note), maxNote)], ""))
}

// unheard returns the topics that could give a result its first listener.
func unheard(status *v1alpha1.CommonStatus) []watch.Topic {
	if last := apimeta.FindStatusCondition(status.Conditions, v1alpha1.NotifiedCondition); last != nil && last.Reason == v1alpha1.NoAlertReason {
		return slices.Clone(alertTopics)
	}
	return nil
}
