package kustomize

import (
	"bytes"
	"context"
	"maps"
	"regexp"
	"slices"

	"github.com/fluxcd/pkg/envsubst"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// Variables are the settings of post-build substitution.
type Variables struct {
	Values map[string]string
	// Strict fails on a variable that is unset and has no default.
	Strict bool
	// Always substitutes even if there are no values.
	Always bool
}

type substituteInput struct {
	Objects   []Object
	Variables Variables
}

// The job reads no file. Saying that it does lets it share a child with builds.
var substituteJob = worker.Job[substituteInput, []Object]{Name: "variable substitution", ReadsFiles: true, Run: runSubstitute}

var variableName = regexp.MustCompile(`^[_a-zA-Z][_a-zA-Z0-9]*$`)

// Substitute returns a build with its variables replaced. A fault is in the Result, and no error.
func (b *Builder) Substitute(ctx context.Context, built *Result, variables Variables) (*Result, error) {
	if built.Problem != nil || (len(variables.Values) == 0 && !variables.Always) {
		return built, nil
	}
	key := lru.Key(built.Key, variables)
	return b.results.Load(ctx, key, func() (*Result, int, error) {
		result := &Result{Key: key, Encrypted: built.Encrypted}
		var err error
		if result.Objects, err = b.SubstituteObjects(ctx, built.Objects, variables); err != nil {
			if result.Problem = problem.From(err); result.Problem.Code == "" {
				return nil, 0, err
			}
		}
		return result, result.cost(), nil
	})
}

// SubstituteObjects replaces the variables in objects, and caches nothing.
func (b *Builder) SubstituteObjects(ctx context.Context, objects []Object, variables Variables) ([]Object, error) {
	if (len(variables.Values) == 0 && !variables.Always) || !slices.ContainsFunc(objects, func(o Object) bool { return !o.Verbatim }) {
		return objects, nil
	}
	for _, name := range slices.Sorted(maps.Keys(variables.Values)) {
		if !variableName.MatchString(name) {
			return nil, failure("the variable name %q is invalid; use letters, digits and underscores", name)
		}
	}
	in := substituteInput{Variables: variables}
	var places []int
	for i, object := range objects {
		if !object.Verbatim && bytes.ContainsRune(object.JSON, '$') {
			in.Objects, places = append(in.Objects, object), append(places, i)
		}
	}
	if len(places) == 0 {
		return objects, nil
	}
	substituted, err := substituteJob.Call(ctx, b.workers, in, nil)
	if err != nil {
		return nil, err
	}
	objects = slices.Clone(objects)
	for i, place := range places {
		objects[place] = substituted[i]
	}
	return objects, nil
}

func runSubstitute(in substituteInput, _ worker.Ask) ([]Object, error) {
	for i := range in.Objects {
		if err := in.Objects[i].substitute(in.Variables); err != nil {
			return nil, err
		}
	}
	return in.Objects, nil
}

var unsetVariable = regexp.MustCompile(`variable not set.*"(\w+)"`)

// substitute works on the object as YAML text, as Flux does, so a value can change its type.
func (o *Object) substitute(variables Variables) error {
	text, err := yaml.JSONToYAML(o.JSON)
	if err != nil {
		return failure("%s cannot be written as YAML", o)
	}
	used := map[string]bool{}
	replaced, err := envsubst.Eval(string(text), func(name string) (string, bool) {
		value, isSet := variables.Values[name]
		used[name] = true
		return value, isSet || !variables.Strict
	})
	if err != nil {
		// What looks like a variable in a Secret may be part of a password.
		if match := unsetVariable.FindStringSubmatch(err.Error()); match != nil && o.Kind != "Secret" && !o.Sealed {
			return failure("%s uses the variable %s, which is not set; define it, give it a default, or escape it as $${%[2]s}", o, match[1])
		}
		return failure("%s has a ${…} expression that is malformed or names an unset variable; correct it, or escape it as $${…}", o)
	}
	if o.JSON, err = yaml.YAMLToJSON([]byte(replaced)); err != nil {
		return failure("%s is not valid YAML once its variables are substituted; look for a value that needs quotes", o)
	}
	content, err := o.Parse()
	if err != nil {
		return err
	}
	if content.GetName() == "" {
		return failure("%s has no name once its variables are substituted", o)
	}
	o.Variables = slices.Sorted(maps.Keys(used))
	return o.Set(content)
}
