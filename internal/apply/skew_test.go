package apply_test

import (
	"bytes"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/openapi"

	"github.com/releasepreview/releasepreview/internal/apply"
)

// otherCluster stands in for a cluster of another version, by editing the real server's core document.
type otherCluster struct {
	openapi.GroupVersion
	edit      func([]byte) ([]byte, error)
	downloads atomic.Int32
}

func newOtherCluster(edit func([]byte) ([]byte, error)) *otherCluster {
	paths := must(must(discovery.NewDiscoveryClientForConfig(plane.Config)).OpenAPIV3().Paths())
	return &otherCluster{GroupVersion: paths["api/v1"], edit: edit}
}

func (c *otherCluster) Paths() (map[string]openapi.GroupVersion, error) {
	return map[string]openapi.GroupVersion{"api/v1": c}, nil
}

func (c *otherCluster) Schema(contentType string) ([]byte, error) {
	c.downloads.Add(1)
	return c.edit(must(c.GroupVersion.Schema(contentType)))
}

const podTemplate = `{apiVersion: v1, kind: PodTemplate, metadata: {name: t, namespace: default}, template: {spec: {containers: [{name: a, image: a}]}}}`

func TestTheClusterDecidesWhichFieldsExist(t *testing.T) {
	cluster := newOtherCluster(func(document []byte) ([]byte, error) {
		return bytes.ReplaceAll(document, []byte(`"workingDir":`), []byte(`"futureDir":`)), nil
	})
	local := apply.NewLocal(apply.LocalOptions{OpenAPI: cluster})
	object := edited(parse(podTemplate), []byte(`{template: {spec: {containers: [{name: a, image: a, futureDir: /new, workingDir: /old}]}}}`))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			stored, err := local.Predict(t.Context(), apply.Write{Method: apply.Create, Manager: manager, Object: object})
			if err != nil {
				t.Error(err)
				return
			}
			if text := encode(stored); !bytes.Contains(text, []byte(`"futureDir":"/new"`)) || bytes.Contains(text, []byte("workingDir")) {
				t.Errorf("stored %s", text)
			}
		})
	}
	group.Wait()
	must(local.Predict(t.Context(), apply.Write{Method: apply.Create, Object: parse(`{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: default}}`)}))
	if downloads := cluster.downloads.Load(); downloads != 1 {
		t.Errorf("%d downloads of one document", downloads)
	}
}

func TestWhatAnotherClusterStoredIsNoChange(t *testing.T) {
	local := newLocal(plane.Config, false)
	for name, tc := range map[string]struct {
		object string
		value  any
		path   []string
	}{
		"null timestamp": {podTemplate, nil, []string{"template", "metadata", "creationTimestamp"}},
		"newer option": {
			`{apiVersion: v1, kind: Service, metadata: {name: s, namespace: default}, spec: {ports: [{port: 80}]}}`,
			"Cookie", []string{"spec", "sessionAffinity"},
		},
	} {
		object := parse(tc.object)
		live := store(t, object)
		check(t, unstructured.SetNestedField(live.Object, tc.value, tc.path...))
		got, err := ask(t, local, apply.Write{Method: apply.ServerSide, Manager: manager, Object: object, Live: live})
		dropAllocated(live, live)
		if diff := cmp.Diff(live.Object, got.Object); diff != "" {
			t.Errorf("%s: %v (-live +predicted):\n%s", name, err, diff)
		}
	}
}

func TestUnreadableSchemaIsNoRefusal(t *testing.T) {
	cluster := newOtherCluster(func([]byte) ([]byte, error) {
		return nil, apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("blocked by a proxy"))
	})
	_, err := apply.NewLocal(apply.LocalOptions{OpenAPI: cluster}).Predict(t.Context(), apply.Write{Method: apply.Create, Object: parse(podTemplate)})
	if err == nil || class(err) != "" {
		t.Errorf("%v: is %q", err, class(err))
	}
}
