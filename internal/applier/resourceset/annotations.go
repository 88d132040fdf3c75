package resourceset

import (
	"context"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/opencontainers/go-digest"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clientcmdv1 "k8s.io/client-go/tools/clientcmd/api/v1"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The annotations that have the operator fill an object in from others.
const (
	copyFrom              = operator.Prefix + "copyFrom"
	convertKubeConfigFrom = operator.Prefix + "convertKubeConfigFrom"
	checksumFrom          = operator.Prefix + "checksumFrom"
)

var configMapKind = schema.GroupKind{Kind: "ConfigMap"}

// requiredKeys are those without which, or without JSON in which, the API server refuses a Secret.
var requiredKeys = map[corev1.SecretType][]string{
	corev1.SecretTypeDockerConfigJson: {corev1.DockerConfigJsonKey}, corev1.SecretTypeDockercfg: {corev1.DockerConfigKey},
	corev1.SecretTypeTLS: {corev1.TLSCertKey, corev1.TLSPrivateKeyKey}, corev1.SecretTypeSSHAuth: {corev1.SSHAuthPrivateKey},
	corev1.SecretTypeBasicAuth: {corev1.BasicAuthPasswordKey},
}

// filler acts on those annotations. No template sees what it reads.
type filler struct {
	in      applier.Reader
	objects []applier.Object
}

func fillIn(ctx context.Context, in applier.Reader, objects []applier.Object) error {
	f := filler{in, objects}
	// A checksum covers what was copied.
	for _, fill := range []func(context.Context, *applier.Object) error{f.copy, f.convertKubeConfig, f.addChecksums} {
		for i := range objects {
			if err := fill(ctx, &objects[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// stored is a ConfigMap or Secret, with its entries decoded.
type stored struct {
	applier.Input
	// text is a ConfigMap's data, and binary its binaryData or a Secret's data.
	text, binary map[string]string
}

func entries(object *applier.Object, field string, encoded bool) map[string]string {
	found := map[string]string{}
	for key, value := range operator.Field[map[string]any](object.Unstructured, field) {
		if found[key], _ = value.(string); encoded {
			decoded, _ := base64.StdEncoding.DecodeString(found[key]) // The API server refuses any other.
			found[key] = string(decoded)
		}
	}
	return found
}

func contentOf(object *applier.Object) (text, binary map[string]string) {
	if manifest.KeyOf(object.Unstructured).GroupKind == manifest.Secret {
		return entries(object, "stringData", false), entries(object, "data", true)
	}
	return entries(object, "data", false), entries(object, "binaryData", true)
}

// read returns an object that another one names, with a Secret's entries as they are stored.
func (f filler) read(ctx context.Context, user *applier.Object, annotation string, kind schema.GroupKind, reference string) (s stored, err error) {
	namespace, name, _ := strings.Cut(reference, "/")
	if namespace == "" || name == "" || strings.Contains(name, "/") {
		return s, failure("the annotation %s of %s does not give a namespace and a name", annotation, manifest.KeyOf(user.Unstructured))
	}
	key := manifest.NewKey(kind, namespace, name)
	if s.Input, err = f.in.Input(ctx, key); err != nil {
		return s, err
	}
	if s.Object == nil {
		return s, failure("the annotation %s of %s names %s, which would not exist", annotation, manifest.KeyOf(user.Unstructured), key)
	}
	s.text, s.binary = contentOf(&applier.Object{Unstructured: s.Object})
	user.Tainted = user.Tainted || s.Tainted || kind == manifest.Secret
	return s, nil
}

// readMasked is read, with what this run has in the place of a Secret's entries.
func (f filler) readMasked(ctx context.Context, user *applier.Object, annotation string, kind schema.GroupKind, reference string) (stored, error) {
	s, err := f.read(ctx, user, annotation, kind, reference)
	if err != nil || kind != manifest.Secret {
		return s, err
	}
	for key, value := range s.binary {
		source, err := f.in.SecretSource(ctx, manifest.KeyOf(s.Object).NamespacedName(), key)
		if err != nil {
			return s, err
		}
		s.binary[key] = source.Entry(secrets.KeyOf(s.Object.GetName(), key), value)
	}
	return s, nil
}

func asField(entries map[string]string, encode bool) map[string]any {
	field := make(map[string]any, len(entries))
	for key, value := range entries {
		if field[key] = value; encode {
			field[key] = base64.StdEncoding.EncodeToString([]byte(value))
		}
	}
	return field
}

func (f filler) copy(ctx context.Context, object *applier.Object) error {
	reference, copies := object.GetAnnotations()[copyFrom]
	kind := manifest.KeyOf(object.Unstructured).GroupKind
	if !copies || kind != manifest.Secret && kind != configMapKind {
		return nil
	}
	from, err := f.readMasked(ctx, object, copyFrom, kind, reference)
	if err != nil {
		return err
	}
	if kind == configMapKind {
		if object.Object["data"] = asField(from.text, false); len(from.binary) > 0 {
			object.Object["binaryData"] = asField(from.binary, true)
		}
		return nil
	}
	// The copy takes the place of stringData, and so lies over the template's own data.
	data := entries(object, "data", true)
	maps.Copy(data, from.binary)
	if from.Live == nil && !from.Built {
		// Its operator has yet to write it, and is trusted to write what the type calls for.
		for _, key := range requiredKeys[corev1.SecretType(operator.Field[string](object.Unstructured, "type"))] {
			data[key] = "{}"
		}
	}
	delete(object.Object, "stringData")
	object.Object["data"] = asField(data, true)
	if _, isTyped := object.Object["type"]; !isTyped {
		if object.Object["type"] = from.Object.Object["type"]; object.Object["type"] == nil {
			object.Object["type"] = string(corev1.SecretTypeOpaque)
		}
	}
	return nil
}

func (f filler) convertKubeConfig(ctx context.Context, object *applier.Object) error {
	reference, converts := object.GetAnnotations()[convertKubeConfigFrom]
	if !converts || manifest.KeyOf(object.Unstructured).GroupKind != configMapKind {
		return nil
	}
	reference, key, named := strings.Cut(reference, ":")
	from, err := f.read(ctx, object, convertKubeConfigFrom, manifest.Secret, reference)
	if err != nil {
		return err
	}
	if !named || key == "" {
		if key = "kubeconfig"; from.binary[key] == "" {
			key = "value"
		}
	}
	if from.Live == nil && !from.Built {
		return problem.Finding(v1alpha1.NotModelled, "%s takes a cluster's address from %s, which its operator has yet to write", manifest.KeyOf(object.Unstructured), manifest.KeyOf(from.Object))
	}
	var config clientcmdv1.Config
	if yaml.Unmarshal([]byte(from.binary[key]), &config) != nil || len(config.Clusters) == 0 || slices.ContainsFunc(config.Clusters, func(c clientcmdv1.NamedCluster) bool {
		return c.Cluster.Server == "" || len(c.Cluster.CertificateAuthorityData) == 0
	}) {
		return failure("the entry %s of %s is no kubeconfig whose clusters each have a server and certificate-authority-data", key, manifest.KeyOf(from.Object))
	}
	source, err := f.in.SecretSource(ctx, manifest.KeyOf(from.Object).NamespacedName(), key)
	if err != nil {
		return err
	}
	origin, cluster := secrets.KeyOf(from.Object.GetName(), key), config.Clusters[0].Cluster
	data := map[string]string{"address": source.String(origin.Child("server"), cluster.Server), "ca.crt": source.String(origin.Child("ca"), string(cluster.CertificateAuthorityData))}
	maps.Copy(data, entries(object, "data", false))
	object.Object["data"] = asField(data, false)
	return nil
}

// addChecksums looks at every metadata in the object, that of a pod template for instance.
func (f filler) addChecksums(ctx context.Context, object *applier.Object) (err error) {
	for pending := []any{object.Object}; len(pending) > 0 && err == nil; pending = pending[1:] {
		switch value := pending[0].(type) {
		case []any:
			pending = append(pending, value...)
		case map[string]any:
			annotations := operator.Field[map[string]any](manifest.ObjectOf(value), "metadata", "annotations")
			if references, _ := annotations[checksumFrom].(string); references != "" {
				annotations[operator.Prefix+"checksum"], err = f.checksum(ctx, object, references)
			}
			for _, key := range slices.Sorted(maps.Keys(value)) {
				pending = append(pending, value[key])
			}
		}
	}
	return err
}

// checksum hashes each reference and its entries in order, with a zero byte after every part.
func (f filler) checksum(ctx context.Context, user *applier.Object, references string) (string, error) {
	var parts []string
	for reference := range strings.SplitSeq(references, ",") {
		if reference = strings.TrimSpace(reference); reference == "" {
			continue
		}
		content, err := f.content(ctx, user, reference)
		if err != nil {
			return "", err
		}
		parts = append(parts, reference)
		for _, key := range slices.Sorted(maps.Keys(content)) {
			parts = append(parts, key, content[key])
		}
	}
	return digest.FromString(strings.Join(append(parts, ""), "\x00")).String(), nil
}

// content returns the entries of Kind/namespace/name, from the set's own objects if it is among them.
func (f filler) content(ctx context.Context, user *applier.Object, reference string) (map[string]string, error) {
	name, rest, _ := strings.Cut(reference, "/")
	kind := schema.GroupKind{Kind: name}
	if kind != configMapKind && kind != manifest.Secret {
		return nil, failure("the annotation %s of %s must list ConfigMaps and Secrets, each as Kind/namespace/name", checksumFrom, manifest.KeyOf(user.Unstructured))
	}
	i := slices.IndexFunc(f.objects, func(own applier.Object) bool {
		return manifest.KeyOf(own.Unstructured).GroupKind == kind && own.GetNamespace()+"/"+own.GetName() == rest
	})
	if i < 0 {
		from, err := f.readMasked(ctx, user, checksumFrom, kind, rest)
		if err == nil {
			maps.Copy(from.binary, from.text)
		}
		return from.binary, err
	}
	own := &f.objects[i]
	text, content := contentOf(own)
	maps.Copy(content, text)
	if user.Tainted = user.Tainted || own.Tainted || kind == manifest.Secret; kind == manifest.Secret && !own.Tainted {
		// The Secret is written in the set, and its hash would let any reader test a guess.
		for key, value := range content {
			content[key] = f.in.Secrets().ForReadable().Entry(secrets.KeyOf(own.GetName(), key), value)
		}
	}
	return content, nil
}
