package builder

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A Binder fills the placeholders of a fragment of SQL, so that fragments can
// be put together in any order.
type Binder struct {
	// Inline returns the text of an argument that is SQL itself, or nil for a value.
	Inline func(arg *ir.Term) *ir.Term
	// Named returns the text of a placeholder such as ?name, @name or :name, or
	// nil if the library has no such placeholder.
	Named func(sigil byte, name string) *ir.Term
}

// Bind returns text with each placeholder replaced from the list args.
func (b Binder) Bind(text, args *ir.Term) *ir.Term {
	run := binding{Binder: b, args: args.Items()}
	return run.text(text)
}

// Value returns the text of one argument.
func (b Binder) Value(arg *ir.Term) *ir.Term {
	if arg.Kind == ir.KindCall && arg.Text == rowSymbol {
		values := slices.Clone(arg.Arguments())
		for i, value := range values {
			values[i] = b.Value(value)
		}
		return Text("({})", ir.Join(ir.List(values...), ir.Const(", ")))
	}
	if b.Inline != nil {
		if text := b.Inline(arg); text != nil {
			return text
		}
	}
	return sqltext.Bound(arg)
}

type binding struct {
	Binder
	args     []*ir.Term // those that are left
	until    byte       // ends the string or comment that the text is in
	branches int
}

func (b *binding) text(text *ir.Term) *ir.Term {
	parts := slices.Clone(text.Parts())
	for i, part := range parts {
		switch t := part.Bare(); t.Kind {
		case ir.KindConst:
			if t.Num == 0 && (t == part || strings.Contains(t.Text, "?")) {
				parts[i] = b.constant(t.Text)
			}
		case ir.KindConcat:
			parts[i] = b.text(t)
		case ir.KindChoice:
			parts[i] = b.choice(t, b.text)
		case ir.KindJoin:
			parts[i] = ir.Join(b.list(t.Inner()), t.Separator())
		default:
			// Generated placeholders go with the list that is spread at that place.
			if len(b.args) > 1 && b.args[0].Kind == ir.KindSpread && b.args[0].Inner().Kind != ir.KindChoice {
				b.args = b.args[1:]
			}
		}
	}
	return ir.Concat(parts...)
}

func (b *binding) list(list *ir.Term) *ir.Term {
	items := list.Items()
	for i, item := range items {
		if item.Kind != ir.KindSpread {
			items[i] = b.text(item)
		} else if c := item.Inner().Bare(); c.Kind == ir.KindChoice {
			items[i] = ir.Spread(b.choice(c, b.list))
		}
	}
	return ir.List(items...)
}

// choice binds both sides of a choice, each with the arguments of its own path.
func (b *binding) choice(c *ir.Term, bind func(*ir.Term) *ir.Term) *ir.Term {
	if b.branches++; b.branches > maxBranches {
		return ir.Opaque(c)
	}
	before, until := b.args, b.until
	var sides [2]*ir.Term
	var left [2][]*ir.Term
	used := false
	for i := range sides {
		b.args, b.until = before, until
		if len(before) > 0 && before[0].Kind == ir.KindSpread {
			if own := before[0].Inner().Bare(); own.Kind == ir.KindChoice && own.Cond().Is(c.Cond()) {
				b.args = append(own.Sides()[i].Items(), before[1:]...)
			}
		}
		n := len(b.args)
		sides[i], left[i] = bind(c.Sides()[i]), b.args
		used = used || len(b.args) != n
	}
	switch {
	case !used:
		b.args = before
	case !slices.EqualFunc(left[0], left[1], (*ir.Term).Is):
		b.args = []*ir.Term{ir.Spread(catalog.Either(c.Cond(), ir.List(left[0]...), ir.List(left[1]...)))}
	}
	return catalog.Either(c.Cond(), sides[0], sides[1])
}

var (
	endsWithIn    = regexp.MustCompile(`(?i)\bin\s*$`)
	endsWithRowIn = regexp.MustCompile(`(?i)\([^()]*,[^()]*\)\s*in\s*$`)
)

const rowSymbol = "builder#row"

// spreadRow makes the next argument, a list of rows, stand for any one row with a value for each column.
func (b *binding) spreadRow() {
	if len(b.args) == 0 {
		return
	}
	row := ir.Elem(b.args[0]).Bare()
	if row.Kind == ir.KindList && !slices.ContainsFunc(row.Args, func(item *ir.Term) bool { return item.Kind == ir.KindSpread }) {
		b.args = append([]*ir.Term{ir.Call(rowSymbol, ir.Zero, row.Args...)}, b.args[1:]...)
	}
}

func (b *binding) constant(text string) *ir.Term {
	var parts []*ir.Term
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		c, rest := text[i], text[i:]
		switch {
		case b.until != 0:
			if c == b.until {
				b.until = 0
			}
		case c == '\'':
			b.until = c
		case strings.HasPrefix(rest, "--"):
			b.until = '\n'
		case c == '`':
			c = '"' // one style of quotes for the whole statement
		case strings.HasPrefix(rest, "??"), strings.HasPrefix(rest, `\?`):
			plain.WriteString("@>") // an escaped JSON operator, which must not look like a placeholder
			i++
			continue
		case strings.HasPrefix(rest, "::"), strings.HasPrefix(rest, "@@"):
			plain.WriteByte(c)
			i++
		case c == '?' || c == '@' || c == ':':
			if c == '?' && endsWithRowIn.MatchString(plain.String()) {
				b.spreadRow()
			}
			filled, length := b.placeholder(rest)
			if filled == nil {
				break
			}
			if endsWithIn.MatchString(plain.String()) {
				filled = Text("({})", filled)
			}
			parts = append(parts, ir.Const(plain.String()), filled)
			plain.Reset()
			i += length - 1
			continue
		}
		plain.WriteByte(c)
	}
	return ir.Concat(append(parts, ir.Const(plain.String()))...)
}

// placeholder fills the placeholder that text starts with, if it does.
func (b *binding) placeholder(text string) (filled *ir.Term, length int) {
	end := 1
	for end < len(text) && (isNameByte(text[end]) || text[0] == ':' && text[end] == '.') {
		end++
	}
	if end > 1 && b.Named != nil {
		if filled := b.Named(text[0], text[1:end]); filled != nil {
			return filled, end
		}
	}
	if text[0] != '?' {
		return nil, 0
	}
	return b.next(), 1
}

func (b *binding) next() *ir.Term {
	if len(b.args) == 0 {
		return sqltext.Bound(ir.Opaque(ir.Unknown("argument")))
	}
	arg := b.args[0]
	if arg.Kind == ir.KindSpread {
		return sqltext.Bound(ir.Opaque(arg.Inner()))
	}
	b.args = b.args[1:]
	return b.Value(arg)
}
