package report

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestSummary(t *testing.T) {
	type result = v1alpha1.Result
	found := func(code v1alpha1.FindingCode) []v1alpha1.Finding {
		return []v1alpha1.Finding{v1alpha1.NewFinding(code, "", "")}
	}
	chart := func(from, to string) *v1alpha1.ChartChange {
		return &v1alpha1.ChartChange{Name: "podinfo", Version: v1alpha1.Transition{From: from, To: to}}
	}
	for want, r := range map[string]result{
		"+1 ~2 -0, 1 value, podinfo 6.5.0 → 6.6.1": {Action: "Upgrade", Totals: &v1alpha1.Totals{Create: 1, Update: 2, Values: 1}, Chart: chart("6.5.0", "6.6.1")},
		"+0 ~1 -0, 2 values":                       {Action: "Upgrade", Totals: &v1alpha1.Totals{Update: 1, Values: 2}, Chart: chart("1", "1")},
		"install, +3 ~0 -0, podinfo 6.6.1":         {Action: "Install", Totals: &v1alpha1.Totals{Create: 3}, Chart: chart("", "6.6.1")},
		"uninstall, +0 ~0 -3":                      {Action: "Uninstall", Totals: &v1alpha1.Totals{Delete: 3, Values: 4}, Findings: found(v1alpha1.Uninstall)},
		"+0 ~0 -1, DataLoss":                       {Action: "Upgrade", Totals: &v1alpha1.Totals{Delete: 1}, Findings: found(v1alpha1.DataLoss)},
		"no changes":                               {Action: "None", Verdict: "NoChanges"},
		"no changes, 2 drifted":                    {Action: "None", Verdict: "NoChanges", Totals: &v1alpha1.Totals{Drifted: 2}},
		"no changes, ChartNotBumped":               {Action: "None", Verdict: "NoChanges", Findings: found(v1alpha1.ChartNotBumped)},
		"RenderFailed":                             {Action: "Upgrade", Verdict: "WillFail", Findings: found(v1alpha1.RenderFailed)},
		"NotModelled":                              {Action: "None", Verdict: "Unknown", Findings: found(v1alpha1.NotModelled)},
		"not computed":                             {Action: "None", Verdict: "Unknown"},
	} {
		if got := Summary(r); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBranchSummary(t *testing.T) {
	flux := branch(v1alpha1.VerdictRisky)
	flux.Findings = []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.Prune, "Deployment/flux-system/helm-controller", "")}
	namespace := branch(v1alpha1.VerdictRisky)
	namespace.Resources = wholeBranch(0).Resources
	for want, doc := range map[string]Document{
		"deletes namespace legacy, +0 ~0 -1": namespace,
		"no changes":                         branch(v1alpha1.VerdictNoChanges),
		"not computed":                       branch(v1alpha1.VerdictUnknown),
		"12 releases, +0 ~24 -0":             branch(v1alpha1.VerdictChanges, tenants(12)...),
		"1 release (1 unknown)":              branch(v1alpha1.VerdictUnknown, unknown()),
		"deletes Flux itself, Prune":         flux,
	} {
		if got := BranchSummary(doc); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if first, _, _ := strings.Cut(Chat(flux, Plain, Size{}), "\n"); !strings.Contains(first, "deletes Flux itself") {
		t.Errorf("the first line is %q", first)
	}
}

func TestValueLines(t *testing.T) {
	long := strings.Repeat("x", 300)
	for _, tc := range []struct{ from, to, want string }{
		{`"6.6.0"`, `"6.6.1"`, "- 6.6.0\n+ 6.6.1"},
		{``, `true`, "+ true"},
		{`3`, ``, "- 3"},
		{`1.1`, `"1.10"`, "- 1.1\n+ \"1.10\""},
		{`true`, `"true"`, "- true\n+ \"true\""},
		{`null`, `""`, "- null\n+ \"\""},
		{`"a"`, `"a "`, "- a\n+ \"a \""},
		{`[]`, `"[]"`, "- []\n+ \"[]\""},
		{`"a\nb\nc\nd\n"`, `"a\nb\nc\ne\n"`, "  …\n  c\n- d\n+ e"},
		{`"a\nb"`, `"a\nb\n"`, "~ (only the final newline changes)"},
		{`["` + long + `"]`, `["` + long + `","y"]`, "  - " + long + "\n+ - \"y\""},
		{quoted(long + "1"), quoted(long + "2"), "- …" + long[:30] + "1\n+ …" + long[:30] + "2"},
	} {
		if got := strings.Join(fieldLines(field(".x", tc.from, tc.to), 10), "\n"); got != ".x\n"+tc.want {
			t.Errorf("%s to %s: got\n%s\nwant\n%s", tc.from, tc.to, got, tc.want)
		}
	}
}

func TestGrouping(t *testing.T) {
	with := func(namespace, name, value string) Release {
		r := bump(namespace, name)
		r.Values[0].To = value
		return r
	}
	for name, tc := range map[string]struct {
		a, b   Release
		groups int
	}{
		"names differ":               {bump("a", "one"), bump("b", "two"), 1},
		"one is named as its chart":  {bump("apps", "web"), bump("apps", "site"), 1},
		"one is named as its space":  {bump("shop", "shop"), bump("blog", "ui"), 1},
		"name starts with the space": {bump("a", "a-site"), bump("b", "b-blog"), 1},
		"space starts with the name": {bump("ui-prod", "ui"), bump("db-test", "db"), 1},
		"a value holds the name":     {with("a", "one", `"one.example"`), with("a", "two", `"two.example"`), 1},
		"a value differs":            {with("a", "one", `"7"`), with("a", "two", `"8"`), 2},
		"numbers are not names":      {with("a", "1", `1`), with("a", "2", `2`), 2},
	} {
		if got := len(groupReleases([]Release{tc.a, tc.b})); got != tc.groups {
			t.Errorf("%s: %d groups, want %d", name, got, tc.groups)
		}
	}
}

func TestDiffRebuildsBothSides(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var a, b []string
		alphabet := 1 + random.IntN(2000)
		for range random.IntN(1500) {
			line := fmt.Sprint(random.IntN(alphabet))
			if random.IntN(20) > 0 {
				a = append(a, line)
			}
			if random.IntN(20) > 0 {
				b = append(b, line)
			}
		}
		var left, right []string
		for _, e := range diff(a, b) {
			if e.sign != added {
				left = append(left, e.text)
			}
			if e.sign != removed {
				right = append(right, e.text)
			}
		}
		if !slices.Equal(left, a) || !slices.Equal(right, b) {
			t.Fatalf("the diff of %v and %v loses lines", a, b)
		}
	}
}

func TestDiffOfManyChangesKeepsTheRest(t *testing.T) {
	var a, b []string
	for i := range 20000 {
		a, b = append(a, fmt.Sprint(i)), append(b, fmt.Sprint(i))
		if i%10 == 0 {
			b[i] = "changed"
		}
	}
	if changed := len(diff(a, b)) - len(a); changed != 2000 {
		t.Errorf("%d lines changed, want 2000", changed)
	}
}

func TestDiffOfLongTextStaysSmall(t *testing.T) {
	// A CRD repeats the same schema many times, so few of its lines are unique.
	for _, period := range []int{50, 1 << 20} {
		var a []string
		for i := range 20000 {
			a = append(a, fmt.Sprint(i%period))
		}
		b := slices.Clone(a)
		b[10], b[9000], b[19990] = "x", "y", "z"
		if changed := len(diff(a, b)) - len(a); changed != 3 {
			t.Errorf("period %d: %d lines changed, want 3", period, changed)
		}
	}
}

func TestFitStatus(t *testing.T) {
	if small := risky().Result; !cmp.Equal(FitStatus(small), small) {
		t.Error("a small result was changed")
	}
	whole := huge().Result
	if jsonSize(whole) < 5<<20 {
		t.Fatalf("the input has only %d bytes", jsonSize(whole))
	}
	got := FitStatus(whole)
	if size := jsonSize(got); size > MaxResultBytes || size < MaxResultBytes*9/10 {
		t.Errorf("%d bytes, want close to %d", size, MaxResultBytes)
	}
	if !got.Truncated || *got.Totals != *whole.Totals || got.Summary != whole.Summary {
		t.Errorf("truncated %v, totals %+v, summary %q", got.Truncated, got.Totals, got.Summary)
	}
	if got.Findings[0].Code != v1alpha1.Rejected || got.Findings[1].Code != v1alpha1.DataLoss || got.Resources[0].Action != v1alpha1.ResourceDelete {
		t.Errorf("the worst do not lead: %v, %v, %v", got.Findings[0].Code, got.Findings[1].Code, got.Resources[0])
	}
	if !slices.ContainsFunc(got.Resources, func(c v1alpha1.ResourceChange) bool { return len(c.Fields) > 0 && c.Fields[0].Omitted }) {
		t.Error("no object has a field marked as omitted")
	}
	if !cmp.Equal(whole.Findings, huge().Findings) || whole.Resources[9].Fields[0].To == "" {
		t.Error("the argument was changed")
	}
}

func TestFitStatusNeverPassesTheLimit(t *testing.T) {
	h := hostile{rand.New(rand.NewPCG(7, 8))}
	for range 30 {
		r := h.release().Result
		for range h.IntN(300) {
			other := h.release()
			r.Values, r.Drift = append(r.Values, other.Values...), append(r.Drift, other.Drift...)
			r.Resources, r.Findings = append(r.Resources, other.Resources...), append(r.Findings, other.Findings[:h.IntN(1+len(other.Findings))/4]...)
		}
		if size := jsonSize(FitStatus(r)); size > MaxResultBytes {
			t.Fatalf("the status has %d bytes", size)
		}
	}
}

func BenchmarkFitStatus(b *testing.B) {
	result := huge().Result
	for b.Loop() {
		FitStatus(result)
	}
}

func TestHugeMessageKeepsTotals(t *testing.T) {
	got := Chat(named(huge()), Portable, Size{Chars: 1900})
	for _, want := range []string{"+1 ~2503 -1, 2504 values", "Rejected", "DataLoss", ".image.tag\n- 6.6.0\n+ 6.6.1", "more values"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestDecode(t *testing.T) {
	data, err := Encode(wholeBranch(1))
	if err != nil {
		t.Fatal(err)
	}
	if doc, err := Decode(append([]byte("\ufeff"), data...)); err != nil || Markdown(doc, 0) != Markdown(wholeBranch(1), 0) {
		t.Errorf("the report does not come back as it was: %v", err)
	}
	for input, want := range map[string]string{
		`{"format":"releasepreview.dev/report/v2","releases":{}}`: `"releasepreview.dev/report/v2": this program reads`,
		`{"kind":"Pod"}`: "no format field",
		`{"format":`:     "not valid JSON",
		`{"format":"` + Format + `","releases":{}}`: "damaged",
	} {
		_, err := Decode([]byte(input))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", input, err, want)
		}
	}
	if _, err := Decode([]byte(`{}`)); !errors.Is(err, ErrFormat) {
		t.Errorf("got %v, want ErrFormat", err)
	}
}

// FuzzDecode checks that whatever is accepted can be stored again and written in every format.
func FuzzDecode(f *testing.F) {
	for _, doc := range []Document{named(risky()), wholeBranch(2), {}} {
		data, _ := Encode(doc)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Decode(data)
		if err != nil {
			return
		}
		again, err := Encode(doc)
		if err == nil {
			_, err = Decode(again)
		}
		if err != nil {
			t.Fatal(err)
		}
		checkTerminal(t, doc)
		checkPage(t, doc)
		if got := Markdown(doc, 900); SizeOf(got).Chars > 900 {
			t.Fatalf("too long:\n%s", got)
		}
	})
}
