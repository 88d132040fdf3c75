package cluster

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// provider is what defines a substitution variable.
type provider struct {
	name string
	// secret is set if the value may hold a secret that the branch cannot read.
	secret bool
}

func (c *State) loadVariables(ctx context.Context, out *output) error {
	n := out.node
	if n.spec.PostBuild == nil {
		return nil
	}
	values := map[string]string{}
	out.providers = map[string]provider{}
	for _, reference := range n.spec.PostBuild.SubstituteFrom {
		s, err := c.resolve(ctx, variablesID(n, reference))
		if err != nil {
			return err
		}
		if n.live == nil {
			if err := c.base.tenant.MayUse(ctx, n.id, s.live); err != nil {
				return err
			}
		}
		promise, err := c.promiseOf(ctx, s)
		if err != nil {
			return err
		}
		if (s.object == nil && promise == nil || promise != nil && promise.gone) && !reference.Optional {
			return n.fails(problem.Finding(v1alpha1.BuildFailed, "it substitutes from %s, which would not exist", s.id))
		}
		out.add(s.provenance)
		c.noteUnseenChange(ctx, s, &out.provenance)
		object, secret, err := c.asInput(ctx, s)
		if err != nil {
			return err
		}
		texts := map[string]string{}
		for name := range field[map[string]any](object, "data") {
			if texts[name] = field[string](object, "data", name); s.id.GroupKind == secretKind {
				texts[name] = c.secretVariable(ctx, s, name, texts[name])
			}
		}
		if promise != nil {
			c.promisedVariables(ctx, out, promise, texts, values)
		}
		for name, text := range texts {
			from := provider{s.id.Kind + "/" + secrets.BaseName(s.id.Name), s.tainted || slices.Contains(secret, name)}
			if s.id.GroupKind == secretKind {
				from.secret = s.tainted || !s.readable(name) || promise.rewrites(name)
			}
			values[name], out.providers[name] = strings.ReplaceAll(text, "\n", ""), from
		}
	}
	for name, text := range n.spec.PostBuild.Substitute {
		values[name], out.providers[name] = strings.ReplaceAll(text, "\n", ""), provider{"spec", n.tainted}
	}
	strict, known := c.base.Flux.Kustomize.Gates[flux.GateStrictSubstitutions]
	out.variables = kustomize.Variables{Values: values, Strict: strict || !known, Always: n.spec.PostBuild.SubstituteStrategy == kustomizev1.SubstituteStrategyAlways}
	return nil
}

func variablesID(n *node, reference kustomizev1.SubstituteReference) manifest.Key {
	return manifest.NewKey(schema.GroupKind{Kind: reference.Kind}, n.id.Namespace, reference.Name)
}

func (c *State) secretVariable(ctx context.Context, secret *fate, name, encoded string) string {
	c.metSecrets.Store(true)
	decoded, _ := base64.StdEncoding.DecodeString(encoded) // Only valid Secrets get this far.
	return c.sourceFor(ctx, secret, name).Text(originOf(secret.id, name), strings.ReplaceAll(string(decoded), "\n", ""))
}

// SecretSource returns the source through which one entry of a Secret must be read.
func (c *State) SecretSource(ctx context.Context, secret types.NamespacedName, key string) (*secrets.Source, error) {
	return settle(ctx, c, func() (*secrets.Source, error) {
		s, err := c.resolve(ctx, manifest.NewKey(secretKind, secret.Namespace, secret.Name))
		if err != nil {
			return nil, err
		}
		if s.unreadable[key] {
			return nil, problem.Finding(v1alpha1.NotModelled, "the release takes values from %s, whose entry %s is new and cannot be decrypted here, so its keys are unknown", s.id, key).About(s.id.String())
		}
		return c.sourceFor(ctx, s, key), nil
	})
}

func (c *State) sourceFor(ctx context.Context, s *fate, key string) *secrets.Source {
	if c.secrets.Mode() == secrets.Real {
		return c.secrets
	}
	built, isBuilt := s.builtEntry(key)
	switch {
	case !isBuilt:
		return c.secrets
	case isCiphertext(key, built):
		// It was replaced when it was decrypted.
		return secrets.New(secrets.Real)
	case s.applier.from.previewed:
		return c.secrets.ForReadable()
	}
	if before, err := inProduction(ctx, c, func(p *State) (*fate, error) { return p.resolve(ctx, s.id) }); err == nil {
		if old, _ := before.builtEntry(key); old == built {
			return c.secrets
		}
	}
	return c.secrets.ForChanged()
}

// builtEntry returns an entry of a Secret as its Kustomization builds it, if that is what the Secret will hold.
func (s *fate) builtEntry(key string) (text string, found bool) { return dataEntry(s.asBuilt(), key) }

// asBuilt returns the object as its Kustomization builds it, or nil if that may not be what is stored.
func (s *fate) asBuilt() *unstructured.Unstructured {
	if s.applier == nil || s.skipped || len(s.applier.node.spec.Ignore) > 0 {
		return nil
	}
	built, err := s.entry.Parse()
	if err != nil {
		return nil
	}
	return built
}

func dataEntry(built *unstructured.Unstructured, key string) (text string, found bool) {
	if built == nil {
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
func (s *fate) readable(key string) bool {
	text, isBuilt := s.builtEntry(key)
	return isBuilt && s.applier.from.previewed && !isCiphertext(key, text)
}
