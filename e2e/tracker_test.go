package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestTrackerValidation(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ name, spec, refusal string }{
		{"all-branches", "branches: {}", ""},
		{"every-option", `limit: 5, pullRequests: {provider: forgejo, url: "https://git.example:3000/forge", baseBranch: main, forks: true,
			labels: [a], excludeLabels: [b], secretRef: {name: s}, certSecretRef: {name: c}}`, ""},
		{"neither", "limit: 1", "exactly one"},
		{"both", "branches: {}, pullRequests: {provider: github}", "exactly one"},
		{"a-regexp", `branches: {include: ["^feature/.*"]}`, "is a glob"},
		{"a-password", `pullRequests: {provider: github, url: "https://me:pw@git.example"}`, "spec.pullRequests.url"},
		{"a-contradiction", "pullRequests: {provider: github, labels: [a], excludeLabels: [a]}", "in both"},
		{"forks-with-submodules", "trustSubmodules: true, pullRequests: {provider: github, forks: true}", "cannot be set with"},
		{strings.Repeat("n", 64), "branches: {}", "at most 63"},
	} {
		tracker := &unstructured.Unstructured{}
		must(t, yaml.Unmarshal(fmt.Appendf(nil, `{apiVersion: %s, kind: BranchTracker, metadata: {name: %s, namespace: default},
			spec: {productionSourceRef: {kind: GitRepository, name: fleet}, %s}}`, v1alpha1.GroupVersion, tt.name, tt.spec), tracker))
		err := bed.Client.Create(t.Context(), tracker, client.DryRunAll, client.FieldValidation("Strict"))
		if (err == nil) != (tt.refusal == "") || err != nil && (!apierrors.IsInvalid(err) || !strings.Contains(err.Error(), tt.refusal)) {
			t.Errorf("%s: got %v, want the refusal %q", tt.name, err, tt.refusal)
		}
	}
}

func TestTrackerBranches(t *testing.T) {
	t.Parallel()
	controller(t)
	k := newTracking(t, bed, "tracker-branches")
	k.source("name: fleet, labels: {sharding.fluxcd.io/key: sources}", "ref: {branch: main}, ignore: /docs")
	k.source("name: lookalike, labels: {releasepreview.dev/tracker: fleet}", "ref: {branch: main}")
	odd := "feature/Ünï_@all`$(x)`/" + strings.Repeat("long", 40)
	for _, branch := range []string{"feature/b", odd, "feature/x/wip-1", "fix"} {
		k.push(branch)
	}
	const labels = "labels: {team: shop, sharding.fluxcd.io/key: previews, kustomize.toolkit.fluxcd.io/name: root}"
	const filter = `branches: {include: ["feature/**", main], exclude: ["**/wip-*"]}`
	k.track(labels, filter)
	k.look(meta.SucceededReason, "2 previews")
	sources, previews := k.made("feature/b", odd)
	want := map[string]string{"team": "shop", "sharding.fluxcd.io/key": "previews", v1alpha1.TrackerLabel: "fleet"}
	if got := previews[odd]; !maps.Equal(got.Labels, want) || got.Spec.Template.Secrets != v1alpha1.SecretsMask || got.Spec.ChangeRequest != "" {
		t.Errorf("the preview has %v and %+v", got.Labels, got.Spec)
	}
	want["sharding.fluxcd.io/key"] = "sources"
	if got := sources[odd]; !maps.Equal(got.Labels, want) || got.Spec.URL != k.repository.URL || got.Spec.Ignore == nil {
		t.Errorf("the source has %v and %+v", got.Labels, got.Spec)
	}

	t.Log("a push is fetched although the source's interval is an hour")
	k.push("feature/a")
	first, err := k.repository.Git(t.Context(), "rev-parse", "feature/b")
	must(t, err)
	k.awaitCommit(sources["feature/b"].Name, first)
	second := k.push("feature/b")
	k.look(meta.SucceededReason, "3 previews")
	k.made("feature/a", "feature/b", odd)
	k.awaitCommit(sources["feature/b"].Name, second)

	t.Log("an edit is undone")
	k.patch(previews[odd], `{"metadata":{"labels":null},"spec":{"template":{"secrets":"Withhold"}}}`)
	k.look(meta.SucceededReason, "")
	if _, now := k.made("feature/a", "feature/b", odd); now[odd].UID != previews[odd].UID || now[odd].Spec.Template.Secrets != v1alpha1.SecretsMask || len(now[odd].Labels) != 3 {
		t.Errorf("the preview has %v and %+v", now[odd].Labels, now[odd].Spec)
	}

	t.Log("a deleted branch loses its preview as soon as Flux misses it")
	k.deleteRef("refs/heads/feature/b")
	_, err = bed.RequestReconcile(t.Context(), sources["feature/b"])
	must(t, client.IgnoreNotFound(err))
	k.eventually(func() error { return k.gone(sources["feature/b"].Name, &sourcev1.GitRepository{}) })
	k.look(meta.SucceededReason, "")
	k.made("feature/a", odd)

	t.Log("faults delete nothing")
	k.track(labels, `branches: {include: ["feature/[a"]}`)
	k.look(v1alpha1.InvalidSpecReason, "feature/[a")
	k.patch(&sourcev1.GitRepository{ObjectMeta: k.named("fleet")}, `{"spec":{"suspend":true,"url":"`+k.repository.URL+`-gone"}}`)
	k.track(labels, filter)
	k.look(v1alpha1.DownloadFailedReason, "404")
	k.made("feature/a", odd)

	k.track(labels, filter+", suspend: true")
	k.deleteTracker()
	k.made()
	must(t, k.get("lookalike", &sourcev1.GitRepository{}))
}

func TestTrackerPullRequests(t *testing.T) {
	t.Parallel()
	running := controller(t)
	const forkRef = "main"
	for _, api := range []string{forges.GitHub, forges.GitLab, forges.Gitea} {
		t.Run(api, func(t *testing.T) {
			t.Parallel()
			k := newTracking(t, bed, "tracker-"+api)
			forge, url := k.serveForge(api)
			k.apply("v1", "Secret", "name: forge", "stringData: {password: "+forgeToken+"}")
			guest, err := bed.NewRepository(t.Context(), k.namespace+"-fork")
			must(t, err)
			forked, err := guest.Commit(t.Context(), forkRef, "", lab.Change{Write: lab.Files{"README.md": "A guest's.\n"}})
			must(t, err)
			forge.Put(
				forges.Pull{Number: 1, Branch: "one", Base: "main", Commit: k.push("one")},
				forges.Pull{Number: 2, Branch: "two", Base: "release", Commit: k.push("two")},
				forges.Pull{Number: 3, Branch: forkRef, Base: "main", Commit: forked, Fork: "git/" + k.namespace + "-fork"},
				forges.Pull{Number: 4, Branch: "four", Base: "main", Commit: k.push("four")},
			)
			spec := fmt.Sprintf("template: {secrets: Mask}, pullRequests: {provider: %s, url: %q, secretRef: {name: forge}", api, url)
			k.track("", spec+"}")
			k.look(meta.SucceededReason, "2 previews")
			k.made("one", "four")

			k.track("", spec+", forks: true}")
			k.look(meta.SucceededReason, "3 previews")
			sources, previews := k.made("one", "four", forkRef)
			if own, fork := previews["one"].Spec, previews[forkRef].Spec; own.Template.Secrets != v1alpha1.SecretsMask ||
				fork.Template.Secrets != v1alpha1.SecretsWithhold || fork.ChangeRequest != "3" || sources[forkRef].Spec.URL != guest.URL {
				t.Errorf("the previews are %+v and %+v", own, fork)
			}
			k.awaitCommit("fleet-pr-3", forked)

			t.Log("a later page fails")
			forge.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				failing := r.URL.Query().Get("page") == "2"
				if failing {
					http.Error(w, forgeToken, http.StatusBadGateway)
				}
				return failing
			})
			k.look(v1alpha1.DownloadFailedReason, "502")
			k.made("one", "four", forkRef)
			var events corev1.EventList
			must(t, bed.Client.List(t.Context(), &events, client.InNamespace(k.namespace)))
			if strings.Contains(fmt.Sprint(k.tracker, events.Items, running.Log()), forgeToken) {
				t.Error("the token is in the status, an event or the log")
			}

			t.Log("somebody else has the name of a new request, and an old one closes")
			forge.Intercept(nil)
			k.source("name: fleet-pr-5, labels: {releasepreview.dev/tracker: fleet}", "ref: {branch: main}")
			forge.Put(forges.Pull{Number: 1, Base: "main", Closed: true}, forges.Pull{Number: 5, Branch: "five", Base: "main", Commit: k.push("five")})
			k.look(v1alpha1.NameTakenReason, "GitRepository/"+k.namespace+"/fleet-pr-5")
			k.made("four", forkRef)

			t.Log("the tracker comes back by itself after a rate limit")
			var limited atomic.Bool
			forge.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
				if limited.Swap(true) {
					return false
				}
				forge.Put(forges.Pull{Number: 4, Base: "main", Closed: true}, forges.Pull{Number: 5, Base: "main", Closed: true})
				w.Header().Set("Retry-After", "1")
				w.WriteHeader(http.StatusTooManyRequests)
				return true
			})
			_, err = bed.RequestReconcile(t.Context(), &k.tracker)
			must(t, err)
			k.eventually(func() error {
				if must(t, k.get("fleet", &k.tracker)); k.tracker.Status.Summary != "1 preview" {
					return fmt.Errorf("the status is %+v", k.tracker.Status)
				}
				return nil
			})

			t.Log("a long pause is kept, even on request, and does not hold up deletion")
			forge.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
				w.Header().Set("Retry-After", "3600")
				w.WriteHeader(http.StatusTooManyRequests)
				return true
			})
			k.look(v1alpha1.RateLimitedReason, "until")
			calls := forge.Listings()
			k.look(v1alpha1.RateLimitedReason, "until")
			if k.made(forkRef); forge.Listings() != calls {
				t.Error("the forge was asked during its pause")
			}
			k.deleteTracker()
			k.made()
			var theirs sourcev1.GitRepository
			if must(t, k.get("fleet-pr-5", &theirs)); theirs.Generation != 1 || len(theirs.OwnerReferences) > 0 {
				t.Errorf("somebody else's source became %+v", theirs)
			}
		})
	}
}

func TestTrackerTrust(t *testing.T) {
	t.Parallel()
	controller(t)
	platform, k := newTracking(t, bed, "tracker-platform"), newTracking(t, bed, "tracker-tenant")
	platform.push("topic")
	const theirs = "branches: {}, productionSourceRef: {kind: GitRepository, name: fleet, namespace: tracker-platform}"
	for _, bound := range []string{"secretRef: {name: git}", "proxySecretRef: {name: proxy}", "provider: azure", "include: [{repository: {name: other}}]"} {
		// Suspended first, so that no source-controller looks for a cloud identity.
		platform.source("name: fleet", "suspend: true, ref: {branch: main}, secretRef: {name: git}")
		platform.source("name: fleet", "suspend: true, ref: {branch: main}, "+bound)
		k.track("", theirs)
		k.look(v1alpha1.AccessDeniedReason, "which stay there")
		k.made()
	}
	platform.source("name: fleet", "ref: {branch: main}")
	k.look(meta.SucceededReason, "1 preview")
	k.made("topic")

	k.push("own")
	k.source("name: fleet", "ref: {branch: main}, recurseSubmodules: true")
	k.track("", "branches: {}")
	k.look(v1alpha1.RefusedReason, "trustSubmodules")
	k.track("", "branches: {}, trustSubmodules: true")
	k.look(meta.SucceededReason, "1 preview")
	k.made("own")

	k.track("", fmt.Sprintf("trustSubmodules: true, pullRequests: {provider: gitea, url: %q}", bed.Webhook.URL))
	k.look(v1alpha1.RefusedReason, "--allowed-source-hosts")
	k.source("name: fleet", "suspend: true, ref: {tag: v1}")
	k.look(v1alpha1.InvalidSpecReason, "baseBranch")
	k.deleteTracker()
	k.made()
}

// TestTrackerLockedDown has a lab of its own, as it changes the controller's rights and flags.
func TestTrackerLockedDown(t *testing.T) {
	t.Parallel()
	controller(t) // The two labs must not build the binary at once.
	own, err := lab.Start(t.Context())
	must(t, err)
	t.Cleanup(own.Stop)
	_, err = own.StartController(t.Context(), lab.ControllerOptions{
		Config: "read-only", Flags: []string{"--no-cross-namespace-refs", "--watch-label-selector=sharding.fluxcd.io/key=one"},
	})
	must(t, err)
	const shard = "labels: {sharding.fluxcd.io/key: one}"
	k := newTracking(t, own, lab.Namespace)
	k.push("topic")
	k.track(shard, "branches: {}, productionSourceRef: {kind: GitRepository, name: fleet, namespace: default}")
	k.look(v1alpha1.AccessDeniedReason, "--no-cross-namespace-refs")
	k.track(shard, "branches: {}")
	k.look(v1alpha1.AccessDeniedReason, "bind the ClusterRole preview-controller-trackers")
	k.made()

	must(t, own.Kubectl("apply", "--filename", "../config/samples/tracker-binding.yaml").Run())
	k.look(meta.SucceededReason, "1 preview")
	_, previews := k.made("topic")
	k.eventually(func() error {
		preview := previews["topic"]
		if must(t, k.get(preview.Name, preview)); len(preview.Status.Conditions) == 0 {
			return fmt.Errorf("the shard has not taken up %s", preview.Name)
		}
		return nil
	})
	k.deleteTracker()
	k.made()
}
