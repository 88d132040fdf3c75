package helm

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

func inspect(digest string, ask worker.Ask) (Facts, error) {
	files, err := chartFiles(digest, ask)
	if err != nil {
		return Facts{}, err
	}
	chart, err := loader.LoadFiles(files)
	if err != nil {
		return Facts{}, problem.Finding(v1alpha1.BuildFailed, "the chart cannot be loaded: %s", withoutContent(err.Error()))
	}
	facts := Facts{Code: codeOf(chart), Pure: isPure(chart), CRDs: map[string]CRDFile{}}
	enableAll(chart)
	// Aliases take effect here. A failure shows again, with its cause, in the render.
	_ = chartutil.ProcessDependencies(chart, common.Values{})
	for _, file := range chart.CRDObjects() {
		facts.CRDs[file.Filename] = readCRDs(string(file.File.Data))
	}
	defaults, err := util.CoalesceValues(chart, nil)
	if err != nil {
		defaults = chart.Values
	}
	facts.Defaults, err = json.Marshal(defaults)
	return facts, err
}

func readCRDs(text string) CRDFile {
	encoded, err := manifest.Parse(text)
	if err != nil {
		return CRDFile{Fault: err.Error()}
	}
	objects, err := encoded.Decode()
	if err != nil {
		return CRDFile{Fault: err.Error()}
	}
	file := CRDFile{Objects: encoded}
	for _, object := range objects {
		if manifest.KeyOf(object).GroupKind == manifest.CRD {
			file.Kinds = append(file.Kinds, manifest.DefinitionOf(object))
		}
	}
	return file
}

func enableAll(chart *chartv2.Chart) {
	for _, dependency := range chart.Metadata.Dependencies {
		dependency.Condition, dependency.Tags = "", nil
	}
	for _, subchart := range chart.Dependencies() {
		enableAll(subchart)
	}
}

// impure includes tpl, which can call the others from text in the values.
var impure = regexp.MustCompile(`\b(lookup|tpl|now|ago|keys|values|` + strings.Join(randomFunctions, "|") + `)\b`)

func isPure(chart *chartv2.Chart) bool {
	return !slices.ContainsFunc(chart.Templates, func(file *common.File) bool { return impure.Match(file.Data) }) &&
		!slices.ContainsFunc(chart.Dependencies(), func(subchart *chartv2.Chart) bool { return !isPure(subchart) })
}

// codeOf covers every file, since a template can pass any of them to tpl.
func codeOf(chart *chartv2.Chart) string {
	metadata := *chart.Metadata
	if metadata.Version, metadata.Dependencies = "", nil; !strings.Contains(metadata.AppVersion, "{") {
		metadata.AppVersion = ""
	}
	parts := map[string]any{"metadata": metadata, "schema": chart.Schema}
	for _, file := range slices.Concat(chart.Templates, chart.Files) {
		parts["file "+file.Name] = file.Data
	}
	for _, subchart := range chart.Dependencies() {
		parts["chart "+subchart.Name()] = codeOf(subchart)
	}
	return lru.Key(parts)
}
