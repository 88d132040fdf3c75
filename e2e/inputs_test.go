package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const newAppWithExternalSecret = `apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: wiki}
spec: {secretStoreRef: {name: vault}, dataFrom: [{extract: {key: shop/wiki}}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: wiki}
spec: {interval: 1h, chartRef: {kind: OCIRepository, name: service}, valuesFrom: [{kind: Secret, name: wiki}]}
`

const newKustomizationWithExternalSecret = `apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: mail}
spec: {secretStoreRef: {name: vault}, dataFrom: [{extract: {key: shop/mail}}]}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: mail}
spec:
  interval: 1h
  path: ./mail
  prune: true
  targetNamespace: operators
  sourceRef: {kind: GitRepository, name: fleet}
  postBuild: {substituteFrom: [{kind: Secret, name: mail}]}
`

func TestOrdinaryChangesAmongOperatorsAndSuspensions(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "operators")
	edit := func(file, old, now string) lab.Files {
		return lab.Files{file: strings.Replace(fleet.Main.Write[file], old, now, 1)}
	}
	versionBump, tagBump := edit("apps/app.yaml", "1.0.0", "1.1.0"), edit("sources/all.yaml", "1.0.0", "1.1.0")
	const bumped = ` .data.level "info" "debug"`
	for _, test := range []struct {
		name, suspended string
		change          lab.Files
		// shown are lines of describeResult, and masked the fields that it masks.
		shown, masked []string
		says          string
	}{
		{name: "a new release reads a promised file", change: lab.Files{"apps/wiki.yaml": newAppWithExternalSecret},
			shown: []string{"wiki ConfigMap/wiki Create"}, says: "has yet to create Secret/operators/wiki"},
		{name: "a new Kustomization reads promised variables", change: lab.Files{"cluster/mail.yaml": newKustomizationWithExternalSecret,
			"mail/relay.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: relay}, data: {host: '${RELAY}'}}"},
			shown: []string{" ConfigMap/relay Create"}, says: "has yet to create Secret/operators/mail"},
		{name: "a value comes from elsewhere", change: edit("apps/db.yaml", "shop/db", "shop/new-db"),
			masked: []string{"app ConfigMap/app .data.login", "app value .password"}, says: "has yet to change Secret/operators/db"},
		{name: "a bump below a suspended parent", suspended: "root", change: versionBump, shown: []string{"app ConfigMap/app" + bumped}},
		{name: "a bump from a suspended Kustomization's repository", suspended: "sources", change: versionBump, shown: []string{"app ConfigMap/app" + bumped}},
		{name: "a bump for a suspended Kustomization's release", suspended: "apps", change: tagBump, shown: []string{"worker ConfigMap/worker" + bumped}},
		{name: "a bump inside a suspended Kustomization", suspended: "apps", change: versionBump, says: "apps is suspended"},
		{name: "a tag inside a suspended Kustomization", suspended: "sources", change: tagBump, says: "sources is suspended"},
	} {
		t.Run(test.name, func(t *testing.T) {
			suspend := func(on bool) {
				if test.suspended != "" {
					must(t, bed.Client.Patch(t.Context(), &kustomizev1.Kustomization{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Name, Name: test.suspended}},
						client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"suspend": %t}}`, on)), client.FieldOwner("flux")))
				}
			}
			suspend(true)
			defer suspend(false)
			commit, err := fleet.Repository.Commit(t.Context(), lab.StagingBranch, lab.ProductionBranch, lab.Change{Write: test.change})
			must(t, err)
			must(t, fleet.Fetch(t.Context(), lab.StagingBranch))
			want := v1alpha1.VerdictChanges
			if len(test.shown)+len(test.masked) == 0 {
				want = v1alpha1.VerdictNoChanges
			}
			for _, mode := range []v1alpha1.SecretsMode{v1alpha1.SecretsMask, v1alpha1.SecretsWithhold} {
				preview, output := previewFleet(t, fleet, lab.StagingBranch+"@sha1:"+commit, v1alpha1.PreviewOptions{Secrets: mode, Notify: &v1alpha1.Notify{Silent: true}})
				var stored json.RawMessage
				must(t, json.NewDecoder(strings.NewReader(output)).Decode(&stored))
				shown, masked, _ := describeResult(t, string(stored))
				if preview.Verdict != want || !slices.Equal(masked, test.masked) || !strings.Contains(output, test.says) || strings.Contains(output, "hidden-") ||
					slices.ContainsFunc(test.shown, func(line string) bool { return !slices.Contains(shown, line) }) {
					t.Errorf("under %s:\n%s", mode, asYAML(preview))
				}
			}
		})
	}
}

func TestTrackerOfAFleetThatSyncsFromOCI(t *testing.T) {
	t.Parallel()
	controller(t)
	k := newTracking(t, bed, "built-from")
	settings := func(name string) string { return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}}" }
	commit := func(branch string, files lab.Files) string {
		id, err := k.repository.Commit(t.Context(), branch, "main", lab.Change{Write: files})
		must(t, err)
		return id
	}
	built := commit("main", lab.Files{"clusters/apps/old.yaml": settings("old")})
	commit("feature", lab.Files{"clusters/apps/new.yaml": settings("new")})
	push := func(content string) {
		must(t, bed.PushArtifact(t.Context(), k.namespace+"/fleet", lab.Files{"apps/old.yaml": content}, "main@sha1:"+built))
		k.apply(sourcev1.GroupVersion.String(), "OCIRepository", fmt.Sprintf("name: fleet, annotations: {%s: '%d'}", meta.ReconcileRequestAnnotation, len(content)),
			"spec: {interval: 1h, insecure: true, url: 'oci://LAB_HOST/built-from/fleet'}")
	}
	push(settings("old"))
	k.source("name: fleet, annotations: {"+meta.ReconcileRequestAnnotation+": now}", "ref: {branch: main}")
	k.apply(kustomizev1.GroupVersion.String(), "Kustomization", "name: root", "spec: {interval: 1h, prune: true, path: ./apps, targetNamespace: built-from, sourceRef: {kind: OCIRepository, name: fleet}}")
	k.track("", "branches: {}, productionSourceRef: {kind: OCIRepository, name: fleet}, builtFrom: {gitRepositoryRef: {name: fleet}, path: ./clusters}")
	k.look(meta.SucceededReason, "1 preview")
	_, previews := k.made("feature")
	preview := previews["feature"]
	await := func(verdict v1alpha1.Verdict, says string) {
		t.Helper()
		must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
			if status := asYAML(preview.Status); preview.Status.Verdict != verdict || !strings.Contains(status, says) || preview.Status.ProductionRevision != "main@sha1:"+built {
				return fmt.Errorf("want %s and %q in:\n%s", verdict, says, status)
			}
			return nil
		}))
	}
	await(v1alpha1.VerdictChanges, "name: new")
	push(settings("stamped"))
	await(v1alpha1.VerdictUnknown, "apps/old.yaml")
	k.deleteTracker()
}
