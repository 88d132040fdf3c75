package builtin

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const frozen = "field is immutable when `immutable` is set"

var dataPath = field.NewPath("data")

func isTrue(flag *bool) bool { return flag != nil && *flag }

// dataKeys checks the keys of a ConfigMap or Secret, and returns the size of the values.
func dataKeys[V string | []byte](r *report, path *field.Path, data map[string]V) (size int) {
	for _, key := range slices.Sorted(maps.Keys(data)) {
		r.check(path.Key(key), key, validation.IsConfigMapKey(key))
		size += len(data[key])
	}
	return size
}

func admitConfigMap(config, old *corev1.ConfigMap) field.ErrorList {
	var r report
	binaryPath := field.NewPath("binaryData")
	if old != nil && isTrue(old.Immutable) {
		r.forbiddenIf(!isTrue(config.Immutable), field.NewPath("immutable"), frozen)
		r.forbiddenIf(!same(config.Data, old.Data), dataPath, frozen)
		r.forbiddenIf(!same(config.BinaryData, old.BinaryData), binaryPath, frozen)
	}
	if dataKeys(&r, dataPath, config.Data)+dataKeys(&r, binaryPath, config.BinaryData) > corev1.MaxSecretSize {
		r.add(field.TooLong(field.NewPath(""), "", corev1.MaxSecretSize))
	}
	for _, key := range slices.Sorted(maps.Keys(config.BinaryData)) {
		_, twice := config.Data[key]
		r.invalidIf(twice, dataPath.Key(key), key, "duplicate of key present in binaryData")
	}
	return r.errs
}

func admitSecret(secret, old *corev1.Secret) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(field.NewPath("type"), secret.Type, old.Type)
		if isTrue(old.Immutable) {
			r.forbiddenIf(!isTrue(secret.Immutable), field.NewPath("immutable"), frozen)
			r.forbiddenIf(!same(secret.Data, old.Data), dataPath, frozen)
		}
	}
	if dataKeys(&r, dataPath, secret.Data) > corev1.MaxSecretSize {
		r.add(field.TooLong(dataPath, "", corev1.MaxSecretSize))
	}
	r.secretType(secret)
	return r.errs
}

func (r *report) secretType(secret *corev1.Secret) {
	lacks := func(key string) bool {
		_, ok := secret.Data[key]
		return !ok
	}
	requireJSON := func(key string) {
		r.requiredIf(lacks(key), dataPath.Key(key))
		r.invalidIf(!lacks(key) && json.Unmarshal(secret.Data[key], &map[string]json.RawMessage{}) != nil,
			dataPath.Key(key), "<secret contents redacted>", "must be a JSON object")
	}
	switch secret.Type {
	case corev1.SecretTypeServiceAccountToken:
		r.requiredIf(secret.Annotations[corev1.ServiceAccountNameKey] == "", field.NewPath("metadata", "annotations").Key(corev1.ServiceAccountNameKey))
	case corev1.SecretTypeDockercfg:
		requireJSON(corev1.DockerConfigKey)
	case corev1.SecretTypeDockerConfigJson:
		requireJSON(corev1.DockerConfigJsonKey)
	case corev1.SecretTypeBasicAuth:
		neither := lacks(corev1.BasicAuthUsernameKey) && lacks(corev1.BasicAuthPasswordKey)
		r.requiredIf(neither, dataPath.Key(corev1.BasicAuthUsernameKey))
		r.requiredIf(neither, dataPath.Key(corev1.BasicAuthPasswordKey))
	case corev1.SecretTypeSSHAuth:
		r.requiredIf(len(secret.Data[corev1.SSHAuthPrivateKey]) == 0, dataPath.Key(corev1.SSHAuthPrivateKey))
	case corev1.SecretTypeTLS:
		r.requiredIf(lacks(corev1.TLSCertKey), dataPath.Key(corev1.TLSCertKey))
		r.requiredIf(lacks(corev1.TLSPrivateKeyKey), dataPath.Key(corev1.TLSPrivateKeyKey))
	}
}

func admitNamespace(namespace, old *corev1.Namespace) field.ErrorList {
	if old != nil {
		namespace.Spec.Finalizers = old.Spec.Finalizers
	} else if !slices.Contains(namespace.Spec.Finalizers, corev1.FinalizerKubernetes) {
		namespace.Spec.Finalizers = append(namespace.Spec.Finalizers, corev1.FinalizerKubernetes)
	}
	return nil
}

func admitQuota(quota, old *corev1.ResourceQuota) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(specPath.Child("scopes"), slices.Sorted(slices.Values(quota.Spec.Scopes)), slices.Sorted(slices.Values(old.Spec.Scopes)))
	}
	return r.errs
}
