package redact

import (
	"slices"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Cover knows which parts of a tree depend on a secret: those in which it differs from its stand-in run.
type Cover struct {
	real, shadow any
	// whole is set where there is no stand-in run to compare with.
	whole bool
	spots []fieldpath.Change
	// copies are the covered leaves, which the API server may have copied elsewhere.
	copies map[string]bool
}

// Compare covers what differs between a tree and its stand-in run. Without one, it covers everything.
func Compare(real, shadow map[string]any) Cover {
	if real == nil || shadow == nil {
		return Cover{whole: true}
	}
	cover := Cover{real: real, shadow: shadow, spots: fieldpath.Diff(real, shadow), copies: map[string]bool{}}
	for _, spot := range cover.spots {
		if spot.HasFrom {
			fieldpath.Leaves(spot.From, func(_ string, leaf any) { cover.copies[fieldpath.JSON(leaf)] = true })
		}
	}
	return cover
}

// With also covers the given paths.
func (c Cover) With(paths ...fieldpath.Path) Cover {
	c.spots = slices.Clip(c.spots)
	for _, path := range paths {
		c.spots = append(c.spots, fieldpath.Change{Path: path, HasFrom: fieldpath.Has(c.real, path), HasTo: true})
	}
	return c
}

// clean reports whether nothing in the tree depends on a secret.
func (c Cover) clean() bool { return !c.whole && len(c.spots) == 0 }

// touches reports whether anything at, above or below the path is covered.
func (c Cover) touches(path fieldpath.Path) bool {
	return c.whole || slices.ContainsFunc(c.spots, func(spot fieldpath.Change) bool { return spot.Path.Overlaps(path) })
}

// hides reports whether a value that the API server gave for the path may not be
// shown. Defaults and admission copy fields, such as a port to targetPort, so
// in an object with secrets what the server added is suspect too.
func (c Cover) hides(path fieldpath.Path, value any) bool {
	if c.clean() || c.touches(path) {
		return !c.clean()
	}
	rendered, found := fieldpath.Get(c.real, path)
	if !found {
		return !isHelmMark(path)
	}
	copied := false
	for _, added := range fieldpath.Diff(rendered, value) {
		if len(added.Path) > 0 || isContainer(added.To) {
			fieldpath.Leaves(added.To, func(_ string, leaf any) { copied = copied || c.copies[fieldpath.JSON(leaf)] })
		}
	}
	return copied
}

func isContainer(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return true
	default:
		return false
	}
}

// safeLength says how many steps of the path are free of keys and names that came from a secret.
func (c Cover) safeLength(path fieldpath.Path) int {
	if c.whole {
		return 0
	}
	length := len(path)
	for _, spot := range c.spots {
		switch {
		case !path.Within(spot.Path):
		case spot.HasTo:
			length = min(length, len(spot.Path))
		default:
			length = min(length, len(spot.Path)-1)
		}
	}
	return length
}

// provenLength says how many steps of the path the stand-in run has too.
func (c Cover) provenLength(path fieldpath.Path) int {
	for len(path) > 0 && !fieldpath.Has(c.shadow, path) && !isHelmMark(path) {
		path = path.Parent()
	}
	return len(path)
}

// veil returns the tree with a marker in each covered place.
func (c Cover) veil(tree any, marker string) any {
	for _, spot := range c.spots {
		switch {
		case !fieldpath.Has(tree, spot.Path):
		case spot.HasTo:
			tree = fieldpath.With(tree, spot.Path, marker)
		default:
			tree = mark(fieldpath.Without(tree, spot.Path), spot.Path.Parent(), marker)
		}
	}
	return tree
}

// mark notes in a map or list that one of its entries is not shown.
func mark(tree any, container fieldpath.Path, marker string) any {
	found, _ := fieldpath.Get(tree, container)
	if _, isList := found.([]any); isList {
		return fieldpath.With(tree, container.Child(fieldpath.Step{Key: report.Masked, Item: true}).Child(fieldpath.Step{Key: "value"}), marker)
	}
	return fieldpath.With(tree, container.Child(fieldpath.Step{Key: report.Masked}), marker)
}

// isHelmMark finds the ownership metadata, which Helm adds after the render.
func isHelmMark(path fieldpath.Path) bool {
	return len(path) == 3 && path[0].Key == "metadata" &&
		slices.Contains([]string{"app.kubernetes.io/managed-by", "meta.helm.sh/release-name", "meta.helm.sh/release-namespace"}, path[2].Key)
}
