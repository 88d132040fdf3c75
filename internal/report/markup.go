package report

import (
	"html"
	"regexp"
	"strings"
	"unicode/utf16"
)

// Markup is the way in which a service reads a message.
type Markup int

// The markups.
const (
	// Plain is text that nothing interprets, but for mentions.
	Plain Markup = iota
	// Portable is safe in every service at once. Diffs stand in code fences.
	Portable
	// Slack is Slack's mrkdwn.
	Slack
	// Discord is Discord's Markdown.
	Discord
	// Teams is the Markdown of an Adaptive Card, which has no code blocks. It is as safe as Portable.
	Teams
	// GoogleChat is the HTML of a card.
	GoogleChat
	// Comment is the Markdown of GitHub, GitLab and Gitea.
	Comment
)

// With returns a markup that is safe for the readers of both m and other.
func (m Markup) With(other Markup) Markup {
	switch {
	case m == other:
		return m
	case m == Teams || other == Teams:
		return Teams
	}
	return Portable
}

// gap is a zero-width space. It splits a token without showing.
const gap = "\u200b"

var (
	// An @ inside a word, as in main@sha1:… or an address, mentions nobody but a whole room.
	mention    = regexp.MustCompile(`(?i)(?:^|[^a-z0-9])@+|@(?:everyone|here|channel|room|all)`)
	mentionTag = regexp.MustCompile(`<([!@#])`)
	anyTag     = regexp.MustCompile(`<([^ =])`)
	reference  = regexp.MustCompile(`&#?\w+;|[#!]\d`)

	entities    = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	lookalikes  = strings.NewReplacer("`", "'", "*", "∗", "~~", "~"+gap+"~"+gap, "||", "|"+gap+"|"+gap)
	backslashes = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
		"|", `\|`, "~", `\~`, "$", `\$`, "&", "&amp;", "<", "&lt;", ">", "&gt;")
)

func noMentions(s string) string {
	if !strings.Contains(s, "@") {
		return s
	}
	s = mention.ReplaceAllStringFunc(s, func(match string) string { return strings.ReplaceAll(match, "@", "@"+gap) })
	// A match can use up the character that stands before the next one.
	return strings.ReplaceAll(s, gap+"@", gap+"@"+gap)
}

// noReferences splits entities, which could spell an @, and links to issues.
func noReferences(s string) string {
	return reference.ReplaceAllStringFunc(s, func(match string) string {
		return match[:1] + gap + strings.Replace(match[1:], "#", "#"+gap, 1)
	})
}

// inert keeps text from being a mention, a tag or a link in any service.
func inert(s string) string {
	s = anyTag.ReplaceAllString(strings.ReplaceAll(noMentions(s), "<<", "‹‹"), "‹$1")
	return noReferences(strings.ReplaceAll(s, "](", "]"+gap+"("))
}

func noFence(s string) string { return strings.ReplaceAll(s, "`", "`"+gap) }

// Escape returns one line of untrusted text in a form that the service shows as text.
func (m Markup) Escape(s string) string {
	s = visible(s)
	switch m {
	case Plain:
		return mentionTag.ReplaceAllString(noMentions(s), "‹$1")
	case Slack:
		return entities.Replace(lookalikes.Replace(noMentions(s)))
	case GoogleChat:
		return entities.Replace(noMentions(s))
	case Comment:
		return backslashes.Replace(noReferences(noMentions(s)))
	}
	return inert(lookalikes.Replace(s))
}

// Field is Escape for a value of at most limit characters that stands by itself.
func (m Markup) Field(s string, limit int) string { return m.Escape(clip(s, limit)) }

func (m Markup) bold(s string) string {
	switch s = m.Escape(s); m {
	case Slack:
		return "*" + s + "*"
	case Discord, Comment:
		return "**" + s + "**"
	case GoogleChat:
		return "<b>" + s + "</b>"
	}
	return s
}

// prose escapes a line, and keeps its start from being read as a list, a heading or a command.
func (m Markup) prose(s string) string {
	if s = m.Escape(s); m == Plain || m == Slack || m == GoogleChat || s == "" {
		return s
	}
	if lineMarker.MatchString(s) {
		return gap + s
	}
	return s
}

var lineMarker = regexp.MustCompile(`^(?:[-+]+(?: |$)|\d+[.)] |[ #>/=\[_])`)

func (m Markup) code(lines []string) []string {
	out := make([]string, 0, len(lines)+2)
	for _, line := range lines {
		out = append(out, m.codeLine(line))
	}
	open, closing := "```", "```"
	switch m {
	case Plain, Teams, GoogleChat:
		return out
	case Discord:
		open += "diff"
	case Comment:
		for text := strings.Join(out, "\n"); strings.Contains(text, closing); {
			closing += "`"
		}
		open = closing + "diff"
	}
	return append(append([]string{open}, out...), closing)
}

func (m Markup) codeLine(s string) string {
	switch m {
	case Slack:
		return entities.Replace(noFence(noMentions(visible(s))))
	case Discord, Portable:
		return noFence(inert(visible(s)))
	case Comment:
		// notification-controller finds its own comments by a marker in an HTML comment.
		return strings.ReplaceAll(visible(s), "<!--", "<"+gap+"!--")
	case Teams, GoogleChat:
		text := strings.TrimLeft(s, " ")
		return m.prose(strings.Repeat("\u00a0", len(s)-len(text)) + text)
	}
	return m.Escape(s)
}

// htmlText is for the summary of a collapsed section, where Markdown is not read.
func htmlText(s string) string { return html.EscapeString(noReferences(noMentions(visible(s)))) }

func (m Markup) join(lines []string) string {
	switch m {
	case GoogleChat:
		return strings.Join(lines, "<br>")
	case Teams:
		// A single newline is no line break in a card.
		return strings.Join(strings.FieldsFunc(strings.Join(lines, "\n"), func(r rune) bool { return r == '\n' }), "\n\n")
	}
	return strings.Join(lines, "\n")
}

// Size measures text in both of the units that services count. In a limit, zero means none.
type Size struct {
	// Chars counts UTF-16 code units, which is never less than characters.
	Chars int
	// Bytes counts the text as a JSON string.
	Bytes int
}

// SizeOf measures text.
func SizeOf(text string) Size {
	size := Size{Bytes: jsonSize(text)}
	for _, r := range text {
		size.Chars += utf16.RuneLen(r)
	}
	return size
}

// Holds reports whether text is within the limit.
func (limit Size) Holds(text string) bool {
	size := SizeOf(text)
	return (limit.Chars == 0 || size.Chars <= limit.Chars) && (limit.Bytes == 0 || size.Bytes <= limit.Bytes)
}

// Min returns the limit that meets both limits.
func (limit Size) Min(other Size) Size {
	smaller := func(a, b int) int {
		if a == 0 || b == 0 {
			return a + b
		}
		return min(a, b)
	}
	return Size{Chars: smaller(limit.Chars, other.Chars), Bytes: smaller(limit.Bytes, other.Bytes)}
}
