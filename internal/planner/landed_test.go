package planner

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// plantSecrets returns random values and their stand-in run. Secret keys and leaves say SECRET.
func plantSecrets(random *rand.Rand, depth int) (stored, replaced any) {
	word := func(prefix string) string { return fmt.Sprint(prefix, random.IntN(1e9)) }
	switch kind := random.IntN(4); {
	case depth == 0 || depth < 3 && kind == 0:
		fields, controls := map[string]any{}, map[string]any{}
		for range 1 + random.IntN(4) {
			key, controlKey := word("SECRET"), word("control")
			if random.IntN(6) > 0 {
				key = word("key")
				controlKey = key
			}
			fields[key], controls[controlKey] = plantSecrets(random, depth+1)
		}
		return fields, controls
	case depth < 3 && kind == 1:
		items, controls := make([]any, 2), make([]any, 2)
		for i := range items {
			items[i], controls[i] = plantSecrets(random, depth+1)
		}
		return items, controls
	case kind == 2:
		return word("SECRET"), word("control")
	default:
		public := word("public")
		return public, public
	}
}

func TestProofShowsWhatWasPublicAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		real, control := plantSecrets(random, 0)
		stored, replaced, set := real.(map[string]any), control.(map[string]any), secrets.New(secrets.Control)
		proof := prove(stored, witness(stored, stored, replaced, set))
		shown := func(proof string) (all []v1alpha1.FieldChange) {
			gate := redact.New(redact.Options{}, &plan.Plan{Values: &plan.Values{Before: stored}}, &plan.Plan{Values: &plan.Values{Before: underProof(stored, proof, set)}})
			for _, change := range fieldpath.Diff(stored, map[string]any{}) {
				all = append(all, gate.Value(change))
			}
			return all
		}
		for _, cut := range []string{proof, proof[:random.IntN(len(proof))]} {
			if text := fmt.Sprint(shown(cut), underProof(stored, cut, set)); strings.Contains(text, "SECRET") {
				t.Fatalf("under %q, %v shows %s", cut, stored, text)
			}
		}
		for key, value := range stored {
			want := v1alpha1.FieldChange{Path: "." + key, From: fieldpath.JSON(value)}
			if !strings.Contains(fmt.Sprint(want), "SECRET") && !slices.Contains(shown(proof), want) {
				t.Fatalf("under %q, %s is public and not shown: %v", proof, key, shown(proof))
			}
		}
		// Once production has moved on, the earlier proof is all that there is.
		if again := prove(stored, witness(stored, nil, nil, set), underProof(stored, proof, set)); again != proof {
			t.Fatalf("the proof %q of %v became %q", proof, stored, again)
		}
	}
}

func TestForecastUpdate(t *testing.T) {
	at := func(version int, revision string, action v1alpha1.Action) v1alpha1.Prediction {
		return v1alpha1.Prediction{RecordID: v1alpha1.RecordID{Installation: "a", ReleaseVersion: version}, Revision: revision, Action: action, Verdict: v1alpha1.VerdictChanges}
	}
	type list = []v1alpha1.Prediction
	seen, nothing := at(1, "one", v1alpha1.ActionUpgrade), at(1, "one", v1alpha1.ActionNone)
	unknown, reinstalled := at(1, "two", ""), at(1, "one", v1alpha1.ActionUpgrade)
	unknown.Verdict, reinstalled.Installation = v1alpha1.VerdictUnknown, "b"
	for _, tt := range []struct {
		name        string
		known, want list
		forecast    Forecast
	}{
		{"the first", nil, list{seen}, Forecast{prediction: seen}},
		{"an outage", list{seen}, list{seen}, Forecast{}},
		{"a push", list{seen}, list{at(1, "two", v1alpha1.ActionNone)}, Forecast{prediction: at(1, "two", v1alpha1.ActionNone)}},
		{"a push that cannot be previewed", list{seen}, nil, Forecast{prediction: unknown, atRest: true}},
		{"production at rest on another commit", list{seen}, list{nothing}, Forecast{prediction: nothing, atRest: true}},
		{"production on its way to another commit", list{nothing}, list{nothing}, Forecast{prediction: seen}},
		{"merged, and the upgrade is to come", list{seen}, list{seen}, Forecast{prediction: nothing, merged: true, atRest: true}},
		{"merged, and rightly nothing happened", list{nothing}, nil, Forecast{prediction: nothing, merged: true, atRest: true}},
		{"merged before it was previewed", nil, nil, Forecast{prediction: seen, merged: true}},
		{"upgraded, and not reported yet", list{seen}, list{seen, at(2, "one", "")}, Forecast{prediction: at(2, "one", ""), atRest: true}},
		{"upgraded again", list{seen, at(2, "one", "")}, list{at(2, "one", ""), at(3, "one", "")}, Forecast{prediction: at(3, "one", "")}},
		{"installed anew", list{seen}, list{reinstalled}, Forecast{prediction: reinstalled}},
	} {
		if got := tt.forecast.Update(tt.known); fmt.Sprint(got) != fmt.Sprint(tt.want) {
			t.Errorf("%s: got %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestMismatch(t *testing.T) {
	set := func(path, to string) v1alpha1.ValueChange {
		return v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: path, To: to, Masked: to == ""}, Source: "inline"}
	}
	type list = []v1alpha1.ValueChange
	tag := set(".image.tag", `"2"`)
	for _, tt := range []struct {
		name, from        string
		predicted, landed list
		adjust            func(*v1alpha1.Prediction)
		want              string
		unfinished        bool
	}{
		{name: "the same", predicted: list{tag}, landed: list{tag}},
		{name: "another value", predicted: list{tag}, landed: list{set(".image.tag", `"3"`)}, want: ".image.tag has another value"},
		{name: "one more", predicted: list{tag}, landed: list{tag, set(".replicas", "2")}, want: ".replicas was not expected"},
		{name: "one less", predicted: list{tag, set(".replicas", "2")}, landed: list{tag}, want: "did not", unfinished: true},
		{name: "a guess at a secret", predicted: list{set(".password", `"guess"`)}, landed: list{set(".password", "")}},
		{name: "masked in the preview", predicted: list{set(".image", "")}, landed: list{tag}},
		{name: "another commit in the version", adjust: func(p *v1alpha1.Prediction) { p.ChartVersion, p.Manifest = "1.0.0+bbb", "other" }},
		{name: "another chart", adjust: func(p *v1alpha1.Prediction) { p.ChartVersion = "1.1.0" }, want: "1.1.0 was expected"},
		{name: "the values before the chart", from: "1.0.0+aaa", adjust: func(p *v1alpha1.Prediction) { p.ChartVersion = "1.0.0+bbb" }, want: "still 1.0.0+aaa", unfinished: true},
		{name: "other objects", adjust: func(p *v1alpha1.Prediction) { p.Objects = "other" }, want: "other objects", unfinished: true},
		{name: "other content", adjust: func(p *v1alpha1.Prediction) { p.Manifest = "other" }, want: "rendered objects differ", unfinished: true},
		{name: "no changes", adjust: func(p *v1alpha1.Prediction) { p.Action = v1alpha1.ActionNone }, want: "no upgrade"},
		{name: "a failure", adjust: func(p *v1alpha1.Prediction) { p.Verdict = v1alpha1.VerdictWillFail }, want: "expected to fail"},
	} {
		chart := v1alpha1.ChartChange{Version: v1alpha1.Transition{From: tt.from, To: "1.0.0+aaa"}}
		prediction := brief(v1alpha1.RecordID{}, v1alpha1.Result{Verdict: v1alpha1.VerdictChanges, Action: v1alpha1.ActionUpgrade, Chart: &chart, Values: tt.predicted})
		if tt.adjust != nil {
			tt.adjust(&prediction)
		}
		landing := &Landing{configured: tt.landed}
		landing.Chart, landing.Values = chart, tt.landed
		if got, unfinished := landing.mismatch(prediction); unfinished != tt.unfinished || !strings.Contains(got, tt.want) || (got == "") != (tt.want == "") {
			t.Errorf("%s: got %q and unfinished %t, want %q", tt.name, got, unfinished, tt.want)
		}
	}
}
