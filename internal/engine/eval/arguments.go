package eval

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A reader finds the tenants and ids that reach a call.
type reader struct {
	vocab *words.Vocabulary
	site  *ir.Site
	// sawTenantSlot is set if the call has a place of its own for the tenant.
	sawTenantSlot bool
}

func (r *reader) parameter(name string, class ir.Class, value *ir.Term) *ir.Term {
	return r.value(name, value, class.Is(ir.Structured|ir.Dynamic|ir.Function) && value.Mark().Boundary() == 0 && !words.IsID(name))
}

// value returns what an argument, or a part of one, can restrict. A value that
// is structured may hide a tenant.
func (r *reader) value(name string, t *ir.Term, structured bool) *ir.Term {
	const maxSize = 3000
	r.sawTenantSlot = r.sawTenantSlot || words.IsFilter(name) || words.IsKey(name) || words.IsMetadata(name)
	class := r.vocab.Field(name) | ir.TenantColumn(t.Mark().Boundary())
	bare := t.Bare()
	switch {
	case t.Size() > maxSize:
		return ir.Opaque(ir.Unknown(""))
	case r.site.Action == ir.Insert && batchIn(bare) != nil:
		return r.value(name, batchIn(bare), structured)
	case bare.Kind == ir.KindChoice && t.Mark().Boundary() == 0 && hasAlternativeFilters(bare, class, structured || words.IsFilter(name)):
		return ir.Choice(bare.Cond(), r.value(name, bare.Then(), structured), r.value(name, bare.Else(), structured))
	case class.Boundary() != 0 && bare.Kind != ir.KindRecord:
		if t.Kind == ir.KindZero {
			return ir.Anything // an entry that is absent
		}
		r.sawTenantSlot = true
		r.site.Needs |= class.Boundary()
		return ir.Equals(class, name, t)
	case bare.Kind == ir.KindOverlay && bare.Num == ir.Replaces && copiedOver(bare) != nil:
		if under := r.value(name, bare.Base(), structured); facts.Restricts(under, ir.Outer) {
			return ir.Replaceable(copiedOver(bare), under)
		}
		return ir.Opaque(copiedOver(bare))
	case words.IsFilter(name) && structured && facts.SourceOf(t) == facts.Client && bare.Kind != ir.KindRecord && r.site.Reads():
		return ir.Replaceable(t, ir.Anything)
	case bare.Kind == ir.KindConst && r.site.Store == ir.Memory && words.IsID(name):
		r.sawTenantSlot = true
		return ir.Equals(ir.Schemaless, name, t)
	case bare.Kind == ir.KindConcat && spliced(bare) != nil && words.IsFilter(name):
		return spliced(bare)
	case bare.Kind == ir.KindConcat && words.IsFilter(name) && clientsCondition(bare) != nil && r.site.Reads():
		return ir.Replaceable(clientsCondition(bare), ir.Anything)
	case bare.Kind == ir.KindConcat && words.IsFilter(name) && len(alternativesIn(bare)) > 1:
		var preds []*ir.Term
		for _, alternative := range alternativesIn(bare) {
			preds = append(preds, r.value("", alternative, false))
		}
		return ir.Or(preds...)
	case words.IsNegation(name):
		return ir.Anything
	case bare.Kind == ir.KindRecord:
		var preds []*ir.Term
		entries, rest := bare.Entries()
		if !slices.ContainsFunc(entries, func(entry *ir.Term) bool { return entry.Inner().Mark().Boundary()&ir.Outer != 0 }) {
			preds = append(preds, r.value("", rest, true))
		}
		for _, entry := range entries {
			preds = append(preds, r.value(entry.Text, entry.Inner(), words.IsRequest(entry.Text) || words.IsMetadata(entry.Text) || words.IsDisjunction(entry.Text)))
		}
		return ir.And(preds...)
	case bare.Kind == ir.KindList && !slices.ContainsFunc(bare.Args, func(item *ir.Term) bool { return item.Bare().Kind != ir.KindClosure }):
		return r.value("", ir.After(bare, 0, ir.Zero), true) // options, of which the last wins
	case bare.Kind == ir.KindList, bare.Kind == ir.KindSpread:
		var preds []*ir.Term
		for _, item := range bare.Args {
			preds = append(preds, r.value(name, item, structured))
		}
		if words.IsDisjunction(name) || class&(ir.RowID|ir.ParentID) != 0 || r.site.Action == ir.Insert && len(preds) > 1 && ir.At(bare, 0).Bare().Kind == ir.KindRecord {
			return ir.Or(preds...) // alternatives, or documents that each need the tenant
		}
		return ir.And(preds...)
	case bare.Kind == ir.KindClosure:
		return r.value("", ir.After(bare, 0, ir.Zero), true) // an option
	case bare.Kind == ir.KindZero || bare.Kind == ir.KindConst || words.IsQueryText(name):
		return ir.Anything
	case !facts.Keeps(t, ir.Outer) && (structured || bare.Kind == ir.KindParam && words.IsKey(bare.Text)):
		if !t.FromCaller() {
			return ir.Opaque(ir.Derived(0, t)) // no caller will make it readable
		}
		return ir.Opaque(t)
	case class&ir.RowID != 0 && r.site.Action == ir.Insert && r.site.Store == ir.Index:
		return ir.Anything // a new document's own id says nothing of its tenant
	case class&(ir.RowID|ir.ParentID) != 0:
		return ir.Equals(class, name, t)
	case words.IsPartition(name) && bare.Kind == ir.KindConcat && !t.Has(ir.HasTenant) && slices.ContainsFunc(facts.Atoms(bare), isID):
		return ir.Equals(ir.Schemaless|ir.ParentID, name, t) // one for each parent
	}
	return ir.Equals(ir.Schemaless, cmp.Or(name, "argument"), t)
}

// copiedOver returns what can replace any entry of a map: another map, or a key of the client's. It returns nil if nothing can.
func copiedOver(overlay *ir.Term) *ir.Term {
	source := overlay.Source()
	switch {
	case !source.IsPair():
		return source
	case facts.SourceOf(source.PairKey()) == facts.Client:
		return source.PairKey()
	}
	return nil
}

// spliced returns the comparison of a tenant that a filter's text has between hand-written quotes, or nil.
func spliced(text *ir.Term) *ir.Term {
	parts := text.Parts()
	for i := 1; i < len(parts); i++ {
		before, _ := parts[i-1].Literal()
		if b := parts[i].Mark().Boundary(); b != 0 && (strings.HasSuffix(before, "'") || strings.HasSuffix(before, `"`)) {
			return ir.Equals(ir.TenantColumn(b)|ir.Spliced, "", parts[i])
		}
	}
	return nil
}

// clientsCondition returns a text of the client's that stands for a whole condition of a filter, and so can add an OR, or nil.
func clientsCondition(text *ir.Term) *ir.Term {
	parts := text.Parts()
	if len(parts) < 2 {
		return nil
	}
	before, _ := parts[len(parts)-2].Literal()
	if last := parts[len(parts)-1]; last.Bare().Kind == ir.KindField && last.Root().Kind == ir.KindInput && endsInAnd.MatchString(before) {
		return last
	}
	return nil
}

var endsInAnd = regexp.MustCompile(`(?i)(&&|\sand)\s*$`)

// hasAlternativeFilters reports whether a choice is between ways to restrict, and not between tenants.
func hasAlternativeFilters(choice *ir.Term, class ir.Column, isFilter bool) bool {
	if class.Boundary() != 0 {
		return choice.Then().IsZero() || choice.Else().IsZero()
	}
	return isFilter || choice.Then().Has(ir.HasTenant) || choice.Else().Has(ir.HasTenant)
}

var connective = regexp.MustCompile(`(?i)[()]|\|\||\sor\s`)

// alternativesIn splits a filter's text at the ORs that no parentheses hold, and returns the values in each part.
func alternativesIn(text *ir.Term) []*ir.Term {
	alternatives, depth := []*ir.Term{ir.Zero}, 0
	for _, part := range text.Parts() {
		literal, ok := part.Literal()
		if last := len(alternatives) - 1; !ok {
			alternatives[last] = ir.Concat(alternatives[last], part)
		}
		for _, token := range connective.FindAllString(literal, -1) {
			switch {
			case token == "(":
				depth++
			case token == ")":
				depth--
			case depth == 0:
				alternatives = append(alternatives, ir.Zero)
			}
		}
	}
	return alternatives
}

func isID(t *ir.Term) bool { return words.IsID(facts.Describe(t)) }

// batchIn returns the documents of a choice between some and none, which writes nothing, or nil.
func batchIn(choice *ir.Term) *ir.Term {
	if choice.Kind != ir.KindChoice {
		return nil
	}
	sides := slices.DeleteFunc(choice.Alternatives(), (*ir.Term).IsZero)
	if len(sides) != 1 || sides[0].Bare().Kind != ir.KindList || ir.At(sides[0], 0).Bare().Kind != ir.KindRecord {
		return nil
	}
	return sides[0]
}
