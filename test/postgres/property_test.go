// Package postgres_test checks the verdicts on SQL against a real PostgreSQL.
// The script run starts one and runs the test.
package postgres_test

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	_ "github.com/lib/pq"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

var (
	seed       = flag.Uint64("seed", 1, "seed of the generated statements")
	statements = flag.Int("statements", 5000, "how many statements to generate")
)

// foreignMark is in every row of tenant b. The statements run for tenant a.
const foreignMark = "[b]"

// Every statement returns the marks of the rows that it reads or changes.
func TestScopedStatementsStayWithinTheTenant(t *testing.T) {
	db := open(t)
	tables, err := schema.Scan("testdata", new(config.Config), nil)
	if err != nil {
		t.Fatal(err)
	}
	lowerer := sqltext.New(tables, words.New(nil, nil))
	args := ir.List(ir.Marked(ir.Mark(ir.Outer), "tenantID", ir.Param(0, "tenantID")), ir.Param(1, "other"))

	counts := map[string]int{}
	features := []string{" AND ", " OR ", "NOT ", " JOIN ", "LEFT JOIN", "IN (SELECT", "EXISTS", "WITH ", "UNION", "UPDATE ", "DELETE "}
	for i := range *statements {
		text, writes := (&generator{Rand: rand.New(rand.NewPCG(*seed, uint64(i)))}).statement()
		sites := lowerer.Sites(ir.Const(text), args)
		if len(sites) == 0 || sites[0].Is(ir.Unreadable) {
			t.Fatalf("statement %d was not read: %s", i, text)
		}
		rows := run(t, db, text, writes)
		leaks := slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, foreignMark) })
		scoped := !slices.ContainsFunc(sites, func(s ir.Site) bool { return !s.Is(ir.Shared) && !eval.Restricts(s.Filter, ir.Outer) })
		switch {
		case scoped && leaks:
			t.Errorf("statement %d is called scoped, but reaches the other tenant:\n%s", i, text)
		case leaks:
			counts["leaks"]++
		case scoped && len(rows) > 0 && slices.ContainsFunc(sites, func(s ir.Site) bool { return !s.Is(ir.Shared) }):
			counts["scoped"]++
			for _, feature := range features {
				if strings.Contains(text, feature) {
					counts[feature]++
				}
			}
		}
	}

	t.Logf("of %d statements: %v", *statements, counts)
	// Calling nothing scoped, or generating no leaks, would pass the test above.
	atLeast := func(what string, perThousand int) {
		if counts[what]*1000 < *statements*perThousand {
			t.Errorf("only %d of %d statements count as %q", counts[what], *statements, what)
		}
	}
	atLeast("scoped", 150)
	atLeast("leaks", 150)
	for _, feature := range features {
		atLeast(feature, 3)
	}
}

func open(t *testing.T) *sql.DB {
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
	definitions, err := os.ReadFile("testdata/schema.sql")
	if err != nil {
		t.Fatal(err)
	}
	// The tables live and die with the one connection. Foreign keys would stop most deletions.
	db.SetMaxOpenConns(1)
	script := "SET search_path = pg_temp;" + string(definitions) + rows() + "ANALYZE tenants, colors, boards, lanes, cards, notes; SET session_replication_role = replica"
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
