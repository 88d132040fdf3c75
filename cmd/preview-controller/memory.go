package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/releasepreview/releasepreview/internal/lru"
)

func tuneMemory(profiled bool) {
	if !profiled {
		// The samples' stacks take several megabytes.
		runtime.MemProfileRate = 0
	}
	if os.Getenv("GOGC") == "" {
		paceCollections()
	}
}

// paceCollections lets the heap grow by half between collections: what a burst of previews adds to the caches lies scattered over
// all the heap that it used, and keeps that from being handed back. A small heap gets room for a whole preview, and a huge one a quarter.
func paceCollections() {
	const smallestHeap, leastRoom, ampleRoom = 16 << 20, 64 << 20, 128 << 20
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), smallestHeap)
	room := max(leastRoom, min(live/2, ampleRoom), live/4)
	debug.SetGCPercent(int(100 * room / live))
	// The next collection finds this unreachable.
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollections() }, struct{}{})
}

// releaseMemoryWhenIdle hands back what a burst of previews has left. Go by itself keeps room for the next burst.
func releaseMemoryWhenIdle(ctx context.Context) {
	const (
		period = 5 * time.Second
		// Less than this in one period is the work of watches, scrapes or a lone preview.
		quietBytes = 16 << 20
		// worthBytes keeps a controller that stays idle from collecting again and again.
		worthBytes = 32 << 20
	)
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLastTick, atLastRelease uint64
	var quiet time.Duration
	for ticks := time.Tick(period); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(sample)
		allocated := sample[0].Value.Uint64()
		if quiet += period; allocated-atLastTick >= quietBytes {
			quiet = 0
		}
		if quiet > lru.BriefLifetime && allocated-atLastRelease > worthBytes {
			// It takes two collections to empty a sync.Pool.
			runtime.GC()
			debug.FreeOSMemory()
			atLastRelease, quiet = allocated, 0
		}
		atLastTick = allocated
	}
}
