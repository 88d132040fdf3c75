package staged

import (
	"context"
	"encoding/base64"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// provider is what defines a substitution variable.
type provider struct {
	name string
	// secret is set if the value may hold a secret that the branch cannot read.
	secret bool
}

func (w *World) loadVariables(ctx context.Context, out *output) error {
	n := out.node
	if n.spec.PostBuild == nil {
		return nil
	}
	values := map[string]string{}
	out.providers = map[string]provider{}
	for _, reference := range n.spec.PostBuild.SubstituteFrom {
		s, err := w.resolve(ctx, variablesID(n, reference))
		if err != nil {
			return err
		}
		if n.live == nil {
			if err := w.stage.mayUse(ctx, n.id, s.live); err != nil {
				return err
			}
		}
		if s.object == nil && !reference.Optional {
			return n.fails(problem.Finding(v1alpha1.BuildFailed, "it substitutes from %s, which would not exist", s.id))
		}
		out.add(s.trail)
		w.noteUnseenChange(ctx, s, &out.trail)
		for name := range field[map[string]any](s.object, "data") {
			text, from := field[string](s.object, "data", name), provider{s.id.Kind + "/" + secrets.BaseName(s.id.Name), s.tainted}
			if s.id.GroupKind == secretKind {
				text, from.secret = w.secretVariable(ctx, s, name, text), s.tainted || !s.readable(name)
			}
			values[name], out.providers[name] = strings.ReplaceAll(text, "\n", ""), from
		}
	}
	for name, text := range n.spec.PostBuild.Substitute {
		values[name], out.providers[name] = strings.ReplaceAll(text, "\n", ""), provider{"spec", n.tainted}
	}
	strict, known := w.stage.Flux.Kustomize.Gates[flux.GateStrictSubstitutions]
	out.variables = kustomize.Variables{Values: values, Strict: strict || !known, Always: n.spec.PostBuild.SubstituteStrategy == kustomizev1.SubstituteStrategyAlways}
	return nil
}

func variablesID(n *node, reference kustomizev1.SubstituteReference) ID {
	return ID{schema.GroupKind{Kind: reference.Kind}, n.id.Namespace, reference.Name}
}

func (w *World) secretVariable(ctx context.Context, secret *state, name, encoded string) string {
	w.metSecrets.Store(true)
	decoded, _ := base64.StdEncoding.DecodeString(encoded) // Only valid Secrets get this far.
	return w.sourceFor(ctx, secret, name).Text(originOf(secret.id, name), strings.ReplaceAll(string(decoded), "\n", ""))
}

// SecretSource returns the source through which one entry of a Secret must be read.
func (w *World) SecretSource(ctx context.Context, secret types.NamespacedName, key string) (*secrets.Source, error) {
	return settle(ctx, w, func() (*secrets.Source, error) {
		s, err := w.resolve(ctx, ID{secretKind, secret.Namespace, secret.Name})
		if err != nil {
			return nil, err
		}
		if s.unreadable[key] {
			return nil, problem.Finding(v1alpha1.NotModelled, "the release takes values from %s, whose entry %s is new and cannot be decrypted here, so its keys are unknown", s.id, key).About(s.id.String())
		}
		return w.sourceFor(ctx, s, key), nil
	})
}

func (w *World) sourceFor(ctx context.Context, s *state, key string) *secrets.Source {
	if w.secrets.Mode() == secrets.Real {
		return w.secrets
	}
	built, isBuilt := s.builtEntry(key)
	switch {
	case !isBuilt:
		return w.secrets
	case isCiphertext(key, built):
		// It was replaced when it was decrypted.
		return secrets.New(secrets.Real)
	case s.supplier.from.previewed:
		return w.secrets.ForReadable()
	}
	if before, err := inProduction(ctx, w, func(p *World) (*state, error) { return p.resolve(ctx, s.id) }); err == nil {
		if old, _ := before.builtEntry(key); old == built {
			return w.secrets
		}
	}
	return w.secrets.ForChanged()
}

// builtEntry returns an entry of a Secret as its Kustomization builds it, if that is what the Secret will hold.
func (s *state) builtEntry(key string) (text string, found bool) {
	if s.supplier == nil || s.skipped || len(s.supplier.node.spec.Ignore) > 0 {
		return "", false
	}
	built, err := s.entry.Parse()
	if err != nil {
		return "", false
	}
	if text, found = field[any](built, "stringData", key).(string); found {
		return text, true
	}
	text, found = field[any](built, "data", key).(string)
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		text = string(decoded)
	}
	return text, found
}

// readable reports whether an entry of a Secret is plain text in the previewed repository, so that the branch can read it anyway.
func (s *state) readable(key string) bool {
	text, isBuilt := s.builtEntry(key)
	return isBuilt && s.supplier.from.previewed && !isCiphertext(key, text)
}
