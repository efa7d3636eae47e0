package sqltext_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func TestRunTogetherIDs(t *testing.T) {
	l := migrated(t, "CREATE TABLE pins (id int PRIMARY KEY, f_orgid int, f_cardid int, f_thingid int, f_label text)")
	const pins = "read pins: f_orgid/Tenant=T; "
	for on, want := range map[string]string{
		"id = f_cardid":    pins + "read cards: f_orgid/Tenant=T",
		"id = f_thingid":   pins + "read cards: opaque(join)",
		"author = f_label": pins + "read cards: any",
	} {
		statement := "SELECT 1 FROM pins JOIN cards ON cards." + on + " WHERE f_orgid = $1"
		if got := describe(l.Sites(ir.Const(statement), ir.List(tenant))); got != want {
			t.Errorf("%s\n got %s\nwant %s", statement, got, want)
		}
	}
}
