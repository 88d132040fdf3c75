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
	"github.com/releasepreview/releasepreview/internal/lru"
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
	Created   time.Time        `json:"created,omitzero"`
	Routine   bool             `json:"routine,omitempty"`
	// Contexts are those with this result, under --contexts.
	Contexts []string `json:"contexts,omitempty"`

	// id is how the command line spells it, and result a digest that is equal in clusters with the same result.
	id, result string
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
	a.bindContexts(cmd)
	return cmd
}

func (a *app) list(ctx context.Context, o *listOptions) error {
	if a.manyClusters() {
		return a.listContexts(ctx, o)
	}
	rows, namespace, err := a.readRows(ctx, o)
	if err != nil {
		return err
	}
	return a.writeRows(o, rows, fmt.Sprintf("namespace %q", namespace), 0)
}

func (a *app) readRows(ctx context.Context, o *listOptions) (rows []listed, namespace string, _ error) {
	c, err := a.connect()
	if err != nil {
		return nil, "", err
	}
	if !o.allNamespaces {
		namespace = c.namespace
	}
	previews, err := c.listPreviews(ctx, namespace)
	return listRows(previews), namespace, err
}

// listContexts gives a cluster that cannot be listed a row of its own, and then fails.
func (a *app) listContexts(ctx context.Context, o *listOptions) error {
	answers, err := askClusters(a, concurrentClusters, func(one *app) []listed {
		rows, _, err := one.readRows(ctx, o)
		if err != nil {
			_, cause := explain(err)
			return []listed{{Verdict: v1alpha1.VerdictUnknown, Summary: cause}}
		}
		return rows
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	var each []inCluster[listed]
	for _, answer := range answers {
		for _, row := range answer.value {
			each = append(each, inCluster[listed]{answer.context, row})
		}
	}
	rows, unreached := []listed{}, false
	for _, group := range groupEqual(each, func(row listed) (v1alpha1.Verdict, string) {
		return row.Verdict, lru.Key(row.Namespace, row.id, row.Release, row.Revision, row.Verdict, row.Summary, row.result)
	}) {
		group.value.Contexts = group.contexts
		rows, unreached = append(rows, group.value), unreached || group.value.id == ""
	}
	sortRows(rows)
	if err := a.writeRows(o, rows, "that namespace of any cluster", len(answers)); err != nil || !unreached {
		return err
	}
	return exit{code: exitError}
}

// writeRows takes the number of clusters under --contexts, and otherwise 0.
func (a *app) writeRows(o *listOptions, rows []listed, place string, clusters int) error {
	cells := listCells(rows, o.allNamespaces, clusters)
	switch {
	case o.format.value == formatJSON:
		return writeJSON(a.Out, rows)
	case len(rows) == 0 && o.allNamespaces:
		a.tell(`No previews; "kubectl preview create" makes one.`)
		return nil
	case len(rows) == 0:
		a.tell("No previews in %s; -A lists every namespace.", place)
		return nil
	case o.format.value == formatMarkdown:
		return writeMarkdownTable(a.Out, cells)
	}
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
			Kind: p.Kind, Namespace: p.GetNamespace(), Name: p.GetName(), id: p.String(), Created: p.GetCreationTimestamp().UTC(),
			Branch: p.Branch, Revision: p.Revision, Verdict: p.CurrentVerdict(), Summary: cmp.Or(p.Outdated(), p.Failure(), p.Summary),
		}
		switch typed := p.Object.(type) {
		case *v1alpha1.ReleasePreview:
			row.Release = strings.TrimPrefix(typed.Spec.ReleaseRef.Namespace+"/"+typed.Spec.ReleaseRef.Name, "/")
			s := typed.Status
			row.Routine, row.result = s.Routine, lru.Key(s.Chart, s.Values, s.Resources, s.Drift, s.Findings)
		case *v1alpha1.BranchPreview:
			s := typed.Status
			row.Routine, row.result = s.Routine, lru.Key(s.Releases, s.Resources, s.Drift, s.Findings)
		case *v1alpha1.BranchTracker:
			if p.Outdated() == "" && p.Failure() == "" {
				row.Verdict = worstTracked(typed, previews)
			}
		}
		row.Routine = row.Routine && row.Verdict == v1alpha1.VerdictChanges
		rows = append(rows, row)
	}
	sortRows(rows)
	return rows
}

func sortRows(rows []listed) {
	slices.SortStableFunc(rows, func(a, b listed) int {
		return cmp.Or(cmp.Compare(b.Verdict.Rank(), a.Verdict.Rank()), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.id, b.id))
	})
}

func worstTracked(tracker *v1alpha1.BranchTracker, previews []preview) v1alpha1.Verdict {
	worst := v1alpha1.VerdictNoChanges
	for _, tracked := range tracker.Status.Previews {
		verdict := v1alpha1.VerdictUnknown
		for _, p := range previews {
			if p.Kind == v1alpha1.BranchPreviewKind && p.GetNamespace() == tracker.Namespace && p.GetName() == tracked.Name {
				verdict = p.CurrentVerdict()
			}
		}
		if verdict.Rank() > worst.Rank() {
			worst = verdict
		}
	}
	for _, past := range pastTurns(tracker) {
		if past.CurrentVerdict().Rank() > worst.Rank() {
			worst = past.CurrentVerdict()
		}
	}
	return worst
}

func listCells(rows []listed, withNamespace bool, clusters int) [][]string {
	const summaryLength = 100
	cells := [][]string{{"NAMESPACE", "NAME", "RELEASE", "BRANCH", "VERDICT", "AGE", "SUMMARY"}}
	for _, row := range rows {
		summary := oneLine(row.Summary)
		if utf8.RuneCountInString(summary) > summaryLength {
			summary = fmt.Sprintf("%.*s…", summaryLength-1, summary)
		}
		age := "-"
		if !row.Created.IsZero() {
			age = duration.HumanDuration(time.Since(row.Created))
		}
		cells = append(cells, []string{
			cmp.Or(row.Namespace, "-"), cmp.Or(row.id, "-"), cmp.Or(oneLine(row.Release), "-"), cmp.Or(oneLine(row.Branch), "-"), oneLine(string(row.Verdict)),
			age, cmp.Or(summary, "-"),
		})
	}
	if clusters > 0 {
		const column = 2
		cells[0] = slices.Insert(cells[0], column, "CLUSTERS")
		for i, row := range rows {
			text := fewContexts(row.Contexts)
			if len(row.Contexts) > 1 {
				text = fmt.Sprintf("the same in %d of %d: %s", len(row.Contexts), clusters, text)
			}
			cells[i+1] = slices.Insert(cells[i+1], column, oneLine(text))
		}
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
