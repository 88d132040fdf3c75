package kustomize

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	fluxkustomize "github.com/fluxcd/pkg/kustomize"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

type buildInput struct {
	Root string
	Path string
	// Spec is the JSON of the fields that Flux's generator reads.
	Spec          []byte
	Decrypts      bool
	NoRemoteBases bool
	Remotes       []loadedRemote
	// KnownBatches are those whose objects the caller has. It changes no result, so is no part of a key.
	KnownBatches []string `json:"-"`
}

func newBuildInput(spec *kustomizev1.KustomizationSpec, noRemoteBases bool) (buildInput, error) {
	generated, err := json.Marshal(kustomizev1.KustomizationSpec{
		TargetNamespace: spec.TargetNamespace, NamePrefix: spec.NamePrefix, NameSuffix: spec.NameSuffix,
		Patches: spec.Patches, Images: spec.Images, BuildMetadata: spec.BuildMetadata,
		Components: spec.Components, IgnoreMissingComponents: spec.IgnoreMissingComponents,
	})
	// As in Flux, a path cannot climb out of the source.
	return buildInput{Path: filepath.Join("/", spec.Path), Spec: generated, Decrypts: spec.Decryption != nil, NoRemoteBases: noRemoteBases}, err
}

var buildJob = worker.Job[buildInput, Result]{Name: "Kustomize build", ReadsFiles: true, Run: runBuild}

// build is the state of one run in a worker.
type build struct {
	buildInput
	files             *overlay
	visited           map[string]bool
	encrypted         []EncryptedFile
	scanned           string
	batches           []string
	wanted            []wantedRemote
	notesTransformers bool
	rereads           bool
	setsSchema        bool
}

func runBuild(in buildInput, _ worker.Ask) (Result, error) {
	root, err := filepath.EvalSymlinks(in.Root)
	if err != nil {
		return Result{}, err
	}
	// Kustomize would take a tree that the worker cannot read for one that is empty.
	if _, err := os.ReadDir(root); err != nil {
		return Result{}, err
	}
	in.Root = root
	b := &build{buildInput: in, visited: map[string]bool{}}
	if b.files, err = newOverlay(root, in.Remotes); err != nil {
		return Result{}, err
	}
	// Kustomize fetches remote files through this transport.
	http.DefaultTransport = b
	var result Result
	if result.Objects, err = b.run(); err != nil {
		result.Problem = b.explain(err)
	} else {
		result.Batches = b.batches
	}
	if result.Problem != nil && result.Problem.Reason == v1alpha1.RefusedReason {
		result.Wanted = b.wanted
	}
	result.Encrypted, result.Rereads = b.encrypted, b.rereads
	result.Inputs = Inputs{Paths: slices.Sorted(maps.Keys(b.files.touched)), Scanned: b.scanned}
	return result, nil
}

func (b *build) run() (objects []Object, err error) {
	defer func() {
		// Kustomize panics on some malformed objects.
		if cause := recover(); cause != nil {
			objects, err = nil, fmt.Errorf("panic: %v", cause)
		}
	}()
	folder := filepath.Join(b.Root, b.Path)
	if !b.files.IsDir(folder) {
		return nil, failure("the path %s is not a folder in the source", b.files.name(folder))
	}
	if err := b.generate(folder); err != nil {
		return nil, err
	}
	if err := b.inspect(folder); err != nil {
		return nil, err
	}
	if len(b.wanted) > 0 {
		return nil, b.notLoaded()
	}
	if len(b.files.bases) > 0 && b.notesTransformers {
		return nil, problem.Finding(v1alpha1.NotModelled, "it has both a remote base and buildMetadata: transformerAnnotations")
	}
	return b.objects(folder, batchSize)
}

// objects leaves those of the known batches empty.
func (b *build) objects(folder string, size int) (objects []Object, err error) {
	all, batched := b.inBatches(folder, size)
	if !batched {
		whole, err := b.kustomize(folder)
		if err != nil {
			return nil, err
		}
		for _, one := range whole.Resources() {
			all = append(all, placed{built: one})
		}
	}
	for _, one := range all {
		object := &Object{}
		if one.built != nil {
			if err := b.restoreOrigin(folder, one.built); err != nil {
				return nil, err
			}
			if object, err = newObject(one.built, b.Decrypts); err != nil {
				return nil, err
			}
		}
		if object == nil {
			continue
		}
		if objects = append(objects, *object); batched {
			b.batches = append(b.batches, one.batch)
		}
	}
	return objects, nil
}

// generate puts the kustomization file that Flux would write into the overlay.
func (b *build) generate(folder string) error {
	var spec map[string]any
	if err := json.Unmarshal(b.Spec, &spec); err != nil {
		return err
	}
	// The generator has its own view of the disk, so note here what it looks at.
	if file := b.kustomizationIn(folder); file != "" {
		b.files.last = file
	} else {
		b.scanned = b.files.name(folder)
	}
	components, _, _ := unstructured.NestedStringSlice(spec, "components")
	for _, component := range components {
		b.files.Exists(filepath.Join(folder, component))
	}
	generator := fluxkustomize.NewGenerator(b.Root, unstructured.Unstructured{Object: map[string]any{"spec": spec}})
	manifest, file, _, err := generator.GenerateManifest(folder)
	if err == nil {
		b.files.replaced[file] = manifest
	}
	return err
}

func (b *build) kustomizationIn(folder string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if file := filepath.Join(folder, name); b.files.Exists(file) && !b.files.IsDir(file) {
			return file
		}
	}
	return ""
}

// kustomize keeps the process's parsed OpenAPI schema, unless this build would change it.
func (b *build) kustomize(folder string) (resmap.ResMap, error) {
	if b.setsSchema {
		return fluxkustomize.Build(b.files, folder)
	}
	options := &krusty.Options{LoadRestrictions: types.LoadRestrictionsNone, PluginConfig: types.DisabledPluginConfig()}
	return krusty.MakeKustomizer(options).Run(b.files, folder)
}

func failure(format string, args ...any) *problem.Error {
	return problem.Finding(v1alpha1.BuildFailed, format, args...)
}
