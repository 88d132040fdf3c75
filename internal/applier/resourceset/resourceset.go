// Package resourceset expands a ResourceSet of Flux Operator: templates, each rendered once for every set of inputs.
package resourceset

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const ownerLabels applier.OwnerLabels = "resourceset." + operator.Prefix

// Applier implements applier.Writer.
type Applier struct {
	Sandbox  *applier.Sandbox
	Operator flux.Controller
}

// setSpec has every field of a ResourceSet's spec, so that one from a newer operator is noticed.
type setSpec struct {
	Templates `json:",inline"`
	Steps     []step `json:"steps"`

	Inputs        []inputSet          `json:"inputs"`
	InputsFrom    []providerReference `json:"inputsFrom"`
	InputStrategy struct {
		Name                  string `json:"name"`
		IncludeEmptyProviders bool   `json:"includeEmptyProviders"`
	} `json:"inputStrategy"`

	DependsOn []struct {
		APIVersion string `json:"apiVersion"`
		Kind       string `json:"kind"`
		Namespace  string `json:"namespace"`
		Name       string `json:"name"`
		Ready      bool   `json:"ready"`
		ReadyExpr  string `json:"readyExpr"`
	} `json:"dependsOn"`
	CommonMetadata     map[string]map[string]string `json:"commonMetadata"`
	ServiceAccountName string                       `json:"serviceAccountName"`
	Wait               bool                         `json:"wait"`
}

// Templates are the two forms in which a set, or one of its steps, holds its objects.
type Templates struct {
	Resources         []any  `json:"resources"`
	ResourcesTemplate string `json:"resourcesTemplate"`
}

type step struct {
	Templates `json:",inline"`
	Name      string `json:"name"`
	Timeout   string `json:"timeout"`
}

type providerReference struct {
	metav1.TypeMeta `json:",inline"`
	Name            string                `json:"name"`
	Selector        *metav1.LabelSelector `json:"selector"`
}

// specOf fills in what it can, also when it fails. It takes nil.
func specOf(set *unstructured.Unstructured) (spec setSpec, err error) {
	err = runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(operator.Field[map[string]any](set, "spec"), &spec, true)
	return spec, err
}

// Kind implements applier.Applier.
func (Applier) Kind() schema.GroupKind {
	return schema.GroupKind{Group: operator.Group, Kind: "ResourceSet"}
}

// Claim implements applier.Claimant.
func (Applier) Claim(live *unstructured.Unstructured) (types.NamespacedName, bool) {
	return ownerLabels.Claim(live)
}

// Policy implements applier.Writer.
func (a Applier) Policy(set *unstructured.Unstructured) applier.Policy {
	spec, _ := specOf(set) // Run reports a fault.
	policy := operator.Policy(set, a.Operator.OverrideManagers)
	policy.ServiceAccount = cmp.Or(operator.Field[string](set, "spec", "serviceAccountName"), a.Operator.DefaultServiceAccount)
	policy.EarlyKinds = []schema.GroupKind{{Group: rbacv1.GroupName, Kind: "Role"}}
	policy.Force, policy.Recreates = operator.Annotated(set, "force", "enabled"), recreates
	for _, on := range spec.DependsOn {
		key := manifest.NewKey(schema.FromAPIVersionAndKind(on.APIVersion, on.Kind).GroupKind(), on.Namespace, on.Name)
		policy.DependsOn = append(policy.DependsOn, applier.Dependency{Key: key, Ready: on.Ready && on.ReadyExpr == ""})
	}
	return policy
}

func recreates(desired, live *unstructured.Unstructured) bool {
	for _, object := range []*unstructured.Unstructured{desired, live} {
		if operator.Annotated(object, "force", "enabled") || strings.EqualFold(object.GetLabels()[operator.Prefix+"force"], "enabled") {
			return true
		}
	}
	if desired.GetKind() != "Job" || desired.GetAnnotations()[operator.Prefix+"recreateOnFailure"] != "enabled" {
		return false
	}
	result, err := status.Compute(live)
	return err == nil && result.Status == status.FailedStatus
}

// Code implements applier.Writer.
func (Applier) Code(set *unstructured.Unstructured) (parts []any) {
	for _, name := range []string{"resources", "resourcesTemplate", "steps", "inputsFrom", "inputStrategy"} {
		parts = append(parts, operator.Field[any](set, "spec", name))
	}
	return parts
}

// InputFields implements applier.Writer. The second is a provider's.
func (Applier) InputFields() []string { return []string{"inputs", "defaultValues"} }

// MayHoldSecret implements applier.Writer.
func (Applier) MayHoldSecret(set, made *unstructured.Unstructured) bool {
	if len(operator.Field[[]any](set, "spec", "inputsFrom")) > 0 {
		return true
	}
	found := false
	fieldpath.Leaves(made.Object, func(key string, _ any) {
		found = found || key == copyFrom || key == checksumFrom || key == convertKubeConfigFrom
	})
	return found
}

// Run implements applier.Applier.
func (a Applier) Run(ctx context.Context, in applier.Reader, set *unstructured.Unstructured) (applier.Output, error) {
	output, id := applier.Output{Traced: true}, manifest.KeyOf(set)
	note := func(code v1alpha1.FindingCode, format string, args ...any) {
		output.Findings = append(output.Findings, v1alpha1.NewFinding(code, id.String(), fmt.Sprintf(format, args...)))
	}
	spec, err := specOf(set)
	if unknown, ok := runtime.AsStrictDecodingError(err); ok {
		note(v1alpha1.NotModelled, "%s has an %v in its spec, which this version of ReleasePreview does not know; upgrade it", id, unknown.Errors()[0])
	} else if err != nil {
		return output, problem.Finding(v1alpha1.Rejected, "it has a field of the wrong type")
	}
	providers, err := providersOf(ctx, in, set, spec)
	if err != nil {
		return output, err
	}
	if output.Objects, err = a.expand(ctx, spec, providers); err != nil {
		return output, err
	}
	for i, p := range providers {
		if len(p.guesses) > 0 && a.usesGuesses(ctx, spec, providers, i, output.Objects) {
			note(v1alpha1.NotChecked, "%s uses the input %s of the provider %s, which is known only after the merge, so the preview has another in its place", id, p.guesses[0].key, p.name)
		}
	}
	objects := make([]*unstructured.Unstructured, len(output.Objects))
	for i := range output.Objects {
		objects[i] = output.Objects[i].Unstructured
		output.Objects[i].Tainted = slices.ContainsFunc(providers, func(p provider) bool { return p.tainted })
	}
	operator.Label(objects, set, ownerLabels)
	return output, fillIn(ctx, in, output.Objects)
}

// expand renders the templates, in a worker.
func (a Applier) expand(ctx context.Context, spec setSpec, providers []provider) (objects []applier.Object, err error) {
	inputs, err := combine(spec, providers)
	if err != nil || len(inputs) == 0 && len(spec.InputsFrom) > 0 {
		return nil, err
	}
	job := expansion{Steps: spec.Steps, Inputs: inputs}
	if plain := spec.Templates; len(job.Steps) == 0 {
		job.Steps = []step{{Templates: plain}}
	} else if len(plain.Resources) > 0 || plain.ResourcesTemplate != "" {
		return nil, failure("spec.steps cannot stand beside spec.resources or spec.resourcesTemplate")
	}
	encoded, err := json.Marshal(job)
	if err != nil {
		return nil, err
	}
	steps, err := a.Sandbox.Run(ctx, Job, encoded)
	for i, list := range steps {
		decoded, err := list.Decode()
		if err != nil {
			return nil, err
		}
		for _, object := range decoded {
			objects = append(objects, applier.Object{Unstructured: object, Step: i})
		}
	}
	return objects, err
}

// usesGuesses reports whether the objects would differ with other guesses for one provider.
func (a Applier) usesGuesses(ctx context.Context, spec setSpec, providers []provider, at int, objects []applier.Object) bool {
	providers = slices.Clone(providers)
	p := &providers[at]
	p.sets = slices.Clone(p.sets)
	for _, g := range p.guesses {
		p.sets[g.set] = p.sets[g.set].with(inputSet{g.key: fmt.Sprint("1", p.sets[g.set][g.key], "1")})
	}
	others, err := a.expand(ctx, spec, providers)
	return err != nil || !slices.EqualFunc(objects, others, func(a, b applier.Object) bool { return fieldpath.Equal(a.Object, b.Object) })
}

func failure(format string, args ...any) error {
	return problem.Finding(v1alpha1.BuildFailed, format, args...)
}
