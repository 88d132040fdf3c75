package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const (
	// idleAfter is how long the controller takes to end its workers and hand back memory.
	idleAfter = 45 * time.Second
	// checkpoints is how many stretches of pushes have their memory reported.
	checkpoints = 10
)

func (b *bench) timeRelease(ctx context.Context, c *chart) error {
	f, err := b.deploy(ctx, c.name, 1, c)
	if err != nil {
		return err
	}
	render, err := c.bareRender()
	if err != nil {
		return err
	}
	helmTemplate := timed(func() error { return b.peer.withValues(ctx, f.releases[0].ObjectKey, c, f.pushes, "template") })
	var took []time.Duration
	if err := b.with(ctx, f, v1alpha1.ReleasePreviewKind, func(s *session) (err error) {
		defer s.profile(ctx, s.name)()
		took, err = medians(b.samples, s.pusher(ctx, f.releases, nil), b.helmDiffOf(ctx, f, c), helmTemplate, timed(render))
		return err
	}); err != nil {
		return err
	}
	ours, peer, template, floor := took[0], took[1], took[2], took[3]
	title := c.name + " " + c.version
	b.add(figure{work: title + ": helm diff", value: short(peer)})
	b.add(ratio(title+": helm template", template, peer, "the peer", 0))
	b.add(ratio(title+": bare render", floor, peer, "the peer", 0))
	b.add(ratio(title+": one value changed", ours, peer, "the peer", c.target))
	return nil
}

// helmDiffOf measures the peer on a fleet's first release, with the values of the latest push.
func (b *bench) helmDiffOf(ctx context.Context, f *fleet, c *chart) measure {
	return timed(func() error {
		return b.peer.withValues(ctx, f.releases[0].ObjectKey, c, f.pushes, "diff", "upgrade", "--three-way-merge", "--dry-run=server")
	})
}

func (b *bench) timeWideChart(ctx context.Context) error {
	c, err := generateWideChart(b.peer.dir)
	if err == nil {
		err = b.timeRelease(ctx, c)
	}
	return err
}

func (b *bench) timeCharts(ctx context.Context) error {
	if b.charts == "" {
		return nil
	}
	charts, err := findCharts(b.charts, b.peer.dir)
	if err != nil {
		return err
	}
	// The smallest goes first, so that the others' CRDs do not slow the peer.
	slices.SortStableFunc(charts, func(a, b *chart) int { return len(a.name) - len(b.name) })
	for _, c := range charts {
		if err := b.timeRelease(ctx, c); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		b.handOver()
	}
	return nil
}

func (s *session) idle(ctx context.Context, title string) error {
	if err := pause(ctx, 2*time.Second); err != nil {
		return err
	}
	spent, err := s.costOf(ctx, func() error { return pause(ctx, idleAfter) })
	err = errors.Join(err, s.addIdleMemory(ctx, title))
	s.add(none(title+"idle, writes and events", spent.writes))
	s.saveProfile(ctx, s.name+"-"+s.kind+"-idle.heap", "heap")
	return err
}

// afterIdling returns the medians of a push that finds the controller idle, and of the peer right after it.
func (s *session) afterIdling(ctx context.Context, push func() (timing, error)) (ours, peer time.Duration, _ error) {
	var pushes, peers []time.Duration
	for range s.fleetSamples() {
		s.handOver()
		if err := pause(ctx, idleAfter-time.Since(s.lastPush)); err != nil {
			return 0, 0, err
		}
		took, err := push()
		if err != nil {
			return 0, 0, err
		}
		others, err := medians(s.fleetSamples(), s.peerNow(ctx))
		if err != nil {
			return 0, 0, err
		}
		pushes, peers = append(pushes, took.all), append(peers, others[0])
		progress("%safter idling: %s, and the peer %s", s.label, short(took.all), short(others[0]))
	}
	s.handOver()
	return middle(pushes), middle(peers), nil
}

func (b *bench) addIdleMemory(ctx context.Context, title string) error {
	b.add(mebibytes(title+"idle memory", b.memory(), 150))
	b.add(figure{work: title + "idle memory, without the pages of the program's file", value: short(b.memoryOfKind("Pss_Anon:"))})
	metrics, err := b.controller.Metrics(ctx)
	heap := func(name string) bytes { return bytes(numberAfter(metrics, "go_memstats_heap_"+name+"_bytes ")) }
	b.add(figure{work: title + "idle heap, its objects and the spans that hold them", value: fmt.Sprint(heap("alloc"), " in ", heap("inuse"))})
	return err
}

// followMemory pushes a new value again and again, and compares the memory at the end with that near the start.
func (b *bench) followMemory(ctx context.Context) error {
	f, err := b.deploy(ctx, b.generated[0].name, 1, b.generated[0])
	if err == nil {
		err = b.controller.Restart(ctx)
	}
	if err != nil {
		return err
	}
	return b.with(ctx, f, v1alpha1.ReleasePreviewKind, func(s *session) error {
		var stretches []bytes
		for len(stretches) < checkpoints {
			var samples []bytes
			for range b.pushes / checkpoints {
				if _, err := s.push(ctx, s.branch, f.releases, 1); err != nil {
					return err
				}
				samples = append(samples, b.memory())
			}
			stretches = append(stretches, middle(samples))
			progress("%s after %d pushes", middle(samples), len(stretches)*len(samples))
		}
		b.saveProfile(ctx, "pushes.heap", "heap")
		b.add(ratio(fmt.Sprintf("1 release: memory in the last tenth of %d pushes", b.pushes), stretches[checkpoints-1], stretches[1], "the second tenth", 1.1))
		s.handOver()
		if err := s.idle(ctx, "1 release: "); err != nil {
			return err
		}
		first, peer, err := s.afterIdling(ctx, func() (timing, error) { return s.push(ctx, s.branch, f.releases, 1) })
		if err == nil {
			b.add(ratio("1 release: the first push after that, which starts workers", first, peer, "the peer", 0))
		}
		return err
	})
}
