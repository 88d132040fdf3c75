package rendered

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func wantHidden(t testing.TB, where, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		for _, form := range []string{secret, strings.ToUpper(secret), base64.StdEncoding.EncodeToString([]byte(secret)), secret[2 : len(secret)-2]} {
			if strings.Contains(text, form) {
				t.Errorf("%q is in %s", form, where)
			}
		}
	}
}

func TestNoSecretIsReadable(t *testing.T) {
	t.Parallel()
	const lookedUp, inline = "looked-up-Secr3t-77", "substituted-inl1ne-31"
	s := openShop(t, "secrets")
	s.apply("{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: NAMESPACE}, stringData: {dsn: " + lookedUp + "}}")
	s.patch("RenderedChart/shop", "spec: {values: {greeting: "+inline+"}}")
	s.setValues(`extra: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: spread
    labels: {plain: {{ .Values.token }}}
    annotations: {upper: {{ upper .Values.token }}}
  data:
    name: {{ b64enc .Values.token }}
    kind: {{ (lookup "v1" "Secret" .Release.Namespace "db").data.dsn | b64dec }}`)
	s.awaitText("ConfigMap/spread", lookedUp)
	s.awaitApplied()
	planted := []string{plantedToken, lookedUp, s.password()}
	files, err := lab.Download(t.Context(), s.announced())
	must(t, err)
	wantHidden(t, "the artifact", strings.Join(slices.Collect(maps.Values(files)), ""), append(planted, inline)...)

	for _, c := range []struct{ template, reason, cause string }{
		{`{{ fail (print "cannot use " (upper .Values.token)) }}`, v1alpha1.RenderFailedReason, "cannot use (masked)"},
		{`{{ fail (print "bad DSN " (lookup "v1" "Secret" .Release.Namespace "db").data.dsn) }}`, v1alpha1.RenderFailedReason, "bad DSN (masked)"},
		{`{{ if hasPrefix "planted" .Values.token }}{{ fail .Values.token }}{{ end }}`, v1alpha1.RenderFailedReason, "fails on the value of a secret"},
		{`{{ fail (printf "no answer at '/%s': retry" .Values.token) }}`, v1alpha1.RenderFailedReason, "(shop/templates/extra.yaml:1:3): no answer at (masked) retry"},
		{`{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ lower .Values.token }} }}`, v1alpha1.SecretExposedReason, "ConfigMap"},
		{`{apiVersion: v1, kind: Secret, metadata: {name: keyed}, stringData: { {{ .Values.token }}: x}}`, v1alpha1.SecretExposedReason, "key of a Secret"},
	} {
		s.setValues(extra(c.template))
		s.reconcile(c.reason, c.cause)
	}
	// Only its targetPath says that this is a credential.
	s.apply("{apiVersion: v1, kind: Secret, metadata: {name: unnamed, namespace: NAMESPACE}, stringData: {value: plum-otter}}")
	s.patch("RenderedChart/shop", "spec: {valuesFrom: [{kind: ConfigMap, name: settings}, {kind: Secret, name: unnamed, valuesKey: value, targetPath: token}]}")
	s.reconcile(v1alpha1.SecretExposedReason, "key of a Secret")
	s.patch("RenderedChart/shop", "spec: {valuesFrom: [{kind: ConfigMap, name: settings}, {kind: Secret, name: upstream, valuesKey: token, targetPath: token}]}")
	s.setValues("{}")
	s.setToken(plantedToken + " with spaces")
	s.reconcile(v1alpha1.RenderFailedReason, "'/token':")

	metrics, err := controller.Metrics(t.Context())
	must(t, err)
	wantHidden(t, "the status", s.kubectl("get", "renderedcharts,externalartifacts,events", "--output=yaml"), planted...)
	wantHidden(t, "a notification", fmt.Sprint(s.sent()), planted...)
	wantHidden(t, "the log or the metrics", controller.Log()+metrics, planted...)
}

func TestAKeyIsRotated(t *testing.T) {
	t.Parallel()
	s := openShop(t, "rotation")
	password, old := s.password(), s.announced()
	key, err := age.GenerateX25519Identity()
	must(t, err)
	s.patch("Secret/sops-age", "stringData: {cluster.agekey: "+key.String()+"}")
	s.awaitApplied()
	files, err := lab.Download(t.Context(), s.announced())
	must(t, err)
	if len(s.decrypt(files)) != 3 || s.announced().Revision == old.Revision || s.password() != password {
		t.Errorf("after a new key, the artifact is %+v", s.announced())
	}
}

func TestAChartWithoutSecretsNeedsNoKey(t *testing.T) {
	t.Parallel()
	s := newShop(t, "keyless")
	s.publish(lab.Files{"templates/app.yaml": ""})
	s.apply(ociSource, strings.Split(renderedShop, "  encryption")[0], strings.Split(shopKustomization, "  decryption")[0])
	s.awaitText("ConfigMap/shop-banner", "text: hello")
	for _, c := range []struct{ spec, cause string }{
		{"{valuesFrom: [{kind: Secret, name: upstream, valuesKey: token, targetPath: greeting}]}", "reads a Secret"},
		{"{valuesFrom: null, values: {" + extra(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {b: x{{ randAlphaNum 9 | sha256sum }} }}`) + "}}", "generates random values"},
		{"{values: {" + extra(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {b: {{ (lookup "v1" "Secret" "keyless" "upstream").data.token }} }}`) + "}}", "reads a Secret"},
		{"{values: {extra: null, greeting: 'postgres://shop:hunter2hunter@db/shop'}}", "looks like a credential"},
	} {
		s.patch("RenderedChart/shop", "spec: "+c.spec)
		s.await(v1alpha1.EncryptionRequiredReason, c.cause)
	}
}

const tenantRights = `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %[1]s, namespace: %[2]s},
  rules: [{apiGroups: ["", source.toolkit.fluxcd.io], resources: [%[3]s], verbs: [get]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s, namespace: %[2]s},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %[1]s}, subjects: [{kind: ServiceAccount, name: tenant, namespace: NAMESPACE}]}`

func TestATenantReadsOnlyWhatItsAccountMay(t *testing.T) {
	t.Parallel()
	s, other := openShop(t, "tenant"), openShop(t, "tenant-other")
	s.patch("RenderedChart/shop", "spec: {serviceAccountName: tenant}")
	s.await(v1alpha1.AccessDeniedReason, "tenant/tenant may not get configmaps named settings")
	s.apply(fmt.Sprintf(tenantRights, "settings", s.namespace, "configmaps"))
	// A denied reference that is optional does not count as missing.
	s.patch("RenderedChart/shop", "spec: {valuesFrom: [{kind: ConfigMap, name: settings}, {kind: Secret, name: upstream, valuesKey: token, targetPath: token, optional: true}]}")
	s.await(v1alpha1.AccessDeniedReason, "may not get secrets named upstream")
	s.apply(fmt.Sprintf(tenantRights, "secrets", s.namespace, "secrets"))
	s.await(meta.SucceededReason)

	artifact := s.announced()
	for _, c := range []struct{ lookup, cause string }{
		{`"v1" "Secret" "tenant-other" "upstream"`, "may not get secrets that the chart looks up"},
		{`"v1" "Secret" "tenant" ""`, "may not list secrets"},
		{`"v1" "Secret" "flux-system" "` + other.states()[0].Name + `"`, "may not get secrets that"},
		{`"v1" "Namespace" "tenant" "tenant-other"`, "may not get namespaces"},
	} {
		s.setValues(extra(`{apiVersion: v1, kind: ConfigMap, metadata: {name: seen}, data: {all: {{ lookup ` + c.lookup + ` | toJson | quote }} }}`))
		s.reconcile(v1alpha1.AccessDeniedReason, c.cause)
	}
	s.setValues("replicas: 2")
	s.patch("RenderedChart/shop", "spec: {chartRef: {namespace: tenant-other}}")
	s.await(v1alpha1.AccessDeniedReason, "may not get ocirepositories")
	if s.announced().Digest != artifact.Digest {
		t.Error("something was published")
	}
	s.apply(fmt.Sprintf(tenantRights, "charts", other.namespace, "ocirepositories"))
	s.await(meta.SucceededReason)
}

// TestFluxsLockdownHolds is not parallel, since it binds every RenderedChart.
func TestFluxsLockdownHolds(t *testing.T) {
	s := openShop(t, "lockdown")
	s.apply(fluxDeployment(lab.Namespace, "--default-service-account=tenant", "--no-cross-namespace-refs=true"))
	s.await(v1alpha1.AccessDeniedReason, "lockdown/tenant may not")
	s.patch("RenderedChart/shop", "spec: {chartRef: {namespace: default}}")
	s.await(v1alpha1.AccessDeniedReason, "--no-cross-namespace-refs")
	shop{t, lab.Namespace}.delete("Deployment/kustomize-controller")
	s.await(v1alpha1.AccessDeniedReason, "--no-cross-namespace-refs", "set --flux-namespace")
	s.patch("RenderedChart/shop", "spec: {chartRef: {namespace: null}}")
	s.await(v1alpha1.AccessDeniedReason, "lockdown/default may not", "set --flux-namespace")

	s.apply(fluxDeployment(s.namespace, "--default-service-account=elsewhere"))
	must(t, controller.Restart(t.Context(), "--flux-namespace="+s.namespace))
	s.await(v1alpha1.AccessDeniedReason, "lockdown/elsewhere may not")
	s.apply(fluxDeployment(lab.Namespace))
	must(t, controller.Restart(t.Context()))
	s.await(meta.SucceededReason)
}

func TestRights(t *testing.T) {
	t.Parallel()
	config, err := bed.ServiceAccountConfig(t.Context(), lab.Namespace, lab.RenderAccount)
	must(t, err)
	own, err := client.New(config, client.Options{})
	must(t, err)
	flux := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: lab.Namespace, Name: "git-credentials"}}
	must(t, bed.Client.Create(t.Context(), flux))
	eventually(t, func() error {
		for _, err := range []error{
			own.Update(t.Context(), flux, client.DryRunAll), own.Delete(t.Context(), flux, client.DryRunAll),
			own.Create(t.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: lab.Namespace, Name: "new"}}, client.DryRunAll),
		} {
			if err == nil {
				return errors.New("a write to another Secret is allowed")
			}
			if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "its own state") {
				return fmt.Errorf("a write to another Secret: %w", err)
			}
		}
		return nil
	})
	for _, request := range []string{
		"create secrets -n apps", "patch deployments -n apps", "create configmaps -n flux-system", "impersonate serviceaccounts -n apps",
		"patch renderedcharts -n apps", "patch kustomizations -n apps", "update leases/kustomize-controller-leader-election -n flux-system",
	} {
		// A refusal is an answer, although kubectl exits with 1.
		out, _ := bed.Kubectl(append([]string{"auth", "can-i", "--as", controlplane.ServiceAccountUser(lab.Namespace, lab.RenderAccount)}, strings.Fields(request)...)...).Output()
		if answer := strings.TrimSpace(string(out)); answer != "no" {
			t.Errorf("can render-controller %s? %q", request, answer)
		}
	}
}
