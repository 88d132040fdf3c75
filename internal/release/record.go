// Package release knows production: Helm's stored record, the state that helm-controller sees, and what it would decide.
package release

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/packed"
	"github.com/releasepreview/releasepreview/internal/values"
)

// The statuses of a record that matter here.
const (
	statusDeployed    = "deployed"
	statusFailed      = "failed"
	statusSuperseded  = "superseded"
	statusUninstalled = "uninstalled"
)

const maxRecordBytes = 64 << 20

// Record is one stored version of a Helm release. It holds secrets. It is shared, so must not be changed.
type Record struct {
	Name, Namespace string
	Version         int
	Status          string
	// LooksUp is set if a template mentions lookup. Production's artifact cannot tell: it may have been rebuilt since.
	LooksUp bool
	// ServerSide is set if Helm applied it server-side.
	ServerSide                          bool
	ChartName, ChartVersion, AppVersion string
	Objects                             manifest.Encoded
	Hooks                               []helm.Hook

	// stored lacks the two large parts that follow it.
	stored             stored
	manifest, defaults packed.Bytes
	// verified remembers which snapshots were taken of this record.
	verified sync.Map
}

func (r *Record) pending() bool { return strings.HasPrefix(r.Status, "pending-") }

// Config returns the values that the release was made with.
func (r *Record) Config() (config map[string]any) {
	if json.Unmarshal(r.stored.Config, &config) != nil || config == nil {
		return map[string]any{}
	}
	return config
}

// Defaults returns the chart's values as stored. They are shared, so must not be changed.
func (r *Record) Defaults() map[string]any {
	defaults, _ := values.Defaults(r.defaults.Unpack()) // A chart need not have any.
	return defaults
}

// stored is a record less its chart's files. Parts whose Go types differ between Helm 3 and Helm 4 stay JSON.
type stored struct {
	Name      string          `json:"name"`
	Namespace string          `json:"namespace"`
	Version   int             `json:"version"`
	Info      json.RawMessage `json:"info"`
	Chart     struct {
		Metadata  json.RawMessage `json:"metadata"`
		Values    json.RawMessage `json:"values"`
		Templates []struct {
			Data []byte `json:"data"`
		} `json:"templates"`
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
		stored: from, manifest: packed.Pack([]byte(from.Manifest)), defaults: packed.Pack(from.Chart.Values),
	}
	for _, template := range from.Chart.Templates {
		record.LooksUp = record.LooksUp || bytes.Contains(template.Data, []byte("lookup"))
	}
	record.stored.Chart.Templates, record.stored.Chart.Values, record.stored.Manifest = nil, nil, ""
	if record.Objects, err = manifest.Parse(from.Manifest); err != nil {
		return nil, err
	}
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
	}
	return record, nil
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

func (r *Record) size() int {
	size := len(r.Objects) + len(r.defaults) + len(r.manifest) + len(r.stored.Config) + len(r.stored.Info) + len(r.stored.Chart.Metadata)
	for i, hook := range r.Hooks {
		size += len(hook.Objects) + len(r.stored.Hooks[i])
	}
	return size
}
