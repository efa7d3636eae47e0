package statement_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/statement"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// The module testdata/orms checks the verdicts. These tests check what a verdict
// does not show: that what is out of sight stays opaque, and the sites' flags.

var (
	org    = ir.Marked(ir.Mark(ir.Outer), "orgID", ir.Param(1, "org"))
	given  = ir.Param(2, "given")
	handle = ir.Field(ir.Receiver("s"), "boards")
	board  = typed("app.Board", ir.Zero, "ID", "OrgID", "Name")
)

func typed(name string, value *ir.Term, fields ...string) *ir.Term {
	shape := make([]ir.ShapeField, len(fields))
	for i, field := range fields {
		shape[i].Path = []string{field}
	}
	return ir.Typed(0, name, ir.Shape(shape, make([]ir.Mark, len(fields))), value)
}

func str(s string) *ir.Term { return typed("string", ir.Const(s)) }

// A chain builds calls on one type.
type chain struct {
	prefix string
	*ir.Term
}

func (c chain) call(method string, args ...*ir.Term) chain {
	return chain{c.prefix, ir.Call(c.prefix+method, c.Term, args...)}
}

func (c chain) as(prefix string) chain { return chain{prefix, c.Term} }

func (c chain) maybe(cond *ir.Term, other chain) chain {
	return chain{c.prefix, ir.Choice(cond, other.Term, c.Term)}
}

const (
	gormDB    = "gorm.io/gorm#DB."
	bunSelect = "github.com/uptrace/bun#SelectQuery."
	sq        = "github.com/Masterminds/squirrel#"
	entBoard  = "entgo.io/ent/generated/app.Board#"
	mongoColl = "go.mongodb.org/mongo-driver/mongo#Collection."
)

func gorm(root *ir.Term) chain { return chain{gormDB, root} }

func bun() chain {
	return chain{"github.com/uptrace/bun#DB.", handle}.call("NewSelect").as(bunSelect)
}

func squirrel() chain {
	return chain{sq, ir.Zero}.call("Select", ir.List(ir.Const("id"))).as(sq+"SelectBuilder.").call("From", ir.Const("boards"))
}

func ent() chain { return chain{entBoard, handle}.call("Client.Query").as(entBoard + "Query.") }

func prepared(text *ir.Term) chain {
	return chain{"database/sql#Tx.", handle}.call("Prepare", text).as("database/sql#Stmt.")
}

func batch(text string) chain {
	const driver = "github.com/ClickHouse/clickhouse-go/v2/lib/driver#"
	return chain{driver + "Conn.", handle}.call("PrepareBatch", ir.Const(text), ir.Zero).as(driver + "Batch.")
}

func lower(t testing.TB, call *ir.Term, own ...catalog.Entry) []ir.Site {
	t.Helper()
	cat, err := catalog.Load(own)
	if err != nil {
		t.Fatal(err)
	}
	entry := cat.Lookup(call.Text)
	if entry == nil || entry.Role != catalog.Statement {
		t.Fatalf("%s is no statement in the catalogue", call.Text)
	}
	tables := &schema.Schema{
		Tables: map[string]*schema.Table{"boards": {
			Name: "boards", Class: schema.Owned, Columns: []string{"id", "org_id", "name"},
			Primary: []string{"id"}, Scopes: map[string]ir.Boundary{"org_id": ir.Outer},
		}},
		Models: map[string]string{"app.Board": "boards"},
	}
	return statement.New(cat, tables, words.New(nil, nil)).Sites(entry, call)
}

func describe(sites []ir.Site) string {
	var lines []string
	for _, site := range sites {
		line := []string{"read", "search", "insert", "update", "delete"}[site.Action] + " " + site.Name
		for _, f := range []struct {
			flag ir.SiteFlag
			name string
		}{{ir.Single, "single"}, {ir.Like, "like"}, {ir.Upsert, "upsert"}, {ir.Unlisted, "unlisted"}, {ir.Unreadable, "unreadable"}} {
			if site.Is(f.flag) {
				line += "+" + f.name
			}
		}
		if site.Partition != nil {
			line += "+partition"
		}
		lines = append(lines, line+": "+show(site.Filter))
	}
	return strings.Join(lines, "; ")
}

// show prints a filter without the parts that say nothing.
func show(t *ir.Term) string {
	var parts []string
	switch t.Kind {
	case ir.KindEquals:
		if t.Num == 0 {
			return ""
		}
		return t.Text + "=" + t.Value().Root().Text
	case ir.KindOpaque:
		name := "opaque"
		if len(t.Args) == 2 {
			name = "replaceable"
		}
		if t.Value().Contains(given) {
			return name + "(given)"
		}
		return name
	case ir.KindOptional:
		return fmt.Sprintf("optional%d(%s)", t.Num, show(t.Predicate()))
	case ir.KindChoice:
		return "either(" + show(t.Then()) + "|" + show(t.Else()) + ")"
	}
	for _, arg := range t.Args {
		if part := show(arg); part != "" || t.Kind != ir.KindAnd {
			parts = append(parts, part)
		}
	}
	if t.Kind == ir.KindOr {
		return "or(" + strings.Join(parts, "|") + ")"
	}
	return strings.Join(parts, " ")
}

func TestSites(t *testing.T) {
	ofOrg, boards := ir.List(org), ir.Typed(ir.Many, board.Text, board.Shape(), ir.Zero)
	filter := func(m *ir.Term) *ir.Term { return typed("go.mongodb.org/mongo-driver/bson/primitive.M", m) }
	byOrg := ir.With(ir.Zero, "org_id", org)
	for _, test := range []struct {
		name string
		call chain
		want string
	}{
		{"gorm first", gorm(handle).call("First", board, ir.List(str("org_id = ?"), org)), "read boards+single: org_id=org"},
		{"gorm find", gorm(handle).call("Find", boards, ir.Zero), "read boards: "},
		{"gorm caller's handle", gorm(given).call("Find", boards, ir.Zero), "read boards: opaque(given)"},
		{"gorm transaction from a context", gorm(ir.Field(given, ir.ContextKey("tx"))).call("Find", boards, ir.Zero), "read boards: "},
		{"gorm tenant's handle", gorm(ir.Lookup(handle, org)).call("Find", boards, ir.Zero), "read boards+partition: "},
		{"gorm caller's model", gorm(handle).call("Find", given, ir.Zero), "read +unlisted: opaque(given)"},
		{"gorm caller's model with a tenant", gorm(handle).call("Where", str("org_id = ?"), ofOrg).call("Find", given, ir.Zero), "read +unlisted: org_id=org opaque(given)"},
		{"gorm caller's condition", gorm(handle).call("Where", given, ir.Zero).call("Find", boards, ir.Zero), "read boards: opaque(given)"},
		{"gorm caller's text", gorm(handle).call("Where", typed("string", given), ir.Zero).call("Find", boards, ir.Zero), "read boards: opaque(given)"},
		{"gorm caller's arguments", gorm(handle).call("Where", str("org_id = ?"), given).call("Find", boards, ir.Zero), "read boards: opaque(given)"},
		{"gorm caller's scopes", gorm(handle).call("Scopes", given).call("Find", boards, ir.Zero), "read boards: opaque(given)"},
		{"gorm caller's subquery", gorm(handle).call("Where", str("id IN (?)"), ir.List(typed("gorm.io/gorm.DB", given))).call("Find", boards, ir.Zero),
			"read boards: opaque(given)"},
		{"gorm lost on one path", gorm(handle).call("Where", str("org_id = ?"), ofOrg).maybe(ir.Unknown("c"), gorm(given)).call("Find", boards, ir.Zero),
			"read boards: either(|org_id=org) opaque(given)"},
		{"gorm string id", gorm(handle).call("First", board, ir.List(typed("string", ir.Param(3, "boardID")))), "read boards+single: id=boardID"},
		{"gorm struct", gorm(handle).call("Where", typed("app.Board", ir.With(ir.Zero, "OrgID", org), "OrgID"), ir.Zero).call("Find", boards, ir.Zero),
			"read boards: optional1(org_id=org)"},
		{"gorm save", gorm(handle).call("Save", typed("app.Board", given, "ID", "OrgID")), "insert boards: org_id=given; update boards+upsert: id=given"},
		{"gorm question mark in a string", gorm(handle).call("Where", str("name <> 'why?' AND org_id = ?"), ofOrg).call("Find", boards, ir.Zero), "read boards: org_id=org"},
		{"gorm vector search", gorm(handle).call("Order", ir.Call("gorm.io/gorm#Expr", ir.Zero, ir.Const("embedding <=> ?"), ir.List(given))).call("Find", boards, ir.Zero),
			"search boards: "},

		{"bun one row", bun().call("Model", board).call("Where", ir.Const("org_id = ?"), ofOrg).call("Scan", ir.Zero), "read boards+single: org_id=org"},
		{"bun many rows", bun().call("Model", boards).call("Scan", ir.Zero), "read boards: "},
		{"bun caller's query", chain{bunSelect, given}.call("Model", boards).call("Scan", ir.Zero), "read boards: opaque(given)"},
		{"bun caller's group", bun().call("Model", boards).call("WhereGroup", ir.Const(" AND "), given).call("Scan", ir.Zero), "read boards: opaque(given)"},

		{"squirrel caller's condition", squirrel().call("Where", given, ir.Zero).call("Query"), "read boards: opaque(given)"},
		{"squirrel caller's map", squirrel().call("Where", typed("github.com/Masterminds/squirrel.Eq", given), ir.Zero).call("Query"), "read boards: opaque(given)"},
		{"squirrel caller's builder", chain{sq + "SelectBuilder.", given}.call("Query"), "read +unlisted: opaque(given)"},

		{"ent caller's predicates", ent().call("Where", given).call("All"), "read boards: opaque(given)"},
		{"ent caller's query", chain{entBoard + "Query.", given}.call("Only"), "read boards+single: opaque(given)"},
		{"ent lost on one path", ent().call("Where", ir.List(ir.Call(entBoard+"Equals.org_id", ir.Zero, org))).maybe(ir.Unknown("c"), chain{"", given}).call("All"),
			"read boards: either(|org_id=org) opaque(given)"},
		{"ent nil on one path", ent().maybe(ir.Unknown("c"), chain{"", ir.Zero}).call("All"), "read boards: "},
		{"ent pattern", ent().call("Where", ir.List(ir.Call(entBoard+"Matches.name", ir.Zero, given))).call("All"), "read boards+like: "},

		{"mongo by field name", chain{mongoColl, handle}.call("FindOne", filter(byOrg)), "read boards+single: org_id=org"},
		{"mongo unknown collection", chain{mongoColl, ir.Field(ir.Receiver("s"), "coll")}.call("DeleteMany", filter(ir.EmptyMap)), "delete coll+unlisted: "},
		{"mongo caller's filter", chain{mongoColl, handle}.call("Find", given), "read boards: opaque(given)"},
		{"mongo entries copied over", chain{mongoColl, handle}.call("Find", filter(ir.Overlay(ir.Replaces, byOrg, given))), "read boards: replaceable(given)"},
		{"mongo tenant set last", chain{mongoColl, handle}.call("Find", filter(ir.With(given, "org_id", org))), "read boards: org_id=org opaque(given)"},

		{"caller's prepared statement", chain{"database/sql#Stmt.", given}.call("Exec", ofOrg), "read +unlisted: opaque(given)"},
		{"name of a prepared statement", chain{"github.com/jackc/pgx/v4#Conn.", handle}.call("Exec", ir.Const("list_boards"), ofOrg), "read +unlisted: opaque"},
		{"batch", batch("INSERT INTO boards (name, org_id)").call("Append", ir.List(given, org)), "insert boards: org_id=org"},
		{"batch of whole rows", batch("INSERT INTO boards VALUES").call("Append", ir.List(given, org, given)), "insert boards: org_id=org"},
		{"batch without the tenant", batch("INSERT INTO boards (name)").call("Append", ofOrg), "insert boards: "},
		{"batch of caller's values", batch("INSERT INTO boards (name, org_id)").call("Append", given), "insert boards: opaque(given)"},
		{"copy in", prepared(ir.Call("github.com/lib/pq#CopyIn", ir.Zero, ir.Const("boards"), ir.List(ir.Const("org_id")))).call("Exec", ofOrg), "insert boards: org_id=org"},
		{"copy from stdin", prepared(ir.Const("COPY boards (name, org_id) FROM STDIN")).call("Exec", ir.List(given, org)), "insert boards: org_id=org"},
		{"end of a copy", prepared(ir.Const("COPY boards (name, org_id) FROM STDIN")).call("Exec", ir.Zero), ""},
		{"transaction control", chain{"database/sql#DB.", handle}.call("Exec", ir.Const("COMMIT"), ir.Zero), ""},
		{"copy from caller's rows", chain{"github.com/jackc/pgx/v5#Conn.", handle}.call("CopyFrom", ir.List(ir.Const("boards")), ir.List(ir.Const("org_id")), given),
			"insert boards: opaque(given)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := describe(lower(t, test.call.Term)); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestUsersEntry(t *testing.T) {
	entry := catalog.Entry{Package: "app/db", Symbols: []string{"One"}, Role: catalog.Statement, Format: "sql", Filter: "0.Text", Value: "0.Args", Single: true}
	request := ir.With(ir.With(ir.Zero, "Text", ir.Const("SELECT * FROM boards WHERE org_id = $1")), "Args", ir.List(org))
	got := describe(lower(t, ir.Call("app/db#One", ir.Zero, request), entry))
	if want := "read boards+single: org_id=org"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFaultyEntryIsNotClean(t *testing.T) {
	for _, entry := range []catalog.Entry{{Format: "sequel", Filter: "0"}, {Format: "sql"}} {
		entry.Package, entry.Symbols, entry.Role = "app/db", []string{"Run"}, catalog.Statement
		lowerer := statement.New(new(catalog.Catalog), new(schema.Schema), words.New(nil, nil))
		got := describe(lowerer.Sites(&entry, ir.Call("app/db#Run", ir.Zero, ir.Const("COMMIT"))))
		if want := "read +unreadable: opaque"; got != want {
			t.Errorf("%+v: got %s, want %s", entry, got, want)
		}
	}
}

// optionalChains returns a chain of each builder with n optional conditions, and then the tenant's.
func optionalChains(n int) []chain {
	g, b, s, e := gorm(handle).call("Model", board), bun().call("Model", board), squirrel(), ent()
	for i := range n {
		value := ir.Param(3+i, "value")
		cond, args := ir.IsEmpty(value), ir.List(value)
		g = g.maybe(cond, g.call("Where", str("name <> ?"), args))
		b = b.maybe(cond, b.call("Where", ir.Const("name <> ?"), args))
		s = s.maybe(cond, s.call("Where", str("name <> ?"), args))
		e = e.maybe(cond, e.call("Where", ir.List(ir.Call(entBoard+"Compares.name", ir.Zero, value))))
	}
	return []chain{
		g.call("Where", str("org_id = ?"), ir.List(org)).call("Count", ir.Zero),
		b.call("Where", ir.Const("org_id = ?"), ir.List(org)).call("Count"),
		s.call("Where", str("org_id = ?"), ir.List(org)).call("Query"),
		e.call("Where", ir.List(ir.Call(entBoard+"Equals.org_id", ir.Zero, org))).call("Count"),
	}
}

func TestPathsAreJoined(t *testing.T) {
	const n = 200
	for _, c := range optionalChains(n) {
		sites := lower(t, c.Term)
		if got := describe(sites); !strings.HasSuffix(got, "org_id=org") || strings.Contains(got, "opaque") || sites[0].Filter.Size() > 10*n {
			t.Errorf("%s: got %.200s of size %d", c.Text, got, sites[0].Filter.Size())
		}
	}
}

func BenchmarkOptionalConditions(b *testing.B) {
	chains := optionalChains(100)
	for b.Loop() {
		for _, c := range chains {
			lower(b, c.Term)
		}
	}
}
