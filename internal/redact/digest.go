package redact

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// digestOf identifies a result as a reader would: what changes by itself, such as
// revisions, drifted values and random fields, makes no new result.
func digestOf(release report.Release, revisions ...string) string {
	result := release.Result
	drifted := map[string]bool{}
	for _, resource := range result.Drift {
		for _, field := range resource.Fields {
			drifted[resource.String()+field.Path] = true
		}
	}
	created := createdBodies(result.Resources, release.Bodies)
	return hashOf(revisions, release.Namespace, release.Name, release.Error, result.Verdict, result.Action, changedChart(result), result.Values, result.Hooks, news(result.Findings), created,
		steady(result.Resources, drifted, func(field *v1alpha1.FieldChange) { field.From = "" }),
		steady(result.Drift, drifted, func(field *v1alpha1.FieldChange) { field.To = "" }))
}

// news leaves out production catching up with itself, which says nothing about the branch.
func news(findings []v1alpha1.Finding) (kept []v1alpha1.Finding) {
	for _, finding := range findings {
		if finding.Code != v1alpha1.ProductionNotReady {
			kept = append(kept, finding)
		}
	}
	return kept
}

func changedChart(result v1alpha1.Result) *v1alpha1.ChartChange {
	if result.Chart == nil || result.Chart.Version.From == result.Chart.Version.To {
		return nil
	}
	return result.Chart
}

func steady(resources []v1alpha1.ResourceChange, drifted map[string]bool, dropLiveValue func(*v1alpha1.FieldChange)) (kept []v1alpha1.ResourceChange) {
	for _, resource := range resources {
		had := len(resource.Fields)
		resource.Fields = slices.DeleteFunc(slices.Clone(resource.Fields), func(field v1alpha1.FieldChange) bool { return field.Volatile })
		for i, field := range resource.Fields {
			if drifted[resource.String()+field.Path] {
				dropLiveValue(&resource.Fields[i])
			}
		}
		if had == 0 || len(resource.Fields) > 0 {
			kept = append(kept, resource)
		}
	}
	return kept
}

// hashOf leaves out the commits that reconcileStrategy: Revision puts in chart versions.
func hashOf(revisions []string, parts ...any) string {
	const shortCommit = 12
	// The parts are API types and text, which always encode.
	text, _ := json.Marshal(parts)
	for _, revision := range revisions {
		if commit := revision[strings.LastIndex(revision, ":")+1:]; len(commit) >= shortCommit {
			for _, separator := range []string{"+", "_"} {
				text = bytes.ReplaceAll(text, []byte(separator+commit[:shortCommit]), nil)
			}
		}
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256(text))
}

// branchDigest leaves out what a release's does: revisions, and production catching up with itself.
func branchDigest(doc report.Document, revisions ...string) string {
	var releases []string
	for _, release := range doc.Releases {
		releases = append(releases, release.Digest)
	}
	return hashOf(revisions, doc.Error, doc.Verdict, releases, doc.Resources, createdBodies(doc.Resources, doc.Bodies), news(doc.Findings))
}

func createdBodies(resources []v1alpha1.ResourceChange, bodies []report.Body) (created []json.RawMessage) {
	for i, resource := range resources {
		if resource.Action == v1alpha1.ResourceCreate {
			created = append(created, bodies[i].After)
		}
	}
	return created
}

// withHidden makes a masked field that changes again a new result. The hash is keyed, so that it cannot test a guess.
func (r *Redactor) withHidden(digest string) string {
	if len(r.options.DigestKey) == 0 || len(r.hidden) == 0 {
		return digest
	}
	var parts []string
	if r.shown.HasCode {
		parts = slices.Clone(r.shown.Ciphertexts)
	}
	for _, content := range r.hidden {
		parts = append(parts, hashOf([]string{r.shown.Facts.Revision, r.shown.Facts.ProductionRevision}, content))
	}
	slices.Sort(parts)
	keyed := hmac.New(sha256.New, r.options.DigestKey)
	keyed.Write([]byte(digest + strings.Join(slices.Compact(parts), "")))
	return fmt.Sprintf("sha256:%x", keyed.Sum(nil))
}
