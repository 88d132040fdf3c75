package randomfleet

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// settings hold the option that each field has, by keys such as api.tag.
type settings map[string]string

func (s settings) has(key string) bool { return s[key] != "" }

// of returns a field's option, which is its first until one is chosen.
func (s settings) of(owner string, field choice) string {
	if option, chosen := s[owner+"."+field.name]; chosen {
		return option
	}
	return field.options[0]
}

func (s settings) fill(text, owner string, fields []choice) string {
	for _, field := range fields {
		text = strings.ReplaceAll(text, "<"+field.name+">", s.of(owner, field))
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool { return strings.TrimSpace(line) == "" })
	return strings.ReplaceAll(strings.Join(lines, ""), ", }", "}")
}

// kustomizations lists those that may hold plain objects. Each reads the folder of its name.
func kustomizations() []string { return []string{"infra", "apps", "team", "edge"} }

func header(apiVersion, kind, name, more string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s, namespace: LAB_NAME, %s}\n", apiVersion, kind, name, more)
}

// render returns the whole repository.
func (f *Fleet) render() lab.Files {
	s := f.settings
	files := lab.Files{"infra/crd.yaml": s.fill(widgets, "crd", widgetFields())}
	data := header("v1", "ConfigMap", "variables", "") + "data:\n"
	for _, variable := range variables() {
		data += fmt.Sprintf("  %s: \"<%[1]s>\"\n", variable.name)
	}
	files["root/variables.yaml"] = s.fill(data, "variables", variables())
	for _, name := range kustomizations() {
		if file := cmp.Or(map[string]string{"edge": "team"}[name], "root") + "/" + name + ".yaml"; name == "infra" || name == "apps" || s.has(name+".present") {
			files[file] = s.kustomization(name)
		}
		// Git keeps no empty folder.
		files[name+"/README.md"] = "The Kustomization " + name + " reads this folder.\n"
	}
	for _, object := range objects() {
		if folder := s[object.name+".in"]; folder != "" {
			text := header(object.apiVersion, object.kind, object.name, s[object.name+".marker"]) + object.text
			files[folder+"/"+object.name+".yaml"] = s.fill(text, object.name, object.fields)
		}
	}
	if name := s["namespace"]; name != "" {
		files["infra/namespace.yaml"] = fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n", name)
		files["apps/guest.yaml"] = fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: guest, namespace: %s}}\n", name)
	}
	if s.has("app.present") {
		maps.Copy(files, f.release.files())
	}
	if s.has("apps.literals") || s.has("apps.labels") {
		files["apps/kustomization.yaml"] = s.kustomizationFile(files)
	}
	return files
}

func (s settings) kustomization(name string) string {
	spec := map[string]string{
		"interval": "1h", "path": "./" + name, "sourceRef": "{kind: GitRepository, name: fleet}",
		"postBuild": "{substituteFrom: [{kind: ConfigMap, name: variables}, {kind: Secret, name: variables}]}",
	}
	if name == "apps" {
		spec["dependsOn"] = "[{name: infra}]"
	}
	for _, field := range kustomizationFields() {
		spec[field.name] = s.of(name, field)
	}
	return s.fill(header("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, ""), name, nil) + "spec:\n" + block(spec, "  ")
}

func (s settings) kustomizationFile(files lab.Files) string {
	var resources []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Dir(name) == "apps" && path.Ext(name) == ".yaml" {
			resources = append(resources, path.Base(name))
		}
	}
	text := fmt.Sprintf("resources: [%s]\nlabels: [%s]\n", strings.Join(resources, ", "), s["apps.labels"])
	if s.has("apps.literals") {
		text += fmt.Sprintf("configMapGenerator: [{name: generated, namespace: LAB_NAME, literals: [%s]}]\n", s["apps.literals"])
	}
	return text
}
