package redact

import (
	"maps"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// veiled stands in a tree for a part that was taken out before the comparison.
type veiled string

// view shows one side of an object, or of the values: that before the merge, or that after it.
type view struct {
	*Redactor
	root     pair
	scrubber *scrubber
	// isSecret is set for a Secret.
	isSecret bool
	// stored is set where the values are those that Helm stored. One that the runs built otherwise was made from a secret.
	stored bool
	// earlier is what the control run built for production. Its text is public wherever it stands now.
	earlier any
	// derived is set if the object has a secret, which the API server may have copied to other fields.
	derived bool
}

func (r *Redactor) viewOf(root pair, s *scrubber) view {
	return view{Redactor: r, root: root, scrubber: s, derived: root.sensitive()}
}

// show returns what may be shown of the value that stands at a place.
func (v view) show(value any, place pair, at fieldpath.Path) any {
	shown := v.compare(value, place, at)
	shown = secrets.ReplaceCredentials(shown, at, func(fieldpath.Path, string) string { return report.Masked })
	return v.scrubber.sift(shown)
}

var lastApplied = fieldpath.Keys("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration")

func (v view) compare(value any, place pair, at fieldpath.Path) any {
	switch typed := value.(type) {
	case veiled:
		return string(typed)
	case diff.Unseen:
		return report.Masked
	}
	inData := v.isSecret && len(at) > 0 && slices.Contains(secretFields, at[0].Key)
	if _, isMap := value.(map[string]any); place.unknown || at.Within(lastApplied) || inData && (len(at) > 1 || !isMap) {
		return report.Masked
	}
	if !v.isSecret && !lastApplied.Within(at) && place.isPublicAs(value) {
		return value
	}
	switch typed := value.(type) {
	case map[string]any:
		return v.compareMap(typed, place, at)
	case []any:
		items := make([]any, len(typed))
		for i, item := range typed {
			child := at
			if name, named := nameOf(item); named {
				child = at.Child(fieldpath.Step{Key: name, Item: true})
			}
			items[i] = v.compare(item, place.item(v.markers, item, i), child)
		}
		return items
	}
	switch {
	case place.sensitive():
		return v.marked(value, place.control)
	case place.isPublicAs(value):
		return value
	case place.present && v.stored && !sameSetting(value, place.shown, at):
		return report.Masked
	default:
		return v.unwritten(value, at)
	}
}

// sameSetting allows for the API server writing a quantity in its own way.
func sameSetting(a, b any, at fieldpath.Path) bool {
	return slices.ContainsFunc(at, func(step fieldpath.Step) bool { return step.Key == "resources" }) && secrets.IsSetting(at, a, false) && secrets.IsSetting(at, b, false)
}

func (v view) compareMap(fields map[string]any, place pair, at fieldpath.Path) map[string]any {
	shown := make(map[string]any, len(fields))
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		step := fieldpath.Step{Key: key}
		child, name, standing := place.child(v.markers, step)
		if _, taken := shown[name]; taken || standing == secret || standing == unwritten && !v.mayName(key) {
			shown[report.Masked] = report.Masked
		} else {
			shown[name] = v.compare(fields[key], child, at.Child(step))
		}
	}
	return shown
}

// mayName judges a key that only the live object has.
func (r *Redactor) mayName(key string) bool {
	return !secrets.LooksRandom(key) && r.live.caught(key) == nil
}

// marked returns a leaf that depends on a secret.
func (v view) marked(value, control any) any {
	controlText, isText := control.(string)
	if text, ok := value.(string); ok && isText {
		return v.markers.common(text, controlText)
	}
	if !isText {
		controlText = fieldpath.JSON(control)
	}
	if text := v.markers.mark(controlText); isHidden(text) {
		return text
	}
	return report.Masked
}

// unwritten returns a leaf that no source puts there. It was never in Git, so nobody chose to publish it.
func (v view) unwritten(value any, at fieldpath.Path) any {
	text, isText := value.(string)
	if !isText {
		text = fieldpath.JSON(value)
	}
	if v.derived {
		if copied, found := v.original(value); found {
			return copied
		}
	}
	public := map[string]bool{}
	fieldpath.Leaves(v.earlier, func(_ string, leaf any) {
		if text, isText := leaf.(string); isText {
			public[text] = true
			for line := range strings.SplitSeq(text, "\n") {
				public[line] = true
			}
		}
	})
	if public[text] || !v.live.known[text] && v.live.caught(text) == nil && secrets.IsSetting(at, value, !v.derived || isHelmMark(at) || endsIn(at, "image")) {
		return value
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !public[line] && line != "" {
			lines[i] = report.Masked
		}
	}
	return strings.Join(slices.Compact(lines), "\n")
}

// original finds the leaf of the object that a default copies, as targetPort copies port.
func (v view) original(value any) (shown any, found bool) {
	for _, spot := range fieldpath.Diff(v.root.shown, v.root.control) {
		if !isContainer(spot.From) && fieldpath.Equal(spot.From, value) {
			return v.marked(value, spot.To), true
		}
		found = found || holdsLeaf(spot.From, value) && !holdsLeaf(spot.To, value)
	}
	return report.Masked, found
}

func holdsLeaf(tree, value any) (found bool) {
	fieldpath.Leaves(tree, func(_ string, leaf any) { found = found || fieldpath.Equal(leaf, value) })
	return found && value != nil
}

func endsIn(path fieldpath.Path, key string) bool {
	return len(path) > 0 && path[len(path)-1].Key == key
}

// isHelmMark finds the ownership metadata, which Helm adds after the render.
func isHelmMark(path fieldpath.Path) bool {
	return len(path) == 3 && path[0].Key == "metadata" &&
		slices.Contains([]string{"app.kubernetes.io/managed-by", "meta.helm.sh/release-name", "meta.helm.sh/release-namespace"}, path[2].Key)
}
