package cluster

import (
	"cmp"
	"context"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// node is a Kustomization, or another applier, after the merge.
type node struct {
	provenance
	id manifest.Key
	// spec is the live one for a Kustomization that is gone. Of another applier it has the fields that mean the same for both.
	spec          kustomizev1.KustomizationSpec
	gone, changed bool
	// tainted is set if the spec may hold a secret.
	tainted bool
	// live is nil unless the preview owns the live object, so it is safe to take rights from.
	live *unstructured.Unstructured
	// defaultNamespace is set for a plain folder alone.
	defaultNamespace string

	// applier is nil for a Kustomization, and policy for all but a Writer.
	applier applier.Applier
	policy  *applier.Policy
	fate    *fate
	opaque  bool
}

// folderID is the node that stands for Request.Path.
var folderID = manifest.Key{Name: "spec.path"}

func (n *node) String() string {
	if n.id == folderID {
		return "spec.path"
	}
	return n.id.String()
}

// idle reports whether the Kustomization applies nothing to this cluster.
func (n *node) idle() bool { return !n.gone && (n.spec.Suspend || n.spec.KubeConfig != nil) }

func (n *node) sourceRef() source.Ref {
	ref := n.spec.SourceRef
	return source.Ref{Kind: ref.Kind, Namespace: cmp.Or(ref.Namespace, n.id.Namespace), Name: ref.Name}
}

// writes is false for a release and a Producer.
func (n *node) writes() bool { return n.applier == nil || n.policy != nil }

// input returns the rules by which a node's objects are applied.
func (st *Base) input(n *node) kustomization.Input {
	if n.policy != nil {
		return kustomization.Input{Spec: &n.spec, Policy: n.policy}
	}
	return kustomization.Input{Spec: &n.spec, Settings: st.Flux.Kustomize}
}

// dependencies returns the Kustomizations and Writers that a node waits for.
func (st *Base) dependencies(n *node) []manifest.Key {
	if n.policy != nil {
		return st.awaited(n)
	}
	var ids []manifest.Key
	for _, dependency := range n.spec.DependsOn {
		ids = append(ids, manifest.NewKey(kustomizationKind, cmp.Or(dependency.Namespace, n.id.Namespace), dependency.Name))
	}
	return ids
}

// awaited returns the dependencies that must be ready. A readyExpr replaces that test, and a deletion waits for none.
func (st *Base) awaited(n *node) (ids []manifest.Key) {
	if n.gone {
		return nil
	}
	for _, dependency := range n.spec.DependsOn {
		if dependency.ReadyExpr == "" {
			ids = append(ids, manifest.NewKey(kustomizationKind, cmp.Or(dependency.Namespace, n.id.Namespace), dependency.Name))
		}
	}
	for i := 0; n.policy != nil && i < len(n.policy.DependsOn); i++ {
		if dependency := n.policy.DependsOn[i]; dependency.Ready && st.writes(dependency.GroupKind) {
			ids = append(ids, dependency.Key)
		}
	}
	return ids
}

// account returns the one that a live applier acts as. Without a name, its controller acts as itself.
func (st *Base) account(live *unstructured.Unstructured) types.NamespacedName {
	name := field[string](live, "spec", "serviceAccountName")
	switch kind := manifest.KeyOf(live).GroupKind; one := st.applierOf(kind).(type) {
	case applier.Writer:
		name = one.Policy(live).ServiceAccount
	case nil:
		name = cmp.Or(name, st.Flux.Kustomize.DefaultServiceAccount)
	default:
		name = cmp.Or(name, st.Flux.Helm.DefaultServiceAccount)
	}
	return types.NamespacedName{Namespace: live.GetNamespace(), Name: name}
}

// fails says which Kustomization a problem is about.
func (n *node) fails(cause *problem.Error) error {
	named := cause.About(n.id.String())
	if n.id == folderID {
		named.Object = ""
	}
	named.Message = n.String() + ": " + cause.Message
	return named
}

func (c *State) node(ctx context.Context, id manifest.Key) (*node, error) {
	return memo(c.nodes, id, func() (*node, error) {
		if id == folderID {
			ref := c.base.production
			return &node{id: id, defaultNamespace: c.base.Release.Namespace, spec: kustomizev1.KustomizationSpec{
				Path:       c.base.Path,
				SourceRef:  kustomizev1.CrossNamespaceSourceReference{Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name},
				Decryption: &kustomizev1.Decryption{Provider: "sops"},
			}}, nil
		}
		s, err := c.resolve(ctx, id)
		if err != nil {
			return nil, err
		}
		n := &node{id: id, provenance: s.provenance, gone: s.object == nil, changed: !sameContent(s.object, s.live), tainted: s.tainted}
		n.applier, n.fate, n.opaque = c.base.applierOf(id.GroupKind), s, s.opaque
		if owned, err := c.base.tenant.Owns(ctx, s.live); err != nil {
			return nil, err
		} else if owned {
			n.live = s.live
		} else if err := c.base.tenant.MayUse(ctx, id, s.live); err != nil {
			return nil, err
		}
		if n.live != nil && !n.gone && id.GroupKind != releaseKind {
			n.noteRights(s.object)
		}
		if object := cmp.Or(s.object, s.live); object != nil {
			err = n.decode(object)
		}
		return n, err
	})
}

func (n *node) decode(object *unstructured.Unstructured) error {
	switch one := n.applier.(type) {
	case nil:
		return decodeKustomization(object, &n.spec, &n.provenance)
	case applier.Writer:
		n.policy = new(one.Policy(object))
		n.spec = kustomizev1.KustomizationSpec{Suspend: n.policy.Suspended, Force: n.policy.Force, ServiceAccountName: n.policy.ServiceAccount, Prune: true}
		if n.live != nil {
			was := one.Policy(n.live)
			n.changed = n.changed || was.Suspended != n.policy.Suspended || was.Force != n.policy.Force
		}
	default:
		if n.spec.Suspend = field[bool](object, "spec", "suspend"); field[any](object, "spec", "kubeConfig") != nil {
			n.spec.KubeConfig = &meta.KubeConfigReference{}
		}
	}
	return nil
}

// noteRights reports changes to the rights that a Kustomization runs with. The preview keeps production's.
func (n *node) noteRights(staged *unstructured.Unstructured) {
	if !sameField(staged, n.live, "spec", "kubeConfig") {
		n.note(v1alpha1.NotModelled, n.id, "the branch changes spec.kubeConfig of %s, so it would apply to another cluster", n.id)
	}
	if !sameField(staged, n.live, "spec", "serviceAccountName") {
		n.note(v1alpha1.NotChecked, n.id, "the branch changes spec.serviceAccountName of %s; the new account's rights were not checked", n.id)
	}
}

// contentFor returns the files that a Kustomization builds, if Flux lets it have them.
func (c *State) contentFor(ctx context.Context, n *node) (*content, error) {
	ref, settings := n.sourceRef(), c.base.Flux.Kustomize
	refuse := func(format string, args ...any) (*content, error) {
		return nil, n.fails(problem.Finding(v1alpha1.BuildFailed, format, args...))
	}
	if settings.NoCrossNamespaceRefs && ref.Namespace != n.id.Namespace && n.id != folderID {
		return refuse("its source %s is in another namespace, and kustomize-controller runs with --no-cross-namespace-refs", ref)
	}
	if enabled, known := settings.Gates[flux.GateExternalArtifact]; ref.Kind == sourcev1.ExternalArtifactKind && known && !enabled {
		return refuse("its source is an ExternalArtifact, and that feature gate of kustomize-controller is off")
	}
	if settings.NoCrossNamespaceRefs && n.live == nil && ref != c.base.production {
		live, err := c.base.live(ctx, sourceID(ref))
		if err == nil {
			err = c.base.tenant.MayUse(ctx, n.id, live)
		}
		if err != nil {
			return nil, err
		}
	}
	from, err := c.content(ctx, ref)
	if err != nil && (problem.From(err).Reason == v1alpha1.SourceNotFoundReason || source.IsNotFound(err)) {
		return refuse("its source cannot be had: %v", err)
	} else if err != nil {
		return nil, err
	}
	if files := c.ownFiles[n.id]; files != nil {
		from = new(*from)
		from.snapshot = files
	}
	return c.decryptedBy(ctx, n, from)
}
