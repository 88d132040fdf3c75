package main

import (
	"context"
	"fmt"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// timeLargestFleet comes last, since its objects weigh on the API server from then on.
func (b *bench) timeLargestFleet(ctx context.Context) error {
	b.controller.Kill()
	tenth, err := b.deployByCopying(ctx, "tenth", b.largest/10)
	if err != nil {
		return err
	}
	whole, err := b.deployByCopying(ctx, "whole", b.largest)
	if err != nil {
		return err
	}
	if err := b.controller.Restart(ctx); err != nil {
		return err
	}
	title := fmt.Sprintf("%d releases in %d Kustomizations, ", b.largest, b.largest/releasesPerTeam)
	err = b.with(ctx, whole, v1alpha1.BranchPreviewKind, func(s *session) error { return s.timeOneChanged(ctx, title, 2) })
	if err != nil || !b.parts.MatchString("largest-all") {
		return err
	}
	small, _, err := b.timeAllChanged(ctx, tenth)
	if err != nil {
		return err
	}
	large, peak, err := b.timeAllChanged(ctx, whole)
	if err != nil {
		return err
	}
	// That takes minutes, in which the machine's speed may drift, so the tenth is timed on both sides of it.
	again, _, err := b.timeAllChanged(ctx, tenth)
	if small = (small + again) / 2; err == nil {
		b.add(figure{work: title + "all changed, from cold", value: short(large)})
		b.add(ratio(title+"all changed, per release", large/time.Duration(b.largest), small*10/time.Duration(b.largest), fmt.Sprint("that of a fleet of ", b.largest/10), 1.2))
		b.add(mebibytes(title+"all changed, peak memory", peak, 1024))
	}
	return err
}

// timeAllChanged takes one sample, from a controller that has read no release's objects yet.
func (b *bench) timeAllChanged(ctx context.Context, f *fleet) (took time.Duration, peak bytes, err error) {
	if err := b.controller.Restart(ctx); err != nil {
		return 0, 0, err
	}
	err = b.with(ctx, f, v1alpha1.BranchPreviewKind, func(s *session) error {
		defer b.profile(ctx, f.name+"-all")()
		followed := b.followPeak()
		timing, err := s.push(ctx, lab.ProductionBranch, f.releases, len(f.releases))
		took, peak = timing.all, followed()
		b.saveProfile(ctx, f.name+"-all.heap", "heap")
		return err
	})
	return took, peak, err
}
