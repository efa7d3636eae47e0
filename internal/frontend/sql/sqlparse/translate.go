package sqlparse

import (
	"slices"
	"strings"
)

// A phrase is syntax of MySQL, SQLite or ClickHouse, with the nearest that
// PostgreSQL has. In a pattern, a|b is either word and _ is any one token or
// bracketed group.
type phrase struct {
	pattern     [][]string
	replacement []token
	// behindOperand marks words that are no keywords where an operand can start.
	behindOperand bool
}

func newPhrase(pattern, replacement string) phrase {
	p := phrase{replacement: sql(replacement)}
	pattern, p.behindOperand = strings.CutPrefix(pattern, "... ")
	for field := range strings.FieldsSeq(pattern) {
		p.pattern = append(p.pattern, strings.Split(field, "|"))
	}
	return p
}

var phrases = []phrase{
	// MySQL
	newPhrase("insert ignore|low_priority|high_priority|delayed", "insert"),
	newPhrase("update ignore|low_priority", "update"),
	newPhrase("delete ignore|low_priority|quick", "delete"),
	newPhrase("sql_calc_found_rows|sql_no_cache|sql_cache|sql_small_result|sql_big_result", ""),
	newPhrase("select straight_join|high_priority", "select"),
	newPhrase("distinctrow", "distinct"),
	newPhrase("straight_join", "join"),
	newPhrase("as _ on duplicate key update", "on conflict do update set"),
	newPhrase("as _ _ on duplicate key update", "on conflict do update set"),
	newPhrase("on duplicate key update", "on conflict do update set"),
	newPhrase("use|force|ignore index|key for join _", ""),
	newPhrase("use|force|ignore index|key for order|group by _", ""),
	newPhrase("use|force|ignore index|key _", ""),
	newPhrase("lock in share mode", ""),
	newPhrase("in boolean mode", ""),
	newPhrase("in natural language mode", ""),
	newPhrase("with query expansion", ""),
	newPhrase("with rollup|totals|cube|fill", ""),
	newPhrase("... value (", "values ("),
	newPhrase("... ( ) values ( )", "default values"),
	newPhrase("... against|match", "@@"),
	newPhrase("... regexp|rlike|glob", "like"),
	newPhrase("... not regexp|rlike|glob", "not like"),
	newPhrase("... sounds like", "like"),
	newPhrase("... member of", "<"),
	newPhrase("values row (", "values ("),
	newPhrase(") , row (", ") , ("),
	newPhrase("into outfile|dumpfile _", ""),
	newPhrase("... div|mod", "/"),
	newPhrase("... xor", "or "+Exclusive+" or"),
	newPhrase("current_timestamp|current_date|current_time ( )", "now ( )"),
	// SQLite
	newPhrase("insert or ignore|abort|fail|rollback", "insert"),
	newPhrase("update or ignore|abort|fail|rollback", "update"),
	newPhrase("insert or replace", "replace"),
	newPhrase("indexed by _", ""),
	newPhrase("not indexed", ""),
	newPhrase("... not null", "is not null"),
	newPhrase("cross join", "join"),
	// ClickHouse
	newPhrase("... final|global|asof|semi|anti", ""),
	newPhrase("left|right|inner any|all join", "left join"),
	newPhrase("... any|all left", "left"),
	newPhrase("... any|all inner|join", "join"),
	newPhrase("join join", "join"),
	newPhrase("... sample _", ""),
	newPhrase("... on cluster _", ""),
	newPhrase("* except _", "*"),
	// DuckDB
	newPhrase("union all by name", "union all"),
	newPhrase("union by name", "union"),
}

// match returns the index behind the phrase if it starts at i, or else 0.
func (p phrase) match(tokens []token, i int) int {
	if p.behindOperand && !at(tokens, i-1).endsOperand() {
		return 0
	}
	for _, choices := range p.pattern {
		switch {
		case choices[0] == "_":
			i = after(tokens, i)
		case at(tokens, i).is(choices...):
			i++
		default:
			return 0
		}
	}
	return i
}

// clauseStarts holds the keywords that end a condition or a list of tables.
var clauseStarts = strings.Fields("prewhere where group having order limit union intersect except returning settings format")

var intervalUnits = strings.Fields(`microsecond millisecond second minute hour day week month quarter year
	seconds minutes hours days weeks months years year_month day_hour day_minute day_second day_microsecond
	hour_minute hour_second hour_microsecond minute_second minute_microsecond second_microsecond`)

// translate rewrites a statement of another dialect as PostgreSQL.
func translate(tokens []token) []token {
	tokens = rewrite(inlineConstants(quoteStrayEnds(tokens)), func(tokens []token, i int) ([]token, int) {
		for _, p := range phrases {
			if end := p.match(tokens, i); end > 0 {
				return p.replacement, end
			}
		}
		return nil, 0
	})
	for _, rule := range []rule{translateClause, translateOperand, completeJoin} {
		tokens = rewrite(tokens, rule)
	}
	return translateWrite(tokens)
}

// quoteStrayEnds makes a name of each END that closes no CASE.
func quoteStrayEnds(tokens []token) []token {
	open := 0
	return rewrite(tokens, func(tokens []token, i int) ([]token, int) {
		switch t := tokens[i]; {
		case t.is("case"):
			open++
		case t.is("end") && open > 0:
			open--
		case t.is("end"):
			return []token{{kind: name, text: t.text}}, i + 1
		}
		return nil, 0
	})
}

// A rule returns what replaces a run of tokens from i on, and the index behind the run, or else 0.
type rule func(tokens []token, i int) (replacement []token, end int)

func rewrite(tokens []token, rule rule) []token {
	out := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); {
		if replacement, end := rule(tokens, i); end > i {
			out, i = append(out, replacement...), end
		} else {
			out, i = append(out, tokens[i]), i+1
		}
	}
	return out
}

func translateClause(tokens []token, i int) ([]token, int) {
	last, t, next := at(tokens, i-1), tokens[i], at(tokens, i+1)
	switch {
	case t.is("limit") && at(tokens, i+2).is(","):
		return []token{t}, i + 3
	case t.is("limit") && at(tokens, i+2).is("by"):
		return tokens[i : i+2], find(tokens, i+3, "union", "settings", "format")
	case t.is("settings") && last.endsOperand() && at(tokens, i+2).is("="):
		return nil, find(tokens, i+1, "union", "values", "select")
	case t.is("format") && last.endsOperand() && i+2 == len(tokens):
		return nil, i + 2
	case t.is("array") && next.is("join"):
		return nil, find(tokens, i+2, append([]string{"left", "inner", "join"}, clauseStarts...)...)
	case t.is("left") && next.is("array"):
		return nil, i + 1
	case t.is("prewhere"):
		return prewhere(tokens, i)
	case t.is("using") && next.kind == word && at(tokens, i+2).is(clauseStarts...) && !tokens[0].is("delete"):
		return append(sql("using ("), next, sql(")")[0]), i + 2
	case t.is("partition") && next.is("(") && last.endsOperand():
		return nil, after(tokens, i+1)
	case t.is("into") && next.kind == param: // variables
		return nil, find(tokens, i+1, "from", "for", "union")
	case t.is(",") && isJoinedByComma(tokens, i):
		return sql("join"), i + 1
	}
	return nil, 0
}

// isJoinedByComma recognises SQLite's FROM a, b ON condition.
func isJoinedByComma(tokens []token, i int) bool {
	const longestTable = 6 // s . t AS x
	end := i + 1
	for end < i+longestTable && !at(tokens, end).is("on", "join", "from", "(", ",", ")") {
		end++
	}
	return at(tokens, end).is("on") && !at(tokens, end+1).is("conflict")
}

// constants are the keywords that are operands by themselves.
var constants = strings.Fields("* null true false default current_user session_user current_role current_timestamp current_date current_time")

func translateOperand(tokens []token, i int) ([]token, int) {
	last, t, next := at(tokens, i-1), tokens[i], at(tokens, i+1)
	isAssigned := next.is("=") && last.is("where", "and", "or", "set", ",")
	isName := t.kind == word && !t.is(constants...)
	isSelected := last.is("select", ",", "as") && next.is(",", "from")
	switch {
	case isName && (isAssigned || isSelected), t.kind == text && last.is("as"):
		return []token{{kind: name, text: t.text}}, i + 1 // whether or not PostgreSQL reserves it
	case t.is(".") && next.kind == number: // ClickHouse's tuple.1
		return append(sql("["), next, sql("]")[0]), i + 2
	case t.is("interval") && next.kind != text:
		if unit := find(tokens, i+1, intervalUnits...); at(tokens, unit).kind == word {
			return slices.Concat(sql("("), tokens[i+1:unit], sql(")")), unit + 1
		}
	case t.is("values") && isInsertedValue(tokens, i):
		return append(sql("excluded ."), at(tokens, i+2)), i + 4
	case t.is("any") && next.is("(") && (last.kind != symbol || last.is("(", ",")):
		return sql("any_value"), i + 1
	case t.is("binary") && !last.endsOperand() && !last.is("as"):
		return nil, i + 1
	case t.kind == param && next.is(":="):
		return nil, i + 2
	case t.is("is") && isComparedByIs(next):
		return sql("="), i + 1
	case t.is("is") && next.is("not") && isComparedByIs(at(tokens, i+2)):
		return sql("<>"), i + 2
	case t.is("in") && next.kind == param:
		return append(sql("in ("), next, sql(")")[0]), i + 2
	case t.is("in") && next.is("["):
		return sql("= array"), i + 1
	case t.is("[") && !last.endsOperand() && !last.is("in"):
		return sql("array ["), i + 1
	}
	return nil, 0
}

// isInsertedValue recognises MySQL's VALUES(column).
func isInsertedValue(tokens []token, i int) bool {
	last := at(tokens, i-1)
	isOperand := last.kind == symbol && !last.is(")") || last.is("then", "else", "when")
	return isOperand && at(tokens, i+1).is("(") && at(tokens, i+3).is(")")
}

// isComparedByIs reports whether a token behind IS starts SQLite's second operand.
func isComparedByIs(t token) bool {
	return t.startsOperand() && t.kind != hole && !t.is("null", "true", "false", "unknown", "distinct", "json", "document")
}

// prewhere merges PREWHERE a WHERE b.
func prewhere(tokens []token, i int) ([]token, int) {
	where := find(tokens, i+1, clauseStarts...)
	if !at(tokens, where).is("where") {
		return sql("where"), i + 1
	}
	end := find(tokens, where+1, clauseStarts...)
	both := slices.Concat(sql("where ("), tokens[i+1:where], sql(") and ("), tokens[where+1:end], sql(")"))
	return rewrite(both, translateClause), end
}

// completeJoin makes a join that has no condition a cross join.
func completeJoin(tokens []token, i int) ([]token, int) {
	if !tokens[i].is("join") || at(tokens, i-1).is("natural", "left", "right", "outer", "full", "inner") {
		return nil, 0
	}
	end := find(tokens, i+1, append([]string{"on", "using", "join"}, clauseStarts...)...)
	if at(tokens, end).is("on", "using") && !at(tokens, end+1).is("conflict") {
		return nil, 0
	}
	return sql("cross join"), i + 1
}

// flattenCalls reduces the arguments of each function to the parameters and
// columns among them. Dialects differ most there, and least of it matters.
func flattenCalls(tokens []token) []token {
	return rewrite(tokens, func(tokens []token, i int) ([]token, int) {
		t := tokens[i]
		if t.kind != word || !at(tokens, i+1).is("(") || !t.endsOperand() || at(tokens, i-1).is("into", "with", "as", "on", "recursive") ||
			t.is("coalesce", "nullif", "ifnull", "over", "filter", "materialized", "group") {
			return nil, 0
		}
		end := after(tokens, i+1)
		if at(tokens, end).is("(") { // ClickHouse's quantile(0.5)(x)
			end = after(tokens, end)
		}
		if slices.ContainsFunc(tokens[i:end], func(t token) bool { return t.is("select") }) {
			return tokens[i:end], end
		}
		call := []token{{kind: name, text: t.text}, sql("(")[0]}
		for j := i + 2; j < end; j++ {
			switch arg := tokens[j]; {
			case arg.kind == param, arg.kind == hole, arg.kind == name && !at(tokens, j+1).is("."):
				call = append(call, arg, sql(",")[0])
			case arg.kind == word && at(tokens, j-1).is("(", ",") && at(tokens, j+1).is(")", ",", "as"):
				call = append(call, token{kind: name, text: arg.text}, sql(",")[0])
			}
		}
		return append(call, sql(")")...), end
	})
}
