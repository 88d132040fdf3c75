package sops

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The sops program made pgp.yaml for test.asc, and the files groups.* for any two of test.asc, test.agekey and a third key.
func TestKeyring(t *testing.T) {
	pgp, age := readFile(t, "test.asc"), readFile(t, "test.agekey")
	saved := append([]byte("\ufeff"), bytes.ReplaceAll(pgp, []byte("\n"), []byte("\r\n"))...)
	for name, test := range map[string]struct {
		file   string
		secret map[string][]byte
		want   error
	}{
		"OpenPGP":                 {"pgp.yaml", map[string][]byte{"a.asc": pgp}, nil},
		"with a BOM and CRLF":     {"pgp.yaml", map[string][]byte{"a.asc": saved}, nil},
		"no OpenPGP key":          {"pgp.yaml", map[string][]byte{"a.agekey": age}, ErrOtherKey},
		"two groups of three":     {"groups.yaml", map[string][]byte{"a.asc": pgp, "a.agekey": age}, nil},
		"the same, flattened":     {"groups.env", map[string][]byte{"a.asc": pgp, "a.agekey": age}, nil},
		"one group, by OpenPGP":   {"groups.yaml", map[string][]byte{"a.asc": pgp}, ErrWrongKey},
		"one, and one may follow": {"groups.yaml", map[string][]byte{"a.agekey": age}, ErrOtherKey},
	} {
		ring, err := ParseKeyring(test.secret)
		if err != nil {
			t.Fatal(name, err)
		}
		file, err := Parse(readFile(t, test.file), FormatOf(test.file))
		if err != nil {
			t.Fatal(name, err)
		}
		plain, err := file.Decrypt(ring, FormatOf(test.file))
		if !errors.Is(err, test.want) || bytes.Contains(plain, []byte("quiet-heron")) != (test.want == nil) {
			t.Errorf("%s: %q, %v", name, plain, err)
		}
	}
	if _, err := ParseKeyring(map[string][]byte{"a.asc": []byte("quiet-heron")}); err == nil || err.Error() != "a.asc is not an OpenPGP key" {
		t.Errorf("got %v", err)
	}
}

func TestKeyServiceIsAskedLast(t *testing.T) {
	text := strings.Replace(string(readFile(t, "values.yaml")), "sops:\n", "sops:\n    kms: [{arn: key, role: reader, context: {team: shop}, created_at: today, enc: wrapped}]\n", 1)
	file, err := Parse([]byte(text), YAML)
	if err != nil {
		t.Fatal(err)
	}
	var asked []MasterKey
	ring := Keyring{Age: testKeys(t), Service: func(key MasterKey) ([]byte, error) {
		asked = append(asked, key)
		return testKeys(t).dataKey(file.metadata)
	}}
	if _, err := file.Values(ring); err != nil || len(asked) > 0 {
		t.Errorf("with an age key: asked for %v, %v", asked, err)
	}
	ring.Age = nil
	if _, err := file.Values(ring); err != nil || len(asked) != 1 || asked[0].Kind != AWSKMS || asked[0].Encrypted != "wrapped" {
		t.Fatalf("without: asked for %v, %v", asked, err)
	}
	if diff := cmp.Diff(map[string]string{"arn": "key", "role": "reader", "context__map_team": "shop"}, asked[0].Fields); diff != "" {
		t.Error(diff)
	}
}
