package sqltext

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// A template is what one text does, whatever its arguments. In its terms,
// parameter i stands for slots[i].
type template struct {
	slots    []sqlparse.Slot
	accesses []access
	// moves holds the updates of a tenant or parent column, as accesses to the new one's rows.
	moves    []access
	settings []setting
	unseen   bool
	err      error
}

// An access is a site, with what tells it from others on the same table.
type access struct {
	ir.Site
	alias    string
	patterns []*ir.Term
	patches  []*ir.Term
}

// A builder turns one statement into relations and the facts about them.
type builder struct {
	*Lowerer
	script     *sqlparse.Script
	references map[int32]*reference
	subqueries map[*ast.Node]*relation // the latest row of each query within an expression
	ctes       []*cte
	moves      []access
	settings   []setting
	relations  int
	work       int
	// incomplete is set if some uses of tables were not looked at.
	incomplete bool

	// secured holds what policies say of the rows so far.
	secured []*cond
	// policyDepth counts the policies that the current expression is part of.
	policyDepth int
	inlined     int
	// view is set for the query of one, and asOwner if that runs with the rights of the tables' owner.
	view, asOwner bool
}

func (l *Lowerer) newBuilder(script *sqlparse.Script) *builder {
	return &builder{Lowerer: l, script: script, references: map[int32]*reference{}, subqueries: map[*ast.Node]*relation{}}
}

func (l *Lowerer) analyse(text string) *template {
	script, err := sqlparse.Parse(text, l.tables.Dialect)
	if err != nil {
		return &template{err: err}
	}
	t := &template{slots: script.Slots, unseen: script.Unseen}
	for _, node := range script.Statements {
		b := l.newBuilder(script)
		t.accesses = append(t.accesses, b.statement(node)...)
		t.accesses = append(t.accesses, l.hiddenAccesses(node)...)
		t.moves, t.settings = append(t.moves, b.moves...), append(t.settings, b.settings...)
	}
	for _, block := range script.Blocks {
		for _, name := range ddl.Touched(block) {
			if table := l.tables.Table(name); table != nil || !catalogTable.MatchString(name) {
				t.accesses = append(t.accesses, hiddenAccess(table, name, "the block's body"))
			}
		}
	}
	return t
}

func hiddenAccess(table *schema.Table, name, behind string) access {
	site := TableSite(table, name, ir.Read)
	site.Filter = ir.Opaque(ir.Unknown(behind))
	return access{Site: site}
}

// hiddenAccesses returns one for each call of a function that has statements of its own:
// one of the schema's, or one that nothing declares and that stands in place of a table.
func (l *Lowerer) hiddenAccesses(statement *ast.Node) []access {
	var accesses []access
	walk(statement, func(n *ast.Node) bool {
		name := lastName(n.GetFuncCall().GetFuncname())
		if undeclared := l.undeclaredSource(n.GetRangeFunction()); undeclared != "" || l.tables.Functions[name].TouchesTenants {
			name = cmp.Or(undeclared, name)
			accesses = append(accesses, hiddenAccess(nil, name, "the function's body"))
		}
		return true
	})
	return accesses
}

// builtInSource matches the functions that databases bring, and that make rows of their arguments.
var builtInSource = regexp.MustCompile(`^(unnest|generate_|json|regexp_|string_|array|xml|pg_|pragma_|st_|ts_|\w*to_tsquery|` +
	`aclexplode|numbers|range|values|flatten|explode|split|now$|lower$|upper$|coalesce$|count$)`)

// undeclaredSource returns the name of a function after FROM whose rows may be any table's, or "".
func (l *Lowerer) undeclaredSource(source *ast.RangeFunction) string {
	for _, f := range source.GetFunctions() {
		name := lastName(f.GetList().GetItems()[0].GetFuncCall().GetFuncname())
		if _, declared := l.tables.Functions[name]; !declared && !builtInSource.MatchString(name) {
			return name
		}
	}
	return ""
}

func (b *builder) statement(node *ast.Node) []access {
	result, _ := b.query(node, nil, nil, nil)
	if len(result.arms) == 1 && len(result.arms[0].outputs)+len(result.arms[0].stars) > 0 {
		markSingle(result)
	}
	// The last may use earlier ones, and expanding one may declare more.
	for len(b.ctes) > 0 {
		c := b.ctes[len(b.ctes)-1]
		if b.ctes = b.ctes[:len(b.ctes)-1]; !c.used {
			b.expand(c, nil)
		}
	}
	if len(b.references) > 1 {
		b.markIncidental(node)
	}
	references := make([]*reference, 0, len(b.references))
	for _, ref := range b.references {
		references = append(references, ref)
	}
	slices.SortFunc(references, func(x, y *reference) int { return cmp.Compare(x.position, y.position) })
	accesses := make([]access, len(references))
	for i, ref := range references {
		accesses[i] = b.access(ref)
		accesses[i].Returns = b.returns(result, ref)
	}
	secured := b.rowSecurity(references)
	for i, ref := range references {
		accesses[i].Policy = b.policy(ref, secured)
	}
	return accesses
}

// markSingle flags the tables without whose row the result has none.
func markSingle(result *relation) {
	for _, r := range result.required() {
		if r.ref.site.Action != ir.Insert && !r.ref.site.Is(ir.Upsert) {
			r.ref.site.Flags |= ir.Single
		}
	}
}

func (b *builder) access(ref *reference) access {
	var filters []*ir.Term
	for _, row := range ref.rows {
		filters = append(filters, b.project(row).restriction())
	}
	if b.incomplete {
		filters = append(filters, tooComplex)
	}
	site := ref.site
	site.Filter = ir.Or(filters...)
	if site.Action == ir.Insert && ref.table != nil && ref.table.IsDetail() {
		site.Filter = ir.Nothing // the row is no one's until its owner refers to it
	}
	site.Filter.Walk(0, func(t *ir.Term) bool {
		if site.Column == "" && t.Kind == ir.KindEquals && t.Column().Boundary()&ir.Outer != 0 {
			site.Column = t.Text
		}
		return true
	})
	for _, hole := range ref.loose {
		site.Filter = ir.Replaceable(hole, without(site.Filter, ir.Opaque(hole)))
	}
	return access{site, ref.alias, ref.patterns, ref.patches}
}

// without takes a conjunct out of a predicate.
func without(pred, conjunct *ir.Term) *ir.Term {
	switch {
	case pred.Is(conjunct):
		return ir.Anything
	case pred.Kind == ir.KindAnd:
		return ir.And(slices.DeleteFunc(slices.Clone(pred.Args), conjunct.Is)...)
	}
	return pred
}

// table adds a row of a table to a scope.
func (b *builder) table(table *ast.RangeVar, action ir.Action, s *scope) *relation {
	return b.tableAt(table.Location, table, action, s)
}

func (b *builder) tableAt(position int32, table *ast.RangeVar, action ir.Action, s *scope) *relation {
	alias := cmp.Or(table.Alias.GetAliasname(), table.Relname)
	ref := b.references[position]
	if ref == nil || b.policyDepth > 0 {
		ref = &reference{table: b.tables.Table(table.Relname), position: position, alias: table.Alias.GetAliasname()}
		ref.site = TableSite(ref.table, table.Relname, action)
		if ref.table == nil && b.vocab.Table(table.Relname) == ir.Outer {
			ref.site.Flags |= ir.Root
		}
		if ref.table == nil && isCatalog(table) {
			ref.site.Flags = ir.Shared
		}
		b.partition(ref, table)
		if b.tables.OnlyQueries && ref.site.Name != "" {
			ref.site.Flags &^= ir.Unlisted
		}
	}
	b.relations++
	r := &relation{alias: alias, ref: ref, facts: s.facts}
	ref.rows, s.relations = append(ref.rows, r), append(s.relations, r)
	if b.policyDepth > 0 {
		b.secure(r) // what a policy reads is no access of the statement
	} else {
		b.references[position] = ref
	}
	return r
}

var (
	catalogSpaces = strings.Fields("information_schema pg_catalog performance_schema timescaledb_information")
	catalogTable  = regexp.MustCompile(`^(sqlite_|pragma_|dual$|schema_migrations$|goose_db_version$|gorp_migrations$|pg_(` +
		`attr|available_|class|constraint|database|depend|enum|extension|index|inherits|locks|matviews|namespace|partitioned|` +
		`polic|proc$|publication|replication|roles|sequence|settings|stat_|statio_|tables|timezone|trigger|type$|views))`)
	// SQL Server and MySQL keep theirs in sys. Elsewhere a project may have a schema of that name, so the table must fit too.
	sysTable = regexp.MustCompile(`^((all_|computed_|identity_|index_|foreign_key_|system_)?(columns|objects|views)|` +
		`(check|default|key)_constraints|configurations|databases|database_(files|permissions|principals|role_members)|` +
		`extended_properties|filegroups|foreign_keys|fulltext_(catalogs|indexes)|indexes|master_files|partitions|procedures|` +
		`schemas|sequences|server_(permissions|principals)|sql_(logins|modules)|synonyms|tables|triggers|types|` +
		`sys(columns|databases|indexes|objects|processes)|dm_(db|exec|hadr|io|os|tran)_\w+|` +
		`(x\$)?(processlist|(host_summary|innodb_|io_global_|memory_global_|schema_(auto|index|object|redundant|table|unused)|statements_with_)\w*|statement_analysis))$`)
)

// isCatalog reports whether a table is the database's or a migration tool's own, which no migration declares.
func isCatalog(table *ast.RangeVar) bool {
	if table.Schemaname == "sys" && sysTable.MatchString(table.Relname) {
		return true
	}
	return slices.Contains(catalogSpaces, table.Schemaname) || catalogTable.MatchString(table.Relname)
}

// partition notes the values that the names of a table and its schema are built from.
func (b *builder) partition(ref *reference, table *ast.RangeVar) {
	var parts []*ir.Term
	for _, name := range []string{table.Catalogname, table.Schemaname, table.Relname} {
		slot, ok := b.script.SlotNamed(name)
		if !ok {
			continue
		}
		if name == table.Relname {
			ref.site.Name = ""
		}
		if b.script.Slots[slot].Role != sqlparse.Query {
			parts = append(parts, ir.Param(slot, ""))
		}
	}
	if parts != nil {
		ref.site.Partition = ir.List(parts...)
	}
}

func (b *builder) meaningOf(c column) meaning {
	m, ok := c.of.meanings[c.name]
	if !ok {
		if c.of.meanings == nil {
			c.of.meanings = map[string]meaning{}
		}
		m = b.meaning(c.of.ref.table, c.of.ref.site.Name, b.script.Spelling(c.name))
		c.of.meanings[c.name] = m
	}
	return m
}
