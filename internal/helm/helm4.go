package helm

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	kubefake "helm.sh/helm/v4/pkg/kube/fake"
	helmrelease "helm.sh/helm/v4/pkg/release"
	releasecommon "helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
)

// renderHelm4 runs Helm's own install or upgrade as a dry run, cut off from any cluster.
func renderHelm4(files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (*rendering, error) {
	chart, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	chart.Metadata.Version = release.ChartVersion
	if !release.SkipSchema {
		if err := embedSchemas(host, chart, func(c *chartv2.Chart) *[]byte { return &c.Schema }); err != nil {
			return nil, err
		}
	}
	config := action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler))
	config.KubeClient = &kubefake.PrintingKubeClient{Out: io.Discard}
	config.Releases = storage.Init(driver.NewMemory())
	config.Capabilities, config.CustomTemplateFuncs = capabilitiesForHelm4(capabilities), host.functionsForHelm4()

	run := upgradeHelm4
	if release.Revision == 1 {
		run = installHelm4
	}
	released, err := run(config, chart, release)
	if err != nil {
		return nil, err
	}
	record, ok := released.(*releasev1.Release)
	if !ok {
		return nil, fmt.Errorf("only charts of API version v1 and v2 are supported")
	}
	result := &rendering{manifest: record.Manifest, chart: chart}
	for _, hook := range record.Hooks {
		result.hooks = append(result.hooks, renderedHook{Hook{Name: hook.Name, Weight: hook.Weight, Events: texts(hook.Events)}, hook.Manifest})
	}
	for _, crd := range chart.CRDObjects() {
		result.crdFiles = append(result.crdFiles, crd.Filename)
	}
	return result, nil
}

func capabilitiesForHelm4(capabilities Capabilities) *common.Capabilities {
	return &common.Capabilities{
		KubeVersion: common.KubeVersion{Version: capabilities.GitVersion, Major: capabilities.Major, Minor: capabilities.Minor},
		APIVersions: capabilities.APIVersions,
		HelmVersion: common.DefaultCapabilities.HelmVersion,
	}
}

func installHelm4(config *action.Configuration, chart *chartv2.Chart, release Release) (helmrelease.Releaser, error) {
	install := action.NewInstall(config)
	// A client dry run would swap the cluster's capabilities for Helm's defaults.
	install.DryRunStrategy = action.DryRunServer
	install.ReleaseName, install.Namespace = release.Name, release.Namespace
	install.SkipCRDs, install.SkipSchemaValidation = true, release.SkipSchema
	install.PostRenderer, install.PostRenderStrategy = postRenderer{release}, action.PostRenderStrategy(release.PostRenderStrategy)
	return install.RunWithContext(context.Background(), chart, release.Values)
}

func upgradeHelm4(config *action.Configuration, chart *chartv2.Chart, release Release) (helmrelease.Releaser, error) {
	last := &releasev1.Release{
		Name: release.Name, Namespace: release.Namespace, Version: release.Revision - 1,
		Info:  &releasev1.Info{Status: releasecommon.StatusDeployed},
		Chart: &chartv2.Chart{Metadata: &chartv2.Metadata{Name: chart.Name()}},
	}
	if release.Preserved != nil {
		last.Chart.Values, last.Config = release.Preserved.Defaults, release.Preserved.Config
	}
	if err := config.Releases.Create(last); err != nil {
		return nil, err
	}
	upgrade := action.NewUpgrade(config)
	upgrade.DryRunStrategy = action.DryRunServer
	upgrade.Namespace, upgrade.SkipSchemaValidation = release.Namespace, release.SkipSchema
	upgrade.ReuseValues, upgrade.ResetValues = release.Preserved != nil, release.Preserved == nil
	upgrade.PostRenderer, upgrade.PostRenderStrategy = postRenderer{release}, action.PostRenderStrategy(release.PostRenderStrategy)
	return upgrade.RunWithContext(context.Background(), release.Name, chart, release.Values)
}

func texts[T ~string](items []T) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = string(item)
	}
	return out
}
