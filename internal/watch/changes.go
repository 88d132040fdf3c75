package watch

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// Topic is one object or, without a name, every one of a Flux kind. The kind
// HelmRecord stands for the Secrets in which Helm stores the named release.
type Topic struct {
	Kind, Namespace, Name string
}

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
}

// Subscribe returns a subscription without topics. wake must not block.
func (c *Changes) Subscribe(wake func(Topic)) *Subscription {
	return &Subscription{changes: c, wake: wake}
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
	c.recent[c.count%remembered] = topic
	c.count++
	for subscription := range c.subscribers[topic] {
		subscription.wake(topic)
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
