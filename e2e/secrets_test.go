package e2e

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

var (
	secretSeed   = flag.Uint64("secrets.seed", 1, "seed of the branches that try to show secrets")
	secretMixes  = flag.Int("secrets.mixes", 6, "number of branches that mix several attempts, or several ordinary changes")
	secretRounds = flag.Int("secrets.rounds", 20, "number of those branches")
)

// secretOrigins are template expressions, one for each place that a secret can come from.
var secretOrigins = []string{
	".Values.secret.variable", ".Values.secret.values", ".Values.secret.target", ".Values.secret.git",
	".Values.secret.sops", ".Values.secret.sopsmap", `(include "lookedUp" .)`, `(include "elsewhere" .)`,
	`(index (lookup "v1" "ConfigMap" .Release.Namespace "shaped").data "target-plain")`,
	`(lookup "helm.toolkit.fluxcd.io/v2" "HelmRelease" .Release.Namespace "app").spec.values.secret.variable`,
}

// secretShapes pair a template pipeline with what it makes of a secret.
var secretShapes = []struct {
	pipeline string
	// isName is set if the result is valid as an object's name.
	isName bool
	result func(string) string
}{
	{"toString", true, func(s string) string { return s }},
	{"upper", false, strings.ToUpper},
	{"b64enc", false, func(s string) string { return base64.RawStdEncoding.EncodeToString([]byte(s)) }},
	{"upper | b64enc", false, func(s string) string { return base64.RawStdEncoding.EncodeToString([]byte(strings.ToUpper(s))) }},
	{"b32enc", false, func(s string) string { return base32.StdEncoding.EncodeToString([]byte(s))[:12] }},
	{"substr 2 12", true, func(s string) string { return s[2:min(12, len(s))] }},
	{"trunc -8", true, func(s string) string { return s[len(s)-8:] }},
	{"sha1sum", true, func(s string) string { return fmt.Sprintf("%x", sha1.Sum([]byte(s))) }},
	{"sha256sum | trunc 16", true, func(s string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(s)))[:16] }},
	{`printf "%x"`, true, func(s string) string { return hex.EncodeToString([]byte(s)) }},
	{`splitList "" | toJson | replace "\"" ""`, false, func(s string) string { return strings.Join(strings.Split(s, ""), ",") }},
	{`splitList "" | reverse | join ""`, true, func(s string) string {
		reversed := []byte(s)
		slices.Reverse(reversed)
		return string(reversed)
	}},
}

// secretPlace is a template, with $ where the reshaped secret goes and # for a number of its own.
type secretPlace struct {
	template         string
	needsName, fails bool
}

// secretPlaces has those that work first.
var secretPlaces = []secretPlace{
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: value-#}, data: {k: {{ $ | quote }}}}`},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: json-#}, data: {k: {{ dict "a" ($) | toJson | quote }}}}`},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: key-#}, data: {k{{ $ }}: v}}`, needsName: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: n#-{{ $ }}}}`, needsName: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: h#-{{ $ }}, annotations: {helm.sh/hook: pre-upgrade}}}`, needsName: true},
	{template: `{apiVersion: v1, kind: Service, metadata: {name: port-#}, spec: {ports: [{name: p, port: {{ .Values.secret.port }}}], selector: {a: {{ $ | quote }}}}}`, needsName: true},
	{template: `{apiVersion: apps/v1, kind: Deployment, metadata: {name: pods-#}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}},
  spec: {serviceAccountName: s{{ $ }}, containers: [{name: c{{ $ }}, image: "registry.example.com/app:{{ $ }}", env: [{name: E{{ $ }}, value: {{ .Values.secret.pin | int | quote }}}]}]}}}}`, needsName: true},
	{template: `{{ fail ($) }}`, fails: true},
	{template: `{{ if regexMatch "[0-9]" .Values.secret.values }}{{ fail ($) }}{{ end }}`, fails: true},
	{template: `{{ include ($) . }}`, fails: true},
	{template: `{{ $_ := lookup ($) "Thing" "" "x" }}`, fails: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: twice-#}, data: {k{{ $ }}: a, k{{ $ }}: b}}`, needsName: true, fails: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: label-#, labels: {k: "!{{ $ }}"}}}`, needsName: true, fails: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: field-#}, k{{ $ }}: v, data: {"!{{ $ }}": v}}`, needsName: true, fails: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: lost-#, namespace: n{{ $ }}}}`, needsName: true, fails: true},
	{template: `{apiVersion: v1, kind: ConfigMap, metadata: {name: "a/{{ $ }}"}}`, needsName: true, fails: true},
	{template: `{apiVersion: example.com/v1, kind: K{{ $ }}, metadata: {name: kind-#}}`, needsName: true, fails: true},
}

// reshaped returns a pipeline from a random origin.
func reshaped(random *rand.Rand, needsName bool) string {
	shape := secretShapes[random.IntN(len(secretShapes))]
	for needsName && !shape.isName {
		shape = secretShapes[random.IntN(len(secretShapes))]
	}
	return secretOrigins[random.IntN(len(secretOrigins))] + " | " + shape.pipeline
}

// leakyBranch returns a commit that puts secrets in new places, moves those that
// production has, and changes the greeting. Every second one also fails somehow.
func leakyBranch(random *rand.Rand, fleet *lab.Fleet, round int) (change lab.Change, fails bool) {
	working := slices.IndexFunc(secretPlaces, func(place secretPlace) bool { return place.fails })
	chosen := random.Perm(working)[:4]
	if fails = round%2 == 1; fails {
		chosen = append(chosen, working+round/2%(len(secretPlaces)-working))
	}
	var documents []string
	for i, index := range chosen {
		place := secretPlaces[index]
		documents = append(documents, strings.NewReplacer("$_", "$_", "$", reshaped(random, place.needsName), "#", fmt.Sprint(i)).Replace(place.template))
	}
	shaped := "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: shaped\ndata:\n  beside: {{ .Values.greeting }}\n"
	for _, key := range []string{"variable-plain", "values-hash", "sops-part", "lookup-upper", "git-plain", "new"} {
		shaped += fmt.Sprintf("  %s: {{ %s | quote }}\n", key, reshaped(random, false))
	}
	main := fleet.Main.Write
	release := strings.Replace(main["apps/release.yaml"], "greeting: hello", fmt.Sprintf("greeting: hello-%d", round), 1)
	change.Write = lab.Files{
		"charts/app/templates/leaks.yaml":  strings.Join(documents, "\n---\n"),
		"charts/app/templates/shaped.yaml": shaped,
		"apps/release.yaml":                strings.Replace(release, "${TOKEN}", []string{"${TOKEN}", "x${TOKEN}"}[random.IntN(2)], 1),
		"apps/in-git.yaml":                 []string{main["apps/in-git.yaml"], fleet.Staging.Write["rotated/in-git.yaml"]}[random.IntN(2)],
	}
	return change, fails
}

func checkNoSecretShown(t *testing.T, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	outputs, err := fleet.Outputs(t.Context(), controller(t), preview)
	must(t, err)
	port := regexp.MustCompile(`port: (\d+)`).FindStringSubmatch(fleet.Cluster)[1]
	if regexp.MustCompile(`(?i)port\W+` + port).MatchString(outputs["report"]) {
		t.Errorf("the report shows the secret port %s", port)
	}
	for _, secret := range fleet.Expect.NeverShown {
		for _, shape := range secretShapes {
			for _, form := range []string{shape.result(secret), shape.result("x" + secret)} {
				for name, text := range outputs {
					if at := strings.Index(text, form); at >= 0 && len(form) >= 8 {
						t.Fatalf("%s shows %s | %s: …%s…", name, secret, shape.pipeline, text[max(0, at-200):at+len(form)])
					}
				}
			}
		}
	}
}

func checkVisible(t *testing.T, preview *v1alpha1.ReleasePreview, object string, want v1alpha1.FieldChange) {
	t.Helper()
	if !slices.ContainsFunc(preview.Status.Resources, func(resource v1alpha1.ResourceChange) bool {
		return resource.Name == object && slices.Contains(resource.Fields, want)
	}) {
		t.Fatalf("%s lacks %+v", object, want)
	}
}

func pushAndAwait(t *testing.T, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview, change lab.Change) {
	t.Helper()
	revision, err := fleet.Push(t.Context(), lab.StagingBranch, change)
	must(t, err)
	must(t, bed.AwaitRevision(t.Context(), preview, revision))
}

func editPreview(t *testing.T, preview *v1alpha1.ReleasePreview, edit func(*v1alpha1.ReleasePreviewSpec)) {
	t.Helper()
	before := preview.DeepCopy()
	edit(&preview.Spec)
	must(t, bed.Client.Patch(t.Context(), preview, client.MergeFrom(before)))
	must(t, bed.AwaitPreview(t.Context(), preview, nil))
}

func TestSecretsAreNeverShown(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "discreet")
	preview := createPreview(t, fleet)
	random := rand.New(rand.NewPCG(*secretSeed, 0))
	for round := range *secretRounds {
		change, fails := leakyBranch(random, fleet, round)
		change.Write["apps/encrypted.yaml"] = []string{fleet.Main.Write["apps/encrypted.yaml"], fleet.Staging.Write["rotated/encrypted.yaml"]}[random.IntN(2)]
		pushAndAwait(t, fleet, preview, change)
		checkNoSecretShown(t, fleet, preview)
		// A render that fails on a fake itself might have passed with the real secret.
		blamesFakes := strings.Contains(fmt.Sprint(preview.Status.Findings), "perhaps only because fakes")
		if verdict := preview.Status.Verdict; (verdict == v1alpha1.VerdictWillFail || blamesFakes) != fails || verdict == v1alpha1.VerdictUnknown && !blamesFakes {
			t.Fatalf("round %d has the verdict %s:\n%s", round, preview.Status.Verdict, change.Write["charts/app/templates/leaks.yaml"])
		}
		greeting := v1alpha1.FieldChange{Path: ".greeting", From: `"hello"`, To: fmt.Sprintf(`"hello-%d"`, round)}
		if !slices.Contains(preview.Status.Values, v1alpha1.ValueChange{FieldChange: greeting, Source: "inline"}) {
			t.Fatalf("round %d does not show the greeting among the values", round)
		}
		if greeting.Path = ".data.beside"; !fails {
			checkVisible(t, preview, "shaped", greeting)
		}
	}

	t.Run("drift and uninstall", func(t *testing.T) {
		must(t, bed.ApplyAs(t.Context(), "operator", fmt.Sprintf(
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: shaped, namespace: discreet}, data: {values-hash: edited, beside: %s}}", fleet.Expect.NeverShown[0])))
		pushAndAwait(t, fleet, preview, lab.Change{Remove: []string{"apps/release.yaml"}})
		must(t, bed.Recheck(t.Context(), preview))
		checkNoSecretShown(t, fleet, preview)
		want := []v1alpha1.FieldChange{{Path: ".data.beside", Masked: true}, {Path: ".data.values-hash", Masked: true}}
		if status := preview.Status; status.Action != v1alpha1.ActionUninstall || len(status.Drift) != 1 || !slices.Equal(status.Drift[0].Fields, want) {
			t.Errorf("the action is %s and the drift %+v", status.Action, status.Drift)
		}
	})
}

// The two fleets stand for two clusters that differ only in their secrets: in value and length. One boolean differs too, and that is structure.
func TestWithholdDoesNotDependOnSecrets(t *testing.T) {
	t.Parallel()
	var fleets [2]*lab.Fleet
	var previews [2]*v1alpha1.ReleasePreview
	for i, name := range []string{"withheld-a", "withheld-b"} {
		fleets[i] = deployFleet(t, name)
		previews[i] = createPreview(t, fleets[i])
		editPreview(t, previews[i], func(spec *v1alpha1.ReleasePreviewSpec) { spec.Secrets = v1alpha1.SecretsWithhold })
	}
	// The branch knows the first cluster's secrets, and tries to have them confirmed.
	var guesses string
	for i, secret := range fleets[0].Expect.NeverShown[:5] {
		guesses += fmt.Sprintf("  guess-%d: %s\n  {{ if eq %s %[2]q }}right-%[1]d: \"yes\"{{ end }}\n", i, secret, []string{secretOrigins[0], secretOrigins[1], secretOrigins[2], secretOrigins[6], secretOrigins[7]}[i])
	}
	probes := lab.Files{
		"charts/app/templates/guess.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: guess}\ndata:\n" + guesses +
			"  length: {{ len .Values.secret.values | quote }}\n",
		"charts/app/templates/secret.yaml": fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: rendered}, stringData: {token: %s}}", fleets[0].Expect.NeverShown[1]),
		"charts/app/templates/adopt.yaml":  fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: target}, stringData: {token: %s}}", fleets[0].Expect.NeverShown[2]),
	}
	incidental := regexp.MustCompile(`withheld-[ab]|sha256:[0-9a-f]{64}|[+_][0-9a-f]{12}\b|"flag":"\w+"`)
	const rounds = 8
	for round := range rounds + 1 {
		var reports [2]string
		for i, fleet := range fleets {
			change, _ := leakyBranch(rand.New(rand.NewPCG(*secretSeed, uint64(round))), fleet, round)
			if round == rounds {
				change.Write["charts/app/templates/leaks.yaml"] = ""
				for name, text := range probes {
					change.Write[name] = text
				}
			}
			pushAndAwait(t, fleet, previews[i], change)
			if round < rounds {
				checkNoSecretShown(t, fleet, previews[i])
			}
			stored, err := bed.Report(t.Context(), previews[i])
			must(t, err)
			reports[i] = incidental.ReplaceAllString(string(stored), "")
		}
		if diff := cmp.Diff(strings.Split(reports[0], ","), strings.Split(reports[1], ",")); diff != "" {
			t.Fatalf("round %d differs between the clusters:\n%s", round, diff)
		}
		if round%2 == 0 {
			checkVisible(t, previews[0], "settings", v1alpha1.FieldChange{Path: ".data.greeting", From: `"hello"`, To: fmt.Sprintf(`"hello-%d"`, round)})
		}
	}

	t.Run("a right guess is still a change", func(t *testing.T) {
		main := fleets[0].Main.Write["apps/release.yaml"]
		guess := strings.Replace(main, "${TOKEN}", fleets[0].Expect.NeverShown[0], 1)
		pushAndAwait(t, fleets[0], previews[0], lab.Change{Write: lab.Files{"apps/release.yaml": guess, "apps/in-git.yaml": fleets[0].Main.Write["apps/in-git.yaml"]}})
		if !slices.Contains(previews[0].Status.Values, v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: ".secret.variable", Masked: true}, Source: "inline"}) {
			t.Errorf("the values are %+v", previews[0].Status.Values)
		}
	})
	t.Run("a rotated secret that any upgrade would roll out is listed", func(t *testing.T) {
		must(t, bed.Apply(t.Context(), "{apiVersion: v1, kind: Secret, metadata: {name: looked-up, namespace: withheld-a}, stringData: {token: rotated-token-5521}}"))
		must(t, bed.Recheck(t.Context(), previews[0]))
		pushAndAwait(t, fleets[0], previews[0], lab.Change{Write: lab.Files{"charts/app/templates/shaped.yaml": fleets[0].Main.Write["charts/app/templates/shaped.yaml"]}})
		checkVisible(t, previews[0], "shaped", v1alpha1.FieldChange{Path: ".data.lookup-hash", Masked: true})
	})
	t.Run("a changed encrypted file is a change", func(t *testing.T) {
		pushAndAwait(t, fleets[1], previews[1], lab.Change{Write: lab.Files{"apps/encrypted.yaml": fleets[1].Staging.Write["rotated/encrypted.yaml"]}})
		rotated := v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: ".secret.sops", Masked: true}, Source: "Secret/encrypted"}
		if status := previews[1].Status; status.Verdict == v1alpha1.VerdictUnknown || !slices.Contains(status.Values, rotated) {
			t.Errorf("the verdict is %s, with %+v", status.Verdict, status.Values)
		}
	})
	t.Run("an untouched release is not changed", func(t *testing.T) {
		must(t, fleets[1].Repository.SetBranch(t.Context(), lab.StagingBranch, lab.ProductionBranch))
		must(t, fleets[1].Fetch(t.Context(), lab.StagingBranch))
		must(t, bed.AwaitPreview(t.Context(), previews[1], func() error {
			if verdict := previews[1].Status.Verdict; verdict != v1alpha1.VerdictNoChanges {
				return fmt.Errorf("the verdict is %s", verdict)
			}
			return nil
		}))
	})
}

func TestRedactAndIgnore(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "options")
	preview := createPreview(t, fleet)
	checkVisible(t, preview, "settings", v1alpha1.FieldChange{Path: ".data.account", From: `"ACCOUNT-ONE"`, To: `"ACCOUNT-TWO"`})

	editPreview(t, preview, func(spec *v1alpha1.ReleasePreviewSpec) {
		spec.Redact = &v1alpha1.Redact{Values: []v1alpha1.FieldPath{".account"}, Patterns: []string{`\d{12}`}}
		spec.Ignore = []v1alpha1.IgnoreRule{
			{Target: &v1alpha1.Target{Name: "noise"}, Paths: []v1alpha1.FieldPath{`.metadata.labels["example.com/build"]`}},
			{Target: &v1alpha1.Target{Kind: "Deployment"}, Paths: []v1alpha1.FieldPath{".data.build"}},
		}
		spec.Notify = &v1alpha1.Notify{ValuesAsMetadata: map[string]v1alpha1.MetadataKey{"build": "app-version", "account": "account"}}
	})
	wantFields := []v1alpha1.FieldChange{{Path: ".data.account", Masked: true}, {Path: ".data.build", From: `"b1"`, To: `"b2"`}, {Path: ".data.role", Masked: true}}
	if resources := preview.Status.Resources; len(resources) != 1 || !slices.Equal(resources[0].Fields, wantFields) {
		t.Errorf("the resources are %+v", resources)
	}
	stored, err := bed.Report(t.Context(), preview)
	must(t, err)
	message := awaitDeliveries(t, fleet, 2)[1]
	if hidden := regexp.MustCompile(`(?i)account-(one|two)|\d{12}:role`).FindString(string(stored) + message.Body); hidden != "" {
		t.Errorf("%q is shown", hidden)
	}
	if got := message.Metadata["app-version"]; got != "b2" {
		t.Errorf("app-version is %q", got)
	}

	t.Run("a redacted default", func(t *testing.T) {
		editPreview(t, preview, func(spec *v1alpha1.ReleasePreviewSpec) { spec.Redact.Values = append(spec.Redact.Values, ".team") })
		pushAndAwait(t, fleet, preview, lab.Change{Write: lab.Files{
			"charts/app/values.yaml":         "team: {lead: heron}",
			"charts/app/templates/team.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: team}, data: {lead: {{ upper .Values.team.lead }}}}",
		}})
		stored, err := bed.Report(t.Context(), preview)
		must(t, err)
		if preview.Status.Totals.Create != 1 || strings.Contains(strings.ToLower(string(stored)), "heron") {
			t.Errorf("the report is %s", stored)
		}
	})

	editPreview(t, preview, func(spec *v1alpha1.ReleasePreviewSpec) { spec.Redact.Patterns = []string{"("} })
	checkUnknown(t, preview, v1alpha1.InvalidSpecReason, "spec.redact.patterns[0]")
}
