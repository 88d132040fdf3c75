package cluster

import (
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func TestHeldVariablesChangeNothing(t *testing.T) {
	b := newBed(t, kustomizationOf("root", fromPrivate)+secret("private", "PASSWORD: "+oldSecret), files{
		"root/settings.yaml": configMap("settings", `TEAM: shop, WORD: "${PASSWORD}"`) + configMap("plain", "SIZE: small"),
		"root/apps.yaml":     kustomizationOf("apps", "postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}, {kind: ConfigMap, name: plain}]}"),
		"apps/app.yaml":      release("app", `values: {size: "${SIZE}", team: "${TEAM}", word: "${WORD}"}`),
	})
	base, err := shared.simulator.Open(b.ctx, b.request())
	b.must(err)
	branch := b.push(files{"root/settings.yaml": configMap("settings", "TEAM: wiki")})
	for _, mode := range []secrets.Mode{secrets.Real, secrets.Control, secrets.Fake} {
		held, err := base.Holding([]manifest.Key{manifest.NewKey(kustomizationKind, b.ns, "root")}).Branch(branch, secrets.New(mode)).Release(b.ctx)
		b.must(err)
		production, err := base.Production(secrets.New(mode)).Release(b.ctx)
		b.must(err)
		if got := valuesJSON(t, held); held.HasCode || got != valuesJSON(t, production) || strings.Contains(got, oldSecret) != (mode == secrets.Real) {
			t.Errorf("in mode %d: %s, code: %t", mode, got, held.HasCode)
		}
	}
}
