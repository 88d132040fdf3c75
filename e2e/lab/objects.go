package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const hostPlaceholder = "LAB_HOST"

// Apply applies YAML documents server-side, with LAB_HOST replaced.
func (l *Lab) Apply(ctx context.Context, manifests string) error {
	return l.ApplyAs(ctx, fieldManager, manifests)
}

// ApplyAs is Apply under another field manager, which takes over conflicting fields.
func (l *Lab) ApplyAs(ctx context.Context, manager, manifests string) error {
	if l.Sources != nil {
		manifests = strings.ReplaceAll(manifests, hostPlaceholder, l.Sources.Host)
	}
	objects, err := parseObjects(manifests)
	if err != nil {
		return err
	}
	for _, object := range objects {
		err := l.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner(manager), client.ForceOwnership)
		if err != nil {
			return fmt.Errorf("applying %s: %w", describe(object), err)
		}
		switch object.GetKind() {
		case "CustomResourceDefinition":
			err = l.awaitKind(ctx, object)
		case "ResourceQuota":
			err = l.openQuota(ctx, client.ObjectKeyFromObject(object))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RequestReconcile asks for a reconciliation as `flux reconcile` does, and
// returns the token that status.lastHandledReconcileAt will echo.
func (l *Lab) RequestReconcile(ctx context.Context, object client.Object) (string, error) {
	token := rand.Text()
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, meta.ReconcileRequestAnnotation, token)
	return token, l.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, patch))
}

// awaitKind waits until the API server serves what a CRD defines.
func (l *Lab) awaitKind(ctx context.Context, crd *unstructured.Unstructured) error {
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(text(crd, "spec", "group") + "/" + text(&unstructured.Unstructured{Object: first(crd, "spec", "versions")}, "name"))
	list.SetKind(text(crd, "spec", "names", "kind"))
	return Eventually(ctx, func() error { return l.Client.List(ctx, list) })
}

func parseObjects(manifests string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(&object.Object); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(object.Object) > 0 {
			objects = append(objects, object)
		}
	}
}

// describe names an object uniquely.
func describe(object *unstructured.Unstructured) string {
	return fmt.Sprintf("%s %s/%s", object.GroupVersionKind().GroupKind(), object.GetNamespace(), object.GetName())
}

// text returns a string field, or "".
func text(object *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}

// first returns the first object of a list field, or nil.
func first(object *unstructured.Unstructured, path ...string) map[string]any {
	items, _, _ := unstructured.NestedSlice(object.Object, path...)
	if len(items) == 0 {
		return nil
	}
	item, _ := items[0].(map[string]any)
	return item
}
