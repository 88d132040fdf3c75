package browser

import "reflect"

// Hostile is text that would run, load something or reorder the page if it were taken for anything but text.
const Hostile = "</script><img src=x>\"'><a href=javascript:alert(1)>{{data}}%\u202e\x1b[2J"

// AddHostileText appends Hostile to every field of the type string below value. Enumerations have types of their own, and stay.
func AddHostileText[T any](value *T) { addHostileText(reflect.ValueOf(value)) }

func addHostileText(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		addHostileText(value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			addHostileText(value.Field(i))
		}
	case reflect.Slice:
		for i := range value.Len() {
			addHostileText(value.Index(i))
		}
	case reflect.String:
		if value.CanSet() && value.Type() == reflect.TypeFor[string]() {
			value.SetString(value.String() + Hostile)
		}
	}
}
