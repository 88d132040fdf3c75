package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/releasepreview/releasepreview/e2e/lab"
	"github.com/releasepreview/releasepreview/e2e/process"
)

// shippedMemoryLimit is that of the Deployment in config/.
const shippedMemoryLimit = "GOMEMLIMIT=900MiB"

func (b *bench) startController(ctx context.Context) error {
	addresses, err := process.FreeAddresses(1)
	if err != nil {
		return err
	}
	b.profileAt = addresses[0]
	progress("starting the controller")
	// The first two undo the lab's settings. The last is what the controller does by itself
	// where the API server has priority and fairness on, which the lab's has not.
	flags := []string{"--log-level=info", "--concurrent=8", "--kube-api-qps=-1"}
	if b.earlier != "" {
		flags = append(flags, "--watch-label-selector="+b.selector)
	}
	if b.profiles != "" {
		flags = append(flags, "--pprof-addr="+b.profileAt)
	}
	b.controller, err = b.lab.StartController(ctx, lab.ControllerOptions{Binary: b.binary, Flags: flags, Env: []string{shippedMemoryLimit}})
	return err
}

// memory returns the proportional set size of the controller and its workers, which counts their shared pages once.
func (b *bench) memory() bytes { return b.memoryOfKind("Pss:") }

// memoryOfKind sums a line of smaps_rollup.
func (b *bench) memoryOfKind(label string) (total bytes) {
	for dir := range b.processes() {
		rollup, _ := os.ReadFile(dir + "/smaps_rollup")
		total += bytes(numberAfter(string(rollup), label)) << 10
	}
	return total
}

// processorTime is what the controller and its workers, those that have ended too, have used so far.
func (b *bench) processorTime() (total time.Duration) {
	const firstTimeField, timeFields, tick = 13, 4, 10 * time.Millisecond
	for _, stat := range b.processes() {
		for _, field := range stat[firstTimeField:][:timeFields] {
			ticks, _ := strconv.Atoi(field)
			total += time.Duration(ticks) * tick
		}
	}
	return total
}

// processes maps the folders in /proc of the controller and its workers to the fields of their stat files.
func (b *bench) processes() map[string][]string {
	controller, found := strconv.Itoa(b.controller.PID()), map[string][]string{}
	// A process that has just ended has no files.
	all, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range all {
		stat, _ := os.ReadFile(dir + "/stat")
		const parentField = 3
		if fields := strings.Fields(string(stat)); len(fields) > parentField && (fields[0] == controller || fields[parentField] == controller) {
			found[dir] = fields
		}
	}
	return found
}

func numberAfter(text, label string) (number float64) {
	if _, rest, found := strings.Cut(text, "\n"+label); found {
		_, _ = fmt.Sscan(rest, &number)
	}
	return number
}

// followPeak samples memory until the function that it returns is called.
func (b *bench) followPeak() func() bytes {
	result := make(chan bytes)
	go func() {
		for peak := bytes(0); ; {
			peak = max(peak, b.memory())
			select {
			case result <- peak:
				return
			case <-time.After(500 * time.Millisecond):
			}
		}
	}()
	return func() bytes { return <-result }
}

// cost is what the controller has done. Requests are counted in the API server's audit log.
type cost struct{ renders, dryRuns, writes int }

func (b *bench) costOf(ctx context.Context, work func() error) (cost, error) {
	before, err := b.costSoFar(ctx)
	if err != nil {
		return cost{}, err
	}
	if err := work(); err != nil {
		return cost{}, err
	}
	after, err := b.costSoFar(ctx)
	return cost{after.renders - before.renders, after.dryRuns - before.dryRuns, after.writes - before.writes}, err
}

func (b *bench) costSoFar(ctx context.Context) (spent cost, err error) {
	if spent.renders, err = b.controller.Renders(ctx); err != nil {
		return spent, err
	}
	requests, err := b.lab.AuditLog()
	for _, request := range requests {
		if request.IsDryRun() {
			spent.dryRuns++
		} else if request.IsWrite() {
			spent.writes++
		}
	}
	return spent, err
}

// profile records the controller's CPU, a few seconds to a file, until the function that it returns is called.
// That also prints the time that the planner's steps took meanwhile.
func (b *bench) profile(ctx context.Context, name string) (stop func()) {
	before := b.stepTimes(ctx)
	printSteps := func() {
		var steps []string
		after := b.stepTimes(ctx)
		for _, step := range slices.Sorted(maps.Keys(after)) {
			steps = append(steps, step+" "+short(after[step]-before[step]))
		}
		progress("%ssteps of %s: %s", b.label, name, strings.Join(steps, ", "))
	}
	if b.profiles == "" {
		return printSteps
	}
	done := make(chan struct{})
	go func() {
		for i := 0; ; i++ {
			b.saveProfile(ctx, fmt.Sprintf("%s-%d.cpu", name, i), "profile?seconds=3")
			select {
			case done <- struct{}{}:
				return
			default:
			}
		}
	}()
	return func() {
		<-done
		printSteps()
	}
}

var stepSeconds = regexp.MustCompile(`releasepreview_step_duration_seconds_sum\{step="(\w+)"\} (\S+)`)

// stepTimes is empty if the controller does not answer.
func (b *bench) stepTimes(ctx context.Context) map[string]time.Duration {
	metrics, _ := b.controller.Metrics(ctx)
	times := map[string]time.Duration{}
	for _, match := range stepSeconds.FindAllStringSubmatch(metrics, -1) {
		seconds, _ := strconv.ParseFloat(match[2], 64)
		times[match[1]] = time.Duration(seconds * float64(time.Second))
	}
	return times
}

func (b *bench) saveProfile(ctx context.Context, file, path string) {
	if b.profiles == "" {
		return
	}
	data, err := download(ctx, "http://"+b.profileAt+"/debug/pprof/"+path)
	if err == nil {
		err = os.WriteFile(filepath.Join(b.profiles, b.prefix+file), data, 0o600)
	}
	if err != nil {
		progress("no profile %s: %v", file, err)
		_ = pause(ctx, time.Second)
	}
}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	return io.ReadAll(response.Body)
}
