package statement

import (
	"regexp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A bulk insert is prepared without values, and each run of it adds one row.
var (
	bulkInsert = regexp.MustCompile(`(?is)^\s*insert\s+into\s+[^\s(]+\s*(\([^()]*\))?\s*(values)?\s*$`)
	bulkCopy   = regexp.MustCompile(`(?is)^\s*copy\s+(.*?)\s+from\s+stdin\s*$`)
)

// bulkHead returns the text of a bulk insert up to its values, or nil for any other text.
func bulkHead(text *ir.Term) *ir.Term {
	if whole, ok := text.Literal(); ok {
		text = ir.Const(bulkCopy.ReplaceAllString(whole, "INSERT INTO $1"))
	}
	var outline strings.Builder
	for _, part := range text.Parts() {
		constant, ok := part.Literal()
		if !ok {
			constant = "x"
		}
		outline.WriteString(constant)
	}
	switch m := bulkInsert.FindStringSubmatch(outline.String()); {
	case m == nil:
		return nil
	case m[2] == "":
		return builder.Text("{} VALUES", text)
	}
	return text
}

// bulkRow returns the insert of one row.
func bulkRow(head, values *ir.Term) *ir.Term {
	var bound []*ir.Term
	for _, value := range values.Items() {
		if value.Kind == ir.KindSpread {
			return builder.Text("{} ({})", head, ir.Opaque(value.Inner()))
		}
		bound = append(bound, sqltext.Bound(value))
	}
	return builder.Text("{} ({})", head, ir.Join(ir.List(bound...), ir.Const(", ")))
}

// copyIn returns the text of the bulk insert that pq's CopyIn or CopyInSchema makes.
func copyIn(call *ir.Term) *ir.Term {
	args := call.Arguments()
	table, columns := builder.Name(args[len(args)-2]), args[len(args)-1]
	if len(args) > 2 {
		table = builder.Text("{}.{}", builder.Name(args[0]), table)
	}
	return builder.Text("INSERT INTO {} ({})", table, ir.Join(columns.Untyped(), ir.Const(", ")))
}
