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

// loadData rewrites MySQL's LOAD DATA as an insert of rows that the text does not show.
func loadData(tokens []token) []token {
	table := find(tokens, 0, "table")
	if !tokens[0].is("load") || !at(tokens, table-1).is("into") || table+1 >= len(tokens) {
		return tokens
	}
	end := table + 2
	for at(tokens, end).is(".") && end+2 <= len(tokens) {
		end += 2
	}
	insert := slices.Concat(sql("insert into"), tokens[table+1:end])
	if at(tokens, table-2).is("replace") {
		insert[0].text = "replace"
	}
	list := find(tokens, end, "(")
	if at(tokens, list-1).is("partition") {
		list = find(tokens, after(tokens, list), "(")
	}
	rest := tokens[after(tokens, list):]
	if list == len(tokens) || len(rest) > 0 { // every column, or some that SET computes
		return insert
	}
	return append(insert, tokens[list:]...)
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
	body, returning := withoutIdleConflicts(body[:end]), body[end:]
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

// withoutIdleConflicts drops ON CONFLICT DO NOTHING, which SQLite allows beside another ON CONFLICT.
func withoutIdleConflicts(tokens []token) []token {
	return rewrite(tokens, func(tokens []token, i int) ([]token, int) {
		if tokens[i].is("on") && at(tokens, i+1).is("conflict") {
			if do := find(tokens, i, "do"); at(tokens, do+1).is("nothing") {
				return nil, do + 2
			}
		}
		return nil, 0
	})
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
	if at(tokens, 1).is("or") && at(tokens, 2).is("replace") && set < len(tokens) {
		return slices.Concat(tokens[:1], tokens[3:set+1], []token{{kind: name, text: Replaces}}, sql("= true ,"), tokens[set+1:])
	}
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
