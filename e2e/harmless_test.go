package e2e

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// trespassNamespace is where a test, acting as the controller, makes the writes that the controller must not.
const trespassNamespace = "trespass"

// checkHarmless runs after all tests, over every request that the controller made in any of them.
func checkHarmless() error {
	requests, err := bed.AuditLog()
	for _, write := range lab.WritesToProduction(requests) {
		if write.ObjectRef.Namespace != trespassNamespace {
			err = errors.Join(err, fmt.Errorf("the controller wrote to production: %s %s: %d", write.Verb, write.RequestURI, write.ResponseStatus.Code))
		}
	}
	return err
}

func TestAuditLogHasThePreviewsDryRuns(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "audited")
	createPreview(t, fleet)
	requests, err := bed.AuditLog()
	must(t, err)
	if !slices.ContainsFunc(requests, func(r controlplane.AuditEvent) bool { return r.IsDryRun() && r.ObjectRef.Namespace == fleet.Name }) {
		t.Error("the audit log has none of the preview's dry runs")
	}
}

func TestAuditExcusesOnlyOurOwnObjects(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	controller(t)
	must(t, bed.Apply(ctx, fmt.Sprintf(`{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: sales-report-0123abcd-0, namespace: %[1]s}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: ledger, namespace: %[1]s}}`, trespassNamespace)))
	config, err := bed.ServiceAccountConfig(ctx, lab.Namespace, lab.ServiceAccount)
	must(t, err)
	core, err := typedcorev1.NewForConfig(config)
	must(t, err)
	configMaps := core.ConfigMaps(trespassNamespace)
	create := func(name string, owners ...metav1.OwnerReference) {
		_, err := configMaps.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name, OwnerReferences: owners}}, metav1.CreateOptions{})
		must(t, err)
	}
	patch := func(name string, dryRun ...string) {
		_, err := configMaps.Patch(ctx, name, types.MergePatchType, []byte(`{"data":{"a":"b"}}`), metav1.PatchOptions{DryRun: dryRun})
		must(t, err)
	}

	create("ours", metav1.OwnerReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.BranchPreviewKind, Name: "a", UID: "1"})
	patch("ours")
	must(t, configMaps.Delete(ctx, "ours", metav1.DeleteOptions{}))
	patch("ledger", metav1.DryRunAll)
	must(t, configMaps.Delete(ctx, "ledger", metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}))

	create("unowned-report-0123abcd-0")
	patch("sales-report-0123abcd-0")
	must(t, core.RESTClient().Delete().Namespace(trespassNamespace).Resource("configmaps").Name("ledger").
		Param("dryRun", metav1.DryRunAll).Body(&metav1.DeleteOptions{}).Do(ctx).Error())

	want := []string{"create unowned-report-0123abcd-0", "delete ledger", "patch sales-report-0123abcd-0"}
	var got []string
	must(t, lab.Eventually(ctx, func() error {
		requests, err := bed.AuditLog()
		got = nil
		for _, write := range lab.WritesToProduction(requests) {
			if write.ObjectRef.Namespace == trespassNamespace {
				got = append(got, write.Verb+" "+write.ObjectRef.Name)
			}
		}
		if err == nil && !slices.Contains(got, "delete ledger") {
			err = errors.New("the last write is not in the log")
		}
		return err
	}))
	if diff := cmp.Diff(want, slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("writes to production (-want +got):\n%s", diff)
	}
}
