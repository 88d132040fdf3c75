package staged

import (
	"context"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// content is what a source holds after the merge.
type content struct {
	trail
	snapshot *source.Snapshot
	// previewed is set where that is the previewed repository itself.
	previewed bool
}

// Snapshot returns the content of a source after the merge.
func (w *World) Snapshot(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	from, err := settle(ctx, w, func() (*content, error) { return w.content(ctx, ref) })
	if err != nil {
		return nil, err
	}
	return from.snapshot, nil
}

func (w *World) content(ctx context.Context, ref source.Ref) (*content, error) {
	return memo(w.contents, ref, func() (*content, error) {
		production, err := w.stage.live(ctx, sourceID(w.stage.production))
		if err != nil {
			return nil, err
		}
		if ref == w.stage.production {
			return w.previewedContent(ctx, production, trail{})
		}
		if ref.Kind == sourcev1.ExternalArtifactKind {
			return w.generated(ctx, ref)
		}
		s, err := w.resolve(ctx, sourceID(ref))
		if err != nil {
			return nil, err
		}
		if followsSame(s.object, production) {
			notes := s.trail
			if !sameField(s.object, production, "spec", "ignore") || !sameField(s.object, production, "spec", "sparseCheckout") {
				notes.note(v1alpha1.NotChecked, s.id, "%s follows the production branch with other ignore rules, and was read with those of the previewed source", s.id)
			}
			return w.previewedContent(ctx, s.object, notes)
		}
		return w.otherContent(ctx, ref, s)
	})
}

// previewedContent is the branch, unless the source that would fetch the merge is suspended.
func (w *World) previewedContent(ctx context.Context, object *unstructured.Unstructured, notes trail) (*content, error) {
	from := &content{trail: notes, previewed: true}
	from.linked = true
	current, err := w.artifact(ctx, refOf(object))
	suspended := field[bool](object, "spec", "suspend")
	if suspended {
		from.note(v1alpha1.Suspended, idOf(object), "%s is suspended, so the merge is not fetched until it is resumed", idOf(object))
	}
	if w.branch == nil || suspended {
		from.snapshot = current
		return from, err
	}
	branch := *w.branch
	branch.Changed = branch.Changed || err != nil || branch.Digest != current.Digest || branch.Revision != current.Revision
	from.snapshot = &branch
	return from, nil
}

// artifact returns what a source holds in production.
func (w *World) artifact(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	live, err := w.stage.live(ctx, sourceID(ref))
	if err != nil {
		return nil, err
	}
	typed, err := typedSource(ctx, ref, live)
	if err != nil {
		return nil, err
	}
	return w.stage.stager.options.Store.Snapshot(typed)
}

func typedSource(ctx context.Context, ref source.Ref, object *unstructured.Unstructured) (sourcev1.Source, error) {
	return source.Get(ctx, oneObject{id: sourceID(ref), object: object}, ref)
}

// contentFields are those of a source's spec that decide what it holds.
var contentFields = []string{"url", "ref", "ignore", "include", "recurseSubmodules", "sparseCheckout", "layerSelector", "type",
	"endpoint", "bucketName", "prefix", "chart", "version", "sourceRef", "valuesFiles"}

func sameSource(a, b *unstructured.Unstructured) bool {
	return a != nil && b != nil && !slices.ContainsFunc(contentFields, func(name string) bool { return !sameField(a, b, "spec", name) })
}

func (w *World) otherContent(ctx context.Context, ref source.Ref, s *state) (from *content, err error) {
	from = &content{trail: s.trail}
	if s.object == nil {
		_, err := typedSource(ctx, ref, nil)
		return nil, err
	}
	if err := w.refuseDerived(s); err != nil {
		return nil, err
	}
	suspended := s.live != nil && field[bool](s.object, "spec", "suspend")
	if w.branch == nil || suspended || sameSource(s.object, s.live) || sameSource(s.object, w.baseline(ctx, s)) {
		if suspended && !sameSource(s.object, s.live) {
			from.note(v1alpha1.Suspended, s.id, "%s is suspended, so its new spec is not fetched until it is resumed", s.id)
		}
		from.snapshot, err = w.artifact(ctx, ref)
		return from, err
	}
	typed, err := typedSource(ctx, ref, s.object)
	if err != nil {
		return nil, err
	}
	downloader := w.stage.stager.options.Downloader
	if downloader == nil {
		return nil, problem.Unable(v1alpha1.RefusedReason, "the branch adds or changes %s, and downloads are turned off", s.id)
	}
	from.snapshot, err = downloader.Snapshot(ctx, source.Access{Live: w.stage.Live, Namespace: w.stage.Namespace}, typed)
	return from, err
}

// refuseDerived stops at a source that source-controller assembles from one that the merge changes.
func (w *World) refuseDerived(s *state) error {
	if w.branch == nil {
		return nil
	}
	var inputs []source.Ref
	for _, include := range entries(s.object, "spec", "include") {
		inputs = append(inputs, source.Ref{Kind: sourcev1.GitRepositoryKind, Namespace: s.id.Namespace, Name: field[string](include, "repository", "name")})
	}
	if s.id.Kind == sourcev1.HelmChartKind {
		inputs = append(inputs, source.Ref{Kind: field[string](s.object, "spec", "sourceRef", "kind"), Namespace: s.id.Namespace, Name: field[string](s.object, "spec", "sourceRef", "name")})
	}
	if slices.Contains(inputs, w.stage.production) {
		return problem.Finding(v1alpha1.NotModelled, "%s is assembled from the previewed source, which a preview does not repeat", s.id).About(s.id.String())
	}
	return nil
}

// checkProductionSource reports a branch that points the production source elsewhere.
func (w *World) checkProductionSource(ctx context.Context, notes *trail) error {
	id := sourceID(w.stage.production)
	live, err := w.stage.live(ctx, id)
	if err != nil || w.branch == nil {
		return err
	}
	if owner, err := w.stage.owner(ctx, live); owner == nil {
		return err
	}
	// A build that fails changes nothing.
	if s, err := w.resolve(ctx, id); err == nil && !sameSource(s.object, s.live) && !sameSource(s.object, w.baseline(ctx, s)) {
		notes.note(v1alpha1.NotModelled, id, "the branch changes or removes %s itself, so after the merge production would not read the merged files as they were previewed", id)
	}
	return ctx.Err()
}
