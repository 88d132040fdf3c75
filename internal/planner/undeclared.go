package planner

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// fieldLosses are those that the release's CRDs cause.
func (r afterDiff) fieldLosses(ctx context.Context) (losses []findings.FieldLoss) {
	for _, change := range r.changes {
		if loss := fieldLoss(ctx, r.cluster, change, func() map[manifest.Key]bool { return writtenBy(r.changes) }); loss != nil {
			losses = append(losses, *loss)
		}
	}
	return losses
}

// findFieldLosses looks as the Kustomization that changes each CRD.
func (b afterObjects) findFieldLosses(ctx context.Context) (losses []findings.FieldLoss) {
	listed := sync.OnceValue(func() map[manifest.Key]bool {
		keys := writtenBy(b.changes())
		for _, one := range b.releases {
			for _, resource := range one.result().Resources {
				keys[manifest.NewKey(schema.FromAPIVersionAndKind(resource.APIVersion, resource.Kind).GroupKind(), resource.Namespace, resource.Name)] = true
			}
		}
		return keys
	})
	for _, object := range b.objects {
		if loss := fieldLoss(ctx, b.reconciled.clusters[object.kustomization], object.Change, listed); loss != nil {
			losses = append(losses, *loss)
		}
	}
	return losses
}

func writtenBy(changes []diff.Change) map[manifest.Key]bool {
	keys := map[manifest.Key]bool{}
	for _, change := range changes {
		keys[change.Key()] = change.Action != "" && change.Refusal == nil
	}
	return keys
}

// fieldLoss counts the stored objects that lose a field to the update of their CRD, or returns nil. The report shows that itself for those that it lists.
func fieldLoss(ctx context.Context, cluster *kube.Cluster, change diff.Change, findListed func() map[manifest.Key]bool) *findings.FieldLoss {
	const pages, perPage = 10, 500
	kind, fields := change.Undeclares()
	if len(fields) == 0 {
		return nil
	}
	loss, listed := &findings.FieldLoss{Incomplete: true}, findListed()
	set, next := map[string]bool{}, ""
	for page := 0; page < pages && loss.Incomplete; page++ {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if cluster.Direct().List(ctx, list, client.Limit(perPage), client.Continue(next)) != nil {
			break
		}
		for _, stored := range list.Items {
			lost := slices.DeleteFunc(slices.Clone(fields), func(field diff.Undeclared) bool { return !field.SetIn(stored.Object) })
			if len(lost) == 0 || listed[manifest.KeyOf(&stored)] {
				continue
			}
			loss.Objects++
			for _, field := range lost {
				set[field.String()] = true
			}
		}
		next = list.GetContinue()
		loss.Incomplete = next != ""
	}
	if loss.Objects == 0 && !loss.Incomplete {
		return nil
	}
	for _, field := range fields {
		if loss.Objects == 0 || set[field.String()] {
			change.Fields = []fieldpath.Change{field.Declaration}
			loss.Fields = append(loss.Fields, findings.LostField{Name: field.String(), Removal: change})
		}
	}
	return loss
}
