package planner

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/caution"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/policy"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// The review comes last, and reads only the masked report: cautions say what its changes mean, and the policy judges them.

const (
	// imageRecheck is how soon a missing image is asked for again. CI often pushes it just after the commit.
	imageRecheck = time.Minute
	// maxReleasesAround is the most that the preview of one release previews besides, to find what it lacks.
	maxReleasesAround = 16
	concurrentReviews = 8
)

// releaseSite is what the review needs of a release's run.
type releaseSite struct {
	// cluster is where the release runs, as its account sees it. It is nil if the run ended before it connected.
	cluster *kube.Cluster
	// keepsSpec is set if the HelmRelease changes in nothing but its values and its chart's version,
	// the chart comes from the same place, and its render met no fake.
	keepsSpec bool
}

// site compares fakes only with fakes, so that it confirms no guess.
func (r afterRender) site(ctx context.Context) releaseSite {
	site, before := releaseSite{cluster: r.cluster}, r.live
	if r.action != v1alpha1.ActionUpgrade || before == nil {
		site.keepsSpec = r.action == v1alpha1.ActionNone
		return site
	}
	var sourcesBefore client.Reader = r.own
	if r.secrets.IsFake() {
		// With the real secrets, the chart may do more than was seen.
		if r.rendered != nil && r.usedFakes(r.rendered.input) {
			return site
		}
		if within(ctx, r.Request, r.baseline.side.load) != nil || r.baseline.side.object() == nil {
			return site
		}
		before, sourcesBefore = r.baseline.side.object(), r.baseline.side.state
	}
	_ = within(ctx, r.Request, func(ctx context.Context) error {
		site.keepsSpec = settingsOf(ctx, sourcesBefore, before) == settingsOf(ctx, r.branch.state, r.branch.object())
		return nil
	}) // After a panic, it is not routine.
	return site
}

// settingsOf identifies all of a HelmRelease but its values and its chart's version.
func settingsOf(ctx context.Context, sources client.Reader, object *helmv2.HelmRelease) string {
	spec := object.Spec.DeepCopy()
	if spec.Values, spec.ValuesFrom = nil, references(object); spec.Chart != nil {
		spec.Chart.Spec.Version = ""
	}
	metadata := metav1.ObjectMeta{Labels: object.Labels, Annotations: object.Annotations, Finalizers: object.Finalizers, OwnerReferences: object.OwnerReferences}
	return lru.Key(spec, metadata, originOf(ctx, sources, object))
}

// originOf returns where a release's chart comes from, whatever its version, and whether Flux verifies it.
func originOf(ctx context.Context, sources client.Reader, object *helmv2.HelmRelease) (origin []any) {
	var ref source.Ref
	if template := object.Spec.Chart; template != nil {
		ref = source.Ref{Kind: template.Spec.SourceRef.Kind, Namespace: template.GetNamespace(object.Namespace), Name: template.Spec.SourceRef.Name}
	} else if named := object.Spec.ChartRef; named != nil {
		ref = source.Ref{Kind: named.Kind, Namespace: cmp.Or(named.Namespace, object.Namespace), Name: named.Name}
	}
	from, _ := source.Get(ctx, sources, ref) // The chart was fetched from it.
	if packaged, _ := from.(*sourcev1.HelmChart); packaged != nil {
		origin = []any{packaged.Spec.Chart, packaged.Spec.Verify != nil}
		from, _ = source.Get(ctx, sources, source.Ref{Kind: packaged.Spec.SourceRef.Kind, Namespace: ref.Namespace, Name: packaged.Spec.SourceRef.Name})
	}
	switch from := from.(type) {
	case *sourcev1.HelmRepository:
		return append(origin, from.Spec.URL)
	case *sourcev1.OCIRepository:
		return append(origin, from.Spec.URL, from.Spec.Verify != nil)
	case *sourcev1.GitRepository:
		return append(origin, from.Spec.URL, from.Spec.Verification != nil, cmp.Or(from.Spec.Reference, &sourcev1.GitRepositoryRef{}).Branch)
	case *sourcev1.Bucket:
		return append(origin, from.Spec.Endpoint, from.Spec.BucketName, from.Spec.Prefix)
	}
	return origin
}

// reviewedPart is a release, or the plain objects, in review.
type reviewedPart struct {
	caution.Part
	// kubeConfig tells clusters apart. It is empty for our own.
	kubeConfig string
	keepsSpec  bool
	// alsoJudged are for the policy alone.
	alsoJudged []report.Object
	review     redact.Review
}

func (v *reviewer) releasePart(result report.Release, site releaseSite) *reviewedPart {
	part := &reviewedPart{keepsSpec: site.keepsSpec, Part: caution.Part{
		Release: &result, Images: result.Images,
		Cluster: reviewedCluster{v, func(report.Object) *kube.Cluster { return site.cluster }},
	}}
	for _, object := range result.Objects() {
		if !object.Dormant {
			part.Objects = append(part.Objects, object)
			continue
		}
		// No later merge shows a hook that stays as it is, so the policy judges it now. Dropping one deletes nothing.
		if part.Dormant = append(part.Dormant, object); object.Action != v1alpha1.ResourceDelete {
			part.alsoJudged = append(part.alsoJudged, object)
		}
	}
	if site.cluster != nil {
		part.kubeConfig = string(site.cluster.Identity.KubeConfig)
	}
	return part
}

// parts returns a branch's releases in the report's order, and then its plain objects.
func (b *branchPreview) parts(v *reviewer, doc report.Document) (parts []*reviewedPart) {
	sites := map[manifest.Key]releaseSite{}
	for _, one := range b.releases {
		sites[one.id()] = one.site
	}
	for _, result := range doc.Releases {
		parts = append(parts, v.releasePart(result, sites[manifest.NewKey(releaseKind, result.Namespace, result.Name)]))
	}
	plain, appliers := doc.PlainObjects(), map[manifest.Key]*kube.Cluster{}
	for _, object := range plain {
		appliers[caution.KeyOf(object)] = nil
	}
	for _, object := range b.objects {
		key := object.id
		if _, shown := appliers[key]; !shown {
			key = caution.KeyOf(report.Object{ResourceChange: v1alpha1.ResourceChange{ResourceID: b.redactor.ID(object.Change)}})
		}
		appliers[key] = b.reconciled.clusters[object.kustomization]
	}
	applierOf := func(object report.Object) *kube.Cluster { return appliers[caution.KeyOf(object)] }
	return append(parts, &reviewedPart{keepsSpec: true, alsoJudged: doc.Unlisted, Part: caution.Part{Objects: plain, Images: doc.Images, Cluster: reviewedCluster{v, applierOf}}})
}

// isIncomplete reports whether the merge may make changes that its report does not list.
func isIncomplete(doc report.Document) bool {
	return doc.Verdict.Rank() > v1alpha1.VerdictRisky.Rank()
}

// check gives each part its cautions. around are the other parts of the merge.
func (v *reviewer) check(ctx context.Context, parts, around []*reviewedPart, incomplete bool) {
	byCluster := map[string][]caution.Part{}
	for _, part := range slices.Concat(parts, around) {
		byCluster[part.kubeConfig] = append(byCluster[part.kubeConfig], part.Part)
	}
	merges := map[string]*caution.Merge{}
	for name, all := range byCluster {
		merges[name] = caution.NewMerge(all...)
		merges[name].Incomplete = incomplete
	}
	v.each(parts, func(part *reviewedPart) {
		result := caution.Check(ctx, part.Part, merges[part.kubeConfig])
		part.review = redact.Review{Found: result.Found, Unchecked: result.Unchecked}
	})
}

// each leaves a part Unknown if its review panics.
func (v *reviewer) each(parts []*reviewedPart, work func(*reviewedPart)) {
	var group errgroup.Group
	group.SetLimit(concurrentReviews)
	for _, part := range parts {
		group.Go(func() error {
			if err := recovering(func() error { work(part); return nil }); err != nil {
				part.review.Found = append(part.review.Found, v1alpha1.NewFinding(v1alpha1.NotModelled, "", problem.From(err).Message))
			}
			return nil
		})
	}
	_ = group.Wait() // Each part has its own failure.
}

// judge applies the policy's rules, and reports whether the parts together are routine.
func (v *reviewer) judge(ctx context.Context, rules policy.Rules, parts []*reviewedPart, own []v1alpha1.Finding) (routine bool) {
	v.each(parts, func(part *reviewedPart) {
		part.review.Found = append(part.review.Found, rules.Judge(ctx, part.Release, slices.Concat(part.Objects, part.alsoJudged))...)
	})
	needsReader := func(f v1alpha1.Finding) bool {
		return f.Code != v1alpha1.NotChecked && f.Code != v1alpha1.Rerun || strings.HasPrefix(f.Message, fakesNote)
	}
	all, some := !slices.ContainsFunc(own, needsReader), false
	for _, part := range parts {
		only, bumps := caution.OnlyVersions(part.Part)
		only = only && part.keepsSpec && len(part.review.Found) == 0 && (part.Release == nil || !slices.ContainsFunc(part.Release.Findings, needsReader))
		part.review.Routine, all, some = only && bumps, all && only, some || bumps
	}
	return all && some
}

// review completes the outcome of one release's preview.
func (r *releasePreview) review(ctx context.Context, outcome Outcome) Outcome {
	rules, err := policy.Compile(r.Options.Policy)
	if err != nil {
		return refusePolicy(outcome, err)
	} else if outcome.Problem != nil {
		return outcome
	}
	v, result := r.newReviewer(), outcome.Document.Releases[0]
	_ = r.step("review", func() error {
		parts := []*reviewedPart{v.releasePart(result, r.site(ctx))}
		ctx, cancel := context.WithTimeout(worker.ForBranch(ctx, r.Source.String()), r.Options.GetTimeout())
		defer cancel()
		v.check(ctx, parts, nil, isIncomplete(outcome.Document))
		if slices.ContainsFunc(parts[0].review.Found, func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.MissingReference }) {
			around, incomplete := r.restOfMerge(ctx, v)
			v.check(ctx, parts, around, incomplete)
		}
		v.judge(ctx, rules, parts, nil)
		result = r.redactor.ReviewedRelease(result, parts[0].review, severitiesOf(r.Options))
		return nil
	})
	outcome.Document, outcome.Recheck = withResult(outcome.Document, result), v.recheck()
	return outcome
}

// restOfMerge previews the whole branch, since any release in it may bring what this one lacks.
func (m *merge) restOfMerge(ctx context.Context, v *reviewer) (parts []*reviewedPart, incomplete bool) {
	// Without a source in production, there is nothing but the release's own folder.
	if m.base.ProductionRef().Name == "" {
		return nil, false
	}
	// The source was admitted for the release, so is no reference that this preview makes.
	planner, request := *m.Planner, m.Request
	planner.options.NoCrossNamespaceRefs = false
	request.Local, request.ProductionSource, request.Kustomizations = m.merged.Snapshot, new(m.base.ProductionRef()), nil
	request.Progress, request.held, request.partOfBranch = nil, nil, false
	if touched, err := planner.Touched(ctx, request); err != nil || len(touched) > maxReleasesAround {
		return nil, true
	}
	b, whole := planner.branch(ctx, request)
	if whole.Document.Error != "" || b.reconciled == nil {
		return nil, true
	}
	return b.parts(v, whole.Document), isIncomplete(whole.Document)
}

// review completes the outcome of a branch's preview.
func (b *branchPreview) review(ctx context.Context, outcome Outcome) Outcome {
	rules, err := policy.Compile(b.Options.Policy)
	doc := outcome.Document
	if err != nil {
		return refusePolicy(outcome, err)
	} else if doc.Error != "" || len(doc.Releases)+len(doc.Resources)+len(doc.Findings) == 0 {
		return outcome
	}
	v := b.newReviewer()
	_ = b.step("review", func() error {
		parts, severities := b.parts(v, doc), severitiesOf(b.Options)
		ctx, cancel := context.WithTimeout(worker.ForBranch(ctx, b.Source.String()), b.Options.GetTimeout())
		defer cancel()
		v.check(ctx, parts, nil, isIncomplete(doc))
		routine := v.judge(ctx, rules, parts, doc.Findings)
		releases, plain := slices.Clone(doc.Releases), parts[len(parts)-1].review
		for i, result := range releases {
			if result.Error == "" {
				releases[i] = b.redactor.ReviewedRelease(result, parts[i].review, severities)
			}
		}
		plain.Routine = routine
		outcome.Document = b.redactor.ReviewedBranch(doc, releases, plain, severities)
		return nil
	})
	outcome.Recheck = v.recheck()
	return outcome
}

func severitiesOf(options v1alpha1.PreviewOptions) redact.Severities {
	if options.Policy == nil {
		return nil
	}
	return options.Policy.Findings
}

// refusePolicy keeps the revision, so that the commit gets a status. That fails whatever onUnknown says.
func refusePolicy(outcome Outcome, cause error) Outcome {
	outcome.Problem = problem.Unable(v1alpha1.InvalidSpecReason, "%v", cause)
	outcome.Document = redact.Refused(outcome.Document, outcome.Problem.Message, v1alpha1.Finding{
		Code: v1alpha1.PolicyFinding, Severity: v1alpha1.SeverityFailure, Message: "The policy cannot be applied, so nothing passes until it is corrected.",
	})
	return outcome
}
