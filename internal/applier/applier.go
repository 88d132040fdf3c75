// Package applier says what the simulated cluster needs to know of a kind of object that makes other objects.
//
// Kustomizations are the cluster's own business, since their builds decide which other appliers exist.
// The folder kustomization has what follows a build. Any other applier has a folder here, and is a Writer, an Installer or a Producer.
package applier

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// An Applier is a kind of object that makes other objects.
type Applier interface {
	Kind() schema.GroupKind
	// Run returns what one object of the kind makes. It must not change spec, nor keep anything between calls.
	// A problem with a failure's code says that the real controller would fail too, and leave things as they are.
	// Errors of the Reader must be returned, wrapped or not.
	Run(ctx context.Context, in Reader, spec *unstructured.Unstructured) (Output, error)
}

// A Claimant labels what it makes, and lists it in status.inventory.
type Claimant interface {
	Applier
	// Claim returns the applier that a live object's labels name. Anyone can write such labels.
	Claim(live *unstructured.Unstructured) (name types.NamespacedName, claimed bool)
}

// A Writer sends its objects by server-side apply, and prunes by its inventory, as a Kustomization does.
type Writer interface {
	Claimant
	Policy(spec *unstructured.Unstructured) Policy
	// Code returns the parts of a spec that compute: a branch that changes them never meets a real secret.
	Code(spec *unstructured.Unstructured) []any
	// InputFields names the fields of a spec that hold the data for that code, in the kind itself or in another of its group.
	InputFields() []string
	// MayHoldSecret reports whether a live object can hold a secret that did not come from the spec of the Writer that made it.
	MayHoldSecret(spec, made *unstructured.Unstructured) bool
}

// An Installer is a HelmRelease, whose writes have a planner of their own.
// It is run only for the sake of what reads its objects, and never with real secrets.
type Installer interface {
	Claimant
	// Nests reports, without rendering, whether the output may hold objects of Flux's own kinds.
	Nests(ctx context.Context, in Reader, spec *unstructured.Unstructured) (bool, error)
}

// A Producer makes Output.Files, the content of the ExternalArtifact of its own name, whose spec.sourceRef names it.
// It is never run with real secrets. The live artifact stands while spec.suspend is set, and unless the
// merge changes its object or what that names in spec.valuesFrom, spec.chartRef, spec.sourceRef or spec.encryption,
// or brings the right or kind for want of which it fails.
type Producer interface {
	Applier
	ProducesArtifact()
}

// Reader is the cluster as one run has it: after the merge or before it, with real secrets or with others.
// It notes what is read. A Secret comes as it is stored, so each entry must pass through its SecretSource.
type Reader interface {
	source.View
	SecretSource(ctx context.Context, secret types.NamespacedName, key string) (*secrets.Source, error)
	// Secrets returns the source for any other secret, such as what lookup finds. Calling it says that there is one.
	Secrets() *secrets.Source
	// Input reads an object of any kind.
	Input(ctx context.Context, key manifest.Key) (Input, error)
	// Keys names the objects of a kind in one namespace, or in all. Some may be ones that the merge deletes.
	Keys(ctx context.Context, kind schema.GroupKind, namespace string) ([]manifest.Key, error)
}

// Input is an object that an applier reads. Its parts are shared, so must not be changed.
type Input struct {
	// Object is nil if it does not exist. Before is the same without the merge, and with the same fakes.
	Object, Before *unstructured.Unstructured
	// Live is the stored object, or nil. Its secrets are real in every run.
	Live *unstructured.Unstructured
	// Built is set if an applier makes Object. Otherwise its text was never in Git.
	Built bool
	// Tainted is set if it may hold a secret.
	Tainted bool
	// WasBuilt and WasTainted say the same without the merge. They are set only for the kinds of a Writer's group.
	WasBuilt, WasTainted bool
}

// Output is what an applier makes.
type Output struct {
	Objects []Object
	// Files are a Producer's, in plain text. Its Kustomization builds them.
	Files map[string][]byte
	// Traced is set if Object.Tainted marks all that a secret from the Reader has reached. Otherwise one taints everything.
	Traced bool
	// Keeps, if set, finds the entries of a Writer's inventory that Objects does not speak of, and that stay as they are.
	Keeps func(manifest.Key) bool
	// Findings say what is not modelled or not checked. They go to every preview that reads the output.
	Findings []v1alpha1.Finding
}

// Object is one object as its applier sends it, owner labels included.
type Object struct {
	*unstructured.Unstructured
	// Step orders a Writer's objects: it applies none until those of the earlier steps are through.
	Step    int
	Tainted bool
	// Unsure is set if the real one may differ, because chance or something unknown had a part in it.
	Unsure bool
}

// OwnerLabels is the prefix of the labels "name" and "namespace" by which a controller marks its objects.
type OwnerLabels string

// Claim implements Claimant.
func (prefix OwnerLabels) Claim(live *unstructured.Unstructured) (types.NamespacedName, bool) {
	if live == nil {
		return types.NamespacedName{}, false
	}
	metadata, _ := live.Object["metadata"].(map[string]any)
	labels, _ := metadata["labels"].(map[string]any)
	var name types.NamespacedName
	if name.Name, _ = labels[string(prefix)+"name"].(string); name.Name != "" {
		name.Namespace, _ = labels[string(prefix)+"namespace"].(string)
	}
	return name, name.Name != "" && name.Namespace != ""
}

// Of returns the labels that name an applier.
func (prefix OwnerLabels) Of(spec *unstructured.Unstructured) map[string]string {
	return map[string]string{string(prefix) + "name": spec.GetName(), string(prefix) + "namespace": spec.GetNamespace()}
}
