package golang

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

// fixedText evaluates a string that is put together from constants and from variables that are such strings.
func (l *lowerer) fixedText(expr ast.Expr) (string, bool) {
	if value := l.Info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	switch e := ast.Unparen(expr).(type) {
	case *ast.Ident:
		text, ok := l.syntax.texts[l.Info.Uses[e]]
		return text, ok
	case *ast.BinaryExpr:
		left, leftOK := l.fixedText(e.X)
		right, rightOK := l.fixedText(e.Y)
		return left + right, leftOK && rightOK && e.Op == token.ADD
	case *ast.CallExpr:
		return l.fixedResult(e)
	}
	return "", false
}

// fixedResult evaluates the calls with which programs put their statements together.
func (l *lowerer) fixedResult(call *ast.CallExpr) (string, bool) {
	callee := typeutil.StaticCallee(l.Info, call)
	if callee == nil || call.Ellipsis.IsValid() || len(call.Args) == 0 {
		return "", false
	}
	switch callee.FullName() {
	case "strconv.Itoa":
		number, ok := l.fixedNumber(call.Args[0])
		return strconv.FormatInt(number, 10), ok
	case "strings.TrimSpace":
		text, ok := l.fixedText(call.Args[0])
		return strings.TrimSpace(text), ok
	case "strings.Join":
		items, itemsOK := l.fixedList(call.Args[0])
		separator, ok := l.fixedText(call.Args[len(call.Args)-1])
		return strings.Join(items, separator), ok && itemsOK
	case "fmt.Sprintf":
		return l.fixedFormat(call.Args[0], call.Args[1:])
	}
	return "", false
}

func (l *lowerer) fixedFormat(format ast.Expr, args []ast.Expr) (string, bool) {
	operands := make([]any, len(args))
	for i, arg := range args {
		if types.NewMethodSet(l.Info.TypeOf(arg)).Len() > 0 {
			return "", false // it may print itself
		}
		if number, ok := l.fixedNumber(arg); ok {
			operands[i] = number
		} else if operands[i], ok = l.fixedText(arg); !ok {
			return "", false
		}
	}
	text, ok := l.fixedText(format)
	return fmt.Sprintf(text, operands...), ok
}

// fixedList evaluates a list of such strings, which is written in place or is the first value of a package variable.
func (l *lowerer) fixedList(expr ast.Expr) (items []string, ok bool) {
	if id, isVariable := expr.(*ast.Ident); isVariable {
		items, ok = l.syntax.lists[l.Info.Uses[id]]
		return items, ok
	}
	literal, ok := expr.(*ast.CompositeLit)
	for i := 0; ok && i < len(literal.Elts); i++ {
		var item string
		item, ok = l.fixedText(literal.Elts[i])
		items = append(items, item)
	}
	return items, ok
}

// fixedStatements evaluates the texts of several words in a struct or map, by their fields or keys.
func (l *lowerer) fixedStatements(expr ast.Expr) map[string]string {
	literal, ok := expr.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	named := map[string]string{}
	fields, isStruct := l.Info.TypeOf(literal).Underlying().(*types.Struct)
	for i, value := range literal.Elts {
		name := ""
		if pair, isPair := value.(*ast.KeyValueExpr); isPair && isStruct {
			name, value = types.ExprString(pair.Key), pair.Value
		} else if isPair && l.Info.Types[pair.Key].Value != nil {
			name, value = l.Info.Types[pair.Key].Value.ExactString(), pair.Value
		} else if isStruct {
			name = fields.Field(i).Name()
		}
		if text, ok := l.fixedText(value); ok && name != "" && strings.Contains(text, " ") {
			named[name] = text
		}
	}
	return named
}

// statementIn returns the text that a package variable keeps under a name, if it never changes.
func (l *lowerer) statementIn(variable ssa.Value, name string) (text string, ok bool) {
	if global, isGlobal := variable.(*ssa.Global); isGlobal && !l.usage.has(assigned, global.Name()) {
		text, ok = l.syntax.statements[global.Object()][name]
	}
	return text, ok
}

// fixedNumber evaluates an integer. Any will do for one that is set at start-up, as it cannot change the shape of a text.
func (l *lowerer) fixedNumber(expr ast.Expr) (int64, bool) {
	if value := l.Info.Types[expr].Value; value != nil && value.Kind() == constant.Int {
		return constant.Int64Val(value)
	}
	basic, ok := l.Info.TypeOf(expr).Underlying().(*types.Basic)
	return 1, ok && basic.Info()&types.IsInteger != 0
}
