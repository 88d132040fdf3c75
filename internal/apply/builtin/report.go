package builtin

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var specPath = field.NewPath("spec")

// report collects field errors.
type report struct {
	errs field.ErrorList
}

func same[T any](a, b T) bool { return equality.Semantic.DeepEqual(a, b) }

func (r *report) add(errs ...*field.Error) { r.errs = append(r.errs, errs...) }

func (r *report) requiredIf(missing bool, path *field.Path) {
	if missing {
		r.add(field.Required(path, ""))
	}
}

func (r *report) invalidIf(bad bool, path *field.Path, value any, detail string) {
	if bad {
		r.add(field.Invalid(path, value, detail))
	}
}

func (r *report) forbiddenIf(bad bool, path *field.Path, detail string) {
	if bad {
		r.add(field.Forbidden(path, detail))
	}
}

// check records what one of apimachinery's validators found.
func (r *report) check(path *field.Path, value any, problems []string) {
	for _, problem := range problems {
		r.add(field.Invalid(path, value, problem))
	}
}

func (r *report) immutable(path *field.Path, value, old any) {
	r.add(apivalidation.ValidateImmutableField(value, old, path)...)
}

func (r *report) nonNegative(path *field.Path, value *int32) {
	if value != nil {
		r.add(apivalidation.ValidateNonnegativeField(int64(*value), path)...)
	}
}

func (r *report) labels(path *field.Path, labels map[string]string) {
	r.add(metavalidation.ValidateLabels(labels, path)...)
}

func (r *report) selector(path *field.Path, selector *metav1.LabelSelector) {
	r.add(metavalidation.ValidateLabelSelector(selector, metavalidation.LabelSelectorValidationOptions{}, path)...)
}

func (r *report) port(path *field.Path, port intstr.IntOrString) {
	if port.Type == intstr.String {
		r.check(path, port.StrVal, validation.IsValidPortName(port.StrVal))
	} else {
		r.check(path, port.IntVal, validation.IsValidPortNum(int(port.IntVal)))
	}
}

// amount checks a count or a percentage. A quoted number is neither.
func (r *report) amount(path *field.Path, amount *intstr.IntOrString) {
	switch {
	case amount == nil:
	case amount.Type == intstr.String:
		r.check(path, amount.StrVal, validation.IsValidPercent(amount.StrVal))
	default:
		r.nonNegative(path, &amount.IntVal)
	}
}

// uniqueLabel checks a name that is required, a DNS label, and not yet seen.
func (r *report) uniqueLabel(path *field.Path, name string, seen map[string]bool) {
	if name == "" {
		r.add(field.Required(path, ""))
		return
	}
	r.check(path, name, validation.IsDNS1123Label(name))
	unique(r, path, name, seen)
}

func unique[T comparable](r *report, path *field.Path, value T, seen map[T]bool) {
	if seen[value] {
		r.add(field.Duplicate(path, value))
	}
	seen[value] = true
}

func oneOf[T ~string](r *report, path *field.Path, value T, allowed ...T) {
	if !slices.Contains(allowed, value) {
		r.add(field.NotSupported(path, value, allowed))
	}
}
