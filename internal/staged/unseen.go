package staged

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// noteUnseenChange reports an input that may change although this world shows it as it is now.
func (w *World) noteUnseenChange(ctx context.Context, s *state, notes *trail) {
	if w.branch == nil {
		return
	}
	// Blind stand-ins are equal whatever they replace.
	if w.hiddenEdit(ctx, s) && (s.live != nil || s.entry.Hashed) && !w.fromGit(s) {
		notes.note(v1alpha1.NotModelled, s.id, "the branch changes %s, and secrets: Withhold hides how; preview a reviewed branch with secrets: Mask", s.id)
	}
	if s.supplier == nil && w.makerChanges(ctx, s.live) {
		notes.linked = true
		notes.note(v1alpha1.NotModelled, s.id, "%s is rendered by a release that the branch changes, and a preview reads it as it is now; check that release's preview", s.id)
	}
}

// makerChanges reports whether a HelmRelease renders the object, and the branch edits that release.
func (w *World) makerChanges(ctx context.Context, live *unstructured.Unstructured) bool {
	label := func(name string) string {
		return field[string](live, "metadata", "labels", helmv2.GroupVersion.Group+"/"+name)
	}
	if label("name") == "" || (idOf(live).GroupKind != secretKind && idOf(live).GroupKind != configMapKind) {
		return false
	}
	maker, err := w.resolve(ctx, ID{releaseKind, label("namespace"), label("name")})
	return err == nil && !sameContent(maker.object, w.baseline(ctx, maker))
}

// noteUnownedReleases keeps a survey from saying "no changes" when a release that it may not look at takes a changed chart from the branch.
func (v *surveyor) noteUnownedReleases(ctx context.Context, owned []*unstructured.Unstructured, charts map[string]bool) error {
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
		if !known[idOf(other)] && slices.Contains(inputsOf(other), production) && v.chartChanges(ctx, other, charts) {
			v.notes.note(v1alpha1.NotModelled, production, "the branch changes the chart of a release that namespace %s does not own; preview it from its own namespace", v.stage.Namespace)
			break
		}
	}
	return nil
}
