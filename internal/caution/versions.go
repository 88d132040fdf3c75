package caution

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// step is how one version follows another.
type step int

const (
	// unordered: one of the two is no version, as a commit's hash is not, or it is another variant or a new pre-release.
	unordered step = iota
	withinMajor
	newMajor
	backwards
)

// A lone number of many digits is a hash, a date or a build.
var versionText = regexp.MustCompile(`^v?(\d{1,3}|\d{1,9}(?:\.\d{1,9})+)(?:[-_](.*))?$`)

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
	case order < 0:
		return backwards
	case after[0] > before[0] && !byDate:
		return newMajor
	}
	return suffixStep(parseSuffix(from[2]), parseSuffix(to[2]), slices.Equal(before, after))
}

// suffixStep compares what follows two versions of one major, the second of which is not the lower.
func suffixStep(from, to suffix, sameNumbers bool) step {
	switch {
	case from.variant != to.variant, !sameNumbers && from.stage == "" && to.stage != "":
		return unordered
	case !sameNumbers:
		return withinMajor
	}
	// A release comes after its pre-releases.
	const released = "~"
	switch order := cmp.Or(
		cmp.Compare(cmp.Or(to.stage, released), cmp.Or(from.stage, released)), slices.Compare(to.stageNumbers, from.stageNumbers), slices.Compare(to.counters, from.counters),
	); {
	case order < 0:
		return backwards
	case order == 0 && from.hashes != to.hashes:
		return unordered
	}
	return withinMajor
}

func numbersOf(text string) (numbers []int) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' }) {
		number, _ := strconv.Atoi(part) // One that is too long counts as the largest.
		numbers = append(numbers, number)
	}
	return numbers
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
