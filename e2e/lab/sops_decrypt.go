package lab

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

var encryptedValue = regexp.MustCompile(`^ENC\[AES256_GCM,data:(.*),iv:(.+),tag:(.+),type:(.+)\]$`)

// Decrypt is a stand-in for the SOPS library: it returns a file's objects, decrypted with the age keys of a Secret.
func Decrypt(file string, keys map[string][]byte) ([]*unstructured.Unstructured, error) {
	objects, err := parseObjects(file)
	for _, object := range objects {
		if object.Object["sops"] == nil {
			continue
		}
		gcm, err := openDataKey(object, keys)
		if err != nil {
			return nil, err
		}
		delete(object.Object, "sops")
		if _, err := decryptTree(gcm, object.Object, ""); err != nil {
			return nil, fmt.Errorf("decrypting %s: %w", describe(object), err)
		}
	}
	return objects, err
}

func openDataKey(object *unstructured.Unstructured, keys map[string][]byte) (cipher.AEAD, error) {
	recipients, _, _ := unstructured.NestedSlice(object.Object, "sops", "age")
	for _, recipient := range recipients {
		wrapped := text(&unstructured.Unstructured{Object: recipient.(map[string]any)}, "enc")
		for _, entry := range keys {
			identities, _ := age.ParseIdentities(strings.NewReader(string(entry))) // An entry that is no key opens nothing.
			if reader, err := age.Decrypt(armor.NewReader(strings.NewReader(wrapped)), identities...); err == nil {
				key, _ := io.ReadAll(reader) // A short key is refused next.
				block, err := aes.NewCipher(key)
				if err != nil {
					return nil, err
				}
				return cipher.NewGCMWithNonceSize(block, 32)
			}
		}
	}
	return nil, fmt.Errorf("no key opens %s", describe(object))
}

func decryptTree(gcm cipher.AEAD, value any, path string) (_ any, err error) {
	switch typed := value.(type) {
	case map[string]any:
		for key, item := range typed {
			if typed[key], err = decryptTree(gcm, item, path+key+":"); err != nil {
				return nil, err
			}
		}
	case []any:
		for i, item := range typed {
			if typed[i], err = decryptTree(gcm, item, path); err != nil {
				return nil, err
			}
		}
	case string:
		if parts := encryptedValue.FindStringSubmatch(typed); parts != nil {
			return decryptValue(gcm, parts[1:], path)
		}
	}
	return value, nil
}

func decryptValue(gcm cipher.AEAD, parts []string, path string) (value any, err error) {
	decode := base64.StdEncoding.DecodeString
	data, dataErr := decode(parts[0])
	nonce, nonceErr := decode(parts[1])
	tag, tagErr := decode(parts[2])
	if err := errors.Join(dataErr, nonceErr, tagErr); err != nil {
		return nil, err
	}
	plain, err := gcm.Open(nil, nonce, append(data, tag...), []byte(path))
	if err != nil || parts[3] == "str" {
		return string(plain), err
	}
	err = utiljson.Unmarshal([]byte(strings.ToLower(string(plain))), &value)
	return value, err
}
