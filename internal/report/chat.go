package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// BranchKind is the kind of a document that covers a whole branch.
const BranchKind = "BranchPreview"

// Chat writes the document as one message that stays within limit.
func Chat(doc Document, markup Markup, limit Size) string {
	d := chatDetail
	if markup == Comment {
		d = commentDetail
	}
	var m *message
	if doc.isBranch() {
		m = branchMessage(doc, d)
	} else {
		m = releaseMessage(doc, d)
	}
	var shown []highlight
	m.headline, shown = firstLine(doc)
	m.abridgeDigests(shown)
	if doc.showsTip() {
		m.lead = append(m.lead, "⚠️ "+tipWarning(doc))
	}
	m.lead = append(m.lead, doc.standingLines()...)
	m.footer, m.link = footer(doc), doc.Link
	return m.fit(markup, limit)
}

// Markdown writes the document as a pull request comment of at most limit characters. Zero is no limit.
func Markdown(doc Document, limit int) string { return Chat(doc, Comment, Size{Chars: limit}) }

func (doc Document) isBranch() bool {
	return doc.Kind == BranchKind || len(doc.Releases) != 1 || len(doc.Resources)+len(doc.Findings) > 0
}

func (r Release) id() string { return strings.TrimPrefix(r.Namespace+"/"+r.Name, "/") }

func (r Release) summary() string {
	if r.Summary != "" {
		return r.Summary
	}
	return Summary(r.Result)
}

func verdictOrUnknown(v v1alpha1.Verdict) v1alpha1.Verdict {
	if v == "" {
		return v1alpha1.VerdictUnknown
	}
	return v
}

// headline says in one sentence what merging does.
func headline(doc Document) string {
	verdict := verdictOrUnknown(doc.Verdict)
	merging := inCluster(doc.Cluster, fmt.Sprintf("%s: merging %s ", verdict, branchOf(doc.Revision)))
	grave := graveFindings(doc)
	if doc.isBranch() {
		if len(grave) > 0 {
			return merging + graveText(grave)
		}
		return merging + branchEffect(doc)
	}
	sentence := merging + fmt.Sprintf(releaseEffect(verdict, doc.Releases[0].Action), doc.Releases[0].id())
	if len(grave) > 0 {
		sentence += " and " + graveText(grave)
	}
	return sentence
}

func releaseEffect(verdict v1alpha1.Verdict, action v1alpha1.Action) string {
	switch {
	case verdict == v1alpha1.VerdictWillFail:
		return "would fail for %s"
	case verdict == v1alpha1.VerdictUnknown:
		return "has an unknown effect on %s"
	case verdict == v1alpha1.VerdictNoChanges:
		return "leaves %s as it is"
	case action == v1alpha1.ActionNone || action == "":
		return "affects %s"
	}
	return strings.ToLower(strings.ReplaceAll(string(action), "%", "")) + "s %s"
}

func releaseMessage(doc Document, d detail) *message {
	release := doc.Releases[0]
	m := &message{}
	if release.Error != "" {
		m.lead = []string{"Cause: " + oneLine(release.Error)}
	} else {
		m.lead = []string{release.summary()}
	}
	serious, notes := splitNotes(release.Findings)
	m.sections = append([]*section{findingSection(serious, d)}, changeSections(release.Result, d)...)
	m.sections = append(m.sections, noteSection(notes, d))
	return m
}

// standingLines say what the verdict does not.
func (doc Document) standingLines() []string {
	switch {
	case doc.Standing().Violates:
		return []string{"It breaks the policy, so its checks fail."}
	case doc.Routine:
		return []string{"Routine: only versions change, each within its major."}
	}
	return nil
}

// showsTip is false after a conflict, when nothing is previewed at all.
func (doc Document) showsTip() bool {
	conflict := func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.MergeConflict }
	return doc.Basis == v1alpha1.BasisTip && !slices.ContainsFunc(doc.Findings, conflict) &&
		(len(doc.Releases) == 0 || !slices.ContainsFunc(doc.Releases[0].Findings, conflict))
}

func tipWarning(doc Document) string {
	warning := "This previews the branch's tip, not the merge: what only production has may show as reverted."
	if doc.BasisReason != "" {
		warning += " Cause: " + clip(oneLine(doc.BasisReason), maxCodeLine)
	}
	return warning
}

// footer names the preview, which also keeps the messages of two previews from being taken for duplicates.
func footer(doc Document) string {
	if doc.Name == "" {
		return ""
	}
	name := doc.Name
	if doc.Kind == BranchKind {
		name = "bp/" + name
	}
	return fmt.Sprintf("Details: kubectl preview diff %s -n %s", name, doc.Namespace)
}
