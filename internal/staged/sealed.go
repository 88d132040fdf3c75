package staged

import (
	"context"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// leaf is a place in a built object that holds ciphertext.
type leaf struct {
	path []string
	// text is one encrypted value, or a whole encrypted file.
	text string
	// encoded is set where the object holds text in base64.
	encoded bool
}

// key tells a ciphertext apart by the keys above it, as SOPS does.
func (l leaf) key() string {
	keys := slices.DeleteFunc(slices.Clone(l.path), func(step string) bool { _, err := strconv.Atoi(step); return err == nil })
	return strings.Join(keys, ":") + "\n" + l.text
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
				if _, isFile := sops.Detect(path[1], decoded); isFile || sops.IsCiphertext(string(decoded)) {
					leaves = append(leaves, leaf{path: path, text: string(decoded), encoded: true})
				}
			}
		}
	}
	visit(content.Object, nil)
	slices.SortFunc(leaves, func(a, b leaf) int { return slices.Compare(a.path, b.path) })
	return content, leaves, nil
}

// twin is production's build of a sealed object, with the same ciphertext.
type twin struct {
	id      ID
	content *unstructured.Unstructured
	leaves  map[string]leaf
	// exact is set if the live object is sure to be what decrypting would give.
	exact bool
}

// twinOf returns nil if the entry has ciphertext that production's object lacks.
func (w *World) twinOf(ctx context.Context, out *output, entry *kustomize.Object) *twin {
	id := ID{entry.GroupKind, out.idOf(entry).Namespace, entry.Name}
	before := out
	if w.branch != nil {
		if before = w.previous(ctx, out.node); before == nil || before.sealedEntry(id) == nil {
			before = w.formerSupplier(ctx, id)
		}
	}
	if before == nil || before.sealedEntry(id) == nil {
		return nil
	}
	old := before.sealedEntry(id)
	content, oldLeaves, err := leavesOf(old)
	_, leaves, newErr := leavesOf(entry)
	if err != nil || newErr != nil {
		return nil
	}
	t := &twin{id: before.liveID(old), content: content, leaves: map[string]leaf{}}
	for _, l := range oldLeaves {
		t.leaves[l.key()] = l
	}
	if slices.ContainsFunc(leaves, func(l leaf) bool { _, ok := t.leaves[l.key()]; return !ok }) {
		return nil
	}
	// Variables are substituted in plain text too, though not in a generator's base64.
	sameVariables := entry.Verbatim || equal(before.variables, out.variables) || !slices.ContainsFunc(leaves, func(l leaf) bool { return l.path[0] != "data" || entry.GroupKind != secretKind })
	applied := before.node.id == folderID || field[string](before.node.live, "status", "lastAppliedRevision") == before.from.snapshot.Revision
	t.exact = sameVariables && applied
	return t
}

func (w *World) formerSupplier(ctx context.Context, id ID) *output {
	s, err := inProduction(ctx, w, func(p *World) (*state, error) { return p.resolve(ctx, id) })
	if err != nil {
		return nil
	}
	return s.supplier
}

func (o *output) sealedEntry(id ID) *kustomize.Object {
	for i := range o.objects {
		entry := &o.objects[i]
		if entry.Sealed && entry.GroupKind == id.GroupKind && o.idOf(entry).Namespace == id.Namespace &&
			(entry.Name == id.Name || entry.Hashed && standin.BaseName(entry.Name) == standin.BaseName(id.Name)) {
			return entry
		}
	}
	return nil
}

// liveID finds a generated Secret in the inventory, since its name hashes the plain text.
func (o *output) liveID(entry *kustomize.Object) ID {
	id := o.idOf(entry)
	if entry.Hashed {
		for _, applied := range inventoryOf(o.node.live) {
			if applied.GroupKind == secretKind && applied.Namespace == id.Namespace && applied.Name != standin.BaseName(applied.Name) &&
				standin.BaseName(applied.Name) == standin.BaseName(id.Name) {
				return applied
			}
		}
	}
	return id
}

// prepareSealed names generated Secrets, and fails as Flux would on a changed file that does not decrypt.
func (w *World) prepareSealed(ctx context.Context, out *output) error {
	for i := range out.objects {
		entry := &out.objects[i]
		if !entry.Sealed {
			continue
		}
		if out.renames == nil {
			out.renames, out.standsFor = map[string]string{}, map[ID]bool{}
			w.noteNewKeys(out)
		}
		if entry.Hashed {
			w.metSecrets.Store(true)
		} else if w.secrets.Mode() != standin.Real || w.branch == nil {
			continue
		}
		t := w.twinOf(ctx, out, entry)
		same := t != nil && (!entry.Hashed || t.content.GetName() == entry.Name)
		switch {
		case same && !entry.Hashed:
		case w.secrets.Mode() != standin.Real:
			// The hash of the ciphertext stands in for that of the secret.
			if same {
				out.standsFor[t.id] = true
			}
		case same && t.exact:
			out.renames[entry.Name] = t.id.Name
		default:
			if err := w.openNow(ctx, out, entry); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) noteNewKeys(out *output) {
	if n := out.node; n.live != nil && !equal(keysOf(n.live), keysFor(n)) {
		out.note(v1alpha1.NotModelled, n.id, "the branch changes spec.decryption of %s, and a preview uses production's keys alone", n.id)
	}
}

func (w *World) openNow(ctx context.Context, out *output, entry *kustomize.Object) error {
	opened, err := w.unseal(ctx, out, entry, &trail{})
	if problem.Is(err, v1alpha1.NotModelled) {
		return nil // It matters only if the object is read.
	}
	if err != nil || !entry.Hashed {
		return err
	}
	content, err := opened.Parse()
	if err != nil {
		return err
	}
	hash, err := kustomize.NameHash(content)
	out.renames[entry.Name] = standin.BaseName(entry.Name) + "-" + hash
	return err
}

// unseal returns the entry in plain text or, unless it is a Secret, with this world's stand-ins.
func (w *World) unseal(ctx context.Context, out *output, entry *kustomize.Object, notes *trail) (*kustomize.Object, error) {
	w.metSecrets.Store(true)
	content, leaves, err := leavesOf(entry)
	if err != nil {
		return nil, err
	}
	id := out.idOf(entry)
	t := w.twinOf(ctx, out, entry)
	copied, err := w.copyLive(ctx, t, content, leaves)
	if err != nil {
		return nil, err
	}
	if !copied || !t.exact {
		switch decrypted, err := w.decrypt(ctx, out, entry); {
		case err == nil:
			content = decrypted
		case !copied || ctx.Err() != nil:
			return nil, err
		default:
			notes.note(v1alpha1.NotChecked, id, "%s was not decrypted; the live object stands for it, though its variables change or production's revision is not applied yet", id)
		}
	}
	if entry.GroupKind != secretKind && w.secrets.Mode() != standin.Real {
		for _, l := range leaves {
			value, _ := lookup(content.Object, l.path...)
			put(content.Object, l.path, w.standIn(id, l.path, value))
		}
	}
	opened := *entry
	if err := opened.Set(content); err != nil {
		return nil, err
	}
	return &opened, out.check(&opened)
}

// copyLive replaces each ciphertext with what the live object holds in its place.
func (w *World) copyLive(ctx context.Context, t *twin, content *unstructured.Unstructured, leaves []leaf) (bool, error) {
	if t == nil {
		return false, nil
	}
	live, err := w.stage.live(ctx, w.scoped(t.id))
	if live == nil {
		return false, err
	}
	// A build may name any object, so only one that is known to be the preview's can stand for it.
	if owned, err := w.stage.owns(ctx, live); !owned {
		return false, err
	}
	for _, l := range leaves {
		path := t.leaves[l.key()].path
		for depth := range path {
			if len(field[[]any](t.content, path[:depth]...)) != len(field[[]any](live, path[:depth]...)) {
				return false, nil
			}
		}
		value, found := lookup(live.Object, path...)
		if t.id.GroupKind == secretKind && path[0] == "stringData" && len(path) == 2 {
			_, found = lookup(live.Object, "data", path[1])
			decoded, _ := base64.StdEncoding.DecodeString(field[string](live, "data", path[1]))
			value = string(decoded)
		}
		if !found {
			return false, nil
		}
		put(content.Object, l.path, value)
	}
	return true, nil
}
