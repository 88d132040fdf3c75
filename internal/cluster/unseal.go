package cluster

import (
	"context"
	"encoding/base64"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// unseal returns a sealed entry with its secrets, or with what this state has in their place. Where
// the ciphertext is production's, the live object gives them, and no key is needed. Notes go to s.
func (c *State) unseal(ctx context.Context, out *output, entry *kustomize.Object, s *fate) (*kustomize.Object, error) {
	c.metSecrets.Store(true)
	content, leaves, err := leavesOf(entry)
	if err != nil {
		return nil, err
	}
	id, t := out.idOf(entry), c.twinOf(ctx, out, entry)
	live, err := c.liveTwin(ctx, t)
	if err != nil {
		return nil, err
	}
	unknown := t.copyLive(live, content, leaves)
	var plain *unstructured.Unstructured
	if len(unknown) > 0 || t != nil && !t.exact {
		var substituted *unstructured.Unstructured
		switch plain, substituted, err = c.open(ctx, out, entry); {
		case err == nil:
			content = substituted
		case len(unknown) == 0 && ctx.Err() == nil:
			s.note(v1alpha1.NotChecked, id, "%s was not decrypted; the live object stands for it, though its variables change or production's revision is not applied yet", id)
		case !problem.Is(err, v1alpha1.NotModelled) || !c.secrets.IsFake() && (c.branch != nil || !c.secrets.IsControl()):
			return nil, err
		default:
			s.note(v1alpha1.NotChecked, id, "%s. Its ciphertext tells which entries change, and a file that was encrypted anew seems to change in all", strings.TrimPrefix(err.Error(), out.node.String()+": "))
			for _, l := range unknown {
				put(content.Object, l.path, s.likeliest(l, id, live))
			}
		}
	}
	for _, l := range leaves {
		source := c.secrets
		if c.branch != nil && (!t.has(l) || t.variablesChange(out, field[string](plain, l.path...))) {
			source = source.ForChanged()
			s.add(provenance{ciphertexts: []string{digestOf([]byte(l.text))}})
		}
		if value, found := lookup(content.Object, l.path...); found && source.Mode() != secrets.Real {
			put(content.Object, l.path, replaceSecret(source, id, l.path, value))
		}
	}
	opened := *entry
	if err := opened.Set(content); err != nil {
		return nil, err
	}
	return &opened, out.check(&opened)
}

// liveTwin returns nil unless the live object is known to be the preview's, since a build may name any object.
func (c *State) liveTwin(ctx context.Context, t *twin) (*unstructured.Unstructured, error) {
	if t == nil {
		return nil, nil
	}
	live, err := c.base.live(ctx, c.scoped(t.id))
	if live == nil {
		return nil, err
	}
	if owned, err := c.base.tenant.Owns(ctx, live); !owned {
		return nil, err
	}
	return live, nil
}

// copyLive replaces each ciphertext that production has with what the live object holds in its place, and returns the others.
func (t *twin) copyLive(live, content *unstructured.Unstructured, leaves []leaf) (unknown []leaf) {
	for _, l := range leaves {
		value, found := any(nil), t.has(l) && live != nil
		if found {
			path := t.leaves[l.key()].path
			value, found = liveValue(live, path)
			for depth := range path {
				found = found && len(field[[]any](t.content, path[:depth]...)) == len(field[[]any](live, path[:depth]...))
			}
		}
		if found {
			put(content.Object, l.path, value)
		} else {
			unknown = append(unknown, l)
		}
	}
	return unknown
}

// liveValue also finds a Secret's stringData, which the API server has moved.
func liveValue(live *unstructured.Unstructured, path []string) (any, bool) {
	if live == nil {
		return nil, false
	}
	if manifest.KeyOf(live).GroupKind != secretKind || path[0] != "stringData" || len(path) != 2 {
		return lookup(live.Object, path...)
	}
	_, found := lookup(live.Object, "data", path[1])
	decoded, _ := base64.StdEncoding.DecodeString(field[string](live, "data", path[1]))
	return string(decoded), found
}

// variablesChange reports whether the merge changes a variable that an encrypted text uses.
func (t *twin) variablesChange(out *output, plain string) bool {
	return len(out.secretExpressions(plain, func(name string) bool { return t.variables.Values[name] != out.variables.Values[name] })) > 0
}

// likeliest returns the model of a fake for a value that cannot be decrypted: the one that it replaces, or any of the type that SOPS noted.
func (s *fate) likeliest(l leaf, id manifest.Key, live *unstructured.Unstructured) any {
	if value, found := liveValue(live, l.path); found {
		if flag, isFlag := value.(bool); isFlag {
			return !flag
		}
		return value
	}
	if key := l.path[len(l.path)-1]; secrets.IsDocumentName(key) {
		if s.unreadable == nil {
			s.unreadable = map[string]bool{}
		}
		s.unreadable[key] = true
	}
	switch {
	case id.GroupKind == secretKind && l.path[0] == "data":
		return base64.StdEncoding.EncodeToString([]byte("unknown"))
	case strings.HasSuffix(l.text, "type:int]"), strings.HasSuffix(l.text, "type:float]"):
		return int64(1)
	case strings.HasSuffix(l.text, "type:bool]"):
		return true
	default:
		return "unknown"
	}
}
