package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const pluginPreviews = `apiVersion: releasepreview.dev/v1alpha1
kind: BranchPreview
metadata: {name: staging, namespace: plugin}
spec:
  sourceRef: {kind: GitRepository, name: fleet-staging}
  template: {notify: {silent: true}}
---
apiVersion: releasepreview.dev/v1alpha1
kind: BranchTracker
metadata: {name: branches, namespace: plugin}
spec:
  productionSourceRef: {kind: GitRepository, name: fleet}
  branches: {include: [feature/*]}
  suspend: true
---
apiVersion: releasepreview.dev/v1alpha1
kind: ReleasePreview
metadata: {name: lost, namespace: plugin}
spec:
  sourceRef: {kind: GitRepository, name: fleet-staging}
  releaseRef: {name: gone}
  notify: {silent: true}
`

// TestPlugin runs the built plugin as a user does. The parallel group changes nothing that another of its tests reads.
func TestPlugin(t *testing.T) {
	t.Parallel()
	binary, err := buildPlugin()
	must(t, err)
	fleet := deployFleet(t, "plugin")
	preview := createPreview(t, fleet)
	must(t, bed.Apply(t.Context(), pluginPreviews))
	admin := pluginUser{binary: binary, kubeconfig: bed.Kubeconfig, fleet: fleet}
	gate := admin.withRights(t, "gate", `[{apiGroups: [releasepreview.dev], resources: ["*"], verbs: [get]}]`)
	reader := admin.withRights(t, "reader", `[{apiGroups: ["*"], resources: ["*"], verbs: [get, list]}]`)
	_, commit, _ := strings.Cut(preview.Status.Revision, "sha1:")
	admin.run(t, "wait", "bp/staging", "--revision", commit).want(t, 0)
	gate.run(t, "wait", "lost", "--revision", commit, "--fail-on", "willfail").want(t, 2, "Unknown: rp/lost")

	// It has the preview computed again, so that others would find it out of date.
	t.Run("wait", func(t *testing.T) { pluginWaits(t, admin, commit) })
	t.Run("reading", func(t *testing.T) {
		for name, test := range map[string]func(*testing.T){
			"golden":          func(t *testing.T) { pluginGolden(t, admin) },
			"status only":     func(t *testing.T) { gate.expect(t, "diff-status-only", gate.run(t, "diff", "app")) },
			"branch status":   func(t *testing.T) { gate.run(t, "diff", "bp/staging").want(t, 1, "showing the status", ".image.tag") },
			"mistakes":        func(t *testing.T) { pluginMistakes(t, admin) },
			"local":           func(t *testing.T) { pluginLocal(t, admin, reader, preview) },
			"local verdicts":  func(t *testing.T) { pluginLocalVerdicts(t, admin) },
			"only dry runs":   func(t *testing.T) { pluginWritesNothing(t, admin) },
			"template":        func(t *testing.T) { pluginTemplateApplies(t, reader) },
			"template secret": func(t *testing.T) { pluginTemplateEqualsFlux(t, reader) },
			"ui":              func(t *testing.T) { pluginServesThePage(t, admin) },
			"completion":      func(t *testing.T) { pluginCompletes(t, admin) },
			"check":           func(t *testing.T) { pluginChecks(t, admin, gate) },
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t)
			})
		}
	})
	t.Run("create and gate", func(t *testing.T) { pluginCreatesAndGates(t, admin, gate) })
	t.Run("behind production", func(t *testing.T) { pluginBehind(t, admin) })
}

func pluginWaits(t *testing.T, u pluginUser, commit string) {
	u.expect(t, "wait-passes", u.run(t, "wait", "app", "--revision", commit[:7]))
	u.expect(t, "wait-fails", u.run(t, "wait", "app", "--fail-on", "changes", "--revision", commit))
	var branch v1alpha1.BranchPreview
	must(t, bed.Client.Get(t.Context(), client.ObjectKey{Namespace: u.fleet.Name, Name: "staging"}, &branch))
	u.run(t, "wait", branch.Status.Releases[0].PreviewRef.Name, "--revision", commit).want(t, 0)
}

// pluginBehind previews clones that were made before production's last commit.
func pluginBehind(t *testing.T, u pluginUser) {
	untouched := u.inClone(t, lab.ProductionBranch, nil)
	edited := u.inClone(t, lab.ProductionBranch, lab.Files{"apps/values.yaml": "replicas: 7\n"})
	conflicting := u.inClone(t, lab.ProductionBranch, lab.Files{"charts/app/Chart.yaml": "{apiVersion: v2, name: app, version: 3.0.0}\n"})
	_, err := u.fleet.Push(t.Context(), lab.ProductionBranch, lab.Change{Write: lab.Files{"charts/app/Chart.yaml": "{apiVersion: v2, name: app, version: 2.0.0}\n"}})
	must(t, err)
	untouched.run(t, "diff", "--path", ".").want(t, 0, "NoChanges")
	edited.run(t, "diff", "app", "--path", ".").want(t, 1, "2.0.0", "replicas: 7")
	if tip := edited.run(t, "diff", "app", "--path", ".", "--basis", "tip"); !strings.Contains(tip.stdout, "not the merge") {
		t.Errorf("--basis tip gave %s", tip)
	}
	conflicting.run(t, "diff", "--path", ".").want(t, 2, "MergeConflict", "charts/app/Chart.yaml")
}

func pluginGolden(t *testing.T, u pluginUser) {
	u = u.inClone(t, lab.StagingBranch, nil)
	for name, command := range map[string]string{
		"list-text": "list", "list-markdown": "list -o markdown", "list-json": "list -o json",
		"diff-text": "diff app", "diff-color": "diff rp/app --color always -U 1",
		"diff-markdown": "diff app -o markdown", "diff-json": "diff app -o json", "diff-html": "diff app -o html",
		"diff-branch": "diff bp/staging", "diff-unknown": "diff lost",
		"diff-local": "diff app --path .", "diff-local-tree": "diff --path apps",
		"template-yaml": "template app --path . --hooks", "template-json": "template app -o json",
		"create-export": "create app --branch release/2.0 --export",
	} {
		u.expect(t, name, u.runAtRest(t, strings.Fields(command)...))
	}
}

func pluginMistakes(t *testing.T, u pluginUser) {
	u = u.inClone(t, lab.StagingBranch, nil)
	for command, want := range map[string]string{
		"diff apq":                                 `no ReleasePreview "apq" in namespace "plugin"; did you mean "app"?`,
		"wait bp/stagign --revision 1234567":       `no BranchPreview "stagign" in namespace "plugin"; did you mean "bp/staging"?`,
		"diff bt/branches":                         "bt/branches has no report of its own; name one of its BranchPreviews",
		"wait bt/branches --revision 1234567":      "bt/branches is suspended, so it will have no new result",
		"diff app --path chart/ap":                 `--path: the folder "chart/ap" does not exist; did you mean "charts/app"?`,
		"diff apq --path .":                        `no HelmRelease "apq" in namespace "plugin", in the cluster or in the checkout; did you mean "app"?`,
		"diff app --path . --source plugin/flet":   `--source: no GitRepository "flet" in namespace "plugin"; did you mean "plugin/fleet"?`,
		"template apq":                             `no HelmRelease "apq" in namespace "plugin"; did you mean "app"?`,
		"create app --branch main":                 `GitRepository/plugin/fleet follows "main" itself; --branch is the one that you will merge into it`,
		"create app --branch next --provider caht": `--provider: no Provider "caht" in namespace "plugin"; did you mean "chat"?`,
		"create app --branch next": "the ReleasePreview plugin/app exists with another spec; " +
			"choose another --name, or see what is needed with --export",
	} {
		if got, want := u.run(t, strings.Fields(command)...), (pluginRun{stderr: "error: " + want + "\n", code: 2}); got != want {
			t.Errorf("%s: want %s\ngot %s", command, want, got)
		}
	}
	if bed.Kubectl("get", "-n", u.fleet.Name, "gitrepository/fleet-next").Run() == nil {
		t.Error("a create that failed left its GitRepository behind")
	}
}

// pluginLocal compares local previews with the controller's, and with what Flux did.
func pluginLocal(t *testing.T, admin, reader pluginUser, preview *v1alpha1.ReleasePreview) {
	for mode, u := range map[v1alpha1.DiffMode]pluginUser{v1alpha1.DiffModeServerSide: admin, v1alpha1.DiffModeReadOnly: reader} {
		got := u.inClone(t, lab.StagingBranch, nil).run(t, "diff", "app", "--path", "charts/app", "-o", "json")
		got.want(t, 1)
		var doc struct{ Releases []v1alpha1.Result }
		must(t, json.Unmarshal([]byte(got.stdout), &doc))
		local := doc.Releases[0]
		if local.DiffMode != mode || local.Basis != v1alpha1.BasisMerge || string(local.Action) != u.fleet.Observed.Action || len(local.Resources) != len(u.fleet.Observed.Resources) {
			t.Errorf("want %s and what Flux did, %+v, got %s", mode, u.fleet.Observed, got)
		}
		if difference := cmp.Diff(preview.Status.Resources, local.Resources) + cmp.Diff(preview.Status.Values, local.Values); difference != "" {
			t.Errorf("%s differs from the controller (-controller +local):\n%s", mode, difference)
		}
	}
}

func pluginLocalVerdicts(t *testing.T, u pluginUser) {
	for _, test := range []struct {
		files lab.Files
		code  int
		want  string
	}{
		{nil, 0, "NoChanges"},
		{lab.Files{"apps/values.yaml": "claim: false\n"}, 3, "DataLoss"},
		{lab.Files{"apps/values.yaml": "selector: other\n"}, 4, "ImmutableField"},
		{lab.Files{"apps/release.yaml": "kind: [\n"}, 4, "release.yaml"},
	} {
		u.inClone(t, lab.ProductionBranch, test.files).run(t, "diff", "app", "--path", ".").want(t, test.code, test.want)
	}
	unpacked := u.inClone(t, lab.StagingBranch, nil)
	must(t, os.RemoveAll(filepath.Join(unpacked.dir, ".git")))
	unpacked.run(t, "diff", "app", "--path", ".").want(t, 1, "is in no Git work tree", "not the merge")
	broken := u.inClone(t, lab.ProductionBranch, lab.Files{"apps/values.yaml": "image: 5\n"}).run(t, "template", "app", "--path", ".")
	if broken.want(t, 4, "error: RenderFailed"); broken.stdout != "" {
		t.Errorf("a failed template printed %s", broken.stdout)
	}
}

func pluginWritesNothing(t *testing.T, u pluginUser) {
	u, recorder := u.inClone(t, lab.StagingBranch, nil), recordRequests(t)
	u.run(t, append([]string{"diff", "--path", "."}, recorder.flags...)...).want(t, 1)
	writes := recorder.take()
	if len(writes) == 0 {
		t.Error("diff made no dry run")
	}
	for _, write := range writes {
		if write.Query().Get("dryRun") != "All" {
			t.Errorf("diff wrote to %s", write)
		}
	}
	u.run(t, append([]string{"template", "app", "--path", "."}, recorder.flags...)...).want(t, 0)
	if writes := recorder.take(); len(writes) > 0 {
		t.Errorf("template needs no write, and sent %v", writes)
	}
}

func pluginCompletes(t *testing.T, u pluginUser) {
	// kubectl looks for the plugin and its completer on the PATH.
	dir := t.TempDir()
	for _, name := range []string{"kubectl-preview", "kubectl_complete-preview"} {
		must(t, os.Symlink(u.binary, filepath.Join(dir, name)))
	}
	u.binary = filepath.Join(dir, "kubectl-preview")
	kubectl := filepath.Join(bed.BinDir, "kubectl")
	u.exec(t, kubectl, "preview", "list", "-n", "plugin").want(t, 0, "rp/app")
	for typed, want := range map[string]string{
		"te": "template\t", "diff -n plugin bp/": "bp/staging\n:4\n", "template -n plugin a": "app\n:4\n", "wait x --fail-on r": "risky\n", "list -n plug": "plugin\n",
	} {
		if got := u.exec(t, kubectl, append([]string{"__complete", "preview"}, strings.Fields(typed)...)...); !strings.HasPrefix(got.stdout, want) {
			t.Errorf("%s: want %q, got %s", typed, want, got)
		}
	}
}

const pluginRemoteArtifact = `apiVersion: v1
kind: Namespace
metadata: {name: plugin--remote}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: plugin--remote}
spec: {interval: 1h, suspend: true, url: "%s"}
`

// runAtRest waits for the previews, which other tests' CRDs and roles wake.
func (u pluginUser) runAtRest(t *testing.T, args ...string) (got pluginRun) {
	t.Helper()
	must(t, lab.Eventually(t.Context(), func() error {
		if got = u.run(t, args...); strings.Contains(got.String(), "a new result is being computed") {
			return fmt.Errorf("the preview is not at rest: %s", got)
		}
		return nil
	}))
	return got
}

func pluginChecks(t *testing.T, admin, gate pluginUser) {
	admin.expect(t, "check-text", admin.runAtRest(t, "check", "app"))
	admin.expect(t, "check-json", admin.runAtRest(t, "check", "lost", "-o", "json"))
	gate.run(t, "check", "app").want(t, 0, "you may read previews", "you may not read Helm's records", "could not check")

	// In a real cluster an artifact's URL names a Service. This one does not exist, so the API server answers by itself.
	must(t, bed.Apply(t.Context(), fmt.Sprintf(pluginRemoteArtifact, admin.fleet.Repository.URL+"-remote")))
	status := `{"status":{"artifact":{"url":"http://source-controller.plugin--remote.svc.cluster.local./a.tar.gz",` +
		`"path":"a.tar.gz","revision":"r","digest":"sha256:00","lastUpdateTime":"2026-01-01T00:00:00Z"}}}`
	if out, err := bed.Kubectl("patch", "-n", "plugin--remote", "gitrepository/fleet", "--subresource=status", "--type=merge", "-p", status).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	forward := `run "kubectl port-forward -n plugin--remote svc/source-controller 9090:80" and add --source-controller-addr localhost:9090`
	admin.run(t, "check", "-n", "plugin--remote").want(t, 2, "404 Not Found", forward)
	viewer := admin.withRights(t, "viewer", `[{apiGroups: [releasepreview.dev, source.toolkit.fluxcd.io], resources: ["*"], verbs: [get, list]}]`)
	viewer.run(t, "check", "-n", "plugin--remote").want(t, 0, `the right to get services/proxy in namespace "plugin--remote"`, forward)
}

func pluginCreatesAndGates(t *testing.T, admin, gate pluginUser) {
	push := func(values string) string {
		revision, err := admin.fleet.Push(t.Context(), "next", lab.Change{Write: lab.Files{"apps/values.yaml": values}})
		must(t, err)
		return revision
	}
	harmless := push("replicas: 4\n")
	create := []string{"create", "app", "--branch", "next", "--name", "next"}
	admin.expect(t, "create", admin.run(t, create...))
	admin.expect(t, "create-again", admin.run(t, create...))
	gate.run(t, "wait", "next", "--revision", harmless).want(t, 0, "Changes: rp/next", "you may not patch rp/next")
	admin.run(t, "check", "next").want(t, 2, "Alert plugin/fleet-next-chat hears rp/next")

	gate.run(t, "wait", "next", "--revision", "0123456789", "--timeout", "3s").want(t, 2, "has no result for 0123456789")
	risky := push("claim: false\n")
	gate.run(t, "wait", "next", "--revision", risky).want(t, 3, "Risky", "DataLoss")
	admin.run(t, "wait", "next", "--revision", risky, "--fail-on", "willfail").want(t, 0, "Risky")
	failing := push("selector: other\n")
	gate.run(t, "wait", "next", "--revision", failing, "--fail-on", "willfail").want(t, 4, "ImmutableField")

	must(t, bed.Kubectl("patch", "-n", "plugin", "rp/next", "--type=merge", "-p", `{"spec":{"suspend":true}}`).Run())
	gate.run(t, "wait", "next", "--revision", failing).want(t, 2, "is suspended")
	admin.run(t, "diff", "next").want(t, 2, "ImmutableField", "out of date: it is suspended")
}
