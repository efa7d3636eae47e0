package sqltext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A meaning is what the schema and its name say about a table's column.
type meaning struct {
	table, name string
	spelling    string // of the name, in the statement
	class       ir.Column
	// refers is the key of tenant data, as "table.column", that the column holds values of.
	refers string
	// within holds the boundaries that all rows which refer to one such key share.
	within ir.Boundary
	// needsTenant is set if the column refers to a row only together with the tenant.
	needsTenant bool
	unlisted    bool
	// inKey is set if the column is part of a unique key with others.
	inKey bool
	// place is set for a column that says where the row is stored.
	place bool
}

func (l *Lowerer) meaning(table *schema.Table, tableName, spelling string) meaning {
	name := strings.ToLower(spelling)
	m := meaning{table: tableName, name: name, spelling: spelling, class: Column(table, l.vocab, spelling), unlisted: table == nil}
	if isSystemColumn(table, name) {
		return systemMeaning(m, table)
	}
	var key *schema.ForeignKey
	if table != nil {
		key = table.ForeignKey(name)
		m.inKey = slices.ContainsFunc(keys(table), func(k []string) bool { return len(k) > 1 && slices.Contains(k, name) })
	} else if b := l.vocab.Table(tableName); b != 0 && m.class == ir.RowID {
		m.class = ir.TenantColumn(b)
	}
	switch parent := l.parentByName(spelling); {
	case key != nil:
		l.followForeignKey(&m, key)
	case m.class&(ir.RowID|ir.GlobalKey) != 0 && (parent == nil || parent == table), m.class.Boundary() != 0 && name == "id":
		if table == nil || table.Class != schema.Shared {
			m.refer(table, tableName, name)
		}
	case parent != nil && parent.Class == schema.Shared:
		m.class &^= ir.ParentID
	case parent != nil:
		if m.class.Boundary() == 0 {
			m.class = m.class&^ir.LocalKey | ir.ParentID
		}
		if id := rootKey(parent); Column(parent, l.vocab, id)&ir.LocalKey == 0 {
			m.refer(parent, parent.Name, id)
		}
	}
	if passed, ok := l.keysOfView(tableName)[name]; ok && m.refers == "" && m.class.Boundary() == 0 {
		m.class, m.refers, m.within = passed.class, passed.refers, passed.within
	}
	return m
}

func isSystemColumn(table *schema.Table, name string) bool {
	isDeclared := table != nil && slices.Contains(table.Columns, name)
	return !isDeclared && slices.Contains([]string{"rowid", "_rowid_", "ctid", "tableoid"}, name)
}

// systemMeaning is for SQLite's rowid and PostgreSQL's ctid, which identify a
// row. Each partition counts its ctid afresh, so there that takes tableoid too.
func systemMeaning(m meaning, table *schema.Table) meaning {
	isPartitioned := table != nil && table.Partitioned
	m.class, m.place = 0, m.name == "ctid" || m.name == "tableoid"
	isShared := table != nil && table.Class == schema.Shared
	if isShared || m.place && isPartitioned != (m.name == "tableoid") {
		return m
	}
	m.class = ir.RowID
	m.refer(table, m.table, m.name)
	return m
}

func (m *meaning) refer(table *schema.Table, name, key string) {
	m.refers, m.within = strings.ToLower(name)+"."+key, allBoundaries
	if table != nil && table.Class != schema.Child {
		m.within = ir.Outer
		for _, b := range table.Scopes {
			m.within |= b
		}
	}
}

func (l *Lowerer) followForeignKey(m *meaning, key *schema.ForeignKey) {
	parent := l.tables.Table(key.Table)
	if parent == nil {
		return
	}
	referenced := rootKey(parent)
	if i := slices.Index(key.Columns, m.name); i < len(key.Key) {
		referenced = key.Key[i]
	} else if len(parent.Primary) == len(key.Columns) {
		referenced = parent.Primary[i]
	}
	switch class := Column(parent, l.vocab, referenced); {
	case parent.Class == schema.Shared, class == 0 && len(key.Columns) > 1:
		m.class &^= ir.ParentID
	case class&ir.LocalKey == 0:
		m.refer(parent, parent.Name, referenced)
	default:
		m.needsTenant = len(key.Columns) > 1
	}
}

// parentByName returns the table that a column such as source_document_id is named after.
func (l *Lowerer) parentByName(name string) *schema.Table {
	if !words.IsParentID(name) {
		return nil
	}
	parts := words.Split(name)
	parts = parts[:len(parts)-1]
	for i := range parts {
		if table := l.nouns[strings.Join(parts[i:], "")]; table != nil {
			return table
		}
	}
	return nil
}

// nouns indexes tables by their singular names, without separators.
func nouns(tables *schema.Schema) map[string]*schema.Table {
	index := make(map[string]*schema.Table, len(tables.Tables))
	for name, table := range tables.Tables {
		noun := strings.Join(words.Split(words.Singular(name)), "")
		if other := index[noun]; other == nil || table.Name < other.Name {
			index[noun] = table
		}
	}
	return index
}

// A tie says how far two rows belong to the same tenant.
type tie struct {
	boundaries ir.Boundary
	// doubtful is set if only a name suggests it.
	doubtful bool
}

const allBoundaries = ^ir.Boundary(0)

// through returns the tie that two ties in a row make.
func (t tie) through(u tie) tie { return tie{t.boundaries & u.boundaries, t.doubtful || u.doubtful} }

func (t tie) stronger(u tie) bool {
	if t.boundaries != 0 && u.boundaries != 0 && t.doubtful != u.doubtful {
		return u.doubtful
	}
	return t.boundaries&^u.boundaries != 0 && u.boundaries&^t.boundaries == 0
}

// link returns the tie between two rows whose columns are equal.
func link(a, b meaning) tie {
	tenants := a.class.Boundary() & b.class.Boundary()
	switch {
	case (a.place || b.place) && a.refers != b.refers:
		return tie{}
	case a.place && a.name == "tableoid":
		return tie{allBoundaries, true}
	case tenants&ir.Outer != 0:
		return tie{boundaries: ir.Outer}
	case a.refers != "" && a.refers == b.refers:
		return tie{boundaries: a.within | tenants}
	case (a.class | b.class).Boundary() != 0:
		return tie{boundaries: tenants}
	case a.class&ir.RowID != 0 && b.class == 0 && strings.HasSuffix(b.name, "_by"), b.class&ir.RowID != 0 && a.class == 0 && strings.HasSuffix(a.name, "_by"):
		return tie{allBoundaries, true} // created_by and the like refer to a row, with no key to say so
	case a.needsTenant, b.needsTenant:
		return tie{}
	case a.mayBeID() && b.isID(), b.mayBeID() && (a.isID() || a.mayBeID()):
		return tie{allBoundaries, true}
	case !a.isID() || !b.isID():
		return tie{}
	case a.isOwnKey(), b.isOwnKey(), a.name == b.name && a.class&b.class&ir.ParentID != 0 && (a.unlisted || b.unlisted):
		ofDifferentTables := a.isOwnKey() && b.isOwnKey() && a.class&b.class&ir.RowID != 0
		return tie{allBoundaries, ofDifferentTables || (a.class|b.class)&ir.LocalKey != 0}
	case a.class&b.class&ir.LocalKey != 0 && a.table != b.table:
		return tie{}
	}
	return tie{allBoundaries, true}
}

// isID reports whether the column could identify a row of tenant data.
func (m meaning) isID() bool {
	return m.class&(ir.RowID|ir.ParentID) != 0 || m.class != 0 && words.IsID(m.spelling)
}

// mayBeID reports whether the column could be an id whose words are run together, though no table says of what.
func (m meaning) mayBeID() bool {
	return m.class == 0 && !m.place && strings.HasSuffix(m.name, "id") && !words.IsID(m.spelling)
}

// isOwnKey reports whether the column identifies its own row among all tenants'.
func (m meaning) isOwnKey() bool { return m.class&(ir.RowID|ir.GlobalKey) != 0 && m.refers != "" }
