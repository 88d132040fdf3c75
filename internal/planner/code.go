package planner

import (
	"cmp"
	"context"
	"encoding/json"
	"path"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// bringsCode reports whether the branch wrote anything for this release that could compute something of a secret.
// It renders nothing. Where the release cannot be staged, nothing will be rendered either.
func (r afterProduction) bringsCode(ctx context.Context) bool {
	if r.branch.err != nil || r.branch.object() == nil || r.branch.object().Spec.Suspend && r.template == nil {
		return false
	}
	p, object := &r.production, r.branch.object()
	if r.branch.release.HasCode || r.live == nil || len(secrets.Actions(object.Spec.TargetNamespace)) > 0 ||
		lru.Key(object.Spec.PostRenderers, references(object)) != lru.Key(r.live.Spec.PostRenderers, references(r.live)) {
		return true
	}
	if r.redirectsSecret(ctx) {
		return true
	}
	if r.branch.compose(ctx) != nil {
		return false
	}
	if p.values == nil && (r.branch.metSecrets() || hasNewActions(r.branch.composed.Values, nil)) ||
		p.values != nil && (hasNewActions(r.branch.composed.Values, p.values.Values) || r.branch.composed.Overrides(p.values)) {
		return true
	}
	next, err := r.findChart(ctx)
	return err == nil && (p.chart == nil || next.Digest != p.chart.Digest && r.chartIsCode(ctx, next))
}

// redirectsSecret reports whether finding the chart would send a secret, such as its version, to a repository that the branch chose.
func (r afterProduction) redirectsSecret(ctx context.Context) bool {
	selection := chartOf(ctx, r.branch.state, r.branch.object())
	if !r.branch.state.MetSecrets() || selection.repository == chartOf(ctx, r.own, r.live).repository {
		return false
	}
	fakes := r.branch.state.ForCode()
	faked, err := fakes.Release(ctx)
	return err != nil || faked.Object == nil || chartOf(ctx, fakes, faked.Object) != selection
}

// repositoryIsFake reports whether the branch moves the chart to an address that holds a fake.
func (r afterProduction) repositoryIsFake(ctx context.Context) bool {
	if !r.secrets.IsFake() || !r.branch.state.MetSecrets() {
		return false
	}
	repository, old := chartOf(ctx, r.branch.state, r.branch.object()).repository, r.baseline.side
	return r.secrets.Quotes(repository) && old.load(ctx) == nil && old.object() != nil && repository != chartOf(ctx, old.state, old.object()).repository
}

// references are a release's valuesFrom, less the hashes that Kustomize's generators add.
func references(object *helmv2.HelmRelease) []helmv2.ValuesReference {
	references := append([]helmv2.ValuesReference{}, object.Spec.ValuesFrom...)
	for i := range references {
		references[i].Name = secrets.BaseName(references[i].Name)
	}
	return references
}

func hasNewActions(after, before any) bool {
	return secrets.ExpressionsIn(after, secrets.Actions).Beyond(secrets.ExpressionsIn(before, secrets.Actions))
}

// chartIsCode trusts whoever publishes production's chart with its other versions. In any other chart, only versions and defaults are data.
func (r afterProduction) chartIsCode(ctx context.Context, next *chart.Chart) bool {
	old := r.production.chart
	if repository := chartOf(ctx, r.branch.state, r.branch.object()).repository; repository != "" && repository == chartOf(ctx, r.own, r.live).repository {
		return false
	}
	var code [2]string
	var defaults [2]any
	for i, c := range []*chart.Chart{old, next} {
		facts, err := r.renderer.Inspect(ctx, helmrelease.Packaged(c))
		if err != nil || json.Unmarshal(facts.Defaults, &defaults[i]) != nil {
			return true
		}
		code[i] = facts.Code
	}
	return code[0] != code[1] || hasNewActions(defaults[1], defaults[0])
}

// chartSelection is how a release names its chart.
type chartSelection struct {
	// repository is the address under which the chart's versions are published. It is empty for a chart among other files, as in Git.
	repository string
	// choice is all that picks the chart and its version there.
	choice string
}

// chartOf reads the release's sources through a reader. What cannot be read counts as empty.
func chartOf(ctx context.Context, reader client.Reader, object *helmv2.HelmRelease) chartSelection {
	var name, version string
	var ref source.Ref
	if template := object.Spec.Chart; template != nil {
		name, version = template.Spec.Chart, template.Spec.Version
		ref = source.Ref{Kind: template.Spec.SourceRef.Kind, Namespace: template.GetNamespace(object.Namespace), Name: template.Spec.SourceRef.Name}
	} else if named := object.Spec.ChartRef; named != nil {
		ref = source.Ref{Kind: named.Kind, Namespace: cmp.Or(named.Namespace, object.Namespace), Name: named.Name}
	}
	from, _ := source.Get(ctx, reader, ref)
	if packaged, _ := from.(*sourcev1.HelmChart); packaged != nil {
		name, version = packaged.Spec.Chart, packaged.Spec.Version
		from, _ = source.Get(ctx, reader, source.Ref{Kind: packaged.Spec.SourceRef.Kind, Namespace: ref.Namespace, Name: packaged.Spec.SourceRef.Name})
	}
	selection := chartSelection{choice: name + " " + version}
	switch from := from.(type) {
	case *sourcev1.HelmRepository:
		selection.repository = from.Spec.URL + " " + name
	case *sourcev1.OCIRepository:
		selection.repository = from.Spec.URL + " " + fieldpath.JSON(from.Spec.LayerSelector)
		selection.choice += fieldpath.JSON(from.Spec.Reference) + path.Base(from.Spec.URL)
	case *sourcev1.GitRepository:
		selection.choice += fieldpath.JSON(from.Spec.Reference)
	}
	return selection
}
