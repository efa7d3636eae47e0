package clients

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// weaviate reads a where builder.
func (r *reader) weaviate(t *ir.Term) *ir.Term {
	return r.cases(t, func(where *ir.Term) *ir.Term {
		return r.cases(set(where, "WithOperator", 0), func(operator *ir.Term) *ir.Term {
			name, known := operator.Literal()
			operands := set(where, "WithOperands", 0)
			switch {
			case !known:
				return ir.Opaque(operator)
			case name == "And":
				return r.all(operands, r.weaviate)
			case name == "Or":
				return r.anyOf(operands, r.weaviate, ir.Anything)
			case name == "Not":
				return not(r.all(operands, r.weaviate))
			case name != "Equal" && name != "ContainsAny" && name != "ContainsAll":
				return ir.Anything
			}
			field := catalog.Settle(set(where, "WithPath", 0))
			if path := field.Items(); len(path) > 0 && path[len(path)-1].Kind != ir.KindSpread {
				field = path[len(path)-1]
			}
			return catalog.MapValues(set(where, "WithValue*", 0), func(values *ir.Term) *ir.Term {
				return r.equals(field, only(values))
			})
		})
	})
}

// only returns the element of a list of one, and any other value as it is.
func only(list *ir.Term) *ir.Term {
	if items := list.Items(); len(items) == 1 && items[0].Kind != ir.KindSpread {
		return items[0]
	}
	return list
}

// weaviateClasses gives each class of a search in several its own site.
func (r *reader) weaviateClasses(site ir.Site, classes *ir.Term) []ir.Site {
	pkg, _, _ := strings.Cut(r.call.Text, "#")
	var sites []ir.Site
	site.Filter = catalog.MapValues(classes, func(class *ir.Term) *ir.Term {
		if !class.IsZero() {
			sites = append(sites, r.Sites(ir.Call(pkg+"#GetBuilder.Do", class))...)
		}
		return ir.Anything
	})
	if unknown := catalog.Settle(site.Filter); !unknown.IsZero() {
		site.Filter = ir.Opaque(unknown)
		sites = append(sites, site)
	}
	return sites
}

// weaviateBatch gives each object of a batch its own site: every call adds to those before it.
func (r *reader) weaviateBatch(site ir.Site, batcher *ir.Term) []ir.Site {
	added := catalog.Find(batcher, catalog.All, func(call *ir.Term) *ir.Term {
		switch catalog.Name(call) {
		case "WithObjects":
			return ir.Elem(call.Argument(0))
		case "WithObject":
			return call.Argument(0)
		}
		return nil
	})
	var sites []ir.Site
	write := func(object *ir.Term) *ir.Term {
		if !object.IsZero() {
			own := site
			own.Name = cmp.Or(constant(ir.Field(object, "Class")), site.Name)
			own.Partition = ir.Append(site.Partition, ir.List(slices.DeleteFunc([]*ir.Term{ir.Field(object, "Class"), ir.Field(object, "Tenant")}, (*ir.Term).IsZero)...))
			own.Filter = r.fields(ir.Field(object, "Properties"))
			sites = append(sites, own)
		}
		return ir.Anything
	}
	if unknown := catalog.Settle(catalog.MapValues(added, write)); !unknown.IsZero() && len(sites) == 0 {
		site.Filter = ir.Opaque(batcher)
		return []ir.Site{site}
	}
	return sites
}
