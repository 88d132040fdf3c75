package cluster

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/source"
)

// inputCheck tells, without rendering, whether the merge may change what a release is made from.
type inputCheck struct {
	*State
	// changed are the objects that are known to change. If complete is set, Kustomizations change no other.
	changed  map[manifest.Key]bool
	complete bool
	// linked is set once a chart is found to come from the production source.
	linked bool

	charts map[string]bool
	// following holds the makers that are being looked at, since releases may feed each other.
	following map[manifest.Key]bool
}

func (c *State) newInputCheck() *inputCheck {
	return &inputCheck{State: c, charts: map[string]bool{}, following: map[manifest.Key]bool{}}
}

func (c *inputCheck) changes(ctx context.Context, id manifest.Key) bool {
	live, err := c.base.live(ctx, id)
	return err != nil || c.objectChanges(ctx, id, live) || c.promiseChanges(ctx, id)
}

// objectChanges errs on the side of yes. live may be nil, or an outline.
func (c *inputCheck) objectChanges(ctx context.Context, id manifest.Key, live *unstructured.Unstructured) bool {
	if c.changed[id] {
		return true
	}
	if !c.complete || len(c.following) > 0 || c.appliedFromAbove(ctx, live) {
		s, err := c.resolve(ctx, id)
		if err != nil || c.differs(ctx, s) || c.hiddenEdit(ctx, s) ||
			slices.ContainsFunc(s.findings, func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.NotModelled }) {
			return true
		}
	}
	return c.applierChanges(ctx, live)
}

// appliedFromAbove finds an object of the preview's whose applier no scan visits.
func (c *inputCheck) appliedFromAbove(ctx context.Context, live *unstructured.Unstructured) bool {
	owner, err := c.base.tenant.Owner(ctx, live)
	if owner == nil {
		return err != nil
	}
	owned, _ := c.base.tenant.Owns(ctx, owner) // A failure shows again when the object is resolved.
	return !owned
}

func (c *inputCheck) valuesChange(ctx context.Context, release *unstructured.Unstructured) bool {
	return slices.ContainsFunc(valuesOf(release), func(id manifest.Key) bool { return c.changes(ctx, id) })
}

// applierChanges reports whether a HelmRelease renders the live object, and the merge may change that release.
func (c *inputCheck) applierChanges(ctx context.Context, live *unstructured.Unstructured) bool {
	id, claimed := c.base.renderedBy(live)
	return claimed && c.makerChanges(ctx, id)
}

// makerChanges reports whether the merge may change what a live release or Producer makes.
func (c *inputCheck) makerChanges(ctx context.Context, id manifest.Key) bool {
	if c.following[id] {
		return false
	}
	c.following[id] = true
	defer delete(c.following, id)
	maker, err := c.base.live(ctx, id)
	if err != nil || maker == nil {
		return err != nil
	}
	// Whether another tenant's values change could confirm a guess at them.
	if owned, err := c.base.tenant.Owns(ctx, maker); err != nil || !owned {
		return err != nil || c.editedOrAdopted(ctx, maker) || c.chartChanges(ctx, maker)
	}
	return c.changes(ctx, id) || c.valuesChange(ctx, maker) || c.chartChanges(ctx, maker) || c.base.isProducer(id.GroupKind) && c.prerequisitesChange(ctx, maker)
}

// editedOrAdopted compares nothing with the content of an object that the preview does not own.
func (c *inputCheck) editedOrAdopted(ctx context.Context, object *unstructured.Unstructured) bool {
	owner, err := c.base.tenant.Owner(ctx, object)
	if err != nil || owner != nil {
		return err != nil || c.editedAbove(ctx, manifest.KeyOf(object), owner)
	}
	adopter, err := c.search(ctx, &fate{id: manifest.KeyOf(object), live: object})
	return err != nil || adopter != nil
}

// chartChanges errs on the side of yes. It takes a release, or the HelmChart that one refers to.
func (c *inputCheck) chartChanges(ctx context.Context, user *unstructured.Unstructured) bool {
	for _, id := range inputsOf(user) {
		if c.changes(ctx, id) {
			return true
		}
		switch id.Kind {
		case sourcev1.HelmRepositoryKind:
			continue
		case sourcev1.HelmChartKind:
			chart, err := c.base.live(ctx, id)
			return err != nil || (chart != nil && user.GetKind() != sourcev1.HelmChartKind && c.chartChanges(ctx, chart))
		}
		ref := source.Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
		from, err := c.content(ctx, ref)
		if err != nil {
			_, before := c.artifact(ctx, ref)
			return before == nil
		}
		c.linked = c.linked || from.linked
		if !from.snapshot.Changed {
			continue
		}
		spec := &unstructured.Unstructured{Object: field[map[string]any](user, "spec")}
		if template := field[map[string]any](user, "spec", "chart", "spec"); template != nil {
			spec.Object = template
		}
		if field[string](spec, "chart") == "" || field[string](spec, "reconcileStrategy") == sourcev1.ReconcileStrategyRevision {
			return true
		}
		files, _, _ := unstructured.NestedStringSlice(spec.Object, "valuesFiles")
		files = append(files, field[string](spec, "chart"))
		key := ref.String() + "\n" + strings.Join(files, "\n")
		if _, ok := c.charts[key]; !ok {
			c.charts[key] = c.filesDiffer(ctx, ref, from.snapshot, files)
		}
		return c.charts[key]
	}
	return false
}

// filesDiffer compares files and chart folders, with the local charts that those depend on.
func (c *inputCheck) filesDiffer(ctx context.Context, ref source.Ref, branch *source.Snapshot, paths []string) bool {
	production, err := c.artifact(ctx, ref)
	if err != nil {
		return true
	}
	before, beforeErr := production.Tree(ctx)
	after, afterErr := branch.Tree(ctx)
	if cmp.Or(beforeErr, afterErr) != nil {
		return true
	}
	seen := map[string]bool{}
	for i := 0; i < len(paths); i++ {
		name := path.Join("/", paths[i])[1:]
		if seen[name] {
			continue
		}
		seen[name] = true
		if before.Files[name] != after.Files[name] || (after.Files[name] == "" && before.DirDigest(name) != after.DirDigest(name)) {
			return true
		}
		paths = append(paths, localDependencies(after, name)...)
	}
	return false
}

func localDependencies(tree *source.Tree, chart string) (folders []string) {
	for _, file := range []string{"Chart.yaml", "requirements.yaml"} {
		var metadata struct {
			Dependencies []struct{ Name, Repository string }
		}
		data, err := tree.ReadFile(path.Join(chart, file))
		if err != nil || yaml.Unmarshal(data, &metadata) != nil {
			continue
		}
		for _, dependency := range metadata.Dependencies {
			if folder, isLocal := strings.CutPrefix(dependency.Repository, "file://"); isLocal {
				folders = append(folders, path.Join(chart, folder))
			}
		}
	}
	return folders
}
