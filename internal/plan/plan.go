// Package plan holds what one run of a preview found, as plain data. A Plan holds secrets:
// only internal/redact, by comparing it with the Plan of a control run, makes anything of it that may be shown.
package plan

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Objects are objects by key.
type Objects = map[manifest.Key]*unstructured.Unstructured

// Plan is one run's account of a release, or of the objects that a branch's Kustomizations apply.
type Plan struct {
	Facts    Facts
	Findings []v1alpha1.Finding
	// Problem is why the run ended early.
	Problem *problem.Error
	// Values is nil unless Helm gets new ones.
	Values *Values

	// Before and After are the objects as production and the merge build or render them, before
	// the API server has seen them. Of one that only the shown run has, nothing is shown.
	Before, After Objects
	// Varied is After with other random values, or nil if nothing is random.
	Varied Objects
	// ChartHooks has every hook apart, which a key cannot do.
	ChartHooks HookChange

	// These are the shown run's alone: the control run asks the API server for nothing.
	Changes, Drift []diff.Change
	Hooks          []Hook
	// Unlisted are changes that the report tells in another way, and that a policy judges all the same.
	Unlisted []diff.Change
	// Corrects is set where Changes put stored values back, and nothing was rendered.
	Corrects bool

	Secrets secrets.Ledger
	// HasCode is set if code that the branch wrote took part. Nothing about that may then depend on a real secret, not even what is masked.
	HasCode bool
	// Ciphertexts are digests of the encrypted values that the merge changes, whose fakes do not follow them.
	Ciphertexts []string
}

// Facts hold a Plan's text. Any of it that the control run's Facts lack is masked, so a new field needs no masking of its own.
type Facts struct {
	// Namespace and Name are the release's.
	Namespace, Name              string
	Revision, ProductionRevision string
	Basis                        v1alpha1.Basis
	BasisReason                  string
	DiffMode                     v1alpha1.DiffMode
	Chart                        *v1alpha1.ChartChange
	// Evidence is what the rules make findings of. It is nil if the run ended before it read production.
	Evidence *findings.Facts
}

// Values are what the chart reads, its defaults included.
type Values struct {
	// Either is nil if the run could not work it out.
	Before, After map[string]any
	// Deployed and Merged know where each value comes from. Either may be nil.
	Deployed, Merged *values.Composed
	// Unused are the paths that the branch sets to no effect.
	Unused []fieldpath.Path
}

// Hook is one hook at one event.
type Hook struct {
	Object *unstructured.Unstructured
	Event  string
}

// Change is the hook as a Redactor takes it.
func (h Hook) Change() diff.Change { return diff.Change{Object: h.Object} }

// ChartHook is one object of a chart's hooks, whether or not the merge runs it.
type ChartHook struct {
	Object *unstructured.Unstructured
	// Name is Helm's for the hook, which for a List is not the object's.
	Name string
	// Events are those at which it can run.
	Events []string
}

// HookChange is a chart's hooks before and after the merge, in Helm's order.
type HookChange struct {
	// Varied is After with other random values, or nil if nothing is random.
	Before, After, Varied []ChartHook
	// Revision and NextRevision are the release's, with which each side was rendered.
	Revision, NextRevision int
	// Comparable is set unless After has fakes and Before is what Helm stored.
	Comparable bool
	// Stored is set if After is production's too, since nothing was rendered.
	Stored bool
}
