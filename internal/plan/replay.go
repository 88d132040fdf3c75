package plan

import (
	"context"
	"errors"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/standin"
	"github.com/releasepreview/releasepreview/internal/values"
)

// replay is the deployed release made again from stand-ins. Whatever it reproduces is no secret.
type replay struct {
	side     *side
	values   *helm.Preserved
	rendered *rendering
}

func (r *run) replay(mode standin.Mode) *replay {
	p := &r.production
	if p.replays == nil {
		p.replays = map[standin.Mode]*replay{}
	}
	if p.replays[mode] == nil {
		set := standin.New(mode)
		p.replays[mode] = &replay{side: &side{world: r.stage.Production(set), set: set, redacted: r.gate.Values, inProduction: true}}
	}
	return p.replays[mode]
}

// oldValues returns the defaults and values of the deployed release, with the mode's stand-ins.
func (r *run) oldValues(ctx context.Context, mode standin.Mode) (helm.Preserved, error) {
	p := &r.production
	old := helm.Preserved{Defaults: p.history.Current.Defaults(), Config: p.history.Current.Config()}
	if mode == standin.Real {
		return old, nil
	}
	replay := r.replay(mode)
	if replay.values != nil {
		return *replay.values, nil
	}
	var current, standIns map[string]any
	if p.values != nil && replay.side.compose(ctx) == nil {
		current, standIns = p.values.Values, replay.side.composed.Values
	}
	old.Config = values.StandInFor(old.Config, current, standIns, replay.side.set)
	if p.history.Current.Version > 1 {
		// An upgrade with preserveValues stores earlier values as if they were the chart's.
		pristine, err := r.defaultsOf(ctx, p.chart)
		if err != nil {
			return old, err
		}
		old.Defaults = values.StandInFor(old.Defaults, pristine, pristine, standin.New(mode))
	}
	replay.values = &old
	return old, ctx.Err()
}

var errNoChart = errors.New("production's chart cannot be read")

// replayRender renders the deployed release. Stand-ins seldom suit a schema, so it is checked only on request.
func (r *run) replayRender(ctx context.Context, replay *replay, checkSchema bool) (*rendering, error) {
	p := &r.production
	if replay.rendered != nil && !checkSchema {
		return replay.rendered, nil
	}
	if p.chart == nil {
		return nil, errNoChart
	}
	old, err := r.oldValues(ctx, replay.side.set.Mode())
	if err == nil {
		err = replay.side.load(ctx)
	}
	if err != nil {
		return nil, err
	}
	if replay.side.object() == nil {
		return nil, errNoRelease
	}
	record := p.history.Current
	input := r.inputFor(replay.side.object(), p.chart, old.Config)
	input.ChartVersion, input.Revision, input.SkipSchema = record.ChartVersion, record.Version, !checkSchema
	if record.Version > 1 && r.live.GetUpgrade().PreserveValues {
		input.Preserved = &helm.Preserved{Defaults: old.Defaults}
	}
	// Under Withhold the two replays are compared, so must draw the same random values.
	if r.withholds() && replay.side.set.IsShadow() {
		if blind := r.replay(standin.Blind).rendered; blind != nil {
			input.Tape = blind.output.Tape
		}
	}
	rendered, err := r.renderWith(ctx, p.chart, input, replay.side)
	if err == nil {
		replay.rendered = rendered
	}
	return rendered, err
}

// productionIsPublic reports whether the stored manifest is free of secrets without rendering it again.
func (r *run) productionIsPublic(ctx context.Context, mode standin.Mode) bool {
	p := &r.production
	record, replay := p.history.Current, r.replay(mode)
	if p.chart == nil || record.LooksUp || p.chart.Name != record.ChartName || p.chart.Version != record.ChartVersion || r.live.GetUpgrade().PreserveValues {
		return false
	}
	old, err := r.oldValues(ctx, mode)
	if err != nil || replay.side.err != nil || replay.side.metSecrets() || !fieldpath.Equal(old.Config, record.Config()) || r.live.Status.ObservedGeneration != r.live.Generation {
		return false
	}
	facts, err := r.renderer.Inspect(ctx, packaged(p.chart))
	return err == nil && facts.Pure
}
