// Package cache compares a warm controller with a cold one. It has a lab of its own, since
// it restarts the controller, and any other test's CRD or ClusterRole would empty the caches.
package cache

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

type bed struct {
	*testing.T
	lab        *lab.Lab
	fleet      *lab.Fleet
	controller *lab.Controller
	preview    *v1alpha1.ReleasePreview
	pushes     int
}

func newBed(t *testing.T) *bed {
	b := &bed{T: t}
	scenario, err := lab.LoadScenario("../testdata/fleets/cache.txtar")
	b.must(err)
	b.lab, err = lab.Start(t.Context())
	b.must(err)
	t.Cleanup(b.lab.Stop)
	b.fleet, err = b.lab.Deploy(t.Context(), scenario)
	b.must(err)
	b.controller, err = b.lab.StartController(t.Context(), lab.ControllerOptions{})
	b.must(err)
	b.preview, err = b.fleet.NewPreview()
	b.must(err)
	b.must(b.lab.Client.Create(t.Context(), b.preview))
	b.must(b.lab.AwaitPreview(t.Context(), b.preview, nil))
	return b
}

func (b *bed) must(err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

// push has the preview computed again, with all its caches, and returns the answer.
func (b *bed) push(files lab.Files) string {
	b.pushes++
	change := lab.Change{Write: lab.Files{"README.md": fmt.Sprint(b.pushes)}}
	for name, content := range files {
		change.Write[name] = content
	}
	revision, err := b.fleet.Push(b.Context(), lab.StagingBranch, change)
	b.must(err)
	b.must(b.lab.AwaitRevision(b.Context(), b.preview, revision))
	return b.answer()
}

func (b *bed) answer() string {
	result, err := json.Marshal(b.preview.Status.Result)
	b.must(err)
	report, err := b.lab.Report(b.Context(), b.preview)
	b.must(err)
	return string(result) + "\n" + string(report)
}

func (b *bed) work() (renders, dryRuns int) {
	renders, err := b.controller.Renders(b.Context())
	b.must(err)
	requests, err := b.lab.AuditLog()
	b.must(err)
	for _, request := range requests {
		if request.IsDryRun() {
			dryRuns++
		}
	}
	return renders, dryRuns
}

// patience covers the lag of watches, and is far below the time after which anything is asked again anyway.
const patience = time.Minute

func (b *bed) eventually(check func() error) {
	b.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Sleep(200 * time.Millisecond); time.Now().After(deadline) {
			b.Fatal(err)
		}
	}
}

// expectNoWork also proves that the caches are warm before the next change.
func (b *bed) expectNoWork(after string) {
	b.eventually(func() error {
		rendersBefore, dryRunsBefore := b.work()
		b.push(nil)
		if renders, dryRuns := b.work(); renders != rendersBefore || dryRuns != dryRunsBefore || renders == 0 || dryRuns == 0 {
			return fmt.Errorf("%s: a commit that leaves the release alone took renders from %d to %d, and dry runs from %d to %d", after, rendersBefore, renders, dryRunsBefore, dryRuns)
		}
		return nil
	})
}

const (
	definition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.cache.example.com}, spec: {group: cache.example.com,
  scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`
	gadgets = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: {name: gadgets.cache.example.com, labels: {helm.toolkit.fluxcd.io/name: app, helm.toolkit.fluxcd.io/namespace: cache}}, spec: {group: cache.example.com,
  scope: Namespaced, names: {kind: Gadget, plural: gadgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, description: %s}}}]}}`
	definitionRights = `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: definer}, rules: [{apiGroups: [apiextensions.k8s.io], resources: ["*"], verbs: ["*"]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: definer},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: definer}, subjects: [{kind: ServiceAccount, namespace: cache, name: deployer}]}`
	policy = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: frozen}, spec: {validations: [{expression: "false"}],
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [secrets], resourceNames: [login], operations: [UPDATE]}]}}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: frozen}, spec: {policyName: frozen, validationActions: [Deny]}}`
	role = `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: deployer, namespace: cache},
  rules: [{apiGroups: [""], resources: [secrets], verbs: ["*"]}, {apiGroups: [""], resources: [configmaps], verbs: [%s]}]}`
)

func object(kind, name, content string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: cache}, %s}`, kind, name, content)
}

func TestWarmAnswerEqualsCold(t *testing.T) {
	b := newBed(t)
	checkWait(t, b)
	b.must(b.controller.Restart(t.Context()))
	const release, template = "apps/release.yaml", "charts/app/templates/settings.yaml"
	for _, change := range []struct {
		input   string
		files   lab.Files
		objects string
		// shows is a part of the answer after the change, and of none before it.
		shows string
		// hides reverses that.
		hides bool
		// refusal is set where a dry run fails afterwards. Those are asked again each time.
		refusal bool
	}{
		{input: "a file on the branch", files: lab.Files{release: strings.Replace(b.fleet.Staging.Write[release], "2Gi", "3Gi", 1)}, shows: "3Gi"},
		{input: "the values ConfigMap", objects: object("ConfigMap", "values", `data: {values.yaml: "region: south"}`), shows: ".data.region"},
		{input: "the values Secret", objects: object("Secret", "values", `stringData: {values.yaml: "password: second-password"}`), shows: ".data.password"},
		{input: "the chart", shows: "from-the-new-chart", files: lab.Files{
			"charts/app/Chart.yaml": "{apiVersion: v2, name: app, version: 1.1.0}",
			template:                strings.Replace(b.fleet.Main.Write[template], "\ndata:\n", "\ndata:\n  added: from-the-new-chart\n", 1),
		}},
		{input: "a live object", objects: object("ConfigMap", "settings", `data: {memory: 9Gi}`), shows: `"drifted":1`},
		{input: "the result of a lookup", objects: object("ConfigMap", "looked-up", `data: {zone: elsewhere}`), shows: ".data.zone"},
		{input: "the served kinds", objects: definition, shows: ".data.widgets"},
		{input: "a file under crds/", objects: definitionRights, shows: "gadgets.cache", files: lab.Files{
			"charts/app/crds/gadgets.yaml": fmt.Sprintf(gadgets, "shipped"),
			release:                        strings.Replace(b.fleet.Staging.Write[release], "upgrade: {", "upgrade: {crds: CreateReplace, ", 1),
		}},
		{input: "its CRD, made", objects: fmt.Sprintf(gadgets, "shipped"), shows: "gadgets.cache", hides: true},
		{input: "its CRD, edited", objects: fmt.Sprintf(gadgets, "edited-by-hand"), shows: "gadgets.cache"},
		{input: "RBAC, less", objects: fmt.Sprintf(role, "get"), shows: string(v1alpha1.Rejected), refusal: true},
		{input: "RBAC, more", objects: fmt.Sprintf(role, `"*"`), shows: `"verdict":"Risky"`},
		{input: "an admission policy", objects: policy, shows: string(v1alpha1.Rejected), refusal: true},
	} {
		if before := b.answer(); strings.Contains(before, change.shows) != change.hides {
			t.Fatalf("%s: %s tells nothing about the answer before it:\n%s", change.input, change.shows, before)
		}
		b.must(b.lab.ApplyAs(t.Context(), "operator", change.objects))
		var warm string
		b.eventually(func() error {
			// A change to the cluster must wake the preview by itself.
			if change.files != nil {
				b.push(change.files)
			}
			b.must(b.lab.Client.Get(t.Context(), client.ObjectKeyFromObject(b.preview), b.preview))
			if warm = b.answer(); strings.Contains(warm, change.shows) == change.hides {
				return fmt.Errorf("%s: the answer has not changed as to %s:\n%s", change.input, change.shows, warm)
			}
			return nil
		})
		// The report is stored just before the status.
		warm = b.push(nil)
		b.must(b.controller.Restart(t.Context()))
		b.must(b.lab.Recheck(t.Context(), b.preview))
		if cold := b.answer(); cold != warm {
			t.Errorf("%s: warm:\n%s\ncold:\n%s", change.input, warm, cold)
		}
		if !change.refusal {
			b.expectNoWork(change.input)
		}
	}
}

// checkWait ends the controller.
func checkWait(t *testing.T, b *bed) {
	plugin, err := b.lab.Build(t.Context(), "kubectl-preview")
	b.must(err)
	wait := func(timeout string) (code int, output string) {
		command := exec.CommandContext(t.Context(), plugin, "--kubeconfig", b.lab.Kubeconfig, "-n", b.preview.Namespace,
			"wait", b.preview.Name, "--revision", b.preview.Status.Revision, "--fail-on", "willfail", "--timeout", timeout)
		out, _ := command.CombinedOutput()
		return command.ProcessState.ExitCode(), string(out)
	}
	if code, output := wait("2m"); code != 0 {
		t.Fatalf("exit %d: %s", code, output)
	}
	// The status still holds the pass, and nobody is there to change it.
	b.controller.Kill()
	if code, output := wait("2s"); code != 2 {
		t.Errorf("without a controller, exit %d: %s", code, output)
	}
}
