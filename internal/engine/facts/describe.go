package facts

import (
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Describe names a value as its author would, for messages. It is "" if the
// value has no short name.
func Describe(t *ir.Term) string {
	const maxSize = 400
	if t.Size() > maxSize && t.Kind != ir.KindField && t.Kind != ir.KindMarked {
		return ""
	}
	switch t.Kind {
	case ir.KindZero:
		return `""`
	case ir.KindConst:
		return strconv.Quote(t.Text)
	case ir.KindParam:
		return t.Text
	case ir.KindGlobal:
		return t.Text[strings.LastIndexByte(t.Text, '.')+1:]
	case ir.KindField:
		if ir.IsContextKey(t.Text) || strings.HasPrefix(t.Text, "#") {
			return Describe(t.Inner())
		}
		if base := Describe(t.Inner()); words.IsID(base) && !words.IsID(t.Text) {
			return base // the inside of an id's type
		}
		return t.Text
	case ir.KindMarked:
		if name := Describe(t.Inner()); name != "" && !t.Has(ir.HasContext) && (t.Text == "" || !t.Has(ir.HasResult)) && (t.Text == "" || t.Inner().Kind != ir.KindDerived || t.Inner().Num == 0) {
			return name
		}
		return t.Text
	case ir.KindResult:
		for site := range t.Sites {
			return site.Name
		}
	case ir.KindChoice:
		if name := Describe(t.Else()); name != "" && !t.Else().IsZero() {
			return name
		}
		return Describe(t.Then())
	case ir.KindConcat:
		var b strings.Builder
		for _, part := range t.Parts() {
			if text, ok := part.Literal(); ok {
				b.WriteString(text)
			} else {
				b.WriteString("{" + strings.Trim(Describe(part), `"`) + "}")
			}
		}
		return strconv.Quote(b.String())
	case ir.KindTyped, ir.KindGuarded, ir.KindElem, ir.KindSpread, ir.KindList, ir.KindDerived, ir.KindOverlay:
		if len(t.Args) == 1 || len(t.Args) > 0 && t.Kind != ir.KindDerived {
			return Describe(t.Inner())
		}
	}
	return ""
}

// Service stands for an object that was made before any request, and has no name of the user's.
var Service = ir.Global("service")
