package planner

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// internalError says where a panic happened. Its value is left out: it may quote a secret.
func internalError(recovered any) error {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	place := "an unknown place"
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !strings.HasPrefix(frame.Function, "runtime.") {
			place, more = fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line), false
		}
	}
	return problem.Unable(v1alpha1.InternalErrorReason, "the preview failed unexpectedly (%T at %s); please report this", recovered, place)
}

// recovering turns a panic into an error.
func recovering(work func() error) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = internalError(recovered)
		}
	}()
	return work()
}
