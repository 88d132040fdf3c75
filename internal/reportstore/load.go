package reportstore

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// ErrStale is returned when the stored report is not the one asked for.
// Reading the preview again, and then its report, will cure it.
var ErrStale = errors.New("the report is being replaced; try again")

// Load returns the stored report, whole and of one piece. It has no revisions: those are in the status.
func Load(ctx context.Context, reader client.Reader, namespace string, ref v1alpha1.ReportReference) (report.Document, error) {
	doc, err := load(ctx, reader, namespace, ref)
	if err != nil {
		return report.Document{}, fmt.Errorf("reading report %s/%s: %w", namespace, ref.Name, err)
	}
	return doc, nil
}

// LoadDigest is Load for a reader that holds a status: it refuses a report of any other result.
func LoadDigest(ctx context.Context, reader client.Reader, namespace string, ref v1alpha1.ReportReference, digest string) (report.Document, error) {
	doc, err := Load(ctx, reader, namespace, ref)
	if err == nil && doc.Digest != digest {
		return report.Document{}, fmt.Errorf("reading report %s/%s: %w", namespace, ref.Name, ErrStale)
	}
	return doc, err
}

// LoadOwned is LoadDigest for a reader with more rights than the author of the status.
// It asks for no ConfigMap but those that Save would write for the owner, and takes none that is not the owner's.
func LoadOwned(ctx context.Context, reader client.Reader, owner client.Object, ref v1alpha1.ReportReference, digest string) (report.Document, error) {
	if ref.Name != baseName(owner) {
		return report.Document{}, fmt.Errorf("reading report %s/%s: %w", owner.GetNamespace(), ref.Name, ErrNotOwned)
	}
	return LoadDigest(ctx, ownedReader{reader, owner}, owner.GetNamespace(), ref, digest)
}

type ownedReader struct {
	client.Reader
	owner client.Object
}

func (r ownedReader) Get(ctx context.Context, key client.ObjectKey, part client.Object, options ...client.GetOption) error {
	err := r.Reader.Get(ctx, key, part, options...)
	if err == nil && !isPartOf(r.owner, part) {
		return ErrNotOwned
	}
	return err
}

func load(ctx context.Context, reader client.Reader, namespace string, ref v1alpha1.ReportReference) (report.Document, error) {
	if ref.Parts < 1 || ref.Parts > MaxParts {
		return report.Document{}, fmt.Errorf("reportRef.parts is %d, and must be from 1 to %d", ref.Parts, MaxParts)
	}
	var packed []byte
	var sum string
	for i := range ref.Parts {
		var part corev1.ConfigMap
		if err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: partName(ref.Name, i)}, &part); err != nil {
			return report.Document{}, err
		}
		if i == 0 {
			sum = part.Data[checksumKey]
		}
		packed = append(packed, part.BinaryData[dataKey]...)
	}
	if checksum(packed) != sum {
		return report.Document{}, ErrStale
	}
	return unpack(packed, MaxBytes)
}

func unpack(packed []byte, limit int64) (report.Document, error) {
	unzipper, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return report.Document{}, fmt.Errorf("unpacking: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(unzipper, limit+1))
	if err != nil {
		return report.Document{}, fmt.Errorf("unpacking: %w", err)
	}
	if int64(len(data)) > limit {
		return report.Document{}, fmt.Errorf("%w: it unpacks to more than %d MiB", ErrTooLarge, limit>>20)
	}
	return report.Decode(data)
}
