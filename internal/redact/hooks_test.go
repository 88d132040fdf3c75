package redact

import (
	"fmt"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/plan"
)

// chartHooks takes hooks as "event Kind fields", separated by semicolons.
func chartHooks(t *testing.T, text string) (hooks []plan.ChartHook) {
	for one := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		parts := strings.SplitN(strings.TrimSpace(one), " ", 3)
		hooks = append(hooks, plan.ChartHook{Events: []string{parts[0]}, Object: object(t, parts[1], parts[2])})
	}
	return hooks
}

func TestHookObjects(t *testing.T) {
	const job, unnamed = "pre-upgrade Job ", "pre-upgrade Job metadata: {generateName: a-}, "
	named := func(name, spec string) string { return job + "metadata: {name: " + name + "}, spec: " + spec }
	for name, test := range map[string]struct {
		before, after, varied string
		// withFakes has the shown run's real secrets in before alone.
		withFakes bool
		// want has each hook's action and new spec, and a * if it is dormant.
		want string
	}{
		"unchanged":                {before: job + "spec: a", after: job + "spec: a", want: `"a"`},
		"a namesake":               {before: job + "spec: a", after: job + "spec: b; pre-delete Job spec: a", want: `Update "b"; *Create "a"`},
		"one for each event":       {before: "pre-install Job spec: a;" + job + "spec: b", after: job + "spec: b; pre-install Job spec: a", want: `"b"; *"a"`},
		"two for one event":        {before: job + "spec: a", after: job + "spec: a;" + job + "spec: b", want: `"a"; Create "b"`},
		"dropped":                  {before: job + "spec: a", want: `*Delete null`},
		"generated names":          {before: unnamed + "spec: a;" + unnamed + "spec: b", after: unnamed + "spec: a;" + unnamed + "spec: c", want: `"a"; Update "c"`},
		"named for the revision":   {before: named("a-4", "a"), after: named("a-5", "a"), want: `"a"`},
		"beside a dropped one":     {before: named("b", "b") + ";" + named("a-4", "a"), after: named("a-5", "a"), want: `"a"; *Delete null`},
		"renamed":                  {before: named("a-4", "a"), after: named("a-6", "a"), want: `Update "a"`},
		"a number like a revision": {before: job + "spec: '4'", after: job + "spec: '5'", want: `Update "5"`},
		"a random name":            {before: named("a-x", "a"), after: named("a-y", "a"), varied: named("a-z", "a"), want: `"a"`},
		"and another change":       {before: named("a-x", "a"), after: named("a-y", "b"), varied: named("a-z", "b"), want: `Update "b"`},
		"a field turns random":     {before: job + "spec: a", after: job + "spec: b", varied: job + "spec: c", want: `Update "(random)"`},
		"a masked literal":         {before: job + "spec: {password: walrus-8814-one}", after: job + "spec: {password: walrus-8814-two}", want: `Update {"password":"(masked, changed)"}`},
		"the same masked literal":  {before: job + "spec: {password: walrus-8814-one}", after: job + "spec: {password: walrus-8814-one}", want: `{"password":"(masked)"}`},
		"the same secret":          {before: job + "spec: HIDDEN1", after: job + "spec: HIDDEN1", want: `"‹vars/V›"`},
		"another secret":           {before: job + "spec: HIDDEN1", after: job + "spec: HIDDEN2", want: `Update "‹vars/V, changed›"`},
		"a right guess by code":    {before: job + "spec: HIDDEN1", after: job + "spec: HIDDEN1", withFakes: true, want: `"‹vars/V›"`},
		"a wrong guess by code":    {before: job + "spec: HIDDEN1", after: job + "spec: HIDDEN2", withFakes: true, want: `"‹vars/V›"`},
		"a right literal guess":    {before: "pre-upgrade Secret data: {a: HIDDEN1}", after: "pre-upgrade Secret data: {a: GUESS1}", want: `Update null`},
		"a wrong literal guess":    {before: "pre-upgrade Secret data: {a: HIDDEN1}", after: "pre-upgrade Secret data: {a: GUESS2}", want: `Update null`},
	} {
		run := func(replacements ...string) *plan.Plan {
			hooks := func(text string) []plan.ChartHook {
				return chartHooks(t, strings.NewReplacer(replacements...).Replace(text))
			}
			return &plan.Plan{Secrets: ledger, Hooks: []plan.Hook{{Event: "pre-upgrade"}}, ChartHooks: plan.HookChange{
				Before: hooks(test.before), After: hooks(test.after), Varied: hooks(test.varied), Revision: 4, NextRevision: 5, Comparable: !test.withFakes,
			}}
		}
		var got []string
		for _, hook := range New(Options{}, run("GUESS", "HIDDEN"), run("GUESS", "HIDDEN", "HIDDEN1", "FAKE", "HIDDEN2", "FAKE")).hookObjects() {
			text := strings.TrimSpace(fmt.Sprint(hook.Action, " ", fieldpath.JSON(hook.After()["spec"])))
			got = append(got, map[bool]string{true: "*"}[hook.Dormant]+text)
			if bodies := fieldpath.JSON([]any{hook.Before(), hook.After()}); strings.Contains(bodies, "HIDDEN") {
				t.Errorf("%s: a secret is in %s", name, bodies)
			}
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: want %s, got %s", name, test.want, strings.Join(got, "; "))
		}
	}
}
