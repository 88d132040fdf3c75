package secrets

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"maps"
	"math/rand/v2"
	"net/mail"
	"net/netip"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

var origin = KeyOf("settings", "KEY")

func TestControlSharesNothingWithTheSecret(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		// Drawn from the fakes' own letters, so that a chance match is likely.
		secret := make([]byte, 1+random.IntN(24))
		for i := range secret {
			secret[i] = "bcdghBCD"[random.IntN(8)]
		}
		text, lowered := New(Control).String(origin, string(secret)), strings.ToLower(string(secret))
		for i := range min(len(text), len(secret)) {
			if len(text) == len(secret) || text[i] == lowered[i] || text[len(text)-1-i] == lowered[len(secret)-1-i] {
				t.Fatalf("%s shares its length or a place with %s", text, secret)
			}
		}
		if _, err := base64.StdEncoding.DecodeString(text); err != nil || validation.IsDNS1035Label(text) != nil {
			t.Fatalf("%s is not valid as base64 and as a name", text)
		}
	}
}

func TestTextKeepsItsType(t *testing.T) {
	for _, secret := range []string{"true", "", "5432", "-1.5", "word", `"007"`, "'true'", "[a, b]", `{"a": 1}`} {
		for _, mode := range []Mode{Control, Fake, FakeControl} {
			var before, after any
			text := New(mode).Text(origin, secret)
			if yaml.Unmarshal([]byte(secret), &before) != nil || yaml.Unmarshal([]byte(text), &after) != nil || reflect.TypeOf(before) != reflect.TypeOf(after) {
				t.Errorf("in mode %d, %s becomes %s", mode, secret, text)
			}
			if isStructure := secret == "" || strings.Contains(secret, "true"); reflect.DeepEqual(before, after) != isStructure {
				t.Errorf("in mode %d, %s becomes %s", mode, secret, text)
			}
		}
	}
}

func succeeds[T any](parse func(string) (T, error)) func(string) bool {
	return func(text string) bool { _, err := parse(text); return err == nil }
}

func TestAFakeParsesWhereItsSecretDoes(t *testing.T) {
	for _, test := range []struct {
		secret, another string
		parses          func(string) bool
	}{
		{"5432", "80", succeeds(strconv.Atoi)},
		{"1h30m", "5s", succeeds(time.ParseDuration)},
		{"500m", "2m", succeeds(resource.ParseQuantity)},
		{"4Gi", "100M", succeeds(resource.ParseQuantity)},
		{"1.2.3", "v10.0.1-rc.1", succeeds(semver.StrictNewVersion)},
		{"10.0.0.7", "192.168.1.1", succeeds(netip.ParseAddr)},
		{"fd00::/64", "fe80::/10", succeeds(netip.ParsePrefix)},
		{"ops@shop.example", "a.b@c.example", succeeds(mail.ParseAddress)},
		{"https://shop.example/login", "https://user:word@other.example", succeeds(url.ParseRequestURI)},
		{"Europe/Lisbon", "Antarctica/Troll", succeeds(time.LoadLocation)},
		{"shop.example", "a.b.example", func(text string) bool { return validation.IsFullyQualifiedDomainName(nil, text) == nil }},
		{"/mnt/media", "/srv", func(text string) bool { return strings.HasPrefix(text, "/") }},
		{"0 3 * * *", "*/5 * * * 1", func(text string) bool { return len(strings.Fields(text)) == 5 }},
		{`{"auths": {"a": "b"}}`, `{"auths": {"a": "c"}}`, func(text string) bool { return json.Valid([]byte(text)) }},
		{"eyJhIjoiYiJ9", "eyJhIjoiYyJ9", func(text string) bool { data, _ := base64.StdEncoding.DecodeString(text); return json.Valid(data) }},
		{"-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n", "-----BEGIN CERTIFICATE-----\nBBBB\n-----END CERTIFICATE-----\n",
			func(text string) bool { block, _ := pem.Decode([]byte(text)); return block != nil }},
	} {
		texts := map[Mode]string{}
		for _, mode := range []Mode{Control, Fake, FakeControl} {
			if texts[mode] = New(mode).String(origin, test.secret); !test.parses(texts[mode]) || texts[mode] == test.secret {
				t.Errorf("in mode %d, %q becomes %q", mode, test.secret, texts[mode])
			}
		}
		if texts[Fake] == texts[FakeControl] || New(Fake).String(origin, test.another) != texts[Fake] || New(FakeControl).String(origin, test.another) != texts[FakeControl] {
			t.Errorf("the fakes of %q are %v, and must be those of %q and unlike each other", test.secret, texts, test.another)
		}
		if again := New(Control).String(origin, texts[Control]); again == texts[Control] {
			t.Errorf("a secret that happens to be %q is its own control", again)
		}
	}
}

func TestFakesDependOnShapeAlone(t *testing.T) {
	const first, second = "{a: one, b: [1, true], c: {d: ''}}", "{a: another one, b: [22, true], c: {d: ''}}"
	fake, control := New(Fake).Document(origin, first), New(FakeControl).Document(origin, first)
	if fake != New(Fake).Document(origin, second) || control != New(FakeControl).Document(origin, second) {
		t.Error("the fakes depend on the secrets")
	}
	var shared []string
	for line := range strings.Lines(fake) {
		if !strings.HasSuffix(line, ":\n") && strings.Contains(control, line) {
			shared = append(shared, strings.TrimSpace(line))
		}
	}
	if !slices.Equal(shared, []string{"- true", `d: ""`}) {
		t.Errorf("both runs have %q", shared)
	}
	if New(Fake).ForChanged().Document(origin, first) == fake {
		t.Error("a changed secret has production's fakes")
	}
}

func TestLedger(t *testing.T) {
	source := New(Control)
	source.ForCode().Document(origin, "{password: word, pin: 123456}")
	ledger := source.Ledger()
	if !maps.Equal(ledger.Met, map[string]string{"word": "password", "123456": "pin"}) || !slices.Equal(slices.Collect(maps.Values(ledger.Fakes)), []string{"settings/KEY", "settings/KEY"}) {
		t.Errorf("got %+v", ledger)
	}
	if got := New(Real).Document(origin, "a: b # kept"); got != "a: b # kept" {
		t.Errorf("the real run met %q", got)
	}
	if got := New(Fake).Entry(KeyOf("settings", "PASSPHRASE"), "horse: staple"); strings.Contains(got, "horse") {
		t.Errorf("a passphrase became %q", got)
	}
}

func TestBaseName(t *testing.T) {
	for name, want := range map[string]string{"values-7f8g9h2k4m": "values", "values-production": "values-production"} {
		if got := BaseName(name); got != want {
			t.Errorf("BaseName(%s) = %s", name, got)
		}
	}
}
