package helm

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// These live in a worker, and spare it the parsing of values and schemas that it has met.
var (
	loadedCharts    = lru.New[*chartv2.Chart]("worker-loaded-charts", 32<<20)
	compiledSchemas = lru.New[*jsonschema.Schema]("worker-schemas", 16<<20)
)

// parsedCost is about how many times the size of its text a parsed file takes.
const parsedCost = 8

// loadedChart returns a chart of the caller's own, which shares only its files.
func loadedChart(digest string, files []*archive.BufferedFile) (*chartv2.Chart, error) {
	shared, err := loadedCharts.Load(context.Background(), digest, func() (*chartv2.Chart, int, error) {
		chart, err := loader.LoadFiles(files)
		if err != nil {
			return nil, 0, err
		}
		return chart, costOf(chart), nil
	})
	if err != nil {
		return nil, err
	}
	return cloneChart(shared)
}

func costOf(chart *chartv2.Chart) (cost int) {
	for _, file := range chart.Raw {
		if cost += len(file.Data); file.Name == "values.yaml" {
			cost += parsedCost * len(file.Data)
		}
	}
	for _, subchart := range chart.Dependencies() {
		cost += costOf(subchart)
	}
	return cost
}

// cloneChart copies what Helm and templates can change: values, metadata and the list of subcharts.
func cloneChart(chart *chartv2.Chart) (*chartv2.Chart, error) {
	clone := *chart
	clone.Values, clone.Metadata = runtime.DeepCopyJSON(chart.Values), nil
	metadata, err := json.Marshal(chart.Metadata)
	if err != nil {
		return nil, err
	}
	clone.SetDependencies()
	for _, subchart := range chart.Dependencies() {
		own, err := cloneChart(subchart)
		if err != nil {
			return nil, err
		}
		clone.AddDependency(own)
	}
	return &clone, json.Unmarshal(metadata, &clone.Metadata)
}

// surelyValid reports whether values pass the schemas of a chart and its subcharts.
func surelyValid(chart *chartv2.Chart, values map[string]any) bool {
	if chart.Schema != nil {
		schema, err := compiled(chart.Schema)
		if err != nil || schema.Validate(values) != nil {
			return false
		}
	}
	for _, subchart := range chart.Dependencies() {
		if own, isMap := values[subchart.Name()].(map[string]any); !isMap || !surelyValid(subchart, own) {
			return false
		}
	}
	return true
}

// compiled fails on a schema that refers to any other.
func compiled(text []byte) (*jsonschema.Schema, error) {
	digest := sha256.Sum256(text)
	return compiledSchemas.Load(context.Background(), string(digest[:]), func() (*jsonschema.Schema, int, error) {
		const address = "file:///values.schema.json"
		compiler := jsonschema.NewCompiler()
		compiler.UseLoader(jsonschema.SchemeURLLoader{})
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err == nil {
			err = compiler.AddResource(address, document)
		}
		if err != nil {
			return nil, 0, err
		}
		schema, err := compiler.Compile(address)
		return schema, parsedCost * len(text), err
	})
}
