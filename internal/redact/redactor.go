// Package redact is the only maker of a report. It compares the Plan of the run that is shown with
// that of a control run, which had other values for its secrets, and masks whatever differs.
package redact

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Options are a preview's own wishes, ready for use. The zero value has none.
type Options struct {
	// Values are the paths of spec.redact.values.
	Values   []fieldpath.Path
	patterns []*regexp.Regexp
	notify   *v1alpha1.Notify
	// DigestKey lets a digest follow masked content, and keeps it from testing a guess. Without one, a digest covers only what is shown.
	DigestKey []byte
}

// NewOptions checks spec.redact.
func NewOptions(preview v1alpha1.PreviewOptions) (Options, error) {
	options, spec := Options{notify: preview.Notify}, cmp.Or(preview.Redact, &v1alpha1.Redact{})
	for i, text := range spec.Patterns {
		pattern, err := regexp.Compile(text)
		if err != nil {
			return Options{}, problem.Unable(v1alpha1.InvalidSpecReason, "spec.redact.patterns[%d] is not a valid regular expression", i)
		}
		options.patterns = append(options.patterns, pattern)
	}
	for i, text := range spec.Values {
		path, err := fieldpath.Parse(string(text))
		if err != nil {
			return Options{}, problem.Unable(v1alpha1.InvalidSpecReason, "spec.redact.values[%d]: %v", i, err)
		}
		options.Values = append(options.Values, path)
	}
	return options, nil
}

// Redactor says what may be said of one Plan. It is not safe for concurrent use.
type Redactor struct {
	options        Options
	shown, control *plan.Plan
	markers        markers
	// branch checks what the branch wrote, and live what production holds. With code, only
	// live knows real secrets: a branch could otherwise test guesses by what is masked.
	branch, live *scrubber
	// hidden are the new contents that were masked, for the digest.
	hidden []any
	// fed are the values that were masked because the chart puts them in a Secret.
	fed []string
}

// New compares two Plans. control is nil if the shown run read no secret.
func New(options Options, shown, control *plan.Plan) *Redactor {
	r := &Redactor{options: options, shown: shown, control: cmp.Or(control, shown)}
	r.markers = newMarkers(r.shown.Secrets, r.control.Secrets)
	r.branch, r.live = newScrubber(options.patterns), newScrubber(options.patterns)
	for _, p := range []*plan.Plan{r.shown, r.control} {
		if r.live.addMet(p.Secrets.Met); !shown.HasCode {
			r.branch.addMet(p.Secrets.Met)
		}
		for _, s := range []*scrubber{r.branch, r.live} {
			s.addGeneratedNames(p.Before, p.After)
		}
	}
	// The control run's Secrets hold what Git and the chart put there, and nothing else.
	r.branch.addData(r.control.Before, r.control.After)
	r.live.addData(r.shown.Before, r.control.Before)
	return r
}

// Text passes a message that is made of our own words and of what the Redactor has passed.
func (r *Redactor) Text(message string) string {
	return withoutCredentials(r.branch.scrub(r.markers.mark(message)))
}

// Fed returns the values, written in Git, that were found to end up in a Secret. They are secret.
func (r *Redactor) Fed() []string { return slices.Clone(r.fed) }

// Hide masks texts that another Plan has shown to be secret.
func (r *Redactor) Hide(texts ...string) {
	for _, text := range texts {
		r.branch.add(text)
		r.live.add(text)
	}
}
