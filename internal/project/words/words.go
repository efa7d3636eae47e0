// Package words says what names mean: which are tenants, ids and stores.
// Names decide only where a value's origin is out of sight.
package words

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// DefaultTenants returns the tenant words of a project that declares none.
func DefaultTenants() []string {
	return []string{"tenant", "org", "organization", "organisation", "workspace"}
}

// Vocabulary holds a project's words for its boundaries.
type Vocabulary struct {
	terms []term
}

type term struct {
	joined   string // lower case, without separators
	boundary ir.Boundary
}

// New returns the vocabulary for tenant.names and tenant.inner.
func New(tenants, inner []string) *Vocabulary {
	if len(tenants) == 0 {
		tenants = DefaultTenants()
	}
	v := new(Vocabulary)
	add := func(name string, b ir.Boundary) {
		parts := Split(name)
		if n := len(parts); n > 1 && slices.Contains(idSuffixes, parts[n-1]) {
			parts = parts[:n-1]
		}
		v.terms = append(v.terms, term{strings.Join(parts, ""), b})
	}
	for _, name := range tenants {
		add(name, ir.Outer)
	}
	for i, name := range inner[:min(len(inner), ir.MaxInner)] {
		add(name, ir.Inner(i))
	}
	return v
}

// Word returns the first word for a boundary, for messages.
func (v *Vocabulary) Word(b ir.Boundary) string {
	for _, t := range v.terms {
		if t.boundary&b != 0 {
			return t.joined
		}
	}
	return "tenant"
}

// All returns every boundary that has a word.
func (v *Vocabulary) All() ir.Boundary {
	var all ir.Boundary
	for _, t := range v.terms {
		all |= t.boundary
	}
	return all
}

// tenantSuffixes may follow a tenant word.
var tenantSuffixes = []string{"id", "ids", "uuid", "uuids", "key", "slug"}

// quantities before a tenant word make a number of it, as in MaxTenant.
const quantities set = " max min num count total per "

// Tenant returns the boundary that a name ends with, as in tenantID, org_id,
// X-Tenant-ID and GetActiveOrgID, or 0.
func (v *Vocabulary) Tenant(name string) ir.Boundary {
	b, _ := v.match(Split(name))
	return b
}

// Exactly is like Tenant, but nothing may come before the word.
func (v *Vocabulary) Exactly(name string) ir.Boundary {
	if b, start := v.match(Split(name)); start == 0 {
		return b
	}
	return 0
}

// match also returns the index of the part where the word starts.
func (v *Vocabulary) match(parts []string) (ir.Boundary, int) {
	if n := len(parts); n > 1 && slices.Contains(tenantSuffixes, parts[n-1]) {
		if b, start := v.ending(parts[:n-1]); b != 0 {
			return b, start
		}
	}
	return v.ending(parts)
}

func (v *Vocabulary) ending(parts []string) (ir.Boundary, int) {
	tail := ""
	for i := len(parts) - 1; i >= 0 && i >= len(parts)-3; i-- {
		tail = parts[i] + tail
		for _, t := range v.terms {
			// Case-folding databases and headers run the suffix into the word.
			if rest, ok := strings.CutPrefix(tail, t.joined); ok && (rest == "" || slices.Contains(tenantSuffixes, rest)) {
				if rest == "" && i > 0 && quantities.has(parts[i-1]) {
					return 0, -1
				}
				return t.boundary, i
			}
		}
	}
	return 0, -1
}

// Table returns the boundary whose own table has this name, such as tenants.
func (v *Vocabulary) Table(name string) ir.Boundary {
	if b := v.Exactly(name); b != 0 {
		return b
	}
	return v.Exactly(Singular(name))
}

// Mentions returns the boundaries whose word occurs anywhere in the text.
func (v *Vocabulary) Mentions(text string) ir.Boundary {
	var all ir.Boundary
	parts := Split(text)
	for end := range parts {
		b, _ := v.ending(parts[:end+1])
		all |= b
	}
	return all
}

// Singular returns the singular of a regular English noun.
func Singular(noun string) string {
	switch lower := strings.ToLower(noun); {
	case strings.HasSuffix(lower, "ies"):
		return noun[:len(noun)-3] + "y"
	case strings.HasSuffix(lower, "sses"), strings.HasSuffix(lower, "xes"), strings.HasSuffix(lower, "tches"):
		return noun[:len(noun)-2]
	case strings.HasSuffix(lower, "s") && !strings.HasSuffix(lower, "ss"):
		return noun[:len(noun)-1]
	}
	return noun
}

// Split returns the lower-case words of a name in any spelling. They must not be changed.
func Split(name string) []string { return splits.of(name, split) }

var splits answers[[]string]

func split(name string) []string {
	var parts []string
	runes := []rune(name)
	start := 0
	flush := func(end int) {
		if end > start {
			parts = append(parts, strings.ToLower(string(runes[start:end])))
		}
		start = end
	}
	for i, r := range runes {
		switch {
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			flush(i)
			start = i + 1
		case i > start && unicode.IsUpper(r) && (!unicode.IsUpper(runes[i-1]) || startsWord(runes[i+1:])):
			flush(i)
		}
	}
	flush(len(runes))
	return slices.Clip(parts)
}

// startsWord reports whether the capital before rest begins a new word after
// an initialism, as in HTTPServer but not in IDs.
func startsWord(rest []rune) bool {
	if len(rest) == 0 || !unicode.IsLower(rest[0]) {
		return false
	}
	return rest[0] != 's' || len(rest) > 1 && unicode.IsLower(rest[1])
}

var idSuffixes = []string{"id", "ids", "uuid", "uuids", "uid", "uids"}

// IsID reports whether a name is that of an id: id, _id, documentID, doc_ids.
func IsID(name string) bool {
	parts := Split(name)
	return len(parts) > 0 && slices.Contains(idSuffixes, parts[len(parts)-1])
}

// IsParentID reports whether a name is that of another row's id, such as
// knowledge_base_id, as opposed to the row's own.
func IsParentID(name string) bool { return IsID(name) && len(Split(name)) > 1 }

// Field classifies a field of a store that has no schema by its name.
func (v *Vocabulary) Field(name string) ir.Column {
	name = strings.TrimSuffix(name, ".keyword") // the exact form of a text field
	switch b := v.Tenant(name); {
	case b != 0:
		return ir.Schemaless | ir.TenantColumn(b)
	case IsParentID(name):
		return ir.Schemaless | ir.ParentID
	case IsID(name):
		return ir.Schemaless | ir.RowID
	}
	return ir.Schemaless
}

// Labels returns the boundary whose name, code or number a column holds, as workspace_name does, or 0.
func (v *Vocabulary) Labels(column string) ir.Boundary {
	const labels set = " name code ref no number uid guid handle "
	parts := Split(column)
	if len(parts) < 2 || !labels.has(parts[len(parts)-1]) {
		return 0
	}
	return v.Exactly(strings.Join(parts[:len(parts)-1], "_"))
}
