package chart

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"path"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/worker"
)

type file struct {
	name string
	data []byte
}

var inspectJob = worker.Job[[]byte, packaged]{Name: "loading of the chart", Run: inspect}

// inspect describes a packaged chart. It leaves Archive to the caller, who has it.
func inspect(data []byte, _ worker.Ask) (packaged, error) {
	chart, err := loadArchive(data)
	if err != nil {
		return packaged{}, err
	}
	pkg := packaged{Name: chart.Name(), Version: chart.Metadata.Version, AppVersion: chart.Metadata.AppVersion}
	// Adding a suffix also respells the version: v1.2 becomes 1.2.0.
	if chart.Metadata.Version, err = withSuffix(pkg.Version, "any"); err != nil {
		return packaged{}, err
	}
	pkg.Digest = "sha256:" + contentDigest(chart)
	return pkg, nil
}

// contentDigest is the same for every way of packaging the same chart.
func contentDigest(chart *helmchart.Chart) string {
	var values []byte
	for _, raw := range chart.Raw {
		if raw.Name == valuesName {
			values = raw.Data
		}
	}
	files := slices.Concat(chart.Templates, chart.Files)
	slices.SortStableFunc(files, func(a, b *common.File) int { return cmp.Compare(a.Name, b.Name) })
	parts := []string{digestOf(values), digestOf(chart.Schema)}
	for _, f := range files {
		parts = append(parts, digestOf([]byte(f.Name)), digestOf(f.Data))
	}
	var subcharts []string
	for _, subchart := range chart.Dependencies() {
		subcharts = append(subcharts, contentDigest(subchart))
	}
	slices.Sort(subcharts)
	return lru.Key(chart.Metadata, parts, subcharts)
}

// layOut lists the files of a chart's package, as Helm arranges them. Helm's own
// packaging writes to disk, which a worker cannot.
func layOut(chart *helmchart.Chart, parent string) ([]file, error) {
	if chart.Schema != nil && !json.Valid(chart.Schema) {
		return nil, buildFailed("values.schema.json of %s is not valid JSON", chart.Name())
	}
	if path.Base(chart.Name()) != chart.Name() {
		return nil, buildFailed("%q is not a valid chart name", chart.Name())
	}
	files, err := metadataFiles(chart)
	if err != nil {
		return nil, buildFailed("the metadata of %s: %v", chart.Name(), err)
	}
	if values := named(chart.Raw, valuesName); values != nil {
		files = append(files, file{valuesName, values.Data})
	}
	if chart.Schema != nil {
		files = append(files, file{"values.schema.json", chart.Schema})
	}
	for _, f := range slices.Concat(chart.Templates, chart.Files) {
		files = append(files, file{f.Name, f.Data})
	}
	folder := path.Join(parent, chart.Name())
	for i := range files {
		files[i].name = path.Join(folder, files[i].name)
	}
	byName := func(a, b *helmchart.Chart) int {
		return cmp.Or(cmp.Compare(a.Name(), b.Name()), cmp.Compare(a.Metadata.Version, b.Metadata.Version))
	}
	for _, subchart := range slices.SortedStableFunc(slices.Values(chart.Dependencies()), byName) {
		nested, err := layOut(subchart, path.Join(folder, "charts"))
		if err != nil {
			return nil, err
		}
		files = append(files, nested...)
	}
	return files, nil
}

func metadataFiles(chart *helmchart.Chart) ([]file, error) {
	metadata := *chart.Metadata
	if metadata.APIVersion == helmchart.APIVersionV1 {
		// These charts keep their dependencies and lock in files of their own.
		metadata.Dependencies = nil
	}
	data, err := yaml.Marshal(metadata)
	files := []file{{metadataName, data}}
	if err != nil || chart.Lock == nil || metadata.APIVersion != helmchart.APIVersionV2 {
		return files, err
	}
	data, err = yaml.Marshal(chart.Lock)
	return append(files, file{"Chart.lock", data}), err
}

func compress(files []file) ([]byte, error) {
	var buffer bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&buffer, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	writer := tar.NewWriter(zipped)
	for _, f := range files {
		if err := writer.WriteHeader(&tar.Header{Name: f.name, Mode: 0o644, Size: int64(len(f.data))}); err != nil {
			return nil, err
		}
		if _, err := writer.Write(f.data); err != nil {
			return nil, err
		}
	}
	err = errors.Join(writer.Close(), zipped.Close())
	return buffer.Bytes(), err
}
