package report

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v2"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// maxCompact is the longest map or list that stays on one line, as JSON.
const maxCompact = 60

// notPlainText matches strings that would be read as another type, or as one of our own notes.
var notPlainText = regexp.MustCompile(
	`^(?i:|~|null|true|false|yes|no|on|off|[-+]?\.(?:inf|nan)|0[xob][0-9a-f_]+|[-+]?(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?)$|^["'\[{(\s\pZ]|[\s\pZ]$`)

// withheld says why a change shows no values, or returns "".
func withheld(f v1alpha1.FieldChange) string {
	switch {
	case f.Masked:
		return "(masked: may depend on a secret)"
	case f.Volatile:
		return "(volatile: differs on every render)"
	case f.Omitted:
		return "(too long: see the full report)"
	}
	return ""
}

// fieldEdits returns the lines that stand under a changed path.
func fieldEdits(f v1alpha1.FieldChange, context int) []edit {
	if reason := withheld(f); reason != "" {
		return []edit{{'~', reason}}
	}
	block := isBlock(f.From) || isBlock(f.To)
	from, to := valueLines(f.From, block), valueLines(f.To, block)
	edits := diff(from, to)
	if len(edits) == len(from) && len(edits) == len(to) {
		// The lines are alike, so the change is in the type or in a final newline.
		if a, b := jsonString(f.From), jsonString(f.To); a != b && strings.TrimSuffix(a, "\n") == strings.TrimSuffix(b, "\n") {
			return []edit{{'~', "(only the final newline changes)"}}
		}
		return []edit{{removed, f.From}, {added, f.To}}
	}
	return keepOnly(edits, nearChanges(edits, context))
}

func jsonString(text string) string {
	var s string
	if json.Unmarshal([]byte(text), &s) != nil {
		return text
	}
	return s
}

// isBlock reports whether JSON text reads better on several lines.
func isBlock(text string) bool {
	if strings.HasPrefix(text, `"`) {
		return strings.Contains(jsonString(text), "\n")
	}
	return len(text) > maxCompact
}

func valueLines(text string, block bool) []string {
	switch {
	case text == "":
		return nil
	case text[0] == '"' && isBlock(text):
		return splitLines(jsonString(text))
	case block && (text[0] == '{' || text[0] == '['):
		return yamlLines([]byte(text))
	}
	return []string{scalar(text)}
}

// scalar drops the quotes of a JSON string, unless they are needed to read it right.
func scalar(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return text
	}
	if s := jsonString(text); !notPlainText.MatchString(s) && !strings.ContainsFunc(s, invisible) {
		return s
	}
	return text
}

func yamlLines(data []byte) []string {
	if len(data) == 0 {
		return nil
	}
	// JSONToYAML writes the same, but parses the JSON as YAML, which takes twice as long.
	var tree any
	if kubejson.Unmarshal(data, &tree) == nil {
		if converted, err := yaml.Marshal(tree); err == nil {
			data = converted
		}
	}
	return splitLines(string(data))
}

func splitLines(s string) []string { return strings.Split(strings.TrimSuffix(s, "\n"), "\n") }

// fieldLines writes a change as its path and at most maxLines of diff.
func fieldLines(f v1alpha1.FieldChange, maxLines int) []string {
	edits := fieldEdits(f, 1)
	lines := []string{f.Path}
	for i, e := range edits {
		if i == maxLines {
			return append(lines, "  "+more(len(edits)-i, "line"))
		}
		if e.sign == removed && i+1 < len(edits) && edits[i+1].sign == added {
			e.text, edits[i+1].text = fromDifference(e.text, edits[i+1].text)
		}
		lines = append(lines, e.String())
	}
	return lines
}

// fromDifference drops a long common start, so that two clipped lines still differ.
func fromDifference(a, b string) (string, string) {
	const longStart, lead = 120, 30
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	if n < longStart {
		return a, b
	}
	n -= lead
	for n > 0 && !utf8.RuneStart(a[n]) {
		n--
	}
	return "…" + a[n:], "…" + b[n:]
}

// isVersionLabel reports whether a path is a label that charts bump with every version.
func isVersionLabel(path string) bool {
	_, label, ok := strings.Cut(path, ".metadata.labels")
	return ok && (label == `["helm.sh/chart"]` || label == `["app.kubernetes.io/version"]` || label == ".chart")
}

func actionSign(action v1alpha1.ResourceAction) string {
	switch action {
	case v1alpha1.ResourceCreate:
		return "+"
	case v1alpha1.ResourceDelete:
		return "-"
	}
	return "~"
}

func objectLine(c v1alpha1.ResourceChange) string {
	line := actionSign(c.Action) + " " + c.String()
	if c.Replaces != "" {
		line += " (replaces " + c.Replaces + ")"
	}
	if c.Rollout {
		line += " (restarts pods)"
	}
	return line
}

func driftLine(c v1alpha1.ResourceChange) string {
	if c.Action == v1alpha1.ResourceDelete {
		return "! " + c.String() + " (missing from the cluster)"
	}
	return "! " + c.String()
}

func imageLine(image v1alpha1.ImageChange) string {
	switch {
	case image.From == "":
		return "+ " + strings.TrimSpace(image.Name+" "+image.To)
	case image.To == "":
		return "- " + image.Name + " " + image.From
	}
	return "~ " + image.Name + " " + arrow(image.From, image.To)
}

func hookLine(hook v1alpha1.Hook) string { return hook.Event + ": " + hook.Kind + "/" + hook.Name }
