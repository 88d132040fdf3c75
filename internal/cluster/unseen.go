package cluster

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// noteUnseenChange reports an input that may change although this state shows it as it is now.
func (c *State) noteUnseenChange(ctx context.Context, s *fate, notes *provenance) {
	if c.branch == nil {
		return
	}
	if c.renderedAnew(ctx, s) {
		notes.linked = true
		notes.note(v1alpha1.NotModelled, s.id, "%s is rendered by a release that the branch may change, and a preview reads it as it is now; check that release's preview", s.id)
	}
}

// renderedAnew reports whether an object comes from a release that the merge may change, and was read as it is now.
func (c *State) renderedAnew(ctx context.Context, s *fate) bool {
	// What is only assumed is told once it has been worked out.
	return s.applier == nil && !s.rendered && c.assumed[s.id] != s && c.newInputCheck().applierChanges(ctx, s.live)
}

// noteUnownedReleases keeps a scan from saying "no changes" when a release that it may not look at takes a changed chart from the branch.
func (v *scanner) noteUnownedReleases(ctx context.Context, owned []*unstructured.Unstructured, inputs *inputCheck) error {
	all, err := v.base.list(ctx, releaseKind, "")
	if err != nil || len(all) == len(owned) || len(v.base.Kustomizations) > 0 {
		return err
	}
	known := make(map[*unstructured.Unstructured]bool, len(owned))
	for _, release := range owned {
		known[release] = true
	}
	production := sourceID(v.base.production)
	for _, other := range all {
		if !known[other] && slices.Contains(inputsOf(other), production) && inputs.chartChanges(ctx, other) {
			v.notes.note(v1alpha1.NotModelled, production, "the branch changes the chart of a release that namespace %s does not own; preview it from its own namespace", v.base.Namespace)
			break
		}
	}
	return nil
}
