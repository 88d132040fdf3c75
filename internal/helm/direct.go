package helm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	engine4 "helm.sh/helm/v4/pkg/engine"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Around its post-renderer, Helm 4 parses and prints each document five times over, which takes far longer than the
// templates do. Where Flux only adds labels, a direct render runs Helm's engine and parses each document once.

// errNotSure means that only Helm's own action can say what the result is. Every failure is left for that to word.
var errNotSure = errors.New("not sure of a direct render")

// notDirect lives in a worker, and holds the charts whose templates have rendered what a direct render is not sure of.
var notDirect = lru.NewBrief[struct{}]("worker-indirect-charts", 64<<10)

func mayRenderDirectly(chartDigest string, release Release) bool {
	_, refused := notDirect.Get(chartDigest)
	return !refused && release.Helm4 && release.Preserved == nil && len(release.PostRenderers) == 0 &&
		(release.PostRenderStrategy == "" || release.PostRenderStrategy == helmv2.PostRenderStrategyCombined)
}

// renderDirectly returns what renderHelm4 would, or else an error.
func renderDirectly(chartDigest string, files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (Output, error) {
	chart, err := loadedChart(chartDigest, files)
	if err != nil {
		return Output{}, err
	}
	templates, err := executeHelm4(chart, release, capabilities, host)
	if err != nil {
		return Output{}, err
	}
	output, text, err := collect(templates, release)
	if err == nil && !release.Unreleased {
		if fits, _ := (&rendering{manifest: text, chart: chart}).surelyFits(chartDigest, release.Values, 8); !fits {
			err = errNotSure
		}
	}
	if err != nil {
		notDirect.Put(chartDigest, struct{}{}, 0)
		return Output{}, err
	}
	for _, crd := range chart.CRDObjects() {
		output.CRDFiles = append(output.CRDFiles, crd.Filename)
	}
	return output, nil
}

// executeHelm4 takes the steps of Helm's install and upgrade, up to the text of each template.
func executeHelm4(chart *chartv2.Chart, release Release, capabilities Capabilities, host *host) (map[string]string, error) {
	chart.Metadata.Version = release.ChartVersion
	cluster := capabilitiesForHelm4(capabilities)
	if wanted := chart.Metadata.KubeVersion; chartutil.ValidateReleaseName(release.Name) != nil || wanted != "" && !chartutil.IsCompatibleRange(wanted, cluster.KubeVersion.String()) {
		return nil, errNotSure
	}
	if !release.SkipSchema {
		if err := embedSchemas(host, chart, func(c *chartv2.Chart) *[]byte { return &c.Schema }); err != nil {
			return nil, err
		}
		defer host.restoreSchemas()
	}
	if err := chartutil.ProcessDependencies(chart, release.Values); err != nil {
		return nil, err
	}
	options := common.ReleaseOptions{Name: release.Name, Namespace: release.Namespace, Revision: release.Revision, IsInstall: release.Revision == 1, IsUpgrade: release.Revision > 1}
	values, err := util.ToRenderValuesWithSchemaValidation(chart, release.Values, options, cluster, true)
	if err != nil {
		return nil, err
	}
	if own, _ := values["Values"].(common.Values); !release.SkipSchema && !surelyValid(chart, own) {
		if err := util.ValidateAgainstSchema(chart, own); err != nil {
			return nil, err
		}
	}
	return engine4.Engine{CustomTemplateFuncs: host.functionsForHelm4()}.RenderWithContext(context.Background(), chart, values)
}

// collect returns the objects and hooks in Helm's order, and a text that is about what Helm would store of them.
func collect(templates map[string]string, release Release) (output Output, text string, err error) {
	reader, err := newDocumentReader(release)
	if err != nil {
		return output, "", err
	}
	var stored strings.Builder
	var documents []*document
	named := map[[2]string][]*document{}
	for _, name := range slices.Sorted(maps.Keys(templates)) {
		if strings.HasPrefix(path.Base(name), "_") || strings.HasSuffix(name, "NOTES.txt") {
			continue
		}
		for _, source := range splitTemplate(templates[name]) {
			d, err := reader.read(source)
			if err != nil {
				return output, "", err
			} else if d.json == nil {
				continue
			}
			alike := [2]string{d.kind, d.name}
			if slices.ContainsFunc(named[alike], d.isSameObject) {
				return output, "", errNotSure
			}
			documents, named[alike] = append(documents, d), append(named[alike], d)
			fmt.Fprintf(&stored, "---\n# Source: %s\n%s\n", name, d.json)
		}
	}
	// Printing as YAML adds indentation, so the limit is Helm's to judge well before it is reached.
	if len(documents) > MaxObjects || stored.Len() > MaxOutputBytes/4 {
		return output, "", errNotSure
	}
	output, err = inHelmsOrder(documents)
	return output, stored.String(), err
}

func splitTemplate(text string) (documents []string) {
	// Helm's pattern is slow, and most templates hold one document.
	if text = strings.TrimLeftFunc(text, unicode.IsSpace); !strings.HasPrefix(text, "---") && !strings.Contains(text, "\n---") {
		return []string{text}
	}
	split := releaseutil.SplitManifests(text)
	names := slices.Collect(maps.Keys(split))
	sort.Sort(releaseutil.BySplitManifestsOrder(names))
	for _, name := range names {
		documents = append(documents, split[name])
	}
	return documents
}

// inHelmsOrder has Helm sort the documents and find the hooks, by as much of each as it reads for that.
func inHelmsOrder(documents []*document) (output Output, err error) {
	heads := make(map[string]string, len(documents))
	for i, d := range documents {
		head, err := json.Marshal(map[string]any{"kind": d.kind, "metadata": map[string]any{"name": d.name, "annotations": d.hookAnnotations}})
		if heads[fmt.Sprintf("%06d", i)] = string(head); err != nil {
			return output, err
		}
	}
	hooks, objects, err := releaseutil.SortManifests(heads, nil, releaseutil.InstallOrder)
	textOf := func(number string) []byte {
		i, _ := strconv.Atoi(number) // It was written above.
		return documents[i].json
	}
	for _, hook := range hooks {
		output.Hooks = append(output.Hooks, Hook{Name: hook.Name, Weight: hook.Weight, Events: texts(hook.Events), Objects: manifest.EncodeJSON(textOf(hook.Path))})
	}
	sorted := make([][]byte, len(objects))
	for i, object := range objects {
		sorted[i] = textOf(object.Name)
	}
	output.Objects = manifest.EncodeJSON(sorted...)
	return output, err
}
