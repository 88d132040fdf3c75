package resourceset

import (
	"fmt"
	"hash/adler32"
	"maps"
	"strconv"
	"strings"
	"unicode"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// maxPermutations is the operator's own limit.
const maxPermutations = 10_000

// inputSet is what the function inputs returns during one rendering.
type inputSet map[string]any

// with returns a copy in which the other's entries win.
func (s inputSet) with(other inputSet) inputSet {
	merged := make(inputSet, len(s)+len(other))
	maps.Copy(merged, s)
	maps.Copy(merged, other)
	return merged
}

// provider is a source of input sets: the ResourceSet itself, or a ResourceSetInputProvider.
type provider struct {
	kind, namespace, name string
	sets                  []inputSet
	tainted               bool
	guesses               []guess
}

// guess is an input whose real value is not known before the merge: the id of a new provider, or an artifact's next revision.
type guess struct {
	set int
	key string
}

// described returns its sets, each of which says where it comes from.
func (p provider) described() (sets []inputSet) {
	origin := map[string]any{"apiVersion": operator.Group + "/v1", "kind": p.kind, "namespace": p.namespace, "name": p.name}
	for _, set := range p.sets {
		sets = append(sets, set.with(inputSet{"provider": origin}))
	}
	return sets
}

// combine applies spec.inputStrategy.
func combine(spec setSpec, providers []provider) (sets []inputSet, err error) {
	switch strategy := spec.InputStrategy; strategy.Name {
	case "", "Flatten":
		for _, p := range providers {
			sets = append(sets, p.described()...)
		}
		return sets, nil
	case "Permute":
		return permute(providers, strategy.IncludeEmptyProviders)
	default:
		return nil, problem.Finding(v1alpha1.NotModelled, "this version of ReleasePreview does not know its input strategy; upgrade it")
	}
}

// permute returns every choice of one set from each provider, the last provider's changing fastest.
func permute(providers []provider, includeEmpty bool) (sets []inputSet, err error) {
	type choice struct {
		set  inputSet
		path string
	}
	choices, chosen := []choice{{}}, false
	for _, p := range providers {
		if len(p.sets) == 0 && !includeEmpty {
			continue
		}
		if len(choices)*len(p.sets) > maxPermutations {
			return nil, failure("with the inputs of %s there are more than %d permutations", p.name, maxPermutations)
		}
		key, options := templateKey(p.name), p.described()
		var longer []choice
		for _, so := range choices {
			for i, option := range options {
				longer = append(longer, choice{so.set.with(inputSet{key: map[string]any(option)}), fmt.Sprintf("%s/%s=%d", so.path, key, i)})
			}
		}
		choices, chosen = longer, true
	}
	for i := 0; chosen && i < len(choices); i++ {
		sets = append(sets, choices[i].set.with(inputSet{"id": idOf(choices[i].path[1:])}))
	}
	return sets, nil
}

// templateKey turns an object's name into one that a template can write after a dot.
func templateKey(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), unicode.IsPunct), "_")
}

func idOf(text string) string {
	return strconv.FormatUint(uint64(adler32.Checksum([]byte(text))), 10)
}
