package controllers

import (
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
)

// BranchPreviewReconciler is not written yet.
type BranchPreviewReconciler struct{ Shared }

// SetupWithManager registers nothing yet.
func (r *BranchPreviewReconciler) SetupWithManager(ctrl.Manager, controller.Options) error {
	return nil
}
