package e2e

import (
	"encoding/base64"
	"fmt"
	"maps"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// branchOutputs returns, by name, every text in which the controller could have shown something of a BranchPreview.
func branchOutputs(t *testing.T, fleet *lab.Fleet, preview *v1alpha1.BranchPreview) map[string]string {
	t.Helper()
	holder := &v1alpha1.ReleasePreview{ObjectMeta: metav1.ObjectMeta{Namespace: preview.Namespace}}
	holder.Status.ReportRef = preview.Status.ReportRef
	outputs, err := fleet.Outputs(t.Context(), controller(t), holder)
	must(t, err)
	outputs["status"] = fmt.Sprintf("%+v", preview.Status)
	return outputs
}

func TestBranchPreviewHidesSecrets(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "branch-secrets")
	must(t, fleet.Subscribe(t.Context()))
	hidden := []string{"zebra", "-zebr", "quokka", "sealed-old", "sealed-new", "generated-old", "generated-new", "live-only"}
	for _, secret := range []string{"tok-zebra-5518q", "sealed-old-7731x", "sealed-new-9942y", "generated-old-3307", "generated-new-6604"} {
		hidden = append(hidden, base64.StdEncoding.EncodeToString([]byte(secret))[:16])
	}
	var secrets corev1.SecretList
	must(t, bed.Client.List(t.Context(), &secrets, client.InNamespace(fleet.Name)))
	for _, secret := range secrets.Items {
		if hash := nameHash.FindString(secret.Name); hash != "" {
			hidden = append(hidden, hash)
		}
	}
	expectHidden := func(t *testing.T, preview *v1alpha1.BranchPreview, hidden ...string) map[string]string {
		t.Helper()
		outputs := branchOutputs(t, fleet, preview)
		for name, text := range outputs {
			for _, secret := range hidden {
				if at := strings.Index(strings.ToLower(text), strings.ToLower(secret)); at >= 0 {
					t.Errorf("%s shows %q: %s", name, secret, text[max(0, at-200):min(len(text), at+100)])
				}
			}
		}
		return outputs
	}
	open := func(t *testing.T, branch string, change lab.Change, options v1alpha1.PreviewOptions) *v1alpha1.BranchPreview {
		t.Helper()
		must(t, fleet.OpenBranch(t.Context(), branch, lab.ProductionBranch, change))
		preview := fleet.NewBranchPreview(branch, branch)
		preview.Spec.Template = options
		return previewBranch(t, preview)
	}
	want := lab.BranchEffects{Objects: []string{
		"Create ConfigMap/branch-secrets/added", "Create ConfigMap/branch-secrets/cdn-‹variables/DOMAIN›", "Create Secret/branch-secrets/generated-(masked)",
		"Delete ConfigMap/branch-secrets/dropped", "Delete Secret/branch-secrets/generated-(masked)",
		"Update Deployment/branch-secrets/web", "Update HelmRelease/branch-secrets/app", "Update Secret/branch-secrets/sealed",
	}}

	for _, mode := range []v1alpha1.SecretsMode{v1alpha1.SecretsMask, v1alpha1.SecretsWithhold} {
		name, options := strings.ToLower(string(mode)), v1alpha1.PreviewOptions{Secrets: mode}
		t.Run(name, func(t *testing.T) {
			preview := open(t, name, fleet.Staging, options)
			expectBranch(t, preview, v1alpha1.VerdictRisky, want, "MajorVersion", "NotChecked", "NotChecked", "Prune ConfigMap/branch-secrets/dropped")
			onlyMessage(t, fleet, name)
			expectText(t, expectHidden(t, preview, hidden...)["report"], "visible-old", "visible-new", "web:1", "web:2", "maxHistory")
		})
		t.Run(name+" nothing", func(t *testing.T) {
			preview := open(t, name+"-nothing", lab.Change{Write: lab.Files{"README.md": "Hello"}}, options)
			expectBranch(t, preview, v1alpha1.VerdictNoChanges, lab.BranchEffects{})
		})
		t.Run(name+" drops a secret name", func(t *testing.T) {
			preview := open(t, name+"-drop", lab.Change{Write: lab.Files{"apps/named.yaml": ""}}, options)
			const site = "ConfigMap/branch-secrets/site-‹variables/DOMAIN›"
			expectBranch(t, preview, v1alpha1.VerdictRisky, lab.BranchEffects{Objects: []string{"Delete " + site}}, "Prune "+site)
			expectHidden(t, preview, hidden...)
		})
		t.Run(name+" names a release", func(t *testing.T) {
			release := strings.Replace(fleet.Main.Write["apps/app.yaml"], "name: app", "name: 'app-${DOMAIN//./-}'", 1)
			preview := open(t, name+"-release", lab.Change{Write: lab.Files{"apps/dropped.yaml": fleet.Main.Write["apps/dropped.yaml"] + "---\n" + release}}, options)
			expectBranch(t, preview, v1alpha1.VerdictUnknown, lab.BranchEffects{Objects: []string{"Create HelmRelease/branch-secrets/app-‹variables/DOMAIN›"}}, "NotChecked", "NotModelled (masked)")
			expectHidden(t, preview, hidden...)
		})
	}

	t.Run("redact and ignore", func(t *testing.T) {
		change := lab.Change{Write: lab.Files{
			"apps/web.yaml":     strings.Replace(fleet.Main.Write["apps/web.yaml"], "web:1", "web:account-123456789012", 1),
			"apps/dropped.yaml": strings.Replace(fleet.Main.Write["apps/dropped.yaml"], "visible-old", "may-feed-values", 1),
			"apps/app.yaml":     fleet.Staging.Write["apps/app.yaml"],
		}}
		preview := open(t, "redact", change, v1alpha1.PreviewOptions{
			Redact: &v1alpha1.Redact{Values: []v1alpha1.FieldPath{".account"}, Patterns: []string{`account-\d{12}`}},
			Ignore: []v1alpha1.IgnoreRule{{Paths: []v1alpha1.FieldPath{".spec.maxHistory"}}},
		})
		expectBranch(t, preview, v1alpha1.VerdictChanges, lab.BranchEffects{Objects: []string{"Update ConfigMap/branch-secrets/dropped", "Update Deployment/branch-secrets/web"}}, "NotChecked")
		expectHidden(t, preview, "account-123456789012", "may-feed-values")
	})

	t.Run("values that a chart puts in a Secret", func(t *testing.T) {
		preview := open(t, "values", lab.Change{Write: lab.Files{
			"chart/Chart.yaml":            strings.Replace(fleet.Main.Write["chart/Chart.yaml"], "1.0.0", "1.1.0", 1),
			"chart/templates/secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: database}\nstringData: {url: 'db://{{ .Values.password }}@host'}\n",
			"apps/app.yaml": fleet.Main.Write["apps/app.yaml"] + "  valuesFrom: [{kind: ConfigMap, name: values}]\n---\n" +
				"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: values}\ndata: {values.yaml: 'password: walrus-8814'}\n",
		}}, v1alpha1.PreviewOptions{})
		expectBranch(t, preview, v1alpha1.VerdictChanges, lab.BranchEffects{Releases: []string{"Upgrade branch-secrets/app"}, Objects: []string{"Create ConfigMap/branch-secrets/values"}})
		expectHidden(t, preview, append(hidden, "walrus")...)
	})

	// This one comes last, as it changes the cluster's secrets.
	t.Run("withhold does not depend on secrets", func(t *testing.T) {
		options := v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsWithhold}
		// It guesses the password that the cluster is about to be given.
		guess := lab.Change{Write: maps.Clone(fleet.Staging.Write), Remove: fleet.Staging.Remove}
		guess.Write["apps/sealed.yaml"] = "apiVersion: v1\nkind: Secret\nmetadata: {name: sealed}\nstringData: {password: sealed-new-9942y}\n"
		preview := open(t, "twice", guess, options)
		before := branchOutputs(t, fleet, preview)["report"]
		must(t, bed.Apply(t.Context(), "apiVersion: v1\nkind: Secret\nmetadata: {name: variables, namespace: branch-secrets}\nstringData: {TOKEN: another, DOMAIN: hush.quokka.example}"))
		must(t, bed.ApplyAs(t.Context(), "operator", "apiVersion: v1\nkind: Secret\nmetadata: {name: sealed, namespace: branch-secrets}\nstringData: {password: sealed-new-9942y}"))
		recheckBranch(t, preview)
		if after := branchOutputs(t, fleet, preview)["report"]; after != before {
			t.Errorf("the report changed from\n%s\nto\n%s", before, after)
		}
	})
}
