package cluster

import (
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The version and the team are plain in Git, and reach the release through objects that a suspended Kustomization with secrets applied.
func TestSuspendedKustomizationHidesOnlyItsSecrets(t *testing.T) {
	b := newBed(t, kustomizationOf("root", fromPrivate)+secret("private", "PASSWORD: "+oldSecret), files{
		"root/settings.yaml": configMap("settings", `VERSION: 1.2.3, WORD: "${PASSWORD}"`),
		"root/apps.yaml":     kustomizationOf("apps", "postBuild: {substitute: {TEAM: shop}, substituteFrom: [{kind: ConfigMap, name: settings}]}"),
		"apps/app.yaml":      release("app", `values: {team: "${TEAM}", version: "${VERSION}", word: "${WORD}"}`),
	})
	b.apply("flux", kustomizationOf("root", fromPrivate, "suspend: true"))
	for _, mode := range []secrets.Mode{secrets.Control, secrets.Fake} {
		got, err := b.state(b.request(), mode, files{"README.md": "new"}).Release(b.ctx)
		b.must(err)
		if values := valuesJSON(t, got); !strings.HasPrefix(values, `{"team":"shop","version":"1.2.3","word":"`) || strings.Contains(values, oldSecret) {
			t.Errorf("in mode %d: %s", mode, values)
		}
	}
}
