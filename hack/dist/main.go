// Command dist builds the files of a release. Run it with `make dist`.
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/google/go-containerregistry/pkg/name"
)

const (
	module     = "github.com/releasepreview/releasepreview"
	homepage   = "https://" + module
	controller = "preview-controller"
	plugin     = "kubectl-preview"
	checksums  = "checksums.txt"
)

// servers are the commands that run in a cluster. One image holds them all.
var servers = []string{controller, "render-controller", "preview-ui"}

type platform struct{ os, arch string }

// release says what to build, and where it will be published.
type release struct {
	// root is the checkout.
	root      string
	version   string
	platforms []platform
	// image is a repository, without a tag.
	image string
	// downloadURL is the folder that will serve the archives.
	downloadURL string
}

// compiler returns the executable of a command under cmd/.
type compiler func(command string, target platform) ([]byte, error)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	r := release{root: "."}
	flag.StringVar(&r.version, "version", "", "The release's version, such as v1.2.3.")
	flag.StringVar(&r.image, "image", "", "The repository that the image will be pushed to.")
	flag.StringVar(&r.downloadURL, "download-url", "", "The folder that will serve the archives; the GitHub release by default.")
	platforms := flag.String("platforms", "", "The os/arch pairs to build for, separated by spaces or commas.")
	buildFlags := flag.String("build-flags", "", "Further flags for go build.")
	flag.Parse()

	var err error
	if r.platforms, err = parsePlatforms(*platforms); err != nil {
		return err
	}
	files, err := r.build(func(command string, target platform) ([]byte, error) {
		fmt.Printf("compiling %s for %s/%s\n", command, target.os, target.arch)
		return r.compile(ctx, command, target, strings.Fields(*buildFlags))
	})
	if err != nil {
		return err
	}
	return replaceFolder(filepath.Join(r.root, "dist"), files)
}

func parsePlatforms(list string) ([]platform, error) {
	var platforms []platform
	for item := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		parts := strings.Split(item, "/")
		if len(parts) != 2 || slices.Contains(parts, "") {
			return nil, fmt.Errorf("PLATFORMS: %q is not of the form os/arch", item)
		}
		if target := (platform{parts[0], parts[1]}); !slices.Contains(platforms, target) {
			platforms = append(platforms, target)
		}
	}
	if len(platforms) == 0 {
		return nil, errors.New("PLATFORMS is empty")
	}
	return platforms, nil
}

func (r release) validate() error {
	number, prefixed := strings.CutPrefix(r.version, "v")
	// krew needs the v, and an image tag cannot hold a +.
	if parsed, err := semver.StrictNewVersion(number); err != nil || !prefixed || parsed.Metadata() != "" {
		return fmt.Errorf("VERSION: %q is not of the form v1.2.3 or v1.2.3-rc.1", r.version)
	}
	if _, err := name.NewRepository(r.image); err != nil {
		return fmt.Errorf("IMAGE must be a repository without a tag: %w", err)
	}
	return nil
}

// runsController reports whether the controller can confine its workers there.
func (p platform) runsController() bool {
	return p.os == "linux" && (p.arch == "amd64" || p.arch == "arm64")
}

// build returns every file of the release, by name.
func (r release) build(compile compiler) (map[string][]byte, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	files, err := r.manifests()
	if err != nil {
		return nil, err
	}
	controllers := map[platform][]entry{}
	for _, target := range r.platforms {
		commands := []string{plugin}
		if target.runsController() {
			commands = append(commands, servers...)
		}
		for _, command := range commands {
			executable, err := compile(command, target)
			if err != nil {
				return nil, err
			}
			if files[r.archiveName(command, target)], err = r.archive(command, target, executable); err != nil {
				return nil, err
			}
			if command != plugin {
				controllers[target] = append(controllers[target], entry{command, 0o755, executable})
			}
		}
	}
	if len(controllers) > 0 {
		if files[controller+"_"+r.version+"_oci.tar"], err = r.imageArchive(controllers); err != nil {
			return nil, fmt.Errorf("building the image: %w", err)
		}
	}
	if files["preview.yaml"], err = r.krewManifest(files); err != nil {
		return nil, err
	}
	var sums []byte
	for _, file := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[file]), file)
	}
	files[checksums] = sums
	return files, nil
}

func (r release) compile(ctx context.Context, command string, target platform, flags []string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "dist-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, command)
	stamp := "-ldflags=-s -w -X " + module + "/internal/version.stamped=" + r.version
	build := exec.CommandContext(ctx, "go", slices.Concat([]string{"build"}, flags, []string{stamp, "-o", output, "./cmd/" + command})...)
	build.Dir, build.Stderr = r.root, os.Stderr
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.os, "GOARCH="+target.arch)
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s for %s/%s: %w", command, target.os, target.arch, err)
	}
	return os.ReadFile(output)
}

func replaceFolder(dir string, files map[string][]byte) error {
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o755)); err != nil {
		return err
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if err := os.WriteFile(filepath.Join(dir, file), files[file], 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(dir, file))
	}
	return nil
}
