package words

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Apart puts separators into an id whose words are run together: source_doc_id
// for sourcedocid. Only a known noun tells docid from valid, and the longest wins.
func Apart(name string, isNoun func(string) bool) string {
	parts := Split(name)
	if len(parts) == 0 || IsID(name) {
		return name
	}
	before, last := parts[:len(parts)-1], parts[len(parts)-1]
	for start := range last {
		for _, suffix := range idSuffixes {
			// After other letters, a short noun is as likely to be chance.
			const shortest = 3
			noun, ok := strings.CutSuffix(last[start:], suffix)
			if ok && noun != "" && (start == 0 || len(noun) >= shortest) && isNoun(noun) {
				return strings.Join(Split(strings.Join(slices.Concat(before, []string{last[:start], noun, suffix}), "_")), "_")
			}
		}
	}
	return name
}

// MayName reports whether a column could say which tenant is meant: it has a
// tenant word anywhere, and is no flag or number such as is_org and tenant_count.
func (v *Vocabulary) MayName(column string) bool {
	const flags set = " is has can allow allows enable enabled require requires multi "
	const numbers set = " limit quota seats "
	parts := Split(column)
	if flags.any(parts) || numbers.any(parts) || quantities.any(parts) {
		return false
	}
	isTenant := func(word string) bool { return v.Exactly(word)&ir.Outer != 0 }
	return v.Mentions(column)&ir.Outer != 0 || slices.ContainsFunc(parts, func(part string) bool {
		isLabelled := func(label string) bool { return isTenant(strings.TrimSuffix(part, label)) }
		isMarked := func(mark string) bool { return isTenant(strings.TrimPrefix(part, mark)) }
		return isTenant(Singular(part)) || slices.ContainsFunc(labelEndings, isLabelled) || slices.ContainsFunc(keyMarks, isMarked)
	})
}

// IsKeyMark reports whether a word at the start of a column only says that it is a key, as in id_tenant.
func IsKeyMark(word string) bool { return slices.Contains(keyMarks, word) }

// What may be run together with a tenant word in a column that identifies a tenant: labelEndings behind it, keyMarks before it.
var (
	labelEndings = strings.Fields("identifier name code ref no num number uid guid handle pk fk")
	keyMarks     = strings.Fields("id fk")
)

// NamesTable reports whether a field holds the name of a table or a collection.
func NamesTable(field string) bool {
	const nouns set = " table tablename collectionname "
	return nouns.ends(Split(field))
}

// IsNamespace reports whether a name is that of a namespace, which may stand for a tenant.
func IsNamespace(name string) bool {
	const nouns set = " namespace namespacedname scopekey "
	return nouns.ends(Split(name))
}

// NamesColumn reports whether a name is that of a value which names a column, or a table's alias.
func NamesColumn(name string) bool {
	const nouns set = " column columnname alias "
	return nouns.ends(Split(name))
}
