// Package policy holds a masked result to a team's own rules.
package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/ext"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// The limits of the CRD, which a file has not passed.
const (
	maxRules      = 64
	maxExpression = 4096
)

// Rules are a policy's, ready for use. They are safe for concurrent use.
type Rules []rule

type rule struct {
	v1alpha1.PolicyRule
	match   selector
	program cel.Program
}

// compiled spares each of a fleet's previews the compilation of the policy that they share.
var compiled = lru.New[Rules]("policies", 8<<20)

// Compile checks a policy, which may be nil. An error names the field or the rule.
func Compile(policy *v1alpha1.Policy) (Rules, error) {
	if policy == nil {
		return nil, nil
	}
	key := lru.Key(policy)
	if rules, known := compiled.Get(key); known {
		return rules, nil
	}
	if err := checkSettings(policy); err != nil {
		return nil, err
	}
	var rules Rules
	for i, spec := range policy.Rules {
		one, err := compileRule(spec)
		if err == nil && slices.ContainsFunc(rules, func(other rule) bool { return other.Name == spec.Name }) {
			err = errors.New("an earlier rule has that name")
		}
		if err != nil {
			return nil, fmt.Errorf("policy.rules[%d] (%.63s): %w", i, spec.Name, err)
		}
		rules = append(rules, one)
	}
	compiled.Put(key, rules, (1+len(rules))*(64<<10))
	return rules, nil
}

func checkSettings(policy *v1alpha1.Policy) error {
	switch {
	case !slices.Contains([]v1alpha1.Verdict{"", v1alpha1.VerdictChanges, v1alpha1.VerdictRisky, v1alpha1.VerdictWillFail}, policy.FailOn):
		return fmt.Errorf("policy.failOn is %.40q; use Changes, Risky or WillFail", policy.FailOn)
	case !slices.Contains([]v1alpha1.OnUnknown{"", v1alpha1.OnUnknownFail, v1alpha1.OnUnknownPass}, policy.OnUnknown):
		return fmt.Errorf("policy.onUnknown is %.40q; use Fail or Pass", policy.OnUnknown)
	case len(policy.Rules) > maxRules:
		return fmt.Errorf("policy.rules has %d rules, and the limit is %d", len(policy.Rules), maxRules)
	}
	for _, code := range slices.Sorted(maps.Keys(policy.Findings)) {
		if builtIn := code.Severity(); builtIn != v1alpha1.SeverityRisk && builtIn != v1alpha1.SeverityNote {
			return fmt.Errorf("policy.findings: %.63q is not the code of a built-in risk, caution or note, and only those can have another severity", code)
		}
		if err := checkSeverity(policy.Findings[code]); err != nil {
			return fmt.Errorf("policy.findings.%s: %w", code, err)
		}
	}
	return nil
}

func checkSeverity(severity v1alpha1.PolicySeverity) error {
	if !slices.Contains([]v1alpha1.Severity{v1alpha1.SeverityFailure, v1alpha1.SeverityRisk, v1alpha1.SeverityNote}, v1alpha1.Severity(severity)) {
		return fmt.Errorf("the severity is %.40q; use Failure, Risk or Note", severity)
	}
	return nil
}

var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(append(veiledValues(),
		cel.Variable("action", cel.StringType),
		cel.Variable("before", cel.DynType), cel.Variable("after", cel.DynType), cel.Variable("release", cel.DynType),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), cel.ASTValidators(cel.ValidateRegexLiterals()),
		ext.Strings(), ext.Sets(), ext.TwoVarComprehensions(), library.Quantity(), library.SemverLib(library.SemverVersion(1)),
	)...)
})

func compileRule(spec v1alpha1.PolicyRule) (r rule, err error) {
	r.PolicyRule = spec
	r.Severity = cmp.Or(spec.Severity, v1alpha1.PolicySeverity(v1alpha1.SeverityFailure))
	switch {
	case spec.Name == "":
		return r, errors.New("it has no name")
	case strings.TrimSpace(spec.Expression) == "":
		return r, errors.New("it has no expression")
	case len([]rune(spec.Expression)) > maxExpression:
		return r, fmt.Errorf("the expression is longer than the limit of %d characters", maxExpression)
	}
	if err := checkSeverity(r.Severity); err != nil {
		return r, err
	}
	if r.match, err = newSelector(spec.Match); err != nil {
		return r, fmt.Errorf("match: %w", err)
	}
	env, err := environment()
	if err != nil {
		return r, err
	}
	ast, issues := env.Compile(spec.Expression)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return r, fmt.Errorf("line %d, column %d: %s", max(first.Location.Line(), 1), max(first.Location.Column(), 0)+1, strings.ReplaceAll(first.Message, "'"+veiledPrefix, "'"))
	}
	if output := ast.OutputType(); !output.IsAssignableType(cel.BoolType) {
		return r, fmt.Errorf("line 1, column 1: the expression gives a value of type %s, not true or false", output)
	}
	r.program, err = env.Program(ast, cel.CustomDecoratorV2(replaceReachingCalls), cel.CostLimit(evaluationCost), cel.CostTracking(costs{}), cel.InterruptCheckFrequency(100))
	return r, err
}
