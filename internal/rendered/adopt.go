package rendered

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Adoption is for a first render, whose objects may exist already: after a move from a HelmRelease, or a restore without the state.
type Adoption struct {
	// Find returns the live object in the place of a rendered one, or nil.
	Find func(ctx context.Context, rendered *unstructured.Unstructured) (*unstructured.Unstructured, error)
	// MayReplace lets a new value take the place of one that cannot be adopted.
	MayReplace bool
}

// adopt has each random call return what the live objects hold in its place.
func (r *run) adopt(ctx context.Context, result Result) (Result, error) {
	for round := 0; result.Generated() > 0; round++ {
		random, err := r.fieldsToKeep(ctx, result)
		if err != nil {
			return Result{}, err
		}
		replaced, holder, err := r.replacedFields(ctx, result, random)
		if err != nil || len(replaced) == 0 {
			return result, err
		}
		draws, adopted := slices.Clone(result.Draws), false
		for i, draw := range draws {
			if value, found := liveValueOf(draw, random, replaced); found {
				draws[i].Value, adopted = value, true
			}
		}
		if !adopted || round == maxRounds {
			if r.Adoption.MayReplace {
				break
			}
			return Result{}, Refuse(v1alpha1.StateLostReason, "a generated value would replace what a live %s holds, and there is no state that kept it; restore the state, "+
				"put the live value in the values, or set the annotation %s to replace it", holder, v1alpha1.ResetRequestAnnotation)
		}
		r.Last.Draws = draws
		if result, err = r.keepingDraws(ctx); err != nil {
			return Result{}, err
		}
	}
	return result, nil
}

// onlySalts reports whether a call hashes or encrypts its arguments. Its new result serves as the old one did, and the old one may be of other arguments.
func onlySalts(call string) bool {
	function, _, _ := strings.Cut(call, "/")
	return function == "htpasswd" || function == "bcrypt" || function == "encryptAES"
}

// textOf returns what a call drew, or "" if that is no random text of its own.
func textOf(draw Draw) (text string) {
	if draw.Retired || helm.ReadsClock(draw.Call) || onlySalts(draw.Call) || json.Unmarshal(draw.Value, &text) != nil {
		return ""
	}
	return text
}

// fieldsToKeep returns the random fields, but for those that hold just a salted form of a value.
func (r *run) fieldsToKeep(ctx context.Context, result Result) (fields, error) {
	all := fieldsOf(result.Templated)
	random, err := r.fieldsThatDepend(ctx, all, result.tape(), func(call string) bool { return !helm.ReadsClock(call) && !onlySalts(call) })
	if err != nil {
		return nil, err
	}
	salted, err := r.fieldsThatDepend(ctx, all, result.tape(), onlySalts)
	maps.DeleteFunc(random, func(place, content string) bool {
		return salted[place] != "" && !slices.ContainsFunc(result.Draws, func(draw Draw) bool { return textOf(draw) != "" && strings.Contains(content, textOf(draw)) })
	})
	return random, err
}

// replacedFields returns the live text of the random fields that a result would change, and the kind of an object that has one.
func (r *run) replacedFields(ctx context.Context, result Result, random fields) (replaced fields, holder string, err error) {
	replaced = fields{}
	for _, object := range result.Templated {
		own := fieldsOf(Objects{object})
		if maps.DeleteFunc(own, func(place, _ string) bool { return random[place] == "" }); len(own) == 0 {
			continue
		}
		live, err := r.Adoption.Find(ctx, object)
		if err != nil {
			return nil, "", err
		} else if live == nil {
			continue
		}
		for place, text := range fieldsOf(Objects{live}) {
			if own[place] != "" && own[place] != text && strings.TrimSpace(text) != "" {
				replaced[place], holder = text, manifest.KeyOf(object).Kind
			}
		}
	}
	return replaced, holder, nil
}

// liveValueOf finds a field that differs from the live one only where a draw stands, and returns what stands there instead.
func liveValueOf(draw Draw, rendered, live fields) (value []byte, found bool) {
	text := textOf(draw)
	if text == "" {
		return nil, false
	}
	for _, place := range slices.Sorted(maps.Keys(live)) {
		before, after, stands := strings.Cut(rendered[place], text)
		rest, starts := strings.CutPrefix(live[place], before)
		if held, ends := strings.CutSuffix(rest, after); stands && starts && ends && held != "" {
			value, _ = json.Marshal(held) // It is a string.
			return value, true
		}
	}
	return nil, false
}
