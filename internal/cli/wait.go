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

It exits with 0 if the verdict is better than --fail-on, and otherwise with the verdict's code:
1 Changes, 3 Risky, 4 WillFail. Unknown, an error and a timeout give 2.`,
		Example: `  kubectl preview wait podinfo -n flux-system --revision "$(git rev-parse HEAD)" --fail-on risky`,
		Args:    arguments(1, 1, "the name of a preview"), ValidArgsFunction: a.completePreviews,
		RunE: func(cmd *cobra.Command, args []string) error { return a.wait(cmd.Context(), o, args[0]) },
	}
	cmd.Flags().StringVar(&o.revision, "revision", "", "The commit or digest, of 7 digits or more, or a whole revision such as staging@sha1:….")
	o.failOn.bind(cmd, "fail-on", "", "The mildest verdict that fails. Unknown always does.", "risky", "changes", "willfail")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 10*time.Minute, "How long to wait.")
	cmd.Flags().BoolVar(&o.forCreation, "wait-for-creation", false, "Wait for a preview that does not exist yet.")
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

// awaited says what is still missing of a preview's answer for the revision, or is "".
func (w wantedRevision) awaited(p preview) string {
	if reason := p.outdated(); reason != "" {
		return reason
	}
	passing := []string{v1alpha1.SourceNotFoundReason, v1alpha1.SourceNotReadyReason, v1alpha1.ArtifactFailedReason, v1alpha1.DownloadFailedReason, v1alpha1.ClusterErrorReason}
	switch failure := p.failure(); {
	case failure != "" && slices.Contains(passing, p.ready().Reason):
		return failure
	case failure != "" && p.revision == "":
		// No push can mend what fails before the branch is read.
		return ""
	case !w.matches(p.revision):
		return "its result is for " + cmp.Or(p.revision, "no revision")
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
	c, err := a.connect()
	if err != nil {
		return err
	}
	refresher, err := c.newRefresher()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, o.timeout)
	defer cancel()
	state, reached, caughtUp := "the cluster has not answered", false, time.Now().Add(min(catchUp, o.timeout/2))
	for {
		p, answers, awaited, err := c.look(ctx, name, wanted)
		pause := time.Second
		if err == nil && awaited == "" {
			var asked bool
			if asked, err = refresher.request(ctx, answers); asked {
				awaited, pause = "a new result was requested", pause/4
			} else if refresher.refused && o.passes(p) && time.Now().Before(caughtUp) {
				awaited = "the controller may still be catching up"
			}
		}
		switch {
		case ctx.Err() != nil:
		case apierrors.IsNotFound(err) && o.forCreation:
			state, reached = "it does not exist", true
		case apierrors.IsNotFound(err):
			if _, err := c.findPreview(ctx, name); err != nil {
				return err
			}
		case err != nil && (!reached || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apimeta.IsNoMatchError(err)):
			return err
		case err != nil:
			_, state = explain(err)
		case p.suspended:
			return fmt.Errorf("%s is suspended, so it will have no new result", p)
		case awaited == "":
			if refresher.refused && o.passes(p) {
				a.warn("you may not patch %s, so this is its stored result; a controller that is down would not have updated it", p)
			}
			return a.judge(p, o)
		default:
			state, reached = awaited, true
		}
		a.progress.show("Waiting for " + name + ": " + state)
		select {
		case <-ctx.Done():
			return fmt.Errorf("%s has no result for %s after %s: %s", name, o.revision, o.timeout, state)
		case <-time.After(pause):
		}
	}
}

// look reads a preview once. answers are the previews that have the revision: for a tracker, several, of which p is the worst.
func (c *cluster) look(ctx context.Context, name string, wanted wantedRevision) (p preview, answers []preview, awaited string, err error) {
	if p, err = c.getPreview(ctx, name); err != nil {
		return p, nil, "", err
	}
	tracker, isTracker := p.Object.(*v1alpha1.BranchTracker)
	if !isTracker {
		return p, []preview{p}, wanted.awaited(p), nil
	}
	if reason := p.outdated(); reason != "" {
		return p, nil, reason, nil
	}
	for _, tracked := range tracker.Status.Previews {
		child, err := c.getPreview(ctx, "bp/"+tracked.Name)
		switch {
		case apierrors.IsNotFound(err), err == nil && !wanted.matches(child.revision):
		case err != nil:
			return p, nil, "", err
		case wanted.awaited(child) != "":
			return child, nil, wanted.awaited(child), nil
		default:
			answers = append(answers, child)
		}
	}
	if len(answers) == 0 {
		return p, nil, cmp.Or(p.failure(), "none of its previews has that revision"), nil
	}
	return slices.MaxFunc(answers, func(a, b preview) int { return cmp.Compare(a.currentVerdict().Rank(), b.currentVerdict().Rank()) }), answers, "", nil
}

func (o *waitOptions) passes(p preview) bool {
	threshold := map[string]v1alpha1.Verdict{"changes": v1alpha1.VerdictChanges, "risky": v1alpha1.VerdictRisky, "willfail": v1alpha1.VerdictWillFail}[o.failOn.value]
	verdict := p.currentVerdict()
	return exitFor(verdict).code != exitError && verdict.Rank() < threshold.Rank()
}

func (a *app) judge(p preview, o *waitOptions) error {
	verdict := p.currentVerdict()
	a.progress.stop()
	lines := []string{oneLine(fmt.Sprintf("%s: %s at %s: %s", verdict, p, cmp.Or(p.revision, "no revision"), cmp.Or(p.failure(), p.summary)))}
	for _, finding := range findingsOf(p) {
		if finding.Severity != v1alpha1.SeverityNote {
			lines = append(lines, "  "+oneLine(findingLine(finding)))
		}
	}
	if _, err := fmt.Fprintln(a.Out, strings.Join(lines, "\n")); err != nil {
		return err
	}
	if !o.passes(p) {
		return exitFor(verdict)
	}
	return nil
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
