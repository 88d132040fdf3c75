package merge_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/internal/source/merge"
)

var (
	histories = flag.Int("histories", 150, "how many generated histories to merge")
	firstSeed = flag.Int("seed", 1, "the seed of the first history")
)

// tree maps a path to its content. One that starts with "#!" is executable.
type tree map[string]string

type memoryBlobs map[plumbing.Hash][]byte

func (b memoryBlobs) Read(hash plumbing.Hash, _ int64) ([]byte, error) { return b[hash], nil }

func (b memoryBlobs) Write(content []byte) plumbing.Hash {
	hash := plumbing.ComputeHash(plumbing.BlobObject, content)
	b[hash] = content
	return hash
}

func modeOf(content string) filemode.FileMode {
	if strings.HasPrefix(content, "#!") {
		return filemode.Executable
	}
	return filemode.Regular
}

func mergeTrees(t *testing.T, versions [3]tree) (listing []string, conflicts []string) {
	blobs := memoryBlobs{}
	var files [3]merge.Files
	for i, version := range versions {
		files[i] = merge.Files{}
		for name, content := range version {
			files[i][name] = merge.File{Mode: modeOf(content), Hash: blobs.Write([]byte(content))}
		}
	}
	merged, conflicts, err := merge.Trees(t.Context(), blobs, files[0], files[1], files[2])
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range merged {
		listing = append(listing, fmt.Sprintf("%o %s 0\t%s", uint32(file.Mode), file.Hash, name))
	}
	slices.Sort(listing)
	return listing, conflicts
}

// realGit holds histories, each a base commit and two children.
type realGit struct {
	t   *testing.T
	dir string
}

func (g realGit) run(input string, args ...string) (string, error) {
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "maintenance.auto=false"}, args...)...)
	cmd.Dir, cmd.Stdin = g.dir, strings.NewReader(input)
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (g realGit) must(input string, args ...string) string {
	out, err := g.run(input, args...)
	if err != nil {
		g.t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return out
}

func newRealGit(t *testing.T, all [][3]tree) realGit {
	g := realGit{t, t.TempDir()}
	var stream bytes.Buffer
	for n, versions := range all {
		for i, version := range versions {
			fmt.Fprintf(&stream, "commit refs/heads/h%d-%d\ncommitter test <test@example.com> %d +0000\ndata 0\n", n, i, 1_000_000_000+i)
			if i > 0 {
				fmt.Fprintf(&stream, "from refs/heads/h%d-0\ndeleteall\n", n)
			}
			for name, content := range version {
				fmt.Fprintf(&stream, "M %o inline %s\ndata %d\n%s\n", uint32(modeOf(content)), name, len(content), content)
			}
		}
	}
	g.must("", "init")
	g.must(stream.String(), "fast-import")
	g.must("", "pack-refs", "--all")
	return g
}

func (g realGit) merge(n int) (listing []string, clean bool) {
	g.must("", "checkout", "--force", "--detach", fmt.Sprintf("h%d-1", n))
	if out, err := g.run("", "merge", "--no-edit", fmt.Sprintf("h%d-2", n)); err != nil {
		if !strings.Contains(out, "CONFLICT") {
			g.t.Fatalf("git merge: %v\n%s", err, out)
		}
		return nil, false
	}
	for line := range strings.Lines(g.must("", "ls-files", "--stage")) {
		listing = append(listing, strings.TrimSpace(line))
	}
	slices.Sort(listing)
	return listing, true
}

// generator writes files that repeat their lines and resemble each other, as manifests do.
type generator struct{ *rand.Rand }

func oneOf(g generator, options ...string) string { return options[g.IntN(len(options))] }

func (g generator) lines(count int) (lines []string) {
	for range count {
		if g.IntN(2) == 0 {
			lines = append(lines, oneOf(g, "---\n", "\n", "spec:\n", "  enabled: true\n"))
		} else {
			lines = append(lines, fmt.Sprintf("  key%d: value\n", g.IntN(300)))
		}
	}
	return lines
}

func (g generator) name() string {
	return oneOf(g, "", "a/", "a/x/", "b/", "c/", "d/") + oneOf(g, "kustomization", "release", "values", "f"+fmt.Sprint(g.IntN(20))) + ".yaml"
}

func (g generator) edit(content string) string {
	lines := slices.Collect(strings.Lines(content))
	at := g.IntN(len(lines) + 1)
	added := g.lines(g.IntN(3))
	if g.IntN(4) == 0 {
		added = slices.Clone(lines[max(0, at-1-g.IntN(3)):at])
	}
	edited := strings.Join(slices.Replace(lines, at, min(len(lines), at+g.IntN(3)), added...), "")
	if g.IntN(30) == 0 {
		return strings.TrimSuffix(edited, "\n")
	}
	return edited
}

func (g generator) change(files tree) {
	name := oneOf(g, slices.Sorted(maps.Keys(files))...)
	content := files[name]
	switch roll := g.IntN(40); {
	case roll < 26:
		files[name] = g.edit(content)
	case roll < 28:
		files[g.name()] = strings.Join(g.lines(g.IntN(20)), "")
	case roll < 30:
		files[g.name()] = oneOf(g, content, g.edit(content))
	case roll < 31 && len(files) > 1:
		delete(files, name)
	case roll < 37:
		delete(files, name)
		files[oneOf(g, g.name(), "e/"+path.Base(name))] = oneOf(g, content, g.edit(content), g.edit(g.edit(content)))
	case roll < 39:
		to := oneOf(g, "m/", "n/")
		for _, old := range slices.Sorted(maps.Keys(files)) {
			if moved := files[old]; path.Dir(old) == path.Dir(name) {
				delete(files, old)
				files[to+old] = moved
			}
		}
	default:
		files[name] = "#!\n" + content
	}
}

func generate(seed int) [3]tree {
	g := generator{rand.New(rand.NewPCG(uint64(seed), 0))}
	base, content := tree{}, ""
	for i := range 1 + g.IntN(6) {
		fresh := strings.Join(g.lines(5+g.IntN(50)), "")
		if content = oneOf(g, fresh, fresh, fresh, fresh, content, g.edit(content)); i == 0 {
			content = fresh
		}
		base[g.name()] = content
	}
	start := maps.Clone(base)
	if g.IntN(5) == 0 {
		g.change(start) // A cherry-pick: both sides have it.
	}
	ours, theirs := maps.Clone(start), maps.Clone(start)
	for _, side := range []tree{ours, theirs} {
		for range 1 + g.IntN(4) {
			g.change(side)
		}
	}
	return [3]tree{base, ours, theirs}
}

// A clean result must be Git's. A conflict that Git does not have is allowed, but must be rare.
func TestAgainstGitMerge(t *testing.T) {
	var all [][3]tree
	for n := range *histories {
		all = append(all, generate(*firstSeed+n))
	}
	git := newRealGit(t, all)
	var clean, conflicting int
	var cautious []int
	for n, versions := range all {
		want, gitClean := git.merge(n)
		got, conflicts := mergeTrees(t, versions)
		switch {
		case len(conflicts) > 0 && gitClean:
			cautious = append(cautious, *firstSeed+n)
		case len(conflicts) > 0:
			conflicting++
		case !gitClean:
			t.Errorf("seed %d: Git has a conflict", *firstSeed+n)
		case !slices.Equal(got, want):
			t.Errorf("seed %d (-git +ours):\n%s", *firstSeed+n, cmp.Diff(want, got))
		default:
			clean++
		}
	}
	t.Logf("%d equal results, %d conflicts for both, %d conflicts that Git resolves (seeds %v)", clean, conflicting, len(cautious), cautious)
	if len(cautious) > len(all)/20 || min(clean, conflicting) < len(all)/5 {
		t.Error("too many needless conflicts, or too few histories of one sort")
	}
}

func TestConflictsAreNamed(t *testing.T) {
	const text = "one\ntwo\nthree\nfour\nfive\nsix\n"
	top, bottom := strings.Replace(text, "one", "1", 1), strings.Replace(text, "six", "6", 1)
	tests := []struct {
		name     string
		versions [3]tree
		want     []string
	}{
		{"distant edits", [3]tree{{"a": text}, {"a": top}, {"a": bottom}}, nil},
		{"adjacent edits", [3]tree{{"a": text}, {"a": top}, {"a": strings.Replace(text, "two", "2", 1)}}, []string{"a"}},
		{"an edit follows a rename", [3]tree{{"a": text}, {"b": top}, {"a": bottom}}, nil},
		{"a squashed move of equal files", [3]tree{{"a/k": text, "b/k": text}, {"c/k": text, "d/k": text, "x": "x"}, {"c/k": text, "d/k": text}}, nil},
		{"edit and delete", [3]tree{{"a": text, "x": "x"}, {"x": "x"}, {"a": top, "x": "x"}}, []string{"a"}},
		{"rename and delete", [3]tree{{"a": text}, {"b": text}, {"x": "x"}}, []string{"a"}},
		{"two renames", [3]tree{{"a": text}, {"b": text}, {"c": text}}, []string{"a"}},
		{"two additions", [3]tree{{}, {"a": top}, {"a": bottom}}, []string{"a"}},
		{"file and folder", [3]tree{{}, {"a": top}, {"a/b": bottom}}, []string{"a"}},
		{"added to a moved folder", [3]tree{{"old/a": text}, {"new/a": text}, {"old/a": text, "old/b": "b"}}, []string{"old/b"}},
		{"binary", [3]tree{{"a": text + "\n\x00"}, {"a": top + "\n\x00"}, {"a": bottom + "\n\x00"}}, []string{"a"}},
		{"binary by attribute", [3]tree{{"a": text}, {"a": top, ".gitattributes": "a binary\n"}, {"a": bottom}}, []string{"a"}},
	}
	var all [][3]tree
	for _, test := range tests {
		all = append(all, test.versions)
	}
	git := newRealGit(t, all)
	for n, test := range tests {
		want, clean := git.merge(n)
		got, conflicts := mergeTrees(t, test.versions)
		if !slices.Equal(conflicts, test.want) || !slices.Equal(got, want) || clean != (test.want == nil) {
			t.Errorf("%s: conflicts %v, want %v; Git merges cleanly: %v\n%s", test.name, conflicts, test.want, clean, cmp.Diff(want, got))
		}
	}
}
