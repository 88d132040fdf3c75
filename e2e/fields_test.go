package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// These fields need more than a scenario file can say.

func TestCreateNamespace(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "target-created")
	preview := createPreview(t, fleet)
	recorded, err := fleet.Recorded(t.Context())
	must(t, err)
	// The namespace lacks the release's labels, by which the lab finds what Flux made.
	recorded.Resources = append(slices.Clone(recorded.Resources), lab.Resource{Kind: "Namespace", Name: "target-created--web", Action: "Create"})
	checkPrediction(t, "observed.yaml", recorded, preview.Status.Result)
}

// With helm-controller 1.6.3 the install times out. That depends on how it waits, so the preview does not claim it.
func TestHookOfANewKindWithoutPersistentClient(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "hook-of-new-kind-found")
	checkExpectations(t, fleet.Expect, createPreview(t, fleet).Status.Result)
}

func TestReleaseInAPlainFolder(t *testing.T) {
	t.Parallel()
	result := createPreview(t, deployFleet(t, "plain-folder")).Status.Result
	// No Kustomization applies the folder, so there is no merge to record.
	checkPrediction(t, "want", lab.Observed{
		Action: "Upgrade", Succeeded: true, ChartVersion: lab.ChartVersion{From: "1.0.0", To: "1.0.0"},
		Resources: []lab.Resource{{Kind: "ConfigMap", Name: "settings", Action: "Update", Fields: []string{".data.greeting"}}},
	}, result)
}

const remoteRights = `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: remote, namespace: remote-cluster}
rules:
- {apiGroups: [""], resources: [secrets], verbs: ["*"]}
- {apiGroups: [""], resources: [configmaps], verbs: [%s]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: remote, namespace: remote-cluster}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: remote}
subjects: [{kind: ServiceAccount, name: remote, namespace: remote-cluster}]
`

const remoteRelease = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: app, namespace: remote-cluster}
spec: {kubeConfig: {secretRef: {name: kubeconfig}}}
`

// The lab's own API server plays the other cluster. The kubeconfig's narrow rights show that it is the one in use.
func TestKubeConfig(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "remote-cluster")
	path, err := bed.ServiceAccountKubeconfig(t.Context(), fleet.Name, "remote")
	must(t, err)
	kubeconfig, err := os.ReadFile(path)
	must(t, err)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Name, Name: "kubeconfig"}, Data: map[string][]byte{"value": kubeconfig}}
	must(t, bed.Client.Create(t.Context(), secret))
	must(t, bed.Apply(t.Context(), fmt.Sprintf(remoteRights, "get, list, watch")))
	must(t, bed.ApplyAs(t.Context(), "operator", remoteRelease))

	preview := createPreview(t, fleet)
	if found := finding(preview.Status.Result, string(v1alpha1.Rejected)); found == nil || !strings.Contains(found.Message, "remote-cluster:remote") {
		t.Errorf("the kubeconfig may not write, yet the findings are %+v", preview.Status.Findings)
	}

	must(t, bed.Apply(t.Context(), fmt.Sprintf(remoteRights, `"*"`)))
	must(t, lab.Eventually(t.Context(), func() error {
		if err := bed.Recheck(t.Context(), preview); err != nil || preview.Status.Verdict != v1alpha1.VerdictWillFail {
			return err
		}
		return fmt.Errorf("the new rights have no effect: %+v", preview.Status.Findings)
	}))
	observed, err := fleet.Recorded(t.Context())
	must(t, err)
	if bed.RealFlux() {
		observed, err = fleet.Merge(t.Context())
		must(t, err)
	}
	checkPrediction(t, "Flux", observed, preview.Status.Result)

	elsewhere := fleet.Staging.Write["apps/release.yaml"] + "  kubeConfig: {secretRef: {name: elsewhere}}\n"
	revision, err := fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: lab.Files{"apps/release.yaml": elsewhere}})
	must(t, err)
	must(t, bed.AwaitRevision(t.Context(), preview, revision))
	if preview.Status.Verdict != v1alpha1.VerdictUnknown || finding(preview.Status.Result, string(v1alpha1.NotModelled)) == nil {
		t.Errorf("the branch names another cluster, and the verdict is %s with %+v", preview.Status.Verdict, preview.Status.Findings)
	}
}
