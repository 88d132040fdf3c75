package planner

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
)

var releaseKind = helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind).GroupKind()

// previewed is one candidate's outcome, and the little of its run that the rules across releases need.
type previewed struct {
	cluster.Candidate
	outcome Outcome
	site    releaseSite
	// deletes are the live objects that Helm removes, and holds those that the release has after the merge.
	deletes, holds []manifest.Key
	// leaves is the Helm release that is uninstalled, and keeps the one that the HelmRelease has after the merge.
	leaves, keeps release.Target
	// kustomizations must get through for it to be as shown, and deliverers are those that bring its edits.
	kustomizations, deliverers []manifest.Key
	// enabling are the namespaces, definitions and the like that it writes.
	enabling []*unstructured.Unstructured
	// demands are its shares of the quotas and node ports of the preview's own cluster.
	demands []diff.Demand
	// fed are the values from Git that the release puts in a Secret.
	fed []string
}

// afterReleases has a preview of each candidate.
type afterReleases struct {
	afterScan
	releases []*previewed
}

// previewReleases gives every candidate the same merge result, whatever is pushed meanwhile.
func (b afterScan) previewReleases(ctx context.Context) (afterReleases, error) {
	planner, request := b.forReleases()
	releases := make([]*previewed, len(b.candidates))
	var progress sync.Mutex
	var group errgroup.Group
	// A release's timeout starts with its turn, so few must be left waiting for a worker.
	group.SetLimit(min(2*runtime.GOMAXPROCS(0), 16))
	for i, candidate := range b.candidates {
		group.Go(func() error {
			if b.Progress != nil {
				progress.Lock()
				b.Progress(fmt.Sprintf("release %d of %d", i+1, len(b.candidates)))
				progress.Unlock()
			}
			releases[i] = planner.previewCandidate(ctx, request, candidate)
			return ctx.Err()
		})
	}
	return afterReleases{b, releases}, group.Wait()
}

func (m *merge) forReleases() (*Planner, Request) {
	// The releases were found by ownership, so are not references that the preview makes.
	planner := *m.Planner
	planner.options.NoCrossNamespaceRefs = false
	request := m.Request
	request.Local, request.ProductionSource, request.Progress, request.partOfBranch = m.merged.Snapshot, new(m.base.ProductionRef()), nil, true
	return &planner, request
}

// holdReleases previews a release again if it counted on a Kustomization that applies nothing.
func (b afterKustomizations) holdReleases(ctx context.Context) (releases []*previewed, _ error) {
	planner, request := b.forReleases()
	for _, one := range b.releases {
		if request.held = b.reconciled.toHold(one.deliverers, one.Removed); len(request.held) == 0 {
			releases = append(releases, one)
		} else if !one.Added {
			releases = append(releases, planner.previewCandidate(ctx, request, one.Candidate))
		}
	}
	return releases, ctx.Err()
}

func (p *Planner) previewCandidate(ctx context.Context, request Request, candidate cluster.Candidate) *previewed {
	one := &previewed{Candidate: candidate}
	if ctx.Err() != nil {
		return one
	}
	request.Release = candidate.NamespacedName
	r, outcome := p.previewRelease(ctx, request)
	one.outcome, one.enabling = outcome, append(diff.Enabling(r.changes), diff.Withdrawn(r.changes)...)
	if r.cluster != nil && r.cluster.Identity.KubeConfig == nil && outcome.Document.Verdict != v1alpha1.VerdictWillFail {
		one.demands = (&diff.Differ{Cluster: r.cluster}).Demands(r.changes)
	}
	if r.branch != nil && r.branch.release != nil {
		one.kustomizations, one.deliverers = kustomizationsOf(r.branch.release), r.branch.release.Deliverers
	}
	for _, change := range r.changes {
		if change.Action == v1alpha1.ResourceDelete {
			one.deletes = append(one.deletes, change.Key())
		}
	}
	if r.rendered != nil {
		for _, object := range r.rendered.objects {
			one.holds = append(one.holds, manifest.KeyOf(object))
		}
	}
	if action := r.action; action == v1alpha1.ActionUninstall || action == v1alpha1.ActionReinstall {
		one.leaves = r.production.target
	}
	one.site = r.site(ctx)
	one.keeps, one.fed = r.target, r.redactor.Fed()
	return one
}

func (p *previewed) result() report.Release { return p.outcome.Document.Releases[0] }

func (p *previewed) id() manifest.Key {
	return manifest.Key{GroupKind: releaseKind, Namespace: p.Namespace, Name: p.Name}
}

// heldBack are the notes that say why an edit has no effect.
var heldBack = []v1alpha1.FindingCode{v1alpha1.ChartNotBumped, v1alpha1.Suspended, v1alpha1.KeptObject}

// affected is false for a candidate that the branch turns out to leave alone, drifted or not.
func (p *previewed) affected() bool {
	result := p.result()
	return result.Verdict != v1alpha1.VerdictNoChanges ||
		slices.ContainsFunc(result.Findings, func(f v1alpha1.Finding) bool { return slices.Contains(heldBack, f.Code) })
}

// resultOf returns a release's result as a part of the branch's.
func (b *branchPreview) resultOf(one *previewed, around []v1alpha1.Finding) report.Release {
	result := one.result()
	result.Revision, result.Basis = b.revision, b.merged.Basis
	if failure := one.outcome.Problem; failure != nil {
		result.ErrorReason = failure.Reason
	} else if len(around) > 0 {
		result = b.redactor.WithFindings(result, around)
	}
	return result
}
