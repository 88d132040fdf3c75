package planner

import (
	"context"
	"testing"
)

func TestNothingComesOfAWrongGuess(t *testing.T) {
	for name, test := range map[string]struct {
		holds func(context.Context) bool
		want  string
	}{
		"right":  {func(context.Context) bool { return true }, "guessed"},
		"wrong":  {func(context.Context) bool { return false }, "merged"},
		"panics": {func(context.Context) bool { panic("git") }, "merged"},
	} {
		// Git answers only after the preview has finished.
		finished := make(chan struct{})
		got, _ := guessing(t.Context(), Request{}, func(_ context.Context, request Request) (string, Outcome) {
			if request.guess == nil {
				return "merged", Outcome{}
			}
			defer close(finished)
			request.guess.check(request, func(ctx context.Context) bool {
				<-finished
				return test.holds(ctx)
			})
			return "guessed", Outcome{}
		})
		if got != test.want {
			t.Errorf("%s: the result is the %s one", name, got)
		}
	}
}

func TestAWrongGuessStopsThePreview(t *testing.T) {
	completed, _ := guessing(t.Context(), Request{}, func(ctx context.Context, request Request) (bool, Outcome) {
		if request.guess != nil {
			request.guess.check(request, func(context.Context) bool { return false })
			<-ctx.Done()
		}
		return ctx.Err() == nil, Outcome{}
	})
	if !completed {
		t.Error("the second try was stopped too")
	}
}
