package reportstore

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// testEarlierReleases opens what each released format stored. Add a file for a new format, and never edit one.
// The previews and reports are those of the demo; the tracker is made up.
func testEarlierReleases(s *store) {
	files, err := filepath.Glob("testdata/stored-*.json")
	s.must(err)
	reports := 0
	for _, file := range files {
		data, err := os.ReadFile(file)
		s.must(err)
		var objects []*unstructured.Unstructured
		s.must(json.Unmarshal(data, &objects))
		for _, object := range objects {
			s.restore(object)
		}
		for _, object := range objects {
			if name, found, _ := unstructured.NestedString(object.Object, "status", "reportRef", "name"); found {
				digest, _, _ := unstructured.NestedString(object.Object, "status", "digest")
				s.expectWholeReport(object.GetNamespace(), name, digest)
				reports++
			}
		}
	}
	if reports == 0 {
		s.Error("no report was opened")
	}
}

// restore passes an object through the API server and through its Go type.
func (s *store) restore(stored *unstructured.Unstructured) {
	s.must(client.IgnoreAlreadyExists(s.client.Create(s.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: stored.GetNamespace()}})))
	created := stored.DeepCopy()
	s.must(s.client.Create(s.Context(), created))
	if status, found := stored.Object["status"]; found {
		created.Object["status"] = status
		s.must(s.client.Status().Update(s.Context(), created))
	}
	typed, err := s.client.Scheme().New(stored.GroupVersionKind())
	s.must(err)
	s.must(s.client.Get(s.Context(), client.ObjectKeyFromObject(stored), typed.(client.Object)))
	read, err := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	s.must(err)
	read["apiVersion"], read["kind"] = stored.GetAPIVersion(), stored.GetKind()
	s.expectKept(stored.GetKind()+"/"+stored.GetName(), stored.Object, read)
}

func (s *store) expectWholeReport(namespace, name, digest string) {
	doc, err := LoadDigest(s.Context(), s.client, namespace, v1alpha1.ReportReference{Name: name, Parts: 1}, digest)
	s.must(err)
	encoded, err := report.Encode(doc)
	s.must(err)

	var part corev1.ConfigMap
	s.must(s.client.Get(s.Context(), client.ObjectKey{Namespace: namespace, Name: name + "-0"}, &part))
	unzipper, err := gzip.NewReader(bytes.NewReader(part.BinaryData["report.json.gz"]))
	s.must(err)
	original, err := io.ReadAll(unzipper)
	s.must(err)

	var stored, read map[string]any
	s.must(json.Unmarshal(original, &stored))
	s.must(json.Unmarshal(encoded, &read))
	s.expectKept(name, stored, read)
}

// expectKept allows new fields, and empty ones to go.
func (s *store) expectKept(name string, stored, read map[string]any) {
	for _, change := range fieldpath.Diff(stored, read) {
		if change.HasFrom && !fieldpath.Equal(change.From, map[string]any{}) {
			s.Errorf("%s: %s was stored as %v, and reads as %v", name, change.Path, change.From, change.To)
		}
	}
}
