package config

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

const sample = `tenant:
  names: [account]
  inner: [user]
strict: true
isolation: namespace
enforced-by: rls
rules:
  disable: [signature]
calls:
  - package: example.com/kv
    symbols: [Client.Get]
    role: cache-read
    key: [0.Name]
`

func sampleConfig() *Config {
	return &Config{
		Tenant: Tenant{Names: []string{"account"}, Inner: []string{"user"}},
		Strict: true, Isolation: ByNamespace, EnforcedBy: ByRLS, Rules: Rules{Disable: []rule.Name{rule.Signature}},
		Calls: []catalog.Entry{{Package: "example.com/kv", Symbols: []string{"Client.Get"}, Role: catalog.CacheRead, Key: []catalog.Slot{"0.Name"}}},
		Dir:   "dir",
	}
}

func TestSpellingDoesNotMatter(t *testing.T) {
	for name, text := range map[string]string{
		"clean":       sample,
		"Windows":     "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":      "\xff\xfe" + strings.Join(strings.Split(sample, ""), "\x00") + "\x00",
		"letter case": strings.NewReplacer("tenant:", "Tenant:", "enforced-by: rls", "ENFORCED-BY: RLS", "true", "Yes", "signature", "Signature", "cache-read", "Cache-Read").Replace(sample),
		"quotes":      strings.NewReplacer("strict: true", `"strict": "true"`, "account", "'account'").Replace(sample),
		"markers":     "---\n" + sample + "---\n",
		"empty keys":  sample + "schema:\nexclude:\n",
	} {
		if got, err := Parse([]byte(text), "f", "dir"); err != nil || !reflect.DeepEqual(got, sampleConfig()) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"\nstrickt: true":                                  `f:2: unknown key "strickt"; did you mean "strict"?`,
		"tenant:\n  name: [a]":                             `f:2: tenant: unknown key "name"; did you mean "names"?`,
		"tenant:\n  qqq: 1":                                `want one of names, inner, types`,
		"names: [a]":                                       `write "names:" indented under "tenant:"`,
		"tenant.names: [a]":                                `write "names:" indented under "tenant:"`,
		"tenant:\n  strict: true":                          `f:2: tenant: unknown key "strict"; it belongs at the top level`,
		"strict: true\nStrict: false":                      `f:2: key "strict" is already set on line 1`,
		"strict: ture":                                     `f:1: strict: found "ture"; did you mean "true"?`,
		"tenant: account":                                  `f:1: tenant: found "account"; want keys with values`,
		"tenant:\n  names: account":                        `f:2: tenant.names: found "account"; want a list, such as [account]`,
		"isolation: [filter]":                              `f:1: isolation: found a list; want a single value`,
		"\n\nisolation: namespaces":                        `f:3: isolation: unknown value "namespaces"; did you mean "namespace"?`,
		"enforced-by: hooks":                               `did you mean "hook"?`,
		"rules:\n  enable:\n  - query\n  - cachekeys":      `f:4: rules.enable[1]: unknown rule "cachekeys"; did you mean "cachekey"?`,
		"rules: {enable: [query], disable: [query]}":       `"query" is also in rules.enable`,
		"exclude: ['a/[']":                                 `f:1: exclude[0]: "a/[" is not a valid glob`,
		"exclude: [tools/...]":                             `did you mean "tools/**"?`,
		`exclude: ['a\b']`:                                 `separate directories with /`,
		"exclude:\n  - **/gen":                             `f:2: not valid YAML`,
		"tenant:\n  names: ['a, b']":                       `f:2: tenant.names[0]: found "a, b"; want a single word`,
		"tenant:\n  names:\n  -\n":                         `f:3: tenant.names[0]: found ""`,
		"tenant:\n  inner: [a, b, c, d, e, f, g, h]":       `f:2: tenant.inner: has 8 words; at most 7`,
		"tenant:\n  inner: [workspace]":                    `"workspace" is already a name of the tenant`,
		"tenant:\n  inner: [user, UserID]":                 `"UserID" is listed twice`,
		"tenant:\n  accessors: [TenantOf]":                 `f:2: tenant.accessors[0]: found "TenantOf"; want a symbol`,
		"calls:\n- package: p\n  role: search":             `f:2: calls[0]: symbols is missing`,
		"calls:\n- package: p\n  role: serch":              `f:3: calls[0].role: unknown role "serch"; did you mean "search"?`,
		"tenant:\n\tnames: [a]":                            `f:2: YAML does not allow tabs`,
		"strict: true\n---\nstrict: false":                 `f:2: a second YAML document`,
		"PK\x03\x04\x00\x00.":                              `f: not a text file`,
		"tenant: &t\n  names: *t":                          `want a list`,
		"strict: 1\n" + strings.Repeat("unknown: 1\n", 50): `f: and 41 more errors`,
	} {
		if _, err := Parse([]byte(text), "f", "."); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestFromSettings(t *testing.T) {
	cfg, err := FromSettings(map[string]any{"tenant": map[string]any{"names": []any{"team"}}, "strict": true}, "dir")
	if want := (&Config{Tenant: Tenant{Names: []string{"team"}}, Strict: true, Dir: "dir"}); err != nil || !reflect.DeepEqual(cfg, want) {
		t.Errorf("got %+v, %v", cfg, err)
	}
	if cfg, err := FromSettings(nil, "dir"); err != nil || !reflect.DeepEqual(cfg, &Config{Dir: "dir"}) {
		t.Errorf("no settings: got %+v, %v", cfg, err)
	}
	const want = `tenantvet settings: unknown key "strikt"; did you mean "strict"?`
	if _, err := FromSettings(map[string]any{"strikt": true}, "dir"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if err := (&Config{Isolation: "none"}).Validate(); err == nil {
		t.Error("Validate accepts an unknown isolation")
	}
}

func TestFind(t *testing.T) {
	root := t.TempDir()
	module := filepath.Join(root, "a", "b")
	if cfg, err := Find(module); err != nil || !reflect.DeepEqual(cfg, &Config{Dir: module}) {
		t.Errorf("no file: got %+v, %v", cfg, err)
	}
	write := func(name string) {
		if err := os.WriteFile(filepath.Join(root, name), []byte("strict: true"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write(".tenantvet.yaml")
	if cfg, err := Find(module); err != nil || !reflect.DeepEqual(cfg, &Config{Strict: true, Dir: root, File: filepath.Join(root, ".tenantvet.yaml")}) {
		t.Errorf("a file above: got %+v, %v", cfg, err)
	}
	write(".tenantvet.yml")
	if _, err := Find(module); err == nil || !strings.Contains(err.Error(), "keep one") {
		t.Errorf("two files: got %v", err)
	}
}

func TestExcludes(t *testing.T) {
	dir := t.TempDir()
	cfg := &Config{Dir: dir, Exclude: []string{"*_gen.go", "./tools/", "cmd/*/debug.go", "mocks"}}
	for file, want := range map[string]bool{
		"a_gen.go": true, "x/y/a_gen.go": true, "tools/x/a.go": true, "cmd/a/debug.go": true, "x/mocks/a.go": true,
		"a.go": false, "x/tools/a.go": false, "cmd/a/b/debug.go": false, "toolsmith/a.go": false, "../mocks/a.go": false,
	} {
		if got := cfg.Excludes(filepath.Join(dir, file)); got != want {
			t.Errorf("%s: got %v", file, got)
		}
	}
}

func TestDigest(t *testing.T) {
	renamed, changed := sampleConfig(), sampleConfig()
	renamed.File, changed.Calls[0].Remote = "other.yml", true
	if renamed.Digest() != sampleConfig().Digest() || changed.Digest() == sampleConfig().Digest() {
		t.Error("the digest must follow the content alone")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		if cfg, err := Parse([]byte(text), "f", "."); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("the error does not name the file: %v", err)
		} else if err == nil && cfg.Validate() != nil {
			t.Errorf("Parse accepts what Validate does not: %v", cfg.Validate())
		}
	})
}
