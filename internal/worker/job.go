// Package worker runs builds and renders in child processes that are capped in
// time and memory, open no sockets and read no files outside their input.
package worker

import (
	"bytes"
	"context"
	"encoding/gob"

	"github.com/releasepreview/releasepreview/internal/problem"
)

// Ask puts a question to the parent process. It is a worker's only way out.
type Ask func(question []byte) (answer []byte, err error)

// Job is work that runs in a child. In and Out travel as gob, so carry
// JSON-like data as bytes. A child serves many calls, one at a time.
type Job[In, Out any] struct {
	// Name completes "the … ran out of time".
	Name string
	// ReadsFiles lets the job read below Options.ReadRoot. No job can write.
	ReadsFiles bool
	Run        func(in In, ask Ask) (Out, error)
}

// Handler is a Job of any type.
type Handler interface {
	name() string
	serve(in []byte, ask Ask) ([]byte, error)
}

func (j Job[In, Out]) name() string { return j.Name }

func (j Job[In, Out]) serve(encoded []byte, ask Ask) ([]byte, error) {
	var in In
	if err := decode(encoded, &in); err != nil {
		return nil, err
	}
	out, err := j.Run(in, ask)
	if err != nil {
		return nil, err
	}
	return encode(out)
}

// Call runs the job in one of the pool's children, until ctx ends. answer, which
// may be nil, serves the job's questions; its error ends the call. A slow job
// may be started again, and then repeats its questions. An error of the job comes back as a *problem.Error.
func (j Job[In, Out]) Call(ctx context.Context, pool *Pool, in In, answer Ask) (out Out, err error) {
	encoded, err := encode(in)
	if err != nil {
		return out, err
	}
	if encoded, err = pool.call(ctx, j.Name, j.ReadsFiles, encoded, answer); err != nil {
		return out, err
	}
	err = decode(encoded, &out)
	return out, err
}

// message is what travels over a child's pipes, in both directions.
type message struct {
	Job      string
	Question bool
	Data     []byte
	Problem  *problem.Error
}

func encode(value any) ([]byte, error) {
	var buffer bytes.Buffer
	err := gob.NewEncoder(&buffer).Encode(value)
	return buffer.Bytes(), err
}

func decode(data []byte, into any) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(into)
}
