package caution

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

// maxComparisons bounds the work on one role. Its rules are compared verb by verb, and a few long lists multiply.
const maxComparisons = 1 << 20

func widerAccess(m *Merge, object report.Object) string {
	if object.GroupKind().Group != rbacv1.GroupName || deleted(object) {
		return ""
	}
	if strings.HasSuffix(object.Kind, "Binding") {
		return widerBinding(m, object)
	}
	return widerRole(object)
}

func widerRole(object report.Object) string {
	before, after := decode[rbacv1.ClusterRole](object.Before()), decode[rbacv1.ClusterRole](object.After())
	if joined := beyond(aggregatesInto(after), aggregatesInto(before)); len(joined) > 0 && len(after.Rules) > 0 {
		return fmt.Sprintf("Its rules join the role %s, so everybody who has that can also %s.", few(joined), gains(nil, after.Rules))
	}
	// A new role gives nothing until it is bound.
	if object.Action == v1alpha1.ResourceCreate {
		return ""
	}
	if rule := after.AggregationRule; rule != nil && len(beyond(selectorsOf(rule), selectorsOf(before.AggregationRule))) > 0 {
		return "It takes in the rules of more roles, and everybody who is bound to it gains those."
	}
	if gained := gains(before.Rules, after.Rules); gained != "" {
		return "Everybody who is bound to this role can now also " + gained + "."
	}
	return ""
}

func aggregatesInto(role rbacv1.ClusterRole) (roles []string) {
	for key, value := range role.Labels {
		if name, aggregates := strings.CutPrefix(key, rbacv1.GroupName+"/aggregate-to-"); aggregates && value == "true" {
			roles = append(roles, name)
		}
	}
	return roles
}

func selectorsOf(rule *rbacv1.AggregationRule) (selectors []string) {
	for _, selector := range cmp.Or(rule, &rbacv1.AggregationRule{}).ClusterRoleSelectors {
		selectors = append(selectors, fieldpath.JSON(selector))
	}
	return selectors
}

// gains words what the new rules allow and the old ones do not, the gravest first. It is "" if there is nothing.
func gains(before, after []rbacv1.PolicyRule) string {
	// Most edits leave most rules alone.
	after = slices.DeleteFunc(slices.Clone(after), func(rule rbacv1.PolicyRule) bool {
		return slices.ContainsFunc(before, func(old rbacv1.PolicyRule) bool { return equality.Semantic.DeepEqual(old, rule) })
	})
	rights := 0.0
	for _, rule := range after {
		rights += float64(len(rule.Verbs)) * (float64(len(rule.APIGroups))*float64(len(rule.Resources))*float64(max(len(rule.ResourceNames), 1)) + float64(len(rule.NonResourceURLs)))
	}
	if rights*float64(max(len(before), 16)) > maxComparisons {
		return "use rules that are too many to compare"
	}
	_, gained := validation.Covers(before, after)
	slices.SortStableFunc(gained, func(a, b rbacv1.PolicyRule) int { return rank(isGrave(b)) - rank(isGrave(a)) })
	var targets []string
	verbs := map[string][]string{}
	for _, right := range gained {
		target := targetOf(right)
		if verbs[target] == nil {
			targets = append(targets, target)
		}
		if !slices.Contains(verbs[target], right.Verbs[0]) {
			verbs[target] = append(verbs[target], right.Verbs[0])
		}
	}
	for i, target := range targets {
		if targets[i] = strings.Join(verbs[target], "/") + " " + target; slices.Contains(verbs[target], rbacv1.VerbAll) {
			targets[i] = "do anything to " + target
		}
	}
	return findings.Few(targets, 4)
}

func rank(grave bool) int {
	if grave {
		return 1
	}
	return 0
}

// targetOf takes a rule with one of everything.
func targetOf(right rbacv1.PolicyRule) string {
	if len(right.Resources) == 0 {
		return right.NonResourceURLs[0]
	}
	target := right.Resources[0]
	if target == rbacv1.ResourceAll {
		target = "every resource"
	}
	if group := right.APIGroups[0]; group != "" && group != rbacv1.APIGroupAll {
		target += " of " + group
	}
	if len(right.ResourceNames) > 0 {
		target += " named " + right.ResourceNames[0]
	}
	return target
}

// isGrave finds a rule that leads to more than it says: to credentials, or to running code under another account.
func isGrave(rule rbacv1.PolicyRule) bool {
	has := func(list []string, wanted ...string) bool {
		return slices.ContainsFunc(list, func(item string) bool { return item == "*" || slices.Contains(wanted, item) })
	}
	return has(rule.Verbs, "escalate", "bind", "impersonate") ||
		len(rule.ResourceNames) == 0 && has(rule.Resources, "secrets", "pods/exec", "pods/attach", "serviceaccounts/token", "nodes/proxy") ||
		has(rule.Verbs, "create", "update", "patch") && has(rule.Resources, "pods", "deployments", "statefulsets", "daemonsets", "replicasets", "jobs", "cronjobs", "roles", "rolebindings")
}

func widerBinding(m *Merge, object report.Object) string {
	after := decode[rbacv1.RoleBinding](object.After())
	roleKey := func(binding rbacv1.RoleBinding) manifest.Key {
		key := manifest.Key{GroupKind: schema.GroupKind{Group: rbacv1.GroupName, Kind: binding.RoleRef.Kind}, Name: binding.RoleRef.Name}
		if key.Kind == "Role" {
			key.Namespace = object.Namespace
		}
		return key
	}
	role, roleChanges := m.written(roleKey(after))
	var rules []rbacv1.PolicyRule
	if roleChanges {
		rules = decode[rbacv1.ClusterRole](role.After()).Rules
	}
	subjects := subjectsOf(after, object.Namespace)
	for _, content := range m.predecessors(object) {
		before := decode[rbacv1.RoleBinding](content)
		old := m.byKey[roleKey(before)]
		renamed := roleChanges && len(rules) > 0 && len(old) > 0 && gains(decode[rbacv1.ClusterRole](old[0].Before()).Rules, rules) == ""
		if roleKey(before) == roleKey(after) || renamed {
			subjects = beyond(subjects, subjectsOf(before, object.Namespace))
		}
	}
	// Nearly every app brings an account of its own, with a few rights in its namespace.
	if object.Namespace != "" && len(rules) > 0 && !slices.ContainsFunc(rules, isGrave) {
		subjects = slices.DeleteFunc(subjects, func(subject manifest.Key) bool {
			account, written := m.written(subject)
			return written && account.Action == v1alpha1.ResourceCreate && subject.Namespace == object.Namespace
		})
	}
	var names []string
	for _, subject := range subjects {
		names = append(names, subject.String())
	}
	if len(names) == 0 {
		return ""
	}
	where, what := "in the whole cluster", "do all that it allows"
	if object.Namespace != "" {
		where = "in namespace " + object.Namespace
	}
	if gained := gains(nil, rules); gained != "" {
		what = gained
	} else if after.RoleRef.Name == "cluster-admin" {
		what = "do anything"
	}
	return fmt.Sprintf("It gives the %s %s to %s, who can then, %s, %s.", after.RoleRef.Kind, after.RoleRef.Name, few(names), where, what)
}

func subjectsOf(binding rbacv1.RoleBinding, namespace string) (subjects []manifest.Key) {
	for _, subject := range binding.Subjects {
		key := manifest.Key{GroupKind: schema.GroupKind{Kind: subject.Kind}, Name: subject.Name}
		if subject.Kind == rbacv1.ServiceAccountKind {
			key.Namespace = cmp.Or(subject.Namespace, namespace)
		}
		subjects = append(subjects, key)
	}
	return subjects
}
