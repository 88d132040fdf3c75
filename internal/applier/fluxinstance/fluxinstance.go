// Package fluxinstance follows a FluxInstance of Flux Operator as far as it decides what the cluster syncs: the root source
// and Kustomization. Flux's own manifests come with the operator, so a change to them is told, and not worked out.
package fluxinstance

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

const ownerLabels applier.OwnerLabels = operator.Prefix

// Applier implements applier.Writer.
type Applier struct {
	Sandbox  *applier.Sandbox
	Operator flux.Controller
}

// Kind implements applier.Applier.
func (Applier) Kind() schema.GroupKind {
	return schema.GroupKind{Group: operator.Group, Kind: "FluxInstance"}
}

// Claim implements applier.Claimant.
func (Applier) Claim(live *unstructured.Unstructured) (types.NamespacedName, bool) {
	return ownerLabels.Claim(live)
}

// Policy implements applier.Writer.
func (a Applier) Policy(instance *unstructured.Unstructured) applier.Policy {
	policy := operator.Policy(instance, append([]string{"flux"}, a.Operator.OverrideManagers...))
	policy.Uninstalls = "uninstalls Flux, with its CRDs and so with every Kustomization, HelmRelease and source. Workloads stay, nothing manages them, and a revert would not be applied."
	return policy
}

// Code implements applier.Writer.
func (Applier) Code(instance *unstructured.Unstructured) []any {
	return []any{operator.Field[any](instance, "spec", "kustomize")}
}

// InputFields implements applier.Writer.
func (Applier) InputFields() []string { return nil }

// MayHoldSecret implements applier.Writer.
func (Applier) MayHoldSecret(_, _ *unstructured.Unstructured) bool { return false }

// Run implements applier.Applier.
func (a Applier) Run(ctx context.Context, in applier.Reader, instance *unstructured.Unstructured) (applier.Output, error) {
	output := applier.Output{Keeps: func(key manifest.Key) bool { return !isSyncKind(key.Kind) }}
	self, err := in.Input(ctx, manifest.KeyOf(instance))
	if err != nil {
		return output, err
	}
	output.Findings = beyondSync(self.Before, instance)
	objects, err := a.syncObjects(ctx, instance)
	operator.Label(objects, instance, ownerLabels)
	for _, object := range objects {
		output.Objects = append(output.Objects, applier.Object{Unstructured: object})
	}
	return output, err
}

var defaultComponents = []any{flux.SourceController, flux.KustomizeController, flux.HelmController, flux.NotificationController}

func componentsOf(instance *unstructured.Unstructured) []any {
	if named := operator.Field[[]any](instance, "spec", "components"); len(named) > 0 {
		return named
	}
	return defaultComponents
}

// rules are the fields that change how Flux treats every object, so that no answer given with today's settings holds.
var rules = []string{".cluster.multitenant", ".cluster.tenantDefaultServiceAccount", ".cluster.multitenantWorkloadIdentity", ".sharding"}

// beyondSync says what a change to the rest of the spec does. before is nil for a new instance.
func beyondSync(before, after *unstructured.Unstructured) (found []v1alpha1.Finding) {
	id := manifest.KeyOf(after)
	say := func(code v1alpha1.FindingCode, format string, args ...any) {
		found = append(found, v1alpha1.NewFinding(code, id.String(), fmt.Sprintf(format, args...)))
	}
	if before == nil {
		say(v1alpha1.NotModelled, "The merge adds %s, and the operator then replaces Flux's own manifests with its own, which a preview does not have. Review this change by hand.", id)
		return found
	}
	for _, component := range componentsOf(before) {
		if !slices.Contains(componentsOf(after), component) {
			say(v1alpha1.DataLoss, "The operator will delete %v with its CRDs, and so every object of those kinds. They are not listed here.", component)
		}
	}
	changed := changedFields(before, after)
	if ruling := slices.DeleteFunc(slices.Clone(changed), func(name string) bool { return !slices.Contains(rules, name) }); len(ruling) > 0 {
		say(v1alpha1.NotModelled, "The branch changes spec%s of %s, and with it the rules by which Flux applies everything. A preview goes by today's. Review this change by hand.", strings.Join(ruling, ", spec"), id)
	} else if len(changed) > 0 {
		say(v1alpha1.NotChecked, "The branch changes spec%s of %s. What the operator then changes in Flux's own controllers, CRDs and policies is not listed, and the rest is predicted for the Flux that runs now.", strings.Join(changed, ", spec"), id)
	}
	return found
}

// changedFields names the fields that differ, but for those that only reach the sync objects or nothing at all.
func changedFields(before, after *unstructured.Unstructured) (names []string) {
	flatten := func(instance *unstructured.Unstructured) map[string]any {
		fields := map[string]any{}
		for name, value := range operator.Field[map[string]any](instance, "spec") {
			switch parts, _ := value.(map[string]any); name {
			case "sync", "wait", "migrateResources":
			case "kustomize":
				fields[".kustomize.patches"] = controllerPatches(instance)
			case "cluster", "distribution":
				for part, value := range parts {
					fields["."+name+"."+part] = value
				}
			default:
				fields["."+name] = value
			}
		}
		// A field that is off, or empty, is as good as none.
		maps.DeleteFunc(fields, func(_ string, value any) bool {
			return slices.Contains([]string{"false", "null", "[]", `""`}, fieldpath.JSON(value))
		})
		return fields
	}
	was, is := flatten(before), flatten(after)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is))) {
		if fieldpath.JSON(was[name]) != fieldpath.JSON(is[name]) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, cmp.Compare)
	return slices.Compact(names)
}
