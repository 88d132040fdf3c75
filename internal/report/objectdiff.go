package report

import (
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// objectDiff is one changed object, ready to be shown.
type objectDiff struct {
	v1alpha1.ResourceChange
	// edits compare the whole YAML before and after. They are empty if the bodies show no change.
	edits []edit
	// unseen are the changed fields that the edits cannot show.
	unseen []v1alpha1.FieldChange
}

func bodyAt(bodies []Body, i int) Body {
	if i < len(bodies) {
		return bodies[i]
	}
	return Body{}
}

func diffObject(change v1alpha1.ResourceChange, body Body) objectDiff {
	d := objectDiff{ResourceChange: change, unseen: change.Fields}
	before, after := bodyLines(body.Before), bodyLines(body.After)
	if change.Action == v1alpha1.ResourceUpdate && (before == nil || after == nil) || slices.Equal(before, after) {
		return d
	}
	d.edits = diff(before, after)
	// A masked field looks the same on both sides.
	d.unseen = slices.DeleteFunc(slices.Clone(change.Fields), func(f v1alpha1.FieldChange) bool { return !f.Masked && !f.Volatile })
	return d
}

func bodyLines(data []byte) []string {
	if string(data) == "null" {
		return nil
	}
	return yamlLines(data)
}

const labelsOnly = "labels only"

// collapsed says why a change is not worth opening by default, or returns "".
func collapsed(change v1alpha1.ResourceChange) string {
	notLabel := func(f v1alpha1.FieldChange) bool { return !strings.HasPrefix(f.Path, ".metadata.labels") }
	switch {
	case change.Kind == "CustomResourceDefinition":
		return "CRD"
	case len(change.Fields) > 0 && !slices.ContainsFunc(change.Fields, notLabel):
		return labelsOnly
	}
	return ""
}

// visibleLines marks the changes, their context, and the keys above them that say where they are.
func visibleLines(edits []edit, context int) []bool {
	type parent struct{ depth, index int }
	var parents []parent
	shown := nearChanges(edits, context)
	for i, e := range edits {
		text := strings.TrimLeft(e.text, " ")
		if text == "" {
			continue
		}
		depth := len(e.text) - len(text)
		// A list item has the indentation of its key, but lies below it.
		if strings.HasPrefix(text, "- ") {
			depth++
		}
		for len(parents) > 0 && parents[len(parents)-1].depth >= depth {
			parents = parents[:len(parents)-1]
		}
		if e.sign != kept {
			for _, p := range parents {
				shown[p.index] = true
			}
		}
		parents = append(parents, parent{depth, i})
	}
	return shown
}
