// Package query defines the rule of that name.
//
// report statements on tenant data that drop the tenant
//
// The rule judges each table of each SQL, ORM and Mongo statement. It reports
// one that a tenant in hand does not restrict: through an OR, a join on a
// column that is no key, a subquery, a UNION arm, an upsert, an insert without
// the tenant column, or a discarded builder result. It also reports a look-up
// of one row by a column that is unique only within a tenant, and a session-
// wide SET of the tenant on a pooled connection.
//
//	DELETE FROM documents WHERE id = $1                    -- anyone's
//	DELETE FROM documents WHERE id = $1 AND tenant_id = $2 -- the tenant's
//
// Under strict it also reports every statement that is not proved scoped.
package query
