package policy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

const (
	// evaluationCost is the API server's limit for one expression. ruleCost holds for one rule over a release, or over all plain objects.
	evaluationCost = 1_000_000
	ruleCost       = 10 * evaluationCost
	// namedObjects is how many get a finding of their own from one rule.
	namedObjects = 20
)

// Judge applies the rules to objects that have passed the redactor. release is theirs, or nil for plain objects.
func (rules Rules) Judge(ctx context.Context, release *report.Release, objects []report.Object) (found []v1alpha1.Finding) {
	// Each object's variables are made once, and only if a rule needs them.
	variables := make([]map[string]any, len(objects))
	for _, r := range rules {
		var broken, unknown []v1alpha1.Finding
		var spent uint64
		for i, object := range objects {
			if object.Action == "" || !r.match.selects(object) {
				continue
			}
			if variables[i] == nil {
				variables[i] = variablesOf(release, object)
			}
			holds, cost, err := false, uint64(0), errRuleCost
			if spent < ruleCost {
				holds, cost, err = r.evaluate(ctx, variables[i])
			}
			if spent += cost; err != nil {
				unknown = append(unknown, r.finding(v1alpha1.SeverityUnknown, object, fmt.Sprintf("it cannot be evaluated: %v.", err)))
			} else if !holds {
				broken = append(broken, r.finding(v1alpha1.Severity(r.Severity), object, cmp.Or(r.Message, "this is false: "+r.Expression)))
			}
		}
		found = slices.Concat(found, r.atMost(broken, "break it"), r.atMost(unknown, "cannot be judged by it"))
	}
	return found
}

var errRuleCost = fmt.Errorf("the objects before this one have used up the rule's cost limit of %d", ruleCost)

func (r rule) evaluate(ctx context.Context, variables map[string]any) (holds bool, cost uint64, err error) {
	if ctx.Err() != nil {
		return false, 0, errors.New("the preview ran out of time")
	}
	value, details, err := r.program.ContextEval(ctx, variables)
	if details != nil && details.ActualCost() != nil {
		cost = *details.ActualCost()
	}
	if stopped, ok := errors.AsType[interpreter.EvalCancelledError](err); ok && stopped.Cause == interpreter.CostLimitExceeded {
		return false, evaluationCost, fmt.Errorf("it costs more than the limit of %d", evaluationCost)
	} else if err != nil {
		return false, cost, fmt.Errorf("%.300s", err.Error())
	}
	answer, isBool := value.(types.Bool)
	if !isBool {
		return false, cost, fmt.Errorf("it gives a value of type %s, not true or false", value.Type().TypeName())
	}
	return bool(answer), cost, nil
}

func (r rule) finding(severity v1alpha1.Severity, object report.Object, message string) v1alpha1.Finding {
	return v1alpha1.Finding{Code: v1alpha1.PolicyFinding, Severity: severity, Object: object.String(), Message: "Rule " + r.Name + ": " + strings.TrimSpace(message)}
}

func (r rule) atMost(found []v1alpha1.Finding, what string) []v1alpha1.Finding {
	if len(found) <= namedObjects+1 {
		return found
	}
	rest := v1alpha1.Finding{Code: v1alpha1.PolicyFinding, Severity: found[0].Severity, Message: fmt.Sprintf("Rule %s: %d more objects %s.", r.Name, len(found)-namedObjects, what)}
	return append(found[:namedObjects], rest)
}

func variablesOf(release *report.Release, object report.Object) map[string]any {
	variables := map[string]any{"action": string(object.Action), "before": types.NullValue, "after": types.NullValue, "release": types.NullValue}
	for name, content := range map[string]map[string]any{"before": object.Before(), "after": object.After()} {
		if content != nil {
			variables[name] = valueOf(content, "")
		}
	}
	if release != nil {
		chart := cmp.Or(release.Chart, &v1alpha1.ChartChange{})
		transition := func(t v1alpha1.Transition) map[string]any { return map[string]any{"from": t.From, "to": t.To} }
		variables["release"] = valueOf(map[string]any{
			"namespace": release.Namespace, "name": release.Name, "action": string(release.Action),
			"chart": map[string]any{"name": chart.Name, "version": transition(chart.Version), "appVersion": transition(chart.AppVersion)},
		}, "release")
	}
	return variables
}
