package controllers

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/planner"
)

// judgements has one for each hearer whose preview bears on an upgrade.
type judgements map[*hearer]planner.Judgement

func judge(ctx context.Context, landing *planner.Landing, from v1alpha1.LandedRelease, hearers []*hearer) judgements {
	judged := judgements{}
	for _, h := range hearers {
		if prediction, found := h.prediction(from); found && !landing.Restored {
			if judgement := landing.Judge(ctx, prediction); judgement.Evidence != planner.Unrelated {
				judged[h] = judgement
			}
		}
	}
	return judged
}

// unfinished reports whether a further upgrade may still fulfil the surest prediction. A commit that landed is surer than a resemblance.
func (j judgements) unfinished() (unfinished bool) {
	surest := planner.Unrelated
	for _, judgement := range j {
		surest = max(surest, judgement.Evidence)
	}
	for _, judgement := range j {
		if judgement.Evidence == surest && judgement.Mismatch == "" {
			return false
		}
		unfinished = unfinished || judgement.Evidence == surest && judgement.Unfinished
	}
	return unfinished
}

// requestInSubject is how GitHub and Gitea end the subject of a squashed commit.
var requestInSubject = regexp.MustCompile(`\(#([0-9]+)\)$`)

// merged leaves out the requests that were not merged, although their changes resemble those that landed.
func (j judgements) merged(commitSubject string) judgements {
	named := requestInSubject.FindStringSubmatch(commitSubject)
	merged, certain := judgements{}, false
	var alike []*hearer
	for h, judgement := range j {
		switch {
		case h.branch == nil || !h.branch.Request:
			merged[h] = judgement
		case judgement.Evidence == planner.Contained || named != nil && named[1] == h.branch.ChangeRequest:
			merged[h], certain = judgement, true
		case judgement.Mismatch == "" && named == nil:
			alike = append(alike, h)
		}
	}
	// A rebase leaves no trace. Of the requests that it matches, it closed the one that was closed last.
	if !certain && len(alike) > 0 {
		h := slices.MaxFunc(alike, func(a, b *hearer) int {
			return cmp.Or(a.branch.Closed.Compare(b.branch.Closed.Time), cmp.Compare(a.branch.Name, b.branch.Name))
		})
		merged[h] = j[h]
	}
	return merged
}

// mismatch is empty if any preview matched: of several branches with a change in common, that one was merged.
func (j judgements) mismatch() string {
	return slices.MinFunc(slices.Collect(maps.Values(j)), func(a, b planner.Judgement) int { return cmp.Compare(a.Mismatch, b.Mismatch) }).Mismatch
}
