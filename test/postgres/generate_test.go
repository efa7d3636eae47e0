package postgres_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A column's domain is the table whose ids it holds, or "label".
type column struct{ name, domain string }

// A source is a table or a query that FROM can name. Each also has a mark.
type source struct {
	name    string
	columns []column
}

func tables() []source {
	tenant, label := column{"tenant_id", "tenants"}, column{"label", "label"}
	cards := source{"cards", []column{{"id", "cards"}, tenant, {"board_id", "boards"}, {"lane_id", "lanes"}, {"color_id", "colors"}, label}}
	return []source{
		cards,
		{"boards", []column{{"id", "boards"}, tenant, label}},
		{"lanes", []column{{"id", "lanes"}, tenant, label}},
		{"notes", []column{{"id", "notes"}, {"card_id", "cards"}, label}},
		cards,
		{"tenants", []column{{"id", "tenants"}, label}},
		{"colors", []column{{"id", "colors"}, label}},
	}
}

// A generator writes one statement, in which $1 is the tenant and $2 the other tenant.
type generator struct {
	*rand.Rand
	aliases int
	ctes    []source
}

func newGenerator(i int) *generator { return &generator{Rand: rand.New(rand.NewPCG(*seed, uint64(i)))} }

func pick[T any](g *generator, items ...T) T { return items[g.IntN(len(items))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) alias() string {
	g.aliases++
	return fmt.Sprint("r", g.aliases)
}

func qualified(rows []source, domain string) []column {
	var columns []column
	for _, row := range rows {
		for _, c := range row.columns {
			if domain == "" || c.domain == domain {
				columns = append(columns, column{row.name + "." + c.name, c.domain})
			}
		}
	}
	return columns
}

func (g *generator) statement() (text string, writes bool) {
	if g.chance(25) {
		var definitions []string
		for range 1 + g.IntN(2) {
			query, columns := g.query(nil, 1)
			g.ctes = append(g.ctes, source{g.alias(), columns})
			definitions = append(definitions, g.ctes[len(g.ctes)-1].name+" AS ("+query+")")
		}
		text = "WITH " + strings.Join(definitions, ", ") + " "
	}
	if g.chance(70) {
		query, _ := g.query(nil, 2)
		return text + query, false
	}
	return text + g.write(), true
}

func (g *generator) write() string {
	table := pick(g, tables()[:4]...)
	if g.chance(10) {
		key := pick(g, "id", "tenant_id, id")
		target := map[string]string{"id": "boards", "tenant_id, id": "lanes"}[key]
		row := source{"old", tables()[1].columns}
		return fmt.Sprintf("INSERT INTO %s AS old (tenant_id, id, label, mark) VALUES (%s, '%s', 'x', 'new') ON CONFLICT (%s) DO UPDATE SET label = 'changed' WHERE %s RETURNING old.mark",
			target, pick(g, "$1", "$1", "$2"), pick(g, "a-board1", "b-board1", "lane1"), key,
			pick(g, "true", "old.tenant_id = excluded.tenant_id", g.condition([]source{row}, 0)))
	}
	rows := []source{{g.alias(), table.columns}}
	text, keyword := "UPDATE "+table.name+" "+rows[0].name+" SET label = 'changed'", " FROM "
	if g.chance(50) {
		text, keyword = "DELETE FROM "+table.name+" "+rows[0].name, " USING "
	}
	where := ""
	if g.chance(50) {
		from, others := g.from(nil, 1)
		text += keyword + from
		where = g.equality(rows, others) + " AND "
		rows = append(rows, others...)
	}
	return text + " WHERE " + where + g.filter(rows, nil, 2) + " RETURNING " + marks(rows)
}

func marks(rows []source) string {
	var parts []string
	for _, row := range rows {
		parts = append(parts, row.name+".mark")
	}
	return "concat(" + strings.Join(parts, ", ") + ")"
}

// query returns a SELECT or a set operation, whose last column is its mark.
func (g *generator) query(outer []source, depth int) (string, []column) {
	text, columns := g.arm(outer, depth, nil)
	if g.chance(15) {
		other, _ := g.arm(outer, depth, columns)
		text = "(" + text + ") " + pick(g, "UNION", "UNION ALL", "UNION ALL", "EXCEPT", "INTERSECT") + " (" + other + ")"
	}
	return text, columns
}

// arm returns one SELECT, with columns of the same domains as like if it can.
func (g *generator) arm(outer []source, depth int, like []column) (string, []column) {
	from, rows := g.from(outer, depth)
	var columns []column
	var expressions, list []string
	for i := 0; like == nil && i < 3 || i < len(like); i++ {
		candidates := qualified(rows, "")
		if like != nil && len(qualified(rows, like[i].domain)) > 0 {
			candidates = qualified(rows, like[i].domain)
		}
		c := pick(g, candidates...)
		columns = append(columns, column{fmt.Sprint("c", i), c.domain})
		expressions, list = append(expressions, c.name), append(list, fmt.Sprintf("%s AS c%d", c.name, i))
	}
	mark, tail := marks(rows), ""
	switch g.IntN(20) {
	case 0:
		mark, tail = "max("+mark+")", " GROUP BY "+strings.Join(expressions, ", ")
	case 1:
		mark = "max(" + mark + ") OVER (" + pick(g, "", "PARTITION BY "+expressions[0]) + ")"
	case 2:
		tail = " ORDER BY 1 DESC, 2, 3, 4 LIMIT 2"
	case 3:
		mark = "max(" + mark + ")"
		for i := range list {
			list[i] = fmt.Sprintf("max(%s) AS c%d", expressions[i], i)
		}
	}
	return fmt.Sprintf("SELECT %s, %s AS mark FROM %s WHERE %s%s", strings.Join(list, ", "), mark, from, g.filter(rows, outer, depth), tail), columns
}

func (g *generator) from(outer []source, depth int) (string, []source) {
	text, first := g.item(outer, depth)
	rows := []source{first}
	for len(rows) < 3 && g.chance(40) {
		kind, visible := pick(g, "", "", "", "LEFT", "LEFT", "RIGHT", "FULL"), outer
		lateral := (kind == "" || kind == "LEFT") && g.chance(30)
		if lateral {
			visible = slices.Concat(rows, outer)
		}
		item, row := g.item(visible, depth)
		if lateral && strings.HasPrefix(item, "(") {
			item = "LATERAL " + item
		}
		on := g.equality(rows, []source{row})
		if rows = append(rows, row); g.chance(30) {
			connective := pick(g, " AND ", " AND ", " OR ")
			if kind == "FULL" { // PostgreSQL needs an equality to join by
				connective = " AND "
			}
			on += connective + g.condition(rows, 0)
		}
		text += " " + kind + " JOIN " + item + " ON " + on
	}
	return text, rows
}

func (g *generator) item(outer []source, depth int) (string, source) {
	s := pick(g, tables()...)
	switch {
	case len(g.ctes) > 0 && g.chance(50):
		s = pick(g, g.ctes...)
	case depth > 0 && g.chance(15):
		s.name, s.columns = g.query(outer, depth-1)
		s.name = "(" + s.name + ")"
	case g.chance(5):
		s.name = "(SELECT * FROM " + s.name + ")"
	}
	alias := g.alias()
	return s.name + " " + alias, source{alias, s.columns}
}

// equality compares columns of one domain, keys more often than labels.
func (g *generator) equality(left, right []source) string {
	var pairs []string
	for _, a := range qualified(left, "") {
		for _, b := range qualified(right, a.domain) {
			pairs = append(pairs, a.name+" = "+b.name)
			if a.domain != "label" {
				pairs = append(pairs, b.name+" = "+a.name, a.name+" = "+b.name)
			}
		}
	}
	if len(pairs) == 0 {
		return pick(g, qualified(left, "")...).name + " = " + pick(g, qualified(right, "")...).name
	}
	return pick(g, pairs...)
}

// filter returns a WHERE clause that often has what a scoped one would.
func (g *generator) filter(rows, outer []source, depth int) string {
	var parts []string
	if tenants := qualified(rows, "tenants"); len(tenants) > 0 && g.chance(60) {
		parts = append(parts, pick(g, tenants...).name+" = $1")
	}
	if len(outer) > 0 && g.chance(70) {
		parts = append(parts, g.equality(rows, outer))
	}
	if len(parts) == 0 || g.chance(50) {
		parts = append(parts, g.condition(slices.Concat(rows, outer), depth))
	}
	return strings.Join(parts, pick(g, " AND ", " AND ", " AND ", " AND ", " AND ", " OR "))
}

func (g *generator) condition(rows []source, depth int) string {
	c, tenants := pick(g, qualified(rows, "")...), qualified(rows, "tenants")
	switch n := g.IntN(100); {
	case n < 20:
		return "(" + g.condition(rows, depth) + pick(g, " AND ", " OR ") + g.condition(rows, depth) + ")"
	case n < 28:
		return "NOT (" + g.condition(rows, depth) + ")"
	case n < 50 && depth > 0:
		from, inner := g.from(rows, depth-1)
		selected := pick(g, append(qualified(inner, c.domain), pick(g, qualified(inner, "")...))...).name
		rest := " FROM " + from + " WHERE " + g.filter(inner, pick(g, rows, nil), depth-1) + ")"
		return pick(g, "EXISTS (SELECT 1", "NOT EXISTS (SELECT 1", "EXISTS (SELECT count(*)", c.name+" IN (SELECT "+selected,
			c.name+" IN (SELECT "+selected, c.name+" NOT IN (SELECT "+selected, c.name+" = (SELECT max("+selected+")") + rest
	case n < 80 && len(tenants) > 0:
		form := pick(g, "@ = $1", "@ = $1", "$1 = @", "@ <> $1", "@ = $2", "@ <> $2", "@ IN ($1)", "@ IN ($1, $2)",
			"@ = ANY (ARRAY[$1])", "(@ = $1 OR @ IS NULL)", "@ IS NULL", "@ IS NOT DISTINCT FROM $1", "@ IS DISTINCT FROM $1",
			"@ = COALESCE($1, @)", "COALESCE(@, $1) = $1", "CASE WHEN $2 = '' THEN @ = $1 ELSE true END", "@ >= $1")
		return strings.ReplaceAll(form, "@", pick(g, tenants...).name)
	case n < 88:
		return g.equality(rows, rows)
	}
	return pick(g, c.name+" <> 'x'", c.name+" = 'x'", c.name+" IS NULL", c.name+" IS NOT NULL", "true", "1 = 0")
}
