package helm

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// outsideReference returns a URL or file that a values schema would make Helm load, or "".
func outsideReference(schema []byte) string {
	var tree any
	if json.Unmarshal(schema, &tree) != nil {
		return ""
	}
	var references, ids []string
	fieldpath.Leaves(tree, func(key string, leaf any) {
		text, _ := leaf.(string)
		document, _, _ := strings.Cut(text, "#")
		switch {
		case document == "" || strings.HasPrefix(document, "urn:"):
		case key == "$id":
			ids = append(ids, document)
		case key == "$ref", key == "$dynamicRef", key == "$schema" && !strings.Contains(document, "://json-schema.org/"):
			references = append(references, document)
		}
	})
	slices.Sort(references)
	for _, reference := range references {
		if !slices.ContainsFunc(ids, func(id string) bool { return id == reference || strings.HasSuffix(id, "/"+reference) }) {
			return reference
		}
	}
	return ""
}
