// Package redact is the one gate between what a preview computes and what it shows.
// It masks by origin: whatever a run with stand-ins does not reproduce.
package redact

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Random stands in a name or body for what differs on every render.
const Random = "(random)"

// Objects are a run's objects by key.
type Objects = map[manifest.Key]*unstructured.Unstructured

// Runs are a set of objects and the same from stand-ins. What Shadow lacks is masked whole, so the zero value shows nothing.
type Runs struct{ Real, Shadow Objects }

// Gate masks one result.
type Gate struct {
	// New are the objects after the merge, and Old production's.
	New, Old Runs
	// Attempted are the objects of a later upgrade that failed, and that may have been applied in part.
	Attempted Objects
	// Varied are the new objects rendered again with other random values, or nil if there are none.
	Varied Objects
	// Corrects is set where the changes put stored values back, and nothing was rendered.
	Corrects bool
	// Unseen are fields that change although no run that may be shown has their values.
	Unseen map[manifest.Key][]fieldpath.Path

	// Branch checks what the branch produced, and Live what was read from the cluster. Under
	// Withhold only Live knows real secrets: a branch could otherwise test guesses against them.
	Branch, Live *Net
	// Values are the paths of spec.redact.values.
	Values []fieldpath.Path
}

// NewGate returns a gate that shows no object until it is given runs.
func NewGate(options v1alpha1.PreviewOptions) (*Gate, error) {
	gate := &Gate{}
	spec := cmp.Or(options.Redact, &v1alpha1.Redact{})
	var patterns []*regexp.Regexp
	for i, text := range spec.Patterns {
		pattern, err := regexp.Compile(text)
		if err != nil {
			return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.redact.patterns[%d] is not a valid regular expression", i)
		}
		patterns = append(patterns, pattern)
	}
	for i, text := range spec.Values {
		path, err := fieldpath.Parse(string(text))
		if err != nil {
			return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.redact.values[%d]: %v", i, err)
		}
		gate.Values = append(gate.Values, path)
	}
	gate.Branch = NewNet(patterns)
	gate.Live = gate.Branch
	if options.Secrets == v1alpha1.SecretsWithhold {
		gate.Live = NewNet(patterns)
	}
	return gate, nil
}

// Text passes a message that was built from stand-in runs or from our own words.
func (g *Gate) Text(message string) string { return g.Branch.Scrub(message) }

// ID returns an object's identity, less what came from a secret or from chance.
func (g *Gate) ID(change diff.Change) v1alpha1.ResourceID {
	id, key := manifest.IDOf(change.Object), change.Key()
	if !change.Static && g.New.Shadow[key] == nil && g.Old.Shadow[key] == nil {
		id.Name = report.Masked
		if id.Namespace != "" && !g.anyShadow(func(other manifest.Key) bool { return other.Namespace == key.Namespace }) {
			id.Namespace = report.Masked
		}
		if !diff.IsBuiltIn(change.Object) && !g.anyShadow(func(other manifest.Key) bool { return other.GroupKind == key.GroupKind }) && change.Live == nil {
			id.APIVersion, id.Kind = report.Masked, report.Masked
		}
	} else if g.hasRandomName(key) || id.Name == "" {
		id.Name = Random
	}
	return v1alpha1.ResourceID{APIVersion: g.Text(id.APIVersion), Kind: g.Text(id.Kind), Namespace: g.Text(id.Namespace), Name: g.Text(id.Name)}
}

func (g *Gate) hasRandomName(key manifest.Key) bool {
	return g.Varied != nil && g.New.Real[key] != nil && g.Varied[key] == nil
}

func (g *Gate) anyShadow(matches func(manifest.Key) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(g.New.Shadow)), matches) || slices.ContainsFunc(slices.Collect(maps.Keys(g.Old.Shadow)), matches)
}

// covers are those of one object.
type covers struct {
	before, after, chance Cover
	isSecret              bool
}

func (g *Gate) coversOf(change diff.Change) covers {
	key := change.Key()
	c := covers{isSecret: key.GroupKind == manifest.Secret}
	if change.Static {
		return c
	}
	c.after = Compare(tree(g.New.Real[key]), tree(g.New.Shadow[key])).With(g.Unseen[key]...)
	c.before = Compare(tree(g.Old.Real[key]), tree(g.Old.Shadow[key]))
	if attempted := g.Attempted[key]; attempted != nil && !c.before.whole {
		// A live field may hold either record's value, and only one that is the deployed record's is known.
		for _, spot := range fieldpath.Diff(tree(attempted), c.before.real) {
			live, _ := fieldpath.Get(tree(change.Live), spot.Path)
			if !fieldpath.Equal(live, spot.To) {
				c.before.spots = append(c.before.spots, spot)
			}
		}
	}
	if g.Varied[key] != nil {
		c.chance = Compare(tree(g.New.Real[key]), tree(g.Varied[key]))
	}
	return c
}

// tree returns an object's content, with a Secret's keys where the server stores them.
func tree(object *unstructured.Unstructured) map[string]any {
	if object == nil {
		return nil
	}
	content := diff.Content(object)
	if plain, ok := content["stringData"].(map[string]any); ok && manifest.KeyOf(object).GroupKind == manifest.Secret {
		data, _ := content["data"].(map[string]any)
		merged := maps.Clone(plain)
		for key, value := range data {
			if _, both := merged[key]; !both {
				merged[key] = value
			}
		}
		content["data"] = merged
		delete(content, "stringData")
	}
	return content
}

var lastApplied = fieldpath.Keys("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration")

// alwaysMasked finds the fields that hold, or may hold, a whole secret whatever their origin.
func (c covers) alwaysMasked(path fieldpath.Path) bool {
	return path.Overlaps(lastApplied) || c.isSecret && (len(path) == 0 || slices.Contains(secretFields, path[0].Key))
}

// shownField is a field after the gate, with the values that may be shown.
type shownField struct {
	v1alpha1.FieldChange
	fieldpath.Change
	// shortened is set if the path stops above a key that is not shown.
	shortened bool
}

// field judges one change. toNet checks its new value.
func (g *Gate) field(c covers, change fieldpath.Change, toNet *Net) shownField {
	path := change.Path
	length := c.after.safeLength(path)
	if change.HasFrom {
		length = min(length, c.before.safeLength(path))
	}
	length = max(length, c.after.provenLength(path), c.before.provenLength(path))
	masked := length < len(path) || c.alwaysMasked(path) || c.after.touches(path) ||
		change.HasTo && (c.after.hides(path, change.To) || toNet.catches(change.To)) ||
		change.HasFrom && (c.before.hides(path, change.From) || g.Live.catches(change.From))
	length = min(length, c.chance.safeLength(path))
	if c.isSecret && !change.HasTo && len(path) > 1 && path[0].Key == "data" && c.before.provenLength(path) < 2 {
		length = 1
	}
	for length > 0 && g.Text(path[:length].String()) != path[:length].String() {
		length, masked = length-1, true
	}
	shown := shownField{Change: fieldpath.Change{Path: path[:length], HasFrom: change.HasFrom, HasTo: change.HasTo}, shortened: length < len(path)}
	shown.FieldChange.Path = shown.Change.Path.String()
	switch {
	case c.chance.touches(path):
		shown.Volatile = true
	case masked:
		shown.Masked = true
	default:
		shown.Change = change
		shown.FieldChange.From, shown.FieldChange.To = jsonIf(change.HasFrom, change.From), jsonIf(change.HasTo, change.To)
	}
	return shown
}

func jsonIf(present bool, value any) string {
	if !present {
		return ""
	}
	return fieldpath.JSON(value)
}

func (g *Gate) fields(c covers, change diff.Change, toNet *Net) []shownField {
	if change.Opaque {
		return []shownField{{FieldChange: v1alpha1.FieldChange{Path: ".", Masked: true}, shortened: true}}
	}
	var shown []shownField
	seen := map[string]bool{}
	shortened := false
	for _, field := range change.Fields {
		next := g.field(c, field, toNet)
		shortened = shortened || next.shortened
		if !seen[next.FieldChange.Path] {
			seen[next.FieldChange.Path], shown = true, append(shown, next)
		}
	}
	// Where a hidden key sorts among the others says something about it.
	if shortened {
		slices.SortStableFunc(shown, func(a, b shownField) int {
			return cmp.Compare(strconv.FormatBool(a.shortened), strconv.FormatBool(b.shortened))
		})
	}
	return shown
}

func plain(fields []shownField) (changes []v1alpha1.FieldChange) {
	for _, field := range fields {
		changes = append(changes, field.FieldChange)
	}
	return changes
}

// Resource passes one object's change, and returns its bodies too.
func (g *Gate) Resource(change diff.Change) (v1alpha1.ResourceChange, report.Body) {
	c := g.coversOf(change)
	if g.Corrects {
		c.after = g.unreproduced(c.after, change.Fields, func(field fieldpath.Change) any { return field.To })
		c.before = c.after
	}
	fields := g.fields(c, change, g.Branch)
	resource := v1alpha1.ResourceChange{ResourceID: g.ID(change), Action: change.Action, Rollout: change.Rollout(), Fields: plain(fields)}
	return resource, g.body(c, change, resource.ResourceID, fields)
}

// Drift passes one object's drift, both sides of which are production's.
func (g *Gate) Drift(change diff.Change) v1alpha1.ResourceChange {
	c := g.coversOf(change)
	c.before = g.unreproduced(c.before, change.Fields, func(field fieldpath.Change) any { return field.From })
	c.after, c.chance = c.before, Cover{}
	return v1alpha1.ResourceChange{ResourceID: g.ID(change), Action: change.Action, Fields: plain(g.fields(c, change, g.Live))}
}

// unreproduced covers stored values that Withhold's two stand-in runs agree on, and the real one does not.
func (g *Gate) unreproduced(cover Cover, fields []fieldpath.Change, stored func(fieldpath.Change) any) Cover {
	for _, field := range fields {
		rendered, found := fieldpath.Get(cover.real, field.Path)
		if g.withholds() && found && !fieldpath.Equal(rendered, stored(field)) {
			cover = cover.With(field.Path)
		}
	}
	return cover
}

func (g *Gate) withholds() bool { return g.Live != g.Branch }

// Paths returns the paths of some of an object's fields.
func (g *Gate) Paths(change diff.Change) (paths []string) {
	for _, field := range g.fields(g.coversOf(change), change, g.Branch) {
		paths = append(paths, field.FieldChange.Path)
	}
	return paths
}

// Value passes one changed Helm value.
func (g *Gate) Value(change fieldpath.Change, before, after Cover) v1alpha1.FieldChange {
	shown := g.field(covers{before: before.With(g.Values...), after: after.With(g.Values...)}, change, g.Branch).FieldChange
	if g.Branch.feedsSecret(change.To) || g.Branch.feedsSecret(change.From) || g.Live.feedsSecret(change.From) {
		return v1alpha1.FieldChange{Path: shown.Path, Masked: true}
	}
	return shown
}
