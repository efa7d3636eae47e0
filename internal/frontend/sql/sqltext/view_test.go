package sqltext_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func TestKeysOfViews(t *testing.T) {
	const (
		tied   = " FROM cards c LEFT JOIN notes n ON n.card_id = c.id"
		joined = "SELECT 1 FROM cards JOIN v ON v.whose = cards.id WHERE cards.org_id = $1"
		cards  = "read cards: " + scoped + "; "
	)
	for name, test := range map[string]struct{ migration, want string }{
		"a renamed key":         {"CREATE VIEW v AS (SELECT n.*, c.id AS whose" + tied + ")", "read v: " + scoped},
		"a renamed foreign key": {"CREATE VIEW v AS SELECT card_id, card_id AS whose FROM notes", "read v: " + scoped},
		"listed names":          {"CREATE VIEW v (card_id, whose) AS SELECT n.card_id, c.id" + tied, "read v: " + scoped},
		"a view of a view":      {"CREATE VIEW w AS SELECT n.*, c.id AS x" + tied + "; CREATE VIEW v AS SELECT card_id, x AS whose FROM w", "read v: " + scoped},
		"no other sign":         {"CREATE VIEW v AS SELECT id AS whose, author FROM cards", "read v+unlisted: " + scoped},

		"others' rows beside it":   {"CREATE VIEW v AS SELECT n.*, c.id AS whose FROM cards c, notes n", "read v: any"},
		"a total over all":         {"CREATE VIEW v AS SELECT card_id, card_id AS whose, (SELECT count(*) FROM seats) AS n FROM notes", "read v: any"},
		"names listed otherwise":   {"CREATE VIEW v (card_id, whose) AS SELECT c.id AS whose, c.author" + tied, "read v: any"},
		"a computed column":        {"CREATE VIEW v AS SELECT n.*, c.id + 1 AS whose" + tied, "read v: any"},
		"different keys in arms":   {"CREATE VIEW v AS SELECT card_id, card_id AS whose FROM notes UNION SELECT card_id, id FROM notes", "read v: any"},
		"a view that reads itself": {"CREATE VIEW v AS SELECT card_id, whose FROM v, notes", "read v: any"},
	} {
		if got := describe(migrated(t, test.migration).Sites(ir.Const(joined), ir.List(tenant))); got != cards+test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, cards+test.want)
		}
	}
}
