package caution

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

var (
	configMapKind = schema.GroupKind{Kind: "ConfigMap"}
	claimKind     = schema.GroupKind{Kind: "PersistentVolumeClaim"}
)

// Input is a Secret, ConfigMap or claim, as far as a pod's start depends on it.
type Input struct {
	Exists bool
	Keys   []string
	// Open is set if it may have other keys too.
	Open bool
}

func (in Input) has(key string) bool {
	return in.Exists && (key == "" || in.Open || slices.Contains(in.Keys, key))
}

// InputOf takes nil for an object that does not exist.
func InputOf(content map[string]any) Input {
	in := Input{Exists: content != nil}
	for _, field := range []string{"data", "stringData", "binaryData"} {
		in.Keys = slices.AppendSeq(in.Keys, maps.Keys(at[map[string]any](content, field)))
	}
	// One that is applied empty is there for something else to fill, as with a CA bundle or an account's token.
	in.Open = in.Exists && len(in.Keys) == 0 || slices.ContainsFunc(in.Keys, report.IsVeiled) || content["type"] == string(corev1.SecretTypeServiceAccountToken)
	return in
}

// Promised returns the Secret that an operator will write for an object, which may be nil.
func Promised(content map[string]any) (key manifest.Key, in Input, found bool) {
	promise, found := secrets.PromisedBy(&unstructured.Unstructured{Object: content})
	in = Input{Exists: true, Keys: promise.Keys(), Open: promise.Open || promise.Merges || slices.ContainsFunc(promise.Keys(), report.IsVeiled)}
	return manifest.NewKey(manifest.Secret, promise.Secret.Namespace, promise.Secret.Name), in, found
}

// reference is something without which a pod does not start. entry is a key in it, or "".
type reference struct {
	manifest.Key
	entry string
}

func (r reference) String() string {
	if r.entry == "" {
		return r.Key.String()
	}
	return "the key " + r.entry + " of " + r.Key.String()
}

// referencesOf leaves out the optional ones, and those with a masked name.
func referencesOf(content map[string]any, namespace string) (all []reference) {
	pod := podOf(inputsOfPod(content))
	if pod == nil || report.IsVeiled(namespace) {
		return nil
	}
	add := func(kind schema.GroupKind, name string, optional *bool, entry string, items ...corev1.KeyToPath) {
		// Kubernetes puts its CA in every namespace, also in one that the merge creates.
		if name == "" || report.IsVeiled(name) || optional != nil && *optional || kind == configMapKind && name == "kube-root-ca.crt" {
			return
		}
		entries := []string{"", entry}
		for _, item := range items {
			entries = append(entries, item.Key)
		}
		for _, entry := range entries {
			if one := (reference{manifest.NewKey(kind, namespace, name), entry}); !report.IsVeiled(entry) && !slices.Contains(all, one) {
				all = append(all, one)
			}
		}
	}
	used := map[string]bool{}
	for _, container := range containersOf(pod) {
		for _, from := range container.EnvFrom {
			if ref := from.SecretRef; ref != nil {
				add(manifest.Secret, ref.Name, ref.Optional, "")
			}
			if ref := from.ConfigMapRef; ref != nil {
				add(configMapKind, ref.Name, ref.Optional, "")
			}
		}
		for _, variable := range container.Env {
			if from := variable.ValueFrom; from != nil && from.SecretKeyRef != nil {
				add(manifest.Secret, from.SecretKeyRef.Name, from.SecretKeyRef.Optional, from.SecretKeyRef.Key)
			} else if from != nil && from.ConfigMapKeyRef != nil {
				add(configMapKind, from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Optional, from.ConfigMapKeyRef.Key)
			}
		}
		for _, mount := range container.VolumeMounts {
			used[mount.Name] = true
		}
	}
	// A StatefulSet's claim template takes the place of a volume of its name.
	var templated []string
	for _, template := range at[[]any](content, "spec", "volumeClaimTemplates") {
		templated = append(templated, at[string](template, "metadata", "name"))
	}
	for _, volume := range pod.Spec.Volumes {
		switch {
		case slices.Contains(templated, volume.Name):
		case volume.PersistentVolumeClaim != nil:
			add(claimKind, volume.PersistentVolumeClaim.ClaimName, nil, "")
		case !used[volume.Name]:
			// The kubelet sets up only the volumes that a container mounts. The scheduler wants every claim.
		case volume.Secret != nil:
			add(manifest.Secret, volume.Secret.SecretName, volume.Secret.Optional, "", volume.Secret.Items...)
		case volume.ConfigMap != nil:
			add(configMapKind, volume.ConfigMap.Name, volume.ConfigMap.Optional, "", volume.ConfigMap.Items...)
		case volume.Projected != nil:
			for _, from := range volume.Projected.Sources {
				if from.Secret != nil {
					add(manifest.Secret, from.Secret.Name, from.Secret.Optional, "", from.Secret.Items...)
				} else if from.ConfigMap != nil {
					add(configMapKind, from.ConfigMap.Name, from.ConfigMap.Optional, "", from.ConfigMap.Items...)
				}
			}
		}
	}
	return all
}

// effect is what the merge does to an input: by writing it, or through an object that promises it.
type effect struct {
	key           manifest.Key
	before, after Input
}

// effectsOf returns none for an object of another kind.
func effectsOf(object report.Object) (effects []effect) {
	kind := object.GroupKind()
	if kind == manifest.Secret || kind == configMapKind || kind == claimKind {
		in := InputOf(object.Before())
		// Only the keys that it is known to have had can be taken away.
		in.Open = false
		return []effect{{KeyOf(object), in, InputOf(object.After())}}
	}
	if !slices.Contains(secrets.PromiserKinds, kind) {
		return nil
	}
	if key, after, found := Promised(object.After()); found {
		effects = append(effects, effect{key: key, after: after})
	}
	// cert-manager leaves its Secrets behind, and so does an ExternalSecret that does not own its target.
	policy := at[string](object.Before(), "spec", "target", "creationPolicy")
	if key, before, found := Promised(object.Before()); found && kind != secrets.CertificateKind && (policy == "" || policy == "Owner") && !isWhollyMasked(object.After()) {
		before.Open = false
		effects = append(effects, effect{key: key, before: before})
	}
	return effects
}
