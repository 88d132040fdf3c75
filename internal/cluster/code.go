package cluster

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"

	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Code is what a branch writes that would compute something of a secret: here, a variable in a new place, or ciphertext
// in one. A state with real secrets never builds such an object. It takes it, and all that follows from it, from its fakes.

// guards reports whether this state must keep its secrets from the branch's code.
func (c *State) guards() bool { return c.branch != nil && !c.secrets.IsFake() && !c.trusted }

// MetCode reports whether anything so far was taken from the state with fakes.
func (c *State) MetCode() bool { return c.metCode.Load() }

// Trusted returns the state after letting its code meet its secrets, for someone who asks to see them. Nothing must have been asked of it yet.
func (c *State) Trusted() *State {
	c.trusted = true
	return c
}

// ForCode returns the same state with fakes, in which any code may run.
func (c *State) ForCode() *State {
	if !c.guards() {
		return c
	}
	return c.fakes()
}

func inFakes[T any](ctx context.Context, c *State, ask func(*State) (T, error)) (T, error) {
	fakes := c.fakes()
	answer, err := settle(ctx, fakes, func() (T, error) { return ask(fakes) })
	if fakes.MetSecrets() {
		c.metSecrets.Store(true)
	}
	return answer, err
}

// fakedState returns what becomes of an object in the state with fakes.
func (c *State) fakedState(ctx context.Context, id manifest.Key) (*fate, error) {
	c.metCode.Store(true)
	s, err := inFakes(ctx, c, func(f *State) (*fate, error) { return f.resolve(ctx, id) })
	if err != nil {
		return nil, err
	}
	faked := *s
	faked.code = true
	return &faked, nil
}

// fakeAll puts the build with fakes in the place of a whole output.
func (c *State) fakeAll(ctx context.Context, out *output) error {
	c.metCode.Store(true)
	faked, err := inFakes(ctx, c, func(f *State) (*output, error) { return f.build(ctx, out.node.id) })
	if err == nil {
		*out = *faked
		out.code = true
	}
	return err
}

// patchesMeetNewFiles reports whether a secret in a Kustomization's own spec could be read by a patch or replacement that the branch changes.
func (c *State) patchesMeetNewFiles(ctx context.Context, out *output) bool {
	n := out.node
	if !n.tainted || !out.from.snapshot.Changed && !n.changed {
		return false
	}
	meets, err := inFakes(ctx, c, func(f *State) (bool, error) {
		faked, err := f.node(ctx, n.id)
		if err != nil || equal(buildSettings(faked), buildSettings(n)) {
			return false, err
		}
		after, err := f.build(ctx, n.id)
		before := f.previous(ctx, faked)
		if err != nil || before == nil || before.raw == nil || after.raw == nil {
			return true, nil //nolint:nilerr // The failure shows again when the build is taken from the fakes.
		}
		return !equal(buildSettings(faked), buildSettings(before.node)) || after.raw.Rereads && before.raw.Key != after.raw.Key, nil
	})
	return meets || err != nil
}

func buildSettings(n *node) kustomizev1.KustomizationSpec {
	return kustomizev1.KustomizationSpec{Patches: n.spec.Patches, Images: n.spec.Images, TargetNamespace: n.spec.TargetNamespace, NamePrefix: n.spec.NamePrefix, NameSuffix: n.spec.NameSuffix}
}

// substitute fills in an output's objects. Those that are code come from the state with fakes.
func (c *State) substitute(ctx context.Context, out *output) error {
	code, raw := c.findCode(ctx, out), out.raw
	var faked *output
	if len(code) > 0 {
		c.metCode.Store(true)
		var err error
		if faked, err = inFakes(ctx, c, func(f *State) (*output, error) { return f.build(ctx, out.node.id) }); err != nil {
			return err
		}
		if faked.idle || len(faked.objects) != len(raw.Objects) {
			return c.fakeAll(ctx, out)
		}
		raw = &kustomize.Result{Key: lru.Key(raw.Key, code), Objects: slices.Clone(raw.Objects), Encrypted: raw.Encrypted}
		for _, i := range code {
			raw.Objects[i].Verbatim = true
		}
	}
	substituted, err := c.base.simulator.builder.Substitute(ctx, raw, out.variables)
	if err != nil {
		return err
	}
	if substituted.Problem != nil {
		return out.node.fails(substituted.Problem)
	}
	if out.objects = substituted.Objects; faked == nil {
		return nil
	}
	out.objects, out.faked = slices.Clone(out.objects), map[*kustomize.Object]bool{}
	for _, i := range code {
		out.objects[i], out.faked[&out.objects[i]] = faked.objects[i], true
	}
	for id := range faked.standsFor {
		out.standsFor[id] = out.find(id) == nil && secrets.BaseName(id.Name) == id.Name
	}
	return nil
}

func (o *output) isCode(entry *kustomize.Object) bool { return o.code || o.faked[entry] }

// findCode returns the places of the built objects that are code, by comparing them with production's before substitution.
func (c *State) findCode(ctx context.Context, out *output) (places []int) {
	n := out.node
	if !c.guards() || n.spec.PostBuild == nil && n.spec.Decryption == nil && field[any](n.live, "spec", "postBuild") == nil {
		return nil
	}
	before := c.previous(ctx, n)
	if before == nil || before.raw == nil {
		before = &output{raw: &kustomize.Result{}}
	}
	sameVariables := equal(before.providers, out.providers) && equal(before.variables, out.variables)
	if sameVariables && before.raw.Key == out.raw.Key {
		return nil
	}
	rawID := func(o *kustomize.Object) manifest.Key {
		return manifest.NewKey(o.GroupKind, o.Namespace, secrets.BaseName(o.Name))
	}
	old := make(map[manifest.Key]*kustomize.Object, len(before.raw.Objects))
	for i := range before.raw.Objects {
		old[rawID(&before.raw.Objects[i])] = &before.raw.Objects[i]
	}
	isSecret := func(name string) bool { return out.providers[name].secret || before.providers[name].secret }
	for i := range out.raw.Objects {
		entry := &out.raw.Objects[i]
		was := cmp.Or(old[rawID(entry)], &kustomize.Object{})
		if sameVariables && was.Digest == entry.Digest {
			continue
		}
		now, then := out.expressions(entry, isSecret), before.expressions(was, isSecret)
		if now.Beyond(then) || now.Replace(then) || c.hasNewSealedCode(ctx, out, entry, was, isSecret) {
			places = append(places, i)
		}
	}
	return places
}

func (o *output) expressions(entry *kustomize.Object, isSecret func(string) bool) secrets.Expressions {
	var content map[string]any
	// An object without variables still has places in which production's has one.
	if parsed, err := entry.Parse(); err == nil {
		content = parsed.Object
	}
	return secrets.ExpressionsIn(content, func(text string) []string {
		if entry.Verbatim {
			return nil
		}
		return o.secretExpressions(text, isSecret)
	})
}

var (
	expressionStart = regexp.MustCompile(`\$+\{`)
	identifier      = regexp.MustCompile(`[_a-zA-Z]\w*`)
)

// secretExpressions returns each ${…} that names a secret variable, with what defines its variables and, in a file, the key of its line.
func (o *output) secretExpressions(text string, isSecret func(string) bool) (found []string) {
	for rest := text; ; {
		at := expressionStart.FindStringIndex(rest)
		if at == nil {
			return found
		}
		length, closed := expressionLength(rest[at[0]:])
		expression := rest[at[0] : at[0]+length]
		// One that is left open runs on into the next field, where any variable may stand.
		if names := identifier.FindAllString(expression, -1); slices.ContainsFunc(names, isSecret) || !closed && len(o.providers) > 0 {
			for _, name := range names {
				if expression += fmt.Sprint(" ", o.providers[name]); !isSecret(name) {
					expression += o.variables.Values[name]
				}
			}
			if lead := text[:len(text)-len(rest)+at[0]]; strings.Contains(strings.TrimSpace(text), "\n") {
				line := lead[strings.LastIndex(lead, "\n")+1:]
				expression += " " + line[:strings.IndexAny(line, ":=")+1]
			}
			found = append(found, expression)
		}
		rest = rest[at[0]+length:]
	}
}

func expressionLength(text string) (length int, closed bool) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			// YAML may double it, so it is not known whether it escapes a brace.
			return len(text), false
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(text), false
}

// hasNewSealedCode looks at what is encrypted. Anybody can encrypt to production's public key, and copy ciphertext.
func (c *State) hasNewSealedCode(ctx context.Context, out *output, entry, was *kustomize.Object, isSecret func(string) bool) bool {
	if !entry.Sealed {
		return was.Sealed
	}
	_, leaves, err := leavesOf(entry)
	if err != nil {
		return true
	}
	_, old, _ := leavesOf(was) // Production may have no such object.
	leaves = slices.DeleteFunc(leaves, func(l leaf) bool { return slices.ContainsFunc(old, func(o leaf) bool { return o.key() == l.key() }) })
	if entry.GroupKind != secretKind && slices.ContainsFunc(leaves, func(l leaf) bool {
		return !slices.ContainsFunc(old, func(o leaf) bool { return o.place() == l.place() })
	}) {
		return true
	}
	if len(leaves) == 0 || len(out.providers) == 0 {
		return false
	}
	plain, err := c.decrypt(ctx, out, entry)
	// A key service that fails now may answer when the entry is opened.
	return err != nil || slices.ContainsFunc(leaves, func(l leaf) bool {
		return len(out.secretExpressions(field[string](plain, l.path...), isSecret)) > 0
	})
}

// taints reports whether a secret can reach a built object.
func (o *output) taints(entry *kustomize.Object) bool {
	return entry.Sealed || o.factsOf(entry).tainted || o.from != nil && o.from.tainted || o.node.tainted && len(o.node.spec.Patches) > 0 ||
		slices.ContainsFunc(entry.Variables, func(name string) bool { return o.providers[name].secret })
}
