package cluster

import (
	"context"
	"net/url"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// A download tells a server what it asks for, and a branch may own a folder or a repository on an allowed host.
// So a new address is code, if a secret would be sent there.

// request is what a download of a source sends.
type request struct {
	// server is the scheme and the host, and place the rest of the address.
	server, place string
	ref           string
}

func requestOf(source *unstructured.Unstructured) request {
	r := request{place: field[string](source, "spec", "url"), ref: fieldpath.JSON(field[any](source, "spec", "ref"))}
	if address, err := url.Parse(r.place); err == nil && address.Host != "" {
		r.server, address.Host = address.Scheme+"://"+address.Host, ""
		r.place = address.String()
	}
	return r
}

// redirectsSecret reports whether the merge gives a source another address, to which a secret would go.
// A secret host may be asked for another path: whoever answers there knows its name.
func (c *State) redirectsSecret(ctx context.Context, s *fate) (bool, error) {
	if !c.guards() || !s.tainted || s.id.Group != sourcev1.GroupVersion.Group {
		return false, nil
	}
	isBuilt := true
	redirects, err := inFakes(ctx, c, func(f *State) (bool, error) {
		faked, err := f.resolve(ctx, s.id)
		if err != nil {
			return false, err
		}
		isBuilt = faked.entry != nil
		own, after, before := requestOf(s.object), requestOf(faked.object), requestOf(f.baseline(ctx, faked))
		if after.server != before.server {
			return own != after, nil
		}
		return after.place != before.place && (own.place != after.place || own.ref != after.ref), nil
	})
	// A source that is named after a secret has another name among the fakes.
	if !isBuilt && !sameField(s.object, c.baseline(ctx, s), "spec", "url") {
		return false, errFakeRequest(s.id)
	}
	return redirects || err != nil, nil
}

// refuseFakeRequest stops a download that would ask for a fake, since its failure would say nothing of the real one.
func (c *State) refuseFakeRequest(s *fate) error {
	r := requestOf(s.object)
	if (s.code || c.secrets.IsFake()) && s.tainted && slices.ContainsFunc([]string{r.server, r.place, r.ref}, c.secrets.Quotes) {
		return errFakeRequest(s.id)
	}
	return nil
}

func errFakeRequest(id manifest.Key) error {
	return problem.Finding(v1alpha1.NotModelled, "the branch changes %s, whose address or ref comes from a Secret, and this preview has only fakes; merge that change on its own", id).About(id.String())
}
