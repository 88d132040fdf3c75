package lab

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// restore puts production back as the snapshot has it.
func (f *Fleet) restore(ctx context.Context) error {
	recorded, err := f.readSnapshot()
	if err != nil {
		return fmt.Errorf("%w; record it with `FLUX_BIN=... make snapshots RUN=%s`", err, f.Name)
	}
	for _, entry := range recorded.Objects {
		if err := f.lab.restoreObject(ctx, entry); err != nil {
			return fmt.Errorf("restoring %s: %w", describe(entry.Object), err)
		}
	}
	_, err = f.awaitIdle(ctx, fetchedKinds()...)
	return err
}

func (f *Fleet) readSnapshot() (recorded snapshot, err error) {
	data, err := os.ReadFile(f.snapshotPath())
	if err != nil {
		return recorded, err
	}
	values := []string{hostPlaceholder, f.lab.Sources.Host, artifactPlaceholder, f.lab.Artifacts.Host}
	for i, commit := range f.history {
		values = append(values, mainCommitPlaceholder(i), commit)
	}
	for i := 0; bytes.Contains(data, []byte(uidPlaceholder(i))); i++ {
		values = append(values, uidPlaceholder(i), string(uuid.NewUUID()))
	}
	if err := yaml.Unmarshal([]byte(strings.NewReplacer(values...).Replace(string(data))), &recorded); err != nil {
		return recorded, err
	}
	input, err := f.productionDigest()
	if err == nil && input != recorded.Input {
		err = errors.New("the scenario's production has changed since its snapshot")
	}
	return recorded, err
}

func (l *Lab) restoreObject(ctx context.Context, entry snapshotObject) error {
	object := entry.Object
	var owners []metav1.ManagedFieldsEntry
	if err := json.Unmarshal([]byte("["+strings.Join(entry.Owners, ",")+"]"), &owners); err != nil {
		return err
	}
	object.SetManagedFields(owners)
	if err := errors.Join(putRecord(object, entry.Record), l.putChart(object, entry.Chart)); err != nil {
		return err
	}

	kind := object.GroupVersionKind()
	mapping, err := l.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return err
	}
	if err := l.Restore(ctx, mapping.Resource.GroupResource(), object); err != nil {
		return err
	}
	// Reading it back proves that it lies where the API server looks.
	if err := l.Client.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil {
		return err
	}
	if kind.Kind == "CustomResourceDefinition" {
		return l.awaitKind(ctx, object)
	}
	return nil
}

func putRecord(secret *unstructured.Unstructured, record []byte) error {
	if record == nil {
		return nil
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	if _, err := zipper.Write(record); err != nil {
		return err
	}
	if err := zipper.Close(); err != nil {
		return err
	}
	encoded := base64.StdEncoding.EncodeToString(base64.StdEncoding.AppendEncode(nil, zipped.Bytes()))
	return unstructured.SetNestedField(secret.Object, encoded, "data", "release")
}

func (l *Lab) putChart(chart *unstructured.Unstructured, files Files) error {
	if files == nil {
		return nil
	}
	archive, err := Archive(files)
	if err != nil {
		return err
	}
	l.artifacts.put("/"+text(chart, "status", "artifact", "path"), archive)
	return errors.Join(
		unstructured.SetNestedField(chart.Object, digestOf(archive), "status", "artifact", "digest"),
		unstructured.SetNestedField(chart.Object, int64(len(archive)), "status", "artifact", "size"))
}
