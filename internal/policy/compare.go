package policy

import (
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
)

// CEL's own functions reach into lists and maps without the reader, and take an item that they cannot compare for one that
// differs. These take their place. Each answers where the rest of its arguments settles the question, and fails otherwise.
var reachingCalls = map[string]func(args ...ref.Val) ref.Val{
	operators.Equals:    func(args ...ref.Val) ref.Val { return equal(args[0], args[1]) },
	operators.NotEquals: func(args ...ref.Val) ref.Val { return not(equal(args[0], args[1])) },
	operators.In:        func(args ...ref.Val) ref.Val { return isIn(args[0], args[1]) },
	"sets.contains":     func(args ...ref.Val) ref.Val { return holdsAll(args[0], args[1]) },
	"sets.equivalent":   func(args ...ref.Val) ref.Val { return and(holdsAll(args[0], args[1]), holdsAll(args[1], args[0])) },
	"sets.intersects": func(args ...ref.Val) ref.Val {
		return some(args[0], func(item ref.Val) ref.Val { return isIn(item, args[1]) })
	},
	"first": func(args ...ref.Val) ref.Val { return itemAt(args[0], func(types.Int) types.Int { return 0 }) },
	"last":  func(args ...ref.Val) ref.Val { return itemAt(args[0], func(n types.Int) types.Int { return n - 1 }) },
}

// replaceReachingCalls keeps each call's name and overload, and so its cost.
func replaceReachingCalls(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	if call, isCall := step.(interpreter.InterpretableCall); isCall && reachingCalls[call.Function()] != nil {
		return interpreter.NewCall(call.ID(), call.Function(), call.OverloadID(), call.Args(), reachingCalls[call.Function()]), nil
	}
	return step, nil
}

func equal(a, b ref.Val) ref.Val {
	// An optional holds a masked field as the error of reading it.
	switch b := b.(type) {
	case *types.Err:
		return b
	case veiled:
		return b.Equal(a)
	}
	switch a := a.(type) {
	case *types.Err:
		return a
	case veiled:
		return a.Equal(b)
	case *types.Optional:
		if b, ok := b.(*types.Optional); ok && a.HasValue() && b.HasValue() {
			return equal(a.GetValue(), b.GetValue())
		}
	case traits.Lister:
		if b, ok := b.(traits.Lister); ok && a.Size() == b.Size() {
			i := types.Int(-1)
			return every(a, func(item ref.Val) ref.Val { i++; return equal(item, b.Get(i)) })
		}
	case traits.Mapper:
		if b, ok := b.(traits.Mapper); ok && a.Size() == b.Size() {
			return every(a, func(key ref.Val) ref.Val {
				if other, found := b.Find(key); found {
					return equal(a.Get(key), other)
				}
				return types.False
			})
		}
	}
	return types.Equal(a, b)
}

func isIn(sought, container ref.Val) ref.Val {
	if keys, isMap := container.(traits.Mapper); isMap {
		return keys.Contains(sought)
	}
	return some(container, func(item ref.Val) ref.Val { return equal(sought, item) })
}

func holdsAll(list, items ref.Val) ref.Val {
	return every(items, func(item ref.Val) ref.Val { return isIn(item, list) })
}

func itemAt(container ref.Val, index func(size types.Int) types.Int) ref.Val {
	list, isList := container.(traits.Lister)
	if !isList {
		return types.NoSuchOverloadErr()
	}
	size, _ := list.Size().(types.Int)
	if size == 0 {
		return types.OptionalNone
	}
	item := reader{}.NativeToValue(list.Get(index(size)))
	if types.IsError(item) {
		return item
	}
	return types.OptionalOf(item)
}

// every tests a list's items, or a map's keys. One that fails the test outweighs one that cannot be tested.
func every(container ref.Val, test func(ref.Val) ref.Val) ref.Val {
	items, ok := container.(traits.Iterable)
	if !ok {
		return types.NoSuchOverloadErr()
	}
	var answer ref.Val = types.True
	for it := items.Iterator(); answer != types.False && it.HasNext() == types.True; {
		answer = and(answer, test(it.Next()))
	}
	return answer
}

func some(container ref.Val, test func(ref.Val) ref.Val) ref.Val {
	return not(every(container, func(item ref.Val) ref.Val { return not(test(item)) }))
}

func and(a, b ref.Val) ref.Val {
	if a == types.True || b == types.False {
		return b
	}
	return a
}

func not(answer ref.Val) ref.Val {
	if known, isKnown := answer.(types.Bool); isKnown {
		return !known
	}
	return answer
}
