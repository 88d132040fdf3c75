package chart

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/ignore"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

const (
	metadataName = "Chart.yaml"
	valuesName   = "values.yaml"
)

// location is a chart's folder or package in a tree. Only workers read from it.
type location struct {
	Root, Path string
}

// outline is what can be told of a chart without building it.
type outline struct {
	Name, Version string
	// Files identifies the files that .helmignore leaves. It is empty if they do not load.
	Files   string
	Missing []dependency
}

func (o *outline) cost() int {
	cost := len(o.Name) + len(o.Version) + len(o.Files)
	for _, d := range o.Missing {
		cost += 64 + len(d.Name) + len(d.Alias) + len(d.Version) + len(d.Repository)
	}
	return cost
}

var outlineJob = worker.Job[location, outline]{Name: "reading of the chart", ReadsFiles: true, Run: readOutline}

// readOutline fails only on a folder's metadata, since Flux reads nothing else
// before it decides to keep its artifact. Other faults wait for the build.
func readOutline(at location, _ worker.Ask) (outline, error) {
	if !at.isFolder() {
		chart, err := at.load()
		if err != nil {
			return outline{}, err
		}
		return outline{Name: chart.Name(), Version: chart.Metadata.Version}, nil
	}
	metadata, err := at.metadata()
	if err != nil {
		return outline{}, err
	}
	found := outline{Name: metadata.Name, Version: metadata.Version}
	chart, err := at.load()
	if _, inChart := errors.AsType[*problem.Error](err); inChart {
		return found, nil
	}
	if err != nil {
		return outline{}, err
	}
	var files []string
	for _, raw := range chart.Raw {
		files = append(files, digestOf([]byte(raw.Name)), digestOf(raw.Data))
	}
	found.Files, found.Missing = lru.Key(files), missingDependencies(chart)
	return found, nil
}

func (l location) isFolder() bool {
	info, err := fs.Stat(os.DirFS(l.Root), l.Path)
	return err == nil && info.IsDir()
}

func (l location) exists() bool {
	_, err := fs.Stat(os.DirFS(l.Root), l.Path)
	return err == nil
}

func (l location) join(name string) location {
	return location{Root: l.Root, Path: path.Join(l.Path, name)}
}

func (l location) read(limit int) ([]byte, error) {
	tree := os.DirFS(l.Root)
	if info, err := fs.Stat(tree, l.Path); err == nil && info.Size() > int64(limit) {
		return nil, tooLarge(l.Path, limit)
	}
	return fs.ReadFile(tree, l.Path)
}

func (l location) metadata() (*helmchart.Metadata, error) {
	metadata := &helmchart.Metadata{}
	for _, name := range []string{metadataName, "requirements.yaml"} {
		if !l.join(name).exists() {
			continue
		}
		data, err := l.join(name).read(maxFileBytes)
		if err != nil {
			return nil, err
		}
		if err := yaml.Unmarshal(data, metadata); err != nil {
			return nil, buildFailed("%s: %v", name, err)
		}
	}
	metadata.APIVersion = cmp.Or(metadata.APIVersion, helmchart.APIVersionV1)
	if err := metadata.Validate(); err != nil {
		return nil, buildFailed("%s: %v", metadataName, err)
	}
	return metadata, nil
}

func (l location) load() (*helmchart.Chart, error) {
	if !l.isFolder() {
		data, err := l.read(maxPackageBytes)
		if err != nil {
			return nil, err
		}
		return loadArchive(data)
	}
	files, err := l.files()
	if err != nil {
		return nil, err
	}
	return loadFiles(files)
}

// files reads what .helmignore leaves of a folder.
func (l location) files() ([]*archive.BufferedFile, error) {
	rules, err := l.ignoreRules()
	if err != nil {
		return nil, err
	}
	var files []*archive.BufferedFile
	var budget sizeBudget
	err = fs.WalkDir(os.DirFS(l.Root), l.Path, func(full string, entry fs.DirEntry, err error) error {
		if err != nil || full == l.Path {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		name := strings.TrimPrefix(full, l.Path+"/")
		if ignored := rules.Ignore(name, info); ignored && info.IsDir() {
			return fs.SkipDir
		} else if ignored || info.IsDir() {
			return nil
		}
		if err := budget.spend(info.Size()); err != nil {
			return err
		}
		data, err := l.join(name).read(maxFileBytes)
		files = append(files, &archive.BufferedFile{Name: name, Data: bytes.TrimPrefix(data, []byte("\ufeff"))})
		return err
	})
	return files, err
}

func (l location) ignoreRules() (*ignore.Rules, error) {
	data, err := l.join(ignore.HelmIgnore).read(maxFileBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	rules, err := ignore.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, buildFailed("%s: %v", ignore.HelmIgnore, err)
	}
	rules.AddDefaults()
	return rules, nil
}

func loadArchive(data []byte) (*helmchart.Chart, error) {
	files, err := archive.LoadArchiveFiles(bytes.NewReader(data))
	if err != nil {
		return nil, loadError("not a packaged Helm chart: ", err)
	}
	var budget sizeBudget
	for _, file := range files {
		if err := budget.spend(int64(len(file.Data))); err != nil {
			return nil, err
		}
	}
	return loadFiles(files)
}

func loadFiles(files []*archive.BufferedFile) (*helmchart.Chart, error) {
	chart, err := loader.LoadFiles(files)
	if err != nil {
		return nil, loadError("", err)
	}
	return chart, nil
}

func loadError(prefix string, err error) error {
	// Helm has no error value for its limit.
	if strings.Contains(err.Error(), "larger than the maximum size") {
		return tooLarge("the unpacked chart", maxUnpackedBytes)
	}
	return buildFailed("%s%v", prefix, err)
}
