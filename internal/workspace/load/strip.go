package load

import (
	"bytes"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// stripBodies returns Go source with the bodies of its function declarations
// emptied, and without line comments after its header. It is many times faster than parsing them.
func stripBodies(src []byte) []byte {
	return replaceBodies(src, func(out, _ []byte) []byte { return out })
}

// blankBodies is stripBodies, but the functions still type-check and all else stays on its line.
func blankBodies(src []byte) []byte {
	return replaceBodies(src, func(out, body []byte) []byte {
		lines := bytes.Count(body, []byte("\n"))
		if lines == 0 {
			return append(out, body...)
		}
		out = append(out, "for{}"...)
		for range lines {
			out = append(out, '\n')
		}
		return out
	})
}

// replaceBodies returns Go source with what replace appends in place of all between each body's braces.
func replaceBodies(src []byte, replace func(out, body []byte) []byte) []byte {
	var (
		out       = make([]byte, 0, len(src)/2)
		copied    int // src[:copied] is dealt with
		depth     int
		signature bool // between "func" and the body
		body      = -1 // the offset of the open body
		codeEnd   int  // where the last token ended
	)
	for i := 0; i < len(src); i++ {
		switch c := src[i]; c {
		case ' ', '\t', '\r':
			continue
		case '\n':
			if depth == 0 {
				signature = bytes.HasPrefix(src[i+1:], []byte("func "))
			}
			continue
		case '/':
			if end := commentEnd(src, i); end > i {
				// A comment that spans lines ends a declaration as a newline does.
				signature = signature && (depth > 0 || !bytes.ContainsRune(src[i:end], '\n'))
				if src[i+1] == '/' && body < 0 && codeEnd > 0 {
					out, copied = append(out, src[copied:i]...), end
				}
				i = end - 1
				continue
			}
		case '"', '\'', '`':
			i = closingQuote(src, i)
		case ';':
			signature = signature && depth > 0
		case '(', '[', '{':
			if c == '{' && depth == 0 && signature && !endsInTypeKeyword(src[:codeEnd]) {
				body, signature = i, false
			}
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 && body >= 0 {
				out = replace(append(out, src[copied:body+1]...), src[body+1:i])
				copied, body = i, -1
			}
		}
		codeEnd = min(i+1, len(src))
	}
	return append(out, src[copied:]...)
}

func endsInTypeKeyword(code []byte) bool {
	return endsInWord(code, "struct") || endsInWord(code, "interface")
}

func endsInWord(code []byte, word string) bool {
	rest, ok := bytes.CutSuffix(code, []byte(word))
	return ok && (len(rest) == 0 || bytes.IndexByte([]byte(" \t\r\n)]*/-"), rest[len(rest)-1]) >= 0)
}

// commentEnd returns the offset after the comment at i, or i if none starts there.
func commentEnd(src []byte, i int) int {
	switch {
	case bytes.HasPrefix(src[i:], []byte("//")):
		if n := bytes.IndexByte(src[i:], '\n'); n >= 0 {
			return i + n
		}
	case bytes.HasPrefix(src[i:], []byte("/*")):
		if n := bytes.Index(src[i+2:], []byte("*/")); n >= 0 {
			return i + n + 4
		}
	default:
		return i
	}
	return len(src)
}

func closingQuote(src []byte, open int) int {
	quote, i := src[open], open+1
	for ; i < len(src) && src[i] != quote; i++ {
		if src[i] == '\\' && quote != '`' {
			i++
		}
	}
	return i
}

// stripValues removes the parts of variables' initial values that do not decide their types.
func stripValues(file *ast.File) {
	for _, decl := range file.Decls {
		decl, ok := decl.(*ast.GenDecl)
		if !ok || decl.Tok != token.VAR {
			continue
		}
		ast.Inspect(decl, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ValueSpec:
				if n.Type != nil {
					n.Values = nil
				}
			case *ast.FuncLit:
				n.Body.List = nil
			case *ast.CompositeLit:
				if !countsElements(n) {
					n.Elts = nil
				}
			}
			return true
		})
	}
}

// countsElements reports whether a literal has the form [...]T{}.
func countsElements(lit *ast.CompositeLit) bool {
	array, ok := lit.Type.(*ast.ArrayType)
	if ok {
		_, ok = array.Len.(*ast.Ellipsis)
	}
	return ok
}

// stripImports removes the imports that a file no longer uses, and returns the
// paths of the rest. nameOf gives the name of the package at a path.
func stripImports(file *ast.File, nameOf func(path string) string) (paths []string) {
	used := map[string]bool{".": true}
	ast.Inspect(file, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				used[qualifier.Name] = true
			}
		}
		return true
	})
	file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool {
		decl, ok := d.(*ast.GenDecl)
		if !ok || decl.Tok != token.IMPORT {
			return false
		}
		decl.Specs = slices.DeleteFunc(decl.Specs, func(s ast.Spec) bool {
			spec := s.(*ast.ImportSpec)
			path := importPath(spec)
			name := nameOf(path)
			if spec.Name != nil {
				name = spec.Name.Name
			}
			if used[name] {
				paths = append(paths, path)
			}
			return !used[name]
		})
		return len(decl.Specs) == 0
	})
	return paths
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the type checker reports a bad path
	return path
}
