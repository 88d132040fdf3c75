package render

import (
	"context"
	"fmt"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

func (p *publication) loadArtifact(ctx context.Context) error {
	external := &sourcev1.ExternalArtifact{}
	if err := p.live.Direct().Get(ctx, p.name(), external); err != nil {
		return client.IgnoreNotFound(err)
	}
	if err := rendered.CheckProducer(external); err != nil {
		return err
	}
	p.external = external
	return nil
}

// announce points the ExternalArtifact at a file that is served. It stays Ready through failed renders, as that file stays good.
func (p *publication) announce(ctx context.Context, artifact *meta.Artifact) (err error) {
	apiVersion := v1alpha1.GroupVersion.String()
	owners := []metav1.OwnerReference{{APIVersion: apiVersion, Kind: v1alpha1.RenderedChartKind, Name: p.object.Name, UID: p.object.UID, Controller: new(true)}}
	if p.external == nil {
		p.external = &sourcev1.ExternalArtifact{
			ObjectMeta: metav1.ObjectMeta{Namespace: p.object.Namespace, Name: p.object.Name, OwnerReferences: owners},
			Spec: sourcev1.ExternalArtifactSpec{SourceRef: &meta.NamespacedObjectKindReference{
				APIVersion: apiVersion, Kind: v1alpha1.RenderedChartKind, Namespace: p.object.Namespace, Name: p.object.Name,
			}},
		}
		err = p.Client.Create(ctx, p.external)
	} else if !metav1.IsControlledBy(p.external, p.object) {
		p.external.OwnerReferences = owners
		err = p.Client.Update(ctx, p.external)
	}
	before := p.external.Status.DeepCopy()
	p.external.Status.Artifact = artifact
	conditions.MarkTrue(p.external, meta.ReadyCondition, meta.SucceededReason, "stored artifact for revision '%s'", artifact.Revision)
	if err == nil && !equality.Semantic.DeepEqual(before, &p.external.Status) {
		err = p.Client.Status().Update(ctx, p.external)
	}
	if err != nil {
		return fmt.Errorf("writing the ExternalArtifact: %w", err)
	}
	return nil
}

func (r *Reconciler) deleteArtifact(ctx context.Context, name types.NamespacedName) error {
	external := &sourcev1.ExternalArtifact{}
	if err := r.Client.Get(ctx, name, external); err != nil || rendered.CheckProducer(external) != nil {
		return client.IgnoreNotFound(err)
	}
	return client.IgnoreNotFound(r.Client.Delete(ctx, external, client.Preconditions{UID: &external.UID}))
}
