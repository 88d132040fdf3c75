package plan

import (
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// desiredOnBranch is what Flux would compare with its record. Under Withhold the branch is compared with
// production's stand-in run instead: held against the record's digests, it could test a guess at a secret.
func (r *run) desiredOnBranch(ctx context.Context) (release.Desired, error) {
	desired := release.Desired{Object: r.branch.object(), ChartName: r.chart.Name, ChartVersion: r.chart.Version, Values: r.branch.composed.Values}
	if !r.withholds() || r.live == nil {
		return desired, nil
	}
	blind, current := r.replay(standin.Blind).side, r.production.values
	if err := blind.compose(ctx); err != nil || current == nil {
		if blind.metSecrets() || current == nil || current.FromSecret {
			desired.Values = unlikeAnyRecord()
		}
		return desired, unlessProductionsFault(ignoreNoRelease(err))
	}
	if !blind.metSecrets() && !r.branch.metSecrets() {
		return desired, nil
	}
	desired.Object = desired.Object.DeepCopy()
	spec, before := &desired.Object.Spec, blind.object().Spec
	if lru.Key(*spec) == lru.Key(before) {
		desired.Object.Generation = r.live.Generation
	}
	if fieldpath.Equal(blind.composed.Values, desired.Values) && lru.Key(spec.PostRenderers, spec.CommonMetadata) == lru.Key(before.PostRenderers, before.CommonMetadata) {
		desired.Values, spec.PostRenderers, spec.CommonMetadata = current.Values, r.live.Spec.PostRenderers, r.live.Spec.CommonMetadata
	} else {
		desired.Values = unlikeAnyRecord()
	}
	return desired, nil
}

func unlikeAnyRecord() map[string]any { return map[string]any{report.Masked: true} }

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
