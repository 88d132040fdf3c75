package diff

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// A baseline is production's object built with the same fakes as the branch's. Where production
// has a secret, the two are compared with each other: the live object would differ in every fake.

// Unseen stands in a change for a value that no run which may be shown has.
type Unseen struct{}

// holdsSecret reports whether the baseline is unlike what Helm stored.
func (r *run) holdsSecret(key manifest.Key) bool {
	stored, baseline := cmp.Or(r.stored[key], r.uninstalled[key]), r.Baseline[key]
	return r.Baseline != nil && stored != nil && (baseline == nil || !fieldpath.Equal(baseline.Object, stored.Object))
}

// writeWithFakes is write for a render with fakes.
func (r *run) writeWithFakes(ctx context.Context, rendered *unstructured.Unstructured) (Change, error) {
	key := manifest.KeyOf(rendered)
	write := r.write
	if r.otherwiseNamed[key] {
		write = r.writeOtherwiseNamed
	}
	change, err := write(ctx, rendered)
	return change.WithFakes(r.Baseline[key], r.Pending[key], r.Fakes), err
}

// writeOtherwiseNamed is for an object whose name holds a fake, so that the live one is out of reach.
func (r *run) writeOtherwiseNamed(ctx context.Context, rendered *unstructured.Unstructured) (Change, error) {
	baseline := r.Baseline[manifest.KeyOf(rendered)]
	change := Change{Object: rendered, Apart: true}.fromBaseline(baseline)
	if change.Action == "" {
		return change, nil
	}
	var control *apply.Write
	if !r.BaselineMovedOn {
		control = new(r.creation(baseline))
	}
	refusal, err := r.refusalApart(ctx, r.creation(rendered), control)
	return change.refused(refusal), err
}

func (r *run) updateFromBaseline(ctx context.Context, change Change) (Change, error) {
	baseline := r.Baseline[change.Key()]
	if change.Recreated {
		return change.fromBaseline(baseline), nil
	}
	if baseline == nil {
		return r.updateApart(ctx, change, nil)
	}
	before, err := r.after(ctx, baseline, change.Live)
	if err != nil {
		return change, err
	}
	if before.object == nil {
		return r.updateApart(ctx, change, before.refusal)
	}
	after, err := r.after(ctx, change.Object, change.Live)
	if err != nil || after.object == nil {
		return change.from(before.object, after), err
	}
	return change.from(r.withDrift(before.object), after), nil
}

// fromBaseline completes an update without a prediction. Without a baseline it is Opaque.
func (c Change) fromBaseline(baseline *unstructured.Unstructured) Change {
	if baseline == nil {
		c.Action, c.Opaque = v1alpha1.ResourceUpdate, true
		return c
	}
	return c.from(baseline, prediction{object: c.Object})
}

// updateApart is for an object that has no baseline, or whose baseline is refused.
func (r *run) updateApart(ctx context.Context, change Change, baselineRefusal error) (Change, error) {
	baseline, stored := r.Baseline[change.Key()], cmp.Or(r.stored[change.Key()], r.uninstalled[change.Key()])
	again, err := r.after(ctx, stored, change.Live)
	if err != nil {
		return change, err
	}
	// Where the fakes add no cause to what the stored object meets, no rule tests the live secret.
	if baseline != nil && !apply.AddsCause(baselineRefusal, again.refusal) {
		after, err := r.after(ctx, change.Object, change.Live)
		if err != nil || after.refusal != nil {
			return change.from(baseline, after), err
		}
		return r.unrefused(ctx, change, baseline)
	}
	update, err := r.update(change.Object, change.Live)
	if err != nil {
		return change.fromBaseline(baseline).refused(ErrNoPatch), nil //nolint:nilerr // Helm's own failure is the prediction.
	}
	accepted := stored
	if baseline != nil && !r.BaselineMovedOn {
		accepted = baseline
	}
	var control *apply.Write
	if write, err := r.update(accepted, change.Live); err == nil && again.refusal == nil {
		control = &write
	}
	refusal, err := r.refusalApart(ctx, update, control)
	if err != nil {
		return change, err
	}
	change.Apart = true
	change, err = r.unrefused(ctx, change, baseline)
	return change.refused(refusal), err
}

// unrefused finds the fields of an update for which the server gives none. No rule compares either side with the live object.
func (r *run) unrefused(ctx context.Context, change Change, baseline *unstructured.Unstructured) (Change, error) {
	if baseline == nil {
		return change.fromBaseline(nil), nil
	}
	var sides [2]*unstructured.Unstructured
	for i, rendered := range []*unstructured.Unstructured{baseline, change.Object} {
		write, err := r.update(rendered, change.Live)
		if err != nil {
			break
		}
		write.Standalone = true
		stored, err := r.locally(ctx, write, slices.Concat(r.Own.CRDs, r.templated.CRDs)...)
		if err != nil {
			return change, err
		}
		sides[i] = stored.object
	}
	if sides[0] != nil && sides[1] != nil {
		return change.from(r.withDrift(sides[0]), prediction{object: sides[1]}), nil
	}
	if r.undoesDrift(baseline) {
		baseline = r.withDrift(baseline)
	}
	return change.fromBaseline(baseline), nil
}

// refused adds a refusal, if there is one.
func (c Change) refused(refusal error) Change {
	if refusal != nil {
		c.Action, c.Refusal = v1alpha1.ResourceUpdate, refusal
	}
	return c
}

// WithFakes corrects a change to an object that was built with fakes. baseline is nil if production does not build the object.
// pending, which may be nil too, is what production has tried to deploy since.
func (c Change) WithFakes(baseline, pending *unstructured.Unstructured, fakes *secrets.Source) Change {
	if c.BlamesFake(fakes) {
		if c.Refusal = nil; c.Action == v1alpha1.ResourceUpdate {
			c.Opaque = baseline == nil
			if baseline != nil {
				c.Fields = Compare(baseline, c.Object)
			}
		}
	}
	if c.Live == nil || c.Refusal != nil || c.Opaque || c.Action == v1alpha1.ResourceDelete {
		return c
	}
	old := map[string]any{}
	if baseline != nil {
		old = Content(withDataMerged(baseline))
	}
	c.Fields = slices.Clone(c.Fields)
	for _, written := range fieldpath.Diff(old, Content(withDataMerged(c.Object))) {
		if written.HasTo {
			c.listGuesses(written.Path, written.To, pending)
		}
	}
	// The place of a right guess among the fields must not give it away.
	slices.SortStableFunc(c.Fields, func(a, b fieldpath.Change) int { return strings.Compare(a.Path.String(), b.Path.String()) })
	if len(c.Fields) > 0 {
		c.Action = v1alpha1.ResourceUpdate
	}
	return c
}

// withDataMerged returns a Secret with its stringData where the API server stores it.
func withDataMerged(object *unstructured.Unstructured) *unstructured.Unstructured {
	texts, _ := object.Object["stringData"].(map[string]any)
	if len(texts) == 0 || manifest.KeyOf(object).GroupKind != manifest.Secret {
		return object
	}
	merged := fieldpath.Without(object.Object, fieldpath.Keys("stringData"))
	for key, value := range texts {
		text, _ := value.(string)
		merged = fieldpath.With(merged, fieldpath.Keys("data", key), base64.StdEncoding.EncodeToString([]byte(text)))
	}
	return manifest.ObjectOf(merged)
}

// BlamesFake reports whether a write is refused for a fake itself, which says nothing of the real value.
func (c Change) BlamesFake(fakes *secrets.Source) bool {
	return c.Refusal != nil && (fakes.QuotesAlone(c.Refusal.Error()) || apierrors.IsNotFound(c.Refusal) && fakes.Quotes(c.Refusal.Error()))
}

// listGuesses lists as changed what the branch newly writes and the live object holds already, if it could be a guess at a secret.
func (c *Change) listGuesses(at fieldpath.Path, written any, pending *unstructured.Unstructured) {
	if pending != nil {
		// What production's own Git says is no guess.
		if known, found := fieldpath.Get(withDataMerged(pending).Object, at); found && fieldpath.Equal(known, written) {
			return
		}
	}
	if parts := fieldpath.Diff(emptyLike(written), written); len(parts) > 0 && len(parts[0].Path) > 0 {
		for _, part := range parts {
			c.listGuesses(slices.Concat(at, part.Path), part.To, pending)
		}
		return
	}
	suspect := c.Key().GroupKind == manifest.Secret && len(at) == 2 && at[0].Key == "data"
	fieldpath.Leaves(written, func(key string, leaf any) {
		path := at
		if key != "" {
			path = at.Child(fieldpath.Step{Key: key})
		}
		suspect = suspect || secrets.WorthGuessing(path, leaf)
	})
	if live, found := fieldpath.Get(c.Live.Object, at); suspect && found && !c.Touches(at) {
		c.Fields = append(c.Fields, fieldpath.Change{Path: at, From: live, To: live, HasFrom: true, HasTo: true})
	}
}

func emptyLike(value any) any {
	if _, isList := value.([]any); isList {
		return []any{}
	}
	return map[string]any{}
}

// pairNames finds the objects whose names hold a secret: the baseline has them under other names than the stored release.
// Where the branch keeps one of a kind, the baseline's objects take the place of the stored ones. It returns those that go.
func (r *run) pairNames() (dropped []Change) {
	r.otherwiseNamed = map[manifest.Key]bool{}
	rendered, unmatched, kept := manifest.Index(r.Rendered), map[schema.GroupKind]bool{}, map[schema.GroupKind]bool{}
	for key := range r.stored {
		unmatched[key.GroupKind] = unmatched[key.GroupKind] || r.Baseline[key] == nil
	}
	others := slices.DeleteFunc(slices.SortedFunc(maps.Keys(r.Baseline), manifest.Key.Compare), func(key manifest.Key) bool {
		return r.stored[key] != nil || !unmatched[key.GroupKind]
	})
	for _, key := range others {
		r.otherwiseNamed[key], kept[key.GroupKind] = true, kept[key.GroupKind] || rendered[key] != nil
	}
	for _, key := range others {
		if kept[key.GroupKind] && rendered[key] == nil {
			dropped = append(dropped, Change{Object: r.Baseline[key], Action: v1alpha1.ResourceDelete})
		}
	}
	for key := range r.stored {
		r.otherwiseNamed[key] = kept[key.GroupKind] && r.Baseline[key] == nil && rendered[key] == nil
	}
	return dropped
}

// withDrift puts back the drift that applying the baseline undid, since the real upgrade starts from it.
func (r *run) withDrift(object *unstructured.Unstructured) *unstructured.Unstructured {
	i := slices.IndexFunc(r.Drifted, func(drifted Change) bool { return drifted.Key() == manifest.KeyOf(object) })
	if i < 0 {
		return object
	}
	var tree any = object.Object
	for _, field := range r.Drifted[i].Fields {
		// A value that is not the stored one is a fake. A patch writes that even where it would leave the real one alone.
		if value, ok := fieldpath.Get(tree, field.Path); ok == field.HasFrom && (fieldpath.Equal(value, field.From) || r.undoesDrift(object)) {
			tree = withChange(tree, field)
		}
	}
	return manifest.ObjectOf(tree)
}

// undoesDrift is false for the two-way patch of a custom resource.
func (r *run) undoesDrift(object *unstructured.Unstructured) bool {
	return r.Method.ServerSide || r.Method.Replace || r.Method.ThreeWay || IsBuiltIn(object)
}
