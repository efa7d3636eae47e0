package setup

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/project/config"
)

func create(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// tables declares a table with the same columns for each name.
func tables(names, columns string) string {
	var b strings.Builder
	for name := range strings.FieldsSeq(names) {
		b.WriteString("CREATE TABLE " + name + " (" + columns + ");")
	}
	return b.String()
}

func TestInit(t *testing.T) {
	const merchantCode = `func MerchantFrom(ctx context.Context) int { return ctx.Value(0).(int) }
		func f(merchantID, id int); func g(merchantID, id int); func h(merchantID, id int)`
	for _, test := range []struct {
		name, sql, code string
		names, evidence []string
	}{{
		name: "a group wins over its users",
		sql:  "CREATE TABLE a (team_id int, user_id int); CREATE TABLE b (team_id int, user_id int); CREATE TABLE c (user_id int);",
		code: `func TeamID(ctx context.Context) int { return ctx.Value(0).(int) }
			func UserFrom(ctx context.Context) int { return ctx.Value(1).(int) }`,
		names:    []string{"team"},
		evidence: []string{"team: a column of 2 tables (a, b)", "by TeamID (svc/a.go:2)", "possible inner boundary, user", "declared in svc/db"},
	}, {
		name:  "users alone",
		sql:   "CREATE TABLE users (id int); CREATE TABLE a (user_id int);",
		names: []string{"user"},
	}, {
		name:  "an unusual word",
		sql:   "CREATE TABLE a (guild_id int); CREATE TABLE b (guild_id int); CREATE TABLE c (guild_id int);",
		names: []string{"guild"},
	}, {
		name: "an unusual group wins over its users and creators",
		sql: `CREATE TABLE users (id int); CREATE TABLE hub_users (hub_id int, user_id int);
			CREATE TABLE a (hub_id int, creator_id int, parent_id int); CREATE TABLE b (hub_id int, creator_id int, parent_id int);
			CREATE TABLE c (user_id int, creator_id int, parent_id int); CREATE TABLE d (creator_id int, parent_id int);`,
		code:     "func f(userID int); func g(userID int); func h(hubID int)",
		names:    []string{"hub"},
		evidence: []string{"has members in hub_users", "not chosen, user"},
	}, {
		name: "a column without id that leads keys",
		sql: `CREATE TABLE a (zone text, name text, PRIMARY KEY (zone, name)); CREATE TABLE b (zone text, name text, UNIQUE (zone, name));
			CREATE TABLE c (zone text, name text, colour text);`,
		names: []string{"zone"},
	}, {
		name: "run-together columns with a prefix",
		sql: `CREATE TABLE x_guild (f_ref int PRIMARY KEY); CREATE TABLE x_a (f_guildid int, f_valid int);
			CREATE TABLE x_b (f_guildid int, f_valid int); CREATE TABLE x_c (f_guildid int, f_valid int);`,
		names:    []string{"guild"},
		evidence: []string{"3 tables with a tenant column", "tenants themselves: x_guild"},
	}, {
		name: "a short key of the users",
		sql: `CREATE TABLE users (uid int PRIMARY KEY); CREATE TABLE accounts (account_id int PRIMARY KEY, uid int);
			CREATE TABLE a (uid int, account_id int); CREATE TABLE b (uid int); CREATE TABLE c (uid int);`,
		code:     "func f(uid, accountID int); func g(uid int); func h(uid int)",
		names:    []string{"uid"},
		evidence: []string{"tenants themselves: users"},
	}, {
		name: "foreign keys that are named as edges",
		sql: `CREATE TABLE users (id int PRIMARY KEY); CREATE TABLE crews (id int PRIMARY KEY); CREATE TABLE tokens (user_id int REFERENCES users);
			CREATE TABLE a (crew_as int REFERENCES crews, made_by int REFERENCES users); CREATE TABLE b (crew_bs int REFERENCES crews, made_by int REFERENCES users);
			CREATE TABLE c (crew_cs int REFERENCES crews, made_by int REFERENCES users);`,
		names:    []string{"crew"},
		evidence: []string{"3 tables with a tenant column: a, b, c"},
	}, {
		name: "the word that foreign keys use for their target",
		sql: `CREATE TABLE data_stores (id int PRIMARY KEY); CREATE TABLE a (ds_id int REFERENCES data_stores);
			CREATE TABLE b (ds_id int REFERENCES data_stores); CREATE TABLE c (home int REFERENCES data_stores);`,
		names: []string{"ds"},
	}, {
		name: "a foreign key that has a tenant word stays with that word",
		sql: `CREATE TABLE vaults (id int PRIMARY KEY); CREATE TABLE a (vault_id int REFERENCES vaults); CREATE TABLE b (vault_id int REFERENCES vaults);
			CREATE TABLE c (home_tenant_id int REFERENCES vaults);`,
		code: `func f(tenantID int, db *DB) { db.Where("vault_id = ?", tenantID); _ = Row{VaultID: tenantID} }
			func g(tenantID int, row *Row) { row.VaultID = tenantID }`,
		names: []string{"tenant", "vault"},
	}, {
		name:  "a plural is no spelling",
		code:  "func f(orgID, parentOrgID, organizationID, organizationsID string)",
		names: []string{"org", "organization"},
	}, {
		name:  "a name of two words",
		sql:   "CREATE TABLE a (business_unit_id int); CREATE TABLE b (business_unit_id int); CREATE TABLE c (business_unit_id int, unit_id int);",
		names: []string{"business_unit"},
	}, {
		name: "an abbreviation, known only from queries",
		code: `const a, b, c = "SELECT 1 FROM a WHERE coop_id = $1", "DELETE FROM b WHERE coop_id = $1", "SELECT 1 FROM c WHERE coop_id = $1"
			func f(cooperativeID int)`,
		names:    []string{"coop", "cooperative"},
		evidence: []string{"another spelling of coop"},
	}, {
		name: "one word in the code and another in the tables",
		sql:  "CREATE TABLE a (vault_id int); CREATE TABLE b (vault_id int);",
		code: `func f(tenantID int, db *DB) { db.Where("vault_id = ?", tenantID); _ = Row{VaultID: tenantID} }
			func g(tenantID int, row *Row) { row.VaultID = tenantID }`,
		names:    []string{"tenant", "vault"},
		evidence: []string{"vault: is given the same values as tenant"},
	}, {
		name: "projects within organisations",
		sql: `CREATE TABLE organisations (id int); CREATE TABLE organisation_members (organisation_id int, user_id int);
			CREATE TABLE projects (id int, organisation_id int);
			CREATE TABLE a (project_id int); CREATE TABLE b (project_id int); CREATE TABLE c (project_id int);`,
		code:     "func ProjectFrom(ctx context.Context) int { return ctx.Value(0).(int) }; func f(orgID int)",
		names:    []string{"organisation", "org", "project"},
		evidence: []string{"project: lies within organisation"},
	}, {
		name:     "organisations within projects that callers sign in to",
		sql:      tables("projects", "id int") + tables("organizations a b", "id int, project_id int") + tables("x y z", "organization_id int"),
		code:     "func ProjectFrom(ctx context.Context) int { return ctx.Value(0).(int) }; func OrganizationFrom(ctx context.Context) int { return ctx.Value(1).(int) }",
		names:    []string{"organization", "project"},
		evidence: []string{"project: contains organization"},
	}, {
		name: "a tenant's documents are no boundary",
		sql: `CREATE TABLE documents (id int, tenant_id int);
			CREATE TABLE a (document_id int); CREATE TABLE b (document_id int); CREATE TABLE c (document_id int);`,
		code:  "func f(tenantID, documentID int)",
		names: []string{"tenant"},
	}, {
		name:     "a column on far more tables, and on the other's too, is the outer boundary",
		sql:      tables("a b c d e f g", "zone_id int") + tables("merchants", "id int, zone_id int") + tables("x y z", "zone_id int, merchant_id int"),
		code:     merchantCode,
		names:    []string{"zone"},
		evidence: []string{"not chosen, merchant"},
	}, {
		name:  "a column on far more tables, but not on the other's",
		sql:   tables("a b c d e f g h i j", "zone_id int") + tables("x", "zone_id int, merchant_id int") + tables("y z", "merchant_id int"),
		code:  merchantCode,
		names: []string{"merchant"},
	}, {
		name:  "a person on every table is no outer boundary",
		sql:   tables("a b c d e f g h", "creator_id int") + tables("x y z", "creator_id int, merchant_id int"),
		code:  merchantCode,
		names: []string{"merchant"},
	}, {
		name: "what belongs to a tenant does not enclose it",
		sql: tables("a b c d e f g h i j k l", "order_id int") + tables("orders", "id int, merchant_id int") +
			tables("w x y z", "order_id int, merchant_id int"),
		code:  merchantCode,
		names: []string{"merchant"},
	}, {
		name:  "two spellings, and no schema",
		code:  "func f(orgID, parentOrgID, organizationID string)",
		names: []string{"org", "organization"},
	}, {
		name: "row-level security",
		sql: `CREATE TABLE a (tenant_id text); CREATE TABLE b (tenant_id text);
			ALTER TABLE a ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON a USING (tenant_id = current_user);`,
		names:    []string{"tenant"},
		evidence: []string{"enforcement: rls", "covers 1 table (a)", "not covered: b"},
	}, {
		name:     "a connection per tenant",
		code:     "func Open(tenantID string) *sql.DB { return pool[tenantID] }; func Close(tenantID string)",
		names:    []string{"tenant"},
		evidence: []string{"enforcement: connection", "Open (svc/a.go:2)"},
	}, {
		name:     "no evidence",
		code:     "func broken(",
		evidence: []string{"set tenant.names"},
	}, {
		name:     "names stay inside comments",
		sql:      "CREATE TABLE \"a\nstrict: true\" (tenant_id int); nonsense;",
		names:    []string{"tenant"},
		evidence: []string{"a?strict: true", "svc/db/1.sql:2: cannot read"},
	}} {
		t.Run(test.name, func(t *testing.T) {
			dir := create(t, map[string]string{"svc/go.mod": "module m", "svc/db/1.sql": test.sql, "svc/a.go": "package m\n" + test.code})
			var out strings.Builder
			if err := Init(dir, &out); err != nil {
				t.Fatal(err)
			}
			cfg, err := config.Load(filepath.Join(dir, config.FileName))
			if err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(cfg.Tenant.Names, test.names) || cfg.Strict || cfg.EnforcedBy != "" {
				t.Errorf("got %+v, want only the names %v", cfg, test.names)
			}
			for _, want := range test.evidence {
				if !strings.Contains(out.String(), want) {
					t.Errorf("the output lacks %q:\n%s", want, &out)
				}
			}
			if entries, _ := os.ReadDir(dir); len(entries) != 2 {
				t.Errorf("left behind %v", entries)
			}
		})
	}
}

func TestInitNeverOverwrites(t *testing.T) {
	for _, name := range config.FileNames() {
		dir := create(t, map[string]string{"go.mod": "module m", "sub/a.go": "package sub", name: "mine"})
		for _, err := range []error{Init(dir, io.Discard), Init(filepath.Join(dir, "sub"), io.Discard), writeNew(filepath.Join(dir, name), "new")} {
			if err == nil || !strings.Contains(err.Error(), name+" already exists") {
				t.Errorf("got %v", err)
			}
		}
		if data, _ := os.ReadFile(filepath.Join(dir, name)); string(data) != "mine" {
			t.Errorf("%s now holds %q", name, data)
		}
	}
}

func TestInitNeedsGoCode(t *testing.T) {
	if err := Init(t.TempDir(), io.Discard); err == nil || !strings.Contains(err.Error(), "no Go module") {
		t.Errorf("got %v", err)
	}
}
