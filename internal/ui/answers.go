package ui

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	// holdFor is how long a request waits for news. Proxies commonly give up after 30 s.
	holdFor = 25 * time.Second
	// recheckEvery finds what no watch tells of: rights that have changed, and sessions that have ended.
	recheckEvery = 2 * time.Second
	// settle lets a burst of changes become one answer.
	settle = 300 * time.Millisecond
	// clusterTimeout is how long the API server may take before the page says that it is not current.
	clusterTimeout = 15 * time.Second
)

var (
	errStranger  = errors.New("you are not signed in")
	errOtherSite = errors.New("other sites may not read this page")
	// errNoPreview is the same for what is missing and what is forbidden, so that names cannot be probed.
	errNoPreview = errors.New("there is no such preview, or you may not see it")
)

// answerer returns the answer to a viewer's request.
type answerer func(context.Context, Viewer, *http.Request) ([]byte, error)

func (s *server) answer(r *http.Request, limit time.Duration, answer answerer) ([]byte, error) {
	if fromOtherSite(r) {
		return nil, errOtherSite
	}
	viewer, known := s.viewerOf(r)
	if !known {
		return nil, errStranger
	}
	ctx, cancel := context.WithTimeout(r.Context(), limit)
	defer cancel()
	return answer(ctx, viewer, r)
}

// once serves an answer that is gzipped JSON.
func (s *server) once(answer answerer) http.HandlerFunc {
	const limit = 2 * time.Minute
	return func(w http.ResponseWriter, r *http.Request) {
		zipped, err := s.answer(r, limit, answer)
		respond(w, r, zipped, err)
	}
}

// live serves an answer that is JSON, with its version. A request that names the present version waits for the next.
// The version depends on that viewer's answer alone, so tells nothing of other previews.
func (s *server) live(answer answerer) http.HandlerFunc {
	type versioned struct {
		Version string          `json:"version"`
		Data    json.RawMessage `json:"data"`
	}
	return func(w http.ResponseWriter, r *http.Request) {
		for expired := time.After(holdFor); ; {
			changed := s.index.nextChange()
			data, err := s.answer(r, clusterTimeout, answer)
			if err != nil {
				respond(w, r, nil, err)
				return
			}
			if version := lru.Key(data); version != r.URL.Query().Get("after") {
				zipped, err := zipJSON(versioned{version, data})
				respond(w, r, zipped, err)
				return
			}
			select {
			case <-changed:
				time.Sleep(settle)
			case <-time.After(recheckEvery):
			case <-expired:
				w.WriteHeader(http.StatusNoContent)
				return
			case <-r.Context().Done():
				return
			}
		}
	}
}

func zipJSON[T any](value T) ([]byte, error) {
	var zipped bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&zipped, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	err = errors.Join(json.NewEncoder(zipper).Encode(value), zipper.Close())
	return zipped.Bytes(), err
}

func respond(w http.ResponseWriter, r *http.Request, zipped []byte, err error) {
	var body io.Reader = bytes.NewReader(zipped)
	takesGzip := strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
	if err == nil && !takesGzip {
		body, err = gzip.NewReader(body)
	}
	if err != nil {
		refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if takesGzip {
		w.Header().Set("Content-Encoding", "gzip")
	}
	_, _ = io.Copy(w, body)
}

func refuse(w http.ResponseWriter, r *http.Request, err error) {
	for known, status := range map[error]int{errStranger: http.StatusUnauthorized, errOtherSite: http.StatusForbidden, errNoPreview: http.StatusNotFound} {
		if errors.Is(err, known) {
			http.Error(w, known.Error(), status)
			return
		}
	}
	if r.Context().Err() == nil {
		log.FromContext(r.Context()).Error(err, "answering a viewer", "path", r.URL.Path)
	}
	// The error itself may name what the viewer may not see.
	message := "the cluster does not answer"
	if reason := apierrors.ReasonForError(err); reason != "" {
		message = fmt.Sprintf("the cluster answers %s", reason)
	}
	http.Error(w, message, http.StatusServiceUnavailable)
}
