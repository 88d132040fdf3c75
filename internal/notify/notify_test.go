package notify

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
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
			case tc.why == "" && (len(events) != 1 || outcome.Reason != v1alpha1.DeliveredReason || outcome.Alerts[0] != b.namespace+"/"+name),
				tc.why != "" && (len(events) != 0 || outcome.Reason != v1alpha1.NoAlertReason || !strings.Contains(outcome.Message, tc.why)):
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
		b.options.NoCrossNamespaceRefs = blocked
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
		sourceGroup + "revision": revision("staging", 1), sourceGroup + "verdict": "Changes", sourceGroup + "token": "sha256:6.6.1",
		sourceGroup + "chart-version": "1.0.0", sourceGroup + "app-version": "6.6.1", sourceGroup + "owner": "‹!channel>",
	}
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
		if outcome, events := b.send(b.message(1, "6.6.1")); describe(events) != tc.want || len(outcome.Alerts) != len(tc.alerts) {
			t.Errorf("sent about %q to %v, want %q", describe(events), outcome.Alerts, tc.want)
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
	for code, want := range map[int]string{
		http.StatusTooManyRequests: v1alpha1.DeliveredReason, http.StatusRequestEntityTooLarge: v1alpha1.DeliveryFailedReason,
		http.StatusServiceUnavailable: v1alpha1.DeliveryFailedReason, http.StatusFound: v1alpha1.DeliveryFailedReason,
	} {
		b.mu.Lock()
		b.answer = code
		b.mu.Unlock()
		if outcome, err := b.Send(t.Context(), b.message(1, "6.6.1")); outcome.Reason != want || (err == nil) != (want == v1alpha1.DeliveredReason) {
			t.Errorf("%d: %+v, %v", code, outcome, err)
		}
	}
	if outcome, err := New(Options{}).Send(t.Context(), b.message(1, "6.6.1")); err != nil || outcome.Reason != v1alpha1.NotConfiguredReason {
		t.Errorf("without an address: %+v, %v", outcome, err)
	}
}

func TestTokenChangesOnlyWhenAResultReturns(t *testing.T) {
	var history sent
	var got []string
	for _, result := range []string{"A1", "A1", "B2", "A3", "B3", "A3", "A3", "B3"} {
		history = history.next(result[:1], result[1:])
		got = append(got, history.token)
	}
	if want := "A A B A B A#4 A#4 B#5"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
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
		want   string
	}{
		"passing":            {func(*Message) {}, texts + " GitRepository:status-info"},
		"failing":            {func(m *Message) { m.Document.Verdict = v1alpha1.VerdictWillFail }, texts + " GitRepository:status-error"},
		"unknown":            {func(m *Message) { m.Document.Verdict = v1alpha1.VerdictUnknown }, texts + " GitRepository:status-error"},
		"not opted in":       {func(m *Message) { m.CommitStatus = false }, texts},
		"production's own":   {func(m *Message) { m.ProductionRevision = revision("main", 1) }, texts},
		"production unknown": {func(m *Message) { m.ProductionRevision = "" }, texts},
		"unwanted":           {func(m *Message) { m.Unwanted = true }, "BranchPreview:comment GitRepository:status-info"},
		"repeat":             {func(m *Message) { m.Repeat = true }, "GitRepository:status-info"},
		"no pull request":    {func(m *Message) { m.ChangeRequest, m.CommitStatus = "", false }, "GitRepository"},
	} {
		m := b.pullRequest(1, "6.6.1")
		tc.change(&m)
		if _, events := b.send(m); describe(events) != tc.want {
			t.Errorf("%s: got %q, want %q", name, describe(events), tc.want)
		}
	}
}

func (b *bed) landed(m Message) Landed {
	release := m.Document.Releases[0]
	preview := LandedPreview{m.Preview, m.PreviewKind, m.Source}
	return Landed{
		Release:  &helmv2.HelmRelease{ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "web"}},
		Previews: []LandedPreview{preview, preview}, AsRelease: true, Values: release.Values, Chart: *release.Chart, ReleaseVersion: 8,
		Commit: revision("main", 5), CommitSubject: "Bump web", Metadata: map[string]string{"app-version": "6.6.1"},
		Matched: new(false), Mismatch: "one more value changed",
	}
}

func TestLanded(t *testing.T) {
	b := newBed(t)
	b.alert("chat", "generic", on("GitRepository", "HelmRelease"))
	b.alert("comment", "githubpullrequestcomment")
	b.alert("status", "github")
	outcome, err := b.SendLanded(t.Context(), b.landed(b.message(1, "6.6.1")))
	b.must(err)
	events := b.taken()
	if describe(events) != "HelmRelease" || len(outcome.Alerts) != 1 {
		t.Fatalf("sent %q to %v", describe(events), outcome.Alerts)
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
