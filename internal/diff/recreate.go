package diff

import (
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// recreatedAs completes the change of an object that is deleted and made anew.
func (c Change) recreatedAs(created prediction) Change {
	created.object = withoutAssigned(created.object, c.Object)
	return c.from(withoutAssigned(c.Live, c.Object), created)
}

// withoutAssigned drops what the server and controllers give an object as it is created, unless sent asks for it.
// The new object will get the like, and a prediction cannot know it.
func withoutAssigned(object, sent *unstructured.Unstructured) *unstructured.Unstructured {
	paths := []fieldpath.Path{fieldpath.Keys("metadata", "finalizers")}
	inSpec := func(names ...string) {
		for _, name := range names {
			paths = append(paths, fieldpath.Keys("spec", name))
		}
	}
	for name := range object.GetAnnotations() {
		if domain, _, _ := strings.Cut(name, "/"); slices.Contains(assignedAnnotations, domain) {
			paths = append(paths, fieldpath.Keys("metadata", "annotations", name))
		}
	}
	object = object.DeepCopy()
	switch manifest.KeyOf(object).GroupKind {
	case schema.GroupKind{Kind: "Service"}:
		inSpec("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "healthCheckNodePort")
		dropNodePorts(object, sent)
	case schema.GroupKind{Kind: "PersistentVolumeClaim"}:
		inSpec("volumeName", "storageClassName")
	case schema.GroupKind{Group: "batch", Kind: "Job"}:
		inSpec("selector")
		for _, label := range []string{"controller-uid", "job-name", batchv1.ControllerUidLabel, batchv1.JobNameLabel} {
			paths = append(paths, fieldpath.Keys("spec", "template", "metadata", "labels", label))
		}
		// Both sides get the parents, so that neither shows as added or removed.
		if labels := fieldpath.Keys("spec", "template", "metadata", "labels"); !fieldpath.Has(object.Object, labels) {
			object = manifest.ObjectOf(fieldpath.With(object.Object, labels, map[string]any{}))
		}
	}
	var tree any = object.Object
	for _, path := range paths {
		if !fieldpath.Has(sent.Object, path) {
			tree = fieldpath.Without(tree, path)
		}
	}
	return manifest.ObjectOf(tree)
}

// assignedAnnotations are the domains of the annotations that Kubernetes' own controllers set.
var assignedAnnotations = []string{"deployment.kubernetes.io", "pv.kubernetes.io", "volume.kubernetes.io", "volume.beta.kubernetes.io"}

func dropNodePorts(service, sent *unstructured.Unstructured) {
	asked := portsOf(sent)
	for _, port := range portsOf(service) {
		if !slices.ContainsFunc(asked, func(other map[string]any) bool { return other["port"] == port["port"] && other["nodePort"] != nil }) {
			delete(port, "nodePort")
		}
	}
}

// portsOf returns a Service's ports, uncopied.
func portsOf(service *unstructured.Unstructured) (ports []map[string]any) {
	value, _ := fieldpath.Get(service.Object, fieldpath.Keys("spec", "ports"))
	items, _ := value.([]any)
	for _, item := range items {
		if port, ok := item.(map[string]any); ok {
			ports = append(ports, port)
		}
	}
	return ports
}
