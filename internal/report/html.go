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
)

// HTML writes the document as one file that loads nothing else.
// The report travels as JSON, and the page builds only the part that is on screen.
func HTML(w io.Writer, doc Document) error {
	view := pageOf(doc)
	// Marshal escapes <, > and &, so no text can end the script element.
	data, err := json.Marshal(view)
	if err != nil {
		return fmt.Errorf("encoding the report: %w", err)
	}
	_, err = strings.NewReplacer(
		"{{policy}}", fmt.Sprintf("default-src 'none'; style-src '%s'; script-src '%s'", sourceHash(pageCSS), sourceHash(pageJS)),
		"{{verdict}}", html.EscapeString(view.Verdict),
		"{{headline}}", html.EscapeString(view.Headline),
		"{{summary}}", html.EscapeString(view.Summary),
		"{{style}}", pageCSS,
		"{{script}}", pageJS,
		"{{data}}", string(data),
	).WriteString(w, pageHTML)
	return err
}

// sourceHash hashes as a browser does, which reads CRLF as LF.
func sourceHash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
