package ent

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// set returns a new row after one of its setters. An edge's setter takes the entity or its id, and fills the edge's column.
func (r *reader) set(table builder.Table, row *ir.Term, name string, value *ir.Term) *ir.Term {
	edge, takesID := strings.CutSuffix(name, "_id")
	column := r.columnOfEdge(table, edge)
	switch {
	case column == "" || table.Has(name):
		return ir.With(row, name, value)
	case takesID:
		return ir.With(row, column, value)
	}
	return ir.With(row, column, idOf(table.Class(column), value))
}

// columnOfEdge returns the foreign key of an edge, or "" unless it is the only edge and the only key to its table.
func (r *reader) columnOfEdge(table builder.Table, edge string) string {
	if table.Known == nil {
		return ""
	}
	edges := r.Schema.Relations[table.Known.Name]
	target := edges[edge]
	for other, to := range edges {
		if other != edge && to == target {
			return ""
		}
	}
	keys := slices.DeleteFunc(slices.Clone(table.Known.Parents), func(key schema.ForeignKey) bool { return key.Table != target })
	if len(keys) != 1 || len(keys[0].Columns) != 1 {
		return ""
	}
	return keys[0].Columns[0]
}
