package planner

import (
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// namespaceContents leaves out pods, whose number changes too often for a steady message.
var namespaceContents = []schema.GroupVersionKind{
	{Version: "v1", Kind: "PersistentVolumeClaim"},
	{Group: "apps", Version: "v1", Kind: "StatefulSet"},
	{Group: "apps", Version: "v1", Kind: "Deployment"},
	{Version: "v1", Kind: "Service"},
}

// contentsOf counts what goes with each namespace and definition that is deleted.
func contentsOf(ctx context.Context, cluster *kube.Cluster, changes []diff.Change) map[manifest.Key]string {
	contents := map[manifest.Key]string{}
	for _, change := range changes {
		if change.Action != v1alpha1.ResourceDelete && !change.Recreated || change.Live == nil {
			continue
		}
		switch key := change.Key(); key.GroupKind {
		case manifest.Namespace:
			contents[key] = count(ctx, cluster, key.Name, namespaceContents...)
		case manifest.CRD:
			contents[key] = "none exists"
			if definition := manifest.DefinitionOf(change.Live); len(definition.Versions) > 0 {
				contents[key] = count(ctx, cluster, "", definition.WithVersion(definition.Versions[0]))
			}
		}
	}
	return contents
}

func count(ctx context.Context, cluster *kube.Cluster, namespace string, kinds ...schema.GroupVersionKind) string {
	var counts []string
	for _, kind := range kinds {
		list := &metav1.PartialObjectMetadataList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if cluster.Direct().List(ctx, list, client.InNamespace(namespace), client.Limit(500)) != nil {
			return "the preview's identity could not count them"
		}
		total := int64(len(list.Items))
		if remaining := list.RemainingItemCount; remaining != nil {
			total += *remaining
		}
		if total > 0 || len(kinds) == 1 {
			counts = append(counts, fmt.Sprintf("%d %s", total, kind.Kind))
		}
	}
	if len(counts) == 0 {
		return "no claims, workloads or services now"
	}
	return "now " + strings.Join(counts, ", ")
}
