package chart

import (
	"cmp"
	"time"

	"github.com/Masterminds/semver/v3"
	fluxversion "github.com/fluxcd/pkg/version"
)

// published is one version of a chart in a repository. A registry gives only Name and Version.
type published struct {
	Name, Version string
	URL, Digest   string
	Created       time.Time
}

func costOf(versions []published) int {
	const fixed = 96
	cost := 0
	for _, v := range versions {
		cost += fixed + len(v.Name) + len(v.Version) + len(v.URL) + len(v.Digest)
	}
	return cost
}

func isExact(wanted string) bool {
	_, err := fluxversion.ParseVersion(wanted)
	return err == nil
}

// choose returns the version that is spelled like wanted, or else the highest in
// its range. Of versions that differ only in build metadata, the newest wins.
func choose(versions []published, wanted string) (published, error) {
	if len(versions) == 0 {
		return published{}, notFound("the repository has no chart of that name")
	}
	wanted = cmp.Or(wanted, "*")
	for _, candidate := range versions {
		if candidate.Version == wanted {
			return candidate, nil
		}
	}
	constraint, err := semver.NewConstraint(wanted)
	if err != nil {
		return published{}, notFound("%q is neither a version nor a range of versions", wanted)
	}
	var best published
	var highest *semver.Version
	for _, candidate := range versions {
		version, err := fluxversion.ParseVersion(candidate.Version)
		if err != nil || !constraint.Check(version) {
			continue
		}
		if highest == nil || cmp.Or(version.Compare(highest), candidate.Created.Compare(best.Created)) > 0 {
			best, highest = candidate, version
		}
	}
	if highest == nil {
		return published{}, notFound("no version matches %q: publish one, or correct the version", wanted)
	}
	return best, nil
}
