package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/google/go-cmp/cmp"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func checkUnknown(t *testing.T, preview *v1alpha1.ReleasePreview, reason, text string) {
	t.Helper()
	ready := apimeta.FindStatusCondition(preview.Status.Conditions, meta.ReadyCondition)
	if preview.Status.Verdict != v1alpha1.VerdictUnknown || ready.Status != metav1.ConditionFalse || ready.Reason != reason || !strings.Contains(ready.Message, text) {
		t.Errorf("the verdict is %s and Ready %+v, want Unknown, %s and %q", preview.Status.Verdict, ready, reason, text)
	}
}

func TestTenancy(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "tenancy")
	preview := createPreview(t, fleet)
	checkVisible(t, preview, "settings", v1alpha1.FieldChange{Path: ".data.greeting", From: `"hello"`, To: `"welcome"`})

	t.Run("a release of another namespace is refused, whether or not it exists", func(t *testing.T) {
		var answers []string
		for _, name := range []string{lab.ReleaseName, "xyz"} {
			foreign := &v1alpha1.ReleasePreview{
				ObjectMeta: metav1.ObjectMeta{Namespace: "tenancy--neighbour", Name: name},
				Spec:       v1alpha1.ReleasePreviewSpec{SourceRef: preview.Spec.SourceRef, ReleaseRef: v1alpha1.ObjectReference{Namespace: fleet.Name, Name: name}},
			}
			must(t, bed.Client.Create(t.Context(), foreign))
			must(t, bed.AwaitPreview(t.Context(), foreign, nil))
			checkUnknown(t, foreign, v1alpha1.AccessDeniedReason, "")
			result := foreign.Status.Result
			if diff := cmp.Diff(v1alpha1.Result{Verdict: v1alpha1.VerdictUnknown, Revision: result.Revision, Summary: result.Summary, Digest: result.Digest}, result); diff != "" {
				t.Errorf("the refusal reveals:\n%s", diff)
			}
			message := apimeta.FindStatusCondition(foreign.Status.Conditions, meta.ReadyCondition).Message
			answers = append(answers, result.Summary+strings.ReplaceAll(message, "/"+name, "/NAME"))
		}
		if answers[0] != answers[1] {
			t.Errorf("the refusals differ: %q", answers)
		}
	})

	t.Run("a new release is checked as its own account only if that is its Kustomization's", func(t *testing.T) {
		added := &v1alpha1.ReleasePreview{
			ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Name, Name: "added"},
			Spec:       v1alpha1.ReleasePreviewSpec{SourceRef: preview.Spec.SourceRef, ReleaseRef: v1alpha1.ObjectReference{Name: "added"}},
		}
		must(t, bed.Client.Create(t.Context(), added))
		release := strings.Replace(fleet.Main.Write["apps/release.yaml"], "name: app", "name: added", 1)
		for text, code := range map[string]v1alpha1.FindingCode{
			release + "  targetNamespace: tenancy--neighbour\n":                                    v1alpha1.Rejected,
			strings.Replace(release, "serviceAccountName: tenant", "serviceAccountName: other", 1): v1alpha1.NotChecked,
		} {
			pushAndAwait(t, fleet, added, lab.Change{Write: lab.Files{"apps/added.yaml": text}})
			if !slices.ContainsFunc(added.Status.Findings, func(finding v1alpha1.Finding) bool { return finding.Code == code }) {
				t.Errorf("the findings are %+v, want %s", added.Status.Findings, code)
			}
		}
	})

	const reach = `{apiVersion: v1, kind: ConfigMap, metadata: {name: loot}, data: {token: "{{ (lookup "v1" "Secret" "tenancy--neighbour" "private").data.token }}"}}`
	unchanged := fleet.Main.Write["apps/release.yaml"]
	for _, test := range []struct {
		name, template, release string
		code                    v1alpha1.FindingCode
	}{
		{"a lookup acts as the release's account", reach, unchanged, v1alpha1.RenderFailed},
		{"a dry run acts as the release's account", "{apiVersion: v1, kind: Secret, metadata: {name: private, namespace: tenancy--neighbour}}", unchanged, v1alpha1.Rejected},
		{"the branch cannot choose the account", reach, strings.Replace(unchanged, "  serviceAccountName: tenant\n", "", 1), ""},
		{"the branch cannot choose the cluster", "", unchanged + "  kubeConfig: {secretRef: {name: private}}\n", v1alpha1.NotModelled},
	} {
		t.Run(test.name, func(t *testing.T) {
			pushAndAwait(t, fleet, preview, lab.Change{Write: lab.Files{"charts/app/templates/reach.yaml": test.template, "apps/release.yaml": test.release}})
			checkNeverShown(t, fleet, preview)
			if test.code == "" {
				checkUnknown(t, preview, v1alpha1.AccessDeniedReason, "looks up a Secret")
			} else if !slices.ContainsFunc(preview.Status.Findings, func(finding v1alpha1.Finding) bool { return finding.Code == test.code }) {
				t.Errorf("the findings are %+v, want %s", preview.Status.Findings, test.code)
			}
		})
	}
}
