package notify

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"

	notificationapi "github.com/fluxcd/notification-controller/api/v1"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

var (
	plane   *controlplane.ControlPlane
	cluster client.Client
)

func TestMain(m *testing.M) {
	err := startCluster()
	code := 1
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	} else {
		code = m.Run()
	}
	if plane != nil {
		plane.Stop()
	}
	os.Exit(code)
}

func startCluster() (err error) {
	if plane, err = controlplane.Start(controlplane.Options{}); err != nil {
		return err
	}
	const kinds = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/eventSources/items/properties/kind/enum/-"
	patch := fmt.Sprintf(`[{"op":"add","path":%[1]q,"value":"ReleasePreview"},{"op":"add","path":%[1]q,"value":"BranchPreview"}]`, kinds)
	if out, err := plane.Kubectl("patch", "crd", "alerts.notification.toolkit.fluxcd.io", "--type=json", "-p", patch).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), notificationv1.AddToScheme(scheme), sourcev1.AddToScheme(scheme)); err != nil {
		return err
	}
	cluster, err = client.New(plane.Config, client.Options{Scheme: scheme})
	return err
}

// bed is a namespace with a staging source, and a stand-in for notification-controller that records events.
type bed struct {
	*testing.T
	*Notifier
	namespace string

	mu     sync.Mutex
	events []eventv1.Event
	answer int
}

func newBed(t *testing.T) *bed {
	b := &bed{T: t, answer: http.StatusAccepted}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	b.must(cluster.Create(t.Context(), namespace))
	b.namespace = namespace.Name
	b.must(cluster.Create(t.Context(), &sourcev1.GitRepository{
		ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "staging", Labels: map[string]string{"team": "shop"}},
		Spec:       sourcev1.GitRepositorySpec{URL: "http://127.0.0.1:1/fleet"},
	}))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.mu.Lock()
		defer b.mu.Unlock()
		var event eventv1.Event
		if err := json.NewDecoder(r.Body).Decode(&event); err != nil {
			t.Error(err)
		}
		b.events = append(b.events, event)
		w.WriteHeader(b.answer)
	}))
	t.Cleanup(server.Close)
	b.Notifier = New(Options{Address: server.URL, Reader: cluster})
	return b
}

func (b *bed) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

type (
	eventSource = notificationapi.CrossNamespaceObjectReference
	// tweak changes an Alert and its Provider before they are created.
	tweak func(*notificationv1.Alert, *notificationv1.Provider)
)

func on(kinds ...string) tweak {
	return func(a *notificationv1.Alert, _ *notificationv1.Provider) {
		a.Spec.EventSources = nil
		for _, kind := range kinds {
			a.Spec.EventSources = append(a.Spec.EventSources, eventSource{Kind: kind, Name: "*"})
		}
	}
}

// alert creates an Alert on the staging source, and a Provider of the same name.
func (b *bed) alert(name, providerType string, tweaks ...tweak) {
	b.Helper()
	id := metav1.ObjectMeta{Namespace: b.namespace, Name: name}
	provider := &notificationv1.Provider{ObjectMeta: id, Spec: notificationv1.ProviderSpec{Type: providerType, Address: "http://127.0.0.1:1"}}
	alert := &notificationv1.Alert{ObjectMeta: id, Spec: notificationv1.AlertSpec{
		ProviderRef: meta.LocalObjectReference{Name: name}, EventSources: []eventSource{{Kind: "GitRepository", Name: "staging"}},
	}}
	for _, change := range tweaks {
		change(alert, provider)
	}
	b.must(cluster.Create(b.Context(), provider))
	b.must(cluster.Create(b.Context(), alert))
}

func revision(branch string, commit int) string { return fmt.Sprintf("%s@sha1:%040d", branch, commit) }

// message returns a result that sets the image tag.
func (b *bed) message(commit int, tag string) Message {
	to, _ := json.Marshal(tag)
	return Message{
		Preview:     &v1alpha1.ReleasePreview{ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "web", UID: types.UID("preview")}},
		PreviewKind: v1alpha1.ReleasePreviewKind,
		Source:      source.Ref{Kind: "GitRepository", Namespace: b.namespace, Name: "staging"},
		Document: report.ForRelease(report.Release{Namespace: "apps", Name: "web", Result: v1alpha1.Result{
			Revision: revision("staging", commit), Verdict: v1alpha1.VerdictChanges, Action: v1alpha1.ActionUpgrade, Digest: "sha256:" + tag,
			Chart:  &v1alpha1.ChartChange{Name: "web", Version: v1alpha1.Transition{To: "1.0.0"}, AppVersion: v1alpha1.Transition{To: "2.0.0"}},
			Values: []v1alpha1.ValueChange{{FieldChange: v1alpha1.FieldChange{Path: ".image.tag", From: `"6.6.0"`, To: string(to)}}},
		}}),
		ProductionRevision: revision("main", 999),
	}
}

func (b *bed) pullRequest(commit int, tag string) Message {
	m := b.message(commit, tag)
	m.PreviewKind, m.ChangeRequest, m.CommitStatus = branchKind, "7", true
	return m
}

func (b *bed) answerWith(code int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.answer = code
}

// taken returns the events that came since the last call.
func (b *bed) taken() []eventv1.Event {
	b.mu.Lock()
	defer b.mu.Unlock()
	events := b.events
	b.events = nil
	return events
}

// outcome is who heard a message, or why nobody did.
type outcome struct {
	alerts    []string
	whySilent string
}

// send addresses every role unless some are given.
func (b *bed) send(m Message, roles ...Role) (outcome, []eventv1.Event) {
	b.Helper()
	if len(roles) == 0 {
		roles = []Role{RoleMessage, RoleComment, RoleStatus}
	}
	dispatch, err := b.Prepare(b.Context(), m, roles...)
	b.must(err)
	_, err = dispatch.Send(b.Context())
	b.must(err)
	return outcome{slices.Concat(slices.Collect(maps.Values(dispatch.Alerts()))...), dispatch.WhySilent()}, b.taken()
}

func (b *bed) assume(settings flux.Notification) {
	b.options.Settings = func(context.Context) (flux.Notification, error) { return settings, nil }
}
