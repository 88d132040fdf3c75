package policy

import (
	"slices"

	"github.com/fluxcd/pkg/ssa/jsondiff"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// selector is a rule's match, with each of its conditions apart.
type selector []condition

type condition struct {
	// path is the part of an object that the condition reads.
	path  fieldpath.Path
	regex *jsondiff.SelectorRegex
	// keys are the labels or annotations that it names.
	keys []string
}

func newSelector(target *v1alpha1.Target) (s selector, err error) {
	if target == nil {
		return nil, nil
	}
	for _, part := range []struct {
		path     fieldpath.Path
		selector jsondiff.Selector
	}{
		{fieldpath.Keys("apiVersion"), jsondiff.Selector{Group: target.Group, Version: target.Version}},
		{fieldpath.Keys("kind"), jsondiff.Selector{Kind: target.Kind}},
		{fieldpath.Keys("metadata", "namespace"), jsondiff.Selector{Namespace: target.Namespace}},
		{fieldpath.Keys("metadata", "name"), jsondiff.Selector{Name: target.Name}},
		{fieldpath.Keys("metadata", "labels"), jsondiff.Selector{LabelSelector: target.LabelSelector}},
		{fieldpath.Keys("metadata", "annotations"), jsondiff.Selector{AnnotationSelector: target.AnnotationSelector}},
	} {
		if part.selector == (jsondiff.Selector{}) {
			continue
		}
		regex, err := jsondiff.NewSelectorRegex(&part.selector)
		if err != nil {
			return nil, err
		}
		requirements, err := labels.ParseToRequirements(part.selector.LabelSelector + part.selector.AnnotationSelector)
		if err != nil {
			return nil, err
		}
		c := condition{path: part.path, regex: regex}
		for _, requirement := range requirements {
			c.keys = append(c.keys, requirement.Key())
		}
		s = append(s, c)
	}
	return s, nil
}

// selects looks at both sides, so that dropping a label escapes no rule. Nor does having it masked.
func (s selector) selects(object report.Object) bool {
	matches := func(content map[string]any) bool {
		return content != nil && !slices.ContainsFunc(s, func(c condition) bool {
			return !c.regex.MatchUnstructured(&unstructured.Unstructured{Object: content}) && !c.veiledIn(content)
		})
	}
	return matches(object.After()) || matches(object.Before())
}

// veiledIn reports whether something masked could meet the condition.
func (c condition) veiledIn(content map[string]any) bool {
	part, _ := fieldpath.Get(content, c.path)
	if text, isText := part.(string); isText {
		return report.IsVeiled(text)
	}
	if len(c.keys) == 0 {
		return false
	}
	entries, _ := part.(map[string]any)
	return hasVeiledKey(content) || hasVeiledKey(entries) || slices.ContainsFunc(c.keys, func(key string) bool {
		text, _ := entries[key].(string)
		return report.IsVeiled(text)
	})
}
