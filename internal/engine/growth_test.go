package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
)

func repeated(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

// BenchmarkGrowth runs each input at a tenth of its size and whole. The whole
// should take at most 15 times as long.
func BenchmarkGrowth(b *testing.B) {
	const leak = "func Leak(db DB, tenantID string) { db.Query(`SELECT body FROM notes`) }\n"
	for _, input := range []struct {
		name   string
		size   int
		source func(n int) string
	}{
		{"suppressions", 10000, func(n int) string {
			return repeated(n, "func F%d(db DB, tenantID string) {\n//tenantvet:allow query it is public\ndb.Query(`SELECT body FROM notes`)\n}\n")
		}},
		{"statements", 5000, func(n int) string {
			return "func F(db DB, tenantID string) {\n" + repeated(n, "db.Query(`SELECT body FROM notes WHERE tenant_id = $1 AND body = '%d'`, tenantID)\n") + "}\n"
		}},
		{"guarded statements", 5000, func(n int) string {
			const statement = "if len(db.Query(`SELECT body FROM notes WHERE tenant_id = $1 AND id = '%d'`, tenantID)) == 0 { return }\n"
			return "func F(db DB, tenantID string) {\n" + repeated(n, statement) + "}\n"
		}},
		{"switch", 5000, func(n int) string {
			return "func F(db DB, tenantID string, kind int) []string {\nvar body string\nswitch kind {\n" + repeated(n, "case %[1]d: body = `b%[1]d`\n") +
				"}\nreturn db.Query(`SELECT body FROM notes WHERE tenant_id = $1 AND body = $2`, tenantID, body)\n}\n"
		}},
		{"switch of statements", 5000, func(n int) string {
			const arm = "case %[1]d: return db.Query(`SELECT body FROM notes WHERE tenant_id = $1 AND body = '%[1]d'`, tenantID)\n"
			return "func F(db DB, tenantID string, kind int) []string {\nswitch kind {\n" + repeated(n, arm) + "}\nreturn nil\n}\n"
		}},
	} {
		for _, n := range []int{input.size / 10, input.size} {
			b.Run(fmt.Sprintf("%s/%d", input.name, n), func(b *testing.B) {
				source := "package app\n" + leak + input.source(n)
				for b.Loop() {
					project, pkg := sourcetest.Lower(b, source)
					if result := check(b, project, pkg); len(result.Findings) != 1 || len(result.Problems) > 0 {
						b.Fatalf("got %d findings and the problems %v, want the one leak", len(result.Findings), result.Problems)
					}
				}
			})
		}
	}
}
