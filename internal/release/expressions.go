package release

import (
	"fmt"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/runtime/cel"
	celtypes "github.com/google/cel-go/common/types"
)

// BrokenExpressions names the fields whose CEL helm-controller cannot compile, which stalls the release. Nothing is evaluated.
func BrokenExpressions(object *helmv2.HelmRelease) (fields []string) {
	for i, check := range object.Spec.HealthCheckExprs {
		if _, err := cel.NewStatusEvaluator(&check.HealthCheckExpressions); err != nil {
			fields = append(fields, fmt.Sprintf("spec.healthCheckExprs[%d]", i))
		}
	}
	for i, dependency := range object.Spec.DependsOn {
		if dependency.ReadyExpr == "" {
			continue
		}
		if _, err := cel.NewExpression(dependency.ReadyExpr, cel.WithCompile(), cel.WithOutputType(celtypes.BoolType), cel.WithStructVariables("self", "dep")); err != nil {
			fields = append(fields, fmt.Sprintf("spec.dependsOn[%d].readyExpr", i))
		}
	}
	return fields
}
