package notify

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/report"
)

const (
	valuesDiff  = ".image.tag\n- 6.6.0\n+ 6.6.1"
	sourceGroup = "source.toolkit.fluxcd.io/"
)

type (
	alert    = notificationv1.Alert
	provider = notificationv1.Provider
)

func byLabels(labels map[string]string) tweak {
	return func(a *alert, _ *provider) {
		a.Spec.EventSources[0].Name, a.Spec.EventSources[0].MatchLabels = "*", labels
	}
}

// matching says for each kind of Alert why it hears nothing, or "" if it hears.
// TestRealController checks the same table against notification-controller.
var matching = map[string]struct {
	tweak tweak
	why   string
}{
	"name":           {func(*alert, *provider) {}, ""},
	"wildcard":       {on("GitRepository"), ""},
	"labels":         {byLabels(map[string]string{"team": "shop"}), ""},
	"other-labels":   {byLabels(map[string]string{"team": "blog"}), "matchLabels"},
	"other-kind":     {on("Bucket"), "No Alert selects"},
	"other-name":     {func(a *alert, _ *provider) { a.Spec.EventSources[0].Name = "main" }, "No Alert selects"},
	"other-space":    {func(a *alert, _ *provider) { a.Spec.EventSources[0].Namespace = "elsewhere" }, "No Alert selects"},
	"errors-only":    {func(a *alert, _ *provider) { a.Spec.EventSeverity = "error" }, "eventSeverity"},
	"suspended":      {func(a *alert, _ *provider) { a.Spec.Suspend = true }, "it is suspended"},
	"provider-off":   {func(_ *alert, p *provider) { p.Spec.Suspend = true }, "provider-off is suspended"},
	"no-provider":    {func(a *alert, _ *provider) { a.Spec.ProviderRef.Name = "gone" }, "gone does not exist"},
	"included":       {func(a *alert, _ *provider) { a.Spec.InclusionList = []string{"(", "Changes: merging"} }, ""},
	"not-included":   {func(a *alert, _ *provider) { a.Spec.InclusionList = []string{"(", "Risky:"} }, "inclusionList"},
	"excluded":       {func(a *alert, _ *provider) { a.Spec.ExclusionList = []string{`image\.tag`} }, "exclusionList"},
	"bad-exclusions": {func(a *alert, _ *provider) { a.Spec.ExclusionList = []string{"("} }, ""},
}

func TestMatching(t *testing.T) {
	for name, tc := range matching {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			b.alert(name, "generic", tc.tweak)
			outcome, events := b.send(b.message(1, "6.6.1"))
			switch {
			case tc.why == "" && (len(events) != 1 || outcome.alerts[0] != b.namespace+"/"+name),
				tc.why != "" && (len(events) != 0 || len(outcome.alerts) != 0 || !strings.Contains(outcome.whySilent, tc.why)):
				t.Errorf("%d events, %+v", len(events), outcome)
			}
		})
	}
}

func TestCrossNamespace(t *testing.T) {
	b, other := newBed(t), newBed(t)
	other.alert("far", "slack", func(a *alert, _ *provider) { a.Spec.EventSources[0].Namespace = b.namespace })
	m := b.message(1, "6.6.1")
	for blocked, want := range map[bool]int{false: 1, true: 0} {
		b.assume(flux.Notification{Controller: flux.Controller{NoCrossNamespaceRefs: blocked}})
		listeners, err := b.Listeners(t.Context(), m.Preview, m.PreviewKind, m.Source)
		b.must(err)
		if _, events := b.send(m); len(events) != want || len(listeners) != 1 || strings.Contains(listeners[0].Problem, "cross-namespace") != blocked {
			t.Errorf("blocked %v: %d events, %+v", blocked, len(events), listeners)
		}
	}
}

func TestEvent(t *testing.T) {
	b := newBed(t)
	b.alert("hook", "generic")
	m := b.message(1, "6.6.1")
	m.ChangeRequest = "7"
	m.Document.Releases[0].Metadata = map[string]string{
		"app-version": "6.6.1", "owner": "<!channel>", "commit": "x", "commit_status": "update", "change_request": "1", "Revision": "x",
	}
	_, events := b.send(m)
	want := map[string]string{
		sourceGroup + "revision": revision("staging", 1), sourceGroup + "verdict": "Changes",
		sourceGroup + "chart-version": "1.0.0", sourceGroup + "app-version": "6.6.1", sourceGroup + "owner": "‹!channel>",
	}
	delete(events[0].Metadata, sourceGroup+"token")
	if diff := cmp.Diff(want, events[0].Metadata); diff != "" {
		t.Error(diff)
	}
	if e := events[0]; e.Severity != "info" || e.Reason != "PreviewChanges" || !strings.Contains(e.Message, valuesDiff) {
		t.Errorf("got %+v", e)
	}
}

func describe(events []eventv1.Event) string {
	var words []string
	for _, e := range events {
		word := e.InvolvedObject.Kind
		if e.Metadata[changeRequestKey] != "" {
			word += ":comment"
		}
		if e.Metadata[e.InvolvedObject.GroupVersionKind().Group+"/commit_status"] != "" {
			word += ":status-" + e.Severity
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestSubjects(t *testing.T) {
	both, preview, staging := on("GitRepository", "ReleasePreview"), on("ReleasePreview"), on("GitRepository")
	for _, tc := range []struct {
		alerts []tweak
		want   string
	}{
		{[]tweak{both}, "ReleasePreview"},
		{[]tweak{both, staging}, "GitRepository"},
		{[]tweak{both, preview}, "ReleasePreview"},
		{[]tweak{staging, preview}, "ReleasePreview GitRepository"},
	} {
		b := newBed(t)
		for i, sources := range tc.alerts {
			b.alert(fmt.Sprint("a", i), "slack", sources)
		}
		if outcome, events := b.send(b.message(1, "6.6.1")); describe(events) != tc.want || len(outcome.alerts) != len(tc.alerts) {
			t.Errorf("sent about %q to %v, want %q", describe(events), outcome.alerts, tc.want)
		}
	}
}

func crowded(m Message) Message {
	release := &m.Document.Releases[0]
	release.Metadata = map[string]string{}
	for i := range 16 {
		release.Metadata[fmt.Sprint("key", i)] = strings.Repeat("<", 500)
		release.Findings = append(release.Findings, v1alpha1.NewFinding(v1alpha1.Prune, "", strings.Repeat("é<🙂", 300)))
		release.Values = append(release.Values, v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: ".x", To: strings.Repeat("1", 400)}})
	}
	return m
}

func TestSmallestProviderSetsTheLimit(t *testing.T) {
	b := newBed(t)
	b.alert("slack", "slack")
	b.alert("deaf", "opsgenie", matching["not-included"].tweak)
	_, roomy := b.send(crowded(b.message(1, "6.6.1")))
	b.alert("small", "opsgenie")
	_, tight := b.send(crowded(b.message(1, "6.6.1")))
	if a, b := report.SizeOf(roomy[0].Message).Chars, report.SizeOf(tight[0].Message).Chars; a < 4096 || a > 7000 || b > 1900 {
		t.Errorf("%d characters for Slack, and %d with Opsgenie", a, b)
	}
}

func TestAnswers(t *testing.T) {
	b := newBed(t)
	b.alert("hook", "generic")
	check := func(name string, want Progress) {
		dispatch, err := b.Prepare(t.Context(), b.message(1, "6.6.1"), RoleMessage)
		b.must(err)
		if got, err := dispatch.Send(t.Context()); got[RoleMessage] != want || (err == nil) != (want == Taken) || errors.Is(err, ErrNotTaken) != (want == Untouched) {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, want)
		}
	}
	for code, want := range map[int]Progress{
		http.StatusAccepted: Taken, http.StatusGatewayTimeout: InDoubt, http.StatusTooManyRequests: Untouched,
		http.StatusRequestEntityTooLarge: Untouched, http.StatusServiceUnavailable: Untouched, http.StatusFound: Untouched,
	} {
		b.answerWith(code)
		check(http.StatusText(code), want)
	}
	tokens := map[string]bool{}
	for _, event := range b.taken() {
		tokens[event.Metadata[sourceGroup+"token"]] = true
	}
	if len(tokens) != 6 {
		t.Errorf("notification-controller would refuse an attempt as a repeat: the tokens are %v", tokens)
	}
	b.answerWith(http.StatusAccepted)
	b.handlingTime = 0
	check("a 202 after notification-controller's own limit", InDoubt)
	closed := httptest.NewServer(nil)
	closed.Close()
	b.options.Address = closed.URL
	check("a closed port", Untouched)
}

func TestStatusOnEveryVersion(t *testing.T) {
	b := newBed(t)
	b.alert("chat", "slack")
	b.alert("status", "github")
	m := b.pullRequest(1, "6.6.1")
	m.Document.Verdict = v1alpha1.VerdictWillFail
	for _, old := range []bool{false, true} {
		b.assume(flux.Notification{EveryEventSetsStatus: old})
		_, events := b.send(m)
		b.sendLanded(m)
		events = append(events, b.taken()...)
		if len(events) != 3 || events[0].Metadata[eventv1.Group+"/commit"] != revision("staging", 1) {
			t.Fatalf("1.8.0 would drop the status: %v", events)
		}
		for _, text := range events[1:] {
			if _, passes := text.Metadata[sourceGroup+"revision"]; passes == old {
				t.Errorf("before 1.8 is %t, and %s has %v", old, text.Reason, text.Metadata)
			}
		}
	}
}

func TestStatusNamesTheCluster(t *testing.T) {
	var system corev1.Namespace
	if err := cluster.Get(t.Context(), client.ObjectKey{Name: "kube-system"}, &system); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"": string(system.UID[:8]), "eu": ""} {
		b := newBed(t)
		b.alert("status", "github", func(a *alert, p *provider) {
			if p.Spec.CommitStatusExpr = "'releasepreview'"; name != "" {
				a.Spec.EventMetadata, p.Spec.CommitStatusExpr = map[string]string{"cluster": name}, "'releasepreview/' + event.metadata.cluster"
			}
		})
		m := b.pullRequest(1, "6.6.1")
		if _, events := b.send(m); events[0].Metadata[eventv1.Group+"/cluster"] != want {
			t.Errorf("with the Alert's cluster %q, the event has %v", name, events[0].Metadata)
		}
		listeners, err := b.Listeners(t.Context(), m.Preview, m.PreviewKind, m.Source)
		if b.must(err); strings.Contains(listeners[0].Note, "overwrites") != (name == "") {
			t.Errorf("the note is %q", listeners[0].Note)
		}
	}
}

func TestFailures(t *testing.T) {
	const subject = "GitRepository/shop/pr-7"
	sent := time.Now().Add(-time.Hour)
	for _, tc := range []struct {
		message, namespace string
		after              time.Duration
		counts             bool
	}{
		{"failed to send notification for " + subject + ": 429", "shop", 0, true},
		{"(combined from similar events): failed to dispatch notification for " + subject + ": no Secret", "shop", 15 * time.Second, true},
		{"error getting source object " + subject, "shop", 0, true},
		{"failed to send notification for " + subject + ": an earlier one", "shop", -2 * time.Second, false},
		{"failed to send notification for " + subject + ": somebody else's", "shop", 10 * time.Minute, false},
		{"failed to send notification for " + subject + "0: 429", "shop", 0, false},
		{"failed to send notification for " + subject + ": 429", "tenant", 0, false},
	} {
		var failures Failures
		failures.Note(&corev1.Event{
			ObjectMeta: metav1.ObjectMeta{Namespace: tc.namespace}, InvolvedObject: corev1.ObjectReference{Namespace: "shop", Name: "comments"},
			Message: tc.message, LastTimestamp: metav1.NewTime(sent.Add(tc.after)).Rfc3339Copy(),
		})
		if got := failures.Among([]string{"shop/chat", "shop/comments"}, []string{subject}, sent); slices.Equal(got, []string{"shop/comments"}) != tc.counts || len(got) > 1 {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}

func TestCommentsAndStatuses(t *testing.T) {
	b := newBed(t)
	b.alert("chat", "slack")
	b.alert("comment", "githubpullrequestcomment", on(branchKind))
	b.alert("status", "github")
	const texts = "BranchPreview:comment GitRepository:comment"
	for name, tc := range map[string]struct {
		change func(*Message)
		roles  []Role
		want   string
	}{
		"passing":            {want: "GitRepository:status-info " + texts},
		"failing":            {change: func(m *Message) { m.Document.Verdict = v1alpha1.VerdictWillFail }, want: "GitRepository:status-error " + texts},
		"unknown":            {change: func(m *Message) { m.Document.Verdict = v1alpha1.VerdictUnknown }, want: "GitRepository:status-error " + texts},
		"not opted in":       {change: func(m *Message) { m.CommitStatus = false }, want: texts},
		"production's own":   {change: func(m *Message) { m.ProductionRevision = revision("main", 1) }, want: texts},
		"production unknown": {change: func(m *Message) { m.ProductionRevision = "" }, want: texts},
		"no pull request":    {change: func(m *Message) { m.ChangeRequest, m.CommitStatus = "", false }, want: "GitRepository"},
		"only the comment":   {roles: []Role{RoleComment}, want: "BranchPreview:comment"},
		"only the status":    {roles: []Role{RoleStatus}, want: "GitRepository:status-info"},
		"only chat":          {roles: []Role{RoleMessage}, want: "GitRepository"},
	} {
		m := b.pullRequest(1, "6.6.1")
		if tc.change != nil {
			tc.change(&m)
		}
		if _, events := b.send(m, tc.roles...); describe(events) != tc.want {
			t.Errorf("%s: got %q, want %q", name, describe(events), tc.want)
		}
	}
}

func (b *bed) sendLanded(m Message) {
	release := m.Document.Releases[0]
	preview := LandedPreview{m.Preview, m.PreviewKind, m.Source}
	_, err := b.SendLanded(b.Context(), Landed{
		Release:  &helmv2.HelmRelease{ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "web"}},
		Previews: []LandedPreview{preview, preview}, AsRelease: true, Values: release.Values, Chart: *release.Chart, ReleaseVersion: 8,
		Commit: revision("main", 5), CommitSubject: "Bump web", Metadata: map[string]string{"app-version": "6.6.1"},
		Matched: new(false), Mismatch: "one more value changed",
	})
	b.must(err)
}

func TestLanded(t *testing.T) {
	b := newBed(t)
	b.alert("chat", "generic", on("GitRepository", "HelmRelease"))
	b.alert("comment", "githubpullrequestcomment")
	b.alert("status", "github")
	b.sendLanded(b.message(1, "6.6.1"))
	events := b.taken()
	if describe(events) != "HelmRelease" {
		t.Fatalf("sent %q", describe(events))
	}
	for _, want := range []string{valuesDiff, "Commit main@0000000: Bump web", "did not match the preview: one more value changed"} {
		if !strings.Contains(events[0].Message, want) {
			t.Errorf("no %q in\n%s", want, events[0].Message)
		}
	}
	if got := events[0].Metadata; got["helm.toolkit.fluxcd.io/app-version"] != "6.6.1" || got["helm.toolkit.fluxcd.io/matched"] != "false" {
		t.Errorf("metadata %v", got)
	}
}

func TestWanted(t *testing.T) {
	risky := []v1alpha1.Verdict{v1alpha1.VerdictRisky}
	for _, tc := range []struct {
		spec    *v1alpha1.Notify
		verdict v1alpha1.Verdict
		drifted int
		want    bool
	}{
		{nil, v1alpha1.VerdictNoChanges, 0, false},
		{nil, v1alpha1.VerdictNoChanges, 1, true},
		{nil, v1alpha1.VerdictUnknown, 0, true},
		{&v1alpha1.Notify{Drift: new(false)}, v1alpha1.VerdictNoChanges, 1, false},
		{&v1alpha1.Notify{Verdicts: risky}, v1alpha1.VerdictChanges, 0, false},
		{&v1alpha1.Notify{Verdicts: risky}, v1alpha1.VerdictRisky, 0, true},
		{&v1alpha1.Notify{Silent: true}, v1alpha1.VerdictWillFail, 1, false},
	} {
		doc := report.ForRelease(report.Release{Result: v1alpha1.Result{Verdict: tc.verdict, Totals: &v1alpha1.Totals{Drifted: tc.drifted}}})
		if got := Wanted(tc.spec, doc); got != tc.want {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}
