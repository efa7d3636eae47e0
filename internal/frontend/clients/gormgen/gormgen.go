// Package gormgen rewrites the chains of gorm.io/gen, under the names that package
// generated gives them, as the chains of gorm that they run.
package gormgen

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/generated"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// Rewrite returns the call of gorm that a call amounts to. The chain of a call of
// gorm itself may have begun in gen too, and gone on from UnderlyingDB.
func Rewrite(p *builder.Project, call *ir.Term) *ir.Term {
	r := newRewriter(p, call)
	switch {
	case r.model == "":
		return call
	case !isGen(call):
		return ir.Call(call.Text, r.fold.Of(call.Receiver()), call.Arguments()...)
	}
	chain, first := r.query(call.Receiver()), call.Argument(0)
	switch name := catalog.Name(call); name {
	case "Create", "CreateInBatches":
		return gorm("Create", chain, r.rows(first))
	case "Save":
		return gorm("Save", chain, r.rows(first))
	case "Delete":
		return gorm(name, chain, r.rows(first))
	case "Updates", "UpdateColumns":
		return gorm("Updates", chain, first)
	case "Update", "UpdateColumn":
		return gorm("Update", chain, r.columnName(first), call.Argument(1))
	case "UpdateSimple", "UpdateColumnSimple":
		return gorm("Updates", chain)
	case "Scan", "ScanByPage", "Row", "Rows":
		return gorm("Rows", chain)
	}
	// FirstOrCreate copies gen's comparisons into the new row, so its read says it all.
	return gorm("Find", chain)
}

func gorm(method string, chain *ir.Term, args ...*ir.Term) *ir.Term {
	return ir.Call("gorm.io/gorm#DB."+method, chain, args...)
}

func isGen(call *ir.Term) bool {
	return call.Kind == ir.KindCall && strings.HasPrefix(call.Text, "gorm.io/gen")
}

// A rewriter rewrites the chain of one model.
type rewriter struct {
	*builder.Project
	fold builder.Fold[*ir.Term]
	// model is the model's type, or "" if the chain is not gen's.
	model string
}

func newRewriter(p *builder.Project, chain *ir.Term) *rewriter {
	r := &rewriter{Project: p, model: modelOf(chain)}
	r.fold = builder.Fold[*ir.Term]{Root: func(root *ir.Term) *ir.Term { return root }, Step: r.step, Merge: catalog.Either}
	return r
}

// modelOf finds the model in a symbol or, where gen.DO's own method is called on a table, in that table's name.
func modelOf(chain *ir.Term) string {
	fold := builder.Fold[string]{
		Root:  func(*ir.Term) string { return "" },
		Merge: func(_ *ir.Term, a, b string) string { return max(a, b) },
		Step: func(model string, call *ir.Term) string {
			pkg, receiver, _ := builder.Symbol(call)
			if own := generated.Model(pkg); isGen(call) && own != "" {
				return own
			}
			if name, _ := builder.NameOf(call.Receiver()); isGen(call) && receiver == "DO" && model == "" {
				return max(name, unknownModel)
			}
			return model
		},
	}
	return fold.Of(chain)
}

// unknownModel sorts before every name.
const unknownModel = "?"

// query returns a chain with its model.
func (r *rewriter) query(chain *ir.Term) *ir.Term {
	if r.model == unknownModel || r.model == "" {
		return r.fold.Of(chain)
	}
	return gorm("Model", r.fold.Of(chain), r.Shaped(r.model, ir.Zero, false))
}

func (r *rewriter) rows(list *ir.Term) *ir.Term {
	if list.Kind == ir.KindTyped || list.IsZero() {
		return list
	}
	if items := list.Items(); len(items) == 1 && items[0].Kind != ir.KindSpread {
		return r.Shaped(r.model, items[0], false)
	}
	return r.Shaped(r.model, list, true)
}

func (r *rewriter) step(chain, call *ir.Term) *ir.Term {
	if !isGen(call) {
		return ir.Call(call.Text, chain, call.Arguments()...)
	}
	_, receiver, name := builder.Symbol(call)
	first := call.Argument(0)
	if chain.Kind != ir.KindCall && (receiver == "Table" || receiver == "Query") {
		chain = gorm("New", chain) // these carry no conditions, whoever passed them
	}
	switch name {
	case "Use":
		return r.fold.Of(first)
	case "Where", "Not", "Having":
		return r.each(name, chain, first)
	case "Or":
		return gorm(name, chain, r.each("Where", gorm("New", ir.Zero), first))
	case "Select", "Omit":
		return r.selected(name, chain, first)
	case "Join", "LeftJoin", "RightJoin":
		text := builder.Text(strings.ToUpper(strings.TrimSuffix(name, "Join"))+" JOIN {} ON ?", r.table(first))
		return gorm("Joins", chain, text, ir.List(r.on(call.Argument(1))))
	case "Preload", "Joins":
		return builder.Over(first, chain, catalog.Either, r.preload)
	case "Table":
		return gorm(name, chain, first)
	case "As":
		return gorm("Table", chain, r.table(call))
	case "Scopes":
		return r.fold.Of(builder.Through(first, call.Receiver()))
	case "Clauses", "Session":
		return gorm(name, chain, first)
	case "UnderlyingDB":
		return r.query(call.Receiver())
	}
	return chain
}

// each calls a method of gorm once for each condition of a list.
func (r *rewriter) each(method string, chain, conditions *ir.Term) *ir.Term {
	return builder.Over(conditions, chain, catalog.Either, func(chain, item *ir.Term) *ir.Term {
		if item.Kind == ir.KindSpread {
			return ir.Call("#"+builder.Unfollowed, chain, item)
		}
		return builder.Cases(item, func(item *ir.Term) *ir.Term {
			if _, receiver, _ := builder.Symbol(item.Bare()); receiver == "Do" || receiver == "DO" || receiver == "Dao" {
				return gorm(method, chain, r.fold.Of(item))
			}
			return gorm(method, chain, junction("And", ir.List(r.condition(item))))
		})
	})
}

func (r *rewriter) selected(method string, chain, columns *ir.Term) *ir.Term {
	names := mapList(columns, r.columnName)
	if method == "Omit" {
		return gorm(method, chain, names)
	}
	return gorm(method, chain, ir.Typed(ir.Many, "string", ir.Shape(nil, nil), names))
}

// preload adds the load of a relation, which is a field of a table or of another relation.
func (r *rewriter) preload(chain, relation *ir.Term) *ir.Term {
	conditions := ir.Zero
	for relation = relation.Bare(); relation.Kind == ir.KindCall && !catalog.Named(relation, "Use|Begin|clone"); relation = relation.Receiver().Bare() {
		if catalog.Name(relation) == "On" {
			conditions = ir.Append(conditions, mapList(relation.Argument(0), r.condition))
		}
	}
	var path []string
	for name, holder := builder.NameOf(relation); name != "" && !strings.HasSuffix(r.model, "."+name); name, holder = builder.NameOf(holder) {
		if name != "RelationField" {
			path = append([]string{name}, path...)
		}
	}
	if len(path) == 1 && path[0] == "Associations" {
		path[0] = builder.EveryRelation
	}
	return gorm("Preload", chain, ir.Const(strings.Join(path, ".")), ir.List(junction("And", conditions)))
}

func mapList(list *ir.Term, f func(*ir.Term) *ir.Term) *ir.Term {
	return builder.Over(list, ir.Zero, ir.Choice, func(mapped, item *ir.Term) *ir.Term {
		if item.Kind != ir.KindSpread {
			item = f(item)
		}
		return ir.Append(mapped, ir.List(item))
	})
}
