package caution

import (
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/values"
)

var (
	// checksumPath matches the checksums of other objects, whose own changes are judged too.
	checksumPath = regexp.MustCompile(`\.annotations\["checksum[^"]*"\]$`)
	// versionLabel matches the labels in which a chart, or a subchart, gives its own version or its app's.
	versionLabel = regexp.MustCompile(`\.labels(\["(helm\.sh/chart|app\.kubernetes\.io/version)"\]|\.chart)$`)
	// namedVersion splits such a label's value.
	namedVersion = regexp.MustCompile(`^(|.*?-)(v?\d+\.\d.*)$`)
	// versionPath matches a field, or a variable, whose name says that it holds a version.
	versionPath  = regexp.MustCompile(`(?i)(version|image|chart|[^a-z]tag)[^.]*(\.value)?$`)
	shortVersion = regexp.MustCompile(`^\d+\.\d+$`)
	// A version is a part of something else if a number or a word goes on before or after it.
	continuesBefore = regexp.MustCompile(`([\d.]|[A-Za-uw-z])$`)
	continuesAfter  = regexp.MustCompile(`^(\.?\d|[A-Za-z])`)
	// marksVersion ends an image's name, or starts a version.
	marksVersion = regexp.MustCompile(`(/[\w.-]+:|\bv)$`)
)

// OnlyVersions reports whether a part changes nothing but versions, each upwards within one major. bumps is set if any does change.
func OnlyVersions(part Part) (only, bumps bool) {
	transitions := transitionsOf(part)
	if slices.ContainsFunc(transitions, func(t v1alpha1.Transition) bool { return stepOf(t) != withinMajor }) {
		return false, false
	}
	// A chart that is packaged for each commit has a new build number whatever changed.
	bumps = slices.ContainsFunc(transitions, func(t v1alpha1.Transition) bool {
		from, _, _ := strings.Cut(t.From, "+")
		to, _, _ := strings.Cut(t.To, "+")
		return from != to
	})
	isOther := func(field v1alpha1.FieldChange) bool {
		return !checksumPath.MatchString(field.Path) && !raisesLabel(field) && !repeatsVersion(field, transitions)
	}
	for _, object := range slices.Concat(part.Objects, part.Dormant) {
		if object.Action != "" && (object.Action != v1alpha1.ResourceUpdate || slices.ContainsFunc(fieldsOf(object), isOther)) {
			return false, bumps
		}
	}
	if r := part.Release; r != nil {
		// A chart's new defaults count by what they do to the objects.
		written := slices.ContainsFunc(r.Values, func(value v1alpha1.ValueChange) bool {
			return value.Source != values.SourceChart && isOther(value.FieldChange)
		})
		return !written && (r.Action == v1alpha1.ActionUpgrade || r.Action == v1alpha1.ActionNone), bumps
	}
	return true, bumps
}

func transitionsOf(part Part) (transitions []v1alpha1.Transition) {
	if part.Release != nil && part.Release.Chart != nil {
		transitions = append(transitions, part.Release.Chart.Version, part.Release.Chart.AppVersion)
	}
	for _, object := range slices.Concat(part.Objects, part.Dormant) {
		transitions = append(transitions, sourceTransitions(object)...)
		for _, field := range fieldsOf(object) {
			oldName, from := report.SplitImage(textOf(field.From))
			if name, to := report.SplitImage(textOf(field.To)); strings.HasSuffix(field.Path, ".image") && name != "" && name == oldName {
				transitions = append(transitions, v1alpha1.Transition{From: from, To: to})
			}
		}
	}
	return slices.DeleteFunc(transitions, func(t v1alpha1.Transition) bool { return t.From == t.To })
}

// fieldsOf works out those of a hook, for which the report lists none.
func fieldsOf(object report.Object) (fields []v1alpha1.FieldChange) {
	if object.Action != v1alpha1.ResourceUpdate || len(object.Fields) > 0 {
		return object.Fields
	}
	for _, change := range fieldpath.Diff(object.Before(), object.After()) {
		fields = append(fields, v1alpha1.FieldChange{Path: change.Path.String(), From: fieldpath.JSON(change.From), To: fieldpath.JSON(change.To)})
	}
	if len(fields) == 0 {
		// It is recreated, or changes in a way that is not shown.
		return []v1alpha1.FieldChange{{Path: ".", Masked: true}}
	}
	return fields
}

// repeatsVersion reports whether a text differs only in that it has a new version where it had the old one.
func repeatsVersion(field v1alpha1.FieldChange, transitions []v1alpha1.Transition) bool {
	from, to := textOf(field.From), textOf(field.To)
	// What is masked beside the version may change too.
	if strings.Contains(from+to, report.Masked) {
		return false
	}
	return from != "" && to != "" && slices.ContainsFunc(transitions, func(t v1alpha1.Transition) bool {
		_, oldDigest, _ := strings.Cut(t.From, "@")
		_, newDigest, _ := strings.Cut(t.To, "@")
		for _, form := range [][2]string{
			{t.From, t.To}, {strings.TrimPrefix(bare(t.From), "v"), strings.TrimPrefix(bare(t.To), "v")}, {oldDigest, newDigest},
		} {
			// A short version such as 2 also turns up where it means something else.
			inText := strings.Contains(form[0], ".") || len(form[0]) > 8
			switch old, next := form[0], form[1]; {
			case old == "" || old == next:
			case inText && withVersion(from, old, next, versionPath.MatchString(field.Path)) == to, strings.HasSuffix(field.Path, ".tag") && from == old && to == next:
				return true
			case strings.HasSuffix(from, ":"+old) && strings.HasSuffix(field.Path, ".image") && strings.TrimSuffix(from, old)+next == to:
				return true
			}
		}
		return false
	})
}

// withVersion replaces a version where it stands by itself, so not in 10.1.2.0 or 1.2Gi.
// One like 1.2 may be any quantity, unless the field is named for a version or the text marks it as one.
func withVersion(text, old, next string, named bool) string {
	const context = 64
	var replaced strings.Builder
	for start := 0; ; {
		at := strings.Index(text[start:], old)
		if at < 0 {
			return replaced.String() + text[start:]
		}
		at += start
		replaced.WriteString(text[start:at])
		before := text[max(0, at-context):at]
		start = at + len(old)
		if continuesBefore.MatchString(before) || continuesAfter.MatchString(text[start:]) || shortVersion.MatchString(old) && !named && !marksVersion.MatchString(before) {
			replaced.WriteString(old)
		} else {
			replaced.WriteString(next)
		}
	}
}

// raisesLabel reports whether a label that gives a version keeps its name, and goes upwards within one major.
func raisesLabel(field v1alpha1.FieldChange) bool {
	if !versionLabel.MatchString(field.Path) {
		return false
	}
	from, to := namedVersion.FindStringSubmatch(textOf(field.From)), namedVersion.FindStringSubmatch(textOf(field.To))
	// A label cannot hold the + before a build's name.
	version := func(text string) string { return strings.Replace(text, "_", "+", 1) }
	return from != nil && to != nil && from[1] == to[1] && stepOf(v1alpha1.Transition{From: version(from[2]), To: version(to[2])}) == withinMajor
}
