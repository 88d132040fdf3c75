package helm

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Helm downloads the schemas that a chart's own refers to, and a worker has no network. So the parent
// loads them, and each is embedded in the chart's schema under its address as $id, where Helm finds it first.

// maxSchemas bounds those of one render, since each may refer to more.
const maxSchemas = 100

// withSchema is a chart of either major version of Helm.
type withSchema[C any] interface {
	Name() string
	Dependencies() []C
}

// embedSchemas completes the schemas of a chart and its subcharts, until the host restores them. It refuses one that would still make Helm load something.
func embedSchemas[C withSchema[C]](h *host, chart C, schemaOf func(C) *[]byte) error {
	schema := schemaOf(chart)
	if outsideReference(*schema) != "" {
		original := *schema
		bundled, err := h.bundle(chart.Name(), original)
		if err != nil {
			return err
		}
		if reference := outsideReference(bundled); reference != "" {
			return problem.Unable(v1alpha1.RefusedReason,
				"values.schema.json of chart %s refers to %.200s, which is not loaded; inline it, or set disableSchemaValidation on the release", chart.Name(), reference)
		}
		*schema, h.restores = bundled, append(h.restores, func() { *schema = original })
	}
	for _, subchart := range chart.Dependencies() {
		if err := embedSchemas(h, subchart, schemaOf); err != nil {
			return err
		}
	}
	return nil
}

func decodeSchema(data []byte) (schema map[string]any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err = decoder.Decode(&schema)
	return schema, err
}

func (h *host) bundle(chart string, schema []byte) ([]byte, error) {
	root, err := decodeSchema(schema)
	if err != nil {
		return schema, nil //nolint:nilerr // The caller refuses it as it is.
	}
	ownID, _ := root["$id"].(string)
	queue, embedded := makeAbsolute(root, ownID), map[string]any{}
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		address := queue[0]
		if seen[address] {
			continue
		}
		seen[address] = true
		document, err := h.loadSchema(chart, address)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("remote-%d", len(embedded))
		if document == nil {
			// Helm fails on this as on the missing file, and only if it follows the reference.
			name = missingSchema + hex.EncodeToString([]byte(address))
			document = map[string]any{"allOf": []any{map[string]any{"$ref": "#/nothing"}}}
		}
		queue = append(queue, makeAbsolute(document, address)...)
		document["$id"] = address
		embedded[name] = withoutBareReference(document)
	}
	definitions, _ := root["definitions"].(map[string]any)
	maps.Copy(embedded, definitions)
	root["definitions"] = embedded
	return json.Marshal(withoutBareReference(root))
}

// withoutBareReference moves a schema's own $ref into allOf. Up to draft 7 it hides its siblings, $id and definitions among them.
func withoutBareReference(schema map[string]any) map[string]any {
	reference, found := schema["$ref"]
	if draft, _ := schema["$schema"].(string); !found || !strings.Contains(draft, "/draft-0") {
		return schema
	}
	maps.DeleteFunc(schema, func(key string, _ any) bool {
		return !slices.Contains([]string{"$schema", "$id", "definitions", "$defs"}, key)
	})
	schema["allOf"] = []any{map[string]any{"$ref": reference}}
	return schema
}

// missingSchema begins the name under which one is embedded that its server does not have. Its address follows, in hex.
const missingSchema = "missing-"

var pointerToMissing = regexp.MustCompile(`json-pointer in "[^"]*/` + missingSchema + `([0-9a-f]+)[^"]*" not found`)

// namingMissingSchemas puts the cause in the place of what Helm says of an embedded one.
func namingMissingSchemas(message string) string {
	return pointerToMissing.ReplaceAllStringFunc(message, func(said string) string {
		address, _ := hex.DecodeString(pointerToMissing.FindStringSubmatch(said)[1]) // What does not decode is left out.
		return fmt.Sprintf("the schema refers to %s, which the server does not have", address)
	})
}

// loadSchema returns nil for one that is not found.
func (h *host) loadSchema(chart, address string) (map[string]any, error) {
	if h.schemas++; h.schemas > maxSchemas {
		return nil, problem.Unable(v1alpha1.LimitExceededReason, "the chart refers to more than %d remote schemas", maxSchemas)
	}
	asked, err := json.Marshal(question{Schema: address})
	if err != nil {
		return nil, err
	}
	data, err := h.ask(asked)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	document, err := decodeSchema(data)
	if err != nil || document == nil {
		return nil, problem.Unable(v1alpha1.DownloadFailedReason, "values.schema.json of chart %s refers to a remote file that is not a JSON schema", chart)
	}
	return document, nil
}

// makeAbsolute resolves the references of a schema that was found at an address, and returns the other documents that they name over HTTP.
func makeAbsolute(schema map[string]any, address string) (documents []string) {
	resolve := func(base *url.URL, reference string) (resolved *url.URL, document string) {
		resolved, err := base.Parse(reference)
		if err != nil {
			return base, ""
		}
		document, _, _ = strings.Cut(resolved.String(), "#")
		return resolved, document
	}
	inside := map[string]bool{}
	var own string
	var visit func(node any, base *url.URL)
	visit = func(node any, base *url.URL) {
		switch node := node.(type) {
		case []any:
			for _, item := range node {
				visit(item, base)
			}
		case map[string]any:
			if id, _ := node["$id"].(string); id != "" && id[0] != '#' {
				var document string
				base, document = resolve(base, id)
				if inside[document] = true; base.IsAbs() {
					node["$id"] = base.String()
				}
			}
			if reference, _ := node["$ref"].(string); reference != "" && reference[0] != '#' {
				if target, document := resolve(base, reference); document == own && own != "" {
					node["$ref"] = "#" + target.EscapedFragment()
				} else if strings.HasPrefix(document, "http://") || strings.HasPrefix(document, "https://") {
					node["$ref"], documents = target.String(), append(documents, document)
				}
			}
			for _, key := range slices.Sorted(maps.Keys(node)) {
				if key != "default" && key != "examples" || isSchemaMap(node) {
					visit(node[key], base)
				}
			}
		}
	}
	base, _ := resolve(&url.URL{}, address)
	id, _ := schema["$id"].(string)
	_, own = resolve(base, id)
	visit(schema, base)
	return slices.DeleteFunc(documents, func(document string) bool { return inside[document] })
}

// isSchemaMap reports whether a mapping may be a set of properties, in which "default" is a name and no keyword.
func isSchemaMap(node map[string]any) bool {
	for _, value := range node {
		if _, isMapping := value.(map[string]any); !isMapping {
			return false
		}
	}
	return true
}
