package filtertext

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

var (
	tenant = ir.Marked(ir.Mark(ir.Outer), "tenantID", ir.Param(0, "tenantID"))
	extra  = ir.Param(1, "extra")
	flag   = ir.Unknown("flag")
)

// text builds a string from a template: ¹ is the tenant, ² the tenant escaped,
// ³ unknown text, and «...» an optional part.
func text(template string) *ir.Term {
	before, rest, optional := strings.Cut(template, "«")
	if optional {
		inner, after, _ := strings.Cut(rest, "»")
		cond := ir.Unknown(fmt.Sprint("flag", len(after)))
		return ir.Concat(text(before), ir.Choice(cond, text(inner), ir.Zero), text(after))
	}
	holes := map[rune]*ir.Term{'¹': tenant, '²': ir.Derived(0, tenant), '³': extra}
	var parts []*ir.Term
	for _, r := range template {
		if hole, ok := holes[r]; ok {
			parts = append(parts, hole)
		} else {
			parts = append(parts, ir.Const(string(r)))
		}
	}
	return ir.Concat(parts...)
}

// show prints a predicate without its values and its neutral parts.
func show(t *ir.Term) string {
	var parts []string
	for _, arg := range t.Args {
		parts = append(parts, show(arg))
	}
	switch t.Kind {
	case ir.KindEquals:
		if ir.Column(t.Num)&ir.Spliced != 0 {
			return t.Text + "!"
		}
		return t.Text + "="
	case ir.KindAnd:
		if parts = slices.DeleteFunc(parts, func(s string) bool { return s == "*" }); len(parts) < 2 {
			return append(parts, "*")[0]
		}
		return "and(" + strings.Join(parts, " ") + ")"
	case ir.KindOr:
		return "or(" + strings.Join(parts, " ") + ")"
	case ir.KindNot:
		return "not(" + strings.Join(parts, "") + ")"
	case ir.KindChoice:
		return "either(" + strings.Join(parts[1:], " ") + ")"
	case ir.KindOpaque:
		return "?" + strings.Join(parts[1:], "")
	}
	return ""
}

func grammar() Grammar {
	return Grammar{Field: words.New(nil, nil).Field, Bound: func(name string) *ir.Term {
		if name == "t" {
			return tenant
		}
		return ir.Zero
	}}
}

func TestInfix(t *testing.T) {
	for source, want := range map[string]string{
		``:                                     "*",
		`tenant == ²`:                          "tenant=",
		`tenant == "¹"`:                        "tenant!",
		`tenant = t_¹ AND a > 1`:               "tenant!",
		`"¹" == tenant`:                        "tenant!",
		`tenant == {t}`:                        "tenant=",
		`tenant == {missing}`:                  "?",
		`tenant in [², "shared"]`:              "or(tenant= tenant=)",
		`tenant not in [²]`:                    "*",
		`tenant != ²`:                          "*",
		`tenant like "¹%"`:                     "*",
		`not (tenant == ²)`:                    "not(tenant=)",
		`tenant == ² && a == 1 || b == 1`:      "or(and(tenant= a=) b=)",
		`tenant == ² && (a == 1 || b == 1)`:    "and(tenant= or(a= b=))",
		`tenant eq '²' and title eq 'a or b'`:  "and(tenant= title=)",
		`a == "x\" or " and tenant == ²`:       "and(a= tenant=)",
		`meta["tenant"] == ²`:                  "tenant=",
		`(meta->>'tenant')::uuid = '²'::uuid`:  "tenant=",
		`n between 1 and 2 or tenant = ²`:      "or(* tenant=)",
		`array_contains(tenant, ²)`:            "tenant=",
		`TEXT_MATCH(tenant, ²)`:                "?",
		`'²' = '' OR tenant = '²'`:             "or(either(* or()) tenant=)",
		`³ == ²`:                               "and(= ?)",
		`³`:                                    "?",
		`tenant == ² and (³)`:                  "and(tenant= ?)",
		`tenant == ² and ³`:                    "?and(tenant= ?)",
		`tenant == "²"³`:                       "?and(tenant= ?)",
		`a == 1« and tenant == ²»`:             "and(a= either(tenant= *))",
		`tenant == ²« or a == 1»`:              "either(or(tenant= a=) tenant=)",
		`tenant == ²« and a == 1 or b == 1»`:   "either(or(and(tenant= a=) b=) tenant=)",
		`«a == 1 and »tenant == ²`:             "either(and(a= tenant=) tenant=)",
		`tenant == "¹`:                         "?",
		`(tenant == ²`:                         "?",
		`tenant == ²) or (a == 1`:              "?",
		`tenant == ² && (a == 1« || b == 1»)`:  "either(and(tenant= or(a= b=)) and(tenant= a=))",
		`tenant == ² or a == 1« and b == "x"»`: "or(tenant= and(a= either(b= *)))",
	} {
		if got := show(grammar().Read(text(source))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestRediSearch(t *testing.T) {
	search := grammar()
	search.Search = true
	for source, want := range map[string]string{
		`*`:                                 "*",
		`*=>[KNN 3 @v $v]`:                  "*",
		`(@tenant:{$t})=>[KNN 3 @v $v]`:     "tenant=",
		`@tenant:{¹} it's`:                  "tenant!",
		`@tenant:[² ²]`:                     "tenant=",
		`@tenant:[² +inf]`:                  "*",
		`@tenant:²`:                         "?",
		`-@tenant:{²}`:                      "not(tenant=)",
		`~@tenant:{²}`:                      "*",
		`@tenant:{²} a | b`:                 "or(tenant= *)",
		`@tenant:{²} (a | @kind:{b})`:       "and(tenant= or(* kind=))",
		`@tenant:{²} ³`:                     "?and(tenant= ?)",
		`@title:³`:                          "*",
		`@tenant:{²} @title:(³)`:            "tenant=",
		`@kind:{a}« @tenant:{²}»`:           "and(kind= either(tenant= *))",
		`@tenant:{²«|shared»}`:              "either(or(tenant= tenant=) tenant=)",
		`(@tenant:{²}« @kind:{a}»)=>[KNN ]`: "and(tenant= either(kind= *))",
	} {
		if got := show(search.Read(text(source))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
	search.TightOr = true
	if got, want := show(search.Read(text(`@tenant:{²} a | @kind:{b}`))), "and(tenant= or(* kind=))"; got != want {
		t.Errorf("dialect 1: got %s, want %s", got, want)
	}
}

func TestJoin(t *testing.T) {
	optional := func(source string) *ir.Term { return ir.Spread(ir.Choice(flag, ir.List(text(source)), ir.Zero)) }
	for want, list := range map[string]*ir.Term{
		"and(either(tenant= *) a=)":              ir.List(optional("tenant == ²"), text("a == 1")),
		"either(or(and(tenant= a=) b=) tenant=)": ir.List(text("tenant == ²"), optional("a == 1 or b == 1")),
		"?and(tenant= ?)":                        ir.List(text("tenant == ²"), ir.Spread(extra)),
	} {
		if got := show(grammar().Read(ir.Join(list, ir.Const(" and ")))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestJoinOfALoopKeepsItsSeparator(t *testing.T) {
	alternatives := ir.New(ir.KindJoin, 0, "", ir.List(text("a == 1")), ir.Const(" or "))
	got := show(grammar().Read(ir.Concat(text("tenant == ² and "), alternatives)))
	if want := "or(and(tenant= a=) a=)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOptionalConjunctsAreNotEnumerated(t *testing.T) {
	pred := grammar().Read(text("tenant == ²" + strings.Repeat("« and a == 1»", 200)))
	if got := show(pred); !strings.HasPrefix(got, "and(tenant= ") {
		t.Errorf("got %.80s", got)
	}
	if got := show(grammar().Read(text("tenant == ²" + strings.Repeat("« or a == 1»", 200)))); got != "?" {
		t.Errorf("too many variants: got %.80s, want an opaque filter", got)
	}
}

// randomExpression returns an expression over the fields f0 to f3 and its value
// when the fields in the set match.
func randomExpression(r *rand.Rand, depth int, matching uint) (source string, value bool) {
	var terms []string
	for range 1 + r.IntN(3) {
		var factors []string
		all := true
		for range 1 + r.IntN(3) {
			field := r.IntN(4)
			factor, holds := fmt.Sprintf("f%d == 1", field), matching>>field&1 == 1
			if depth > 0 && r.IntN(3) == 0 {
				factor, holds = randomExpression(r, depth-1, matching)
				if factor = "(" + factor + ")"; r.IntN(3) == 0 {
					factor, holds = "not "+factor, !holds
				}
			}
			factors, all = append(factors, factor), all && holds
		}
		terms, value = append(terms, strings.Join(factors, " && ")), value || all
	}
	return strings.Join(terms, " OR "), value
}

func holds(pred *ir.Term, matching uint) bool {
	is := func(want bool) bool {
		return slices.ContainsFunc(pred.Args, func(p *ir.Term) bool { return holds(p, matching) == want })
	}
	switch pred.Kind {
	case ir.KindAnd:
		return !is(false)
	case ir.KindOr:
		return is(true)
	case ir.KindNot:
		return is(false)
	}
	return matching>>(pred.Text[1]-'0')&1 == 1
}

func TestPredicateAgreesWithTheExpression(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		matching := r.UintN(16)
		source, want := randomExpression(r, 3, matching)
		if got := holds(grammar().Read(ir.Const(source)), matching); got != want {
			t.Fatalf("%s with %04b matching: got %t", source, matching, got)
		}
	}
}

func TestJSON(t *testing.T) {
	values, ok := JSON(text(`{"a": {"raw": "¹", "escaped": ², "n": -1«, "maybe": true»}, "b": [1«, 2», ³]} {}`))
	if !ok || len(values.Items()) != 2 {
		t.Fatalf("got %s, %t, want two values", values, ok)
	}
	a, b := ir.Field(ir.At(values, 0), "a"), ir.Field(ir.At(values, 0), "b")
	if value, class := Unwrap(ir.Field(a, "raw")); !value.Is(tenant) || class != ir.Spliced {
		t.Errorf("raw: got %s, %x", value, class)
	}
	if value, class := Unwrap(ir.Field(a, "escaped")); !value.Contains(tenant) || class != 0 {
		t.Errorf("escaped: got %s, %x", value, class)
	}
	if got := ir.Field(a, "maybe"); got.Kind != ir.KindChoice {
		t.Errorf("optional member: got %s", got)
	}
	if got := b.Items(); len(got) != 3 || got[1].Kind != ir.KindSpread || !got[2].Is(extra) {
		t.Errorf("array: got %s", b)
	}
	for _, bad := range []string{`{"a": 1`, `{"a" 1}`, `"a`, `{"a": [«1]»}`, `a:b`} {
		if _, ok := JSON(text(bad)); ok {
			t.Errorf("%s was read", bad)
		}
	}
}

// FuzzRead checks that any text is read without a panic, and that a tenant which
// is not in the text is never compared with.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`tenant == "¹" and (a in [1, ³]« or b»)`, `@a:{²|b} -~(c)=>[KNN]`, `{"a": [«³,» "¹"]}`, `f(a, {t}) between 1 and`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		term := text(source)
		JSON(term)
		for _, g := range []Grammar{{}, {Search: true}, {Search: true, TightOr: true}} {
			g.Field = grammar().Field
			if pred := g.Read(term); pred.Has(ir.HasTenant) && !term.Has(ir.HasTenant) {
				t.Errorf("%q gave %s", source, pred)
			}
		}
	})
}
