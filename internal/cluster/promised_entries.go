package cluster

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// This file makes up the entries of a promised Secret, for valuesFrom and substituteFrom.

var _ values.Promises = (*State)(nil)

// PromisedEntry returns an entry of a Secret that an operator has yet to write, or nil if the stored one holds.
func (c *State) PromisedEntry(ctx context.Context, secret types.NamespacedName, key string, isDocument bool) (*values.PromisedEntry, error) {
	return settle(ctx, c, func() (*values.PromisedEntry, error) {
		s, err := c.resolve(ctx, manifest.NewKey(secretKind, secret.Namespace, secret.Name))
		if err != nil {
			return nil, err
		}
		p, err := c.promiseOf(ctx, s)
		switch {
		case err != nil || p == nil || !p.rewrites(key) && s.object != nil:
			return nil, err
		case p.gone || !p.now.MayHave(key):
			return &values.PromisedEntry{Missing: true, SecretMissing: p.gone}, nil
		case isDocument:
			return c.promisedDocument(ctx, p, key), nil
		default:
			return &values.PromisedEntry{Text: c.promisedText(ctx, p, key)}, nil
		}
	})
}

// stored returns an entry as production has it, or "".
func (p *promised) stored(key string) string {
	decoded, _ := base64.StdEncoding.DecodeString(field[string](p.secret.live, "data", key)) // The API server has checked it.
	return string(decoded)
}

// isReadable reports whether the promise for an entry is plain text in the previewed repository.
func (c *State) isReadable(ctx context.Context, p *promised, key string) bool {
	built := p.promiser.asBuilt()
	if built == nil || !p.promiser.applier.from.previewed || p.promiser.entry.Sealed {
		return false
	}
	built.SetNamespace(p.promiser.id.Namespace)
	promise, _ := c.promiseFor(ctx, p.secret.id, built)
	return promise.Entries[key] == p.now.Entries[key]
}

// promisedText takes the form of its fake from the stored value, unless the promise has more than a placeholder.
func (c *State) promisedText(ctx context.Context, p *promised, key string) string {
	c.metSecrets.Store(true)
	text := cmp.Or(p.now.Entries[key], secrets.Placeholder(key))
	if !secrets.HasPlaceholder(text) && c.isReadable(ctx, p, key) {
		return c.secrets.ForReadable().Text(originOf(p.secret.id, key), text)
	}
	if secrets.IsPlaceholder(text) {
		text = cmp.Or(p.stored(key), text)
	}
	return c.sourceOfPromised(p).Text(originOf(p.secret.id, key), text)
}

// sourceOfPromised gives fakes that differ from those of a stored Secret.
func (c *State) sourceOfPromised(p *promised) *secrets.Source {
	if p.secret.live == nil {
		return c.secrets
	}
	return c.secrets.ForChanged()
}

// promisedDocument makes up a values file. Its keys are known only if the promiser has a template that is YAML but for its placeholders.
func (c *State) promisedDocument(ctx context.Context, p *promised, key string) *values.PromisedEntry {
	c.metSecrets.Store(true)
	parse := func(text string) (tree map[string]any) {
		if yaml.Unmarshal([]byte(text), &tree) != nil {
			return nil
		}
		return tree
	}
	origin, template, isReadable := originOf(p.secret.id, key), parse(p.now.Entries[key]), c.isReadable(ctx, p, key)
	if len(template) == 0 {
		return &values.PromisedEntry{Text: c.sourceOfPromised(p).Document(origin, p.stored(key)), Incomplete: true}
	}
	var fill func(origin secrets.Origin, now, was, stored any) any
	fill = func(origin secrets.Origin, now, was, stored any) any {
		if mapping, isMapping := now.(map[string]any); isMapping {
			filled := map[string]any{}
			for name, value := range mapping {
				old, _ := lookup(was, name)
				kept, _ := lookup(stored, name)
				filled[name] = fill(origin.Child(name), value, old, kept)
			}
			return filled
		}
		text, _ := yaml.Marshal(now) // It came from YAML.
		switch {
		case stored != nil && equal(now, was):
			return c.secrets.Value(origin, stored)
		case isReadable && !secrets.HasPlaceholder(string(text)):
			return c.secrets.ForReadable().Value(origin, now)
		default:
			return c.sourceOfPromised(p).Value(origin, now)
		}
	}
	text, _ := yaml.Marshal(fill(origin, template, parse(p.was.Entries[key]), parse(p.stored(key))))
	return &values.PromisedEntry{Text: string(text)}
}

// followPromise adds to a release's provenance the promiser of a Secret, if that rewrites an entry which the release reads.
func (c *State) followPromise(ctx context.Context, release *unstructured.Unstructured, s *fate, notes *provenance) error {
	p, err := c.promiseOf(ctx, s)
	if slices.ContainsFunc(entries(release, "spec", "valuesFrom"), func(from *unstructured.Unstructured) bool {
		return from.GetKind() == secretKind.Kind && field[string](from, "name") == s.id.Name && p.rewrites(cmp.Or(field[string](from, "valuesKey"), "values.yaml"))
	}) {
		p.use(notes, c.guards())
	} else {
		p.noteExtension(notes)
	}
	return err
}

// variableUse matches a variable with its escape, if any, and the operator that gives it a default, if any.
var variableUse = regexp.MustCompile(`(\$+)\{#?([_a-zA-Z]\w*)(:?[-=])?`)

// usedVariables maps the variables that a build names to whether one use has no default. Those in ciphertext cannot be seen.
func (o *output) usedVariables() map[string]bool {
	needed := map[string]bool{}
	for i := range o.raw.Objects {
		if entry := &o.raw.Objects[i]; !entry.Verbatim {
			for _, use := range variableUse.FindAllSubmatch(entry.JSON, -1) {
				if name := string(use[2]); len(use[1])%2 == 1 {
					needed[name] = needed[name] || len(use[3]) == 0
				}
			}
		}
	}
	return needed
}

// promisedVariables lays a promise over the variables of a stored Secret, which may be empty. If the promise
// is open, it is taken to have each variable that the build needs and that the variables so far lack.
func (c *State) promisedVariables(ctx context.Context, out *output, p *promised, variables, earlier map[string]string) {
	used, matters := out.usedVariables(), p.secret.object == nil
	names := slices.AppendSeq(p.now.Keys(), maps.Keys(variables))
	for name, needed := range used {
		if _, isSet := earlier[name]; needed && !isSet && p.now.Open {
			names = append(names, name)
		}
	}
	for _, name := range names {
		if !p.rewrites(name) {
			continue
		}
		if _, isUsed := used[name]; isUsed {
			matters = true
		}
		if delete(variables, name); !p.gone && p.now.MayHave(name) {
			variables[name] = strings.ReplaceAll(c.promisedText(ctx, p, name), "\n", "")
		}
	}
	if matters {
		p.use(&out.provenance, c.guards())
	} else {
		p.noteExtension(&out.provenance)
	}
}
