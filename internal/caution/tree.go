package caution

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// at returns the value under some keys, or the zero value if it is absent or of another type.
func at[T any](tree any, keys ...string) T {
	value, _ := fieldpath.Get(tree, fieldpath.Keys(keys...))
	typed, _ := value.(T)
	return typed
}

// textsAt returns the texts in a list.
func textsAt(tree any, keys ...string) (texts []string) {
	for _, item := range at[[]any](tree, keys...) {
		if text, isText := item.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

// decode leaves out the fields that do not fit their type, as a masked number does not.
func decode[T any](tree any) (typed T) {
	_ = json.Unmarshal([]byte(fieldpath.JSON(tree)), &typed)
	return typed
}

// beyond returns the items that the others lack.
func beyond[T comparable](items, others []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(others, item) })
}

// isWhollyMasked reports whether nothing is shown of an object but its identity.
func isWhollyMasked(content map[string]any) bool { return content[report.Masked] != nil }

// templateOf returns the template of the pods that an object runs, whatever its kind, or nil.
func templateOf(content map[string]any) map[string]any {
	candidates := []map[string]any{at[map[string]any](content, "spec", "template"), at[map[string]any](content, "spec", "jobTemplate", "spec", "template")}
	if content["kind"] == "Pod" {
		candidates = append(candidates, content)
	}
	for _, template := range candidates {
		if len(at[[]any](template, "spec", "containers")) > 0 {
			return template
		}
	}
	return nil
}

// podOf decodes that template, less its resources.
func podOf(content map[string]any) *corev1.PodTemplateSpec {
	template := templateOf(content)
	if template == nil {
		return nil
	}
	metadata := map[string]any{"labels": at[any](template, "metadata", "labels"), "annotations": at[any](template, "metadata", "annotations")}
	// The decoding of a quantity stops at a mask, where other fields are only skipped.
	spec := without(template["spec"], "resources", "overhead", "sizeLimit", "divisor")
	return new(decode[corev1.PodTemplateSpec](map[string]any{"metadata": metadata, "spec": spec}))
}

// inputsOfPod returns the parts of an object's pod that can name a Secret, ConfigMap or claim, as an object of their own, or nil.
func inputsOfPod(content map[string]any) map[string]any {
	template := templateOf(content)
	if template == nil {
		return nil
	}
	var containers []any
	for _, container := range writtenContainers(content) {
		var references []any
		for _, variable := range at[[]any](container, "env") {
			if at[any](variable, "valueFrom") != nil {
				references = append(references, variable)
			}
		}
		containers = append(containers, map[string]any{"env": references, "envFrom": at[any](container, "envFrom"), "volumeMounts": at[any](container, "volumeMounts")})
	}
	return map[string]any{"kind": "Pod", "spec": map[string]any{"containers": containers, "volumes": at[any](template, "spec", "volumes")}}
}

// without drops some keys at every depth.
func without(tree any, dropped ...string) any {
	switch typed := tree.(type) {
	case map[string]any:
		kept := make(map[string]any, len(typed))
		for key, value := range typed {
			if !slices.Contains(dropped, key) {
				kept[key] = without(value, dropped...)
			}
		}
		return kept
	case []any:
		kept := make([]any, len(typed))
		for i, item := range typed {
			kept[i] = without(item, dropped...)
		}
		return kept
	}
	return tree
}

// containersOf takes nil.
func containersOf(pod *corev1.PodTemplateSpec) []corev1.Container {
	if pod == nil {
		return nil
	}
	return slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
}

// writtenContainers returns an object's containers undecoded.
func writtenContainers(content map[string]any) []any {
	template := templateOf(content)
	return slices.Concat(at[[]any](template, "spec", "initContainers"), at[[]any](template, "spec", "containers"))
}

// ImagesOf returns the images of an object's pods.
func ImagesOf(content map[string]any) (images []string) {
	for _, container := range writtenContainers(content) {
		images = append(images, at[string](container, "image"))
	}
	return images
}

// LoginOf returns the pull Secrets and the account that an object's pods name.
func LoginOf(content map[string]any) (pullSecrets []string, account string) {
	template := templateOf(content)
	for _, reference := range at[[]any](template, "spec", "imagePullSecrets") {
		pullSecrets = append(pullSecrets, at[string](reference, "name"))
	}
	return pullSecrets, at[string](template, "spec", "serviceAccountName")
}
