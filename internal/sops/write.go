package sops

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"gopkg.in/ini.v1"
)

// write lays a file out as SOPS does, since a generated Secret's name is a hash of these bytes.
func write(documents []*yaml.Node, format Format) ([]byte, error) {
	var out bytes.Buffer
	var err error
	switch {
	case len(documents) == 0:
	case format == YAML:
		err = writeYAML(&out, documents)
	case format == JSON:
		var compact bytes.Buffer
		writeJSON(&compact, documents[0])
		err = json.Indent(&out, append(compact.Bytes(), '\n'), "", "\t")
	case format == Dotenv:
		err = writeDotenv(&out, documents[0])
	case format == INI:
		err = writeINI(&out, documents[0])
	default:
		err = errMalformed
		for pair := range slices.Chunk(documents[0].Content, 2) {
			if pair[0].Value == "data" && pair[1].Kind == yaml.ScalarNode {
				return []byte(pair[1].Value), nil
			}
		}
	}
	if err != nil {
		return nil, fmt.Errorf("its content cannot be written in %s format", format)
	}
	return out.Bytes(), nil
}

func writeYAML(out *bytes.Buffer, documents []*yaml.Node) error {
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(4)
	for _, document := range documents {
		if last := len(document.Content) - 2; last >= 0 && document.FootComment != "" {
			document.Content[last].FootComment, document.FootComment = document.FootComment, ""
		}
		attachComments(document)
		if err := encoder.Encode(document); err != nil {
			return err
		}
	}
	return encoder.Close()
}

func isCommentItem(node *yaml.Node) bool { return node.Tag == commentTag || isComment(node.Value) }

// attachComments turns the list items that stand for comments back into comments.
func attachComments(node *yaml.Node) {
	var items []*yaml.Node
	var comments []string
	for _, child := range node.Content {
		if node.Kind == yaml.SequenceNode && isCommentItem(child) {
			comments = append(comments, child.Value)
			continue
		}
		if len(comments) > 0 {
			child.HeadComment, comments = strings.Join(comments, "\n"), nil
		}
		attachComments(child)
		items = append(items, child)
	}
	if len(comments) > 0 && len(items) > 0 {
		items[len(items)-1].FootComment = strings.Join(comments, "\n")
	}
	node.Content = items
}

func writeJSON(out *bytes.Buffer, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		switch node.ShortTag() {
		case "!!null":
			out.WriteString("null")
		case "!!int", "!!float", "!!bool":
			out.WriteString(node.Value)
		default:
			quoted, _ := json.Marshal(node.Value) // A string always encodes.
			out.Write(quoted)
		}
		return
	}
	brackets := "[]"
	if node.Kind == yaml.MappingNode {
		brackets = "{}"
	}
	out.WriteByte(brackets[0])
	for i, child := range slices.DeleteFunc(slices.Clone(node.Content), isCommentItem) {
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			out.WriteByte(':')
		} else if i > 0 {
			out.WriteByte(',')
		}
		writeJSON(out, child)
	}
	out.WriteByte(brackets[1])
}

func writeDotenv(out *bytes.Buffer, document *yaml.Node) error {
	for pair := range slices.Chunk(document.Content, 2) {
		if pair[1].Kind != yaml.ScalarNode {
			return errMalformed
		}
		if pair[0].HeadComment != "" {
			out.WriteString(pair[0].HeadComment + "\n")
		}
		out.WriteString(pair[0].Value + "=" + strings.ReplaceAll(pair[1].Value, "\n", `\n`) + "\n")
	}
	if document.FootComment != "" {
		out.WriteString(document.FootComment + "\n")
	}
	return nil
}

func writeINI(out *bytes.Buffer, document *yaml.Node) error {
	file := ini.Empty(ini.LoadOptions{AllowNonUniqueSections: true})
	file.DeleteSection(ini.DefaultSection)
	for pair := range slices.Chunk(document.Content, 2) {
		section, err := file.NewSection(pair[0].Value)
		if err != nil || pair[1].Kind != yaml.MappingNode {
			return errMalformed
		}
		section.Comment = pair[1].HeadComment
		for entry := range slices.Chunk(pair[1].Content, 2) {
			key, err := section.NewKey(entry[0].Value, entry[1].Value)
			if err != nil {
				return err
			}
			key.Comment = entry[0].HeadComment
		}
	}
	_, err := file.WriteTo(out)
	return err
}
