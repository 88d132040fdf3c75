package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

type listOptions struct {
	allNamespaces bool
	format        choice
	color         colorFlag
}

// listed is one row of the list.
type listed struct {
	Kind      string           `json:"kind"`
	Namespace string           `json:"namespace"`
	Name      string           `json:"name"`
	Release   string           `json:"release,omitempty"`
	Branch    string           `json:"branch,omitempty"`
	Revision  string           `json:"revision,omitempty"`
	Verdict   v1alpha1.Verdict `json:"verdict"`
	Summary   string           `json:"summary"`
	Created   time.Time        `json:"created"`

	id string
}

func (a *app) listCommand() *cobra.Command {
	o := &listOptions{}
	cmd := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List previews, worst first",
		Long: "List ReleasePreviews (rp), BranchPreviews (bp) and BranchTrackers (bt), worst first.\nA result that is out of date shows as Unknown.",
		Args: arguments(0, 0, ""), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.list(cmd.Context(), o) },
	}
	cmd.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "List in every namespace.")
	o.format.bindFormat(cmd, formatText, formatMarkdown, formatJSON)
	o.color.bindTo(cmd)
	return cmd
}

func (a *app) list(ctx context.Context, o *listOptions) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	namespace := c.namespace
	if o.allNamespaces {
		namespace = ""
	}
	previews, err := c.listPreviews(ctx, namespace)
	if err != nil {
		return err
	}
	rows := listRows(previews)
	switch {
	case o.format.value == formatJSON:
		return writeJSON(a.Out, rows)
	case len(rows) == 0 && o.allNamespaces:
		a.tell(`No previews; "kubectl preview create" makes one.`)
		return nil
	case len(rows) == 0:
		a.tell("No previews in namespace %q; -A lists every namespace.", namespace)
		return nil
	case o.format.value == formatMarkdown:
		return writeMarkdownTable(a.Out, listCells(rows, o.allNamespaces))
	}
	cells := listCells(rows, o.allNamespaces)
	verdictColumn, colored := slices.Index(cells[0], "VERDICT"), o.color.on(a.Out)
	return writeTable(a.Out, cells, func(row, column int, text string) string {
		if colored && row > 0 && column == verdictColumn {
			return report.VerdictColor(rows[row-1].Verdict).Paint(text)
		}
		return text
	})
}

func listRows(previews []preview) []listed {
	rows := make([]listed, 0, len(previews))
	for _, p := range previews {
		row := listed{
			Kind: p.kind, Namespace: p.GetNamespace(), Name: p.GetName(), id: p.String(), Created: p.GetCreationTimestamp().UTC(),
			Branch: p.branch, Revision: p.revision, Verdict: p.currentVerdict(), Summary: cmp.Or(p.outdated(), p.failure(), p.summary),
		}
		switch typed := p.Object.(type) {
		case *v1alpha1.ReleasePreview:
			row.Release = strings.TrimPrefix(typed.Spec.ReleaseRef.Namespace+"/"+typed.Spec.ReleaseRef.Name, "/")
		case *v1alpha1.BranchTracker:
			if p.outdated() == "" && p.failure() == "" {
				row.Verdict = worstTracked(typed, previews)
			}
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b listed) int {
		return cmp.Or(cmp.Compare(b.Verdict.Rank(), a.Verdict.Rank()), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.id, b.id))
	})
	return rows
}

func worstTracked(tracker *v1alpha1.BranchTracker, previews []preview) v1alpha1.Verdict {
	worst := v1alpha1.VerdictNoChanges
	for _, tracked := range tracker.Status.Previews {
		verdict := v1alpha1.VerdictUnknown
		for _, p := range previews {
			if p.kind == v1alpha1.BranchPreviewKind && p.GetNamespace() == tracker.Namespace && p.GetName() == tracked.Name {
				verdict = p.currentVerdict()
			}
		}
		if verdict.Rank() > worst.Rank() {
			worst = verdict
		}
	}
	return worst
}

func listCells(rows []listed, withNamespace bool) [][]string {
	const summaryLength = 100
	cells := [][]string{{"NAMESPACE", "NAME", "RELEASE", "BRANCH", "VERDICT", "AGE", "SUMMARY"}}
	for _, row := range rows {
		summary := oneLine(row.Summary)
		if utf8.RuneCountInString(summary) > summaryLength {
			summary = fmt.Sprintf("%.*s…", summaryLength-1, summary)
		}
		cells = append(cells, []string{
			row.Namespace, row.id, cmp.Or(oneLine(row.Release), "-"), cmp.Or(oneLine(row.Branch), "-"), oneLine(string(row.Verdict)),
			duration.HumanDuration(time.Since(row.Created)), cmp.Or(summary, "-"),
		})
	}
	for i := 0; !withNamespace && i < len(cells); i++ {
		cells[i] = cells[i][1:]
	}
	return cells
}

// writeTable aligns cells as kubectl does. decorate may add escapes, which take no room.
func writeTable(out io.Writer, cells [][]string, decorate func(row, column int, text string) string) error {
	const gap = 3
	widths := make([]int, len(cells[0]))
	for _, row := range cells {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var table strings.Builder
	for r, row := range cells {
		for i, cell := range row {
			table.WriteString(decorate(r, i, cell))
			if i < len(row)-1 {
				table.WriteString(strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell)+gap))
			}
		}
		table.WriteByte('\n')
	}
	_, err := io.WriteString(out, table.String())
	return err
}

// writeMarkdownTable puts every cell in a code span, where it can neither link nor mention.
func writeMarkdownTable(out io.Writer, cells [][]string) error {
	inert := strings.NewReplacer("`", "'", "|", "¦")
	lines := []string{"| " + strings.Join(cells[0], " | ") + " |", strings.Repeat("|---", len(cells[0])) + "|"}
	for _, row := range cells[1:] {
		line := "|"
		for _, cell := range row {
			line += " `" + inert.Replace(cell) + "` |"
		}
		lines = append(lines, line)
	}
	_, err := io.WriteString(out, strings.Join(lines, "\n")+"\n")
	return err
}
