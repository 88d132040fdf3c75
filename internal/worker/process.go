package worker

import (
	"encoding/gob"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// process is the parent's end of one child.
type process struct {
	command    *exec.Cmd
	requests   *gob.Encoder
	replies    *gob.Decoder
	stderr     *lastWords
	readsFiles bool
	idleTimer  *time.Timer
}

func startProcess(options Options, readsFiles bool) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	child := &process{command: exec.Command(program), stderr: &lastWords{}, readsFiles: readsFiles}
	// The parent's environment may hold credentials.
	child.command.Env = []string{memoryVariable + "=" + strconv.FormatInt(options.MemoryBytes, 10), "GOMAXPROCS=2", "GOGC=200", "TZ=UTC"}
	if readsFiles {
		child.command.Env = append(child.command.Env, readRootVariable+"="+options.ReadRoot)
	}
	child.command.Stderr = child.stderr
	stdin, err := child.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := child.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	child.requests, child.replies = gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	return child, child.command.Start()
}

// brokenPipe means that the child died.
type brokenPipe struct{ error }

func (c *process) exchange(request message, answer Ask) (message, error) {
	for {
		if err := c.requests.Encode(request); err != nil {
			return message{}, brokenPipe{err}
		}
		var reply message
		if err := c.replies.Decode(&reply); err != nil {
			return message{}, brokenPipe{err}
		}
		if !reply.Question {
			return reply, nil
		}
		data, err := answer(reply.Data)
		if err != nil {
			return message{}, err
		}
		request = message{Data: data}
	}
}

func (c *process) stop() {
	// Both errors mean only that the child is gone.
	_ = c.command.Process.Kill()
	_ = c.command.Wait()
}

// causeOfDeath never quotes the child, whose last words may hold secrets.
func (c *process) causeOfDeath(job string, memory int64) *problem.Error {
	switch said := string(c.stderr.text); {
	// Go's collector does not check that it got the memory that it asked for. A job's own nil pointer would read "panic".
	case strings.Contains(said, outOfMemoryText), strings.Contains(said, "cannot allocate memory"), strings.Contains("\n"+said, "\nSIGSEGV"):
		return problem.Unable(v1alpha1.LimitExceededReason, "the %s needs more than %d MiB of memory; look for a runaway loop or nested YAML aliases, or raise --worker-memory", job, memory>>20)
	case strings.Contains(said, "stack overflow"), strings.Contains(said, "stack exceeds"):
		return problem.Unable(v1alpha1.LimitExceededReason, "the %s nests too deeply; look for a template or YAML alias that refers to itself", job)
	case strings.HasPrefix(said, noSandboxText):
		return problem.Unable(v1alpha1.InternalErrorReason, "%s", strings.TrimSpace(said))
	default:
		return problem.Unable(v1alpha1.InternalErrorReason, "the %s ended unexpectedly (%s)", job, c.command.ProcessState)
	}
}

// lastWords keeps the end of what a child wrote.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const limit = 256 << 10
	if len(w.text) > limit {
		w.text = w.text[len(w.text)-limit/2:]
	}
	w.text = append(w.text, p...)
	return len(p), nil
}
