package rendered

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
)

const (
	// maxRetired bounds the draws that are kept in case their place comes back.
	maxRetired = 64
	// maxRounds leaves room for values that are made from others, such as a certificate from its CA.
	maxRounds = 8
)

// Draw is what one call of a random function, or of the clock, returned.
//
// A tape tells equal calls apart by their order alone, so a template that gains or skips one would shift
// each later password to its neighbour. A draw therefore belongs to the places where it landed.
type Draw struct {
	Call  string `json:"call"`
	Value []byte `json:"value"`
	// Places are sorted hashes of the fields that it fills.
	Places []string `json:"places,omitempty"`
	// Retired is set if the last render did not ask for it.
	Retired bool `json:"retired,omitempty"`
}

// Generated counts the random values in the objects.
func (r Result) Generated() (count int) {
	for _, draw := range r.Draws {
		if !draw.Retired && len(draw.Places) > 0 {
			count++
		}
	}
	return count
}

// tape replays the result's draws.
func (r Result) tape() helm.Tape {
	tape := helm.Tape{}
	for _, draw := range r.Draws {
		if !draw.Retired {
			tape[draw.Call] = draw.Value
		}
	}
	return tape
}

// DependsOnDraws reports whether random values or the clock may have had a part in the objects.
func (r Result) DependsOnDraws() bool {
	return r.Generated() > 0 || slices.ContainsFunc(r.Draws, func(draw Draw) bool { return helm.ReadsClock(draw.Call) })
}

// keepingDraws executes the templates until each place has the value that it had before.
func (r *run) keepingDraws(ctx context.Context) (Result, error) {
	d := &deal{known: r.Last.Draws, given: map[string]int{}, tape: helm.Tape{}}
	for i, draw := range d.known {
		if !draw.Retired {
			d.give(draw.Call, i)
		}
	}
	for round := range maxRounds {
		result, used, err := r.execute(ctx, d.tape)
		if err != nil {
			return Result{}, err
		}
		if round == 0 && maps.EqualFunc(used, d.tape, bytes.Equal) && bytes.Equal(result.content(), r.Last.content()) {
			return r.Last, nil
		}
		places, err := r.locate(ctx, result, used)
		if err != nil {
			return Result{}, err
		}
		if maps.Copy(d.tape, used); !d.correct(places) {
			result.Draws = d.draws(places)
			return result, nil
		}
	}
	return Result{}, Refuse(v1alpha1.RenderFailedReason, "the chart's random values decide where others go, so they cannot be kept; set them in the values")
}

// deal hands the known draws to the calls of a new render.
type deal struct {
	known []Draw
	// given maps a call to its draw in known.
	given map[string]int
	tape  helm.Tape
}

func (d *deal) give(call string, draw int) { d.given[call], d.tape[call] = draw, d.known[draw].Value }

// correct gives each call the draw that belongs in its places, and reports whether any had another.
func (d *deal) correct(places map[string][]string) (changed bool) {
	owners := d.match(places)
	claimed := map[int]bool{}
	for _, draw := range owners {
		claimed[draw] = true
	}
	for call := range places {
		had, wasGiven := d.given[call]
		if want, matched := owners[call]; matched && (!wasGiven || had != want) {
			d.give(call, want)
			changed = true
		} else if !matched && wasGiven && (claimed[had] || len(places[call]) > 0 && len(d.known[had].Places) > 0) {
			// One place's password must not open another.
			delete(d.given, call)
			delete(d.tape, call)
			changed = true
		}
	}
	return changed
}

// match pairs calls with known draws of the same function and arguments: those with most places in common first, and then in order.
func (d *deal) match(places map[string][]string) map[string]int {
	type pair struct {
		call         string
		draw, common int
	}
	byPlace := map[[2]string][]int{}
	for i, draw := range d.known {
		for _, place := range draw.Places {
			key := [2]string{helm.Signature(draw.Call), place}
			byPlace[key] = append(byPlace[key], i)
		}
	}
	var pairs []pair
	for call, own := range places {
		common := map[int]int{}
		for _, place := range own {
			for _, draw := range byPlace[[2]string{helm.Signature(call), place}] {
				common[draw]++
			}
		}
		for draw, count := range common {
			pairs = append(pairs, pair{call, draw, count})
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(b.common-a.common, cmp.Compare(a.call, b.call), a.draw-b.draw)
	})
	owners, taken := map[string]int{}, map[int]bool{}
	for _, p := range pairs {
		if _, matched := owners[p.call]; !matched && !taken[p.draw] {
			owners[p.call], taken[p.draw] = p.draw, true
		}
	}
	return owners
}

// draws returns what the next render must know: this one's draws, and then the retired ones, newest first.
func (d *deal) draws(places map[string][]string) (draws []Draw) {
	inUse := map[int]bool{}
	for _, call := range slices.Sorted(maps.Keys(places)) {
		draw := Draw{Call: call, Value: d.tape[call], Places: places[call]}
		if i, wasGiven := d.given[call]; wasGiven {
			if inUse[i] = true; len(draw.Places) == 0 {
				// Its place may come back, and a draw among few values can escape notice.
				draw.Places = d.known[i].Places
			}
		}
		draws = append(draws, draw)
	}
	for i, draw := range d.known {
		if draw.Retired = true; !inUse[i] && len(draw.Places) > 0 && len(draws) < len(places)+maxRetired {
			draws = append(draws, draw)
		}
	}
	return draws
}
