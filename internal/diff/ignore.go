package diff

import (
	"slices"

	"github.com/fluxcd/pkg/ssa/jsondiff"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Ignore is a preview's spec.ignore, ready for use.
type Ignore []ignoreRule

type ignoreRule struct {
	target *jsondiff.SelectorRegex
	paths  []fieldpath.Path
	// byMetadata is set if the target selects by labels or annotations, which a branch can give to any object.
	byMetadata bool
}

// selects lets no branch opt an object in: production must have it with those labels and annotations too.
func (rule ignoreRule) selects(change Change) bool {
	switch {
	case !rule.target.MatchUnstructured(change.Object):
		return false
	case !rule.byMetadata:
		return true
	case change.Action == v1alpha1.ResourceCreate:
		return false
	default:
		return change.Live == nil || rule.target.MatchUnstructured(change.Live)
	}
}

// NewIgnore checks the rules.
func NewIgnore(rules []v1alpha1.IgnoreRule) (Ignore, error) {
	ignore := make(Ignore, len(rules))
	for i, rule := range rules {
		var err error
		if t := rule.Target; t != nil {
			ignore[i].byMetadata = t.LabelSelector+t.AnnotationSelector != ""
			ignore[i].target, err = jsondiff.NewSelectorRegex(&jsondiff.Selector{Group: t.Group, Version: t.Version, Kind: t.Kind, Name: t.Name, Namespace: t.Namespace, AnnotationSelector: t.AnnotationSelector, LabelSelector: t.LabelSelector})
		}
		if err != nil {
			return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.ignore[%d].target: %v", i, err)
		}
		for j, text := range rule.Paths {
			path, err := fieldpath.Parse(string(text))
			if err != nil {
				return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.ignore[%d].paths[%d]: %v", i, j, err)
			}
			ignore[i].paths = append(ignore[i].paths, path)
		}
	}
	return ignore, nil
}

// Filter returns the changes that are left to show.
func (ignore Ignore) Filter(changes []Change) (shown []Change) {
	for _, change := range changes {
		hidden := change.Action == ""
		for _, rule := range ignore {
			if !rule.selects(change) {
				continue
			}
			for _, path := range rule.paths {
				had := len(change.Fields)
				change.Fields = without(change.Fields, path)
				hidden = hidden || len(path) == 0 || had > 0 && len(change.Fields) == 0
			}
		}
		if !hidden {
			shown = append(shown, change)
		}
	}
	return shown
}

func without(fields []fieldpath.Change, ignored fieldpath.Path) []fieldpath.Change {
	return slices.DeleteFunc(slices.Clone(fields), func(field fieldpath.Change) bool {
		if field.Path.Within(ignored) || !ignored.Within(field.Path) {
			return field.Path.Within(ignored)
		}
		// A field above the ignored path goes only if nothing else in it changes.
		below := ignored[len(field.Path):]
		from, to := withoutBranch(field.From, below), withoutBranch(field.To, below)
		return (fieldpath.Has(field.From, below) || fieldpath.Has(field.To, below)) && fieldpath.Equal(from, to)
	})
}

// withoutBranch also removes the maps that the removal leaves empty.
func withoutBranch(tree any, path fieldpath.Path) any {
	for tree = fieldpath.Without(tree, path); len(path) > 0; {
		path = path.Parent()
		if left, _ := fieldpath.Get(tree, path); fieldpath.Equal(left, map[string]any{}) {
			tree = fieldpath.Without(tree, path)
		}
	}
	return tree
}
