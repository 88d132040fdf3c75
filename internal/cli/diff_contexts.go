package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/report"
)

// clustersFormat names the version of the JSON that diff writes for several clusters.
const clustersFormat = "releasepreview.dev/clusters/v1"

type clustersReport struct {
	Format string `json:"format"`
	// Verdict is the worst of all.
	Verdict v1alpha1.Verdict `json:"verdict"`
	Results []clustersResult `json:"results"`
}

type clustersResult struct {
	Contexts []string        `json:"contexts"`
	Report   json.RawMessage `json:"report"`
}

// diffContexts shows each different report once. limit is how many clusters are read at a time.
func (a *app) diffContexts(ctx context.Context, output *reportOutput, limit int, read func(*app) (report.Document, error)) error {
	if output.format.value == formatHTML {
		return errors.New("-o html shows one cluster; use --context, or another format")
	}
	answers, err := askClusters(a, limit, func(one *app) report.Document {
		doc, err := read(one)
		if err != nil {
			_, cause := explain(err)
			return report.Document{Kind: report.BranchKind, Verdict: v1alpha1.VerdictUnknown, Summary: "not computed", Error: cause}
		}
		return doc
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	groups := groupEqual(answers, func(doc report.Document) (v1alpha1.Verdict, string) { return doc.Verdict, lru.Key(inAnyCluster(doc)) })
	for i, group := range groups {
		if len(group.contexts) > 1 {
			groups[i].value = inAnyCluster(group.value)
		}
	}
	write := output.writeGroups
	if output.format.value == formatJSON {
		write = writeGroupsAsJSON
	}
	if err := write(a.Out, groups, len(answers)); err != nil {
		return err
	}
	return exitFor(groups[0].value.Verdict)
}

// inAnyCluster leaves out what differs between clusters that have the same result. A digest is keyed for its cluster.
func inAnyCluster(doc report.Document) report.Document {
	doc.Cluster, doc.Digest, doc.Releases = "", "", slices.Clone(doc.Releases)
	for i := range doc.Releases {
		release := &doc.Releases[i]
		if release.Digest = ""; release.Production != nil {
			release.Production = &v1alpha1.Production{State: release.Production.State, Reason: release.Production.Reason}
		}
	}
	return doc
}

func writeGroupsAsJSON(out io.Writer, groups []equalResults[report.Document], _ int) error {
	all := clustersReport{Format: clustersFormat, Verdict: groups[0].value.Verdict}
	for _, group := range groups {
		encoded, err := report.Encode(group.value)
		if err != nil {
			return err
		}
		all.Results = append(all.Results, clustersResult{group.contexts, encoded})
	}
	return writeJSON(out, all)
}

// writeGroups writes a line for each group, and then their reports.
func (o *reportOutput) writeGroups(out io.Writer, groups []equalResults[report.Document], total int) error {
	var text strings.Builder
	for _, group := range groups {
		separator := " "
		if len(group.contexts) > 1 {
			separator = ", "
		}
		line := oneLine(string(group.value.Verdict) + separator + where(group.contexts, total))
		switch {
		case o.format.value == formatMarkdown:
			line = "- " + report.Comment.Escape(line)
		case o.color.on(out):
			line = report.VerdictColor(group.value.Verdict).Paint(line)
		}
		text.WriteString(line + "\n")
	}
	each := *o
	if o.color.on(out) {
		each.color.value = "always"
	}
	for i, group := range groups {
		doc := group.value
		if doc.Cluster = fewContexts(group.contexts); o.maxChars > 0 {
			// What an earlier report leaves of its share goes to the later ones.
			each.maxChars = max((o.maxChars-utf8.RuneCountInString(text.String()))/(len(groups)-i)-1, 1)
		}
		text.WriteString("\n")
		if err := each.write(&text, doc); err != nil {
			return err
		}
	}
	if o.format.value == formatMarkdown && o.maxChars > 0 && utf8.RuneCountInString(text.String()) > o.maxChars {
		return fmt.Errorf("--max-chars %d has no room for %d different results", o.maxChars, len(groups))
	}
	_, err := io.WriteString(out, text.String())
	return err
}
