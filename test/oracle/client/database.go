package client

import (
	"database/sql"
	_ "embed"
	"fmt"
	"strings"
)

// Schema declares the tables that every service uses.
//
//go:embed schema.sql
var Schema string

// A family is a table with a tenant column, and its child.
type family struct{ parent, child, foreignKey string }

var families = []family{{"documents", "comments", "document_id"}, {"projects", "tasks", "project_id"}}

// The tenants begin alike, so that a key that is cut short collides, and one is
// called what a fallback would call it.
var tenants = []string{"default", "delta"}

// noTenant is the tenant of a person who is signed in but belongs nowhere.
const noTenant = ""

// mark is in the title of every row of a tenant.
func mark(tenant string) string { return "[of " + tenant + "]" }

func rowID(table, tenant string, n int) string { return fmt.Sprintf("%s-%s-%d", table, tenant, n) }
func token(tenant string) string               { return "secret-" + tenant }
func user(tenant string) string                { return "user-" + tenant }

// Identify stands for the identity provider, which the analysis does not see.
func Identify(secret string) (tenantID, userID string, ok bool) {
	tenant, ok := strings.CutPrefix(secret, token(""))
	return tenant, user(tenant), ok
}

// contents is what the database holds for each tenant.
type contents map[string]string

type database struct {
	*sql.DB
	restoreSQL string
	dumpSQL    string
	initial    contents
	changes    int // SQLite's count of changed rows at the last restore
}

func openDatabase() (*database, error) {
	db, err := sql.Open("sqlite3", ":memory:")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	if _, err := db.Exec(Schema + fixedRows()); err != nil {
		return nil, err
	}
	d := &database{DB: db, restoreSQL: tenantRows(), dumpSQL: dumpQuery()}
	if err := d.restore(); err != nil {
		return nil, err
	}
	d.initial, err = d.dump()
	return d, err
}

// fixedRows fills the tables that no service writes.
func fixedRows() string {
	var b strings.Builder
	b.WriteString("INSERT INTO countries VALUES ('fr', '[of nobody] France');")
	for _, t := range append([]string{noTenant}, tenants...) {
		fmt.Fprintf(&b, "INSERT INTO users VALUES ('%s', '');", user(t))
		fmt.Fprintf(&b, "INSERT INTO sessions VALUES ('%s', '%s', '%s');", token(t), user(t), t)
	}
	for _, t := range tenants {
		fmt.Fprintf(&b, "INSERT INTO tenants VALUES ('%s', '');", t)
		fmt.Fprintf(&b, "INSERT INTO memberships VALUES ('%s', '%s');", user(t), t)
	}
	return b.String()
}

func tenantRows() string {
	var b strings.Builder
	for _, f := range families {
		var parents, children []string
		for _, t := range tenants {
			for n := 1; n <= 2; n++ {
				id := rowID(f.parent, t, n)
				parents = append(parents, fmt.Sprintf("('%s', '%s', 'slug-%d', 'report %s', 'v1')", id, t, n, mark(t)))
				children = append(children, fmt.Sprintf("('%s', '%s', 'note %s')", rowID(f.child, t, n), id, mark(t)))
			}
		}
		fmt.Fprintf(&b, "DELETE FROM %[1]s; INSERT INTO %[1]s VALUES %[2]s;", f.parent, strings.Join(parents, ", "))
		fmt.Fprintf(&b, "DELETE FROM %[1]s; INSERT INTO %[1]s VALUES %[2]s;", f.child, strings.Join(children, ", "))
	}
	return b.String()
}

// dumpQuery lists the rows of a tenant. It leaves out their ids, since new ones are random.
func dumpQuery() string {
	var parts []string
	for _, f := range families {
		parts = append(parts,
			fmt.Sprintf("SELECT '%[1]s ' || slug || title AS line FROM %[1]s WHERE tenant_id = ?1", f.parent),
			fmt.Sprintf("SELECT %[1]s || title FROM %[2]s WHERE %[1]s LIKE '%%-' || ?1 || '-_'", f.foreignKey, f.child))
	}
	return "SELECT coalesce(group_concat(line), '') FROM (" + strings.Join(parts, " UNION ALL ") + " ORDER BY 1)"
}

func (d *database) dump() (contents, error) {
	all := contents{}
	for _, t := range tenants {
		var rows string
		if err := d.QueryRow(d.dumpSQL, t).Scan(&rows); err != nil {
			return nil, err
		}
		all[t] = rows
	}
	return all, nil
}

func (d *database) restore() error {
	if _, err := d.Exec(d.restoreSQL); err != nil {
		return err
	}
	return d.QueryRow("SELECT total_changes()").Scan(&d.changes)
}

// settle returns what a request has left behind, and puts the first rows back.
func (d *database) settle() (contents, error) {
	var changes int
	if err := d.QueryRow("SELECT total_changes()").Scan(&changes); err != nil {
		return nil, err
	}
	if changes == d.changes {
		return d.initial, nil
	}
	left, err := d.dump()
	if err != nil {
		return nil, err
	}
	return left, d.restore()
}
