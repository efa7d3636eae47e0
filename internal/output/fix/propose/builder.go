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

// builderFixes add a Where to the chain of calls that ends in an access.
func (p *Program) builderFixes(use expr, a finding.Access) (fixes []finding.Fix) {
	const mostLinks = 2
	col := p.columnOf(a)
	if col.inSQL == "" {
		return nil
	}
	feeds := use.feeds()
	if slices.ContainsFunc(feeds, func(e expr) bool { return isAlternative(e) || excludes(e, col) }) {
		return nil
	}
	links := slices.DeleteFunc(slices.Clone(feeds[1:]), func(e expr) bool {
		where := methodOf(e.typ(), "Where")
		return where == nil || variadicOf(where.Signature()) == nil || where.Signature().Results().Len() != 1
	})
	for _, link := range links[:min(len(links), mostLinks)] {
		where := methodOf(link.typ(), "Where")
		for _, tenant := range p.tenantsAt(link.file, link.node.Pos(), col.word) {
			c := new(change)
			var condition string
			// How the project's own builder writes a placeholder is not known.
			if isAny(variadicOf(where.Signature())) && !link.isOwn(where.Pkg()) {
				condition = strconv.Quote(qualifierIn(feeds, link, a.Subject)+col.inSQL+" = ?") + ", " + tenant.text
			} else {
				condition = c.predicate(link.file, where, col, tenant)
			}
			dot := "."
			if next, ok := link.parent(link.node).(*ast.SelectorExpr); ok {
				dot += strings.TrimPrefix(link.spaceBefore(next.Sel.Pos()), " ")
			}
			c.insert(link.file, link.node.End(), dot+"Where("+condition+")")
			fixes = append(fixes, c.fix("add "+col.inSQL+" = "+tenant.text+" to the query"))
		}
	}
	return fixes
}

// isAlternative reports whether a link is an Or. A condition after that binds only to the last alternative.
func isAlternative(e expr) bool {
	isLink := e.callee() != nil && e.callee().Signature().Recv() != nil && methodOf(e.typ(), "Where") != nil
	return isLink && slices.Contains(words.Split(e.callee().Name()), "or")
}

// excludes reports whether a condition asks for the rows of other tenants, which it then does on purpose.
func excludes(e expr, col column) bool {
	text, _ := e.constant()
	return slices.ContainsFunc([]string{"!=", "<>", "notin"}, func(operator string) bool {
		return strings.Contains(strings.ToLower(strings.ReplaceAll(text, " ", "")), strings.ToLower(col.inSQL)+operator)
	})
}

// qualifierIn returns what keeps a column from being ambiguous, if a chain joins other tables.
func qualifierIn(feeds []expr, link expr, table string) string {
	joins := slices.ContainsFunc(feeds, func(e expr) bool {
		return e.callee() != nil && (strings.Contains(e.callee().Name(), "Join") || e.callee().Name() == "Relation") && e.callee().Signature().Recv() != nil
	})
	if !joins {
		return ""
	}
	for _, e := range feeds {
		if text, ok := e.constant(); ok {
			if names := strings.Fields(strings.Replace(text, " AS ", " ", 1)); len(names) == 2 && names[0] == table {
				return names[1] + "."
			}
		}
	}
	if methodOf(link.typ(), "Relation") != nil {
		return "?TableAlias." // such a builder gives its model an alias
	}
	return table + "."
}

// predicate returns a call of the generated function that compares a column, for a Where that takes such.
func (c *change) predicate(f *file, where *types.Func, col column, tenant value) string {
	wanted, field := variadicOf(where.Signature()).String(), strings.NewReplacer("_", "", `"`, "").Replace(col.inSQL)
	for _, pkg := range slices.Concat(f.Types.Imports(), []*types.Package{f.Types}, where.Pkg().Imports()) {
		for _, name := range pkg.Scope().Names() {
			fn, ok := pkg.Scope().Lookup(name).(*types.Func)
			if !ok || !strings.EqualFold(name, field) && !strings.EqualFold(name, field+"EQ") {
				continue
			}
			if params, results := fn.Signature().Params(), fn.Signature().Results(); params.Len() == 1 && results.Len() == 1 && results.At(0).Type().String() == wanted {
				return c.qualifier(f, pkg) + name + "(" + c.convert(f, tenant, params.At(0).Type()) + ")"
			}
		}
	}
	c.failed = true
	return ""
}
