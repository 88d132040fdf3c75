package faults

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const (
	passes = "success"
	fails  = "failure"
)

func TestRequestsLoseNothing(t *testing.T) {
	t.Parallel()
	r := track(t, "chart-not-bumped", nil)
	r.propose(t, 1, r.withTag("2.0.0"))
	r.look(t)
	r.awaitAnswer(t, 1, "2.0.0", passes)

	// notification-controller logs in for a comment while the sender waits.
	holdLogins := func() (waiting *atomic.Int32, release func()) {
		waiting, released := &atomic.Int32{}, make(chan struct{})
		r.forge.Intercept(func(_ http.ResponseWriter, request *http.Request) bool {
			if strings.HasSuffix(request.URL.Path, "/user") {
				waiting.Add(1)
				select {
				case <-released:
				case <-request.Context().Done():
				}
			}
			return false
		})
		return waiting, func() { r.forge.Intercept(nil); close(released) }
	}
	awaitLogin := func(t *testing.T, waiting *atomic.Int32) {
		eventually(t, func() error {
			if waiting.Load() == 0 {
				return errors.New("no comment is under way")
			}
			return nil
		})
	}
	t.Run("a slow forge holds up no status, and Delivered waits for it", func(t *testing.T) {
		waiting, release := holdLogins()
		r.propose(t, 1, r.withTag("3.0.0"))
		r.look(t)
		awaitLogin(t, waiting)
		r.propose(t, 1, r.withTag("4.0.0"))
		r.look(t)
		preview := r.NewBranchPreview(nameOf(1), "")
		must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
			if !strings.HasSuffix(preview.Status.Revision, r.commits[1]) {
				return fmt.Errorf("the status is of %s", preview.Status.Revision)
			}
			return nil
		}))
		r.awaitNotified(t, 1, meta.ProgressingReason, "")
		release()
		r.awaitAnswer(t, 1, "4.0.0", passes)
	})
	t.Run("a kill cancels a comment that notification-controller has counted", func(t *testing.T) {
		waiting, release := holdLogins()
		r.propose(t, 1, r.broken())
		r.look(t)
		awaitLogin(t, waiting)
		r.controller.Kill()
		release()
		must(t, r.controller.Restart(t.Context()))
		r.awaitAnswer(t, 1, "WillFail", fails)
	})
	t.Run("the forge refuses what notification-controller has accepted", func(t *testing.T) {
		r.awaitNotified(t, 1, v1alpha1.DeliveredReason, "")
		r.forge.Intercept(func(w http.ResponseWriter, request *http.Request) bool {
			if request.Method != http.MethodGet {
				w.WriteHeader(http.StatusTooManyRequests)
			}
			return request.Method != http.MethodGet
		})
		heard := len(r.chat(nameOf(1), "Preview"))
		r.propose(t, 1, r.withTag("5.0.0"))
		r.look(t)
		r.awaitNotified(t, 1, v1alpha1.DeliveryFailedReason, "could not pass the event on")
		r.forge.Intercept(nil)
		r.awaitAnswer(t, 1, "5.0.0", passes)
		r.awaitNotified(t, 1, v1alpha1.DeliveredReason, "")
		if chat := r.chat(nameOf(1), "Preview"); len(chat) != heard+1 {
			t.Errorf("chat heard the attempts: %v", chat[heard:])
		}
	})
	t.Run("a controller that is stopped waits for the answer, and repeats nothing", func(t *testing.T) {
		waiting, release := holdLogins()
		sent := len(ours(r.Sent(), sourceKind, "Preview"))
		r.propose(t, 1, r.withTag("5.1.0"))
		r.look(t)
		awaitLogin(t, waiting)
		logged := len(r.controller.Log())
		must(t, syscall.Kill(r.controller.PID(), syscall.SIGTERM))
		eventually(t, func() error {
			if !strings.Contains(r.controller.Log()[logged:], "Shutdown signal received") {
				return errors.New("the controller has not begun to stop")
			}
			return nil
		})
		release()
		eventually(t, func() error {
			if r.controller.Running() {
				return errors.New("the controller is still running")
			}
			return nil
		})
		must(t, r.controller.Restart(t.Context()))
		r.awaitAnswer(t, 1, "5.1.0", passes)
		r.awaitNotified(t, 1, v1alpha1.DeliveredReason, "")
		if posts := ours(r.Sent(), sourceKind, "Preview")[sent:]; len(posts) != 2 {
			t.Errorf("want one event for the comment and one for the status, got %v", posts)
		}
	})
	t.Run("an Alert that comes later gets the present result", func(t *testing.T) {
		must(t, bed.Kubectl("delete", "alert", "statuses", "--namespace", r.Name).Run())
		r.propose(t, 2, r.withTag("6.0.0"))
		r.look(t)
		r.awaitAnswer(t, 2, "6.0.0", "")
		must(t, bed.Apply(t.Context(), "---\n"+fmt.Sprintf(requestAlerts, r.Name, r.forgeURL)))
		r.awaitAnswer(t, 2, "6.0.0", passes)
		if chat := r.chat(nameOf(2), "Preview"); len(chat) != 1 {
			t.Errorf("chat heard %v", chat)
		}
	})
}

func TestRequestsThatEndHearNothing(t *testing.T) {
	t.Parallel()
	r := track(t, "release-removed", nil)
	for number := 1; number <= 3; number++ {
		r.propose(t, number, r.withTag(fmt.Sprintf("%d.0.0", number+1)))
	}
	r.look(t)
	for number := 1; number <= 3; number++ {
		r.awaitAnswer(t, number, fmt.Sprintf("%d.0.0", number+1), passes)
	}
	checkUntold := func(t *testing.T, number int, comment string) {
		if chat := r.chat(nameOf(number), "Preview"); len(chat) != 1 || r.comment(number) != comment {
			t.Errorf("chat heard %v, and the comment is\n%s", chat, r.comment(number))
		}
	}

	t.Run("a closed request's branch is pushed", func(t *testing.T) {
		comment := r.comment(1)
		r.close(1)
		_, err := r.Push(t.Context(), topic(1), r.broken())
		must(t, err)
		r.awaitGone(t, 1)
		checkUntold(t, 1, comment)
	})
	t.Run("a commit is replaced before Flux fetches its successor", func(t *testing.T) {
		_, err := r.Repository.Commit(t.Context(), topic(2), lab.ProductionBranch, r.broken())
		must(t, err)
		r.controller.Kill()
		must(t, r.Fetch(t.Context(), topic(2)))
		r.propose(t, 2, r.withTag("7.0.0"))
		must(t, r.controller.Restart(t.Context()))
		r.awaitAnswer(t, 2, "7.0.0", passes)
		if chat := r.chat(nameOf(2), "Preview"); len(chat) != 2 {
			t.Errorf("chat heard %v", chat)
		}
		r.close(2)
	})
	t.Run("the forge closes a merged request late", func(t *testing.T) {
		comment := r.comment(3)
		r.merge(t, topic(3))
		r.upgrade(t, "4.0.0")
		r.awaitNotified(t, 3, meta.ProgressingReason, "may have been merged")
		r.close(3)
		r.look(t)
		r.awaitGone(t, 3)
		checkUntold(t, 3, comment)
	})
	t.Run("a request without a tracker is squashed", func(t *testing.T) {
		r.branch(t, "manual", r.withTag("8.0.0"))
		source := &sourcev1.GitRepository{}
		source.Namespace, source.Name = r.Name, "manual"
		must(t, bed.Client.Patch(t.Context(), source, client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"labels":{"releasepreview.dev/tracker":"fleet"}}}`))))
		preview := r.NewBranchPreview("manual", "manual")
		preview.Labels, preview.Spec.ChangeRequest = r.tracker.Labels, "9"
		must(t, bed.Client.Create(t.Context(), preview))
		awaitSettled := func(verdict v1alpha1.Verdict) {
			must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
				if status := preview.Status; status.Verdict != verdict || status.LastNotifiedDigest != status.Digest || !strings.Contains(r.comment(9), "8.0.0") {
					return fmt.Errorf("the comment is %q, and the status %+v", r.comment(9), status)
				}
				return nil
			}))
		}
		awaitSettled(v1alpha1.VerdictChanges)
		r.commit(t, r.withTag("8.0.0"))
		r.upgrade(t, "8.0.0")
		if awaitSettled(v1alpha1.VerdictNoChanges); preview.Status.Delivery.Comment.Verdict != v1alpha1.VerdictChanges {
			t.Errorf("the comment was replaced: %+v", preview.Status.Delivery)
		}
	})
	t.Run("a tracker is deleted without a controller", func(t *testing.T) {
		must(t, bed.Client.Patch(t.Context(), r.tracker, client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":["`+v1alpha1.TrackerFinalizer+`"]},"spec":{"suspend":true}}`))))
		eventually(t, func() error {
			var latest v1alpha1.BranchTracker
			if must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(r.tracker), &latest)); len(latest.Finalizers) > 0 {
				return fmt.Errorf("the tracker has %v", latest.Finalizers)
			}
			return nil
		})
		r.controller.Kill()
		must(t, bed.Client.Delete(t.Context(), r.tracker))
		if err := bed.Client.Get(t.Context(), client.ObjectKeyFromObject(r.tracker), r.tracker); !apierrors.IsNotFound(err) {
			t.Errorf("the tracker is still there: %v", err)
		}
	})
}

func TestRequestsTakeTurns(t *testing.T) {
	t.Parallel()
	const limit, open = 2, 5
	r := track(t, "immutable-selector", func(spec *v1alpha1.BranchTrackerSpec) { spec.Limit = limit })
	for number := 1; number <= open; number++ {
		r.propose(t, number, r.withTag(fmt.Sprintf("2.%d.0", number)))
	}
	// awaitRest returns a request that has no preview.
	awaitRest := func(production string) (leftOut int) {
		r.look(t)
		eventually(t, func() error {
			var previews v1alpha1.BranchPreviewList
			must(t, bed.Client.List(t.Context(), &previews, client.InNamespace(r.Name)))
			if len(previews.Items) > limit {
				t.Fatalf("there are %d previews", len(previews.Items))
			}
			var tracker v1alpha1.BranchTracker
			must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(r.tracker), &tracker))
			for number := 1; number <= open; number++ {
				if r.status(number) == "" {
					return fmt.Errorf("request %d has no status: %+v", number, tracker.Status)
				}
				if _, err := r.preview(t, nameOf(number)); err != nil {
					leftOut = number
				}
			}
			for _, preview := range previews.Items {
				if !strings.HasSuffix(preview.Status.ProductionRevision, production) || preview.Status.LastNotifiedDigest != preview.Status.Digest {
					return fmt.Errorf("%s is not answered: %v", preview.Name, preview.Status.Conditions)
				}
			}
			if tracker.Status.Waiting > 0 || tracker.Status.LeftOut != open-limit || len(previews.Items) != limit || tracker.Status.LastHandledReconcileAt != tracker.Annotations[meta.ReconcileRequestAnnotation] {
				return fmt.Errorf("the tracker has %+v", tracker.Status)
			}
			return nil
		})
		return leftOut
	}
	r.look(t)
	eventually(t, func() error {
		var tracker v1alpha1.BranchTracker
		must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(r.tracker), &tracker))
		if tracker.Status.Summary != "2 previews, 3 over the limit" {
			return fmt.Errorf("the summary is %q", tracker.Status.Summary)
		}
		return nil
	})
	pushed := awaitRest("")

	t.Log("a request without a place is pushed, and the controller restarts")
	r.propose(t, pushed, r.broken())
	must(t, r.controller.Restart(t.Context()))
	r.awaitAnswer(t, pushed, "WillFail", fails)
	awaitRest("")

	t.Log("production moves, so that all are stale and only some results differ")
	r.propose(t, 1, lab.Change{Write: lab.Files{"NOTES.md": "A request's.\n"}})
	awaitRest("")
	heard := len(ours(r.Delivered(), v1alpha1.BranchPreviewKind, "Preview"))
	production, err := r.Push(t.Context(), lab.ProductionBranch, lab.Change{Write: lab.Files{"NOTES.md": "Production's.\n"}})
	must(t, err)
	r.awaitAnswer(t, 1, "MergeConflict", fails)
	awaitRest(production)
	if chat := ours(r.Delivered(), v1alpha1.BranchPreviewKind, "Preview"); len(chat) != heard+1 {
		t.Errorf("new turns repeated their messages: %v", chat[heard:])
	}

	t.Log("the plugin answers for a request that has no preview")
	plugin, err := bed.Build(t.Context(), "kubectl-preview")
	must(t, err)
	must(t, bed.Apply(t.Context(), fmt.Sprintf(previewReader, r.Name)))
	ask := func(number int, text string, args ...string) {
		t.Helper()
		command := exec.CommandContext(t.Context(), plugin, append(args, "--kubeconfig", bed.Kubeconfig, "-n", r.Name)...)
		out, _ := command.CombinedOutput()
		want := map[string]int{"wait": 0, "diff": 1}[args[0]]
		if number == pushed {
			want = 4
		}
		if number == 1 {
			want = 2
		}
		if code := command.ProcessState.ExitCode(); code != want || !strings.Contains(string(out), text) {
			t.Errorf("%v: want exit %d with %q, got %d: %s", args, want, text, code, out)
		}
	}
	number := awaitRest(production)
	ask(number, "only the verdict is kept", "wait", "bt/fleet", "--revision", r.commits[number], "--as=reader", "--timeout=6s")
	ask(number, "has given its place", "diff", "bp/"+nameOf(number), "--as=reader")
	ask(number, "@"+r.commits[number][:7], "diff", "bp/"+nameOf(number))
	number = awaitRest(production)
	ask(number, "bp/"+nameOf(number), "wait", "bt/fleet", "--revision", r.commits[number][:7])
	var tracker v1alpha1.BranchTracker
	must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(r.tracker), &tracker))
	if _, err := r.preview(t, nameOf(number)); err != nil || len(tracker.Annotations) != 1 {
		t.Errorf("wait gave request %d no new turn (%v), or left its request behind: %v", number, err, tracker.Annotations)
	}
}

const previewReader = `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: %[1]s}
rules: [{apiGroups: [releasepreview.dev], resources: ["*"], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: User, name: reader}]`

// reasons returns those of the messages about the staging source.
func (s site) reasons() string {
	var all []string
	for _, post := range ours(s.Delivered(), sourceKind, "Preview") {
		all = append(all, strings.TrimPrefix(post.Reason, "Preview"))
	}
	return strings.Join(all, " ")
}

// awaitChat waits until a preview has a verdict and nothing left to send, and checks all that chat has heard.
func (s site) awaitChat(t *testing.T, preview *v1alpha1.ReleasePreview, verdict v1alpha1.Verdict, reasons string) {
	t.Helper()
	must(t, bed.AwaitPreview(t.Context(), preview, func() error {
		notified := apimeta.FindStatusCondition(preview.Status.Conditions, v1alpha1.NotifiedCondition)
		if preview.Status.Verdict != verdict || notified == nil || notified.Reason == meta.ProgressingReason || len(s.reasons()) < len(reasons) {
			return fmt.Errorf("want %s, got %s and the chat %q: %v", verdict, preview.Status.Verdict, s.reasons(), preview.Status.Conditions)
		}
		return nil
	}))
	if got := s.reasons(); got != reasons {
		t.Fatalf("chat heard %q, want %q", got, reasons)
	}
}

func TestBurstEndsInOneMessage(t *testing.T) {
	t.Parallel()
	s := deploy(t, "post-renderers")
	_, labels := shard(t, s.Name, "--notify-quiet-period=30s")
	s.push(t, s.withTag("2.0.0"))
	preview := s.create(t, func(p *v1alpha1.ReleasePreview) { p.Labels = labels })
	s.awaitChat(t, preview, v1alpha1.VerdictChanges, "Changes")
	for i := range 8 {
		must(t, bed.AwaitRevision(t.Context(), preview, s.push(t, s.withTag(fmt.Sprintf("3.%d.0", i)))))
	}
	s.push(t, s.broken())
	s.awaitChat(t, preview, v1alpha1.VerdictWillFail, "Changes WillFail")
}

// TestOnlyWhatLastsIsHeard stops shared servers, so runs alone.
func TestOnlyWhatLastsIsHeard(t *testing.T) {
	s := deploy(t, "release-renamed")
	s.push(t, s.broken())
	preview := s.create(t, nil)
	s.awaitChat(t, preview, v1alpha1.VerdictWillFail, "WillFail")
	// Losing its cache is what makes a restarted controller need the servers.
	outage := func(running *lab.Controller, cache string, server *lab.Server) (end func()) {
		running.Kill()
		must(t, os.RemoveAll(cache))
		server.SetDown(true)
		t.Cleanup(func() { server.SetDown(false) })
		must(t, running.Restart(t.Context()))
		return func() { server.SetDown(false); must(t, bed.Recheck(t.Context(), preview)) }
	}
	for name, server := range map[string]*lab.Server{"source-controller": bed.Artifacts, "Git": bed.Sources} {
		t.Log("the controller restarts while", name, "is down for a moment")
		end := outage(controller, cacheDir, server)
		must(t, bed.AwaitPreview(t.Context(), preview, func() error {
			if status := preview.Status; status.Verdict != v1alpha1.VerdictUnknown {
				return fmt.Errorf("the status does not show the outage: %s", status.Summary)
			}
			return nil
		}))
		end()
		s.awaitChat(t, preview, v1alpha1.VerdictWillFail, "WillFail")
		awaitReason(t, preview, v1alpha1.NotifiedCondition, v1alpha1.DeliveredReason)
	}

	t.Log("an outage lasts, and ends across a restart")
	cache := t.TempDir()
	impatient, labels := shard(t, s.Name, "--notify-patience=1s", "--notify-quiet-period=100ms", "--cache-dir="+cache)
	impatient.Kill()
	patch := client.MergeFrom(preview.DeepCopy())
	preview.Labels = labels
	must(t, bed.Client.Patch(t.Context(), preview, patch))
	end := outage(impatient, cache, bed.Artifacts)
	s.awaitChat(t, preview, v1alpha1.VerdictUnknown, "WillFail Unknown")
	must(t, impatient.Restart(t.Context()))
	end()
	s.awaitChat(t, preview, v1alpha1.VerdictWillFail, "WillFail Unknown WillFail")

	t.Log("the branch goes back to what production has, and then changes nothing again")
	s.push(t, lab.Change{Write: lab.Files{lab.ReleaseFile: s.Main.Write[lab.ReleaseFile]}})
	s.awaitChat(t, preview, v1alpha1.VerdictNoChanges, "WillFail Unknown WillFail NoChanges")
	s.push(t, s.withTag("2.0.0"))
	s.awaitChat(t, preview, v1alpha1.VerdictChanges, "WillFail Unknown WillFail NoChanges Changes")
	s.push(t, lab.Change{Write: lab.Files{lab.ReleaseFile: s.Main.Write[lab.ReleaseFile]}})
	s.awaitChat(t, preview, v1alpha1.VerdictNoChanges, "WillFail Unknown WillFail NoChanges Changes")

	t.Log("the branch is deleted, and made again with another commit")
	const heard = "WillFail Unknown WillFail NoChanges Changes Changes"
	s.push(t, s.withTag("3.0.0"))
	s.awaitChat(t, preview, v1alpha1.VerdictChanges, heard)
	_, err := s.Repository.Git(t.Context(), "update-ref", "-d", "refs/heads/"+lab.StagingBranch)
	must(t, errors.Join(err, s.Fetch(t.Context(), lab.StagingBranch)))
	s.awaitChat(t, preview, v1alpha1.VerdictUnknown, heard+" Unknown")
	s.push(t, s.broken())
	s.awaitChat(t, preview, v1alpha1.VerdictWillFail, heard+" Unknown WillFail")
}
