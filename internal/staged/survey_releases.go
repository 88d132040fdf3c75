package staged

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/source"
)

// findReleases adds the live releases whose own object stays, but whose inputs may not.
func (v *surveyor) findReleases(ctx context.Context) error {
	releases, err := v.stage.owned(ctx, releaseKind, "")
	if err != nil {
		return err
	}
	pruned := map[string]bool{}
	for _, change := range v.survey.Objects {
		if change.ID.GroupKind == namespaceKind && change.Predicted == nil {
			pruned[change.ID.Name] = true
		}
	}
	charts := map[string]bool{}
	for _, release := range releases {
		id := idOf(release)
		candidate, known := v.releases[id]
		if known && !pruned[id.Namespace] {
			continue
		}
		if covered, err := v.covers(ctx, release); err != nil {
			return err
		} else if !covered && !pruned[id.Namespace] {
			continue
		}
		if pruned[id.Namespace] || slices.ContainsFunc(valuesOf(release), func(id ID) bool { return v.valuesChange(ctx, id) }) || v.chartChanges(ctx, release, charts) {
			candidate.NamespacedName, candidate.Removed = id.Key(), pruned[id.Namespace]
			v.releases[id] = candidate
		}
	}
	return cmp.Or(v.noteUnownedReleases(ctx, releases, charts), ctx.Err())
}

// covers reports whether a release lies below the Kustomizations that the request names, or uses an object that they change.
func (v *surveyor) covers(ctx context.Context, release *unstructured.Unstructured) (bool, error) {
	if len(v.stage.Kustomizations) == 0 || slices.ContainsFunc(append(valuesOf(release), inputsOf(release)...), func(id ID) bool { return v.changed[id] }) {
		return true, nil
	}
	owner, err := v.stage.owner(ctx, release)
	for depth := 0; err == nil && owner != nil && depth < maxDepth; depth++ {
		if v.visited[idOf(owner)] {
			return true, nil
		}
		owner, err = v.stage.owner(ctx, owner)
	}
	return false, err
}

func (v *surveyor) valuesChange(ctx context.Context, id ID) bool {
	if v.inputChanges(ctx, id) {
		return true
	}
	live, err := v.stage.live(ctx, id)
	return err != nil || v.makerChanges(ctx, live)
}

func (v *surveyor) inputChanges(ctx context.Context, id ID) bool {
	if v.changed[id] || len(v.stage.Kustomizations) == 0 {
		return v.changed[id]
	}
	// A Kustomization outside the survey may supply it.
	s, err := v.resolve(ctx, id)
	return err != nil || v.differs(ctx, s)
}

// chartChanges errs on the side of yes. It takes a release, or the HelmChart that one refers to.
func (v *surveyor) chartChanges(ctx context.Context, user *unstructured.Unstructured, known map[string]bool) bool {
	for _, id := range inputsOf(user) {
		if v.inputChanges(ctx, id) {
			return true
		}
		switch id.Kind {
		case sourcev1.HelmRepositoryKind:
			continue
		case sourcev1.HelmChartKind:
			chart, err := v.stage.live(ctx, id)
			return err != nil || (chart != nil && user.GetKind() == releaseKind.Kind && v.chartChanges(ctx, chart, known))
		}
		ref := source.Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
		from, err := v.content(ctx, ref)
		if err != nil {
			_, before := v.artifact(ctx, ref)
			return before == nil
		}
		v.notes.linked = v.notes.linked || from.linked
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
		if _, ok := known[key]; !ok {
			known[key] = v.filesDiffer(ctx, ref, from.snapshot, files)
		}
		return known[key]
	}
	return false
}

// filesDiffer compares files and chart folders, with the local charts that those depend on.
func (v *surveyor) filesDiffer(ctx context.Context, ref source.Ref, branch *source.Snapshot, paths []string) bool {
	production, err := v.artifact(ctx, ref)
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
