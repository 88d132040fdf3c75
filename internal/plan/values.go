package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/values"
)

// valuesReport is what the chart reads before and after, and how much of that may be shown.
type valuesReport struct {
	before, after           map[string]any
	beforeCover, afterCover redact.Cover
	defaults                map[string]any
}

func (p *Planner) defaultsOf(ctx context.Context, c *chart.Chart) (map[string]any, error) {
	defaults := map[string]any{}
	if c == nil {
		return defaults, nil
	}
	facts, err := p.renderer.Inspect(ctx, packaged(c))
	if err != nil {
		return nil, err
	}
	return defaults, json.Unmarshal(facts.Defaults, &defaults)
}

// compareValues also runs after a failed render, since the values say what caused it.
func (r *run) compareValues(ctx context.Context) (err error) {
	if !r.applies() || r.branch.composed == nil {
		return nil
	}
	v := &r.values
	if v.defaults, err = r.defaultsOf(ctx, r.chart); err != nil {
		return err
	}
	before, after, err := r.effectiveValues(ctx, r.branch)
	if err != nil {
		return err
	}
	// Production's stand-ins are needed even if the branch has no secret: it may just have dropped one.
	shadowBefore, shadowAfter, err := r.effectiveValues(ctx, r.shadow)
	if err != nil {
		return err
	}
	v.before, v.after = before, after
	v.beforeCover, v.afterCover = redact.Compare(before, shadowBefore), redact.Compare(after, shadowAfter)
	if r.rendered != nil {
		r.findUnusedValues(ctx)
	}
	return nil
}

// effectiveValues returns a side's values over the chart's defaults. after is nil if the side cannot be composed.
func (r *run) effectiveValues(ctx context.Context, s *side) (before, after map[string]any, err error) {
	p, defaults := &r.production, r.values.defaults
	old := helm.Preserved{Defaults: defaults}
	if p.history.Installed() {
		if old, err = r.oldValues(ctx, s.set.Mode()); err != nil {
			return nil, nil, err
		}
		// The stored defaults depend on which subcharts were on, and the chart's own do not.
		preserved := p.history.Current.Version > 1 && r.live != nil && r.live.GetUpgrade().PreserveValues
		if p.chart != nil && p.chart.Version == p.history.Current.ChartVersion && !preserved {
			if old.Defaults = defaults; p.chart.Digest != r.chart.Digest {
				if old.Defaults, err = r.defaultsOf(ctx, p.chart); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	before = values.Effective(old.Defaults, old.Config)
	if s == r.shadow && !r.branch.metSecrets() {
		s = r.branch
	}
	if s.compose(ctx) != nil {
		return before, nil, ctx.Err()
	}
	if r.facts.Action == v1alpha1.ActionUpgrade && s.object().GetUpgrade().PreserveValues {
		defaults = before
	}
	return before, values.Effective(defaults, s.composed.Values), nil
}

func (r *run) valueChanges() (changes []v1alpha1.ValueChange) {
	v := &r.values
	if v.after == nil {
		return nil
	}
	seen := map[string]bool{}
	for _, change := range fieldpath.Diff(v.before, v.after) {
		source := r.branch.composed.SourceOf(change.Path)
		if source == "" && !change.HasTo {
			source = r.production.values.SourceOf(change.Path)
		}
		shown := r.gate.Value(change, v.beforeCover, v.afterCover)
		if r.rendered == nil && mayFeedSecret(change) {
			shown = v1alpha1.FieldChange{Path: shown.Path, Masked: true}
		}
		if !seen[shown.Path] {
			seen[shown.Path] = true
			changes = append(changes, v1alpha1.ValueChange{FieldChange: shown, Source: r.gate.Text(cmp.Or(source, values.SourceChart))})
		}
	}
	return changes
}

var credential = regexp.MustCompile(`(?i)pass|secret|token|key|credential|auth|dsn|url|uri|connection`)

// mayFeedSecret goes by name, as a last resort: after a failed render nothing shows which values a Secret would hold.
func mayFeedSecret(change fieldpath.Change) (found bool) {
	for _, value := range []any{change.From, change.To} {
		fieldpath.Leaves(value, func(key string, leaf any) {
			_, isText := leaf.(string)
			found = found || isText && credential.MatchString(change.Path.String()+key)
		})
	}
	return found
}

// metadata returns the scalar values that notify.valuesAsMetadata selects, unless they are masked.
func metadata(gate *redact.Gate, notify *v1alpha1.Notify, tree map[string]any, cover redact.Cover) map[string]string {
	if notify == nil {
		return nil
	}
	selected := map[string]string{}
	for text, key := range notify.ValuesAsMetadata {
		path, err := fieldpath.Parse("." + strings.TrimPrefix(text, "."))
		value, found := fieldpath.Get(tree, path)
		if err != nil || !found {
			continue
		}
		shown := gate.Value(fieldpath.Change{Path: path, To: value, HasTo: true}, cover, cover)
		if plain, isText := value.(string); !shown.Masked && isText {
			selected[string(key)] = plain
		} else if !shown.Masked && !strings.ContainsAny(shown.To, "{[") {
			selected[string(key)] = shown.To
		}
	}
	return selected
}

// findUnusedValues renders without each new value that has no default, and sees whether anything changes.
func (r *run) findUnusedValues(ctx context.Context) {
	const mostRenders = 4
	v := &r.values
	var suspects []fieldpath.Change
	for _, change := range fieldpath.Diff(v.before, v.after) {
		// Under an empty default, such as annotations, any key is welcome.
		parent, _ := fieldpath.Get(v.defaults, change.Path.Parent())
		siblings, _ := parent.(map[string]any)
		if change.HasTo && !fieldpath.Has(v.defaults, change.Path) && (len(siblings) > 0 || len(change.Path) == 1) && fieldpath.Has(r.branch.composed.Values, change.Path) {
			suspects = append(suspects, change)
		}
	}
	for _, suspect := range suspects[:min(len(suspects), mostRenders)] {
		input := r.rendered.input
		input.Values, input.Tape = fieldpath.Without(input.Values, suspect.Path).(map[string]any), r.rendered.output.Tape
		without, err := r.renderWith(ctx, r.chart, input, r.branch)
		// Whether a secret matters is itself something about the secret.
		if shown := r.gate.Value(suspect, v.beforeCover, v.afterCover); err == nil && !shown.Masked && sameOutput(without.output, r.rendered.output) {
			r.facts.UnusedValues = append(r.facts.UnusedValues, shown.Path)
		}
	}
}

func sameOutput(a, b *helm.Output) bool {
	return a.Objects.Equal(b.Objects) && slices.Equal(a.CRDFiles, b.CRDFiles) &&
		slices.EqualFunc(a.Hooks, b.Hooks, func(a, b helm.Hook) bool { return a.Objects.Equal(b.Objects) })
}
