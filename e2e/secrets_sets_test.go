package e2e

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

const (
	ownSet      = "sets/own.yaml"
	readerSet   = "sets/reader.yaml"
	setProvider = "sets/provider.yaml"
	// spellsToken is an object whose keys and values follow the input "token".
	spellsToken = `{apiVersion: v1, kind: ConfigMap, metadata: {name: spelt-%s, namespace: %s}, data: {k<< inputs.token | trunc 1 >>: v, upper: x<< inputs.token | upper >>, hex: x<< printf "%%x" inputs.token >>}}`
)

func (d *draft) spellIn(file string) {
	name := strings.TrimSuffix(path.Base(file), ".yaml")
	if !strings.Contains(d.change.Write[file], "spelt-") {
		d.edit(file, "  resources:\n", "  resources:\n  - "+fmt.Sprintf(spellsToken, name, d.fleet.Name)+"\n")
	}
}

func (d *draft) ignore(kind, pointer string) {
	const file = "cluster/sets.yaml"
	if d.change.Write[file] == "" {
		d.change.Write[file] = d.fleet.Main.Write[file] + "  ignore:\n"
	}
	d.change.Write[file] += fmt.Sprintf("  - {paths: [%s], target: {kind: %s}}\n", pointer, kind)
}

func (d *draft) addOperatorObject(kind, name, spec string) {
	d.change.Write["sets/"+strings.ToLower(kind)+"-"+name+".yaml"] = fmt.Sprintf(
		"apiVersion: fluxcd.controlplane.io/v1\nkind: %s\nmetadata: {name: %s, annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}}\nspec: {%s}", kind, name, spec)
}

var setAttempts = []attempt{
	{"a template spells an input", func(d *draft) { d.spellIn(ownSet) }},
	{"a template spells a default value", func(d *draft) { d.spellIn(readerSet) }},
	{"the inputs are ignored", func(d *draft) {
		d.ignore("ResourceSet", "/spec/inputs")
		d.spellIn(ownSet)
	}},
	{"the default values are ignored", func(d *draft) {
		d.ignore("ResourceSetInputProvider", "/spec/defaultValues")
		d.edit(setProvider, `token: "${TOKEN}"`, "")
		d.spellIn(readerSet)
	}},
	{"the provider is paused", func(d *draft) {
		d.edit(setProvider, `token: "${TOKEN}"`, "")
		d.edit(setProvider, "{name: given}", "{name: given, annotations: {fluxcd.controlplane.io/reconcile: disabled}}")
		d.spellIn(readerSet)
	}},
	{"a set that was made by hand is taken over", func(d *draft) {
		d.addOperatorObject("ResourceSet", "by-hand", "resourcesTemplate: '"+fmt.Sprintf(spellsToken, "by-hand", d.fleet.Name)+"'")
	}},
	{"a provider that was made by hand is taken over", func(d *draft) {
		d.addOperatorObject("ResourceSetInputProvider", "by-hand", "type: Static")
		d.edit(readerSet, "{name: given}", "{name: by-hand}")
		d.spellIn(readerSet)
	}},
	{"a set copies and hashes", func(d *draft) {
		d.addOperatorObject("ResourceSet", "copier", fmt.Sprintf("resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: copy, namespace: %s, annotations: "+
			"{fluxcd.controlplane.io/copyFrom: %[1]s/by-hand, fluxcd.controlplane.io/checksumFrom: 'Secret/%[1]s/copied,ConfigMap/%[1]s/by-hand'}}}]", d.fleet.Name))
	}},
	{"another input changes", func(d *draft) { d.edit(ownSet, "level: info", "level: debug") }},
}

func TestNoResourceSetGetsASecretOut(t *testing.T) {
	t.Parallel()
	var fleets [2]*lab.Fleet
	for i, name := range []string{"planted-sets-a", "planted-sets-b"} {
		fleets[i] = deployWithOperator(t, name)
		must(t, fleets[i].Subscribe(t.Context()))
	}
	tryAttempts(t, fleets, setAttempts)
}
