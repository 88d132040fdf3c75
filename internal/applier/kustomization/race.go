package kustomization

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Lasting compares two runs of a Kustomization on the new revision: one that comes before its parent has updated its
// spec or variables, and the final one. Flux may or may not make the first. It returns the writes of that run which last.
func Lasting(ctx context.Context, differ *diff.Differ, first, final *Result) (lasting []diff.Change, err error) {
	outcome, sent := map[manifest.Key]diff.Change{}, map[manifest.Key]*unstructured.Unstructured{}
	for _, change := range final.Changes {
		outcome[change.Key()] = change
	}
	applies := final.After != nil && final.Standing < StillFails
	if applies {
		for _, object := range final.After.Objects {
			sent[manifest.KeyOf(object.Desired)] = object.Desired
		}
	}
	for _, change := range first.Changes {
		later, next := outcome[change.Key()], sent[change.Key()]
		lasts := false
		switch {
		case later.Action == v1alpha1.ResourceDelete, change.Refusal != nil && !change.Recreated:
		case change.Action == v1alpha1.ResourceDelete || change.Recreated:
			lasts = !later.Recreated
		case next == nil:
			// A deletion may go by the inventory from before that run.
			lasts = !applies || change.Live != nil || final.Deleted || final.After.WhyKept("", false, change.Object) != ""
		case Skips(next, change.Object):
			lasts = !fieldpath.Equal(next.Object, change.Object.Object)
		default:
			if lasts, err = differ.RefusesAfter(ctx, FieldManager, change.Object, next); err != nil {
				return nil, err
			}
		}
		if lasts {
			lasting = append(lasting, change)
		}
	}
	for _, live := range first.Leaving {
		if first.AppliesAll() && !slices.Contains(final.Leaving, live) {
			lasting = append(lasting, diff.Change{Object: live, Live: live, Action: v1alpha1.ResourceDelete})
		}
	}
	return append(lasting, forgotten(first, final)...), nil
}

// forgotten returns, as Kept, what the final run would prune if a first one without spec.prune had not dropped it from the inventory.
func forgotten(first, final *Result) (kept []diff.Change) {
	if first.After == nil || first.After.Spec.Prune || !first.AppliesAll() {
		return nil
	}
	for _, change := range final.Changes {
		builds := func(object Object) bool { return manifest.KeyOf(object.Desired) == change.Key() }
		if change.Action == v1alpha1.ResourceDelete && !change.Recreated && !slices.ContainsFunc(first.After.Objects, builds) {
			kept = append(kept, diff.Change{Object: change.Live, Live: change.Live, Kept: true})
		}
	}
	return kept
}

// CheckTogether fails a Kustomization whose objects fit a quota, or have their node ports, only if another's are not applied.
// Which of them Flux comes to last is a race, so the others are noted as its Rivals. It precedes Judge.
func CheckTogether(ctx context.Context, differ *diff.Differ, results []*Result) error {
	var all []diff.Change
	var from []*Result
	for _, r := range results {
		if r.Edited && len(r.Refused()) == 0 {
			all, from = append(all, r.Changes...), append(from, slices.Repeat([]*Result{r}, len(r.Changes))...)
		}
	}
	if len(from) == 0 || from[0] == from[len(from)-1] {
		return nil
	}
	at, err := differ.CheckTogether(ctx, all)
	if err != nil || at < 0 {
		return err
	}
	last, refused := from[at], all[at]
	first := slices.Index(from, last)
	last.Changes, last.Held = append(last.Changes[:at-first:at-first], refused), last.Changes[at-first+1:]
	for i, other := range from[:first] {
		if diff.Competes(all[i].Key(), refused.Key()) && !slices.Contains(last.Rivals, other.Name) {
			last.Rivals = append(last.Rivals, other.Name)
		}
	}
	return nil
}
