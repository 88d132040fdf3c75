package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/releasepreview/releasepreview/internal/report"
)

// The output formats.
const (
	formatText     = "text"
	formatMarkdown = "markdown"
	formatJSON     = "json"
	formatHTML     = "html"
	formatYAML     = "yaml"
)

// choice is a flag that takes one of a few words. The first is its default.
type choice struct {
	value   string
	options []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.options, "|") }

func (c *choice) Set(typed string) error {
	if !slices.Contains(c.options, strings.ToLower(typed)) {
		return errors.New("no such choice" + suggestOrList(typed, c.options))
	}
	c.value = strings.ToLower(typed)
	return nil
}

func (c *choice) bind(cmd *cobra.Command, name, shorthand, usage string, options ...string) {
	c.value, c.options = options[0], options
	cmd.Flags().VarP(c, name, shorthand, usage)
	completeFlag(cmd, name, cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp))
}

func (c *choice) bindFormat(cmd *cobra.Command, formats ...string) {
	c.bind(cmd, "output", "o", "Output format.", formats...)
}

// colorFlag is --color.
type colorFlag struct{ choice }

func (c *colorFlag) bindTo(cmd *cobra.Command) {
	c.bind(cmd, "color", "", "Colour text. auto does on a terminal, unless NO_COLOR is set.", "auto", "always", "never")
}

func (c *colorFlag) on(out io.Writer) bool {
	return c.value == "always" || c.value == "auto" && os.Getenv("NO_COLOR") == "" && columns(out) > 0
}

// reportOutput says how a report is written.
type reportOutput struct {
	format   choice
	color    colorFlag
	showAll  bool
	context  int
	maxChars int
}

func (o *reportOutput) bind(cmd *cobra.Command) {
	o.format.bindFormat(cmd, formatText, formatMarkdown, formatJSON, formatHTML)
	o.color.bindTo(cmd)
	cmd.Flags().BoolVar(&o.showAll, "show-all", false, "In text, open CRDs and changes to labels alone.")
	cmd.Flags().IntVarP(&o.context, "unified", "U", 3, "In text, the lines of context around a change; -1 shows whole objects.")
	cmd.Flags().IntVar(&o.maxChars, "max-chars", 0, "Shorten Markdown to this length, such as 65536 for a GitHub comment.")
}

func (o *reportOutput) write(out io.Writer, doc report.Document) error {
	switch o.format.value {
	case formatMarkdown:
		_, err := io.WriteString(out, strings.TrimRight(report.Markdown(doc, max(o.maxChars-1, min(o.maxChars, 1), 0)), "\n")+"\n")
		return err
	case formatHTML:
		return report.HTML(out, doc)
	case formatJSON:
		data, err := report.Encode(doc)
		if err != nil {
			return err
		}
		var indented bytes.Buffer
		if err := json.Indent(&indented, append(data, '\n'), "", "  "); err != nil {
			return err
		}
		_, err = indented.WriteTo(out)
		return err
	default:
		return report.Text(out, doc, report.TextOptions{Color: o.color.on(out), ShowAll: o.showAll, Context: o.context})
	}
}

func writeJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
