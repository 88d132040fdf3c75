package ui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/previews"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/reportstore"
)

// largeReport is the size of the objects in a report past which their diffs take more than half a second.
const largeReport = 1 << 20

var errNotStored = errors.New("the controller stored no full report")

// get is the only way to a whole preview. It asks the API server for the viewer's right each time.
func (s *server) get(ctx context.Context, viewer Viewer, a address) (previews.Preview, error) {
	kinds := previews.Kinds()
	at := slices.IndexFunc(kinds, func(kind previews.Kind) bool { return strings.ToLower(kind.Name) == a.Kind })
	if at < 0 || len(validation.IsDNS1123Label(a.Namespace))+len(validation.IsDNS1123Subdomain(a.Name)) > 0 {
		return previews.Preview{}, errNoPreview
	}
	allowed, err := s.access.review(ctx, viewer, a)
	if err == nil && allowed {
		err = s.reader.Get(ctx, client.ObjectKey{Namespace: a.Namespace, Name: a.Name}, kinds[at].Object)
	}
	if err == nil && !allowed || apierrors.IsNotFound(err) {
		return previews.Preview{}, errNoPreview
	}
	return previews.Of(kinds[at].Object), err
}

// shownReport is the answer to a request for a report.
type shownReport struct {
	Result string `json:"result"`
	// Partial says why this is only what the status holds.
	Partial string `json:"partial,omitempty"`
	// Outline is set if whole objects were left out, to be quick. The query whole=true asks for them.
	Outline bool            `json:"outline,omitempty"`
	Report  json.RawMessage `json:"report"`
}

// report answers with the stored report, or with what the status holds of it.
func (s *server) report(ctx context.Context, viewer Viewer, r *http.Request) ([]byte, error) {
	for attempt := 1; ; attempt++ {
		p, err := s.get(ctx, viewer, addressIn(r))
		if err != nil {
			return nil, err
		}
		if p.Verdict == "" {
			return nil, errNoPreview
		}
		zipped, err := s.storedReport(ctx, p, r.URL.Query().Get("whole") == "true")
		switch {
		case err == nil, mayPass(err):
			return zipped, err
		case errors.Is(err, reportstore.ErrStale) && attempt < 4:
			// The report is written just before the status.
			time.Sleep(time.Duration(attempt) * 200 * time.Millisecond)
			continue
		case apierrors.IsForbidden(err):
			err = fmt.Errorf("the page has no right to read ConfigMaps in the namespace %s", p.GetNamespace())
		}
		return shownReport{Result: rowOf(p).Result, Partial: line(err.Error())}.zip(p.FromStatus(s.childrenFor(ctx, viewer, p)))
	}
}

// mayPass tells an outage from a report that is missing, forbidden or damaged.
func mayPass(err error) bool {
	_, unreachable := errors.AsType[*url.Error](err)
	_, answered := errors.AsType[*apierrors.StatusError](err)
	return unreachable || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) ||
		answered && !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err)
}

// storedReport is the same for all who may get the preview, so they share it.
func (s *server) storedReport(ctx context.Context, p previews.Preview, whole bool) ([]byte, error) {
	if p.Report == nil {
		return nil, errNotStored
	}
	shown := shownReport{Result: rowOf(p).Result}
	key, lane := shown.Result+"/whole", s.wholeLane
	if zipped, built := s.reports.Get(key); built {
		return zipped, nil
	}
	if !whole {
		key, lane = shown.Result, s.quickLane
	}
	return s.reports.Load(ctx, key, func() ([]byte, int, error) {
		if err := lane.Acquire(ctx, 1); err != nil {
			return nil, 0, err
		}
		defer lane.Release(1)
		doc, err := reportstore.LoadOwned(ctx, s.reader, p.Object, *p.Report, p.Digest)
		if err != nil {
			return nil, 0, err
		}
		if shown.Outline = !whole && bodyBytes(doc) > largeReport; shown.Outline {
			doc.Bodies = nil
			for i := range doc.Releases {
				doc.Releases[i].Bodies = nil
			}
		}
		zipped, err := shown.zip(p.WithRevisions(doc))
		return zipped, len(zipped), err
	})
}

func bodyBytes(doc report.Document) (sum int) {
	add := func(bodies []report.Body) {
		for _, body := range bodies {
			sum += len(body.Before) + len(body.After)
		}
	}
	add(doc.Bodies)
	for _, release := range doc.Releases {
		add(release.Bodies)
	}
	return sum
}

// childrenFor reads only what the viewer may get, since a status can name any preview as its child.
func (s *server) childrenFor(ctx context.Context, viewer Viewer, parent previews.Preview) previews.ChildReader {
	return func(name string) *v1alpha1.ReleasePreview {
		child, err := s.get(ctx, viewer, address{parent.GetNamespace(), strings.ToLower(v1alpha1.ReleasePreviewKind), name})
		if err != nil {
			return nil
		}
		return child.Object.(*v1alpha1.ReleasePreview)
	}
}

func (shown shownReport) zip(doc report.Document) (zipped []byte, err error) {
	if shown.Report, err = report.PageData(doc); err != nil {
		return nil, err
	}
	return zipJSON(shown)
}
