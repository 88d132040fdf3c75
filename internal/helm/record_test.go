package helm

import (
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRecordThatOutgrowsASecret(t *testing.T) {
	noise := func(size int) string {
		data := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(data)
		return base64.StdEncoding.EncodeToString(data)
	}
	eachEngine(t, func(b *rig) {
		for name, test := range map[string]struct {
			file, template string
			want           bool
		}{
			"large, but packs well":         {file: strings.Repeat("all work and no play ", 100_000), template: `{{ .Files.Get "data.txt" | trunc 900000 }}`},
			"a file that nothing renders":   {file: noise(800 << 10), template: "a", want: true},
			"a file that fits":              {file: noise(400 << 10), template: "a"},
			"that file, and its render too": {file: noise(400 << 10), template: `{{ .Files.Get "data.txt" }}`, want: true},
		} {
			content := showing(test.template)
			content["data.txt"] = test.file
			if output, err := b.render(content); err != nil || output.RecordTooLarge != test.want {
				t.Errorf("%s: want %t, and the error is %v", name, test.want, err)
			}
		}
	})
}
