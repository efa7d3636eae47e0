// Package postgres_test checks the verdicts on SQL against a real PostgreSQL.
// The script run starts one and runs the test.
package postgres_test

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	_ "github.com/lib/pq"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

var (
	seed       = flag.Uint64("seed", 1, "seed of the generated statements")
	statements = flag.Int("statements", 5000, "how many statements to generate")
	policies   = flag.Int("policies", 2000, "how many sets of policies to generate")
)

// foreignMark is in every row of tenant b. The statements run for tenant a.
const foreignMark = "[b]"

// Every statement returns the marks of the rows that it reads or changes.
func TestScopedStatementsStayWithinTheTenant(t *testing.T) {
	db := open(t)
	texts, writes := make([]string, *statements), make([]bool, *statements)
	for i := range texts {
		texts[i], writes[i] = newGenerator(i).statement()
	}
	verdicts := analyse(t, readFile(t, "testdata/schema.sql"), texts)

	counts := map[string]int{}
	features := []string{" AND ", " OR ", "NOT ", " JOIN ", "LEFT JOIN", "IN (SELECT", "EXISTS", "WITH ", "UNION", "UPDATE ", "DELETE "}
	for i, text := range texts {
		rows := run(t, db, text, writes[i])
		leaks := slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, foreignMark) })
		scoped := isSafe(verdicts[i])
		switch {
		case scoped && leaks:
			t.Errorf("statement %d is called scoped, but reaches the other tenant:\n%s", i, text)
		case leaks:
			counts["leaks"]++
		case scoped && len(rows) > 0 && slices.Contains(verdicts[i], finding.Scoped):
			counts["scoped"]++
			for _, feature := range features {
				if strings.Contains(text, feature) {
					counts[feature]++
				}
			}
		}
	}

	requireVariety(t, counts, *statements, "scoped", features)
}

// requireVariety fails a test that would pass by calling nothing safe, or by generating no leaks.
func requireVariety(t *testing.T, counts map[string]int, total int, safe string, features []string) {
	t.Helper()
	t.Logf("of %d cases: %v", total, counts)
	atLeast := func(what string, perThousand int) {
		if counts[what]*1000 < total*perThousand {
			t.Errorf("only %d of %d cases count as %q", counts[what], total, what)
		}
	}
	atLeast(safe, 150)
	atLeast("leaks", 150)
	for _, feature := range features {
		atLeast(feature, 3)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// connect returns a database with one connection.
func connect(t *testing.T) *sql.DB {
	t.Helper()
	address := os.Getenv("TENANTVET_POSTGRES")
	if address == "" {
		t.Fatal("TENANTVET_POSTGRES is not set; start this test with test/postgres/run")
	}
	db, err := sql.Open("postgres", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	db.SetMaxOpenConns(1)
	return db
}

func open(t *testing.T) *sql.DB {
	t.Helper()
	db := connect(t)
	// The tables live and die with the one connection. Foreign keys would stop most deletions.
	script := "SET search_path = pg_temp;" + readFile(t, "testdata/schema.sql") + rows() + "ANALYZE tenants, colors, boards, lanes, cards, notes; SET session_replication_role = replica"
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
	return db
}

// rows returns the inserts of two tenants whose labels and lane ids collide.
// As the analysis assumes, a foreign key to tenant data stays within its tenant.
func rows() string {
	const shared = `
		INSERT INTO colors VALUES ('red', 'x', '[]'), ('blue', 'y', '[]');
		INSERT INTO boards VALUES ('template', NULL, 'x', '[]');`
	const owned = `
		INSERT INTO tenants VALUES ('@', 'x', '[@]');
		INSERT INTO boards VALUES ('@-board1', '@', 'x', '[@]'), ('@-board2', '@', 'y', '[@]');
		INSERT INTO lanes VALUES ('@', 'lane1', 'x', '[@]'), ('@', 'lane2', '@', '[@]');
		INSERT INTO cards VALUES ('@-card1', '@', '@-board1', 'lane1', 'red', 'x', '[@]'),
			('@-card2', '@', '@-board1', 'lane2', 'blue', 'y', '[@]'), ('@-card3', '@', '@-board2', 'lane1', 'red', '@', '[@]');
		INSERT INTO notes VALUES ('@-note1', '@-card1', 'x', '[@]'), ('@-note2', '@-card2', 'y', '[@]');`
	return shared + strings.ReplaceAll(owned, "@", "a") + strings.ReplaceAll(owned, "@", "b")
}

// run returns the rows of a statement as text, and undoes its changes.
func run(t *testing.T, db *sql.DB, text string, writes bool) []string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
	}
	if writes {
		_, err := db.Exec("BEGIN")
		must(err)
		defer func() {
			_, err := db.Exec("ROLLBACK")
			must(err)
		}()
	}
	// The server rejects a parameter that a statement does not use.
	result, err := db.Query(strings.NewReplacer("$1", "'a'::text", "$2", "'b'::text").Replace(text))
	must(err)
	columns, err := result.Columns()
	must(err)
	var lines []string
	for result.Next() {
		cells := make([]sql.NullString, len(columns))
		targets := make([]any, len(cells))
		for i := range cells {
			targets[i] = &cells[i]
		}
		must(result.Scan(targets...))
		lines = append(lines, fmt.Sprint(cells))
	}
	must(result.Err())
	return lines
}
