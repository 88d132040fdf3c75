package helm

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"strings"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// document is one rendered object with the labels and annotations that Flux adds. It is shared, so must not be changed.
type document struct {
	// json is nil for one that holds only comments.
	json                              []byte
	apiVersion, kind, namespace, name string
	hookAnnotations                   map[string]any
}

// isSameObject is Kustomize's test, by which the post-renderer fails.
func (d *document) isSameObject(other *document) bool {
	id := func(d *document) resid.ResId {
		group, version := resid.ParseGroupVersion(d.apiVersion)
		return resid.NewResIdWithNamespace(resid.NewGvk(group, version, d.kind), d.name, d.namespace)
	}
	return id(d).Equals(id(other))
}

// readDocuments lives in a worker. Most of a release's documents are the same in each of its renders.
var readDocuments = lru.New[*document]("worker-read-documents", 8<<20)

// documentReader reads the documents of one release. It takes only the YAML that no round of printing and parsing changes.
type documentReader struct {
	// added are the labels and the annotations, by those names.
	added map[string]map[string]any
	key   string
}

func newDocumentReader(release Release) (documentReader, error) {
	texts := map[string]map[string]string{"labels": {}}
	if common := release.CommonMetadata; common != nil {
		maps.Copy(texts["labels"], common.Labels)
		texts["annotations"] = common.Annotations
	}
	if !release.Unreleased {
		maps.Copy(texts["labels"], OriginLabels(release.OwnerNamespace, release.OwnerName))
	}
	r := documentReader{added: map[string]map[string]any{"labels": {}, "annotations": {}}, key: lru.Key(texts)}
	for field, entries := range texts {
		for key, value := range entries {
			// Kustomize adds a key without quotes.
			unquoted := yaml.Node{Kind: yaml.ScalarNode, Value: key}
			if r.added[field][key] = value; value == "" || unquoted.ShortTag() != "!!str" || !isPlainKey(key) || !isPlainText(value) {
				return r, errNotSure
			}
		}
	}
	return r, nil
}

func (r documentReader) read(source string) (*document, error) {
	const worthKeeping = 512
	if len(source) < worthKeeping {
		return r.parse(source)
	}
	digest := sha256.Sum256([]byte(source))
	return readDocuments.Load(context.Background(), r.key+string(digest[:]), func() (*document, int, error) {
		d, err := r.parse(source)
		return d, len(source), err
	})
}

func (r documentReader) parse(source string) (*document, error) {
	var root, next yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(source))
	switch err := decoder.Decode(&root); {
	case strings.Contains(source, "\r"):
		return nil, errNotSure
	case errors.Is(err, io.EOF):
		return &document{}, nil
	case err != nil || !errors.Is(decoder.Decode(&next), io.EOF) || root.Content[0].Style != 0:
		return nil, errNotSure
	}
	content, err := plainValue(root.Content[0], false)
	object, _ := content.(map[string]any)
	metadata, _ := object["metadata"].(map[string]any)
	if err != nil || metadata == nil {
		return nil, errNotSure
	}
	d := &document{}
	d.apiVersion, _ = object["apiVersion"].(string)
	d.kind, _ = object["kind"].(string)
	d.name, _ = metadata["name"].(string)
	namespace, hasNamespace := metadata["namespace"]
	if d.namespace, _ = namespace.(string); d.apiVersion == "" || d.kind == "" || d.name == "" || hasNamespace && d.namespace == "" || strings.HasSuffix(d.kind, "List") || object["items"] != nil {
		return nil, errNotSure
	}
	if err := r.addTo(metadata); err != nil {
		return nil, err
	}
	annotations, _ := metadata["annotations"].(map[string]any)
	d.hookAnnotations = maps.Clone(annotations)
	maps.DeleteFunc(d.hookAnnotations, func(key string, _ any) bool { return !strings.HasPrefix(key, "helm.sh/hook") })
	d.json, err = json.Marshal(object)
	return d, err
}

func (r documentReader) addTo(metadata map[string]any) error {
	for field, added := range r.added {
		entries, isMap := metadata[field].(map[string]any)
		if !isMap && metadata[field] != nil {
			return errNotSure
		}
		if entries == nil {
			entries = map[string]any{}
		}
		for _, value := range entries {
			if _, isText := value.(string); !isText {
				return errNotSure
			}
		}
		maps.Copy(entries, added)
		for key := range entries {
			// Kustomize and Helm keep notes of their own under these.
			if strings.Contains(key, "config.k") || strings.HasPrefix(key, "postrenderer.") {
				return errNotSure
			}
		}
		if len(entries) > 0 {
			metadata[field] = entries
		} else if field == "annotations" {
			delete(metadata, field)
		}
	}
	return nil
}

// plainValue decodes a node. inFlow is set inside braces and brackets.
func plainValue(node *yaml.Node, inFlow bool) (any, error) {
	isFlow, isBlockText := node.Style&yaml.FlowStyle != 0, node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	// The printer can put a comment where it changes the meaning.
	riskyComment := inFlow && node.HeadComment+node.LineComment+node.FootComment != "" ||
		node.LineComment != "" && (isBlockText || node.Kind != yaml.ScalarNode && !isFlow || node.Value == "" && node.Tag == "!!null")
	if node.Anchor != "" || node.Style&yaml.TaggedStyle != 0 || riskyComment {
		return nil, errNotSure
	}
	switch node.Kind {
	case yaml.MappingNode:
		return plainMapping(node, inFlow || isFlow)
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			// Kustomize refuses an empty item.
			if items[i], _ = plainValue(item, inFlow || isFlow); items[i] == nil {
				return nil, errNotSure
			}
		}
		return items, nil
	case yaml.ScalarNode:
		return plainScalar(node, inFlow)
	default:
		return nil, errNotSure
	}
}

func plainMapping(node *yaml.Node, inFlow bool) (_ any, err error) {
	fields := make(map[string]any, len(node.Content)/2)
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		name, _ := plainValue(key, inFlow)
		if _, repeated := fields[key.Value]; repeated || name != any(key.Value) || key.LineComment != "" || !isPlainKey(key.Value) {
			return nil, errNotSure
		}
		if fields[key.Value], err = plainValue(node.Content[i+1], inFlow); err != nil {
			return nil, err
		}
	}
	return fields, nil
}

func plainScalar(node *yaml.Node, inFlow bool) (value any, err error) {
	if node.Tag == "!!str" {
		// The printer folds lines anew, and not always to the same text.
		if refolded := node.Style&yaml.FoldedStyle != 0 && strings.Contains(strings.TrimSuffix(node.Value, "\n"), "\n"); refolded || !isPlainText(node.Value) {
			return nil, errNotSure
		}
		return node.Value, nil
	}
	if node.Decode(&value) != nil {
		return nil, errNotSure
	}
	const largest = 1e15
	sure := false
	switch value := value.(type) {
	case nil:
		sure = !inFlow || node.Value != ""
	case bool:
		sure = true
	case int:
		sure = math.Abs(float64(value)) < largest
	case float64:
		sure = math.Abs(value) < largest && math.Abs(value) > 1e-6
	}
	if !sure {
		return nil, errNotSure
	}
	return value, nil
}

func isPlainKey(key string) bool {
	const longestSimpleKey = 120
	return key != "" && key != "<<" && len(key) <= longestSimpleKey && !strings.Contains(key, "\n") && isPlainText(key)
}

// isPlainText refuses control characters, and lines whose start or end a block scalar would have to mark.
func isPlainText(text string) bool {
	if strings.Contains(text, "\n") && (strings.ContainsAny(text[:1], " \t\n") || strings.HasSuffix(text, "\n\n")) {
		return false
	}
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\n' && r != '\t' || r >= 0x7f && r <= 0xa0 || r == 0x2028 || r == 0x2029 || r == 0xfeff || r >= 0xfffd && r <= 0xffff
	})
}
