package schema

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// commonPrefix returns the first word of most of some names, or "". Such a word is a convention, and means nothing.
func commonPrefix(names []string) string {
	const fewest = 3
	counts := map[string]int{}
	for _, name := range names {
		if parts := words.Split(name); len(parts) > 1 {
			if counts[parts[0]]++; counts[parts[0]] >= max(fewest, len(names)/2+1) {
				return parts[0]
			}
		}
	}
	return ""
}

// learnSpelling finds the prefixes that the project puts before its tables and columns.
func (c *classifier) learnSpelling() {
	var names []string
	c.columnPrefixes = map[*ddl.Table]string{}
	for _, d := range c.declared {
		names, c.columnPrefixes[d] = append(names, d.Name), commonPrefix(d.Columns)
	}
	c.tablePrefix = commonPrefix(names)
}

// plainTable returns a table's name without the project's prefix.
func (c *classifier) plainTable(name string) string {
	if parts := words.Split(name); len(parts) > 1 && parts[0] == c.tablePrefix && c.vocab.Tenant(parts[0]) == 0 {
		return strings.Join(parts[1:], "_")
	}
	return name
}

// apart returns a column's name with its words apart: c_doc_id for c_docid, if a table or a tenant is called doc.
func (c *classifier) apart(column string) string {
	return words.Apart(column, func(noun string) bool {
		isTable := len(c.byNoun[nounKey(noun)])+len(c.byNoun[nounKey(c.tablePrefix+"_"+noun)]) > 0
		return isTable || c.vocab.Exactly(noun) != 0 || isUsualOwner(noun)
	})
}

func isUsualOwner(noun string) bool {
	return slices.Contains(words.DefaultTenants(), noun) || words.IsGroup(noun)
}

// plain is like apart, and also drops a prefix that does not qualify the rest: org_id for c_orgid, and org for fk_org.
func (c *classifier) plain(d *ddl.Table, column string) string {
	column = c.apart(column)
	parts := words.Split(column)
	if len(parts) < 2 || c.vocab.Exactly(column) != 0 || hasQualifier(column, pointerQualifiers) {
		return column
	}
	isPrefix := len(parts[0]) == 1 || words.IsKeyMark(parts[0]) || parts[0] == c.columnPrefixes[d]
	rest := strings.Join(parts[1:], "_")
	if isPrefix && c.vocab.Tenant(parts[0]) == 0 && (words.IsParentID(rest) || c.vocab.Exactly(rest) != 0) {
		return rest
	}
	return column
}
