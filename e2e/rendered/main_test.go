// Package rendered tests the real render-controller binary in one lab. See ../README.md.
package rendered

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// The tests share these. Those that restart the controller are not parallel, so run before the rest.
var (
	bed        *lab.Lab
	controller *lab.RenderController
)

var patience = flag.Duration("patience", 5*time.Minute, "How long a test waits for one condition.")

// fluxDeployment is where the controllers read kustomize-controller's flags. No pod runs.
func fluxDeployment(namespace string, flags ...string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: kustomize-controller, namespace: %s}, spec: {selector: {matchLabels: {app: flux}},
  template: {metadata: {labels: {app: flux}}, spec: {containers: [{name: manager, image: "kc:v1.9.0", args: [%s]}]}}}}`,
		namespace, strings.Join(append(flags, "--feature-gates=ExternalArtifact=true"), ", "))
}

func TestMain(m *testing.M) {
	// The tests mostly wait, and the long ones must not queue behind the short. -parallel overrides this.
	err := flag.Set("test.parallel", "32")
	if err == nil {
		bed, controller, err = lab.StartRendering(context.Background())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := 1
	if err := bed.Apply(context.Background(), fluxDeployment(lab.Namespace)); err != nil {
		fmt.Fprintln(os.Stderr, err)
	} else {
		code = m.Run()
	}
	bed.Stop()
	os.Exit(code)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t testing.TB, check func() error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	must(t, lab.Eventually(ctx, check))
}

// shopChart returns testdata/shop under a prefix, with some files replaced or, by an empty text, removed.
func shopChart(t testing.TB, prefix string, edits lab.Files) lab.Files {
	t.Helper()
	files, folder := lab.Files{}, os.DirFS("testdata/shop")
	must(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[prefix+name] = string(data)
		return err
	}))
	for name, content := range edits {
		files[prefix+name] = content
	}
	maps.DeleteFunc(files, func(_, content string) bool { return content == "" })
	return files
}

func chartMetadata(version string) string {
	return "apiVersion: v2\nname: shop\nversion: " + version + "\n"
}

func keySecret(t testing.TB, namespace string) string {
	t.Helper()
	key, err := age.GenerateX25519Identity()
	must(t, err)
	return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: sops-age, namespace: %s}, stringData: {cluster.agekey: %s}}", namespace, key)
}

const (
	plantedToken = "planted-Tok3n-9f27c1"

	ociSource = `apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: shop, namespace: NAMESPACE}
spec:
  interval: 1h
  url: oci://LAB_HOST/NAMESPACE/shop
  insecure: true
  ref: {tag: 1.0.0}
  layerSelector: {mediaType: application/vnd.cncf.helm.chart.content.v1.tar+gzip, operation: copy}
`
	renderedShop = `apiVersion: releasepreview.dev/v1alpha1
kind: RenderedChart
metadata: {name: shop, namespace: NAMESPACE}
spec:
  chartRef: {kind: OCIRepository, name: shop}
  encryption: {secretRef: {name: sops-age}}
  valuesFrom:
  - {kind: ConfigMap, name: settings}
  - {kind: Secret, name: upstream, valuesKey: token, targetPath: token}
`
	shopKustomization = `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop, namespace: NAMESPACE}
spec:
  interval: 1h
  retryInterval: 1s
  sourceRef: {kind: ExternalArtifact, name: shop}
  prune: true
  decryption: {provider: sops, secretRef: {name: sops-age}}
`
)

// shop is a namespace with the RenderedChart shop, its inputs and its Kustomization.
type shop struct {
	testing.TB
	namespace string
}

// newShop makes all but the chart's source and the RenderedChart.
func newShop(t testing.TB, namespace string) shop {
	t.Helper()
	s := shop{t, namespace}
	s.apply("{apiVersion: v1, kind: Namespace, metadata: {name: NAMESPACE}}", keySecret(t, namespace))
	s.setValues("replicas: 2")
	s.setToken(plantedToken)
	t.Cleanup(func() {
		if t.Failed() {
			out, _ := bed.Kubectl("get", "renderedcharts,kustomizations,helmcharts,ocirepositories", "--namespace", namespace).CombinedOutput()
			t.Logf("%s", out)
		}
	})
	return s
}

// openShop has the chart from OCI applied.
func openShop(t testing.TB, namespace string) shop {
	t.Helper()
	s := newShop(t, namespace)
	s.publish(nil)
	s.apply(ociSource, renderedShop, shopKustomization)
	s.awaitApplied()
	return s
}

func (s shop) publish(edits lab.Files) {
	s.Helper()
	archive, err := lab.Archive(shopChart(s, "shop/", edits))
	must(s, err)
	_, err = bed.Publish(s.Context(), s.namespace, archive)
	must(s, err)
}

func (s shop) apply(documents ...string) {
	s.Helper()
	must(s, bed.Apply(s.Context(), strings.ReplaceAll(strings.Join(documents, "\n---\n"), "NAMESPACE", s.namespace)))
}

func (s shop) setValues(values string) {
	s.Helper()
	s.apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: NAMESPACE}, data: {values.yaml: %q}}", values))
}

func (s shop) setToken(token string) {
	s.Helper()
	s.apply(fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: upstream, namespace: NAMESPACE}, stringData: {token: %q}}", token))
}

func (s shop) kubectl(args ...string) string {
	s.Helper()
	out, err := bed.Kubectl(append([]string{"--namespace", s.namespace}, args...)...).CombinedOutput()
	if err != nil {
		s.Fatalf("kubectl %s: %v\n%s", args, err, out)
	}
	return string(out)
}

var kinds = map[string]string{
	"Deployment": "apps/v1", "RenderedChart": "releasepreview.dev/v1alpha1", "Kustomization": "kustomize.toolkit.fluxcd.io/v1",
	"ExternalArtifact": "source.toolkit.fluxcd.io/v1", "OCIRepository": "source.toolkit.fluxcd.io/v1", "HelmChart": "source.toolkit.fluxcd.io/v1",
	"CustomResourceDefinition": "apiextensions.k8s.io/v1", "APIService": "apiregistration.k8s.io/v1",
}

// named returns an empty object for Kind/name.
func (s shop) named(id string) *unstructured.Unstructured {
	kind, name, _ := strings.Cut(id, "/")
	object := &unstructured.Unstructured{}
	object.SetAPIVersion(cmp.Or(kinds[kind], "v1"))
	object.SetKind(kind)
	object.SetNamespace(s.namespace)
	object.SetName(name)
	return object
}

// find returns nil for an object that does not exist.
func (s shop) find(id string) *unstructured.Unstructured {
	s.Helper()
	object := s.named(id)
	if err := bed.Client.Get(s.Context(), client.ObjectKeyFromObject(object), object); err != nil {
		must(s, client.IgnoreNotFound(err))
		return nil
	}
	return object
}

func (s shop) patch(id, patch string) {
	s.Helper()
	data, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(patch, "NAMESPACE", s.namespace)))
	must(s, err)
	must(s, bed.Client.Patch(s.Context(), s.named(id), client.RawPatch(types.MergePatchType, data)))
}

func (s shop) delete(id string) {
	s.Helper()
	must(s, bed.Client.Delete(s.Context(), s.named(id)))
}

func (s shop) get(name string, into client.Object) error {
	return bed.Client.Get(s.Context(), client.ObjectKey{Namespace: s.namespace, Name: name}, into)
}

// awaitText waits until an object's YAML holds a text.
func (s shop) awaitText(id, text string) {
	s.Helper()
	eventually(s, func() error {
		if content, _ := yaml.Marshal(s.find(id)); !strings.Contains(string(content), text) {
			return fmt.Errorf("%s lacks %q:\n%s", id, text, content)
		}
		return nil
	})
}

func (s shop) awaitGone(id string) {
	s.Helper()
	eventually(s, func() error {
		if s.find(id) != nil {
			return fmt.Errorf("%s is still there", id)
		}
		return nil
	})
}

// await waits for the answer to the RenderedChart's present spec to have a reason, and parts of a message.
func (s shop) await(reason string, parts ...string) *v1alpha1.RenderedChart {
	s.Helper()
	var object *v1alpha1.RenderedChart
	eventually(s, func() error {
		object = &v1alpha1.RenderedChart{}
		if err := s.get("shop", object); err != nil {
			return err
		}
		ready := conditions.Get(object, meta.ReadyCondition)
		matches := ready != nil && ready.Reason == reason && ready.ObservedGeneration == object.Generation &&
			object.Status.LastHandledReconcileAt == object.Annotations[meta.ReconcileRequestAnnotation]
		for _, part := range parts {
			matches = matches && strings.Contains(ready.Message, part)
		}
		if !matches {
			return fmt.Errorf("want %s %q, and Ready is %+v", reason, parts, ready)
		}
		return nil
	})
	return object
}

// reconcile returns once the controller has read all the inputs as they are now.
func (s shop) reconcile(reason string, parts ...string) *v1alpha1.RenderedChart {
	s.Helper()
	_, err := bed.RequestReconcile(s.Context(), s.named("RenderedChart/shop"))
	must(s, err)
	return s.await(reason, parts...)
}

// awaitApplied waits until the Kustomization has applied a render of the present inputs.
func (s shop) awaitApplied() *v1alpha1.RenderedChart {
	s.Helper()
	object := s.reconcile(meta.SucceededReason)
	eventually(s, func() error {
		var k kustomizev1.Kustomization
		if err := s.get("shop", &k); err != nil || k.Status.LastAppliedRevision != object.Status.Artifact.Revision {
			return cmp.Or(err, fmt.Errorf("the Kustomization has not applied %s: %v", object.Status.Artifact.Revision, k.Status.Conditions))
		}
		return nil
	})
	return object
}

func (s shop) announced() *meta.Artifact {
	s.Helper()
	var external sourcev1.ExternalArtifact
	must(s, s.get("shop", &external))
	return external.Status.Artifact
}

// decrypt returns an artifact's objects by Kind/name.
func (s shop) decrypt(files lab.Files) map[string]*unstructured.Unstructured {
	s.Helper()
	var keys corev1.Secret
	must(s, s.get("sops-age", &keys))
	objects := map[string]*unstructured.Unstructured{}
	for name, content := range files {
		parsed, err := lab.Decrypt(content, keys.Data)
		if must(s, err); name != "kustomization.yaml" {
			objects[parsed[0].GetKind()+"/"+parsed[0].GetName()] = parsed[0]
		}
	}
	return objects
}

func (s shop) password() string {
	s.Helper()
	var secret corev1.Secret
	must(s, s.get("shop", &secret))
	if len(secret.Data["password"]) != 24 {
		s.Fatalf("the password is %q", secret.Data["password"])
	}
	return string(secret.Data["password"])
}

// workload returns the UID of each of the chart's objects.
func (s shop) workload() map[string]types.UID {
	s.Helper()
	uids := map[string]types.UID{}
	for _, id := range []string{"Deployment/shop", "Secret/shop", "ConfigMap/shop-banner"} {
		if object := s.find(id); object != nil {
			uids[id] = object.GetUID()
		}
	}
	return uids
}

func (s shop) wantWorkload(want map[string]types.UID) {
	s.Helper()
	if got := s.workload(); len(want) != 3 || !maps.Equal(got, want) {
		s.Errorf("the workload was %v, and is %v", want, got)
	}
}

// states returns the Secrets in which the controller keeps this shop.
func (s shop) states() (found []corev1.Secret) {
	s.Helper()
	var all corev1.SecretList
	must(s, bed.Client.List(s.Context(), &all, client.InNamespace(lab.Namespace)))
	for _, secret := range all.Items {
		if secret.Annotations["releasepreview.dev/rendered-chart"] == s.namespace+"/shop" {
			found = append(found, secret)
		}
	}
	return found
}

// sent returns what reached notification-controller about the namespace.
func (s shop) sent() []lab.Post { return bed.SentAbout(s.namespace) }
