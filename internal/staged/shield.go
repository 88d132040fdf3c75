package staged

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/standin"
)

// originOf names a place in an object, equally on the branch and in production.
func originOf(id ID, path ...string) string {
	return id.Namespace + "/" + standin.BaseName(id.Name) + "/" + strings.Join(path, ".")
}

// leaveLive lets the live object stand. It was not rebuilt, so if its applier
// has secret inputs, any part of its payload may hold one.
func (w *World) leaveLive(ctx context.Context, s *state) (*state, error) {
	s.object = s.live
	if kind := s.id.GroupKind; s.live == nil || (kind != configMapKind && kind != kustomizationKind && kind != releaseKind) {
		return s, nil
	}
	secret, err := w.stage.madeWithSecrets(ctx, s.live, map[ID]bool{})
	if err != nil || !secret {
		return s, err
	}
	w.metSecrets.Store(true)
	if w.secrets.Mode() != standin.Real {
		s.object = s.live.DeepCopy()
		w.replacePayload(s.id, s.object.Object)
	}
	return s, nil
}

// untouched returns the live object, or nil, as this world may see it.
func (w *World) untouched(ctx context.Context, id ID) (*unstructured.Unstructured, error) {
	live, err := w.stage.live(ctx, id)
	if err != nil {
		return nil, err
	}
	s, err := w.leaveLive(ctx, &state{id: id, live: live})
	return s.object, err
}

// madeWithSecrets reports whether a secret can have reached a live object through its appliers.
func (st *Stage) madeWithSecrets(ctx context.Context, object *unstructured.Unstructured, seen map[ID]bool) (bool, error) {
	owners, err := st.claimedOwners(ctx, object)
	if err != nil {
		return false, err
	}
	for _, owner := range owners {
		if seen[idOf(owner)] {
			continue
		}
		seen[idOf(owner)] = true
		if field[any](owner, "spec", "decryption") != nil || field[any](owner, "spec", "inputsFrom") != nil {
			return true, nil
		}
		inputs := []*unstructured.Unstructured{owner}
		for _, from := range entries(owner, "spec", "postBuild", "substituteFrom") {
			if from.GetKind() == secretKind.Kind {
				return true, nil
			}
			variables, err := st.live(ctx, ID{configMapKind, owner.GetNamespace(), field[string](from, "name")})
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

// payloadPaths are the parts of an object, or of a patch for one, that end up in a release's values.
var payloadPaths = [][]string{{"data"}, {"stringData"}, {"spec", "values"}, {"spec", "postBuild", "substitute"}}

func (w *World) replacePayload(id ID, object map[string]any) {
	for _, path := range payloadPaths {
		if value, found := lookup(object, path...); found {
			put(object, path, w.standIn(id, path, value))
		}
	}
	patches, _ := lookup(object, "spec", "patches")
	list, _ := patches.([]any)
	if w.secrets.IsShadow() {
		// These have no stand-in that still applies. Without them, all that they touch is masked.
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
			patch["patch"] = w.replaceInPatch(id, text)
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
func (w *World) replaceInPatch(id ID, text string) string {
	var documents []string
	for document := range strings.SplitSeq(text, "\n---") {
		var patch any
		if yaml.Unmarshal([]byte(document), &patch) != nil {
			return w.secrets.String(originOf(id, "patches"), text)
		}
		switch patch := patch.(type) {
		case nil:
			continue
		case map[string]any:
			w.replacePayload(id, patch)
		case []any:
			for _, item := range patch {
				w.replaceInOperation(id, item)
			}
		}
		replaced, _ := yaml.Marshal(patch) // It came from YAML.
		documents = append(documents, string(replaced))
	}
	return strings.Join(documents, "---\n")
}

func (w *World) replaceInOperation(id ID, item any) {
	operation, _ := item.(map[string]any)
	pointer, _ := operation["path"].(string)
	value, hasValue := operation["value"]
	if path := splitPointer(pointer); hasValue && len(path) > 0 {
		object := map[string]any{}
		put(object, path, value)
		w.replacePayload(id, object)
		var kept bool
		if operation["value"], kept = lookup(object, path...); !kept {
			// An operation that does nothing keeps the patch valid.
			clear(operation)
			operation["op"], operation["from"], operation["path"] = "copy", "/kind", "/kind"
		}
	}
}

func splitPointer(pointer string) []string {
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
	}
	return steps
}

// standIn replaces the value at a path with one that works wherever the value did.
func (w *World) standIn(id ID, at []string, value any) any {
	if mapping, ok := value.(map[string]any); ok {
		replaced := make(map[string]any, len(mapping))
		for key, item := range mapping {
			replaced[key] = w.standIn(id, child(at, key), item)
		}
		return replaced
	}
	origin := originOf(id, at...)
	text, isText := value.(string)
	isVariable := len(at) == 4 && at[2] == "substitute"
	if !isText || (!isVariable && (len(at) != 2 || at[0] == "spec")) {
		return w.secrets.Value(origin, value)
	}
	var document map[string]any
	extension := path.Ext(at[len(at)-1])
	if !isVariable && (extension == ".yaml" || extension == ".yml" || (strings.Contains(text, "\n") && yaml.Unmarshal([]byte(text), &document) == nil)) {
		return string(w.secrets.Document(origin, []byte(text)))
	}
	return w.secrets.Text(origin, text)
}
