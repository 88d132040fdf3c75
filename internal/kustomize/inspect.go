package kustomize

import (
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/sops"
)

// inspect reads the kustomization files from a folder down before Kustomize does,
// to find what is remote, what is encrypted and whether a schema is set.
func (b *build) inspect(folder string) error {
	if b.visited[folder] {
		return nil
	}
	b.visited[folder] = true
	file := b.kustomizationIn(folder)
	if file == "" {
		return b.lacks(folder, "the folder %s has no kustomization.yaml", b.files.name(folder))
	}
	data, err := b.files.ReadFile(file)
	if err != nil {
		return err
	}
	var k types.Kustomization
	if err := k.Unmarshal(data); err != nil {
		return err
	}
	k.FixKustomization()
	b.setsSchema = b.setsSchema || len(k.OpenAPI) > 0

	b.rereads = b.rereads || len(k.Replacements)+len(k.Vars)+len(k.Transformers)+len(k.Validators)+len(k.PatchesJson6902) > 0 //nolint:staticcheck // Kustomize still reads the fields.
	b.notesTransformers = b.notesTransformers || slices.Contains(k.BuildMetadata, types.TransformerAnnotations)
	if err := b.followAll(file, &k); err != nil {
		return err
	}
	// Flux decrypts files before Kustomize clones anything.
	if b.Decrypts && b.files.baseOf(folder) == "" {
		return b.stripMetadata(folder, &k)
	}
	return nil
}

// followAll inspects all that a kustomization names, and gives Kustomize one with local paths in the place of remote bases.
func (b *build) followAll(file string, k *types.Kustomization) (err error) {
	rewritten := false
	for _, bases := range [][]string{k.Resources, k.Components, k.Generators, k.Transformers, k.Validators} {
		for i, reference := range bases {
			local, err := b.follow(file, reference, true)
			if err != nil {
				return err
			}
			if local != "" {
				bases[i], rewritten = local, true
			}
		}
	}
	for _, reference := range filesOf(k) {
		if _, err := b.follow(file, reference, false); err != nil {
			return err
		}
	}
	if rewritten {
		b.files.replaced[file], err = yaml.Marshal(k)
	}
	return err
}

// follow returns a path only for a remote base.
func (b *build) follow(file, reference string, mayBeFolder bool) (local string, err error) {
	if reference == "" || strings.Contains(reference, "\n") {
		return "", nil
	}
	folder := filepath.Dir(file)
	target := resolve(folder, reference)
	exists, base := b.files.Exists(target), b.files.baseOf(file)
	switch {
	case remoteAddress.MatchString(reference) && (!exists || b.files.IsDir(target) || strings.Contains(reference, "://")):
		return b.followRemote(file, reference, mayBeFolder)
	case !exists && strings.ContainsAny(reference, "{ "):
		// This may be an inline patch or transformer, which Kustomize will judge.
	case b.files.baseOf(target) != base || !exists && !filepath.IsLocal(b.files.name(target)):
		return "", failure("%s names a path outside the source", b.files.name(file))
	case !exists:
		return "", b.lacks(target, "%s names %s, which does not exist", b.files.name(file), b.files.name(target))
	case mayBeFolder && b.files.IsDir(target):
		return "", b.inspect(target)
	case base != "" && !strings.HasPrefix(target, folder+string(filepath.Separator)):
		return "", failure("%s names a file outside its own folder, which Kustomize forbids in a remote base", b.files.name(file))
	}
	return "", nil
}

// lacks reports a missing path. In a remote base, Git may have a link or a submodule there.
func (b *build) lacks(path, format string, args ...any) error {
	if b.files.baseOf(path) != "" {
		return problem.Finding(v1alpha1.NotModelled, format+", unless through a link or a submodule, which a preview does not follow", args...)
	}
	return failure(format, args...)
}

func resolve(folder, reference string) string {
	if filepath.IsAbs(reference) {
		return filepath.Clean(reference)
	}
	return filepath.Join(folder, reference)
}

// filesOf returns the references of a kustomization that cannot be folders.
func filesOf(k *types.Kustomization) []string {
	files := slices.Concat(k.Crds, k.Configurations, []string{k.OpenAPI["path"]})
	for _, patch := range slices.Concat(k.Patches, k.PatchesJson6902) { //nolint:staticcheck // Kustomize still reads the field.
		files = append(files, patch.Path)
	}
	for _, patch := range k.PatchesStrategicMerge { //nolint:staticcheck // Kustomize still reads the field.
		files = append(files, string(patch))
	}
	for _, replacement := range k.Replacements {
		files = append(files, replacement.Path)
	}
	var sources []types.KvPairSources
	for _, generator := range k.ConfigMapGenerator {
		sources = append(sources, generator.KvPairSources)
	}
	for _, generator := range k.SecretGenerator {
		sources = append(sources, generator.KvPairSources)
	}
	for _, source := range sources {
		files = append(files, source.EnvSources...)
		for _, file := range source.FileSources {
			files = append(files, file[strings.Index(file, "=")+1:])
		}
	}
	return files
}

// stripMetadata gives Kustomize the encrypted files that it parses, which Flux
// would decrypt first, in the shape that they would have then.
func (b *build) stripMetadata(folder string, k *types.Kustomization) error {
	var files []EncryptedFile
	for _, patch := range k.Patches {
		files = append(files, EncryptedFile{Path: patch.Path, Format: sops.FormatOf(patch.Path)})
	}
	for _, generator := range k.SecretGenerator {
		for _, name := range generator.EnvSources {
			format := sops.FormatOf(name)
			if format == sops.Binary {
				format = sops.Dotenv
			}
			files = append(files, EncryptedFile{Path: name, Format: format})
		}
	}
	for _, file := range files {
		target := resolve(folder, file.Path)
		data, err := b.files.ReadFile(target)
		if err != nil || !file.Format.Marks(data) {
			continue
		}
		file.Path, file.Data = b.files.name(target), data
		parsed, err := sops.Parse(data, file.Format)
		if err == nil {
			b.files.replaced[target], err = parsed.Ciphertext(file.Format)
		}
		if err != nil {
			return failure("%s cannot be decrypted: %v", file.Path, err)
		}
		b.encrypted = append(b.encrypted, file)
	}
	return nil
}
