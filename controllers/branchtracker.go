package controllers

import (
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
)

// BranchTrackerReconciler is not written yet.
type BranchTrackerReconciler struct{ Shared }

// SetupWithManager registers nothing yet.
func (r *BranchTrackerReconciler) SetupWithManager(ctrl.Manager, controller.Options) error {
	return nil
}
