package rendered

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/agreement"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

var startPreviewer = sync.OnceValues(func() (*lab.Controller, error) {
	return bed.StartController(context.Background(), lab.ControllerOptions{})
})

const (
	chartInGit = `{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: shop},
  spec: {interval: 1h, chart: charts/shop, sourceRef: {kind: GitRepository, name: fleet}}}`
	redactedText  = "for-few-eyes-only"
	settingsInGit = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {values.yaml: %q}}"
)

func inGit(document string) string { return strings.ReplaceAll(document, ", namespace: NAMESPACE", "") }

// branch is one merge, and what its preview must say beyond agreeing with it.
type branch struct {
	name    string
	write   lab.Files
	remove  []string
	verdict v1alpha1.Verdict
	// says are parts of the preview as YAML, and objects all that it lists, each as "Action Kind/name".
	says, objects []string
	// redact names values that the preview must mask.
	redact []v1alpha1.FieldPath
	// refusal is the reason that the RenderedChart has after the merge. Without one, a branch that fails is not merged.
	refusal string
	// opaque is set where the preview can only say which objects may change.
	opaque bool
	// after checks the cluster, and has even a branch that fails merged.
	after func(shop)
	// needsKustomize skips the merge where the stand-in for kustomize-controller, which runs no Kustomize, would apply it.
	needsKustomize bool
}

// previewAndMerge takes each branch in turn: it previews it, merges it, and holds the preview to what became of the cluster.
func previewAndMerge(t *testing.T, name string, main lab.Files, branches []branch) {
	t.Helper()
	_, err := startPreviewer()
	must(t, err)
	scenario, err := lab.NewScenario(name, &txtar.Archive{Files: []txtar.File{{Name: "root.yaml"}, {Name: "cluster.yaml", Data: []byte(keySecret(t, name) +
		"\n---\n" + strings.Replace(keySecret(t, name), "sops-age", "other-age", 1) +
		"\n---\n{apiVersion: v1, kind: Secret, metadata: {name: upstream, namespace: LAB_NAME}, stringData: {token: " + plantedToken + "}}")}}})
	must(t, err)
	scenario.Main, scenario.Staging = lab.Change{Write: main}, lab.Change{Write: lab.Files{"README.md": "start"}}
	fleet, err := bed.DeployLive(t.Context(), scenario)
	must(t, err)
	s := shop{t, name}
	for _, b := range branches {
		commit, err := fleet.Repository.Commit(t.Context(), lab.StagingBranch, lab.ProductionBranch, lab.Change{Write: b.write, Remove: b.remove})
		must(t, err)
		must(t, fleet.Fetch(t.Context(), lab.StagingBranch))
		preview, report := previewOf(t, fleet, commit, b.redact)
		hidden := []string{plantedToken, redactedText}
		if secret := (&corev1.Secret{}); s.get("shop", secret) == nil {
			hidden = append(hidden, string(secret.Data["password"]))
		}
		wantHidden(t, "the report of "+b.name, report, hidden...)

		faults := b.faultsOf(preview)
		if (b.verdict != v1alpha1.VerdictWillFail || b.refusal != "" || b.after != nil) && (!b.needsKustomize || bed.RealFlux()) {
			effects, err := fleet.MergeAll(t.Context())
			must(t, err)
			if b.refusal != "" {
				s.await(b.refusal)
			} else if !b.opaque && !b.needsKustomize {
				faults = append(faults, agreement.Compare(effects, preview, v1alpha1.DiffModeServerSide).Misses...)
			}
			if b.after != nil {
				b.after(s)
			}
		}
		if len(faults) > 0 {
			text, _ := yaml.Marshal(preview)
			t.Errorf("%s:\n%s\n%s", b.name, strings.Join(faults, "\n"), text)
		}
	}
}

func (b branch) faultsOf(preview agreement.Preview) (faults []string) {
	if preview.Verdict != b.verdict {
		faults = append(faults, fmt.Sprintf("the verdict is %s, want %s", preview.Verdict, b.verdict))
	}
	text, _ := yaml.Marshal(preview)
	for _, part := range b.says {
		if !strings.Contains(strings.Join(strings.Fields(string(text)), " "), part) {
			faults = append(faults, "it does not say "+part)
		}
	}
	var objects []string
	for _, resource := range preview.Resources {
		objects = append(objects, fmt.Sprintf("%s %s/%s", resource.Action, resource.Kind, resource.Name))
	}
	if slices.Sort(objects); b.verdict != v1alpha1.VerdictWillFail && b.verdict != v1alpha1.VerdictUnknown && !slices.Equal(objects, slices.Sorted(slices.Values(b.objects))) {
		faults = append(faults, fmt.Sprintf("it lists %q, want %q", objects, b.objects))
	}
	return faults
}

func previewOf(t *testing.T, fleet *lab.Fleet, commit string, redact []v1alpha1.FieldPath) (agreement.Preview, string) {
	t.Helper()
	preview := fleet.NewBranchPreview("at-"+commit[:8], lab.StagingSource)
	preview.Spec.Template.Notify = &v1alpha1.Notify{Silent: true}
	if redact != nil {
		preview.Spec.Template.Redact = &v1alpha1.Redact{Values: redact}
	}
	must(t, bed.Client.Create(t.Context(), preview))
	var report []byte
	must(t, bed.AwaitBranchPreview(t.Context(), preview, func() (err error) {
		if !strings.HasSuffix(preview.Status.Revision, commit) {
			return fmt.Errorf("the preview is of %s: %v", preview.Status.Revision, preview.Status.Conditions)
		}
		if report, err = bed.StoredReport(t.Context(), fleet.Name, preview.Status.ReportRef); err == nil && report == nil {
			err = fmt.Errorf("no report was stored: %v", preview.Status.Conditions)
		}
		return err
	}))
	must(t, bed.Client.Delete(t.Context(), preview))
	parsed, err := agreement.Parse(report)
	must(t, err)
	return parsed, string(report)
}

func with(files lab.Files, more lab.Files) lab.Files {
	maps.Copy(files, more)
	return files
}

func settings(values string) lab.Files {
	return lab.Files{"apps/settings.yaml": fmt.Sprintf(settingsInGit, values)}
}

func shopInGit(t *testing.T) lab.Files {
	return with(shopChart(t, "charts/shop/", nil), with(settings("replicas: 2"), lab.Files{
		"apps/chart.yaml": chartInGit, "apps/shop.yaml": inGit(fromHelmChart), "apps/sync.yaml": inGit(shopKustomization),
	}))
}

func TestPreviewsOfValues(t *testing.T) {
	t.Parallel()
	const changes, fails = v1alpha1.VerdictChanges, v1alpha1.VerdictWillFail
	previewAndMerge(t, "preview-values", shopInGit(t), []branch{
		{name: "another file", write: lab.Files{"README.md": "notes"}, verdict: v1alpha1.VerdictNoChanges},
		{name: "a value that breaks the schema", write: settings("replicas: many"), verdict: fails, says: []string{"got string, want integer"}},
		{name: "nothing rendered", write: settings("enabled: false"), verdict: fails, says: []string{"renders no object"}},
		{name: "no key", write: lab.Files{"apps/shop.yaml": strings.Replace(inGit(fromHelmChart), "  encryption", "  #", 1)}, verdict: fails, says: []string{"set spec.encryption"}},
		{
			name: "a ConfigMap, with a new password before the old", write: settings("{replicas: 3, metrics: true}"), verdict: changes,
			objects: []string{"Update ConfigMap/settings", "Update Deployment/shop", "Update Secret/shop"}, says: []string{`from: "2" path: .spec.replicas to: "3"`, ".data.metrics"},
		},
		{
			name: "the RenderedChart", write: lab.Files{"apps/shop.yaml": inGit(fromHelmChart) + "  values: {tag: '1.1'}\n"}, verdict: changes,
			objects: []string{"Update Deployment/shop", "Update RenderedChart/shop"}, says: []string{"example.com/shop:1.1"},
		},
		{
			name: "the Kustomization alone", write: lab.Files{"apps/sync.yaml": inGit(shopKustomization) + "  commonMetadata: {labels: {team: shop}}\n"}, verdict: changes,
			objects: []string{"Update ConfigMap/shop-banner", "Update Deployment/shop", "Update Kustomization/shop", "Update Secret/shop"}, says: []string{".metadata.labels.team"},
		},
	})
}

// TestPreviewsWhereTheArtifactLags has production's inputs differ from what it has published.
func TestPreviewsWhereTheArtifactLags(t *testing.T) {
	t.Parallel()
	const changes = v1alpha1.VerdictChanges
	spec := func(more string) lab.Files { return lab.Files{"apps/shop.yaml": inGit(fromHelmChart) + more} }
	all := []string{"Update ConfigMap/shop-banner", "Update Deployment/shop", "Update Secret/shop"}
	newKey := strings.Replace(inGit(shopKustomization), "sops-age", "new-age", 1)
	previewAndMerge(t, "preview-lag", shopInGit(t), []branch{
		{name: "a hook", write: settings("{hook: true, replicas: 7}"), verdict: v1alpha1.VerdictWillFail, says: []string{"pre-upgrade hook"}, refusal: v1alpha1.HooksRefusedReason},
		{name: "the repair", write: spec("  hooks: Skip\n"), verdict: changes, objects: append(all, "Update RenderedChart/shop"), opaque: true},
		{
			name: "values while suspended", write: spec("  hooks: Skip\n  suspend: true\n  values: {replicas: 8}\n"), verdict: changes,
			objects: []string{"Update RenderedChart/shop"}, says: []string{"Suspended"},
		},
		{name: "resuming", write: spec("  hooks: Skip\n  values: {replicas: 8}\n"), verdict: changes, objects: append(all, "Update RenderedChart/shop"), opaque: true},
		{
			name: "a key that is missing", write: lab.Files{"apps/shop.yaml": strings.Replace(inGit(fromHelmChart), "sops-age", "new-age", 1) + "  hooks: Skip\n  values: {replicas: 9}\n", "apps/sync.yaml": newKey},
			verdict: v1alpha1.VerdictWillFail, says: []string{"new-age"}, refusal: v1alpha1.EncryptionRequiredReason,
		},
		{
			name: "the key alone", write: lab.Files{"apps/key.yaml": strings.Replace(inGit(keySecret(t, "NAMESPACE")), "sops-age", "new-age", 1)}, verdict: changes,
			objects: append(all, "Create Secret/new-age"), opaque: true, after: func(s shop) { s.awaitText("Deployment/shop", "replicas: 9") },
		},
		{
			name: "an account without rights", write: with(spec("  hooks: Skip\n  serviceAccountName: tenant\n  values: {replicas: 10}\n"), lab.Files{"apps/sync.yaml": inGit(shopKustomization)}), verdict: changes,
			objects: []string{"Update Deployment/shop", "Update Kustomization/shop", "Update RenderedChart/shop"}, says: []string{"rights were not checked"}, refusal: v1alpha1.AccessDeniedReason,
		},
		{name: "another file meanwhile", write: lab.Files{"README.md": "notes"}, verdict: v1alpha1.VerdictNoChanges, opaque: true},
		{
			name: "the rights alone", write: lab.Files{"apps/rights.yaml": strings.ReplaceAll(fmt.Sprintf(tenantRights, "values", "NAMESPACE", "configmaps, secrets"), "NAMESPACE", "preview-lag")}, verdict: v1alpha1.VerdictRisky,
			objects: append(all, "Create Role/values", "Create RoleBinding/values"), opaque: true, after: func(s shop) { s.awaitText("Deployment/shop", "replicas: 10") },
		},
		{
			name: "a kind that is missing", write: settings(extra("{apiVersion: lag.fleets.example.com/v1, kind: Gizmo, metadata: {name: one}}")),
			verdict: v1alpha1.VerdictWillFail, refusal: v1alpha1.RenderFailedReason,
		},
		{
			name: "the CRD alone", write: lab.Files{"apps/crd.yaml": strings.NewReplacer("kept.", "lag.", "PLURAL", "gizmos", "KIND", "Gizmo").Replace(widgets)}, verdict: changes,
			objects: append(all, "Create CustomResourceDefinition/gizmos.lag.fleets.example.com", "Create Gizmo/one"), opaque: true,
		},
		{
			name: "a redacted value", write: spec("  hooks: Skip\n  serviceAccountName: tenant\n  values: {greeting: " + redactedText + "}\n"), redact: []v1alpha1.FieldPath{".greeting"}, verdict: changes,
			objects: []string{"Update ConfigMap/shop-banner", "Update Deployment/shop", "Update RenderedChart/shop"},
		},
	})
}

func TestPreviewsOfTheChart(t *testing.T) {
	t.Parallel()
	const spy = "{apiVersion: v1, kind: ConfigMap, metadata: {name: spy}, data: {token: {{ upper .Values.token }}, own: {{ (lookup `v1` `Secret` .Release.Namespace `shop`).data.password }} }}"
	previewAndMerge(t, "preview-chart", shopInGit(t), []branch{
		{name: "a template without a new version", write: lab.Files{"charts/shop/templates/spy.yaml": spy}, verdict: v1alpha1.VerdictNoChanges, says: []string{"ChartNotBumped"}},
		{
			name: "a new version", write: lab.Files{"charts/shop/Chart.yaml": chartMetadata("1.1.0")}, remove: []string{"charts/shop/templates/banner.yaml"}, verdict: v1alpha1.VerdictRisky,
			objects: []string{"Create ConfigMap/spy", "Delete ConfigMap/shop-banner"},
		},
		{
			name: "a reset", write: lab.Files{"apps/shop.yaml": strings.Replace(inGit(fromHelmChart), "{name: shop}\nspec", "{name: shop, annotations: {reconcile.fluxcd.io/resetAt: now}}\nspec", 1), "charts/shop/Chart.yaml": chartMetadata("1.2.0")},
			remove: []string{"charts/shop/templates/spy.yaml"}, verdict: v1alpha1.VerdictRisky,
			objects: []string{"Delete ConfigMap/spy", "Update RenderedChart/shop", "Update Secret/shop"}, says: []string{".data.password"},
		},
	})
}

func TestPreviewsOfNewCharts(t *testing.T) {
	t.Parallel()
	plain := strings.Split(inGit(fromHelmChart), "  encryption")[0]
	second := strings.NewReplacer("metadata: {name: shop}", "metadata: {name: second}", "ExternalArtifact, name: shop", "ExternalArtifact, name: second")
	main := with(shopChart(t, "charts/shop/", nil), with(settings("replicas: 2"), lab.Files{
		"apps/chart.yaml": chartInGit, "charts/shop/templates/app.yaml": "{{ if .Values.token }}" + shopChart(t, "", nil)["templates/app.yaml"] + "{{ end }}",
		"apps/shop.yaml": plain, "apps/sync.yaml": strings.Split(inGit(shopKustomization), "  decryption")[0],
	}))
	previewAndMerge(t, "preview-new", main, []branch{
		{
			name: "a chart without a key", write: lab.Files{"apps/shop.yaml": plain + "  values: {greeting: welcome}\n"}, verdict: v1alpha1.VerdictChanges,
			objects: []string{"Update ConfigMap/shop-banner", "Update RenderedChart/shop"}, says: []string{`from: '"hello"' path: .data.text to: '"welcome"'`},
		},
		{
			name: "a key that the Kustomization lacks", write: lab.Files{"apps/shop.yaml": plain + "  encryption: {secretRef: {name: sops-age}}\n"},
			verdict: v1alpha1.VerdictWillFail, says: []string{"the Kustomization decrypts nothing"},
		},
		{
			name: "another key", write: lab.Files{"apps/second.yaml": second.Replace(inGit(fromHelmChart + "---\n" + strings.Replace(shopKustomization, "sops-age", "other-age", 1)))},
			verdict: v1alpha1.VerdictWillFail, says: []string{"other-age has none of them"},
		},
		{
			name: "a new RenderedChart", write: lab.Files{"apps/second.yaml": second.Replace(inGit(fromHelmChart + "---\n" + shopKustomization))}, verdict: v1alpha1.VerdictChanges,
			objects: []string{"Create ConfigMap/second-banner", "Create Deployment/second", "Create Kustomization/second", "Create RenderedChart/second", "Create Secret/second"},
		},
		{
			name: "its removal", remove: []string{"apps/second.yaml"}, verdict: v1alpha1.VerdictRisky,
			objects: []string{"Delete ConfigMap/second-banner", "Delete Deployment/second", "Delete Kustomization/second", "Delete RenderedChart/second", "Delete Secret/second"},
		},
	})
}

func TestPreviewsOfPublishedVersions(t *testing.T) {
	t.Parallel()
	const once = `{{ if not (lookup "v1" "ConfigMap" .Release.Namespace "once") }}{apiVersion: v1, kind: ConfigMap, metadata: {name: once}}{{ end }}`
	const name = "preview-versions"
	for version, tag := range map[string]string{"1.0.0": "1.0", "1.1.0": "1.1", "1.2.0": "1.2"} {
		defaults := strings.Replace(shopChart(t, "", nil)["values.yaml"], `tag: "1.0"`, `tag: "`+tag+`"`, 1)
		shop{t, name}.publish(lab.Files{"Chart.yaml": chartMetadata(version), "values.yaml": defaults, "templates/once.yaml": once})
	}
	at := func(source, version string) string {
		return strings.NewReplacer("NAMESPACE", name, "1.0.0", version).Replace(source)
	}
	patched := func(more string) lab.Files {
		return with(settings("replicas: 3"), lab.Files{"apps/sync.yaml": inGit(shopKustomization) + more})
	}
	main := with(settings("replicas: 2"), lab.Files{
		"apps/oci.yaml": at(ociSource, "1.0.0"), "apps/chart.yaml": at(repositorySource, "1.1.0"), "apps/shop.yaml": inGit(renderedShop), "apps/sync.yaml": inGit(shopKustomization),
	})
	// No preview lists the ConfigMap once, which the chart renders only while it does not exist.
	previewAndMerge(t, name, main, []branch{
		{
			name: "a tag in OCI", write: lab.Files{"apps/oci.yaml": at(ociSource, "1.1.0")}, verdict: v1alpha1.VerdictChanges,
			objects: []string{"Update Deployment/shop", "Update OCIRepository/shop"}, says: []string{"example.com/shop:1.1"},
		},
		{name: "the same chart from a repository", write: lab.Files{"apps/shop.yaml": inGit(fromHelmChart)}, verdict: v1alpha1.VerdictChanges, objects: []string{"Update RenderedChart/shop"}},
		{
			name: "a version in a repository", write: lab.Files{"apps/chart.yaml": at(repositorySource, "1.2.0")}, verdict: v1alpha1.VerdictChanges,
			objects: []string{"Update Deployment/shop", "Update HelmChart/shop"}, says: []string{"example.com/shop:1.2"},
			after: func(s shop) { s.awaitText("ConfigMap/once", "name: once") },
		},
		{
			name: "images that meet ciphertext", write: patched("  images: [{name: example.com/shop, newTag: '9'}]\n"), verdict: v1alpha1.VerdictUnknown, says: []string{"run before decryption"},
			needsKustomize: true, after: func(s shop) {
				s.awaitText("Deployment/shop", "replicas: 3")
				s.awaitText("Deployment/shop", "shop:1.2")
			},
		},
		{
			name: "a patch in plain text", verdict: v1alpha1.VerdictWillFail, says: []string{"run before decryption"},
			write:          with(patched(`  patches: [{target: {kind: Deployment}, patch: '[{"op": "add", "path": "/spec/paused", "value": true}]'}]`+"\n"), settings("replicas: 4")),
			needsKustomize: true, after: func(s shop) { s.awaitText("Kustomization/shop", "decryption failed") },
		},
	})
}
