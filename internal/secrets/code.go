package secrets

import (
	"encoding/base64"
	"regexp"
	"strings"
)

// Expressions are the parts of a tree's text that a program will run, each with the place where it stands.
// A branch that keeps production's expressions where they are brings data. Any other brings code.
type Expressions struct {
	// found holds each expression with its place, and places every place that has a leaf.
	found  map[[2]string]bool
	places map[string]bool
}

// ExpressionsIn collects what find gives for each key and text of JSON-like data. The items of a list share a place, unless they have names.
func ExpressionsIn(data any, find func(text string) []string) Expressions {
	e := Expressions{found: map[[2]string]bool{}, places: map[string]bool{}}
	var visit func(place string, data any)
	visit = func(place string, data any) {
		switch typed := data.(type) {
		case map[string]any:
			for key, item := range typed {
				visit(place+"\x00key", key)
				visit(place+"\x00."+key, item)
			}
		case []any:
			for _, item := range typed {
				fields, _ := item.(map[string]any)
				name, _ := fields["name"].(string)
				visit(place+"\x00["+name, item)
			}
		default:
			e.places[place] = true
			text, _ := typed.(string)
			for _, expression := range find(text) {
				e.found[[2]string{place, expression}] = true
			}
		}
	}
	visit("", data)
	return e
}

// Beyond reports whether there is an expression that the other tree lacks in that place.
func (e Expressions) Beyond(other Expressions) bool {
	for expression := range e.found {
		if !other.found[expression] {
			return true
		}
	}
	return false
}

// Replace reports whether other text stands where the other tree has an expression. It may be a guess at the expression's value.
func (e Expressions) Replace(other Expressions) bool {
	for expression := range other.found {
		if !e.found[expression] && e.places[expression[0]] {
			return true
		}
	}
	return false
}

// A brace at the end of a text could be joined to one at the start of the next.
var action = regexp.MustCompile(`(?s)\{\{.*?(\}\}|$)|\{$`)

// Actions finds the template text that a chart could pass to tpl, also after decoding it.
func Actions(text string) []string {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && strings.Contains(string(decoded), "{{") {
		return []string{text}
	}
	if !strings.Contains(text, "{") {
		return nil
	}
	return action.FindAllString(text, -1)
}
