package kustomize

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/sops"
)

// Kustomize's messages are long, and bury their cause. One that is recognised here is told in our own words first.
var causes = []struct {
	pattern *regexp.Regexp
	text    string
	// inFile is set where the fault lies in the file that was read last.
	inFile bool
}{
	{regexp.MustCompile(`unknown field "([\w.-]{1,60})"`), "unknown field $1", true},
	{regexp.MustCompile(`cannot unmarshal \w+ into Go struct field ([\w.]+)`), "$1 has the wrong type", true},
	{regexp.MustCompile(`kind should be Kustomization or Component`), "its kind must be Kustomization or Component", true},
	{regexp.MustCompile(`apiVersion for \w+ should be (kustomize\.config\.k8s\.io/\w+)`), "its apiVersion must be $1", true},
	{regexp.MustCompile(`missing metadata\.name`), "an object has no metadata.name", true},
	{regexp.MustCompile(`missing (kind|Resource metadata)`), "a document is not a Kubernetes object: it has no kind", true},
	{regexp.MustCompile(`already registered id: ([\w.\[\]/:-]+)`), "the object $1 is included twice", true},
	{regexp.MustCompile(`no such file or directory|doesn't exist`), "the file does not exist", true},
	{regexp.MustCompile(`fs-security-constraint`), "a path leads outside the source", false},
	{regexp.MustCompile(`mapping key "([\w./-]{1,60})" already defined`), "the key $1 is given twice in one object", false},
	{regexp.MustCompile(`(?:no matches for Id|no resource matches strategic merge patch) "?([\w.\[\]/:-]+)`), "a patch is for $1, which is not among the resources", false},
	{regexp.MustCompile(`failed to find unique target for patch`), "a patch has no single target", false},
	{regexp.MustCompile(`(add|remove|replace|move|copy|test) operation does not apply`), "a JSON patch cannot $1 a path that its target lacks", false},
	{regexp.MustCompile(`testing value .* failed|[Uu]nable to (remove|access) `), "a JSON patch does not fit its target", false},
	{regexp.MustCompile(`unable to parse SM or JSON patch`), "a patch is neither a strategic merge patch nor a JSON patch", false},
	{regexp.MustCompile(`must specify a target for`), "a JSON patch has no target", false},
	{regexp.MustCompile(`cycle detected`), "kustomizations include each other", false},
	{regexp.MustCompile(`multiple kustomization files`), "a folder has more than one kustomization file", false},
	{regexp.MustCompile(`kustomization\.yaml is empty`), "a kustomization file is empty", false},
	{regexp.MustCompile(`expected kind (!= )?'Component'`), "a component is listed under resources, or a base under components", false},
	{regexp.MustCompile(`must be local and relative`), "spec.components takes only relative paths", false},
	{regexp.MustCompile(`cannot merge or replace`), "a generator merges into or replaces an object that does not exist", false},
	{regexp.MustCompile(`behavior must be merge or replace`), "a generator repeats an object without behavior: merge or replace", false},
	{regexp.MustCompile(`illegally repeats the key`), "a generator repeats a key", false},
	{regexp.MustCompile(`ID conflict`), "two objects end up with the same name and namespace", false},
	{regexp.MustCompile(`nothing selected by|multiple matches for selector|is missing for replacement|replacement target`), "a replacement's source or target is not found", false},
	{regexp.MustCompile(`external plugins disabled|must specify --enable-helm`), "it uses a plugin or helmCharts, which Flux turns off", false},
	{regexp.MustCompile(`excessive aliasing`), "YAML aliases expand too far", false},
}

var (
	scannedFile = regexp.MustCompile(`failed to decode Kubernetes YAML from (.+?\.ya?ml): `)
	// The parser's own syntax messages are fixed texts.
	syntaxError = regexp.MustCompile(`^yaml: ((?:line \d+: )?(?:did not find|found|could not find|mapping (?:values|keys) are|block sequence|control characters|invalid (?:leading|trailing)|unknown anchor)[a-zA-Z0-9 <>-]*(?:'[^\w]'(?: or '[^\w]')?)?)`)
)

func (b *build) explain(err error) *problem.Error {
	if known, ok := errors.AsType[*problem.Error](err); ok {
		return known
	}
	if len(b.wanted) > 0 {
		return b.notLoaded()
	}
	text, file := b.files.withoutBases(err.Error()), b.files.last
	if match := scannedFile.FindStringSubmatch(text); match != nil {
		file = match[1]
	}
	if cause := b.syntaxOf(file); cause != "" && strings.Contains(strings.ToLower(text), "yaml: ") {
		return failure("%s is not valid YAML: %s", b.files.name(file), cause)
	}
	if len(b.encrypted) > 0 && strings.Contains(text, strings.TrimSuffix(sops.Prefix, ",")) {
		return problem.Finding(v1alpha1.NotModelled, "an encrypted patch hides the name or kind of its target; encrypt only its values, with encrypted_regex")
	}
	folder := strings.TrimPrefix(b.Path, "/")
	for _, cause := range causes {
		if match := cause.pattern.FindStringSubmatchIndex(text); match != nil {
			said := cause.pattern.ExpandString(nil, cause.text, text, match)
			if cause.inFile && file != "" {
				return failure("%s: %s", b.files.name(file), said)
			}
			if words := b.safeWords(text); words != "" {
				return failure("./%s: %s (%s)", folder, said, words)
			}
			return failure("./%s: %s", folder, said)
		}
	}
	if words := b.safeWords(text); words != "" {
		return failure("Kustomize fails in ./%s, after reading %s: %s", folder, b.files.name(file), words)
	}
	return failure("Kustomize fails in ./%s, after reading %s; run `flux build kustomization` for its message, which may quote secrets", folder, b.files.name(file))
}

// syntaxOf parses a file whole, since Kustomize counts lines from the start of each document.
func (b *build) syntaxOf(file string) string {
	data, err := b.files.diskOf(file).ReadFile(file)
	if err != nil {
		return ""
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); err == nil; {
		err = decoder.Decode(&yaml.Node{})
	}
	if errors.Is(err, io.EOF) {
		return ""
	}
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		return strings.TrimSpace(match[1])
	}
	return "it cannot be parsed"
}
