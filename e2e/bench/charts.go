package main

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
)

//go:embed all:chart
var template embed.FS

// distinctCharts keeps a fleet from sharing one chart, which would flatter the caches.
const distinctCharts = 10

// chart is a packaged chart, and the one value that the bench changes in it.
type chart struct {
	name, version, path string
	// format is YAML with a verb for the number of the push.
	format string
}

func (c *chart) values(push int) string { return fmt.Sprintf(c.format, push) }

var publicCharts = map[string]string{
	"podinfo": "{image: {tag: 6.99.%d}}",
	"traefik": "{deployment: {terminationGracePeriodSeconds: 1%d}}",
	// No pod runs here to answer its admission webhooks.
	"kube-prometheus-stack": "{prometheusOperator: {admissionWebhooks: {enabled: false}}, prometheus: {prometheusSpec: {retention: 1%dh}}}",
}

func generateCharts(dir string) (charts []*chart, err error) {
	var files []*archive.BufferedFile
	if err := fs.WalkDir(template, "chart", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := template.ReadFile(path)
		files = append(files, &archive.BufferedFile{Name: strings.TrimPrefix(path, "chart/"), Data: data})
		return err
	}); err != nil {
		return nil, err
	}
	for i := range distinctCharts {
		loaded, err := loader.LoadFiles(files)
		if err != nil {
			return nil, err
		}
		loaded.Metadata.Name += fmt.Sprint("-", i)
		packaged, err := pack(loaded, dir, "{image: {tag: 1.0.%d}}")
		if err != nil {
			return nil, err
		}
		charts = append(charts, packaged)
	}
	return charts, nil
}

func pack(loaded *chartv2.Chart, dir, format string) (*chart, error) {
	path, err := chartutil.Save(loaded, dir)
	return &chart{name: loaded.Name(), version: loaded.Metadata.Version, path: path, format: format}, err
}

// findCharts packages the newest version of each public chart below a folder.
func findCharts(folder, dir string) (charts []*chart, err error) {
	newest := map[string]*chartv2.Chart{}
	err = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if _, missing := os.Stat(filepath.Join(path, chartutil.ChartfileName)); err != nil || missing != nil && filepath.Ext(path) != ".tgz" {
			return err
		}
		loaded, err := loader.Load(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		// Helm has checked the versions.
		if known := newest[loaded.Name()]; known == nil || semver.MustParse(known.Metadata.Version).LessThan(semver.MustParse(loaded.Metadata.Version)) {
			newest[loaded.Name()] = loaded
		}
		if entry.IsDir() {
			return filepath.SkipDir
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(newest)) {
		if publicCharts[name] == "" {
			progress("passing over %s: the bench knows no value to change in it", name)
			continue
		}
		packaged, err := pack(newest[name], dir, publicCharts[name])
		if err != nil {
			return nil, err
		}
		charts = append(charts, packaged)
	}
	if len(charts) == 0 {
		return nil, fmt.Errorf("%s holds none of %v", folder, slices.Sorted(maps.Keys(publicCharts)))
	}
	return charts, nil
}

// bareRender returns a function that runs the templates of the loaded chart, and nothing else.
func (c *chart) bareRender() (func() error, error) {
	loaded, err := loader.Load(c.path)
	if err != nil {
		return nil, err
	}
	values, err := common.ReadValues([]byte(c.values(0)))
	if err != nil {
		return nil, err
	}
	if err := chartutil.ProcessDependencies(loaded, values); err != nil {
		return nil, err
	}
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion = common.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	return func() error {
		input, err := util.ToRenderValuesWithSchemaValidation(loaded, values, common.ReleaseOptions{Name: "app", Namespace: "default"}, capabilities, true)
		if err == nil {
			_, err = engine.Render(loaded, input)
		}
		return err
	}, nil
}
