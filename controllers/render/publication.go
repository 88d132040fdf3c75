package render

import (
	"context"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

// publication is one reconciliation of a RenderedChart.
type publication struct {
	*Reconciler
	// reported is the object as the API server has it.
	object, reported *v1alpha1.RenderedChart
	// live asks the API server each time. A stale "not found" would drop an optional reference's values.
	live *kube.Cluster

	// state is the zero value until a render has been stored, in secret.
	state  rendered.State
	secret *corev1.Secret
	// external is nil until the first artifact is served.
	external *sourcev1.ExternalArtifact
	// awaited are the topics that can end a failure, besides what was read.
	awaited []kube.Topic
}

func (p *publication) name() client.ObjectKey { return client.ObjectKeyFromObject(p.object) }

// resume serves the stored state, whatever has become of the inputs. It reports whether the file had to be written again.
func (p *publication) resume(ctx context.Context) (restored bool, err error) {
	if p.live, err = p.Clusters.As(ctx, kube.Identity{}, true); err != nil {
		return false, err
	}
	if err := p.loadArtifact(ctx); err != nil {
		return false, err
	}
	if err := p.loadState(ctx); err != nil || p.state.Revision == "" {
		return false, err
	}
	return p.serve(ctx)
}

// renew renders the present inputs, and publishes the result if it is new.
func (p *publication) renew(ctx context.Context) error {
	last, reset := p.state, p.object.Annotations[v1alpha1.ResetRequestAnnotation]
	if last.Revision == "" && len(p.object.Status.Conditions) == 0 {
		// A restored object brings its old request along.
		p.object.Status.LastHandledResetAt = reset
	}
	if err := p.reportProgress(ctx); err != nil {
		return err
	}
	if last.Revision == "" {
		last.Reset = p.object.Status.LastHandledResetAt
	}
	resets := reset != "" && reset != last.Reset
	if resets {
		last.Draws, last.Reset = nil, reset
	}
	next, err := p.render(ctx, last, resets)
	if err != nil {
		return err
	}
	if last.Revision == "" && p.object.Status.GeneratedValues > 0 && next.Generated() > 0 && !resets {
		return rendered.Refuse(v1alpha1.StateLostReason, "the Secret %s, which kept the generated values, is gone or damaged; restore it, or set the annotation %s to generate new ones",
			p.stateKey(p.name()), v1alpha1.ResetRequestAnnotation)
	}
	if changed, err := p.saveState(ctx, next); err != nil || !changed {
		return err
	}
	_, err = p.serve(ctx)
	return err
}

// serve has the file, and then the ExternalArtifact, follow the state.
func (p *publication) serve(ctx context.Context) (written bool, err error) {
	var announced *meta.Artifact
	if p.external != nil {
		announced = p.external.Status.Artifact
	}
	artifact, written, err := p.Storage.ensure(p.name(), p.state, announced)
	if err != nil {
		return false, &storageError{err}
	}
	if err := p.announce(ctx, artifact); err != nil {
		return false, err
	}
	status := &p.object.Status
	status.Artifact, status.Objects, status.GeneratedValues, status.LastHandledResetAt = artifact, len(p.state.Objects()), p.state.Generated(), p.state.Reset
	if err := p.Storage.collect(artifact); err != nil {
		return false, &storageError{err}
	}
	return written, nil
}
