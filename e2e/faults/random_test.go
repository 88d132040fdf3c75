package faults

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-cmp/cmp"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

var (
	firstSeed = flag.Uint64("fault-seed", 1, "the first seed of TestRandomFaults")
	seeds     = flag.Uint64("fault-seeds", 2, "how many seeds TestRandomFaults runs")
)

const (
	faultsPerSeed = 25
	mostOpen      = 3
)

// chaos does random things to tracked pull requests, and to all that they depend on.
type chaos struct {
	*requests
	random *rand.Rand
	// numbered is the last request's number, and edits counts the changes so that no two are equal.
	numbered, edits int
	// tags are those that open requests set on top of the present main.
	tags map[int]string
	// merged holds each merged request's comment as it was at the merge.
	merged map[int]string
	down   map[string]bool
}

// TestRandomFaults stops shared servers, so runs alone.
func TestRandomFaults(t *testing.T) {
	every := []v1alpha1.Verdict{v1alpha1.VerdictNoChanges, v1alpha1.VerdictChanges, v1alpha1.VerdictRisky, v1alpha1.VerdictWillFail, v1alpha1.VerdictUnknown}
	// With so little patience, some outages pass unheard and some do not.
	r := track(t, "chart-not-bumped-values", func(spec *v1alpha1.BranchTrackerSpec) {
		spec.Interval.Duration, spec.Template.Notify.Verdicts = time.Second, every
	}, "--notify-patience=2s")
	c := &chaos{requests: r, tags: map[int]string{}, merged: map[int]string{}, down: map[string]bool{}}
	t.Cleanup(c.mend)
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		c.random = rand.New(rand.NewPCG(seed, 11))
		if !t.Run(fmt.Sprint("seed ", seed), c.run) {
			return
		}
	}
	if len(c.merged) == 0 {
		t.Error("these seeds merge nothing")
	}
}

func (c *chaos) run(t *testing.T) {
	began := time.Now()
	for range faultsPerSeed {
		t.Logf("%4.1fs: %s", time.Since(began).Seconds(), c.act(t))
		// The pauses are part of the input: they decide which step a fault meets.
		time.Sleep(time.Duration([]int{0, 0, 100, 100, 500, 500, 500, 3000}[c.random.IntN(8)]*c.random.IntN(1000)) * time.Microsecond)
	}
	if len(c.commits) == 0 {
		t.Log(c.act(t))
	}
	c.mend()
	c.checkAgainstCold(t)
	for _, number := range c.open() {
		c.close(number)
		c.awaitGone(t, number)
	}
	clear(c.tags)
	for number, comment := range c.merged {
		if c.awaitGone(t, number); c.comment(number) != comment {
			t.Errorf("request %d was merged with the comment\n%s\nand now has\n%s", number, comment, c.comment(number))
		}
	}
}

func (c *chaos) open() []int { return slices.Sorted(maps.Keys(c.commits)) }

func (c *chaos) act(t *testing.T) (did string) {
	open, roll := c.open(), c.random.IntN(20)
	if len(open) == 0 || roll < 3 && len(open) < mostOpen {
		c.numbered++
		return c.edit(t, c.numbered)
	}
	number := open[c.random.IntN(len(open))]
	switch {
	case roll < 8:
		return c.edit(t, number)
	case roll < 10:
		return c.mergeRequest(t, number)
	case roll < 12 && len(open) > 1:
		c.close(number)
		_, err := c.Repository.Git(t.Context(), "update-ref", "-d", "refs/heads/"+topic(number))
		must(t, err)
		return fmt.Sprint("close ", number)
	case roll < 14:
		must(t, c.controller.Restart(t.Context()))
		return "kill"
	}
	name := []string{"Git", "source-controller", "notification-controller", "the forge"}[c.random.IntN(4)]
	c.setDown(name, !c.down[name])
	return fmt.Sprintf("%s is down: %t", name, c.down[name])
}

func (c *chaos) edit(t *testing.T, number int) string {
	c.edits++
	what, change := fmt.Sprintf("2.%d.0", c.edits), lab.Change{}
	delete(c.tags, number)
	switch c.random.IntN(4) {
	case 0:
		what, change = "a failure", c.broken()
	case 1:
		what, change = "no change", lab.Change{Write: lab.Files{}}
	default:
		change, c.tags[number] = c.withTag(what), what
	}
	// Equal results come on different commits too.
	change.Write[fmt.Sprintf("notes/%d.md", number)] = strconv.Itoa(c.edits)
	c.propose(t, number, change)
	return fmt.Sprintf("push %s to %d", what, number)
}

// mergeRequest waits for the check first, as a branch rule would. The other requests may then conflict.
func (c *chaos) mergeRequest(t *testing.T, number int) string {
	for c.tags[number] == "" {
		c.edit(t, number)
	}
	tag, squash, kill := c.tags[number], c.random.IntN(2) == 0, c.random.IntN(2) == 0
	c.mend()
	c.awaitAnswer(t, number, "+ "+tag, passes)
	c.awaitNotified(t, number, v1alpha1.DeliveredReason, "")
	c.merged[number] = c.comment(number)
	// The tracker then cannot learn that the request is closed.
	blind := c.random.IntN(2) == 0
	if c.setDown("the forge", blind); squash {
		c.commit(t, c.withTag(tag))
	} else {
		c.merge(t, topic(number))
	}
	c.close(number)
	if clear(c.tags); kill {
		c.controller.Kill()
	}
	c.upgrade(t, tag)
	if kill {
		must(t, c.controller.Restart(t.Context()))
	}
	return fmt.Sprintf("merge %d (squash: %t, while killed: %t, while the forge is down: %t)", number, squash, kill, blind)
}

func (c *chaos) setDown(name string, down bool) {
	c.down[name] = down
	if server := map[string]*lab.Server{"Git": bed.Sources, "source-controller": bed.Artifacts, "notification-controller": bed.Events}[name]; server != nil {
		server.SetDown(down)
		return
	}
	c.forge.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		if down {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return down
	})
}

func (c *chaos) mend() {
	for name := range c.down {
		c.setDown(name, false)
	}
}

// told is all that people can see of a request.
type told struct {
	Status               v1alpha1.BranchPreviewStatus
	Chat, Comment, Check string
}

// resultText leaves out the preview's name, and what Flux puts around a comment.
var resultText = regexp.MustCompile(`(?s)\w+: merging .*Details:`)

func (c *chaos) told(t *testing.T, name string, number int) (told, error) {
	preview, err := c.preview(t, name)
	if err != nil {
		return told{}, err
	}
	status := preview.Status
	if notified := apimeta.FindStatusCondition(status.Conditions, v1alpha1.NotifiedCondition); notified == nil || notified.Reason != v1alpha1.DeliveredReason ||
		!apimeta.IsStatusConditionTrue(status.Conditions, meta.ReadyCondition) {
		return told{}, fmt.Errorf("%s is not at rest: %v", name, status.Conditions)
	}
	status.CommonStatus, status.Delivery, status.ReportRef = v1alpha1.CommonStatus{}, v1alpha1.Delivery{}, nil
	for i := range status.Releases {
		status.Releases[i].PreviewRef = nil
	}
	seen := told{Status: status, Comment: resultText.FindString(c.comment(number)), Check: c.status(number)}
	if chat := c.chat(name, "Preview"); len(chat) > 0 {
		seen.Chat = resultText.FindString(chat[len(chat)-1].Message)
	}
	if seen.Chat == "" || seen.Comment == "" && status.Verdict != v1alpha1.VerdictNoChanges {
		return seen, fmt.Errorf("%s has the chat message %q and the comment %q", name, seen.Chat, seen.Comment)
	}
	return seen, nil
}

// checkAgainstCold has a new controller, with no cache and no past, preview each open request under another name and number.
func (c *chaos) checkAgainstCold(t *testing.T) {
	const offset = 1000
	_, labels := shard(t, "cold", "--notify-quiet-period=200ms")
	var twins []client.Object
	for _, number := range c.open() {
		name := nameOf(offset + number)
		source := &sourcev1.GitRepository{
			ObjectMeta: metav1.ObjectMeta{Namespace: c.Name, Name: name, Labels: map[string]string{v1alpha1.TrackerLabel: c.tracker.Name}},
			Spec:       sourcev1.GitRepositorySpec{URL: c.Repository.URL, Reference: &sourcev1.GitRepositoryRef{Branch: topic(number)}, Interval: metav1.Duration{Duration: time.Hour}},
		}
		twin := c.NewBranchPreview(name, name)
		twin.Labels, twin.Spec.ChangeRequest, twin.Spec.Template = labels, strconv.Itoa(offset+number), *c.tracker.Spec.Template.DeepCopy()
		twin.Spec.ProductionSourceRef, twin.Spec.Template.Notify.CommitStatus = &c.tracker.Spec.ProductionSourceRef, false
		must(t, errors.Join(bed.Client.Create(t.Context(), source), bed.Client.Create(t.Context(), twin)))
		twins = append(twins, twin, source)
	}
	for _, number := range c.open() {
		var cold told
		eventually(t, func() (err error) {
			cold, err = c.told(t, nameOf(offset+number), offset+number)
			return err
		})
		if cold.Check = passes; cold.Status.Verdict == v1alpha1.VerdictWillFail || cold.Status.Verdict == v1alpha1.VerdictUnknown {
			cold.Check = fails
		}
		if !strings.HasSuffix(cold.Status.Revision, c.commits[number]) {
			t.Fatalf("the cold preview of request %d is of %s", number, cold.Status.Revision)
		}
		t.Logf("request %d: %s", number, cold.Status.Verdict)
		eventually(t, func() error {
			warm, err := c.told(t, nameOf(number), number)
			// Only a request that once changed something has a comment which says that it no longer does.
			if cold.Comment == "" && strings.HasPrefix(warm.Comment, "NoChanges: ") {
				warm.Comment = ""
			}
			if diff := cmp.Diff(cold, warm); err == nil && diff != "" {
				err = fmt.Errorf("request %d (-cold +told):\n%s", number, diff)
			}
			return err
		})
	}
	for _, twin := range twins {
		must(t, bed.Client.Delete(t.Context(), twin))
	}
}
