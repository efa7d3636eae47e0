package sqlparse

import "slices"

// inlineConstants rewrites ClickHouse's WITH expression AS name at the start of a
// statement, by putting each expression where its name is used.
func inlineConstants(tokens []token) []token {
	const longestInlined = 64
	if !at(tokens, 0).is("with") {
		return tokens
	}
	var tables [][]token
	rest := tokens
	for at(rest, 0).is("with", ",") {
		end := find(rest, 1, ",", "select", "insert", "update", "delete", "merge")
		item := rest[1:end]
		rest = rest[end:]
		last := len(item) - 1
		if !at(item, last-1).is("as") || item[last].kind != word && item[last].kind != name {
			tables = append(tables, item)
			continue
		}
		switch expression := item[:last-1]; {
		case len(expression) <= longestInlined && len(rest) < MaxDepth:
			rest = inlined(rest, item[last].text, expression)
		case slices.ContainsFunc(expression, func(t token) bool { return t.is("select") }):
			tables = append(tables, slices.Concat(item[last:], sql("as ( select"), expression, sql(")")))
		}
	}
	var out []token
	for i, table := range tables {
		separator := ","
		if i == 0 {
			separator = "with"
		}
		out = slices.Concat(out, sql(separator), table)
	}
	return append(out, rest...)
}

// inlined replaces the uses of a name.
func inlined(tokens []token, alias string, expression []token) []token {
	return rewrite(tokens, func(tokens []token, i int) ([]token, int) {
		t := tokens[i]
		if t.kind != word && t.kind != name || t.text != alias || at(tokens, i-1).is("as", ".") || at(tokens, i+1).is("(", ".") {
			return nil, 0
		}
		return slices.Concat(sql("("), expression, sql(")")), i + 1
	})
}
