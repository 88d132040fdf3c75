// Package release knows production: Helm's stored record, the state that helm-controller sees, and what it would decide.
package release

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/opencontainers/go-digest"

	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// The statuses of a record that matter here.
const (
	statusDeployed    = "deployed"
	statusFailed      = "failed"
	statusUninstalled = "uninstalled"
)

const maxRecordBytes = 64 << 20

// Record is one stored version of a Helm release. It holds secrets. It is shared, so must not be changed.
type Record struct {
	Name, Namespace string
	Version         int
	Status          string
	// ServerSide is set if Helm applied it server-side.
	ServerSide                          bool
	ChartName, ChartVersion, AppVersion string
	Objects                             manifest.Encoded
	Hooks                               []helm.Hook

	defaults, config json.RawMessage
	// observed is the start of what helm-controller hashes to recognise its own release.
	observed []byte
}

// Config returns the values that the release was made with.
func (r *Record) Config() map[string]any { return decodeValues(r.config) }

// Defaults returns the chart's values as stored.
func (r *Record) Defaults() map[string]any { return decodeValues(r.defaults) }

func decodeValues(data json.RawMessage) map[string]any {
	var values map[string]any
	if json.Unmarshal(data, &values) != nil || values == nil {
		return map[string]any{}
	}
	return values
}

// stored keeps the hashed parts as they were written, so that they hash alike under Helm 3 and Helm 4.
type stored struct {
	Name      string          `json:"name"`
	Namespace string          `json:"namespace"`
	Version   int             `json:"version"`
	Info      json.RawMessage `json:"info"`
	Chart     struct {
		Metadata json.RawMessage `json:"metadata"`
		Values   json.RawMessage `json:"values"`
	} `json:"chart"`
	Config      json.RawMessage   `json:"config"`
	Manifest    string            `json:"manifest"`
	Hooks       []json.RawMessage `json:"hooks"`
	ApplyMethod string            `json:"apply_method"`
}

// decodeRecord's errors quote nothing.
func decodeRecord(data []byte) (*Record, error) {
	var from stored
	var info struct{ Status string }
	var chart struct{ Name, Version, AppVersion string }
	data, err := unpack(data)
	if err != nil || json.Unmarshal(data, &from) != nil || json.Unmarshal(from.Info, &info) != nil || json.Unmarshal(from.Chart.Metadata, &chart) != nil {
		return nil, errors.New("it is not a Helm release")
	}
	record := &Record{
		Name: from.Name, Namespace: from.Namespace, Version: from.Version, Status: info.Status, ServerSide: from.ApplyMethod == "ssa",
		ChartName: chart.Name, ChartVersion: chart.Version, AppVersion: chart.AppVersion,
		defaults: from.Chart.Values, config: from.Config,
	}
	if record.Objects, err = manifest.Parse(from.Manifest); err != nil {
		return nil, err
	}
	var observedHooks []json.RawMessage
	for _, raw := range from.Hooks {
		var hook struct {
			Name, Manifest string
			Events         []string
			Weight         int
		}
		if json.Unmarshal(raw, &hook) != nil {
			return nil, errors.New("one of its hooks is malformed")
		}
		objects, err := manifest.Parse(hook.Manifest)
		if err != nil {
			return nil, err
		}
		record.Hooks = append(record.Hooks, helm.Hook{Name: hook.Name, Events: hook.Events, Weight: hook.Weight, Objects: objects})
		if !slices.Contains(hook.Events, "test") {
			observedHooks = append(observedHooks, raw)
		}
	}
	record.observed, err = observe(from, record.Config(), observedHooks)
	return record, err
}

func unpack(data []byte) ([]byte, error) {
	data, err := base64.StdEncoding.AppendDecode(nil, data)
	if err != nil || !bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		return data, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, maxRecordBytes))
}

func observe(from stored, config map[string]any, hooks []json.RawMessage) ([]byte, error) {
	if len(config) == 0 {
		config = nil
	}
	observed, err := json.Marshal(struct {
		Name          string            `json:"name"`
		Version       int               `json:"version"`
		Info          json.RawMessage   `json:"info"`
		ChartMetadata json.RawMessage   `json:"chartMetadata"`
		Config        map[string]any    `json:"config"`
		Manifest      string            `json:"manifest"`
		Hooks         []json.RawMessage `json:"hooks"`
		Namespace     string            `json:"namespace"`
	}{from.Name, from.Version, from.Info, from.Chart.Metadata, config, from.Manifest, hooks, from.Namespace})
	return bytes.TrimSuffix(observed, []byte("}")), err
}

// matches reports whether the snapshot was taken of this record.
func (r *Record) matches(snapshot *helmv2.Snapshot) bool {
	expected, err := digest.Parse(snapshot.Digest)
	if err != nil {
		return false
	}
	ending := "}\n"
	if snapshot.OCIDigest != "" {
		ending = `,"ociDigest":"` + snapshot.OCIDigest + `"` + ending
	}
	actual, err := expected.Algorithm().FromReader(io.MultiReader(bytes.NewReader(r.observed), bytes.NewBufferString(ending)))
	return err == nil && actual == expected
}

func (r *Record) size() int {
	size := r.Objects.Size() + len(r.defaults) + len(r.config) + len(r.observed)
	for _, hook := range r.Hooks {
		size += hook.Objects.Size()
	}
	return size
}
