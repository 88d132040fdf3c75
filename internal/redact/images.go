package redact

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// imageChanges reads the masked bodies, so an image that is secret never shows.
func imageChanges(bodies []report.Body) (changes []v1alpha1.ImageChange) {
	for _, body := range bodies {
		before, after := imagesIn(body.Before), imagesIn(body.After)
		names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
		for _, name := range names {
			from, to := only(before[name], after[name]), only(after[name], before[name])
			if from != to {
				changes = append(changes, v1alpha1.ImageChange{Name: name, Transition: v1alpha1.Transition{From: from, To: to}})
			}
		}
	}
	slices.SortFunc(changes, func(a, b v1alpha1.ImageChange) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	changes = slices.Compact(changes)
	// An image that leaves one object and comes to another has only moved.
	all := slices.Clone(changes)
	return slices.DeleteFunc(changes, func(change v1alpha1.ImageChange) bool {
		return (change.From == "" || change.To == "") &&
			slices.Contains(all, v1alpha1.ImageChange{Name: change.Name, Transition: v1alpha1.Transition{From: change.To, To: change.From}})
	})
}

// only lists the versions that the other side lacks, or all of them if it lacks none.
func only(versions, others []string) string {
	own := slices.DeleteFunc(slices.Clone(versions), func(version string) bool { return slices.Contains(others, version) })
	if len(own) == 0 {
		own = slices.Clone(versions)
	}
	slices.Sort(own)
	return strings.Join(slices.Compact(own), ", ")
}

func imagesIn(body json.RawMessage) map[string][]string {
	var tree any
	if !bytes.Contains(body, []byte(`"image":"`)) || json.Unmarshal(body, &tree) != nil {
		return nil
	}
	images := map[string][]string{}
	spec, _ := fieldpath.Get(tree, fieldpath.Keys("spec"))
	fieldpath.Leaves(spec, func(key string, leaf any) {
		if reference, _ := leaf.(string); key == "image" && reference != "" && !strings.ContainsAny(reference, "( \n") {
			name, version := report.SplitImage(reference)
			images[name] = append(images[name], version)
		}
	})
	return images
}
