package chart

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	repov1 "helm.sh/helm/v4/pkg/repo/v1"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/worker"
)

type indexQuery struct {
	Index []byte
	Chart string
}

var indexJob = worker.Job[indexQuery, []published]{Name: "reading of the repository's index", Run: readIndex}

// readIndex returns the valid versions of one chart.
func readIndex(query indexQuery, _ worker.Ask) ([]published, error) {
	index, err := parseIndex(query.Index, query.Chart)
	if err != nil || index.APIVersion == "" {
		// The parser's error would quote whatever the server sent.
		return nil, notFound("the repository's index.yaml is not a valid Helm index: check its URL")
	}
	entries := slices.DeleteFunc(index.Entries[query.Chart], func(entry *repov1.ChartVersion) bool { return !usable(entry) })
	repov1.IndexFile{Entries: map[string]repov1.ChartVersions{query.Chart: entries}}.SortEntries()
	versions := make([]published, len(entries))
	for i, entry := range entries {
		versions[i] = published{Name: entry.Name, Version: entry.Version, Digest: entry.Digest, Created: entry.Created.UTC()}
		if len(entry.URLs) > 0 {
			versions[i].URL = entry.URLs[0]
		}
	}
	return versions, nil
}

func usable(entry *repov1.ChartVersion) bool {
	if entry == nil || entry.Metadata == nil {
		return false
	}
	entry.APIVersion = cmp.Or(entry.APIVersion, helmchart.APIVersionV1)
	err := entry.Validate()
	// Some servers drop aliases from the index, which Helm and Flux forgive.
	return err == nil || strings.Contains(err.Error(), "more than one dependency with name or alias")
}

// parseIndex skips the other charts where it can. Parsing them all takes dozens
// of times the size of the index in memory.
func parseIndex(data []byte, chart string) (*repov1.IndexFile, error) {
	var outer struct {
		APIVersion string                     `json:"apiVersion"`
		Entries    map[string]json.RawMessage `json:"entries"`
	}
	if json.Unmarshal(data, &outer) == nil {
		var versions repov1.ChartVersions
		var err error
		if entry, ok := outer.Entries[chart]; ok {
			err = json.Unmarshal(entry, &versions)
		}
		return &repov1.IndexFile{APIVersion: outer.APIVersion, Entries: map[string]repov1.ChartVersions{chart: versions}}, err
	}
	index := &repov1.IndexFile{}
	if yaml.UnmarshalStrict(withoutOtherCharts(data, chart), index) == nil {
		return index, nil
	}
	// The chart may refer to an anchor in another.
	index = &repov1.IndexFile{}
	return index, yaml.UnmarshalStrict(data, index)
}

// withoutOtherCharts drops the blocks below "entries:" whose key is plainly another chart's name.
func withoutOtherCharts(data []byte, chart string) []byte {
	var kept []byte
	var inEntries, dropping bool
	keyIndent := 0
	for line := range bytes.Lines(data) {
		text := bytes.TrimSpace(line)
		indent := len(line) - len(bytes.TrimLeft(line, " "))
		switch {
		case len(text) == 0 || text[0] == '#':
		case indent == 0:
			inEntries, dropping, keyIndent = string(text) == "entries:", false, 0
		case inEntries && (keyIndent == 0 || indent == keyIndent) && text[0] != '-':
			keyIndent = indent
			key, isBlock := bytes.CutSuffix(text, []byte(":"))
			dropping = isBlock && string(key) != chart && validChartName.Match(key)
		}
		if !dropping {
			kept = append(kept, line...)
		}
	}
	return kept
}
