package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

func (d *demo) previewBranch(ctx context.Context) error {
	step("Deploying a platform of five releases, and applying one BranchPreview for all of it")
	scenario, err := d.scenario("platform")
	if err != nil {
		return err
	}
	change := scenario.Staging
	scenario.Staging = lab.Change{}
	if d.platform, err = d.lab.Deploy(ctx, scenario); err != nil {
		return err
	}
	d.branch = d.platform.NewBranchPreview("staging", lab.StagingSource)
	if err := errors.Join(showSpec(d.branch.Spec), d.platform.Subscribe(ctx), d.lab.Client.Create(ctx, d.branch)); err != nil {
		return err
	}
	step("Pushing to staging: one line in a base that four of the releases share")
	return d.pushToBranch(ctx, change, "branchpreviews", "releasepreviews")
}

func (d *demo) pruneNamespace(ctx context.Context) error {
	step("Pushing to staging: a tidy-up that removes one file")
	return d.pushToBranch(ctx, lab.Change{Remove: []string{"apps/reports.yaml"}}, "branchpreviews")
}

func (d *demo) pushToBranch(ctx context.Context, change lab.Change, listed ...string) error {
	revision, err := d.platform.Push(ctx, lab.StagingBranch, change)
	if err != nil {
		return err
	}
	if err := d.lab.AwaitBranchPreview(ctx, d.branch, func() error {
		if d.branch.Status.Revision != revision {
			return fmt.Errorf("the preview is of %q, not %s", d.branch.Status.Revision, revision)
		}
		return nil
	}); err != nil {
		return err
	}
	for _, kind := range listed {
		if err := d.list(d.platform, kind); err != nil {
			return err
		}
	}
	return showMessage(ctx, d.platform, revision)
}
