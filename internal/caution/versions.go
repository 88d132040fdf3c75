package caution

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// step is how one version follows another.
type step int

const (
	// unordered: one of the two is no version, as a commit's hash is not.
	unordered step = iota
	withinMajor
	newMajor
	backwards
)

var (
	// A lone number of many digits is a hash, a date or a build.
	versionText = regexp.MustCompile(`^v?(\d{1,3}|\d{1,9}(?:\.\d{1,9})+)(?:[-_](.*))?$`)
	preRelease  = regexp.MustCompile(`(?i)^(alpha|beta|rc|pre|dev)`)
	// numbered finds rc10, which SemVer would put before rc9.
	numbered = regexp.MustCompile(`([a-zA-Z])(\d)`)
)

// bare drops what names a build or a digest.
func bare(version string) string {
	version, _, _ = strings.Cut(version, "@")
	version, _, _ = strings.Cut(version, "+")
	return version
}

// stepOf reads tags as people write them: 16, v1.27 and 7.2.4-alpine are versions too.
func stepOf(t v1alpha1.Transition) step {
	if bare(t.From) == bare(t.To) && bare(t.From) != "" && !report.IsVeiled(t.From+t.To) {
		return withinMajor
	}
	from, to := versionText.FindStringSubmatch(bare(t.From)), versionText.FindStringSubmatch(bare(t.To))
	if from == nil || to == nil {
		return unordered
	}
	before, after := numbersOf(from[1]), numbersOf(to[1])
	shared := min(len(before), len(after))
	// From 1000 on, the first number is a year.
	byDate := before[0] >= 1000
	switch order := slices.Compare(after[:shared], before[:shared]); {
	case byDate != (after[0] >= 1000):
		return unordered
	case order < 0, order == 0 && preRelease.MatchString(to[2]) && isEarlier(to[2], from[2]):
		return backwards
	case after[0] > before[0] && !byDate:
		return newMajor
	}
	return withinMajor
}

func numbersOf(text string) (numbers []int) {
	for part := range strings.SplitSeq(text, ".") {
		number, _ := strconv.Atoi(part) // It has at most nine digits.
		numbers = append(numbers, number)
	}
	return numbers
}

// isEarlier compares a pre-release with whatever followed the same numbers before.
func isEarlier(suffix, than string) bool {
	if !preRelease.MatchString(than) {
		return true
	}
	parse := func(suffix string) *semver.Version {
		return semver.New(0, 0, 0, numbered.ReplaceAllString(suffix, "$1.$2"), "")
	}
	return parse(suffix).LessThan(parse(than))
}

// sourceVersions are the fields of Flux's kinds that choose what is fetched.
var sourceVersions = []string{".spec.ref.tag", ".spec.ref.semver", ".spec.version", ".spec.chart.spec.version"}

// sourceTransitions returns the changes of version in one of Flux's own objects.
func sourceTransitions(object report.Object) (transitions []v1alpha1.Transition) {
	for _, field := range object.Fields {
		if strings.HasSuffix(object.GroupKind().Group, ".toolkit.fluxcd.io") && slices.Contains(sourceVersions, field.Path) {
			transitions = append(transitions, v1alpha1.Transition{From: textOf(field.From), To: textOf(field.To)})
		}
	}
	return transitions
}

// textOf returns "" unless the JSON is a string.
func textOf(encoded string) (text string) {
	_ = json.Unmarshal([]byte(encoded), &text)
	return text
}

func versionCautions(part Part, m *Merge) (found []v1alpha1.Finding) {
	judge := func(object, what string, t v1alpha1.Transition) {
		change := fmt.Sprintf("%s goes from %s to %s", what, bare(t.From), bare(t.To))
		switch stepOf(t) {
		case newMajor:
			found = append(found, v1alpha1.NewFinding(v1alpha1.MajorVersion, object, change+". A new major version may drop settings or migrate data, so read its upgrade notes."))
		case backwards:
			found = append(found, v1alpha1.NewFinding(v1alpha1.Downgrade, object, change+". The older version lacks later fixes, and may not read data that the newer one has migrated."))
		}
	}
	if part.Release != nil && part.Release.Chart != nil {
		judge("", "The chart "+part.Release.Chart.Name, part.Release.Chart.Version)
	}
	for _, image := range part.Images {
		judge("", "The image "+image.Name, image.Transition)
	}
	for _, object := range part.Objects {
		for _, t := range sourceTransitions(object) {
			// The release that gets the chart says so already.
			if !slices.ContainsFunc(m.charts, func(chart v1alpha1.Transition) bool { return sameVersion(chart.To, t.To) }) {
				judge(object.String(), "It", t)
			}
		}
	}
	return found
}

func sameVersion(a, b string) bool {
	return strings.TrimPrefix(bare(a), "v") == strings.TrimPrefix(bare(b), "v")
}
