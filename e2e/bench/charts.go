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
	// target is the most that a preview may take of the peer's time.
	target float64
}

func (c *chart) values(push int) string { return fmt.Sprintf(c.format, push) }

// changedValue is the text by which a push shows in a diff.
func (c *chart) changedValue(push int) string {
	values := c.values(push)
	return strings.Trim(values[strings.LastIndex(values, " "):], " }")
}

var publicCharts = map[string]chart{
	"podinfo": {format: "{image: {tag: 6.99.%d}}", target: 0.05},
	"traefik": {format: "{deployment: {terminationGracePeriodSeconds: 1%d}}", target: 0.05},
	// No pod runs here to answer its admission webhooks.
	"kube-prometheus-stack": {format: "{prometheusOperator: {admissionWebhooks: {enabled: false}}, prometheus: {prometheusSpec: {retention: 1%dh}}}", target: 0.1},
}

func generateCharts(dir string) (charts []*chart, err error) {
	for i := range distinctCharts {
		packaged, err := generateChart(dir, fmt.Sprint("-", i), 0.05, strings.Clone)
		if err != nil {
			return nil, err
		}
		charts = append(charts, packaged)
	}
	return charts, nil
}

// generateWideChart has the Deployment 60 times, and the one value reaches them all.
func generateWideChart(dir string) (*chart, error) {
	return generateChart(dir, "-60-deployments", 0.15, func(deployment string) string {
		named := strings.Replace(deployment, `{{- include "metadata" . | nindent 2 }}`, "\n  name: {{ include \"name\" . }}-{{ $i }}", 1)
		return "{{- range $i := until 60 }}{{ with $ }}\n---\n" + named + "{{ end }}{{ end }}\n"
	})
}

func generateChart(dir, suffix string, target float64, editDeployment func(string) string) (*chart, error) {
	var files []*archive.BufferedFile
	if err := fs.WalkDir(template, "chart", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := template.ReadFile(path)
		if entry.Name() == "deployment.yaml" {
			data = []byte(editDeployment(string(data)))
		}
		files = append(files, &archive.BufferedFile{Name: strings.TrimPrefix(path, "chart/"), Data: data})
		return err
	}); err != nil {
		return nil, err
	}
	loaded, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	loaded.Metadata.Name += suffix
	return pack(loaded, dir, chart{format: "{image: {tag: 1.0.%d}}", target: target})
}

// pack completes a chart that has its format and target.
func pack(loaded *chartv2.Chart, dir string, c chart) (_ *chart, err error) {
	c.name, c.version = loaded.Name(), loaded.Metadata.Version
	c.path, err = chartutil.Save(loaded, dir)
	return &c, err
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
		if publicCharts[name].format == "" {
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
