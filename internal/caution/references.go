package caution

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// maxInputs bounds the objects that a branch can make us ask the API server for, in one part.
const maxInputs = 200

var errManyInputs = fmt.Errorf("a preview asks for at most %d such objects of a release, or of the plain objects", maxInputs)

// Workload is a live object that runs pods.
type Workload struct {
	Key     manifest.Key
	Content map[string]any
	// Name returns what may be shown of its identity.
	Name func() string
}

// provides reports whether the merge writes or promises what a reference needs.
func (m *Merge) provides(ref reference) bool {
	return slices.ContainsFunc(m.effects[ref.Key], func(e effect) bool { return e.after.has(ref.entry) })
}

// removes reports whether the merge takes away what a reference needs.
func (m *Merge) removes(ref reference) bool {
	return !m.provides(ref) && slices.ContainsFunc(m.effects[ref.Key], func(e effect) bool {
		return e.before.has(ref.entry) || e.before.Exists && !m.provides(reference{Key: ref.Key})
	})
}

// whyUnsure says why something that is missing may be there in time all the same, or returns "".
func (m *Merge) whyUnsure(ref reference) string {
	if m.Incomplete {
		return "it is not there yet, and a part of the merge that could bring it is not known"
	}
	for _, object := range m.inNamespace[ref.Namespace] {
		if !deleted(object) && mayMake(object, ref) {
			return "it is not there yet, but may come with " + object.String()
		}
	}
	return ""
}

// mayMake finds an object for which something else may write the input: an operator, or a Job that is told its name.
func mayMake(object report.Object, ref reference) (may bool) {
	kind := object.GroupKind()
	names := func(tree any, matches func(text string) bool) {
		fieldpath.Leaves(tree, func(_ string, leaf any) {
			text, _ := leaf.(string)
			may = may || matches(text)
		})
	}
	equal := func(text string) bool { return text == ref.Name }
	isCustom := strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, ".k8s.io") && !strings.HasSuffix(kind.Group, ".toolkit.fluxcd.io")
	switch {
	case kind == ref.GroupKind, slices.Contains(secrets.PromiserKinds, kind):
		// Its own name, or that of the Secret that it promises, may be masked.
		return isWhollyMasked(object.After()) && kind != ref.GroupKind || slices.ContainsFunc(effectsOf(object), func(e effect) bool {
			literal, _, _ := strings.Cut(strings.ReplaceAll(e.key.Name, "‹", "("), "(")
			return e.key.GroupKind == ref.GroupKind && report.IsVeiled(e.key.Name) && strings.HasPrefix(ref.Name, literal) && !strings.HasSuffix(e.key.Name, "-"+report.Masked)
		})
	case kind.Kind == "Job":
		for _, container := range containersOf(podOf(object.After())) {
			may = may || strings.Contains(strings.Join(slices.Concat(container.Command, container.Args), " "), ref.Name)
		}
	case kind.Kind == "StatefulSet" && ref.GroupKind == claimKind:
		return strings.Contains(ref.Name, "-"+object.Name+"-") && len(at[[]any](object.After(), "spec", "volumeClaimTemplates")) > 0
	case kind.Kind == "Service":
		names(at[any](object.After(), "metadata", "annotations"), equal)
	case kind.Kind == "Ingress", kind.Kind == "Gateway":
		if strings.Contains(fieldpath.JSON(at[any](object.After(), "metadata", "annotations")), "cert-manager.io/") {
			names(object.After()["spec"], equal)
		}
	case isCustom && podOf(object.After()) == nil && !readsOnly(kind.Kind):
		// Operators name what they make after the object that asks for it.
		may = strings.HasPrefix(ref.Name+"-", object.Name+"-")
		names(object.After()["spec"], equal)
	}
	return may
}

// readsOnly knows common custom kinds that share their app's name, and make no Secret, ConfigMap or claim.
func readsOnly(kind string) bool {
	return slices.ContainsFunc([]string{"Monitor", "Rule", "Policy", "Route", "Autoscaler", "ScaledObject", "VirtualService", "Middleware"}, func(suffix string) bool { return strings.HasSuffix(kind, suffix) })
}

// referenceCheck is the search for missing references in one part.
type referenceCheck struct {
	Part
	merge     *Merge
	inputs    map[manifest.Key]func() (Input, error)
	unchecked doubts
}

func (r *Result) checkReferences(ctx context.Context, part Part, m *Merge) {
	c := referenceCheck{Part: part, merge: m, inputs: map[manifest.Key]func() (Input, error){}, unchecked: doubts{}}
	workloads := map[string][]Workload{}
	for _, object := range part.Objects {
		if object.Action == "" {
			continue
		}
		if missing := c.missingFor(ctx, object); len(missing) > 0 {
			r.add(v1alpha1.MissingReference, object, "It needs %s, which will not exist after the merge. Its new pods will not start, and a rollout stalls. Add what is missing, or correct the name.", few(missing))
		}
		if lost, users := c.takenBy(ctx, object, workloads); len(users) > 0 {
			r.add(v1alpha1.MissingReference, object, "The merge takes away %s, which is still needed by %s. Pods that run now carry on, but no new one will start.", few(lost), few(users))
		}
	}
	r.note(c.unchecked)
}

// missingFor returns what a changed workload newly needs and will not find, and what the merge takes from it.
func (c referenceCheck) missingFor(ctx context.Context, object report.Object) (missing []string) {
	before := sync.OnceValue(func() []reference { return referencesOf(object.Before(), object.Namespace) })
	absent := map[manifest.Key]bool{}
	for _, ref := range referencesOf(object.After(), object.Namespace) {
		if absent[ref.Key] || c.merge.provides(ref) || slices.Contains(before(), ref) && !c.merge.removes(ref) {
			continue
		}
		cause := c.merge.whyUnsure
		if !c.merge.removes(ref) {
			in, err := c.input(ctx, object, ref.Key)
			if err != nil {
				cause = func(reference) string { return err.Error() }
			} else if in.has(ref.entry) {
				continue
			}
		}
		// A reference to the whole comes before those to its keys.
		absent[ref.Key] = ref.entry == ""
		if why := cause(ref); why != "" {
			c.unchecked[why] = append(c.unchecked[why], ref.String())
		} else {
			missing = append(missing, ref.String())
		}
	}
	return missing
}

func (c referenceCheck) input(ctx context.Context, asker report.Object, key manifest.Key) (Input, error) {
	if written, found := c.merge.written(key); found && written.Action == v1alpha1.ResourceCreate {
		return InputOf(written.After()), nil
	}
	if c.inputs[key] == nil {
		if len(c.inputs) == maxInputs {
			return Input{}, errManyInputs
		}
		c.inputs[key] = sync.OnceValues(func() (Input, error) { return c.Cluster.Input(ctx, asker, key) })
	}
	return c.inputs[key]()
}

// takenBy returns what a change takes away, and the workloads outside the merge that need it. listed has those of each namespace.
func (c referenceCheck) takenBy(ctx context.Context, object report.Object, listed map[string][]Workload) (lost, users []string) {
	for _, e := range effectsOf(object) {
		if !c.takesAway(e) {
			continue
		}
		workloads, known := listed[object.Namespace]
		if !known {
			var err error
			if workloads, err = c.Cluster.Workloads(ctx, object); err != nil {
				c.unchecked[err.Error()] = append(c.unchecked[err.Error()], "pods that need "+e.key.String())
				continue
			}
			workloads = slices.DeleteFunc(workloads, c.merge.mayChange)
			listed[object.Namespace] = workloads
		}
		for _, workload := range workloads {
			for _, ref := range referencesOf(workload.Content, object.Namespace) {
				// A live pod may have a key's name from a secret. One that is taken away is shown in any case.
				if ref.Key != e.key || !c.merge.removes(ref) || ref.entry != "" && !c.merge.provides(reference{Key: ref.Key}) {
					continue
				}
				if why := c.merge.whyUnsure(ref); why != "" {
					c.unchecked[why] = append(c.unchecked[why], ref.String())
				} else {
					lost, users = append(lost, ref.String()), append(users, workload.Name())
				}
			}
		}
	}
	return lost, users
}

func (c referenceCheck) takesAway(e effect) bool {
	// Kustomize renames the references to what it generates.
	if !e.before.Exists || report.IsVeiled(e.key.String()) || secrets.BaseName(e.key.Name) != e.key.Name || c.merge.deletesNamespace(e.key.Namespace) {
		return false
	}
	return slices.ContainsFunc(append([]string{""}, e.before.Keys...), func(entry string) bool { return c.merge.removes(reference{e.key, entry}) })
}

// mayChange finds a live workload that is judged by what the merge makes of it.
func (m *Merge) mayChange(workload Workload) bool {
	return len(m.byKey[workload.Key]) > 0 || slices.ContainsFunc(m.byKind[workload.Key.GroupKind], func(object report.Object) bool { return report.IsVeiled(object.String()) })
}
