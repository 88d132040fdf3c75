package source

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"path/filepath"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// DownloaderOptions configure a Downloader.
type DownloaderOptions struct {
	// AllowedHosts may be reached although no live source uses them. An item is a
	// host (any port), host:port, *.domain or *. See DefaultAllowedHosts.
	AllowedHosts []string
	// CloudAuth serves sources that set spec.provider. Without it they are refused.
	CloudAuth CloudAuth
	// Flux says where source-controller runs, whose default account is a cloud identity.
	Flux flux.Installation
	// Freshness is how long an index, a tag, a branch or a failure is remembered (5s).
	Freshness time.Duration
	// MaxGitBytes limits the Git history that is kept on disk (1 GiB).
	MaxGitBytes int64
}

// Access is on whose behalf something is downloaded.
type Access struct {
	// Live reads production, never the branch.
	Live client.Reader
	// Namespace is the one that asks. A source that the branch adds to any other
	// gets no credentials.
	Namespace string
}

// Downloader fetches what production has not: the content of sources that a
// branch adds or changes, other chart versions, and Git history.
type Downloader struct {
	store     *Store
	options   DownloaderOptions
	transport *http.Transport
	mirrors   *mirrors

	files, publicFiles *memo[[]byte]
	tags               *memo[[]string]
	manifests          *memo[*manifest]
	refs               *memo[gitRefs]
	logins             *memo[Login]
	merges             *memo[*outcome]
	// fastForwards holds the last commit of each branch that had all of production's commits.
	fastForwards *lru.Cache[string]
}

const (
	connectTimeout = 10 * time.Second
	answerTimeout  = 60 * time.Second
	// Cloud tokens last for fifteen minutes at the least.
	loginLifetime = 5 * time.Minute
	mergeLifetime = 24 * time.Hour
	// publicFileFreshness multiplies Freshness. Every scan of a fleet reads these files, and their addresses mostly hold a version.
	publicFileFreshness = 12
)

// NewDownloader returns a Downloader that keeps its trees and Git history in store.
func NewDownloader(store *Store, options DownloaderOptions) *Downloader {
	fresh := cmp.Or(options.Freshness, 5*time.Second)
	return &Downloader{
		store:   store,
		options: options,
		transport: &http.Transport{
			Proxy:                 http.ProxyFromEnvironment,
			DialContext:           (&net.Dialer{Timeout: connectTimeout}).DialContext,
			TLSHandshakeTimeout:   connectTimeout,
			ResponseHeaderTimeout: answerTimeout,
			IdleConnTimeout:       90 * time.Second,
			MaxIdleConns:          32,
			ForceAttemptHTTP2:     true,
			// As in Helm: some servers label a chart as gzip-encoded, and it must stay packed.
			DisableCompression: true,
		},
		mirrors:      &mirrors{dir: filepath.Join(store.options.Dir, "git"), maxBytes: cmp.Or(options.MaxGitBytes, 1<<30)},
		files:        newMemo[[]byte]("downloads", 64<<20, fresh, fresh),
		publicFiles:  newMemo[[]byte]("public-files", 48<<20, publicFileFreshness*fresh, fresh),
		tags:         newMemo[[]string]("tags", 2<<20, fresh, fresh),
		manifests:    newMemo[*manifest]("manifests", 1<<20, fresh, fresh),
		refs:         newMemo[gitRefs]("refs", 8<<20, fresh, fresh),
		logins:       newMemo[Login]("logins", 1<<20, loginLifetime, fresh),
		merges:       newMemo[*outcome]("merges", 8<<20, mergeLifetime, 3*fresh),
		fastForwards: lru.New[string]("fast-forwards", 256<<10),
	}
}

// Snapshot returns what source-controller would fetch for a source that the
// branch adds or changes. A HelmRepository's has only an Archive, its index,
// and a GitRepository's lacks its includes: see Store.WithIncludes.
func (d *Downloader) Snapshot(ctx context.Context, access Access, staged sourcev1.Source) (*Snapshot, error) {
	switch typed := staged.(type) {
	case *sourcev1.GitRepository:
		return d.gitSnapshot(ctx, access, typed)
	case *sourcev1.OCIRepository:
		return d.ociSnapshot(ctx, access, typed)
	case *sourcev1.HelmRepository:
		return d.indexSnapshot(ctx, access, typed)
	default:
		return nil, notModelled(staged, "is added or changed by the branch, and previews cannot fetch this kind of source")
	}
}

func notModelled(obj sourcev1.Source, what string) error {
	ref := RefOf(obj)
	return problem.Finding(v1alpha1.NotModelled, "%s %s; merge that change on its own first", ref, what).About(ref.String())
}

// invalid reports a spec with which Flux would fetch nothing either.
func invalid(ref Ref, what string) error {
	return problem.Finding(v1alpha1.BuildFailed, "%s %s", ref, what).About(ref.String())
}
