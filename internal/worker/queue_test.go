package worker

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// simulation runs jobs that only pass time, on a simulated clock.
type simulation struct {
	*testing.T
	queue
	sync.WaitGroup
	ctx             context.Context
	busy, evictions atomic.Int32
}

func simulate(t *testing.T, size int, script func(*simulation)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		s := &simulation{T: t, queue: queue{size: size}, ctx: ctx}
		script(s)
		cancel()
		s.Wait()
		time.Sleep(reviewPeriod)
	})
}

// run does a branch's jobs one after another, and returns how long that took.
func (s *simulation) run(branch string, jobs int, each time.Duration) time.Duration {
	began := time.Now()
	for again := false; jobs > 0; {
		t, err := s.take(ForBranch(s.ctx, branch), again)
		if err != nil {
			break
		}
		if busy := s.busy.Add(1); int(busy) > s.size {
			s.Errorf("%d jobs run at once", busy)
		}
		select {
		case <-time.After(each):
			jobs, again = jobs-1, false
		case <-t.ctx.Done():
			if again = errors.Is(context.Cause(t.ctx), errEvicted); again {
				s.evictions.Add(1)
			}
		}
		s.busy.Add(-1)
		t.end()
	}
	return time.Since(began)
}

func (s *simulation) startEndless(branch string, jobs int) {
	for range jobs {
		s.Go(func() { s.run(branch, 1, 2*time.Hour) })
	}
}

func TestEndlessBranchesStarveNobody(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		size, branches, jobs := 1+random.IntN(4), 1+random.IntN(5), 1+random.IntN(10)
		simulate(t, size, func(s *simulation) {
			for branch := range branches {
				s.startEndless(fmt.Sprint("endless-", branch), jobs)
			}
			time.Sleep(time.Duration(random.IntN(30_000)) * time.Millisecond)
			// Each endless branch gets one try before it is known to be slow.
			most := time.Duration(branches+1) * (slowAfter + reviewPeriod)
			if took := s.run("quick", 10, 50*time.Millisecond); took > most+time.Second {
				t.Errorf("seed %d: with %d workers and %d branches of %d endless jobs, a quick preview took %s", seed, size, branches, jobs, took)
			}
		})
	}
}

func TestASlowBranchFinishesBesideEndlessAndBusyOnes(t *testing.T) {
	simulate(t, DefaultSize, func(s *simulation) {
		s.startEndless("endless", 10)
		time.Sleep(time.Second)
		for range 8 {
			s.Go(func() { s.run("busy", 2000, 50*time.Millisecond) })
		}
		if took := s.run("slow", 3, 5*time.Second); took > 30*time.Second {
			t.Errorf("15 seconds of work took %s", took)
		}
	})
}

func TestALoneBranchHasEveryWorkerAndLosesNoWork(t *testing.T) {
	simulate(t, DefaultSize, func(s *simulation) {
		began := time.Now()
		for range 5 * DefaultSize {
			s.Go(func() { s.run("only", 1, 5*time.Second) })
		}
		if s.Wait(); time.Since(began) != 25*time.Second || s.evictions.Load() > 0 {
			t.Errorf("five rounds of five seconds took %s, with %d evictions", time.Since(began), s.evictions.Load())
		}
	})
}
