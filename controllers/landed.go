package controllers

import (
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
)

// LandedReconciler is not written yet.
type LandedReconciler struct{ Shared }

// SetupWithManager registers nothing yet.
func (r *LandedReconciler) SetupWithManager(ctrl.Manager, controller.Options) error { return nil }
