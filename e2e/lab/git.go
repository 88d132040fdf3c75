package lab

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Every commit has this author and date, so its ID depends on its content alone.
const (
	gitName  = "Lab"
	gitEmail = "lab@example.com"
	gitDate  = "1767225600 +0000"
)

// A file may hold fillerPlaceholder in place of 100,000 letters.
const fillerPlaceholder = "LAB_100KB"

var filler = strings.Repeat("x", 100_000)

// Change is the content of one commit.
type Change struct {
	Write  Files
	Remove []string
}

func (c Change) empty() bool { return len(c.Write)+len(c.Remove) == 0 }

// Repository is a bare Git repository that the lab serves over smart HTTP.
// Changing it tells Flux nothing; Fleet.Push does.
type Repository struct {
	URL string

	dir, host string
}

// NewRepository creates an empty repository at /git/<name>.
func (l *Lab) NewRepository(ctx context.Context, name string) (*Repository, error) {
	r := &Repository{URL: l.Sources.URL + "/git/" + name, dir: l.path("git", name), host: l.Sources.Host}
	if err := os.Mkdir(r.dir, 0o750); err != nil {
		return nil, fmt.Errorf("the name %s can be used once in a lab: %w", name, err)
	}
	_, err := r.Git(ctx, "init", "--bare", "--template=", "--initial-branch=main", "--object-format=sha1")
	return r, err
}

// Git runs a git command in the repository and returns its trimmed output.
func (r *Repository) Git(ctx context.Context, args ...string) (string, error) {
	return r.run(ctx, "", args...)
}

// Commit moves branch to a new child of parent, which is a branch, a commit or
// "" for none, and returns its ID. LAB_HOST and LAB_100KB are replaced in the files.
func (r *Repository) Commit(ctx context.Context, branch, parent string, change Change) (string, error) {
	var stream strings.Builder
	fmt.Fprintf(&stream, "commit refs/heads/%s\nmark :1\ncommitter %s <%s> %s\ndata <<END\nUpdate %[1]s\nEND\n", branch, gitName, gitEmail, gitDate)
	if parent != "" {
		fmt.Fprintf(&stream, "from %s^{commit}\n", parent)
	}
	for _, name := range change.Remove {
		fmt.Fprintf(&stream, "D %s\n", name)
	}
	for _, name := range slices.Sorted(maps.Keys(change.Write)) {
		content := strings.ReplaceAll(change.Write[name], hostPlaceholder, r.host)
		content = strings.ReplaceAll(content, fillerPlaceholder, filler)
		fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", name, len(content), content)
	}
	stream.WriteString("\nget-mark :1\n")
	return r.run(ctx, stream.String(), "fast-import", "--quiet", "--force")
}

// SetBranch creates or moves a branch.
func (r *Repository) SetBranch(ctx context.Context, branch, commit string) error {
	_, err := r.Git(ctx, "update-ref", "refs/heads/"+branch, commit)
	return err
}

// Merge merges one branch into another, by fast-forward if it can, and returns the new tip.
func (r *Repository) Merge(ctx context.Context, into, from string) (string, error) {
	tip, err := r.Git(ctx, "rev-parse", from)
	if err != nil {
		return "", err
	}
	if _, diverged := r.Git(ctx, "merge-base", "--is-ancestor", into, from); diverged != nil {
		tree, err := r.Git(ctx, "merge-tree", "--write-tree", into, from)
		if err != nil {
			return "", err
		}
		if tip, err = r.Git(ctx, "commit-tree", tree, "-p", into, "-p", from, "-m", "Merge "+from); err != nil {
			return "", err
		}
	}
	return tip, r.SetBranch(ctx, into, tip)
}

func (r *Repository) run(ctx context.Context, input string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_DIR=" + r.dir, "GIT_CONFIG_NOSYSTEM=1"}
	for _, role := range []string{"GIT_AUTHOR", "GIT_COMMITTER"} {
		cmd.Env = append(cmd.Env, role+"_NAME="+gitName, role+"_EMAIL="+gitEmail, role+"_DATE="+gitDate)
	}
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
