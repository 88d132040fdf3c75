// Package sops reads files that SOPS encrypted, with age and OpenPGP keys or through a
// KeyService. Its errors quote neither content nor keys.
//
// Like kustomize-controller it does not check a file's MAC, which Kustomize
// breaks by editing metadata. Each value is authenticated with its path.
package sops

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Format is one of the ways in which SOPS stores a file.
type Format string

// The formats of SOPS.
const (
	YAML   Format = "yaml"
	JSON   Format = "json"
	Dotenv Format = "dotenv"
	INI    Format = "ini"
	Binary Format = "binary"
)

// MaxFileBytes is the size above which kustomize-controller refuses to decrypt.
const MaxFileBytes = 5 << 20

var (
	// ErrOtherKey means that the file takes a key that could not be used here, and that Flux may have.
	ErrOtherKey = errors.New("its key is out of reach")
	// ErrWrongKey means that only age keys open the file, and none of those given does.
	ErrWrongKey = errors.New("it is not encrypted for any of the age keys")
)

// FormatOf returns the format that a file's name implies.
func FormatOf(name string) Format {
	switch path.Ext(name) {
	case ".yaml", ".yml":
		return YAML
	case ".json", ".dockerconfigjson":
		return JSON
	case ".env":
		return Dotenv
	case ".ini":
		return INI
	default:
		return Binary
	}
}

// Marks reports whether data bears the mark of an encrypted file of this format.
func (f Format) Marks(data []byte) bool {
	mark := `"mac": "ENC[`
	switch f {
	case YAML:
		mark = "mac: ENC["
	case Dotenv:
		mark = "sops_mac=ENC["
	case INI:
		mark = "[sops]"
	}
	return bytes.Contains(data, []byte(mark))
}

// Detect returns the format of an encrypted file. The name decides between formats that look alike.
func Detect(name string, data []byte) (Format, bool) {
	for _, format := range []Format{FormatOf(name), YAML, JSON, Dotenv, INI} {
		if format.Marks(data) {
			return format, true
		}
	}
	return "", false
}

// File is an encrypted file, parsed.
type File struct {
	documents []*yaml.Node
	metadata  metadata
}

// Parse reads an encrypted file, and checks what can be checked without a key.
func Parse(data []byte, format Format) (*File, error) {
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", MaxFileBytes>>20)
	}
	documents, fields, err := read(bytes.TrimPrefix(data, []byte("\ufeff")), format)
	if err != nil {
		return nil, fmt.Errorf("it is not a valid SOPS file in %s format", format)
	}
	file := &File{documents: documents, metadata: fields}
	encrypts, err := fields.rule()
	if err != nil {
		return nil, err
	}
	return file, file.walk(func(node *yaml.Node, keys []string) error {
		if node.Kind == yaml.ScalarNode && node.Value != "" && node.ShortTag() != "!!null" && encrypts(keys) && !IsCiphertext(node.Value) {
			return fmt.Errorf("%s is not encrypted, although the file's SOPS rules say that it is", strings.Join(keys, "."))
		}
		return nil
	})
}

// Ciphertext returns the file without its SOPS metadata, and with its values still encrypted.
func (f *File) Ciphertext(format Format) ([]byte, error) { return write(f.documents, format) }

// Values maps each encrypted value of the file to a string, int64, float64 or bool.
func (f *File) Values(keys Opener) (map[string]any, error) {
	key, err := keys.dataKey(f.metadata)
	if err != nil {
		return nil, err
	}
	values := map[string]any{}
	return values, f.walk(func(node *yaml.Node, path []string) (err error) {
		if IsCiphertext(node.Value) && !isComment(node.Value) {
			values[node.Value], err = decrypt(node.Value, key, path)
		}
		return err
	})
}

// Decrypt returns the plain file in the given format. It uses the File up.
func (f *File) Decrypt(keys Opener, format Format) ([]byte, error) {
	key, err := keys.dataKey(f.metadata)
	if err != nil {
		return nil, err
	}
	err = f.walk(func(node *yaml.Node, path []string) error {
		for _, comment := range []*string{&node.HeadComment, &node.LineComment, &node.FootComment} {
			*comment = decryptComments(*comment, key, path)
		}
		if !IsCiphertext(node.Value) {
			return nil
		}
		if isComment(node.Value) {
			*node = yaml.Node{Kind: yaml.ScalarNode, Tag: commentTag, Value: decryptComments("#"+node.Value, key, path)}
			return nil
		}
		value, err := decrypt(node.Value, key, path)
		if err != nil {
			return err
		}
		var plain yaml.Node
		if err := plain.Encode(value); err != nil {
			return fmt.Errorf("%s cannot be written", strings.Join(path, "."))
		}
		if strings.HasSuffix(node.Value, "type:time]") {
			plain.Tag, plain.Style = "!!timestamp", 0
		}
		node.Tag, node.Value, node.Style = plain.Tag, plain.Value, plain.Style
		if text, ok := value.(string); ok && plain.Tag == "!!binary" {
			node.Tag, node.Value = "", text
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return write(f.documents, format)
}

// walk visits every node with the keys that lead to it. A key is visited for its comments alone.
func (f *File) walk(visit func(node *yaml.Node, path []string) error) error {
	var descend func(node *yaml.Node, path []string) error
	descend = func(node *yaml.Node, path []string) error {
		if err := visit(node, path); err != nil {
			return err
		}
		for i, child := range node.Content {
			var err error
			switch {
			case node.Kind != yaml.MappingNode:
				err = descend(child, path)
			case i%2 == 1:
				err = descend(child, append(path[:len(path):len(path)], node.Content[i-1].Value))
			default:
				comments := yaml.Node{HeadComment: child.HeadComment, LineComment: child.LineComment, FootComment: child.FootComment}
				err = visit(&comments, path)
				child.HeadComment, child.LineComment, child.FootComment = comments.HeadComment, comments.LineComment, comments.FootComment
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	for _, document := range f.documents {
		if err := descend(document, nil); err != nil {
			return err
		}
	}
	return nil
}
