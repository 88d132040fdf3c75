package kustomize

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const maxWords = 400

var (
	// quoted is a patch or configuration that Kustomize quotes before the cause, and dumped starts an object that it quotes to the end.
	quoted = regexp.MustCompile("`[^`]*`|" + `\[?patch: "(\\.|[^"\\])*"\]?`)
	dumped = regexp.MustCompile(`node contents:|map\[|\{"|\[\{|\n`)
	// holdsSecrets finds a file with a Secret, or with the literals of one.
	holdsSecrets = regexp.MustCompile(`\bSecret\b|secretGenerator|SecretGenerator`)
	// structural finds a line that only names or places something.
	structural = regexp.MustCompile(`^[\s-]*(apiVersion|kind|name|namespace|path|op|type|behavior|resources|components): *[\w./\[\], -]*$|^[\s-]*[\w./-]+(\.ya?ml|/[\w.-]*)$`)
	leadingKey = regexp.MustCompile(`^[\s-]*[\w./-]+(: |:$|=)`)
	token      = regexp.MustCompile(`[\pL\pN]{3,}`)
)

// safeWords returns Kustomize's message without the objects that it quotes, or "" if what is left has a word of a Secret's.
// Encrypted files reach Kustomize as ciphertext, so only those that are plain in Git matter.
func (b *build) safeWords(message string) string {
	message = quoted.ReplaceAllString(message, "…")
	if at := dumped.FindStringIndex(message); at != nil {
		message = message[:at[0]]
	}
	message = strings.Trim(strings.ReplaceAll(message, b.Root, "."), " :[")
	said := map[string]bool{}
	for _, word := range token.FindAllString(message, -1) {
		said[word] = true
	}
	texts, generates := []string{strings.ReplaceAll(string(b.Spec), `\n`, "\n")}, false
	for name := range b.files.touched {
		if data, err := b.files.FileSystem.ReadFile(filepath.Join(b.Root, name)); err == nil {
			texts, generates = append(texts, string(data)), generates || bytes.Contains(data, []byte("ecretGenerator"))
		}
	}
	for _, text := range texts {
		// A generator can read any file that is no manifest.
		if !holdsSecrets.MatchString(text) && (!generates || strings.Contains(text, "apiVersion")) {
			continue
		}
		for line := range strings.SplitSeq(text, "\n") {
			values := token.FindAllString(leadingKey.ReplaceAllString(line, ""), -1)
			if !structural.MatchString(strings.TrimSpace(line)) && slices.ContainsFunc(values, func(word string) bool { return said[word] }) {
				return ""
			}
		}
	}
	// The cause comes last.
	if len(message) > maxWords {
		message = "…" + strings.ToValidUTF8(message[len(message)-maxWords:], "")
	}
	return message
}
