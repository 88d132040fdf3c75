// Package problem tells apart the two ways in which a preview ends early: the
// branch has a fault, which is an answer, or we could not find out, which is not.
package problem

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Error has either a Code or a Reason. Its message says what to fix.
type Error struct {
	// Code is the finding that the branch earns.
	Code v1alpha1.FindingCode
	// Reason is why the preview is not Ready.
	Reason string
	// Object is Kind/namespace/name, where the problem concerns one.
	Object  string
	Message string
}

func (e *Error) Error() string { return e.Message }

// About returns a copy that names the object concerned.
func (e *Error) About(object string) *Error {
	named := *e
	named.Object = object
	return &named
}

// Finding reports a fault of the branch, or a part of it that is not modelled.
func Finding(code v1alpha1.FindingCode, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Unable reports our own inability, with one of the API's Ready reasons.
func Unable(reason, format string, args ...any) *Error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// From classifies any error. One that nobody classified is never the branch's fault.
func From(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return Unable(v1alpha1.LimitExceededReason, "the preview ran out of time; raise spec.timeout if the work is meant to take this long")
	case apierrors.IsForbidden(err), apierrors.IsUnauthorized(err):
		return Unable(v1alpha1.AccessDeniedReason, "%v; grant this right to the preview's identity", err)
	default:
		return Unable(v1alpha1.ClusterErrorReason, "%v", err)
	}
}

// Is reports whether err is a finding with the given code.
func Is(err error, code v1alpha1.FindingCode) bool {
	known, ok := errors.AsType[*Error](err)
	return ok && known.Code == code
}
