package sqltext_test

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func testSchema() *schema.Schema {
	s := &schema.Schema{Tables: map[string]*schema.Table{}}
	add := func(name string, class schema.Class, columns, primary string, unique ...string) *schema.Table {
		t := &schema.Table{Name: name, Class: class, Columns: strings.Fields(columns), Ordered: true, Primary: strings.Fields(primary), Scopes: map[string]ir.Boundary{}}
		for _, column := range t.Columns {
			switch column {
			case "org_id":
				t.Scopes[column] = ir.Outer
			case "user_id":
				t.Scopes[column] = ir.Inner(0)
			}
		}
		for _, key := range unique {
			t.Unique = append(t.Unique, strings.Fields(key))
		}
		s.Tables[name] = t
		return t
	}
	refer := func(t *schema.Table, columns, parent, key string) {
		t.Parents = append(t.Parents, schema.ForeignKey{Columns: strings.Fields(columns), Table: parent, Key: strings.Fields(key)})
	}
	add("orgs", schema.Root, "id name", "id")
	add("colors", schema.Shared, "id name", "id")
	add("boards", schema.Owned, "id org_id slug token name", "id", "org_id slug", "token")
	cards := add("cards", schema.Owned, "id org_id board_id color_id title emb meta", "id")
	refer(cards, "board_id", "boards", "id")
	refer(cards, "color_id", "colors", "id")
	refer(add("notes", schema.Child, "id card_id body", "id"), "card_id", "cards", "id")
	add("stars", schema.Owned, "org_id user_id card_id", "org_id user_id card_id")
	add("lanes", schema.Owned, "org_id id name", "org_id id")
	refer(add("rules", schema.Owned, "id org_id lane_id kind ref", "id", "org_id kind ref"), "org_id lane_id", "lanes", "org_id id")
	return s
}

func newLowerer() *sqltext.Lowerer {
	return sqltext.New(testSchema(), words.New(nil, []string{"user"}))
}

var (
	tenant = ir.Marked(ir.Mark(ir.Outer), "orgID", ir.Param(0, "T"))
	x      = ir.Param(1, "x")
	y      = ir.Param(2, "y")
	hole   = ir.Param(3, "H")
)

// text concatenates strings and terms.
func text(parts ...any) *ir.Term {
	terms := make([]*ir.Term, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case string:
			terms[i] = ir.Const(part)
		case *ir.Term:
			terms[i] = part
		}
	}
	return ir.Concat(terms...)
}

func describe(sites []ir.Site) string {
	lines := make([]string, len(sites))
	for i, site := range sites {
		line := []string{"read", "search", "insert", "update", "delete"}[site.Action] + " " + site.Name
		for _, flag := range []struct {
			flag ir.SiteFlag
			name string
		}{{ir.Shared, "shared"}, {ir.Enforced, "enforced"}, {ir.Like, "like"}, {ir.Unreadable, "unreadable"},
			{ir.SessionWide, "session"}, {ir.Root, "root"}, {ir.Upsert, "upsert"}, {ir.Unlisted, "unlisted"}} {
			if site.Is(flag.flag) {
				line += "+" + flag.name
			}
		}
		if site.Partition != nil {
			line += " in " + show(site.Partition)
		}
		lines[i] = line + ": " + show(site.Filter)
	}
	return strings.Join(lines, "; ")
}

func show(t *ir.Term) string {
	t = t.Bare()
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = show(arg)
	}
	switch {
	case t.Is(ir.Anything):
		return "any"
	case t.Is(ir.Nothing):
		return "none"
	case t.Kind == ir.KindEquals:
		return t.Text + showClass(ir.Column(t.Num)) + "=" + args[0]
	case t.Kind == ir.KindOpaque && len(args) == 2:
		return "replaceable(" + strings.Join(args, ", ") + ")"
	case t.Kind == ir.KindConst:
		return "'" + t.Text + "'"
	case t.Kind == ir.KindField:
		return args[0] + "." + t.Text
	case len(args) == 0 && t.Text != "":
		return t.Text
	}
	return fmt.Sprintf("%s(%s)", ir.New(t.Kind, 0, ""), strings.Join(args, ", "))
}

func showClass(c ir.Column) string {
	var s string
	for i, letter := range []string{"Tenant", "Inner", 8: "Row", "Parent", "Global", "Local", "Schemaless", "Spliced"} {
		if c&(1<<i) != 0 {
			s += "/" + letter
		}
	}
	return s
}

func describeReturns(sites []ir.Site) string {
	lines := make([]string, len(sites))
	for i, site := range sites {
		lines[i] = "?"
		if site.Returns != nil {
			var columns []string
			for _, column := range site.Returns.Items() {
				columns = append(columns, cmp.Or(column.Text, "_")+showClass(column.Column()))
			}
			lines[i] = strings.Join(columns, " ")
		}
	}
	return strings.Join(lines, "; ")
}
