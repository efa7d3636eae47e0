package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/bmatcuk/doublestar/v4"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A fault is one mistake in a configuration.
type fault struct {
	key    string
	line   int // 0 if not known
	reason string
}

type faults []fault

func (fs *faults) add(key, format string, args ...any) {
	*fs = append(*fs, fault{key: key, reason: fmt.Sprintf(format, args...)})
}

// err returns one line for each fault, or nil.
func (fs faults) err(name string) error {
	const most = 10 // a file that is no configuration at all has a fault on every line
	slices.SortStableFunc(fs, func(a, b fault) int { return a.line - b.line })
	var errs []error
	for _, f := range fs[:min(len(fs), most)] {
		place := name
		if f.line > 0 {
			place = fmt.Sprintf("%s:%d", name, f.line)
		}
		if f.key != "" {
			place += ": " + f.key
		}
		errs = append(errs, fmt.Errorf("%s: %s", place, f.reason))
	}
	if len(fs) > most {
		errs = append(errs, fmt.Errorf("%s: and %d more errors", name, len(fs)-most))
	}
	return errors.Join(errs...)
}

// Validate checks a configuration that was built in code.
func (c *Config) Validate() error { return c.check().err("configuration") }

var (
	wordForm   = regexp.MustCompile(`^\pL[\pL\pN_-]*$`)
	symbolForm = regexp.MustCompile(`^[\w.~+/-]*[\w~+-]\.[\pL_][\pL\pN_]*$`)
	tableForm  = regexp.MustCompile("^[\\pL\\pN_$.\"`\\[\\]-]+$")
	tagForm    = regexp.MustCompile(`^[\pL\pN_.]+$`)
	importForm = regexp.MustCompile(`^[\w~+-][\w.~+/-]*$`)
)

func (c *Config) check() faults {
	var fs faults
	const (
		word   = "a single word, such as account"
		symbol = "a symbol, such as example.com/app/auth.Name or example.com/app/auth.Type.Method"
	)
	fs.form("tenant.names", c.Tenant.Names, wordForm, word)
	fs.form("tenant.inner", c.Tenant.Inner, wordForm, word)
	fs.form("tenant.types", c.Tenant.Types, symbolForm, symbol)
	fs.form("tenant.accessors", c.Tenant.Accessors, symbolForm, symbol)
	fs.form("tenant.guards", c.Tenant.Guards, symbolForm, symbol)
	fs.form("schema.shared", c.Schema.Shared, tableForm, "the name of a table")
	fs.form("first-party", c.FirstParty, importForm, "an import path prefix, such as example.com/platform")
	fs.form("build-tags", c.BuildTags, tagForm, "one build tag, such as enterprise")
	fs.boundaries(c.Tenant)
	fs.globs("schema.paths", c.Schema.Paths)
	fs.globs("exclude", c.Exclude)
	fs.rules(c.Rules)
	if c.Isolation != "" {
		oneOf(&fs, "isolation", "value", c.Isolation, []Isolation{ByNamespace, ByFilter})
	}
	if c.EnforcedBy != "" {
		oneOf(&fs, "enforced-by", "value", c.EnforcedBy, []Enforcement{ByRLS, ByHook, ByConnection})
	}
	if c.Schema.Dialect != dialect.Unknown {
		oneOf(&fs, "schema.dialect", "value", c.Schema.Dialect, dialect.All())
	}
	for i, entry := range c.Calls {
		if entry.Role != "" && !slices.Contains(catalog.Roles(), entry.Role) {
			oneOf(&fs, itemKey("calls", i)+".role", "role", entry.Role, catalog.Roles())
		} else if err := entry.Validate(); err != nil {
			fs.add(itemKey("calls", i), "%v", err)
		}
	}
	return fs
}

func (fs *faults) form(key string, values []string, form *regexp.Regexp, want string) {
	for i, value := range values {
		if !form.MatchString(value) {
			fs.add(itemKey(key, i), "found %q; want %s", value, want)
		}
	}
}

func (fs *faults) boundaries(t Tenant) {
	if len(t.Inner) > ir.MaxInner {
		fs.add("tenant.inner", "has %d words; at most %d are supported", len(t.Inner), ir.MaxInner)
		return
	}
	for i, name := range t.Inner {
		switch earlier := words.New(t.Names, t.Inner[:i]).Exactly(name); earlier {
		case 0:
		case ir.Outer:
			fs.add(itemKey("tenant.inner", i), "%q is already a name of the tenant; set tenant.names to a list without it", name)
		default:
			fs.add(itemKey("tenant.inner", i), "%q is listed twice", name)
		}
	}
}

func (fs *faults) globs(key string, globs []string) {
	for i, glob := range globs {
		switch {
		case strings.Contains(glob, `\`):
			fs.add(itemKey(key, i), "%q has a backslash; separate directories with /", glob)
		case strings.HasPrefix(glob, "!"):
			fs.add(itemKey(key, i), "%q starts with !, but globs cannot be negated", glob)
		case strings.HasSuffix(glob, "/..."):
			fs.add(itemKey(key, i), "%q is a package pattern; did you mean %q?", glob, strings.TrimSuffix(glob, "...")+"**")
		case glob == "" || !doublestar.ValidatePattern(glob):
			fs.add(itemKey(key, i), "%q is not a valid glob", glob)
		}
	}
}

func (fs *faults) rules(r Rules) {
	for i, name := range r.Enable {
		oneOf(fs, itemKey("rules.enable", i), "rule", name, rule.Names())
	}
	for i, name := range r.Disable {
		oneOf(fs, itemKey("rules.disable", i), "rule", name, rule.Names())
		if slices.Contains(r.Enable, name) {
			fs.add(itemKey("rules.disable", i), "%q is also in rules.enable", name)
		}
	}
}

func oneOf[S ~string](fs *faults, key, noun string, value S, valid []S) {
	if !slices.Contains(valid, value) {
		fs.add(key, "unknown %s %q; %s", noun, value, suggest(value, valid))
	}
}

// suggest names the nearest valid spelling, or all of them if none is near.
func suggest[S ~string](word S, valid []S) string {
	const longest = 64 // bounds the quadratic comparison
	typed := string(word[:min(len(word), longest)])
	distance := func(s S) int { return levenshtein.ComputeDistance(typed, string(s)) }
	nearest := slices.MinFunc(valid, func(a, b S) int { return distance(a) - distance(b) })
	if distance(nearest) <= max(len(typed), len(nearest))/2 {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	names := make([]string, len(valid))
	for i, s := range valid {
		names[i] = string(s)
	}
	return "want one of " + strings.Join(names, ", ")
}
