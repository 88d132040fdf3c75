package faults

import (
	"context"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// requests is a site whose pull requests are tracked by a controller of its own, with chat, comments and commit statuses.
type requests struct {
	*landings
	controller *lab.Controller
	forge      *forges.StandIn
	forgeURL   string
	tracker    *v1alpha1.BranchTracker
	// commits are the heads of the open requests.
	commits map[int]string
}

// The forge is on another port than Git, so a GitRepository makes its host known.
const requestAlerts = `{apiVersion: v1, kind: Secret, metadata: {name: forge, namespace: %[1]s}, stringData: {token: forge-token, bearerToken: forge-token}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: on-forge, namespace: %[1]s}
spec: {interval: 1h, suspend: true, url: "%[2]s/git/other"}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: comments, namespace: %[1]s}
spec: {type: githubpullrequestcomment, address: "%[2]s/git/%[1]s", secretRef: {name: forge}}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: statuses, namespace: %[1]s}
spec: {type: github, address: "%[2]s/git/%[1]s", secretRef: {name: forge}, commitStatusExpr: "'releasepreview/' + event.metadata.cluster"}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: comments, namespace: %[1]s}
spec: {providerRef: {name: comments}, eventSources: [{kind: GitRepository, name: "*", matchLabels: {releasepreview.dev/tracker: fleet}}]}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: statuses, namespace: %[1]s}
spec:
  providerRef: {name: statuses}
  eventSources: [{kind: GitRepository, name: "*", matchLabels: {releasepreview.dev/tracker: fleet}}]
  inclusionList: ["^Commit status of"]
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: requests, namespace: %[1]s}
spec: {providerRef: {name: chat}, eventSources: [{kind: BranchPreview, name: "*"}]}`

// shard starts a controller for the objects that carry the label it returns.
func shard(t *testing.T, name string, flags ...string) (*lab.Controller, map[string]string) {
	t.Helper()
	started, err := controller.Sibling(t.Context(), append(flags, "--watch-label-selector="+shardLabel+"="+name)...)
	must(t, err)
	t.Cleanup(func() {
		if started.Kill(); t.Failed() {
			log := started.Log()
			t.Logf("the log of shard %s:\n%s", name, log[max(0, len(log)-3000):])
		}
	})
	return started, map[string]string{shardLabel: name}
}

func track(t *testing.T, scenario string, adjust func(*v1alpha1.BranchTrackerSpec), flags ...string) *requests {
	t.Helper()
	r := &requests{landings: follow(t, scenario), commits: map[int]string{}}
	r.forge = &forges.StandIn{API: forges.GitHub, Repository: "git/" + r.Name, Token: "forge-token"}
	server := httptest.NewServer(r.forge)
	t.Cleanup(server.Close)
	r.forgeURL = server.URL
	must(t, bed.Apply(t.Context(), "---\n"+fmt.Sprintf(requestAlerts, r.Name, server.URL)))
	r.tracker = &v1alpha1.BranchTracker{ObjectMeta: metav1.ObjectMeta{Namespace: r.Name, Name: "fleet"}}
	r.controller, r.tracker.Labels = shard(t, r.Name, append([]string{"--notify-quiet-period=200ms"}, flags...)...)
	r.tracker.Spec = v1alpha1.BranchTrackerSpec{
		ProductionSourceRef: v1alpha1.SourceReference{Kind: sourceKind, Name: lab.ProductionSource}, Interval: &metav1.Duration{Duration: time.Hour},
		PullRequests: &v1alpha1.PullRequestFilter{Provider: v1alpha1.ForgeGitHub, URL: server.URL, SecretRef: &meta.LocalObjectReference{Name: "forge"}},
		Template:     v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsMask, Notify: &v1alpha1.Notify{CommitStatus: true}},
	}
	if adjust != nil {
		adjust(&r.tracker.Spec)
	}
	must(t, bed.Client.Create(t.Context(), r.tracker))
	t.Cleanup(func() { _ = bed.Client.Delete(context.Background(), r.tracker) })
	return r
}

func topic(number int) string { return fmt.Sprint("topic-", number) }

func nameOf(number int) string { return fmt.Sprint("fleet-pr-", number) }

// broken is refused by the API server.
func (s site) broken() lab.Change { return s.withValues("{replicas: -2}") }

// propose opens a request, or replaces its commit, with a change to main. The tracker is not told.
func (r *requests) propose(t *testing.T, number int, change lab.Change) {
	t.Helper()
	commit, err := r.Repository.Commit(t.Context(), topic(number), lab.ProductionBranch, change)
	must(t, err)
	r.commits[number] = commit
	r.forge.Put(forges.Pull{Number: number, Branch: topic(number), Base: lab.ProductionBranch, Commit: commit})
}

func (r *requests) close(number int) {
	delete(r.commits, number)
	r.forge.Put(forges.Pull{Number: number, Base: lab.ProductionBranch, Closed: true})
}

// look stands in for the tracker's interval.
func (r *requests) look(t *testing.T) {
	t.Helper()
	_, err := bed.RequestReconcile(t.Context(), r.tracker.DeepCopy())
	must(t, err)
}

func (r *requests) preview(t *testing.T, name string) (*v1alpha1.BranchPreview, error) {
	preview := &v1alpha1.BranchPreview{}
	return preview, bed.Client.Get(t.Context(), client.ObjectKey{Namespace: r.Name, Name: name}, preview)
}

// awaitNotified waits for the Notified condition to have a reason and some text.
func (r *requests) awaitNotified(t *testing.T, number int, reason, text string) {
	t.Helper()
	eventually(t, func() error {
		preview, err := r.preview(t, nameOf(number))
		if notified := apimeta.FindStatusCondition(preview.Status.Conditions, v1alpha1.NotifiedCondition); notified == nil || notified.Reason != reason || !strings.Contains(notified.Message, text) {
			return fmt.Errorf("want %s with %q, got %v: %w", reason, text, preview.Status.Conditions, err)
		}
		return nil
	})
}

func (r *requests) awaitGone(t *testing.T, number int) {
	t.Helper()
	eventually(t, func() error {
		for _, object := range []client.Object{&v1alpha1.BranchPreview{}, &sourcev1.GitRepository{}} {
			if err := bed.Client.Get(t.Context(), client.ObjectKey{Namespace: r.Name, Name: nameOf(number)}, object); !apierrors.IsNotFound(err) {
				return fmt.Errorf("the %T of request %d is still there: %w", object, number, err)
			}
		}
		return nil
	})
}

// comment returns the first on a request, which is the one that Flux edits.
func (r *requests) comment(number int) string {
	for _, comment := range r.forge.Comments() {
		if comment.Number == number {
			return comment.Body
		}
	}
	return ""
}

// status returns the state of the last commit status on a request's head.
func (r *requests) status(number int) string {
	for _, status := range slices.Backward(r.forge.Statuses()) {
		if status.Commit == r.commits[number] {
			return status.State
		}
	}
	return ""
}

// chat returns the messages about a preview whose reason has the prefix.
func (r *requests) chat(name, reason string) []lab.Post {
	return slices.DeleteFunc(ours(r.Delivered(), v1alpha1.BranchPreviewKind, reason), func(p lab.Post) bool { return p.InvolvedObject.Name != name })
}

// awaitAnswer waits until the comment and the last chat message hold a text, and the head has a status.
func (r *requests) awaitAnswer(t *testing.T, number int, text, state string) {
	t.Helper()
	eventually(t, func() error {
		chat := r.chat(nameOf(number), "Preview")
		if !strings.Contains(r.comment(number), text) || r.status(number) != state || len(chat) == 0 || !strings.Contains(chat[len(chat)-1].Message, text) {
			preview, _ := r.preview(t, nameOf(number))
			return fmt.Errorf("want %q and %s for request %d, got the status %q, the comment %q and the chat %v; its preview has %v", text, state, number, r.status(number), r.comment(number), chat, preview.Status.Conditions)
		}
		return nil
	})
}
