package ui

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	// trustFor is how long a permission is remembered, and so how long a revoked one stays in the list.
	trustFor = 3 * time.Second
	// refusalCost is how long refusals are remembered for each preview that there is. It holds a viewer
	// who may see little of a large fleet to some 20 reviews a second.
	refusalCost       = 50 * time.Millisecond
	concurrentReviews = 16
)

// review asks the API server whether a viewer may get what an address names.
// An address without a name stands for all in its namespace, and one without that for all of its kind.
type review func(context.Context, Viewer, address) (bool, error)

func (a address) get() *authorizationv1.ResourceAttributes {
	return &authorizationv1.ResourceAttributes{
		Verb: "get", Group: v1alpha1.GroupVersion.Group, Version: v1alpha1.GroupVersion.Version,
		Resource: a.Kind + "s", Namespace: a.Namespace, Name: a.Name,
	}
}

// viewerReview needs no right to impersonate, which would let the page act as anyone.
func viewerReview(c client.Writer) review {
	return func(ctx context.Context, viewer Viewer, a address) (bool, error) {
		asked := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{User: viewer.Name, Groups: viewer.Groups, ResourceAttributes: a.get()}}
		err := c.Create(ctx, asked)
		return asked.Status.Allowed, err
	}
}

// ownReview is for a viewer whose own credentials the client has.
func ownReview(c client.Writer) review {
	return func(ctx context.Context, _ Viewer, a address) (bool, error) {
		asked := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: a.get()}}
		err := c.Create(ctx, asked)
		return asked.Status.Allowed, err
	}
}

type access struct {
	review review
	// known holds recent answers, by question.
	known *cache.Expiring
}

type question struct {
	viewer string
	address
}

func newAccess(review review) *access { return &access{review, cache.NewExpiring()} }

// visible returns the rows that the viewer may get. It asks for whole kinds first, then namespaces, then names.
func (a *access) visible(ctx context.Context, viewer Viewer, rows []row) (allowed []row, err error) {
	refusalsLast := max(trustFor, time.Duration(len(rows))*refusalCost)
	for _, widen := range []func(address) address{
		func(one address) address { return address{Kind: one.Kind} },
		func(one address) address { return address{Kind: one.Kind, Namespace: one.Namespace} },
		func(one address) address { return one },
	} {
		asked := map[address]bool{}
		for _, row := range rows {
			asked[widen(row.address)] = true
		}
		answers, err := a.ask(ctx, viewer, asked, refusalsLast)
		if err != nil {
			return nil, fmt.Errorf("reviewing access: %w", err)
		}
		rows = slices.DeleteFunc(rows, func(row row) bool {
			if answers[widen(row.address)] {
				allowed = append(allowed, row)
			}
			return answers[widen(row.address)]
		})
	}
	return allowed, nil
}

func (a *access) ask(ctx context.Context, viewer Viewer, asked map[address]bool, refusalsLast time.Duration) (map[address]bool, error) {
	var mu sync.Mutex
	answers, who := map[address]bool{}, lru.Key(viewer)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentReviews)
	for one := range asked {
		group.Go(func() (err error) {
			remembered, found := a.known.Get(question{who, one})
			allowed := remembered == true
			if !found {
				if allowed, err = a.review(ctx, viewer, one); err != nil {
					return err
				}
				lasts := refusalsLast
				if allowed {
					lasts = trustFor
				}
				a.known.Set(question{who, one}, allowed, lasts)
			}
			mu.Lock()
			defer mu.Unlock()
			answers[one] = allowed
			return nil
		})
	}
	return answers, group.Wait()
}
