package rendered

import (
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
)

// shortestCredential spares passwords such as "postgres", which names hold by chance.
const shortestCredential = 12

// Handled is what a render has read from Secrets.
type Handled struct {
	// Secret is set if it read any.
	Secret bool
	// Texts maps each secret to the key that it stood under.
	Texts map[string]string
}

// ParseKeys reads the data of the Secret in spec.encryption.
func ParseKeys(name string, data map[string][]byte) (sops.Keys, error) {
	keys, err := sops.ParseKeys(data)
	if err != nil {
		return nil, Refuse(v1alpha1.EncryptionRequiredReason, "in the Secret %s of spec.encryption, %v", name, err)
	}
	if len(keys) == 0 {
		return nil, Refuse(v1alpha1.EncryptionRequiredReason, "the Secret %s of spec.encryption does not exist, or has no entry that ends in .agekey", name)
	}
	return keys, nil
}

// CheckSecrecy refuses a result of which the artifact server would give away a secret.
func (r Result) CheckSecrecy(handled Handled, encrypted bool) error {
	if !encrypted {
		if cause := r.needsKey(handled); cause != "" {
			return Refuse(v1alpha1.EncryptionRequiredReason, "%s, and the artifact server has no login; set spec.encryption to the Secret of the Kustomization's decryption", cause)
		}
		return nil
	}
	var credentials []string
	for text, key := range handled.Texts {
		if len(text) >= shortestCredential && secrets.NamesCredential(key) {
			credentials = append(credentials, strings.ToLower(text))
		}
	}
	exposes := func(text string) bool {
		return slices.ContainsFunc(credentials, func(credential string) bool { return strings.Contains(strings.ToLower(text), credential) })
	}
	for _, object := range r.Templated {
		if _, has := object.Object["sops"]; has {
			return Refuse(v1alpha1.RenderFailedReason, "the chart renders a %s with a field named sops, which cannot be encrypted again", object.GetKind())
		}
		if exposes(object.GetName()) || exposes(object.GetNamespace()) || anyKey(object.Object, exposes) {
			return Refuse(v1alpha1.SecretExposedReason, "the chart puts a credential from a Secret into the name or a key of a %s, and SOPS encrypts neither", object.GetKind())
		}
	}
	return nil
}

// needsKey does not ask where a secret went: no test of that is sure, since a template can reshape it.
func (r Result) needsKey(handled Handled) (cause string) {
	for _, object := range r.Templated {
		switch kind := manifest.KeyOf(object).GroupKind; {
		case kind == manifest.Secret:
			return "the chart renders a Secret"
		case cause == "" && kind != manifest.CRD && secrets.HasCredentials(object.Object):
			cause = "the chart renders a " + kind.Kind + " that holds what looks like a credential"
		}
	}
	switch {
	case handled.Secret:
		return "the chart reads a Secret"
	case r.Generated() > 0:
		return "the chart generates random values"
	}
	return cause
}

func anyKey(value any, test func(string) bool) bool {
	switch typed := value.(type) {
	case map[string]any:
		for key, item := range typed {
			if test(key) || anyKey(item, test) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(typed, func(item any) bool { return anyKey(item, test) })
	}
	return false
}
