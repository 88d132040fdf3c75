package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

type waitOptions struct {
	revision    string
	failOn      choice
	failOnGiven bool
	timeout     time.Duration
	forCreation bool
}

func (a *app) waitCommand() *cobra.Command {
	o := &waitOptions{}
	cmd := &cobra.Command{
		Use:   "wait (NAME | bp/NAME | bt/NAME) --revision SHA",
		Short: "Wait for the preview of a commit, and fail if it is bad",
		Long: `Wait until a preview has its answer for a commit, and then have it computed once more, so that
the answer is about the cluster as it is now. That takes the right to patch the preview. With only the
right to get it, wait passes no sooner than 10 seconds after it began, so that the controller can catch up.
With bt/NAME, wait for whichever of the tracker's previews has that commit.

It exits with 0 if the verdict is better than --fail-on and the result meets the preview's policy, and otherwise
with the verdict's code: 1 Changes, 3 Risky, 4 WillFail. Unknown, an error and a timeout give 2.`,
		Example: `  kubectl preview wait podinfo -n flux-system --revision "$(git rev-parse HEAD)" --fail-on risky`,
		Args:    arguments(1, 1, "the name of a preview"), ValidArgsFunction: a.completePreviews,
		RunE: func(cmd *cobra.Command, args []string) error {
			o.failOnGiven = cmd.Flags().Changed("fail-on")
			return a.wait(cmd.Context(), o, args[0])
		},
	}
	cmd.Flags().StringVar(&o.revision, "revision", "", "The commit or digest, of 7 digits or more, or a whole revision such as staging@sha1:….")
	o.failOn.bind(cmd, "fail-on", "", "The mildest verdict that fails. A policy's failOn replaces the default, and holds if it is stricter.", "risky", "changes", "willfail")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 10*time.Minute, "How long to wait.")
	cmd.Flags().BoolVar(&o.forCreation, "wait-for-creation", false, "Wait for a preview that does not exist yet.")
	a.bindContexts(cmd)
	return cmd
}

// wantedRevision is a digest's first digits, and the branch if one was given.
type wantedRevision struct{ branch, digits string }

func parseRevision(text string) (wantedRevision, error) {
	parts := regexp.MustCompile(`^(?:(.+)@)?(?:[a-z0-9]+:)?([0-9a-fA-F]{7,})$`).FindStringSubmatch(strings.TrimSpace(text))
	switch {
	case text == "":
		return wantedRevision{}, errors.New(`wait needs the commit to wait for, such as --revision "$(git rev-parse HEAD)"`)
	case parts == nil:
		return wantedRevision{}, fmt.Errorf("--revision %q is not a commit; give at least 7 of its hexadecimal digits", text)
	}
	return wantedRevision{branch: parts[1], digits: strings.ToLower(parts[2])}, nil
}

func (w wantedRevision) matches(revision string) bool {
	got, err := parseRevision(revision)
	return err == nil && strings.HasPrefix(got.digits, w.digits) && (w.branch == "" || w.branch == got.branch)
}

func (w wantedRevision) isOf(p preview) bool {
	if p.turn != nil {
		return p.turn.has(w)
	}
	return w.matches(p.Revision)
}

// awaited says what is still missing of a preview's answer for the revision, or is "".
func (w wantedRevision) awaited(p preview) string {
	if reason := p.Outdated(); reason != "" {
		return reason
	}
	passing := []string{v1alpha1.SourceNotFoundReason, v1alpha1.SourceNotReadyReason, v1alpha1.ArtifactFailedReason, v1alpha1.DownloadFailedReason, v1alpha1.ClusterErrorReason}
	switch failure := p.Failure(); {
	case failure != "" && slices.Contains(passing, p.Ready().Reason):
		return failure
	case failure != "" && p.Revision == "":
		// No push can mend what fails before the branch is read.
		return ""
	case !w.isOf(p):
		return "its result is for " + cmp.Or(p.Revision, "no revision")
	}
	return ""
}

func (a *app) wait(ctx context.Context, o *waitOptions, name string) error {
	wanted, err := parseRevision(o.revision)
	if err != nil {
		return err
	}
	if o.timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	if _, _, err := parsePreview(name); err != nil {
		return err
	}
	if a.manyClusters() {
		return a.waitContexts(ctx, o, name, wanted)
	}
	p, err := a.await(ctx, o, name, wanted)
	if err != nil {
		return err
	}
	a.progress.stop()
	result := o.judge(p)
	if _, err := fmt.Fprintln(a.Out, result.text); err != nil || result.passes {
		return err
	}
	return exitFor(result.verdict)
}

// waitContexts passes only if every cluster does.
func (a *app) waitContexts(ctx context.Context, o *waitOptions, name string, wanted wantedRevision) error {
	answers, err := askClusters(a, -1, func(one *app) judgement {
		p, err := one.await(ctx, o, name, wanted)
		if err != nil {
			_, cause := explain(err)
			return judgement{verdict: v1alpha1.VerdictUnknown, text: oneLine("Unknown: " + cause)}
		}
		return o.judge(p)
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	var failure error
	for _, group := range groupEqual(answers, func(j judgement) (v1alpha1.Verdict, string) { return j.verdict, fmt.Sprint(j) }) {
		heading := oneLine(where(group.contexts, len(answers)))
		if _, err := fmt.Fprintf(a.Out, "%s%s\n  %s\n", strings.ToUpper(heading[:1]), heading[1:], strings.ReplaceAll(group.value.text, "\n", "\n  ")); err != nil {
			return err
		}
		if failure == nil && !group.value.passes {
			failure = exitFor(group.value.verdict)
		}
	}
	return failure
}

// await returns the preview once it has its answer for the revision.
func (a *app) await(ctx context.Context, o *waitOptions, name string, wanted wantedRevision) (preview, error) {
	c, err := a.connect()
	if err != nil {
		return preview{}, err
	}
	refresher, err := c.newRefresher()
	if err != nil {
		return preview{}, err
	}
	defer refresher.withdraw(ctx)
	ctx, cancel := context.WithTimeout(ctx, o.timeout)
	defer cancel()
	state, reached, caughtUp := "the cluster has not answered", false, time.Now().Add(min(catchUp, o.timeout/2))
	// excused is an Unknown for the revision that may still clear up, and that the policy passes if it does not.
	var excused *preview
	for {
		p, answers, awaited, err := c.look(ctx, name, wanted, o.passes)
		pause := time.Second
		if err == nil && awaited == "" {
			var asked bool
			if asked, err = refresher.request(ctx, answers); asked {
				awaited, pause = "a new result was requested", pause/4
			} else if refresher.refused && o.passes(p) && time.Now().Before(caughtUp) {
				awaited = "the controller may still be catching up"
			}
		}
		if ctx.Err() == nil {
			if excused = nil; err == nil && awaited != "" && awaited == p.Failure() && wanted.isOf(p) && o.passes(p) {
				excused = &p
			}
		}
		switch {
		case ctx.Err() != nil:
		case apierrors.IsNotFound(err) && o.forCreation:
			state, reached = "it does not exist", true
		case apierrors.IsNotFound(err):
			if _, err := c.findPreview(ctx, name); err != nil {
				return p, err
			}
		case err != nil && (!reached || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apimeta.IsNoMatchError(err)):
			return p, err
		case err != nil:
			_, state = explain(err)
		case p.Suspended:
			return p, fmt.Errorf("%s is suspended, so it will have no new result", p)
		case awaited == "":
			if refresher.refused && o.passes(p) {
				a.warn("you may not patch %s, so this is its stored result; a controller that is down would not have updated it", p.refreshedThrough())
			}
			return p, nil
		default:
			state, reached = awaited, true
		}
		a.progress.show(a.label + "Waiting for " + name + ": " + state)
		select {
		case <-ctx.Done():
			if excused != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
				return *excused, nil
			}
			return p, fmt.Errorf("%s has no result for %s after %s: %s", name, o.revision, o.timeout, state)
		case <-time.After(pause):
		}
	}
}

// look reads a preview once. answers are the previews that have the revision: for a tracker, several, of which p is the worst.
func (c *cluster) look(ctx context.Context, name string, wanted wantedRevision, passes func(preview) bool) (p preview, answers []preview, awaited string, err error) {
	if p, err = c.getPreviewOrTurn(ctx, name); err != nil {
		return p, nil, "", err
	}
	tracker, isTracker := p.Object.(*v1alpha1.BranchTracker)
	if !isTracker {
		return p, []preview{p}, wanted.awaited(p), nil
	}
	if reason := p.Outdated(); reason != "" {
		return p, nil, reason, nil
	}
	children := pastTurns(tracker)
	for _, tracked := range tracker.Status.Previews {
		if child, err := c.getPreview(ctx, "bp/"+tracked.Name); err == nil {
			children = append(children, child)
		} else if !apierrors.IsNotFound(err) {
			return p, nil, "", err
		}
	}
	if answers = slices.DeleteFunc(children, func(child preview) bool { return !wanted.isOf(child) }); len(answers) == 0 {
		return p, nil, cmp.Or(p.Failure(), "none of its previews has that revision"), nil
	}
	// A policy may pass Unknown, and fail a verdict that ranks below it.
	failing := map[bool]int{false: 1}
	p = slices.MaxFunc(answers, func(a, b preview) int {
		return cmp.Or(failing[passes(a)]-failing[passes(b)], a.CurrentVerdict().Rank()-b.CurrentVerdict().Rank())
	})
	for _, child := range answers {
		if awaited = wanted.awaited(child); awaited != "" {
			break
		}
	}
	return p, answers, awaited, nil
}

// passes never holds for a result that is out of date, or that ended before it had a revision.
func (o *waitOptions) passes(p preview) bool {
	policy := *cmp.Or(p.Policy, &v1alpha1.Policy{})
	threshold := map[string]v1alpha1.Verdict{"changes": v1alpha1.VerdictChanges, "risky": v1alpha1.VerdictRisky, "willfail": v1alpha1.VerdictWillFail}[o.failOn.value]
	// A branch can edit its pipeline, so the flag only ever tightens a policy.
	if policy.FailOn == "" || o.failOnGiven && threshold.Rank() < policy.FailOn.Rank() {
		policy.FailOn = threshold
	}
	standing := p.Standing
	if standing.Verdict != p.CurrentVerdict() {
		standing.Verdict, standing.Known = v1alpha1.VerdictUnknown, standing.Verdict
	}
	return p.Outdated() == "" && p.Revision != "" && !policy.Fails(standing)
}

// judgement is what wait makes of an answer.
type judgement struct {
	verdict v1alpha1.Verdict
	passes  bool
	text    string
}

func (o *waitOptions) judge(p preview) judgement {
	result := judgement{verdict: p.CurrentVerdict(), passes: o.passes(p)}
	lines := []string{oneLine(fmt.Sprintf("%s: %s at %s: %s", result.verdict, p, cmp.Or(p.Revision, "no revision"), cmp.Or(p.Failure(), p.Summary)))}
	for _, finding := range findingsOf(p) {
		if finding.Severity != v1alpha1.SeverityNote {
			lines = append(lines, "  "+oneLine(findingLine(finding)))
		}
	}
	switch {
	case p.Standing.Violates:
		lines = append(lines, "  It breaks the preview's policy.")
	case result.passes && result.verdict == v1alpha1.VerdictUnknown:
		lines = append(lines, "  It passes because the preview's policy has onUnknown: Pass.")
	}
	result.text = strings.Join(lines, "\n")
	return result
}

func findingsOf(p preview) []v1alpha1.Finding {
	switch typed := p.Object.(type) {
	case *v1alpha1.ReleasePreview:
		return typed.Status.Findings
	case *v1alpha1.BranchPreview:
		return typed.Status.Findings
	}
	return nil
}

func findingLine(finding v1alpha1.Finding) string {
	return strings.TrimSpace(string(finding.Code)+" "+finding.Object) + ": " + finding.Message
}
