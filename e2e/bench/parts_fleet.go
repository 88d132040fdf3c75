package main

import (
	"context"
	"fmt"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func (b *bench) deployFleets(ctx context.Context) (small, large *fleet, err error) {
	if small, err = b.deploy(ctx, "small", b.releases/10, b.generated...); err == nil {
		large, err = b.deploy(ctx, "large", b.releases, b.generated...)
	}
	return small, large, err
}

func (b *bench) timeFleets(ctx context.Context) error {
	small, large, err := b.deployFleets(ctx)
	if err != nil {
		return err
	}
	for _, kind := range []string{v1alpha1.BranchPreviewKind, v1alpha1.ReleasePreviewKind} {
		if err := b.controller.Restart(ctx); err != nil {
			return err
		}
		peak := b.followPeak()
		err := b.with(ctx, large, kind, func(s *session) error { return s.timeFleet(ctx, small) })
		b.add(mebibytes(fmt.Sprintf("%d releases, %s: peak memory", b.releases, kind), peak(), 512))
		if err != nil {
			return err
		}
		b.handOver()
	}
	return nil
}

func (b *bench) fleetSamples() int { return max(b.samples/3, 1) }

func (s *session) timeFleet(ctx context.Context, small *fleet) error {
	title := fmt.Sprintf("%d releases, %s: ", len(s.releases), s.kind)
	for _, take := range []func() error{
		func() error { return s.timeNoneChanged(ctx, title+"none changed, ") },
		func() error { return s.timeOneChanged(ctx, title, 3) },
		func() error { return s.timeEveryChanged(ctx, title, small) },
		func() error { return s.idle(ctx, title) },
		func() error { return s.timeWaking(ctx, title+"after idling, a commit that leaves that result alone, ") },
	} {
		s.handOver()
		if err := take(); err != nil {
			return err
		}
	}
	return nil
}

// peerNow measures the peer on the release that is alone.
func (b *bench) peerNow(ctx context.Context) measure {
	return b.helmDiffOf(ctx, b.fleets[b.generated[0].name], b.generated[0])
}

func (s *session) timeNoneChanged(ctx context.Context, title string) error {
	defer s.profile(ctx, s.name+"-"+s.kind+"-none")()
	var took []time.Duration
	spent, err := s.costOf(ctx, func() (err error) {
		took, err = medians(s.fleetSamples(), s.pusher(ctx, nil, nil), s.peerNow(ctx))
		return err
	})
	if err == nil {
		s.addUnchanged(title, took[0], took[1], spent.renders+spent.dryRuns)
	}
	return err
}

// timeWaking shows what the memory that an idle controller hands back costs. The branch still changes every release.
func (s *session) timeWaking(ctx context.Context, title string) error {
	work := 0
	ours, peer, err := s.afterIdling(ctx, func() (took timing, err error) {
		defer s.profile(ctx, s.name+"-"+s.kind+"-waking")()
		spent, err := s.costOf(ctx, func() (err error) {
			took, err = s.push(ctx, s.branch, nil, len(s.releases))
			return err
		})
		work += spent.renders + spent.dryRuns
		return took, err
	})
	if err == nil {
		s.addUnchanged(title, ours, peer, work)
	}
	return err
}

// addUnchanged takes the figures of commits that change no result.
func (s *session) addUnchanged(title string, took, peer time.Duration, rendersAndDryRuns int) {
	s.add(ratio(title+"per release", took/time.Duration(len(s.releases)), peer, "the peer", 0.02))
	s.add(none(title+"renders and dry runs", rendersAndDryRuns))
}

// timeOneChanged takes one of the session's releases in turn with one that is alone.
func (s *session) timeOneChanged(ctx context.Context, title string, target float64) error {
	return s.with(ctx, s.fleets[s.generated[0].name], v1alpha1.ReleasePreviewKind, func(alone *session) error {
		defer s.profile(ctx, s.name+"-"+s.kind+"-one")()
		var timings []timing
		took, err := medians(s.samples, alone.pusher(ctx, alone.releases, nil), s.pusher(ctx, s.releases[len(s.releases)/2:][:1], &timings))
		if err != nil {
			return err
		}
		var toChanged []time.Duration
		for _, one := range timings[1:] {
			toChanged = append(toChanged, one.changed)
		}
		s.add(ratio(title+"one changed", middle(toChanged), took[0], "that release alone", target))
		if s.kind == v1alpha1.ReleasePreviewKind {
			s.add(ratio(title+"one changed, to the last status of the others", took[1], took[0], "that release alone", 0))
		}
		return nil
	})
}

// timeEveryChanged takes the session's fleet in turn with a small one and the peer.
func (s *session) timeEveryChanged(ctx context.Context, title string, small *fleet) error {
	return s.with(ctx, small, s.kind, func(tenth *session) error {
		defer s.profile(ctx, s.name+"-"+s.kind+"-all")()
		took, err := medians(s.fleetSamples(), tenth.pusher(ctx, small.releases, nil), s.pusher(ctx, s.releases, nil), s.peerNow(ctx))
		if err != nil {
			return err
		}
		size, ofTenth, every, peer := time.Duration(len(s.releases)), took[0], took[1], took[2]
		s.add(ratio(title+"all changed", every, size*peer, fmt.Sprint("the peer × ", len(s.releases)), 0.1))
		s.add(ratio(title+"all changed, per release", every/size, ofTenth*10/size, fmt.Sprint("that of a fleet of ", len(small.releases)), 1.2))
		return nil
	})
}
