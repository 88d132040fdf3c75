package cluster

import (
	"context"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// leaf is a place in a built object that holds ciphertext.
type leaf struct {
	path []string
	// text is one encrypted value, or a whole encrypted file.
	text string
	// encoded is set where the object holds text in base64.
	encoded bool
}

// place is the keys above a ciphertext, which SOPS binds it to.
func (l leaf) place() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(l.path), func(step string) bool { _, err := strconv.Atoi(step); return err == nil }), ":")
}

func (l leaf) key() string { return l.place() + "\n" + l.text }

// isCiphertext reports whether an entry of a Secret is one encrypted value, or a whole encrypted file.
func isCiphertext(key, text string) bool {
	_, isFile := sops.Detect(key, []byte(text))
	return isFile || sops.IsCiphertext(text)
}

func leavesOf(entry *kustomize.Object) (*unstructured.Unstructured, []leaf, error) {
	content, err := entry.Parse()
	if err != nil {
		return nil, nil, err
	}
	var leaves []leaf
	var visit func(value any, path []string)
	visit = func(value any, path []string) {
		switch value := value.(type) {
		case map[string]any:
			for key, item := range value {
				visit(item, child(path, key))
			}
		case []any:
			for i, item := range value {
				visit(item, child(path, strconv.Itoa(i)))
			}
		case string:
			if sops.IsCiphertext(value) {
				leaves = append(leaves, leaf{path: path, text: value})
			} else if entry.GroupKind == secretKind && len(path) == 2 && path[0] == "data" {
				decoded, _ := base64.StdEncoding.DecodeString(value)
				if isCiphertext(path[1], string(decoded)) {
					leaves = append(leaves, leaf{path: path, text: string(decoded), encoded: true})
				}
			}
		}
	}
	visit(content.Object, nil)
	slices.SortFunc(leaves, func(a, b leaf) int { return slices.Compare(a.path, b.path) })
	return content, leaves, nil
}

// twin is production's build of a sealed object.
type twin struct {
	id        manifest.Key
	content   *unstructured.Unstructured
	leaves    map[string]leaf
	variables kustomize.Variables
	// same is set if it has all of the object's ciphertext.
	same bool
	// exact is set if the live object is sure to be what decrypting it would give.
	exact bool
}

// has takes a nil twin.
func (t *twin) has(l leaf) bool { return t != nil && t.leaves[l.key()].text != "" }

// twinOf returns nil if production has neither the object nor, in another namespace, its ciphertext.
func (c *State) twinOf(ctx context.Context, out *output, entry *kustomize.Object) *twin {
	id := manifest.NewKey(entry.GroupKind, out.idOf(entry).Namespace, entry.Name)
	_, leaves, err := leavesOf(entry)
	if err != nil {
		return nil
	}
	before := out
	if c.branch != nil {
		before = c.previous(ctx, out.node)
	}
	old := before.sealedEntry(id)
	if old == nil && c.branch != nil {
		if former := c.formerApplier(ctx, id); former.sealedEntry(id) != nil {
			before, old = former, former.sealedEntry(id)
		} else {
			old = before.copyOf(entry, leaves)
		}
	}
	if old == nil {
		return nil
	}
	content, oldLeaves, err := leavesOf(old)
	if err != nil {
		return nil
	}
	t := &twin{id: before.liveID(old), content: content, leaves: map[string]leaf{}, variables: before.variables}
	for _, l := range oldLeaves {
		t.leaves[l.key()] = l
	}
	t.same = !slices.ContainsFunc(leaves, func(l leaf) bool { return !t.has(l) })
	// Variables are substituted in plain text too, though not in a generator's base64.
	sameVariables := entry.Verbatim || equal(before.variables, out.variables) || !slices.ContainsFunc(leaves, func(l leaf) bool { return l.path[0] != "data" || entry.GroupKind != secretKind })
	applied := before.node.id == folderID || field[string](before.node.live, "status", "lastAppliedRevision") == before.from.snapshot.Revision
	t.exact = sameVariables && applied
	return t
}

func (c *State) formerApplier(ctx context.Context, id manifest.Key) *output {
	s, err := inProduction(ctx, c, func(p *State) (*fate, error) { return p.resolve(ctx, id) })
	if err != nil {
		return nil
	}
	return s.applier
}

// copyOf finds the same ciphertext in another object, as a component that several namespaces use has it. The output may be nil.
func (o *output) copyOf(entry *kustomize.Object, leaves []leaf) *kustomize.Object {
	for i := 0; o != nil && i < len(o.objects); i++ {
		if other := &o.objects[i]; other.Sealed && !other.Hashed && other.GroupKind == entry.GroupKind && other.Name == entry.Name {
			if _, known, err := leavesOf(other); err == nil && slices.EqualFunc(leaves, known, func(a, b leaf) bool { return a.key() == b.key() }) {
				return other
			}
		}
	}
	return nil
}

// sealedEntry takes a nil output.
func (o *output) sealedEntry(id manifest.Key) *kustomize.Object {
	if o == nil {
		return nil
	}
	for i := range o.objects {
		entry := &o.objects[i]
		if entry.Sealed && entry.GroupKind == id.GroupKind && o.idOf(entry).Namespace == id.Namespace &&
			(entry.Name == id.Name || entry.Hashed && secrets.BaseName(entry.Name) == secrets.BaseName(id.Name)) {
			return entry
		}
	}
	return nil
}

// liveID finds a generated Secret in the inventory, since its name hashes the plain text.
func (o *output) liveID(entry *kustomize.Object) manifest.Key {
	id := o.idOf(entry)
	if entry.Hashed {
		for _, applied := range tenancy.Inventory(o.node.live) {
			if applied.GroupKind == secretKind && applied.Namespace == id.Namespace && applied.Name != secrets.BaseName(applied.Name) &&
				secrets.BaseName(applied.Name) == secrets.BaseName(id.Name) {
				return applied
			}
		}
	}
	return id
}

// prepareSealed names generated Secrets, and fails as Flux would on a changed file that does not decrypt.
func (c *State) prepareSealed(ctx context.Context, out *output) error {
	isReal := c.secrets.Mode() == secrets.Real
	for i := range out.objects {
		entry := &out.objects[i]
		if !entry.Sealed || out.isCode(entry) {
			continue
		}
		if out.renames == nil {
			out.renames = map[string]string{}
			c.noteNewKeys(out)
		}
		if entry.Hashed {
			c.metSecrets.Store(true)
		} else if c.branch == nil {
			continue
		}
		t := c.twinOf(ctx, out, entry)
		same := t != nil && t.same && (!entry.Hashed || t.content.GetName() == entry.Name)
		switch {
		case same && !entry.Hashed:
		case same && !isReal:
			// The hash of the ciphertext takes the place of that of the secret.
			out.standsFor[t.id] = true
		case same && t.exact:
			out.renames[entry.Name] = t.id.Name
		default:
			if err := c.openNow(ctx, out, entry); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *State) noteNewKeys(out *output) {
	if n := out.node; n.live != nil && !equal(keysOf(n.live), keysFor(n)) {
		out.note(v1alpha1.NotModelled, n.id, "the branch changes spec.decryption of %s, and a preview uses production's keys alone", n.id)
	}
}

func (c *State) openNow(ctx context.Context, out *output, entry *kustomize.Object) error {
	opened, err := c.unseal(ctx, out, entry, &fate{})
	if problem.Is(err, v1alpha1.NotModelled) {
		return nil // It matters only if the object is read.
	}
	if err != nil || !entry.Hashed || c.secrets.Mode() != secrets.Real {
		return err
	}
	content, err := opened.Parse()
	if err != nil {
		return err
	}
	hash, err := kustomize.NameHash(content)
	out.renames[entry.Name] = secrets.BaseName(entry.Name) + "-" + hash
	return err
}
