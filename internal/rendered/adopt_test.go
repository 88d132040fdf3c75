package rendered

import (
	"context"
	"encoding/base64"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func adopting(entries map[string]string) *Adoption {
	data := map[string]any{}
	for key, text := range entries {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	return &Adoption{Find: func(_ context.Context, rendered *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		live := rendered.DeepCopy()
		delete(live.Object, "stringData")
		live.Object["data"] = data
		return live, nil
	}}
}

func TestAFirstRenderKeepsLivePasswords(t *testing.T) {
	lines := []string{
		`{{- $own := randAlphaNum 16 }}`,
		`password: {{ if .Release.IsInstall }}{{ quote $own }}{{ else }}{{ (lookup "v1" "Secret" "apps" "shop").data.password | b64dec }}{{ end }}`,
		`digest: {{ sha256sum $own | trunc 8 | quote }}`,
		`dsn: "postgres://shop:{{ randAlphaNum 16 }}@db"`,
		`users: {{ htpasswd "ann" $own | quote }}`,
		`added: {{ randAlphaNum 16 | quote }}`,
	}
	h := &history{T: t, adoption: adopting(map[string]string{"password": "password", "digest": "5e884898", "dsn": "postgres://shop:live-one@db", "users": "ann:of-another-password"})}
	for range 2 {
		got := h.secret(lines...)
		if got["password"] != "password" || got["dsn"] != "postgres://shop:live-one@db" || len(got["added"]) != 16 || !strings.HasPrefix(got["users"], "ann:$2") {
			t.Fatalf("the Secret has %v", got)
		}
		h.adoption = nil
	}
}

func TestAValueThatCannotBeKeptIsReplacedOnlyOnRequest(t *testing.T) {
	lines := []string{`hashed: {{ randAlphaNum 16 | sha1sum | quote }}`, `plain: {{ randAlphaNum 16 | quote }}`}
	h := &history{T: t, adoption: adopting(map[string]string{"hashed": "live-hash", "plain": "live-password"})}
	if got := reasonOf(h.try(secretWith(lines...))); got != v1alpha1.StateLostReason {
		t.Fatalf("it gives %q", got)
	}
	h.adoption.MayReplace = true
	if got := h.secret(lines...); len(got["hashed"]) != 40 || got["plain"] != "live-password" {
		t.Errorf("on request the Secret has %v", got)
	}
}
