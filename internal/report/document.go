// Package report holds the versioned report document, and writes it for people.
package report

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Format names the document's version. Later programs must go on reading it.
const Format = "releasepreview.dev/report/v1"

// Masked stands in a name, body or message for what may depend on a secret.
const Masked = "(masked)"

// HasMarker reports whether a shown value is masked in part: it has (masked), or a marker such as ‹cluster-secrets/DOMAIN›.
func HasMarker(text string) bool {
	return strings.Contains(text, "(masked") || strings.Contains(text, "‹")
}

// Document is the whole, masked result of one preview.
type Document struct {
	Format string `json:"format"`
	// Kind, Namespace and Name are the preview's. A local preview has none.
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`

	// Cluster is the controller's --cluster-name.
	Cluster string `json:"cluster,omitempty"`
	// Link is the address of the preview's page, for a message. It is never stored.
	Link string `json:"-"`

	// Revision is absent from a stored report, which serves every revision that has its result.
	Revision string         `json:"revision,omitempty"`
	Basis    v1alpha1.Basis `json:"basis,omitempty"`
	// BasisReason says why the basis is Tip.
	BasisReason string `json:"basisReason,omitempty"`

	Verdict v1alpha1.Verdict `json:"verdict"`
	Summary string           `json:"summary"`
	Digest  string           `json:"digest"`
	// Routine is set if nothing changes but versions, each upwards within one major.
	Routine bool `json:"routine,omitempty"`
	// Error says why a whole branch could not be surveyed. The verdict is then Unknown.
	Error string `json:"error,omitempty"`

	// Releases has one entry for a ReleasePreview, and any number for a whole branch.
	Releases []Release `json:"releases"`

	// The rest concerns a whole branch: the objects that Kustomizations apply themselves.
	Resources []v1alpha1.ResourceChange `json:"resources,omitempty"`
	Bodies    []Body                    `json:"bodies,omitempty"`
	Images    []v1alpha1.ImageChange    `json:"images,omitempty"`
	Drift     []v1alpha1.ResourceChange `json:"drift,omitempty"`
	Findings  []v1alpha1.Finding        `json:"findings,omitempty"`
	// Unlisted are the HelmReleases themselves, until the policy has judged them.
	Unlisted []Object `json:"-"`
}

// Release is the result for one HelmRelease.
type Release struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	v1alpha1.Result
	// Error says why the result could not be computed. The verdict is then Unknown.
	Error string `json:"error,omitempty"`
	// ErrorReason is the Ready reason that goes with Error, in a whole branch's report.
	ErrorReason string `json:"errorReason,omitempty"`
	// Bodies has one entry for each of Resources, in the same order.
	Bodies []Body `json:"bodies,omitempty"`
	// Unlisted are the hooks, until the review has read them.
	Unlisted []Object `json:"-"`
	// Metadata holds the values that notify.valuesAsMetadata selects, by metadata key.
	Metadata map[string]string `json:"metadata,omitempty"`
}

// Body is an object before and after the merge, masked. A Create has no Before, a Delete no After.
type Body struct {
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
}

// ForRelease wraps one release's result in a document.
func ForRelease(release Release) Document {
	return Document{
		Format:   Format,
		Revision: release.Revision,
		Basis:    release.Basis,
		Verdict:  release.Verdict,
		Summary:  release.Summary,
		Digest:   release.Digest,
		Routine:  release.Routine,
		Releases: []Release{release},
	}
}

// Standing sums the result up for a check.
func (doc Document) Standing() v1alpha1.Standing {
	changes, found := len(doc.Resources) > 0, slices.Clone(doc.Findings)
	for _, release := range doc.Releases {
		changes, found = changes || len(release.Resources) > 0, append(found, release.Findings...)
	}
	return v1alpha1.StandingOf(doc.Verdict, changes, found)
}

// branchFindings are the findings about a whole branch, led by what kept it from being computed.
func (doc Document) branchFindings() []v1alpha1.Finding {
	if doc.Error == "" {
		return doc.Findings
	}
	return append([]v1alpha1.Finding{{Code: "Unknown", Severity: v1alpha1.SeverityUnknown, Message: doc.Error}}, doc.Findings...)
}

// plain returns what a whole branch does outside releases, in the form of a release's result.
func (doc Document) plain() v1alpha1.Result {
	return v1alpha1.Result{Images: doc.Images, Resources: doc.Resources, Drift: doc.Drift}
}
