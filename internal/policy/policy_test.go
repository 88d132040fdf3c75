package policy

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

const pinned = "action == 'Delete' || after.spec.template.spec.containers.all(c, !c.image.endsWith(':latest'))"

// deployment is updated from the label tier: web to the given labels and container.
func deployment(labels, container string) report.Object {
	body := func(labels, container string) []byte {
		return fmt.Appendf(nil, `{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web","namespace":"shop","labels":{%s}},"spec":{"replicas":2,"template":{"spec":{"containers":[{%s}]}}}}`, labels, container)
	}
	id := v1alpha1.ResourceID{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "web"}
	return report.NewObject(v1alpha1.ResourceChange{ResourceID: id, Action: v1alpha1.ResourceUpdate}, report.Body{Before: body(`"tier":"web"`, `"image":"web:1"`), After: body(labels, container)})
}

func judge(t *testing.T, rule v1alpha1.PolicyRule, release *report.Release, objects ...report.Object) []v1alpha1.Finding {
	t.Helper()
	rule.Name = "r"
	rules, err := Compile(&v1alpha1.Policy{Rules: []v1alpha1.PolicyRule{rule}})
	if err != nil {
		t.Fatal(err)
	}
	return rules.Judge(t.Context(), release, objects)
}

func TestRules(t *testing.T) {
	const holds, broken, unknown = v1alpha1.Severity(""), v1alpha1.SeverityFailure, v1alpha1.SeverityUnknown
	const first = "after.spec.template.spec.containers[0]"
	release := &report.Release{Name: "shop", Result: v1alpha1.Result{Chart: &v1alpha1.ChartChange{Version: v1alpha1.Transition{From: "1.0.0", To: "2.0.0"}}}}
	for _, test := range []struct {
		expression, container string
		want                  v1alpha1.Severity
	}{
		{pinned, `"image":"web:2"`, holds},
		{pinned, `"image":"web:latest"`, broken},
		{"after.spec.replicas >= before.spec.replicas && after.spec.replicas % 2 == 0", ``, holds},
		{"release.name == 'shop' && semver(release.chart.version.to).major() == 1", ``, broken},
		{"quantity(" + first + ".memory).isLessThan(quantity('1Gi'))", `"memory":"512Mi"`, holds},
		{first + ".?user.orValue(0) > 0", ``, broken},
		{first + ".absent == 1", ``, unknown},
		{first + ".image", `"image":"web:2"`, unknown},
		// Having a value masked gets nothing past a rule, and what is shown of it still counts.
		{pinned, `"image":"(masked, changed)"`, unknown},
		{pinned, `"image":"web:‹s/TAG›"`, unknown},
		{pinned, `"image":"web:‹s/TAG›est"`, unknown},
		{pinned, `"image":"‹s/REGISTRY›/web:2"`, holds},
		{pinned, `"image":"‹s/REGISTRY›/web:latest"`, broken},
		{pinned, `"(masked)":"(masked)"`, unknown},
		{first + ".image.startsWith('ours/')", `"image":"ours/web:‹s/TAG›"`, holds},
		{first + ".image.startsWith('ours/')", `"image":"‹s/REGISTRY›/web:2"`, unknown},
		{"!" + first + ".image.contains('debug')", `"image":"web:(random)"`, unknown},
		{first + ".image != 'web:latest'", `"image":"(masked)"`, unknown},
		{"!" + first + ".image.matches('latest')", `"image":"(masked)"`, unknown},
		{first + ".?image.orValue('') != 'web:latest'", `"image":"(masked)"`, unknown},
		{"!('--insecure' in " + first + ".args)", `"args":["(masked)"]`, unknown},
		{first + ".args.all(a, a != '--insecure')", `"args":["a","(masked)"]`, unknown},
		{"!sets.intersects(" + first + ".args, ['--insecure'])", `"args":["a","(masked)"]`, unknown},
		{"!sets.intersects(['--insecure'], " + first + ".args)", `"args":["a","(masked)"]`, unknown},
		{"!sets.intersects(" + first + ".args, ['--insecure'])", `"args":["(masked)","--insecure"]`, broken},
		{"!sets.intersects(" + first + ".args, ['--insecure'])", `"args":["a"]`, holds},
		{"!sets.contains(['--insecure'], " + first + ".args)", `"args":["(masked)"]`, unknown},
		{"sets.contains(" + first + ".args, ['--safe'])", `"args":["(masked)","--safe"]`, holds},
		{"!sets.equivalent(['--insecure'], " + first + ".args)", `"args":["(masked)"]`, unknown},
		{"sets.equivalent([1, 2u], [2.0, 1, 1]) && !sets.equivalent([1], [1, 2]) && 'a' in {'a': 1} && [].first() == optional.none() && [1, 2].last().value() == 2", ``, holds},
		{first + ".args != ['--insecure']", `"args":["(masked)"]`, unknown},
		{first + ".args != ['a', '--insecure']", `"args":["b","(masked)"]`, holds},
		{"!(['--insecure'] == " + first + ".args + [])", `"args":["(masked)"]`, unknown},
		{first + ".?context != optional.of({'privileged': true})", `"context":{"privileged":"(masked)"}`, unknown},
		{"!({'name': 'DEBUG', 'value': '1'} in " + first + ".env)", `"env":[{"name":"DEBUG","value":"(masked)"}]`, unknown},
		{"!({'name': 'DEBUG', 'value': '1'} in " + first + ".env)", `"env":[{"name":"TOKEN","value":"(masked)"}]`, holds},
		{first + ".limits == " + first + ".requests", `"limits":{"cpu":"(masked)"},"requests":{"cpu":"(masked)"}`, unknown},
		{first + ".args.first().orValue('') != 'sh'", `"args":["(masked)"]`, unknown},
		{"type(" + first + ".args.last().value()) != string", `"args":["(masked)"]`, unknown},
		{first + ".args[?0].orValue('') != 'sh'", `"args":["(masked)"]`, unknown},
		{"!" + first + ".?image.optMap(i, i == 'sh').orValue(false)", `"image":"(masked)"`, unknown},
		{"!" + first + ".?context.?privileged.orValue(false)", `"context":"(masked)"`, unknown},
		{"!has(" + first + ".context.privileged)", `"context":"(masked)"`, unknown},
		{first + ".?image != optional.of('sh')", `"image":"(masked)"`, unknown},
		{"!'%s'.format([dyn([?" + first + ".?image])]).contains('sh')", `"image":"(masked)"`, unknown},
		{"{?'a': " + first + ".?image} != {'a': 'sh'}", `"image":"(masked)"`, unknown},
		{"!('sh' in [?" + first + ".?image])", `"image":"(masked)"`, unknown},
		{"!" + first + ".args.join(' ').contains('sh')", `"args":["(masked)"]`, unknown},
		{"!'%s'.format([" + first + ".args]).contains('sh')", `"args":["(masked)"]`, unknown},
		{"!" + first + ".args.exists(i, a, a == 'sh')", `"args":["(masked)"]`, unknown},
		{"!" + first + ".args.exists_one(a, a == 'sh')", `"args":["(masked)"]`, unknown},
		{"size(" + first + ".args.filter(a, a == 'sh')) == 0", `"args":["(masked)"]`, unknown},
		{"!('sh' in " + first + ".transformList(k, v, v))", `"image":"(masked)"`, unknown},
		{first + ".transformMap(k, v, v) != {'image': 'sh'}", `"image":"(masked)"`, unknown},
		{"!has(" + first + ".privileged)", `"(masked)":"(masked)"`, unknown},
		{"has(" + first + ".password)", `"password":"(masked)"`, holds},
		{"after.spec.template.spec.containers.all(c, !has(c.password))", `"password":"(masked)"`, broken},
	} {
		found := judge(t, v1alpha1.PolicyRule{Expression: test.expression}, release, deployment("", test.container))
		if got := append(found, v1alpha1.Finding{})[0]; got.Severity != test.want || len(found) > 1 {
			t.Errorf("%s on {%s}: want %q, got %v", test.expression, test.container, test.want, found)
		}
	}
	want := []v1alpha1.Finding{{Code: "Policy", Severity: v1alpha1.SeverityNote, Object: "Deployment/shop/web", Message: "Rule r: Use a chart."}}
	if diff := cmp.Diff(want, judge(t, v1alpha1.PolicyRule{Expression: "release != null", Severity: "Note", Message: "Use a chart."}, nil, deployment("", ""))); diff != "" {
		t.Error(diff)
	}
}

func TestComparingBothSides(t *testing.T) {
	for _, test := range []struct {
		before, after string
		want          int
	}{
		{`"a":"(masked)"`, `"a":"(masked)"`, 0},
		{`"a":"(masked)"`, `"a":"(masked, changed)"`, 1},
		{`"a":1,"(masked)":"(masked)"`, `"a":1,"(masked)":"(masked)"`, 0},
		{`"a":1,"(masked)":"(masked)"`, `"a":2,"(masked)":"(masked)"`, 1},
	} {
		body := func(fields string) []byte { return []byte(`{"spec":{"x":{` + fields + `}}}`) }
		object := report.NewObject(v1alpha1.ResourceChange{Action: v1alpha1.ResourceUpdate}, report.Body{Before: body(test.before), After: body(test.after)})
		found := judge(t, v1alpha1.PolicyRule{Expression: "before.spec == after.spec"}, nil, object)
		if len(found) != test.want || len(found) > 0 && found[0].Severity != v1alpha1.SeverityFailure {
			t.Errorf("{%s} to {%s}: %v", test.before, test.after, found)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, test := range []struct {
		match  v1alpha1.Target
		labels string
		want   int
	}{
		{v1alpha1.Target{Group: "apps", Kind: "Deployment|Job", Name: "w.*"}, ``, 1},
		{v1alpha1.Target{Kind: "Deploy"}, ``, 0},
		{v1alpha1.Target{Kind: "Deployment", Namespace: "other"}, ``, 0},
		{v1alpha1.Target{LabelSelector: "tier=web"}, `"tier":"other"`, 1},
		{v1alpha1.Target{LabelSelector: "tier=db"}, `"tier":"other","owner":"(masked)"`, 0},
		{v1alpha1.Target{LabelSelector: "tier=db"}, `"tier":"(masked, changed)"`, 1},
	} {
		if found := judge(t, v1alpha1.PolicyRule{Match: &test.match, Expression: "false"}, nil, deployment(test.labels, "")); len(found) != test.want {
			t.Errorf("%+v with {%s}: %v", test.match, test.labels, found)
		}
	}
}

func TestCostIsLimited(t *testing.T) {
	long := deployment("", `"args":[`+strings.Repeat(`"a",`, 99)+`"a"],"text":"`+strings.Repeat("a", 1<<20)+`"`)
	var objects []report.Object
	for range 100 {
		objects = append(objects, long)
	}
	found := judge(t, v1alpha1.PolicyRule{Expression: "after.spec.template.spec.containers.all(c, c.args.all(a, c.args.all(b, !c.text.contains('b'))))"}, nil, objects...)
	if len(found) != namedObjects+1 || !strings.Contains(found[0].Message, "costs more than the limit") || !strings.Contains(found[namedObjects-1].Message, "used up") ||
		found[namedObjects].Message != "Rule r: 80 more objects cannot be judged by it." || found[namedObjects].Severity != v1alpha1.SeverityUnknown {
		t.Error(found)
	}
}

func TestRead(t *testing.T) {
	const clean = "failOn: Risky\nfindings: {Prune: Note}\nrules:\n- name: a\n  expression: \"true\"\n"
	want := &v1alpha1.Policy{FailOn: v1alpha1.VerdictRisky, Findings: map[v1alpha1.FindingCode]v1alpha1.PolicySeverity{v1alpha1.Prune: "Note"}, Rules: []v1alpha1.PolicyRule{{Name: "a", Expression: "true"}}}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, wide, "\ufeff" + strings.ReplaceAll("# Ours.\n---\n"+clean+"---\n", "\n", "\r\n"), "policy:\n  " + strings.ReplaceAll(clean, "\n", "\n  "),
		`{"failOn": "Risky", "findings": {"Prune": "Note"}, "rules": [{"name": "a", "expression": "true"}]}`,
	} {
		if got, err := Read(strings.NewReader(text)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
	rule := func(fields string) string {
		return "rules: [{name: ok, expression: 'true'}, {name: mine, " + fields + "}]"
	}
	for text, want := range map[string]string{
		rule(`expression: "true &&\n  afer.kind == 'a'"`):     "policy.rules[1] (mine): line 2, column 3: undeclared reference to 'afer'",
		rule(`expression: "after.kind =="`):                   "policy.rules[1] (mine): line 1, column 14: Syntax error",
		rule(`expression: "action"`):                          "gives a value of type string",
		rule(`expression: "action.endsWith(1)"`):              "no matching overload for 'endsWith'",
		rule(`expression: "action.matches('(')"`):             "invalid matches argument",
		rule(`expression: "true", severity: Fatal`):           `the severity is "Fatal"`,
		rule(`expression: "true", match: {kind: "("}`):        "(mine): match: ",
		rule(`expression: "true", match: {labelSelector: =}`): "(mine): match: ",
		rule(`expresion: "true"`):                             `unknown field "rules[1].expresion"`,
		rule(`expression: "true", name: ok`):                  `"name" already set`,
		"findings: {Rejected: Note}":                          `"Rejected" is not the code of a built-in risk`,
		"failOn: Unknown":                                     "policy.failOn",
		"# Nothing.\n":                                        "holds no policy",
		clean + "---\n" + clean:                               "several documents",
		"policy: {}\n" + clean:                                "both under the key policy and beside it",
		strings.Repeat("#", maxFileBytes+1):                   "larger than the limit",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.100q: want %q, got %v", text, want, err)
		}
	}
}

func TestWhatFailsACheck(t *testing.T) {
	type policy = v1alpha1.Policy
	risk, unknown := v1alpha1.NewFinding(v1alpha1.Prune, "", ""), v1alpha1.NewFinding(v1alpha1.NotModelled, "", "")
	violation := v1alpha1.Finding{Code: v1alpha1.Prune, Severity: v1alpha1.SeverityFailure}
	for i, test := range []struct {
		policy  *policy
		verdict v1alpha1.Verdict
		found   []v1alpha1.Finding
		fails   bool
	}{
		{nil, v1alpha1.VerdictRisky, []v1alpha1.Finding{risk}, false},
		{nil, v1alpha1.VerdictUnknown, nil, true},
		{nil, v1alpha1.VerdictWillFail, nil, true},
		{&policy{}, violation.Verdict(), []v1alpha1.Finding{violation}, true},
		{&policy{FailOn: "Risky"}, v1alpha1.VerdictRisky, []v1alpha1.Finding{risk}, true},
		{&policy{FailOn: "Risky"}, v1alpha1.VerdictChanges, nil, false},
		{&policy{FailOn: "Risky", OnUnknown: "Pass"}, v1alpha1.VerdictUnknown, []v1alpha1.Finding{unknown}, false},
		// Adding something unknown hides nothing that is known.
		{&policy{FailOn: "Risky", OnUnknown: "Pass"}, v1alpha1.VerdictUnknown, []v1alpha1.Finding{unknown, risk}, true},
		{&policy{OnUnknown: "Pass"}, v1alpha1.VerdictUnknown, []v1alpha1.Finding{unknown, violation}, true},
	} {
		if got := test.policy.Fails(v1alpha1.StandingOf(test.verdict, true, test.found)); got != test.fails {
			t.Errorf("case %d: fails is %t", i, got)
		}
	}
}
