package planner

import (
	"context"
	"maps"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// afterRender has what the chart renders, or nil if Helm writes no new manifest.
type afterRender struct {
	afterDecision
	rendered *rendering
	// crds are the files that Flux looks at.
	crds crdFiles
}

// rendering is one render, decoded.
type rendering struct {
	input   helm.Release
	output  *helm.Output
	objects []*unstructured.Unstructured
	hooks   []*unstructured.Unstructured
	// chartHooks are the same hooks, with their events.
	chartHooks []plan.ChartHook
}

func (r *rendering) index() map[manifest.Key]*unstructured.Unstructured {
	if r == nil {
		return nil
	}
	return manifest.Index(slices.Concat(r.hooks, r.objects))
}

// branchInput describes the render that the merge leads to.
func (r afterDecision) branchInput(ctx context.Context) (helm.Release, error) {
	s := r.branch
	if err := s.compose(ctx); err != nil {
		return helm.Release{}, err
	}
	input := helmrelease.Input(s.object(), r.chart, s.composed.Values, r.flux)
	input.SkipSchema = r.method.SkipSchema
	if r.action != v1alpha1.ActionUpgrade {
		return input, nil
	}
	input.Revision = r.history.Last.Version + 1
	if !s.object().GetUpgrade().PreserveValues {
		return input, nil
	}
	old, err := r.oldValues(ctx)
	input.Preserved = &old
	// Earlier values may have come from Secrets that nothing refers to any more.
	s.inheritsSecrets = true
	return input, err
}

func (r afterRender) renderWith(ctx context.Context, c *chart.Chart, input helm.Release, s *releaseInputs) (*rendering, error) {
	if s.secrets.IsControl() && len(s.redacted) > 0 {
		defaults, err := r.defaultsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		input.Values = s.withRedactedDefaults(input.Values, defaults)
	}
	output, err := r.renderer.Render(ctx, helmrelease.Packaged(c), input, r.capabilities(), r.lookup(s, input.Namespace))
	if err != nil {
		return nil, err
	}
	result := &rendering{input: input, output: output}
	if result.objects, err = r.differ.Objects(output.Objects, input.Namespace); err != nil {
		return nil, err
	}
	result.chartHooks, result.hooks, err = r.chartHooks(output.Hooks, input.Namespace)
	return result, err
}

// capabilities include the chart's own definitions, which Flux applies before Helm looks.
func (r afterRender) capabilities() helm.Capabilities {
	apis := r.cluster.APIs
	return helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: r.withDefinitions(apis.Versions(), r.crds.kinds())}
}

func (r afterProduction) withDefinitions(versions []string, kinds []manifest.Definition) []string {
	added := map[string]bool{}
	for _, definition := range kinds {
		for _, version := range definition.Versions {
			for _, name := range []string{definition.Group + "/" + version, definition.Group + "/" + version + "/" + definition.Kind} {
				if !r.cluster.APIs.Serves(name) {
					added[name] = true
				}
			}
		}
	}
	if len(added) == 0 {
		return versions
	}
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(versions), maps.Keys(added))))
}

func (d afterDecision) render(ctx context.Context) (afterRender, error) {
	r := afterRender{afterDecision: d}
	if !r.applies() {
		return r, nil
	}
	input, err := r.branchInput(ctx)
	if err != nil {
		return r, err
	}
	r, err = r.renderBranch(ctx, input)
	if r.branch.composed.Incomplete && problem.Is(err, v1alpha1.RenderFailed) {
		r, err = r.afterFailureWithoutValues(ctx, input, err)
	} else if r.usedFakes(input) {
		if r.notes = r.notes.with(v1alpha1.NotChecked, fakesNote); problem.Is(err, v1alpha1.RenderFailed) {
			r, err = r.afterFailureWithFakes(ctx, input, err)
		}
	}
	if err == nil && r.rendered.output.ResolvedHosts && r.flux.Helm.Gates[flux.GateAllowDNSLookups] {
		r.notes = r.notes.with(v1alpha1.NotModelled, "The chart calls getHostByName, which Flux answers from DNS and a preview does not. Fields that use it may differ.")
	}
	return r, err
}

// renderBranch renders twice where the chart brings new kinds: which of its definitions count depends on the values.
func (r afterRender) renderBranch(ctx context.Context, input helm.Release) (_ afterRender, err error) {
	r.rendered, err = r.renderWith(ctx, r.chart, input, r.branch)
	if r.method.CRDs == helmv2.Skip || err == nil && len(r.rendered.output.CRDFiles) == 0 || err != nil && !problem.Is(err, v1alpha1.RenderFailed) {
		return r, err
	}
	known := len(r.capabilities().APIVersions)
	var files []string
	if err == nil {
		files = r.rendered.output.CRDFiles
	}
	crds, crdErr := r.crdFilesOf(ctx, r.chart, files)
	if crdErr != nil {
		return r, crdErr
	}
	if r.crds = crds; len(r.capabilities().APIVersions) == known {
		return r, err
	}
	if r.differ.Own.CRDs, err = r.crdsAsApplied(); err != nil {
		return r, err
	}
	if r.rendered, err = r.renderWith(ctx, r.chart, input, r.branch); err != nil || files != nil {
		return r, err
	}
	r.crds, err = r.crdFilesOf(ctx, r.chart, append([]string{}, r.rendered.output.CRDFiles...))
	return r, err
}

func failsSchema(err error) bool {
	return err != nil && strings.Contains(err.Error(), "specifications of the schema")
}
