package sqlparse

import (
	"slices"
	"strings"
)

// mutation rewrites ClickHouse's ALTER TABLE t DELETE and ALTER TABLE t UPDATE.
func mutation(tokens []token) []token {
	if !tokens[0].is("alter") || !at(tokens, 1).is("table") {
		return tokens
	}
	end := 3
	for at(tokens, end).is(".") {
		end += 2
	}
	verb := end
	if at(tokens, end).is("on") && at(tokens, end+1).is("cluster") {
		verb += 3
	}
	switch {
	case at(tokens, verb).is("delete"):
		return slices.Concat(sql("delete from"), tokens[2:end], tokens[verb+1:])
	case at(tokens, verb).is("update"):
		return slices.Concat(sql("update"), tokens[2:end], sql("set"), tokens[verb+1:])
	}
	return tokens
}

// translateWrite rewrites the forms of INSERT, UPDATE and DELETE that PostgreSQL lacks.
func translateWrite(tokens []token) []token {
	verb := find(tokens, 0, "select", "insert", "replace", "update", "delete")
	with, write := tokens[:verb], tokens[verb:]
	switch first := at(write, 0); {
	case first.is("insert", "replace"):
		write = translateInsert(write)
	case first.is("update"):
		write = translateUpdate(unlimited(write))
	case first.is("delete"):
		write = translateDelete(unlimited(write))
	}
	return slices.Concat(with, write)
}

// unlimited drops ORDER BY and LIMIT.
func unlimited(tokens []token) []token {
	start := find(tokens, 0, "order", "limit")
	return slices.Concat(tokens[:start], tokens[find(tokens, start, "returning"):])
}

func translateInsert(tokens []token) []token {
	body := tokens[1:]
	if at(body, 0).is("into") {
		body = body[1:]
	}
	end := find(body, 0, "returning")
	body, returning := body[:end], body[end:]
	switch rows := find(body, 0, "set", "values", "select", "with"); {
	case at(body, rows).is("set"):
		conflict := find(body, rows, "on")
		body = slices.Concat(body[:rows], assignmentsAsRow(body[rows+1:conflict]), body[conflict:])
	case rows >= len(body)-1 && !slices.ContainsFunc(body, func(t token) bool { return t.is("default") }):
		// A batch, whose rows the driver sends apart from the text.
		body = slices.Concat(body[:rows], sql("select *"))
	}
	if tokens[0].is("replace") {
		body = slices.Concat(body, sql("on conflict do update set replaced = true"))
	}
	return slices.Concat(sql("insert into"), body, returning)
}

// assignmentsAsRow rewrites a = 1, b = 2 as (a, b) VALUES (1, 2).
func assignmentsAsRow(tokens []token) []token {
	var columns, values []token
	for start := 0; start < len(tokens); {
		end := find(tokens, start, ",")
		equals := find(tokens[:end], start, "=")
		columns = append(append(columns, tokens[start:equals]...), sql(",")...)
		values = append(append(values, tokens[min(equals+1, end):end]...), sql(",")...)
		start = end + 1
	}
	return slices.Concat(sql("("), columns, sql(") values ("), values, sql(")"))
}

func translateUpdate(tokens []token) []token {
	set := find(tokens, 0, "set")
	if find(tokens, 0, "join", ",") >= set {
		return tokens
	}
	where := find(tokens, set, "where")
	var targets []token
	for i := set; i < where; i = find(tokens, i+1, ",") {
		if at(tokens, i+2).is(".") {
			targets = append(targets, tokens[i+1])
		}
	}
	return slices.Concat(sql("update"), joined(targets), tokens[set:where], sql("from"), tokens[1:set], tokens[where:])
}

func translateDelete(tokens []token) []token {
	from := find(tokens, 0, "from")
	if from == 1 || from == len(tokens) {
		return tokens
	}
	return slices.Concat(sql("delete from"), joined(tokens[1:from]), sql("using"), tokens[from+1:])
}

func joined(targets []token) []token {
	table := []token{{kind: name, text: Joined}}
	var names []string
	for _, t := range targets {
		if (t.kind == word || t.kind == name) && !slices.Contains(names, t.text) {
			names = append(names, t.text)
		}
	}
	if names == nil {
		return table
	}
	return append(table, token{kind: name, text: strings.Join(names, ",")})
}
