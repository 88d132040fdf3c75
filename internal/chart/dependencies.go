package chart

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
)

// dependency is a subchart that Flux adds when it packages a folder.
type dependency struct {
	Name, Alias, Version, Repository string
}

func (d dependency) key() string { return cmp.Or(d.Alias, d.Name) }

func (d dependency) isLocal() bool {
	return d.Repository == "" || strings.HasPrefix(d.Repository, "file://")
}

// localPath returns where in the tree a local dependency is, or "" for an invalid URL.
func (d dependency) localPath(chartPath string) string {
	if d.Repository == "" {
		return confined(path.Join(chartPath, "charts", d.Name))
	}
	address, err := url.Parse(d.Repository)
	if err != nil {
		return ""
	}
	return confined(path.Join(chartPath, address.Host, address.Path))
}

// missingDependencies lists what Flux would add. It goes by the lock file, if any,
// and looks no closer if charts/ holds as many as are listed.
func missingDependencies(chart *helmchart.Chart) []dependency {
	listed := chart.Metadata.Dependencies
	if chart.Lock != nil {
		listed = chart.Lock.Dependencies
	}
	if len(listed) == len(chart.Dependencies()) {
		return nil
	}
	missing := map[string]dependency{}
	for _, entry := range listed {
		if entry != nil {
			wanted := dependency{Name: entry.Name, Alias: entry.Alias, Version: entry.Version, Repository: entry.Repository}
			missing[wanted.key()] = wanted
		}
	}
	for _, present := range chart.Dependencies() {
		delete(missing, present.Name())
	}
	return slices.SortedFunc(maps.Values(missing), func(a, b dependency) int { return cmp.Compare(a.key(), b.key()) })
}

// addDependencies goes one level deep, as Flux does.
func addDependencies(chart *helmchart.Chart, at location, downloaded map[string][]byte) error {
	for _, wanted := range missingDependencies(chart) {
		var subchart *helmchart.Chart
		var err error
		if wanted.isLocal() {
			subchart, err = loadLocalDependency(at, wanted)
		} else {
			subchart, err = loadArchive(downloaded[wanted.key()])
		}
		if err != nil {
			return within(err, "dependency %s", wanted.key())
		}
		subchart.Metadata.Name = cmp.Or(wanted.Alias, subchart.Name())
		chart.AddDependency(subchart)
	}
	return nil
}

func loadLocalDependency(parent location, wanted dependency) (*helmchart.Chart, error) {
	at := location{Root: parent.Root, Path: wanted.localPath(parent.Path)}
	if !at.exists() {
		return nil, notFound("the source has nothing at %q", cmp.Or(at.Path, wanted.Repository))
	}
	constraint, err := semver.NewConstraint(wanted.Version)
	if err != nil {
		return nil, buildFailed("%q is neither a version nor a range of versions", wanted.Version)
	}
	chart, err := at.load()
	if err != nil {
		return nil, within(err, "%s", at.Path)
	}
	if version, err := semver.NewVersion(chart.Metadata.Version); err != nil || !constraint.Check(version) {
		return nil, notFound("%s has version %s, but %q is required: update the dependency, and the lock file if there is one",
			at.Path, chart.Metadata.Version, wanted.Version)
	}
	return chart, nil
}
