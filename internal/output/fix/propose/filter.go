package propose

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A gap is a place for a tenant in what an access is given.
type gap struct {
	// at is where the tenant must be in scope, and word what it is called there.
	at   ast.Node
	word string
	// name is the key, field or parameter that gets it.
	name string
	fill func(*change, value)
}

// filterFixes add the tenant to the maps, documents and structs that feed an
// access, or pass it where an empty one is passed.
func (p *Program) filterFixes(use expr, col column) (fixes []finding.Fix) {
	for _, e := range use.feeds() {
		var gaps []gap
		switch node := e.node.(type) {
		case *ast.CompositeLit:
			gaps = p.gapsInLiteral(e, node, col)
		case *ast.CallExpr:
			gaps = p.gapsInCall(e, node, col)
		}
		for _, g := range gaps {
			for _, tenant := range p.tenantsAt(e.file, g.at.Pos(), g.word) {
				c := new(change)
				g.fill(c, tenant)
				fixes = append(fixes, c.fix("pass "+tenant.text+" as "+g.name))
			}
		}
	}
	return fixes
}

func (p *Program) gapsInLiteral(e expr, lit *ast.CompositeLit, col column) (gaps []gap) {
	first := func(name string, item func(*change, value) string) gap {
		return gap{lit, p.wordFor(name, col), name, func(c *change, tenant value) { c.insertItem(e.file, lit.Lbrace, lit.Elts, 0, item(c, tenant)) }}
	}
	key := strconv.Quote(col.asKey)
	mayAddKey := col.asKey != "" && !strings.Contains(e.String(), key)
	switch t := pointee(e.typ()).Underlying().(type) {
	case *types.Map:
		if mayAddKey && isString(t.Key()) {
			return []gap{first(col.asKey, func(c *change, tenant value) string { return key + ": " + c.convert(e.file, tenant, t.Elem()) })}
		}
	case *types.Slice:
		if mayAddKey && isPair(t.Elem()) {
			return []gap{first(col.asKey, func(_ *change, tenant value) string { return "{Key: " + key + ", Value: " + tenant.text + "}" })}
		}
	case *types.Struct:
		for field := range t.Fields() {
			i := slices.IndexFunc(lit.Elts, func(element ast.Expr) bool {
				pair, ok := element.(*ast.KeyValueExpr)
				return !ok || e.with(pair.Key).String() == field.Name()
			})
			switch {
			case !field.Exported() && field.Pkg() != e.Types:
			case i >= 0:
				if pair, ok := lit.Elts[i].(*ast.KeyValueExpr); ok {
					gaps = append(gaps, p.gapsInEmpty(e.with(pair.Value), field, col)...)
				}
			case p.isTenantID(field.Name()):
				gaps = append(gaps, first(field.Name(), func(c *change, tenant value) string {
					return field.Name() + ": " + c.convert(e.file, tenant, field.Type())
				}))
			case isFilter(field) && col.asKey != "":
				gaps = append(gaps, first(col.asKey, func(c *change, tenant value) string {
					return field.Name() + ": " + c.newFilter(e.file, field.Type(), col, tenant)
				}))
			}
		}
	}
	return gaps
}

// wordFor returns the tenant word of a column's key, or of a field or parameter.
func (p *Program) wordFor(name string, col column) string {
	if name == col.asKey {
		return col.word
	}
	return wordOf(name)
}

// isPair reports whether a type is an element of an ordered document.
func isPair(t types.Type) bool {
	pair, ok := t.Underlying().(*types.Struct)
	return ok && pair.NumFields() == 2 && pair.Field(0).Name() == "Key" && pair.Field(1).Name() == "Value" && isAny(pair.Field(1).Type())
}

// isFilter reports whether a field or a parameter can hold a filter by names.
func isFilter(slot *types.Var) bool {
	filter, ok := slot.Type().Underlying().(*types.Map)
	return ok && isString(filter.Key()) && !slices.Contains(words.Split(slot.Name()), "header")
}

func (c *change) newFilter(f *file, t types.Type, col column, tenant value) string {
	return c.typeName(f, t) + "{" + strconv.Quote(col.asKey) + ": " + c.convert(f, tenant, t.Underlying().(*types.Map).Elem()) + "}"
}

func (p *Program) gapsInCall(e expr, call *ast.CallExpr, col column) (gaps []gap) {
	if signature := e.signature(); signature != nil {
		for i := range min(len(call.Args), signature.Params().Len()) {
			gaps = append(gaps, p.gapsInEmpty(e.with(call.Args[i]), signature.Params().At(i), col)...)
		}
	}
	return gaps
}

// gapsInEmpty returns the gap of an empty tenant or a nil filter that is given to a field or a parameter.
func (p *Program) gapsInEmpty(given expr, slot *types.Var, col column) []gap {
	instead := func(name string, text func(*change, value) string) []gap {
		return []gap{{given.node, p.wordFor(name, col), name, func(c *change, tenant value) {
			c.replace(given.file, given.node.Pos(), given.node.End(), text(c, tenant))
		}}}
	}
	switch text := given.String(); {
	case (text == `""` || text == "0") && p.isTenantID(slot.Name()):
		return instead(slot.Name(), func(c *change, tenant value) string { return c.convert(given.file, tenant, slot.Type()) })
	case text == "nil" && isFilter(slot) && col.asKey != "":
		return instead(col.asKey, func(c *change, tenant value) string { return c.newFilter(given.file, slot.Type(), col, tenant) })
	}
	return nil
}
