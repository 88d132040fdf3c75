package sops

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"hash"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"filippo.io/age"
	"filippo.io/age/armor"
	"go.yaml.in/yaml/v3"
)

// formatVersion is a release of SOPS that writes files as Encrypt does.
const formatVersion = "3.10.2"

// DataKey encrypts values. It is itself encrypted for each recipient, and so travels with every file.
type DataKey struct {
	Secret  []byte    `json:"secret"`
	Wrapped []Wrapped `json:"wrapped"`
	Made    string    `json:"made"`
}

// Wrapped is a data key that one recipient can open.
type Wrapped struct {
	Recipient string `json:"recipient" yaml:"recipient"`
	Encrypted string `json:"enc" yaml:"enc"`
}

type publicKey interface {
	age.Recipient
	fmt.Stringer
}

func (k Keys) public() (public []publicKey) {
	for _, identity := range k {
		switch typed := identity.(type) {
		case *age.X25519Identity:
			public = append(public, typed.Recipient())
		case *age.HybridIdentity:
			public = append(public, typed.Recipient())
		}
	}
	return public
}

// DataKey returns last if that is for just these keys, and otherwise a new one.
func (k Keys) DataKey(last *DataKey) (*DataKey, error) {
	recipients := k.public()
	if last != nil && slices.EqualFunc(recipients, last.Wrapped, func(to publicKey, w Wrapped) bool { return to.String() == w.Recipient }) {
		return last, nil
	}
	key := &DataKey{Secret: make([]byte, 32), Made: time.Now().UTC().Format(time.RFC3339)}
	_, _ = rand.Read(key.Secret) // It never fails.
	for _, to := range recipients {
		var text strings.Builder
		armored := armor.NewWriter(&text)
		wrapper, err := age.Encrypt(armored, to)
		if err != nil {
			return nil, err
		}
		_, err = wrapper.Write(key.Secret)
		if err := errors.Join(err, wrapper.Close(), armored.Close()); err != nil {
			return nil, err
		}
		key.Wrapped = append(key.Wrapped, Wrapped{to.String(), text.String()})
	}
	return key, nil
}

// Hash returns a hash that only the holders of these keys can compute, so that its sums confirm no guess.
func (k Keys) Hash() hash.Hash {
	return hmac.New(sha256.New, fmt.Appendf(nil, "releasepreview revision %s", k))
}

// Encrypt returns a Kubernetes object as a SOPS file in YAML, with every value encrypted but its API version, kind, name and
// namespace. A value's nonce is a keyed hash of the value and its place, so the same object always gives the same file.
func (k *DataKey) Encrypt(object map[string]any) ([]byte, error) {
	block, err := aes.NewCipher(k.Secret)
	if err != nil {
		return nil, err
	}
	e := &encryption{sum: sha512.New(), hidden: hiddenKeys(object)}
	if e.gcm, err = cipher.NewGCMWithNonceSize(block, sha256.Size); err != nil {
		return nil, err
	}
	metadata, _ := object["metadata"].(map[string]any)
	identity := fmt.Sprintf("%q", []any{object["apiVersion"], object["kind"], metadata["namespace"], metadata["name"]})
	if e.nonceKey, err = hkdf.Key(sha256.New, k.Secret, nil, identity, sha256.Size); err != nil {
		return nil, err
	}
	document, err := e.node(object, nil, "")
	if err != nil {
		return nil, err
	}
	var patterns []string
	for _, key := range e.hidden {
		patterns = append(patterns, regexp.QuoteMeta(key))
	}
	var section yaml.Node
	if err := section.Encode(struct {
		Age          []Wrapped `yaml:"age"`
		LastModified string    `yaml:"lastmodified"`
		MAC          string    `yaml:"mac"`
		Pattern      string    `yaml:"encrypted_regex"`
		Version      string    `yaml:"version"`
	}{k.Wrapped, k.Made, e.seal(fmt.Sprintf("%X", e.sum.Sum(nil)), "str", k.Made, ""), "^(" + strings.Join(patterns, "|") + ")$", formatVersion}); err != nil {
		return nil, err
	}
	document.Content = append(document.Content, text("sops"), &section)
	var out bytes.Buffer
	err = writeYAML(&out, []*yaml.Node{document})
	return out.Bytes(), err
}

// hiddenKeys are those under which all is encrypted. Naming the readable ones instead would also spare every nested "name".
func hiddenKeys(object map[string]any) (keys []string) {
	for key := range object {
		if key != "apiVersion" && key != "kind" && key != "metadata" {
			keys = append(keys, key)
		}
	}
	metadata, _ := object["metadata"].(map[string]any)
	for key := range metadata {
		if key != "name" && key != "namespace" {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// encryption is the writing of one file.
type encryption struct {
	gcm      cipher.AEAD
	nonceKey []byte
	hidden   []string
	// sum covers the values in the file's order, for the MAC.
	sum hash.Hash
}

// node encrypts a value. SOPS binds it to its keys; indexes are its positions in the lists on the way.
func (e *encryption) node(value any, keys []string, indexes string) (*yaml.Node, error) {
	var plain, kind string
	switch typed := value.(type) {
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}, nil
	case map[string]any:
		mapping := &yaml.Node{Kind: yaml.MappingNode}
		for _, key := range slices.Sorted(maps.Keys(typed)) {
			child, err := e.node(typed[key], append(slices.Clip(keys), key), indexes)
			if err != nil {
				return nil, err
			}
			mapping.Content = append(mapping.Content, quotedUnlessPlain(key), child)
		}
		return mapping, nil
	case []any:
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for i, item := range typed {
			child, err := e.node(item, keys, indexes+"/"+strconv.Itoa(i))
			if err != nil {
				return nil, err
			}
			list.Content = append(list.Content, child)
		}
		return list, nil
	case string:
		plain, kind = typed, "str"
	case int64:
		plain, kind = strconv.FormatInt(typed, 10), "int"
	case float64:
		plain, kind = strconv.FormatFloat(typed, 'f', -1, 64), "float"
	case bool:
		plain, kind = map[bool]string{true: "True", false: "False"}[typed], "bool"
	default:
		return nil, fmt.Errorf("a %T cannot be encrypted", value)
	}
	e.sum.Write([]byte(plain))
	if plain == "" || !slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(e.hidden, key) }) {
		return quotedUnlessPlain(plain), nil
	}
	return text(e.seal(plain, kind, strings.Join(keys, ":")+":", indexes)), nil
}

// plainWord is what every version of YAML reads as a string: "on", "no" and "1:30" are not.
var plainWord = regexp.MustCompile(`^[A-Za-z][\w./-]{3,}$`)

func quotedUnlessPlain(value string) *yaml.Node {
	node := text(value)
	if !plainWord.MatchString(value) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func (e *encryption) seal(plain, kind, boundTo, indexes string) string {
	keyed := hmac.New(sha256.New, e.nonceKey)
	fmt.Fprintf(keyed, "%q%q%q", boundTo, indexes, plain)
	nonce, encode := keyed.Sum(nil), base64.StdEncoding.EncodeToString
	sealed := e.gcm.Seal(nil, nonce, []byte(plain), []byte(boundTo))
	return fmt.Sprintf("%sdata:%s,iv:%s,tag:%s,type:%s]", Prefix, encode(sealed[:len(plain)]), encode(nonce), encode(sealed[len(plain):]), kind)
}
