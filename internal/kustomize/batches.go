package kustomize

import (
	"bytes"
	"maps"

	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/yaml"
)

// Kustomize compares each object with every other, several times over, so 2,000 take a hundred times as long as 200.
// Where no object's result depends on another's, it is shown the same tree several times, with one batch of the documents each.

// batchSize balances that cost against the cost of a run. Up to two batches' worth are built whole.
const batchSize = 40

// inBatches returns what kustomize would. If it cannot be sure of that, as for any error, ok is false.
func (b *build) inBatches(folder string, size int) (built []*resource.Resource, ok bool) {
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
	built = make([]*resource.Resource, len(documents))
	for _, batch := range batches(documents, size) {
		b.files.replaced = maps.Clone(original)
		if !showOnly(b.files.replaced, root, batch) {
			return nil, false
		}
		resources, err := b.kustomize(folder)
		if err != nil || resources.Size() != len(batch) {
			return nil, false
		}
		// Kustomize keeps the order in which it read them.
		for i, one := range resources.Resources() {
			if one.GetKind() != batch[i].kind || one.GetName() != batch[i].name {
				return nil, false
			}
			built[batch[i].place] = one
		}
	}
	return built, true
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
			if len(all) == 0 || len(all[len(all)-1]) >= size {
				all = append(all, nil)
			}
			at, batchOf[group] = len(all)-1, len(all)-1
		}
		all[at] = append(all[at], d)
	}
	return all
}

// showOnly replaces the files of a tree by those that hold only a batch.
func showOnly(replaced map[string][]byte, root *layer, batch []document) bool {
	texts := map[*manifestFile][][]byte{}
	for _, d := range batch {
		texts[d.file] = append(texts[d.file], d.text)
	}
	for file, kept := range texts {
		replaced[file.path] = bytes.Join(kept, []byte("---\n"))
	}
	ok := true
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
	return ok
}
