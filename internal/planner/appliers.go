package planner

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/fluxinstance"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/applier/renderedchart"
	"github.com/releasepreview/releasepreview/internal/applier/resourceset"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// appliers registers the kinds, besides Kustomization, that make other objects.
func (m *merge) appliers() []applier.Applier {
	return []applier.Applier{
		helmrelease.Applier{Charts: m.charts, Renderer: m.renderer, Live: m.own, Flux: m.flux, Lookup: m.lookupAs},
		resourceset.Applier{Sandbox: m.sandbox, Operator: m.flux.Operator},
		fluxinstance.Applier{Sandbox: m.sandbox, Operator: m.flux.Operator},
		m.renderedCharts(),
	}
}

func (m *merge) renderedCharts() *renderedchart.Applier {
	charts := &renderedchart.Applier{
		Charts: m.charts, Renderer: m.renderer, Live: m.own, Flux: m.flux, FluxNamespace: m.options.Flux.Namespace, Lookup: m.lookupAs,
		As: func(ctx context.Context, live *helmv2.HelmRelease) (*kube.Cluster, error) {
			return m.clusterFor(ctx, live, nil)
		},
	}
	if paths := m.redaction.Values; len(paths) > 0 {
		charts.Redact = func(ctx context.Context, values map[string]any, c *chart.Chart, source *secrets.Source) (map[string]any, error) {
			defaults, err := m.defaultsOf(ctx, c)
			return (&releaseInputs{secrets: source, redacted: paths}).withRedactedDefaults(withFakes(values, paths, source), defaults), err
		}
	}
	return charts
}

// applierJobs are what appliers run in their Sandbox.
var applierJobs = []worker.Handler{resourceset.Job, fluxinstance.Job}

// lookupAs answers a chart that is rendered for the sake of other objects, as the account of its live release.
func (m *merge) lookupAs(ctx context.Context, live *helmv2.HelmRelease, source *secrets.Source) (helm.Lookup, error) {
	cluster, err := m.clusterFor(ctx, live, nil)
	if err != nil {
		return nil, err
	}
	var r afterRender
	r.merge, r.cluster, r.differ = m, cluster, &diff.Differ{Cluster: cluster, Merge: diff.NothingArrives}
	return r.lookup(&releaseInputs{secrets: source, hidesSettings: true}, live.GetReleaseNamespace()), nil
}
