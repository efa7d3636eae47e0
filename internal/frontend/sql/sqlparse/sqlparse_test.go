package sqlparse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
)

// holed turns each ~ into a hole.
func holed(text string) string { return strings.ReplaceAll(text, "~", string(sqlparse.HoleMark)) }

func TestRoles(t *testing.T) {
	type roles = []sqlparse.Role
	const (
		value, list, name = sqlparse.Value, sqlparse.List, sqlparse.Name
		loose, bracketed  = sqlparse.Condition, sqlparse.Bracketed
	)
	for text, want := range map[string]roles{
		`SELECT ?, ?2, :a, @b, $c, {d:UInt8}, $~`:                  {sqlparse.Positional, sqlparse.Numbered, sqlparse.Named, sqlparse.Named, sqlparse.Named, sqlparse.Named, sqlparse.Uncounted},
		`SELECT '?', "?", a::text, b[1:n], c @> d, $$?$$ -- ?`:     nil,
		`SELECT a ? 'k', a ?| b, a$$b, '1'::interval, 2 FROM t`:    nil,
		`SELECT DISTINCT ON (a) ~, CASE ~ END FROM t ORDER BY a ~`: {sqlparse.Ignored, value, sqlparse.Ignored},
		`SELECT 1 FROM ~.t_~ WHERE a = '%~%' AND b IN (~)`:         {name, name, value, list},
		`SELECT 1 FROM t WHERE ~ AND (~) AND a ~ 1`:                {loose, bracketed, sqlparse.Operator},
		`SELECT 1 FROM t WHERE a BETWEEN ~ AND ~ ~ LIMIT 1`:        {value, value, loose},
		`SELECT 1 FROM t JOIN u ON t.a = u.a ~ ORDER BY 1`:         {loose},
		`SELECT 1 FROM t ~ WHERE EXISTS (~) UNION ~`:               {bracketed, sqlparse.Query, sqlparse.Query},
		`INSERT INTO t (a, ~) VALUES ~ ON CONFLICT ~`:              {name, list, name},
		`SELECT any(a) FROM t JOIN u USING a WHERE table = ~`:      {value},
	} {
		script, err := sqlparse.Parse(holed(text), dialect.Unknown)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		var got roles
		for _, slot := range script.Slots {
			got = append(got, slot.Role)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got roles %v, want %v", text, got, want)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"SELEKT 1":           `"selekt"`,
		"SELECT 'a":          "the quote ' is not closed",
		"SELECT /* a":        "a comment is not closed",
		"SELECT $a$ b":       "starts with $a$ is not closed",
		"SELECT 1; SELECT )": `")"`,
		"SELECT " + strings.Repeat("(", sqlparse.MaxDepth+1): "nested more than",
		strings.Repeat(" ", sqlparse.MaxLength+1):            "longer than",
	} {
		if _, err := sqlparse.Parse(text, dialect.Unknown); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want an error with %s", text, err, want)
		}
	}
}

func TestSpelling(t *testing.T) {
	script, err := sqlparse.Parse("\ufeffSELECT \"parentId\", OWNER_ID\r\nFROM t", dialect.Unknown)
	if err != nil {
		t.Fatal(err)
	}
	if got := script.Spelling("parentid") + " " + script.Spelling("owner_id"); got != "parentId owner_id" {
		t.Errorf("got %s", got)
	}
}

// FuzzParse checks that each slot points at the marks that it was made from.
func FuzzParse(f *testing.F) {
	f.Add("SELECT /* ~ */ '~a~', x_~ FROM `~` WHERE a = $~ AND \x01 -- ~\n ~")
	f.Add(`REPLACE t SET a = 'it\'s', b = :b; ALTER TABLE d.t ON CLUSTER c UPDATE a = ? WHERE ~`)
	f.Add("UPDATE a JOIN b SET a.x = INTERVAL ? DAY, y = f(1)(2) PREWHERE c WHERE d LIMIT 1, 2; SET a TO ~")
	f.Fuzz(func(t *testing.T, text string) {
		text = holed(text)
		script, err := sqlparse.Parse(text, dialect.Unknown)
		if err != nil {
			return
		}
		marks := func(s string) int {
			return strings.Count(s, string(sqlparse.HoleMark)) + strings.Count(s, string(sqlparse.BoundMark))
		}
		next := 0
		for _, slot := range script.Slots {
			if slot.Role < sqlparse.Bound {
				continue
			}
			if slot.Index < next || marks(slot.Text) == 0 {
				t.Fatalf("slot %+v overlaps the one before, or has no mark", slot)
			}
			next = slot.Index + marks(slot.Text)
		}
		if next > marks(text) {
			t.Fatalf("the slots use %d marks of %d", next, marks(text))
		}
	})
}
