package helm

import (
	"encoding/json"
	"slices"
	"strings"

	chartv2 "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// refuseSchemaReferences refuses a values schema that would make Helm load a URL or a file.
func refuseSchemaReferences(chart *chartv2.Chart) error {
	if reference := outsideReference(chart.Schema); reference != "" {
		return problem.Unable(v1alpha1.RefusedReason,
			"values.schema.json of chart %s refers to %s, which is not loaded; inline it, or set disableSchemaValidation on the release", chart.Name(), reference)
	}
	for _, subchart := range chart.Dependencies() {
		if err := refuseSchemaReferences(subchart); err != nil {
			return err
		}
	}
	return nil
}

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
