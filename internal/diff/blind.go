package diff

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// updateBlind compares two stand-in renders. The branch could test a guess by
// seeing it equal live data, so it is never held against data that it did not render.
func (r *run) updateBlind(ctx context.Context, change Change) (Change, error) {
	baseline := r.Baseline[change.Key()]
	if baseline == nil {
		change.Action, change.Opaque = v1alpha1.ResourceUpdate, true
		return change, nil
	}
	var before prediction
	var err error
	if change.Key().GroupKind != manifest.Secret {
		before, err = r.after(ctx, baseline, change.Live)
	}
	if err != nil || before.object == nil {
		return change.from(baseline, prediction{object: change.Object, unchecked: true}), err
	}
	after, err := r.after(ctx, change.Object, change.Live)
	if err != nil || after.object == nil {
		return change.from(before.object, after), err
	}
	return change.from(r.withDrift(before.object), after), nil
}

// withDrift puts back the drift that applying the baseline undid, since the real upgrade starts from it.
func (r *run) withDrift(object *unstructured.Unstructured) *unstructured.Unstructured {
	i := slices.IndexFunc(r.Drifted, func(drifted Change) bool { return drifted.Key() == manifest.KeyOf(object) })
	if i < 0 {
		return object
	}
	var tree any = object.Object
	for _, field := range r.Drifted[i].Fields {
		if value, ok := fieldpath.Get(tree, field.Path); !ok || !fieldpath.Equal(value, field.From) {
			continue
		}
		tree = withChange(tree, field)
	}
	return manifest.ObjectOf(tree)
}
