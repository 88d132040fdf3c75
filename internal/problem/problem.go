// Package problem tells apart the two ways in which a preview ends early: the
// branch has a fault, which is an answer, or we could not find out, which is not.
package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"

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
	var status apierrors.APIStatus
	var request *url.Error
	// A client's errors name the object that was asked for, and that name may come from a secret.
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return Unable(v1alpha1.LimitExceededReason, "the preview ran out of time; raise spec.timeout if the work is meant to take this long")
	case apierrors.IsForbidden(err), apierrors.IsUnauthorized(err):
		return Unable(v1alpha1.AccessDeniedReason, "%s; grant this right to the preview's identity", cmp.Or(deniedRight.FindString(err.Error()), "the API server denied a request"))
	case errors.As(err, &status):
		return Unable(v1alpha1.ClusterErrorReason, "the API server answered a request with %d %s", status.Status().Code, status.Status().Reason)
	case errors.As(err, &request):
		return Unable(v1alpha1.ClusterErrorReason, "the API server cannot be reached: %v", rootCause(request))
	default:
		return Unable(v1alpha1.ClusterErrorReason, "%s", quotedText.ReplaceAllString(err.Error(), `"…"`))
	}
}

var (
	deniedRight = regexp.MustCompile(`User "[^"]*" cannot \w+ resource "[^"]*" in API group "[^"]*"`)
	quotedText  = regexp.MustCompile(`"(\\.|[^"\\])*"`)
)

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Is reports whether err is a finding with the given code.
func Is(err error, code v1alpha1.FindingCode) bool {
	known, ok := errors.AsType[*Error](err)
	return ok && known.Code == code
}
