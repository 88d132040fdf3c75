package ui

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/previews"
	"github.com/releasepreview/releasepreview/internal/report"
)

// address names a preview as its URL does, so Kind is in lower case.
type address struct {
	Namespace string `json:"namespace"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
}

func (a address) String() string { return a.Namespace + "/" + a.Kind + "/" + a.Name }

// row is a preview as the list has it. It holds nothing that is not in the preview itself.
type row struct {
	address
	// Owner is the address of the tracker or BranchPreview that made it.
	Owner         string `json:"owner,omitempty"`
	Cluster       string `json:"cluster,omitempty"`
	Release       string `json:"release,omitempty"`
	Revision      string `json:"revision,omitempty"`
	ChangeRequest string `json:"changeRequest,omitempty"`
	// Verdict is absent for a tracker that works.
	Verdict v1alpha1.Verdict `json:"verdict,omitempty"`
	Routine bool             `json:"routine,omitempty"`
	// Violates is set if the result breaks the policy.
	Violates bool   `json:"violates,omitempty"`
	Summary  string `json:"summary"`
	// Outdated says why the result is not current.
	Outdated string `json:"outdated,omitempty"`
	// Codes are those of the findings that are more than notes.
	Codes   []string  `json:"codes,omitempty"`
	Created time.Time `json:"created"`
	// Result changes when the report does. It is absent until there is one.
	Result string `json:"result,omitempty"`
}

func noChildren(string) *v1alpha1.ReleasePreview { return nil }

// line makes a text fit for one line of the list.
func line(text string) string {
	const maxRunes = 300
	text = strings.Join(strings.Fields(text), " ")
	if short := fmt.Sprintf("%.*s", maxRunes, text); len(short) < len(text) {
		text = short + "…"
	}
	return report.Visible(text)
}

func rowOf(p previews.Preview) row {
	doc := p.FromStatus(noChildren)
	r := row{
		address: address{p.GetNamespace(), strings.ToLower(p.Kind), p.GetName()},
		Cluster: line(doc.Cluster), Revision: line(report.ShortRevision(p.Revision)), Verdict: p.CurrentVerdict(),
		Summary: line(cmp.Or(p.Outdated(), p.Failure(), p.Summary)), Outdated: p.Outdated(), Created: p.GetCreationTimestamp().UTC(),
	}
	if owner := metav1.GetControllerOf(p); owner != nil {
		r.Owner = address{r.Namespace, strings.ToLower(owner.Kind), owner.Name}.String()
	}
	if p.Verdict != "" {
		r.Result = lru.Key(p.GetUID(), p.Report, doc)
	}
	findings := doc.Findings
	switch typed := p.Object.(type) {
	case *v1alpha1.ReleasePreview:
		r.Release, findings = line(doc.Releases[0].Namespace+"/"+doc.Releases[0].Name), typed.Status.Findings
	case *v1alpha1.BranchPreview:
		r.ChangeRequest = typed.Spec.ChangeRequest
	case *v1alpha1.BranchTracker:
		if p.Outdated()+p.Failure() == "" {
			r.Verdict = ""
		}
	}
	if r.Verdict != p.Verdict || r.Outdated != "" {
		return r
	}
	r.Routine, r.Violates = doc.Routine, p.Standing.Violates
	for _, finding := range findings {
		if code := line(string(finding.Code)); finding.Severity != v1alpha1.SeverityNote && !slices.Contains(r.Codes, code) {
			r.Codes = append(r.Codes, code)
		}
	}
	return r
}

// rank puts what breaks the policy first among its verdict, and working trackers last.
func (r row) rank() int {
	switch {
	case r.Verdict == "":
		return -1
	case r.Violates:
		return 2*r.Verdict.Rank() + 1
	}
	return 2 * r.Verdict.Rank()
}

// list answers with the previews that the viewer may get, worst first.
func (s *server) list(ctx context.Context, viewer Viewer, _ *http.Request) ([]byte, error) {
	rows, gaps, err := s.index.rows()
	if err == nil {
		rows, err = s.access.visible(ctx, viewer, rows)
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(b.rank()-a.rank(), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
	return json.Marshal(struct {
		Viewer string   `json:"viewer,omitempty"`
		Rows   []row    `json:"rows,omitempty"`
		Gaps   []string `json:"gaps,omitempty"`
	}{line(viewer.Name), rows, gaps})
}

// row answers with one preview, read afresh.
func (s *server) row(ctx context.Context, viewer Viewer, r *http.Request) ([]byte, error) {
	p, err := s.get(ctx, viewer, addressIn(r))
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Viewer string `json:"viewer,omitempty"`
		Row    row    `json:"row"`
	}{line(viewer.Name), rowOf(p)})
}

func addressIn(r *http.Request) address {
	return address{r.PathValue("namespace"), r.PathValue("kind"), r.PathValue("name")}
}
