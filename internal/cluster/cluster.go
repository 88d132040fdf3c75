// Package cluster shows the cluster as it would be after a merge: the
// Kustomizations that a preview's namespace owns are rebuilt from the branch,
// and what they would apply or prune overlays the live objects.
package cluster

import (
	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Request says whose preview this is, and of what.
type Request struct {
	// Live reads production. Flux's kinds should come from informers.
	Live client.Reader
	// Predictor merges a built object onto the live one, without asking the API server.
	Predictor apply.Predictor
	// Schemas changes whenever those that Predictor goes by do.
	Schemas uint64
	Mapper  meta.RESTMapper
	Flux    flux.Settings
	// Appliers are the kinds, besides Kustomization, whose output enters the cluster.
	Appliers []applier.Applier
	// Namespace is the preview's, which sees only what it owns. If it is empty, whatever Live can read is owned.
	Namespace string
	// Release is empty for a whole branch.
	Release types.NamespacedName
	// BranchRef is empty for a local folder.
	BranchRef source.Ref
	// ProductionRef is inferred if it is nil.
	ProductionRef *source.Ref
	// Kustomizations narrows the search for a new release, and a scan.
	Kustomizations []types.NamespacedName
	// Held are known to fail as they do in production, so apply nothing.
	Held []manifest.Key
	// Path is the folder that holds a release which no Kustomization applies.
	Path string
}

// Release is the previewed HelmRelease after the merge.
type Release struct {
	// Object is nil if the release would be pruned or does not exist.
	Object *helmv2.HelmRelease
	// Applier is the nearest live Kustomization that applies the release or its
	// ancestors. It never comes from the branch, and is nil if there is none.
	Applier *kustomizev1.Kustomization
	// Lent is the account of its nearest live applier of any kind, or nil. Without a name, that applier's controller acts as itself.
	Lent   *types.NamespacedName
	Pruned bool
	// ByHand is set if its spec is the live one, and nothing that the preview builds has it.
	ByHand bool
	// Standing is set if Object is the live one, as while its Kustomization is suspended, with all that may be secret replaced.
	Standing bool
	// Dropped is set if it is pruned because its Kustomization no longer builds it.
	Dropped bool
	// EmptiedValues are the maps in spec.values that become {}, and are null until its applier runs again.
	EmptiedValues []fieldpath.Path
	// HasCode is set if the release or one of its inputs is code that the branch wrote, and so was worked out with fakes.
	HasCode bool
	// Ciphertexts are digests of the changed, encrypted values that it is made from.
	Ciphertexts []string
	Findings    []v1alpha1.Finding
	// Writer is the Kustomization or the like that applies or drops the release, if any does. Deliverers bring the merge's edits to it and to its inputs.
	Writer     manifest.Key
	Deliverers []manifest.Key
}
