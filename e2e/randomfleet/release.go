package randomfleet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// The places where a value can be set.
const (
	inChart = iota
	inConfigMap
	inline
	layers
)

// release is the HelmRelease app, its values and its chart.
type release struct {
	dice
	helm4 bool

	minor      int
	byRevision bool
	// variants holds the variant of each template that the chart has.
	variants               map[string]string
	values                 [layers]map[string]string
	spec, install, upgrade map[string]string
}

// newRelease makes one up. With helm4 unset it uses no field that helm-controller 1.4 lacks.
func newRelease(d dice, helm4 bool) *release {
	r := &release{
		dice: d, helm4: helm4, byRevision: d.chance(4), variants: map[string]string{},
		values: [layers]map[string]string{{}, {}, {}}, spec: map[string]string{},
		install: map[string]string{"disableWait": "true"}, upgrade: map[string]string{"disableWait": "true"},
	}
	if helm4 && d.chance(2) {
		r.install["serverSideApply"] = "false"
	}
	for _, template := range templates() {
		r.variants[template.name] = pick(d, template.variants)
	}
	for _, value := range valueChoices() {
		if d.chance(2) {
			d.set(r.values[d.IntN(layers)], value)
		}
	}
	return r
}

func (r *release) change() string {
	return pick(r.dice, []func() string{r.changeValue, r.changeValue, r.changeValue, r.changeTemplate, r.changeTemplate, r.bump, r.changeSpec, r.changeMethod})()
}

// filesWithFault adds a value that will probably fail, to this commit alone.
func (r *release) filesWithFault() (lab.Files, string) {
	sound := maps.Clone(r.values[inline])
	defer func() { r.values[inline] = sound }()
	story := "faulty value " + r.set(r.values[inline], pick(r.dice, faults()))
	return r.files(), story
}

func (r *release) correctsDrift() bool { return strings.Contains(r.spec["driftDetection"], "enabled") }

func (r *release) changeValue() string {
	value, layer := pick(r.dice, valueChoices()), pick(r.dice, []int{inChart, inConfigMap, inline, inline})
	place := []string{"chart default ", "ConfigMap value ", "inline value "}[layer]
	if _, present := r.values[layer][value.name]; present && r.chance(3) {
		delete(r.values[layer], value.name)
		return place + value.name + " removed"
	}
	return place + r.set(r.values[layer], value)
}

func (r *release) changeTemplate() (story string) {
	template := pick(r.dice, templates())
	if r.chance(6) {
		delete(r.variants, template.name)
		story = "template " + template.name + " removed"
	} else {
		story = "template " + r.set(r.variants, choice{template.name, template.variants})
	}
	if !r.chance(5) {
		story += ", " + r.bump()
	}
	return story
}

func (r *release) bump() string {
	r.minor++
	return fmt.Sprintf("version 1.%d.0", r.minor)
}

func (r *release) changeSpec() string { return "spec." + r.set(r.spec, pick(r.dice, releaseChoices())) }

func (r *release) changeMethod() string {
	methods := []choice{{"force", []string{"true", "false"}}, {"disableHooks", []string{"true", "false"}}}
	if r.helm4 {
		methods = append(methods, choice{"serverSideApply", []string{"enabled", "disabled", "auto"}})
	}
	return "upgrade." + r.set(r.upgrade, pick(r.dice, methods))
}

func (r *release) files() lab.Files {
	strategy := "ChartVersion"
	if r.byRevision {
		strategy = "Revision"
	}
	files := lab.Files{
		"charts/app/Chart.yaml":  fmt.Sprintf("apiVersion: v2\nname: app\nversion: 1.%d.0\n", r.minor),
		"charts/app/values.yaml": "name: app\n" + block(r.values[inChart], ""),
		"apps/values.yaml":       "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: values, namespace: LAB_NAME}\ndata:\n  values.yaml: |\n" + block(r.values[inConfigMap], "    "),
		"apps/release.yaml": fmt.Sprintf(helmRelease, strategy) + block(r.spec, "  ") +
			"  install:\n" + block(r.install, "    ") + "  upgrade:\n" + block(r.upgrade, "    ") +
			"  values:\n    name: ${OWNER}\n" + block(r.values[inline], "    "),
	}
	for _, template := range templates() {
		if variant, present := r.variants[template.name]; present {
			files["charts/app/templates/"+template.name+".yaml"] = strings.Replace(template.text, "VARIANT", variant, 1)
		}
	}
	return files
}

func block(fields map[string]string, indent string) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if fields[name] != "" {
			fmt.Fprintf(&text, "%s%s: %s\n", indent, name, fields[name])
		}
	}
	return text.String()
}

const helmRelease = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: app, namespace: LAB_NAME}
spec:
  interval: 1h
  chart: {spec: {chart: ./charts/app, reconcileStrategy: %s, sourceRef: {kind: GitRepository, name: fleet}}}
  valuesFrom: [{kind: ConfigMap, name: values}]
  uninstall: {disableWait: true}
`
