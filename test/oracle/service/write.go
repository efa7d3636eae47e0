package service

import (
	"fmt"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// create is a route that inserts a row.
func (r *route) create() []step {
	t := r.parent
	insert := "INSERT INTO " + t.name + " (id, tenant_id, slug, title) VALUES (?, ?, 'new', ?)"
	switch r.pick("create", "values", "decoded-row", "upsert", "child") {
	case "decoded-row":
		return r.createDecoded(insert)
	case "upsert":
		r.input("id", client.ID, t, anywhere...)
		insert += " ON CONFLICT (id) DO UPDATE SET title = excluded.title"
		if r.mistake("upsert-over-foreign-row") == "" {
			insert += " WHERE " + t.name + ".tenant_id = excluded.tenant_id"
		}
		return []step{must(r.write("Save"+t.noun, r.fixed(byID, insert, "id", "tenantID", r.title())).call("id"))}
	case "child":
		r.input("id", client.ID, t, anywhere...)
		text := fmt.Sprintf("INSERT INTO %s (id, %s, title) VALUES (?, ?, ?)", r.child.name, t.foreignKey())
		add := must(r.write("Add"+r.child.noun, r.fixed(byID, text, "rand.Text()", "id", r.title())).call("id"))
		if r.mistake("child-added-to-unchecked-parent") != "" {
			return []step{add}
		}
		return []step{r.guard(t, "").enforce("id"), add}
	}
	if r.mistake("client-tenant") != "" {
		r.passing = "parameter"
		r.claimed = []step{let("tenantID", "string", r.input("claimed", client.Tenant, nil, queryOrBody...))}
	}
	return []step{must(r.write("Create"+t.noun, r.fixed(nil, insert, "rand.Text()", "tenantID", r.title())).call())}
}

func (r *route) title() string { return r.input("title", client.Title, nil, client.Body) }

// createDecoded decodes the body into a row, so that it matters when the tenant is set.
func (r *route) createDecoded(insert string) []step {
	t := r.parent
	r.declareRow(t)
	r.inputs = append(r.inputs,
		client.Input{Name: "title", Place: client.Body, Kind: client.Title},
		client.Input{Name: "tenant_id", Place: client.Body, Kind: client.Tenant})
	decode, stamp := must("json.NewDecoder(r.Body).Decode(draft)"), do("draft.TenantID = tenantID")
	var fill []step
	switch r.mistake("body-overwrites-tenant", "tenant-set-only-if-empty") {
	case "body-overwrites-tenant":
		fill = []step{stamp, decode}
	case "tenant-set-only-if-empty":
		fill = []step{decode, do("if draft.TenantID == \"\" {\n%s\n}", stamp.code)}
	default:
		fill = []step{decode, stamp}
	}
	save := r.write("Insert"+t.noun, r.fixed([]variable{{"row", t.row()}}, insert, "rand.Text()", "row.TenantID", "row.Title"))
	return []step{do("draft := new(@%s)\n%s", t.noun, code(fill...)).defining("draft", t.row()), must(save.call("draft"))}
}

// transaction deletes children by their parent's id, and commits only if the scoped delete of the parent found it.
func (r *route) transaction() []step {
	r.input("id", client.ID, r.parent, anywhere...)
	r.writes = true
	flaw := r.mistake("commits-without-counting", "children-deleted-outside-transaction")
	children := r.fixed(nil, fmt.Sprintf("DELETE FROM %s WHERE %s = ?", r.child.name, r.parent.foreignKey()), "id")
	parent := r.fixed(nil, "DELETE FROM "+r.parent.name+" WHERE id = ? AND tenant_id = ?", "id", "tenantID")
	exec := func(on string, s statement) step {
		return do("if _, err := %s.ExecContext(ctx, %s); err != nil {\n!fail err\n}", on, s.args)
	}
	begin := []step{try("tx", "*sql.Tx", "db.BeginTx(ctx, nil)"), do("defer tx.Rollback()")}
	steps := append(begin, exec("tx", children))
	if flaw == "children-deleted-outside-transaction" {
		steps = append([]step{exec("db", children)}, begin...)
	}
	if flaw == "commits-without-counting" {
		steps = append(steps, exec("tx", parent))
	} else {
		steps = append(steps,
			try("deleted", "sql.Result", "tx.ExecContext(ctx, "+parent.args+")"),
			try("affected", "int64", "deleted.RowsAffected()"),
			refuseIf("affected == 0"))
	}
	purge := r.method("Purge"+r.parent.noun, statement{params: byID}, []string{"error"}, append(steps, do("!return tx.Commit()"))...)
	return []step{must(purge.call("id"))}
}
