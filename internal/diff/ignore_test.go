package diff

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestBranchCannotOptIntoIgnore(t *testing.T) {
	plain := parse(t, "apiVersion: v1, kind: Pod, metadata: {name: a}")
	marked := parse(t, "apiVersion: v1, kind: Pod, metadata: {name: a, labels: {quiet: x}, annotations: {quiet: x}}")
	for _, target := range []v1alpha1.Target{{LabelSelector: "quiet"}, {AnnotationSelector: "quiet"}} {
		ignore, err := NewIgnore([]v1alpha1.IgnoreRule{{Target: &target, Paths: []v1alpha1.FieldPath{"."}}})
		if err != nil {
			t.Fatal(err)
		}
		for name, test := range map[string]struct {
			action       v1alpha1.ResourceAction
			live, object *unstructured.Unstructured
			shown        int
		}{
			"marked on both sides": {v1alpha1.ResourceUpdate, marked, marked, 0},
			"marked by the branch": {v1alpha1.ResourceUpdate, plain, marked, 1},
			"no longer marked":     {v1alpha1.ResourceUpdate, marked, plain, 1},
			"new":                  {v1alpha1.ResourceCreate, nil, marked, 1},
			"deleted by hand":      {v1alpha1.ResourceDelete, nil, marked, 0},
		} {
			if shown := ignore.Filter([]Change{{Action: test.action, Live: test.live, Object: test.object}}); len(shown) != test.shown {
				t.Errorf("%+v, %s: %d changes are shown", target, name, len(shown))
			}
		}
	}
}
