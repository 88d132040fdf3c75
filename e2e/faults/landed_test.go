package faults

import (
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const (
	sourceKind  = "GitRepository"
	releaseKind = "HelmRelease"
)

// landings follows one release through its upgrades.
type landings struct {
	site
	tag     string
	version int
}

const releaseAlert = `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: releases, namespace: %s}
spec: {providerRef: {name: chat}, eventSources: [{kind: HelmRelease, name: "*"}]}`

func follow(t *testing.T, scenario string) *landings {
	t.Helper()
	l := &landings{site: deploy(t, scenario), tag: "1.0.0", version: 1}
	must(t, bed.Apply(t.Context(), fmt.Sprintf(releaseAlert, l.Name)))
	return l
}

func (l *landings) commit(t *testing.T, change lab.Change) {
	t.Helper()
	_, err := l.Repository.Commit(t.Context(), lab.ProductionBranch, lab.ProductionBranch, change)
	must(t, err)
}

func (l *landings) merge(t *testing.T, branch string) {
	t.Helper()
	_, err := l.Repository.Merge(t.Context(), lab.ProductionBranch, branch)
	must(t, err)
}

// upgrade has Flux deploy main, which sets the tag, and returns main's revision.
func (l *landings) upgrade(t *testing.T, tag string, more ...string) string {
	t.Helper()
	revision, err := l.Upgrade(t.Context(), append(more, "/app:"+l.tag, "/app:"+tag)...)
	must(t, err)
	l.tag = tag
	l.version++
	return revision
}

// awaitHeard waits until the controller has recorded that the preview knows of the latest release.
func (l *landings) awaitHeard(t *testing.T, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	must(t, bed.AwaitPreview(t.Context(), preview, func() error {
		if landed := preview.Status.Landed; landed.ReleaseVersion != l.version || landed.Public == "" {
			return fmt.Errorf("want release %d, got %+v", l.version, landed)
		}
		return nil
	}))
}

// want is the event about one upgrade. An empty matched means that it was not previewed.
type want struct {
	version           int
	revision, matched string
	text              []string
}

// expect waits for the event on each subject, and returns the last.
func (l *landings) expect(t *testing.T, w want, kinds ...string) (event lab.Post) {
	t.Helper()
	for _, kind := range kinds {
		eventually(t, func() error {
			all := ours(l.Delivered(), kind, "Landed")
			at := slices.IndexFunc(all, func(p lab.Post) bool {
				return strings.Contains(p.Message, fmt.Sprintf("is at release %d\n", w.version))
			})
			if at < 0 {
				return fmt.Errorf("no event about release %d for the %s among %v", w.version, kind, all)
			}
			event = all[at]
			return nil
		})
		if event.Metadata["revision"] != w.revision || event.Metadata["matched"] != w.matched {
			t.Errorf("%s: want revision %q and matched %q, got %v in\n%s", kind, w.revision, w.matched, event.Metadata, event.Message)
		}
		for _, part := range w.text {
			if !strings.Contains(event.Message, part) {
				t.Errorf("%s: want %q in\n%s", kind, part, event.Message)
			}
		}
	}
	return event
}

// checkOnce counts what was posted, since notification-controller hides a quick repeat.
func (l *landings) checkOnce(t *testing.T, kinds ...string) {
	t.Helper()
	for _, kind := range kinds {
		if sent := ours(l.Sent(), kind, "Landed"); len(sent) != l.version-1 {
			t.Errorf("want %d events for the %s, got %d: %v", l.version-1, kind, len(sent), sent)
		}
	}
}

func tagChange(from, to string) string { return ".image.tag\n- " + from + "\n+ " + to }

func TestLanded(t *testing.T) {
	const (
		first, second = "main-abc123-1700000000", "main-def456-1700000600"
		third, fourth = "main-0a1b2c-1700001200", "main-3d4e5f-1700001800"
	)
	l := follow(t, "image-tag")
	revision := l.push(t, l.withTag("6.6.0"))
	preview := l.create(t, func(p *v1alpha1.ReleasePreview) {
		p.Spec.Notify = &v1alpha1.Notify{ValuesAsMetadata: map[string]v1alpha1.MetadataKey{"image.tag": "app-version"}}
	})
	awaitTag(t, preview, revision, "6.6.0")
	l.awaitHeard(t, preview)
	both := []string{sourceKind, releaseKind}

	t.Run("a merge that matches", func(t *testing.T) {
		if known := preview.Status.Predictions; len(known) != 1 || known[0].Manifest == "" {
			t.Errorf("the manifest will not be compared: %+v", known)
		}
		l.merge(t, lab.StagingBranch)
		event := l.expect(t, want{2, l.upgrade(t, "6.6.0"), "true", []string{tagChange("1.0.0", "6.6.0"), "Update staging", "It matched"}}, both...)
		if got := event.Metadata["app-version"]; got != "6.6.0" {
			t.Errorf("app-version is %q", got)
		}
		awaitMetric(t, controller, `releasepreview_landed_total{outcome="matched"}`, 1)
	})
	t.Run("a direct commit while the branch waits", func(t *testing.T) {
		change := l.withChartFile("templates/more.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: more}}")
		must(t, bed.AwaitRevision(t.Context(), preview, l.push(t, change)))
		l.commit(t, l.withTag(first))
		l.expect(t, want{3, l.upgrade(t, first), "", []string{tagChange("6.6.0", first), "Update main"}}, both...)
		awaitMetric(t, controller, `releasepreview_landed_total{outcome="unpreviewed"}`, 1)
	})
	rebranch := func(t *testing.T, change lab.Change, tag string) {
		t.Helper()
		main, err := l.Repository.Git(t.Context(), "rev-parse", lab.ProductionBranch)
		must(t, err)
		must(t, l.Repository.SetBranch(t.Context(), lab.StagingBranch, main))
		awaitTag(t, preview, l.push(t, change), tag)
		l.awaitHeard(t, preview)
	}
	t.Run("a merge that brings something else", func(t *testing.T) {
		rebranch(t, l.withTag("7.0.0"), "7.0.0")
		l.merge(t, lab.StagingBranch)
		l.commit(t, l.withTag(second))
		l.expect(t, want{4, l.upgrade(t, second), "false", []string{tagChange(first, second), ".image.tag has another value"}}, both...)
		awaitMetric(t, controller, `releasepreview_landed_total{outcome="mismatched"}`, 1)
	})
	t.Run("a squash merge while the controller is down", func(t *testing.T) {
		rebranch(t, l.withTag(third), third)
		controller.Kill()
		l.commit(t, l.withTag(third))
		revision := l.upgrade(t, third)
		must(t, controller.Restart(t.Context()))
		l.expect(t, want{5, revision, "true", []string{tagChange(second, third)}}, both...)
	})
	t.Run("chat is down, and then the controller restarts", func(t *testing.T) {
		l.checkOnce(t, both...)
		rebranch(t, l.withTag("7.5.0"), "7.5.0")
		bed.Webhook.SetDown(true)
		defer bed.Webhook.SetDown(false)
		l.merge(t, lab.StagingBranch)
		revision := l.upgrade(t, "7.5.0")
		l.awaitHeard(t, preview)
		// By its second attempt an event has been saved.
		eventually(t, func() error {
			for _, kind := range both {
				attempts := slices.DeleteFunc(ours(l.Sent(), kind, "Landed"), func(p lab.Post) bool { return !strings.Contains(p.Message, "is at release 6\n") })
				if len(attempts) < 2 {
					return fmt.Errorf("the controller has not sent the %s's event again", kind)
				}
			}
			return nil
		})
		controller.Kill()
		bed.Webhook.SetDown(false)
		must(t, controller.Restart(t.Context()))
		l.expect(t, want{6, revision, "true", []string{tagChange(third, "7.5.0")}}, both...)
	})
	t.Run("without a preview, through a restart and an outage", func(t *testing.T) {
		rebranch(t, l.withTag("8.0.0"), "8.0.0")
		sent := len(ours(l.Sent(), releaseKind, "Landed"))
		must(t, bed.Client.Delete(t.Context(), preview))
		controller.Kill()
		l.commit(t, l.withTag(fourth))
		revision := l.upgrade(t, fourth)
		bed.Events.SetDown(true)
		defer bed.Events.SetDown(false)
		before := len(controller.Log())
		must(t, controller.Restart(t.Context()))
		eventually(t, func() error {
			if !strings.Contains(controller.Log()[before:], "answered 503") {
				return errors.New("the controller has not tried to send")
			}
			return nil
		})
		bed.Events.SetDown(false)
		event := l.expect(t, want{7, revision, "", []string{tagChange("7.5.0", fourth)}}, releaseKind)
		if got := event.Metadata["app-version"]; got != "1.0.0" {
			t.Errorf("app-version is %q, and the chart's is 1.0.0", got)
		}
		if since := ours(l.Sent(), releaseKind, "Landed")[sent:]; len(since) != 1 {
			t.Errorf("want one event, got %v", since)
		}
	})
}

const outsider = `{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s--outsider}}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: chat, namespace: %[1]s--outsider}
spec: {type: generic, address: "%[2]s/outsider"}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: all, namespace: %[1]s--outsider}
spec: {providerRef: {name: chat}, eventSources: [{kind: GitRepository, name: "*"}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet-staging, namespace: %[1]s--outsider}
spec: {interval: 1h, url: "%[3]s", ref: {branch: staging}}`

func TestLandedKeepsSecrets(t *testing.T) {
	t.Parallel()
	const old, rotated, greeting = "old-walrus-4417", "new-heron-9052", "account-246813579024"
	l := follow(t, "secret-values")
	must(t, bed.Apply(t.Context(), "---\n"+fmt.Sprintf(outsider, l.Name, l.WebhookURL(), l.Repository.URL)))
	foreign := l.create(t, func(p *v1alpha1.ReleasePreview) {
		p.Namespace, p.Spec.ReleaseRef.Namespace = l.Name+"--outsider", l.Name
	})
	awaitReason(t, foreign, meta.ReadyCondition, v1alpha1.AccessDeniedReason)
	preview := l.create(t, func(p *v1alpha1.ReleasePreview) {
		p.Spec.Redact = &v1alpha1.Redact{Values: []v1alpha1.FieldPath{".greeting"}}
		p.Spec.Notify = &v1alpha1.Notify{ValuesAsMetadata: map[string]v1alpha1.MetadataKey{"env.TOKEN": "token-in-use"}}
	})
	l.awaitHeard(t, preview)

	change := l.withValues("{image: {tag: 1.1.0}, greeting: " + greeting + "}")
	change.Write["apps/secret.yaml"] = strings.ReplaceAll(l.Main.Write["apps/secret.yaml"], old, rotated)
	l.commit(t, change)
	if !bed.RealFlux() {
		secret := &corev1.Secret{}
		must(t, bed.Client.Get(t.Context(), client.ObjectKey{Namespace: l.Name, Name: "app-values"}, secret))
		secret.Data["values.yaml"] = []byte("env: {TOKEN: " + rotated + "}")
		must(t, bed.Client.Update(t.Context(), secret, client.FieldOwner("kustomize-controller")))
	}
	l.expect(t, want{2, l.upgrade(t, "1.1.0", old, rotated), "", []string{tagChange("1.0.0", "1.1.0"), ".env.TOKEN", ".greeting"}}, sourceKind, releaseKind)
	l.awaitHeard(t, preview)

	// Nothing in production says any more that the old value came from a Secret.
	release, _, _ := strings.Cut(l.Main.Write[lab.ReleaseFile], "  valuesFrom:")
	l.commit(t, lab.Change{Remove: []string{"apps/secret.yaml"}, Write: lab.Files{lab.ReleaseFile: release + "  values: {image: {tag: 1.2.0}, env: {TOKEN: none}}\n"}})
	l.expect(t, want{3, l.upgrade(t, "1.2.0", rotated, "none"), "", []string{tagChange("1.1.0", "1.2.0"), ".env.TOKEN"}}, sourceKind, releaseKind)
	l.awaitHeard(t, preview)

	status, err := json.Marshal(preview.Status)
	must(t, err)
	shown := fmt.Sprint(ours(l.Sent(), sourceKind, ""), ours(l.Sent(), releaseKind, ""), string(status), controller.Log())
	for _, secret := range []string{old, rotated, greeting} {
		if strings.Contains(shown, secret) {
			t.Errorf("%s is shown in %v", secret, l.Sent())
		}
	}
	must(t, refresh(t, foreign))
	heard := slices.ContainsFunc(l.Delivered(), func(p lab.Post) bool { return p.Reason == "Landed" && strings.HasSuffix(p.Path, "/outsider") })
	if heard || foreign.Status.Landed != (v1alpha1.LandedRelease{}) {
		t.Errorf("another namespace heard of the release: %v, %+v", heard, foreign.Status.Landed)
	}
}

func TestLandedOutlivesBranchPreview(t *testing.T) {
	t.Parallel()
	l := follow(t, "schema-violation")
	// The two previews hear in turn, so this one's record shows that the child has been seen.
	l.branch(t, "bystander", lab.Change{Write: lab.Files{"NOTES.md": "Nothing.\n"}})
	revision := l.push(t, l.withTag("2.0.0"))
	branch := &v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{Namespace: l.Name, Name: "staging"}}
	branch.Spec.SourceRef = v1alpha1.SourceReference{Kind: sourceKind, Name: lab.StagingSource}
	must(t, bed.Client.Create(t.Context(), branch))
	t.Cleanup(func() { _ = bed.Client.Delete(context.Background(), branch) })
	awaitChildren := func(count int) {
		eventually(t, func() error {
			var children v1alpha1.ReleasePreviewList
			err := bed.Client.List(t.Context(), &children, client.InNamespace(l.Name))
			answered := slices.DeleteFunc(children.Items, func(p v1alpha1.ReleasePreview) bool { return p.Status.Revision != revision })
			if err == nil && len(answered) != count {
				err = fmt.Errorf("%d children, want %d", len(answered), count)
			}
			return err
		})
	}
	awaitChildren(1)
	l.awaitHeard(t, l.create(t, func(p *v1alpha1.ReleasePreview) { p.Spec.SourceRef.Name = "bystander" }))

	l.merge(t, lab.StagingBranch)
	must(t, bed.Client.Delete(t.Context(), branch))
	awaitChildren(0)
	l.expect(t, want{2, l.upgrade(t, "2.0.0"), "true", []string{tagChange("1.0.0", "2.0.0")}}, sourceKind, releaseKind)
	l.checkOnce(t, sourceKind, releaseKind)
}

func TestLandedRemembersWhatABranchSaidBeforeItsMerge(t *testing.T) {
	t.Parallel()
	l := follow(t, "keep-policy")
	revision := l.push(t, l.withTag("2.0.0"))
	branch := &v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{Namespace: l.Name, Name: "lasting"}}
	branch.Spec.SourceRef = v1alpha1.SourceReference{Kind: sourceKind, Name: lab.StagingSource}
	must(t, bed.Client.Create(t.Context(), branch))
	t.Cleanup(func() { _ = bed.Client.Delete(context.Background(), branch) })
	l.awaitRemembered(t, branch.Name)

	t.Log("production fast-forwards, and the branch is previewed again before Flux upgrades")
	_, commit, _ := strings.Cut(revision, ":")
	must(t, l.Repository.SetBranch(t.Context(), lab.ProductionBranch, commit))
	must(t, l.Fetch(t.Context(), lab.ProductionBranch))
	eventually(t, func() error {
		if must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(branch), branch)); !strings.HasSuffix(branch.Status.ProductionRevision, commit) {
			return fmt.Errorf("the preview has production at %q", branch.Status.ProductionRevision)
		}
		return nil
	})
	l.expect(t, want{2, l.upgrade(t, "2.0.0"), "true", []string{tagChange("1.0.0", "2.0.0")}}, sourceKind)
	l.checkOnce(t, sourceKind)
}

const landedByLabel = `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: landed, namespace: %s}
spec:
  providerRef: {name: chat}
  eventSources: [{kind: GitRepository, name: "*", matchLabels: {releasepreview.dev/tracker: fleet}}]
  inclusionList: ["Landed: "]`

func TestLandedGoesToTheMergedRequest(t *testing.T) {
	t.Parallel()
	const closed, merged, open = 1, 2, 3
	r := track(t, "client-side", nil)
	must(t, bed.Apply(t.Context(), fmt.Sprintf(landedByLabel, r.Name)))
	whole := r.withValues("{image: {tag: 2.0.0}, greeting: merged}")
	r.propose(t, closed, r.withValues("{image: {tag: 2.0.0}, greeting: closed}"))
	r.propose(t, merged, whole)
	r.propose(t, open, r.withChartFile("templates/more.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: more}}"))
	r.look(t)
	for number := range r.commits {
		r.awaitAnswer(t, number, "Changes", passes)
	}
	r.awaitRemembered(t, nameOf(closed), nameOf(merged), nameOf(open))
	r.close(closed)
	r.close(merged)
	r.look(t)
	eventually(t, func() error {
		if _, err := r.preview(t, nameOf(merged)); err == nil {
			return errors.New("the merged request still has its preview")
		}
		return nil
	})

	t.Log("the request's changes arrive in two upgrades, and the controller restarts between them")
	r.commit(t, r.withTag("2.0.0"))
	r.upgrade(t, "2.0.0")
	must(t, r.controller.Restart(t.Context()))
	r.commit(t, whole)
	revision := r.upgrade(t, "2.0.0", "hello", "merged")
	for _, kind := range []string{v1alpha1.BranchPreviewKind, sourceKind} {
		event := r.expect(t, want{3, revision, "true", []string{tagChange("1.0.0", "2.0.0"), "+ merged"}}, kind)
		if all := ours(r.Sent(), kind, "Landed"); len(all) != 1 || event.InvolvedObject.Name != nameOf(merged) {
			t.Errorf("want one event about the %s of request %d, got %v", kind, merged, all)
		}
	}
	r.look(t)
	r.awaitGone(t, merged)
	r.awaitGone(t, closed)
}

// awaitRemembered waits until the BranchPreviews would outlive a kill.
func (l *landings) awaitRemembered(t *testing.T, names ...string) {
	t.Helper()
	eventually(t, func() error {
		var leases coordinationv1.LeaseList
		must(t, bed.Client.List(t.Context(), &leases, client.InNamespace(lab.Namespace)))
		stored := map[string][]struct {
			Name        string
			Predictions []v1alpha1.Prediction
		}{}
		for _, lease := range leases.Items {
			if strings.HasPrefix(lease.Name, "preview-controller-branches") {
				text, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(lease.Annotations["releasepreview.dev/landed"])))
				must(t, err)
				must(t, json.NewDecoder(text).Decode(&stored))
			}
		}
		missing := slices.Clone(names)
		for _, entry := range stored[l.Release.String()] {
			missing = slices.DeleteFunc(missing, func(name string) bool { return name == entry.Name && len(entry.Predictions) > 0 })
		}
		if len(missing) > 0 {
			return fmt.Errorf("no Lease has a prediction of %v", missing)
		}
		return nil
	})
}

// The stand-in for Flux cannot change a chart.
func TestLandedJudgesTheLastUpgrade(t *testing.T) {
	if !bed.RealFlux() {
		t.Skip("FLUX_BIN is not set")
	}
	t.Parallel()
	r := track(t, "chart-by-revision", nil)
	change := r.withTag("2.0.0")
	change.Write["charts/app/templates/more.yaml"] = "{apiVersion: v1, kind: ConfigMap, metadata: {name: more}}"
	r.propose(t, 1, change)
	r.look(t)
	r.awaitAnswer(t, 1, "2.0.0", passes)
	r.awaitRemembered(t, nameOf(1))
	r.close(1)
	r.look(t)
	r.awaitGone(t, 1)

	// While its Kustomization is suspended, the release gets the new chart without the new values.
	suspend := func(suspended bool) {
		patch := fmt.Sprintf(`{"spec":{"suspend":%t}}`, suspended)
		must(t, bed.Kubectl("patch", "kustomization", "root", "--namespace", r.Name, "--type=merge", "--patch", patch).Run())
	}
	suspend(true)
	r.merge(t, topic(1))
	must(t, r.Fetch(t.Context(), lab.ProductionBranch))
	eventually(t, func() error {
		var release helmv2.HelmRelease
		if must(t, bed.Client.Get(t.Context(), r.Release, &release)); release.Status.History.Latest().Version < 2 {
			return errors.New("the chart has not arrived")
		}
		return nil
	})
	suspend(false)
	r.expect(t, want{3, r.upgrade(t, "2.0.0"), "true", []string{tagChange("1.0.0", "2.0.0")}}, v1alpha1.BranchPreviewKind)
	if all := ours(r.Sent(), v1alpha1.BranchPreviewKind, "Landed"); len(all) != 1 {
		t.Errorf("want one event, got %v", all)
	}
}
