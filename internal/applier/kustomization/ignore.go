package kustomization

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/ssa/jsondiff"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Ignore is a Kustomization's spec.ignore, ready for use.
type Ignore []ignoreRule

type ignoreRule struct {
	target   *jsondiff.SelectorRegex
	pointers []string
}

// NewIgnore fails on a target that is no valid selector.
func NewIgnore(spec *kustomizev1.KustomizationSpec) (ignore Ignore, err error) {
	for _, rule := range spec.Ignore {
		var selector *jsondiff.Selector
		if t := rule.Target; t != nil {
			selector = &jsondiff.Selector{Group: t.Group, Version: t.Version, Kind: t.Kind, Name: t.Name, Namespace: t.Namespace,
				AnnotationSelector: t.AnnotationSelector, LabelSelector: t.LabelSelector}
		}
		target, err := jsondiff.NewSelectorRegex(selector)
		if err != nil {
			return nil, err
		}
		ignore = append(ignore, ignoreRule{target, rule.Paths})
	}
	return ignore, nil
}

// Keep returns the result of an apply with the ignored paths as they were before.
func (ignore Ignore) Keep(result, before *unstructured.Unstructured) *unstructured.Unstructured {
	var kept any = result.Object
	for _, rule := range ignore {
		if !rule.target.MatchUnstructured(result) {
			continue
		}
		for _, pointer := range rule.pointers {
			kept = restored(kept, before.Object, SplitPointer(pointer))
		}
	}
	return manifest.ObjectOf(kept)
}

// restored returns tree with what old has at the path, or without it. It copies what it changes.
func restored(tree, old any, path []string) any {
	if len(path) == 0 {
		return old
	}
	if items, isList := tree.([]any); isList {
		oldItems, _ := old.([]any)
		i, err := strconv.Atoi(path[0])
		switch {
		case err != nil || i < 0 || i >= len(items):
			return tree
		case i < len(oldItems):
			items = slices.Clone(items)
			items[i] = restored(items[i], oldItems[i], path[1:])
		case len(path) == 1:
			items = slices.Delete(slices.Clone(items), i, i+1)
		}
		return items
	}
	fields, isMap := tree.(map[string]any)
	oldFields, _ := old.(map[string]any)
	if !isMap && tree != nil || fields[path[0]] == nil && oldFields[path[0]] == nil {
		return tree
	}
	copied := map[string]any{}
	maps.Copy(copied, fields)
	if copied[path[0]] = restored(fields[path[0]], oldFields[path[0]], path[1:]); copied[path[0]] == nil {
		delete(copied, path[0])
	}
	if len(copied) == 0 && old == nil || len(copied) == 0 && tree == nil {
		return nil
	}
	return copied
}

// SplitPointer returns the steps of a JSON pointer.
func SplitPointer(pointer string) []string {
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
	}
	return steps
}
