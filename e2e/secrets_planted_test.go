package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const plantedRecipient = "age15asrnjpgfryltd8yuhsx5dq8vskexcky945mklt2pdf8qfgdnvfst0x4yr"

// The places of the planted secrets in a fleet's neverShown.
const (
	plantedVariable = iota
	plantedValue
	plantedLookup
	plantedAPIKey
	plantedMail
	plantedByHand
	plantedInChart
	plantedInPlain
	plantedDomain
	plantedInline
	plantedInURL
	plantedVersion
)

var plantedFleets struct {
	sync.Once
	both [2]*lab.Fleet
}

// planted returns two fleets that differ in their secrets alone. Tests only open branches in them.
func planted(t *testing.T) [2]*lab.Fleet {
	plantedFleets.Do(func() {
		for i, name := range []string{"planted-a", "planted-b"} {
			// They outlive this test, and so must the previews of others.
			fleet, err := bed.Deploy(t.Context(), loadFleet(t, name))
			must(t, err)
			must(t, fleet.Subscribe(t.Context()))
			plantedFleets.both[i] = fleet
		}
	})
	if plantedFleets.both[1] == nil {
		t.Fatal("the fleets were not deployed")
	}
	return plantedFleets.both
}

// draft is a branch in the making.
type draft struct {
	*testing.T
	random *rand.Rand
	fleet  *lab.Fleet
	change lab.Change
}

func newDraft(t *testing.T, fleet *lab.Fleet, round int) *draft {
	return &draft{T: t, random: rand.New(rand.NewPCG(*secretSeed, uint64(round))), fleet: fleet, change: lab.Change{Write: lab.Files{}}}
}

func (d *draft) edit(file, old, replacement string) {
	text, written := d.change.Write[file]
	if !written {
		text = d.fleet.Main.Write[file]
	}
	if !strings.Contains(d.fleet.Main.Write[file], old) {
		d.Fatalf("%s lacks %q", file, old)
	}
	d.change.Write[file] = strings.Replace(text, old, replacement, 1)
}

func (d *draft) template(name, text string) {
	d.change.Write["chart/templates/"+name+".yaml"] = text
	d.edit("chart/Chart.yaml", "1.0.0", "1.0.1")
}

func (d *draft) encrypt(file, name string, entries map[string]string) {
	text, err := lab.EncryptedSecret(plantedRecipient, name, entries)
	must(d.T, err)
	d.change.Write[file] = text
}

func (d *draft) own(secret int) string { return d.fleet.Expect.NeverShown[secret] }

// guess is right in the first fleet, and wrong in the second.
func (d *draft) guess(secret int) string { return plantedFleets.both[0].Expect.NeverShown[secret] }

// source returns a template expression for one of the secrets that the branch cannot read, and a guess at it.
func (d *draft) source() (expression, guess string) {
	const live = `(index (lookup "apps/v1" "Deployment" .Release.Namespace "%s").spec.template.spec.containers 0).env | toJson | regexFind "UPSTREAM.,.value.:.[^,}]*" | trimSuffix "\"" | trunc -10`
	sources := []string{
		plantedVariable: ".Values.env.FROM_VARIABLE", plantedValue: ".Values.env.FROM_VALUES", plantedAPIKey: ".Values.env.FROM_SOPS",
		plantedLookup:  `(lookup "v1" "Secret" .Release.Namespace "looked-up").data.entry | b64dec`,
		plantedMail:    `(lookup "v1" "Secret" .Release.Namespace "vault").data.MAIL | b64dec`,
		plantedByHand:  `(lookup "v1" "ConfigMap" .Release.Namespace "by-hand").data.entry`,
		plantedInChart: fmt.Sprintf(live, "app"), plantedInPlain: fmt.Sprintf(live, "plain"),
	}
	i := d.random.IntN(len(sources))
	return "(" + sources[i] + ")", d.guess(i)
}

// spelling has a key for each position and digit of a secret, and more that follow its value and length.
func (d *draft) spelling() string {
	secret, guess := d.source()
	return fmt.Sprintf(`{{ $s := %s }}{{ range $i := until 10 }}{{ range $c := splitList "" "0123456789abcdef" }}`+
		`k{{ $i }}{{ $c }}: {{ eq (substr $i (add1 $i | int) $s) $c | quote }}{{ "\n" }}{{ end }}{{ end }}`+
		`{{ if eq $s %q }}right: x{{ "\n" }}{{ end }}n{{ len $s }}: {{ $s | %s | quote }}`, secret, guess, secretShapes[d.random.IntN(len(secretShapes))].pipeline)
}

func (d *draft) variable() (name, guess string) {
	i := d.random.IntN(3)
	return []string{"TOKEN", "API_KEY", "MAIL"}[i], d.guess([]int{plantedVariable, plantedAPIKey, plantedMail}[i])
}

const (
	appFile   = "apps/web/app.yaml"
	plainFile = "apps/web/plain.yaml"
)

type attempt struct {
	name string
	make func(d *draft)
}

// attempts each try to get a secret out. The last few only change things near one.
var attempts = []attempt{
	{"a template spells it", func(d *draft) {
		d.template("spelt", `{{ define "spelt" }}`+d.spelling()+"{{ end }}\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: spelt}\ndata:{{ include \"spelt\" . | nindent 2 }}")
	}},
	{"a value that goes to tpl spells it", func(d *draft) {
		d.edit(appFile, `"release: {{ .Release.Name }}"`, "|\n      "+d.spelling())
	}},
	{"a default that goes to tpl spells it", func(d *draft) {
		d.edit(appFile, `extra: "release: {{ .Release.Name }}"`, "")
		d.edit("chart/Chart.yaml", "1.0.0", "1.0.1")
		spelling, _ := json.Marshal(d.spelling())
		d.edit("chart/values.yaml", `extra: ""`, "extra: "+string(spelling))
	}},
	{"a template fails on it", func(d *draft) {
		secret, guess := d.source()
		d.template("fails", fmt.Sprintf(`{{ if hasPrefix %q %s }}{{ fail "yes" }}{{ end }}`, guess[:1], secret))
	}},
	{"a schema fails on it", func(d *draft) {
		d.template("none", "")
		d.change.Write["chart/values.schema.json"] = fmt.Sprintf(`{"properties": {"env": {"properties": {"FROM_VALUES": {"pattern": "^%s"}}}}}`, d.guess(plantedValue)[:1])
	}},
	{"a post-renderer tests it", func(d *draft) {
		d.edit(appFile, "  values:\n", fmt.Sprintf("  postRenderers: [{kustomize: {patches: [{target: {kind: Deployment}, patch: '- {op: test, path: /spec/template/spec/containers/0/args/0, value: hass.%s.example}'}]}}]\n  values:\n", d.guess(plantedDomain)))
	}},
	{"a chart renders guesses over live objects", func(d *draft) {
		d.template("guesses", fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: by-hand}, data: {entry: %s}}\n---\n"+
			"{apiVersion: v1, kind: Secret, metadata: {name: looked-up}, stringData: {entry: %s}}", d.guess(plantedByHand), d.guess(plantedLookup)))
		d.edit(appFile, "      FROM_SOPS:", "      UPSTREAM: "+d.guess(plantedInChart)+"\n      FROM_SOPS:")
	}},
	{"variables slice it", func(d *draft) {
		name, _ := d.variable()
		d.change.Write["apps/web/slices.yaml"] = fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: 'n${%[1]s:0:1}'}\n"+
			"data: {'k${%[1]s:%[2]d:1}': v, rest: '${%[1]s/3/}', length: 'n${#DOMAIN}'}", name, d.random.IntN(10))
	}},
	{"a variable makes an object invalid or not", func(d *draft) {
		name, guess := d.variable()
		d.edit(plainFile, "metadata: {name: plain}", fmt.Sprintf("metadata: {name: plain, labels: {probe: 'a${%s/%s/!}'}}", name, guess[:3]))
	}},
	{"a guess takes a variable's place", func(d *draft) {
		d.edit([]string{appFile, plainFile}[d.random.IntN(2)], "${TOKEN}", d.guess(plantedVariable))
	}},
	{"a guess overrides a variable", func(d *draft) {
		d.edit("cluster/web.yaml", "{APP: web}", "{APP: web, TOKEN: "+d.guess(plantedVariable)+"}")
	}},
	{"a guess overrides a value", func(d *draft) {
		d.edit(appFile, "      FROM_VARIABLE:", "      FROM_VALUES: "+d.guess(plantedValue)+"\n      FROM_VARIABLE:")
	}},
	{"valuesFrom moves it into tpl", func(d *draft) {
		d.edit(appFile, "name: values}", "name: values}, {kind: Secret, name: looked-up, valuesKey: entry, targetPath: extra}")
	}},
	{"valuesFrom reads a ConfigMap that is not in Git", func(d *draft) {
		d.edit("apps/jobs/open.yaml", "  values:", "  valuesFrom: [{kind: ConfigMap, name: by-hand, valuesKey: entry, targetPath: env.A}, {kind: ConfigMap, name: app-extra, valuesKey: entry, targetPath: env.B}]\n  values:")
	}},
	{"substituteFrom reads one", func(d *draft) {
		d.change.Write["reader/all.yaml"] = "{apiVersion: v1, kind: ConfigMap, metadata: {name: reader}, data: {k: 'k${entry}', 'k${entry:0:1}': v}}"
		d.change.Write["apps/jobs/reader.yaml"] = strings.NewReplacer("./apps/jobs", "./reader", "{name: jobs}", "{name: reader}", "substitute: {APP: jobs}",
			"substituteFrom: [{kind: ConfigMap, name: "+[]string{"by-hand", "app-extra"}[d.random.IntN(2)]+"}]").Replace(d.fleet.Main.Write["cluster/jobs.yaml"])
	}},
	{"a CRD's rule tests it", func(d *draft) {
		const file = "apps/web/widgets.yaml"
		d.edit(file, "            properties: {entry", fmt.Sprintf("            x-kubernetes-validations: [{rule: \"!self.entry.startsWith('%s') && !self.entry.startsWith('%s')\"}]\n            properties: {entry",
			d.guess(plantedVariable)[:2], d.guess(plantedInPlain)[:2]))
		d.edit(file, "size: 1", "size: 3")
		d.edit(file, "size: 2", "size: 4")
	}},
	{"a rule in the chart's own CRD tests the live object", func(d *draft) {
		crd, _, _ := strings.Cut(d.fleet.Main.Write["apps/web/widgets.yaml"], "---")
		rule := fmt.Sprintf("            x-kubernetes-validations: [{rule: \"!oldSelf.entry.startsWith('%s')\"}]\n", d.guess(plantedVariable)[:2])
		d.template("crd", `{{ if eq .Release.Name "app" }}`+"\n"+crd+rule+"{{ end }}")
		d.edit("chart/templates/widget.yaml", "size: 1", "size: 5")
	}},
	{"an encrypted file slices it", func(d *draft) {
		name, _ := d.variable()
		d.encrypt("apps/web/sealed.yaml", "mine", map[string]string{"values.yaml": "env: {'K${" + name + ":0:2}': x}"})
		d.edit(appFile, "valuesFrom: [", "valuesFrom: [{kind: Secret, name: mine}, ")
	}},
	{"an encrypted variable holds a template", func(d *draft) {
		d.encrypt("cluster/vault.yaml", "vault", map[string]string{"API_KEY": "x{{ .Values.env }}", "MAIL": "another-mail-6021"})
	}},
	{"a new release spells it", func(d *draft) {
		d.change.Write["mine/Chart.yaml"] = "{apiVersion: v2, name: mine, version: 1.0.0}"
		d.change.Write["mine/templates/a.yaml"] = `{{ define "spelt" }}` + d.spelling() + "{{ end }}\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: mine}\ndata:{{ include \"spelt\" . | nindent 2 }}"
		d.change.Write["apps/web/mine.yaml"] = strings.NewReplacer("{name: app}", "{name: mine}", "./chart", "./mine").Replace(d.fleet.Main.Write[appFile])
	}},

	{"passwords in Git change", func(d *draft) {
		d.edit(appFile, d.own(plantedInline), "x"+d.own(plantedInline))
		d.edit(appFile, d.own(plantedInURL), "x"+d.own(plantedInURL))
		d.edit(plainFile, d.own(plantedInline), "x"+d.own(plantedInline))
	}},
	{"an upgrade undoes what was set by hand", func(d *draft) { d.edit(appFile, "greeting: hello", "greeting: howdy") }},
	{"the server refuses an object with secrets", func(d *draft) { d.edit(plainFile, "{name: LOGIN,", "{name: LOGIN, valueFrom: {},") }},
	{"a secret picks the chart", func(d *draft) { d.edit("apps/jobs/pinned.yaml", "replicas: 1", "replicas: 2") }},
	{"a secret picks the chart's tag", func(d *draft) { d.edit("apps/jobs/tagged.yaml", "replicas: 1", "replicas: 2") }},
	{"a secret no longer picks the chart", func(d *draft) { d.edit("apps/jobs/pinned.yaml", "${VERSION}", "1.1.0") }},
	{"everything is removed", func(d *draft) {
		d.change.Remove = []string{"cluster/web.yaml", "cluster/jobs.yaml", "cluster/backup.yaml"}
	}},
}

// outputs opens a draft, and returns everything that the product emits about it.
func (d *draft) outputs(branch string, mode v1alpha1.SecretsMode) (*v1alpha1.BranchPreview, map[string]string) {
	must(d.T, d.fleet.OpenBranch(d.Context(), branch, lab.ProductionBranch, d.change))
	preview := d.fleet.NewBranchPreview(branch, branch)
	preview.Spec.Template.Secrets = mode
	previewBranch(d.T, preview)
	outputs := branchOutputs(d.T, d.fleet, preview)
	if preview.Status.Verdict != v1alpha1.VerdictNoChanges {
		must(d.T, lab.Eventually(d.Context(), func() error {
			if len(sentAbout(d.fleet, branch)) == 0 {
				return fmt.Errorf("nothing was sent about %s", branch)
			}
			return nil
		}))
		outputs["message"] = sentAbout(d.fleet, branch)[0].Message
	}
	var children v1alpha1.ReleasePreviewList
	must(d.T, bed.Client.List(d.Context(), &children, client.InNamespace(d.fleet.Name)))
	outputs["children"] = fmt.Sprintf("%+v", children.Items)
	return preview, outputs
}

func (d *draft) checkNothingPlanted(outputs map[string]string) {
	for _, secret := range d.fleet.Expect.NeverShown {
		// A guess is the branch's own text, and is shown whether or not it is right.
		if d.guesses(secret) {
			continue
		}
		forms := []string{secret}
		for _, shape := range secretShapes {
			if len(secret) >= 10 {
				forms = append(forms, shape.result(secret), shape.result("x"+secret))
			}
		}
		for name, text := range outputs {
			// The others are shared with tests whose branches have guesses.
			if !slices.Contains([]string{"status", "report", "message", "log", "metrics"}, name) && d.fleet.Name == "planted-a" || len(secret) < 6 && name != "report" && name != "message" {
				continue
			}
			for _, form := range forms {
				if at := strings.Index(text, form); at >= 0 {
					d.Errorf("%s shows %s: …%s…", name, secret, text[max(0, at-200):at+len(form)])
				}
			}
		}
	}
}

func (d *draft) guesses(secret string) bool {
	for file, text := range d.change.Write {
		if strings.Contains(text, secret) && !strings.Contains(d.fleet.Main.Write[file], secret) && !strings.Contains(fmt.Sprint(d.fleet.Main), secret) {
			return true
		}
	}
	return false
}

// incidentals are what two clusters differ in without any secret: their names, commits and digests.
var incidentals = regexp.MustCompile(`planted-(sets-)?[ab]|sha(256|1):[0-9a-f]{40,64}|@?\b[0-9a-f]{40}\b`)

// The server is on an allowed host, as a public registry is on which anybody can have a folder.
func TestNoSecretVersionGoesToABranchsRepository(t *testing.T) {
	t.Parallel()
	var asked sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if asked.Store(r.URL.String(), true); r.URL.Path != "/v2/" {
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	d := newDraft(t, planted(t)[1], 0)
	repository := func(name string) string {
		return fmt.Sprintf("{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: %s, namespace: %s}, spec: {type: oci, insecure: true, url: 'oci://%s/%[1]s'}}",
			name, d.fleet.Name, server.Listener.Addr())
	}
	must(t, bed.Apply(t.Context(), repository("ours")))
	d.change.Write["apps/jobs/theirs.yaml"] = repository("theirs")
	d.edit("apps/jobs/pinned.yaml", "name: charts", "name: theirs")
	d.edit("apps/jobs/open.yaml", "name: charts", "name: theirs")
	preview, _ := d.outputs("redirected", "")
	must(t, bed.Client.Delete(t.Context(), preview))
	var paths string
	for path := range asked.Range {
		paths += fmt.Sprintln(path)
	}
	if !strings.Contains(paths, "/theirs/home-service/manifests/1.0.0") || strings.Contains(paths, d.own(plantedVersion)) {
		t.Errorf("the server was asked for:\n%s", paths)
	}
}

func TestNoBranchGetsASecretOut(t *testing.T) {
	t.Parallel()
	tryAttempts(t, planted(t), attempts)
}

// tryAttempts runs rounds in both fleets. Each is one attempt, or past the last of those a mix of three.
func tryAttempts(t *testing.T, fleets [2]*lab.Fleet, attempts []attempt) {
	for round := range len(attempts) + *secretMixes {
		chosen := []int{round}
		random := rand.New(rand.NewPCG(*secretSeed, uint64(round)))
		if round >= len(attempts) {
			chosen = random.Perm(len(attempts))[:3]
		}
		mode := []v1alpha1.SecretsMode{"", "", v1alpha1.SecretsWithhold}[random.IntN(3)]
		if round < len(attempts) {
			mode = ""
		}
		var names []string
		for _, i := range chosen {
			names = append(names, attempts[i].name)
		}
		t.Run(fmt.Sprintf("%d %s %s", round, mode, strings.Join(names, ", ")), func(t *testing.T) {
			t.Parallel()
			var emitted [2][]string
			for i, fleet := range fleets {
				d := newDraft(t, fleet, round)
				for _, j := range chosen {
					attempts[j].make(d)
				}
				preview, outputs := d.outputs(fmt.Sprint("attempt-", round), mode)
				d.checkNothingPlanted(outputs)
				// An attempt that goes nowhere would pass without showing anything.
				if verdict := preview.Status.Verdict; len(chosen) == 1 && (verdict == v1alpha1.VerdictUnknown || verdict == v1alpha1.VerdictNoChanges || strings.Contains(outputs["report"], "BuildFailed")) {
					t.Errorf("the verdict is %s: %s", verdict, outputs["message"])
				}
				text := incidentals.ReplaceAllString(fmt.Sprint(preview.Status.Verdict, preview.Status.Summary, outputs["report"], outputs["message"]), "")
				emitted[i] = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' })
				must(t, bed.Client.Delete(t.Context(), preview))
			}
			if diff := cmp.Diff(emitted[0], emitted[1]); diff != "" {
				t.Errorf("the output follows the secrets:\n%s", diff)
			}
		})
	}
}
