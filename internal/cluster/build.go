package cluster

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// output is what a Kustomization, or another applier, would apply.
type output struct {
	provenance
	product
	node *node
	// idle is set where the live objects stay as they are.
	idle bool
	// broken is why an idle build fails, as it does in production and for the same files.
	broken error
	from   *content
	// raw and objects are the build before and after substitution, in the same order.
	raw       *kustomize.Result
	objects   []kustomize.Object
	variables kustomize.Variables
	providers map[string]provider
	// faked are the objects that are code, and so were built with fakes.
	faked map[*kustomize.Object]bool
	// renames maps a generated Secret's name as built from ciphertext to the one that Flux gives it.
	renames map[string]string
	// standsFor holds the live objects that stay though the build lacks them: it has them under another name, made from fakes, or does not speak of them.
	standsFor map[manifest.Key]bool
	// places serves find once a large output is complete. It has each object also without its namespace.
	places map[manifest.Key]int
}

func (o *output) idOf(entry *kustomize.Object) manifest.Key {
	id := manifest.NewKey(entry.GroupKind, cmp.Or(entry.Namespace, o.node.defaultNamespace), entry.Name)
	if entry.Hashed {
		id.Name = cmp.Or(o.renames[id.Name], id.Name)
	}
	return id
}

func (o *output) index() {
	const worthIndexing = 32
	if o.places != nil || len(o.objects) < worthIndexing {
		return
	}
	o.places = make(map[manifest.Key]int, 2*len(o.objects))
	for i := range slices.Backward(o.objects) {
		id := o.idOf(&o.objects[i])
		o.places[id] = i
		id.Namespace = ""
		o.places[id] = i
	}
}

// find returns the first entry of that name, in any namespace if the id has none.
func (o *output) find(id manifest.Key) *kustomize.Object {
	if i, found := o.places[id]; found {
		return &o.objects[i]
	} else if o.places != nil {
		return nil
	}
	for i := range o.objects {
		if entry := &o.objects[i]; entry.GroupKind == id.GroupKind {
			if built := o.idOf(entry); built.Name == id.Name && (built.Namespace == id.Namespace || id.Namespace == "") {
				return entry
			}
		}
	}
	return nil
}

func (o *output) ids(kind schema.GroupKind) []manifest.Key {
	var ids []manifest.Key
	for i := range o.objects {
		if o.objects[i].GroupKind == kind {
			ids = append(ids, o.idOf(&o.objects[i]))
		}
	}
	return ids
}

func (c *State) kustomize(ctx context.Context, n *node, from *source.Snapshot) (*kustomize.Result, error) {
	return c.base.simulator.builder.Build(ctx, from, &n.spec, c.base.remotes())
}

func (c *State) build(ctx context.Context, id manifest.Key) (*output, error) {
	return memo(c.outputs, id, func() (*output, error) {
		n, err := c.node(ctx, id)
		if err != nil {
			return nil, err
		}
		out := &output{node: n, provenance: n.provenance, idle: n.idle(), standsFor: map[manifest.Key]bool{}}
		switch {
		case n.gone && n.policy != nil && n.policy.Uninstalls != "" && !n.policy.Suspended:
			c.uninstall(out)
		case n.gone:
		case out.idle:
			c.noteIdle(ctx, out)
		case n.applier != nil:
			if err = c.run(ctx, out); err != nil {
				return c.afterFailedBuild(ctx, n, err)
			}
			if n.policy != nil && n.policy.Uninstalls != "" {
				c.lastRuns[id] = out
			}
		default:
			if err = c.fill(ctx, out); err != nil {
				return c.afterFailedBuild(ctx, n, err)
			}
		}
		// The preview of one release asks most builds for only a few objects.
		if out.places = nil; c.base.Release.Name == "" {
			out.index()
		}
		if !out.code && n.writes() {
			c.keepSecretNames(ctx, out)
		}
		return out, nil
	})
}

func (c *State) fill(ctx context.Context, out *output) (err error) {
	n := out.node
	if out.from, err = c.contentFor(ctx, n); err != nil {
		return err
	}
	if out.add(out.from.provenance); c.guards() && (out.code || c.patchesMeetNewFiles(ctx, out)) {
		return c.fakeAll(ctx, out)
	}
	if out.raw, err = c.kustomize(ctx, n, out.from.snapshot); err != nil {
		return err
	}
	refused := out.raw.Problem != nil && len(out.raw.Wanted) > 0 && out.raw.Problem.Reason != ""
	if out.raw.Problem != nil && !refused {
		return n.fails(out.raw.Problem)
	}
	if err := c.loadVariables(ctx, out); err != nil {
		return err
	}
	if c.guards() && out.code {
		return c.fakeAll(ctx, out)
	}
	if refused {
		// What cannot be built is still known to stay as it is, if all its inputs do.
		if out.idle = c.sameAsProduction(ctx, out); !out.idle {
			return n.fails(out.raw.Problem)
		}
		return nil
	}
	if err := c.substitute(ctx, out); err != nil || out.code {
		return err
	}
	for i := range out.objects {
		if err := out.check(&out.objects[i]); err != nil {
			return err
		}
	}
	return c.prepareSealed(ctx, out)
}

func (o *output) check(entry *kustomize.Object) error {
	if entry.Flaw == "" || (entry.Flaw == kustomize.NoNamespace && o.node.defaultNamespace != "") {
		return nil
	}
	return &flawed{o.node.fails(problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: %s", o.idOf(entry), entry.Flaw)), o}
}

// flawed is the error for a build with an object that cannot be applied. Flux applies the stages before that object's.
type flawed struct {
	error
	built *output
}

func (f *flawed) Unwrap() error { return f.error }

// previous returns a Kustomization's build from production's sources, or nil.
func (c *State) previous(ctx context.Context, n *node) *output {
	if n.live == nil && n.id != folderID {
		return nil
	}
	out, _ := inProduction(ctx, c, func(p *State) (*output, error) { return p.build(ctx, n.id) })
	return out
}

func (c *State) sameAsProduction(ctx context.Context, out *output) bool {
	if c.branch == nil {
		return true
	}
	before := c.previous(ctx, out.node)
	return before != nil && before.raw != nil && before.raw.Key == out.raw.Key && equal(before.variables, out.variables) &&
		equal(before.node.spec.CommonMetadata, out.node.spec.CommonMetadata)
}

func (c *State) noteIdle(ctx context.Context, out *output) {
	n := out.node
	if n.applier == nil {
		from, err := c.contentFor(ctx, n)
		out.linked = out.linked || (err == nil && from.linked)
	}
	if !n.spec.Suspend || !out.linked || !n.writes() {
		return
	}
	out.note(v1alpha1.Suspended, n.id, "%s is suspended, so it applies nothing until it is resumed", n.id)
}
