package report

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func text(t *testing.T, doc Document, options TextOptions) string {
	t.Helper()
	var b strings.Builder
	if err := Text(&b, doc, options); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func indented[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.MarshalIndent(value, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestGolden(t *testing.T) {
	one, all, usual := named(risky()), wholeBranch(12), named(bump("apps", "web"))
	encoded, err := Encode(usual)
	if err != nil {
		t.Fatal(err)
	}
	upgrade := Upgrade{Namespace: "apps", Name: "web", ReleaseVersion: 8, Chart: *usual.Releases[0].Chart, Values: usual.Releases[0].Values,
		Commit: strings.Replace(stagingRevision, "staging", "main", 1), CommitSubject: "Bump web", Matched: new(true)}
	for name, got := range map[string]string{
		"usual.plain.txt":      Chat(usual, Plain, Size{}),
		"usual.slack.txt":      Chat(usual, Slack, Size{}),
		"usual.discord.txt":    Chat(usual, Discord, Size{}),
		"usual.teams.txt":      Chat(usual, Teams, Size{}),
		"usual.googlechat.txt": Chat(usual, GoogleChat, Size{}),
		"usual.portable.txt":   Chat(usual, Portable, Size{}),
		"usual.color.txt":      text(t, usual, TextOptions{Color: true, ShowAll: true, Context: 1}),
		"usual.json":           indented(t, json.RawMessage(encoded)),
		"usual.page.json":      indented(t, pageOf(usual)),
		"risky.plain.txt":      Chat(one, Plain, Size{}),
		"risky.short.txt":      Chat(one, Slack, Size{Chars: 600}),
		"risky.terminal.txt":   text(t, one, TextOptions{Context: 2}),
		"risky.md":             Markdown(one, 0),
		"unknown.plain.txt":    Chat(named(unknown()), Plain, Size{}),
		"branch.slack.txt":     Chat(all, Slack, Size{}),
		"branch.md":            Markdown(all, 0),
		"branch.terminal.txt":  text(t, wholeBranch(1), TextOptions{}),
		"quiet.md":             Markdown(branch(v1alpha1.VerdictNoChanges), 0),
		"landed.slack.txt":     Landed(upgrade, Slack, Size{}),
	} {
		t.Run(name, func(t *testing.T) {
			path, got := filepath.Join("testdata", name), strings.TrimSuffix(got, "\n")+"\n"
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("-want +got (-update rewrites it):\n%s", diff)
			}
		})
	}
}
