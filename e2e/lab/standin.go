package lab

import (
	"context"
	"fmt"
	"os"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// JobOutcomeAnnotation makes a Job fail when it is "fail". Every other Job completes.
const JobOutcomeAnnotation = "lab.releasepreview.dev/outcome"

// runStandIns runs the reconcilers that add registers until the lab stops.
func (l *Lab) runStandIns(add func(manager.Manager) error) error {
	mgr, err := manager.New(l.Config, manager.Options{
		Scheme:     l.Client.Scheme(),
		Metrics:    metricsserver.Options{BindAddress: "0"},
		Controller: config.Controller{SkipNameValidation: new(true), MaxConcurrentReconciles: 4},
	})
	if err != nil {
		return err
	}
	if err := add(mgr); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := mgr.Start(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintln(os.Stderr, "the lab's stand-ins stopped:", err)
		}
	}()
	l.onStop(func() { cancel(); <-stopped })
	return nil
}

// addJobStandIn stands in for the Job controller and a kubelet, so that Helm's hooks end.
func (l *Lab) addJobStandIn(mgr manager.Manager) error {
	return builder.ControllerManagedBy(mgr).For(&batchv1.Job{}).Complete(
		reconcile.AsReconciler(l.Client, reconcile.ObjectReconciler[*batchv1.Job](jobStandIn{l.Client})))
}

type jobStandIn struct{ client client.Client }

func (s jobStandIn) Reconcile(ctx context.Context, job *batchv1.Job) (reconcile.Result, error) {
	if job.DeletionTimestamp != nil {
		// No garbage collector will lift the finalizer that a Job's deletion adds.
		job.Finalizers = nil
		return reconcile.Result{}, client.IgnoreNotFound(s.client.Update(ctx, job))
	}
	if job.Status.StartTime != nil {
		return reconcile.Result{}, nil
	}
	now := metav1.Now()
	job.Status = batchv1.JobStatus{StartTime: &now, CompletionTime: &now, Succeeded: 1}
	conditions, reason := []batchv1.JobConditionType{batchv1.JobSuccessCriteriaMet, batchv1.JobComplete}, batchv1.JobReasonCompletionsReached
	if job.Annotations[JobOutcomeAnnotation] == "fail" {
		job.Status = batchv1.JobStatus{StartTime: &now, Failed: 1}
		conditions, reason = []batchv1.JobConditionType{batchv1.JobFailureTarget, batchv1.JobFailed}, batchv1.JobReasonBackoffLimitExceeded
	}
	for _, condition := range conditions {
		job.Status.Conditions = append(job.Status.Conditions,
			batchv1.JobCondition{Type: condition, Status: corev1.ConditionTrue, Reason: reason, LastTransitionTime: now})
	}
	return reconcile.Result{}, client.IgnoreNotFound(s.client.Status().Update(ctx, job))
}
