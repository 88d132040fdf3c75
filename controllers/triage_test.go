package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/planner"
)

type marks = map[types.NamespacedName]string

// ward is a triage with a stand-in for the survey.
type ward struct {
	*testing.T
	*triage
	names []types.NamespacedName

	mu      sync.Mutex
	survey  func() (marks, error)
	surveys []planner.Request
	queued  []types.NamespacedName
}

func newWard(t *testing.T, size int) *ward {
	w := &ward{T: t}
	w.triage = newTriage(func(_ context.Context, request planner.Request) (marks, error) {
		w.mu.Lock()
		w.surveys = append(w.surveys, request)
		survey := w.survey
		w.mu.Unlock()
		return survey()
	})
	for i := range size {
		w.names = append(w.names, types.NamespacedName{Namespace: "team", Name: fmt.Sprintf("app-%02d", i)})
		w.compute(i)
	}
	return w
}

func (w *ward) compute(i int) {
	if done := w.enter(w.names[i], planner.Request{Namespace: "team", Release: w.names[i]}); done != nil {
		done()
	}
}

func (w *ward) push(survey func() (marks, error)) {
	w.mu.Lock()
	w.survey, w.queued = survey, nil
	w.mu.Unlock()
	w.order(w.Context(), w.names, func(name types.NamespacedName) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.queued = append(w.queued, name)
	})
}

func (w *ward) expect(when string, want ...types.NamespacedName) {
	w.Helper()
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queued) != len(want) || slices.ContainsFunc(want, func(name types.NamespacedName) bool { return !slices.Contains(w.queued, name) }) {
		w.Fatalf("%s: queued %v, want %v", when, w.queued, want)
	}
}

func TestTouchedPreviewsGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t, minCrowd)
		a, b := w.names[3], w.names[9]
		for _, step := range []struct {
			commit string
			marks  marks
			first  int
		}{
			{"an edit", marks{a: "1"}, 3},
			{"an edit beside an earlier one", marks{a: "1", b: "1"}, 9},
			{"a second edit", marks{a: "2", b: "1"}, 3},
			{"a revert", marks{a: "2"}, 9},
		} {
			w.push(func() (marks, error) { return step.marks, nil })
			w.expect(step.commit, w.names[step.first])
			w.compute(step.first)
			w.expect(step.commit+", once computed", w.names...)
		}
		w.push(func() (marks, error) { return marks{a: "2"}, nil })
		w.expect("a commit that touches none", w.names...)
	})
}

func TestNoPreviewIsLeftWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t, minCrowd)
		w.push(func() (marks, error) { return nil, errors.New("no source") })
		w.expect("a failed survey", w.names...)

		w.push(func() (marks, error) { return marks{w.names[0]: "1"}, nil })
		time.Sleep(headStart)
		w.expect("an endless preview", w.names...)

		w.push(func() (marks, error) {
			time.Sleep(time.Minute)
			return marks{w.names[1]: "1"}, nil
		})
		time.Sleep(headStart)
		w.expect("a slow survey", w.names...)
		surveys := len(w.surveys)
		w.push(func() (marks, error) { return nil, nil })
		if w.expect("a push during a slow survey", w.names...); len(w.surveys) != surveys {
			t.Error("a second survey was started")
		}
		time.Sleep(time.Minute)
		w.expect("a slow survey, once done", w.names...)

		w.forget(w.names[2])
		w.push(func() (marks, error) { return marks{w.names[1]: "1"}, nil })
		w.expect("a preview that is not known", w.names...)
	})
}

func TestWithheldPreviewsAreNotOrderedByRealSecrets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t, minCrowd+1)
		withheld := w.names[minCrowd]
		w.enter(withheld, planner.Request{Namespace: "team", Release: withheld, Options: v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsWithhold}})
		w.push(func() (marks, error) { return marks{w.names[0]: "1"}, nil })
		w.expect("a crowd and one apart", w.names[0], withheld)
		if len(w.surveys) != 1 || w.surveys[0].Options.Secrets == v1alpha1.SecretsWithhold {
			t.Errorf("the surveys were %+v", w.surveys)
		}
		time.Sleep(headStart)
	})
}

func TestNeighboursAreQueuedTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t, minCrowd)
		want := slices.Clone(w.names)
		slices.Reverse(w.names)
		w.push(func() (marks, error) { return nil, nil })
		if w.expect("a push", want...); !slices.Equal(w.queued, want) {
			t.Errorf("queued %v, want %v", w.queued, want)
		}
	})
}
