package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// measure takes one timing.
type measure func() (time.Duration, error)

// medians takes its measures in turn, so that a machine whose speed drifts favours none.
// It leaves out a first round, which warms the caches of whatever is timed.
func medians(samples int, measures ...measure) ([]time.Duration, error) {
	times := make([][]time.Duration, len(measures))
	for range 1 + samples {
		for i, take := range measures {
			took, err := take()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	middles := make([]time.Duration, len(measures))
	for i := range times {
		middles[i] = middle(times[i][1:])
	}
	return middles, nil
}

func middle[T ~int64](samples []T) T { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

func timed(work func() error) measure {
	return func() (time.Duration, error) {
		start := time.Now()
		err := work()
		return time.Since(start), err
	}
}

// pusher measures pushes that each change these releases and no other, to the last status. It also keeps each timing.
func (s *session) pusher(ctx context.Context, changed []release, kept *[]timing) measure {
	parent := lab.ProductionBranch
	return func() (time.Duration, error) {
		took, err := s.push(ctx, parent, changed, len(changed))
		if parent = s.branch; kept != nil {
			*kept = append(*kept, took)
		}
		// What follows the status, such as an event, is not charged to the next measure.
		return took.all, errors.Join(err, pause(ctx, 100*time.Millisecond+took.all/20))
	}
}
