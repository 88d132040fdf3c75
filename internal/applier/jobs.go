package applier

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// Sandbox runs what a branch wrote for an applier, such as a template, in confined workers. All previews share it.
type Sandbox struct {
	workers *worker.Pool
	results *lru.Cache[outcome]
}

type outcome struct {
	lists   []manifest.Encoded
	finding *problem.Error
}

// Job turns JSON into lists of objects. The same input must give the same result.
type Job = worker.Job[[]byte, []manifest.Encoded]

// NewSandbox returns one with an empty cache.
func NewSandbox(workers *worker.Pool) *Sandbox {
	return &Sandbox{workers: workers, results: lru.New[outcome]("applier-outputs", 16<<20)}
}

// Run returns a job's result, from the cache if it can.
func (s *Sandbox) Run(ctx context.Context, job Job, input []byte) ([]manifest.Encoded, error) {
	result, err := s.results.Load(ctx, lru.Key(job.Name, input), func() (result outcome, cost int, err error) {
		if result.lists, err = job.Call(ctx, s.workers, input, nil); err != nil && problem.From(err).Code != "" {
			return outcome{finding: problem.From(err)}, len(err.Error()), nil
		}
		for _, list := range result.lists {
			cost += len(list)
		}
		return result, cost, err
	})
	if result.finding != nil {
		return nil, result.finding
	}
	return result.lists, err
}
