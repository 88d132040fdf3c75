package controllers

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	// minCrowd is the number of previews from which a survey of their branch costs less than computing them all.
	minCrowd = 16
	// headStart is the longest that the others wait for the previews that a push touches.
	headStart = 2 * time.Second
)

// triage orders the previews that one push wakes: those whose release it touches are computed
// first. All the others follow, so a wrong guess costs time and never a result.
type triage struct {
	// touched is planner.Planner's method.
	touched func(context.Context, planner.Request) (map[types.NamespacedName]string, error)

	mu      sync.Mutex
	members map[types.NamespacedName]*member
	// surveying keeps a slow branch that is pushed often from piling up surveys, which take no slot.
	surveying map[crowd]bool
}

// member is a preview that has been computed before.
type member struct {
	request planner.Request
	// mark is its release's in the last survey.
	mark string
	// served is set while the preview is urgent, and closed when it has been computed.
	served chan struct{}
}

// crowd is what previews must have in common for one survey to serve them.
type crowd struct {
	namespace          string
	branch, production source.Ref
	builtFrom          source.BuiltFrom
	secrets            v1alpha1.SecretsMode
}

func crowdOf(request planner.Request) crowd {
	c := crowd{namespace: request.Namespace, branch: request.Source, builtFrom: request.BuiltFrom, secrets: request.Options.Secrets}
	if request.ProductionSource != nil {
		c.production = *request.ProductionSource
	}
	return c
}

func newTriage(touched func(context.Context, planner.Request) (map[types.NamespacedName]string, error)) *triage {
	return &triage{touched: touched, members: map[types.NamespacedName]*member{}, surveying: map[crowd]bool{}}
}

// enter notes a preview that is about to be computed. done is nil unless others wait for it.
func (t *triage) enter(name types.NamespacedName, request planner.Request) (done func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.members[name] == nil {
		t.members[name] = &member{}
	}
	m := t.members[name]
	m.request = request
	served := m.served
	if served == nil {
		return nil
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if m.served == served {
			m.served = nil
			close(served)
		}
	}
}

func (t *triage) forget(name types.NamespacedName) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.members, name)
}

// order queues each of a branch's previews once, and none later than headStart.
func (t *triage) order(ctx context.Context, woken []types.NamespacedName, queue func(types.NamespacedName)) {
	crowds, requests := map[crowd][]types.NamespacedName{}, map[crowd]planner.Request{}
	t.mu.Lock()
	// Neighbours read the same objects, which stay decoded only for a short while.
	for _, name := range slices.SortedFunc(slices.Values(woken), func(a, b types.NamespacedName) int {
		one, other := t.requestOf(a).Release, t.requestOf(b).Release
		return cmp.Or(cmp.Compare(one.Namespace, other.Namespace), cmp.Compare(one.Name, other.Name))
	}) {
		request := t.requestOf(name)
		c := crowdOf(*request)
		crowds[c], requests[c] = append(crowds[c], name), *request
	}
	t.mu.Unlock()
	for c, names := range crowds {
		go func() {
			if len(names) >= minCrowd && c.namespace != "" && t.startSurvey(c) {
				names = t.serveUrgent(ctx, requests[c], names, queue)
			}
			for _, name := range names {
				queue(name)
			}
		}()
	}
}

// requestOf needs the lock. The request is empty for a preview that has not been computed yet.
func (t *triage) requestOf(name types.NamespacedName) *planner.Request {
	if m := t.members[name]; m != nil {
		return &m.request
	}
	return &planner.Request{}
}

func (t *triage) startSurvey(c crowd) (started bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	started, t.surveying[c] = !t.surveying[c], true
	return started
}

func (t *triage) endSurvey(c crowd) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.surveying, c)
}

// serveUrgent returns the previews that it has not queued.
func (t *triage) serveUrgent(ctx context.Context, request planner.Request, names []types.NamespacedName, queue func(types.NamespacedName)) (rest []types.NamespacedName) {
	patience, cancel := context.WithTimeout(ctx, headStart)
	defer cancel()
	surveyed := make(chan map[types.NamespacedName]chan struct{}, 1)
	// A slow survey runs on: the previews need its Git history and its builds.
	go func() {
		marks, err := t.touched(ctx, request)
		t.endSurvey(crowdOf(request))
		if err != nil {
			// Each preview reports what went wrong.
			surveyed <- nil
			return
		}
		surveyed <- t.markUrgent(names, marks)
	}()
	var urgent map[types.NamespacedName]chan struct{}
	select {
	case urgent = <-surveyed:
	case <-patience.Done():
	}
	for _, name := range names {
		if urgent[name] != nil {
			queue(name)
		} else {
			rest = append(rest, name)
		}
	}
	for _, served := range urgent {
		select {
		case <-served:
		case <-patience.Done():
		}
	}
	return rest
}

func (t *triage) markUrgent(names []types.NamespacedName, marks map[types.NamespacedName]string) map[types.NamespacedName]chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	urgent := map[types.NamespacedName]chan struct{}{}
	for _, name := range names {
		if m := t.members[name]; m != nil && m.mark != marks[m.request.Release] {
			m.mark, m.served = marks[m.request.Release], make(chan struct{})
			urgent[name] = m.served
		}
	}
	return urgent
}
