package helm

import (
	"bytes"
	"encoding/json"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"sigs.k8s.io/kustomize/api/filters/annotations"
	"sigs.k8s.io/kustomize/api/filters/labels"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resmap"
	kustypes "sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/kio"
)

// OriginLabels returns the labels with which helm-controller marks a release's objects.
func OriginLabels(namespace, name string) map[string]string {
	return map[string]string{helmv2.GroupVersion.Group + "/name": name, helmv2.GroupVersion.Group + "/namespace": namespace}
}

// postRenderer does what helm-controller does to rendered objects: each
// postRenderers entry, then commonMetadata, then the origin labels.
type postRenderer struct{ release Release }

func (p postRenderer) Run(rendered *bytes.Buffer) (*bytes.Buffer, error) {
	text := rendered.Bytes()
	for _, entry := range p.release.PostRenderers {
		if entry.Kustomize == nil {
			continue
		}
		var err error
		if text, err = kustomize(text, entry.Kustomize); err != nil {
			return nil, err
		}
	}
	objects, err := resmap.NewFactory(provider.NewDefaultDepProvider().GetResourceFactory()).NewResMapFromBytes(text)
	if err != nil {
		return nil, err
	}
	for _, filter := range p.metadataFilters() {
		if err := objects.ApplyFilter(filter); err != nil {
			return nil, err
		}
	}
	text, err = objects.AsYaml()
	return bytes.NewBuffer(text), err
}

func (p postRenderer) metadataFilters() (filters []kio.Filter) {
	at := func(path string) kustypes.FsSlice { return kustypes.FsSlice{{Path: path, CreateIfNotPresent: true}} }
	if common := p.release.CommonMetadata; common != nil {
		filters = append(filters,
			labels.Filter{Labels: common.Labels, FsSlice: at("metadata/labels")},
			annotations.Filter{Annotations: common.Annotations, FsSlice: at("metadata/annotations")})
	}
	return append(filters, labels.Filter{Labels: OriginLabels(p.release.OwnerNamespace, p.release.OwnerName), FsSlice: at("metadata/labels")})
}

func kustomize(rendered []byte, entry *helmv2.Kustomize) ([]byte, error) {
	const input = "rendered.yaml"
	// Flux's patches and images have the same JSON form as Kustomize's.
	kustomization, err := json.Marshal(struct {
		*helmv2.Kustomize
		Resources []string `json:"resources"`
	}{entry, []string{input}})
	if err != nil {
		return nil, err
	}
	files := filesys.MakeFsInMemory()
	for name, data := range map[string][]byte{input: rendered, "kustomization.yaml": kustomization} {
		if err := files.WriteFile(name, data); err != nil {
			return nil, err
		}
	}
	options := &krusty.Options{LoadRestrictions: kustypes.LoadRestrictionsNone, PluginConfig: kustypes.DisabledPluginConfig()}
	objects, err := krusty.MakeKustomizer(options).Run(files, ".")
	if err != nil {
		return nil, err
	}
	return objects.AsYaml()
}
