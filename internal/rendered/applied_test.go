package rendered

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

const (
	plainMap   = "{apiVersion: v1, kind: ConfigMap, metadata: {name: plain}}"
	widgetsCRD = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}, spec: {group: example.com, scope: Cluster, names: {kind: Widget}, versions: [{name: v1, served: true}]}}"
)

func reasonOf(err error) string {
	if refusal, refused := errors.AsType[*Refusal](err); refused {
		return refusal.Reason
	} else if err != nil {
		return err.Error()
	}
	return ""
}

func (h *history) names() (names []string) {
	for _, object := range h.state.Templated {
		names = append(names, object.GetName())
	}
	return names
}

func TestAnObjectMadeOnlyIfAbsentStays(t *testing.T) {
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: once}, stringData: {password: x{{ randAlphaNum 16 }} }}"
	once := map[string]any{"metadata": map[string]any{"name": "once", "namespace": "apps"}}
	for name, c := range map[string]struct {
		condition string
		live      map[string]any
	}{
		"by name":   {`not (lookup "v1" "Secret" "apps" "once")`, once},
		"in a list": {`not (lookup "v1" "Secret" "apps" "").items`, map[string]any{"items": []any{once}}},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"templates/plain.yaml": plainMap, "templates/once.yaml": "{{ if " + c.condition + " }}" + secret + "{{ end }}"}
			h := &history{T: t}
			must(t, h.try(files))
			first := h.state.Revision
			h.live = c.live
			for range 2 {
				if must(t, h.try(files)); h.state.Revision != first {
					t.Fatalf("once the Secret exists, the objects are %q", h.names())
				}
			}
			byInventory := &history{T: t, live: c.live, applied: []manifest.Key{manifest.NewKey(manifest.Secret, "apps", "once")}}
			if must(t, byInventory.try(files)); !slices.Contains(byInventory.names(), "once") {
				t.Error("without a state, the applied Secret is dropped")
			}
			another := &history{T: t, live: c.live}
			if must(t, another.try(files)); slices.Contains(another.names(), "once") {
				t.Error("somebody else's Secret is taken over")
			}
			for _, removed := range []string{"", `{{ if ` + c.condition + ` }}{{ fail "it is needed" }}{{ end }}`} {
				next, upgrade := *h, maps.Clone(files)
				upgrade["templates/once.yaml"] = "{{ if " + c.condition + " }}{{ end }}" + removed
				if must(t, next.try(upgrade)); slices.Contains(next.names(), "once") {
					t.Error("a template that was removed stays")
				}
			}
		})
	}
}

func TestALostStateLeavesTheGuardsOn(t *testing.T) {
	applied := []manifest.Key{manifest.NewKey(manifest.Secret, "apps", "shop")}
	if got := reasonOf((&history{T: t, applied: applied}).try(map[string]string{"crds/a.yaml": widgetsCRD})); got != v1alpha1.EmptyResultReason {
		t.Errorf("definitions alone give %q", got)
	}
	inOutage := &history{T: t, applied: applied, unavailable: []string{"down.example.com/v1"}}
	if got := reasonOf(inOutage.try(map[string]string{"templates/a.yaml": plainMap})); got != v1alpha1.DiscoveryIncompleteReason {
		t.Errorf("dropping an object in an outage gives %q", got)
	}
}
