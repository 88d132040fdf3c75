package planner

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
)

// A write is sensitive if it, or the live object, may hold a secret or a generated password. No new rule of a CRD may test it.

func everyWrite(apply.Write) bool { return true }

// sensitiveWrites judges each object by the control run, which it makes early if the merge may redefine one of their kinds. Else it judges the release as a whole.
func (r afterRender) sensitiveWrites(ctx context.Context) func(apply.Write) bool {
	p, objects := r.production, slices.Concat(r.rendered.hooks, r.rendered.objects)
	hasSecrets := r.branch.metSecrets() || p.values != nil && p.values.FromSecret
	if !definesAny(slices.Concat(r.differ.Own.CRDs, objects), objects) {
		liveIsPublic := p.history.Installed() && r.live != nil && r.productionIsPublic(ctx)
		return func(write apply.Write) bool { return hasSecrets || write.Live != nil && !liveIsPublic }
	}
	var shown account
	shown.afterRender = r
	control, err := shown.repeat(ctx)
	if err != nil {
		return everyWrite
	}
	rendered, renderedAgain := r.rendered.index(), control.rendered.index()
	var stored, storedAgain beforeMerge
	// A failed upgrade may have written what no record of a deployed release holds. Any other failure leaves the objects unmatched.
	if p.history.Installed() && r.live != nil && (p.history.Settled() || !hasSecrets) {
		_, _ = r.shownBefore(ctx) // It draws the random values that the control run takes.
		stored, _ = r.storedBefore()
		storedAgain, _ = control.controlBefore(ctx, r)
	}
	isFake := r.secrets.IsFake()
	return func(write apply.Write) bool {
		key := manifest.KeyOf(write.Object)
		return !isFake && !sameIn(rendered, renderedAgain, key) || write.Live != nil && !sameIn(stored.objects, storedAgain.objects, key)
	}
}

func sameIn(one, other plan.Objects, key manifest.Key) bool {
	return one[key] != nil && other[key] != nil && fieldpath.Equal(one[key].Object, other[key].Object)
}

// definesAny reports whether a CRD among the candidates defines the kind of one of the objects.
func definesAny(candidates, objects []*unstructured.Unstructured) bool {
	return slices.ContainsFunc(candidates, func(crd *unstructured.Unstructured) bool {
		if manifest.KeyOf(crd).GroupKind != manifest.CRD {
			return false
		}
		kind := manifest.DefinitionOf(crd).GroupKind
		return slices.ContainsFunc(objects, func(object *unstructured.Unstructured) bool { return manifest.KeyOf(object).GroupKind == kind })
	})
}
