package report

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

var hostileWords = []string{
	"@everyone", "@here", "x@channel", "@room", "@octocat", "@@octocat", "&#64;octocat", "&commat;octocat", "<!channel>", "<@U123>", "<#C1>",
	"<users/all>", "<at id=all>", "<<b>", "```", "````", "`", "~~~", "\n", "\r\n", "\n```\n", "\n/merge\n", "</details>", "</summary>", "</script>", "<!--",
	"<img src=x>", "[click](//host.invalid)", "![x](y)", "# title", "| a | b |", "\x1b[2J", "\x1b]0;t\a", "\u009b", "\u202e", "\u2066",
	"\xff", "🙂", "é", "\\", "%s", "{{data}}", " ", "    ", "word", "- ", "**", "@", "<", "&", "]", "(", "#12",
}

type hostile struct{ *rand.Rand }

func (h hostile) text() string {
	var b strings.Builder
	for range 1 + h.IntN(5) {
		b.WriteString(hostileWords[h.IntN(len(hostileWords))])
	}
	if h.IntN(20) == 0 {
		return strings.Repeat(b.String(), 100)
	}
	return b.String()
}

func (h hostile) field() v1alpha1.FieldChange {
	return field(h.text(), quoted(h.text()), quoted(h.text()))
}

func (h hostile) release() Release {
	r := bump(h.text(), h.text())
	r.Chart = &v1alpha1.ChartChange{Name: h.text(), Version: v1alpha1.Transition{From: h.text(), To: h.text()}}
	r.Production.Reason = h.text()
	if h.IntN(5) == 0 {
		r.Error = h.text()
	}
	for range h.IntN(8) {
		change := object(v1alpha1.ResourceUpdate, h.text(), h.text(), h.text(), h.field(), h.field())
		r.Values = append(r.Values, v1alpha1.ValueChange{FieldChange: h.field(), Source: h.text()})
		r.Resources, r.Drift = append(r.Resources, change), append(r.Drift, change)
		r.Bodies = append(r.Bodies, Body{[]byte(`{"a":` + quoted(h.text()) + `}`), []byte(`{` + quoted(h.text()) + `:1}`)})
		r.Images = append(r.Images, v1alpha1.ImageChange{Name: h.text(), Transition: v1alpha1.Transition{To: h.text()}})
		r.Hooks = append(r.Hooks, v1alpha1.Hook{Kind: h.text(), Name: h.text(), Event: h.text()})
		r.Findings = append(r.Findings, v1alpha1.NewFinding(v1alpha1.Prune, "Namespace/"+h.text(), h.text()),
			v1alpha1.NewFinding(v1alpha1.UnusedValue, h.text(), h.text()))
	}
	return finish(r)
}

func (h hostile) document() Document {
	doc := named(h.release())
	if h.IntN(2) == 0 {
		doc = branch(v1alpha1.VerdictRisky, h.release(), h.release(), h.release())
	}
	doc.Revision, doc.Basis, doc.BasisReason = h.text()+"@sha1:abc", v1alpha1.BasisTip, h.text()
	return doc
}

var (
	pings = regexp.MustCompile(`(?i)@(everyone|here|channel|room)|(^|[^a-z0-9])@\w|<[!@#]`)
	tags  = regexp.MustCompile(`<[a-z/]`)
	links = regexp.MustCompile(`\]\(`)
)

func TestMessagesFitAndStayText(t *testing.T) {
	h := hostile{rand.New(rand.NewPCG(3, 4))}
	for range 60 {
		doc := h.document()
		r := doc.Releases[0]
		upgrade := Upgrade{Name: r.Name, Chart: *r.Chart, Values: r.Values, Commit: h.text(), CommitSubject: h.text(), Matched: new(false), Mismatch: h.text()}
		for markup := Plain; markup <= Comment; markup++ {
			limit := []Size{{Chars: 1 + h.IntN(300)}, {Chars: 1 + h.IntN(8000)}, {Bytes: 9 + h.IntN(20000)}, {}}[h.IntN(4)]
			for _, got := range []string{Chat(doc, markup, limit), Landed(upgrade, markup, limit)} {
				if limit.Chars > 0 && utf8.RuneCountInString(got) > limit.Chars || limit.Bytes > 0 && len(quoted(got)) > limit.Bytes {
					t.Fatalf("markup %d passes %+v:\n%s", markup, limit, got)
				}
				checkMessage(t, markup, got)
			}
			checkMessage(t, markup, "revision: "+markup.Field(h.text(), 100))
		}
		checkTerminal(t, doc)
		checkPage(t, doc)
	}
}

func checkMessage(t *testing.T, markup Markup, got string) {
	t.Helper()
	checkControls(t, got)
	forbidden := []*regexp.Regexp{pings, tags, links}
	switch markup {
	case Comment:
		checkComment(t, got)
		return
	case Plain:
		forbidden = forbidden[:1]
	case GoogleChat:
		got, forbidden = strings.NewReplacer("<b>", " ", "</b>", " ", "<br>", " ").Replace(got), forbidden[:2]
	case Slack:
		forbidden = forbidden[:2]
	}
	for _, pattern := range forbidden {
		if match := pattern.FindString(got); match != "" {
			t.Fatalf("markup %d lets %q through:\n%s", markup, match, got)
		}
	}
	if markup == Plain || markup == GoogleChat {
		return
	}
	fences := 0
	for line := range strings.SplitSeq(got, "\n") {
		if line == "```" || line == "```diff" {
			fences++
		} else if strings.Contains(line, "``") {
			t.Fatalf("markup %d: %q can end a code block", markup, line)
		}
	}
	if fences%2 != 0 {
		t.Fatalf("markup %d leaves a code block open:\n%s", markup, got)
	}
}

// checkComment renders the Markdown, and looks for elements that we do not write and mentions outside code.
func checkComment(t *testing.T, got string) {
	t.Helper()
	var rendered strings.Builder
	renderer := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()))
	if err := renderer.Convert([]byte(got), &rendered); err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(strings.NewReader(rendered.String()))
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		switch {
		case node.Type == html.TextNode && node.Parent.Data == "code":
		case node.Type == html.TextNode && !commentPings.MatchString(node.Data):
		case node.Type == html.ElementNode && strings.Contains(" html head body p strong pre code details summary ", " "+node.Data+" "):
		default:
			t.Fatalf("%q got into the comment:\n%s", node.Data, got)
		}
	}
	if strings.Contains(got, "<!--") {
		t.Fatalf("the comment could forge a marker:\n%s", got)
	}
}

// commentPings matches a mention, a link to an issue, and a GitLab quick action.
var commentPings = regexp.MustCompile(`(?m)(^|[^a-zA-Z0-9])@\w|#\d|^/\w`)

func checkControls(t *testing.T, got string) {
	t.Helper()
	if !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool {
		return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}) {
		t.Fatalf("control characters in %q", got)
	}
}

var ownColors = regexp.MustCompile(`(?m)^\x1b\[[0-9;]+m|\x1b\[0m$`)

func checkTerminal(t *testing.T, doc Document) {
	t.Helper()
	got := text(t, doc, TextOptions{ShowAll: true, Context: 3})
	checkControls(t, got)
	if colored := text(t, doc, TextOptions{ShowAll: true, Context: 3, Color: true}); ownColors.ReplaceAllString(colored, "") != got {
		t.Fatalf("colour changes the text:\n%q", colored)
	}
}

// checkPage compares the page's elements with those of an empty report.
func checkPage(t *testing.T, doc Document) {
	t.Helper()
	elements := func(doc Document) (names string) {
		var b strings.Builder
		if err := HTML(&b, doc); err != nil {
			t.Fatal(err)
		}
		root, err := html.Parse(strings.NewReader(b.String()))
		if err != nil {
			t.Fatal(err)
		}
		for node := range root.Descendants() {
			if node.Type != html.TextNode {
				names += node.Data + strings.Repeat("=", len(node.Attr)) + " "
			}
		}
		return names
	}
	if got, want := elements(doc), elements(Document{}); got != want {
		t.Fatalf("the page has\n%s\nwant\n%s", got, want)
	}
}
