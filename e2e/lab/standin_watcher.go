package lab

import (
	"context"
	"fmt"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// GeneratorCRDStandIn serves source-watcher's kind, without its schema.
const GeneratorCRDStandIn = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: artifactgenerators.source.extensions.fluxcd.io}
spec:
  group: source.extensions.fluxcd.io
  scope: Namespaced
  names: {kind: ArtifactGenerator, plural: artifactgenerators}
  versions:
  - name: v1beta1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`

const externalArtifact = `apiVersion: source.toolkit.fluxcd.io/v1
kind: ExternalArtifact
metadata: {name: %[1]s, namespace: %[2]s}
spec:
  sourceRef: {apiVersion: source.extensions.fluxcd.io/v1beta1, kind: ArtifactGenerator, name: %[3]s, namespace: %[2]s}
`

// GenerateArtifact stands in for source-watcher: it serves the given files as an ExternalArtifact that generator made.
func (f *Fleet) GenerateArtifact(ctx context.Context, generator, name string, files Files) error {
	archive, err := Archive(files)
	if err != nil {
		return err
	}
	if err := f.lab.Apply(ctx, fmt.Sprintf(externalArtifact, name, f.Name, generator)); err != nil {
		return err
	}
	var artifact sourcev1.ExternalArtifact
	if err := f.lab.Client.Get(ctx, client.ObjectKey{Namespace: f.Name, Name: name}, &artifact); err != nil {
		return err
	}
	artifact.Status.Artifact = f.lab.storeArtifact(sourcev1.ExternalArtifactKind, &artifact, fetched{revision: "latest@" + digestOf(archive), extension: ".tar.gz", data: archive})
	artifact.Status.Conditions = []metav1.Condition{{
		Type: meta.ReadyCondition, Status: metav1.ConditionTrue, Reason: meta.SucceededReason,
		ObservedGeneration: artifact.Generation, LastTransitionTime: metav1.Now(),
	}}
	return f.lab.Client.Status().Update(ctx, &artifact)
}
