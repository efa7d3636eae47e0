// Package query defines the rule of that name.
//
// report statements on tenant data that drop the tenant
//
// Each table of a SQL, ORM or Mongo statement must be restricted to the tenant,
// by its own column or through a row that is.
//
//	DELETE FROM documents WHERE id = $1                    -- anyone's
//	DELETE FROM documents WHERE id = $1 AND tenant_id = $2 -- the tenant's
package query
