// Package randomfleet makes up, from a seed, a fleet and a series of branches that change it.
//
// The Kustomization root applies the variables, and the Kustomizations infra, apps and perhaps team. Infra has
// a CRD, and apps depends on it. Team may apply a further one, edge. Plain objects lie in any of them but root,
// and most fleets have a HelmRelease in apps.
package randomfleet

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// Fleet is the content of a repository, which each call of Next changes.
type Fleet struct {
	dice
	odds odds
	// settings are all that varies outside the release, by keys such as api.tag. sound is the last that Flux could apply.
	settings, sound settings
	release         *release
	// namespaces counts those that were ever added. One that is deleted lingers in the lab, so no name returns.
	namespaces int
	files      lab.Files
}

// Branch is a change to preview and merge. Its texts have lab.NamePlaceholder for the fleet's name.
type Branch struct {
	// Story says what changes, for the reader of a mismatch.
	Story []string
	// Edits are made to production first.
	Edits []lab.Edit
	// Before and After are the whole repository.
	Before, After lab.Files
}

// Options shape a fleet.
type Options struct {
	// Helm4 allows the fields that helm-controller 1.4 lacks.
	Helm4 bool
	// Troubled makes faults, suspensions, moves and changes of layout common, so that they meet.
	Troubled bool
}

// odds are each one in so many, but for upheavals, which is a weight among the changes.
type odds struct{ noRelease, noRepair, fault, faultyValue, upheavals int }

// New makes up a fleet.
func New(seed uint64, options Options) *Fleet {
	f := &Fleet{dice: dice{rand.New(rand.NewPCG(seed, 0))}, settings: settings{}}
	if f.odds = (odds{noRelease: 4, noRepair: 6, fault: 5, faultyValue: 15}); options.Troubled {
		f.odds = odds{noRelease: 10, noRepair: 3, fault: 3, faultyValue: 5, upheavals: 2}
	}
	f.choose("team", choice{"present", []string{"", "true"}})
	f.choose("edge", choice{"present", []string{"", "true", "true"}})
	if !f.chance(f.odds.noRelease) {
		f.release, f.settings["app.present"] = newRelease(f.dice, options.Helm4), "true"
	}
	for _, name := range kustomizations() {
		if f.chance(3) {
			f.settings[name+".force"] = "true"
		}
	}
	for _, object := range objects() {
		if !f.chance(3) {
			f.place(object)
		}
		for _, field := range object.fields {
			f.choose(object.name, field)
		}
	}
	f.files, f.sound = f.render(), maps.Clone(f.settings)
	return f
}

// Start returns a branch that leaves the fleet's first production as it is.
func (f *Fleet) Start() Branch {
	after := maps.Clone(f.files)
	after["README.md"] = "A fleet.\n"
	return Branch{Before: f.files, After: after}
}

// Next returns a branch from the fleet as the last one left it. If a Kustomization
// is failing, the branch usually first returns to the last state in which none was.
func (f *Fleet) Next(failures []lab.Failure) Branch {
	branch := Branch{Before: f.files, Edits: f.edits()}
	if len(failures) == 0 {
		f.sound = maps.Clone(f.settings)
	} else if !f.chance(f.odds.noRepair) {
		f.sound["namespace"] = f.settings["namespace"]
		f.settings, branch.Story = maps.Clone(f.sound), []string{"repair"}
		f.dropRefused(failures)
	}
	changes := []func() string{
		f.changeField, f.changeField, f.changeField, f.changeField, f.changeMarker, f.changeMarker, f.addOrRemove, f.addOrRemove, f.move,
		f.changeVariable, f.changeKustomization, f.changeKustomization, f.changeBuild, f.changeCRD, f.changeLayout,
	}
	if f.settings.has("app.present") {
		changes = append(changes, slices.Repeat([]func() string{f.release.change}, 6)...)
	}
	changes = append(changes, slices.Repeat([]func() string{f.suspendOrResume, f.changeKustomization, f.changeLayout, f.relocate}, f.odds.upheavals)...)
	for range 1 + f.IntN(8) {
		branch.Story = append(branch.Story, pick(f.dice, changes)())
	}
	if f.chance(f.odds.fault) {
		branch.Story = append(branch.Story, f.addFault())
	}
	f.files = f.render()
	if f.settings.has("app.present") && f.chance(f.odds.faultyValue) {
		files, story := f.release.filesWithFault()
		maps.Copy(f.files, files)
		branch.Story = append(branch.Story, story)
	}
	branch.After = f.files
	return branch
}

// dropRefused removes the objects that Flux has refused for two merges. A fault
// can lie in the sound state too, where a marker or a suspension hid it.
func (f *Fleet) dropRefused(failures []lab.Failure) {
	for _, object := range objects() {
		if slices.ContainsFunc(failures, func(failure lab.Failure) bool {
			return failure.Already && (strings.Contains(failure.Message, "/"+object.name+" ") || strings.Contains(failure.Message, "'"+object.name+"'"))
		}) {
			delete(f.settings, object.name+".in")
		}
	}
}

func (f *Fleet) edits() (edits []lab.Edit) {
	options := plainEdits()
	// Drift that helm-controller corrects already is gone with or without a merge.
	if f.release != nil && !f.release.correctsDrift() {
		options = append(options, releaseEdits()...)
	}
	for f.IntN(5) < 2 {
		short := pick(f.dice, options)
		// Flux takes over the fields of kubectl, and not those of other managers.
		edit := lab.Edit{APIVersion: short.apiVersion, Kind: short.kind, Name: short.name, Manager: pick(f.dice, []string{"", "", "dashboard"})}
		if short.patch != "" {
			edit.Patch = []byte(short.patch)
		}
		edits = append(edits, edit)
	}
	return edits
}

func (f *Fleet) choose(owner string, field choice) string {
	return f.set(f.settings, choice{owner + "." + field.name, field.options})
}

// present returns one of the objects that are in Git, or any if none is.
func (f *Fleet) present() object {
	present := slices.DeleteFunc(objects(), func(o object) bool { return !f.settings.has(o.name + ".in") })
	if len(present) == 0 {
		present = objects()
	}
	return pick(f.dice, present)
}

func (f *Fleet) changeField() string {
	object := f.present()
	return f.choose(object.name, pick(f.dice, object.fields))
}

func (f *Fleet) addFault() string {
	object := f.present()
	if len(object.faults) == 0 {
		return f.choose(object.name, choice{"marker", []string{"labels: {team: not valid}"}})
	}
	return "fault " + f.choose(object.name, pick(f.dice, object.faults))
}

func (f *Fleet) changeMarker() string { return f.choose(f.present().name, choice{"marker", markers()}) }

func (f *Fleet) addOrRemove() string {
	object := pick(f.dice, objects())
	if f.settings.has(object.name + ".in") {
		return f.choose(object.name, choice{"in", []string{""}})
	}
	return f.place(object)
}

// place puts an object in a Kustomization, and a Widget in one that comes after its CRD.
func (f *Fleet) place(object object) string {
	if object.kind == "Widget" {
		return f.choose(object.name, choice{"in", []string{"infra", "apps"}})
	}
	return f.choose(object.name, choice{"in", f.kustomizations()})
}

// kustomizations lists those that are in the cluster, but for root.
func (f *Fleet) kustomizations() []string {
	names := kustomizations()
	switch {
	case !f.settings.has("team.present"):
		return names[:2]
	case !f.settings.has("edge.present"):
		return names[:3]
	}
	return names
}

func (f *Fleet) move() string {
	if !f.chance(3) {
		return f.changeField()
	}
	return f.relocate()
}

func (f *Fleet) relocate() string { return f.place(f.present()) }

// suspendOrResume leaves out infra, for which apps would wait.
func (f *Fleet) suspendOrResume() string {
	name := pick(f.dice, f.kustomizations()[1:])
	if f.settings.has(name + ".suspend") {
		return f.choose(name, choice{"suspend", []string{""}})
	}
	return f.choose(name, choice{"suspend", []string{"true"}})
}

func (f *Fleet) changeVariable() string { return f.choose("variables", pick(f.dice, variables())) }

func (f *Fleet) changeKustomization() string {
	name, field := pick(f.dice, f.kustomizations()), pick(f.dice, kustomizationFields())
	if name == "infra" && field.name == "suspend" {
		// The Kustomization apps would wait for it.
		name = "apps"
	}
	return f.choose(name, field)
}

func (f *Fleet) changeBuild() string {
	return f.choose("apps", pick(f.dice, []choice{
		{"literals", []string{"", "LEVEL=info", "LEVEL=debug", "LEVEL=info, REGION=north"}},
		{"labels", []string{"", "{pairs: {part: shop}}", "{pairs: {part: shop}, includeTemplates: true}"}},
	}))
}

func (f *Fleet) changeCRD() string {
	story := f.choose("crd", pick(f.dice, widgetFields()))
	if f.settings["crd.tier"] == tierField && f.chance(2) {
		story += ", " + f.choose("spare", choice{"more", []string{"tier: gold"}})
	}
	return story
}

// changeLayout adds or removes a Kustomization, the release, or a namespace with a ConfigMap in it.
func (f *Fleet) changeLayout() string {
	name := pick(f.dice, []string{"team", "edge", "app", "namespace"})
	if name == "namespace" || name == "app" && f.release == nil {
		f.namespaces++
		return f.set(f.settings, choice{"namespace", []string{"", fmt.Sprint(lab.NamePlaceholder, "--", f.namespaces)}})
	}
	if f.settings.has(name + ".present") {
		return f.choose(name, choice{"present", []string{""}})
	}
	return f.choose(name, choice{"present", []string{"true"}})
}

// Archive returns the branch as a scenario whose production is deployed afresh.
func (b Branch) Archive() (*txtar.Archive, error) {
	archive := &txtar.Archive{Comment: []byte(strings.Join(append([]string{"A random merge."}, b.Story...), "\n- ") + "\n")}
	add := func(name, content string) {
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(content)})
	}
	add("root.yaml", "path: ./root\ntargetNamespace: null\n")
	add("cluster.yaml", surroundings)
	if len(b.Edits) > 0 {
		edits, err := yaml.Marshal(b.Edits)
		if err != nil {
			return nil, err
		}
		add("patches.yaml", string(edits))
	}
	var removed string
	for _, name := range slices.Sorted(maps.Keys(b.Before)) {
		if add("main/"+name, b.Before[name]); b.After[name] == "" {
			removed += name + "\n"
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.After)) {
		if b.After[name] != b.Before[name] {
			add("staging/"+name, b.After[name])
		}
	}
	if removed != "" {
		add("removed.txt", removed)
	}
	return archive, nil
}
