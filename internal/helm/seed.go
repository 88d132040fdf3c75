package helm

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"text/template"
	"time"
)

// seededFunctions have the signatures of Sprig's, and results that follow from the seed and the order of the calls.
func seededFunctions(seed string) template.FuncMap {
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	stream := rand.NewChaCha8(sha256.Sum256([]byte(seed)))
	dice := rand.New(stream)
	textOf := func(alphabet string) func(int) string {
		return func(count int) string {
			text := make([]byte, max(count, 0))
			for i := range text {
				text[i] = alphabet[dice.IntN(len(alphabet))]
			}
			return string(text)
		}
	}
	hex, now := textOf(digits+"abcdef"), time.Unix(1<<30+dice.Int64N(1<<30), 0)
	return template.FuncMap{
		"randAlphaNum": textOf(letters + digits), "randAlpha": textOf(letters), "randNumeric": textOf(digits), "randAscii": textOf(letters + digits),
		"randInt": func(from, to int) int { return from + dice.IntN(to-from) },
		"randBytes": func(count int) (string, error) {
			data := make([]byte, count)
			_, err := stream.Read(data)
			return base64.StdEncoding.EncodeToString(data), err
		},
		"uuidv4": func() string { return fmt.Sprintf("%s-%s-4%s-8%s-%s", hex(8), hex(4), hex(3), hex(3), hex(12)) },
		"now":    func() time.Time { return now },
	}
}
