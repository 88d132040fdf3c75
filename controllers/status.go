package controllers

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// maxConditionMessage keeps all conditions within their share of the status.
const maxConditionMessage = 1200

func setCondition(object client.Object, status *v1alpha1.CommonStatus, kind string, state metav1.ConditionStatus, reason, message string) {
	apimeta.SetStatusCondition(&status.Conditions, metav1.Condition{Type: kind, Status: state, Reason: reason, Message: clipCondition(message), ObservedGeneration: object.GetGeneration()})
}

func clipCondition(message string) string {
	if len(message) > maxConditionMessage {
		return strings.ToValidUTF8(message[:maxConditionMessage], "") + "…"
	}
	return message
}

// retried are the reasons that can pass without anything that we watch changing.
var retried = []string{v1alpha1.ArtifactFailedReason, v1alpha1.DownloadFailedReason, v1alpha1.ClusterErrorReason, v1alpha1.InternalErrorReason, v1alpha1.AccessDeniedReason}

// conclude derives Flux's conditions from an outcome, and returns how soon to try again, or 0.
func conclude(object client.Object, status *v1alpha1.CommonStatus, summary string, failure *problem.Error) (retry time.Duration) {
	status.ObservedGeneration = object.GetGeneration()
	if requested, ok := meta.ReconcileAnnotationValue(object.GetAnnotations()); ok {
		status.SetLastHandledReconcileRequest(requested)
	}
	if failure == nil {
		setCondition(object, status, meta.ReadyCondition, metav1.ConditionTrue, meta.SucceededReason, summary)
	} else {
		setCondition(object, status, meta.ReadyCondition, metav1.ConditionFalse, failure.Reason, failure.Message)
	}
	if failure != nil && failure.Reason == v1alpha1.InvalidSpecReason {
		setCondition(object, status, meta.StalledCondition, metav1.ConditionTrue, failure.Reason, failure.Message)
	} else {
		apimeta.RemoveStatusCondition(&status.Conditions, meta.StalledCondition)
	}
	if failure == nil || !slices.Contains(retried, failure.Reason) {
		apimeta.RemoveStatusCondition(&status.Conditions, meta.ReconcilingCondition)
		return 0
	}
	setCondition(object, status, meta.ReconcilingCondition, metav1.ConditionTrue, meta.ProgressingWithRetryReason, "trying again")
	return backoff(status, meta.ReadyCondition)
}

// backoff grows with the time for which a condition has been as it is, so a restart does not reset it.
func backoff(status *v1alpha1.CommonStatus, kind string) time.Duration {
	return min(max(age(status, kind)/2, time.Second), time.Minute)
}

func age(status *v1alpha1.CommonStatus, kind string) time.Duration {
	if condition := apimeta.FindStatusCondition(status.Conditions, kind); condition != nil {
		return time.Since(condition.LastTransitionTime.Time)
	}
	return 0
}

// markProgress says that the result in the status is about to be replaced.
func markProgress(object client.Object, status *v1alpha1.CommonStatus) {
	const message = "computing a new preview"
	setCondition(object, status, meta.ReconcilingCondition, metav1.ConditionTrue, meta.ProgressingReason, message)
	setCondition(object, status, meta.ReadyCondition, metav1.ConditionUnknown, meta.ProgressingReason, message)
}

// overdueAfter is how long a result may stand after something that it read has changed. It is
// less than the time that "kubectl preview wait" gives the controller to catch up.
const overdueAfter = 8 * time.Second

// ifSlow calls report if the work is not done within a second, and again if it is overdue. Quick previews so cost one status write.
func ifSlow(report func(overdue bool)) (done func()) {
	stop := make(chan struct{})
	var reporting sync.WaitGroup
	reporting.Go(func() {
		for slow, overdue := time.After(time.Second), time.After(overdueAfter); ; {
			select {
			case <-slow:
				report(false)
			case <-overdue:
				report(true)
			case <-stop:
				return
			}
		}
	})
	return func() {
		close(stop)
		reporting.Wait()
	}
}

// requested reports whether somebody has asked for a reconcile that has not run yet.
func requested(object client.Object, status *v1alpha1.CommonStatus) bool {
	value, ok := meta.ReconcileAnnotationValue(object.GetAnnotations())
	return ok && value != status.LastHandledReconcileAt
}

// writeStatus replaces the status if it differs. The fields to keep are another reconciler's, and must have defaults.
func writeStatus[S any](ctx context.Context, c client.Client, object client.Object, before, after S, keep ...string) error {
	old, err := json.Marshal(before)
	if err != nil {
		return err
	}
	status, err := json.Marshal(after)
	if err != nil || slices.Equal(old, status) {
		return err
	}
	operations := []operation{{Op: "add", Path: "/status", Value: status}}
	for _, field := range keep {
		inside, aside := "/status/"+field, "/"+field
		operations = slices.Concat([]operation{{Op: "move", From: inside, Path: aside}}, operations, []operation{{Op: "move", From: aside, Path: inside}})
	}
	return patchStatus(ctx, c, object, operations...)
}

// operation is one step of a JSON patch.
type operation struct {
	Op    string          `json:"op"`
	From  string          `json:"from,omitempty"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value,omitempty"`
}

// patchStatus waits for the cache to have the change: the next write starts from it.
func patchStatus(ctx context.Context, c client.Client, object client.Object, operations ...operation) error {
	sameObject := operation{Op: "test", Path: "/metadata/uid", Value: strconv.AppendQuote(nil, string(object.GetUID()))}
	patch, err := json.Marshal(append([]operation{sameObject}, operations...))
	if err != nil {
		return err
	}
	kind, err := c.GroupVersionKindFor(object)
	if err != nil {
		return err
	}
	// Neither side need encode the whole object for the answer.
	answer := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: object.GetName()}}
	answer.SetGroupVersionKind(kind)
	if err := c.Status().Patch(ctx, answer, client.RawPatch(types.JSONPatchType, patch)); err != nil {
		return client.IgnoreNotFound(err)
	}
	written, version := object.DeepCopyObject().(client.Object), answer.GetResourceVersion()
	_ = wait.PollUntilContextTimeout(ctx, 2*time.Millisecond, 2*time.Second, true, func(ctx context.Context) (bool, error) {
		if err := c.Get(ctx, client.ObjectKeyFromObject(object), written, client.UnsafeDisableDeepCopy); err != nil {
			return false, err
		}
		order, err := resourceversion.CompareResourceVersion(written.GetResourceVersion(), version)
		return order >= 0, err
	})
	return nil
}

// soonest returns the shortest of the waits that are not 0.
func soonest(waits ...time.Duration) time.Duration {
	return slices.Min(slices.DeleteFunc(waits, func(wait time.Duration) bool { return wait == 0 }))
}
