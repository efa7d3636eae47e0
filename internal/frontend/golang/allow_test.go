package golang

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

var allowTests = []struct {
	comment string
	rules   []string
	reason  string
	ok      bool
}{
	{"//tenantvet:allow query nightly job", []string{"query"}, "nightly job", true},
	{"//tenantvet:allow query,ownership nightly job", []string{"query", "ownership"}, "nightly job", true},
	{"//tenantvet:allow query, ownership ,memory why, indeed", []string{"query", "ownership", "memory"}, "why, indeed", true},
	{"//tenantvet:allow\tquery \t nightly  job\r", []string{"query"}, "nightly job", true},
	{"//tenantvet:allow query see https://example.com/a", []string{"query"}, "see https://example.com/a", true},
	{"//tenantvet:allow query // another comment", []string{"query"}, "", true},
	{"//tenantvet:allow query,", []string{"query"}, "", true},
	{"//tenantvet:allow ,", nil, "", true},
	{"//tenantvet:allow", nil, "", true},
	{"//tenantvet:allowed query why", nil, "", false},
	{"// tenantvet:allow query why", nil, "", false},
	{"/*tenantvet:allow query why*/", nil, "", false},
	{"", nil, "", false},
}

func TestParseAllow(t *testing.T) {
	for _, test := range allowTests {
		rules, reason, ok := parseAllow(test.comment)
		if !slices.Equal(rules, test.rules) || reason != test.reason || ok != test.ok {
			t.Errorf("%q: got %q, %q, %t; want %q, %q, %t", test.comment, rules, reason, ok, test.rules, test.reason, test.ok)
		}
	}
}

func TestNearMiss(t *testing.T) {
	for comment, want := range map[string]bool{
		"// tenantvet:allow query why":        true,
		"//tenantvet:ignore":                  true,
		"//tenantvet: allow query why":        true,
		"//TenantVet:Allow query why":         true,
		"/* tenantvet:allow query why */":     true,
		"//tenantvet-disable-next-line":       true,
		"//lint:ignore tenantvet why":         true,
		"//nolint:tenantvet":                  false,
		"// tenantvet allows this":            false,
		"// tenantvet: see the documentation": false,
		"// Write //tenantvet:allow above it": false,
	} {
		if got := isNearMiss(comment); got != want {
			t.Errorf("%q: got %t", comment, got)
		}
	}
}

func FuzzParseAllow(f *testing.F) {
	for _, test := range allowTests {
		f.Add(test.comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		rules, reason, ok := parseAllow(comment)
		if ok && !strings.HasPrefix(comment, "//tenantvet:allow") || !ok && (len(rules) > 0 || reason != "") {
			t.Fatalf("got %q, %q, %t", rules, reason, ok)
		}
		if reason != strings.TrimSpace(reason) || strings.ContainsAny(reason, "\r\n") {
			t.Errorf("the reason %q is not one trimmed line", reason)
		}
		for _, name := range rules {
			// A suggested fix finds the name in the comment.
			if name == "" || !strings.Contains(comment, name) || strings.ContainsFunc(name, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
				t.Errorf("the rule %q is not one word of the comment", name)
			}
		}
	})
}
