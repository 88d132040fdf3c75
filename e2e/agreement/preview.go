package agreement

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Preview is the stored report of a BranchPreview, as far as it can be compared.
type Preview struct {
	Verdict   v1alpha1.Verdict          `json:"verdict"`
	Error     string                    `json:"error,omitempty"`
	Releases  []Release                 `json:"releases,omitempty"`
	Resources []v1alpha1.ResourceChange `json:"resources,omitempty"`
	Drift     []v1alpha1.ResourceChange `json:"drift,omitempty"`
	Findings  []v1alpha1.Finding        `json:"findings,omitempty"`
}

// Release is a report's result for one HelmRelease.
type Release struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Error     string `json:"error,omitempty"`
	v1alpha1.Result
}

func (r Release) id() string { return "HelmRelease/" + r.Namespace + "/" + r.Name }

// Parse reads a stored report.
func Parse(report []byte) (preview Preview, err error) {
	err = json.Unmarshal(report, &preview)
	return preview, err
}

// Whole returns the findings, changes and drift of the plain objects and all releases together.
func (p Preview) Whole() v1alpha1.Result {
	whole := v1alpha1.Result{Verdict: p.Verdict, Resources: slices.Clone(p.Resources), Drift: slices.Clone(p.Drift)}
	findings := slices.Clone(p.Findings)
	for _, release := range p.Releases {
		whole.Resources = append(whole.Resources, release.Resources...)
		whole.Drift = append(whole.Drift, release.Drift...)
		findings = append(findings, release.Findings...)
	}
	for _, finding := range findings {
		if !slices.Contains(whole.Findings, finding) {
			whole.Findings = append(whole.Findings, finding)
		}
	}
	return whole
}

// names reports whether a finding is about the object with this ID, or mentions it.
func names(finding v1alpha1.Finding, id string) bool {
	_, name, _ := strings.Cut(id, "/")
	return id != "" && (finding.Object == id || mentions(finding.Message, id) || isApplier(id) && mentions(finding.Message, name))
}

func isApplier(id string) bool {
	return strings.HasPrefix(id, "Kustomization/") || strings.HasPrefix(id, "ResourceSet/") || isRelease(id)
}

func isRelease(id string) bool { return strings.HasPrefix(id, "HelmRelease/") }

func mentions(text, name string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n,;:()'\"`", r) })
	return slices.ContainsFunc(words, func(word string) bool { return strings.TrimSuffix(word, ".") == name })
}
