package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// A tracker with more branches or requests than its limit gives them turns. Between two turns
// there is no preview: the tracker's status has the commit and its verdict, and nothing more.

// turnPatience is how long diff waits for a turn that it has asked for.
const turnPatience = 2 * time.Minute

// pastTurn is a turn whose preview is gone.
type pastTurn struct {
	v1alpha1.Turn
	tracker *v1alpha1.BranchTracker
}

// pastTurns returns them in the form of the previews that they were.
func pastTurns(tracker *v1alpha1.BranchTracker) (previews []preview) {
	for _, turn := range tracker.Status.Turns {
		if slices.ContainsFunc(tracker.Status.Previews, func(placed v1alpha1.TrackedBranch) bool { return placed.Name == turn.Name }) {
			continue
		}
		p := previewOf(&v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{Namespace: tracker.Namespace, Name: turn.Name}})
		p.Conditions = []metav1.Condition{{Type: meta.ReadyCondition, Status: metav1.ConditionTrue}}
		p.Revision, p.Verdict, p.Standing, p.Summary = turn.Commit, turn.Verdict, turn.Standing, "only the verdict is kept between its turns"
		p.turn, p.Policy, p.Suspended = &pastTurn{turn, tracker}, tracker.Spec.Template.Policy, tracker.Spec.Suspend
		previews = append(previews, p)
	}
	return previews
}

// outdated says why the turn's answer no longer holds, or is "".
func (t *pastTurn) outdated() string {
	tracker := previewOf(t.tracker)
	switch {
	case tracker.Outdated() != "" || tracker.Failure() != "":
		return fmt.Sprintf("its tracker %s is not ready: %s", tracker, tracker.Outdated()+tracker.Failure())
	case t.Verdict == "" || t.Inputs != t.tracker.Status.Inputs:
		return "it is waiting for its turn"
	}
	return ""
}

// has compares with the start of a commit, which is all that a turn keeps.
func (t *pastTurn) has(wanted wantedRevision) bool {
	return t.Commit != "" && (strings.HasPrefix(t.Commit, wanted.digits) || strings.HasPrefix(wanted.digits, t.Commit))
}

// refreshedThrough names the object that a request for a new result is written to.
func (p preview) refreshedThrough() string {
	if p.turn != nil {
		return previewOf(p.turn.tracker).String()
	}
	return p.String()
}

// getPreviewOrTurn is getPreview, and also finds a BranchPreview that is between turns.
func (c *cluster) getPreviewOrTurn(ctx context.Context, text string) (preview, error) {
	p, err := c.getPreview(ctx, text)
	kind, name, _ := parsePreview(text)
	if !apierrors.IsNotFound(err) || kind.Name != v1alpha1.BranchPreviewKind {
		return p, err
	}
	var trackers v1alpha1.BranchTrackerList
	// Somebody who may not list trackers is told that the preview does not exist.
	_ = c.List(ctx, &trackers, client.InNamespace(c.namespace))
	for _, tracker := range trackers.Items {
		// Its place may have been taken a moment ago.
		tracker.Status.Previews = nil
		for _, past := range pastTurns(&tracker) {
			if past.GetName() == name {
				return past, nil
			}
		}
	}
	return p, err
}

// requestTurn asks for the turn after the first that it sees, and reports whether that is still to come.
func (r *refresher) requestTurn(ctx context.Context, t *pastTurn) (pending bool, err error) {
	key, value := t.Request()
	if first, made := r.turns[key]; made && !first.Time.Equal(&t.Time) {
		return false, nil
	}
	if t.tracker.Annotations[key] != value {
		if err := r.annotate(ctx, t.tracker, key, strconv.Quote(value)); err != nil || r.refused {
			return false, err
		}
	}
	r.turns[key] = t
	return true, nil
}

// withdraw removes the requests for turns. One that stays does no harm.
func (r *refresher) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	for key, t := range r.turns {
		_ = r.annotate(ctx, t.tracker, key, "null")
	}
}

// awaitTurn brings back the preview of a past turn. It returns the turn as it stands if the user may not ask for that, or if it takes too long.
func (a *app) awaitTurn(ctx context.Context, c *cluster, past preview) (preview, error) {
	refresher, err := c.newRefresher()
	if err != nil || past.Suspended {
		return past, err
	}
	defer refresher.withdraw(ctx)
	a.progress.show("Waiting for a turn for " + past.String())
	for p, end := past, time.Now().Add(turnPatience); time.Now().Before(end); {
		switch {
		case p.turn != nil:
			// It takes the preview itself to read a report, so a turn that went by unseen is asked for again.
			key, _ := p.turn.Request()
			delete(refresher.turns, key)
			past = p
			if pending, err := refresher.requestTurn(ctx, p.turn); !pending {
				return past, err
			}
		case wantedRevision{}.awaited(p) == "":
			return p, nil
		}
		select {
		case <-ctx.Done():
			return past, ctx.Err()
		case <-time.After(250 * time.Millisecond):
		}
		if p, err = c.getPreviewOrTurn(ctx, past.String()); err != nil {
			return past, err
		}
	}
	return past, nil
}

// turnReport says all that is known between turns.
func turnReport(p preview) report.Document {
	why := fmt.Sprintf("It has given its place under the limit of bt/%s to another. With the right to patch that tracker, diff brings the report back; so does a higher spec.limit.", p.turn.tracker.Name)
	return report.Document{
		Kind: report.BranchKind, Namespace: p.GetNamespace(), Name: p.GetName(), Revision: p.Revision, Verdict: cmp.Or(p.Verdict, v1alpha1.VerdictUnknown), Summary: p.Summary,
		Findings: []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.NotChecked, "", why)},
	}
}
