package apply_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/apply"
)

const manager = "helm-controller"

var (
	plane *controlplane.ControlPlane
	admin client.Client
)

func TestMain(m *testing.M) {
	var err error
	if plane, err = controlplane.Start(controlplane.Options{SkipCRDs: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer plane.Stop()
	plane.Config.WarningHandlerWithContext = rest.NoWarnings{}
	admin = must(client.New(plane.Config, client.Options{}))
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(must(yaml.YAMLToJSON([]byte(text))), &object.Object); err != nil {
		panic(err)
	}
	return object
}

func encode(object *unstructured.Unstructured) []byte { return must(json.Marshal(object.Object)) }

func edited(object *unstructured.Unstructured, mergePatch []byte) *unstructured.Unstructured {
	return parse(string(must(jsonpatch.MergePatch(encode(object), must(yaml.YAMLToJSON(mergePatch))))))
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	err := wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
	if err != nil {
		t.Fatalf("waiting for %s: %v", what, err)
	}
}

// store writes an object for real, and returns it as stored.
func store(t testing.TB, object *unstructured.Unstructured) *unstructured.Unstructured {
	t.Helper()
	stored := object.DeepCopy()
	check(t, admin.Patch(t.Context(), stored, client.RawPatch(types.ApplyPatchType, encode(object)), client.FieldOwner(manager), client.ForceOwnership))
	return stored
}

func namespace(t testing.TB, name string) string {
	store(t, parse(`{apiVersion: v1, kind: Namespace, metadata: {name: `+name+`}}`))
	store(t, parse(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: `+name+`}}`))
	return name
}

func widgetCRD() *unstructured.Unstructured {
	return parse(string(must(os.ReadFile("testdata/crd.yaml"))))
}

func installWidgets(t testing.TB) {
	store(t, widgetCRD())
	w := apply.Write{Method: apply.Create, Object: parse(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: default}, spec: {size: 1}}`)}
	eventually(t, "Widgets to be served and published", func() bool {
		_, served := apply.DryRun{Client: admin}.Predict(t.Context(), w)
		_, published := newLocal(plane.Config, false).Predict(t.Context(), w)
		return served == nil && published == nil
	})
}

// nobody is an account that has been granted nothing.
func nobody(t testing.TB) *rest.Config {
	return must(plane.ServiceAccountConfig(t.Context(), "default", "nobody"))
}

func newLocal(config *rest.Config, readCRDs bool) *apply.Local {
	opts := apply.LocalOptions{OpenAPI: must(discovery.NewDiscoveryClientForConfig(config)).OpenAPIV3()}
	if readCRDs {
		crds := must(apiextensionsclient.NewForConfig(config)).CustomResourceDefinitions()
		opts.CRDs = func(ctx context.Context, kind schema.GroupKind) (*apiextensionsv1.CustomResourceDefinition, error) {
			list, err := crds.List(ctx, metav1.ListOptions{})
			if err != nil {
				return nil, err
			}
			for _, crd := range list.Items {
				if crd.Spec.Group == kind.Group && crd.Spec.Names.Kind == kind.Kind {
					return &crd, nil
				}
			}
			return nil, nil
		}
	}
	return apply.NewLocal(opts)
}
