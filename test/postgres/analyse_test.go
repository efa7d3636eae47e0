package postgres_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// analyse returns the verdicts on each statement, in a module that runs it for a tenant.
func analyse(t *testing.T, migration string, statements []string) [][]finding.Verdict {
	t.Helper()
	const header = "package m\nimport \"database/sql\"\n"
	var source strings.Builder
	source.WriteString(header)
	for i, text := range statements {
		fmt.Fprintf(&source, "func Run%d(tx *sql.Tx, tenantID, other string) (*sql.Rows, error) { return tx.Query(%q, tenantID, other) }\n", i, text)
	}
	dir := t.TempDir()
	for name, content := range map[string]string{"go.mod": "module example.com/m\ngo 1.26\n", "m.go": source.String(), "schema.sql": migration} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	out, err := workspace.Run(t.Context(), workspace.Options{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	if len(out.Skipped)+len(out.Problems) > 0 {
		t.Fatalf("not everything was read: %v %v", out.Skipped, out.Problems)
	}
	verdicts := make([][]finding.Verdict, len(statements))
	for _, access := range out.Accesses {
		i := access.Pos.Line - 1 - strings.Count(header, "\n")
		verdicts[i] = append(verdicts[i], access.Verdict)
	}
	return verdicts
}

// isSafe reports whether a statement passes even under strict.
func isSafe(verdicts []finding.Verdict) bool {
	return !slices.Contains(verdicts, finding.Unscoped) && !slices.Contains(verdicts, finding.Unknown)
}
