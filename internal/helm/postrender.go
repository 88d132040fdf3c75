package helm

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"sigs.k8s.io/kustomize/api/filters/annotations"
	"sigs.k8s.io/kustomize/api/filters/labels"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resmap"
	kustypes "sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"github.com/releasepreview/releasepreview/internal/lru"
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
	if joined, ok := p.labelEach(text); ok {
		return bytes.NewBuffer(joined), nil
	}
	all, err := p.label(text)
	return bytes.NewBuffer(all.text), err
}

// labelled is YAML with commonMetadata and the origin labels.
type labelled struct {
	text []byte
	ids  []resid.ResId
}

// labelledDocuments lives in a worker. Most of a release's documents are the same in each of its renders.
var labelledDocuments = lru.New[labelled]("worker-documents", 12<<20)

func (p postRenderer) label(text []byte) (labelled, error) {
	objects, err := resmap.NewFactory(provider.NewDefaultDepProvider().GetResourceFactory()).NewResMapFromBytes(text)
	if err != nil {
		return labelled{}, err
	}
	for _, filter := range p.metadataFilters() {
		if err := objects.ApplyFilter(filter); err != nil {
			return labelled{}, err
		}
	}
	text, err = objects.AsYaml()
	return labelled{text, objects.AllIds()}, err
}

// labelEach gives the same text as label, a document at a time. It leaves every failure for label to word.
func (p postRenderer) labelEach(text []byte) (joined []byte, ok bool) {
	const separator = "\n---\n"
	documents := bytes.SplitAfter(text, []byte(separator))
	// Kustomize moves the items of a list to the end of the whole stream.
	mayBeList := func(document []byte) bool {
		return bytes.Contains(document, []byte("List")) && bytes.Contains(document, []byte("items"))
	}
	if len(documents) == 1 || slices.ContainsFunc(documents, mayBeList) {
		return nil, false
	}
	owner := p.release.OwnerNamespace + "/" + p.release.OwnerName
	group, metadata := lru.Group{Name: owner, Size: 3 * len(documents)}, lru.Key(owner, p.release.CommonMetadata, p.release.Unreleased)
	var texts [][]byte
	named := map[string][]resid.ResId{}
	for _, document := range documents {
		one, err := labelledDocuments.LoadIn(context.Background(), group, fmt.Sprintf("%s%x", metadata, sha256.Sum256(document)), func() (labelled, int, error) {
			one, err := p.label(document)
			one.text = bytes.Clone(one.text)
			return one, len(one.text), err
		})
		if err != nil {
			return nil, false
		}
		for _, id := range one.ids {
			if slices.ContainsFunc(named[id.Name], id.Equals) {
				return nil, false
			}
			named[id.Name] = append(named[id.Name], id)
		}
		if len(one.ids) > 0 {
			texts = append(texts, one.text)
		}
	}
	return bytes.Join(texts, []byte("---\n")), true
}

func (p postRenderer) metadataFilters() (filters []kio.Filter) {
	at := func(path string) kustypes.FsSlice { return kustypes.FsSlice{{Path: path, CreateIfNotPresent: true}} }
	if common := p.release.CommonMetadata; common != nil {
		filters = append(filters,
			labels.Filter{Labels: common.Labels, FsSlice: at("metadata/labels")},
			annotations.Filter{Annotations: common.Annotations, FsSlice: at("metadata/annotations")})
	}
	if p.release.Unreleased {
		return filters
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
