package apply_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/apply"
)

// class names the predicates that hold for an error.
func class(err error) string {
	var names []string
	for name, is := range map[string]func(error) bool{"denied": apply.IsDenied, "refusal": apply.IsRefusal, "immutable": apply.IsImmutable} {
		if is(err) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// startWebhook refuses every ConfigMap in a namespace with the status in its data.
func startWebhook(t *testing.T, namespace string) *httptest.Server {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		var config struct{ Data struct{ Status string } }
		var status metav1.Status
		if json.NewDecoder(r.Body).Decode(&review) != nil || json.Unmarshal(review.Request.Object.Raw, &config) != nil ||
			json.Unmarshal([]byte(config.Data.Status), &status) != nil {
			t.Error("the webhook cannot read its request")
			return
		}
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Result: &status}
		if err := json.NewEncoder(w).Encode(review); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	store(t, parse(fmt.Sprintf(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
- name: judge.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {url: %q, caBundle: %s}
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]`,
		namespace, server.URL, base64.StdEncoding.EncodeToString(authority))))
	return server
}

func TestServerErrorsAreToldApart(t *testing.T) {
	ns := namespace(t, "errors")
	in := func(text string) *unstructured.Unstructured {
		object := parse(text)
		object.SetNamespace(ns)
		return object
	}
	const rbac = `apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: limited}`
	store(t, in(`{`+rbac+`, kind: Role, rules: [{apiGroups: [""], resources: [secrets], verbs: [patch]},
		{apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [create, patch]}]}`))
	store(t, in(`{`+rbac+`, kind: RoleBinding, roleRef: {kind: Role, name: limited}, subjects: [{kind: ServiceAccount, name: limited}]}`))
	limited := must(client.New(must(plane.ServiceAccountConfig(t.Context(), ns, "limited")), client.Options{}))
	quota := store(t, in(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {services: 0}}}`))
	check(t, admin.Status().Patch(t.Context(), quota, client.RawPatch(types.MergePatchType, []byte(`{"status":{"hard":{"services":"0"},"used":{"services":"0"}}}`))))
	webhook := startWebhook(t, ns)

	expect := func(as client.Client, object *unstructured.Unstructured, wording, want string) {
		t.Helper()
		var err error
		eventually(t, wording, func() bool {
			_, err = apply.DryRun{Client: as}.Predict(t.Context(), apply.Write{Method: apply.ServerSide, Manager: manager, Object: object})
			return err != nil && strings.Contains(err.Error(), wording)
		})
		if got := class(fmt.Errorf("wrapped: %w", err)); got != want {
			t.Errorf("%v: is %q, want %q", err, got, want)
		}
	}
	judged := func(status string) *unstructured.Unstructured {
		return in(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {status: '` + status + `'}}`)
	}
	expect(limited, judged(`{}`), "cannot patch", "denied")
	expect(limited, in(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`), "attempting to grant", "denied")
	// To create by applying takes the right to create as well.
	expect(limited, in(`{apiVersion: v1, kind: Secret, metadata: {name: s}}`), "forbidden", "denied")
	expect(admin, in(`{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}]}}`), "exceeded quota", "refusal")
	expect(admin, parse(`{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: missing}}`), "not found", "")
	expect(admin, judged(`{"message": "needs an owner"}`), "needs an owner", "refusal")
	expect(admin, judged(`{"code": 500, "message": "needs a team"}`), "needs a team", "refusal")
	expect(admin, judged(`{"code": 403, "message": "is forbidden: User \"a\" cannot get resource b"}`), "denied the request", "refusal")
	expect(admin, judged(`{"code": 403, "message": "the zone cannot be changed"}`), "the zone", "immutable refusal")
	webhook.Close()
	expect(admin, judged(`{}`), "failed calling webhook", "")
}

func TestErrorsThatJudgeNothing(t *testing.T) {
	for _, err := range []error{
		nil,
		context.DeadlineExceeded,
		apierrors.NewBadRequest(`admission webhook "old.example.com" does not support dry run`),
		apierrors.NewServiceUnavailable("restarting"),
		apierrors.NewTimeoutError("slow", 1),
		apierrors.NewTooManyRequests("busy", 1),
		apierrors.NewUnauthorized("expired"),
		apierrors.NewInternalError(context.Canceled),
	} {
		if got := class(err); got != "" || apply.RefusedFields(err) != nil {
			t.Errorf("%v: is %q, with fields %v", err, got, apply.RefusedFields(err))
		}
	}
}

func TestRefusedFieldsHoldNoValues(t *testing.T) {
	// The value reads like the messages that are searched.
	const value = `"field is immutable: \", unknown field \"hunter2\"\n  .hunter2: expected string"`
	ns := namespace(t, "fields")
	config := store(t, parse(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: `+ns+`}, data: {a: `+value+`}}`))
	secret := `{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: ` + ns + `}, `
	pod := `{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: ` + ns + `}, spec: {containers: [{name: hunter2, image: a, `
	for _, tc := range []struct {
		write apply.Write
		want  string
	}{
		{apply.Write{Method: apply.ServerSide, Object: parse(secret + `data: {pin: 4821, key: 7}}`)}, "data.key data.pin"},
		{apply.Write{Method: apply.ServerSide, Object: parse(secret + `data: {pin: [` + value + `]}}`)}, "data.pin"},
		{apply.Write{Method: apply.ServerSide, Object: parse(secret + `data: ` + value + `}`)}, "data"},
		{apply.Write{Method: apply.ServerSide, Object: parse(pod + `colour: red}]}}`)}, "spec.containers[*].colour"},
		{apply.Write{Method: apply.ServerSide, Object: parse(pod + `env: [{name: a}, {name: a}]}]}}`)}, "spec.containers[*].env"},
		{apply.Write{Method: apply.Create, Object: parse(secret + `data: {pin: 4821}}`)}, "data"},
		{apply.Write{Method: apply.Create, Strict: true, Object: parse(secret + `a: 1, b: ` + value + `}`)}, "a b"},
		{apply.Write{Method: apply.Create, Object: parse(pod + `imagePullPolicy: ` + value + `}]}}`)}, "spec.containers[0].imagePullPolicy"},
		{apply.Write{Method: apply.Patch, Strict: true, Object: config, Live: config, PatchType: types.MergePatchType, Patch: []byte(`{"extra":1}`)}, "extra"},
	} {
		tc.write.Manager = manager
		for _, predictor := range []apply.Predictor{apply.DryRun{Client: admin}, newLocal(plane.Config, false)} {
			_, err := predictor.Predict(t.Context(), tc.write)
			if got := strings.Join(apply.RefusedFields(err), " "); got != tc.want || class(err) != "refusal" {
				t.Errorf("%T: %v: is %q with fields %q, want %q", predictor, err, class(err), got, tc.want)
			}
		}
	}
}
