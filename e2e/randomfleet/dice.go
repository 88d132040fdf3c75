package randomfleet

import "math/rand/v2"

// dice make a fleet's choices.
type dice struct{ *rand.Rand }

func (d dice) chance(oneIn int) bool { return d.IntN(oneIn) == 0 }

func pick[T any](d dice, options []T) T { return options[d.IntN(len(options))] }

// set gives a field one of its options, and returns both as text.
func (d dice) set(fields map[string]string, field choice) string {
	fields[field.name] = pick(d, field.options)
	return field.name + ": " + fields[field.name]
}
