package baseline

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

func query(line int) finding.Finding {
	return finding.Finding{
		Rule: rule.Query, Kind: rule.Unrestricted, Package: "example.com/shop/store", Function: "Docs.List", Subject: "documents",
		Pos: finding.Position{File: "/shop/store/docs.go", Line: line}, Message: "query on <documents> is not restricted",
	}
}

func cacheKey() finding.Finding {
	return finding.Finding{
		Rule: rule.CacheKey, Kind: rule.KeyLacksTenant, Package: "example.com/shop/cache", Function: "Answers.Get", Subject: "a.entries",
		Message: "key of a.entries lacks the tenant",
	}
}

func TestIdentity(t *testing.T) {
	b := New([]finding.Finding{query(10)})
	for _, test := range []struct {
		name     string
		change   func(*finding.Finding)
		accepted bool
	}{
		{"line", func(f *finding.Finding) { f.Pos.Line = 99 }, true},
		{"file", func(f *finding.Finding) { f.Pos.File = "/elsewhere/list.go" }, true},
		{"message", func(f *finding.Finding) { f.Message = "reworded" }, true},
		{"rule", func(f *finding.Finding) { f.Rule = rule.Ownership }, false},
		{"kind", func(f *finding.Finding) { f.Kind = rule.Escaped }, false},
		{"package", func(f *finding.Finding) { f.Package += "2" }, false},
		{"function", func(f *finding.Finding) { f.Function = "Docs.Count" }, false},
		{"subject", func(f *finding.Finding) { f.Subject = "invoices" }, false},
	} {
		f := query(10)
		test.change(&f)
		if accepted := len(b.Match([]finding.Finding{f}, nil).Fresh) == 0; accepted != test.accepted {
			t.Errorf("with another %s, accepted = %t", test.name, accepted)
		}
		if same := Fingerprint(f) == Fingerprint(query(10)); same != test.accepted {
			t.Errorf("with another %s, same fingerprint = %t", test.name, same)
		}
	}
}

func TestFilterReportsTheExcess(t *testing.T) {
	b := New([]finding.Finding{query(10), query(20)})
	added := query(5)
	added.Message = "delete from documents is not restricted"
	for _, test := range []struct{ given, want []finding.Finding }{
		{[]finding.Finding{query(1), query(2), query(3)}, []finding.Finding{query(3)}},
		{[]finding.Finding{added, query(11), query(21)}, []finding.Finding{added}},
	} {
		before := slices.Clone(test.given)
		if got := b.Match(test.given, nil).Fresh; !reflect.DeepEqual(got, test.want) {
			t.Errorf("got %v; want %v", got, test.want)
		}
		if !reflect.DeepEqual(test.given, before) {
			t.Error("Filter changed its argument")
		}
	}
}

func TestUpdatedKeepsOtherPackages(t *testing.T) {
	all := []finding.Finding{cacheKey(), query(1)}
	b := New(all).Updated([]string{query(1).Package}, nil)
	if got := b.Match(all, nil).Fresh; !reflect.DeepEqual(got, all[1:]) {
		t.Errorf("got %v; want only the query", got)
	}
}

func TestDigest(t *testing.T) {
	digest := func(findings ...finding.Finding) string { return New(findings).Digest() }
	if digest(query(1), cacheKey()) != digest(cacheKey(), query(2)) {
		t.Error("order or lines changed the digest")
	}
	if digest(query(1)) == digest(query(1), query(2)) || digest(query(1)) == digest() {
		t.Error("other entries gave the same digest")
	}
}

// Users have committed files like testdata/v1.json: it must never change. Only its messages now end with their rule.
func TestVersion1(t *testing.T) {
	findings := []finding.Finding{query(1), cacheKey(), query(2)}
	b, err := Load(&config.Config{Dir: "testdata", Baseline: "v1.json"})
	if err != nil {
		t.Fatal(err)
	}
	if fresh := b.Match(findings, nil).Fresh; len(fresh) != 0 || b.Len() != 3 {
		t.Errorf("a baseline of %d does not accept %v", b.Len(), fresh)
	}
	path := Path(&config.Config{Dir: t.TempDir(), Baseline: "lint/baseline.json"})
	if err := New(findings).Write(path); err != nil {
		t.Fatal(err)
	}
	got := strings.NewReplacer(` (query)"`, `"`, ` (cachekey)"`, `"`).Replace(read(t, path))
	if want := read(t, "testdata/v1.json"); got != want {
		t.Errorf("wrote\n%s\nwant\n%s", got, want)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestMissingFile(t *testing.T) {
	if b, err := Load(&config.Config{Dir: t.TempDir()}); err != nil || b.Len() != 0 {
		t.Errorf("default file: got %v, %v; want an empty baseline", b, err)
	}
	if _, err := Load(&config.Config{Dir: t.TempDir(), Baseline: "typo.json"}); err == nil || !strings.Contains(err.Error(), "typo.json") {
		t.Errorf("named file: got %v; want an error that names it", err)
	}
}

func TestLoadChecksTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff{\r\n\"version\": 1, \"findings\": []}\r\n": "",
		`{"version": 2, "findings": {"new": "shape"}}`:     "has version 2, but this tenantvet reads up to version 1",
		"":                                    ":1: baseline is corrupt",
		"{\n\"version\": 1,\n<<<<<<< HEAD\n}": ":3: baseline is corrupt",
		`{"version": 1} {}`:                   "corrupt",
		`[]`:                                  "corrupt: unexpected array",
		`null`:                                "no valid version",
		`{"version": 1, "findigns": []}`:      `unknown field "findigns"`,
		`{"version": 1, "findings": [{"rule": "query", "kind": "k", "count": 0}]}`: "entry 1 needs",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, DefaultName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Load(&config.Config{Dir: dir})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error is %v; want %q", text, err, want)
		}
	}
}

func TestKeeping(t *testing.T) {
	old := New([]finding.Finding{query(1), query(2), cacheKey()})
	reworded := query(1)
	reworded.Message = "reworded"
	kept := New([]finding.Finding{reworded}).Keeping(old, func(function string) bool { return function == query(0).Function })
	fresh := kept.Match([]finding.Finding{query(1), query(2), query(3), cacheKey()}, nil).Fresh
	if want := []finding.Finding{query(3), cacheKey()}; !reflect.DeepEqual(fresh, want) {
		t.Errorf("got %v, want %v", fresh, want)
	}
}
