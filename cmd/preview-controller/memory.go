package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// releaseMemoryWhenIdle hands back what a burst of previews has left. Go by itself keeps room for the next burst.
func releaseMemoryWhenIdle(ctx context.Context) {
	const (
		period = 15 * time.Second
		// Less than this in one period is the work of watches and scrapes, not of previews.
		quietBytes = 4 << 20
		// worthBytes keeps a controller that stays idle from collecting again and again.
		worthBytes = 16 << 20
	)
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLastTick, atLastRelease uint64
	for ticks := time.Tick(period); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(sample)
		allocated := sample[0].Value.Uint64()
		if allocated-atLastTick < quietBytes && allocated-atLastRelease > worthBytes {
			debug.FreeOSMemory()
			atLastRelease = allocated
		}
		atLastTick = allocated
	}
}
