package planner

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// nullMatters reports whether the release differs from the final one while the maps that the merge empties are null.
func (r afterRender) nullMatters(ctx context.Context) bool {
	emptied := r.branch.release.EmptiedValues
	if len(emptied) == 0 || r.action != v1alpha1.ActionUpgrade {
		// Where the values end as they were, valuesFrom has taken the map over, and the null hides that.
		return len(emptied) > 0 && r.action == v1alpha1.ActionNone
	}
	input := r.rendered.input
	input.Tape = r.rendered.output.Tape
	for _, path := range emptied {
		input.Values = fieldpath.With(input.Values, path, nil).(map[string]any)
	}
	meanwhile, err := r.renderWith(ctx, r.chart, input, r.branch)
	if err != nil {
		return problem.Is(err, v1alpha1.RenderFailed)
	}
	return !slices.EqualFunc(meanwhile.objects, r.rendered.objects, func(a, b *unstructured.Unstructured) bool { return fieldpath.Equal(a.Object, b.Object) })
}
