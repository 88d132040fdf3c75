package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"
)

const (
	manifestType = "application/vnd.oci.image.manifest.v1+json"
	configType   = "application/vnd.cncf.helm.config.v1+json"
	layerType    = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	descriptor   = `{"mediaType":%q,"digest":%q,"size":%d}`
)

// PublishedChart is one version of a chart in the lab's repository and registry.
type PublishedChart struct {
	Name, Version string
	// Digest is that of the OCI manifest.
	Digest string

	archive []byte
}

type indexEntry struct {
	APIVersion string   `json:"apiVersion"`
	Name       string   `json:"name"`
	Version    string   `json:"version"`
	AppVersion string   `json:"appVersion,omitempty"`
	Digest     string   `json:"digest,omitempty"`
	URLs       []string `json:"urls,omitempty"`
}

type chartStore struct {
	files fileStore

	mu      sync.Mutex
	indexes map[string]map[string][]indexEntry   // by repository and chart
	tags    map[string]map[string]PublishedChart // by OCI repository and version
}

func newChartStore() *chartStore {
	return &chartStore{indexes: map[string]map[string][]indexEntry{}, tags: map[string]map[string]PublishedChart{}}
}

// Publish serves a packaged chart at /helm/<repository>, and as OCI <repository>/<name>:<version>.
func (l *Lab) Publish(ctx context.Context, repository string, archive []byte) (PublishedChart, error) {
	entry, err := readChartMetadata(archive)
	if err != nil {
		return PublishedChart{}, err
	}
	digest, err := l.pushChart(ctx, repository, entry, archive)
	if err != nil {
		return PublishedChart{}, err
	}
	chart := PublishedChart{Name: entry.Name, Version: entry.Version, Digest: digest, archive: archive}
	return chart, l.charts.add(repository, entry, chart)
}

func readChartMetadata(archive []byte) (entry indexEntry, err error) {
	files, err := unpack(archive)
	if err != nil {
		return entry, err
	}
	for name, content := range files {
		if _, inner, _ := strings.Cut(name, "/"); inner == "Chart.yaml" {
			err = yaml.Unmarshal([]byte(content), &entry)
			return entry, err
		}
	}
	return entry, errors.New("the chart has no Chart.yaml")
}

func (s *chartStore) add(repository string, entry indexEntry, chart PublishedChart) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	image := path.Join(repository, chart.Name)
	if s.tags[image] == nil {
		s.tags[image] = map[string]PublishedChart{}
	}
	s.tags[image][chart.Version] = chart

	// A relative URL keeps the port out of the index, whose digest is its revision.
	file := fmt.Sprintf("%s-%s.tgz", entry.Name, entry.Version)
	entry.URLs, entry.Digest = []string{file}, strings.TrimPrefix(digestOf(chart.archive), "sha256:")
	if s.indexes[repository] == nil {
		s.indexes[repository] = map[string][]indexEntry{}
	}
	s.indexes[repository][entry.Name] = append(s.indexes[repository][entry.Name], entry)
	index, err := yaml.Marshal(map[string]any{"apiVersion": "v1", "entries": s.indexes[repository]})
	if err != nil {
		return err
	}
	s.files.put(path.Join("/helm", repository, file), chart.archive)
	s.files.put(path.Join("/helm", repository, "index.yaml"), index)
	return nil
}

func (s *chartStore) versions(image string) map[string]PublishedChart {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.tags[image])
}

func (l *Lab) pushChart(ctx context.Context, repository string, entry indexEntry, archive []byte) (string, error) {
	base := l.Sources.URL + path.Join("/v2", repository, entry.Name)
	config, err := json.Marshal(entry)
	if err != nil {
		return "", err
	}
	if err := pushBlobs(ctx, base, config, archive); err != nil {
		return "", err
	}
	manifest := fmt.Appendf(nil, `{"schemaVersion":2,"mediaType":%q,"config":`+descriptor+`,"layers":[`+descriptor+`]}`,
		manifestType, configType, digestOf(config), len(config), layerType, digestOf(archive), len(archive))
	tag := strings.ReplaceAll(entry.Version, "+", "_")
	_, err = send(ctx, http.MethodPut, base+"/manifests/"+tag, manifestType, manifest)
	return digestOf(manifest), err
}
