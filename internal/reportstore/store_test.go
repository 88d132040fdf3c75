package reportstore

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/report"
)

var errCrash = errors.New("crashed")

// wire records the writes that reach the server, and can cut them off.
type wire struct {
	next   http.RoundTripper
	writes []string
	// allowed is the number of writes before a crash. A negative one never crashes.
	allowed int
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		if len(w.writes) == w.allowed {
			return nil, errCrash
		}
		w.writes = append(w.writes, request.Method)
	}
	return w.next.RoundTrip(request)
}

type store struct {
	*testing.T
	client client.Client
	wire   *wire
	owner  *v1alpha1.ReleasePreview
}

func newStore(t *testing.T, config *rest.Config) *store {
	s := &store{T: t, wire: &wire{allowed: -1}, owner: &v1alpha1.ReleasePreview{ObjectMeta: metav1.ObjectMeta{
		Namespace: "default", Name: strings.Repeat("n.", 126) + "n", UID: types.UID(checksum([]byte(t.Name()))[:36]),
	}}}
	scheme := runtime.NewScheme()
	s.must(errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)))
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		s.wire.next = next
		return s.wire
	})
	var err error
	s.client, err = client.New(config, client.Options{Scheme: scheme})
	s.must(err)
	return s
}

func (s *store) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// save stores the document, and checks that it can be read and that only its parts are there.
func (s *store) save(previous *v1alpha1.ReportReference, doc report.Document) *v1alpha1.ReportReference {
	s.Helper()
	s.wire.writes, s.wire.allowed = nil, -1
	ref, err := Save(s.Context(), s.client, s.owner, previous, doc)
	s.must(err)
	got, err := LoadDigest(s.Context(), s.client, "default", *ref, doc.Digest)
	s.must(err)
	if got.Releases[0].Error != doc.Releases[0].Error || got.Revision != "" {
		s.Errorf("another report came back, with revision %q", got.Revision)
	}
	var all corev1.ConfigMapList
	s.must(s.client.List(s.Context(), &all, client.MatchingLabels{Label: "true"}))
	if n := len(slices.DeleteFunc(all.Items, func(m corev1.ConfigMap) bool { return !metav1.IsControlledBy(&m, s.owner) })); n != ref.Parts {
		s.Errorf("%d ConfigMaps for %d parts", n, ref.Parts)
	}
	return ref
}

func (s *store) expectWrites(want ...string) {
	s.Helper()
	if !slices.Equal(s.wire.writes, want) {
		s.Errorf("wrote %v, want %v", s.wire.writes, want)
	}
}

func (s *store) part(index int) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: partName(baseName(s.owner), index)}}
}

// document returns a report that needs this many parts.
func document(seed byte, parts int) report.Document {
	noise := make([]byte, (parts-1)*partBytes+100)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(noise)
	return report.ForRelease(report.Release{Result: v1alpha1.Result{
		Revision: "staging@sha1:1", Digest: fmt.Sprint(seed), Production: &v1alpha1.Production{Revision: "main@sha1:1"},
	}, Error: base64.StdEncoding.EncodeToString(noise)})
}

// coldCache stands in for a cache that has not yet seen any ConfigMap.
type coldCache struct{ client.Client }

func (coldCache) Get(_ context.Context, key client.ObjectKey, _ client.Object, _ ...client.GetOption) error {
	return apierrors.NewNotFound(corev1.Resource("configmaps"), key.Name)
}

func TestStore(t *testing.T) {
	plane, err := controlplane.Start(controlplane.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(plane.Stop)
	for name, test := range map[string]func(*store){
		"writes": testWrites, "crashes": testCrashes, "foreign ConfigMaps": testForeign, "stale reads": testStale, "earlier releases": testEarlierReleases,
	} {
		t.Run(name, func(t *testing.T) { test(newStore(t, plane.Config)) })
	}
}

func testWrites(s *store) {
	doc := document(1, 1)
	ref := s.save(nil, doc)
	s.expectWrites("POST")
	if doc.Releases[0].Revision == "" || doc.Releases[0].Production.Revision == "" {
		s.Error("the argument was changed")
	}
	doc.Revision, doc.Releases[0].Revision, doc.Releases[0].Production.Revision = "a", "b", "c"
	s.save(ref, doc)
	s.expectWrites()
	s.save(ref, document(2, 1))
	s.expectWrites("PATCH")
	s.must(s.client.Delete(s.Context(), s.part(0)))
	s.save(ref, document(2, 1))
	s.save(s.save(ref, document(3, 3)), document(4, 1))
	s.expectWrites("PATCH", "DELETE", "DELETE")
}

func testCrashes(s *store) {
	for _, sizes := range [][2]int{{1, 3}, {3, 1}} {
		before, after := document(1, sizes[0]), document(2, sizes[1])
		ref := s.save(nil, before)
		for allowed := range 3 {
			s.wire.writes, s.wire.allowed = nil, allowed
			if _, err := Save(s.Context(), s.client, s.owner, ref, after); !errors.Is(err, errCrash) {
				s.Fatalf("%v after %d writes: %v", sizes, allowed, err)
			}
			if _, err := Load(s.Context(), s.client, "default", *ref); (err == nil) != (allowed == 0) {
				s.Errorf("%v after %d writes: reading gives %v", sizes, allowed, err)
			}
			s.save(ref, before)
		}
	}
}

func testForeign(s *store) {
	ref := s.save(nil, document(1, 1))
	foreign := s.part(1)
	foreign.Labels, foreign.Data = map[string]string{Label: "true", ownerLabel: string(s.owner.UID)}, map[string]string{"mine": "yes"}
	s.must(s.client.Create(s.Context(), foreign))
	for _, owners := range [][]metav1.OwnerReference{nil, {{APIVersion: "v1", Kind: "Pod", Name: "other", UID: "other"}}} {
		foreign.OwnerReferences = owners
		s.must(s.client.Update(s.Context(), foreign))
		twoParts := &v1alpha1.ReportReference{Name: ref.Name, Parts: 2}
		if _, err := Save(s.Context(), s.client, s.owner, twoParts, document(2, 2)); !errors.Is(err, ErrNotOwned) {
			s.Errorf("got %v, want ErrNotOwned", err)
		}
		s.save(twoParts, document(3, 1))
		now := s.part(1)
		s.must(s.client.Get(s.Context(), client.ObjectKeyFromObject(now), now))
		if now.ResourceVersion != foreign.ResourceVersion {
			s.Error("the foreign ConfigMap was written")
		}
	}
}

func testStale(s *store) {
	ref := s.save(nil, document(1, 1))
	_, err := Save(s.Context(), coldCache{s.client}, s.owner, nil, document(2, 1))
	s.must(err)
	if _, err := LoadDigest(s.Context(), s.client, "default", *ref, "1"); !errors.Is(err, ErrStale) {
		s.Errorf("got %v, want ErrStale", err)
	}
	_, err = LoadDigest(s.Context(), s.client, "default", *ref, "2")
	s.must(err)
	if _, err := Load(s.Context(), s.client, "default", v1alpha1.ReportReference{Name: ref.Name, Parts: 1 << 30}); err == nil || !strings.Contains(err.Error(), "reportRef.parts") {
		s.Errorf("got %v for too many parts", err)
	}
}

func TestUnpackStopsAtTheLimit(t *testing.T) {
	packed, err := pack(report.Document{Summary: strings.Repeat("a", 2<<20)})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := unpack(packed, 1<<20); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func FuzzUnpack(f *testing.F) {
	packed, err := pack(document(1, 1))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(packed)
	f.Add(packed[:len(packed)/2])
	f.Fuzz(func(t *testing.T, data []byte) {
		if doc, err := unpack(data, 1<<20); err == nil && doc.Format != report.Format {
			t.Errorf("accepted format %q", doc.Format)
		}
	})
}

// Save compares packed bytes, so would otherwise write on every turn.
func TestPackingDoesNotDependOnEarlierReports(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	docs, first := make([]report.Document, 20), map[int][]byte{}
	for i := range docs {
		for range 1 << random.IntN(12) {
			docs[i].Findings = append(docs[i].Findings, v1alpha1.NewFinding(v1alpha1.NotChecked, "", fmt.Sprint("the object app-", random.IntN(300))))
		}
	}
	for range 200 {
		i := random.IntN(len(docs))
		packed, err := pack(docs[i])
		if first[i] == nil {
			first[i] = packed
		}
		if err != nil || !slices.Equal(packed, first[i]) {
			t.Fatalf("report %d was packed in another way (%v)", i, err)
		}
	}
}
