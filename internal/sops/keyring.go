package sops

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"filippo.io/age"
	agearmor "filippo.io/age/armor"
	"github.com/ProtonMail/go-crypto/openpgp"
	pgparmor "github.com/ProtonMail/go-crypto/openpgp/armor"
)

// SOPS encrypts a file with one data key, and stores that once for each master key. With several
// key groups, each group's master keys hold a share of it instead, and enough shares make the key.

// The kinds of master key, by their names in a file.
const (
	Age           = "age"
	OpenPGP       = "pgp"
	Vault         = "hc_vault"
	AWSKMS        = "kms"
	AzureKeyVault = "azure_kv"
	GCPKMS        = "gcp_kms"
)

// maxKeyBytes is above the length of a data key, and of a share.
const maxKeyBytes = 64

// MasterKey is one entry in a file's list of keys.
type MasterKey struct {
	Kind string
	// Fields say which key it is, such as arn. Those of a nested mapping are named like context__map_team.
	Fields map[string]string
	// Encrypted is the data key, or the share.
	Encrypted string

	group string
}

// ID is equal for entries that send the same identity to the same key. An encryption context, and a key's version, are no part of it.
func (k MasterKey) ID() string {
	id := []string{k.Kind}
	for _, name := range []string{"vault_address", "engine_path", "key_name", "arn", "role", "vault_url", "name", "resource_id"} {
		id = append(id, strconv.Quote(k.Fields[name]))
	}
	return strings.Join(id, " ")
}

var masterKeyField = regexp.MustCompile(`^((?:key_groups__list_(\d+)__map_)?([a-z_]+?)__list_\d+)__map_(.+)$`)

// MasterKeysIn returns the master keys of a file, which need not be encrypted.
func MasterKeysIn(name string, data []byte) []MasterKey {
	format, isEncrypted := Detect(name, data)
	if !isEncrypted || len(data) > MaxFileBytes {
		return nil
	}
	_, fields, _ := read(bytes.TrimPrefix(data, []byte("\ufeff")), format) // A broken file has no fields.
	return fields.masterKeys()
}

// masterKeys returns those that need no key service first.
func (m metadata) masterKeys() []MasterKey {
	byPlace := map[string]MasterKey{}
	for name, value := range m {
		parts := masterKeyField.FindStringSubmatch(name)
		if parts == nil || parts[3] == "key_groups" {
			continue
		}
		key, known := byPlace[parts[1]]
		if !known {
			key = MasterKey{Kind: parts[3], Fields: map[string]string{}, group: cmp.Or(parts[2], "0")}
		}
		if parts[4] == "enc" {
			key.Encrypted = value
		} else if parts[4] != "created_at" {
			key.Fields[parts[4]] = value
		}
		byPlace[parts[1]] = key
	}
	var local, remote []MasterKey
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		if key := byPlace[place]; key.Kind == Age || key.Kind == OpenPGP {
			local = append(local, key)
		} else {
			remote = append(remote, key)
		}
	}
	return append(local, remote...)
}

// Opener is a Keyring, or age Keys alone.
type Opener interface {
	dataKey(fields metadata) ([]byte, error)
}

func (k Keys) dataKey(fields metadata) ([]byte, error) { return Keyring{Age: k}.dataKey(fields) }

// Keyring is all that a Kustomization decrypts with.
type Keyring struct {
	Age     Keys
	OpenPGP openpgp.EntityList
	// Service, if set, has a key service decrypt a master key's entry. Its error is shown, so must quote no answer.
	Service func(MasterKey) ([]byte, error)
}

// ParseKeyring reads the *.agekey and *.asc entries of a decryption Secret.
func ParseKeyring(data map[string][]byte) (ring Keyring, err error) {
	for _, name := range slices.Sorted(maps.Keys(data)) {
		if path.Ext(name) != ".asc" {
			continue
		}
		entities, err := readOpenPGP(data[name])
		if err != nil {
			return ring, fmt.Errorf("%s is not an OpenPGP key", name)
		}
		ring.OpenPGP = append(ring.OpenPGP, entities...)
	}
	ring.Age, err = ParseKeys(data)
	return ring, err
}

// readOpenPGP takes what `gpg --import` does: binary keys, or any number of armored blocks.
func readOpenPGP(data []byte) (entities openpgp.EntityList, err error) {
	const begin = "-----BEGIN PGP "
	blocks := strings.Split(string(data), begin)[1:]
	if len(blocks) == 0 {
		return openpgp.ReadKeyRing(bytes.NewReader(data))
	}
	for _, block := range blocks {
		more, err := openpgp.ReadArmoredKeyRing(strings.NewReader(begin + block))
		if err != nil {
			return nil, err
		}
		entities = append(entities, more...)
	}
	return entities, nil
}

func (r Keyring) dataKey(fields metadata) ([]byte, error) {
	keys, groups := fields.masterKeys(), map[string]bool{}
	for _, key := range keys {
		groups[key.group] = true
	}
	needed := len(groups)
	if threshold, _ := strconv.Atoi(fields["shamir_threshold"]); threshold > 1 && needed > 1 {
		needed = threshold
	}
	shares, failure := map[string][]byte{}, ErrWrongKey
	for _, key := range keys {
		if shares[key.group] != nil {
			continue
		}
		share, err := r.open(key)
		switch {
		case err == nil && len(groups) == 1:
			return share, nil
		case err == nil:
			if shares[key.group] = share; len(shares) >= needed {
				return combine(slices.Collect(maps.Values(shares)))
			}
		case !errors.Is(err, ErrWrongKey):
			failure = fmt.Errorf("%w: %w", ErrOtherKey, err)
		}
	}
	return nil, failure
}

// open returns ErrWrongKey only where Flux is sure to fail on this master key too.
func (r Keyring) open(key MasterKey) ([]byte, error) {
	var plain io.Reader
	switch {
	case key.Kind == Age:
		var err error
		if plain, err = age.Decrypt(agearmor.NewReader(strings.NewReader(key.Encrypted)), r.Age...); err != nil {
			return nil, ErrWrongKey
		}
	case key.Kind == OpenPGP && len(r.OpenPGP) == 0:
		return nil, errors.New("the decryption Secret has no OpenPGP key")
	case key.Kind == OpenPGP:
		block, err := pgparmor.Decode(strings.NewReader(key.Encrypted))
		if err != nil {
			return nil, ErrWrongKey
		}
		message, err := openpgp.ReadMessage(block.Body, r.OpenPGP, nil, nil)
		if err != nil {
			// GnuPG, which Flux runs, knows ciphers and formats that this library does not.
			return nil, errors.New("none of the OpenPGP keys opens it")
		}
		plain = message.UnverifiedBody
	case r.Service == nil:
		return nil, fmt.Errorf("only the controller asks a key service for a key of the kind %.20s", key.Kind)
	default:
		return r.Service(key)
	}
	share, err := io.ReadAll(io.LimitReader(plain, maxKeyBytes))
	if err != nil {
		return nil, ErrWrongKey
	}
	return share, nil
}

// combine recovers a secret from Shamir's shares. Each holds one point of a polynomial
// over GF(256) for each byte of the secret, and then the x that its points share.
func combine(shares [][]byte) ([]byte, error) {
	last := len(shares[0]) - 1
	if last < 1 || slices.ContainsFunc(shares, func(share []byte) bool { return len(share) != last+1 }) {
		return nil, errors.New("the shares of its key groups do not fit together")
	}
	secret := make([]byte, last)
	for i, share := range shares {
		weight := byte(1)
		for j, other := range shares {
			if i != j {
				weight = multiply(weight, multiply(other[last], invert(other[last]^share[last])))
			}
		}
		for at := range secret {
			secret[at] ^= multiply(weight, share[at])
		}
	}
	return secret, nil
}

// multiply works in the field of AES, in constant time.
func multiply(a, b byte) (product byte) {
	for range 8 {
		product ^= a & -(b & 1)
		a, b = a<<1^0x1b&-(a>>7), b>>1
	}
	return product
}

// invert raises to the power of 254.
func invert(a byte) byte {
	inverse := byte(1)
	for range 7 {
		a = multiply(a, a)
		inverse = multiply(inverse, a)
	}
	return inverse
}
