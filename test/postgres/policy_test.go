package postgres_test

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lib/pq"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// In these texts a # follows the name of each table and view. The server has
// one of each; the analysis gets all cases at once, each with its own number there.
const (
	policyTables = `
		CREATE TABLE cards# (id text PRIMARY KEY, tenant_id text, author text, label text, mark text);
		CREATE TABLE notes# (id text PRIMARY KEY, card_id text REFERENCES cards#, label text, mark text);`
	policyCommons = `
		CREATE TABLE seats (tenant_id text, login text, PRIMARY KEY (tenant_id, login));
		CREATE FUNCTION me() RETURNS text LANGUAGE sql AS $$ SELECT nullif(current_setting('app.tenant'), '') $$;
		CREATE FUNCTION mine(t text) RETURNS bool LANGUAGE plpgsql AS $$ BEGIN RETURN t = me(); END $$;
		CREATE FUNCTION mine_or_all(text) RETURNS bool LANGUAGE sql RETURN $1 = me() OR me() IS NULL;
		CREATE FUNCTION default_tenant() RETURNS text LANGUAGE sql RETURN 'b';
		CREATE FUNCTION is_staff() RETURNS bool LANGUAGE sql RETURN current_setting('app.staff') = 'on';
		CREATE FUNCTION seated(t text) RETURNS bool LANGUAGE sql
			RETURN EXISTS (SELECT FROM seats WHERE tenant_id = t AND login = current_setting('app.login'));`

	// The program is app. The tables and views are table_owner's. The person has a seat in both tenants, and is staff.
	policySetup = `BEGIN; SET LOCAL session_replication_role = replica; SET LOCAL app.login = 'pat'; SET LOCAL app.staff = 'on';
		CREATE ROLE app; CREATE ROLE reports; CREATE ROLE table_owner;
		CREATE SCHEMA policies AUTHORIZATION table_owner; SET LOCAL search_path = policies; SET LOCAL ROLE table_owner;
		GRANT USAGE ON SCHEMA policies TO app; ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO app;` + policyTables + policyCommons + `
		INSERT INTO seats VALUES ('a', 'pat'), ('b', 'pat');
		INSERT INTO cards VALUES ('a1', 'a', 'pat', 'x', '[a]'), ('a2', 'a', 'sam', 'y', '[a]'),
			('b1', 'b', 'pat', 'x', '[b]'), ('b2', 'b', 'sam', 'y', '[b]'), ('template', NULL, 'sam', 'x', '[]');
		INSERT INTO notes VALUES ('an', 'a1', 'x', '[a]'), ('bn', 'b1', 'x', '[b]'), ('bm', 'b2', 'y', '[b]');
		RESET ROLE;`
	// othersRows changes when a row does that is not tenant a's.
	othersRows = `SELECT concat((SELECT string_agg(c::text, '' ORDER BY id) FROM cards c WHERE tenant_id IS DISTINCT FROM 'a'),
		(SELECT string_agg(n::text, '' ORDER BY id) FROM notes n WHERE card_id NOT LIKE 'a%'))`
)

func numbered(text, number string) string { return strings.ReplaceAll(text, "#", number) }

func TestExemptStatementsStayWithinTheTenant(t *testing.T) {
	migrations, texts := make([]string, *policies), make([]string, *policies)
	whole, numberedTexts := []string{policyCommons}, make([]string, *policies)
	for i := range migrations {
		g := newGenerator(i)
		migrations[i], texts[i] = g.security(), g.unfiltered()
		number := fmt.Sprint("_", i)
		whole, numberedTexts[i] = append(whole, numbered(policyTables+migrations[i], number)), numbered(texts[i], number)
	}
	verdicts := analyse(t, strings.Join(whole, "\n"), numberedTexts)

	server := policyServer{T: t, db: connect(t)}
	server.exec(numbered(policySetup, ""))
	defer server.exec("ROLLBACK")
	server.untouched = server.value(othersRows)

	counts := map[string]int{}
	features := []string{"RESTRICTIVE", " TO app", "FOR SELECT", "WITH CHECK", "FOREACH", "mine(", "EXISTS", "FROM summary", "INSERT INTO", "UPDATE cards", "DELETE FROM", "JOIN"}
	for i, text := range texts {
		leaks, works := server.try(numbered(migrations[i], ""), numbered(text, ""))
		switch safe := isSafe(verdicts[i]); {
		case safe && leaks:
			t.Errorf("case %d is called %v, but reaches the other tenant:\n%s%s", i, verdicts[i], migrations[i], text)
		case leaks:
			counts["leaks"]++
		case safe && works && slices.Contains(verdicts[i], finding.Exempt):
			counts["exempt"]++
			for _, feature := range features {
				if strings.Contains(migrations[i]+text, feature) {
					counts[feature]++
				}
			}
		}
	}
	requireVariety(t, counts, *policies, "exempt", features)
}

type policyServer struct {
	*testing.T
	db        *sql.DB
	untouched string
}

func (s policyServer) exec(script string) {
	s.Helper()
	if _, err := s.db.Exec(script); err != nil {
		s.Fatalf("%v\n%s", err, script)
	}
}

func (s policyServer) value(query string) (text string) {
	s.Helper()
	if err := s.db.QueryRow(query).Scan(&text); err != nil {
		s.Fatalf("%v\n%s", err, query)
	}
	return text
}

// try runs a statement for tenant a, and again with no tenant. It reports
// whether either reached another's rows, and whether the first reached any.
func (s policyServer) try(migration, text string) (leaks, works bool) {
	s.Helper()
	s.exec("SAVEPOINT bare; SET LOCAL ROLE table_owner;" + migration + "RESET ROLE; SAVEPOINT migrated")
	defer s.exec("ROLLBACK TO bare; RELEASE bare")
	for _, tenant := range []string{"a", ""} {
		s.exec("ROLLBACK TO migrated; SET LOCAL ROLE app; SET LOCAL app.tenant = '" + tenant + "'")
		seen, err := s.run(text)
		if refusal, ok := errors.AsType[*pq.Error](err); ok && slices.Contains([]string{"insufficient_privilege", "invalid_object_definition"}, refusal.Code.Name()) {
			continue // a policy refused the row, or refers to itself
		} else if err != nil {
			s.Fatalf("%v\n%s%s", err, migration, text)
		}
		s.exec("RESET ROLE")
		leaks = leaks || strings.Contains(seen, foreignMark) || s.value(othersRows) != s.untouched
		works = works || tenant != "" && seen != ""
	}
	return leaks, works
}

// run returns the marks that a query reads, or some text if a change touches a row.
// A change returns no rows, since that would bring in the policies for reading.
func (s policyServer) run(text string) (seen string, err error) {
	if strings.HasPrefix(text, "SELECT") {
		err := s.db.QueryRow("SELECT coalesce(string_agg(q::text, ''), '') FROM (" + text + ") q").Scan(&seen)
		return seen, err
	}
	result, err := s.db.Exec(text)
	if err != nil {
		return "", err
	}
	n, err := result.RowsAffected()
	return strings.Repeat("changed", int(n)), err
}
