package apply_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/apply"
)

func TestLocalAgreesWithServer(t *testing.T) {
	installWidgets(t)
	// Without the right to read CRDs, their schemas come from OpenAPI.
	withoutRights, withCRDs := newLocal(nobody(t), true), newLocal(plane.Config, true)
	for _, s := range samples(t, namespace(t, "table")) {
		t.Run(s.name(), func(t *testing.T) {
			locals := []*apply.Local{withoutRights}
			if s.Object.GetKind() == "Widget" {
				locals = append(locals, withCRDs)
			}
			compare := func(stage string, live *unstructured.Unstructured, edits []json.RawMessage, refused, immutable bool) {
				for _, edit := range edits {
					for method, w := range writes(s.Object, edited(s.Object, edit), live) {
						for _, local := range locals {
							server := agree(t, local, stage+", "+method+" of "+string(edit), w)
							if stage == "stored" && method == "apply" && (server.Refused != refused || server.Immutable != immutable) {
								t.Errorf("%s: refused %t, immutable %t, want %t, %t", edit, server.Refused, server.Immutable, refused, immutable)
							}
						}
					}
				}
			}
			compareAll := func(stage string, live *unstructured.Unstructured) {
				compare(stage, live, append(s.Accepted, json.RawMessage(`{}`)), false, false)
				compare(stage, live, s.Refused, true, false)
				compare(stage, live, s.Immutable, true, true)
			}
			fresh := s.Object.DeepCopy()
			check(t, client.IgnoreNotFound(admin.Get(t.Context(), client.ObjectKeyFromObject(fresh), fresh)))
			if fresh.GetUID() == "" {
				compareAll("absent", nil)
			}
			live := s.install(t)
			compareAll("stored", live)
			if s.Others != nil {
				s.editAsOthers(t, live)
				compareAll("edited by others", live)
			}
		})
	}
}

func TestLocalAgreesOnRequests(t *testing.T) {
	local := newLocal(nobody(t), false)
	config := parse(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: ` + namespace(t, "requests") + `}, data: {a: b}}`)
	live := store(t, config)
	with := func(patch string) *unstructured.Unstructured { return edited(config, []byte(patch)) }
	sized := func(size int, path ...string) apply.Write {
		object := config.DeepCopy()
		check(t, unstructured.SetNestedField(object.Object, strings.Repeat("x", size), path...))
		return apply.Write{Method: apply.ServerSide, Object: object, Live: live}
	}
	patch := func(patchType types.PatchType, body string) apply.Write {
		return apply.Write{Method: apply.Patch, Object: config, Live: live, PatchType: patchType, Patch: []byte(body)}
	}
	for name, tc := range map[string]struct {
		write apply.Write
		code  int32
	}{
		"largest data":       {sized(1<<20-1, "data", "big"), 0},
		"data too large":     {sized(1<<20, "data", "big"), 422},
		"annotation too big": {sized(256<<10, "metadata", "annotations", "big"), 422},
		"request too large":  {sized(3<<20, "data", "big"), 413},
		"bad name":           {apply.Write{Method: apply.Create, Object: with(`{metadata: {name: Not_Valid}}`)}, 422},
		"already there":      {apply.Write{Method: apply.Create, Object: config, Live: live}, 409},
		"stale version":      {apply.Write{Method: apply.ServerSide, Object: with(`{metadata: {resourceVersion: "1"}}`), Live: live}, 409},
		"patch of nothing":   {apply.Write{Method: apply.Patch, Object: with(`{metadata: {name: gone}}`), PatchType: types.MergePatchType, Patch: []byte(`{}`)}, 404},
		"JSON patch":         {patch(types.JSONPatchType, `[{"op":"add","path":"/data/c","value":"d"}]`), 0},
		"failed JSON patch":  {patch(types.JSONPatchType, `[{"op":"remove","path":"/data/c"}]`), 422},
		"malformed patch":    {patch(types.MergePatchType, `{`), 400},
	} {
		tc.write.Manager = manager
		if server := agree(t, local, name, tc.write); server.Code != tc.code {
			t.Errorf("%s: code %d, want %d", name, server.Code, tc.code)
		}
	}
}

func TestManagerUpgradeRemovesDroppedFields(t *testing.T) {
	local := newLocal(nobody(t), false)
	live := parse(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: ` + namespace(t, "upgrade") + `}, data: {kept: a, dropped: b}}`)
	next := edited(live, []byte(`{data: {dropped: null}}`))
	check(t, admin.Create(t.Context(), live, client.FieldOwner(manager)))
	w := apply.Write{Method: apply.ServerSide, Manager: manager, Object: next, Live: live}
	if data := agree(t, local, "before the upgrade", w).Object["data"].(map[string]any); data["dropped"] != "b" {
		t.Fatalf("a field that was set client-side is gone: %v", data)
	}

	check(t, csaupgrade.UpgradeManagedFields(live, sets.New(manager), manager))
	predicted, err := ask(t, local, w)
	check(t, err)
	check(t, admin.Update(t.Context(), live))
	if diff := cmp.Diff(agree(t, local, "after the upgrade", w), predicted); diff != "" || len(predicted.Object["data"].(map[string]any)) != 1 {
		t.Errorf("predicted %v (-server +local):\n%s", predicted.Object["data"], diff)
	}
}

func TestStagedCRDs(t *testing.T) {
	local := newLocal(plane.Config, true)
	crd := edited(widgetCRD(), []byte(`{metadata: {name: widgets.staged.example.com}, spec: {group: staged.example.com}}`))
	widget := parse(`{apiVersion: staged.example.com/v1, kind: Widget, metadata: {name: w, namespace: staged}, spec: {size: 1, ratio: 2.5}}`)
	w := apply.Write{Method: apply.ServerSide, Manager: manager, Object: widget}

	// Neither the kind nor the namespace exists yet.
	predicted, err := ask(t, local.WithCRDs(crd), w)
	check(t, err)
	if _, err := local.Predict(t.Context(), w); !meta.IsNoMatchError(err) || apply.IsRefusal(err) {
		t.Fatalf("without the definition: %v", err)
	}
	becomes := func(crd *unstructured.Unstructured, want answer) {
		store(t, crd)
		eventually(t, "the server to give the predicted answer", func() bool {
			if _, err := admin.RESTMapper().RESTMapping(widget.GroupVersionKind().GroupKind(), "v1"); err != nil {
				return false
			}
			got, _ := ask(t, apply.DryRun{Client: admin}, w)
			return cmp.Equal(want, got)
		})
		agree(t, local, "once installed", w)
	}
	namespace(t, "staged")
	becomes(crd, predicted)

	// The next definition has a new default, and a minimum that the stored size breaks.
	w.Live = store(t, widget)
	stricter := parse(strings.NewReplacer(`"minimum":1`, `"minimum":5`, `"limit":{`, `"limit":{"default":9,`).Replace(string(encode(crd))))
	predicted, err = ask(t, local.WithCRDs(stricter), w)
	check(t, err)
	if limit := predicted.Object["spec"].(map[string]any)["limit"]; limit != int64(9) {
		t.Errorf("limit %v, want the new default", limit)
	}
	becomes(stricter, predicted)
	w.Object = edited(widget, []byte(`{spec: {size: 2}}`))
	if server := agree(t, local, "a changed value meets the new minimum", w); !slices.Equal(server.Fields, []string{"spec.size"}) {
		t.Errorf("refused fields %v", server.Fields)
	}

	broken := edited(crd, []byte(`{spec: {versions: [{name: v1, served: true}]}}`))
	if _, err := local.WithCRDs(broken).Predict(t.Context(), w); err == nil || !strings.Contains(err.Error(), "no openAPIV3Schema") {
		t.Errorf("a definition without a schema: %v", err)
	}
}

func TestFieldsClaimedInAnotherVersion(t *testing.T) {
	const version = `served: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, additionalProperties: {type: string}}}}}`
	store(t, parse(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: dials.old.example.com},
		spec: {group: old.example.com, scope: Cluster, names: {kind: Dial, plural: dials},
		versions: [{name: v1, storage: true, `+version+`}, {name: v2, storage: false, `+version+`}]}}`))
	dial := parse(`{apiVersion: old.example.com/v1, kind: Dial, metadata: {name: d}, spec: {kept: a, dropped: b, shared: c}}`)
	theirs := edited(dial, []byte(`{spec: {kept: null, dropped: null}}`))
	eventually(t, "Dials to be served", func() bool {
		return admin.Patch(t.Context(), theirs.DeepCopy(), client.RawPatch(types.ApplyPatchType, encode(theirs)), client.FieldOwner("operator")) == nil
	})
	next := edited(dial, []byte(`{apiVersion: old.example.com/v2, spec: {dropped: null, shared: null}}`))
	w := apply.Write{Method: apply.ServerSide, Manager: manager, Object: next, Live: store(t, dial)}
	server := agree(t, newLocal(plane.Config, true), "a new API version", w)
	if diff := cmp.Diff(map[string]any{"kept": "a", "shared": "c"}, server.Object["spec"]); diff != "" {
		t.Error(diff)
	}
}

func TestObjectMustFitTheVersionThatWasLastApplied(t *testing.T) {
	version := func(name, storage, fields string) string {
		return `{name: ` + name + `, served: true, storage: ` + storage + `, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}` + fields + `}}}}}}`
	}
	store(t, parse(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: pools.moved.example.com},
		spec: {group: moved.example.com, scope: Cluster, names: {kind: Pool, plural: pools},
		versions: [`+version("v1beta1", "false", "")+`, `+version("v1", "true", ", tier: {type: string, default: basic}")+`]}}`))
	pool := parse(`{apiVersion: moved.example.com/v1beta1, kind: Pool, metadata: {name: p}, spec: {size: 1}}`)
	eventually(t, "Pools to be served", func() bool {
		return admin.Patch(t.Context(), pool.DeepCopy(), client.RawPatch(types.ApplyPatchType, encode(pool)), client.FieldOwner(manager)) == nil
	})
	for _, spec := range []string{"{size: 2}", "{size: 2, tier: gold}"} {
		next := edited(pool, []byte(`{apiVersion: moved.example.com/v1, spec: `+spec+`}`))
		live := next.DeepCopy()
		check(t, admin.Get(t.Context(), client.ObjectKeyFromObject(live), live))
		w := apply.Write{Method: apply.ServerSide, Manager: manager, Object: next, Live: live}
		for name, predictor := range map[string]apply.Predictor{"server": apply.DryRun{Client: admin}, "local": newLocal(plane.Config, true)} {
			if _, err := predictor.Predict(t.Context(), w); !apply.IsRefusal(err) || !strings.Contains(err.Error(), ".spec.tier") {
				t.Errorf("%s, %s: %v", spec, name, err)
			}
		}
	}
}

func BenchmarkServerSide(b *testing.B) {
	installWidgets(b)
	predictors := map[string]apply.Predictor{"DryRun": apply.DryRun{Client: admin}, "Local": newLocal(plane.Config, false).WithCRDs(widgetCRD())}
	for _, s := range samples(b, namespace(b, "bench")) {
		if !slices.Contains([]string{"Deployment/web", "ConfigMap/web", "Widget/first"}, s.name()) {
			continue
		}
		w := apply.Write{Method: apply.ServerSide, Manager: manager, Live: s.install(b), Object: edited(s.Object, s.Accepted[0])}
		for name, predictor := range predictors {
			b.Run(s.Object.GetKind()+"/"+name, func(b *testing.B) {
				for b.Loop() {
					must(predictor.Predict(b.Context(), w))
				}
			})
		}
	}
}
