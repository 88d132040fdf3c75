package planner

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// crdFiles are some of a chart's files under crds/. They can run to megabytes, so are decoded only when needed.
type crdFiles struct {
	names []string
	files []helm.CRDFile
}

// crdFilesOf returns the named files, or with nil all that can be read.
func (p *Planner) crdFilesOf(ctx context.Context, c *chart.Chart, names []string) (crdFiles, error) {
	facts, err := p.renderer.Inspect(ctx, helmrelease.Packaged(c))
	if err != nil {
		return crdFiles{}, err
	}
	selected := crdFiles{names: names}
	if names == nil {
		selected.names = slices.Sorted(maps.Keys(facts.CRDs))
	}
	for _, name := range selected.names {
		file := facts.CRDs[name]
		if file.Fault != "" && names != nil {
			return crdFiles{}, problem.Finding(v1alpha1.RenderFailed, "in %s, %s", name, file.Fault)
		}
		selected.files = append(selected.files, file)
	}
	return selected, nil
}

func (c crdFiles) kinds() (kinds []manifest.Definition) {
	for _, file := range c.files {
		kinds = append(kinds, file.Kinds...)
	}
	return kinds
}

// decode returns the CRDs. Flux drops other kinds.
func (c crdFiles) decode() (crds []*unstructured.Unstructured, err error) {
	for _, file := range c.files {
		objects, err := file.Objects.Decode()
		if err != nil {
			return nil, err
		}
		crds = append(crds, slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return manifest.KeyOf(o).GroupKind != manifest.CRD })...)
	}
	return crds, nil
}

// definitions returns the CRDs in the files that crdFilesOf selects.
func (p *Planner) definitions(ctx context.Context, c *chart.Chart, names []string) ([]*unstructured.Unstructured, error) {
	files, err := p.crdFilesOf(ctx, c, names)
	if err != nil {
		return nil, err
	}
	return files.decode()
}

// crdsAsApplied returns the release's CRDs as Flux sends them.
func (r afterRender) crdsAsApplied() ([]*unstructured.Unstructured, error) {
	crds, err := r.crds.decode()
	object := r.branch.object()
	for _, crd := range crds {
		labels := map[string]string{}
		maps.Copy(labels, crd.GetLabels())
		maps.Copy(labels, helm.OriginLabels(object.Namespace, object.Name))
		crd.SetLabels(labels)
		crd.SetNamespace("")
	}
	return crds, err
}

// crdChanges predicts what Flux does with crds/. Mostly that is nothing, and it stays so until a CRD or a policy changes.
func (r afterRender) crdChanges(ctx context.Context) ([]diff.Change, error) {
	if len(r.crds.files) == 0 {
		return nil, nil
	}
	state, update := r.cluster.DefinitionsState(), r.method.UpdatesCRDs(r.flux)
	key := lru.Key(state, r.chart.Digest, r.crds.names, r.Release, r.method, update, r.Options.DiffMode)
	if _, known := r.appliedCRDs.GetIf(key, func(struct{}) bool { return !r.Fresh }); known {
		return nil, nil
	}
	r.appliedCRDs.Remove(key)
	crds, err := r.crdsAsApplied()
	if err != nil {
		return nil, err
	}
	changes, err := r.differ.StaticChanges(ctx, crds, r.method, update)
	// A dry run that is denied changes the mode that the result states, so must be met again.
	if err == nil && len(changes) == 0 && state != "" && r.differ.ModeUsed() == v1alpha1.DiffModeServerSide {
		r.appliedCRDs.Put(key, struct{}{}, 0)
	}
	return changes, err
}
