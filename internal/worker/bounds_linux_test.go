//go:build amd64 || arm64

package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	processes "github.com/releasepreview/releasepreview/e2e/process"
)

// It counts all of the process's children, so runs alone.
func TestWorkersAndTheirMemoryAreBounded(t *testing.T) {
	const size, memory = 2, 128 << 20
	pool, holding := newPool(t, Options{Size: size, MemoryBytes: memory, ReadRoot: t.TempDir()}), make(chan struct{}, 100)
	reader := whoami
	reader.ReadsFiles = true
	if _, err := reader.Call(t.Context(), pool, "", nil); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var jobs sync.WaitGroup
	for branch := range 10 {
		jobs.Go(func() {
			_, err := misbehave.Call(ForBranch(ctx, fmt.Sprint(branch)), pool, "hold", func([]byte) ([]byte, error) { holding <- struct{}{}; return nil, nil })
			if !errors.Is(err, context.Canceled) {
				t.Errorf("a job that holds its memory ended with %v", err)
			}
		})
	}
	most := 0
	// By then one job has made way for another.
	for len(holding) <= size && !t.Failed() {
		count, resident := processes.Children(os.Getpid())
		if most = max(most, count); count > size || resident > size*memory {
			t.Errorf("%d workers hold %d MiB", count, resident>>20)
		}
		time.Sleep(10 * time.Millisecond)
	}
	cancel()
	jobs.Wait()
	if left, _ := processes.Children(os.Getpid()); most != size || left > 0 {
		t.Errorf("saw %d workers at once, and %d after the jobs were cancelled", most, left)
	}
}
