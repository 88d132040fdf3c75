package redact

import (
	"reflect"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Facts returns a copy of the Plan's facts in which every text is one that the control run has too.
func (r *Redactor) Facts() plan.Facts {
	return r.agreed(reflect.ValueOf(r.shown.Facts), reflect.ValueOf(r.control.Facts)).Interface().(plan.Facts)
}

// agreed walks any type, so that a new field is masked until the control run fills it in alike. Numbers, booleans and
// named string types are counts and choices of ours. A diff.Change stays whole: only ID, Paths and Refusal say anything of one.
func (r *Redactor) agreed(shown, control reflect.Value) reflect.Value {
	kind := shown.Type()
	if !control.IsValid() {
		control = reflect.Zero(kind)
	}
	out := reflect.New(kind).Elem()
	switch {
	case shown.IsZero() || kind == reflect.TypeFor[diff.Change]():
		return shown
	case kind == reflect.TypeFor[string]():
		out.SetString(r.agreedText(shown.String(), control.String()))
	case kind.Kind() == reflect.Pointer:
		out.Set(reflect.New(kind.Elem()))
		out.Elem().Set(r.agreed(shown.Elem(), control.Elem()))
	case kind.Kind() == reflect.Struct:
		for i := range kind.NumField() {
			if kind.Field(i).IsExported() {
				out.Field(i).Set(r.agreed(shown.Field(i), control.Field(i)))
			}
		}
	case kind.Kind() == reflect.Slice:
		for i := range shown.Len() {
			out.Set(reflect.Append(out, r.agreed(shown.Index(i), counterpart(shown, control, i))))
		}
	case kind.Kind() == reflect.Map:
		// Keys are for looking up, and never shown.
		out.Set(reflect.MakeMap(kind))
		for _, key := range shown.MapKeys() {
			out.SetMapIndex(key, r.agreed(shown.MapIndex(key), control.MapIndex(key)))
		}
	case kind.Kind() == reflect.Interface:
		// What it holds cannot be compared, so is left out.
	default:
		return shown
	}
	return out
}

// counterpart finds a list's item in the control run's list: an equal one, or else that in the same place.
func counterpart(shown, control reflect.Value, i int) reflect.Value {
	for j := range control.Len() {
		if shown.Index(i).Kind() == reflect.String && shown.Index(i).Equal(control.Index(j)) {
			return control.Index(j)
		}
	}
	if shown.Len() == control.Len() {
		return control.Index(i)
	}
	return reflect.Value{}
}

func (r *Redactor) agreedText(shown, control string) string {
	if shown != control {
		r.hidden = append(r.hidden, shown)
		shown = r.markers.common(shown, control)
	}
	return r.Text(shown)
}

const unsayable = "The details cannot be shown, since they depend on a secret's value. Check the Secrets that feed the Kustomizations and the release."

// findings returns the Plan's findings, each in the words that the control run has for it too.
func (r *Redactor) findings() (found []v1alpha1.Finding) {
	left := slices.DeleteFunc(slices.Clone(r.control.Findings), func(f v1alpha1.Finding) bool { return slices.Contains(r.shown.Findings, f) })
	for _, finding := range r.shown.Findings {
		twin := finding
		if !slices.Contains(r.control.Findings, finding) {
			i := slices.IndexFunc(left, func(f v1alpha1.Finding) bool {
				return f.Code == finding.Code && fits(finding.Object, r.markers.mark(f.Object))
			})
			if i < 0 {
				i = slices.IndexFunc(left, func(f v1alpha1.Finding) bool { return f.Code == finding.Code })
			}
			if twin = (v1alpha1.Finding{}); i >= 0 {
				twin = left[i]
				left = slices.Delete(left, i, i+1)
			}
		}
		found = append(found, v1alpha1.NewFinding(finding.Code, r.agreedName(finding.Object, twin.Object), r.agreedMessage(finding.Message, twin.Message)))
	}
	return found
}

func (r *Redactor) agreedName(shown, control string) string {
	if marked, ok := r.markers.name(shown, control); ok || shown == control {
		return r.Text(marked)
	}
	if shown == "" {
		return ""
	}
	return report.Masked
}

func (r *Redactor) agreedMessage(shown, control string) string {
	if control == "" && shown != "" {
		return unsayable
	}
	return r.agreedText(shown, control)
}

// ownWords are the reasons whose messages quote nothing that was read.
var ownWords = []string{v1alpha1.LimitExceededReason, v1alpha1.ClusterErrorReason, v1alpha1.InternalErrorReason}

// Problem returns why the run ended early, or nil.
func (r *Redactor) Problem() *problem.Error {
	shown, control := r.shown.Problem, r.control.Problem
	if shown == nil {
		return nil
	}
	if control == nil || control.Code != shown.Code || control.Reason != shown.Reason {
		if control = (&problem.Error{}); slices.Contains(ownWords, shown.Reason) {
			control.Message = shown.Message
		}
	}
	return &problem.Error{Code: shown.Code, Reason: shown.Reason, Object: r.agreedName(shown.Object, control.Object), Message: r.agreedMessage(shown.Message, control.Message)}
}
