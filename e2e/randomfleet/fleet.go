// Package randomfleet makes up, from a seed, a release and a series of branches that change it.
package randomfleet

import (
	"fmt"
	"maps"
	"math/rand/v2"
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

// Fleet is the content of a repository, which each call of Next changes.
type Fleet struct {
	random *rand.Rand
	helm4  bool

	minor      int
	byRevision bool
	// variants holds the variant of each template that the chart has.
	variants               map[string]string
	values                 [layers]map[string]string
	spec, install, upgrade map[string]string
	written                lab.Files
}

// Branch is a change to preview and merge.
type Branch struct {
	// Edits are made to production first.
	Edits  []Edit
	Change lab.Change
	// Story says what changes, for the reader of a mismatch.
	Story []string
}

// New makes up a release. With helm4 unset it uses no field that helm-controller 1.4 lacks.
func New(seed uint64, helm4 bool) *Fleet {
	f := &Fleet{
		random: rand.New(rand.NewPCG(seed, 0)), helm4: helm4, variants: map[string]string{},
		values: [layers]map[string]string{{}, {}, {}}, spec: map[string]string{},
		install: map[string]string{"disableWait": "true"}, upgrade: map[string]string{"disableWait": "true"},
	}
	f.byRevision = f.chance(4)
	if helm4 && f.chance(2) {
		f.install["serverSideApply"] = "false"
	}
	for _, template := range templates() {
		f.variants[template.name] = pick(f, template.variants)
	}
	for _, value := range valueChoices() {
		if f.chance(2) {
			f.values[f.random.IntN(layers)][value.name] = pick(f, value.options)
		}
	}
	return f
}

// Scenario returns the fleet's first production, under a name that is new to the lab.
func (f *Fleet) Scenario(name string) *lab.Scenario {
	return &lab.Scenario{
		Name: name, Cluster: strings.ReplaceAll(cluster, "NAME", name),
		Main: f.commit(), Staging: lab.Change{Write: lab.Files{"README.md": "A fleet.\n"}},
	}
}

// Next returns a branch from the fleet as the last one left it. A fault that one branch brings, the next takes back.
func (f *Fleet) Next() (branch Branch) {
	// Drift that Flux corrects already is gone with or without a merge.
	for !strings.Contains(f.spec["driftDetection"], "enabled") && f.random.IntN(5) < 2 {
		branch.Edits = append(branch.Edits, pick(f, edits()))
	}
	changes := []func() string{f.changeValue, f.changeValue, f.changeValue, f.changeTemplate, f.changeTemplate, f.bump, f.changeSpec, f.changeMethod}
	for range 1 + f.random.IntN(3) {
		branch.Story = append(branch.Story, pick(f, changes)())
	}
	if f.chance(10) {
		fault, sound := pick(f, faults()), maps.Clone(f.values[inline])
		defer func() { f.values[inline] = sound }()
		branch.Story = append(branch.Story, "fault "+f.set(f.values[inline], fault))
	}
	branch.Change = f.commit()
	return branch
}

func (f *Fleet) chance(oneIn int) bool { return f.random.IntN(oneIn) == 0 }

func pick[T any](f *Fleet, options []T) T { return options[f.random.IntN(len(options))] }

func (f *Fleet) set(fields map[string]string, field choice) string {
	fields[field.name] = pick(f, field.options)
	return field.name + ": " + fields[field.name]
}

func (f *Fleet) changeValue() string {
	value, layer := pick(f, valueChoices()), pick(f, []int{inChart, inConfigMap, inline, inline})
	place := []string{"chart default ", "ConfigMap value ", "inline value "}[layer]
	if _, present := f.values[layer][value.name]; present && f.chance(3) {
		delete(f.values[layer], value.name)
		return place + value.name + " removed"
	}
	return place + f.set(f.values[layer], value)
}

func (f *Fleet) changeTemplate() (story string) {
	template := pick(f, templates())
	if f.chance(6) {
		delete(f.variants, template.name)
		story = "template " + template.name + " removed"
	} else {
		story = "template " + f.set(f.variants, choice{template.name, template.variants})
	}
	if !f.chance(5) {
		story += ", " + f.bump()
	}
	return story
}

func (f *Fleet) bump() string {
	f.minor++
	return fmt.Sprintf("version 1.%d.0", f.minor)
}

func (f *Fleet) changeSpec() string { return "spec." + f.set(f.spec, pick(f, releaseChoices())) }

func (f *Fleet) changeMethod() string {
	methods := []choice{{"force", []string{"true", "false"}}, {"disableHooks", []string{"true", "false"}}}
	if f.helm4 {
		methods = append(methods, choice{"serverSideApply", []string{"enabled", "disabled", "auto"}})
	}
	return "upgrade." + f.set(f.upgrade, pick(f, methods))
}

// commit returns every file, and the names of those that have gone since the last call.
func (f *Fleet) commit() lab.Change {
	strategy := "ChartVersion"
	if f.byRevision {
		strategy = "Revision"
	}
	files := lab.Files{
		"charts/app/Chart.yaml":  fmt.Sprintf("apiVersion: v2\nname: app\nversion: 1.%d.0\n", f.minor),
		"charts/app/values.yaml": block(f.values[inChart], ""),
		"apps/values.yaml":       "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: values}\ndata:\n  values.yaml: |\n" + block(f.values[inConfigMap], "    "),
		"apps/release.yaml": fmt.Sprintf(release, strategy) + block(f.spec, "  ") +
			"  install:\n" + block(f.install, "    ") + "  upgrade:\n" + block(f.upgrade, "    ") +
			"  values:\n    name: app\n" + block(f.values[inline], "    "),
	}
	for _, template := range templates() {
		if variant, present := f.variants[template.name]; present {
			files["charts/app/templates/"+template.name+".yaml"] = strings.Replace(template.text, "VARIANT", variant, 1)
		}
	}
	gone := slices.DeleteFunc(slices.Sorted(maps.Keys(f.written)), func(name string) bool { _, stays := files[name]; return stays })
	f.written = files
	return lab.Change{Write: files, Remove: gone}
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

const release = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: app}
spec:
  interval: 1h
  chart: {spec: {chart: ./charts/app, reconcileStrategy: %s, sourceRef: {kind: GitRepository, name: fleet}}}
  valuesFrom: [{kind: ConfigMap, name: values}]
`

const cluster = `{apiVersion: v1, kind: Namespace, metadata: {name: NAME}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: NAME}
spec: {interval: 1h, url: "http://LAB_HOST/git/NAME", ref: {branch: main}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet-staging, namespace: NAME}
spec: {interval: 1h, url: "http://LAB_HOST/git/NAME", ref: {branch: staging}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: root, namespace: NAME}
spec: {interval: 1h, path: ./apps, prune: true, targetNamespace: NAME, sourceRef: {kind: GitRepository, name: fleet}}
`
