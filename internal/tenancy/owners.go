package tenancy

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Owners remembers who owns each live object. A scan asks that several times for every release of a fleet.
type Owners struct {
	mu      sync.Mutex
	answers map[question]*unstructured.Unstructured
}

// NewOwners returns one that knows nothing yet.
func NewOwners() *Owners { return &Owners{answers: map[question]*unstructured.Unstructured{}} }

// question is Maker's if releases is set, and else Owner's.
type question struct {
	object   *unstructured.Unstructured
	releases bool
}

func (t Tenant) knownOwner(ctx context.Context, q question) (*unstructured.Unstructured, error) {
	if t.Owners == nil {
		return t.firstOwner(ctx, q.object, q.releases)
	}
	t.Owners.mu.Lock()
	owner, known := t.Owners.answers[q]
	t.Owners.mu.Unlock()
	if known {
		return owner, nil
	}
	owner, err := t.firstOwner(ctx, q.object, q.releases)
	if err != nil {
		return nil, err
	}
	t.Owners.mu.Lock()
	defer t.Owners.mu.Unlock()
	// A release's claim comes last, so any other answers both questions.
	if t.Owners.answers[q] = owner; owner != nil && manifest.KeyOf(owner).GroupKind != releaseKind {
		t.Owners.answers[question{q.object, !q.releases}] = owner
	}
	return owner, nil
}
