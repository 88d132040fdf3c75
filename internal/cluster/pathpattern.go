package cluster

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// An ArtifactGenerator with spec.pathPattern makes each of its artifacts once for every folder that matches, as in @repo/apps/{app}.

var capture = regexp.MustCompile(`\{([A-Za-z_]\w*)\}`)

// matcherOf returns the expression for a text with captures, each of which stands for one part of a path.
func matcherOf(template string) (*regexp.Regexp, error) {
	if strings.ContainsAny(capture.ReplaceAllString(template, ""), "{}") {
		return nil, fmt.Errorf("%.200q has a brace that is no part of a capture such as {app}", template)
	}
	expression, names, end := "^", map[string]bool{}, 0
	for _, at := range capture.FindAllStringSubmatchIndex(template, -1) {
		name := template[at[2]:at[3]]
		if names[name] || len(validation.IsQualifiedName(name)) > 0 {
			return nil, fmt.Errorf("%.200q repeats the capture %s, or that is not valid as a label", template, name)
		}
		expression, names[name], end = expression+regexp.QuoteMeta(template[end:at[0]])+"(?P<"+name+">[^/]+)", true, at[1]
	}
	return regexp.Compile(expression + regexp.QuoteMeta(template[end:]) + "$")
}

// patternOf returns the alias of the source in which a generator looks for folders, and the pattern. Both may be empty.
func patternOf(generator *unstructured.Unstructured) (alias, pattern string) {
	alias, pattern, _ = strings.Cut(strings.TrimPrefix(field[string](generator, "spec", "pathPattern"), "@"), "/")
	return alias, pattern
}

// artifactsOf returns a generator's artifacts by name, with their captures filled in.
func artifactsOf(ctx context.Context, generator *unstructured.Unstructured, inputs map[string]*source.Snapshot) (map[string]*unstructured.Unstructured, error) {
	artifacts, templates := map[string]*unstructured.Unstructured{}, entries(generator, "spec", "artifacts")
	alias, pattern := patternOf(generator)
	if alias == "" {
		for _, artifact := range templates {
			artifacts[field[string](artifact, "name")] = artifact
		}
		return artifacts, nil
	}
	matcher, err := matcherOf(pattern)
	if err != nil {
		return nil, err
	}
	if inputs[alias] == nil {
		return nil, fmt.Errorf("it has no source with the alias %s", alias)
	}
	tree, err := inputs[alias].Tree(ctx)
	if err != nil {
		return nil, problem.From(err)
	}
	for _, folder := range tree.Folders() {
		match := matcher.FindStringSubmatch(folder)
		if match == nil {
			continue
		}
		captured := map[string]string{}
		for i, name := range matcher.SubexpNames()[1:] {
			if captured[name] = match[i+1]; len(validation.IsValidLabelValue(strings.ToLower(match[i+1]))) > 0 {
				return nil, fmt.Errorf("the folder %.200q gives {%s} a value that is not valid in a label", folder, name)
			}
		}
		for _, template := range templates {
			artifact, err := withCaptures(template, captured)
			name := field[string](artifact, "name")
			switch {
			case err != nil:
				return nil, err
			case len(validation.IsDNS1123Subdomain(name)) > 0:
				return nil, fmt.Errorf("the folder %.200q gives an artifact the name %.200q, which is not valid", folder, name)
			case artifacts[name] != nil:
				return nil, fmt.Errorf("the folder %.200q and another both give an artifact the name %s", folder, name)
			}
			artifacts[name] = artifact
		}
	}
	return artifacts, nil
}

// withCaptures fills in an artifact's name, in lower case, and its paths. The captures become its labels.
func withCaptures(template *unstructured.Unstructured, captured map[string]string) (artifact *unstructured.Unstructured, err error) {
	fill := func(object *unstructured.Unstructured, name string, adjust func(string) string) {
		filled := capture.ReplaceAllStringFunc(field[string](object, name), func(variable string) string {
			if value, found := captured[strings.Trim(variable, "{}")]; found {
				return adjust(value)
			}
			return variable
		})
		if object.Object[name] = filled; strings.ContainsAny(filled, "{}") {
			err = fmt.Errorf("%.200q has a brace that is no capture of spec.pathPattern", filled)
		}
	}
	artifact = template.DeepCopy()
	labels := map[string]string{}
	for name, value := range captured {
		labels[name] = strings.ToLower(value)
	}
	artifact.SetLabels(labels)
	fill(artifact, "name", strings.ToLower)
	for _, operation := range entries(artifact, "copy") {
		fill(operation, "from", strings.Clone)
		fill(operation, "to", strings.Clone)
	}
	return artifact, err
}
