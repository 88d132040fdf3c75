package redact

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
)

// maskedHook is a hook on one side of the merge.
type maskedHook struct {
	plan.ChartHook
	id   v1alpha1.ResourceID
	view view
	body any
	// name is the body's. Hooks are paired by it, since the real one would confirm a guess.
	name string
}

// hookObjects returns each hook that can run after the merge, against production's, and then those that the merge drops.
// One that stays as it is has no action.
func (r *Redactor) hookObjects() (objects []report.Object) {
	shown, control, scrubber := r.shown.ChartHooks, r.control.ChartHooks, r.branch
	if shown.Stored {
		scrubber = r.live
	}
	before, after := r.maskHooks(shown.Before, control.Before, nil, r.live), r.maskHooks(shown.After, control.After, shown.Varied, scrubber)
	earlier := pairUp(after, before, alike(func(a, b string) bool { return a == b }), alike(sameStem), alike(func(string, string) bool { return true }))
	for i, hook := range after {
		resource := v1alpha1.ResourceChange{ResourceID: hook.id, Action: v1alpha1.ResourceCreate}
		body := report.Body{After: encode(hook.body)}
		if earlier[i] >= 0 {
			resource.Action, body = r.hookUpdate(before[earlier[i]], hook, after)
		}
		object := report.NewObject(resource, body)
		// In a reinstall, the hooks for a deletion are the old release's.
		object.Dormant = !slices.ContainsFunc(r.shown.Hooks, func(running plan.Hook) bool {
			return slices.Contains(hook.Events, running.Event) && !strings.HasSuffix(running.Event, "-delete")
		})
		objects = append(objects, object)
	}
	for i, hook := range before {
		if !slices.Contains(earlier, i) {
			object := report.NewObject(v1alpha1.ResourceChange{ResourceID: hook.id, Action: v1alpha1.ResourceDelete}, report.Body{Before: encode(hook.body)})
			object.Dormant = true
			objects = append(objects, object)
		}
	}
	return objects
}

// alike matches hooks of one kind that share an event, and whose names pass a test.
func alike(names func(a, b string) bool) func(a, b maskedHook) bool {
	return func(a, b maskedHook) bool {
		return names(a.name, b.name) && sameKind(a.ChartHook, b.ChartHook) && slices.ContainsFunc(a.Events, func(event string) bool { return slices.Contains(b.Events, event) })
	}
}

// sameStem reports whether two names may differ only by a revision, a version or chance.
func sameStem(a, b string) bool {
	return slices.Equal(digits.Split(a, -1), digits.Split(b, -1)) || report.IsVeiled(a) && report.IsVeiled(b)
}

// maskHooks leaves out those that never run. varied is nil if nothing is random.
func (r *Redactor) maskHooks(shown, control, varied []plan.ChartHook, scrubber *scrubber) (masked []maskedHook) {
	inControl, inVaried := twinsOf(shown, control), twinsOf(shown, varied)
	for i, hook := range shown {
		if len(hook.Events) == 0 {
			continue
		}
		root := pairOf(contentOf(hook.Object), contentOf(inControl[i]))
		root.unknown = root.unknown || varied != nil && inVaried[i] == nil
		var random []fieldpath.Change
		if inVaried[i] != nil {
			random = fieldpath.Diff(root.shown, contentOf(inVaried[i]))
		}
		v := r.viewOf(root, scrubber)
		v.isSecret = manifest.KeyOf(hook.Object).GroupKind == manifest.Secret
		id := r.ID(diff.Change{Object: hook.Object})
		body := v.whole(v1alpha1.ResourceID{APIVersion: id.APIVersion, Kind: id.Kind, Namespace: id.Namespace, Name: report.Masked}, random)
		name := func(field string) string {
			value, _ := fieldpath.Get(body, fieldpath.Keys("metadata", field))
			text, _ := value.(string)
			return text
		}
		masked = append(masked, maskedHook{ChartHook: hook, id: id, view: v, body: body, name: name("name") + name("generateName")})
	}
	return masked
}

// twinsOf finds each hook in another render of the same chart. Those whose names differ there come in the same order.
func twinsOf(hooks, others []plan.ChartHook) []*unstructured.Unstructured {
	sameKey := func(a, b plan.ChartHook) bool { return manifest.KeyOf(a.Object) == manifest.KeyOf(b.Object) }
	twins := make([]*unstructured.Unstructured, len(hooks))
	for i, j := range pairUp(hooks, others, sameKey, sameKind) {
		if j >= 0 {
			twins[i] = others[j].Object
		}
	}
	return twins
}

func sameKind(a, b plan.ChartHook) bool {
	return a.Object.GroupVersionKind().GroupKind() == b.Object.GroupVersionKind().GroupKind()
}

// pairUp gives each item the index of another of its own, or -1. Each test pairs, in order, what those before it have left.
func pairUp[T any](items, others []T, tests ...func(item, other T) bool) []int {
	partners, taken := slices.Repeat([]int{-1}, len(items)), make([]bool, len(others))
	for _, matches := range tests {
		for i, item := range items {
			for j := 0; j < len(others) && partners[i] < 0; j++ {
				if !taken[j] && matches(item, others[j]) {
					partners[i], taken[j] = j, true
				}
			}
		}
	}
	return partners
}

// hookUpdate compares a hook with production's. all are the hooks after the merge.
func (r *Redactor) hookUpdate(old, hook maskedHook, all []maskedHook) (v1alpha1.ResourceAction, report.Body) {
	from, to := old.view.root, hook.view.root
	before, after := old.body, hook.body
	// The control run's sides differ for a right guess at a secret as they do for a wrong one.
	built := [][2]any{{from.control, to.control}}
	if r.shown.ChartHooks.Comparable {
		built = append(built, [2]any{from.shown, to.shown})
	}
	// A fake does not follow the encrypted value that it stands for.
	unseen := from.unknown || to.unknown || len(r.shown.Ciphertexts) > 0 && to.sensitive()
	if unseen {
		built = nil
	}
	for _, content := range built {
		after = markChanged(before, after, content[0], content[1])
		for _, change := range fieldpath.Diff(content[0], content[1]) {
			if path, _, _ := (sides{from: old.view, to: hook.view}).follow(change); len(path) < len(change.Path) {
				after = mark(after, path, maskedChanged)
			}
		}
	}
	for _, change := range fieldpath.Diff(before, after) {
		if r.followsRun(change, hook, all) {
			before = fieldpath.With(before, change.Path, change.To)
		}
	}
	body, action := report.Body{Before: encode(before), After: encode(after)}, v1alpha1.ResourceUpdate
	if !unseen && fieldpath.Equal(before, after) {
		action = ""
	}
	return action, body
}

var digits = regexp.MustCompile(`\d+`)

// followsRun reports whether a field only tells one run of a hook from the next: it has
// the release's revision in metadata or in a hook's name, or is the random name of a Job or Pod.
func (r *Redactor) followsRun(change fieldpath.Change, hook maskedHook, all []maskedHook) bool {
	from, _ := change.From.(string)
	to, _ := change.To.(string)
	if from == "" || to == "" {
		return false
	}
	inMetadata := slices.ContainsFunc(change.Path, func(step fieldpath.Step) bool { return step.Key == "metadata" })
	if to == Random {
		kind := hook.Object.GetKind()
		return inMetadata && endsIn(change.Path, "name") && (kind == "Job" || kind == "Pod")
	}
	oldNumbers, numbers := digits.FindAllString(from, -1), digits.FindAllString(to, -1)
	if !slices.Equal(digits.Split(from, -1), digits.Split(to, -1)) || !inMetadata && !slices.ContainsFunc(all, func(other maskedHook) bool { return other.name == to }) {
		return false
	}
	revisions := r.shown.ChartHooks
	return slices.EqualFunc(oldNumbers, numbers, func(old, next string) bool {
		return old == next || old == strconv.Itoa(revisions.Revision) && next == strconv.Itoa(revisions.NextRevision)
	})
}
