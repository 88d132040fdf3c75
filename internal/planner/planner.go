// Package planner works out what merging a branch would do, and returns it as plain, masked data.
// It knows nothing of reconcilers, so the controller and the kubectl plugin share it.
package planner

import (
	"context"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// StepSeconds times the steps of a preview. The controller registers it.
var StepSeconds = prometheus.NewHistogramVec(prometheus.HistogramOpts{
	Name:    "releasepreview_step_duration_seconds",
	Help:    "Time spent in each step of a preview.",
	Buckets: prometheus.ExponentialBuckets(0.001, 3, 11),
}, []string{"step"})

// Jobs returns every worker job that a Planner needs, for worker.ServeIfChild.
func Jobs() []worker.Handler {
	return slices.Concat(cluster.Jobs(), chart.Jobs(), helm.Jobs(), applierJobs)
}

// Options are a Planner's parts and settings.
type Options struct {
	Clusters   *kube.Clusters
	Store      *source.Store
	Downloader *source.Downloader
	Workers    *worker.Pool
	Flux       flux.Installation
	// KeyService may be nil; only age and OpenPGP keys then decrypt.
	KeyService sops.KeyService
	// DefaultServiceAccount, in the preview's namespace, replaces our own identity for production's objects.
	DefaultServiceAccount string
	// NoCrossNamespaceRefs keeps a preview's references inside its namespace.
	NoCrossNamespaceRefs bool
	// DigestKey lets a result's digest follow masked content. It must be secret, and outlive the process.
	DigestKey []byte
	// AsUser reads everything with our own credentials, and impersonates nobody.
	AsUser bool
}

// Planner computes previews. It is safe for concurrent use, and holds the caches that they share.
type Planner struct {
	options   Options
	simulator *cluster.Simulator
	charts    *chart.Resolver
	images    *source.Images
	renderer  *helm.Renderer
	sandbox   *applier.Sandbox
	storage   *release.Storage
	settings  *lru.Cache[flux.Settings]
	// appliedCRDs holds the sets of crds/ files that would change nothing.
	appliedCRDs *lru.Cache[struct{}]
	// undrifted holds the states of releases in which their objects were as Helm stored them.
	undrifted *lru.Cache[struct{}]
	// controlled holds the releases whose control render need not wait for the shown one.
	controlled *lru.Cache[struct{}]
}

// New returns a Planner with empty caches.
func New(options Options) *Planner {
	return &Planner{
		options:     options,
		simulator:   cluster.New(cluster.Options{KeyService: options.KeyService, Store: options.Store, Downloader: options.Downloader, Workers: options.Workers}),
		charts:      chart.NewResolver(chart.Options{Store: options.Store, Downloader: options.Downloader, Workers: options.Workers}),
		renderer:    helm.NewRenderer(options.Workers),
		sandbox:     applier.NewSandbox(options.Workers),
		storage:     release.NewStorage(),
		images:      source.NewImages(options.Downloader),
		settings:    lru.New[flux.Settings]("flux-settings", 4<<10),
		appliedCRDs: lru.New[struct{}]("applied-crds", 1<<20),
		undrifted:   lru.New[struct{}]("undrifted-releases", 4<<20),
		controlled:  lru.New[struct{}]("shadowed-releases", 1<<20),
	}
}

// Request asks for one preview.
type Request struct {
	// Namespace is the preview's, which sees only what it owns. Empty means all that our credentials can read.
	Namespace string
	// Source follows the branch. Local, if set, takes its place.
	Source source.Ref
	Local  *source.Snapshot
	// Release is empty for a whole branch.
	Release          types.NamespacedName
	ProductionSource *source.Ref
	// BuiltFrom is set if the production source is an artifact that CI pushes from Git.
	BuiltFrom      source.BuiltFrom
	Kustomizations []types.NamespacedName
	Path           string
	Options        v1alpha1.PreviewOptions
	// Fresh asks the API server again for everything that a watch would vouch for.
	Fresh bool
	// Progress, if set, hears the name of each step as it starts.
	Progress func(step string)

	// partOfBranch is set where the caller predicts the release's Kustomizations. held are those that apply nothing.
	partOfBranch bool
	held         []manifest.Key
	// retries is set to have a release tried once more that Flux has given up on.
	retries bool
	// guess, if set, lets the merge with production be guessed.
	guess *guess
	// template is set if the release is rendered whatever Flux would do.
	template *TemplateOptions
	// ofProduction is set for a template without a branch.
	ofProduction bool
}

// Outcome is a preview's result. There always is one: what went wrong is part of it.
type Outcome struct {
	Document report.Document
	// Problem is set if the verdict is Unknown through our own inability. Its message is masked.
	Problem            *problem.Error
	ProductionRevision string
	// Settling is set while Flux is at work on production, so that the result is about to change.
	Settling bool
	// Lagging is set while Flux has yet to act on a commit that has just reached production.
	Lagging bool
	// Merged is set if production's history holds the branch's commit.
	Merged bool
	// Provisional is set for a branch while Flux applies a commit of production's, the end of which no watch tells.
	Provisional bool
	// Recheck is how soon a registry, which nothing watches, should be asked again, or 0.
	Recheck time.Duration
}

// Settings returns what is known of the Flux installation.
func (p *Planner) Settings(ctx context.Context, own *kube.Cluster) (flux.Settings, error) {
	key := own.State(ctx, &appsv1.Deployment{}, p.options.Flux.Deployments()...)
	if key == "" {
		return flux.Detect(ctx, own, p.options.Flux)
	}
	// Decoding two CRDs for every release of a fleet would cost more than its preview.
	return p.settings.Load(ctx, key, func() (flux.Settings, int, error) {
		settings, err := flux.Detect(ctx, own, p.options.Flux)
		return settings, 1 << 10, err
	})
}
