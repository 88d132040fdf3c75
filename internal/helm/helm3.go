package helm

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	chart3 "helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	engine3 "helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart4 "helm.sh/helm/v4/pkg/chart/v2"
	engine4 "helm.sh/helm/v4/pkg/engine"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

// renderHelm3 follows Helm 3's steps itself, because its actions give lookup no way out but a socket.
func renderHelm3(files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (*rendering, error) {
	chart, values, err := prepareHelm3(files, release, capabilities, host)
	if err != nil {
		return nil, err
	}
	templates, err := executeHelm3(chart, values, host)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(templates, func(name, _ string) bool { return strings.HasSuffix(name, "NOTES.txt") })
	hooks, documents, err := releaseutil.SortManifests(templates, nil, releaseutil.InstallOrder)
	if err != nil {
		return nil, err
	}
	var joined bytes.Buffer
	for _, document := range documents {
		fmt.Fprintf(&joined, "---\n%s\n", document.Content)
	}
	final, err := postRenderer{release}.Run(&joined)
	if err != nil {
		return nil, fmt.Errorf("post-rendering: %w", err)
	}
	result := &rendering{manifest: final.String(), chart: chart}
	for _, hook := range hooks {
		result.hooks = append(result.hooks, renderedHook{Hook{Name: hook.Name, Weight: hook.Weight, Events: texts(hook.Events)}, hook.Manifest})
	}
	for _, crd := range chart.CRDObjects() {
		result.crdFiles = append(result.crdFiles, crd.Filename)
	}
	return result, nil
}

// prepareHelm3 returns the chart and a function that makes its render values. Templates
// may change those, so each execution needs its own.
func prepareHelm3(files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (*chart3.Chart, func() (chartutil.Values, error), error) {
	buffered := make([]*loader.BufferedFile, len(files))
	for i, file := range files {
		buffered[i] = &loader.BufferedFile{Name: file.Name, Data: file.Data}
	}
	chart, err := loader.LoadFiles(buffered)
	if err != nil {
		return nil, nil, err
	}
	chart.Metadata.Version = release.ChartVersion
	if err := chartutil.ValidateReleaseName(release.Name); err != nil {
		return nil, nil, fmt.Errorf("release name %q: %w", release.Name, err)
	}
	if wanted := chart.Metadata.KubeVersion; wanted != "" && !chartutil.IsCompatibleRange(wanted, capabilities.GitVersion) {
		return nil, nil, fmt.Errorf("the chart needs Kubernetes %s, and the cluster runs %s", wanted, capabilities.GitVersion)
	}
	if old := release.Preserved; old != nil {
		if chart.Values, err = chartutil.CoalesceValues(&chart3.Chart{Metadata: chart.Metadata, Values: old.Defaults}, old.Config); err != nil {
			return nil, nil, err
		}
		release.Values = chartutil.CoalesceTables(release.Values, old.Config)
	}
	if err := chartutil.ProcessDependenciesWithMerge(chart, release.Values); err != nil {
		return nil, nil, err
	}
	if !release.SkipSchema {
		if err := embedSchemas(host, chart, func(c *chart3.Chart) *[]byte { return &c.Schema }); err != nil {
			return nil, nil, err
		}
	}
	options := chartutil.ReleaseOptions{Name: release.Name, Namespace: release.Namespace, Revision: release.Revision, IsInstall: release.Revision == 1, IsUpgrade: release.Revision > 1}
	cluster := &chartutil.Capabilities{
		KubeVersion: chartutil.KubeVersion{Version: capabilities.GitVersion, Major: capabilities.Major, Minor: capabilities.Minor},
		APIVersions: capabilities.APIVersions,
		HelmVersion: chartutil.DefaultCapabilities.HelmVersion,
	}
	return chart, func() (chartutil.Values, error) {
		return chartutil.ToRenderValuesWithSchemaValidation(chart, release.Values, options, cluster, release.SkipSchema)
	}, nil
}

// executeHelm3 lets Helm 3 decide whether the templates run, and what they give.
// It cannot replace functions, though. So where a chart draws random values, the
// text comes from Helm 4's executor on Helm 3's values, which a tape can replay.
func executeHelm3(chart *chart3.Chart, makeValues func() (chartutil.Values, error), host *host) (map[string]string, error) {
	values, err := makeValues()
	if err != nil {
		return nil, err
	}
	templates, err := engine3.RenderWithClientProvider(chart, values, lookupClient{host: host})
	converted := asHelm4(chart)
	if pure := isPure(converted); err != nil || pure {
		// Nothing records whether a failure came of a random value.
		host.volatile = !pure
		return templates, err
	}
	if values, err = makeValues(); err != nil {
		return nil, err
	}
	if own, ok := values["Values"].(chartutil.Values); ok {
		values["Values"] = common.Values(own)
	}
	executor := engine4.Engine{CustomTemplateFuncs: host.functionsForHelm4()}
	if taped, err := executor.RenderWithContext(context.Background(), converted, common.Values(values)); err == nil && host.volatile {
		return taped, nil
	}
	return templates, nil
}

func asHelm4(chart *chart3.Chart) *chart4.Chart {
	convert := func(files []*chart3.File) (converted []*common.File) {
		for _, file := range files {
			converted = append(converted, &common.File{Name: file.Name, Data: file.Data})
		}
		return converted
	}
	converted := &chart4.Chart{Metadata: &chart4.Metadata{}, Templates: convert(chart.Templates), Files: convert(chart.Files), Schema: chart.Schema}
	// The two metadata types are plain data with the same JSON form.
	metadata, _ := json.Marshal(chart.Metadata)
	_ = json.Unmarshal(metadata, converted.Metadata)
	for _, subchart := range chart.Dependencies() {
		converted.AddDependency(asHelm4(subchart))
	}
	return converted
}

// lookupClient is the part of a dynamic client that Helm 3's lookup uses.
type lookupClient struct {
	dynamic.NamespaceableResourceInterface
	host  *host
	query Query
}

func (c lookupClient) GetClientFor(apiVersion, kind string) (dynamic.NamespaceableResourceInterface, bool, error) {
	c.query = Query{APIVersion: apiVersion, Kind: kind}
	return c, true, nil
}

func (c lookupClient) Namespace(namespace string) dynamic.ResourceInterface {
	c.query.Namespace = namespace
	return c
}

func (c lookupClient) Get(_ context.Context, name string, _ metav1.GetOptions, _ ...string) (*unstructured.Unstructured, error) {
	object, err := c.host.lookup(c.query.APIVersion, c.query.Kind, c.query.Namespace, name)
	return &unstructured.Unstructured{Object: object}, err
}

func (c lookupClient) List(context.Context, metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	object, err := c.host.lookup(c.query.APIVersion, c.query.Kind, c.query.Namespace, "")
	list := &unstructured.UnstructuredList{}
	list.SetUnstructuredContent(object)
	return list, err
}
