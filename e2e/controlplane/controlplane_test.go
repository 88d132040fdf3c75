package controlplane_test

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

func TestControlPlane(t *testing.T) {
	cp, err := controlplane.Start(controlplane.Options{AuditUsers: []string{controlplane.ServiceAccountUser("default", "nobody")}})
	if err != nil {
		t.Fatal(err)
	}
	defer cp.Stop()

	out, err := cp.Kubectl("get", "helmreleases,kustomizations,gitrepositories,alerts").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "No resources") {
		t.Fatalf("Flux's kinds are not served: %v\n%s", err, out)
	}

	config, err := cp.ServiceAccountConfig(t.Context(), "default", "nobody")
	if err != nil {
		t.Fatal(err)
	}
	_, err = typedcorev1.NewForConfigOrDie(config).ConfigMaps("default").Create(t.Context(),
		&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if !apierrors.IsForbidden(err) {
		t.Errorf("an account without roles got %v, want Forbidden", err)
	}

	events, err := cp.AuditLog()
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(events, func(e controlplane.AuditEvent) bool {
		return e.IsWrite() && e.IsDryRun() && e.ObjectRef.Resource == "configmaps"
	}) {
		t.Errorf("the audit log lacks the dry run: %+v", events)
	}
}
