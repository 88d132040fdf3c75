package staged

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/standin"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// The declarations below fix the package's interface. Every call refuses.

var errPending = problem.Unable(v1alpha1.NotModelledReason, "staging is not implemented")

type (
	Options struct {
		Store      any
		Downloader any
		Workers    *worker.Pool
	}
	Stager struct{}
	Stage  struct{}
	World  struct{ client.Reader }
)

func Jobs() []worker.Handler                                  { return nil }
func New(Options) *Stager                                     { return &Stager{} }
func (*Stager) Open(context.Context, Request) (*Stage, error) { return nil, errPending }
func (*Stage) ProductionRef() source.Ref                      { return source.Ref{} }
func (*Stage) Branch(*source.Snapshot, *standin.Set) *World   { return nil }
func (*Stage) Production(*standin.Set) *World                 { return nil }
func (*Stage) Reads() []Read                                  { return nil }
func (*World) Release(context.Context) (*Release, error)      { return nil, errPending }
func (*World) Arriving(context.Context) (*Arrivals, error)    { return nil, errPending }
func (*World) MetSecrets() bool                               { return false }
func (*World) FromGit(context.Context, types.NamespacedName) (bool, error) {
	return false, errPending
}
func (*World) Snapshot(context.Context, source.Ref) (*source.Snapshot, error) {
	return nil, errPending
}
