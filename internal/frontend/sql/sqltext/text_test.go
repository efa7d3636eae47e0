package sqltext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

type textCase struct {
	text, args *ir.Term
	want       string
}

func check(t *testing.T, cases []textCase) {
	t.Helper()
	l := newLowerer()
	for _, c := range cases {
		if got := describe(l.Sites(c.text, c.args)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", show(c.text), got, c.want)
		}
	}
}

const (
	from   = "SELECT title FROM cards"
	scoped = "org_id/Tenant=T"
	// outside is a hole that selects no rows, but could hold a subquery.
	outside = "or(any, #outside/Spliced=H)"
)

func TestHoles(t *testing.T) {
	const spliced = "or(any, /Spliced=H)"
	one := ir.List(tenant)
	check(t, []textCase{
		{hole, one, "read +unlisted: opaque(H)"},
		{text(hole, " SELECT 1 FROM picked p JOIN notes n ON n.card_id = p.id"), nil,
			"read picked+unlisted: opaque(picked); read notes: and(opaque(picked), " + outside + "); read +unlisted: opaque(concat(H, ' SELECT 1 FROM picked p JOIN notes n ON n.card_id = p.id'))"},
		{text(hole, " SELECT 1 FROM notes"), nil, "read notes: " + outside + "; read +unlisted: opaque(concat(H, ' SELECT 1 FROM notes'))"},
		{text(from, " WHERE org_id = '", tenant, "'"), nil, "read cards: org_id/Tenant/Spliced=T"},
		{text(from, " WHERE org_id = ", ir.Derived(0, tenant)), nil, "read cards: org_id/Tenant=derived(T)"},
		{text(from, " WHERE org_id = ", sqltext.Bound(tenant)), nil, "read cards: " + scoped},
		{text(from, " WHERE org_id = ", sqltext.Bound(ir.Opaque(y))), nil, "read cards: opaque(y)"},
		{text("SELECT ", hole, ", id FROM cards WHERE org_id = $1 ORDER BY ", hole, " ", hole, " LIMIT ", hole), one, "read cards: and(" + scoped + ", " + outside + ")"},
		{text("UPDATE cards SET ", hole, " WHERE org_id = ?"), one, "update cards: and(" + scoped + ", " + outside + ")"},
		{text("UPDATE cards SET ", hole), one, "update cards: replaceable(H, any)"},
		{text(from, " WHERE org_id = $1 AND ", hole), one, "read cards: replaceable(H, " + scoped + ")"},
		{text(from, " WHERE org_id = $1", hole, " LIMIT 1"), one, "read cards: replaceable(H, " + scoped + ")"},
		{text(from, " WHERE org_id = $1 AND (", hole, ")"), one, "read cards: and(" + scoped + ", opaque(H))"},
		{text(from, hole), one, "read cards: replaceable(H, any)"},
		{text(from, hole, " AND title = 'a' ORDER BY 1"), one, "read cards: replaceable(H, any)"},
		{text(from, " c ", hole, " WHERE id = $1"), ir.List(x), "read cards: and(opaque(H), id/Row=x)"},
		{text(from, " WHERE ", hole, " = $1"), one, "read cards: and(opaque(H), " + spliced + ")"},
		{text(from, " WHERE org_id ", hole, " $1"), one, "read cards: and(opaque(H), " + spliced + ")"},
		{text(from, " WHERE title ", hole, " $1"), one, "read cards: " + spliced},
		{text(from, " WHERE meta ->> '", hole, "' = 'a'"), nil, "read cards: " + spliced},
		{text(from, " WHERE lower(", sqltext.Quoted(hole), ") LIKE 'a'"), nil, "read cards: any"},
		{text(from, " WHERE id IN (", hole, ") AND org_id = ?"), ir.List(ir.Spread(x), tenant), "read cards: and(id/Row=elem(x), " + scoped + ")"},
		{text("INSERT INTO lanes (org_id, id) VALUES ", hole), ir.List(tenant, ir.Number(1)), "insert lanes: org_id/Tenant=derived(T)"},
		{text("INSERT INTO lanes (org_id, id) VALUES (?, ?),"), ir.List(tenant, x), "insert lanes: " + scoped},
		{text("INSERT INTO lanes (", hole, ") VALUES (", y, ")"), one, "insert lanes: opaque(H)"},
		{text("SELECT 1 FROM cards_", tenant), nil, "read +unlisted in list(concat('cards_', T)): any"},
		{text("SELECT 1 FROM ", hole, " WHERE id = $1"), ir.List(x), "read +unlisted in list(H): and(id/Row=x, opaque(list(H)))"},
		{text("SELECT 1 FROM ", tenant, ".cards"), nil, "read cards in list(T): any"},
		{text("SELECT count(*) FROM (", hole, ") q"), nil, "read +unlisted: opaque(H)"},
		{text("SELECT ) ", hole), nil, "read +unlisted: opaque(concat('SELECT ) ', H))"},
	})
}

func TestArguments(t *testing.T) {
	shape := ir.Shape([]ir.ShapeField{{Path: []string{"Owner"}, Tag: `db:"org"`}, {Path: []string{"ID"}}}, []ir.Mark{0, 0})
	row := ir.Typed(0, "app.Card", shape, ir.With(ir.With(ir.Zero, "Owner", tenant), "ID", x))
	named := func(name string, value *ir.Term) *ir.Term {
		return ir.Call("database/sql#Named", ir.Zero, ir.Const(name), value)
	}
	both := "read cards: and(" + scoped + ", id/Row=x)"
	more := ir.List(ir.Spread(y), tenant)
	check(t, []textCase{
		{text(from, " WHERE org_id=:org AND id=:id"), ir.List(row), both},
		{text(from, " WHERE org_id=@org AND id=@id::uuid"), ir.List(ir.With(ir.With(ir.EmptyMap, "org", tenant), "id", x)), both},
		{text(from, " WHERE org_id = $org AND id = {id:String}"), ir.List(named("id", x), named("org", tenant)), both},
		{text(from, " WHERE org_id = :a AND id = :b"), ir.List(tenant, x), both},
		{text(from, " WHERE org_id = :org"), ir.List(y), "read cards: opaque(y)"},
		{text(from, " WHERE org_id = $1 AND title = $2"), y, "read cards: opaque(y)"},
		{text(from, " WHERE org_id = $", ir.Len(more)), more, "read cards: " + scoped},
		{text(from, " WHERE org_id = $", ir.Sum(ir.Len(y), ir.Number(1))), more, "read cards: " + scoped},
		{text(from, " WHERE org_id = $", hole), ir.List(tenant, x), "read cards: opaque(derived(T, x))"},
	})
}

func TestVariants(t *testing.T) {
	a, b := ir.Unknown("a"), ir.Unknown("b")
	has := ir.Not(ir.IsEmpty(tenant))
	optional := func(cond *ir.Term, item *ir.Term) *ir.Term { return ir.Choice(cond, ir.List(item), ir.Zero) }
	conds := ir.Append(optional(a, text("title = ?")), optional(has, text("org_id = ?")))
	where := ir.Choice(ir.IsEmpty(conds), ir.Zero, text(" WHERE ", ir.Join(conds, text(" AND "))))
	counter := ir.Choice(a, ir.Number(2), ir.Number(1))
	check(t, []textCase{
		{text(from, ir.Choice(has, text(" WHERE org_id = $1"), ir.Zero)), optional(has, tenant), "read cards: choice(empty(T), any, " + scoped + ")"},
		{text(from, where), ir.Append(optional(a, ir.Const("new")), optional(has, tenant)), "read cards: choice(empty(T), any, " + scoped + ")"},
		{text(from, " WHERE ", ir.Choice(a, text("title = $1 AND "), ir.Zero), "org_id = $", counter), ir.Append(optional(a, x), ir.List(tenant)), "read cards: " + scoped},
		{text(from, " WHERE org_id = $1", ir.Choice(a, text(" OR true"), ir.Zero)), ir.List(tenant), "read cards: choice(a, or(" + scoped + ", any), " + scoped + ")"},
		{text(from, " WHERE ", ir.Choice(a, text("id = $1"), ir.Zero)), ir.List(x), "read cards: id/Row=x"},
		{text(from, ir.Choice(ir.IsEmpty(hole), ir.Zero, text(" WHERE ", hole))), nil, "read cards: replaceable(H, any)"},
		{text(from, " WHERE org_id = ?", ir.Choice(a, text(" LIMIT 1"), ir.Zero)), ir.List(tenant), "read cards: " + scoped},
		{text(from, " WHERE ", ir.Join(ir.Append(ir.List(text("org_id = $1")), optional(a, text("true"))), text(" OR "))), ir.List(tenant),
			"read cards: choice(variant, or(" + scoped + ", any), " + scoped + ")"},
		{text(from, " WHERE org_id = $1"), ir.Choice(a, ir.List(tenant), ir.List(x)), "read cards: choice(a, " + scoped + ", org_id/Tenant=x)"},
		{text("DELETE FROM ", ir.Choice(a, text("cards"), ir.Choice(b, text("boards"), text("lanes")))), nil, "delete cards: any; delete boards: any; delete lanes: any"},
	})
}

func TestTextCopiedByCharacter(t *testing.T) {
	character := ir.Elem(text(from, " WHERE org_id = ?"))
	isPlaceholder := ir.Same(character, ir.Number('?'))
	check(t, []textCase{
		{ir.Choice(isPlaceholder, text("$", ir.Number(1)), character), ir.List(tenant), "read cards: " + scoped},
		{ir.Choice(isPlaceholder, text(ir.List(ir.Number('$')), ir.Number(1)), ir.List(character)), ir.List(tenant), "read cards: " + scoped},
	})
}

func TestItemOfALoopJoinedByOr(t *testing.T) {
	anyOf := func(item string) *ir.Term { return ir.New(ir.KindJoin, 0, "", ir.List(text(item)), text(" OR ")) }
	check(t, []textCase{
		{text(from, " WHERE org_id = ? AND ", anyOf("id = ?")), ir.List(tenant, x), "read cards: or(and(" + scoped + ", id/Row=x), id/Row=x)"},
		{text(from, " WHERE (", anyOf("id = ?"), ") AND org_id = ?"), ir.List(x, tenant), "read cards: and(id/Row=x, " + scoped + ")"},
	})
}

func TestEditedText(t *testing.T) {
	call := func(name string, args ...*ir.Term) *ir.Term { return ir.Call("strings#"+name, ir.Zero, args...) }
	where, bound := text(from, " WHERE "), sqltext.Bound(x)
	both := "read cards: and(id/Row=x, " + scoped + ")"
	check(t, []textCase{
		{call("TrimSuffix", text(where, "org_id = ? AND "), text(" AND ")), ir.List(tenant), "read cards: " + scoped},
		{text(where, call("TrimPrefix", text(" OR org_id = ?"), text(" OR"))), ir.List(tenant), "read cards: " + scoped},
		{text(where, call("ReplaceAll", text("id = ", bound, " AND org_id = $?"), text("$?"), text("$", ir.Number(1)))), ir.List(tenant), both},
		{call("Replace", text(where, "id = ? AND org_id = ?"), text("?"), bound, ir.Number(1)), ir.List(tenant), both},
		{text(where, "id = $", ir.Derived(0), " AND org_id = $", ir.Derived(0)), ir.List(x, tenant), both},
	})
}

// optionalFilters is a query that n independent conditions add to.
func optionalFilters(n int, filter string) (query, args *ir.Term) {
	query, args = text(from, " WHERE org_id = $1"), ir.List(tenant)
	for i := range n {
		cond := ir.Unknown(fmt.Sprint("c", i))
		longer := ir.Append(args, ir.List(cond))
		query = ir.Choice(cond, text(query, fmt.Sprintf(filter, i), ir.Len(longer)), query)
		args = ir.Choice(cond, longer, args)
	}
	return query, args
}

func nested(n int) *ir.Term {
	return text(from, " WHERE ", strings.Repeat("(title <> 'a' AND ", n), "org_id = $1", strings.Repeat(")", n))
}

func TestLargeTexts(t *testing.T) {
	l := newLowerer()
	restricts := func(query, args *ir.Term) bool { return show(l.Sites(query, args)[0].Filter) == scoped }
	if !restricts(optionalFilters(5000, " AND c%d = $")) {
		t.Error("5000 optional filters hide the tenant")
	}
	if restricts(optionalFilters(300, " AND EXISTS (SELECT FROM colors) AND c%d = $")) {
		t.Error("variants that were left out count as restricted")
	}
	if !restricts(nested(5000), ir.List(tenant)) {
		t.Error("5000 brackets hide the tenant")
	}
	doubled := text(" AND true")
	for range 60 {
		doubled = text(doubled, doubled)
	}
	for name, query := range map[string]*ir.Term{"deep": nested(sqlparse.MaxDepth + 1), "long": text(from, " WHERE true", doubled)} {
		if site := l.Sites(query, ir.Zero)[0]; !site.Is(ir.Unreadable) || site.Column == "" {
			t.Errorf("a text that is too %s gave %s", name, describe([]ir.Site{site}))
		}
	}
}

func TestChainedCommonTables(t *testing.T) {
	query := "WITH c0 AS (SELECT * FROM cards)"
	for i := range 40 {
		query += fmt.Sprintf(", c%d AS (SELECT a.* FROM c%d a, c%[2]d b)", i+1, i)
	}
	sites := newLowerer().Sites(text(query, " SELECT 1 FROM c40 WHERE org_id = $1"), ir.List(tenant))
	if len(sites) != 1 || !strings.Contains(show(sites[0].Filter), "opaque") {
		t.Errorf("got %s", describe(sites))
	}
}

func BenchmarkLargeTexts(b *testing.B) {
	for _, n := range []int{500, 5000} {
		query, args := optionalFilters(n, " AND c%d = $")
		b.Run(fmt.Sprint("branches/", n), func(b *testing.B) {
			for b.Loop() {
				newLowerer().Sites(query, args)
			}
		})
		b.Run(fmt.Sprint("nesting/", n), func(b *testing.B) {
			for b.Loop() {
				newLowerer().Sites(nested(n), ir.List(tenant))
			}
		})
	}
}

// FuzzSites cuts a text at each ~ and puts holes, bound values and choices there.
func FuzzSites(f *testing.F) {
	for _, seed := range []string{
		"SELECT ~ FROM ~ WHERE org_id = '~' AND ~ ORDER BY ~",
		"INSERT INTO boards (id, ~) VALUES (?, ~) ON DUPLICATE KEY UPDATE a = VALUES(a)",
		"WITH RECURSIVE r AS (SELECT * FROM cards UNION SELECT ~ FROM r) UPDATE notes SET ~ FROM r WHERE id IN (~) AND b = $~",
		"DELETE n FROM notes n JOIN cards c USING (id) WHERE (a, b) = (SELECT :a, @b) OR CASE WHEN ~ THEN $1 END",
		"SET app.org = ~; SELECT f(~) FROM unnest(~) u PREWHERE a ~ ?1 LIMIT ~, 1",
		"SELECT (SELECT (SELECT count(*))), EXISTS (TABLE cards), *, coalesce(org_id, '') FROM cards WHERE a || b = current_setting(~) XOR c",
		"UPDATE OR REPLACE boards SET token = ~, (a, b) = (SELECT 1, 2); LOAD DATA INFILE 'f' REPLACE INTO TABLE d.cards (a) SET ~",
	} {
		f.Add(seed, uint16(0))
		f.Add(seed, uint16(0x9c6d))
	}
	f.Fuzz(func(t *testing.T, source string, kinds uint16) {
		fillers := []*ir.Term{hole, sqltext.Bound(x), ir.Choice(y, text(" OR a = ?"), ir.Zero), ir.Len(y)}
		var parts []*ir.Term
		for i, piece := range strings.Split(source, "~") {
			if i > 0 {
				parts = append(parts, fillers[kinds>>(i%8*2)&3])
			}
			parts = append(parts, ir.Const(piece))
		}
		query, args := ir.Concat(parts...), ir.List(x, ir.Spread(y))
		sites := newLowerer().Sites(query, args)
		for _, site := range sites {
			site.Term().Walk(ir.HasParam, func(term *ir.Term) bool {
				if term.Kind == ir.KindParam && term.Text == "" {
					t.Errorf("a slot has no value in %s", describe(sites))
				}
				return true
			})
		}
		if again := newLowerer().Sites(query, args); describe(again) != describe(sites) {
			t.Errorf("got %s, then %s", describe(sites), describe(again))
		}
	})
}
