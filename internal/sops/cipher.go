package sops

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"filippo.io/age"
)

// Keys are age identities.
type Keys []age.Identity

// ParseKeys reads the *.agekey entries of a decryption Secret.
func ParseKeys(data map[string][]byte) (Keys, error) {
	var keys Keys
	for _, name := range slices.Sorted(maps.Keys(data)) {
		if path.Ext(name) != ".agekey" {
			continue
		}
		identities, err := age.ParseIdentities(strings.NewReader(string(data[name])))
		if err != nil {
			return nil, fmt.Errorf("%s is not a plain age key", name)
		}
		keys = append(keys, identities...)
	}
	return keys, nil
}

// metadata is a file's SOPS section, flattened as in a dotenv file: age__list_0__map_enc.
type metadata map[string]string

// rule returns the test for whether the value at a path must be encrypted.
func (m metadata) rule() (func(path []string) bool, error) {
	if m["mac"] == "" {
		return nil, errors.New("it has no SOPS metadata")
	}
	if m["encrypted_comment_regex"] != "" || m["unencrypted_comment_regex"] != "" {
		return func([]string) bool { return false }, nil
	}
	pattern, encrypted := "_unencrypted$", false
	switch {
	case m["encrypted_regex"] != "":
		pattern, encrypted = m["encrypted_regex"], true
	case m["unencrypted_regex"] != "":
		pattern = m["unencrypted_regex"]
	case m["encrypted_suffix"] != "":
		pattern, encrypted = regexp.QuoteMeta(m["encrypted_suffix"])+"$", true
	case m["unencrypted_suffix"] != "":
		pattern = regexp.QuoteMeta(m["unencrypted_suffix"]) + "$"
	}
	matcher, err := regexp.Compile(pattern)
	if err != nil {
		return nil, errors.New("its SOPS metadata has an invalid regular expression")
	}
	return func(path []string) bool { return slices.ContainsFunc(path, matcher.MatchString) == encrypted }, nil
}

// Prefix starts every encrypted value.
const Prefix = "ENC[AES256_GCM,"

var ciphertext = regexp.MustCompile(`^ENC\[AES256_GCM,data:([^,]*),iv:([^,]+),tag:([^,]+),type:(\w+)\]$`)

// IsCiphertext reports whether text is one encrypted value.
func IsCiphertext(text string) bool {
	return strings.HasPrefix(text, Prefix) && ciphertext.MatchString(text)
}

func isComment(text string) bool {
	return strings.HasPrefix(text, Prefix) && strings.HasSuffix(text, ",type:comment]")
}

func decrypt(text string, key []byte, path []string) (any, error) {
	damaged := fmt.Errorf("the encrypted value at %s is damaged, or was moved from another key", strings.Join(path, "."))
	parts := ciphertext.FindStringSubmatch(text)
	if parts == nil {
		return nil, damaged
	}
	data, dataErr := base64.StdEncoding.DecodeString(parts[1])
	nonce, nonceErr := base64.StdEncoding.DecodeString(parts[2])
	tag, tagErr := base64.StdEncoding.DecodeString(parts[3])
	block, keyErr := aes.NewCipher(key)
	if errors.Join(dataErr, nonceErr, tagErr, keyErr) != nil {
		return nil, damaged
	}
	gcm, err := cipher.NewGCMWithNonceSize(block, len(nonce))
	if err != nil {
		return nil, damaged
	}
	plain, err := gcm.Open(nil, nonce, append(data, tag...), []byte(strings.Join(path, ":")+":"))
	if err != nil {
		return nil, damaged
	}
	var value any = string(plain)
	switch parts[4] {
	case "int":
		value, err = strconv.ParseInt(string(plain), 10, 64)
	case "float":
		value, err = strconv.ParseFloat(string(plain), 64)
	case "bool":
		value, err = strconv.ParseBool(string(plain))
	}
	if err != nil {
		return nil, damaged
	}
	return value, nil
}

// decryptComments leaves alone a comment that does not decrypt, as SOPS does.
func decryptComments(comments string, key []byte, path []string) string {
	lines := strings.Split(comments, "\n")
	for i, line := range lines {
		text := strings.TrimLeft(line, "#; ")
		if !isComment(text) {
			continue
		}
		// A parser may attach a comment to a node below the one that it belongs to.
		for depth := len(path); depth >= 0; depth-- {
			if plain, err := decrypt(text, key, path[:depth]); err == nil {
				lines[i] = strings.TrimSuffix(line, text) + fmt.Sprint(plain)
				break
			}
		}
	}
	return strings.Join(lines, "\n")
}
