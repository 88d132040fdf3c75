package plan

import (
	"context"
	"fmt"
	"slices"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/staged"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// maxCatchUp is how long after a commit on production a Kustomization is expected to be still applying it.
const maxCatchUp = 2 * time.Minute

// surveyed is the branch in one world: with secrets, or with stand-ins.
type surveyed struct {
	staged.Survey
	world *staged.World
	set   *standin.Set
	err   error

	changes  map[staged.ID]staged.Change
	releases map[types.NamespacedName]staged.Candidate
	findings map[v1alpha1.Finding]bool
	// kept are the objects, as findings name them, that leave Git and stay in the cluster.
	kept map[string]bool
}

func (b *branchRun) surveyWith(ctx context.Context, files *source.Snapshot, set *standin.Set) *surveyed {
	s := &surveyed{
		world: b.stage.Branch(files, set), set: set, kept: map[string]bool{},
		changes: map[staged.ID]staged.Change{}, releases: map[types.NamespacedName]staged.Candidate{}, findings: map[v1alpha1.Finding]bool{},
	}
	survey, err := s.world.Survey(ctx)
	if s.err = err; err != nil {
		return s
	}
	s.Survey = *survey
	for _, change := range s.Objects {
		s.changes[change.ID] = change
	}
	for _, release := range s.Releases {
		s.releases[release.NamespacedName] = release
	}
	for _, finding := range s.Findings {
		s.findings[finding] = true
		if finding.Code == v1alpha1.KeptObject {
			s.kept[finding.Object] = true
		}
	}
	return s
}

// surveyIdle shows what a survey reports through no fault of the branch: a commit that Flux
// has yet to apply, and objects whose names come from secrets, which stand-ins seem to drop.
func (b *branchRun) surveyIdle(ctx context.Context) (*surveyed, error) {
	if b.idle == nil {
		production, err := source.Get(ctx, b.own, b.stage.ProductionRef())
		if err != nil {
			return nil, err
		}
		snapshot, err := b.options.Store.Snapshot(production)
		if err != nil {
			return nil, err
		}
		files := *snapshot
		files.Changed = true
		primary, shadow := b.standIns()
		if b.shadow != nil && !b.withholds() {
			primary = shadow
		}
		b.idle = b.surveyWith(ctx, &files, primary)
	}
	return b.idle, b.idle.err
}

func (b *branchRun) rememberSurveys() {
	for _, s := range []*surveyed{b.primary, b.shadow, b.idle} {
		if s != nil {
			b.remember(s.set)
		}
	}
}

func (b *branchRun) survey(ctx context.Context) error {
	primary, shadow := b.standIns()
	b.primary = b.surveyWith(ctx, b.merged.Snapshot, primary)
	if b.primary.world.MetSecrets() {
		b.shadow = b.surveyWith(ctx, b.merged.Snapshot, shadow)
	}
	if b.primary.err != nil {
		return reworded(b.primary.err, &side{world: b.primary.world}, func() error { return b.shadow.err })
	}
	b.candidates, b.found = b.primary.Releases, b.primary.Findings
	if b.shadow != nil {
		// A stand-in run that could not be made is tried again. One that fails leaves everything masked.
		if err := b.shadow.err; err != nil && problem.From(err).Code == "" {
			return reworded(err, &side{world: b.shadow.world}, func() error { return err })
		}
		if err := b.hideSecretNames(ctx); err != nil {
			return err
		}
	}
	b.noteMoves()
	b.settling = b.catchingUp(ctx)
	return ctx.Err()
}

// hideSecretNames keeps only the releases and the words that the stand-in survey has too.
func (b *branchRun) hideSecretNames(ctx context.Context) (err error) {
	idle := &surveyed{}
	if len(b.shadow.kept) > 0 || slices.ContainsFunc(b.shadow.Releases, func(c staged.Candidate) bool { return c.Removed }) {
		if idle, err = b.surveyIdle(ctx); err != nil {
			return err
		}
	}
	b.candidates, b.found = nil, nil
	for _, finding := range b.primary.Findings {
		if finding.Code == v1alpha1.KeptObject && idle.kept[finding.Object] {
			if !b.withholds() {
				b.report(v1alpha1.KeptObject, report.Masked, "An object whose name comes from a Secret is removed from Git, but stays in the cluster.")
			}
			continue
		}
		b.found = append(b.found, b.inStandInWords(finding))
	}
	for _, candidate := range b.primary.Releases {
		twin, known := b.shadow.releases[candidate.NamespacedName]
		secretName := candidate.Added && !known || twin.Removed && (!candidate.Removed || idle.releases[candidate.NamespacedName].Removed)
		if secretName {
			b.report(v1alpha1.NotModelled, report.Masked, "The branch may affect a HelmRelease whose name or namespace comes from a Secret, so it is not shown. Take the name from a ConfigMap.")
		} else {
			b.candidates = append(b.candidates, candidate)
		}
	}
	return nil
}

func (b *branchRun) inStandInWords(finding v1alpha1.Finding) v1alpha1.Finding {
	if b.shadow.findings[finding] {
		return finding
	}
	for _, twin := range b.shadow.Findings {
		if twin.Code == finding.Code && twin.Object == finding.Object {
			return twin
		}
	}
	return v1alpha1.NewFinding(finding.Code, "", "This happens with the real secrets and not with stand-ins, so its cause lies in a secret value and cannot be shown. Check the Secrets that feed the Kustomizations.")
}

func (b *branchRun) report(code v1alpha1.FindingCode, object, format string, args ...any) {
	b.found = append(b.found, v1alpha1.NewFinding(code, object, fmt.Sprintf(format, args...)))
}

// noteMoves tells an object that only changes hands from one that is deleted.
func (b *branchRun) noteMoves() {
	for _, move := range b.primary.Moves {
		object, from, to := move.ID.String(), move.From.String(), move.To.String()
		if b.shadow != nil && !slices.Contains(b.shadow.Moves, move) {
			object, from, to = report.Masked, report.Masked, report.Masked
		}
		switch {
		case !move.MayBePruned:
			b.report(v1alpha1.KeptObject, object, "It moves from Kustomization %s to %s, and is not deleted.", from, to)
		case move.ID.GroupKind != releaseKind: // Staging reports a release's race.
			b.report(v1alpha1.Race, object, "It moves from Kustomization %s to %s, and is deleted and made anew if the first prunes it before the second applies it. Turn pruning off for it in an earlier merge.", from, to)
		}
	}
}

// catchingUp reports whether the survey holds changes of production's own, which Flux is about to apply.
func (b *branchRun) catchingUp(ctx context.Context) bool {
	production, err := source.Get(ctx, b.own, b.stage.ProductionRef())
	if err != nil || production.GetArtifact() == nil || time.Since(production.GetArtifact().LastUpdateTime.Time) > maxCatchUp {
		return false
	}
	behind := func(s *surveyed) bool {
		return slices.ContainsFunc(s.appliers(), func(name types.NamespacedName) bool { return b.isBehind(ctx, name) })
	}
	if !behind(b.primary) {
		return false
	}
	idle, err := b.surveyIdle(ctx)
	return err == nil && behind(idle)
}

// appliers returns the Kustomizations that change something.
func (s *surveyed) appliers() (names []types.NamespacedName) {
	seen := map[types.NamespacedName]bool{{}: true}
	add := func(name types.NamespacedName) {
		if !seen[name] {
			seen[name], names = true, append(names, name)
		}
	}
	for _, change := range s.Objects {
		add(change.Kustomization)
	}
	for _, release := range s.Releases {
		add(release.Kustomization)
	}
	return names
}

func (b *branchRun) isBehind(ctx context.Context, name types.NamespacedName) bool {
	var live kustomizev1.Kustomization
	if b.own.Get(ctx, name, &live) != nil || live.Spec.SourceRef.Name != b.stage.ProductionRef().Name {
		return false
	}
	failed := live.Status.LastAttemptedRevision == b.productionRevision && apimeta.IsStatusConditionFalse(live.Status.Conditions, meta.ReadyCondition)
	return live.Status.LastAppliedRevision != b.productionRevision && !failed
}

// withoutPhantoms drops the deletions that Withhold makes up: a live object whose name
// comes from a secret is in no stand-in build. It keeps as many as the branch really drops.
func (b *branchRun) withoutPhantoms(ctx context.Context, changes []staged.Change) ([]staged.Change, error) {
	suspect := func(c staged.Change) bool { return c.Opaque && c.Action == v1alpha1.ResourceDelete }
	if !b.withholds() || !slices.ContainsFunc(changes, suspect) {
		return changes, nil
	}
	idle, err := b.surveyIdle(ctx)
	if err != nil {
		return nil, err
	}
	dropped := map[schema.GroupKind]int{}
	var real []staged.Change
	for _, change := range changes {
		if suspect(change) && suspect(idle.changes[change.ID]) {
			kind := change.ID.GroupKind
			if _, counted := dropped[kind]; !counted {
				if dropped[kind], err = b.droppedStandIns(ctx, idle, change.Live.GroupVersionKind()); err != nil {
					return nil, err
				}
			}
			if dropped[kind]--; dropped[kind] < 0 {
				continue
			}
		}
		real = append(real, change)
	}
	return real, nil
}

// droppedStandIns counts the objects that production's stand-in builds have, the branch's lack, and the cluster does not know.
func (b *branchRun) droppedStandIns(ctx context.Context, idle *surveyed, kind schema.GroupVersionKind) (n int, err error) {
	var before, after unstructured.UnstructuredList
	before.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	after.SetGroupVersionKind(before.GroupVersionKind())
	if err := idle.world.List(ctx, &before); err != nil {
		return 0, err
	}
	if err := b.primary.world.List(ctx, &after); err != nil {
		return 0, err
	}
	stays := map[manifest.Key]bool{}
	for i := range after.Items {
		stays[manifest.KeyOf(&after.Items[i])] = true
	}
	for i := range before.Items {
		key := manifest.KeyOf(&before.Items[i])
		if _, listed := b.primary.changes[staged.ID(key)]; !listed && !stays[key] {
			n++
		}
	}
	return n, nil
}
