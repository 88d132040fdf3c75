package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"strings"
)

var (
	//go:embed html/page.html
	pageHTML string
	//go:embed html/page.css
	pageCSS string
	//go:embed html/page.js
	pageJS string
	//go:embed html/cards.js
	cardsJS string
	//go:embed html/overview.js
	overviewJS string
	//go:embed html/report.js
	reportJS string
)

// Frame is the page that shows reports, with what one use of it adds to its style and script.
type Frame struct {
	Style, Script string
	// Fetches lets the script make requests to the page's own origin.
	Fetches bool
}

// HTML writes the document as one file that loads nothing else.
// The report travels as JSON, and the page builds only the part that is on screen.
func HTML(w io.Writer, doc Document) error {
	view := pageOf(doc)
	return WriteFrame(w, Frame{Script: "startReport();\nshowReport(pageData);\n"}, view.Headline, view.Summary, view)
}

// PageData returns the JSON that the script's showReport takes.
func PageData(doc Document) (json.RawMessage, error) { return json.Marshal(pageOf(doc)) }

// Visible spells out the characters of a text that could reorder it or hide in it.
func Visible(text string) string { return visible(text) }

// ShortRevision cuts the hash in a revision to the length that people quote.
func ShortRevision(revision string) string { return shortRevision(revision) }

// WriteFrame writes the page. Its script has data as pageData.
func WriteFrame[T any](w io.Writer, frame Frame, headline, summary string, data T) error {
	// Marshal escapes <, > and &, so no text can end the script element.
	encoded, err := json.Marshal(data)
	if err != nil {
		return fmt.Errorf("encoding the report: %w", err)
	}
	_, err = strings.NewReplacer(
		"{{policy}}", frame.Policy(),
		"{{headline}}", html.EscapeString(headline),
		"{{summary}}", html.EscapeString(summary),
		"{{style}}", frame.style(),
		"{{script}}", frame.script(),
		"{{data}}", string(encoded),
	).WriteString(w, pageHTML)
	return err
}

// Policy is the Content-Security-Policy: only the page's own style and script apply, and no text can be parsed as markup.
func (f Frame) Policy() string {
	policy := fmt.Sprintf("default-src 'none'; style-src '%s'; script-src '%s'; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
		sourceHash(f.style()), sourceHash(f.script()))
	if f.Fetches {
		policy += "; connect-src 'self'"
	}
	return policy
}

func (f Frame) style() string  { return pageCSS + f.Style }
func (f Frame) script() string { return pageJS + cardsJS + overviewJS + reportJS + f.Script }

// sourceHash hashes as a browser does, which reads CRLF as LF.
func sourceHash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
