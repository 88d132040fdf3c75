package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// These keep the first line readable in a notification's preview.
const (
	maxHighlights     = 3
	maxHighlightsText = 170
	maxHighlightValue = 40
)

// highlight is the one change that says most about some releases or objects.
type highlight struct {
	names []string
	// change is a text such as "2.7.0 → 2.8.0". from and to are its two sides, where it has them.
	change, from, to string
}

func transition(label, from, to string) highlight {
	brief := func(text string) string { return clip(oneLine(shortDigests(text)), maxHighlightValue) }
	if brief(from) == brief(to) {
		return highlight{}
	}
	return highlight{change: strings.TrimSpace(label + " " + brief(from) + " → " + brief(to)), from: from, to: to}
}

// releaseHighlight prefers the chart's version, then an image's, then the first value that somebody wrote.
func releaseHighlight(r v1alpha1.Result) highlight {
	switch r.Action {
	case v1alpha1.ActionInstall:
		return highlight{change: "new"}
	case v1alpha1.ActionUninstall:
		return highlight{change: "removed"}
	}
	if r.Chart != nil {
		// What follows a + names a commit or a digest, and changes without the chart.
		from, _, _ := strings.Cut(r.Chart.Version.From, "+")
		if to, _, _ := strings.Cut(r.Chart.Version.To, "+"); from != "" && to != "" && from != to {
			return transition("", from, to)
		}
	}
	bumps := slices.DeleteFunc(slices.Clone(r.Images), func(image v1alpha1.ImageChange) bool { return image.From == "" || image.To == "" })
	if len(bumps) > 0 {
		first := bumps[0]
		if !slices.ContainsFunc(bumps, func(image v1alpha1.ImageChange) bool { return image.Transition != first.Transition }) {
			return transition("", first.From, first.To)
		}
		return transition(clip(first.Name[strings.LastIndex(first.Name, "/")+1:], maxHighlightValue), first.From, first.To).andMore(len(bumps)-1, "image")
	}
	var written []v1alpha1.FieldChange
	for _, value := range r.Values {
		if value.Source != "chart" {
			written = append(written, value.FieldChange)
		}
	}
	return firstScalar(written, "value")
}

func (h highlight) andMore(n int, noun string) highlight {
	if n > 0 && h.change != "" {
		h.change += " and " + count(n, "more "+noun)
	}
	return h
}

// firstScalar is the first of the changes that goes from one short value to another.
func firstScalar(changes []v1alpha1.FieldChange, noun string) highlight {
	short := func(text string) bool {
		return text != "" && !strings.ContainsAny(text[:1], "{[") && !isBlock(text) && len(shortDigests(scalar(text))) <= maxHighlightValue
	}
	for _, f := range changes {
		if withheld(f) == "" && short(f.From) && short(f.To) && len(f.Path) <= 2*maxHighlightValue {
			return transition(f.Path, scalar(f.From), scalar(f.To)).andMore(len(changes)-1, noun)
		}
	}
	return highlight{}
}

// versionFields are those of Flux's kinds that choose what is fetched.
var versionFields = []string{".spec.ref.tag", ".spec.ref.semver", ".spec.ref.digest", ".spec.chart.spec.version"}

func objectHighlight(c v1alpha1.ResourceChange) highlight {
	switch c.Action {
	case v1alpha1.ResourceCreate:
		return highlight{change: "new"}
	case v1alpha1.ResourceDelete:
		return highlight{change: "removed"}
	}
	for _, f := range c.Fields {
		from, to := jsonString(f.From), jsonString(f.To)
		if from == "" || to == "" {
			continue
		}
		if slices.Contains(versionFields, f.Path) {
			return transition("", from, to)
		}
		if strings.HasSuffix(f.Path, ".image") {
			oldName, oldVersion := SplitImage(from)
			if name, version := SplitImage(to); name == oldName {
				return transition("", oldVersion, version)
			}
		}
	}
	return firstScalar(c.Fields, "field")
}

// SplitImage returns an image's name, and its tag, its digest or both.
func SplitImage(reference string) (name, version string) {
	name, digest, pinned := strings.Cut(reference, "@")
	if colon := strings.LastIndex(name, ":"); colon > strings.LastIndex(name, "/") {
		name, version = name[:colon], name[colon+1:]
	}
	if pinned {
		return name, strings.TrimPrefix(version+"@"+digest, "@")
	}
	return name, cmp.Or(version, "latest")
}

// branchHighlights has one for all that change alike, the worst release first. It is incomplete if something has none.
func branchHighlights(doc Document) (all []highlight, complete bool) {
	complete = true
	at := map[string]int{}
	add := func(name string, h highlight) {
		if i, found := at[h.change]; found {
			all[i].names = append(all[i].names, name)
		} else if h.names = []string{name}; h.change != "" {
			at[h.change], all = len(all), append(all, h)
		} else {
			complete = false
		}
	}
	for _, release := range worstReleasesFirst(doc.Releases) {
		if release.Verdict != v1alpha1.VerdictNoChanges {
			add(release.Name, releaseHighlight(release.Result))
		}
	}
	ofReleases := len(all)
	for _, change := range deletionsFirst(doc.Resources) {
		h := objectHighlight(change)
		// The source whose new version a release gets says nothing more.
		if i, found := at[h.change]; !found || i >= ofReleases || h.to == "" || change.Kind != "OCIRepository" {
			add(change.Kind+"/"+change.Name, h)
		}
	}
	return all, complete
}

// firstLine is the headline with what changes, and the highlights that it shows.
func firstLine(doc Document) (line string, shown []highlight) {
	line = icon(doc.Verdict) + " " + headline(doc)
	if len(graveFindings(doc)) > 0 {
		return line, nil
	}
	if !doc.isBranch() {
		if h := releaseHighlight(doc.Releases[0].Result); h.to != "" {
			return line + ": " + h.change, []highlight{h}
		}
		return line, nil
	}
	all, complete := branchHighlights(doc)
	var parts []string
	for _, h := range all {
		name := clip(oneLine(h.names[0]), 63)
		if len(h.names) > 1 {
			name += fmt.Sprintf(" and %d more", len(h.names)-1)
		}
		part := name + ": " + h.change
		if len(parts) == maxHighlights || len(parts) > 0 && len(strings.Join(parts, "; "))+len(part) > maxHighlightsText {
			complete = false
			break
		}
		parts, shown = append(parts, part), append(shown, h)
	}
	if len(parts) == 0 {
		return line, nil
	}
	if !complete {
		parts = append(parts, "…")
	}
	return line + " (" + strings.Join(parts, "; ") + ")", shown
}

var digestText = regexp.MustCompile(`\bsha(?:256:[0-9a-f]{64}|512:[0-9a-f]{128})\b`)

// shortDigests cuts each digest to the length that container tools show.
func shortDigests(text string) string {
	return digestText.ReplaceAllStringFunc(text, func(digest string) string { return digest[:len("sha256:")+12] })
}

// abridgeDigests shortens the digests below the first line, and refers to those that it shows.
func (m *message) abridgeDigests(shown []highlight) {
	var pairs []string
	for _, h := range shown {
		from, to := digestText.FindString(h.from), digestText.FindString(h.to)
		// With two in the first line, "the new digest" would not say which.
		if from != to && len(shown) == 1 {
			for digest, word := range map[string]string{from: "‹old digest›", to: "‹new digest›"} {
				if digest != "" && strings.Contains(h.change, shortDigests(digest)) {
					// A chart may take the digest without its algorithm.
					pairs = append(pairs, digest, word, digest[len("sha256:"):], word)
				}
			}
		}
	}
	refer := strings.NewReplacer(pairs...)
	for _, e := range m.entries() {
		for i, line := range e.lines {
			e.lines[i] = shortDigests(refer.Replace(line))
		}
	}
}
