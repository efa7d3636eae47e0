package report

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"unicode/utf16"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// sources holds the files that a report points into, by path, read when first needed.
type sources map[string]*source

// A source has no lines if it cannot be read.
type source struct {
	text  string
	lines []string
	// The rest is set when first needed.
	file   *token.File
	syntax *ast.File
	hashes []string
}

func (s sources) of(path string) *source {
	if s[path] == nil {
		s[path] = new(source)
		if data, err := os.ReadFile(path); err == nil {
			s[path].text, s[path].lines = string(data), strings.Split(string(data), "\n")
		}
	}
	return s[path]
}

// line returns the text of a position's line, if its column lies in that.
func (s sources) line(pos finding.Position) (string, bool) {
	lines := s.of(pos.File).lines
	if pos.Line < 1 || pos.Line > len(lines) || pos.Column > len(lines[pos.Line-1])+1 {
		return "", false
	}
	return lines[pos.Line-1], true
}

// utf16 returns the column of pos in the UTF-16 code units that SARIF viewers
// and GitHub count, or in bytes if its line cannot be read.
func (s sources) utf16(pos finding.Position) int {
	line, ok := s.line(pos)
	if !ok || pos.Column < 1 {
		return pos.Column
	}
	before := strings.TrimPrefix(line[:pos.Column-1], "\ufeff")
	return len(utf16.Encode([]rune(before))) + 1
}

// enclosing returns the nodes around a position, the innermost first, and the position in their terms.
func (s sources) enclosing(pos finding.Position) ([]ast.Node, token.Pos) {
	src := s.of(pos.File)
	if _, ok := s.line(pos); !ok {
		return nil, token.NoPos
	}
	if src.syntax == nil {
		fset := token.NewFileSet()
		src.syntax, _ = parser.ParseFile(fset, pos.File, src.text, parser.SkipObjectResolution) // what parses will do
		src.file = fset.File(src.syntax.FileStart)
	}
	if src.file == nil || pos.Line > src.file.LineCount() {
		return nil, token.NoPos
	}
	at := src.file.LineStart(pos.Line) + token.Pos(max(pos.Column, 1)-1)
	path, _ := astutil.PathEnclosingInterval(src.syntax, at, at+1)
	return path, at
}

// extent returns what a position stands for: a call from its name on, another
// expression or a name, or else the rest of the line.
func (s sources) extent(pos finding.Position) (start, end finding.Position) {
	line, _ := s.line(pos)
	start, end = pos, pos
	end.Column = max(len(strings.TrimRight(line, " \t\r"))+1, pos.Column)
	path, at := s.enclosing(pos)
	if len(path) == 0 {
		return start, end
	}
	expr, ok := path[0].(ast.Expr)
	if _, isFunc := expr.(*ast.FuncType); !ok || isFunc || at < expr.Pos() || at >= expr.End() {
		return start, end
	}
	from := expr.Pos()
	if call, ok := expr.(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			from = method.Sel.Pos()
		}
	}
	file := s.of(pos.File).file
	if first := file.PositionFor(from, false); first.Line == pos.Line {
		start.Column = first.Column
	}
	last := file.PositionFor(expr.End(), false)
	end.Line, end.Column = last.Line, last.Column
	return start, end
}
