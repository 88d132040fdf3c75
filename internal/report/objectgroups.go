package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// objectGroup holds objects whose updates differ only by name or namespace. The first stands for all.
type objectGroup []v1alpha1.ResourceChange

// groupObjects leaves alone what is created, deleted or not shown whole: there, nothing tells that two are the same.
func groupObjects(changes []v1alpha1.ResourceChange) (groups []objectGroup) {
	type model struct {
		group  int
		fields string
	}
	type bucket struct {
		fields  int
		rollout bool
	}
	models := map[bucket][]model{}
	for _, c := range changes {
		if c.Action != v1alpha1.ResourceUpdate || len(c.Fields) == 0 || slices.ContainsFunc(c.Fields, func(f v1alpha1.FieldChange) bool { return withheld(f) != "" }) {
			groups = append(groups, objectGroup{c})
			continue
		}
		encoded, _ := json.Marshal(c.Fields) // Strings always encode.
		fields, key := string(encoded), bucket{len(c.Fields), c.Rollout}
		at := slices.IndexFunc(models[key], func(m model) bool {
			first := groups[m.group][0]
			return alike(m.fields, fields, owner{first.Namespace, first.Name}, owner{c.Namespace, c.Name})
		})
		if at >= 0 {
			groups[models[key][at].group] = append(groups[models[key][at].group], c)
			continue
		}
		models[key], groups = append(models[key], model{len(groups), fields}), append(groups, objectGroup{c})
	}
	return groups
}

func (g objectGroup) lines(d detail) []string {
	if len(g) == 1 {
		return objectLines(objectLine(g[0]), g[0].Fields, d)
	}
	const perLine = 3
	lines := objectLines(fmt.Sprintf("%s (the same in %d objects)", objectLine(g[0]), len(g)), g[0].Fields, d)
	named := 1
	if d == commentDetail {
		named = d.fields
	}
	for others := g[1:]; len(others) > 0; named-- {
		var names []string
		for _, other := range others[:min(len(others), perLine)] {
			names = append(names, other.String())
		}
		line := "    also " + strings.Join(names, ", ")
		if others = others[len(names):]; named == 1 && len(others) > 0 {
			line, others = fmt.Sprintf("%s and %d more", line, len(others)), nil
		}
		lines = append(lines, line)
	}
	return lines
}
