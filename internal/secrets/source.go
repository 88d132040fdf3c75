// Package secrets is the one way by which a secret enters a preview.
//
// A preview is evaluated twice. The shown run has the real secrets or, if a branch's code takes
// part, fakes. The control run has other values in the same places. What differs depends on a secret.
package secrets

import (
	"maps"
	"regexp"
	"strings"
	"sync"
)

// Mode selects which values a run meets in place of secrets.
type Mode int

const (
	// Real leaves secrets as they are.
	Real Mode = iota
	// Control differs from Real in every place.
	Control
	// Fake depends on a secret's origin and form alone.
	Fake
	// FakeControl differs from Fake in every place.
	FakeControl
)

// Source hands out the secrets of one run, or what takes their place.
type Source struct {
	mode    Mode
	changed bool
	ledger  *ledger
}

// Ledger is what a run's Source has done.
type Ledger struct {
	// Met are the real secrets that were replaced, each with the key that it stood under.
	Met map[string]string
	// Fakes are the texts that were handed out, each with the label of its origin.
	Fakes map[string]string
}

type ledger struct {
	sync.Mutex
	Ledger
}

// New returns the source of one run.
func New(mode Mode) *Source {
	return &Source{mode: mode, ledger: &ledger{Ledger: Ledger{Met: map[string]string{}, Fakes: map[string]string{}}}}
}

// Mode returns the source's mode.
func (s *Source) Mode() Mode { return s.mode }

// IsFake reports whether nothing that the source hands out depends on a secret's value.
func (s *Source) IsFake() bool { return s.mode == Fake || s.mode == FakeControl }

// IsControl reports whether the run exists only to be compared with another.
func (s *Source) IsControl() bool { return s.mode == Control || s.mode == FakeControl }

// NewControl returns the source of the run that this one's is compared with.
func (s *Source) NewControl() *Source {
	if s.IsFake() {
		return New(FakeControl)
	}
	return New(Control)
}

// ForCode returns the same run's source for code that a branch wrote.
func (s *Source) ForCode() *Source { return s.as(Fake, FakeControl) }

// ForReadable returns the source for a secret that the branch can read anyway, such as one in its own repository.
// A fake would only hide a change to it.
func (s *Source) ForReadable() *Source { return s.as(Real, Control) }

// ForChanged returns the source for a secret that the merge changes, whose fakes differ from production's.
func (s *Source) ForChanged() *Source { return &Source{s.mode, true, s.ledger} }

func (s *Source) as(shown, control Mode) *Source {
	if s.IsControl() {
		return &Source{control, s.changed, s.ledger}
	}
	return &Source{shown, s.changed, s.ledger}
}

// Ledger returns a copy of what was done so far.
func (s *Source) Ledger() Ledger {
	s.ledger.Lock()
	defer s.ledger.Unlock()
	return Ledger{Met: maps.Clone(s.ledger.Met), Fakes: maps.Clone(s.ledger.Fakes)}
}

func (s *Source) record(origin Origin, secret, fake string) {
	s.ledger.Lock()
	defer s.ledger.Unlock()
	if !NamesCredential(s.ledger.Met[secret]) {
		s.ledger.Met[secret] = origin.key
	}
	// Numbers and time zones can repeat, and the label must not depend on the order of the work.
	if label, known := s.ledger.Fakes[fake]; known && label != origin.label {
		origin.label = ""
	}
	s.ledger.Fakes[fake] = origin.label
}

// Quotes reports whether a text holds one of the fakes that were handed out.
func (s *Source) Quotes(text string) bool {
	text = strings.ToLower(text)
	return s.anyFake(func(fake string) bool { return strings.Contains(text, strings.ToLower(fake)) })
}

// QuotesAlone reports whether a message gives a fake as a whole value, so that no text around it can be at fault.
func (s *Source) QuotesAlone(message string) bool {
	return s.anyFake(func(fake string) bool {
		return strings.Contains(message, `"`+fake+`"`) || strings.Contains(message, ": "+fake+":")
	})
}

func (s *Source) anyFake(test func(string) bool) bool {
	s.ledger.Lock()
	defer s.ledger.Unlock()
	for fake := range s.ledger.Fakes {
		if test(fake) {
			return true
		}
	}
	return false
}

// Origin is where a secret comes from. It decides the fake, so must be equal on the branch and in production.
type Origin struct {
	place string
	// label names the origin in a report, and may be empty. key is the last one on the way to the value.
	label, key string
}

// KeyOf returns the origin of one entry of an object, such as a Secret's key. The namespace is no part of it,
// so that copies of a fleet give one result.
func KeyOf(name, key string) Origin {
	label := BaseName(name) + "/" + key
	return Origin{place: label, label: label, key: key}
}

// Unnamed returns an origin that a report does not name.
func Unnamed(place string) Origin { return Origin{place: place} }

// Child returns the origin of a part of the value.
func (o Origin) Child(key string) Origin {
	return Origin{place: o.place + "." + key, label: o.label, key: key}
}

var generatedSuffix = regexp.MustCompile(`-[2456789bcdfghkmt]{10}$`)

// BaseName drops the suffix that a Kustomize generator adds to a name. The suffix
// is a hash of the content, so belongs neither in an origin nor, for a Secret, in any output.
func BaseName(name string) string { return generatedSuffix.ReplaceAllString(name, "") }
