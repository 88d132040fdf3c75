package sops

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"gopkg.in/ini.v1"
)

// Every format is read into YAML nodes, which keep order and comments.

// commentTag marks a list item that stands for a comment.
const commentTag = "!comment"

var errMalformed = errors.New("malformed")

func text(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
}

func read(data []byte, format Format) ([]*yaml.Node, metadata, error) {
	var documents []*yaml.Node
	var err error
	switch format {
	case YAML:
		documents, err = readYAML(data)
	case Dotenv:
		documents, err = readDotenv(data)
	case INI:
		documents, err = readINI(data)
	default:
		documents, err = readJSON(data)
	}
	if err != nil {
		return nil, nil, err
	}
	fields := metadata{}
	for _, document := range documents {
		if document.Kind != yaml.MappingNode {
			return nil, nil, errMalformed
		}
		fields.takeFrom(document, format)
	}
	return documents, fields, nil
}

// takeFrom moves the SOPS section out of a document.
func (m metadata) takeFrom(document *yaml.Node, format Format) {
	var kept []*yaml.Node
	for pair := range slices.Chunk(document.Content, 2) {
		name, flat := strings.CutPrefix(pair[0].Value, "sops_")
		switch {
		case format == Dotenv && flat:
			m[name] = pair[1].Value
		case format != Dotenv && pair[0].Value == "sops":
			for field := range slices.Chunk(pair[1].Content, 2) {
				m.flatten(field[0].Value, field[len(field)-1])
			}
		default:
			kept = append(kept, pair...)
			continue
		}
		document.FootComment += pair[0].HeadComment
	}
	document.Content = kept
	if format == INI {
		for name, value := range m {
			m[name] = strings.ReplaceAll(value, `\n`, "\n")
		}
	}
}

func (m metadata) flatten(name string, node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.SequenceNode {
			m.flatten(name+"__list_"+strconv.Itoa(i), child)
		} else if i%2 == 1 {
			m.flatten(name+"__map_"+node.Content[i-1].Value, child)
		}
	}
	if node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null" {
		m[name] = node.Value
	}
}

func readYAML(data []byte) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) == 1 && document.Content[0].ShortTag() != "!!null" {
			documents = append(documents, document.Content[0])
		}
	}
}

func readJSON(data []byte) ([]*yaml.Node, error) {
	// This also bounds the depth of the recursion below.
	if !json.Valid(data) {
		return nil, errMalformed
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	document, err := readJSONValue(decoder)
	return []*yaml.Node{document}, err
}

func readJSONValue(decoder *json.Decoder) (*yaml.Node, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	switch value := token.(type) {
	case string:
		return text(value), nil
	case json.Number:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value.String()}, nil
	case bool:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatBool(value)}, nil
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}, nil
	}
	node := &yaml.Node{Kind: yaml.SequenceNode}
	if token == json.Delim('{') {
		node.Kind = yaml.MappingNode
	}
	for decoder.More() {
		child, err := readJSONValue(decoder)
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, child)
	}
	_, err = decoder.Token()
	return node, err
}

func readDotenv(data []byte) ([]*yaml.Node, error) {
	document := &yaml.Node{Kind: yaml.MappingNode}
	var comments []string
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		name, value, assigns := strings.Cut(line, "=")
		switch {
		case line == "":
		case line[0] == '#':
			comments = append(comments, line)
		case !assigns:
			return nil, errMalformed
		default:
			key := text(name)
			key.HeadComment, comments = strings.Join(comments, "\n"), nil
			document.Content = append(document.Content, key, text(strings.ReplaceAll(value, `\n`, "\n")))
		}
	}
	return []*yaml.Node{document}, nil
}

func readINI(data []byte) ([]*yaml.Node, error) {
	file, err := ini.LoadSources(ini.LoadOptions{AllowNonUniqueSections: true}, data)
	if err != nil {
		return nil, err
	}
	document := &yaml.Node{Kind: yaml.MappingNode}
	for _, section := range file.Sections() {
		entries := &yaml.Node{Kind: yaml.MappingNode, HeadComment: section.Comment}
		for _, entry := range section.Keys() {
			key := text(entry.Name())
			key.HeadComment = entry.Comment
			entries.Content = append(entries.Content, key, text(entry.Value()))
		}
		document.Content = append(document.Content, text(section.Name()), entries)
	}
	return []*yaml.Node{document}, nil
}
