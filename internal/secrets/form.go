package secrets

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

// A form is a kind of text that charts and the API server parse. A fake has its secret's
// form, so that it is accepted in the same places. That is all that a fake says of a secret.
type form func(d draw, secret string) string

// draw is the material of one fake.
type draw struct {
	// word is valid as a DNS label and as base64, and number as a port.
	word   string
	number int64
}

func (s *Source) draw(origin Origin, secret string) draw {
	if s.changed {
		origin.place += "\x00changed"
	}
	sum := sha256.Sum256([]byte(origin.place))
	d := draw{word: word(sum, ""), number: 20000 + int64(binary.BigEndian.Uint16(sum[:]))%9000}
	switch s.mode {
	case FakeControl:
		d = draw{word(sum, d.word), d.number + 11111}
	case Control:
		// The second number's fakes differ from the first's in every form.
		if d.word = word(sum, secret); strings.Contains(secret, d.digits()) || formOf(secret)(d, secret) == secret {
			d.number += 11111
		}
	}
	return d
}

// word differs from other in length and, whatever the case, at each position
// from either end, so that no substring or count of it can pass for public.
func word(sum [sha256.Size]byte, other string) string {
	length := 16
	if len(other) == length {
		length = 20
	}
	other = strings.ToLower(other)
	text := make([]byte, length)
	for i := range text {
		alphabet := "bcdghjkmpqrsvwxz"
		if i == 3 {
			alphabet = "23456789" // Some charts demand a digit of a password.
		}
		for pick := int(sum[i]); text[i] == 0 || at(other, i) == text[i] || at(other, len(other)-length+i) == text[i]; pick++ {
			text[i] = alphabet[pick%len(alphabet)]
		}
	}
	return string(text)
}

func at(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func (d draw) digits() string { return strconv.FormatInt(d.number, 10) }
func (d draw) host() string   { return d.word[:8] + "." + d.word[8:] }

// address lies in a range that is kept for tests and documentation.
func (d draw) address(like netip.Addr) netip.Addr {
	high, low := byte(d.number>>8), byte(d.number)
	if like.Is4() {
		return netip.AddrFrom4([4]byte{198, 18, high, low})
	}
	return netip.AddrFrom16([16]byte{0x20, 0x01, 0x0d, 0xb8, 14: high, 15: low})
}

var (
	urlScheme = regexp.MustCompile(`^(https?|oci|s3|ssh|postgres(ql)?|mysql|rediss?|amqps?|mongodb|smtps?|ldaps?)://`)
	zones     = []string{"Casey", "Davis", "Macquarie", "Mawson", "McMurdo", "Palmer", "Rothera", "Syowa", "Troll", "Vostok"}

	forms = []struct {
		pattern *regexp.Regexp
		make    form
	}{
		{regexp.MustCompile(`^\d{1,5}$`), func(d draw, _ string) string { return d.digits() }},
		// The unit m suits durations and CPU quantities alike.
		{regexp.MustCompile(`^(\d{1,5}(\.\d+)?(ms|s|m|h|d|w)){1,3}$`), func(d draw, _ string) string { return d.digits() + "m" }},
		{regexp.MustCompile(`^\d{1,6}(\.\d+)?([KMGT]i?|k)$`), func(d draw, _ string) string { return d.digits() + "Mi" }},
		{regexp.MustCompile(`^v?\d+\.\d+(\.(\d+|x))?([-+][\w.+-]+)?$`), func(d draw, _ string) string { return d.digits() + ".0.0" }},
		{urlScheme, func(d draw, secret string) string { return urlScheme.FindString(secret) + d.host() }},
		{regexp.MustCompile(`^[\w.+-]+@([a-z0-9-]+\.)+[a-z]{2,}$`), func(d draw, _ string) string { return d.word[:6] + "@" + d.word[6:11] + "." + d.word[11:] }},
		{regexp.MustCompile(`^([a-z0-9-]+\.)+[a-z]{2,}$`), func(d draw, _ string) string { return d.host() }},
		{regexp.MustCompile(`^(/[a-z0-9._-]+)+/?$`), func(d draw, _ string) string { return "/" + d.word }},
		{regexp.MustCompile(`^(Africa|America|Antarctica|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific)/[\w/+-]+$|^UTC$`),
			func(d draw, _ string) string { return "Antarctica/" + zones[int(d.number)%len(zones)] }},
		{regexp.MustCompile(`^([\d*/,-]+ ){4}[\w*/,-]+$`), func(d draw, _ string) string {
			return fmt.Sprintf("%d %d %d 1 *", d.number%60, d.number%24, 1+d.number%28)
		}},
	}
)

func formOf(secret string) form {
	secret = strings.TrimSpace(secret)
	if address, err := netip.ParseAddr(secret); err == nil {
		return func(d draw, _ string) string { return d.address(address).String() }
	}
	if prefix, err := netip.ParsePrefix(secret); err == nil {
		return func(d draw, _ string) string {
			return netip.PrefixFrom(d.address(prefix.Addr()), prefix.Addr().BitLen()).String()
		}
	}
	for _, known := range forms {
		if known.pattern.MatchString(secret) {
			return known.make
		}
	}
	return func(d draw, _ string) string { return d.word }
}

var pemType = regexp.MustCompile(`^[A-Z ]+$`)

// wrapped replaces what is inside JSON or PEM, also where that is in base64, and keeps the wrapping.
func (s *Source) wrapped(origin Origin, secret string) (fake string, wraps bool) {
	trimmed := strings.TrimSpace(secret)
	var tree any
	if strings.IndexAny(trimmed, "{[") == 0 && json.Unmarshal([]byte(trimmed), &tree) == nil {
		return s.asJSON(origin, tree), true
	}
	if block, _ := pem.Decode([]byte(trimmed)); block != nil && pemType.MatchString(block.Type) {
		body := s.draw(origin, base64.StdEncoding.EncodeToString(block.Bytes)).word
		s.record(origin, secret, body)
		return "-----BEGIN " + block.Type + "-----\n" + body + "\n-----END " + block.Type + "-----\n", true
	}
	// These are how an opening brace and PEM's dashes encode.
	if strings.HasPrefix(trimmed, "ey") || strings.HasPrefix(trimmed, "ew") || strings.HasPrefix(trimmed, "LS0t") {
		if decoded, err := base64.StdEncoding.DecodeString(trimmed); err == nil {
			if fake, wraps = s.wrapped(origin, string(decoded)); wraps {
				fake = base64.StdEncoding.EncodeToString([]byte(fake))
				s.record(origin, secret, fake)
			}
		}
	}
	return fake, wraps
}
