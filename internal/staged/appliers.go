package staged

import (
	"context"

	"github.com/fluxcd/pkg/ssa/normalize"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func (st *Stage) applierOf(kind schema.GroupKind) applier.Applier {
	for _, one := range st.Appliers {
		if one.Kind() == kind {
			return one
		}
	}
	return nil
}

// run returns what an applier makes after the merge. It may run the branch's code, so the world must have no real secret.
func (w *World) run(ctx context.Context, s *state) (applier.Output, error) {
	return w.stage.applierOf(s.id.GroupKind).Run(context.WithValue(ctx, lockHeld{w}, true), w, s.object)
}

// fromApplier takes a live object from the new output of the applier that made it, if the merge may
// change that and the output is exact. Otherwise the object stays live, and whoever reads it says so.
func (w *World) fromApplier(ctx context.Context, s *state) (*state, error) {
	// A Secret's fakes would not show that its content changes.
	if w.branch == nil || s.live == nil || s.id.GroupKind == secretKind && w.secrets.IsFake() {
		return w.leaveLive(ctx, s)
	}
	for _, one := range w.stage.Appliers {
		if name, claimed := one.Claim(s.live); claimed && w.newInputCheck().makerChanges(ctx, s.live) {
			if made, err := w.madeAnew(ctx, ID{one.Kind(), name.Namespace, name.Name}, s); made != nil || err != nil {
				return made, err
			}
		}
	}
	return w.leaveLive(ctx, s)
}

// madeAnew returns nil where the applier's output is not known exactly.
func (w *World) madeAnew(ctx context.Context, id ID, s *state) (*state, error) {
	maker, err := w.resolve(ctx, id)
	if err != nil || maker.object == nil || maker.code || w.resolving[id] {
		return nil, ctx.Err()
	}
	if owned, _ := w.stage.owns(ctx, maker.live); !owned {
		return nil, ctx.Err()
	}
	exactly := func(f *World) (output applier.Output, err error) {
		if maker, err := f.resolve(ctx, id); err == nil && maker.object != nil {
			output, _ = f.run(ctx, maker) // The applier's own preview reports a failure.
		}
		output.Exact = output.Exact && !f.MetSecrets()
		return output, ctx.Err()
	}
	var output applier.Output
	if w.guards() {
		output, err = inFakes(ctx, w, exactly)
	} else {
		output, err = exactly(w)
	}
	notes := maker.trail
	if err != nil || !output.Exact || w.followInputs(ctx, maker.object, &notes) != nil {
		return nil, err
	}
	if object := manifest.Index(output.Objects)[manifest.Key(s.id)]; object != nil {
		if s.object, err = w.inPlaceOf(ctx, object.DeepCopy(), s.live); err != nil {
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
func (w *World) inPlaceOf(ctx context.Context, object, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if err := normalize.Unstructured(object); err != nil {
		return nil, err
	}
	stored, err := w.write(ctx, &node{id: folderID}, object, live)
	if err == nil {
		inherit(stored, live)
	}
	return stored, err
}
