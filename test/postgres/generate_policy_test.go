package postgres_test

import (
	"fmt"
	"strings"
)

// security returns a migration that gives both tables policies, and declares a view.
func (g *generator) security() string {
	var script []string
	for _, table := range []string{"cards#", "notes#"} {
		var own []string
		if g.chance(93) {
			own = append(own, "ALTER TABLE @ ENABLE ROW LEVEL SECURITY")
		}
		if g.chance(50) {
			own = append(own, "ALTER TABLE @ FORCE ROW LEVEL SECURITY")
		}
		for i := range pick(g, 1, 1, 1, 2, 2, 3) {
			own = append(own, g.policy(fmt.Sprint("p", i), table))
		}
		if g.chance(10) {
			own = append(own, pick(g, "DROP POLICY p0 ON @", "ALTER POLICY p0 ON @ TO reports", "ALTER TABLE @ DISABLE ROW LEVEL SECURITY",
				"ALTER TABLE @ NO FORCE ROW LEVEL SECURITY"))
		}
		script = append(script, g.applied(own, table))
	}
	from := pick(g, "cards# c", "cards# c", "notes# c", "notes# n JOIN cards# c ON c.id = n.card_id", "cards# c WHERE "+strings.ReplaceAll(g.onCards(0), "cards#.", "c."))
	view := pick(g, "VIEW summary#", "VIEW summary#", "VIEW summary# WITH (security_invoker = true)", "VIEW summary# WITH (security_invoker = false)")
	return strings.Join(script, "") + "CREATE " + view + " AS SELECT c.mark FROM " + from + ";\n"
}

// applied writes statements on the table @ as they are, or in a loop.
func (g *generator) applied(statements []string, table string) string {
	if g.chance(85) {
		return strings.ReplaceAll(strings.Join(statements, ";\n"), "@", table) + ";\n"
	}
	loop := "DO $do$ DECLARE t text; BEGIN FOREACH t IN ARRAY ARRAY['" + table + "'] LOOP\n"
	for _, statement := range statements {
		loop += "EXECUTE format($f$" + strings.ReplaceAll(statement, "@", "%I") + "$f$, t);\n"
	}
	return loop + "END LOOP; END $do$;\n"
}

func (g *generator) policy(name, table string) string {
	condition := g.onCards
	if table == "notes#" {
		condition = g.onNotes
	}
	command := pick(g, "", "", "", "", "", " FOR ALL", " FOR SELECT", " FOR INSERT", " FOR UPDATE", " FOR DELETE")
	text := "CREATE POLICY " + name + " ON @"
	if name != "p0" && g.chance(50) {
		text += " AS RESTRICTIVE"
	}
	text += command + pick(g, "", "", "", "", "", " TO PUBLIC", " TO app", " TO app", " TO reports", " TO table_owner", " TO app, reports")
	if command != " FOR INSERT" {
		text += " USING (" + condition(1) + ")"
	}
	if takesCheck := command != " FOR SELECT" && command != " FOR DELETE"; command == " FOR INSERT" || takesCheck && g.chance(20) {
		text += " WITH CHECK (" + condition(1) + ")"
	}
	return text
}

// combined joins conditions at random, and otherwise returns one of the plain ones.
func (g *generator) combined(depth int, condition func(int) string, sound, unsound []string) string {
	switch n := g.IntN(100); {
	case depth > 0 && n < 25:
		return "(" + condition(depth-1) + pick(g, " AND ", " OR ") + condition(depth-1) + ")"
	case depth > 0 && n < 28:
		return "NOT (" + condition(depth-1) + ")"
	case g.chance(70):
		return pick(g, sound...)
	}
	return pick(g, append(unsound, "true", "false", "label = 'x'", "label IS NOT NULL", "me() IS NULL", "me() IS NOT NULL", "is_staff()",
		"current_setting('app.tenant') = ''", "EXISTS (SELECT FROM seats WHERE login = current_setting('app.login'))")...)
}

func (g *generator) onCards(depth int) string {
	return g.combined(depth, g.onCards, []string{
		"tenant_id = current_setting('app.tenant')", "cards#.tenant_id = me()", "(SELECT me()) = tenant_id", "mine(tenant_id)",
		"tenant_id IN (me())", "tenant_id = ANY (string_to_array(me(), ','))", "tenant_id = coalesce(me(), '')", "NOT (tenant_id <> me())",
	}, []string{
		"tenant_id IS NULL", "tenant_id IS NOT NULL", "tenant_id <> me()", "tenant_id >= me()", "tenant_id = 'b'", "tenant_id = default_tenant()",
		"tenant_id = coalesce(me(), tenant_id)", "tenant_id = coalesce(me(), 'b')", "coalesce(tenant_id, me()) = me()", "mine_or_all(tenant_id)",
		"tenant_id IS NOT DISTINCT FROM me()", "tenant_id IN (me(), 'b')", "mine(me())", "author = current_setting('app.login')", "seated(tenant_id)",
		"CASE WHEN is_staff() THEN true ELSE tenant_id = me() END", "CASE WHEN me() IS NULL THEN true ELSE tenant_id = me() END",
		"tenant_id IN (SELECT tenant_id FROM seats WHERE login = current_setting('app.login'))",
		"EXISTS (SELECT FROM seats s WHERE s.tenant_id = tenant_id AND s.tenant_id = me())",
	})
}

func (g *generator) onNotes(depth int) string {
	return g.combined(depth, g.onNotes, []string{
		"card_id IN (SELECT id FROM cards#)", "card_id IN (SELECT id FROM cards# WHERE " + g.onCards(0) + ")",
		"EXISTS (SELECT FROM cards# c WHERE c.id = notes#.card_id)", "(SELECT tenant_id FROM cards# WHERE id = card_id) = me()",
	}, []string{
		"card_id NOT IN (SELECT id FROM cards#)", "EXISTS (SELECT FROM cards# WHERE tenant_id = me())",
		"EXISTS (SELECT FROM cards# c WHERE c.label = notes#.label)", "EXISTS (SELECT count(*) FROM cards# WHERE id = card_id)",
	})
}

// unfiltered returns a statement that names no tenant, or the wrong one.
func (g *generator) unfiltered() string {
	return pick(g,
		"SELECT mark FROM cards#", "SELECT mark FROM cards# c WHERE c.label = 'x'", "SELECT mark FROM notes#",
		"SELECT mark FROM summary#", "SELECT mark FROM summary#",
		"SELECT n.mark, c.mark FROM notes# n "+pick(g, "", "", "LEFT", "RIGHT")+" JOIN cards# c ON "+pick(g, "c.id = n.card_id", "c.id = n.card_id", "c.label = n.label"),
		"SELECT mark FROM notes# WHERE card_id "+pick(g, "", "", "NOT")+" IN (SELECT id FROM cards#)",
		"UPDATE cards# SET label = 'changed'", "UPDATE notes# SET label = 'changed'",
		"DELETE FROM cards#", "DELETE FROM notes#", "DELETE FROM notes# USING cards# c WHERE c.id = card_id",
		"INSERT INTO cards# VALUES ('new', "+pick(g, "'a'", "'b'", "NULL")+", 'pat', 'x', 'new')",
		"INSERT INTO notes# VALUES ('new', "+pick(g, "'a1'", "'b1'")+", 'x', 'new')",
		"INSERT INTO cards# VALUES ('b1', me(), 'pat', 'x', 'new') ON CONFLICT (id) DO UPDATE SET tenant_id = me()",
		pick(g, "TRUNCATE notes#", "MERGE INTO cards# c USING (VALUES ('a1'), ('b1')) v (id) ON c.id = v.id WHEN MATCHED THEN DELETE"))
}
