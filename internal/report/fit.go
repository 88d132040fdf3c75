package report

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const (
	// MaxResultBytes leaves 8 KiB of a 64 KiB status to the conditions and what was delivered.
	MaxResultBytes = 56 << 10

	maxStatusValue   = 512
	maxStatusMessage = 1024
	maxStatusLabel   = 256
	// maxStatusNotes come before the changes; any others get what room is left.
	maxStatusNotes = 10
	// listOverhead covers the key and brackets of every list in a result.
	listOverhead = 128
)

// FitStatus shortens a result to MaxResultBytes of JSON, and leaves its argument alone.
// What goes first: long values, then field lists, then the tails of the other lists, and last the findings that set the verdict.
func FitStatus(r v1alpha1.Result) v1alpha1.Result {
	if jsonSize(r) <= MaxResultBytes {
		return r
	}
	out := withoutLists(r)
	room := space(MaxResultBytes - jsonSize(out) - listOverhead)
	findings := clippedFindings(r.Findings)
	resources, drift := deletionsFirst(r.Resources), deletionsFirst(r.Drift)

	serious, _ := splitNotes(findings)
	out.Findings = extend(&room, room*3/4, nil, serious, same)
	// Each list first gets a share, so that no long one crowds out the rest, and then whatever is left.
	for _, share := range []space{room / 8, room} {
		out.Findings = extend(&room, 2*share, out.Findings, findings[:min(len(findings), len(serious)+maxStatusNotes)], same)
		out.Resources = extend(&room, share, out.Resources, resources, withoutFields)
		out.Values = extend(&room, share, out.Values, r.Values, shortValue)
		out.Images = extend(&room, share/2, out.Images, r.Images, same)
		out.Drift = extend(&room, share/2, out.Drift, drift, withoutFields)
		out.Hooks = extend(&room, share/2, out.Hooks, r.Hooks, same)
		extendFields(&room, share, out.Resources, resources)
		extendFields(&room, share/2, out.Drift, drift)
	}
	out.Findings = extend(&room, room, out.Findings, findings, same)
	return out
}

// space is a number of bytes of JSON.
type space int

// extend appends the next items of all to kept, while they fit both the share and the room.
func extend[T any](room *space, share space, kept, all []T, shorten func(T) T) []T {
	for _, item := range all[len(kept):] {
		item = shorten(item)
		size := space(jsonSize(item) + len(","))
		if size > min(share, *room) {
			break
		}
		share -= size
		*room -= size
		kept = append(kept, item)
	}
	return kept
}

func extendFields(room *space, share space, kept, all []v1alpha1.ResourceChange) {
	const key = space(len(`,"fields":[]`))
	floor := max(0, *room-share)
	// An even part for each object first, so that one huge object does not take it all.
	for _, each := range []space{share / space(1+len(kept)), share} {
		for i := range kept {
			had, left := len(kept[i].Fields), *room-floor
			if had == 0 {
				left -= key
			}
			if kept[i].Fields = extend(&left, each, kept[i].Fields, all[i].Fields, shortField); len(kept[i].Fields) > had {
				*room = floor + left
			}
		}
	}
}

func withoutLists(r v1alpha1.Result) v1alpha1.Result {
	if r.Totals == nil {
		r.Totals = new(totalsOf(r))
	}
	r.Values, r.Images, r.Resources, r.Hooks, r.Drift, r.Findings = nil, nil, nil, nil, nil, nil
	r = *r.DeepCopy()
	r.Truncated = true
	texts := []*string{&r.Revision, &r.Summary}
	if p := r.Production; p != nil {
		texts = append(texts, &p.Reason, &p.Revision)
	}
	if c := r.Chart; c != nil {
		texts = append(texts, &c.Name, &c.Version.From, &c.Version.To, &c.AppVersion.From, &c.AppVersion.To)
	}
	for _, text := range texts {
		*text = clip(*text, 2*maxStatusLabel)
	}
	return r
}

func clippedFindings(findings []v1alpha1.Finding) []v1alpha1.Finding {
	findings = worstFirst(findings)
	for i, f := range findings {
		findings[i].Message, findings[i].Object = clip(f.Message, maxStatusMessage), clip(f.Object, 2*maxStatusLabel)
	}
	return findings
}

func deletionsFirst(changes []v1alpha1.ResourceChange) []v1alpha1.ResourceChange {
	weight := func(c v1alpha1.ResourceChange) int {
		switch {
		case c.Action == v1alpha1.ResourceDelete:
			return 0
		case c.Rollout:
			return 1
		}
		return 2
	}
	sorted := slices.Clone(changes)
	slices.SortStableFunc(sorted, func(a, b v1alpha1.ResourceChange) int { return weight(a) - weight(b) })
	return sorted
}

func same[T any](item T) T { return item }

func withoutFields(c v1alpha1.ResourceChange) v1alpha1.ResourceChange {
	c.Fields, c.Name = nil, clip(c.Name, maxStatusLabel)
	return c
}

func shortField(f v1alpha1.FieldChange) v1alpha1.FieldChange {
	f.Path = clip(f.Path, 2*maxStatusLabel)
	if len(f.From)+len(f.To) > maxStatusValue {
		f.From, f.To, f.Omitted = "", "", true
	}
	return f
}

func shortValue(v v1alpha1.ValueChange) v1alpha1.ValueChange {
	v.FieldChange = shortField(v.FieldChange)
	return v
}

func jsonSize[T any](value T) int {
	data, err := json.Marshal(value)
	if err != nil {
		return math.MaxInt32
	}
	return len(data)
}
