package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	modulepath "golang.org/x/mod/module"
	modulezip "golang.org/x/mod/zip"
	"sigs.k8s.io/yaml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleRelease() release {
	return release{
		root: "../..", version: "v1.2.3", image: "registry.example.com/team/preview", downloadURL: "https://example.com/files/",
		platforms: []platform{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "arm64"}, {"windows", "amd64"}},
	}
}

// compilerStandIn returns a text that tells the executables apart.
func compilerStandIn(command string, target platform) ([]byte, error) {
	return []byte(command + " " + target.os + "/" + target.arch), nil
}

func untar(archive io.Reader) fstest.MapFS {
	files := fstest.MapFS{}
	for reader := tar.NewReader(archive); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		files[path.Clean(must(header, err).Name)] = &fstest.MapFile{Data: must(io.ReadAll(reader)), Mode: header.FileInfo().Mode()}
	}
}

func unpack(name string, data []byte) fs.FS {
	if strings.HasSuffix(name, ".zip") {
		return must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	}
	return untar(must(gzip.NewReader(bytes.NewReader(data))))
}

func TestRelease(t *testing.T) {
	files := must(sampleRelease().build(compilerStandIn))

	t.Run("checksums cover every file", func(t *testing.T) {
		var want strings.Builder
		for _, name := range []string{
			"install-read-only.yaml", "install-render.yaml", "install-ui.yaml", "install.yaml",
			"kubectl-preview_v1.2.3_darwin_arm64.tar.gz", "kubectl-preview_v1.2.3_linux_amd64.tar.gz",
			"kubectl-preview_v1.2.3_linux_arm64.tar.gz", "kubectl-preview_v1.2.3_windows_amd64.zip",
			"preview-controller_v1.2.3_linux_amd64.tar.gz", "preview-controller_v1.2.3_linux_arm64.tar.gz",
			"preview-controller_v1.2.3_oci.tar", "preview-ui_v1.2.3_linux_amd64.tar.gz", "preview-ui_v1.2.3_linux_arm64.tar.gz",
			"preview.yaml", "releasepreview-1.2.3.tgz",
			"render-controller_v1.2.3_linux_amd64.tar.gz", "render-controller_v1.2.3_linux_arm64.tar.gz",
		} {
			fmt.Fprintf(&want, "%x  %s\n", sha256.Sum256(files[name]), name)
		}
		if got := string(files[checksums]); got != want.String() {
			t.Errorf("got:\n%swant:\n%s", got, &want)
		}
	})
	t.Run("a second build is identical", func(t *testing.T) {
		if !maps.EqualFunc(files, must(sampleRelease().build(compilerStandIn)), bytes.Equal) {
			t.Error("the files differ")
		}
	})
	t.Run("manifests name the release", func(t *testing.T) {
		chart := unpack(".tgz", files["releasepreview-1.2.3.tgz"])
		for _, c := range []struct {
			text []byte
			want string
		}{
			{files["install.yaml"], "image: registry.example.com/team/preview:v1.2.3\n"},
			{files["install.yaml"], "name: preview-controller-dry-run\n"},
			{files["install-read-only.yaml"], "image: registry.example.com/team/preview:v1.2.3\n"},
			{files["install-render.yaml"], "- /render-controller\n"},
			{files["install-render.yaml"], "image: registry.example.com/team/preview:v1.2.3\n"},
			{files["install-ui.yaml"], "- /preview-ui\n"},
			{files["install-ui.yaml"], "image: registry.example.com/team/preview:v1.2.3\n"},
			{must(fs.ReadFile(chart, "releasepreview/Chart.yaml")), "version: 1.2.3\nappVersion: v1.2.3\n"},
			{must(fs.ReadFile(chart, "releasepreview/values.yaml")), "repository: registry.example.com/team/preview\n"},
		} {
			if !bytes.Contains(c.text, []byte(c.want)) {
				t.Errorf("%q is missing", c.want)
			}
		}
		if bytes.Contains(files["install-read-only.yaml"], []byte("preview-controller-dry-run")) {
			t.Error("the read-only manifest grants dry runs")
		}
	})
	t.Run("krew", func(t *testing.T) { checkKrew(t, files) })
	t.Run("image", func(t *testing.T) { checkImage(t, files["preview-controller_v1.2.3_oci.tar"]) })
}

func checkKrew(t *testing.T, files map[string][]byte) {
	var manifest krewPlugin
	if err := yaml.UnmarshalStrict(files["preview.yaml"], &manifest); err != nil || len(manifest.Spec.Platforms) != 4 {
		t.Fatalf("%v:\n%s", err, files["preview.yaml"])
	}
	for _, download := range manifest.Spec.Platforms {
		name := strings.TrimPrefix(download.URI, "https://example.com/files/")
		if files[name] == nil || download.SHA256 != fmt.Sprintf("%x", sha256.Sum256(files[name])) {
			t.Fatalf("%+v matches no file", download)
		}
		archive, labels := unpack(name, files[name]), download.Selector.MatchLabels
		if got := string(must(fs.ReadFile(archive, download.Bin))); got != "kubectl-preview "+labels["os"]+"/"+labels["arch"] {
			t.Errorf("%v gets %q", labels, got)
		}
		if mode := must(fs.Stat(archive, download.Bin)).Mode(); mode != 0o755 {
			t.Errorf("%s has the mode %s", download.Bin, mode)
		}
	}
}

func checkImage(t *testing.T, archive []byte) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, untar(bytes.NewReader(archive))); err != nil {
		t.Fatal(err)
	}
	top := must(layout.ImageIndexFromPath(dir))
	if err := validate.Index(top); err != nil {
		t.Fatal(err)
	}
	index := must(top.ImageIndex(must(top.IndexManifest()).Manifests[0].Digest))
	var platforms []string
	for _, manifest := range must(index.IndexManifest()).Manifests {
		platforms = append(platforms, manifest.Platform.String())
		checkImageContent(t, must(index.Image(manifest.Digest)), manifest.Platform.String())
	}
	if !slices.Equal(platforms, []string{"linux/amd64", "linux/arm64"}) {
		t.Errorf("the platforms are %q", platforms)
	}
}

func checkImageContent(t *testing.T, image v1.Image, platform string) {
	config, root := must(image.ConfigFile()), untar(mutate.Extract(image))
	if config.Config.User != "65532:65532" || config.Platform().String() != platform {
		t.Errorf("%s runs as %q on %s", platform, config.Config.User, config.Platform())
	}
	if program := root[config.Config.Entrypoint[0][1:]]; string(program.Data) != "preview-controller "+platform || program.Mode != 0o755 {
		t.Errorf("%s starts %q with the mode %s", platform, program.Data, program.Mode)
	}
	for _, name := range []string{"render-controller", "preview-ui"} {
		if program := root[name]; string(program.Data) != name+" "+platform || program.Mode != 0o755 {
			t.Errorf("%s has %q as %s, with the mode %s", platform, program.Data, name, program.Mode)
		}
	}
	if mode := root["tmp"].Mode; mode != fs.ModeDir|fs.ModeSticky|0o777 {
		t.Errorf("/tmp has the mode %s", mode)
	}
	roots := root["etc/ssl/certs/ca-certificates.crt"].Data
	if count := bytes.Count(roots, []byte("BEGIN CERTIFICATE")); count < 50 || !x509.NewCertPool().AppendCertsFromPEM(roots) {
		t.Errorf("%d root certificates, or none that parses", count)
	}
}

func TestBadSettings(t *testing.T) {
	for _, c := range []struct{ version, image, platforms, want string }{
		{"1.2.3", "example.com/app", "linux/amd64", "VERSION"},
		{"v1.2", "example.com/app", "linux/amd64", "VERSION"},
		{"v1.2.3+build", "example.com/app", "linux/amd64", "VERSION"},
		{"v1.2.3", "example.com/app:v1", "linux/amd64", "IMAGE"},
		{"v1.2.3", "", "linux/amd64", "IMAGE"},
		{"v1.2.3", "example.com/app", "linux/amd64,linux", `PLATFORMS: "linux"`},
		{"v1.2.3", "example.com/app", " ", "PLATFORMS is empty"},
	} {
		platforms, err := parsePlatforms(c.platforms)
		if err == nil {
			_, err = release{version: c.version, image: c.image, platforms: platforms}.build(compilerStandIn)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// TestGoInstallAcceptsTheModule checks what `go install ...@version` demands beyond a build.
func TestGoInstallAcceptsTheModule(t *testing.T) {
	root := must(filepath.Abs("../.."))
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(root, "go.mod"))))) {
		if strings.HasPrefix(line, "replace") || strings.HasPrefix(line, "exclude") {
			t.Errorf("go.mod has %s", line)
		}
	}
	if exec.Command("git", "-C", root, "rev-parse", "HEAD").Run() != nil {
		t.Skip("a module holds the tracked files, and this is no Git checkout")
	}
	var files []modulezip.File
	for name := range strings.SplitSeq(strings.TrimSuffix(string(must(exec.Command("git", "-C", root, "ls-files", "-z").Output())), "\x00"), "\x00") {
		files = append(files, trackedFile{root, name})
	}
	if err := modulezip.Create(io.Discard, modulepath.Version{Path: module, Version: "v0.1.0"}, files); err != nil {
		t.Error(err)
	}
}

type trackedFile struct{ root, name string }

func (f trackedFile) Path() string                 { return f.name }
func (f trackedFile) Lstat() (fs.FileInfo, error)  { return os.Lstat(filepath.Join(f.root, f.name)) }
func (f trackedFile) Open() (io.ReadCloser, error) { return os.Open(filepath.Join(f.root, f.name)) }
