package propose

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A text is a string as the source puts it together, with a mark for each part that is not known.
type text struct {
	bytes []byte
	spots []spot
}

// A spot is where one byte of a text is written. Its file is nil if it must not be edited.
type spot struct {
	*file
	start, end token.Pos
	// raw is set in back quotes.
	raw bool
}

func (t *text) add(s string, at spot) {
	t.bytes = append(t.bytes, s...)
	t.spots = append(t.spots, slices.Repeat([]spot{at}, len(s))...)
}

// textOf reads an expression. What other code uses too cannot be edited.
func (p *Program) textOf(e expr) *text {
	t := new(text)
	p.read(t, e, true, 0)
	return t
}

func (p *Program) read(t *text, e expr, editable bool, depth int) {
	const deepest = 64
	constant, isConstant := e.constant()
	switch node := e.node.(type) {
	case *ast.BasicLit:
		if isConstant && editable {
			t.addLiteral(e.file, node)
			return
		}
	case *ast.BinaryExpr:
		if node.Op == token.ADD && depth < deepest {
			p.read(t, e.with(node.X), editable, depth+1)
			p.read(t, e.with(node.Y), editable, depth+1)
			return
		}
	case *ast.Ident:
		if len(e.reaching()) > 0 && depth < deepest {
			p.readVariable(t, e, editable, depth+1)
			return
		}
	case *ast.CallExpr:
		if e.isSprintf() && depth < deepest {
			p.readFormat(t, e, node, editable, depth+1)
			return
		}
		if fn := e.callee(); fn != nil && fn.Name() == "Rebind" && len(node.Args) > 0 {
			p.read(t, e.with(node.Args[len(node.Args)-1]), editable, depth+1)
			return
		}
	}
	if !isConstant {
		constant = string(lexer.HoleMark)
	}
	t.add(constant, spot{})
}

func (t *text) addLiteral(f *file, lit *ast.BasicLit) {
	raw, pos := lit.Value[0] == '`', lit.Pos()+1
	// The value of a literal lacks the carriage returns that its source has.
	rest := f.source(pos, f.syntax.FileEnd)
	for rest != "" && rest[0] != lit.Value[0] {
		char, tail := rest[:1], rest[1:]
		if !raw && char == `\` {
			value, _, after, err := strconv.UnquoteChar(rest, '"')
			if err != nil {
				return
			}
			char, tail = string(value), after
		}
		end := pos + token.Pos(len(rest)-len(tail))
		t.add(char, spot{f, pos, end, raw})
		pos, rest = end, tail
	}
}

// readVariable reads what a variable starts as, and all that may be added to it before it is used.
func (p *Program) readVariable(t *text, use expr, editable bool, depth int) {
	editable = editable && p.isOnlyUse(use)
	for i, a := range use.reaching() {
		switch sum, isSum := a.value.node.(*ast.BinaryExpr); {
		case i == 0 || a.op == token.ADD_ASSIGN:
			p.read(t, a.value, editable, depth)
		case isSum && a.value.with(sum.X).object() == use.object():
			p.read(t, a.value.with(sum.Y), editable, depth)
		case a.value.callee() == nil || a.value.callee().Name() != "Rebind":
			t.add(string(lexer.HoleMark), spot{})
		}
	}
}

// isOnlyUse reports whether nothing else reads the value of a variable or constant, but to add to it.
func (p *Program) isOnlyUse(use expr) bool {
	obj, all := use.object(), use.reaching()
	if obj.Exported() && !isLocal(obj) {
		if files, ok := p.mentioning(obj.Name()); !ok || slices.ContainsFunc(files, func(f *file) bool { return f.Types.Path() != use.Types.Path() }) {
			return false
		}
	}
	return len(all) > 0 && (isLocal(obj) || !p.IsHidden(obj.Name())) && !slices.ContainsFunc(use.usesOf(obj), func(other expr) bool {
		if call, ok := other.parent(other.node).(*ast.CallExpr); ok && other.with(call.Fun).String() == "len" {
			return false
		}
		isAssigned := slices.ContainsFunc(use.assignments(), func(a assignment) bool { return holds(a.statement, other.node) })
		return other != use && !isAssigned && slices.Contains(other.reaching(), all[0])
	})
}

var verb = regexp.MustCompile(`%[-+# 0-9.\[\]*]*[a-zA-Z%]`)

func (p *Program) readFormat(t *text, e expr, call *ast.CallExpr, editable bool, depth int) {
	format := new(text)
	p.read(format, e.with(call.Args[0]), editable, depth)
	args, done := call.Args[1:], 0
	keep := func(to int) {
		t.bytes, t.spots = append(t.bytes, format.bytes[done:to]...), append(t.spots, format.spots[done:to]...)
	}
	for _, match := range verb.FindAllIndex(format.bytes, -1) {
		keep(match[0])
		done = match[1]
		switch spelt := string(format.bytes[match[0]:match[1]]); {
		case spelt == "%%":
			t.add("%", spot{})
		case len(args) == 0 || strings.ContainsAny(spelt, "[*"):
			t.add(string(lexer.HoleMark), spot{})
			args = nil
		default:
			p.read(t, e.with(args[0]), editable, depth)
			args = args[1:]
		}
	}
	keep(len(format.bytes))
}

// insertAfter puts words into a text, after its byte at an offset.
func (c *change) insertAfter(t *text, offset int, words string) {
	c.insertInLiteral(t.spots[offset], t.spots[offset].end, words)
}

func (c *change) insertBefore(t *text, offset int, words string) {
	c.insertInLiteral(t.spots[offset], t.spots[offset].start, words)
}

func (c *change) insertInLiteral(at spot, pos token.Pos, words string) {
	switch quoted := strconv.Quote(words); {
	case at.file == nil || at.raw && strings.Contains(words, "`"):
		c.failed = true
	case at.raw:
		c.insert(at.file, pos, words)
	default:
		c.insert(at.file, pos, quoted[1:len(quoted)-1])
	}
}
