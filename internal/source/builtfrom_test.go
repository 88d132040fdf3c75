package source

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"testing"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestMergeBuilt(t *testing.T) {
	l := newMergeLab(t)
	built := l.commit(files{"clusters/a": "1", "clusters/b": "1", "clusters/notes.md": "", "clusters/logo.png": "", "clusters-old/a": "", ".sourceignore": "b"})
	for branch, change := range map[string]files{"edit": {"clusters/a": "2"}, "readme": {"README.md": ""}, "clash": {"clusters/b": "3"}} {
		l.git("branch", branch, built)
		l.on(branch, change)
	}
	l.git("branch", "built", built)
	l.on("main", files{"clusters/b": "2"})
	pushed := files{"a": "1", "b": "1", "notes.md": ""}
	for name, test := range map[string]struct {
		into, branch, revision string
		basis                  v1alpha1.Basis
		artifact               files
		spec                   sourcev1.OCIRepositorySpec
		want                   files
		unknown                string
	}{
		"CI is behind main":   {want: files{"a": "2", "b": "2", "notes.md": ""}},
		"the tip":             {basis: v1alpha1.BasisTip, want: files{"a": "2", "b": "1", "notes.md": ""}},
		"outside the folder":  {into: "built", branch: "readme"},
		"an older revision":   {into: "built", branch: "readme", revision: "main/" + built},
		"spec.ignore":         {artifact: files{"a": "1", "b": "1"}, spec: sourcev1.OCIRepositorySpec{Ignore: new("*.md")}, want: files{"a": "2", "b": "2"}},
		"another tool pushed": {artifact: files{"a": "1", "b": "1", "logo.png": ""}, spec: sourcev1.OCIRepositorySpec{Ignore: new("*.md")}, want: files{"a": "2", "b": "2", "logo.png": ""}},
		"CI edits a file":     {artifact: files{"a": "stamped", "b": "1", "notes.md": ""}, unknown: `"a" differs, of 1 in all`},
		"CI leaves one out":   {artifact: files{"a": "1", "b": "1"}, unknown: `"notes.md" differs`},
		"no commit":           {revision: "v1.2.0", unknown: "names no commit"},
		"another's commit":    {revision: "main@sha1:0123456789012345678901234567890123456789", unknown: "does not have"},
	} {
		t.Run(name, func(t *testing.T) {
			if test.artifact == nil {
				test.artifact = pushed
			}
			archive := tarball(test.artifact)
			production := &sourcev1.OCIRepository{Spec: test.spec}
			production.Status.Artifact = withArtifact("pushed", archive).Status.Artifact
			production.Status.Artifact.Metadata = map[string]string{RevisionAnnotation: cmp.Or(test.revision, "refs/heads/main@sha1:"+built)}
			d := NewDownloader(newStore(t, StoreOptions{Fetch: func(_ context.Context, url string) (io.ReadCloser, error) {
				if url == "pushed" {
					return io.NopCloser(bytes.NewReader(archive)), nil
				}
				return io.NopCloser(bytes.NewReader(archiveOf(l.gitRepo, url))), nil
			}}), DownloaderOptions{})
			merged, err := d.MergeBuilt(t.Context(), nil, production, l.source(cmp.Or(test.into, "main")), l.source(cmp.Or(test.branch, "edit")), "./clusters/", test.basis)
			if test.unknown != "" {
				wantProblem(t, err, string(v1alpha1.NotModelled), test.unknown)
				return
			}
			check(t, err)
			if merged.Snapshot.Changed != (test.want != nil) || !merged.Snapshot.Origin.Snapshot.Changed {
				t.Errorf("got %+v", merged.Snapshot)
			}
			if test.want != nil {
				wantContent(t, merged.Snapshot, test.want)
			} else if merged, err = d.MergeBuilt(t.Context(), nil, production, l.source("main"), l.source("clash"), "clusters", ""); err != nil || len(merged.Conflicts) != 1 {
				t.Errorf("a conflict gives %+v, %v", merged, err)
			}
		})
	}
}
