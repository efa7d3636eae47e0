// Package dialects_test checks how MySQL and SQLite are read, which is by
// rewriting them as PostgreSQL, against parsers that are made for them.
package dialects_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

var (
	seed       = flag.Uint64("seed", 1, "seed of the generated statements")
	statements = flag.Int("statements", 5000, "how many statements to generate for each dialect")
)

// A formula is a WHERE clause as its dialect's parser reads it.
type formula struct {
	op       operator
	operands []formula
	argument int // the one that the tenant column equals
}

type operator uint8

const (
	other operator = iota
	tenant
	and
	or
	not
)

// without says what the formula can be for a row whose tenant is not the argument.
func (f formula) without(argument int) (canHold, canFail bool) {
	canHold, canFail = f.op != or, f.op != and
	for _, operand := range f.operands {
		switch holds, fails := operand.without(argument); f.op {
		case and:
			canHold, canFail = canHold && holds, canFail || fails
		case or:
			canHold, canFail = canHold || holds, canFail && fails
		case not:
			canHold, canFail = fails, holds
		}
	}
	return canHold && (f.op != tenant || f.argument != argument), canFail
}

// requires reports whether the comparison with the argument is simply one of the conjuncts.
func (f formula) requires(argument int) bool {
	return f.op == tenant && f.argument == argument ||
		f.op == and && slices.ContainsFunc(f.operands, func(operand formula) bool { return operand.requires(argument) })
}

func restricts(filter, value *ir.Term) bool {
	switch filter.Kind {
	case ir.KindEquals:
		return filter.Column().Boundary() != 0 && filter.Value().Is(value)
	case ir.KindAnd:
		return slices.ContainsFunc(filter.Args, func(part *ir.Term) bool { return restricts(part, value) })
	case ir.KindOr:
		return len(filter.Args) > 0 && !slices.ContainsFunc(filter.Args, func(part *ir.Term) bool { return !restricts(part, value) && !part.Is(ir.Nothing) })
	}
	return false
}

func check(t *testing.T, d dialect.Dialect, g grammar, parse func(string) (where formula, arguments int, err error)) {
	lowerer := sqltext.New(&schema.Schema{Dialect: d}, words.New(nil, nil))
	var valid, unread, scoped, open int
	for i := range *statements {
		text := g.statement(rand.New(rand.NewPCG(*seed, uint64(i))))
		where, count, err := parse(text)
		if err != nil {
			continue
		}
		valid++
		args := make([]*ir.Term, count)
		for n := range args {
			args[n] = ir.Param(n, "")
		}
		sites := lowerer.Sites(ir.Const(text), ir.List(args...))
		if len(sites) == 1 && sites[0].Is(ir.Unreadable) {
			unread++
			t.Logf("%s: %q", sites[0].Column, text)
			continue
		}
		if len(sites) != 1 || sites[0].Name != "kilns" {
			t.Fatalf("%q gives the sites %v", text, sites)
		}
		for n, arg := range args {
			switch escapes, _ := where.without(n); {
			case restricts(sites[0].Filter, arg) && escapes:
				t.Errorf("argument %d does not restrict %q", n, text)
			case restricts(sites[0].Filter, arg):
				scoped++
			case where.requires(n):
				t.Errorf("argument %d restricts %q", n, text)
			default:
				open++
			}
		}
	}
	t.Logf("of %d statements %d are valid and %d not read; %d arguments restrict and %d do not", *statements, valid, unread, scoped, open)
	if valid < *statements*3/4 || unread*100 > valid || min(scoped, open) < valid/4 {
		t.Error("too few statements were compared")
	}
}
