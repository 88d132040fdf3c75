//go:build amd64 || arm64

package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// children counts this process's, and the memory that they hold for themselves. A pool starts
// one only after another has gone, so those that are there both before and after the count were there at once.
func children() (count int, resident int64) {
	var found []string
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", os.Getpid())) {
			found = append(found, path)
		}
	}
	for _, path := range found {
		status, _ := os.ReadFile(path)
		var kibibytes int64
		if _, rest, there := strings.Cut(string(status), "RssAnon:"); there {
			_, _ = fmt.Sscan(rest, &kibibytes)
			count, resident = count+1, resident+kibibytes<<10
		}
	}
	return count, resident
}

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
		count, resident := children()
		if most = max(most, count); count > size || resident > size*memory {
			t.Errorf("%d workers hold %d MiB", count, resident>>20)
		}
		time.Sleep(10 * time.Millisecond)
	}
	cancel()
	jobs.Wait()
	if left, _ := children(); most != size || left > 0 {
		t.Errorf("saw %d workers at once, and %d after the jobs were cancelled", most, left)
	}
}
