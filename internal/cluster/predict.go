package cluster

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// refusal is the error for an object that Flux reads, and that does not fit its schema.
type refusal struct {
	error
	// deletes is set if force makes Flux delete the live object first.
	deletes bool
}

func (r *refusal) Unwrap() error { return r.error }

// predict lays an object over the live one, locally, so that whatever reads it sees what would be stored.
// Whether the API server accepts the write is for the dry runs of a Reconciliation to say.
func (c *State) predict(ctx context.Context, n *node, desired, live *unstructured.Unstructured) (merged, error) {
	id, kind := manifest.KeyOf(desired), desired.GroupVersionKind()
	// A faulty object of Flux's own would mislead the simulation, and no dry run follows for a plain folder.
	mustFit := c.base.isFluxKind(id) || n.id == folderID
	if !mustFit && id.GroupKind != configMapKind && id.GroupKind != secretKind {
		return merged{object: desired}, nil // Nothing reads what the server would add to it.
	}
	if _, err := c.base.Mapper.RESTMapping(id.GroupKind, kind.Version); meta.IsNoMatchError(err) {
		if _, err := c.base.Mapper.RESTMapping(id.GroupKind); err == nil && mustFit {
			return merged{}, &refusal{error: n.fails(problem.Finding(v1alpha1.Rejected, "%s has the apiVersion %s, which the cluster does not serve", id, desired.GetAPIVersion()))}
		}
		return merged{object: desired}, nil
	} else if err != nil {
		return merged{}, err
	}
	live, err := c.base.inVersion(ctx, live, kind)
	if err != nil {
		return merged{}, err
	}
	object, err := c.write(ctx, n, desired, live)
	if !apply.IsRefusal(err) {
		return merged{object: object}, err
	}
	if !mustFit {
		return merged{object: desired}, nil
	}
	forced := c.base.input(n).Forces(desired, live, err)
	if forced {
		if object, err = c.write(ctx, n, desired, nil); !apply.IsRefusal(err) {
			return merged{object: object, recreated: true}, err
		}
	}
	// The server's own text quotes values.
	cause := problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: check %s", id, cmp.Or(findings.Few(apply.RefusedFields(err), 5), "its fields"))
	return merged{}, &refusal{error: n.fails(cause), deletes: forced}
}

func (c *State) write(ctx context.Context, n *node, desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	write := apply.Write{Method: apply.ServerSide, Manager: c.base.input(n).Manager(), Object: desired, Live: live}
	if live != nil && n.id == folderID {
		// Nothing says who applies a plain folder, so its content replaces the live one.
		write.Method, write.Strict, write.Object = apply.Replace, true, live.DeepCopy()
		delete(write.Object.Object, "data")
		for key, value := range desired.Object {
			if key != "metadata" {
				write.Object.Object[key] = value
			}
		}
		if field[bool](live, "spec", "suspend") && field[any](desired, "spec", "suspend") == nil {
			put(write.Object.Object, []string{"spec", "suspend"}, true)
		}
		return c.base.Predictor.Predict(ctx, write)
	}
	adopted, err := c.base.input(n).Adopted(desired, live)
	if err != nil {
		return nil, err
	}
	write.Live = cmp.Or(adopted, live)
	return c.base.Predictor.Predict(ctx, write)
}

// afterRefusal leaves the cluster as Flux does. The refusal itself is reported from the Kustomization's dry runs.
func (c *State) afterRefusal(ctx context.Context, s *fate, refused *refusal) (*fate, error) {
	n := s.applier.node
	switch {
	case n.id == folderID || c.mayHoldFakes(s.applier, s.entry):
		// The fakes may be to blame, and the live object would pass for one that is free of secrets.
		return nil, refused
	case c.branch == nil && s.live != nil:
		s.applier, s.entry = nil, nil
		return c.lastApplied(ctx, s, n.live, refused)
	case refused.deletes:
		s.refused = true
		return s, nil
	default:
		s.refused, s.skipped = true, true
		return c.leaveAsBuilt(ctx, s)
	}
}

// mayHoldFakes reports whether a built object may differ from what Flux builds with the real secrets.
func (c *State) mayHoldFakes(out *output, entry *kustomize.Object) bool {
	if c.secrets.Mode() == secrets.Real {
		return out.isCode(entry)
	}
	// Any object may refer to one whose name is made from a fake.
	return out.taints(entry) || out.node.tainted && out.node.changed || c.secrets.IsControl() && len(entry.Variables) > 0 ||
		slices.Contains(slices.Collect(maps.Values(out.standsFor)), true)
}
