// Command record runs scenarios through real Flux. It writes each one's
// snapshot, merges its branch, and checks what Flux did against observed.yaml
// or effects.yaml, which it adds to a scenario that has none.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// mergesFolder holds the scenarios in which the whole fleet is observed, not one release.
const mergesFolder = "merges"

type options struct {
	pattern  string
	check    bool
	parallel int
}

func main() {
	var opts options
	flag.StringVar(&opts.pattern, "run", "", "Take only the scenarios whose names match this regular expression.")
	flag.BoolVar(&opts.check, "check", false, "Write nothing: only compare Flux with observed.yaml.")
	flag.IntVar(&opts.parallel, "parallel", 12, "The number of scenarios to run at once.")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, opts)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "record:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, opts options) error {
	if controlplane.FluxBin() == "" {
		return errors.New("set FLUX_BIN to a folder with the four Flux controllers and crds/")
	}
	scenarios, err := selectScenarios(opts.pattern)
	if err != nil {
		return err
	}
	l, err := lab.Start(ctx)
	if err != nil {
		return err
	}
	defer l.Stop()
	helm4, err := l.Helm4(ctx)
	if err != nil {
		return err
	}
	if !helm4 && !opts.check {
		return errors.New("snapshots need helm-controller 1.5 or later; an older one can only -check")
	}

	var failed atomic.Int32
	var group errgroup.Group
	group.SetLimit(opts.parallel)
	for _, scenario := range scenarios {
		if !helm4 && scenario.NeedsHelm4() || !l.CanDeploy(scenario) {
			fmt.Println("skip", scenario.Name)
			continue
		}
		group.Go(func() error {
			if err := record(ctx, l, scenario, !opts.check); err != nil {
				failed.Add(1)
				fmt.Printf("FAIL %s: %v\n", scenario.Name, err)
				return err
			}
			fmt.Println("ok  ", scenario.Name)
			return nil
		})
	}
	if group.Wait() != nil {
		return fmt.Errorf("%d of %d scenarios failed", failed.Load(), len(scenarios))
	}
	return nil
}

func selectScenarios(pattern string) ([]*lab.Scenario, error) {
	selected, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("-run: %w", err)
	}
	root, err := controlplane.ModuleRoot()
	if err != nil {
		return nil, err
	}
	data := filepath.Join(root, "e2e", "testdata")
	scenarios, err := lab.LoadScenarios(filepath.Join(data, "scenarios"), filepath.Join(data, "cases"), filepath.Join(data, "fleets"),
		filepath.Join(data, mergesFolder))
	if err != nil {
		return nil, err
	}
	scenarios = slices.DeleteFunc(scenarios, func(s *lab.Scenario) bool { return !selected.MatchString(s.Name) })
	if len(scenarios) == 0 {
		return nil, fmt.Errorf("no scenario matches %q", pattern)
	}
	return scenarios, nil
}

func record(ctx context.Context, l *lab.Lab, scenario *lab.Scenario, write bool) error {
	fleet, err := l.DeployUnedited(ctx, scenario)
	if err != nil {
		return err
	}
	if write {
		if err := fleet.WriteSnapshot(ctx); err != nil {
			return err
		}
	}
	if err := fleet.ApplyEdits(ctx); err != nil {
		return err
	}
	if filepath.Base(filepath.Dir(scenario.Path)) == mergesFolder {
		return recordEffects(ctx, fleet, write)
	}
	observed, err := fleet.Merge(ctx)
	if err != nil {
		return err
	}
	if scenario.Observed != nil {
		return compare(ctx, fleet, observed)
	}
	if !write {
		return errors.New("it has no observed.yaml")
	}
	if observed, err = fleet.Portable(ctx, observed); err != nil {
		return err
	}
	return scenario.WriteObserved(observed)
}

func recordEffects(ctx context.Context, fleet *lab.Fleet, write bool) error {
	effects, err := fleet.MergeAll(ctx)
	switch {
	case err != nil:
		return err
	case fleet.Effects == nil && write:
		return fleet.WriteEffects(effects)
	case fleet.Effects == nil:
		return errors.New("it has no effects.yaml")
	}
	// A race may end either way.
	if diff := fleet.Effects.Diff(effects); diff != "" && !slices.Contains(fleet.Expect.Findings, "Race") {
		return fmt.Errorf("(-effects.yaml +Flux)\n%s", diff)
	}
	return nil
}

func compare(ctx context.Context, fleet *lab.Fleet, observed lab.Observed) error {
	recorded, err := fleet.Recorded(ctx)
	if err != nil {
		return err
	}
	if diff := recorded.Diff(observed); diff != "" {
		return fmt.Errorf("(-observed.yaml +Flux)\n%s%s", diff, observed.Message)
	}
	return nil
}
