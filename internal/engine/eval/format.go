package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (f *frame) formatCall(c *call, name string) *ir.Term {
	switch name {
	case "Sprintf":
		if layout := c.args[0].Bare(); layout.Kind == ir.KindParam && words.IsStatement(layout.Text) && isPlainList(c.args[1]) {
			f.open(layout)
		}
		return format(c.args[0], f.printed(c.args[1]))
	case "Appendf":
		return ir.Concat(c.args[0], format(c.args[1], c.args[2]))
	case "Sprint":
		if items := f.printed(c.args[0]).Items(); len(items) == 1 && items[0].Kind != ir.KindSpread {
			return formatted('v', items[0])
		}
	case "Fprintf":
		f.use(c.args[2])
		if !c.args[0].Has(ir.HasInput) && !c.Params[0].Class.Is(ir.Request) && !strings.Contains(c.args[0].TypeName(), "net/http") {
			return f.appendText(c, format(c.args[1], c.args[2]))
		}
	case "Sscan", "Sscanf", "Sscanln":
		for _, target := range targetsIn(f.value(c.places[len(c.places)-1])) {
			f.update(target.Untyped(), ir.Derived(0, c.args[0]))
		}
	case "Fprint", "Fprintln":
		f.use(c.args[1])
	}
	return nil
}

// printed returns the arguments of a print with those that have a String method as that returns them.
func (f *frame) printed(list *ir.Term) *ir.Term {
	items := list.Items()
	for i, item := range items {
		items[i] = listed(item, f.branch.path)
		method := f.methodOf(item.TypeName(), "String")
		if method == nil || item.Num&ir.Many != 0 || item.Mark()&ir.Holder == 0 && item.Bare().Kind != ir.KindRecord {
			continue
		}
		if s := f.summaryOf(f.nodeOf(method.Func)); s != nil && len(s.Results) == 1 && len(method.Through) == 0 {
			items[i] = ir.Arguments([]*ir.Term{item.Untyped()}).Apply(s.Results[0])
		}
	}
	return ir.List(items...)
}

// format evaluates fmt.Sprintf.
func format(layout, list *ir.Term) *ir.Term {
	const maxAlternatives = 200
	if layout.Kind == ir.KindChoice && layout.Size() < maxAlternatives {
		return ir.Choice(layout.Cond(), format(layout.Then(), list), format(layout.Else(), list))
	}
	args := list.Items()
	if slices.ContainsFunc(args, func(arg *ir.Term) bool { return arg.Kind == ir.KindSpread }) {
		return ir.Derived(0, layout, list)
	}
	var parts []*ir.Term
	next := 0
	for _, part := range layout.Parts() {
		text, ok := part.Literal()
		if !ok {
			parts = append(parts, part)
			continue
		}
		for {
			before, after, found := strings.Cut(text, "%")
			parts = append(parts, ir.Const(before))
			end := strings.IndexFunc(after, func(r rune) bool { return !strings.ContainsRune("+-# .0123456789[]*", r) })
			if !found || end < 0 {
				break
			}
			if _, index, ok := strings.Cut(after[:end], "["); ok {
				n, _ := strconv.Atoi(strings.TrimSuffix(index, "]"))
				next = n - 1
			}
			if verb := after[end]; verb == '%' {
				parts = append(parts, ir.Const("%"))
			} else if next >= 0 && next < len(args) {
				printed := formatted(verb, args[next])
				if cutsShort := verb == 's' && strings.Contains(after[:end], "."); cutsShort {
					printed = ir.Derived(ir.Lossy, printed)
				}
				parts = append(parts, printed)
				next++
			}
			text = after[end+1:]
		}
	}
	// Arguments that an unknown layout, or none of the verbs, took are printed too.
	if next >= 0 && next < len(args) && !strings.Contains(layout.Text, "%[") {
		parts = append(parts, ir.Derived(0, args[next:]...))
	}
	return ir.Concat(parts...)
}

// formatted returns a value as a verb prints it. Only plain text stays itself:
// what is quoted, or is not text, cannot change the meaning of a filter around it.
func formatted(verb byte, arg *ir.Term) *ir.Term {
	textual := arg.Kind != ir.KindTyped || arg.Num&ir.Textual != 0
	text, constant := arg.Literal()
	switch {
	case verb == 'T':
		return ir.Const("type")
	case verb == 'q' && constant:
		return ir.Const(strconv.Quote(text))
	case textual && (verb == 's' || verb == 'v'):
		return arg.Untyped()
	case !textual && (verb == 'd' || verb == 'v'):
		return number(arg.Untyped())
	}
	return ir.Derived(0, arg)
}

func number(n *ir.Term) *ir.Term {
	switch {
	case n.Kind == ir.KindZero:
		return ir.PrintedZero
	case n.Kind == ir.KindParam || n.Kind == ir.KindField && isCounter(n):
		return ir.Sum(n, ir.PrintedZero) // a caller may show it to be a counter
	case isCounter(n):
		return n
	}
	return ir.Derived(0, n)
}
