package policy

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// A branch can have any of its values masked, for instance by putting it in a Secret too. If a rule took the
// mask for the value, that would get anything past it. So a rule may ask whether a masked field exists, but
// reading it is an error, unless the text that is shown around the mask settles the question.

// veiled is a value of which some or all is masked or random.
type veiled struct {
	// text is what is shown of it, and content what is shown of a map with a masked key.
	text, content string
	// place is its path in the object.
	place string
}

var veiledType = types.NewOpaqueType("masked")

func (v veiled) Error() string                             { return "it reads a value that is masked" }
func (v veiled) ConvertToNative(reflect.Type) (any, error) { return nil, v }
func (v veiled) ConvertToType(ref.Type) ref.Val            { return types.WrapErr(v) }
func (v veiled) Type() ref.Type                            { return veiledType }
func (v veiled) Value() any                                { return v.text }

// Equal can only compare a field with itself on the other side of the merge, since one that changes says so in its text.
func (v veiled) Equal(other ref.Val) ref.Val {
	if twin, isVeiled := other.(veiled); isVeiled && twin.place == v.place {
		return types.Bool(twin == v)
	}
	return types.WrapErr(v)
}

// reader is the adapter through which every field passes that a rule reads. has() does not ask it.
type reader struct{}

func (reader) NativeToValue(value any) ref.Val {
	if v, isVeiled := value.(veiled); isVeiled {
		return types.WrapErr(v)
	}
	return types.DefaultTypeAdapter.NativeToValue(value)
}

func valueOf(tree any, place string) ref.Val {
	switch typed := tree.(type) {
	case string:
		if report.IsVeiled(typed) {
			return veiled{text: typed, place: place}
		}
	case map[string]any:
		if hasVeiledKey(typed) {
			return veiled{text: report.Masked, content: fieldpath.JSON(typed), place: place}
		}
		fields := make(map[string]any, len(typed))
		for key, value := range typed {
			fields[key] = valueOf(value, place+strconv.Quote(key))
		}
		return types.NewStringInterfaceMap(types.DefaultTypeAdapter, fields)
	case []any:
		items := make([]ref.Val, len(typed))
		for i, item := range typed {
			items[i] = valueOf(item, place+"["+strconv.Itoa(i)+"]")
		}
		return types.NewRefValList(types.DefaultTypeAdapter, items)
	}
	return types.DefaultTypeAdapter.NativeToValue(tree)
}

func hasVeiledKey(fields map[string]any) bool {
	for key := range fields {
		if report.IsVeiled(key) {
			return true
		}
	}
	return false
}

// veiledPrefix starts the names of the functions that take the place of CEL's own. No rule can spell it.
const veiledPrefix = "@"

var mask = regexp.MustCompile(`‹[^›]*›|\((masked|random)[^)]*\)`)

// textTest answers for a text of which only some pieces are known. There is a mask between each two.
type textTest func(pieces []string, sought string) (answer, settled bool)

var textTests = map[string]textTest{
	"startsWith": func(pieces []string, sought string) (bool, bool) {
		answer := strings.HasPrefix(pieces[0], sought)
		return answer, answer || !strings.HasPrefix(sought, pieces[0])
	},
	"endsWith": func(pieces []string, sought string) (bool, bool) {
		last := pieces[len(pieces)-1]
		answer := strings.HasSuffix(last, sought)
		return answer, answer || !strings.HasSuffix(sought, last)
	},
	"contains": func(pieces []string, sought string) (bool, bool) {
		answer := slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(piece, sought) })
		return answer, answer
	},
}

// veiledValues are the options that make an environment treat masked values so.
func veiledValues() []cel.EnvOption {
	options := []cel.EnvOption{cel.CustomTypeAdapter(reader{})}
	for name, test := range textTests {
		options = append(options,
			cel.Macros(cel.ReceiverMacro(name, 1, func(factory cel.MacroExprFactory, text ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
				return factory.NewCall(veiledPrefix+name, text, args[0]), nil
			})),
			cel.Function(veiledPrefix+name, cel.Overload("veiled_"+name, []*cel.Type{cel.StringType, cel.StringType}, cel.BoolType,
				cel.OverloadIsNonStrict(), cel.BinaryBinding(test.call))))
	}
	return options
}

func (test textTest) call(text, argument ref.Val) ref.Val {
	sought, isText := argument.(types.String)
	if !isText {
		return types.MaybeNoSuchOverloadErr(argument)
	}
	if whole, isText := text.(types.String); isText {
		answer, _ := test([]string{string(whole)}, string(sought))
		return types.Bool(answer)
	}
	if failure, isError := text.(*types.Err); isError {
		if v, isVeiled := errors.AsType[veiled](failure); isVeiled {
			if answer, settled := test(mask.Split(v.text, -1), string(sought)); settled {
				return types.Bool(answer)
			}
		}
	}
	return types.MaybeNoSuchOverloadErr(text)
}

// costs are the API server's, with those of the functions above.
type costs struct{}

func (costs) CallCost(function, overload string, args []ref.Val, result ref.Val) *uint64 {
	if _, isOurs := textTests[strings.TrimPrefix(function, veiledPrefix)]; !isOurs {
		return (&library.CostEstimator{}).CallCost(function, overload, args, result)
	}
	text, _ := args[0].(types.String)
	return new(1 + uint64(float64(len(text))*common.StringTraversalCostFactor))
}
