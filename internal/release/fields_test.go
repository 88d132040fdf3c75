package release

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
)

// When a newer API adds a field, this fails until someone has decided what the field means for a preview.
func TestEveryHelmReleaseFieldIsAccountedFor(t *testing.T) {
	simulated := strings.Fields(`
		Chart.Spec.Chart Chart.Spec.Version Chart.Spec.ReconcileStrategy Chart.Spec.ValuesFiles Chart.Spec.IgnoreMissingValuesFiles Chart.Spec.Interval
		Chart.Spec.SourceRef.Kind Chart.Spec.SourceRef.Name Chart.Spec.SourceRef.Namespace ChartRef.Kind ChartRef.Name ChartRef.Namespace
		KubeConfig.SecretRef.Name KubeConfig.SecretRef.Key ServiceAccountName PersistentClient Suspend ReleaseName TargetNamespace StorageNamespace
		DependsOn.Name DependsOn.Namespace DriftDetection.Mode DriftDetection.Ignore.Paths DriftDetection.Ignore.Target
		Install.Strategy.Name Install.Remediation.Retries Install.Remediation.IgnoreTestFailures Install.DisableTakeOwnership Install.DisableHooks
		Install.DisableSchemaValidation Install.Replace Install.CRDs Install.CreateNamespace Install.ServerSideApply
		Upgrade.Strategy.Name Upgrade.Remediation.Retries Upgrade.Remediation.IgnoreTestFailures Upgrade.DisableTakeOwnership Upgrade.DisableHooks
		Upgrade.DisableSchemaValidation Upgrade.Force Upgrade.PreserveValues Upgrade.CRDs Upgrade.ServerSideApply Upgrade.ChartNameChangeStrategy
		Test.Enable Test.IgnoreFailures Test.Filters.Name Test.Filters.Exclude Uninstall.DisableHooks Uninstall.KeepHistory
		Values ValuesFrom.Kind ValuesFrom.Name ValuesFrom.ValuesKey ValuesFrom.TargetPath ValuesFrom.Optional ValuesFrom.Literal
		CommonMetadata.Labels CommonMetadata.Annotations PostRenderers.Kustomize.Patches PostRenderers.Kustomize.Images PostRenderStrategy`)
	// These give NotModelled or NotChecked, or are only compiled.
	reported := strings.Fields(`KubeConfig.ConfigMapRef Chart.Spec.Verify DependsOn.ReadyExpr HealthCheckExprs`)
	irrelevant := slices.Concat(
		// When Flux acts, and how it waits.
		strings.Fields(`Interval Timeout WaitStrategy Test.Timeout Uninstall.Timeout Uninstall.DisableWait
			Install.Timeout Install.DisableWait Install.DisableWaitForJobs Install.Strategy.RetryInterval
			Upgrade.Timeout Upgrade.DisableWait Upgrade.DisableWaitForJobs Upgrade.Strategy.RetryInterval`),
		// What follows a failure, where a preview ends.
		strings.Fields(`Rollback Upgrade.CleanupOnFail Install.Remediation.RemediateLastFailure Upgrade.Remediation.RemediateLastFailure Upgrade.Remediation.Strategy`),
		// Objects that are not the release's own: old records, the HelmChart, pods.
		strings.Fields(`MaxHistory Chart.ObjectMeta Uninstall.DeletionPropagation`),
		// helm-controller does not read the first three, and Helm leaves validation to any API server that can do it.
		strings.Fields(`Install.SkipCRDs Chart.Spec.SourceRef.APIVersion ChartRef.APIVersion Install.DisableOpenAPIValidation Upgrade.DisableOpenAPIValidation`),
	)
	known := slices.Concat(simulated, reported, irrelevant)
	found := leaves("", reflect.TypeFor[helmv2.HelmReleaseSpec](), known)
	for _, name := range found {
		if !slices.Contains(known, name) {
			t.Errorf("%s is neither simulated, reported nor irrelevant", name)
		}
	}
	for _, name := range known {
		if !slices.Contains(found, name) {
			t.Errorf("%s is listed, and is no field", name)
		}
	}
}

// leaves descends only into the fields that known divides further.
func leaves(prefix string, of reflect.Type, known []string) (names []string) {
	for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
		of = of.Elem()
	}
	for field := range of.Fields() {
		name := prefix + field.Name
		if slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, name+".") }) {
			names = append(names, leaves(name+".", field.Type, known)...)
		} else {
			names = append(names, name)
		}
	}
	return names
}
