package kustomize

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/kustomize/api/hasher"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/kyaml/yaml"
	sigsyaml "sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const markerPrefix = "kustomize.toolkit.fluxcd.io/"

// Object is one built object.
type Object struct {
	schema.GroupKind
	Namespace, Name string
	JSON            []byte
	// Digest is that of JSON.
	Digest string
	// Flaw is why the API server is sure to refuse the object.
	Flaw string

	// Sealed is set if JSON holds ciphertext that Flux would decrypt.
	Sealed bool
	// Envelope is the object with its SOPS metadata, if it was encrypted as a whole.
	Envelope []byte
	// Hashed is set for a sealed Secret whose name ends in a hash of its ciphertext.
	Hashed bool

	// Verbatim turns substitution off.
	Verbatim bool
	// Variables are those that substitution looked up for this object.
	Variables []string
}

// String returns Kind/namespace/name.
func (o *Object) String() string {
	if o.Namespace == "" {
		return o.Kind + "/" + o.Name
	}
	return o.Kind + "/" + o.Namespace + "/" + o.Name
}

// Parse returns a fresh copy of the object.
func (o *Object) Parse() (*unstructured.Unstructured, error) {
	parsed := &unstructured.Unstructured{}
	if err := parsed.UnmarshalJSON(o.JSON); err != nil {
		return nil, failure("%s is not a Kubernetes object", o)
	}
	return parsed, nil
}

// Set replaces the object's content.
func (o *Object) Set(content *unstructured.Unstructured) (err error) {
	o.GroupKind, o.Namespace, o.Name = content.GroupVersionKind().GroupKind(), content.GetNamespace(), content.GetName()
	if o.JSON, err = json.Marshal(content.Object); err != nil {
		return err
	}
	if o.JSON, err = throughYAML(o.JSON); err != nil {
		return failure("%s holds a control character, which Flux cannot write as YAML; remove it, or encode the value", o)
	}
	o.Digest, o.Flaw = digestOf(o.JSON), flawOf(content)
	return nil
}

// throughYAML takes the last step of Flux's build, which parses each object's JSON as YAML. JSON
// leaves the characters from DEL upwards unescaped; YAML refuses some, and folds U+0085 into a space.
func throughYAML(data []byte) ([]byte, error) {
	if !bytes.ContainsFunc(data, func(r rune) bool { return r >= 0x7f && r <= 0x9f || r == 0xfffe || r == 0xffff }) {
		return data, nil
	}
	return sigsyaml.YAMLToJSON(data)
}

// newObject returns nil for a document that Flux drops.
func newObject(built *resource.Resource, decrypts bool) (*Object, error) {
	if built.GetName() == "" || built.GetKind() == "" || built.GetApiVersion() == "" {
		return nil, failure("%s/%s lacks an apiVersion, kind or name", built.GetKind(), built.GetName())
	}
	data, err := built.MarshalJSON()
	if err != nil {
		return nil, err
	}
	object := &Object{GroupKind: schema.GroupKind{Kind: built.GetKind()}, Namespace: built.GetNamespace(), Name: built.GetName(), JSON: data}
	content, err := object.Parse()
	if err != nil || ssautil.IsKustomization(content) {
		return nil, err
	}
	const substitute = markerPrefix + "substitute"
	object.Verbatim = built.GetLabels()[substitute] == "disabled" || built.GetAnnotations()[substitute] == "disabled"
	if !strings.EqualFold(content.GetAnnotations()[markerPrefix+"decrypt"], "disabled") {
		if err := object.seal(content, decrypts); err != nil {
			return nil, err
		}
	}
	return object, object.Set(content)
}

// seal notes whether the object holds ciphertext, and sets its SOPS metadata aside.
func (o *Object) seal(content *unstructured.Unstructured, decrypts bool) error {
	_, hasMetadata := content.Object["sops"]
	mac, _, _ := unstructured.NestedString(content.Object, "sops", "mac")
	if hasMetadata && (!decrypts || mac == "") && ssautil.IsSecret(content) {
		return failure("%s is encrypted with SOPS, and cannot be applied without spec.decryption and intact SOPS metadata", o)
	}
	if !decrypts {
		return nil
	}
	if mac != "" {
		parsed, err := sops.Parse(o.JSON, sops.JSON)
		if err != nil {
			return failure("%s cannot be decrypted: %v", o, err)
		}
		o.Envelope = o.JSON
		if o.JSON, err = parsed.Ciphertext(sops.JSON); err != nil {
			return err
		}
		if err := content.UnmarshalJSON(o.JSON); err != nil {
			return err
		}
	}
	o.Sealed = bytes.Contains(o.JSON, []byte(sops.Prefix)) || holdsEncryptedData(content)
	if o.Sealed && ssautil.IsSecret(content) {
		hash, err := NameHash(content)
		o.Hashed = err == nil && strings.HasSuffix(o.Name, "-"+hash)
	}
	return nil
}

func holdsEncryptedData(content *unstructured.Unstructured) bool {
	if !ssautil.IsSecret(content) {
		return false
	}
	data, _, _ := unstructured.NestedStringMap(content.Object, "data")
	for key, encoded := range data {
		value, _ := base64.StdEncoding.DecodeString(encoded)
		if _, isFile := sops.Detect(key, value); isFile || sops.IsCiphertext(string(value)) {
			return true
		}
	}
	return false
}

// NameHash returns the suffix that a generator gives to this content.
func NameHash(content *unstructured.Unstructured) (string, error) {
	node, err := yaml.FromMap(content.Object)
	if err != nil {
		return "", err
	}
	return (&hasher.Hasher{}).Hash(node)
}

// flawOf finds the common mistakes for which Flux applies nothing of a Kustomization.
func flawOf(content *unstructured.Unstructured) string {
	kind := content.GroupVersionKind()
	holdsData := kind.Group == "" && (kind.Kind == "ConfigMap" || kind.Kind == "Secret")
	if ssautil.AnyInMetadata(content, map[string]string{markerPrefix + "reconcile": "disabled", markerPrefix + "ssa": "Ignore"}) {
		return ""
	}
	if content.GetNamespace() == "" && (holdsData || strings.HasSuffix(kind.Group, ".toolkit.fluxcd.io")) {
		return NoNamespace
	}
	if !holdsData {
		return ""
	}
	for _, field := range []string{"data", "stringData", "binaryData"} {
		entries, _ := content.Object[field].(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if _, isText := entries[key].(string); !isText && entries[key] != nil {
				return "its " + field + "." + key + " is not a string; quote it"
			}
		}
	}
	return ""
}

// NoNamespace is the Flaw of an object that needs a namespace.
const NoNamespace = "it has no namespace; set one, or spec.targetNamespace"
