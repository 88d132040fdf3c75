package sops

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/google/go-cmp/cmp"
)

// The files in testdata come from the sops program: NAME from `sops -e`, and NAME.plain from `sops -d`.

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func testKeys(t testing.TB) Keys {
	t.Helper()
	keys, err := ParseKeys(map[string][]byte{"test.agekey": readFile(t, "test.agekey"), "other.asc": []byte("not for age")})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func open(data []byte, format Format, keys Keys) ([]byte, error) {
	file, err := Parse(data, format)
	if err != nil {
		return nil, err
	}
	return file.Decrypt(keys, format)
}

var fixtures = []string{"values.yaml", "values.json", "app.env", "app.ini", "blob.bin"}

func TestDecryptsToTheSameBytesAsSOPS(t *testing.T) {
	for _, name := range fixtures {
		t.Run(name, func(t *testing.T) {
			data := readFile(t, name)
			format, encrypted := Detect(name, data)
			if !encrypted || format != FormatOf(name) {
				t.Fatalf("detected %q, %t", format, encrypted)
			}
			plain, err := open(data, format, testKeys(t))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(readFile(t, name+".plain")), string(plain)); diff != "" {
				t.Error(diff)
			}
			if _, encrypted := Detect(name, plain); encrypted {
				t.Error("the plain file is taken to be encrypted")
			}
			saved := append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
			if plain, err = open(saved, format, testKeys(t)); err != nil || !bytes.Contains(plain, []byte("quiet-heron")) {
				t.Errorf("with a BOM and CRLF: %q, %v", plain, err)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	stranger, err := age.GenerateX25519Identity()
	if err != nil {
		t.Fatal(err)
	}
	good := string(readFile(t, "values.yaml"))
	for name, test := range map[string]struct {
		text string
		keys Keys
		is   error
		says string
	}{
		"wrong key":   {text: good, keys: Keys{stranger}, is: ErrWrongKey},
		"no key":      {text: good, is: ErrWrongKey},
		"key service": {text: strings.ReplaceAll(good, "    age:\n", "    hc_vault:\n"), keys: testKeys(t), is: ErrOtherKey},
		"moved value": {text: strings.Replace(good, "user:", "owner:", 1), keys: testKeys(t), says: "db.owner is damaged"},
		"plain value": {text: "added: quiet-heron\n" + good, keys: testKeys(t), says: "added is not encrypted"},
		"broken":      {text: "a: [quiet-heron\n" + good, says: "not a valid SOPS file"},
		"too large":   {text: good + strings.Repeat("#", MaxFileBytes), says: "larger than 5 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := open([]byte(test.text), YAML, test.keys)
			if err == nil || (test.is != nil && !errors.Is(err, test.is)) || !strings.Contains(err.Error(), test.says) || strings.Contains(err.Error(), "heron") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func FuzzDecrypt(f *testing.F) {
	for _, name := range fixtures {
		f.Add(name, readFile(f, name))
	}
	keys := testKeys(f)
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if plain, err := open(data, FormatOf(name), nil); err == nil {
			t.Errorf("decrypted %q without a key", plain)
		}
		_, _ = open(data, FormatOf(name), keys) // It must not panic.
	})
}
