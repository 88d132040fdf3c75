package lab

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"
	"sigs.k8s.io/yaml"
)

// EncryptedSecret is a stand-in for the sops program: it returns a Secret that is encrypted for an age recipient
// under a new data key. Its MAC covers nothing, which kustomize-controller does not check.
func EncryptedSecret(recipient, name string, entries map[string]string) (string, error) {
	to, err := age.ParseX25519Recipient(recipient)
	if err != nil {
		return "", err
	}
	random := func() []byte { data := make([]byte, 32); _, _ = rand.Read(data); return data }
	key := random()
	block, _ := aes.NewCipher(key) // The length is one that AES takes.
	gcm, err := cipher.NewGCMWithNonceSize(block, len(key))
	if err != nil {
		return "", err
	}
	encrypt := func(text, boundTo string) string {
		nonce, encode := random(), base64.StdEncoding.EncodeToString
		sealed := gcm.Seal(nil, nonce, []byte(text), []byte(boundTo))
		return fmt.Sprintf("ENC[AES256_GCM,data:%s,iv:%s,tag:%s,type:str]", encode(sealed[:len(text)]), encode(nonce), encode(sealed[len(text):]))
	}
	var wrapped strings.Builder
	armored := armor.NewWriter(&wrapped)
	wrapper, err := age.Encrypt(armored, to)
	if err != nil {
		return "", err
	}
	if _, err := wrapper.Write(key); errors.Join(err, wrapper.Close(), armored.Close()) != nil {
		return "", errors.New("the data key cannot be encrypted")
	}
	data := map[string]string{}
	for key, text := range entries {
		data[key] = encrypt(text, "stringData:"+key+":")
	}
	const modified = "2026-01-01T00:00:00Z"
	text, err := yaml.Marshal(map[string]any{
		"apiVersion": "v1", "kind": "Secret", "metadata": map[string]string{"name": name}, "stringData": data,
		"sops": map[string]any{
			"age":             []map[string]string{{"recipient": recipient, "enc": wrapped.String()}},
			"encrypted_regex": "^(data|stringData)$", "lastmodified": modified, "mac": encrypt("none", modified), "version": "3.10.2",
		},
	})
	return string(text), err
}
