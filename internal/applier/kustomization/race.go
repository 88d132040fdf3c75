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
	return slices.Concat(lasting, forgotten(first, final), remarked(first, final)), nil
}

// FailureLasts reports whether the merge breaks the first of those runs, and then suspends the Kustomization as it is.
func FailureLasts(first, final *Result) bool {
	return final.Suspended && (first.BreaksBuild || first.Blocker == nil && first.Standing == Broken)
}

// remarked returns the objects that the final run drops, and to which a first one gives a marker against pruning, or from which it takes one.
// Undoing drift may do that too. They come as Kept, or as deletions.
func remarked(first, final *Result) (turned []diff.Change) {
	if final.After == nil || !first.AppliesAll() || !final.AppliesAll() {
		return nil
	}
	seen := map[manifest.Key]bool{}
	for _, change := range slices.Concat(first.Changes, diff.Corrections(final.Drift)) {
		key := change.Key()
		if seen[key] || change.Action != v1alpha1.ResourceUpdate || change.Live == nil {
			continue
		}
		seen[key] = true
		kept := func(object *unstructured.Unstructured) bool {
			return final.After.WhyKept("", final.Deleted, object) != ""
		}
		switch isKept := kept(change.Updated()); {
		case isKept == kept(change.Live), final.After.builds(key), first.After != nil && !first.After.builds(key):
		case isKept:
			turned = append(turned, diff.Change{Object: change.Live, Live: change.Live, Kept: true})
		default:
			turned = append(turned, diff.Change{Object: change.Live, Live: change.Live, Action: v1alpha1.ResourceDelete})
		}
	}
	return turned
}

func (in Input) builds(key manifest.Key) bool {
	return slices.ContainsFunc(in.Objects, func(object Object) bool { return manifest.KeyOf(object.Desired) == key })
}

// forgotten returns, as Kept, what the final run would prune if a first one without spec.prune had not dropped it from the inventory.
func forgotten(first, final *Result) (kept []diff.Change) {
	if first.After == nil || first.After.Spec.Prune || !first.AppliesAll() {
		return nil
	}
	for _, change := range final.Changes {
		if change.Action == v1alpha1.ResourceDelete && !change.Recreated && !first.After.builds(change.Key()) {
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
