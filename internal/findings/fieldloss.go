package findings

import (
	"fmt"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
)

// FieldLoss is what stored objects lose because their CRD stops declaring it.
type FieldLoss struct {
	// Fields is never empty.
	Fields  []LostField
	Objects int
	// Incomplete is set if not every object could be read.
	Incomplete bool
}

// LostField has a field's path in an object, and the CRD's change with only that field's removal.
type LostField struct {
	Name    string
	Removal diff.Change
}

// FieldLosses gives one finding for each CRD.
func FieldLosses(redactor Redactor, losses []FieldLoss) (found []v1alpha1.Finding) {
	for _, loss := range losses {
		var names []string
		for _, field := range loss.Fields {
			if !slices.Equal(redactor.Paths(field.Removal), []string{field.Removal.Fields[0].Path.String()}) {
				field.Name = "a masked field"
			}
			names = append(names, field.Name)
		}
		definition, drops := redactor.ID(loss.Fields[0].Removal).String(), "It no longer declares "+list(slices.Compact(names))
		if loss.Objects == 0 {
			found = append(found, v1alpha1.NewFinding(v1alpha1.NotChecked, definition,
				drops+". Stored objects would lose that, and the preview could not read them all. Check that none sets it."))
			continue
		}
		count := fmt.Sprint(loss.Objects)
		if loss.Incomplete {
			count = "at least " + count
		}
		found = append(found, v1alpha1.NewFinding(v1alpha1.FieldLoss, definition,
			drops+", so the API server prunes that from stored objects ("+count+" of them), whoever writes them. Move the data first, or keep the field."))
	}
	return found
}

func fieldLosses(f Facts) []v1alpha1.Finding { return FieldLosses(f.Redactor, f.FieldLosses) }
