package helm

import (
	"context"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

func TestRemoteSchemas(t *testing.T) {
	const (
		draft7 = `"$schema": "http://json-schema.org/draft-07/schema#", `
		at     = "https://schemas.invalid/v1/"
	)
	remote := map[string]string{
		at + "common.json":     `{` + draft7 + `"properties": {"size": {"$ref": "parts/size.json#/size"}}}`,
		at + "parts/size.json": `{"size": {"$ref": "#/word"}, "word": {"type": "string"}}`,
		at + "moved.json":      `{"$id": "` + at + `parts/moved.json", "properties": {"size": {"$ref": "moved.json#/$defs/a"}}, "$defs": {"a": {"$ref": "size.json#/word"}}}`,
		at + "alias.json":      `{` + draft7 + `"$ref": "common.json"}`,
		at + "file.json":       `{"$ref": "file:///values.json"}`,
	}
	eachEngine(t, func(b *rig) {
		render := func(content files, size any) error {
			chart := chartOf(b.T, content)
			chart.LoadSchema = func(_ context.Context, address string) ([]byte, error) {
				if address == at+"gone.json" {
					return nil, nil
				} else if remote[address] == "" {
					return nil, problem.Unable(v1alpha1.RefusedReason, "%s is refused", address)
				}
				return []byte(remote[address]), nil
			}
			b.release.Values = map[string]any{"size": size, "sub": map[string]any{"size": size}}
			_, err := b.renderer.Render(b.Context(), chart, b.release, b.capabilities, nil)
			return err
		}
		common := files{"values.schema.json": `{` + draft7 + `"$ref": "` + at + `common.json"}`}
		for _, chart := range []files{
			common,
			{"values.schema.json": `{"$id": "` + at + `own.json", "allOf": [{"$ref": "alias.json"}], "default": {"$ref": "#"}}`},
			{"charts/sub/Chart.yaml": "{apiVersion: v2, name: sub, version: 1.0.0}", "charts/sub/values.schema.json": `{"$ref": "` + at + `moved.json"}`},
		} {
			if err := render(chart, "small"); err != nil {
				b.Errorf("%v refuses a string: %v", chart, err)
			}
			if err := render(chart, 3); !problem.Is(err, v1alpha1.RenderFailed) || !strings.Contains(err.Error(), "want string") {
				b.Errorf("%v takes a number: %v", chart, err)
			}
		}
		for _, name := range []string{"file.json", "other.json"} {
			if err := render(files{"values.schema.json": `{"$ref": "` + at + name + `"}`}, "small"); err == nil || problem.From(err).Reason != v1alpha1.RefusedReason {
				b.Errorf("%s: %v", name, err)
			}
		}
		for _, reference := range []string{"gone.json", "gone.json#/size"} {
			if err := render(files{"values.schema.json": `{"$ref": "` + at + reference + `"}`}, "small"); !problem.Is(err, v1alpha1.RenderFailed) || !strings.Contains(err.Error(), "gone.json") {
				b.Errorf("%s: %v", reference, err)
			}
		}
		if err := render(files{"values.schema.json": `{` + draft7 + `"definitions": {"unused": {"$ref": "` + at + `gone.json"}}}`}, "small"); err != nil {
			b.Errorf("a reference that Helm does not follow: %v", err)
		}
		saved := remote[at+"common.json"]
		remote[at+"common.json"] = "{}"
		if err := render(common, 3); err != nil {
			b.Errorf("after the schema has changed: %v", err)
		}
		remote[at+"common.json"] = saved
	})
}
