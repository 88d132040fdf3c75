package cluster

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
)

// keyRef says where a Kustomization's keys are. Without a name they are the controller's own.
type keyRef struct {
	decrypts                        bool
	namespace, name, serviceAccount string
}

func keysOf(live *unstructured.Unstructured) keyRef {
	return keyRef{
		field[any](live, "spec", "decryption") != nil, live.GetNamespace(),
		field[string](live, "spec", "decryption", "secretRef", "name"), field[string](live, "spec", "decryption", "serviceAccountName"),
	}
}

func keysFor(n *node) keyRef {
	ref := keyRef{decrypts: n.spec.Decryption != nil, namespace: n.id.Namespace}
	if ref.decrypts {
		ref.serviceAccount = n.spec.Decryption.ServiceAccountName
	}
	if ref.decrypts && n.spec.Decryption.SecretRef != nil {
		ref.name = n.spec.Decryption.SecretRef.Name
	}
	return ref
}

var (
	errKeysNotInUse = errors.New("no Kustomization that the preview owns uses its keys in production")
	errKeyNotInUse  = errors.New("no file in production is encrypted for that key, and a branch cannot choose where credentials go")
)

// keys returns a Kustomization's keys, if production already uses them for something that the preview owns.
func (c *State) keys(ctx context.Context, n *node) (ring sops.Keyring, err error) {
	ref, users := keysFor(n), []*unstructured.Unstructured{n.live}
	if n.live == nil {
		if users, err = c.base.tenant.Owned(ctx, kustomizationKind, n.id.Namespace); err != nil {
			return ring, err
		}
	}
	if users = slices.DeleteFunc(slices.Clone(users), func(live *unstructured.Unstructured) bool { return keysOf(live) != ref }); len(users) == 0 {
		return ring, errKeysNotInUse
	}
	id := manifest.NewKey(secretKind, ref.namespace, ref.name)
	if ref.name == "" {
		id.Namespace, id.Name, _ = strings.Cut(c.base.Flux.Kustomize.SOPSAgeSecret, "/")
	}
	secret, err := c.base.live(ctx, id)
	if err != nil {
		return ring, err
	}
	data := map[string][]byte{}
	for name := range field[map[string]any](secret, "data") {
		// Of the controller's own Secret, Flux reads the age keys alone.
		if ref.name != "" || strings.HasSuffix(name, ".agekey") {
			data[name], _ = base64.StdEncoding.DecodeString(field[string](secret, "data", name))
		}
	}
	if ring, err = sops.ParseKeyring(data); c.base.simulator.options.KeyService != nil {
		ring.Service = func(key sops.MasterKey) ([]byte, error) { return c.askKeyService(ctx, ref, data, users, key) }
	}
	return ring, err
}

// askKeyService uses a master key only if the source of one of the users has a file that is encrypted for it, in production.
func (c *State) askKeyService(ctx context.Context, ref keyRef, secret map[string][]byte, users []*unstructured.Unstructured, key sops.MasterKey) ([]byte, error) {
	if !slices.ContainsFunc(users, func(user *unstructured.Unstructured) bool {
		return slices.Contains(c.masterKeysOf(ctx, user), key.ID())
	}) {
		return nil, errKeyNotInUse
	}
	settings := c.base.Flux.Kustomize
	as := sops.Identity{Secret: secret, Namespace: ref.namespace, ServiceAccount: cmp.Or(ref.serviceAccount, settings.DefaultDecryptionServiceAccount)}
	if namespace, name, found := strings.Cut(settings.SOPSVaultConfigMap, "/"); found && key.Kind == sops.Vault {
		// Without it, only a token in the decryption Secret serves.
		logins, _ := c.base.live(ctx, manifest.NewKey(configMapKind, namespace, name))
		var config kustomizev1.VaultConfig
		_ = yaml.Unmarshal([]byte(field[string](logins, "data", "config.yaml")), &config)
		as.VaultLogins = map[string]string{}
		for _, instance := range config.Instances {
			as.VaultLogins[instance.Address] = instance.LoginPath
		}
	}
	return c.base.simulator.options.KeyService.Decrypt(ctx, as, key)
}

// masterKeysOf returns the IDs of the master keys in all files of a live Kustomization's source. What cannot be read has none.
func (c *State) masterKeysOf(ctx context.Context, user *unstructured.Unstructured) []string {
	inputs := inputsOf(user)
	if len(inputs) == 0 {
		return nil
	}
	from, err := c.artifact(ctx, source.Ref{Kind: inputs[0].Kind, Namespace: inputs[0].Namespace, Name: inputs[0].Name})
	if err != nil {
		return nil
	}
	ids, _ := c.base.simulator.masterKeys.Load(ctx, from.Digest, func() (ids []string, cost int, err error) {
		tree, err := from.Tree(ctx)
		if err != nil {
			return nil, 0, err
		}
		for name := range tree.Files {
			data, err := tree.ReadFile(name)
			if err != nil {
				return nil, 0, err
			}
			for _, key := range sops.MasterKeysIn(name, data) {
				if !slices.Contains(ids, key.ID()) {
					ids, cost = append(ids, key.ID()), cost+len(key.ID())
				}
			}
		}
		return ids, cost, nil
	})
	return ids
}
