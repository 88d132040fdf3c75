package watch

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/kube"
)

// Topic is what a preview can follow.
type Topic = kube.Topic

// A damped topic is one that may change without end, as a workload that an autoscaler resizes does. Such
// topics wake a subscriber dampedBurst times without delay, and then once in each dampedPeriod.
const (
	dampedBurst  = 10
	dampedPeriod = 5 * time.Second
)

// remembered is how many announcements are kept for subscribers that come late.
const remembered = 8192

// Changes wakes subscribers when a topic changes.
type Changes struct {
	mu          sync.Mutex
	subscribers map[Topic]map[*Subscription]struct{}
	recent      [remembered]Topic
	count       uint64
}

func newChanges() *Changes { return &Changes{subscribers: map[Topic]map[*Subscription]struct{}{}} }

// Subscription is one subscriber's set of topics.
type Subscription struct {
	changes *Changes
	wake    func(Topic)
	topics  []Topic

	budget *rate.Limiter
	// delayed is set while a wake-up waits for the budget.
	delayed *time.Timer
	// These are marks: just after the last wake-up by a damped topic that is yet to be answered, and after the last such change.
	woken, changed uint64
}

// Subscribe returns a subscription without topics. wake must not block.
func (c *Changes) Subscribe(wake func(Topic)) *Subscription {
	return &Subscription{changes: c, wake: wake, budget: rate.NewLimiter(rate.Every(dampedPeriod), dampedBurst)}
}

// Mark returns the present moment, for Follow.
func (c *Changes) Mark() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.count
}

func (c *Changes) announce(topic Topic) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for subscription := range c.note(topic) {
		subscription.wake(topic)
	}
}

func (c *Changes) announceDamped(topics ...Topic) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, topic := range topics {
		for subscription := range c.note(topic) {
			subscription.changed = c.count
			subscription.wakeWithinBudget()
		}
	}
}

// note remembers an announcement, and returns who follows it.
func (c *Changes) note(topic Topic) map[*Subscription]struct{} {
	c.recent[c.count%remembered] = topic
	c.count++
	return c.subscribers[topic]
}

// wakeWithinBudget spends nothing on a subscriber that is due to run already: Follow checks what that run has missed.
func (s *Subscription) wakeWithinBudget() {
	if s.woken != 0 || s.delayed != nil {
		return
	}
	wake := func() {
		s.woken = s.changes.count
		s.wake(Topic{})
	}
	delay := s.budget.Reserve().Delay()
	if delay == 0 {
		wake()
		return
	}
	s.delayed = time.AfterFunc(delay, func() {
		s.changes.mu.Lock()
		defer s.changes.mu.Unlock()
		if s.delayed = nil; s.changed != 0 {
			wake()
		}
	})
}

// settle takes note of a run that has seen all that changed before the mark.
func (s *Subscription) settle(since uint64) {
	forgotten := len(s.topics) == 0
	if forgotten || s.woken <= since {
		s.woken = 0
	}
	if forgotten || s.changed <= since {
		s.changed = 0
	} else {
		s.wakeWithinBudget()
	}
}

// Follow replaces the topics. A computation only learns what it depends on as it
// runs, so a new topic that has changed since the mark wakes the subscriber at once.
func (s *Subscription) Follow(since uint64, topics ...Topic) {
	c := s.changes
	c.mu.Lock()
	defer c.mu.Unlock()
	added := map[Topic]bool{}
	for _, topic := range topics {
		if _, following := c.subscribers[topic][s]; !following {
			added[topic] = true
		}
	}
	for _, topic := range s.topics {
		if delete(c.subscribers[topic], s); len(c.subscribers[topic]) == 0 {
			delete(c.subscribers, topic)
		}
	}
	s.topics = slices.Clone(topics)
	for _, topic := range topics {
		if c.subscribers[topic] == nil {
			c.subscribers[topic] = map[*Subscription]struct{}{}
		}
		c.subscribers[topic][s] = struct{}{}
	}
	s.settle(since)
	for at := since; at < c.count && len(added) > 0; at++ {
		if c.count-since > remembered || added[c.recent[at%remembered]] {
			s.wake(Topic{})
			return
		}
	}
}

// Topics returns what is followed now.
func (s *Subscription) Topics() []Topic {
	s.changes.mu.Lock()
	defer s.changes.mu.Unlock()
	return slices.Clone(s.topics)
}

// Gather returns a function for subscribers to call as they wake. handle gets all who woke for one topic at once, and may block.
func (c *Changes) Gather(handle func(woken []types.NamespacedName)) func(Topic, types.NamespacedName) {
	// Subscribers wake under the lock, which so guards this, and is free only when all have woken.
	woken := map[Topic][]types.NamespacedName{}
	return func(topic Topic, name types.NamespacedName) {
		if woken[topic] = append(woken[topic], name); len(woken[topic]) > 1 {
			return
		}
		go func() {
			c.mu.Lock()
			names := woken[topic]
			delete(woken, topic)
			c.mu.Unlock()
			handle(names)
		}()
	}
}
