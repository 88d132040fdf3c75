package resourceset

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/template"

	ssautil "github.com/fluxcd/pkg/ssa/utils"
	sprig "github.com/go-task/slim-sprig/v3"
	"github.com/gosimple/slug"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// The limits are those of a chart's output.
const (
	maxObjects = 5000
	maxBytes   = 32 << 20
)

// Job renders a ResourceSet's templates. It returns one list for each step.
var Job = applier.Job{Name: "ResourceSet's template", Run: runExpansion}

// expansion is the input of Job.
type expansion struct {
	Steps  []step     `json:"steps"`
	Inputs []inputSet `json:"inputs"`
}

// expander renders the steps of one set.
type expander struct {
	inputs []inputSet
	// current is what the function inputs returns.
	current inputSet
	// steps names the step that has each object so far.
	steps map[manifest.Key]string
	text  cappedBuffer
}

func runExpansion(input []byte, _ worker.Ask) (lists []manifest.Encoded, err error) {
	var job expansion
	// This decoder keeps whole numbers whole, so that a million is not printed as 1e+06.
	if err := utiljson.Unmarshal(input, &job); err != nil {
		return nil, err
	}
	slug.MaxLength = 63
	e := &expander{inputs: job.Inputs, steps: map[manifest.Key]string{}}
	for _, step := range job.Steps {
		objects, err := e.step(step)
		if err != nil {
			return nil, err
		}
		list, err := manifest.Encode(objects)
		if err != nil {
			return nil, err
		}
		lists = append(lists, list)
	}
	return lists, nil
}

// templateText is one template, and the field that holds it.
type templateText struct {
	field, text string
	// single is set for an item of resources, which is one object.
	single bool
}

func (e *expander) step(s step) (objects []*unstructured.Unstructured, err error) {
	at := "spec."
	if s.Name != "" {
		at = "spec.steps[" + s.Name + "]."
	}
	var sources []templateText
	for i, item := range s.Resources {
		// The template is the item's YAML, with its keys sorted and its text quoted where YAML needs that.
		encoded, err := json.Marshal(item)
		if err == nil {
			encoded, err = yaml.JSONToYAML(encoded)
		}
		if err != nil {
			return nil, failure("%sresources[%d] cannot be written as YAML", at, i)
		}
		sources = append(sources, templateText{fmt.Sprintf("%sresources[%d]", at, i), string(encoded), true})
	}
	if s.ResourcesTemplate != "" {
		sources = append(sources, templateText{at + "resourcesTemplate", s.ResourcesTemplate, false})
	}
	for _, from := range sources {
		rendered, err := e.render(from)
		if err != nil {
			return nil, err
		}
		for _, object := range rendered {
			key := manifest.KeyOf(object)
			// Without inputs, the operator applies the items of resources as they come.
			unfiltered := from.single && len(e.inputs) == 0
			switch owner, known := e.steps[key]; {
			case !unfiltered && object.GetAnnotations()[operator.Prefix+"reconcile"] == "disabled":
			case known && owner != s.Name:
				return nil, failure("the steps %s and %s both make %s; keep it in one", owner, s.Name, key)
			case !known:
				e.steps[key], objects = s.Name, append(objects, object)
			}
		}
		if len(e.steps) > maxObjects {
			return nil, problem.Unable(v1alpha1.LimitExceededReason, "a ResourceSet makes more than %d objects", maxObjects)
		}
	}
	return objects, nil
}

// render runs a template once for each set of inputs, or once if there is none.
func (e *expander) render(from templateText) (objects []*unstructured.Unstructured, err error) {
	functions := sprig.HermeticTxtFuncMap()
	functions["inputs"] = func() any { return map[string]any(e.current) }
	functions["slugify"] = slug.Make
	functions["mustToYaml"] = toYAML
	functions["toYaml"] = func(value any) string {
		text, _ := toYAML(value) // Like Helm's, it gives nothing for what it cannot write.
		return text
	}
	parsed, err := template.New(from.field).Funcs(functions).Delims("<<", ">>").Option("missingkey=error").Parse(from.text)
	if err != nil {
		return nil, templateFailure(err)
	}
	for i := range max(1, len(e.inputs)) {
		if len(e.inputs) > 0 {
			e.current = e.inputs[i]
		}
		e.text.Reset()
		if err := parsed.Execute(&e.text, nil); errors.Is(err, errTooLarge) {
			return nil, errTooLarge
		} else if err != nil {
			return nil, templateFailure(err)
		}
		read, err := from.read(&e.text.Buffer)
		if err != nil {
			// The parser's own words quote the text, which may hold a secret.
			return nil, failure("%s does not render to valid YAML with an apiVersion and a kind%s; look for an input that needs quotes", from.field, e.naming(i))
		}
		objects = append(objects, read...)
	}
	return objects, nil
}

func (e *expander) naming(input int) string {
	if len(e.inputs) < 2 {
		return ""
	}
	return fmt.Sprintf(" for input %d of %d", input+1, len(e.inputs))
}

func (s templateText) read(text *bytes.Buffer) ([]*unstructured.Unstructured, error) {
	if !s.single {
		return ssautil.ReadObjects(text)
	}
	object, err := ssautil.ReadObject(text)
	if err == nil && (object.GetKind() == "" || object.GetAPIVersion() == "") {
		err = errors.New("it is no object")
	}
	return []*unstructured.Unstructured{object}, err
}

func templateFailure(err error) error {
	return failure("%s", strings.TrimPrefix(err.Error(), "template: "))
}

func toYAML(value any) (string, error) {
	text, err := yaml.Marshal(value)
	return string(text), err
}

var errTooLarge = problem.Unable(v1alpha1.LimitExceededReason, "a ResourceSet renders more than %d MiB", maxBytes>>20)

// cappedBuffer counts all that was ever written to it.
type cappedBuffer struct {
	bytes.Buffer
	written int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if b.written += len(data); b.written > maxBytes {
		return 0, errTooLarge
	}
	return b.Buffer.Write(data)
}
