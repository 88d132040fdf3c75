package cluster

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

var (
	root = kustomizationOf("root", "targetNamespace:")
	// nested is a root that applies a Kustomization, which applies the release.
	nested = files{"root/apps.yaml": kustomizationOf("apps"), "apps/app.yaml": release("app", "values: {tag: v1}")}
)

const (
	fromSettings = "postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}"
	fromPrivate  = "postBuild: {substituteFrom: [{kind: Secret, name: private}]}"
	settings     = "name: settings, namespace: NS"
	fleetChart   = "chart: {spec: {chart: ./charts/app, sourceRef: {kind: GitRepository, name: fleet}}}"
)

var tagged = files{"apps/app.yaml": release("app", "values: {tag: v2}")}

func valuesJSON(t testing.TB, r *Release) string {
	t.Helper()
	text, err := json.Marshal(field[any](r.untyped(), "spec", "values"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func codes(findings []v1alpha1.Finding) (all []string) {
	for _, finding := range findings {
		all = append(all, string(finding.Code))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// wantProblem checks an error's code or reason, and the texts that it must hold.
func wantProblem(t testing.TB, err error, kind string, says ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %s", kind)
	}
	if p := problem.From(err); string(p.Code)+p.Reason != kind {
		t.Fatalf("got %s%s (%v), want %s", p.Code, p.Reason, err, kind)
	}
	for _, text := range says {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("%q lacks %q", err, text)
		}
	}
}

// TestPredictionMatchesMerge compares the release and its values objects with what a merge then stores.
func TestPredictionMatchesMerge(t *testing.T) {
	generated := func(tag string) files {
		return files{
			"apps/app.yaml":           release("app", "valuesFrom: [{kind: ConfigMap, name: values}]"),
			"apps/values.txt":         "tag: " + tag,
			"apps/names.txt":          nameReferences,
			"apps/kustomization.yaml": "resources: [app.yaml]\nconfigurations: [names.txt]\nconfigMapGenerator: [{name: values, files: [values.yaml=values.txt]}]",
		}
	}
	variable := files{"root/apps.yaml": kustomizationOf("apps", fromSettings), "apps/app.yaml": release("app", `values: {tag: "${TAG}"}`)}
	for name, test := range map[string]struct {
		cluster, edits, editor string
		main, branch           files
		values                 string
	}{
		"inline value": {branch: tagged, values: `{"tag":"v2"}`},
		"no change":    {branch: files{"README.md": "hello"}, values: `{"tag":"v1"}`},
		"nested file with a BOM and CRLF": {
			branch: files{"apps/app.yaml": deleted, "apps/team/web/app.yml": "\ufeff" + strings.ReplaceAll(tagged["apps/app.yaml"]+"---\n# nothing\n", "\n", "\r\n")},
			values: `{"tag":"v2"}`,
		},
		"parent's patch and metadata": {
			branch: files{"root/apps.yaml": kustomizationOf("apps", "commonMetadata: {labels: {team: web}}",
				`patches: [{target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/values/size", "value": 3}]'}]`)},
			values: `{"size":3,"tag":"v1"}`,
		},
		"generated values": {main: generated("v1"), branch: generated("v2"), values: "null"},
		"key removed from a sibling's values": {
			main: files{"root/config.yaml": kustomizationOf("config"), "config/values.yaml": configMap("values", "values.yaml: 'a: 1', old: x"),
				"apps/app.yaml": release("app", "valuesFrom: [{kind: ConfigMap, name: values}]")},
			edits: configMap("values", "kept: y1"), editor: "operator",
			branch: files{"config/values.yaml": configMap("values", "values.yaml: 'a: 2'")}, values: "null",
		},
		"settings from a component": {
			main: variable.with(files{"root/kustomization.yaml": "resources: [apps.yaml]\ncomponents: [../settings]",
				"settings/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [settings.yaml]",
				"settings/settings.yaml":      configMap(settings, "TAG: north")}),
			branch: files{"settings/settings.yaml": configMap(settings, "TAG: south")}, values: `{"tag":"south"}`,
		},
		"default in a substitution": {
			cluster: configMap("settings", "zone: a"),
			main:    variable.with(files{"apps/app.yaml": release("app", "releaseName: ${name:=shop}")}),
			branch:  files{"apps/app.yaml": release("app", "releaseName: ${name:=shop}", `values: {zone: "${zone}", escaped: "$${zone}"}`)},
			values:  `{"escaped":"${zone}","zone":"a"}`,
		},
		"variables from a new sibling": {
			branch: variable.with(files{"root/zone.yaml": kustomizationOf("zone"), "zone/settings.yaml": configMap("settings", "TAG: '7'")}), values: `{"tag":7}`,
		},
		"substitution turned off": {
			cluster: configMap("settings", "TAG: a"), main: variable,
			branch: files{"apps/app.yaml": release("name: app, labels: {kustomize.toolkit.fluxcd.io/substitute: disabled}", `values: {tag: "${TAG}"}`)}, values: `{"tag":"${TAG}"}`,
		},
		"variables that the same Kustomization applies": {
			cluster: configMap("settings", "TAG: old"), main: variable.with(files{"apps/settings.yaml": configMap("settings", "TAG: old")}),
			branch: files{"apps/settings.yaml": configMap("settings", "TAG: new")}, values: `{"tag":"new"}`,
		},
		"root that applies itself": {
			main: files{"root/root.yaml": root},
			branch: files{"root/root.yaml": kustomizationOf("root", "targetNamespace:",
				`patches: [{target: {name: apps}, patch: '[{"op": "replace", "path": "/spec/path", "value": "./next"}]'}]`), "next/app.yaml": tagged["apps/app.yaml"]},
			values: `{"tag":"v2"}`,
		},
		"new release under a new Kustomization": {
			main:   files{"apps/app.yaml": configMap("other", "")},
			branch: files{"apps/team.yaml": kustomizationOf("team"), "team/app.yaml": tagged["apps/app.yaml"]}, values: `{"tag":"v2"}`,
		},
		"adopted release": {
			cluster: release("app", "values: {tag: v0}"), main: files{"apps/app.yaml": configMap("other", "")}, branch: tagged, values: `{"tag":"v2"}`,
		},
		"adopted Kustomization": {
			cluster: kustomizationOf("apps"), main: files{"root/apps.yaml": configMap(settings, "")},
			branch: files{"root/apps.yaml": kustomizationOf("apps", "path: ./next"), "next/app.yaml": tagged["apps/app.yaml"]}, values: `{"tag":"v2"}`,
		},
		"suspended by the flux CLI": {edits: object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "app", "spec: {suspend: true}"), editor: "flux", branch: tagged, values: `{"tag":"v2"}`},
		"edited with kubectl": {
			edits: object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "app", "spec: {suspend: true, values: {debug: true}}"), editor: "kubectl", branch: tagged, values: `{"tag":"v2"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, root+test.cluster, nested.with(test.main))
			if test.edits != "" {
				b.apply(test.editor, test.edits)
			}
			state := b.state(b.request(), secrets.Real, test.branch)
			got, err := state.Release(b.ctx)
			b.must(err)
			if values := valuesJSON(t, got); values != test.values || len(got.Findings) > 0 || got.Applier == nil || state.MetSecrets() {
				t.Errorf("values %s, want %s; findings %v; applier %t; secrets %t", values, test.values, got.Findings, got.Applier != nil, state.MetSecrets())
			}
			b.compareWithMerge(state, got, test.branch)
		})
	}
}

const nameReferences = `nameReference:
- {kind: ConfigMap, version: v1, fieldSpecs: [{kind: HelmRelease, path: spec/valuesFrom/name}]}
- {kind: Secret, version: v1, fieldSpecs: [{kind: HelmRelease, path: spec/valuesFrom/name}]}`

func (b *bed) compareWithMerge(state *State, got *Release, branch files) {
	b.Helper()
	predicted := map[manifest.Key]map[string]any{}
	ids := append(valuesOf(got.untyped()), manifest.KeyOf(got.untyped()))
	for _, id := range ids {
		object, err := state.Object(b.ctx, id)
		if err != nil || object == nil {
			b.Fatalf("%s: %v, %v", id, object, err)
		}
		predicted[id] = map[string]any{"spec": object.Object["spec"], "data": object.Object["data"], "labels": object.GetLabels(), "generation": object.GetGeneration()}
	}
	b.merge(branch)
	for _, id := range ids {
		live := b.live(id)
		if live == nil {
			b.Errorf("the merge did not make %s", id.Name)
			continue
		}
		// The stand-in may apply a Kustomization before its parent has changed it, and so twice.
		actual := map[string]any{"spec": live.Object["spec"], "data": live.Object["data"], "labels": live.GetLabels(), "generation": min(live.GetGeneration(), predicted[id]["generation"].(int64))}
		if diff := cmp.Diff(actual, predicted[id]); diff != "" {
			b.Errorf("%s (-merged +predicted):\n%s", id, diff)
		}
	}
}

func TestOutcomes(t *testing.T) {
	removed := files{"apps/app.yaml": configMap("other", "")}
	appsRemoved := files{"root/apps.yaml": configMap("name: other, namespace: NS", "")}
	marker := func(key, value, tag string) files {
		return files{"apps/app.yaml": release("name: app, annotations: {kustomize.toolkit.fluxcd.io/"+key+": "+value+"}", "values: {tag: "+tag+"}")}
	}
	apps := func(fields ...string) files { return files{"root/apps.yaml": kustomizationOf("apps", fields...)} }
	infra := files{"root/infra.yaml": kustomizationOf("infra"), "infra/a.yaml": configMap("a", "")}
	const pruned, old, changed = "pruned", `{"tag":"v1"}`, `{"tag":"v2"}`
	for name, test := range map[string]struct {
		edits        string
		main, branch files
		want         string
		findings     []string
	}{
		"removed":                  {branch: removed, want: pruned},
		"removed without pruning":  {main: apps("prune: false"), branch: removed, want: old, findings: []string{"KeptObject"}},
		"removed but marked":       {main: marker("prune", "disabled", "v1"), branch: removed, want: old, findings: []string{"KeptObject"}},
		"Kustomization removed":    {branch: appsRemoved, want: pruned},
		"root prunes itself":       {main: files{"root/root.yaml": root}, branch: files{"root/root.yaml": deleted}, want: pruned},
		"deletionPolicy Orphan":    {main: apps("deletionPolicy: Orphan"), branch: appsRemoved, want: old, findings: []string{"KeptObject"}},
		"deletionPolicy Delete":    {main: apps("deletionPolicy: Delete", "prune: false"), branch: appsRemoved, want: pruned},
		"namespace pruned":         {main: files{"root/ns.yaml": namespace("NS")}, branch: files{"root/ns.yaml": deleted}, want: pruned, findings: []string{"Prune"}},
		"moved":                    {main: infra, branch: removed.with(files{"infra/app.yaml": tagged["apps/app.yaml"]}), want: changed, findings: []string{"Race"}},
		"moved without pruning":    {main: infra.with(apps("prune: false")), branch: removed.with(files{"infra/app.yaml": tagged["apps/app.yaml"]}), want: changed},
		"Kustomization suspended":  {edits: object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "apps", "spec: {suspend: true}"), branch: tagged, want: old, findings: []string{"Suspended"}},
		"suspended in same merge":  {branch: tagged.with(apps("suspend: true")), want: old, findings: []string{"Suspended"}},
		"source suspended":         {edits: object("source.toolkit.fluxcd.io/v1", "GitRepository", "fleet", "spec: {suspend: true}"), branch: tagged, want: old, findings: []string{"Suspended"}},
		"ssa IfNotPresent":         {branch: marker("ssa", "IfNotPresent", "v2"), want: old, findings: []string{"Suspended"}},
		"reconcile disabled, live": {main: marker("reconcile", "disabled", "v1"), branch: tagged, want: old, findings: []string{"Suspended"}},
		"ignored path":             {main: apps("ignore: [{paths: [/spec/values/tag], target: {kind: HelmRelease}}]"), branch: tagged, want: old},
		"ignored on another kind":  {main: apps("ignore: [{paths: [/spec/values/tag], target: {kind: Secret}}]"), branch: tagged, want: changed},
		"missing dependency":       {branch: tagged.with(apps("dependsOn: [{name: nowhere}]")), want: changed, findings: []string{"Blocked"}},
		"new dependency":           {branch: tagged.with(infra).with(apps("dependsOn: [{name: infra}]")), want: changed},
		"broken dependency":        {main: infra.with(apps("dependsOn: [{name: infra}]")), branch: tagged.with(files{"infra/a.yaml": "a: ["}), want: changed, findings: []string{"Blocked"}},
		"broken bystander":         {main: infra, branch: tagged.with(files{"infra/a.yaml": "a: ["}), want: changed},
		"cyclic dependency": {main: infra.with(apps("dependsOn: [{name: infra}]")),
			branch: files{"root/infra.yaml": kustomizationOf("infra", "dependsOn: [{name: apps}]")}, want: old, findings: []string{"Blocked"}},
		"another cluster": {branch: tagged.with(apps("kubeConfig: {secretRef: {name: remote}}")), want: old, findings: []string{"NotModelled"}},
		"another account": {branch: tagged.with(apps("serviceAccountName: admin")), want: changed, findings: []string{"NotChecked"}},
		"production source moved": {main: files{"root/fleet.yaml": repository("name: fleet, namespace: NS", "fleet", "main")},
			branch: files{"root/fleet.yaml": repository("name: fleet, namespace: NS", "fleet", "staging")}, want: old, findings: []string{"NotModelled"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, root, nested.with(test.main))
			b.apply("flux", test.edits)
			got, err := b.state(b.request(), secrets.Real, test.branch).Release(b.ctx)
			b.must(err)
			outcome := pruned
			if !got.Pruned {
				outcome = valuesJSON(t, got)
			}
			if outcome != test.want || !slices.Equal(codes(got.Findings), test.findings) || got.Applier.Spec.ServiceAccountName != "" {
				t.Errorf("got %s with %v, want %s with %v", outcome, got.Findings, test.want, test.findings)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	b := newBed(t, root+secret("private", "TOKEN: plum-otter"), nested.with(files{"root/apps.yaml": kustomizationOf("apps", fromPrivate)}))
	kustomized := func(text string) files { return files{"apps/kustomization.yaml": text} }
	for name, test := range map[string]struct {
		branch   files
		lockdown bool
		kind     string
		says     []string
	}{
		"broken YAML":       {branch: files{"apps/b.yaml": configMap("a", "") + "---\nkey: plum-otter\n  bad: 1"}, kind: "BuildFailed", says: []string{"Kustomization/", "apps/b.yaml", "line 8"}},
		"broken, listed":    {branch: kustomized("resources: [b.yaml]").with(files{"apps/b.yaml": "a: 'plum-otter"}), kind: "BuildFailed", says: []string{"apps/b.yaml is not valid YAML"}},
		"not an object":     {branch: files{"apps/values.yaml": "password: plum-otter"}, kind: "BuildFailed", says: []string{"apps/values.yaml", "no kind"}},
		"nameless":          {branch: files{"apps/s.yaml": secret("namespace: a", "a: plum-otter")}, kind: "BuildFailed", says: []string{"apps/s.yaml", "metadata.name"}},
		"twice":             {branch: files{"apps/copy.yaml": release("app")}, kind: "BuildFailed", says: []string{"included twice"}},
		"missing path":      {branch: files{"apps/app.yaml": deleted}, kind: "BuildFailed", says: []string{"apps is not a folder"}},
		"missing file":      {branch: kustomized("resources: [gone.yaml]"), kind: "BuildFailed", says: []string{"apps/gone.yaml", "does not exist"}},
		"outside":           {branch: kustomized("resources: [../../../../../../etc/hostname]"), kind: "BuildFailed", says: []string{"outside the source"}},
		"unmatched patch":   {branch: kustomized("resources: [app.yaml]\npatches: [{path: p.yaml}]").with(files{"apps/p.yaml": secret("x", "a: plum-otter")}), kind: "BuildFailed", says: []string{"not among the resources"}},
		"unset variable":    {branch: files{"apps/app.yaml": release("app", `values: {a: "${NOPE}"}`)}, kind: "BuildFailed", says: []string{"NOPE", "HelmRelease/"}},
		"variable breaks":   {branch: files{"apps/app.yaml": release("app", `values: {a: "${UNSET:=[}"}`)}, kind: "BuildFailed", says: []string{"not valid YAML once"}},
		"missing variables": {branch: files{"root/apps.yaml": kustomizationOf("apps", fromSettings)}, kind: "BuildFailed", says: []string{"ConfigMap/", "would not exist"}},
		"missing source":    {branch: files{"root/apps.yaml": kustomizationOf("apps", "sourceRef: {kind: GitRepository, name: nowhere}")}, kind: "BuildFailed", says: []string{"nowhere"}},
		"no decryption":     {branch: files{"apps/s.yaml": "sops:secret1.yaml"}, kind: "BuildFailed", says: []string{"spec.decryption"}},
		"number as data":    {branch: files{"apps/c.yaml": configMap("c", "port: 80")}, kind: "Rejected", says: []string{"data.port"}},
		"remote base":       {branch: kustomized("resources: [app.yaml, 'https://plum-otter@git.invalid/a/b//c']"), kind: "Refused", says: []string{"apps/kustomization.yaml"}},
		"remote base, off":  {branch: kustomized("resources: [app.yaml, 'git@git.invalid:a/b']"), lockdown: true, kind: "BuildFailed", says: []string{"--no-remote-bases"}},
		"remote file":       {branch: kustomized("resources: [app.yaml, 'https://git.invalid/a.yaml']"), lockdown: true, kind: "Refused"},
		"remote in a transformer": {branch: kustomized("resources: [app.yaml]\ntransformers: [t.yaml]").with(files{
			"apps/t.yaml": object("builtin", "PatchTransformer", "t", "path: https://git.invalid/p.yaml")}), kind: "Refused"},
		"source elsewhere": {branch: files{"root/apps.yaml": kustomizationOf("apps", "sourceRef: {kind: GitRepository, name: a, namespace: other}")},
			lockdown: true, kind: "BuildFailed", says: []string{"--no-cross-namespace-refs"}},
	} {
		t.Run(name, func(t *testing.T) {
			request := b.request()
			request.Flux.Kustomize.NoRemoteBases, request.Flux.Kustomize.NoCrossNamespaceRefs = test.lockdown, test.lockdown
			_, err := b.state(request, secrets.Real, test.branch).Release(b.ctx)
			wantProblem(t, err, test.kind, test.says...)
			if strings.Contains(err.Error(), "plum-otter") || strings.Contains(err.Error(), shared.store.TreeRoot()) {
				t.Errorf("%q quotes content or a local path", err)
			}
		})
	}
}

func TestRefusedReleaseStaysAsItIs(t *testing.T) {
	for name, test := range map[string]struct {
		force, field, says string
		pruned             bool
	}{
		"unknown field":         {"false", "valuez: a", "spec.valuez", false},
		"invalid value":         {"false", "timeout: 5min", "spec.timeout", false},
		"broken rule":           {"false", "chartRef: {kind: OCIRepository, name: a}", "chartRef", false},
		"unknown field, forced": {"true", "valuez: a", "spec.valuez", false},
		"invalid value, forced": {"true", "timeout: 5min", "spec.timeout", true},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, root, nested.with(files{"root/apps.yaml": kustomizationOf("apps", "force: "+test.force)}))
			state := b.state(b.request(), secrets.Real, files{"apps/app.yaml": release("app", "values: {tag: v2}", test.field)})
			got, err := state.Release(b.ctx)
			b.must(err)
			if got.Pruned != test.pruned || !got.Pruned && valuesJSON(t, got) != `{"tag":"v1"}` {
				t.Errorf("got %+v", got)
			}
			failures := b.reconciled(state, got.Deliverers...)[0].Failures
			if len(failures) != 1 || !strings.Contains(failures[0].Refusal.Error(), test.says) || (failures[0].Action == v1alpha1.ResourceDelete) != test.pruned {
				t.Errorf("the failures are %+v", failures)
			}
		})
	}
}

func TestFaultsThatProductionHasToo(t *testing.T) {
	broken := files{"apps/other.yaml": "a: ["}
	waits := files{"root/apps.yaml": kustomizationOf("apps", "dependsOn: [{name: nowhere}]")}
	readme := files{"README.md": "new"}
	for name, test := range map[string]struct {
		main, branch files
		want         string
	}{
		"a broken build, left alone":        {broken, readme, "ProductionNotReady"},
		"a broken build, and an edit":       {broken, tagged, "BuildFailed"},
		"a missing dependency, left alone":  {waits, readme, "ProductionNotReady"},
		"a missing dependency, and an edit": {waits, tagged, "Blocked"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, root, nested)
			b.main = b.main.with(test.main)
			b.publish("fleet", b.main)
			got, err := b.state(b.request(), secrets.Real, test.branch).Release(b.ctx)
			if err != nil {
				wantProblem(t, err, test.want, alreadyInProduction)
			} else if !slices.Equal(codes(got.Findings), []string{test.want}) || strings.Contains(got.Findings[0].Message, alreadyInProduction) != (test.want == "Blocked") {
				t.Errorf("got %v", got.Findings)
			}
		})
	}
}

func TestRemoteBaseThatTheBranchLeavesAlone(t *testing.T) {
	b := newBed(t, root, nested)
	b.main = b.main.with(files{"apps/kustomization.yaml": "resources: ['https://git.invalid/a/b', app.yaml]"})
	b.publish("fleet", b.main)
	got, err := b.state(b.request(), secrets.Real, files{"README.md": "new"}).Release(b.ctx)
	if err != nil || valuesJSON(t, got) != `{"tag":"v1"}` {
		t.Errorf("untouched: %v", err)
	}
	_, err = b.state(b.request(), secrets.Real, tagged).Release(b.ctx)
	wantProblem(t, err, "Refused")
}

func TestLinks(t *testing.T) {
	b := newBed(t, root+release("manual", "values: {old: 1}")+release("from-git", fleetChart), nested)
	preview := func(name, path string, branch files) (*Release, error) {
		request := b.request()
		request.Release.Name, request.Path = name, path
		return b.state(request, secrets.Real, branch).Release(b.ctx)
	}
	_, err := preview("manual", "", tagged)
	wantProblem(t, err, "NotLinked", "spec.path")
	_, err = preview("nobody", "", tagged)
	wantProblem(t, err, "ReleaseNotFound")
	_, err = preview("nobody", "", files{"apps/nobody.yaml": "a: ["})
	wantProblem(t, err, "BuildFailed", "apps/nobody.yaml")
	if got, err := preview("from-git", "", tagged); err != nil || got.Applier != nil {
		t.Errorf("a chart from the source: %v, %v", got, err)
	}
	got, err := preview("manual", "./folder", files{"folder/r.yaml": release("manual", "values: {new: 2}")})
	b.must(err)
	if valuesJSON(t, got) != `{"new":2}` || got.Object.Generation != 2 || got.Object.Spec.Chart.Spec.ReconcileStrategy != "ChartVersion" {
		t.Errorf("a plain folder: %v", got.Object)
	}
}

func TestArrivals(t *testing.T) {
	b := newBed(t, root, nested)
	request := b.request()
	request.Release.Namespace = b.ns + "-billing"
	state := b.state(request, secrets.Real, files{
		"root/billing.yaml": namespace("NS-billing") + kustomizationOf("billing", "targetNamespace: NS-billing") + kustomizationOf("crds"),
		"billing/app.yaml":  release("app"),
		"crds/widget.yaml":  crd("widgets", "Widget", "arrivals.example.com"),
	})
	got, err := state.Release(b.ctx)
	b.must(err)
	if got.Applier.Name != "root" || got.Object.Namespace != b.ns+"-billing" || got.Object.Name != "app" || got.Object.Spec.Chart.Spec.Version != "*" {
		t.Errorf("applier %s, object %v", got.Applier.Name, got.Object)
	}
	arrivals, err := state.Arriving(b.ctx, false)
	b.must(err)
	var brought []string
	for _, arrival := range arrivals {
		brought = append(brought, fmt.Sprint(arrival.Objects[0].GetKind(), " ", len(arrival.Needs)))
	}
	if want := []string{"CustomResourceDefinition 2", "Namespace 1"}; !slices.Equal(brought, want) {
		t.Errorf("got %q, want %q", brought, want)
	}
}

func crd(plural, kind, group string) string {
	return object("apiextensions.k8s.io/v1", crdKind.Kind, plural+"."+group, `spec: {group: `+group+`, scope: Namespaced, names: {plural: `+plural+`, kind: `+kind+`},
  versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}`)
}

func TestEveryKustomizationFieldIsAccountedFor(t *testing.T) {
	simulated := strings.Fields(`CommonMetadata.Labels CommonMetadata.Annotations DependsOn.Name DependsOn.Namespace Decryption.Provider Decryption.SecretRef Decryption.ServiceAccountName
		Path PostBuild.SubstituteStrategy PostBuild.Substitute PostBuild.SubstituteFrom Prune DeletionPolicy NamePrefix NameSuffix Patches Images
		SourceRef Suspend TargetNamespace Force BuildMetadata Components IgnoreMissingComponents Ignore.Paths Ignore.Target`)
	// These decide when Flux acts and what it reports.
	irrelevant := strings.Fields(`Interval RetryInterval Timeout Wait HealthChecks HealthCheckExprs DependsOn.ReadyExpr`)
	reported := strings.Fields(`KubeConfig ServiceAccountName`)
	known := slices.Concat(simulated, irrelevant, reported)
	var check func(prefix string, of reflect.Type)
	check = func(prefix string, of reflect.Type) {
		for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
			of = of.Elem()
		}
		for field := range of.Fields() {
			name := prefix + field.Name
			if slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, name+".") }) {
				check(name+".", field.Type)
			} else if !slices.Contains(known, name) {
				t.Errorf("%s is neither simulated, irrelevant nor reported", name)
			}
		}
	}
	check("", reflect.TypeFor[kustomizev1.KustomizationSpec]())
}

func TestFieldsOfANewerFluxAreNotModelled(t *testing.T) {
	newer, err := ssautil.ReadObject(strings.NewReader(release("app", "install: {teleport: true}")))
	if err != nil {
		t.Fatal(err)
	}
	var notes provenance
	if err := decodeSpec(newer, &helmv2.HelmReleaseSpec{}, &notes); err != nil || len(notes.findings) != 1 ||
		notes.findings[0].Code != v1alpha1.NotModelled || !strings.Contains(notes.findings[0].Message, "spec.install.teleport") {
		t.Errorf("got %v, %v", notes.findings, err)
	}
}

func (r *Release) untyped() *unstructured.Unstructured {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(r.Object)
	if err != nil {
		panic(err)
	}
	return &unstructured.Unstructured{Object: content}
}
