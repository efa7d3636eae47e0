package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// pairs moves the names of a write of several entries from its value to its key.
func (r *reader) pairs(site ir.Site) ir.Site {
	names, values := namesAndValues(only(site.Value))
	key := r.values(r.entry.Key)
	// Of an unknown list or struct, the key can be told only if nothing else is one.
	if names == nil && len(key) == 0 {
		names = []*ir.Term{site.Value}
	}
	if len(names) > 0 {
		key = append(key, ir.Elem(ir.List(names...)))
	}
	site.Key, site.Value = keyOf(key), keyOf(values)
	return site
}

// namesAndValues takes apart a map, or a list of names and values in turn.
func namesAndValues(t *ir.Term) (names, values []*ir.Term) {
	switch b := t.Bare(); {
	case b.IsPair():
		return b.Args[:1:1], b.Args[1:]
	case b.Kind == ir.KindOverlay:
		names, values = namesAndValues(b.Args[0])
		moreNames, moreValues := namesAndValues(b.Args[1])
		return append(names, moreNames...), append(values[:len(values):len(values)], moreValues...)
	case b.Kind == ir.KindRecord && b.Args[0].Kind == ir.KindZero:
		for _, entry := range b.Args[1:] {
			names = append(names, ir.Const(entry.Text))
		}
		return names, []*ir.Term{t}
	case b.Kind != ir.KindList:
		return nil, []*ir.Term{t}
	}
	for _, item := range t.Items() {
		if item.Kind == ir.KindSpread || len(names) > len(values) {
			values = append(values, item)
		} else {
			names = append(names, item)
		}
	}
	return names, values
}

// rediSearch reads a query. Its parameters are in the value slot or in the builder.
func (r *reader) rediSearch(query *ir.Term) *ir.Term {
	params := r.entry.Value.Of(r.call)
	grammar := filtertext.Grammar{Search: true, TightOr: r.firstDialect(), Bound: func(name string) *ir.Term {
		if value := present(ir.Field(params, name)); value.Kind != ir.KindZero {
			return value
		}
		return bound(r.call, "Param|NameValue", name)
	}}
	return r.text(query, grammar)
}

// firstDialect reports whether the query is in dialect 1, where a union binds
// more tightly than an intersection. It is the server's default, but go-redis
// asks for dialect 2 whenever it is given options.
func (r *reader) firstDialect() bool {
	asked := catalog.Slot("2.DialectVersion or recv.Dialect(0)").Of(r.call)
	if n, known := asked.Int(); known && n > 0 {
		return n == 1
	}
	return catalog.Named(r.call, "FTSearch|FTAggregate|Build")
}

// redisHybrid reads a search whose text and vector legs each have a query.
func (r *reader) redisHybrid(options *ir.Term) *ir.Term {
	legs := func(list, field string) *ir.Term {
		return r.every(get(options, list), func(leg *ir.Term) *ir.Term { return r.rediSearch(get(leg, field)) })
	}
	return ir.Or(legs("SearchExpressions", "Query"), legs("VectorExpressions", "Filter"))
}

// redisCommand lowers a command that is sent by name as the method that sends it.
func (r *reader) redisCommand(words []*ir.Term) []ir.Site {
	if len(words) < 2 || words[1].Kind == ir.KindSpread {
		return nil
	}
	method := func(name string, args ...*ir.Term) []ir.Site {
		pkg, _, _ := strings.Cut(r.call.Text, "#")
		return r.Sites(ir.Call(pkg+"#cmdable."+name, r.call.Args[0], args...))
	}
	third := ir.Elem(ir.List(words[2:min(3, len(words))]...))
	switch strings.ToUpper(constant(words[0])) {
	case "GET":
		return method("Get", words[1])
	case "SET":
		return method("Set", words[1], third)
	case "FT.SEARCH", "FT.AGGREGATE":
		return method("FTSearchWithArgs", words[1], third, searchOptions(words[2:]))
	}
	return nil
}

// searchOptions returns the parameters and dialect among the words of a search.
func searchOptions(words []*ir.Term) *ir.Term {
	after := func(keyword string) []*ir.Term {
		i := slices.IndexFunc(words, func(word *ir.Term) bool { return strings.EqualFold(constant(word), keyword) })
		if i < 0 {
			return nil
		}
		return words[i+1:]
	}
	params := ir.Zero
	for rest, i := after("PARAMS"), 1; i+1 < len(rest); i += 2 {
		params = ir.With(params, constant(rest[i]), rest[i+1])
	}
	dialect := 1
	if rest := after("DIALECT"); len(rest) > 0 && constant(rest[0]) != "1" {
		dialect = 2
	}
	return ir.With(ir.With(ir.Zero, "Params", params), "DialectVersion", ir.Number(dialect))
}
