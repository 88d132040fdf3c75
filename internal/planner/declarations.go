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

// findRedeclared is for the release's CRDs.
func (r afterDiff) findRedeclared(ctx context.Context) (all []findings.Redeclared) {
	listed := sync.OnceValue(func() map[manifest.Key]bool { return writtenBy(r.changes) })
	for _, change := range r.changes {
		all = append(all, redeclaredBy(ctx, r.cluster, change, listed)...)
	}
	return all
}

// findRedeclared looks as the Kustomization that changes each CRD.
func (b afterObjects) findRedeclared(ctx context.Context) (all []findings.Redeclared) {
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
		all = append(all, redeclaredBy(ctx, b.reconciled.clusters[object.kustomization], object.Change, listed)...)
	}
	return all
}

func writtenBy(changes []diff.Change) map[manifest.Key]bool {
	keys := map[manifest.Key]bool{}
	for _, change := range changes {
		keys[change.Key()] = change.Action != "" && change.Refusal == nil
	}
	return keys
}

// redeclaredBy counts the stored objects that the update of their CRD changes. The report shows that itself for those that it lists.
func redeclaredBy(ctx context.Context, cluster *kube.Cluster, change diff.Change, listed func() map[manifest.Key]bool) (all []findings.Redeclared) {
	kind, dropped, added := change.Declarations()
	if len(dropped)+len(added) == 0 {
		return nil
	}
	lost, back := fieldCount{fields: dropped, has: diff.Declaration.SetIn}, fieldCount{fields: added, has: diff.Declaration.OnceSetIn}
	complete := visitStored(ctx, cluster, kind, func(stored *unstructured.Unstructured) {
		if !listed()[manifest.KeyOf(stored)] {
			lost.add(stored)
			back.add(stored)
		}
	})
	describe := func(fields []diff.Declaration, objects int) {
		one := findings.Redeclared{Added: fields[0].HasTo, Objects: objects, Incomplete: !complete}
		for _, field := range fields {
			change.Fields = []fieldpath.Change{field.Change}
			one.Fields = append(one.Fields, findings.DeclaredField{Name: field.String(), Change: change})
		}
		all = append(all, one)
	}
	if lost.objects > 0 {
		describe(lost.found(), lost.objects)
	} else if !complete && len(dropped) > 0 {
		describe(dropped, 0)
	}
	// Nearly every added field is new, so objects that cannot be read earn no note.
	if back.objects > 0 {
		describe(back.found(), back.objects)
	}
	return all
}

// fieldCount counts the objects that have any of some fields.
type fieldCount struct {
	fields  []diff.Declaration
	has     func(diff.Declaration, *unstructured.Unstructured) bool
	met     []int
	objects int
}

func (c *fieldCount) add(object *unstructured.Unstructured) {
	before := len(c.met)
	for i, field := range c.fields {
		if c.has(field, object) {
			c.met = append(c.met, i)
		}
	}
	if len(c.met) > before {
		c.objects++
	}
}

func (c *fieldCount) found() (fields []diff.Declaration) {
	for _, i := range slices.Compact(slices.Sorted(slices.Values(c.met))) {
		fields = append(fields, c.fields[i])
	}
	return fields
}

// visitStored reports whether it has read every object of the kind.
func visitStored(ctx context.Context, cluster *kube.Cluster, kind schema.GroupVersionKind, visit func(*unstructured.Unstructured)) (complete bool) {
	const pages, perPage = 20, 250
	next := ""
	for range pages {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if cluster.Direct().List(ctx, list, client.Limit(perPage), client.Continue(next)) != nil {
			return false
		}
		for i := range list.Items {
			visit(&list.Items[i])
		}
		if next = list.GetContinue(); next == "" {
			return true
		}
	}
	return false
}
