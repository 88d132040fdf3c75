package planner

import (
	"context"
	"errors"
	"slices"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// A step takes what is known after the one before it, by value, and returns that with its own
// result added. So it sees nothing of a later step. One that fails returns as much as it found.

// namedStep is a step that stores its result. The name labels its time.
type namedStep struct {
	name string
	work func() error
}

// step runs one named part of a preview.
func (r Request) step(name string, work func() error) error {
	if r.Progress != nil {
		r.Progress(name)
	}
	defer prometheus.NewTimer(StepSeconds.WithLabelValues(name)).ObserveDuration()
	return work()
}

// steps stops at the first that fails.
func (r Request) steps(steps ...namedStep) error {
	for _, step := range steps {
		if err := r.step(step.name, step.work); err != nil {
			return err
		}
	}
	return nil
}

// within runs a computation under the preview's timeout, and turns a panic into an error.
func within(ctx context.Context, request Request, compute func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(worker.ForBranch(ctx, request.Source.String()), request.Options.GetTimeout())
	defer cancel()
	return recovering(func() error { return compute(ctx) })
}

// publicError quotes nothing that a secret can reach. Any other error is shown only as far as the control run has it too.
type publicError struct{ error }

func (e publicError) Unwrap() error { return e.error }

// public takes nil.
func public(err error) error {
	if err == nil {
		return nil
	}
	return publicError{err}
}

func isPublic(err error) bool { return errors.As(err, &publicError{}) }

// fixedWords is text that is written in the source, and so holds nothing that a run has read.
type fixedWords string

// notes are findings in fixed words.
type notes []v1alpha1.Finding

func (n notes) with(code v1alpha1.FindingCode, message fixedWords) notes {
	return append(slices.Clip(n), v1alpha1.NewFinding(code, "", string(message)))
}
