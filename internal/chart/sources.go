package chart

import (
	"context"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/source"
)

// stagedSource returns a source as it would be after the merge.
func (r *resolution) stagedSource(ctx context.Context, ref source.Ref) (sourcev1.Source, error) {
	object, err := source.Get(ctx, r.Staged, ref)
	if isAbsent(err) {
		return nil, notFound("%s does not exist after the merge: add it, or correct the reference to it", ref).About(ref.String())
	}
	return object, err
}

// content returns what a source would serve after the merge.
func (r *resolution) content(ctx context.Context, ref source.Ref, object sourcev1.Source) (*source.Snapshot, error) {
	suspended, verified := settingsOf(object)
	if suspended && object.GetArtifact() == nil {
		return nil, notFound("%s is suspended and has no artifact: resume it", ref).About(ref.String())
	}
	snapshot, err := r.Staged.Snapshot(ctx, ref)
	if source.IsNotFound(err) {
		return nil, notFound("%s has nothing to fetch: %v", ref, err).About(ref.String())
	}
	if err != nil || !snapshot.Changed {
		return snapshot, err
	}
	if suspended {
		r.note(v1alpha1.Suspended, ref, "%s is suspended, so Flux fetches nothing new from it until it is resumed", ref)
		// The previewed repository has no archive. It is shown as if resumed, like the rest of the branch.
		if snapshot.Archive != nil {
			return r.productionSnapshot(ctx, r.Live, ref)
		}
	}
	if verified {
		r.noteSignature(ref)
	}
	return snapshot, nil
}

func (r *resolution) noteSignature(ref source.Ref) {
	r.note(v1alpha1.NotChecked, ref, "%s requires a signature, which the preview does not verify", ref)
}

func settingsOf(object sourcev1.Source) (suspended, verified bool) {
	switch typed := object.(type) {
	case *sourcev1.GitRepository:
		return typed.Spec.Suspend, typed.Spec.Verification != nil
	case *sourcev1.OCIRepository:
		return typed.Spec.Suspend, typed.Spec.Verify != nil
	case *sourcev1.Bucket:
		return typed.Spec.Suspend, false
	case *sourcev1.HelmRepository:
		return typed.Spec.Suspend, false
	}
	return false, false
}
