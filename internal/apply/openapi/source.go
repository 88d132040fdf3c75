// Package openapi reads what a cluster publishes about its kinds, one group version at a time.
package openapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/openapi"

	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	documentBudget = 8 << 20
	// The index of documents is reused for a while. Built-in schemas change only when the cluster is upgraded.
	builtinIndexAge = time.Minute
	customIndexAge  = 2 * time.Second
)

// Source fetches and caches a cluster's OpenAPI v3 documents.
type Source struct {
	client    openapi.Client
	documents *lru.Cache[*document]

	mu      sync.Mutex
	index   map[string]openapi.GroupVersionWithContext
	indexed time.Time
}

// Location names one document. Its URL changes with its content.
type Location = openapi.GroupVersionWithContext

// NewSource returns a Source that has fetched nothing yet.
func NewSource(client openapi.Client) *Source {
	return &Source{client: client, documents: lru.New[*document]("openapi", documentBudget)}
}

// Locate finds a group version's document. It returns nil if the cluster publishes none.
func (s *Source) Locate(ctx context.Context, gv schema.GroupVersion, builtin bool) (Location, error) {
	if s.client == nil {
		return nil, fmt.Errorf("no OpenAPI client to read the schemas of %s", gv)
	}
	path, maxAge := "apis/"+gv.String(), customIndexAge
	if gv.Group == "" {
		path = "api/" + gv.Version
	}
	if builtin {
		maxAge = builtinIndexAge
	}
	s.mu.Lock()
	location, fresh := s.index[path], time.Since(s.indexed) < maxAge
	s.mu.Unlock()
	if location != nil && fresh {
		return location, nil
	}
	index, err := openapi.ToClientWithContext(s.client).PathsWithContext(ctx)
	if err != nil {
		return nil, fetchError("the cluster's OpenAPI index", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.index, s.indexed = index, time.Now()
	return index[path], nil
}

// fetchError drops an API status, which a caller would take for a verdict on its object.
func fetchError(what string, err error) error {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		err = errors.New(err.Error())
	}
	return fmt.Errorf("reading %s: %w", what, err)
}

// Kind returns a kind from the document at location, or nil if it is not there.
func (s *Source) Kind(ctx context.Context, location Location, gvk schema.GroupVersionKind) (*Kind, error) {
	doc, err := s.documents.Load(ctx, location.ServerRelativeURL(), func() (*document, int, error) {
		body, err := location.SchemaWithContext(ctx, runtime.ContentTypeJSON)
		if err != nil {
			return nil, 0, err
		}
		return parseDocument(body)
	})
	if err != nil {
		return nil, fetchError("the OpenAPI document of "+gvk.GroupVersion().String(), err)
	}
	kind, ok := doc.kinds[gvk]
	if !ok {
		return nil, nil
	}
	return &kind, nil
}

// document keeps schemas as text, which is a fraction of their parsed size.
type document struct {
	kinds map[schema.GroupVersionKind]Kind
}

type operation struct {
	Kind     schema.GroupVersionKind `json:"x-kubernetes-group-version-kind"`
	Response struct {
		OK struct {
			Content map[string]struct {
				Schema struct {
					Ref string `json:"$ref"`
				}
			}
		} `json:"200"`
	} `json:"responses"`
}

func parseDocument(body []byte) (*document, int, error) {
	var parsed struct {
		Paths      map[string]struct{ Get *operation }
		Components struct{ Schemas map[string]json.RawMessage }
	}
	if err := json.Unmarshal(body, &parsed); err != nil {
		return nil, 0, err
	}
	doc := &document{kinds: map[schema.GroupVersionKind]Kind{}}
	for path, item := range parsed.Paths {
		collection, ok := strings.CutSuffix(path, "/{name}")
		if !ok || item.Get == nil || strings.Contains(path, "/watch/") {
			continue
		}
		_, hasStatus := parsed.Paths[path+"/status"]
		doc.kinds[item.Get.Kind] = Kind{
			Resource: Resource{
				GroupVersionKind: item.Get.Kind,
				Plural:           collection[strings.LastIndex(collection, "/")+1:],
				Namespaced:       strings.Contains(path, "/{namespace}/"),
				HasStatus:        hasStatus,
			},
			root:    strings.TrimPrefix(item.Get.Response.OK.Content[runtime.ContentTypeJSON].Schema.Ref, RefPrefix),
			schemas: parsed.Components.Schemas,
		}
	}
	cost := 0
	for _, text := range parsed.Components.Schemas {
		cost += len(text)
	}
	return doc, cost, nil
}
