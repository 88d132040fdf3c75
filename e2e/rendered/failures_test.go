package rendered

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func extra(template string) string { return fmt.Sprintf("extra: %q", template) }

func TestAFailureKeepsTheArtifact(t *testing.T) {
	t.Parallel()
	s := openShop(t, "failures")
	artifact, before := s.announced(), s.workload()
	unchanged := func(after string) {
		t.Helper()
		if _, err := lab.Download(t.Context(), artifact); err != nil || s.announced().Digest != artifact.Digest {
			t.Fatalf("after %s the artifact is %+v: %v", after, s.announced(), err)
		}
	}
	for _, c := range []struct{ values, reason, cause string }{
		{"replicas: [", v1alpha1.ValuesErrorReason, "ConfigMap/settings does not hold a YAML mapping"},
		{"replicas: many", v1alpha1.RenderFailedReason, "'/replicas': got string, want integer"},
		{extra(`{{ required "set a domain" .Values.domain }}`), v1alpha1.RenderFailedReason, "set a domain"},
		{extra("a: ["), v1alpha1.RenderFailedReason, "did not find expected node content"},
		{extra("{apiVersion: v1, kind: ConfigMap, metadata: {name: shop-banner, namespace: failures}}"), v1alpha1.RenderFailedReason, "twice"},
		{extra("{apiVersion: example.com/v1, kind: Unheard, metadata: {name: one}}"), v1alpha1.RenderFailedReason, "Unheard of example.com/v1"},
		{"enabled: false", v1alpha1.EmptyResultReason, "renders no object"},
		{"{hook: true, banner: false}", v1alpha1.HooksRefusedReason, "pre-upgrade hook shop-migrate"},
	} {
		s.setValues(c.values)
		s.reconcile(c.reason, c.cause)
		unchanged(c.values)
	}
	s.setValues("\ufeff# As an editor on Windows saves it.\r\nreplicas: 2\r\n")
	s.reconcile(meta.SucceededReason)
	for _, c := range []struct{ spec, reason, cause string }{
		{"{encryption: null}", v1alpha1.EncryptionRequiredReason, "renders a Secret"},
		{"{encryption: {secretRef: {name: upstream}}}", v1alpha1.EncryptionRequiredReason, ".agekey"},
		{"{encryption: {secretRef: {name: sops-age}}, chartRef: {name: gone}}", v1alpha1.SourceNotFoundReason, "OCIRepository/failures/gone"},
		{"{chartRef: {name: shop}, timeout: 1s, values: {" + extra("{{ range until 99999 }}{{ range until 99999 }}{{ end }}{{ end }}") + "}}", v1alpha1.LimitExceededReason, "ran out of time"},
		{"{timeout: 5m, values: {extra: null, hook: true}, hooks: Skip}", meta.SucceededReason, "published 3 objects"},
	} {
		s.patch("RenderedChart/shop", "spec: "+c.spec)
		s.reconcile(c.reason, c.cause)
		unchanged(c.spec)
	}
	s.awaitApplied()
	s.wantWorkload(before)
}

// TestAnUnavailableAPIPrunesNothing is not parallel, since the outage holds up every chart's pruning.
func TestAnUnavailableAPIPrunesNothing(t *testing.T) {
	s := openShop(t, "discovery")
	// No Service is behind it, so the API server contacts nothing.
	s.apply(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.down.example.com},
  spec: {group: down.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: NAMESPACE, name: none}}}`)
	s.setValues(extra(`{{ if .Capabilities.APIVersions.Has "down.example.com/v1" }}{apiVersion: v1, kind: ConfigMap, metadata: {name: served}}{{ end }}`))
	s.awaitText("ConfigMap/served", "name: served")
	s.setValues("banner: false")
	s.await(v1alpha1.DiscoveryIncompleteReason, "down.example.com/v1")
	if s.find("ConfigMap/shop-banner") == nil {
		t.Error("an object was pruned")
	}
	s.delete("APIService/v1.down.example.com")
	s.awaitGone("ConfigMap/shop-banner")
}

func TestKillsPublishNothingPartial(t *testing.T) {
	s := openShop(t, "kills")
	before, password := s.workload(), s.password()
	// This is how long a change takes to be published here, so the kills fall all along its way.
	began := time.Now()
	s.setValues("replicas: 1")
	s.reconcile(meta.SucceededReason)
	span, dice := time.Since(began), rand.New(rand.NewPCG(1, 2))

	for round := range 4 {
		s.setValues(fmt.Sprintf("{replicas: %d, greeting: round-%[1]d}", round+3))
		time.Sleep(time.Duration(dice.Float64() * float64(span)))
		controller.Kill()
		// Whatever is announced must be on the disk, and whole.
		archive, err := os.ReadFile(filepath.Join(controller.Storage, s.announced().Path))
		must(t, err)
		files, err := lab.Unpack(archive, s.announced().Digest)
		must(t, err)
		objects := s.decrypt(files)
		if ids := slices.Sorted(maps.Keys(objects)); !slices.Equal(ids, slices.Sorted(maps.Keys(before))) {
			t.Fatalf("round %d published %q", round, ids)
		}
		if got, _, _ := unstructured.NestedString(objects["Secret/shop"].Object, "stringData", "password"); got != password {
			t.Fatalf("round %d published another password", round)
		}
		if round%2 == 1 {
			must(t, controller.LoseDisk())
		}
		must(t, controller.Restart(t.Context()))
		s.reconcile(meta.SucceededReason)
	}
	s.awaitApplied()
	s.awaitText("ConfigMap/shop-banner", "round-6")
	if s.wantWorkload(before); s.password() != password {
		t.Error("the password has changed")
	}
}

func TestALostDiskLosesNothing(t *testing.T) {
	healthy, failing, suspended, deleted := openShop(t, "disk-healthy"), openShop(t, "disk-failing"), openShop(t, "disk-suspended"), openShop(t, "disk-deleted")
	suspended.patch("RenderedChart/shop", "spec: {suspend: true}")
	suspended.setValues("replicas: 9")
	artifacts := map[shop]*meta.Artifact{healthy: healthy.announced(), failing: failing.announced(), suspended: suspended.announced()}
	restored := deleted.announced()

	must(t, controller.LoseDisk())
	failing.delete("OCIRepository/shop")
	failing.delete("Secret/sops-age")
	failing.delete("ExternalArtifact/shop")
	deleted.delete("RenderedChart/shop")
	must(t, controller.Restart(t.Context()))

	healthy.reconcile(meta.SucceededReason)
	failing.await(v1alpha1.SourceNotFoundReason)
	for s, artifact := range artifacts {
		eventually(t, func() error { _, err := lab.Download(t.Context(), artifact); return err })
		if now := s.announced(); now.Revision != artifact.Revision || now.Digest != artifact.Digest {
			t.Errorf("%s had %+v, and has %+v", s.namespace, artifact, now)
		}
	}
	// One that went unseen may be on its way back from a backup.
	eventually(t, func() error {
		if !strings.Contains(controller.Log(), "a state has no RenderedChart") {
			return errors.New("the controller has not met the state")
		}
		return nil
	})
	deleted.apply(renderedShop)
	if deleted.await(meta.SucceededReason); deleted.announced().Digest != restored.Digest {
		t.Error("a state that came before its RenderedChart was not kept")
	}
	deleted.delete("RenderedChart/shop")
	deleted.awaitNoTrace()

	must(t, os.WriteFile(filepath.Join(controller.Storage, artifacts[healthy].Path), []byte("damaged"), 0o600))
	healthy.reconcile(meta.SucceededReason)
	_, err := lab.Download(t.Context(), artifacts[healthy])
	must(t, err)
	suspended.patch("RenderedChart/shop", "spec: {suspend: false}")
	suspended.awaitText("Deployment/shop", "replicas: 9")
}

func TestOnlyARequestReplacesAPassword(t *testing.T) {
	t.Parallel()
	s := openShop(t, "reset")
	first, artifact := s.password(), s.announced()
	must(t, bed.Client.Delete(t.Context(), &s.states()[0]))
	s.reconcile(v1alpha1.StateLostReason, v1alpha1.ResetRequestAnnotation)
	if s.announced().Digest != artifact.Digest {
		t.Error("a lost state has published new values")
	}
	seen := []string{first}
	for _, request := range []string{"one", "two"} {
		s.patch("RenderedChart/shop", "metadata: {annotations: {"+v1alpha1.ResetRequestAnnotation+": "+request+"}}")
		if object := s.awaitApplied(); slices.Contains(seen, s.password()) || object.Status.LastHandledResetAt != request {
			t.Errorf("the request %s has kept a password: %+v", request, object.Status)
		}
		seen = append(seen, s.password())
	}
	s.setValues("replicas: 4")
	if s.awaitApplied(); s.password() != seen[2] {
		t.Error("one request was handled twice")
	}
}

// TestAFirstRenderReplacesNoPassword has the workload there before its RenderedChart, as a move or a restore without the state does.
func TestAFirstRenderReplacesNoPassword(t *testing.T) {
	t.Parallel()
	const live = "made-by-the-first-helm-1"
	s := newShop(t, "adoption")
	s.publish(lab.Files{"templates/db.yaml": `apiVersion: v1
kind: Secret
metadata: {name: db}
data:
  password: {{ if .Release.IsInstall }}{{ randAlphaNum 24 | b64enc }}{{ else }}{{ (lookup "v1" "Secret" .Release.Namespace "db").data.password }}{{ end }}
  cookie: {{ randAlphaNum 24 | sha1sum | b64enc }}`})
	s.apply("{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: NAMESPACE}, stringData: {password: "+live+", cookie: old}}", ociSource, shopKustomization,
		strings.Replace(strings.Split(renderedShop, "  valuesFrom")[0], "NAMESPACE}", "NAMESPACE, annotations: {"+v1alpha1.ResetRequestAnnotation+": long-ago}}", 1)+"  serviceAccountName: tenant\n")
	s.await(v1alpha1.AccessDeniedReason, "may not get secrets that exist already")
	s.apply(fmt.Sprintf(tenantRights, "secrets", s.namespace, "secrets"))
	if s.await(v1alpha1.StateLostReason, "a live Secret"); s.find("ExternalArtifact/shop") != nil {
		t.Error("something was published")
	}
	s.patch("RenderedChart/shop", "metadata: {annotations: {"+v1alpha1.ResetRequestAnnotation+": now}}")
	s.awaitApplied()
	var secret corev1.Secret
	if must(t, s.get("db", &secret)); string(secret.Data["password"]) != live || len(secret.Data["cookie"]) != 40 {
		t.Errorf("the Secret has %q", secret.Data)
	}
}
