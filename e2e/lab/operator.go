package lab

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

const (
	operatorGroup             = "fluxcd.controlplane.io"
	operatorProgram           = "flux-operator"
	resourceSetKind           = "ResourceSet"
	resourceSetNameLabel      = "resourceset." + operatorGroup + "/name"
	resourceSetNamespaceLabel = "resourceset." + operatorGroup + "/namespace"
)

// operatorKinds are those of Flux Operator that the lab lets it reconcile.
func operatorKinds() []schema.GroupVersionKind {
	version := schema.GroupVersion{Group: operatorGroup, Version: "v1"}
	return []schema.GroupVersionKind{version.WithKind("ResourceSetInputProvider"), version.WithKind(resourceSetKind)}
}

// operatorCRDStandIn serves one of Flux Operator's kinds, without its schema.
const operatorCRDStandIn = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[1]s.fluxcd.controlplane.io}
spec:
  group: fluxcd.controlplane.io
  scope: Namespaced
  names: {kind: %[2]s, plural: %[1]s}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`

// UsesOperator reports whether a scenario has objects of Flux Operator's.
func (s *Scenario) UsesOperator() bool {
	return strings.Contains(fmt.Sprint(s.Cluster, s.Main, s.Next, s.Later, s.Staging), operatorGroup+"/v1")
}

// CanDeploy is false if real Flux runs, and FLUX_BIN lacks the operator that a scenario needs.
func (l *Lab) CanDeploy(s *Scenario) bool {
	_, err := os.Stat(filepath.Join(controlplane.FluxBin(), operatorProgram))
	return !l.RealFlux() || !s.UsesOperator() || err == nil
}

// needOperator brings its kinds when the first scenario asks for them, so that every other one shows that the controller does without.
func (f *Fleet) needOperator(ctx context.Context) error {
	if !f.UsesOperator() {
		return nil
	}
	f.lab.operatorOnce.Do(func() { f.lab.operatorErr = f.lab.startOperator(context.WithoutCancel(ctx)) })
	return f.lab.operatorErr
}

func (l *Lab) startOperator(ctx context.Context) error {
	for _, kind := range append(operatorKinds(), schema.GroupVersionKind{Kind: "FluxInstance"}) {
		text := fmt.Sprintf(operatorCRDStandIn, strings.ToLower(kind.Kind)+"s", kind.Kind)
		crds, err := parseObjects(text)
		if err == nil {
			err = l.Apply(ctx, text)
		}
		if err == nil {
			err = l.awaitKind(ctx, crds[0])
		}
		if err != nil {
			return err
		}
	}
	if !l.RealFlux() {
		return nil
	}
	return l.startFluxController(ctx, operatorProgram, "", nil)
}

// kinds returns the kinds that controllers reconcile for this fleet.
func (f *Fleet) kinds() []schema.GroupVersionKind {
	return slices.DeleteFunc(f.lab.reconciledKinds(), func(kind schema.GroupVersionKind) bool { return kind.Group == operatorGroup && !f.UsesOperator() })
}

func (c cluster) operatorAtRest() error {
	for _, object := range c {
		var flux fluxObject
		if object.GetKind() == resourceSetKind && runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &flux) == nil &&
			apimeta.IsStatusConditionPresentAndEqual(flux.Status.Conditions, meta.ReadyCondition, metav1.ConditionUnknown) {
			return fmt.Errorf("%s is in progress", describe(object))
		}
	}
	return nil
}
