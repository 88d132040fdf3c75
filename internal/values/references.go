package values

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Promises is a reader that also knows what operators will write into Secrets.
type Promises interface {
	// PromisedEntry returns nil if the stored entry holds. isDocument is set for one that is read as a values file.
	PromisedEntry(ctx context.Context, secret client.ObjectKey, key string, isDocument bool) (*PromisedEntry, error)
}

// PromisedEntry is an entry of a Secret once its operator has acted.
type PromisedEntry struct {
	// Text has passed the run's source of secrets.
	Text string
	// Incomplete is set for a values file whose keys are unknown.
	Incomplete bool
	// Missing is set if there will be no such entry, and SecretMissing if there will be no Secret either.
	Missing, SecretMissing bool
}

// referenceReader gives Flux's merge the referenced objects, with what the run has in the place of secrets. The merge only calls Get.
type referenceReader struct {
	client.Client
	reader                 client.Reader
	sourceFor              SecretSource
	references             []helmv2.ValuesReference
	readSecret, incomplete bool
}

func (r *referenceReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	absent := r.reader.Get(ctx, key, into)
	secret, ok := into.(*corev1.Secret)
	if !ok || client.IgnoreNotFound(absent) != nil {
		return absent
	}
	data := map[string][]byte{}
	for _, reference := range r.references {
		if reference.Kind != "Secret" || reference.Name != key.Name {
			continue
		}
		name, isDocument := reference.GetValuesKey(), reference.TargetPath == ""
		promised, err := r.promised(ctx, key, name, isDocument)
		switch stored, isStored := secret.Data[name]; {
		case err != nil:
			return err
		case promised != nil && promised.SecretMissing:
			return apierrors.NewNotFound(corev1.Resource("secrets"), key.Name)
		case promised != nil:
			if absent, r.incomplete = nil, r.incomplete || promised.Incomplete; !promised.Missing {
				data[name] = []byte(promised.Text)
			}
		case isStored:
			if data[name], err = r.replace(ctx, key, name, stored, isDocument); err != nil {
				return err
			}
		}
	}
	secret.Data, r.readSecret = data, r.readSecret || absent == nil
	return absent
}

func (r *referenceReader) promised(ctx context.Context, secret client.ObjectKey, key string, isDocument bool) (*PromisedEntry, error) {
	if promises, ok := r.reader.(Promises); ok {
		return promises.PromisedEntry(ctx, secret, key, isDocument)
	}
	return nil, nil
}

func (r *referenceReader) replace(ctx context.Context, secret client.ObjectKey, key string, stored []byte, isDocument bool) ([]byte, error) {
	source, err := r.sourceFor(ctx, secret, key)
	switch origin := secrets.KeyOf(secret.Name, key); {
	case err != nil:
		return nil, err
	case isDocument:
		return []byte(source.Document(origin, string(stored))), nil
	default:
		return []byte(source.Text(origin, string(stored))), nil
	}
}
