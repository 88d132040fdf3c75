// Package manifest reads and identifies the objects of a release.
package manifest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/packed"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The kinds that are treated specially.
var (
	Secret    = schema.GroupKind{Kind: "Secret"}
	Namespace = schema.GroupKind{Kind: "Namespace"}
	CRD       = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// Key identifies an object whatever its API version.
type Key struct {
	schema.GroupKind
	Namespace, Name string
}

// KeyOf returns an object's key.
func KeyOf(object *unstructured.Unstructured) Key {
	return Key{object.GroupVersionKind().GroupKind(), object.GetNamespace(), object.GetName()}
}

// Compare orders keys by kind, namespace and name.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Kind, other.Kind), cmp.Compare(k.Namespace, other.Namespace), cmp.Compare(k.Name, other.Name), cmp.Compare(k.Group, other.Group))
}

// IDOf returns an object's identity as reports give it.
func IDOf(object *unstructured.Unstructured) v1alpha1.ResourceID {
	return v1alpha1.ResourceID{APIVersion: object.GetAPIVersion(), Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// ObjectOf wraps an object's content as fieldpath returns it.
func ObjectOf(tree any) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: tree.(map[string]any)}
}

// Index returns the objects by key.
func Index(objects []*unstructured.Unstructured) map[Key]*unstructured.Unstructured {
	index := make(map[Key]*unstructured.Unstructured, len(objects))
	for _, object := range objects {
		index[KeyOf(object)] = object
	}
	return index
}

// Encoded is a list of objects as packed lines of JSON, which take a fraction of their memory in a cache. Two can be appended.
type Encoded packed.Bytes

// lines are objects as JSON, each followed by a line feed.
type lines []byte

// Parse reads a YAML stream as Helm does: empty documents are skipped and lists are flattened.
// Its errors quote nothing from the text.
func Parse(text string) (Encoded, error) {
	var objects lines
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))))
	for n := 1; ; n++ {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return Encoded(packed.Pack(objects)), nil
		}
		if err == nil {
			document, err = yaml.YAMLToJSON(document)
		}
		if err != nil {
			return nil, fmt.Errorf("document %d is not valid YAML", n)
		}
		if objects, err = objects.add(document); err != nil {
			return nil, fmt.Errorf("document %d %w", n, err)
		}
	}
}

// EncodeJSON packs objects that are compact JSON already.
func EncodeJSON(objects ...[]byte) Encoded {
	var all lines
	for _, object := range objects {
		all = append(append(all, object...), '\n')
	}
	return Encoded(packed.Pack(all))
}

// Encode packs objects.
func Encode(objects []*unstructured.Unstructured) (Encoded, error) {
	texts := make([][]byte, len(objects))
	for i, object := range objects {
		var err error
		if texts[i], err = json.Marshal(object.Object); err != nil {
			return nil, err
		}
	}
	return EncodeJSON(texts...), nil
}

func (e lines) add(document []byte) (lines, error) {
	if string(document) == "null" {
		return e, nil
	}
	var head struct {
		APIVersion string          `json:"apiVersion"`
		Kind       string          `json:"kind"`
		Items      json.RawMessage `json:"items"`
	}
	if utiljson.Unmarshal(document, &head) != nil || head.APIVersion == "" || head.Kind == "" {
		return nil, errors.New("lacks apiVersion or kind")
	}
	var items []json.RawMessage
	if !strings.HasSuffix(head.Kind, "List") || json.Unmarshal(head.Items, &items) != nil {
		return append(append(e, document...), '\n'), nil
	}
	for _, item := range items {
		var err error
		if e, err = e.add(item); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// JSON returns the text of each object.
func (e Encoded) JSON() [][]byte { return slices.Collect(bytes.Lines(packed.Bytes(e).Unpack())) }

// Equal reports whether both hold the same objects in the same order.
func (e Encoded) Equal(other Encoded) bool {
	return slices.EqualFunc(e.JSON(), other.JSON(), bytes.Equal)
}

// Decode returns the objects, which the caller then owns.
func (e Encoded) Decode() ([]*unstructured.Unstructured, error) {
	return e.decodeWith(decodeJSON)
}

func (e Encoded) decodeWith(decode func([]byte) (map[string]any, error)) ([]*unstructured.Unstructured, error) {
	texts := e.JSON()
	objects := make([]*unstructured.Unstructured, len(texts))
	for i, data := range texts {
		content, err := decode(data)
		if err != nil {
			return nil, fmt.Errorf("object %d is not valid JSON", i+1)
		}
		objects[i] = &unstructured.Unstructured{Object: content}
	}
	return objects, nil
}

func decodeJSON(data []byte) (content map[string]any, err error) {
	err = utiljson.Unmarshal(data, &content)
	return content, err
}

// Definition is what a CustomResourceDefinition adds to the API.
type Definition struct {
	schema.GroupKind
	Versions   []string
	Namespaced bool
}

// DefinitionOf reads a CustomResourceDefinition.
func DefinitionOf(crd *unstructured.Unstructured) Definition {
	text := func(fields ...string) string {
		value, _, _ := unstructured.NestedString(crd.Object, fields...)
		return value
	}
	definition := Definition{
		GroupKind:  schema.GroupKind{Group: text("spec", "group"), Kind: text("spec", "names", "kind")},
		Namespaced: text("spec", "scope") != "Cluster",
	}
	versions, _, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "versions")
	list, _ := versions.([]any)
	for _, item := range list {
		version, _ := item.(map[string]any)
		if name, _ := version["name"].(string); version["served"] == true {
			definition.Versions = append(definition.Versions, name)
		}
	}
	return definition
}

// Serves reports whether objects of that kind and version can be made.
func (d Definition) Serves(kind schema.GroupVersionKind) bool {
	return d.GroupKind == kind.GroupKind() && slices.Contains(d.Versions, kind.Version)
}

// String returns Kind/namespace/name. A generated Secret's name loses its hash, which could confirm a guess at its content.
func (k Key) String() string {
	if k.GroupKind == Secret {
		k.Name = secrets.BaseName(k.Name)
	}
	return v1alpha1.ResourceID{Kind: k.Kind, Namespace: k.Namespace, Name: k.Name}.String()
}

// NewKey returns the key of an object by its parts.
func NewKey(kind schema.GroupKind, namespace, name string) Key { return Key{kind, namespace, name} }

// NamespacedName returns the name under which a client reads the object.
func (k Key) NamespacedName() types.NamespacedName {
	return types.NamespacedName{Namespace: k.Namespace, Name: k.Name}
}
