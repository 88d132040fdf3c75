// Package lru is the bounded cache behind everything that is keyed by content.
package lru

import (
	"container/list"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// Lookups counts hits and misses by cache name. The controller registers it.
var Lookups = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "releasepreview_cache_lookups_total",
	Help: "Cache lookups, by cache and result (hit or miss).",
}, []string{"cache", "result"})

// Cache holds values up to a total cost, usually in bytes, and drops the least
// recently used. Values are shared between callers, so must not be changed.
type Cache[V any] struct {
	hits, misses prometheus.Counter

	mu      sync.Mutex
	budget  int
	spent   int
	order   *list.List
	entries map[string]*list.Element
	// groups lists the members of each, least recently used first.
	groups  map[string][]*list.Element
	loading map[string]chan struct{}
	// expiry is set for a brief cache, and runs while that holds anything.
	expiry *time.Timer
}

type entry[V any] struct {
	key   string
	value V
	cost  int
	group string
	used  time.Time
}

// Group names values that supersede each other, such as the renders of one release. A
// cache keeps only the Size most recently used, so that a stream of commits does not fill it.
type Group struct {
	Name string
	Size int
}

// entryOverhead keeps a cache of tiny values bounded too.
const entryOverhead = 240

// New returns an empty cache. The name labels its metrics.
func New[V any](name string, budget int) *Cache[V] {
	return &Cache[V]{
		hits:    Lookups.WithLabelValues(name, "hit"),
		misses:  Lookups.WithLabelValues(name, "miss"),
		budget:  budget,
		order:   list.New(),
		entries: map[string]*list.Element{},
		groups:  map[string][]*list.Element{},
		loading: map[string]chan struct{}{},
	}
}

// BriefLifetime is how long a brief cache keeps a value that nobody uses.
const BriefLifetime = 20 * time.Second

// NewBrief returns a cache for what is large, and quick to make again without a request or a worker.
func NewBrief[V any](name string, budget int) *Cache[V] {
	c := New[V](name, budget)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expiry = time.AfterFunc(BriefLifetime, c.expire)
	return c
}

func (c *Cache[V]) expire() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.order.Len() > 0 {
		if left := BriefLifetime - time.Since(c.order.Back().Value.(*entry[V]).used); left > 0 {
			c.expiry.Reset(max(left, time.Second))
			return
		}
		c.remove(c.order.Back())
	}
	// A map keeps the room of its deleted keys.
	c.entries, c.groups = map[string]*list.Element{}, map[string][]*list.Element{}
}

// Get returns the value under key.
func (c *Cache[V]) Get(key string) (V, bool) { return c.GetIf(key, func(V) bool { return true }) }

// GetIf returns the value under key if it still stands. Otherwise that counts as a miss.
func (c *Cache[V]) GetIf(key string, stands func(V) bool) (none V, ok bool) {
	c.mu.Lock()
	value, ok := c.find(key)
	c.mu.Unlock()
	if !ok || !stands(value) {
		c.misses.Inc()
		return none, false
	}
	c.hits.Inc()
	return value, true
}

func (c *Cache[V]) find(key string) (value V, ok bool) {
	element, ok := c.entries[key]
	if !ok {
		return value, false
	}
	c.order.MoveToFront(element)
	found := element.Value.(*entry[V])
	found.used = time.Now()
	if found.group != "" {
		c.groups[found.group] = append(c.without(found.group, element), element)
	}
	return found.value, true
}

func (c *Cache[V]) without(group string, element *list.Element) []*list.Element {
	return slices.DeleteFunc(c.groups[group], func(member *list.Element) bool { return member == element })
}

// Put stores a value, unless it alone costs more than the budget.
func (c *Cache[V]) Put(key string, value V, cost int) { c.PutIn(Group{}, key, value, cost) }

// PutIn is Put for a member of a group.
func (c *Cache[V]) PutIn(group Group, key string, value V, cost int) {
	cost += len(key) + len(group.Name) + entryOverhead
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, ok := c.entries[key]; ok {
		c.remove(old)
	}
	if cost > c.budget {
		return
	}
	if c.expiry != nil && c.order.Len() == 0 {
		c.expiry.Reset(BriefLifetime)
	}
	element := c.order.PushFront(&entry[V]{key, value, cost, group.Name, time.Now()})
	c.entries[key], c.spent = element, c.spent+cost
	if group.Name != "" {
		c.groups[group.Name] = append(c.groups[group.Name], element)
		for len(c.groups[group.Name]) > group.Size {
			c.remove(c.groups[group.Name][0])
		}
	}
	for c.spent > c.budget {
		c.remove(c.order.Back())
	}
}

// Remove drops the value under key, if there is one.
func (c *Cache[V]) Remove(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element, ok := c.entries[key]; ok {
		c.remove(element)
	}
}

func (c *Cache[V]) remove(element *list.Element) {
	removed := c.order.Remove(element).(*entry[V])
	delete(c.entries, removed.key)
	c.spent -= removed.cost
	if c.groups[removed.group] = c.without(removed.group, element); len(c.groups[removed.group]) == 0 {
		delete(c.groups, removed.group)
	}
}

// Load returns the cached value, or computes and stores it. Callers with the
// same key take turns, so the work is done once. Errors are not cached.
func (c *Cache[V]) Load(ctx context.Context, key string, compute func() (value V, cost int, err error)) (V, error) {
	return c.LoadIn(ctx, Group{}, key, compute)
}

// LoadIn is Load for a member of a group.
func (c *Cache[V]) LoadIn(ctx context.Context, group Group, key string, compute func() (value V, cost int, err error)) (V, error) {
	for {
		value, found, busy := c.findOrClaim(key)
		if found {
			c.hits.Inc()
			return value, nil
		} else if busy == nil {
			break
		}
		select {
		case <-busy:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
	defer c.release(key)
	c.misses.Inc()
	value, cost, err := compute()
	if err == nil {
		c.PutIn(group, key, value, cost)
	}
	return value, err
}

// Await is Get for a caller that will work out a missing value, and Put it before it calls done. Others with
// the same key wait for that. Unlike with Load, they then all go on at once, so a slow failure is not met in turn.
func (c *Cache[V]) Await(ctx context.Context, key string) (value V, found bool, done func()) {
	value, found, busy := c.findOrClaim(key)
	switch {
	case found:
		c.hits.Inc()
		return value, true, func() {}
	case busy == nil:
		c.misses.Inc()
		return value, false, func() { c.release(key) }
	}
	select {
	case <-busy:
	case <-ctx.Done():
	}
	value, found = c.Get(key)
	return value, found, func() {}
}

// findOrClaim returns the value, or a channel that closes when another caller's claim ends. With neither, the claim is this caller's.
func (c *Cache[V]) findOrClaim(key string) (value V, found bool, busy <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if value, found = c.find(key); found || c.loading[key] != nil {
		return value, found, c.loading[key]
	}
	c.loading[key] = make(chan struct{})
	return value, false, nil
}

func (c *Cache[V]) release(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.loading[key])
	delete(c.loading, key)
}
