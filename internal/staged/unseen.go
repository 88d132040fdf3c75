package staged

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// noteUnseenChange reports an input that may change although this world shows it as it is now.
func (w *World) noteUnseenChange(ctx context.Context, s *state, notes *trail) {
	if w.branch == nil {
		return
	}
	if w.renderedAnew(ctx, s) {
		notes.linked = true
		notes.note(v1alpha1.NotModelled, s.id, "%s is rendered by a release that the branch may change, and a preview reads it as it is now; check that release's preview", s.id)
	}
}

// renderedAnew reports whether an object comes from a release that the merge may change, and was read as it is now.
func (w *World) renderedAnew(ctx context.Context, s *state) bool {
	return s.supplier == nil && !s.rendered && w.newInputCheck().makerChanges(ctx, s.live)
}

// noteUnownedReleases keeps a survey from saying "no changes" when a release that it may not look at takes a changed chart from the branch.
func (v *surveyor) noteUnownedReleases(ctx context.Context, owned []*unstructured.Unstructured, inputs *inputCheck) error {
	all, err := v.stage.list(ctx, releaseKind, "")
	if err != nil || len(all) == len(owned) || len(v.stage.Kustomizations) > 0 {
		return err
	}
	known := map[ID]bool{}
	for _, release := range owned {
		known[idOf(release)] = true
	}
	production := sourceID(v.stage.production)
	for _, other := range all {
		if !known[idOf(other)] && slices.Contains(inputsOf(other), production) && inputs.chartChanges(ctx, other) {
			v.notes.note(v1alpha1.NotModelled, production, "the branch changes the chart of a release that namespace %s does not own; preview it from its own namespace", v.stage.Namespace)
			break
		}
	}
	return nil
}
