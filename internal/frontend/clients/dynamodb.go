package clients

import (
	"regexp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

var (
	attributeName = regexp.MustCompile(`#\w+`)
	// between has an AND that is no connective.
	between = regexp.MustCompile(`(?i)\bbetween\s+:\w+\s+and\s+:\w+`)
)

// dynamoDB lowers a request for items. Its key, its key condition, its filter and its
// condition all restrict it. A table has no schema here, so any attribute can hold the tenant.
func (r *reader) dynamoDB(request *ir.Term) []ir.Site {
	action := ir.Read
	switch catalog.Name(r.call) {
	case "PutItem":
		action = ir.Insert
	case "UpdateItem":
		action = ir.Update
	case "DeleteItem":
		action = ir.Delete
	}
	filter := r.cases(request, func(request *ir.Term) *ir.Term {
		if action == ir.Insert {
			return r.fields(ir.Field(request, "Item"))
		}
		pred := r.fields(ir.Field(request, "Key"))
		for _, field := range []string{"KeyConditionExpression", "FilterExpression", "ConditionExpression"} {
			pred = and(pred, r.dynamoExpression(request, ir.Field(request, field)))
		}
		if sets(request, "keyconditions", "queryfilter", "scanfilter") {
			return and(pred, ir.Opaque(ir.Unknown("conditions")))
		}
		return pred
	})
	table := ir.Field(request, "TableName")
	site := r.statements.Table(constant(table)).Site(action, filter)
	if table.Has(ir.HasTenant) {
		site.Partition = ir.List(table)
	}
	return []ir.Site{site}
}

// dynamoExpression reads an expression, in which #name stands for an attribute and :name for a value.
func (r *reader) dynamoExpression(request, expression *ir.Term) *ir.Term {
	grammar := filtertext.Grammar{Field: r.vocab.Field, Bound: func(name string) *ir.Term {
		return scalar(present(ir.Field(ir.Field(request, "ExpressionAttributeValues"), ":"+name)))
	}}
	return r.cases(expression, func(expression *ir.Term) *ir.Term {
		text, ok := expression.Literal()
		if !ok {
			return ir.Opaque(ir.Derived(0, expression))
		}
		text = attributeName.ReplaceAllStringFunc(text, func(name string) string {
			attribute := constant(ir.Field(ir.Field(request, "ExpressionAttributeNames"), name))
			if attribute == "" {
				ok = false
			}
			return attribute
		})
		if !ok {
			return ir.Opaque(ir.Unknown("attribute"))
		}
		return grammar.Read(ir.Const(strings.ReplaceAll(between.ReplaceAllString(text, "> 0"), ":", "$")))
	})
}
