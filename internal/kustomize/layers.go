package kustomize

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// layer is a kustomization file that treats each object by itself, and renames none.
type layer struct {
	path          string
	kustomization types.Kustomization
	// entries has one for each of its resources.
	entries []entry
}

// entry is a file or a folder.
type entry struct {
	file *manifestFile
	base *layer
}

type manifestFile struct {
	path  string
	texts [][]byte
}

// document is one object as a file has it. place counts those that Kustomize reads before it.
type document struct {
	file       *manifestFile
	text       []byte
	kind, name string
	place      int
}

// layerReader reads a tree of layers. Its methods return false for anything that batches might change.
type layerReader struct {
	tree  *build
	seen  map[string]bool
	files []*manifestFile
	// patches are the texts of all that were met.
	patches [][]byte
}

func (r *layerReader) layer(folder string) (*layer, bool) {
	l := &layer{path: r.tree.kustomizationIn(folder)}
	// Kustomize refuses a second one, but does not run for a batch that is known.
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if other := filepath.Join(folder, name); r.tree.files.Exists(other) && other != l.path {
			return nil, false
		}
	}
	data, err := r.tree.files.ReadFile(l.path)
	if err != nil || l.kustomization.Unmarshal(data) != nil || !r.treatsEachAlone(folder, l.kustomization) {
		return nil, false
	}
	for _, reference := range l.kustomization.Resources {
		target := resolve(folder, reference)
		// Through a link, two paths could be one file.
		dir, name, err := r.tree.files.CleanedAbs(target)
		if err != nil || dir.Join(name) != target || r.seen[target] || remoteAddress.MatchString(reference) {
			return nil, false
		}
		r.seen[target] = true
		var next entry
		ok := false
		if name == "" {
			next.base, ok = r.layer(target)
		} else {
			next.file, ok = r.file(target)
		}
		if l.entries = append(l.entries, next); !ok {
			return nil, false
		}
	}
	// A layer that no batch needs would not be checked for errors.
	return l, len(l.entries) > 0
}

// treatsEachAlone names what it allows, so that it refuses the fields of a later Kustomize.
func (r *layerReader) treatsEachAlone(folder string, k types.Kustomization) bool {
	allowed := types.Kustomization{
		TypeMeta: k.TypeMeta, MetaData: k.MetaData, Resources: k.Resources, Namespace: k.Namespace, Images: k.Images, Patches: k.Patches,
		Labels: k.Labels, CommonAnnotations: k.CommonAnnotations, BuildMetadata: k.BuildMetadata,
		CommonLabels: k.CommonLabels, //nolint:staticcheck // Kustomize still reads the field.
	}
	custom := slices.ContainsFunc(k.Labels, func(l types.Label) bool { return len(l.FieldSpecs) > 0 })
	if custom || !reflect.DeepEqual(allowed, k) || steersKustomize(k.CommonAnnotations) {
		return false
	}
	return !slices.ContainsFunc(k.Patches, func(patch types.Patch) bool { return !r.keepsIdentities(folder, patch) })
}

// steersKustomize finds the annotations in which Kustomize keeps earlier names, or that make it drop an object.
func steersKustomize(annotations map[string]string) bool {
	for key := range annotations {
		if strings.Contains(key, steeringDomain) {
			return true
		}
	}
	return false
}

const steeringDomain = "config.k"

// keepsIdentities refuses a patch without a target too, since that fails in a batch that lacks its object.
func (r *layerReader) keepsIdentities(folder string, patch types.Patch) bool {
	text := []byte(patch.Patch)
	var err error
	if patch.Path != "" {
		target := resolve(folder, patch.Path)
		if text, err = r.tree.files.ReadFile(target); r.seen[target] {
			return false
		}
		r.seen[target] = true
	}
	if err != nil || patch.Target == nil || patch.Options != nil || separator.Match(text) {
		return false
	}
	r.patches = append(r.patches, text)
	if text, err = yaml.YAMLToJSON(text); err != nil || bytes.Contains(text, []byte(steeringDomain)) {
		return false
	}
	if !bytes.HasPrefix(text, []byte("[")) {
		return true // A strategic merge keeps them, unless it has options.
	}
	type operation struct{ Op, Path, From string }
	var operations []operation
	identity := []string{"", "/apiVersion", "/kind", "/metadata", "/metadata/name", "/metadata/namespace"}
	return json.Unmarshal(text, &operations) == nil && !slices.ContainsFunc(operations, func(o operation) bool {
		return slices.Contains(identity, o.Path) || o.Op == "move" && slices.Contains(identity, o.From)
	})
}

// separator is where Kustomize splits a file, before it parses anything.
var separator = regexp.MustCompile(`\n---(.*)\n`)

func (r *layerReader) file(path string) (*manifestFile, bool) {
	data, err := r.tree.files.ReadFile(path)
	if err != nil {
		return nil, false
	}
	file := &manifestFile{path: path}
	data, start := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), 0
	for _, at := range separator.FindAllSubmatchIndex(data, -1) {
		if rest := bytes.TrimSpace(data[at[2]:at[3]]); len(rest) > 0 && rest[0] != '#' {
			return nil, false
		}
		file.texts, start = append(file.texts, data[start:at[0]+1]), at[1]
	}
	file.texts = append(file.texts, data[start:])
	r.files = append(r.files, file)
	return file, !bytes.ContainsRune(data, '\r')
}

// count is at least the number of objects.
func (r *layerReader) count() (texts int) {
	for _, file := range r.files {
		texts += len(file.texts)
	}
	return texts
}

// documents returns the objects in the order in which Kustomize reads them.
func (r *layerReader) documents() (all []document, ok bool) {
	for _, file := range r.files {
		before := len(all)
		for _, text := range file.texts {
			switch header := headerOf(text); {
			case header.unsure:
				return nil, false
			case header.isObject:
				all = append(all, document{file: file, text: text, kind: header.kind, name: header.name, place: len(all)})
			}
		}
		if len(all) == before {
			return nil, false
		}
	}
	return all, true
}

// header is what batches need to know of a document.
type header struct {
	kind, name       string
	isObject, unsure bool
}

// headers lives in a worker, which meets most documents again with the next commit.
var headers = lru.New[header]("worker-document-headers", 4<<20)

func headerOf(text []byte) (h header) {
	key := digestOf(text)
	if known, ok := headers.Get(key); ok {
		return known
	}
	nodes, err := (&kio.ByteReader{Reader: bytes.NewReader(text), OmitReaderAnnotations: true, DisableUnwrapping: true}).Read()
	if h.unsure = err != nil || len(nodes) > 1; !h.unsure && len(nodes) == 1 {
		node := nodes[0]
		h = header{kind: node.GetKind(), name: node.GetName(), isObject: true}
		// Lists become several objects, and Flux drops a stray kustomization file.
		h.unsure = strings.HasSuffix(h.kind, "List") || strings.Contains(node.GetApiVersion(), steeringDomain) || steersKustomize(node.GetAnnotations())
	}
	headers.Put(key, h, len(h.kind)+len(h.name))
	return h
}
