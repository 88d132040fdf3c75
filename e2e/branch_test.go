package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/google/go-cmp/cmp"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// previewBranch creates a BranchPreview, and waits for the first answer.
func previewBranch(t *testing.T, preview *v1alpha1.BranchPreview) *v1alpha1.BranchPreview {
	t.Helper()
	running := controller(t)
	must(t, bed.Client.Create(t.Context(), preview))
	t.Cleanup(func() {
		if t.Failed() {
			status, _ := yaml.Marshal(preview.Status)
			t.Logf("status:\n%s\nlog:\n%s", status, linesAbout(running.Log(), preview.Name))
		}
	})
	must(t, bed.AwaitBranchPreview(t.Context(), preview, nil))
	return preview
}

func awaitBranchRevision(t *testing.T, preview *v1alpha1.BranchPreview, revision string) {
	t.Helper()
	must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
		if preview.Status.Revision != revision {
			return fmt.Errorf("the preview is of %s, not %s", preview.Status.Revision, revision)
		}
		return nil
	}))
}

func recheckBranch(t *testing.T, preview *v1alpha1.BranchPreview) {
	t.Helper()
	_, err := bed.RequestReconcile(t.Context(), preview)
	must(t, err)
	must(t, bed.AwaitBranchPreview(t.Context(), preview, nil))
}

// sentAbout returns what the controller posted about a source, repeats included.
func sentAbout(fleet *lab.Fleet, source string) []lab.Post {
	return slices.DeleteFunc(fleet.Sent(), func(post lab.Post) bool { return post.InvolvedObject.Name != source })
}

func onlyMessage(t *testing.T, fleet *lab.Fleet, source string) string {
	t.Helper()
	must(t, lab.Eventually(t.Context(), func() error {
		if len(sentAbout(fleet, source)) == 0 {
			return fmt.Errorf("nothing was sent about %s", source)
		}
		return nil
	}))
	sent := sentAbout(fleet, source)
	if t.Log(sent[0].Message); len(sent) != 1 {
		t.Errorf("%d messages were sent: %v", len(sent), sent)
	}
	return sent[0].Message
}

var nameHash = regexp.MustCompile(`-[2456789bcdfghkmt]{10}$`)

func withoutHashes(effects lab.BranchEffects) lab.BranchEffects {
	for i, line := range effects.Objects {
		effects.Objects[i] = nameHash.ReplaceAllString(line, "-HASH")
	}
	return effects
}

func effectsOf(preview *v1alpha1.BranchPreview) (effects lab.BranchEffects) {
	for _, release := range preview.Status.Releases {
		effects.Releases = append(effects.Releases, fmt.Sprintf("%s %s/%s", release.Action, release.Namespace, release.Name))
	}
	for _, resource := range preview.Status.Resources {
		effects.Objects = append(effects.Objects, fmt.Sprintf("%s %s", resource.Action, resource.String()))
	}
	slices.Sort(effects.Releases)
	slices.Sort(effects.Objects)
	return withoutHashes(effects)
}

func expectBranch(t *testing.T, preview *v1alpha1.BranchPreview, verdict v1alpha1.Verdict, effects lab.BranchEffects, findings ...string) {
	t.Helper()
	if preview.Status.Verdict != verdict {
		t.Errorf("the verdict is %s, want %s", preview.Status.Verdict, verdict)
	}
	if diff := cmp.Diff(effects, effectsOf(preview)); diff != "" {
		t.Errorf("effects (-want +got):\n%s", diff)
	}
	var found []string
	for _, finding := range preview.Status.Findings {
		found = append(found, strings.TrimSpace(string(finding.Code)+" "+finding.Object))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(findings)), slices.Sorted(slices.Values(found))); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

func expectText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// awaitChildren waits until the preview owns one ReleasePreview for each of the releases, and no other.
func awaitChildren(t *testing.T, preview *v1alpha1.BranchPreview, releases ...string) (children []v1alpha1.ReleasePreview) {
	t.Helper()
	must(t, lab.Eventually(t.Context(), func() error {
		var list v1alpha1.ReleasePreviewList
		if err := bed.Client.List(t.Context(), &list, client.InNamespace(preview.Namespace)); err != nil {
			return err
		}
		children = slices.DeleteFunc(list.Items, func(child v1alpha1.ReleasePreview) bool { return !metav1.IsControlledBy(&child, preview) })
		var names []string
		for _, child := range children {
			if child.Status.Revision == preview.Status.Revision {
				names = append(names, child.Spec.ReleaseRef.Name)
			}
		}
		if slices.Sort(names); !slices.Equal(names, releases) || len(children) != len(releases) {
			return fmt.Errorf("%d children, of which these are current: %v; want %v", len(children), names, releases)
		}
		return nil
	}))
	return children
}

// branchFleet is testdata/fleets/branch.txtar, in which each test has a branch of its own.
type branchFleet struct{ *lab.Fleet }

// edit returns a change to one of main's files.
func (f branchFleet) edit(file, old, replacement string) lab.Change {
	return lab.Change{Write: lab.Files{file: strings.Replace(f.Main.Write[file], old, replacement, 1)}}
}

// open returns a preview of a new branch that lacks main's hotfix.
func (f branchFleet) open(t *testing.T, branch string, change lab.Change) *v1alpha1.BranchPreview {
	t.Helper()
	must(t, f.OpenBranch(t.Context(), branch, "main~1", change))
	return f.NewBranchPreview(branch, branch)
}

func (f branchFleet) baseChange() lab.Change { return f.edit("base/release.yaml", "info", "debug") }

var sharingTheBase = []string{"Upgrade branch/cart-service", "Upgrade branch/search-service", "Upgrade branch/users-service"}

func TestBranchPreview(t *testing.T) {
	t.Parallel()
	f := branchFleet{deployFleet(t, "branch")}
	must(t, f.Subscribe(t.Context()))
	t.Run("open", func(t *testing.T) {
		f.testResults(t)
		for name, test := range map[string]func(*testing.T){"children": f.testChildren, "tenant": f.testTenant, "unknown": f.testUnknownRelease, "no source": f.testMissingSource, "comment": f.testComment} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t)
			})
		}
	})
	// These move main.
	t.Run("production moves", f.testProductionMoves)
	t.Run("merge", f.testMerge)
}

func (f branchFleet) testResults(t *testing.T) {
	rename := func(spec string) lab.Change {
		return f.edit("apps/mail.yaml", "{name: mail}\nspec:", "{name: post}\nspec:"+spec)
	}
	for _, tt := range []struct {
		branch    string
		change    lab.Change
		verdict   v1alpha1.Verdict
		effects   lab.BranchEffects
		findings  []string
		firstLine string
		message   []string
	}{
		{branch: "base", change: f.baseChange(), verdict: v1alpha1.VerdictChanges, effects: lab.BranchEffects{Releases: sharingTheBase},
			firstLine: "affects 3 releases", message: []string{"the same in 3 releases", ".level\n- info\n+ debug"}},
		{branch: "readme", change: lab.Change{Write: lab.Files{"README.md": "Hello"}}, verdict: v1alpha1.VerdictNoChanges},
		{branch: "interval", change: f.edit("apps/gone.yaml", "1h", "5m"), verdict: v1alpha1.VerdictChanges,
			effects: lab.BranchEffects{Objects: []string{"Update HelmRelease/branch/gone"}}, firstLine: "1 plain object", message: []string{".spec.interval", "5m"}},
		{branch: "flux", change: lab.Change{Remove: []string{"infra/flux.yaml"}}, verdict: v1alpha1.VerdictRisky,
			effects:  lab.BranchEffects{Objects: []string{"Delete Deployment/branch/helm-controller"}},
			findings: []string{"Prune", "Prune Deployment/branch/helm-controller"}, firstLine: "deletes Flux itself"},
		{branch: "namespace", change: lab.Change{Remove: []string{"infra/scratch.yaml"}}, verdict: v1alpha1.VerdictRisky,
			effects:  lab.BranchEffects{Objects: []string{"Delete Namespace/branch--scratch"}},
			findings: []string{"DataLoss Namespace/branch--scratch"}, firstLine: "deletes namespace branch--scratch", message: []string{"1 PersistentVolumeClaim"}},
		{branch: "rename", change: rename(""), verdict: v1alpha1.VerdictRisky,
			effects:   lab.BranchEffects{Releases: []string{"Install branch/post", "Uninstall branch/mail"}},
			findings:  []string{"Race HelmRelease/branch/post", "TakesOwnership ConfigMap/branch/mail-config", "Uninstall HelmRelease/branch/mail"},
			firstLine: "2 releases", message: []string{"HelmRelease branch/mail deletes objects that this release installs"}},
		{branch: "rename-in-place", change: rename("\n  releaseName: mail"), verdict: v1alpha1.VerdictRisky,
			effects:   lab.BranchEffects{Releases: []string{"Uninstall branch/mail", "Upgrade branch/post"}},
			findings:  []string{"Race HelmRelease/branch/post", "Uninstall HelmRelease/branch/mail"},
			firstLine: "2 releases", message: []string{"uninstalls the Helm release that this one takes over"}},
		{branch: "hasty-move", verdict: v1alpha1.VerdictRisky,
			change:   lab.Change{Remove: []string{"infra/settings.yaml"}, Write: lab.Files{"legacy/settings.yaml": f.Main.Write["infra/settings.yaml"]}},
			findings: []string{"Race ConfigMap/branch/settings"}, firstLine: "Risky", message: []string{"moves from Kustomization branch/infra to branch/legacy"}},
		{branch: "conflict", change: f.edit("apps/quiet.yaml", "info", "debug"), verdict: v1alpha1.VerdictUnknown,
			findings: []string{"MergeConflict"}, firstLine: "unknown", message: []string{"apps/quiet.yaml"}},
		{branch: "broken", verdict: v1alpha1.VerdictWillFail,
			change:   lab.Change{Write: lab.Files{"team-a/nested.yaml": "kind: [", "base/release.yaml": f.baseChange().Write["base/release.yaml"]}},
			effects:  lab.BranchEffects{Releases: sharingTheBase},
			findings: []string{"BuildFailed Kustomization/branch/team-a"}, firstLine: "WillFail", message: []string{"nested.yaml"}},
	} {
		t.Run(tt.branch, func(t *testing.T) {
			t.Parallel()
			preview := previewBranch(t, f.open(t, tt.branch, tt.change))
			expectBranch(t, preview, tt.verdict, tt.effects, tt.findings...)
			if (preview.Status.Basis == v1alpha1.BasisTip) != (tt.branch == "conflict") || !apimeta.IsStatusConditionTrue(preview.Status.Conditions, meta.ReadyCondition) {
				t.Errorf("the basis is %s, and the conditions are %v", preview.Status.Basis, preview.Status.Conditions)
			}
			if recheckBranch(t, preview); tt.firstLine == "" {
				if sent := sentAbout(f.Fleet, tt.branch); len(sent) > 0 {
					t.Errorf("sent %v", sent)
				}
				return
			}
			message := onlyMessage(t, f.Fleet, tt.branch)
			firstLine, _, _ := strings.Cut(message, "\n")
			expectText(t, firstLine, tt.firstLine)
			expectText(t, message, tt.message...)
		})
	}
}

func (f branchFleet) testChildren(t *testing.T) {
	ctx := t.Context()
	preview := f.open(t, "children", f.baseChange())
	preview.Name, preview.Labels = strings.Repeat("long.", 49)+"name", map[string]string{"team": "shop"}
	previewBranch(t, preview)
	all := []string{"cart-service", "search-service", "users-service"}
	children := awaitChildren(t, preview, all...)
	for _, child := range children {
		listed := slices.ContainsFunc(preview.Status.Releases, func(r v1alpha1.AffectedRelease) bool { return r.PreviewRef.Name == child.Name })
		if !listed || child.Labels["team"] != "shop" || !child.Spec.Notify.Silent || child.Status.Action != v1alpha1.ActionUpgrade || child.Status.Basis != v1alpha1.BasisMerge {
			t.Errorf("listed is %t for %+v", listed, child)
		}
		stored, err := bed.Report(ctx, &child)
		must(t, err)
		expectText(t, string(stored), child.Spec.ReleaseRef.Name, "debug")
	}

	// A request on one child is answered, and leaves the others unwritten.
	must(t, bed.Recheck(ctx, &children[0]))
	if after := awaitChildren(t, preview, all...); after[1].ResourceVersion != children[1].ResourceVersion {
		t.Errorf("%s was written again", after[1].Name)
	}
	must(t, bed.Client.Delete(ctx, &children[1]))
	awaitChildren(t, preview, all...)
	onlyMessage(t, f.Fleet, "children")

	change := f.edit("team-a/nested.yaml", "info", "error")
	change.Write["base/release.yaml"] = f.Main.Write["base/release.yaml"]
	revision, err := f.Push(ctx, "children", change)
	must(t, err)
	awaitBranchRevision(t, preview, revision)
	awaitChildren(t, preview, "nested")

	must(t, bed.Client.Delete(ctx, preview))
	awaitChildren(t, preview)
}

const commenting = `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: comments, namespace: branch}
spec: {type: githubpullrequestcomment, address: "%s/owner/repository"}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: comment, namespace: branch}
spec:
  providerRef: {name: comments}
  eventSources: [{kind: GitRepository, name: comment}]
`

func (f branchFleet) testComment(t *testing.T) {
	preview := f.open(t, "comment", f.baseChange())
	must(t, bed.Apply(t.Context(), fmt.Sprintf(commenting, bed.Webhook.URL)))
	preview.Spec.ChangeRequest = "7"
	previewBranch(t, preview)
	expectText(t, onlyMessage(t, f.Fleet, "comment"), "<details>", "the same in 3 releases")

	revision, err := f.Push(t.Context(), "comment", f.edit("base/release.yaml", "", ""))
	must(t, err)
	awaitBranchRevision(t, preview, revision)
	must(t, lab.Eventually(t.Context(), func() error {
		sent := sentAbout(f.Fleet, "comment")
		if last := sent[len(sent)-1].Body; !strings.Contains(last, "leaves production as it is") || !strings.Contains(last, `change_request":"7"`) {
			return fmt.Errorf("sent %v", sent)
		}
		return nil
	}))
}

func (f branchFleet) testTenant(t *testing.T) {
	preview := f.open(t, "tenant", f.Staging)
	preview.Namespace, preview.Spec.SourceRef.Namespace = "branch--tenant", f.Name
	must(t, bed.AllowReports(t.Context(), preview.Namespace))
	previewBranch(t, preview)
	expectBranch(t, preview, v1alpha1.VerdictChanges, lab.BranchEffects{
		Releases: []string{"Upgrade branch--tenant/rented"}, Objects: []string{"Update ConfigMap/branch--tenant/rented-notes"},
	})
	awaitChildren(t, preview, "rented")
}

func (f branchFleet) testUnknownRelease(t *testing.T) {
	preview := f.open(t, "unknown", f.baseChange())
	preview.Spec.Template.ServiceAccountName = "without-rights"
	previewBranch(t, preview)
	expectBranch(t, preview, v1alpha1.VerdictUnknown, lab.BranchEffects{Releases: []string{" branch/cart-service", " branch/search-service", " branch/users-service"}})
	child := awaitChildren(t, preview, "cart-service", "search-service", "users-service")[0]
	for _, conditions := range [][]metav1.Condition{preview.Status.Conditions, child.Status.Conditions} {
		if ready := apimeta.FindStatusCondition(conditions, meta.ReadyCondition); ready.Status != metav1.ConditionFalse || ready.Reason != v1alpha1.AccessDeniedReason {
			t.Errorf("Ready is %v", ready)
		}
	}
	expectText(t, onlyMessage(t, f.Fleet, "unknown"), "3 unknown", "without-rights")
	must(t, bed.Client.Delete(t.Context(), preview))
}

func (f branchFleet) testMissingSource(t *testing.T) {
	preview := previewBranch(t, f.open(t, "lost", f.baseChange()))
	patch := client.MergeFrom(preview.DeepCopy())
	preview.Spec.SourceRef.Name = "mistyped"
	must(t, bed.Client.Patch(t.Context(), preview, patch))
	must(t, bed.AwaitBranchPreview(t.Context(), preview, lab.AnyAnswer))
	expectBranch(t, preview, v1alpha1.VerdictUnknown, lab.BranchEffects{})
	expectText(t, fmt.Sprint(preview.Status.Conditions), v1alpha1.SourceNotFoundReason, "mistyped")
	awaitChildren(t, preview)
}

func (f branchFleet) testProductionMoves(t *testing.T) {
	ctx := t.Context()
	var previews v1alpha1.BranchPreviewList
	must(t, bed.Client.List(ctx, &previews, client.InNamespace(f.Name)))
	for _, finished := range previews.Items {
		must(t, bed.Client.Delete(ctx, &finished))
	}
	preview := previewBranch(t, f.open(t, "steady", f.baseChange()))
	onlyMessage(t, f.Fleet, "steady")

	// Without Flux nothing applies this commit, so it is one that needs no applying.
	change := lab.Change{Write: lab.Files{"NOTES.md": "Moved"}}
	if bed.RealFlux() {
		change = f.edit("apps/gone.yaml", "info", "warn")
		defer func() {
			_, err := f.Push(ctx, lab.ProductionBranch, f.edit("apps/gone.yaml", "", ""))
			must(t, err)
			must(t, f.Settle(ctx))
		}()
	}
	moved, err := f.Push(ctx, lab.ProductionBranch, change)
	must(t, err)
	must(t, lab.Eventually(ctx, func() error {
		if child := awaitChildren(t, preview, "cart-service", "search-service", "users-service")[0]; child.Status.Production.Revision != moved {
			return fmt.Errorf("production is at %s", child.Status.Production.Revision)
		}
		return nil
	}))
	revision, err := f.Push(ctx, "steady", lab.Change{Write: lab.Files{"README.md": "Hello"}})
	must(t, err)
	awaitBranchRevision(t, preview, revision)
	onlyMessage(t, f.Fleet, "steady")
	must(t, bed.Client.Delete(ctx, preview))
}

func (f branchFleet) testMerge(t *testing.T) {
	// With FLUX_BIN, the end of this test checks these against what Flux does.
	want := lab.BranchEffects{
		Releases: []string{
			"Install branch/fresh", "Uninstall branch/gone", "Uninstall branch/legacy", "Upgrade branch--tenant/rented",
			"Upgrade branch/cart-service", "Upgrade branch/nested", "Upgrade branch/search-service", "Upgrade branch/users-service",
		},
		Objects: []string{
			"Create ConfigMap/branch/proxy-HASH", "Delete ConfigMap/branch/legacy-notes", "Delete ConfigMap/branch/proxy-HASH",
			"Delete Kustomization/branch/legacy", "Delete Namespace/branch--scratch", "Update ConfigMap/branch--tenant/rented-notes",
			"Update ConfigMap/branch/settings", "Update Deployment/branch/proxy",
		},
	}
	preview := previewBranch(t, f.NewBranchPreview("staging", lab.StagingSource))
	expectBranch(t, preview, v1alpha1.VerdictRisky, want,
		"DataLoss Namespace/branch--scratch", "Prune ConfigMap/branch/legacy-notes", "Prune Kustomization/branch/legacy",
		"Uninstall HelmRelease/branch/gone", "Uninstall HelmRelease/branch/legacy", "KeptObject ConfigMap/branch/mover-notes", "KeptObject HelmRelease/branch/mover")
	if !slices.IsSortedFunc(preview.Status.Releases, func(a, b v1alpha1.AffectedRelease) int { return b.Verdict.Rank() - a.Verdict.Rank() }) {
		t.Error("the releases are not listed worst first")
	}
	expectText(t, onlyMessage(t, f.Fleet, lab.StagingSource), "deletes namespace branch--scratch", "the same in 3 releases")
	if !bed.RealFlux() {
		return
	}
	merged, err := f.MergeBranch(t.Context())
	must(t, err)
	if diff := cmp.Diff(want, withoutHashes(merged)); diff != "" {
		t.Errorf("the merge (-previewed +Flux):\n%s", diff)
	}
	must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
		if preview.Status.Verdict != v1alpha1.VerdictNoChanges {
			return fmt.Errorf("after the merge: %s", preview.Status.Summary)
		}
		return nil
	}))
	awaitChildren(t, preview)
	onlyMessage(t, f.Fleet, lab.StagingSource)
}
