package clients

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// The libraries' traps are tested on real code in testdata/libraries*. These
// tests cover the shape of sites, and calls that the fixtures cannot compile.

var (
	tenant  = ir.Marked(ir.Mark(ir.Outer), "tenantID", ir.Param(1, "tenantID"))
	unknown = ir.Param(2, "unknown")
	store   = ir.Field(ir.Receiver("s"), "store")
	owned   = ir.Equals(ir.Schemaless|ir.TenantColumn(ir.Outer), "tenant", tenant)
)

func lowerer(t *testing.T, extra ...catalog.Entry) *Lowerer {
	t.Helper()
	cat, err := catalog.Load(extra)
	if err != nil {
		t.Fatal(err)
	}
	return New(cat, new(schema.Schema), words.New(nil, []string{"user"}))
}

func record(name string, value *ir.Term) *ir.Term { return ir.With(ir.Zero, name, value) }

func TestSites(t *testing.T) {
	const (
		redis     = "github.com/redis/go-redis/v9#cmdable."
		chromem   = "github.com/philippgille/chromem-go#"
		milvus    = "github.com/milvus-io/milvus-sdk-go/v2/client#"
		langchain = "github.com/tmc/langchaingo/"
		bleve     = "github.com/blevesearch/bleve/v2#"
	)
	name, handle := ir.Const("recipes"), ir.List(store)
	nameSpace := ir.Call(langchain+"vectorstores#WithNameSpace", ir.Zero, tenant)
	search := func(on, options *ir.Term) *ir.Term {
		return ir.Call(langchain+"vectorstores#VectorStore.SimilaritySearch", on, ir.Zero, ir.Zero, options)
	}
	term := ir.Call(bleve+"search/query#TermQuery.SetField", ir.Call(bleve+"NewTermQuery", ir.Zero, tenant), ir.Const("tenant"))
	request := ir.Call(bleve+"NewSearchRequest", ir.Zero, term)
	for _, test := range []struct {
		name string
		call *ir.Term
		want []ir.Site
	}{
		{"no entry", ir.Call("example.com/kb#Find", ir.Zero), nil},
		{"no access", nameSpace, nil},
		{
			"names of a hash belong to the key",
			ir.Call(redis+"HSet", store, name, ir.List(unknown, tenant)),
			[]ir.Site{{Store: ir.Cache, Action: ir.Insert, Flags: ir.Remote, Name: "store", Partition: handle, Key: ir.List(name, unknown), Value: tenant}},
		},
		{
			"a write under an id from outside may replace a document",
			ir.Call(chromem+"Collection.AddDocument", store, ir.With(record("ID", unknown), "Metadata", record("tenant", tenant))),
			[]ir.Site{
				{Store: ir.Index, Action: ir.Insert, Name: "store", Partition: handle, Filter: owned},
				{Store: ir.Index, Action: ir.Update, Flags: ir.Upsert, Name: "store", Partition: handle, Filter: id(unknown)},
			},
		},
		{
			"an unknown filter stays itself",
			ir.Call(milvus+"Client.Query", store, name, ir.Zero, unknown),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "recipes", Partition: ir.List(name), Filter: ir.Opaque(unknown)}},
		},
		{
			"a client made for a tenant is a partition",
			ir.Call(milvus+"Client.Query", ir.Derived(0, tenant), name),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "recipes", Partition: ir.List(name, ir.Derived(0, tenant))}},
		},
		{
			"a request is no client",
			ir.Call("github.com/elastic/go-elasticsearch/esapi#SearchRequest.Do", record("Body", record("size", tenant))),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "index"}},
		},
		{
			"later options can replace a name space",
			search(store, ir.List(nameSpace, ir.Spread(unknown))),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "index",
				Filter: ir.And(ir.Replaceable(unknown, ir.Equals(ir.Schemaless, "", tenant)), ir.Opaque(unknown))}},
		},
		{
			"a back end in sight decides",
			search(ir.Call(langchain+"vectorstores/milvus#New", ir.Zero), ir.List(nameSpace)),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "index"}},
		},
		{
			"a name space may be only metadata",
			search(ir.Call(langchain+"vectorstores/weaviate#New", ir.Zero), ir.List(nameSpace)),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "index", Filter: ir.Equals(ir.Schemaless, "namespace", tenant)}},
		},
		{
			"a stored history goes by its session",
			ir.Call(langchain+"schema#ChatMessageHistory.Messages", ir.Call(langchain+"memory/zep#NewZepChatMessageHistory", ir.Zero, store, unknown)),
			[]ir.Site{{Store: ir.Memory, Name: "memory", Filter: session(unknown)}},
		},
		{
			"a scope with a user needs it",
			ir.Call("google.golang.org/adk/memory#Service.SearchMemory", store, record("AppName", tenant)),
			[]ir.Site{{Store: ir.Memory, Name: "memory", Needs: ir.Inner(0), Partition: ir.List(tenant)}},
		},
		{
			"nearest neighbours are added to the hits",
			ir.Call(bleve+"Index.Search", store, ir.Call(bleve+"SearchRequest.AddKNN", request, name)),
			[]ir.Site{{Store: ir.Index, Action: ir.Search, Name: "store", Partition: handle, Filter: ir.Or(owned, ir.Anything)}},
		},
		{
			"headers of a bulk request give the index",
			ir.Call("github.com/elastic/go-elasticsearch/v7/esapi#Bulk", store,
				ir.Concat(ir.Const(`{"index": {"_index": "`), tenant, ir.Const("\"}}\n"), record("tenant", tenant))),
			[]ir.Site{{Store: ir.Index, Action: ir.Insert, Name: "index", Partition: ir.List(tenant), Filter: ir.Or(ir.Nothing, owned)}},
		},
		{
			"a request with no prompt-cache key",
			ir.Call("github.com/anthropics/anthropic-sdk-go#MessageService.New", store, record("Messages", unknown)),
			[]ir.Site{{Store: ir.Model, Flags: ir.Keyless, Name: "model", Value: unknown}},
		},
		{
			"an explicit cache",
			ir.Call("google.golang.org/genai#Caches.Create", store, name, unknown),
			[]ir.Site{{Store: ir.Model, Action: ir.Insert, Flags: ir.Explicit, Name: "model", Value: unknown}},
		},
	} {
		if got, want := describe(lowerer(t).Sites(test.call)), describe(test.want); got != want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, want)
		}
	}
}

func describe(sites []ir.Site) string {
	var terms []*ir.Term
	for _, site := range sites {
		terms = append(terms, site.Term())
	}
	return fmt.Sprint(terms)
}

func TestUsersEntries(t *testing.T) {
	const kb = "example.com/kb"
	l := lowerer(t,
		catalog.Entry{Package: kb, Symbols: []string{"Find"}, Role: catalog.Search, Filter: "0"},
		catalog.Entry{Package: kb, Symbols: []string{"List"}, Role: catalog.Search, Filter: "0", Empty: catalog.MatchesEverything},
		catalog.Entry{Package: kb, Symbols: []string{"Is"}, Role: catalog.Build, Format: catalog.EqualTo, Key: []catalog.Slot{"0"}, Value: "1"},
		catalog.Entry{Package: kb, Symbols: []string{"Either"}, Role: catalog.Build, Format: catalog.AnyOf, Value: "0"},
		catalog.Entry{Package: kb, Symbols: []string{"Recent"}, Role: catalog.Build},
	)
	call := func(name string, args ...*ir.Term) *ir.Term { return ir.Call(kb+"#"+name, ir.Zero, args...) }
	cond := ir.IsEmpty(tenant)
	for _, test := range []struct{ call, want *ir.Term }{
		{call("Find", ir.Zero), ir.Anything},
		{call("Find", call("Either", ir.List(call("Is", ir.Const("tenant"), tenant), call("Recent")))), ir.Or(owned, ir.Anything)},
		{call("Find", record("tenant", ir.Choice(cond, ir.Zero, tenant))), ir.Choice(cond, ir.Anything, owned)},
		{call("Find", ir.Overlay(ir.Replaces, record("tenant", tenant), unknown)), ir.Replaceable(unknown, owned)},
		{call("Find", ir.Pair(unknown, tenant)), ir.And(ir.Equals(ir.Schemaless, "", tenant), ir.Opaque(unknown))},
		{call("Find", ir.Pair(ir.Concat(ir.Const("tenant"), ir.Choice(cond, ir.Const(".keyword"), ir.Zero)), tenant)), owned},
		{call("List", record("tenant", tenant)), ir.Optional(ir.ByLibrary, tenant, owned)},
	} {
		if got := l.Sites(test.call)[0].Filter; !got.Is(test.want) {
			t.Errorf("%s:\n got %s\nwant %s", test.call, got, test.want)
		}
	}
}

func randomValue(r *rand.Rand, depth int) *ir.Term {
	names := []string{"Filter", "Must", "Should", "Prefetch", "query", "bool", "term", "knn", "$or", "Key", "Tools", "Points", "tenant"}
	leaves := []*ir.Term{ir.Zero, ir.EmptyMap, tenant, unknown, ir.Const(`a == "`), ir.Const("{}"), ir.Const("and"), ir.Derived(0)}
	if depth == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	a, b := randomValue(r, depth-1), randomValue(r, r.IntN(depth))
	return []*ir.Term{
		ir.With(b, names[r.IntN(len(names))], a), record(names[r.IntN(len(names))], a), ir.List(a, ir.Spread(b)),
		ir.Choice(ir.Unknown(names[r.IntN(2)]), a, b), ir.Concat(a, b), ir.Join(a, b), ir.Overlay(ir.Replaces, a, b), ir.Pair(a, b),
		ir.Typed(0, "string", ir.Shape(nil, nil), a), ir.Call("example.com/kb#Builder.WithFilter", a, b),
	}[r.IntN(10)]
}

// Whatever a call is given, each adapter ends, and returns nothing but predicates.
func TestAdaptersTakeAnyValue(t *testing.T) {
	libraries, err := catalog.Libraries()
	if err != nil {
		t.Fatal(err)
	}
	l, r := lowerer(t), rand.New(rand.NewPCG(3, 4))
	for _, library := range libraries {
		for _, entry := range library.Calls {
			if !entry.Role.IsAccess() {
				continue
			}
			symbol := strings.ReplaceAll(entry.Package+"#"+entry.Symbols[0], "*", "")
			for range 30 {
				call := ir.Call(symbol, randomValue(r, 2), randomValue(r, 5), randomValue(r, 4), randomValue(r, 4))
				for _, site := range l.Sites(call) {
					if filter := site.Term().Site().Filter; !isPredicate(filter) {
						t.Fatalf("%s gave the filter %s", call, filter)
					}
				}
			}
		}
	}
}

func isPredicate(t *ir.Term) bool {
	var parts []*ir.Term
	switch t.Kind {
	case ir.KindEquals:
	case ir.KindAnd, ir.KindOr, ir.KindNot:
		parts = t.Args
	case ir.KindChoice:
		parts = t.Sides()
	case ir.KindOptional, ir.KindOpaque:
		if t.Predicate() != nil {
			parts = append(parts, t.Predicate())
		}
	default:
		return false
	}
	for _, part := range parts {
		if !isPredicate(part) {
			return false
		}
	}
	return true
}
