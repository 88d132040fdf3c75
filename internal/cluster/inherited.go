package cluster

import (
	"context"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func originOf(id manifest.Key, key string) secrets.Origin { return secrets.KeyOf(id.Name, key) }

// leaveLive lets the live object stand. It was not rebuilt, so if its applier
// has secret inputs, any part of its payload may hold one.
func (c *State) leaveLive(ctx context.Context, s *fate) (*fate, error) {
	s.object = s.live
	kind := s.id.GroupKind
	hasPayload := kind == configMapKind || kind == kustomizationKind || kind == releaseKind || c.base.isProducer(kind)
	if s.live == nil || !hasPayload && !c.base.isWriter(kind) && kind.Group != sourcev1.GroupVersion.Group {
		return s, nil
	}
	secret, err := c.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{})
	if err != nil || !secret {
		return s, err
	}
	if s.opaque = c.base.isWriter(kind); s.opaque {
		return s, nil
	}
	literals := c.literalPaths(ctx, s.live)
	choices := slices.DeleteFunc(c.secretChartChoices(ctx, s.live), func(choice []string) bool {
		return slices.ContainsFunc(literals, func(path []string) bool { return slices.Equal(path, choice[:min(len(path), len(choice))]) })
	})
	if s.tainted = hasPayload || len(choices) > 0; !s.tainted {
		return s, nil
	}
	c.metSecrets.Store(true)
	if s.standing = true; c.secrets.Mode() != secrets.Real {
		s.object = s.live.DeepCopy()
		for _, path := range literals {
			remove(s.object.Object, path)
		}
		c.replacePayload(s.id, s.object.Object)
		for _, path := range literals {
			put(s.object.Object, path, runtime.DeepCopyJSONValue(field[any](s.live, path...)))
		}
		for _, path := range choices {
			put(s.object.Object, path, replaceSecret(c.secrets, s.id, path, field[string](s.live, path...)))
		}
	}
	return s, nil
}

// chartChoices are the fields of a release or a source that select a chart.
var chartChoices = [][]string{
	{"spec", "chart", "spec", "chart"}, {"spec", "chart", "spec", "version"}, {"spec", "chart"}, {"spec", "version"},
	{"spec", "ref", "tag"}, {"spec", "ref", "semver"}, {"spec", "ref", "digest"},
}

// secretChartChoices returns those in which a live object holds the value of one of its applier's secret variables.
func (c *State) secretChartChoices(ctx context.Context, live *unstructured.Unstructured) [][]string {
	choices := slices.DeleteFunc(slices.Clone(chartChoices), func(path []string) bool { return field[string](live, path...) == "" })
	owners, _ := c.base.tenant.ClaimedOwners(ctx, live) // They were read a moment ago.
	var values []string
	for _, owner := range owners {
		for _, from := range entries(owner, "spec", "postBuild", "substituteFrom") {
			if from.GetKind() != secretKind.Kind || len(choices) == 0 {
				continue
			}
			variables, err := c.base.live(ctx, manifest.NewKey(secretKind, owner.GetNamespace(), field[string](from, "name")))
			if err != nil {
				return choices
			}
			for name := range field[map[string]any](variables, "data") {
				value, _ := base64.StdEncoding.DecodeString(field[string](variables, "data", name))
				values = append(values, strings.TrimSpace(string(value)))
			}
		}
	}
	return slices.DeleteFunc(choices, func(path []string) bool {
		// A chart is often named like its database's user, and a version is like nothing else.
		return !slices.ContainsFunc(values, func(value string) bool {
			return len(value) > 2 && strings.ContainsAny(value, "0123456789") && strings.Contains(field[string](live, path...), value)
		})
	})
}

// untouched returns the live object, or nil, as this state may see it.
func (c *State) untouched(ctx context.Context, id manifest.Key) (*unstructured.Unstructured, error) {
	live, err := c.base.live(ctx, id)
	if err != nil {
		return nil, err
	}
	s, err := c.leaveLive(ctx, &fate{id: id, live: live})
	return s.object, err
}

// madeWithSecrets reports whether a secret can have reached a live object through its appliers.
func (st *Base) madeWithSecrets(ctx context.Context, object *unstructured.Unstructured, seen map[manifest.Key]bool) (bool, error) {
	owners, err := st.tenant.ClaimedOwners(ctx, object)
	if err != nil {
		return false, err
	}
	if id, claimed := st.renderedBy(object); claimed {
		release, err := st.live(ctx, id)
		if err != nil {
			return true, ignoreForbidden(err)
		} else if release != nil {
			owners = append(slices.Clip(owners), release)
		}
	}
	for _, owner := range owners {
		if writer, is := st.applierOf(manifest.KeyOf(owner).GroupKind).(applier.Writer); is && writer.MayHoldSecret(owner, object) {
			return true, nil
		}
		if seen[manifest.KeyOf(owner)] {
			continue
		}
		seen[manifest.KeyOf(owner)] = true
		if field[any](owner, "spec", "decryption") != nil {
			return true, nil
		}
		inputs := []*unstructured.Unstructured{owner}
		for _, from := range slices.Concat(entries(owner, "spec", "postBuild", "substituteFrom"), entries(owner, "spec", "valuesFrom")) {
			if from.GetKind() == secretKind.Kind {
				return true, nil
			}
			variables, err := st.live(ctx, manifest.NewKey(configMapKind, owner.GetNamespace(), field[string](from, "name")))
			if err != nil {
				return true, ignoreForbidden(err)
			}
			inputs = append(inputs, variables)
		}
		for _, input := range inputs {
			if secret, err := st.madeWithSecrets(ctx, input, seen); secret || err != nil {
				return true, ignoreForbidden(err)
			}
		}
	}
	return false, nil
}

func ignoreForbidden(err error) error {
	if apierrors.IsForbidden(err) {
		return nil
	}
	return err
}

// payloadPaths are the parts of an object, or of a patch for one, that end up in a release's values or in a copy.
var payloadPaths = [][]string{{"data"}, {"binaryData"}, {"stringData"}, {"spec", "values"}, {"spec", "postBuild", "substitute"}}

func (c *State) replacePayload(id manifest.Key, object map[string]any) {
	for _, path := range payloadPaths {
		if value, found := lookup(object, path...); found {
			put(object, path, replaceSecret(c.secrets, id, path, value))
		}
	}
	patches, _ := lookup(object, "spec", "patches")
	list, _ := patches.([]any)
	if c.secrets.IsControl() {
		// These have no replacement that still applies. Without them, all that they touch is masked.
		for _, name := range []string{"postRenderers", "commonMetadata", "images"} {
			remove(object, []string{"spec", name})
		}
		if list = slices.DeleteFunc(list, patchesPlainObjects); patches != nil {
			put(object, []string{"spec", "patches"}, list)
		}
	}
	for _, item := range list {
		if patch, ok := item.(map[string]any); ok {
			text, _ := patch["patch"].(string)
			patch["patch"] = c.replaceInPatch(id, text)
		}
	}
}

var payloadKind = regexp.MustCompile(`"?kind"?: *"?(HelmRelease|Kustomization|ConfigMap|Secret|\w+Repository)\b`)

// patchesPlainObjects finds a patch for an object that has no payload paths.
func patchesPlainObjects(item any) bool {
	kind, _ := lookup(item, "target", "kind")
	text, _ := lookup(item, "patch")
	if kind != nil {
		text = fmt.Sprint("kind: ", kind)
	}
	return !payloadKind.MatchString(fmt.Sprint(text))
}

// replaceInPatch keeps a patch's shape and target, so that it still applies.
func (c *State) replaceInPatch(id manifest.Key, text string) string {
	var documents []string
	for document := range strings.SplitSeq(text, "\n---") {
		var patch any
		if yaml.Unmarshal([]byte(document), &patch) != nil {
			return c.secrets.String(originOf(id, "patches"), text)
		}
		switch patch := patch.(type) {
		case nil:
			continue
		case map[string]any:
			c.replacePayload(id, patch)
		case []any:
			for _, item := range patch {
				c.replaceInOperation(id, item)
			}
		}
		replaced, _ := yaml.Marshal(patch) // It came from YAML.
		documents = append(documents, string(replaced))
	}
	return strings.Join(documents, "---\n")
}

func (c *State) replaceInOperation(id manifest.Key, item any) {
	operation, _ := item.(map[string]any)
	pointer, _ := operation["path"].(string)
	value, hasValue := operation["value"]
	if path := kustomization.SplitPointer(pointer); hasValue && len(path) > 0 {
		object := map[string]any{}
		put(object, path, value)
		c.replacePayload(id, object)
		var kept bool
		if operation["value"], kept = lookup(object, path...); !kept {
			// An operation that does nothing keeps the patch valid.
			clear(operation)
			operation["op"], operation["from"], operation["path"] = "copy", "/kind", "/kind"
		}
	}
}

// replaceSecret returns what takes the place of the value at a path, and works wherever the value did.
func replaceSecret(source *secrets.Source, id manifest.Key, at []string, value any) any {
	if mapping, ok := value.(map[string]any); ok {
		replaced := make(map[string]any, len(mapping))
		for key, item := range mapping {
			replaced[key] = replaceSecret(source, id, child(at, key), item)
		}
		return replaced
	}
	text, isText := value.(string)
	switch {
	case isText && len(at) == 4 && at[2] == "substitute":
		return source.Text(originOf(id, at[3]), text)
	case isText && len(at) == 2 && (at[0] == "binaryData" || at[0] == "data" && id.GroupKind == secretKind):
		decoded, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return "not base64"
		}
		return base64.StdEncoding.EncodeToString([]byte(source.Entry(originOf(id, at[1]), string(decoded))))
	case isText && len(at) == 2 && (at[0] == "data" || at[0] == "stringData"):
		return source.Entry(originOf(id, at[1]), text)
	default:
		return source.Value(originOf(id, strings.Join(at, ".")), value)
	}
}
