package mongo

import (
	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A branch is a stage that reads another collection.
type branch struct {
	collection, pipeline *ir.Term
	// field is what a look-up matches with the outer rows.
	field string
	// later holds the matches that follow a union, and so filter it too.
	later   []*ir.Term
	isUnion bool
}

// pipeline returns the filter of an aggregation on the reader's collection.
func (r *reader) pipeline(stages *ir.Term) *ir.Term {
	merged := false // rows of several tenants may have become one
	return each(stages, ir.And, func(stage *ir.Term) *ir.Term {
		return pairs(stage, func(name string, spec *ir.Term) *ir.Term {
			switch name {
			case "$match":
				return r.match(spec, merged)
			case "$vectorSearch":
				r.search = true
				return r.query(entry(spec, "filter"))
			case "$search", "$searchMeta":
				r.search = true
				return r.searchOperator(spec)
			case "$geoNear":
				return r.query(entry(spec, "query"))
			case "$facet":
				var facets []*ir.Term
				pairs(spec, func(_ string, stages *ir.Term) *ir.Term {
					facets = append(facets, r.pipeline(stages))
					return ir.Anything
				})
				if merged || len(facets) == 0 {
					return ir.Anything
				}
				merged = true
				return ir.Or(facets...)
			case "$group", "$bucket", "$bucketAuto", "$count", "$sortByCount":
				merged = true
			case "$lookup", "$graphLookup", "$unionWith":
				r.others = append(r.others, branchOf(name, spec))
			}
			return ir.Anything
		})
	})
}

func (r *reader) match(filter *ir.Term, merged bool) *ir.Term {
	if merged {
		// Whether the groups were the tenants is not followed.
		if filter.Has(ir.HasTenant) {
			return ir.Opaque(filter)
		}
		return ir.Anything
	}
	for _, other := range r.others {
		if other.isUnion {
			other.later = append(other.later, filter)
		}
	}
	return r.query(filter)
}

// searchOperator lowers the operators of Atlas Search that filter exactly.
func (r *reader) searchOperator(spec *ir.Term) *ir.Term {
	return pairs(spec, func(name string, operand *ir.Term) *ir.Term {
		switch name {
		case "compound", "facet", "operator", "knnBeta":
			return r.searchOperator(operand)
		case "filter", "must":
			if entries, _ := operand.Entries(); len(entries) > 0 {
				return r.searchOperator(operand)
			}
			return each(operand, ir.And, r.searchOperator)
		case "equals", "in", "text", "phrase":
			value := entry(operand, "value")
			if value.IsZero() {
				value = entry(operand, "query")
			}
			if field, ok := entry(operand, "path").Literal(); ok && r.class(field) != ir.Schemaless {
				return r.equals(field, value)
			}
		}
		return ir.Anything
	})
}

func branchOf(stage string, spec *ir.Term) *branch {
	b := &branch{collection: entry(spec, "from"), pipeline: entry(spec, "pipeline"), isUnion: stage == "$unionWith"}
	b.field, _ = entry(spec, "foreignField").Literal()
	switch stage {
	case "$unionWith":
		if b.collection = entry(spec, "coll"); b.collection.IsZero() {
			b.collection = spec
		}
	case "$graphLookup":
		b.field, _ = entry(spec, "connectToField").Literal()
		b.later = []*ir.Term{entry(spec, "restrictSearchWithMatch")}
	}
	return b
}

// all returns the reader's sites and those of the collections that it branches to.
func (r *reader) all() []ir.Site {
	sites := r.sites
	for _, other := range r.others {
		name, known := other.collection.Literal()
		inner := &reader{Project: r.Project, table: r.Table(name), outer: r.table.Reached(r.sites[0].Filter)}
		filter := inner.pipeline(other.pipeline)
		if other.field != "" {
			filter = builder.Both(filter, inner.linked(other.field))
		}
		for _, match := range other.later {
			filter = builder.Both(filter, inner.query(match))
		}
		if !known {
			inner.table = r.Table("")
			filter = builder.Both(filter, ir.Opaque(other.collection.Untyped()))
		}
		inner.add(ir.Read, filter)
		sites = append(sites, inner.all()...)
	}
	return sites
}
