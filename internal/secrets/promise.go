package secrets

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// The kinds for which an operator writes a Secret.
var (
	ExternalSecretKind        = schema.GroupKind{Group: "external-secrets.io", Kind: "ExternalSecret"}
	ClusterExternalSecretKind = schema.GroupKind{Group: "external-secrets.io", Kind: "ClusterExternalSecret"}
	SealedSecretKind          = schema.GroupKind{Group: "bitnami.com", Kind: "SealedSecret"}
	CertificateKind           = schema.GroupKind{Group: "cert-manager.io", Kind: "Certificate"}

	// PromiserKinds are those that PromisedBy reads.
	PromiserKinds = []schema.GroupKind{ExternalSecretKind, SealedSecretKind, CertificateKind}
)

// Promise is what an object says of the Secret that its operator will write.
type Promise struct {
	Secret types.NamespacedName
	// Entries maps each key that the object names to its text, with a placeholder for whatever the
	// operator fills in. A placeholder changes when its value is to come from elsewhere.
	Entries map[string]string
	// Open is set if the Secret may have keys that the object does not name.
	Open bool
	// Merges is set if the operator only adds the entries to a Secret that exists.
	Merges bool

	// extracts has a digest of each entry of dataFrom, and extracted the placeholders that those fill in.
	extracts, extracted []string
}

// Repoints reports whether values that were fetched through dataFrom are to come from elsewhere.
func (p Promise) Repoints(was Promise) bool {
	next := 0
	for _, extract := range p.extracts {
		if next < len(was.extracts) && was.extracts[next] == extract {
			next++
		}
	}
	return next < len(was.extracts)
}

// Extends reports whether dataFrom only gains entries.
func (p Promise) Extends(was Promise) bool {
	return len(p.extracts) > len(was.extracts) && !p.Repoints(was)
}

// Outdated returns the promise with other placeholders for all that dataFrom fills in.
func (p Promise) Outdated() Promise {
	p.Entries = maps.Clone(p.Entries)
	for key := range p.Entries {
		for _, old := range p.extracted {
			p.Entries[key] = strings.ReplaceAll(p.Entries[key], old, Placeholder(old))
		}
	}
	return p
}

// Keys returns the keys that the object names, sorted.
func (p Promise) Keys() []string { return slices.Sorted(maps.Keys(p.Entries)) }

// MayHave reports whether the Secret can be expected to have a key.
func (p Promise) MayHave(key string) bool {
	_, named := p.Entries[key]
	return named || p.Open
}

// PromisedBy returns the Secret that an ExternalSecret, SealedSecret or Certificate promises. The object may be nil.
func PromisedBy(object *unstructured.Unstructured) (promise Promise, found bool) {
	if object == nil {
		return Promise{}, false
	}
	promise = Promise{Secret: types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}, Entries: map[string]string{}}
	switch object.GroupVersionKind().GroupKind() {
	case ExternalSecretKind:
		found = readSpec(object, promise.fromExternalSecret)
	case SealedSecretKind:
		found = readSpec(object, promise.fromSealedSecret)
	case CertificateKind:
		found = readSpec(object, promise.fromCertificate)
	}
	return promise, found && promise.Secret.Name != ""
}

// readSpec is false for a spec of the wrong shape, which the API server refuses.
func readSpec[T any](object *unstructured.Unstructured, read func(T) bool) bool {
	var spec T
	content, _ := object.Object["spec"].(map[string]any)
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content, &spec) == nil && read(spec)
}

type externalSecretSpec struct {
	Target struct {
		Name           string    `json:"name"`
		CreationPolicy string    `json:"creationPolicy"`
		Manifest       *struct{} `json:"manifest"`
		Template       struct {
			Data         map[string]string `json:"data"`
			TemplateFrom []struct{}        `json:"templateFrom"`
			MergePolicy  string            `json:"mergePolicy"`
		} `json:"template"`
	} `json:"target"`
	SecretStoreRef objectRef `json:"secretStoreRef"`
	Data           []struct {
		SecretKey string    `json:"secretKey"`
		RemoteRef remoteRef `json:"remoteRef"`
		SourceRef sourceRef `json:"sourceRef"`
	} `json:"data"`
	// DataFrom leaves out the fields that have defaults, which a live object has and a built one lacks.
	DataFrom []struct {
		Extract remoteRef `json:"extract"`
		Find    struct {
			Path string            `json:"path"`
			Name map[string]string `json:"name"`
			Tags map[string]string `json:"tags"`
		} `json:"find"`
		Rewrite []struct {
			Regexp    map[string]string `json:"regexp"`
			Transform map[string]string `json:"transform"`
		} `json:"rewrite"`
		SourceRef sourceRef `json:"sourceRef"`
	} `json:"dataFrom"`
}

type remoteRef struct {
	Key      string `json:"key"`
	Property string `json:"property"`
	Version  string `json:"version"`
}

type objectRef struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

type sourceRef struct {
	StoreRef     objectRef `json:"storeRef"`
	GeneratorRef objectRef `json:"generatorRef"`
}

// or names the store or generator that an entry reads, given the ExternalSecret's own store.
func (r sourceRef) or(store objectRef) string {
	from := cmp.Or(r.GeneratorRef, r.StoreRef, store)
	return cmp.Or(from.Kind, "SecretStore") + "/" + from.Name
}

func (p *Promise) fromExternalSecret(spec externalSecretSpec) bool {
	target, template := spec.Target, spec.Target.Template
	fetched := map[string]string{}
	for _, entry := range spec.Data {
		fetched[entry.SecretKey] = Placeholder(entry.SourceRef.or(spec.SecretStoreRef), entry.RemoteRef.Key, entry.RemoteRef.Property, entry.RemoteRef.Version)
	}
	for _, entry := range spec.DataFrom {
		p.extracts = append(p.extracts, Placeholder(entry.SourceRef.or(spec.SecretStoreRef), fmt.Sprint(entry.Extract, entry.Find, entry.Rewrite)))
	}
	p.Secret.Name, p.Merges, p.Open = cmp.Or(target.Name, p.Secret.Name), target.CreationPolicy == "Merge", len(template.TemplateFrom) > 0
	if len(template.Data)+len(template.TemplateFrom) == 0 || template.MergePolicy == "Merge" {
		maps.Copy(p.Entries, fetched)
		p.Open = p.Open || len(spec.DataFrom) > 0
	}
	p.addTemplates(template.Data, fetched)
	return target.CreationPolicy != "None" && target.Manifest == nil
}

type sealedSecretSpec struct {
	EncryptedData map[string]string `json:"encryptedData"`
	Template      struct {
		Data map[string]string `json:"data"`
	} `json:"template"`
}

func (p *Promise) fromSealedSecret(spec sealedSecretSpec) bool {
	for key, ciphertext := range spec.EncryptedData {
		p.Entries[key] = Placeholder(ciphertext)
	}
	p.addTemplates(spec.Template.Data, maps.Clone(p.Entries))
	return true
}

type certificateSpec struct {
	SecretName string `json:"secretName"`
	Keystores  map[string]struct {
		Create bool `json:"create"`
	} `json:"keystores"`
	AdditionalOutputFormats []struct {
		Type string `json:"type"`
	} `json:"additionalOutputFormats"`
}

// certificateFiles are the keys that each keystore and additional format adds.
var certificateFiles = map[string][]string{
	"jks": {"keystore.jks", "truststore.jks"}, "pkcs12": {"keystore.p12", "truststore.p12"}, "CombinedPEM": {"tls-combined.pem"}, "DER": {"key.der"},
}

func (p *Promise) fromCertificate(spec certificateSpec) bool {
	p.Secret.Name = spec.SecretName
	for key, block := range map[string]string{"tls.crt": "CERTIFICATE", "ca.crt": "CERTIFICATE", "tls.key": "PRIVATE KEY"} {
		p.Entries[key] = fmt.Sprintf("-----BEGIN %s-----\n%s\n-----END %[1]s-----\n", block, Placeholder(key))
	}
	var more []string
	for name, keystore := range spec.Keystores {
		if keystore.Create {
			more = append(more, certificateFiles[name]...)
		}
	}
	for _, format := range spec.AdditionalOutputFormats {
		more = append(more, certificateFiles[format.Type]...)
	}
	for _, key := range more {
		p.Entries[key] = Placeholder(key)
	}
	return true
}

var (
	templateAction = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	placeholder    = regexp.MustCompile(`promised[0-9a-f]{8}`)
)

// addTemplates runs no template: each action becomes a placeholder, which follows the inputs that it names.
func (p *Promise) addTemplates(templates, inputs map[string]string) {
	names := slices.Sorted(maps.Keys(inputs))
	for _, key := range slices.Sorted(maps.Keys(templates)) {
		p.Entries[key] = templateAction.ReplaceAllStringFunc(templates[key], func(action string) string {
			origin := []string{action}
			for _, name := range names {
				if strings.Contains(action, name) {
					origin = append(origin, inputs[name])
				}
			}
			if len(origin) == 1 {
				p.extracted = append(p.extracted, Placeholder(action))
			}
			return Placeholder(origin...)
		})
	}
}

// Placeholder stands for a value of which only the origin is known. It is valid as base64 and as a DNS label.
func Placeholder(origin ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(origin, "\x00")))
	return fmt.Sprintf("promised%x", sum[:4])
}

// IsPlaceholder reports whether nothing is known of a text.
func IsPlaceholder(text string) bool { return text != "" && placeholder.FindString(text) == text }

// HasPlaceholder reports whether an operator has yet to fill in some of a text.
func HasPlaceholder(text string) bool { return placeholder.MatchString(text) }

type clusterExternalSecretSpec struct {
	ExternalSecretName string                  `json:"externalSecretName"`
	ExternalSecretSpec map[string]any          `json:"externalSecretSpec"`
	Namespaces         []string                `json:"namespaces"`
	NamespaceSelector  *metav1.LabelSelector   `json:"namespaceSelector"`
	NamespaceSelectors []*metav1.LabelSelector `json:"namespaceSelectors"`
}

// ExternalSecretIn returns the ExternalSecret that a ClusterExternalSecret makes in a namespace, or nil.
func ExternalSecretIn(object *unstructured.Unstructured, namespace string, namespaceLabels map[string]string) (made *unstructured.Unstructured) {
	readSpec(object, func(spec clusterExternalSecretSpec) bool {
		selects := func(from *metav1.LabelSelector) bool {
			selector, err := metav1.LabelSelectorAsSelector(from)
			return err == nil && selector.Matches(labels.Merge(namespaceLabels, labels.Set{"kubernetes.io/metadata.name": namespace}))
		}
		if slices.Contains(spec.Namespaces, namespace) || slices.ContainsFunc(append(spec.NamespaceSelectors, spec.NamespaceSelector), selects) {
			made = &unstructured.Unstructured{Object: map[string]any{"spec": spec.ExternalSecretSpec}}
			made.SetGroupVersionKind(ExternalSecretKind.WithVersion(object.GroupVersionKind().Version))
			made.SetNamespace(namespace)
			made.SetName(cmp.Or(spec.ExternalSecretName, object.GetName()))
		}
		return true
	})
	return made
}
