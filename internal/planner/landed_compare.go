package planner

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/values"
)

// gitPatience is how long an event waits for a Git server, which only adds detail to it.
const gitPatience = 20 * time.Second

func (l *Landing) compare(gate *redact.Redactor, read *plan.Values, before, after *release.Record, objects []*unstructured.Unstructured) {
	oldConfig, config := before.Config(), after.Config()
	seen := map[string]bool{}
	for _, change := range fieldpath.Diff(read.Before, read.After) {
		shown := v1alpha1.ValueChange{FieldChange: gate.Value(change), Source: values.SourceChart}
		// A record's control names no origins, so a value that is masked in part cannot be held against a preview's.
		if report.HasMarker(shown.From + shown.To) {
			shown.FieldChange = v1alpha1.FieldChange{Path: shown.Path, Masked: true}
		}
		if seen[shown.Path] {
			continue
		}
		seen[shown.Path] = true
		if fieldpath.Has(config, change.Path) || fieldpath.Has(oldConfig, change.Path) {
			shown.Source = gate.Text(l.deployed.current.SourceOf(change.Path))
			l.configured = append(l.configured, shown)
		}
		l.Values = append(l.Values, shown)
	}
	_, was := manifestDigests(objects, nil)
	_, is := manifestDigests(l.objects, nil)
	l.Restored = after.Version > before.Version+1 && len(l.Values) == 0 && before.ChartVersion == after.ChartVersion && was == is
}

func chartsOf(before, after *release.Record) *v1alpha1.ChartChange {
	change := &v1alpha1.ChartChange{Name: after.ChartName}
	if change.Version.To, change.AppVersion.To = after.ChartVersion, after.AppVersion; before != nil {
		change.Version.From, change.AppVersion.From = before.ChartVersion, before.AppVersion
	}
	return change
}

// findCommit names a commit only if it brought an input that changed. An edited Secret, or a new chart in a range, has none.
func (l *Landing) findCommit(ctx context.Context, gate *redact.Redactor, step Step, latest *helmv2.Snapshot) {
	var inputs []string
	if l.To.Generation != step.From.Generation {
		inputs = append(inputs, values.SourceInline)
	}
	if l.Chart.Version.From != l.Chart.Version.To {
		inputs = append(inputs, values.SourceChart)
	}
	for _, from := range l.deployed.object.Spec.ValuesFrom {
		if slices.ContainsFunc(l.configured, func(change v1alpha1.ValueChange) bool {
			return change.Source == "" || secrets.BaseName(change.Source) == secrets.BaseName(from.Kind+"/"+from.Name)
		}) {
			inputs = append(inputs, from.Kind+"/"+from.Name)
		}
	}
	l.cause = step.Causes.first(latest.LastDeployed.Time, inputs...)
	l.Commit = l.cause.revision
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	if repository := l.repository(ctx, l.cause.source, l.Commit); repository != nil {
		if commit, err := l.deployed.options.Downloader.Commit(ctx, l.deployed.own, repository, l.Commit); err == nil {
			l.CommitSubject = gate.Text(commit.Subject)
		}
	}
}

// repository returns a live GitRepository as it was at a revision, or nil.
func (l *Landing) repository(ctx context.Context, ref source.Ref, revision string) *sourcev1.GitRepository {
	if ref.Kind != sourcev1.GitRepositoryKind {
		return nil
	}
	found, _ := source.Get(ctx, l.deployed.own, ref)
	repository, ok := found.(*sourcev1.GitRepository)
	if !ok || repository == nil || repository.GetArtifact() == nil {
		return nil
	}
	repository = repository.DeepCopy()
	repository.Status.Artifact.Revision = revision
	return repository
}

// Evidence says how surely an upgrade came from a previewed commit. More is surer.
type Evidence int

const (
	// Unrelated: nothing joins the two.
	Unrelated Evidence = iota
	// Resembles: a predicted value or chart version arrived. A squash or a rebase leaves no other trace.
	Resembles
	// Contained: the previewed commit is part of the one that landed.
	Contained
)

// Judgement sets an upgrade against a prediction.
type Judgement struct {
	Evidence Evidence
	// Mismatch says what differed, if anything did.
	Mismatch string
	// Unfinished is set if another upgrade may yet bring what is missing. Flux
	// upgrades twice for one commit when the values arrive before the chart, or after it.
	Unfinished bool
}

// Judge compares the upgrade with a prediction.
func (l *Landing) Judge(ctx context.Context, p v1alpha1.Prediction) (j Judgement) {
	arrived := slices.ContainsFunc(l.configured, func(change v1alpha1.ValueChange) bool {
		return !change.Masked && slices.Contains(p.Values, valueFingerprint(change.FieldChange))
	})
	to := withoutBuild(l.Chart.Version.To)
	switch bumped := to != withoutBuild(l.Chart.Version.From) && to == withoutBuild(p.ChartVersion); {
	case l.contains(ctx, p.Revision):
		j.Evidence = Contained
	case arrived || bumped:
		j.Evidence = Resembles
	default:
		return j
	}
	j.Mismatch, j.Unfinished = l.mismatch(p)
	return j
}

func (l *Landing) contains(ctx context.Context, revision string) bool {
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	if l.Commit != "" && flux.DigestOf(l.Commit) == flux.DigestOf(revision) {
		return true
	}
	// The branch may be gone by now, and a commit that was merged is in production's history.
	production, branch := l.repository(ctx, l.cause.source, l.Commit), l.repository(ctx, l.cause.source, revision)
	if production == nil || branch == nil {
		return false
	}
	merged, err := l.deployed.options.Downloader.Merge(ctx, l.deployed.own, production, branch)
	return err == nil && merged.Basis == v1alpha1.BasisMerge && !merged.Snapshot.Changed
}

// withoutBuild drops the part of a version that names a commit, which a merge changes.
func withoutBuild(version string) string {
	version, _, _ = strings.Cut(version, "+")
	return version
}

const missingValue = "a value that was expected to change did not"

func (l *Landing) mismatch(p v1alpha1.Prediction) (text string, unfinished bool) {
	landed := l.Chart.Version
	switch {
	case p.Verdict == v1alpha1.VerdictWillFail:
		return "the upgrade was expected to fail", false
	case p.Action != v1alpha1.ActionUpgrade:
		return "no upgrade was expected", false
	case p.ChartVersion == "" || landed.To == "":
	case landed.To == landed.From && landed.To != p.ChartVersion:
		return fmt.Sprintf("the chart is still %s, and %s was expected", landed.To, p.ChartVersion), true
	case withoutBuild(p.ChartVersion) != withoutBuild(landed.To):
		return fmt.Sprintf("the chart is %s, and %s was expected", landed.To, p.ChartVersion), false
	}
	if text = l.valuesMismatch(p); text != "" {
		return text, text == missingValue
	}
	// A masked value that is still to come shows only here.
	text = l.manifestMismatch(p)
	return text, text != ""
}

// valuesMismatch looks at masked changes only, so its answer says nothing about a secret.
func (l *Landing) valuesMismatch(p v1alpha1.Prediction) string {
	expected := map[string]string{}
	for _, value := range p.Values {
		at := min(len(value), fingerprintLength)
		expected[value[:at]] = value[at:]
	}
	missing := map[string]bool{}
	for path, content := range expected {
		missing[path] = content != ""
	}
	anyMasked := false
	for _, change := range l.Values {
		delete(missing, fingerprint(change.Path))
		anyMasked = anyMasked || change.Masked
	}
	for _, change := range l.configured {
		content, listed := expected[fingerprint(change.Path)]
		switch {
		case change.Masked:
		case content != "" && content != fingerprint(change.To):
			return change.Path + " has another value than was expected"
		// A value that goes back to its default is the chart's to a preview.
		case !listed && change.Source != "" && !p.MoreValues && !underMasked(expected, change.Path):
			return change.Path + " was not expected to change"
		}
	}
	for _, shown := range missing {
		// A masked change may stand for several.
		if shown && !anyMasked {
			return missingValue
		}
	}
	return ""
}

// underMasked reports whether the preview masked a path above this one.
func underMasked(expected map[string]string, shownPath string) bool {
	path, _ := fieldpath.Parse(shownPath)
	for length := range len(path) {
		if content, listed := expected[fingerprint(path[:length].String())]; listed && content == "" {
			return true
		}
	}
	return false
}

func (l *Landing) manifestMismatch(p v1alpha1.Prediction) string {
	names, content := manifestDigests(l.objects, p.Skipped)
	switch {
	case p.Objects != "" && p.Objects != names:
		return "the release has other objects than were expected"
	// A chart puts its version anywhere, also shortened or hashed.
	case p.Manifest != "" && p.ChartVersion == l.Chart.Version.To && p.Manifest != content:
		return "the rendered objects differ from those that were expected"
	default:
		return ""
	}
}
