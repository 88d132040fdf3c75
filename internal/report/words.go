package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/releasepreview/releasepreview/internal/flux"
)

// visible spells out whatever could move the cursor, start a line, reorder text or hide in it.
func visible(s string) string {
	if !strings.ContainsFunc(s, invisible) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == utf8.RuneError || !invisible(r):
			b.WriteRune(r)
		default:
			quoted := strconv.QuoteRuneToASCII(r)
			b.WriteString(quoted[1 : len(quoted)-1])
		}
	}
	return b.String()
}

func invisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// oneLine joins the lines of a message.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// clip shortens s to at most limit characters, the ellipsis included.
func clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	if limit <= 0 {
		return ""
	}
	seen, cut := 0, 0
	for i := range s {
		if seen == limit-1 {
			cut = i
		}
		if seen == limit {
			return s[:cut] + "…"
		}
		seen++
	}
	return s
}

// count writes "1 value" or "2 values".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// more writes "… and 2 more values".
func more(n int, noun string) string { return "… and " + count(n, "more "+noun) }

// arrow writes a change from one text to another, or the only text there is.
func arrow(from, to string) string {
	switch {
	case from == "" || from == to:
		return to
	case to == "":
		return from
	}
	return from + " → " + to
}

// branchOf returns the branch or tag in a revision such as staging@sha1:….
func branchOf(revision string) string {
	if branch := flux.BranchOf(revision); branch != "" {
		return clip(strings.TrimPrefix(branch, "refs/heads/"), 60)
	}
	return "the branch"
}

// shortRevision cuts the hash in a revision to the length that people quote.
func shortRevision(revision string) string {
	digest := flux.DigestOf(revision)
	name := strings.TrimSuffix(revision, digest)
	if _, hash, ok := strings.Cut(digest, ":"); ok {
		digest = hash
	}
	if len(digest) >= 40 {
		digest = digest[:7]
	}
	return name + digest
}
