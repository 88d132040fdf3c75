package kustomization

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Lasting compares two runs of a Kustomization on the new revision: one that comes before its parent has updated its
// spec or variables, and the final one. Flux may or may not make the first. It returns the writes of that run which last.
func Lasting(ctx context.Context, differ *diff.Differ, first, final *Result) (lasting []diff.Change, err error) {
	outcome, sent := map[manifest.Key]diff.Change{}, map[manifest.Key]*unstructured.Unstructured{}
	for _, change := range final.Changes {
		outcome[change.Key()] = change
	}
	applies := final.After != nil && final.Standing < StillFails
	if applies {
		for _, object := range final.After.Objects {
			sent[manifest.KeyOf(object.Desired)] = object.Desired
		}
	}
	for _, change := range first.Changes {
		later, next := outcome[change.Key()], sent[change.Key()]
		lasts := false
		switch {
		case later.Action == v1alpha1.ResourceDelete, change.Refusal != nil && !change.Recreated:
		case change.Action == v1alpha1.ResourceDelete || change.Recreated:
			lasts = !later.Recreated
		case next == nil:
			lasts = !applies || change.Live != nil || WhyKept("", final.After.Spec, final.Deleted, change.Object) != ""
		case Skips(next, change.Object):
			lasts = !fieldpath.Equal(next.Object, change.Object.Object)
		default:
			if lasts, err = differ.RefusesAfter(ctx, FieldManager, change.Object, next); err != nil {
				return nil, err
			}
		}
		if lasts {
			lasting = append(lasting, change)
		}
	}
	return lasting, nil
}
