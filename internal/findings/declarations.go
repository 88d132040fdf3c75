package findings

import (
	"fmt"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
)

// Redeclared are fields that a CRD stops or starts declaring, and that stored objects have or once had.
type Redeclared struct {
	// Fields is never empty.
	Fields  []DeclaredField
	Added   bool
	Objects int
	// Incomplete is set if not every object could be read.
	Incomplete bool
}

// DeclaredField has a field's path in an object, and the CRD's change with only that field's declaration.
type DeclaredField struct {
	Name   string
	Change diff.Change
}

// Redeclarations gives a finding for each.
func Redeclarations(redactor Redactor, all []Redeclared) (found []v1alpha1.Finding) {
	for _, one := range all {
		var names []string
		for _, field := range one.Fields {
			if !slices.Equal(redactor.Paths(field.Change), []string{field.Change.Fields[0].Path.String()}) {
				field.Name = "a masked field"
			}
			names = append(names, field.Name)
		}
		definition := redactor.ID(one.Fields[0].Change).String()
		fields, count := list(slices.Compact(names)), fmt.Sprint(one.Objects)
		if one.Incomplete {
			count = "at least " + count
		}
		switch {
		case one.Added:
			found = append(found, about(v1alpha1.FieldReturns, definition,
				"It declares %s again. Stored objects that once set that (%s of them) get their old value back, unless they have been written since.", fields, count))
		case one.Objects == 0:
			found = append(found, about(v1alpha1.NotChecked, definition,
				"It no longer declares %s. Stored objects would lose that, and the preview could not read them all. Check that none sets it.", fields))
		default:
			found = append(found, about(v1alpha1.FieldLoss, definition,
				"It no longer declares %s, so the API server prunes that from stored objects (%s of them), whoever writes them. Move the data first, or keep the field.", fields, count))
		}
	}
	return found
}

func redeclarations(f Facts) []v1alpha1.Finding { return Redeclarations(f.Redactor, f.Redeclared) }
