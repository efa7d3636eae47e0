package golang

import (
	"cmp"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// usage is what one function shows about another, or about a type. It goes by
// names, so that what a file shows can be kept while others are lowered again.
type usage map[noteKey]ir.Note

type noteKey struct {
	kind    ir.NoteKind
	subject string
}

// The kinds of note.
const (
	memo        ir.NoteKind = iota // a map that a method fills on a miss
	retenanted                     // a type that a method copies for another tenant
	assigned                       // a package variable that is assigned to
	tool                           // a function that is registered to get a model's arguments
	tenantKey                      // a context key under which a tenant is put
	tenantField                    // a field that is only ever set to one
	handle                         // a field that is only ever set by the library's call Symbol, with the text Value
)

func usageOf(parts []*ir.Part) usage {
	u := usage{}
	for _, part := range parts {
		for _, note := range part.Usage {
			u.add(note)
		}
	}
	return u
}

func (u usage) add(note ir.Note) {
	key := noteKey{note.Kind, note.Subject}
	switch earlier, seen := u[key]; {
	case !seen:
	case note.Kind == tenantKey:
		note.Boundary |= earlier.Boundary
	case note.Kind == tenantField:
		note.Boundary &= earlier.Boundary
	case note.Kind == handle:
		note.Symbol, note.Value = "", ""
	}
	u[key] = note
}

func (u usage) has(kind ir.NoteKind, subject string) bool {
	_, ok := u[noteKey{kind, subject}]
	return ok
}

func (u usage) notes() []ir.Note {
	return slices.SortedFunc(maps.Values(u), func(a, b ir.Note) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject)) })
}

// saysTheSame reports whether other files are lowered alike under two usages.
func (u usage) saysTheSame(other usage) bool {
	saysNothing := func(note ir.Note) bool {
		return isOfLocalField(note) || note.Kind >= tenantKey && note.Boundary == 0 && note.Symbol == ""
	}
	return slices.Equal(slices.DeleteFunc(u.notes(), saysNothing), slices.DeleteFunc(other.notes(), saysNothing))
}

// plainText is the Symbol of a handle that is only the name of a table.
const plainText = "text"

const localField = "local "

func isOfLocalField(note ir.Note) bool { return strings.HasPrefix(note.Subject, localField) }

// fieldName names a field for notes. One of a type within a function has a name in its own part only.
func (l *lowerer) fieldName(field *types.Var) string {
	if field == nil || field.Exported() || field.Pkg() != l.Types {
		return ""
	}
	if name, ok := l.fieldNames[field.Origin()]; ok {
		return name
	}
	return localField + strconv.Itoa(l.part) + " " + strconv.Itoa(int(field.Pos()))
}

// nameFields names the fields of the structs that the package's types and variables declare.
func (l *lowerer) nameFields() {
	l.fieldNames = map[*types.Var]string{}
	var visit func(path string, t types.Type)
	visit = func(path string, t types.Type) {
		switch t := t.(type) {
		case *types.Struct:
			for field := range t.Fields() {
				if _, named := l.fieldNames[field]; !named && field.Pkg() == l.Types {
					l.fieldNames[field] = path + "." + field.Name()
					visit(l.fieldNames[field], field.Type())
				}
			}
		case interface{ Elem() types.Type }:
			visit(path, t.Elem())
		}
	}
	for _, name := range l.Types.Scope().Names() {
		switch obj := l.Types.Scope().Lookup(name).(type) {
		case *types.TypeName:
			visit(name, obj.Type().Underlying())
		case *types.Var:
			visit(name, obj.Type())
		}
	}
}
