package builder

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// True is the text of a condition that restricts nothing.
var True = ir.Const("TRUE")

// Text returns the layout with each {} replaced by one of the parts.
func Text(layout string, parts ...*ir.Term) *ir.Term {
	var all []*ir.Term
	for i, piece := range strings.Split(layout, "{}") {
		if i > 0 {
			all = append(all, parts[i-1])
		}
		all = append(all, ir.Const(piece))
	}
	return ir.Concat(all...)
}

// Unread returns the text of a condition that is not known because value is not.
func Unread(value *ir.Term) *ir.Term {
	if value.Kind == ir.KindSpread {
		value = value.Inner()
	}
	return Text("({})", ir.Opaque(value.Untyped()))
}

// Equal returns the text that compares a column with a value or a list of values.
func Equal(column, value *ir.Term) *ir.Term { return Text("{} = {}", column, sqltext.Bound(value)) }

// All returns the text of the conjunction of a list's items.
func All(list *ir.Term, condition func(*ir.Term) *ir.Term) *ir.Term {
	return junction("(TRUE{})", " AND {}", list, condition)
}

// Any returns the text of the disjunction of a list's items.
func Any(list *ir.Term, condition func(*ir.Term) *ir.Term) *ir.Term {
	return junction("(FALSE{})", " OR {}", list, condition)
}

func junction(whole, part string, list *ir.Term, condition func(*ir.Term) *ir.Term) *ir.Term {
	return Text(whole, Each(list, ir.Concat, func(item *ir.Term) *ir.Term {
		if item.Kind == ir.KindSpread {
			return Text(part, Unread(item))
		}
		return Text(part, condition(item))
	}))
}

// Matching returns the text of the conjunction of a map's entries.
func Matching(m *ir.Term, condition func(key string, value *ir.Term) *ir.Term) *ir.Term {
	entries, under, over := Entries(m)
	setLast, _ := m.Entries()
	var parts []*ir.Term
	for _, entry := range entries {
		parts = append(parts, IfSet(entry.Inner(), ir.Zero, func(value *ir.Term) *ir.Term {
			if len(over) > 0 && !slices.ContainsFunc(setLast, entry.Is) {
				value = overwritable(value, over[0])
			}
			return Text(" AND {}", condition(entry.Text, value))
		}))
	}
	for _, unknown := range append(under, over...) {
		parts = append(parts, Text(" AND {}", Unread(unknown)))
	}
	return Text("(TRUE{})", ir.Concat(parts...))
}

var (
	plainName = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)
	// reserved holds the keywords that are plausible names of tables and columns.
	reserved = regexp.MustCompile(`(?i)^(all|any|array|authorization|case|check|collation|column|constraint|default|desc|` +
		`end|from|full|grant|group|in|index|key|left|like|limit|offset|on|order|primary|references|right|select|set|` +
		`table|to|transaction|unique|user|values|when|where|window)$`)
)

// Ident returns the text of a name that may be qualified, quoted where it must be.
func Ident(name string) *ir.Term {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		if part = strings.Trim(part, "\"`"); !plainName.MatchString(part) || reserved.MatchString(part) {
			part = `"` + strings.ReplaceAll(part, `"`, `""`) + `"`
		}
		parts[i] = part
	}
	return ir.Const(strings.Join(parts, "."))
}

// Qualified returns the text of a column of the table with that alias, if one is known.
func Qualified(alias, column string) *ir.Term {
	if alias == "" || strings.Contains(column, ".") {
		return Ident(column)
	}
	return Ident(alias + "." + column)
}

// Name is [Ident] for a name that need not be constant, and that the library quotes.
func Name(name *ir.Term) *ir.Term {
	return Cases(name, func(name *ir.Term) *ir.Term {
		if text, ok := name.Literal(); ok {
			return Ident(text)
		}
		parts := name.Parts()
		for i, part := range parts {
			if !part.IsConstant() {
				parts[i] = sqltext.Quoted(part)
			}
		}
		return ir.Concat(parts...)
	})
}

// Constant returns the constant parts of a text, of all paths, and whether
// they are the whole of it.
func Constant(text *ir.Term) (constant string, whole bool) {
	var b strings.Builder
	whole = true
	seen := map[uint64]bool{}
	var visit func(*ir.Term)
	visit = func(t *ir.Term) {
		t = t.Bare()
		args := t.Args
		switch t.Kind {
		case ir.KindZero, ir.KindConst:
			b.WriteString(t.Text)
		case ir.KindConcat:
		case ir.KindChoice:
			whole, args = false, t.Sides()
		case ir.KindJoin, ir.KindList, ir.KindSpread:
			whole = false
		default:
			whole, args = false, nil
		}
		if !seen[t.Hash()] {
			seen[t.Hash()] = true
			for _, arg := range args {
				visit(arg)
			}
		}
	}
	visit(text)
	return b.String(), whole
}

var telling = regexp.MustCompile(`(?i)\bselect\b|<->|<=>|<#>|<\+>|@@|_distance\s*\(`)

// Tells reports whether a selected or ordering expression bears on what is
// accessed: it has a subquery, or makes the statement a search. The others are
// left out, so that their dialect cannot make the statement unreadable.
func Tells(expression *ir.Term) bool {
	constant, _ := Constant(expression)
	return telling.MatchString(constant)
}

// Qualifies reports whether a text names a column of the table with that alias.
func Qualifies(text *ir.Term, alias string) bool {
	constant, _ := Constant(text)
	constant = strings.ToLower(strings.ReplaceAll(constant, `"`, ""))
	for prefix := strings.ToLower(alias) + "."; ; {
		before, after, found := strings.Cut(constant, prefix)
		if !found || before == "" || !isNameByte(before[len(before)-1]) {
			return found
		}
		constant = after
	}
}

func isNameByte(c byte) bool {
	return c == '_' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// Splice returns a text in which write has replaced the calls that return SQL.
// write returns nil for any other call.
func Splice(text *ir.Term, write func(call *ir.Term) *ir.Term) *ir.Term {
	return ir.Rewrite(text, func(part *ir.Term, visit ir.Rewriter) *ir.Term {
		switch t := part.Bare(); t.Kind {
		case ir.KindCall:
			if written := write(t); written != nil {
				return written
			}
		case ir.KindConcat, ir.KindChoice, ir.KindJoin, ir.KindList, ir.KindSpread:
			args := slices.Clone(t.Args)
			for i, arg := range args {
				if i > 0 || t.Kind != ir.KindChoice {
					args[i] = visit(arg)
				}
			}
			if !slices.Equal(args, t.Args) {
				return ir.New(t.Kind, t.Num, t.Text, args...)
			}
		}
		return part
	})
}
