package sqltext

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

const quotedName = "sqltext#quoted"

// Quoted returns a part of a text that a library writes as a quoted name, so that it cannot become SQL.
func Quoted(name *ir.Term) *ir.Term { return ir.New(ir.KindMarked, 0, quotedName, name) }

// mayBeClientsText reports whether a hole is written as it is, and a client's text can reach it.
func mayBeClientsText(hole *ir.Term) bool {
	switch hole.Bare().Kind {
	case ir.KindDerived, ir.KindSum, ir.KindLen, ir.KindOpaque:
		return false
	}
	isQuoted := hole.Kind == ir.KindMarked && hole.Text == quotedName
	return !isQuoted && hole.Has(ir.HasInput|ir.HasParam|ir.HasResult) && hole.Root().Kind != ir.KindGlobal
}

// selectsTenantData reports whether an access has conditions, and the schema or those show its table to hold tenant data.
func (a access) selectsTenantData() bool {
	return a.Action != ir.Insert && !a.Is(ir.Shared) && (!a.Is(ir.Unlisted) || a.Column != "")
}

// withSplicedText adds to a filter the holes that it does not show as spliced: a column's name, a JSON key, a
// pattern, an order. Text in a condition can add an OR, and text anywhere a subquery on other tenants' rows.
func (b *binding) withSplicedText(filter *ir.Term, slots []sqlparse.Slot) *ir.Term {
	for _, slot := range slots {
		if slot.Role != sqlparse.Name && slot.Role != sqlparse.Value && slot.Role != sqlparse.Operator && slot.Role != sqlparse.Ignored {
			continue
		}
		place := ""
		if !slot.InCondition {
			place = ir.OutsideConditions
		}
		marks := strings.Count(slot.Text, markBytes[:1]) + strings.Count(slot.Text, markBytes[1:])
		for _, hole := range b.marks[slot.Index : slot.Index+marks] {
			namesPartition := !slot.InCondition && hole.Has(ir.HasTenant)
			if mayBeClientsText(hole) && !namesPartition && !showsSpliced(filter, hole) {
				// Beside Anything it restricts nothing, whatever its value.
				filter = both(filter, ir.Or(ir.Anything, ir.Equals(ir.Spliced, place, hole)))
			}
		}
	}
	return filter
}

func showsSpliced(filter, hole *ir.Term) (found bool) {
	filter.Flows(0, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindEquals && t.Column()&ir.Spliced != 0 && t.Value().Contains(hole)
		return !found && t.Kind != ir.KindEquals && t.Kind != ir.KindNot
	})
	return found
}
