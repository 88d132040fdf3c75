package e2e

import (
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/agreement"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// reviewFleet is testdata/fleets/review.txtar.
type reviewFleet struct{ *lab.Fleet }

// edit replaces texts in main's files. Each three are a file, an old text and a new one. Without an old text the file is new.
func (f reviewFleet) edit(edits ...string) lab.Change {
	files := lab.Files{}
	for edit := range slices.Chunk(edits, 3) {
		if _, edited := files[edit[0]]; !edited {
			files[edit[0]] = f.Main.Write[edit[0]]
		}
		files[edit[0]] = strings.Replace(files[edit[0]], edit[1], edit[2], 1)
	}
	return lab.Change{Write: files}
}

// preview takes the options in YAML.
func (f reviewFleet) preview(t *testing.T, branch, options string, change lab.Change) *v1alpha1.BranchPreview {
	t.Helper()
	must(t, f.OpenBranch(t.Context(), branch, lab.ProductionBranch, change))
	preview := f.NewBranchPreview(branch, branch)
	must(t, yaml.UnmarshalStrict([]byte(options), &preview.Spec.Template))
	return previewBranch(t, preview)
}

// reviewed returns the report's text, after comparing its verdict and findings, each as "Severity Code Object".
func reviewed(t *testing.T, preview *v1alpha1.BranchPreview, verdict v1alpha1.Verdict, want ...string) string {
	t.Helper()
	report, err := bed.StoredReport(t.Context(), preview.Namespace, preview.Status.ReportRef)
	must(t, err)
	parsed, err := agreement.Parse(report)
	must(t, err)
	var got []string
	for _, finding := range parsed.Whole().Findings {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%s %s %s", finding.Severity, finding.Code, finding.Object)))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" || preview.Status.Verdict != verdict {
		t.Errorf("want %s, got %s with these findings (-want +got):\n%s%v", verdict, preview.Status.Verdict, diff, parsed.Whole().Findings)
	}
	return string(report)
}

const (
	webFile      = "apps/web.yaml"
	templateFile = "charts/app/templates/app.yaml"
	laterFile    = "charts/app/templates/later.yaml"
	appValues    = "    image: registry.example.com/app:1.2.0"
	appSecret    = "{{ .Values.secret | quote }}"
	// unchecked is the note about an image of registry.example.com, which the lab's controller may not ask.
	unchecked = "Note NotChecked"
)

func TestReview(t *testing.T) {
	t.Parallel()
	f := reviewFleet{deployFleet(t, "review")}
	must(t, f.Subscribe(t.Context()))
	t.Run("branches", func(t *testing.T) {
		for name, test := range map[string]func(*testing.T){
			"cautions": f.testCautions, "routine": f.testRoutine, "rest of the merge": f.testRestOfMerge, "guesses": f.testGuesses,
			"policy": f.testPolicy, "broken policy": f.testBrokenPolicy, "two clusters": f.testTwoClusters,
			"hooks": f.testHooks,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t)
			})
		}
	})
	// It edits production by hand.
	t.Run("images", f.testImages)
}

func (f reviewFleet) testCautions(t *testing.T) {
	change := f.edit(
		lab.ReleaseFile, appValues, "    {image: 'registry.example.com/app:1.1.0', replicas: 0, type: NodePort}",
		"charts/app/Chart.yaml", "1.0.0", "2.0.0",
		templateFile, "restartPolicy: Never", "restartPolicy: Never\n      hostPID: true",
		templateFile, appSecret, "absent",
		"apps/role.yaml", "[configmaps]", "[configmaps, secrets]",
	)
	change.Remove = []string{"apps/network.yaml", "apps/settings.yaml"}
	preview := f.preview(t, "cautions", "", change)
	report := reviewed(t, preview, v1alpha1.VerdictRisky, unchecked, "Note MajorVersion", "Risk Downgrade", "Risk Prune",
		"Risk ScaledToZero Deployment/review/app", "Risk Exposed Service/review/app", "Risk MissingReference Deployment/review/app", "Risk WeakerPodSecurity Job/review/migrate",
		"Risk WiderAccess Role/review/web", "Risk NetworkPolicyRemoved NetworkPolicy/review/deny", "Risk MissingReference ConfigMap/review/settings")
	expectText(t, report, "still needed by Deployment/review/web", "could not look for registry.example.com/app:1.1.0: the registry is not in --allowed-source-hosts")
}

func (f reviewFleet) testRoutine(t *testing.T) {
	bump := []string{lab.ReleaseFile, "app:1.2.0", "app:1.3.0", "charts/app/Chart.yaml", "1.0.0", "1.0.1", "charts/app/values.yaml", "migrate:1.0.0", "migrate:1.1.0", webFile, "web:3.1.0", "web:3.1.1"}
	preview := f.preview(t, "routine", "", f.edit(bump...))
	expectText(t, onlyMessage(t, f.Fleet, "routine"), "Routine: only versions change")
	child := awaitChildren(t, preview, "app")[0]
	if metadata := sentAbout(f.Fleet, "routine")[0].Metadata; !preview.Status.Routine || !child.Status.Routine || metadata["source.toolkit.fluxcd.io/routine"] != "true" {
		t.Errorf("the branch is routine: %t; its release: %t; the event has %v", preview.Status.Routine, child.Status.Routine, metadata)
	}
	migration := f.Main.Write[templateFile]
	migration = migration[strings.LastIndex(migration, "---"):]
	for _, besides := range []struct {
		what, shown string
		edit        []string
	}{
		{"a setting", "", []string{lab.ReleaseFile, "upgrade: {", "upgrade: {cleanupOnFail: true, "}},
		{"an annotation", "toolkit.fluxcd.io/prune", []string{lab.ReleaseFile, "  name: app", "  name: app\n  annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}"}},
		{"a hook for later", "", []string{laterFile, "", hookJob("undo", "pre-rollback", "undo:1.0.0")}},
		{"a dropped hook", "", []string{templateFile, migration, ""}},
	} {
		revision := f.replace(t, "routine", f.edit(slices.Concat(bump, besides.edit)...))
		awaitBranchRevision(t, preview, revision)
		report, err := bed.StoredReport(t.Context(), preview.Namespace, preview.Status.ReportRef)
		must(t, err)
		expectText(t, string(report), besides.shown)
		if must(t, bed.AwaitRevision(t.Context(), &child, revision)); preview.Status.Routine || child.Status.Routine || preview.Status.Verdict != v1alpha1.VerdictChanges {
			t.Errorf("with %s besides, the branch is %s, and routine: %t; its release: %t", besides.what, preview.Status.Verdict, preview.Status.Routine, child.Status.Routine)
		}
	}
}

// replace gives a branch another change to production in the place of its own.
func (f reviewFleet) replace(t *testing.T, branch string, change lab.Change) (revision string) {
	_, err := f.Repository.Commit(t.Context(), branch, lab.ProductionBranch, change)
	must(t, err)
	revision, err = f.Push(t.Context(), branch, lab.Change{Write: lab.Files{"README.md": "Again."}})
	must(t, err)
	return revision
}

func hookJob(name, event, image string) string {
	return fmt.Sprintf("---\n{apiVersion: batch/v1, kind: Job, metadata: {name: %s, annotations: {helm.sh/hook: %s}}, "+
		"spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: 'registry.example.com/%s'}]}}}}\n", name, event, image)
}

// testHooks puts a harmless namesake behind a hook, and adds one that only a later event runs, and a test that nothing runs.
func (f reviewFleet) testHooks(t *testing.T) {
	preview := f.preview(t, "hooks", "policy:"+pinnedImages, f.edit(
		// Kustomize would refuse two objects of one name.
		lab.ReleaseFile, "interval: 1h", "interval: 1h\n  postRenderStrategy: nohooks",
		"charts/app/Chart.yaml", "1.0.0", "1.0.1", "charts/app/values.yaml", "migrate:1.0.0", "migrate:latest",
		templateFile, "restartPolicy: Never", "restartPolicy: Never\n      hostPID: true",
		laterFile, "", hookJob("migrate", "pre-delete", "migrate:1.0.0")+hookJob("undo", "pre-rollback", "undo:latest")+hookJob("check", "test", "check:latest"),
	))
	reviewed(t, preview, v1alpha1.VerdictRisky, unchecked, "Risk WeakerPodSecurity Job/review/migrate", "Failure Policy Job/review/migrate", "Failure Policy Job/review/undo", "Note Policy HelmRelease/review/app")
}

func TestTrackerRefusesBrokenRule(t *testing.T) {
	t.Parallel()
	controller(t)
	k := newTracking(t, bed, "tracker-policy")
	k.track("", "branches: {}, template: {policy: {rules: [{name: typo, expression: 'true && afer.kind'}]}}")
	k.look(v1alpha1.InvalidSpecReason, "spec.template.policy.rules[0] (typo): line 1, column 9: undeclared reference to 'afer'")
	k.track("", "branches: {}, template: {policy: {rules: [{name: typo, expression: 'has(after.kind)'}]}}")
	k.look(meta.SucceededReason, "0 previews")
}

// testRestOfMerge has the ReleasePreview of app find its Secret in another release's chart.
func (f reviewFleet) testRestOfMerge(t *testing.T) {
	other := strings.NewReplacer("name: app", "name: other", "charts/app", "charts/other").Replace(f.Main.Write[lab.ReleaseFile])
	must(t, f.OpenBranch(t.Context(), "rest", lab.ProductionBranch, f.edit(
		"charts/app/Chart.yaml", "1.0.0", "1.0.1", templateFile, appSecret, "shared", "apps/other.yaml", "", other,
		"charts/other/Chart.yaml", "", "{apiVersion: v2, name: other, version: 1.0.0}",
		"charts/other/templates/secret.yaml", "", "{apiVersion: v1, kind: Secret, metadata: {name: shared}, stringData: {a: b}}",
	)))
	preview, err := f.NewPreview()
	must(t, err)
	preview.Name, preview.Spec.SourceRef.Name = "rest", "rest"
	must(t, bed.Client.Create(t.Context(), preview))
	if must(t, bed.AwaitPreview(t.Context(), preview, nil)); preview.Status.Verdict != v1alpha1.VerdictChanges || len(preview.Status.Findings) > 0 {
		t.Errorf("with the other release: %s, %v", preview.Status.Verdict, preview.Status.Findings)
	}
	revision, err := f.Push(t.Context(), "rest", lab.Change{Remove: []string{"apps/other.yaml"}})
	must(t, err)
	if must(t, bed.AwaitRevision(t.Context(), preview, revision)); finding(preview.Status.Result, "MissingReference") == nil {
		t.Errorf("without it: %s, %v", preview.Status.Verdict, preview.Status.Findings)
	}
	// The preview is woken when the Secret comes.
	must(t, bed.Apply(t.Context(), "{apiVersion: v1, kind: Secret, metadata: {name: shared, namespace: review}, stringData: {a: b}}"))
	must(t, bed.AwaitPreview(t.Context(), preview, func() error {
		if preview.Status.Verdict != v1alpha1.VerdictChanges {
			return fmt.Errorf("with the live Secret: %v", preview.Status.Findings)
		}
		return nil
	}))
}

// testGuesses refers to the ConfigMap whose name holds a secret: by a right guess, by a wrong one, and through the variable.
func (f reviewFleet) testGuesses(t *testing.T) {
	preview := f.preview(t, "guesses", "", f.edit(webFile, "{configMapRef: {name: settings}}",
		"{configMapRef: {name: tenant-k7q2x9w4m1z8}}, {configMapRef: {name: tenant-a1b2c3d4e5f6}}, {configMapRef: {name: 'tenant-${TENANT}'}}"))
	report := reviewed(t, preview, v1alpha1.VerdictRisky, "Risk MissingReference Deployment/review/web", "Note NotChecked")
	expectText(t, report, "It needs ConfigMap/review/tenant-a1b2c3d4e5f6, ConfigMap/review/tenant-k7q2x9w4m1z8, which")
}

const pinnedImages = `
  rules:
  - name: pinned
    match: {kind: Deployment|Job}
    expression: "action == 'Delete' || after.spec.template.spec.containers.all(c, !c.image.endsWith(':latest'))"
    message: Pin the image.
  - {name: own-account, severity: Note, match: {kind: HelmRelease}, expression: has(after.spec.serviceAccountName)}`

func (f reviewFleet) plugin(t *testing.T) pluginUser {
	binary, err := buildPlugin()
	must(t, err)
	return pluginUser{binary: binary, kubeconfig: bed.Kubeconfig, fleet: f.Fleet}
}

func (f reviewFleet) testPolicy(t *testing.T) {
	const policy = "policy:\n  findings: {Prune: Note, NetworkPolicyRemoved: Note}" + pinnedImages
	// The branch hides its image in a hook, and brings a preview of its own name without a policy.
	change := f.edit(lab.ReleaseFile, appValues, appValues+"\n    migrator: registry.example.com/migrate:latest",
		"apps/preview.yaml", "", "{apiVersion: releasepreview.dev/v1alpha1, kind: BranchPreview, metadata: {name: policy}, spec: {sourceRef: {kind: GitRepository, name: policy}, template: {policy: {rules: []}}}}")
	preview, user := f.preview(t, "policy", policy, change), f.plugin(t)
	reviewed(t, preview, v1alpha1.VerdictRisky, unchecked, "Failure Policy Job/review/migrate", "Note Policy HelmRelease/review/app")
	expectText(t, onlyMessage(t, f.Fleet, "policy"), "It breaks the policy", "Rule pinned: Pin the image.")
	user.run(t, "wait", "bp/policy", "--revision", preview.Status.Revision, "--fail-on", "willfail").want(t, 3, "Pin the image.")
	user.inClone(t, "policy", lab.Files{"rules.yaml": policy}).run(t, "diff", "app", "--path", ".", "--policy", "rules.yaml").
		want(t, 3, "Failure: Policy Job/review/migrate", "rules.yaml is part of the checkout")

	push := func(change lab.Change) string {
		revision := f.replace(t, "policy", change)
		awaitBranchRevision(t, preview, revision)
		return revision
	}
	// It has the image masked, by putting it in a Secret too.
	revision := push(f.edit(webFile, "web:3.1.0", "web:latest", "apps/secret.yaml", "", "{apiVersion: v1, kind: Secret, metadata: {name: veil}, stringData: {password: 'registry.example.com/web:latest'}}"))
	reviewed(t, preview, v1alpha1.VerdictUnknown, unchecked, "Unknown Policy Deployment/review/web")
	user.run(t, "wait", "bp/policy", "--revision", revision).want(t, 2, "it reads a value that is masked")

	revision = push(lab.Change{Remove: []string{"apps/network.yaml"}})
	reviewed(t, preview, v1alpha1.VerdictChanges, "Note Prune NetworkPolicy/review/deny", "Note NetworkPolicyRemoved NetworkPolicy/review/deny")
	user.run(t, "wait", "bp/policy", "--revision", revision).want(t, 0)
}

func (f reviewFleet) testBrokenPolicy(t *testing.T) {
	preview := f.preview(t, "broken", "policy: {onUnknown: Pass, rules: [{name: typo, expression: 'true && afer.kind'}]}", f.edit(webFile, "replicas: 2", "replicas: 3"))
	const cause = "policy.rules[0] (typo): line 1, column 9: undeclared reference to 'afer'"
	if stalled := apimeta.FindStatusCondition(preview.Status.Conditions, meta.StalledCondition); stalled == nil || !strings.Contains(stalled.Message, cause) {
		t.Errorf("the conditions are %v", preview.Status.Conditions)
	}
	f.plugin(t).run(t, "wait", "bp/broken", "--revision", preview.Status.Revision).want(t, 2, cause)
}

// privateRegistry has web:3.2.0, for the user puller.
type privateRegistry struct {
	host string
	mu   sync.Mutex
	// requests maps each path to whether a login came with it.
	requests map[string]bool
}

// newPrivateRegistry is allowed as a host, since a live source names it.
func newPrivateRegistry(t *testing.T, source string) *privateRegistry {
	r, inner := &privateRegistry{requests: map[string]bool{}}, registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		user, _, loggedIn := request.BasicAuth()
		r.mu.Lock()
		r.requests[request.URL.Path] = r.requests[request.URL.Path] || loggedIn
		r.mu.Unlock()
		if user != "puller" {
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		inner.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	r.host = server.Listener.Addr().String()
	r.push(t, "web:3.2.0")
	clear(r.requests)
	must(t, bed.Apply(t.Context(), fmt.Sprintf("{apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: %s, namespace: review}, spec: {suspend: true, interval: 1h, url: 'oci://%s/x'}}", source, r.host)))
	return r
}

func (r *privateRegistry) push(t *testing.T, image string) {
	reference, err := name.ParseReference(r.host + "/" + image)
	must(t, err)
	must(t, remote.Write(reference, empty.Image, remote.WithAuth(&authn.Basic{Username: "puller", Password: "p"})))
}

func (r *privateRegistry) seen() map[string]bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.requests)
}

func (f reviewFleet) testImages(t *testing.T) {
	ours, theirs := newPrivateRegistry(t, "ours"), newPrivateRegistry(t, "theirs")
	// The Secret has a login for both registries, and production pulls from only one.
	must(t, bed.Apply(t.Context(), fmt.Sprintf(`apiVersion: v1
kind: Secret
metadata: {name: pull, namespace: review}
stringData: {.dockerconfigjson: '{"auths": {"%s": {"username": "puller", "password": "p"}, "%s": {"username": "puller", "password": "p"}}}'}`, ours.host, theirs.host)))
	if out, err := bed.Kubectl("-n", f.Name, "set", "image", "deployment/web", "web="+ours.host+"/web:3.1.0").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	const drift, image = "Risk OverwritesDrift Deployment/review/web", "registry.example.com/web:3.1.0"
	reviewed(t, f.preview(t, "image-there", "", f.edit(webFile, image, ours.host+"/web:3.2.0")), v1alpha1.VerdictRisky, drift)

	missing := f.preview(t, "image-missing", "", f.edit(webFile, image, ours.host+"/web:3.3.0"))
	reviewed(t, missing, v1alpha1.VerdictRisky, drift, "Risk ImageNotFound Deployment/review/web")
	ours.push(t, "web:3.3.0")
	recheckBranch(t, missing)
	reviewed(t, missing, v1alpha1.VerdictRisky, drift)

	report := reviewed(t, f.preview(t, "image-elsewhere", "", f.edit(webFile, image, theirs.host+"/web:3.2.0")), v1alpha1.VerdictRisky, drift, "Note NotChecked")
	expectText(t, report, "the registry wants a login that the preview does not have")
	if seen := theirs.seen(); len(seen) == 0 || slices.Contains(slices.Collect(maps.Values(seen)), true) {
		t.Errorf("a registry that the branch chose was asked, with or without a login: %v", seen)
	}

	before := ours.seen()
	f.preview(t, "image-secret", "", f.edit(webFile, image, ours.host+"/web:${TAG}"))
	f.preview(t, "image-withheld", "secrets: Withhold", f.edit(webFile, image, ours.host+"/web:3.4.0"))
	before["/v2/web/manifests/3.4.0"] = false
	if diff := cmp.Diff(before, ours.seen()); diff != "" {
		t.Errorf("a secret tag, or a login for a branch without secrets, was sent (-want +got):\n%s", diff)
	}
}
