package builder

import (
	"slices"
	"strings"

	"github.com/jinzhu/inflection"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Project is what the adapters know of the module under analysis.
type Project struct {
	Schema  *schema.Schema
	Vocab   *words.Vocabulary
	Catalog *catalog.Catalog

	sql *sqltext.Lowerer
}

// NewProject returns the project with those tables and words.
func NewProject(cat *catalog.Catalog, tables *schema.Schema, vocab *words.Vocabulary) *Project {
	return &Project{Schema: tables, Vocab: vocab, Catalog: cat, sql: sqltext.New(tables, vocab)}
}

// Sites returns the accesses of a text that was written for the query q. args
// holds the values of the placeholders that are still in it.
func (p *Project) Sites(q Query, text, args *ir.Term) []ir.Site {
	sites := slices.Clone(p.sql.Sites(text, args))
	for i, site := range sites {
		if site.Name == unseenTable {
			site.Name = ""
		}
		if site.Filter != nil {
			site.Filter = unwrapValues(site.Filter)
			site = withoutHook(site)
		}
		sites[i] = q.Complete(site)
	}
	return sites
}

// Complete adds to a site what the query's root says.
func (q Query) Complete(site ir.Site) ir.Site {
	site.Filter = Both(site.Filter, q.Unseen)
	if q.Handle.Has(ir.HasTenant) && !hasRun(q.Handle) {
		site = Partitioned(site, q.Handle)
	}
	return site
}

// hasRun reports whether a handle is what a statement returned. The tenant in it was a condition, and no partition.
func hasRun(handle *ir.Term) bool {
	if root := handle.Root(); root.Kind == ir.KindResult {
		for site := range root.Sites {
			return site.Store == ir.Table && !site.Is(ir.BySignature)
		}
	}
	return false
}

// Partitioned adds a value to those that select a site's partition.
func Partitioned(site ir.Site, value *ir.Term) ir.Site {
	if site.Partition == nil {
		site.Partition = ir.Zero
	}
	site.Partition = ir.Append(site.Partition, ir.List(value))
	return site
}

const unseenTable = "table_out_of_sight"

// Blind returns the accesses of a query whose table is not known because value
// is not. Its conditions are still read, by the names of their columns.
func (p *Project) Blind(q Query, action ir.Action, value *ir.Term) []ir.Site {
	if action == ir.Insert {
		return q.Unknown(action, value)
	}
	return p.Sites(q.Doubt(value), q.Statement(action, ir.Const(unseenTable)), ir.Zero)
}

// Unknown returns the access of a query of which nothing is known because value is not.
func (q Query) Unknown(action ir.Action, value *ir.Term) []ir.Site {
	return []ir.Site{q.Complete(ir.Site{Store: ir.Table, Action: action, Flags: ir.Unlisted, Filter: ir.Opaque(value.Untyped())})}
}

// UnlessZero returns the value to bind in a comparison that the library leaves
// out when the value is zero.
func UnlessZero(value *ir.Term) *ir.Term { return ir.Optional(ir.ByLibrary, value, ir.Anything) }

const overwritableSymbol = "builder#overwritable"

// overwritable returns the value to bind for an entry of a map that another was copied over.
func overwritable(value, other *ir.Term) *ir.Term {
	return ir.Call(overwritableSymbol, ir.Zero, value, other)
}

// unwrapValues moves what SQL cannot say from a comparison's value to the
// comparison: that it is optional or can be replaced, or that its value is out of sight.
func unwrapValues(filter *ir.Term) *ir.Term {
	return Rewrite(filter, func(leaf *ir.Term) *ir.Term {
		switch {
		case leaf.Kind == ir.KindOpaque && len(leaf.Args) == 1 && isPredicate(leaf.Value()):
			return leaf.Value()
		case leaf.Kind != ir.KindEquals:
			return leaf
		}
		value := leaf.Value()
		if value.Kind == ir.KindList && len(value.Args) == 1 {
			value = ir.At(value, 0)
		}
		switch value.Kind {
		case ir.KindOptional:
			return ir.Optional(ir.ByLibrary, value.Value(), ir.Equals(ir.Column(leaf.Num), leaf.Text, value.Value()))
		case ir.KindOpaque:
			return value
		case ir.KindCall:
			if value.Text == overwritableSymbol {
				return ir.Replaceable(value.Argument(1), ir.Equals(leaf.Column(), leaf.Text, value.Argument(0)))
			}
		}
		return leaf
	})
}

// isPredicate reports whether a term is a predicate on every path.
func isPredicate(t *ir.Term) bool {
	is := true
	t.Flows(0, func(side *ir.Term) bool {
		is = is && (side.Kind == ir.KindOpaque || side.Kind == ir.KindAnd || side.Kind == ir.KindChoice)
		return is && side.Kind == ir.KindChoice
	})
	return is
}

// Rewrite replaces the comparisons and opaque parts of a predicate tree.
func Rewrite(tree *ir.Term, leaf func(*ir.Term) *ir.Term) *ir.Term {
	done := map[uint64]*ir.Term{}
	var visit func(*ir.Term) *ir.Term
	visit = func(t *ir.Term) *ir.Term {
		if result, ok := done[t.Hash()]; ok {
			return result
		}
		first := 1 // the argument before it is a condition or a value
		switch {
		case t.Kind == ir.KindAnd, t.Kind == ir.KindOr, t.Kind == ir.KindNot:
			first = 0
		case t.Kind == ir.KindEquals, len(t.Args) < 2:
			return leaf(t)
		}
		args := slices.Clone(t.Args)
		for i := first; i < len(args); i++ {
			args[i] = visit(args[i])
		}
		done[t.Hash()] = ir.New(t.Kind, t.Num, t.Text, args...)
		return done[t.Hash()]
	}
	return visit(tree)
}

// A Table is a table or collection, which the schema need not have.
type Table struct {
	Name string
	// Known is nil if the schema does not have the table.
	Known *schema.Table

	vocab *words.Vocabulary
	sql   *sqltext.Lowerer
}

// Table returns the table of that name.
func (p *Project) Table(name string) Table { return Table{name, p.Schema.Table(name), p.Vocab, p.sql} }

// TableOf returns the table of the struct type "import/path.Name". One that the
// schema does not list is named by the ORMs' common rule.
func (p *Project) TableOf(typeName string) Table {
	if name, ok := p.Schema.Models[typeName]; ok {
		return p.Table(name)
	}
	name := Snake(typeName[strings.LastIndexByte(typeName, '.')+1:])
	plural := p.Table(inflection.Plural(name))
	if singular := p.Table(name); plural.Known == nil && singular.Known != nil {
		return singular
	}
	return plural
}

// Site returns an access to the table.
func (t Table) Site(action ir.Action, filter *ir.Term) ir.Site {
	site := sqltext.TableSite(t.Known, t.Name, action)
	site.Filter, site.Policy = filter, t.sql.Policy(t.Name, action)
	return site
}

// Has reports whether the schema lists the column.
func (t Table) Has(column string) bool {
	return t.Known != nil && slices.Contains(t.Known.Columns, strings.ToLower(column))
}

// Class returns what comparing a column achieves.
func (t Table) Class(column string) ir.Column {
	if t.Has(column) {
		return sqltext.Column(t.Known, t.vocab, strings.ToLower(column))
	}
	return sqltext.Column(nil, t.vocab, column)
}

// Equals returns the predicate that compares or sets a column.
func (t Table) Equals(column string, value *ir.Term) *ir.Term {
	class := t.Class(column)
	if class == 0 {
		return ir.Anything
	}
	return ir.Equals(class, column, value)
}

// Sets returns what giving a new row's column a value says of whose the row is.
func (t Table) Sets(column string, value *ir.Term) *ir.Term {
	if !Tags(t.Class(column)) {
		return ir.Anything
	}
	return t.Equals(column, value)
}

// Tags reports whether a column of that class says whose a new row is.
func Tags(class ir.Column) bool { return class.Boundary() != 0 || class&ir.ParentID != 0 }

// Reached returns what a filter on the table says of the rows that a foreign
// key links to the rows that it matches.
func (t Table) Reached(filter *ir.Term) *ir.Term {
	if t.IsShared() {
		return t.keysIn(filter)
	}
	return Rewrite(filter, func(leaf *ir.Term) *ir.Term {
		class := ir.Column(leaf.Num)
		switch {
		case leaf.Kind != ir.KindEquals:
			return leaf
		case class&ir.RowID != 0:
			class = class&^ir.RowID | ir.ParentID
		case class&ir.LocalKey != 0 && class.Boundary() == 0 && class&ir.ParentID == 0:
			return ir.Anything
		}
		return ir.Equals(class&^ir.LocalKey, leaf.Text, leaf.Value())
	})
}

// Join returns the text that joins the association of a model, named by its
// field, or nil if the schema has no such foreign key.
func (p *Project) Join(owner Table, ownerAlias, field, alias string) *ir.Term {
	if owner.Known == nil {
		return nil
	}
	join := func(table, column, ownerColumn string) *ir.Term {
		return Text(" JOIN {} AS {} ON {} = {}", Ident(table), Ident(alias), Ident(alias+"."+column), Ident(ownerAlias+"."+ownerColumn))
	}
	key := func(fk schema.ForeignKey) string { return append(slices.Clip(fk.Key), "id")[0] }
	for _, fk := range owner.Known.Parents {
		if len(fk.Columns) == 1 && fk.Columns[0] == Snake(field)+"_id" {
			return join(fk.Table, key(fk), fk.Columns[0])
		}
	}
	if child := p.TableOf(words.Singular(field)); child.Known != nil {
		for _, fk := range child.Known.Parents {
			if len(fk.Columns) == 1 && fk.Table == owner.Known.Name {
				return join(child.Name, fk.Columns[0], key(fk))
			}
		}
	}
	return nil
}

// Snake returns a Go name as the ORMs spell it in SQL.
func Snake(name string) string { return strings.Join(words.Split(name), "_") }
