package controllers

import (
	"context"
	"errors"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/reportstore"
)

// Publisher stores results and sends them, for every kind of preview.
type Publisher struct {
	Client   client.Client
	Courier  *Courier
	Recorder events.EventRecorder
	// ClusterName is the flag of that name.
	ClusterName string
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

// record makes a Kubernetes event of a result that differs from the one with the previous digest.
func (p Publisher) record(preview client.Object, options *v1alpha1.Notify, previousDigest string, outcome planner.Outcome) {
	const maxNote = 1000
	document := outcome.Document
	if document.Digest == previousDigest || options != nil && options.Silent {
		return
	}
	kind, reason, note := corev1.EventTypeNormal, string(document.Verdict), document.Summary
	if failure := outcome.Problem; failure != nil {
		kind, reason, note = corev1.EventTypeWarning, failure.Reason, failure.Message
	}
	if p.ClusterName != "" {
		note = p.ClusterName + ": " + note
	}
	p.Recorder.Eventf(preview, nil, kind, reason, "Preview", "%s", strings.ToValidUTF8(note[:min(len(note), maxNote)], ""))
}
