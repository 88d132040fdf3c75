package rendered

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const (
	gitSource = `{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: shop, namespace: NAMESPACE},
  spec: {interval: 1h, url: "http://LAB_HOST/git/NAMESPACE", ref: {branch: main}}}
---
{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: shop, namespace: NAMESPACE},
  spec: {interval: 1h, chart: charts/shop, reconcileStrategy: Revision, sourceRef: {kind: GitRepository, name: shop}}}`
	repositorySource = `{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: shop, namespace: NAMESPACE},
  spec: {interval: 1h, url: "http://LAB_HOST/helm/NAMESPACE"}}
---
{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: shop, namespace: NAMESPACE},
  spec: {interval: 1h, chart: shop, version: 1.0.0, sourceRef: {kind: HelmRepository, name: shop}}}`
)

var fromHelmChart = strings.Replace(renderedShop, "OCIRepository", "HelmChart", 1)

// TestEachSourceIsApplied asks for no reconciliation after the first: watches must bring each change.
func TestEachSourceIsApplied(t *testing.T) {
	t.Parallel()
	next := lab.Files{"Chart.yaml": chartMetadata("1.1.0"), "templates/banner.yaml": ""}
	for name, start := range map[string]func(s shop) (upgrade func()){
		"git": func(s shop) func() {
			repository, err := bed.NewRepository(s.Context(), s.namespace)
			must(s, err)
			_, err = repository.Commit(s.Context(), "main", "", lab.Change{Write: shopChart(s, "charts/shop/", nil)})
			must(s, err)
			s.apply(gitSource, fromHelmChart)
			return func() {
				commit, err := repository.Commit(s.Context(), "main", "main", lab.Change{Remove: []string{"charts/shop/templates/banner.yaml"}})
				must(s, err)
				s.kubectl("annotate", "gitrepository", "shop", meta.ReconcileRequestAnnotation+"=now")
				s.awaitText("ExternalArtifact/shop", "org.opencontainers.image.revision: main@sha1:"+commit)
			}
		},
		"repository": func(s shop) func() {
			s.publish(nil)
			s.publish(next)
			s.apply(repositorySource, fromHelmChart)
			return func() { s.patch("HelmChart/shop", "spec: {version: 1.1.0}") }
		},
		"external": func(s shop) func() {
			s.publish(nil)
			s.publish(next)
			s.apply(ociSource, "{apiVersion: source.toolkit.fluxcd.io/v1, kind: ExternalArtifact, metadata: {name: chart, namespace: NAMESPACE}, spec: {}}",
				strings.Replace(renderedShop, "OCIRepository, name: shop", "ExternalArtifact, name: chart", 1))
			s.passOn("1.0.0")
			return func() { s.passOn("1.1.0") }
		},
		"oci": func(s shop) func() {
			s.publish(nil)
			s.publish(next)
			s.apply(ociSource, renderedShop)
			return func() { s.patch("OCIRepository/shop", "spec: {ref: {tag: 1.1.0}}") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newShop(t, "from-"+name)
			upgrade := start(s)
			s.apply(shopKustomization)
			s.awaitText("Deployment/shop", "replicas: 2")
			s.awaitText("ConfigMap/shop-banner", "text: hello")
			s.awaitText("Secret/shop", "password:")
			password := s.password()

			s.setValues("{replicas: 3, greeting: welcome, metrics: true}")
			s.awaitText("Deployment/shop", "replicas: 3")
			s.awaitText("ConfigMap/shop-banner", "text: welcome")
			s.setToken("rotated-token-5512")
			s.awaitText("Deployment/shop", "value: rotated-token-5512")

			upgrade()
			s.awaitGone("ConfigMap/shop-banner")
			s.awaitText("Secret/shop", "metrics:")
			if s.password() != password {
				t.Error("the password has changed")
			}
			if maps := s.kubectl("get", "configmaps", "--output=name"); strings.Contains(maps, "shop-test") {
				t.Errorf("a test hook was applied:\n%s", maps)
			}
		})
	}
}

// passOn plays another producer, whose ExternalArtifact chart announces the file of the OCIRepository.
func (s shop) passOn(version string) {
	s.Helper()
	s.patch("OCIRepository/shop", "spec: {ref: {tag: "+version+"}}")
	s.awaitText("OCIRepository/shop", "revision: "+version+"@")
	var from sourcev1.OCIRepository
	var external sourcev1.ExternalArtifact
	must(s, errors.Join(s.get("shop", &from), s.get("chart", &external)))
	external.Status.Artifact = from.Status.Artifact
	conditions.MarkTrue(&external, meta.ReadyCondition, meta.SucceededReason, "stored")
	must(s, bed.Client.Status().Update(s.Context(), &external))
}

const widgets = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: PLURAL.kept.fleets.example.com}
spec:
  group: kept.fleets.example.com
  scope: Namespaced
  names: {kind: KIND, plural: PLURAL}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`

func TestDefinitionsAndKeptObjectsAreNotPruned(t *testing.T) {
	t.Parallel()
	s := newShop(t, "kept")
	s.publish(lab.Files{
		"crds/widgets.yaml":      strings.NewReplacer("PLURAL", "widgets", "KIND", "Widget").Replace(widgets),
		"templates/gadgets.yaml": strings.NewReplacer("PLURAL", "gadgets", "KIND", "Gadget").Replace(widgets),
		"templates/kept.yaml": `{{- if .Capabilities.APIVersions.Has "kept.fleets.example.com/v1/Widget" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: kept, annotations: {helm.sh/resource-policy: keep}}
{{- end }}`,
	})
	s.publish(lab.Files{"Chart.yaml": chartMetadata("1.1.0")})
	s.apply(ociSource, renderedShop, shopKustomization)
	s.awaitApplied()
	s.patch("OCIRepository/shop", "spec: {ref: {tag: 1.1.0}}")
	s.await(meta.SucceededReason, "published 3 objects")
	s.awaitApplied()
	for _, id := range []string{"ConfigMap/kept", "CustomResourceDefinition/widgets.kept.fleets.example.com", "CustomResourceDefinition/gadgets.kept.fleets.example.com"} {
		if object := s.find(id); object == nil || object.GetDeletionTimestamp() != nil {
			t.Errorf("%s was pruned", id)
		}
	}
}

func TestLookupsFollowTheCluster(t *testing.T) {
	t.Parallel()
	s := openShop(t, "lookups")
	s.setValues(`extra: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: seen}
  data:
    zone: {{ dig "data" "zone" "none" (lookup "v1" "ConfigMap" .Release.Namespace "region") }}
    kubernetes: v{{ .Capabilities.KubeVersion.Major }}`)
	s.awaitText("ConfigMap/seen", "kubernetes: v1\n  zone: none")
	s.apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: region, namespace: NAMESPACE}, data: {zone: north}}")
	s.awaitText("ConfigMap/seen", "zone: north")
}

func TestDeletion(t *testing.T) {
	t.Parallel()
	s := openShop(t, "deletion")
	before := s.workload()
	s.delete("RenderedChart/shop")
	s.awaitNoTrace()
	s.patch("Kustomization/shop", "metadata: {annotations: {"+meta.ReconcileRequestAnnotation+": now}}")
	s.awaitText("Kustomization/shop", "not found")
	s.wantWorkload(before)

	s.delete("Kustomization/shop")
	for id := range before {
		s.awaitGone(id)
	}
}

// awaitNoTrace waits until nothing is left of a deleted RenderedChart.
func (s shop) awaitNoTrace() {
	s.Helper()
	s.awaitGone("ExternalArtifact/shop")
	eventually(s, func() error {
		if states := s.states(); len(states) > 0 {
			return fmt.Errorf("%d states are left", len(states))
		}
		if _, err := os.Stat(filepath.Join(controller.Storage, "renderedchart", s.namespace, "shop")); err == nil {
			return errors.New("the artifact's folder is left")
		}
		return nil
	})
	metrics, err := controller.Metrics(s.Context())
	if must(s, err); strings.Contains(metrics, `namespace="`+s.namespace+`"`) {
		s.Error("it still has metrics")
	}
}

func TestAnotherProducersArtifactIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := newShop(t, "conflict")
	s.publish(nil)
	s.apply("{apiVersion: source.toolkit.fluxcd.io/v1, kind: ExternalArtifact, metadata: {name: shop, namespace: NAMESPACE}, spec: {}}", ociSource, renderedShop)
	s.await(v1alpha1.ArtifactConflictReason, "another producer")
	if s.announced() != nil {
		t.Error("it was taken over")
	}
	s.delete("ExternalArtifact/shop")
	s.await(meta.SucceededReason)
}

func TestConditionsEventsAndMetrics(t *testing.T) {
	t.Parallel()
	s := openShop(t, "told")
	gauge := func(want string) {
		eventually(t, func() error {
			metrics, err := controller.Metrics(t.Context())
			for _, series := range []string{
				`releasepreview_rendered_chart_ready{name="shop",namespace="told"} ` + want,
				`gotk_reconcile_duration_seconds_count{kind="RenderedChart",name="shop",namespace="told"}`,
			} {
				if err == nil && !strings.Contains(metrics, series) {
					err = fmt.Errorf("there is no %s", series)
				}
			}
			return err
		})
	}
	gauge("1")
	first := s.reconcile(meta.SucceededReason)
	if status := first.Status; len(status.Conditions) != 1 || status.ObservedGeneration != 1 || status.Objects != 3 || status.GeneratedValues != 1 {
		t.Errorf("the status is %+v", status)
	}

	s.setValues("replicas: many")
	if failed := s.await(v1alpha1.RenderFailedReason); !conditions.IsStalled(failed) || conditions.IsReconciling(failed) {
		t.Errorf("a failed render has %+v", failed.Status.Conditions)
	}
	gauge("0")
	s.reconcile(v1alpha1.RenderFailedReason)
	s.delete("ConfigMap/settings")
	if waiting := s.await(v1alpha1.ValuesErrorReason); conditions.IsStalled(waiting) || !conditions.IsReconciling(waiting) {
		t.Errorf("a missing input has %+v", waiting.Status.Conditions)
	}
	s.setValues("replicas: 2")
	s.await(meta.SucceededReason)

	for kind, group := range map[string]string{"RenderedChart": "releasepreview.dev", "ExternalArtifact": "source.toolkit.fluxcd.io"} {
		published := "info Succeeded " + first.Status.Artifact.Revision
		want := []string{published, "error RenderFailed ", "error ValuesError ", published}
		eventually(t, func() error {
			var got []string
			for _, post := range s.sent() {
				// The source may not have been ready at first.
				if post.InvolvedObject.Kind == kind && post.Reason != v1alpha1.SourceNotReadyReason {
					got = append(got, post.Severity+" "+post.Reason+" "+post.Metadata[group+"/revision"])
				}
			}
			if !slices.Equal(got, want) {
				return fmt.Errorf("the events of the %s are %q, want %q", kind, got, want)
			}
			return nil
		})
	}
	eventually(t, func() error {
		if events := s.kubectl("events", "--for=renderedchart/shop"); !strings.Contains(events, "ValuesError") {
			return fmt.Errorf("Kubernetes has these events:\n%s", events)
		}
		return nil
	})
}
