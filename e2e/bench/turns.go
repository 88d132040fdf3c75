package main

import (
	"context"
	"errors"
	"iter"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// contender is a controller with previews of its own, so that two can run on one cluster.
type contender struct {
	// binary is built if it is empty.
	binary string
	// label starts the name of each figure, and prefix that of each preview.
	label, prefix string
	// branch is the one that its previews follow, through source.
	branch, source string
	// shard is the label that its previews carry, and selector what picks them.
	shard    labels.Set
	selector string
	// handOver lets the other contender take the next figure first.
	handOver func()
}

const earlierLabel = "bench.releasepreview.dev/earlier"

func presentController() contender {
	return contender{branch: lab.StagingBranch, source: lab.StagingSource, selector: "!" + earlierLabel}
}

func earlierController(binary string) contender {
	return contender{
		binary: binary, label: "Earlier: ", prefix: "earlier-", branch: "earlier", source: "fleet-earlier",
		shard: labels.Set{earlierLabel: "true"}, selector: earlierLabel,
	}
}

func (b *bench) contenders() []contender {
	if b.earlier == "" {
		return []contender{presentController()}
	}
	return []contender{earlierController(b.earlier), presentController()}
}

// measureInTurn runs one contender at a time, each up to its next handOver, since a machine's speed can drift within minutes.
func (b *bench) measureInTurn(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var failures []error
	var waiting []func() (struct{}, bool)
	for _, c := range b.contenders() {
		resume, stop := iter.Pull(func(yield func(struct{}) bool) {
			own := *b
			own.contender, own.handOver = c, func() { yield(struct{}{}) }
			if err := own.measureController(ctx); err != nil {
				failures = append(failures, err)
				cancel()
			}
		})
		defer stop()
		waiting = append(waiting, resume)
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if _, more := waiting[0](); more {
			waiting = append(waiting, waiting[0])
		}
	}
	return errors.Join(failures...)
}
