package load

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"testing"
)

// stripCases pairs declarations with what is left of them.
func stripCases() [][2]string {
	return [][2]string{
		{"func f() { return }", "func f() {}"},
		{"func (t *T[K]) f(x struct{ a int }) {\n\tg()\n}", "func (t *T[K]) f(x struct{ a int }) {}"},
		{"func f() struct{ a int } { g() }", "func f() struct{ a int } {}"},
		{"func f() map[int]interface /* { */ { m() } { g() }", "func f() map[int]interface /* { */ { m() } {}"},
		{"func f() chan<-struct{ a int } { g() }", "func f() chan<-struct{ a int } {}"},
		{"func f() my_struct { g() }", "func f() my_struct {}"},
		{"func f() { g(\"}\\\"\", '}', '\\'', `}\\`) /* } */ // }\n}", "func f() {}"},
		{"func assembly()\ntype T struct{ a int }\nvar x = [...]int{1}", "func assembly()\ntype T struct{ a int }\nvar x = [...]int{1}"},
		{"func assembly(); var x = [...]int{1}", "func assembly(); var x = [...]int{1}"},
		{"func assembly() /*\n*/ var x = [...]int{1}", "func assembly() /*\n*/ var x = [...]int{1}"},
		{"const s = `\nfunc f() { g() }`", "const s = `\nfunc f() { g() }`"},
		{"func f() {\r\n\tg()\r\n}\r\nfunc g() { f() }", "func f() {}\r\nfunc g() {}"},
	}
}

func TestStripBodies(t *testing.T) {
	for _, c := range stripCases() {
		if got := string(stripBodies([]byte("package p\n" + c[0]))); got != "package p\n"+c[1] {
			t.Errorf("stripBodies(%q) = %q, want %q", c[0], got, c[1])
		}
	}
}

// FuzzStripBodies checks that the parser finds the same declarations before and after.
func FuzzStripBodies(f *testing.F) {
	for _, c := range stripCases() {
		f.Add("package p\n" + c[0])
	}
	f.Fuzz(func(t *testing.T, src string) {
		stripped := stripBodies([]byte(src))
		want, err := withoutBodies([]byte(src))
		if err != nil {
			return
		}
		if got, err := withoutBodies(stripped); err != nil || got != want {
			t.Errorf("stripping changed the declarations (%v):\n%s", err, stripped)
		}
	})
}

func withoutBodies(src []byte) (string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if body, ok := n.(*ast.BlockStmt); ok {
			body.List = nil
		}
		return true
	})
	var text bytes.Buffer
	err = ast.Fprint(&text, nil, file.Decls, func(_ string, v reflect.Value) bool { return v.Type() != reflect.TypeFor[token.Pos]() })
	return text.String(), err
}
