// Package reportstore keeps full reports in ConfigMaps that their previews own.
//
// A report is rewritten in place, so that the usual one costs a single write.
// Every part carries the checksum of the whole, which gives away a mix of two reports.
package reportstore

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

const (
	// Label is "true" on every ConfigMap that holds part of a report.
	Label = "releasepreview.dev/report"

	// MaxBytes is the size of the largest report, as JSON.
	MaxBytes = 64 << 20
	// MaxParts is the number of ConfigMaps that one report may take.
	MaxParts = 24

	ownerLabel  = "releasepreview.dev/owner-uid"
	dataKey     = "report.json.gz"
	checksumKey = "sha256"
	partBytes   = 900 << 10
)

var (
	// ErrTooLarge is returned for a report past MaxBytes or MaxParts.
	ErrTooLarge = errors.New("the report is too large")
	// ErrNotOwned is returned when another object's ConfigMap has the name of a part.
	ErrNotOwned = errors.New("the preview does not own it")
)

// Save stores the report, writes only the parts that differ, and deletes those that it no longer needs.
// The client should read from a cache. It needs get, create, patch and delete on ConfigMaps.
func Save(ctx context.Context, c client.Client, owner client.Object, previous *v1alpha1.ReportReference, doc report.Document) (*v1alpha1.ReportReference, error) {
	packed, err := pack(doc)
	if err != nil {
		return nil, err
	}
	parts, err := split(c, owner, packed)
	if err != nil {
		return nil, err
	}
	stored, err := ownedParts(ctx, c, owner)
	if err != nil {
		return nil, err
	}
	ref := &v1alpha1.ReportReference{Name: baseName(owner), Parts: len(parts)}
	for i, part := range parts {
		old, listed := stored[part.Name]
		delete(stored, part.Name)
		if listed && maps.Equal(old.Data, part.Data) && bytes.Equal(old.BinaryData[dataKey], part.BinaryData[dataKey]) {
			continue
		}
		expected := listed || previous != nil && previous.Name == ref.Name && i < previous.Parts
		if err := write(ctx, c, part, expected); err != nil {
			return nil, fmt.Errorf("writing ConfigMap %s/%s: %w", part.Namespace, part.Name, err)
		}
	}
	for _, surplus := range stored {
		unchanged := client.Preconditions{UID: &surplus.UID, ResourceVersion: &surplus.ResourceVersion}
		if err := c.Delete(ctx, surplus, unchanged); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("deleting ConfigMap %s/%s: %w", surplus.Namespace, surplus.Name, err)
		}
	}
	return ref, nil
}

// A compressor's tables are far larger than the usual report. The standard library's would clear them for each.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func pack(doc report.Document) ([]byte, error) {
	data, err := report.Encode(withoutRevisions(doc))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%w: %d MiB of JSON, and the limit is %d MiB", ErrTooLarge, len(data)>>20, MaxBytes>>20)
	}
	var packed bytes.Buffer
	zipper := compressors.Get().(*gzip.Writer)
	defer compressors.Put(zipper)
	zipper.Reset(&packed)
	_, err = zipper.Write(data)
	if err = errors.Join(err, zipper.Close()); err != nil {
		return nil, fmt.Errorf("compressing the report: %w", err)
	}
	if packed.Len() > MaxParts*partBytes {
		return nil, fmt.Errorf("%w: it needs more than %d ConfigMaps", ErrTooLarge, MaxParts)
	}
	return packed.Bytes(), nil
}

// withoutRevisions lets one stored report serve every commit, on either side, that leaves the result alone.
func withoutRevisions(doc report.Document) report.Document {
	doc.Revision, doc.Releases = "", slices.Clone(doc.Releases)
	for i := range doc.Releases {
		release := &doc.Releases[i]
		release.Revision = ""
		if release.Production != nil {
			release.Production = release.Production.DeepCopy()
			release.Production.Revision = ""
		}
	}
	return doc
}

func split(c client.Client, owner client.Object, packed []byte) ([]*corev1.ConfigMap, error) {
	kind, err := c.GroupVersionKindFor(owner)
	if err != nil {
		return nil, fmt.Errorf("finding the kind of the report's owner: %w", err)
	}
	var parts []*corev1.ConfigMap
	sum := checksum(packed)
	for chunk := range slices.Chunk(packed, partBytes) {
		parts = append(parts, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{
				Namespace: owner.GetNamespace(),
				Name:      partName(baseName(owner), len(parts)),
				Labels:    map[string]string{Label: "true", ownerLabel: string(owner.GetUID())},
				OwnerReferences: []metav1.OwnerReference{{
					APIVersion: kind.GroupVersion().String(), Kind: kind.Kind,
					Name: owner.GetName(), UID: owner.GetUID(), Controller: new(true),
				}},
			},
			Data:       map[string]string{checksumKey: sum},
			BinaryData: map[string][]byte{dataKey: chunk},
		})
	}
	return parts, nil
}

// ownedParts tries every name, so also finds what a crash left behind. A list would scan the reports of a whole fleet.
func ownedParts(ctx context.Context, c client.Reader, owner client.Object) (map[string]*corev1.ConfigMap, error) {
	owned, base := map[string]*corev1.ConfigMap{}, baseName(owner)
	for i := range MaxParts {
		key, part := client.ObjectKey{Namespace: owner.GetNamespace(), Name: partName(base, i)}, &corev1.ConfigMap{}
		if err := c.Get(ctx, key, part); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("reading ConfigMap %s: %w", key, err)
		}
		if isPartOf(owner, part) {
			owned[part.Name] = part
		}
	}
	return owned, nil
}

func isPartOf(owner, part client.Object) bool {
	return part.GetLabels()[Label] == "true" && metav1.IsControlledBy(part, owner)
}

// write tries first the request that should succeed. What is expected may come from a stale cache.
func write(ctx context.Context, c client.Client, part *corev1.ConfigMap, expected bool) error {
	if expected {
		if err := replace(ctx, c, part); !apierrors.IsNotFound(err) {
			return err
		}
	}
	if err := c.Create(ctx, part.DeepCopy()); !apierrors.IsAlreadyExists(err) {
		return err
	}
	return replace(ctx, c, part)
}

// replace has the server check the owner in the same request that writes.
func replace(ctx context.Context, c client.Client, part *corev1.ConfigMap) error {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	patch, err := json.Marshal([]operation{
		{"test", "/metadata/ownerReferences/0/uid", part.OwnerReferences[0].UID},
		{"add", "/metadata/labels", part.Labels},
		{"add", "/data", part.Data},
		{"add", "/binaryData", part.BinaryData},
	})
	if err != nil {
		return err
	}
	target := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: part.Namespace, Name: part.Name}}
	err = c.Patch(ctx, target, client.RawPatch(types.JSONPatchType, patch))
	// A failed test is the one refusal that names no field.
	if status := (&apierrors.StatusError{}); apierrors.IsInvalid(err) && errors.As(err, &status) {
		if details := status.ErrStatus.Details; details == nil || len(details.Causes) == 0 {
			return fmt.Errorf("%w; delete or rename that ConfigMap", ErrNotOwned)
		}
	}
	return err
}

// baseName holds part of the UID, so that previews of two kinds, or two lives of one, never share a name.
func baseName(owner client.Object) string {
	name := owner.GetName()
	name = strings.TrimRight(name[:min(len(name), 200)], ".-")
	return name + "-report-" + checksum([]byte(owner.GetUID()))[:8]
}

func partName(base string, index int) string { return fmt.Sprintf("%s-%d", base, index) }

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
