package rendered

import (
	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
)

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
	for _, object := range r.Templated {
		if _, has := object.Object["sops"]; has {
			return Refuse(v1alpha1.RenderFailedReason, "the chart renders a %s with a field named sops, which cannot be encrypted again", object.GetKind())
		}
	}
	return r.checkExposure(handled)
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
