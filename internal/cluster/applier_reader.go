package cluster

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// applierReader implements applier.Reader for one run.
type applierReader struct {
	*State
	node *node
	// allows, if set, says which objects the run may meet. refused is set once it has asked for another.
	allows  func(context.Context, *fate) bool
	refused bool

	notes   provenance
	reads   map[manifest.Key]bool
	tainted bool
	// promised are the entries, as namespace/name/key, that were made up, and so need no other fake.
	promised []string
}

var errNotAllowed = errors.New("the applier reads something that calls for a run with fakes")

func (r *applierReader) context(ctx context.Context) context.Context {
	return context.WithValue(ctx, lockHeld{r.State}, true)
}

// Input implements applier.Reader.
func (r *applierReader) Input(ctx context.Context, id manifest.Key) (applier.Input, error) {
	if id.Kind == sourcev1.ExternalArtifactKind {
		return r.artifactInput(ctx, id)
	}
	s := r.node.fate
	if id != s.id {
		var err error
		if s, err = r.read(ctx, id); err != nil {
			return applier.Input{}, err
		}
	}
	object, secret, err := r.asInput(ctx, s)
	in := applier.Input{Object: object, Before: s.object, Live: s.live, Built: s.entry != nil && !s.skipped, Tainted: s.tainted || len(secret) > 0}
	if r.branch != nil {
		in.Before = r.baseline(ctx, s)
	}
	if !in.Built && !in.Tainted && s.live != nil && r.base.inApplierGroup(id.GroupKind) && err == nil {
		in.Tainted, err = r.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{})
	}
	if err == nil && s.live != nil && id != r.node.id && r.base.inWriterGroup(id.GroupKind) {
		err = r.addPast(ctx, s, &in)
	}
	if err == nil && r.node.policy != nil {
		err = r.keepPromise(ctx, s, &in)
	}
	r.tainted = r.tainted || in.Tainted
	return in, err
}

// addPast says how production made a live object. Its status may hold a secret that the branch has taken out of its spec.
func (r *applierReader) addPast(ctx context.Context, s *fate, in *applier.Input) (err error) {
	before := s
	if r.branch != nil {
		before, _ = inProduction(ctx, r.State, func(p *State) (*fate, error) { return p.resolve(ctx, s.id) }) // Then it is not built.
	}
	if in.WasBuilt = before != nil && before.entry != nil && !before.skipped; in.WasBuilt {
		in.WasTainted = before.tainted
		return nil
	}
	in.WasTainted, err = r.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{})
	return err
}

// keepPromise shows a Writer a Secret as its operator will write it, with fakes for the entries that it names.
func (r *applierReader) keepPromise(ctx context.Context, s *fate, in *applier.Input) error {
	p, err := r.promiseOf(ctx, s)
	if p == nil {
		return err
	}
	if r.allows != nil {
		r.refused = true
		return errNotAllowed
	}
	if p.use(&r.notes, false); p.gone {
		in.Object = nil
		return nil
	}
	in.Object, in.Tainted = cmp.Or(in.Object.DeepCopy(), manifest.ObjectOf(map[string]any{"apiVersion": "v1", "kind": secretKind.Kind})), true
	in.Object.SetNamespace(s.id.Namespace)
	in.Object.SetName(s.id.Name)
	for key := range p.now.Entries {
		if p.rewrites(key) {
			put(in.Object.Object, []string{"data", key}, base64.StdEncoding.EncodeToString([]byte(r.promisedText(ctx, p, key))))
			r.promised = append(r.promised, s.id.NamespacedName().String()+"/"+key)
		}
	}
	return nil
}

func (r *applierReader) read(ctx context.Context, id manifest.Key) (*fate, error) {
	if err := r.mayRead(ctx, id); err != nil {
		return nil, err
	}
	s, err := r.resolve(ctx, id)
	if err != nil {
		return nil, err
	}
	if r.allows != nil && !r.allows(ctx, s) {
		r.refused = true
		return nil, errNotAllowed
	}
	r.reads[id] = true
	r.notes.add(s.provenance)
	r.noteUnseenChange(ctx, s, &r.notes)
	return s, nil
}

// mayRead keeps a branch from reaching, through an applier, into a namespace that production does not open to it.
func (r *applierReader) mayRead(ctx context.Context, id manifest.Key) error {
	if r.branch == nil || id.GroupKind != configMapKind && id.GroupKind != secretKind && !r.base.inApplierGroup(id.GroupKind) ||
		r.node.live != nil && id.Namespace == r.node.id.Namespace {
		return nil
	}
	live, err := r.base.live(ctx, id)
	if err != nil {
		return err
	}
	if err = r.base.tenant.MayUse(ctx, r.node.id, live); err != nil {
		if before := r.previous(ctx, r.node); before != nil && before.reads[id] {
			return nil
		}
	}
	return err
}

// Keys implements applier.Reader.
func (r *applierReader) Keys(ctx context.Context, kind schema.GroupKind, namespace string) ([]manifest.Key, error) {
	if kind.Kind == sourcev1.ExternalArtifactKind {
		return r.artifactKeys(ctx, manifest.Key{GroupKind: kind, Namespace: namespace})
	}
	return r.idsOfKind(ctx, kind, namespace)
}

// Get implements applier.Reader.
func (r *applierReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	kind, err := apiutil.GVKForObject(into, scheme())
	if err != nil {
		return err
	}
	// What the production source and an ExternalArtifact hold is followed by Snapshot.
	if id := manifest.NewKey(kind.GroupKind(), key.Namespace, key.Name); id != sourceID(r.base.production) && id.Kind != sourcev1.ExternalArtifactKind {
		if _, err := r.Input(ctx, id); err != nil {
			return err
		}
	}
	return r.State.Get(ctx, key, into, options...)
}

// List implements applier.Reader. It would leave no trace of what was read, so is refused.
func (r *applierReader) List(context.Context, client.ObjectList, ...client.ListOption) error {
	return errors.New("an applier lists objects through Keys")
}

// Snapshot implements applier.Reader.
func (r *applierReader) Snapshot(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	from, err := r.content(ctx, ref)
	if err != nil {
		return nil, err
	}
	if r.allows != nil && from.snapshot.Changed {
		r.refused = true
		return nil, errNotAllowed
	}
	r.notes.add(from.provenance)
	r.tainted = r.tainted || from.tainted
	return from.snapshot, nil
}

// SecretSource implements applier.Reader.
func (r *applierReader) SecretSource(ctx context.Context, secret types.NamespacedName, key string) (*secrets.Source, error) {
	if _, err := r.read(ctx, manifest.NewKey(secretKind, secret.Namespace, secret.Name)); err != nil {
		return nil, err
	}
	if r.tainted = true; slices.Contains(r.promised, secret.String()+"/"+key) {
		return secrets.New(secrets.Real), nil
	}
	return r.State.SecretSource(ctx, secret, key)
}

// Secrets implements applier.Reader.
func (r *applierReader) Secrets() *secrets.Source {
	r.tainted = true
	return r.secrets
}
