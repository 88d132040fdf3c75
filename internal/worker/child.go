package worker

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"time"
	_ "time/tzdata" // Templates may name time zones, and a child cannot open the system's.

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	memoryVariable   = "RELEASEPREVIEW_WORKER_MEMORY"
	readRootVariable = "RELEASEPREVIEW_WORKER_READ_ROOT"

	outOfMemoryText = "out of memory"
	noSandboxText   = "cannot confine the worker"
	maxStackBytes   = 64 << 20
)

// ServeIfChild turns a process that a Pool started into a worker, and then never
// returns. Call it first in main, and in TestMain, with every job that is used.
func ServeIfChild(jobs ...Handler) {
	memory, err := strconv.ParseInt(os.Getenv(memoryVariable), 10, 64)
	if err != nil {
		return
	}
	requests, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	// Libraries print warnings, which would corrupt the replies and may quote values.
	os.Stdout = os.Stderr
	log.SetOutput(io.Discard)

	runtime.MemProfileRate = 0
	debug.SetMaxStack(maxStackBytes)
	debug.SetMemoryLimit(memory * 3 / 4)
	go watch(memory, os.Getppid())
	if err := confine(memory, os.Getenv(readRootVariable)); err != nil {
		fmt.Fprintln(os.Stderr, noSandboxText+":", err)
		os.Exit(1)
	}

	ask := func(question []byte) ([]byte, error) {
		if err := replies.Encode(message{Question: true, Data: question}); err != nil {
			return nil, err
		}
		var answer message
		err := requests.Decode(&answer)
		return answer.Data, err
	}
	for {
		var request message
		if requests.Decode(&request) != nil || replies.Encode(handle(jobs, request, ask)) != nil {
			os.Exit(0)
		}
	}
}

func handle(jobs []Handler, request message, ask Ask) message {
	for _, job := range jobs {
		if job.name() != request.Job {
			continue
		}
		out, err := job.serve(request.Data, ask)
		if err == nil {
			return message{Data: out}
		}
		if known, ok := errors.AsType[*problem.Error](err); ok {
			return message{Problem: known}
		}
		return message{Problem: problem.Unable(v1alpha1.InternalErrorReason, "the %s failed: %v", request.Job, err)}
	}
	return message{Problem: problem.Unable(v1alpha1.InternalErrorReason, "this program has no worker job %q", request.Job)}
}

// watch ends a child that outgrows its memory or outlives its parent. The kernel's limit
// lets one allocation of any size pass, and refuses only the next.
func watch(memory int64, parent int) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > uint64(memory) {
			fmt.Fprintln(os.Stderr, outOfMemoryText)
			os.Exit(2)
		}
		if os.Getppid() != parent {
			os.Exit(0)
		}
	}
}
