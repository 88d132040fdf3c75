package source

import (
	"context"
	"sync"
	"time"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// turns is a set of locks, one for each key, that a waiter can give up on.
type turns struct {
	mu    sync.Mutex
	taken map[string]chan struct{}
}

func (t *turns) take(ctx context.Context, key string) (release func(), err error) {
	for ctx.Err() == nil {
		release, busy := t.try(key)
		if release != nil {
			return release, nil
		}
		select {
		case <-busy:
		case <-ctx.Done():
		}
	}
	return nil, ctx.Err()
}

// try takes the lock, or returns a channel that closes when its holder is done.
func (t *turns) try(key string) (release func(), busy <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if busy, ok := t.taken[key]; ok {
		return nil, busy
	}
	if t.taken == nil {
		t.taken = map[string]chan struct{}{}
	}
	done := make(chan struct{})
	t.taken[key] = done
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.taken, key)
		close(done)
	}, nil
}

// memo remembers a server's answers for a while, and its failures too, so that
// a fleet of previews asks once.
type memo[V any] struct {
	keepAnswer, keepFailure time.Duration

	answers *lru.Cache[answer[V]]
	turns   turns
}

type answer[V any] struct {
	value   V
	err     error
	expires time.Time
}

const largeAnswerBytes = 1 << 20

func newMemo[V any](name string, budget int, keepAnswer, keepFailure time.Duration) *memo[V] {
	return &memo[V]{keepAnswer: keepAnswer, keepFailure: keepFailure, answers: lru.New[answer[V]](name, budget)}
}

func (m *memo[V]) load(ctx context.Context, key string, ask func() (value V, cost int, err error)) (value V, err error) {
	release, err := m.turns.take(ctx, key)
	if err != nil {
		return value, err
	}
	defer release()
	if known, ok := m.answers.Get(key); ok && time.Now().Before(known.expires) {
		return known.value, known.err
	}
	value, cost, err := ask()
	keep := m.keepAnswer
	if err != nil {
		if ctx.Err() != nil {
			return value, err // This caller's impatience says nothing about the server.
		}
		keep = m.keepFailure
	}
	m.answers.Put(key, answer[V]{value, err, time.Now().Add(keep)}, cost)
	if cost > largeAnswerBytes && keep < time.Minute {
		time.AfterFunc(keep, func() { m.dropExpired(key) })
	}
	return value, err
}

func (m *memo[V]) dropExpired(key string) {
	if known, ok := m.answers.Get(key); ok && !time.Now().Before(known.expires) {
		m.answers.Put(key, answer[V]{}, 0)
	}
}
