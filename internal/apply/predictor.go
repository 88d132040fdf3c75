// Package apply predicts what the API server would store for a write, without making it.
package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// Method is the kind of request.
type Method string

// The requests that Flux and Helm make.
const (
	// ServerSide is a forced server-side apply. It creates the object if Live is nil.
	ServerSide Method = "apply"
	// Create is a POST.
	Create Method = "create"
	// Replace is a PUT.
	Replace Method = "replace"
	// Patch sends Write.Patch.
	Patch Method = "patch"
)

// Write is one request to the API server.
type Write struct {
	Method  Method
	Manager string
	// Object is the body. For a Patch it only names the target.
	Object *unstructured.Unstructured
	// Live is the stored object, with its managed fields, or nil if there is none.
	Live *unstructured.Unstructured
	// Sensitive is set if Object or Live may hold a secret, which no definition from a branch may then test.
	Sensitive bool
	// Replaces is set for the Create of an object that exists now, and is deleted first.
	Replaces bool
	// Standalone has Local validate the result of an update as a new object, so that no rule compares it with Live.
	Standalone bool

	PatchType types.PatchType
	Patch     []byte
	// Strict refuses unknown fields, which are otherwise dropped. A server-side apply always refuses them.
	Strict bool
}

// Predictor returns the object as it would be stored. A refusal is an API status
// error, as the server would give it. The Write's objects are left unchanged.
type Predictor interface {
	Predict(ctx context.Context, w Write) (*unstructured.Unstructured, error)
}
