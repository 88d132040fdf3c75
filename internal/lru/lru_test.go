package lru

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	dto "github.com/prometheus/client_model/go"
)

func held(c *Cache[int]) (keys []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key := range c.entries {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

func TestEviction(t *testing.T) {
	const unit = 1000
	pair := Group{Name: "pair", Size: 2}
	for name, test := range map[string]struct {
		use  func(c *Cache[int])
		want []string
	}{
		"the oldest goes":         {func(c *Cache[int]) { c.Put("c", 0, unit); c.Put("d", 0, unit) }, []string{"b", "c", "d"}},
		"a read renews":           {func(c *Cache[int]) { c.Put("c", 0, unit); c.Get("a"); c.Put("d", 0, unit) }, []string{"a", "c", "d"}},
		"a rewrite counts once":   {func(c *Cache[int]) { c.Put("b", 0, unit); c.Put("c", 0, unit) }, []string{"a", "b", "c"}},
		"a giant evicts only its": {func(c *Cache[int]) { c.Put("b", 0, 9*unit) }, []string{"a"}},
		"removal":                 {func(c *Cache[int]) { c.Remove("a"); c.Remove("z") }, []string{"b"}},
		"a group evicts its own": {func(c *Cache[int]) {
			c.PutIn(pair, "x", 0, 0)
			c.PutIn(pair, "y", 0, 0)
			c.Get("x")
			c.PutIn(pair, "z", 0, 0)
		}, []string{"a", "b", "x", "z"}},
	} {
		c := New[int]("test", 4*unit)
		c.Put("a", 0, unit)
		c.Put("b", 0, unit)
		if test.use(c); !slices.Equal(held(c), test.want) {
			t.Errorf("%s: holds %v, want %v", name, held(c), test.want)
		}
	}
}

func TestStaysBounded(t *testing.T) {
	const budget = 20_000
	random, c, latest := rand.New(rand.NewPCG(1, 2)), New[int]("test", budget), map[string]int{}
	for step := range 5000 {
		key := fmt.Sprint(random.IntN(200))
		if value, ok := c.Get(key); ok && value != latest[key] {
			t.Fatalf("step %d: %s is %d, want %d", step, key, value, latest[key])
		}
		latest[key] = step
		c.PutIn([]Group{{}, {fmt.Sprint(random.IntN(30)), 3}}[random.IntN(2)], key, step, random.IntN(1000))
		spent, grouped := 0, 0
		for _, element := range c.entries {
			e := element.Value.(*entry[int])
			if spent += e.cost; e.group != "" {
				grouped++
			}
		}
		for name, members := range c.groups {
			if grouped -= len(members); len(members) == 0 || len(members) > 3 {
				t.Fatalf("step %d: group %q has %d members", step, name, len(members))
			}
		}
		if spent != c.spent || spent > budget || grouped != 0 || c.order.Len() != len(c.entries) {
			t.Fatalf("step %d: holds %d, counts %d, and %d entries are missing from their groups", step, spent, c.spent, grouped)
		}
	}
}

func TestStaleValueIsAMiss(t *testing.T) {
	c := New[int]("stale", 1000)
	misses := func() float64 {
		var metric dto.Metric
		if err := c.misses.Write(&metric); err != nil {
			t.Fatal(err)
		}
		return metric.GetCounter().GetValue()
	}
	before := misses()
	c.Put("a", 1, 0)
	if value, ok := c.GetIf("a", func(v int) bool { return v == 2 }); ok || value != 0 || misses() != before+1 {
		t.Errorf("got %d, %t and %g misses", value, ok, misses()-before)
	}
}

func TestLoad(t *testing.T) {
	c, failure := New[int]("test", 1000), errors.New("failed")
	if _, err := c.Load(t.Context(), "a", func() (int, int, error) { return 1, 0, failure }); !errors.Is(err, failure) {
		t.Fatalf("got %v", err)
	}
	var computed atomic.Int32
	var callers sync.WaitGroup
	started, finish := make(chan struct{}, 8), make(chan struct{})
	for range cap(started) {
		callers.Go(func() {
			value, err := c.Load(t.Context(), "a", func() (int, int, error) {
				computed.Add(1)
				started <- struct{}{}
				<-finish
				return 2, 0, nil
			})
			if value != 2 || err != nil {
				t.Errorf("got %d, %v", value, err)
			}
		})
	}
	<-started
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := c.Load(impatient, "a", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a caller that gave up got %v", err)
	}
	close(finish)
	if callers.Wait(); computed.Load() != 1 {
		t.Errorf("computed %d times", computed.Load())
	}
}

func TestPanicFreesTheKey(t *testing.T) {
	c := New[int]("test", 1000)
	func() {
		defer func() { _ = recover() }()
		_, _ = c.Load(t.Context(), "a", func() (int, int, error) { panic("broken") })
	}()
	if value, err := c.Load(t.Context(), "a", func() (int, int, error) { return 1, 0, nil }); value != 1 || err != nil {
		t.Errorf("got %d, %v", value, err)
	}
}

func TestKeyTellsInputsApart(t *testing.T) {
	seen := map[string]bool{}
	for _, parts := range [][]any{{"ab", "c"}, {"a", "bc"}, {"1"}, {1}, {nil}, {""}, {}, {map[string]any{"a": nil}}, {map[string]any{}}} {
		if seen[Key(parts...)] {
			t.Errorf("%#v has another input's key", parts)
		}
		seen[Key(parts...)] = true
	}
}

func TestBriefCacheKeepsOnlyWhatIsInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		brief, lasting := NewBrief[int]("brief", 1<<20), New[int]("lasting", 1<<20)
		expect := func(after time.Duration, want ...string) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			if got := held(brief); !slices.Equal(got, want) {
				t.Fatalf("the cache holds %v, want %v", got, want)
			}
		}
		lasting.Put("kept", 0, 0)
		// The second round starts from a timer that has stopped.
		for range 2 {
			brief.Put("used", 0, 0)
			brief.PutIn(Group{Name: "group", Size: 2}, "unused", 0, 0)
			expect(BriefLifetime/2, "unused", "used")
			brief.Get("used")
			expect(BriefLifetime/2, "used")
			expect(BriefLifetime / 2)
			expect(10 * BriefLifetime)
		}
		if _, ok := lasting.Get("kept"); !ok || brief.spent != 0 {
			t.Errorf("the lasting value is there: %t; the brief cache counts %d bytes", ok, brief.spent)
		}
	})
}

func TestAwait(t *testing.T) {
	for name, succeeds := range map[string]bool{"one caller's value serves the others": true, "after a failure all go on at once": false} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				const callers, work = 5, time.Second
				c, start := New[int]("test", 1<<20), time.Now()
				var tries atomic.Int32
				var group sync.WaitGroup
				for range callers {
					group.Go(func() {
						_, found, done := c.Await(t.Context(), "key")
						defer done()
						if !found {
							tries.Add(1)
							if time.Sleep(work); succeeds {
								c.Put("key", 1, 1)
							}
						}
					})
				}
				group.Wait()
				wantTries, wantTime := int32(1), work
				if !succeeds {
					wantTries, wantTime = callers, 2*work
				}
				if tries.Load() != wantTries || time.Since(start) != wantTime {
					t.Errorf("%d tries in %s, want %d in %s", tries.Load(), time.Since(start), wantTries, wantTime)
				}
			})
		})
	}
}

func TestAwaitEndsWithItsContext(t *testing.T) {
	c := New[int]("test", 1<<20)
	_, _, done := c.Await(t.Context(), "key")
	defer done()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, found, _ := c.Await(ctx, "key"); found {
		t.Error("found a value that nobody has put")
	}
}
