package fluxinstance

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

var syncKinds = []string{kustomizev1.KustomizationKind, sourcev1.GitRepositoryKind, sourcev1.OCIRepositoryKind, sourcev1.BucketKind}

func isSyncKind(kind string) bool { return slices.Contains(syncKinds, kind) }

// syncObjects returns the root source and Kustomization, if the instance has them.
func (a Applier) syncObjects(ctx context.Context, instance *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	if operator.Field[map[string]any](instance, "spec", "sync") == nil {
		return nil, nil
	}
	sync := func(name string) string { return operator.Field[string](instance, "spec", "sync", name) }
	interval, err := time.ParseDuration(cmp.Or(sync("interval"), "1m"))
	if err != nil {
		return nil, problem.Finding(v1alpha1.BuildFailed, "spec.sync.interval is no duration")
	}
	kind, name := sync("kind"), cmp.Or(sync("name"), instance.GetNamespace())
	source := map[string]any{"interval": interval.String()}
	switch kind {
	case sourcev1.GitRepositoryKind:
		source["url"], source["ref"] = sync("url"), map[string]any{"name": sync("ref")}
	case sourcev1.OCIRepositoryKind:
		source["url"], source["ref"] = sync("url"), map[string]any{"tag": sync("ref")}
	case sourcev1.BucketKind:
		source["endpoint"], source["bucketName"] = sync("url"), sync("ref")
	default:
		return nil, problem.Finding(v1alpha1.NotModelled, "this version of ReleasePreview does not know the kind in spec.sync; upgrade it")
	}
	if secret := sync("pullSecret"); secret != "" {
		source["secretRef"] = map[string]any{"name": secret}
	}
	if provider := sync("provider"); provider != "" {
		source["provider"] = provider
	}
	root := map[string]any{"interval": "10m0s", "prune": true, "path": sync("path"), "sourceRef": map[string]any{"kind": kind, "name": name}}
	if operator.Field[bool](instance, "spec", "cluster", "multitenant") {
		root["serviceAccountName"] = flux.KustomizeController
	}
	object := func(apiVersion, kind string, spec map[string]any) *unstructured.Unstructured {
		return manifest.ObjectOf(map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": name, "namespace": instance.GetNamespace()}, "spec": spec})
	}
	objects := []*unstructured.Unstructured{object(sourcev1.GroupVersion.String(), kind, source), object(kustomizev1.GroupVersion.String(), kustomizev1.KustomizationKind, root)}
	if objects, err = a.patch(ctx, objects, instance); err != nil {
		return nil, err
	}
	mark(objects, instance)
	return objects, nil
}

// mark adds what the operator puts on all of Flux's objects. The version is the one that runs now.
func mark(objects []*unstructured.Unstructured, instance *unstructured.Unstructured) {
	const prefix = "app.kubernetes.io/"
	labels := map[string]string{prefix + "managed-by": flux.Operator, prefix + "instance": instance.GetNamespace(), prefix + "part-of": "flux"}
	if version, _, _ := strings.Cut(operator.Field[string](instance, "status", "lastAppliedRevision"), "@"); version != "" {
		labels[prefix+"version"] = version
	}
	ssautil.SetCommonMetadata(objects, labels, map[string]string{kustomization.MarkerPrefix + "ssa": "Ignore", kustomization.MarkerPrefix + "prune": "Disabled"})
}

var patchedKind = regexp.MustCompile(`(?m)^\W*kind\W+(\w+)`)

// reach reports whether an entry of spec.kustomize.patches may apply to a sync object, and whether to anything else.
func reach(item any) (sync, others bool) {
	fields, _ := item.(map[string]any)
	patch := manifest.ObjectOf(fields)
	if fields["target"] == nil {
		match := patchedKind.FindStringSubmatch(operator.Field[string](patch, "patch"))
		sync = match != nil && isSyncKind(match[1])
		return sync, !sync
	}
	// A target's kind is a pattern.
	pattern := operator.Field[string](patch, "target", "kind")
	kinds, err := regexp.Compile("^(?:" + pattern + ")$")
	if pattern == "" || err != nil {
		return true, true
	}
	named := strings.FieldsFunc(pattern, func(r rune) bool { return strings.ContainsRune("(|)", r) })
	return slices.ContainsFunc(syncKinds, kinds.MatchString), slices.ContainsFunc(named, func(kind string) bool { return !isSyncKind(kind) })
}

func patchesOf(instance *unstructured.Unstructured, wanted func(sync, others bool) bool) []any {
	return slices.DeleteFunc(slices.Clone(operator.Field[[]any](instance, "spec", "kustomize", "patches")), func(item any) bool { return !wanted(reach(item)) })
}

func controllerPatches(instance *unstructured.Unstructured) []any {
	return patchesOf(instance, func(_, others bool) bool { return others })
}

// Job applies an instance's patches to its sync objects.
var Job = applier.Job{Name: "FluxInstance's patch", Run: runPatches}

// patching is the input of Job.
type patching struct {
	Objects []*unstructured.Unstructured
	Patches []any
}

func (a Applier) patch(ctx context.Context, objects []*unstructured.Unstructured, instance *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	patches := patchesOf(instance, func(sync, _ bool) bool { return sync })
	if len(patches) == 0 {
		return objects, nil
	}
	input, err := json.Marshal(patching{objects, patches})
	if err != nil {
		return nil, err
	}
	lists, err := a.Sandbox.Run(ctx, Job, input)
	if err != nil {
		return nil, err
	}
	return lists[0].Decode()
}

func runPatches(input []byte, _ worker.Ask) ([]manifest.Encoded, error) {
	var job patching
	if err := json.Unmarshal(input, &job); err != nil {
		return nil, err
	}
	files := filesys.MakeFsInMemory()
	for name, content := range map[string]any{
		"source.yaml": job.Objects[0], "root.yaml": job.Objects[1],
		"kustomization.yaml": map[string]any{"resources": []string{"source.yaml", "root.yaml"}, "patches": job.Patches},
	} {
		text, err := yaml.Marshal(content)
		if err == nil {
			err = files.WriteFile(name, text)
		}
		if err != nil {
			return nil, err
		}
	}
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, ".")
	var text []byte
	if err == nil {
		text, err = built.AsYaml()
	}
	if err != nil {
		// Kustomize's own words quote the patch.
		return nil, problem.Finding(v1alpha1.BuildFailed, "a patch in spec.kustomize.patches does not apply to the source or the Kustomization of spec.sync")
	}
	list, err := manifest.Parse(string(text))
	return []manifest.Encoded{list}, err
}
