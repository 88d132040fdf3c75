package worker

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const secret = "hunter2"

var (
	hoard [][]byte
	// testJobs is added to by the files for each platform.
	testJobs = []Handler{misbehave, whoami, relay}

	whoami = Job[string, string]{Name: "whoami", Run: func(variable string, _ Ask) (string, error) {
		fmt.Println("a library's warning")
		return fmt.Sprint(os.Getpid(), os.Getenv(variable)), nil
	}}
	relay = Job[string, string]{Name: "relay", Run: func(question string, ask Ask) (string, error) {
		answer, err := ask([]byte(question))
		return string(answer), err
	}}
	misbehave = Job[string, int]{Name: "job", Run: func(how string, ask Ask) (int, error) {
		switch how {
		case "hang":
			_, _ = ask(nil)
			time.Sleep(time.Hour)
		case "hoard":
			for {
				hoard = append(hoard, make([]byte, 8<<20))
			}
		case "hold":
			held := bytes.Repeat([]byte{1}, 100<<20)
			_, _ = ask(nil)
			time.Sleep(time.Hour)
			return len(held), nil
		case "gulp":
			hoard = append(hoard, bytes.Repeat([]byte{1}, 2<<30))
			return 0, nil
		case "recurse":
			return recurse(0), nil
		case "panic":
			panic(secret)
		case "find":
			return 0, fmt.Errorf("wrapped: %w", problem.Finding(v1alpha1.RenderFailed, "a template fails"))
		}
		return 0, errors.New("plain")
	}}
)

func recurse(depth int) int {
	if depth < 0 {
		return 0
	}
	return recurse(depth+1) + depth
}

func TestMain(m *testing.M) {
	ServeIfChild(testJobs...)
	m.Run()
}

func newPool(t *testing.T, options Options) *Pool {
	pool := NewPool(options)
	t.Cleanup(pool.Close)
	return pool
}

func child(t *testing.T, pool *Pool) string {
	t.Helper()
	pid, err := whoami.Call(t.Context(), pool, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return pid
}

func TestFailuresAreExplained(t *testing.T) {
	for how, want := range map[string]struct {
		problem.Error
		survives bool
	}{
		"hang":    {problem.Error{Reason: v1alpha1.LimitExceededReason, Message: "ran out of time"}, false},
		"hoard":   {problem.Error{Reason: v1alpha1.LimitExceededReason, Message: "more than 256 MiB"}, false},
		"gulp":    {problem.Error{Reason: v1alpha1.LimitExceededReason, Message: "more than 256 MiB"}, false},
		"recurse": {problem.Error{Reason: v1alpha1.LimitExceededReason, Message: "nests too deeply"}, false},
		"panic":   {problem.Error{Reason: v1alpha1.InternalErrorReason, Message: "ended unexpectedly"}, false},
		"fail":    {problem.Error{Reason: v1alpha1.InternalErrorReason, Message: "the job failed: plain"}, true},
		"find":    {problem.Error{Code: v1alpha1.RenderFailed, Message: "a template fails"}, true},
	} {
		t.Run(how, func(t *testing.T) {
			pool := newPool(t, Options{Size: 1, MemoryBytes: 256 << 20})
			before := child(t, pool)
			ctx, cancel := context.WithTimeout(t.Context(), map[bool]time.Duration{true: 300 * time.Millisecond, false: time.Minute}[how == "hang"])
			defer cancel()
			_, err := misbehave.Call(ctx, pool, how, func([]byte) ([]byte, error) { return nil, nil })
			got, ok := errors.AsType[*problem.Error](err)
			if !ok || got.Code != want.Code || got.Reason != want.Reason || !strings.Contains(got.Message, want.Message) || strings.Contains(got.Message, secret) {
				t.Errorf("got %#v", err)
			}
			if survived := child(t, pool) == before; survived != want.survives {
				t.Errorf("the child survived: %t", survived)
			}
		})
	}
}

func TestChildInheritsNoEnvironment(t *testing.T) {
	t.Setenv("TOKEN", secret)
	if got, err := whoami.Call(t.Context(), newPool(t, Options{}), "TOKEN", nil); err != nil || strings.Contains(got, secret) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestQuestions(t *testing.T) {
	pool, refusal := newPool(t, Options{}), errors.New("refused")
	if _, err := relay.Call(t.Context(), pool, "a", func([]byte) ([]byte, error) { return nil, refusal }); !errors.Is(err, refusal) {
		t.Errorf("a refused question gave %v", err)
	}
	if got, err := relay.Call(t.Context(), pool, "a", func(question []byte) ([]byte, error) { return append(question, 'b'), nil }); got != "ab" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSlowJobHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	pool, started, ended := newPool(t, Options{Size: 1}), make(chan struct{}, 2), make(chan error)
	ctx, cancel := context.WithCancel(ForBranch(t.Context(), "slow"))
	go func() {
		_, err := misbehave.Call(ctx, pool, "hang", func([]byte) ([]byte, error) { started <- struct{}{}; return nil, nil })
		ended <- err
	}()
	<-started
	child(t, pool)
	// The slow job gets the worker back.
	<-started
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the cancelled job gave %v", err)
	}
}

func TestAnAnswerMayNeedTheOnlyWorker(t *testing.T) {
	t.Parallel()
	pool, asked := newPool(t, Options{Size: 1}), 0
	got, err := relay.Call(t.Context(), pool, "outer", func([]byte) ([]byte, error) {
		asked++
		inner, err := relay.Call(t.Context(), pool, "inner", func(question []byte) ([]byte, error) { return question, nil })
		return []byte(inner), err
	})
	if got != "inner" || err != nil || asked != 1 {
		t.Errorf("got %q, %v after %d questions", got, err, asked)
	}
}

func TestIdleChildrenEnd(t *testing.T) {
	pool := newPool(t, Options{IdleTimeout: time.Millisecond})
	for first, deadline := child(t, pool), time.Now().Add(time.Minute); child(t, pool) == first; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the child is still there")
		}
	}
}
