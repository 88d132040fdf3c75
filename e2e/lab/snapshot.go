package lab

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

const (
	snapshotHeader      = "# Written by real Flux and recorded by `make snapshots`. Do not edit.\n"
	artifactPlaceholder = "ARTIFACT_HOST"
)

// snapshot is a fleet's production as real Flux left it.
type snapshot struct {
	// Input is the digest of the scenario's production.
	Input   string           `json:"input"`
	Objects []snapshotObject `json:"objects"`
}

type snapshotObject struct {
	Object *unstructured.Unstructured `json:"object"`
	// Owners is metadata.managedFields, with each entry as one line of JSON.
	Owners []string `json:"owners,omitempty"`
	// Record is the content of a Helm storage Secret, decoded.
	Record json.RawMessage `json:"record,omitempty"`
	// Chart is the content of a HelmChart's artifact, unpacked.
	Chart Files `json:"chart,omitempty"`
}

// WriteSnapshot records what real Flux has deployed, for runs without it.
func (f *Fleet) WriteSnapshot(ctx context.Context) error {
	objects, err := f.dump(ctx)
	if err != nil {
		return err
	}
	var recorded snapshot
	if recorded.Input, err = f.productionDigest(); err != nil {
		return err
	}
	placeholders := []string{f.lab.Sources.Host, hostPlaceholder, f.lab.Artifacts.Host, artifactPlaceholder, f.lab.dir, "TMP"}
	for i, commit := range f.history {
		placeholders = append(placeholders, commit, mainCommitPlaceholder(i))
	}
	for i, object := range slices.SortedFunc(maps.Values(objects), restoreOrder) {
		placeholders = append(placeholders, string(object.GetUID()), uidPlaceholder(i))
		entry, err := f.snapshotOf(ctx, object)
		if err != nil {
			return fmt.Errorf("recording %s: %w", describe(object), err)
		}
		recorded.Objects = append(recorded.Objects, entry)
	}
	data, err := yaml.Marshal(recorded)
	if err != nil {
		return err
	}
	return os.WriteFile(f.snapshotPath(), []byte(snapshotHeader+strings.NewReplacer(placeholders...).Replace(string(data))), 0o600)
}

func mainCommitPlaceholder(i int) string { return fmt.Sprintf("MAIN_COMMIT_%d", i+1) }

func uidPlaceholder(i int) string { return fmt.Sprintf("UID_%04d", i+1) }

// restoreOrder puts definitions first, and sources before what reads them.
func restoreOrder(a, b *unstructured.Unstructured) int {
	rank := func(object *unstructured.Unstructured) int {
		if object.GetNamespace() == "" {
			return -2
		}
		return slices.Index(fluxKinds(), object.GroupVersionKind())
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(describe(a), describe(b)))
}

func (f *Fleet) snapshotOf(ctx context.Context, object *unstructured.Unstructured) (entry snapshotObject, err error) {
	entry.Object = object
	if entry.Owners, err = takeOwners(object); err != nil {
		return entry, err
	}
	for _, noise := range [][]string{
		{"metadata", "resourceVersion"},
		{"metadata", "annotations", meta.ReconcileRequestAnnotation},
		{"status", "lastHandledReconcileAt"},
	} {
		unstructured.RemoveNestedField(object.Object, noise...)
	}
	if len(object.GetAnnotations()) == 0 {
		object.SetAnnotations(nil)
	}
	switch {
	case isHelmRecord(object):
		entry.Record, err = f.takeFixedRecord(object)
	case object.GetKind() == sourcev1.HelmChartKind:
		entry.Chart, err = takeChart(ctx, object)
	case object.GroupVersionKind().Group == sourcev1.GroupVersion.Group:
		// The stand-in writes this one, for the artifact that it serves.
		delete(object.Object, "status")
	}
	return entry, err
}

func takeOwners(object *unstructured.Unstructured) ([]string, error) {
	var owners []string
	for _, owner := range object.GetManagedFields() {
		if owner.Manager == fieldManager && owner.Operation == metav1.ManagedFieldsOperationUpdate {
			continue // Only the lab's reconcile requests.
		}
		if owner.Subresource == "status" && slices.Contains(fluxKinds(), object.GroupVersionKind()) {
			continue // Long, and of no account to an apply.
		}
		line, err := json.Marshal(owner)
		if err != nil {
			return nil, err
		}
		owners = append(owners, string(line))
	}
	object.SetManagedFields(nil)
	return owners, nil
}

func takeRecord(secret *unstructured.Unstructured) (record []byte, err error) {
	// Helm encodes the record, and the Secret encodes it again.
	record = []byte(text(secret, "data", "release"))
	for range 2 {
		if record, err = base64.StdEncoding.AppendDecode(nil, record); err != nil {
			return nil, err
		}
	}
	delete(secret.Object, "data")
	return gunzip(record)
}

func (f *Fleet) takeFixedRecord(secret *unstructured.Unstructured) ([]byte, error) {
	record, err := takeRecord(secret)
	if err != nil {
		return nil, err
	}
	// The HelmRelease holds the record's digest, so no placeholder can stand in it.
	variable := []string{f.lab.Sources.Host}
	if strings.Contains(fmt.Sprint(f.Main, f.Next, f.Later, f.Hotfix), hostPlaceholder) {
		for _, commit := range f.history {
			variable = append(variable, commit[:12])
		}
	}
	if slices.ContainsFunc(variable, func(s string) bool { return bytes.Contains(record, []byte(s)) }) {
		return nil, errors.New("the Helm record depends on the lab's port: move LAB_HOST from main/ to cluster.yaml")
	}
	return record, nil
}

func takeChart(ctx context.Context, chart *unstructured.Unstructured) (Files, error) {
	url := text(chart, "status", "artifact", "url")
	if url == "" {
		return nil, nil
	}
	archive, err := get(ctx, url)
	if err != nil {
		return nil, err
	}
	files, err := unpack(archive)
	for name, content := range files {
		if !utf8.ValidString(content) {
			return nil, fmt.Errorf("%s is not text", name)
		}
	}
	unstructured.RemoveNestedField(chart.Object, "status", "artifact", "digest")
	unstructured.RemoveNestedField(chart.Object, "status", "artifact", "size")
	return files, err
}
