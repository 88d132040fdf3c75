package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/agreement"
	"github.com/releasepreview/releasepreview/e2e/lab"
	"github.com/releasepreview/releasepreview/e2e/randomfleet"
)

var (
	randomMerges = flag.Int("random.merges", 20, "The number of merges in TestRandomMerges.")
	randomSeed   = flag.Uint64("random.seed", 1, "The seed of its first fleet. Each further fleet takes the next.")
	troubled     = flag.Bool("random.troubled", false, "Make faults, suspensions and moves common, which finds misses sooner.")
	randomOut    = flag.String("random.out", "", "A folder in which to write each merge as a scenario, and each miss's preview and effects.")
)

// mergesPerFleet follow one another, so later ones meet the drift and failures that earlier ones left.
const mergesPerFleet = 10

// tally counts merges by what became of them.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (c *tally) add(what string, happened bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if happened {
		c.counts[what]++
	}
}

func TestRandomMerges(t *testing.T) {
	t.Parallel()
	if !bed.RealFlux() {
		t.Skip("it compares previews with real merges: set FLUX_BIN")
	}
	controller(t)
	helm4, err := bed.Helm4(t.Context())
	must(t, err)
	total := &tally{counts: map[string]int{}}
	t.Cleanup(func() { t.Logf("in all:\n%s", asYAML(total.counts)) })
	for seed, left := *randomSeed, *randomMerges; left > 0; seed, left = seed+1, left-mergesPerFleet {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			t.Parallel()
			generator := randomfleet.New(seed, randomfleet.Options{Helm4: helm4, Troubled: *troubled})
			fleet, err := bed.Deploy(t.Context(), scenarioOf(t, fmt.Sprint("fleet-", seed), generator.Start()))
			must(t, err)
			var failures []lab.Failure
			for merge := range min(left, mergesPerFleet) {
				branch := generator.Next(failures)
				t.Run(fmt.Sprint("merge-", merge), func(t *testing.T) {
					failures = checkRandomMerge(t, fleet, fmt.Sprintf("random-%d-%d", seed, merge), branch, total)
				})
			}
			must(t, fleet.Suspend(t.Context()))
		})
	}
}

func scenarioOf(t *testing.T, name string, branch randomfleet.Branch) *lab.Scenario {
	t.Helper()
	archive, err := branch.Archive()
	must(t, err)
	scenario, err := lab.NewScenario(name, archive)
	must(t, err)
	return scenario
}

// checkRandomMerge returns the Kustomizations that the merge left failing.
func checkRandomMerge(t *testing.T, fleet *lab.Fleet, name string, branch randomfleet.Branch, total *tally) []lab.Failure {
	total.add("merges", true)
	scenario := scenarioOf(t, fleet.Name, branch)
	must(t, fleet.EditByHand(t.Context(), scenario.Patches...))
	revision, err := fleet.Push(t.Context(), lab.StagingBranch, scenario.Staging)
	must(t, err)
	previews := map[v1alpha1.DiffMode]agreement.Preview{}
	for _, mode := range diffModes {
		previews[mode], _ = previewFleet(t, fleet, revision, v1alpha1.PreviewOptions{DiffMode: mode, Notify: &v1alpha1.Notify{Silent: true}})
	}
	effects, err := fleet.MergeAll(t.Context())
	must(t, err)

	total.add("Flux: a Kustomization fails", len(effects.Failures) > 0)
	total.add("Flux: Helm acts", len(effects.Releases) > 0)
	for _, action := range []string{"Create", "Update", "Recreate", "Delete"} {
		total.add("Flux: "+action, slices.ContainsFunc(effects.Objects, func(o lab.ObjectEffect) bool { return o.Action == action }))
	}
	for _, mode := range diffModes {
		result := checkAgreement(t, effects, previews[mode], mode)
		agrees := len(result.Misses) == 0
		total.add(string(mode)+": agree", agrees)
		total.add(string(mode)+": agree, by a declared race", agrees && len(result.Raced) > 0)
		total.add(string(mode)+": agree, as declared unchecked", agrees && len(result.Unchecked) > 0)
	}
	t.Logf("branch: %q", branch.Story)
	for _, failure := range effects.Failures {
		t.Logf("Flux: %s: %s", failure.ID, failure.Message)
	}
	if *randomOut != "" {
		archive, err := branch.Archive()
		must(t, err)
		must(t, os.WriteFile(filepath.Join(*randomOut, name+".txtar"), txtar.Format(archive), 0o600))
		if t.Failed() {
			details := fmt.Sprintf("# Flux\n%s---\n# The previews\n%s", asYAML(effects), asYAML(previews))
			must(t, os.WriteFile(filepath.Join(*randomOut, name+".miss.yaml"), []byte(details), 0o600))
		}
	}
	return effects.Failures
}
