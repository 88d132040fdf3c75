package plan

import (
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// addUnseenChanges finds what two stand-in runs cannot show: fields that any upgrade would change,
// because a secret was rotated or a lookup now finds what the install made up. It renders
// production's own chart with the real secrets, so the branch has no part in it.
func (r *run) addUnseenChanges(ctx context.Context) error {
	p := &r.production
	if !r.withholds() || r.facts.Action != v1alpha1.ActionUpgrade || p.chart == nil || p.values == nil || r.replay(standin.Blind).rendered == nil {
		return nil
	}
	input := r.inputFor(r.live, p.chart, p.values.Values)
	input.Revision, input.SkipSchema = p.history.Last.Version+1, true
	again, err := r.renderWith(ctx, p.chart, input, r.replay(standin.Real).side)
	if err != nil {
		return ctx.Err()
	}
	now, baseline, rendered := again.index(), r.replay(standin.Blind).rendered.index(), r.rendered.index()
	r.gate.Unseen = map[manifest.Key][]fieldpath.Path{}
	for _, stored := range p.stored {
		key := manifest.KeyOf(stored)
		if now[key] == nil || baseline[key] == nil || rendered[key] == nil {
			continue
		}
		for _, field := range diff.Compare(stored, now[key]) {
			before, _ := fieldpath.Get(baseline[key].Object, field.Path)
			if after, found := fieldpath.Get(rendered[key].Object, field.Path); found && fieldpath.Equal(before, after) {
				r.addUnseen(diff.Change{Object: rendered[key]}, field.Path)
			}
		}
	}
	return nil
}

func (r *run) addUnseen(change diff.Change, path fieldpath.Path) {
	i := slices.IndexFunc(r.facts.Changes, func(other diff.Change) bool { return other.Key() == change.Key() })
	if i < 0 {
		i, r.facts.Changes = len(r.facts.Changes), append(r.facts.Changes, change)
	}
	known := &r.facts.Changes[i]
	if known.Action == v1alpha1.ResourceCreate || known.Touches(path) {
		return
	}
	known.Action, known.Fields = v1alpha1.ResourceUpdate, append(known.Fields, fieldpath.Change{Path: path, HasFrom: true, HasTo: true})
	r.gate.Unseen[change.Key()] = append(r.gate.Unseen[change.Key()], path)
}
