package render

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

// maxMessageBytes fits a Kubernetes event's note.
const maxMessageBytes = 1000

// outcome is how a reconciliation ended. The zero value is a success. A failure that neither
// is stalled nor is to be retried waits for an input, whose watch will tell.
type outcome struct {
	reason, message string
	stalled, retry  bool
}

// timeoutError is the failure of a render that ran out of time, perhaps only because the machine was busy.
type timeoutError struct{ error }

func (e *timeoutError) Unwrap() error { return e.error }

func outcomeOf(err error) outcome {
	if err == nil {
		return outcome{}
	}
	if refusal, ok := errors.AsType[*rendered.Refusal](err); ok {
		return outcome{reason: refusal.Reason, message: refusal.Message, stalled: refusal.Reason != v1alpha1.DiscoveryIncompleteReason}
	}
	if _, ok := errors.AsType[*storageError](err); ok {
		return outcome{reason: v1alpha1.StorageFailedReason, message: "writing the artifact: " + err.Error(), retry: true}
	}
	known, ok := errors.AsType[*problem.Error](err)
	switch {
	case !ok:
		return outcome{reason: v1alpha1.ClusterErrorReason, message: err.Error(), retry: true}
	case known.Code != "", known.Reason == v1alpha1.RefusedReason:
		return outcome{reason: v1alpha1.RenderFailedReason, message: known.Message, stalled: true}
	}
	switch known.Reason {
	case v1alpha1.LimitExceededReason:
		_, timedOut := errors.AsType[*timeoutError](err)
		return outcome{reason: known.Reason, message: known.Message, stalled: !timedOut, retry: timedOut}
	case v1alpha1.SourceNotFoundReason, v1alpha1.SourceNotReadyReason, v1alpha1.ValuesErrorReason, v1alpha1.AccessDeniedReason:
		return outcome{reason: known.Reason, message: known.Message}
	default:
		return outcome{reason: known.Reason, message: known.Message, retry: true}
	}
}

func (o outcome) err() error {
	if !o.retry {
		return nil
	}
	return errors.New(o.message)
}

// reportProgress says that a new spec is being worked on, unless an attempt at it has been reported.
func (p *publication) reportProgress(ctx context.Context) error {
	if ready := conditions.Get(p.object, meta.ReadyCondition); ready != nil && ready.ObservedGeneration == p.object.Generation {
		return nil
	}
	conditions.MarkReconciling(p.object, meta.ProgressingReason, "rendering generation %d", p.object.Generation)
	conditions.MarkUnknown(p.object, meta.ReadyCondition, meta.ProgressingReason, "rendering generation %d", p.object.Generation)
	return p.writeStatus(ctx)
}

// report derives the conditions from the outcome, and tells of a new artifact, a new failure or a recovery.
func (p *publication) report(ctx context.Context, o outcome) error {
	object, before := p.object, conditions.Get(p.reported, meta.ReadyCondition)
	if len(o.message) > maxMessageBytes {
		// Helm puts the template first, and the cause last.
		const half = maxMessageBytes/2 - 3
		o.message = strings.ToValidUTF8(o.message[:half]+" … "+o.message[len(o.message)-half:], "")
	}
	switch {
	case o.reason == "" && object.Spec.Suspend:
		conditions.Delete(object, meta.ReconcilingCondition)
		if reason := conditions.GetReason(object, meta.ReadyCondition); reason == v1alpha1.ClusterErrorReason || reason == v1alpha1.StorageFailedReason {
			conditions.MarkUnknown(object, meta.ReadyCondition, meta.SuspendedReason, "rendering is suspended")
		}
	case o.reason == "":
		conditions.Delete(object, meta.ReconcilingCondition)
		conditions.Delete(object, meta.StalledCondition)
		conditions.MarkTrue(object, meta.ReadyCondition, meta.SucceededReason, "published %d objects as revision %s", object.Status.Objects, p.state.Revision)
	case o.stalled:
		conditions.MarkStalled(object, o.reason, "%s", o.message)
	default:
		conditions.MarkReconciling(object, meta.ProgressingWithRetryReason, "%s", o.message)
	}
	if o.reason != "" {
		conditions.MarkFalse(object, meta.ReadyCondition, o.reason, "%s", o.message)
	}
	if o.reason == "" || o.stalled {
		object.Status.ObservedGeneration = object.Generation
	}
	if token, requested := meta.ReconcileAnnotationValue(object.Annotations); requested && !object.Spec.Suspend {
		object.Status.LastHandledReconcileAt = token
	}
	if err := p.writeStatus(ctx); err != nil {
		return client.IgnoreNotFound(err)
	}
	recordMetrics(object)
	if ready := conditions.Get(object, meta.ReadyCondition); ready != nil && (before == nil || before.Reason != ready.Reason || before.Message != ready.Message) {
		p.tell(ctx, ready)
	}
	return nil
}

func (p *publication) writeStatus(ctx context.Context) error {
	if equality.Semantic.DeepEqual(p.object.Status, p.reported.Status) {
		return nil
	}
	// The answer may have a newer spec than the one that is being rendered.
	if err := p.Client.Status().Patch(ctx, p.object.DeepCopy(), client.MergeFrom(p.reported)); err != nil {
		return fmt.Errorf("writing the status: %w", err)
	}
	p.reported = p.object.DeepCopy()
	return nil
}

func (p *publication) tell(ctx context.Context, ready *metav1.Condition) {
	ctrl.LoggerFrom(ctx).Info(ready.Message, "reason", ready.Reason)
	severity, revision := corev1.EventTypeNormal, p.state.Revision
	if ready.Status == metav1.ConditionFalse {
		severity, revision = corev1.EventTypeWarning, ""
	}
	// notification-controller passes on the metadata that is prefixed with the subject's group.
	metadata := func(group string) map[string]string {
		if revision == "" {
			return nil
		}
		return map[string]string{group + "/revision": revision}
	}
	p.Events.AnnotatedEventf(p.object, nil, metadata(v1alpha1.GroupVersion.Group), severity, ready.Reason, "Render", "%s", ready.Message)
	if ready.Reason != v1alpha1.ArtifactConflictReason {
		subject := &sourcev1.ExternalArtifact{ObjectMeta: metav1.ObjectMeta{Namespace: p.object.Namespace, Name: p.object.Name}}
		p.ArtifactEvents.AnnotatedEventf(subject, nil, metadata(sourcev1.GroupVersion.Group), severity, ready.Reason, "Render", "%s", ready.Message)
	}
}
