package cluster

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
	"sync"

	"filippo.io/age"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
)

// A preview builds a Producer's files in plain text, where Flux may get ciphertext. This file finds where that matters.

// encryptionSecretOf returns the Secret for whose keys a Producer encrypts.
func encryptionSecretOf(producer *unstructured.Unstructured) (id manifest.Key, found bool) {
	name := field[string](producer, "spec", "encryption", "secretRef", "name")
	return manifest.NewKey(secretKind, producer.GetNamespace(), name), name != ""
}

// decryptedBy returns a source's content, unless it is made anew and encrypted, and the Kustomization would not get the same objects from that.
func (c *State) decryptedBy(ctx context.Context, n *node, from *content) (*content, error) {
	if n.sourceRef().Kind != sourcev1.ExternalArtifactKind || n.gone {
		return from, nil
	}
	return memo(c.contents, source.Ref{Kind: n.id.Kind, Namespace: n.id.Namespace, Name: n.id.Name}, func() (*content, error) {
		made, err := c.madeAnew(ctx, n.sourceRef())
		if made == nil || !rendered.HasEncrypted(made.files) {
			return from, err
		}
		noted := &content{}
		*noted = *from
		if err := c.checkDecryption(ctx, n, made.node, &noted.provenance); err != nil {
			return nil, err
		}
		if c.guards() && (n.tainted || n.code) {
			// What a secret in its patches makes of the branch's files must not show.
			_, err := inFakes(ctx, c, func(f *State) (*content, error) {
				faked, err := f.node(ctx, n.id)
				if err != nil {
					return nil, err
				}
				return f.contentFor(ctx, faked)
			})
			return noted, err
		}
		return noted, c.checkTransformers(ctx, n, from.snapshot, made.files)
	})
}

// madeAnew returns the output that stands for an ExternalArtifact, or nil if the live one stands.
func (c *State) madeAnew(ctx context.Context, ref source.Ref) (*output, error) {
	id, found, err := c.producerOf(ctx, ref)
	if !found {
		return nil, err
	}
	if runs, err := c.producesAnew(ctx, id, &content{}); !runs {
		return nil, err
	}
	return c.build(ctx, id)
}

// checkDecryption fails a Kustomization that is sure to lack the Producer's keys.
func (c *State) checkDecryption(ctx context.Context, n, producer *node, notes *provenance) error {
	ref := keysFor(n)
	wanted, _ := encryptionSecretOf(producer.fate.object)
	fails := func(cause string) error {
		return n.fails(problem.Finding(v1alpha1.BuildFailed, "%s encrypts its artifact for the keys in %s, and %s; name that Secret in spec.decryption", producer.id, wanted, cause))
	}
	if !ref.decrypts {
		return fails("the Kustomization decrypts nothing")
	}
	own := manifest.NewKey(secretKind, ref.namespace, ref.name)
	if ref.name == "" {
		own.Namespace, own.Name, _ = strings.Cut(c.base.Flux.Kustomize.SOPSAgeSecret, "/")
	}
	if own == wanted {
		return nil
	}
	// Without a Secret, kustomize-controller may have the key in its environment.
	if own.Name != "" {
		offered, offeredKnown := c.recipientsIn(ctx, n, own, ref.name == "")
		needed, neededKnown := c.recipientsIn(ctx, n, wanted, false)
		if offeredKnown && neededKnown {
			if slices.ContainsFunc(offered, func(recipient string) bool { return slices.Contains(needed, recipient) }) {
				return nil
			}
			return fails(own.String() + " has none of them")
		}
	}
	notes.note(v1alpha1.NotChecked, n.id, "%s encrypts its artifact for the keys in %s. Check that %s decrypts with one of them.", producer.id, wanted, n.id)
	return ctx.Err()
}

// recipientsIn returns the public age keys of a Secret, if the merge leaves that alone and the preview may use it.
func (c *State) recipientsIn(ctx context.Context, n *node, id manifest.Key, isGlobal bool) (recipients []string, known bool) {
	secret, err := c.base.live(ctx, id)
	if err != nil || !isGlobal && c.base.tenant.MayUse(ctx, n.id, secret) != nil || c.branch != nil && c.newInputCheck().changes(ctx, id) {
		return nil, false
	}
	data := map[string][]byte{}
	for name := range field[map[string]any](secret, "data") {
		data[name], _ = base64.StdEncoding.DecodeString(field[string](secret, "data", name)) // The API server only stores valid base64.
	}
	keys, err := sops.ParseKeys(data)
	if err != nil {
		return nil, false
	}
	key, err := keys.DataKey(nil)
	for i := 0; err == nil && i < len(key.Wrapped); i++ {
		recipients = append(recipients, key.Wrapped[i].Recipient)
	}
	return recipients, err == nil
}

// trialKey encrypts predicted files. It stays the same, so that their builds are cached.
type trialKey struct {
	ring sops.Keyring
	data *sops.DataKey
}

var theTrialKey = sync.OnceValues(func() (trialKey, error) {
	identity, err := age.GenerateX25519Identity()
	if err != nil {
		return trialKey{}, err
	}
	ring := sops.Keyring{Age: sops.Keys{identity}}
	data, err := ring.Age.DataKey(nil)
	return trialKey{ring, data}, err
})

// checkTransformers builds the files in ciphertext too, since Kustomize runs before Flux decrypts.
func (c *State) checkTransformers(ctx context.Context, n *node, plain *source.Snapshot, files map[string][]byte) error {
	if spec := n.spec; len(spec.Patches)+len(spec.Images)+len(spec.BuildMetadata) == 0 && spec.TargetNamespace+spec.NamePrefix+spec.NameSuffix == "" {
		return nil
	}
	key, err := theTrialKey()
	if err == nil {
		files, err = rendered.Encrypt(files, key.data)
	}
	if err != nil {
		return err
	}
	actual, err := c.kustomize(ctx, n, c.producedSnapshot(files))
	if err != nil {
		return err
	}
	const advice = "its artifact is encrypted, and its patches, images and other transformers run before decryption; move them to the RenderedChart's postRenderers"
	if cause := actual.Problem; cause != nil && cause.Code == v1alpha1.BuildFailed {
		return n.fails(problem.Finding(cause.Code, "%s: %s", advice, cause.Message))
	} else if cause != nil {
		return n.fails(cause)
	}
	predicted, err := c.kustomize(ctx, n, plain)
	if err != nil {
		return err
	}
	if predicted.Problem != nil || !slices.EqualFunc(actual.Objects, predicted.Objects, func(sealed, open kustomize.Object) bool {
		decrypted, sealedErr := decryptLeaves(&sealed, nil, key.ring)
		object, openErr := open.Parse()
		return sealedErr == nil && openErr == nil && lru.Key(decrypted.Object) == lru.Key(object.Object)
	}) {
		return n.fails(problem.Finding(v1alpha1.NotModelled, "Flux would not change the objects as the Kustomization says: %s", advice))
	}
	return nil
}
