package kustomize

import (
	"bytes"
	"hash/crc32"
	"maps"
	"slices"

	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// Kustomize compares each object with every other, several times over, so 2,000 take a hundred times as long as 200.
// Where no object's result depends on another's, it is shown the same tree several times, with one batch of the documents each.

// batchSize balances that cost against the cost of a run. Up to two batches' worth are built whole.
const batchSize = 40

// placed is one object of a build in batches.
type placed struct {
	// built is nil if the batch is among those that the caller has.
	built *resource.Resource
	// batch is a digest of all that the object's batch is built from.
	batch string
}

// inBatches returns what kustomize would. If it cannot be sure of that, as for any error, ok is false.
func (b *build) inBatches(folder string, size int) (objects []placed, ok bool) {
	original, last := b.files.replaced, b.files.last
	defer func() { b.files.replaced, b.files.last = original, last }()
	reader := &layerReader{tree: b, seen: map[string]bool{}}
	root, ok := reader.layer(folder)
	if !ok || reader.count() <= 2*size {
		return nil, false
	}
	documents, ok := reader.documents()
	if !ok {
		return nil, false
	}
	objects = make([]placed, len(documents))
	patches := lru.Key(reader.patches)
	for _, batch := range batches(documents, size) {
		shown, ok := showOnly(root, batch)
		if !ok {
			return nil, false
		}
		digest := b.digestOfBatch(shown, patches)
		for _, d := range batch {
			objects[d.place].batch = digest
		}
		if slices.Contains(b.KnownBatches, digest) {
			continue
		}
		b.files.replaced = maps.Clone(original)
		maps.Copy(b.files.replaced, shown)
		resources, err := b.kustomize(folder)
		if err != nil || resources.Size() != len(batch) {
			return nil, false
		}
		// Kustomize keeps the order in which it read them.
		for i, one := range resources.Resources() {
			if one.GetKind() != batch[i].kind || one.GetName() != batch[i].name {
				return nil, false
			}
			objects[batch[i].place].built = one
		}
	}
	return objects, true
}

func (b *build) digestOfBatch(shown map[string][]byte, patches string) string {
	named := map[string][]byte{}
	for path, text := range shown {
		named[b.files.name(path)] = text
	}
	return lru.Key(named, patches)
}

// batchDigests returns each of a build's batches once. It takes nil.
func (r *Result) batchDigests() []string {
	if r == nil {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(r.Batches)))
}

// completeFrom fills in the objects of the batches that an earlier build has.
func (r *Result) completeFrom(earlier *Result) {
	known := map[string][]*Object{}
	for i := 0; earlier != nil && i < len(earlier.Batches); i++ {
		known[earlier.Batches[i]] = append(known[earlier.Batches[i]], &earlier.Objects[i])
	}
	for i, digest := range r.Batches {
		if next := known[digest]; len(next) > 0 {
			r.Objects[i], known[digest] = *next[0], next[1:]
		}
	}
}

// referralKinds maps the kinds whose references Kustomize gives a namespace to the kind that they refer to.
// Other references change only with a name.
var referralKinds = map[string]string{
	"RoleBinding": "ServiceAccount", "ClusterRoleBinding": "ServiceAccount",
	"ValidatingWebhookConfiguration": "Service", "MutatingWebhookConfiguration": "Service", "Node": "ConfigMap",
}

// batches keeps together what refers to one another, and what Kustomize may refuse as a duplicate. Each is in the documents' order.
func batches(documents []document, size int) (all [][]document) {
	linked := map[string]bool{}
	for _, d := range documents {
		if referral, refers := referralKinds[d.kind]; refers {
			linked[d.kind], linked[referral] = true, true
		}
	}
	batchOf := map[[2]string]int{}
	for _, d := range documents {
		group := [2]string{d.kind, d.name}
		if linked[d.kind] {
			group = [2]string{}
		}
		at, known := batchOf[group]
		if !known {
			// Names decide where a batch starts, so that a new object leaves most batches as they were.
			if len(all) == 0 || len(all[len(all)-1]) >= 2*size || crc32.ChecksumIEEE([]byte(d.name))%uint32(size) == 0 {
				all = append(all, nil)
			}
			at, batchOf[group] = len(all)-1, len(all)-1
		}
		all[at] = append(all[at], d)
	}
	return all
}

// showOnly returns the files of a tree that holds only a batch, but for its patches.
func showOnly(root *layer, batch []document) (replaced map[string][]byte, ok bool) {
	replaced = map[string][]byte{}
	texts := map[*manifestFile][][]byte{}
	for _, d := range batch {
		texts[d.file] = append(texts[d.file], d.text)
	}
	for file, kept := range texts {
		replaced[file.path] = bytes.Join(kept, []byte("---\n"))
	}
	ok = true
	var narrow func(*layer) bool
	narrow = func(l *layer) (needed bool) {
		k := l.kustomization
		k.Resources = nil
		for i, entry := range l.entries {
			if texts[entry.file] != nil || entry.base != nil && narrow(entry.base) {
				k.Resources = append(k.Resources, l.kustomization.Resources[i])
			}
		}
		if len(k.Resources) == 0 {
			return false
		}
		text, err := yaml.Marshal(k)
		replaced[l.path], ok = text, ok && err == nil
		return true
	}
	narrow(root)
	return replaced, ok
}
