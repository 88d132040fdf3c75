// Package kustomize builds a folder as kustomize-controller does, in a worker,
// and keeps each build for as long as the files that it read stay the same.
//
// A build never meets a key: encrypted values pass through it as ciphertext.
package kustomize

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// buildsPerFolder leaves room for production and many branches.
const buildsPerFolder = 64

// Result is the outcome of a build. It is shared, so must not be changed.
type Result struct {
	// Key is equal for builds with the same settings that read the same content.
	Key     string
	Objects []Object
	// Batches has for each object the digest of its batch, if it was built in batches.
	Batches []string
	// Encrypted holds the patches and env files whose values are in Objects as ciphertext.
	Encrypted []EncryptedFile
	// Rereads is set if a step that follows the Kustomization's own patches can read what they wrote, as a replacement can.
	Rereads bool
	// Problem is why there are no objects.
	Problem *problem.Error
	Inputs  Inputs
	// Wanted is set if the Problem is that these remote bases and files could not be loaded.
	Wanted []wantedRemote
}

// EncryptedFile is a file of the tree that SOPS encrypted.
type EncryptedFile struct {
	Path   string
	Format sops.Format
	Data   []byte
}

// Inputs are the parts of a tree that a build depends on.
type Inputs struct {
	// Paths were read or looked for.
	Paths []string
	// Scanned is the folder that was searched for manifests, if any.
	Scanned string
}

// Builder runs builds and caches them.
type Builder struct {
	workers *worker.Pool
	results *lru.Cache[*Result]
	// byTree maps settings and a tree's digest to a result's key.
	byTree *lru.Cache[string]
	// recent maps settings to the inputs of their latest builds.
	recent   *lru.Cache[[]Inputs]
	listings *lru.Cache[[]string]
	// batched maps settings to the key of their latest build in batches.
	batched *lru.Cache[string]
}

// Jobs returns the worker jobs that a Builder calls.
func Jobs() []worker.Handler { return []worker.Handler{buildJob, substituteJob} }

// NewBuilder returns a builder with empty caches.
func NewBuilder(workers *worker.Pool) *Builder {
	return &Builder{
		workers:  workers,
		results:  lru.New[*Result]("builds", 48<<20),
		byTree:   lru.New[string]("build-keys", 2<<20),
		recent:   lru.New[[]Inputs]("build-inputs", 4<<20),
		listings: lru.New[[]string]("tree-listings", 4<<20),
		batched:  lru.New[string]("batched-builds", 256<<10),
	}
}

// Build builds what spec selects in a source. A fault of the files is in the Result, and no error.
func (b *Builder) Build(ctx context.Context, from *source.Snapshot, spec *kustomizev1.KustomizationSpec, remotes Remotes) (*Result, error) {
	in, err := newBuildInput(spec, remotes.NoBases)
	if err != nil {
		return nil, err
	}
	// Every call loads the remotes anew, so that no cached build gets around the host rules or outlives what it read.
	for {
		result, err := b.cached(ctx, from, in)
		if err != nil || len(result.Wanted) == 0 || remotes.Load == nil {
			return result, err
		}
		if cause := remotes.load(ctx, &in, result.Wanted); cause != nil {
			failed := *result
			failed.Problem = cause
			return &failed, ctx.Err()
		}
	}
}

func (b *Builder) cached(ctx context.Context, from *source.Snapshot, in buildInput) (*Result, error) {
	settings := lru.Key(in)
	var result *Result
	key, err := b.byTree.Load(ctx, settings+from.Digest, func() (_ string, _ int, err error) {
		if result, err = b.reuseOrRun(ctx, from, settings, in); err != nil {
			return "", 0, err
		}
		return result.Key, len(result.Key), nil
	})
	if err != nil || result != nil {
		return result, err
	}
	return b.results.Load(ctx, key, func() (*Result, int, error) {
		result, err := b.run(ctx, from, settings, in)
		return result, result.cost(), err
	})
}

func (b *Builder) reuseOrRun(ctx context.Context, from *source.Snapshot, settings string, in buildInput) (*Result, error) {
	tree, err := from.Tree(ctx)
	if err != nil {
		return nil, err
	}
	known, _ := b.recent.Get(settings)
	for _, inputs := range known {
		if result, ok := b.results.Get(b.key(settings, inputs, from.Digest, tree)); ok {
			return result, nil
		}
	}
	result, err := b.run(ctx, from, settings, in)
	if err != nil {
		return nil, err
	}
	b.results.PutIn(lru.Group{Name: settings, Size: buildsPerFolder}, result.Key, result, result.cost())
	b.remember(settings, result.Inputs, known)
	return result, nil
}

func (b *Builder) remember(settings string, latest Inputs, known []Inputs) {
	const variants = 6
	kept, cost := []Inputs{latest}, latest.cost()
	for _, inputs := range known {
		if len(kept) < variants && (inputs.Scanned != latest.Scanned || !slices.Equal(inputs.Paths, latest.Paths)) {
			kept, cost = append(kept, inputs), cost+inputs.cost()
		}
	}
	b.recent.Put(settings, kept, cost)
}

// run builds once more if the tree turns out to have lost files, which the store then unpacks anew.
func (b *Builder) run(ctx context.Context, from *source.Snapshot, settings string, in buildInput) (*Result, error) {
	var earlier *Result
	if key, ok := b.batched.Get(settings); ok {
		earlier, _ = b.results.Get(key)
	}
	in.KnownBatches = earlier.batchDigests()
	for retried := false; ; retried = true {
		tree, err := from.Tree(ctx)
		if err != nil {
			return nil, err
		}
		in.Root = tree.Dir
		if in.Remotes, err = unpacked(ctx, in.Remotes); err != nil {
			return nil, err
		}
		result, err := buildJob.Call(ctx, b.workers, in, nil)
		read := result.Inputs.Paths
		if err != nil {
			read = []string{"."}
		}
		lost := tree.Verify(read...)
		if lost != nil && !retried {
			continue
		}
		if err := cmp.Or(lost, err); err != nil {
			return nil, err
		}
		result.Key = b.key(settings, result.Inputs, from.Digest, tree)
		if result.completeFrom(earlier); len(result.Batches) > 0 {
			b.batched.Put(settings, result.Key, len(result.Key))
		}
		return &result, nil
	}
}

// key hashes what a build with these inputs would find in the tree.
func (b *Builder) key(settings string, inputs Inputs, digest string, tree *source.Tree) string {
	listing, ok := b.listings.Get(digest)
	if !ok {
		listing = slices.Sorted(maps.Keys(tree.Files))
		b.listings.Put(digest, listing, Inputs{Paths: listing}.cost())
	}
	text := fmt.Appendf(nil, "%s %q\n", settings, inputs.Scanned)
	for _, name := range inputs.Paths {
		digest, isFile := tree.Files[name]
		text = append(append(strconv.AppendInt(text, int64(len(name)), 10), ' '), name...)
		text = append(strconv.AppendBool(append(text, digest...), !isFile && len(below(listing, name)) > 0), '\n')
	}
	if inputs.Scanned != "" {
		for _, name := range below(listing, inputs.Scanned) {
			if ext := path.Ext(name); ext == ".yaml" || ext == ".yml" || slices.Contains(konfig.RecognizedKustomizationFileNames(), path.Base(name)) {
				text = fmt.Appendf(text, "%q %s\n", name, tree.Files[name])
			}
		}
	}
	return digestOf(text)
}

// below returns the part of a sorted listing that lies in a folder.
func below(listing []string, folder string) []string {
	if folder == "." {
		return listing
	}
	start, _ := slices.BinarySearch(listing, folder+"/")
	end, _ := slices.BinarySearch(listing, folder+"0") // The character after the slash.
	return listing[start:end]
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (i Inputs) cost() int {
	return len(strings.Join(i.Paths, "")) + 16*len(i.Paths)
}

func (r *Result) cost() int {
	if r == nil {
		return 0
	}
	cost := r.Inputs.cost() + 80*len(r.Batches)
	for _, object := range r.Objects {
		cost += len(object.JSON) + len(object.Envelope) + 400
	}
	for _, file := range r.Encrypted {
		cost += len(file.Data)
	}
	return cost
}
