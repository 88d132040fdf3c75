package planner

import (
	"context"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// afterFailureWithoutValues handles a render that lacked a values file which an operator has yet to write.
// That file may supply what the chart demands, so only a template that does not parse is sure to fail.
func (r afterRender) afterFailureWithoutValues(ctx context.Context, input helm.Release, failure error) (afterRender, error) {
	if failsSchema(failure) {
		r.notes = r.notes.with(v1alpha1.NotChecked, "The chart's schema was not checked: the values break it without the file that an operator has yet to write.")
		input.SkipSchema = true
		r, failure = r.renderBranch(ctx, input)
	}
	if !problem.Is(failure, v1alpha1.RenderFailed) || strings.Contains(failure.Error(), "parse error at") {
		return r, failure
	}
	return r, problem.Finding(v1alpha1.NotModelled, "The chart does not render without the values file that an operator has yet to write. Merge that Secret's object first, or name its keys in a template: %v", failure)
}
