package service

import (
	"fmt"
	"slices"
	"strings"
)

// A table is one of those in client.Schema.
type table struct {
	name, noun string
	parent     *table
}

var (
	documents = &table{name: "documents", noun: "Document"}
	comments  = &table{name: "comments", noun: "Comment", parent: documents}
	projects  = &table{name: "projects", noun: "Project"}
	tasks     = &table{name: "tasks", noun: "Task", parent: projects}

	database = variable{"db", "*sql.DB"}
	id       = variable{"id", "string"}
	byID     = []variable{id}
)

// foreignKey is the column by which a child refers to the table.
func (t *table) foreignKey() string { return strings.ToLower(t.noun) + "_id" }

func (t *table) row() string  { return "*@" + t.noun }
func (t *table) rows() string { return "[]*@" + t.noun }

// fields returns the fields of a row, and their columns.
func (t *table) fields() (fields, columns []string) {
	if t.parent != nil {
		return []string{"ID", t.parent.noun + "ID", "Title"}, []string{"id", t.parent.foreignKey(), "title"}
	}
	return []string{"ID", "TenantID", "Title", "Version"}, []string{"id", "tenant_id", "title", "version"}
}

// selection is the start of a query for whole rows. The alias may be empty.
func (t *table) selection(alias string) string {
	_, columns := t.fields()
	if alias == "" {
		return fmt.Sprintf("SELECT %s FROM %s", commas(columns), t.name)
	}
	return fmt.Sprintf("SELECT %[1]s.%s FROM %s %[1]s", alias, strings.Join(columns, ", "+alias+"."), t.name)
}

// declareRow declares the struct of a table, and returns the arguments that scan into "row".
func (r *route) declareRow(t *table) string {
	fields, columns := t.fields()
	var b strings.Builder
	for i, field := range fields {
		fmt.Fprintf(&b, "%s string `json:%q`\n", field, columns[i])
	}
	r.declare(modelLayer, t.noun, "type @%s struct {\n%s}", t.noun, &b)
	return "&row." + strings.Join(fields, ", &row.")
}

// A statement is the body of a method of the store, less the reading of its result.
type statement struct {
	params  []variable
	ignores []variable // parameters that it is given for nothing
	prepare []step
	args    string // of the call: the text, then what is bound
}

// fixed returns a statement with a constant text.
func (r *route) fixed(params []variable, text string, bound ...string) statement {
	for n := 1; r.numbered && strings.Contains(text, "?"); n++ {
		text = strings.Replace(text, "?", fmt.Sprint("$", n), 1)
	}
	return statement{params: params, args: commas(append([]string{fmt.Sprintf("%q", text)}, bound...))}
}

// ignoredTenant sometimes gives a statement that drops the tenant a parameter for it all the same.
func (r *route) ignoredTenant() []variable {
	if !r.chance(50) {
		return nil
	}
	return map[string][]variable{"parameter": {tenantID}, "principal": {who}}[r.passing]
}

func (r *route) forgetful(s statement) statement {
	s.ignores = r.ignoredTenant()
	return s
}

func (r *route) method(name string, s statement, results []string, steps ...step) callee {
	c, isNew := r.define(&function{
		home: home{layer: storageLayer}, name: name, receiver: "Store", fields: []variable{database},
		params: s.params, results: results, steps: slices.Concat(s.prepare, steps),
	}, s.ignores...)
	if isNew && !strings.Contains(s.args, "FROM memberships") {
		r.statements += strings.Count(code(steps...), "Context(ctx, ") // calls of QueryContext and the like
	}
	return c
}

func (r *route) readOne(name string, t *table, s statement) callee {
	scan := must(fmt.Sprintf("db.QueryRowContext(ctx, %s).Scan(%s)", s.args, r.declareRow(t)))
	return r.method(name, s, []string{t.row(), "error"},
		do("row := new(@%s)\n%s", t.noun, scan.code).defining("row", t.row()), do("!return row, nil"))
}

func (r *route) readValue(name, typ string, s statement) callee {
	scan := must(fmt.Sprintf("db.QueryRowContext(ctx, %s).Scan(&value)", s.args))
	return r.method(name, s, []string{typ, "error"},
		do("var value %s\n%s", typ, scan.code).defining("value", typ), do("!return value, nil"))
}

func (r *route) readMany(name string, t *table, s statement) callee {
	targets, results := r.declareRow(t), []string{t.rows(), "error"}
	query := try("rows", "*sql.Rows", fmt.Sprintf("db.QueryContext(ctx, %s)", s.args))
	if r.pick("scan", "loop", "loop", "generic") == "loop" {
		return r.method(name, s, results, query, do(`defer rows.Close()
var all %s
for rows.Next() {
row := new(@%s)
%s
all = append(all, row)
}
!return all, rows.Err()`, t.rows(), t.noun, must("rows.Scan("+targets+")").code))
	}
	r.declare(modelLayer, "Collect", `func @Collect[T any](rows *sql.Rows, scan func(*T) error) ([]*T, error) {
defer rows.Close()
var all []*T
for rows.Next() {
item := new(T)
if err := scan(item); err != nil {
return nil, err
}
all = append(all, item)
}
return all, rows.Err()
}`)
	return r.method(name, s, results, query, do("!return @Collect(rows, func(row %s) error {\nreturn rows.Scan(%s)\n})", t.row(), targets))
}

func (r *route) write(name string, s statement) callee {
	r.writes = true
	return r.method(name, s, []string{"error"}, do("_, err := db.ExecContext(ctx, %s)\n!return err", s.args))
}

// load reads a row by its id alone.
func (r *route) load(t *table) callee {
	return r.readOne("Load"+t.noun, t, r.fixed(byID, t.selection("")+" WHERE id = ?", "id"))
}

// scopedLoad reads a row of the tenant by its id.
func (r *route) scopedLoad(t *table) callee {
	return r.readOne("Get"+t.noun, t, r.fixed(byID, t.selection("")+" WHERE id = ? AND tenant_id = ?", "id", "tenantID"))
}

// scopedList reads every row of the tenant.
func (r *route) scopedList(t *table) callee {
	return r.readMany("List"+t.noun+"s", t, r.fixed(nil, t.selection("")+" WHERE tenant_id = ?", "tenantID"))
}

// memberOf returns the steps that stop a person who does not belong to a tenant.
func (r *route) memberOf(tenant string) []step {
	count := r.readValue("CountMemberships", "int", r.fixed([]variable{tenantID},
		"SELECT count(*) FROM memberships WHERE user_id = ? AND tenant_id = ?", "userID", "tenantID"))
	return []step{try("seats", "int", count.call(tenant)), refuseIf("seats == 0")}
}
