package golang

import (
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

var (
	// startsStatement matches the start of SQL on a table. Prose seldom has both keywords.
	startsStatement = regexp.MustCompile(`(?is)^[\s(]*(?:--[^\n]*\n\s*|/\*.*?\*/\s*)*` +
		`(?:select\s.*\sfrom\s|with\s.*\sas\s*\(|(?:insert|replace|merge|upsert)\s+(?:\w+\s+){0,2}into\s|update\s+\S+(?:\s+\S+){0,2}\s+set\s|delete\s+from\s|truncate\s+table\s)`)
	startsSentence = regexp.MustCompile(`^\s*[A-Z][a-z]`)
	// runsText matches the methods that run a parameter named like SQL, whatever it is seen to hold.
	runsText = regexp.MustCompile(`^(?:Must|Named)?(?:Query|Exec|Select)`)
	// onlyMentions matches what reports, inspects or rewrites a text and does not run it.
	onlyMentions = regexp.MustCompile(`(?i)log|print|debug|info|warn|error|fatal|panic|wrap|trace|span|segment|attribute|observe|` +
		`parse|expect|equal|match|format|rebind|sanitize|normalize|fingerprint|deparse|replace|escape|write|string|message|prompt|^(?:set|add|with|new)`)
)

// handedSQL returns the symbol under which a library's call is a statement because
// it is given SQL, or "".
func (l *lowerer) handedSQL(call *ssa.CallCommon, callee *types.Func) string {
	params := callee.Signature().Params()
	args := call.Args[len(call.Args)-min(params.Len(), len(call.Args)):]
	slot := 0
	for i, arg := range args {
		if isContext(params.At(i).Type()) {
			continue
		}
		bound := callee.Signature().Variadic() && i == params.Len()-2
		if bound && takesStatement(callee, i) || isStatement(visibleText(arg, 0)) {
			// A catalogued library's prepared statement is lowered where it runs.
			runsLater := strings.HasPrefix(callee.Name(), "Prepare") && l.Catalog.Describes(callee.Pkg().Path())
			if runsLater || onlyMentions.MatchString(callee.Name()) || !touchesData(callee) {
				return ""
			}
			return catalog.HandedSQL(symbolOf(callee), slot, bound)
		}
		slot++
	}
	return ""
}

// takesStatement recognises the signature of a driver, such as Query(query string, args ...any).
func takesStatement(fn *types.Func, text int) bool {
	params := fn.Signature().Params()
	values, _ := params.At(text + 1).Type().(*types.Slice)
	isNamedSQL := slices.Contains([]string{"sql", "stmt", "query", "statement"}, params.At(text).Name())
	return isNamedSQL && runsText.MatchString(fn.Name()) && values != nil && types.IsInterface(values.Elem()) && namedOf(values.Elem()) == nil
}

// isStatement tells SQL from a sentence, such as a prompt, which starts with a capital.
func isStatement(text string) bool {
	return startsStatement.MatchString(text) && !startsSentence.MatchString(text)
}

// touchesData reports whether a function has what it would need to run a statement:
// a receiver, or a handle beside the text.
func touchesData(fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Recv() != nil {
		return true
	}
	return slices.ContainsFunc(slices.Collect(sig.Params().Variables()), func(p *types.Var) bool {
		return namedOf(p.Type()) != nil && !isContext(p.Type())
	})
}

// visibleText returns the constant parts of a string that its own function puts together.
func visibleText(v ssa.Value, depth int) string {
	const maxDepth, hole = 12, " x "
	if depth > maxDepth {
		return hole
	}
	switch v := unwrap(v).(type) {
	case *ssa.Const:
		if v.Value != nil && v.Value.Kind() == constant.String {
			return constant.StringVal(v.Value)
		}
	case *ssa.BinOp:
		if v.Op == token.ADD {
			return visibleText(v.X, depth+1) + visibleText(v.Y, depth+maxDepth/2)
		}
	case *ssa.Phi:
		return visibleText(v.Edges[0], depth+1)
	case *ssa.Call:
		if callee := calledObject(&v.Call); callee != nil && callee.FullName() == "fmt.Sprintf" {
			return visibleText(v.Call.Args[0], depth+1)
		}
	}
	return hole
}

func isContext(t types.Type) bool { return isNamed(t, "context", "Context") }
