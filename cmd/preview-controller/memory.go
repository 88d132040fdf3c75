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
		period = 10 * time.Second
		// Less than this in one period is the work of watches, scrapes or a lone preview.
		quietBytes = 32 << 20
		// worthBytes keeps a controller that stays idle from collecting again and again.
		worthBytes = 64 << 20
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
