package cluster

import (
	"context"

	"github.com/fluxcd/pkg/ssa/normalize"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func (st *Base) applierOf(kind schema.GroupKind) applier.Applier {
	for _, one := range st.Appliers {
		if one.Kind() == kind {
			return one
		}
	}
	return nil
}

// run returns what an applier makes after the merge. It may run the branch's code, so the state must have no real secret.
func (c *State) run(ctx context.Context, s *fate) (applier.Output, error) {
	return c.base.applierOf(s.id.GroupKind).Run(context.WithValue(ctx, lockHeld{c}, true), c, s.object)
}

// fromApplier takes a live object from the new output of the applier that made it, if the merge may
// change that and the output is exact. Otherwise the object stays live, and whoever reads it says so.
func (c *State) fromApplier(ctx context.Context, s *fate) (*fate, error) {
	// A Secret's fakes would not show that its content changes.
	if c.branch == nil || s.live == nil || s.id.GroupKind == secretKind && c.secrets.IsFake() {
		return c.leaveLive(ctx, s)
	}
	for _, one := range c.base.Appliers {
		if name, claimed := one.Claim(s.live); claimed && c.newInputCheck().applierChanges(ctx, s.live) {
			if made, err := c.madeAnew(ctx, manifest.NewKey(one.Kind(), name.Namespace, name.Name), s); made != nil || err != nil {
				return made, err
			}
		}
	}
	return c.leaveLive(ctx, s)
}

// madeAnew returns nil where the applier's output is not known exactly.
func (c *State) madeAnew(ctx context.Context, id manifest.Key, s *fate) (*fate, error) {
	maker, err := c.resolve(ctx, id)
	if err != nil || maker.object == nil || maker.code || c.resolving[id] {
		return nil, ctx.Err()
	}
	if owned, _ := c.base.tenant.Owns(ctx, maker.live); !owned {
		return nil, ctx.Err()
	}
	exactly := func(f *State) (output applier.Output, err error) {
		if maker, err := f.resolve(ctx, id); err == nil && maker.object != nil {
			output, _ = f.run(ctx, maker) // The applier's own preview reports a failure.
		}
		output.Exact = output.Exact && !f.MetSecrets()
		return output, ctx.Err()
	}
	var output applier.Output
	if c.guards() {
		output, err = inFakes(ctx, c, exactly)
	} else {
		output, err = exactly(c)
	}
	notes := maker.provenance
	if err != nil || !output.Exact || c.followInputs(ctx, maker.object, &notes) != nil {
		return nil, err
	}
	if object := manifest.Index(output.Objects)[s.id]; object != nil {
		if s.object, err = c.inPlaceOf(ctx, object.DeepCopy(), s.live); err != nil {
			return nil, ctx.Err()
		}
	} else if diff.KeptOnUninstall(s.live) {
		s.object = s.live
	}
	s.add(notes)
	s.rendered, s.linked = true, true
	return s, nil
}

// inPlaceOf returns a live object with another's content.
func (c *State) inPlaceOf(ctx context.Context, object, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if err := normalize.Unstructured(object); err != nil {
		return nil, err
	}
	stored, err := c.write(ctx, &node{id: folderID}, object, live)
	if err == nil {
		inherit(stored, live)
	}
	return stored, err
}
