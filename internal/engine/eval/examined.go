package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// examineArguments is examine for a call, unless that only builds text.
func (f *frame) examineArguments(c *call) {
	if strings.HasPrefix(c.Callee, "fmt#") || strings.HasPrefix(c.Callee, "strings#Builder.") || strings.HasPrefix(c.Callee, "strings#To") {
		return
	}
	for _, place := range c.places {
		f.examine(f.value(place))
	}
}

// examine notes the client's texts that the function compares, looks up or hands to other code.
func (e *evaluator) examine(values ...*ir.Term) {
	for _, value := range values {
		if !value.Has(ir.HasInput) {
			continue
		}
		if value.Root().Kind == ir.KindInput && len(e.examined) < budget.Handlers {
			e.examined = append(e.examined, value.Bare())
		}
		entries, _ := value.Entries()
		for _, entry := range entries {
			e.examine(entry.Inner())
		}
	}
}

// splicesUnexamined reports whether a statement has a text outside its conditions that the function took from the client as it came.
func (e *evaluator) splicesUnexamined(site ir.Site) bool {
	isUnexamined := func(t *ir.Term) bool {
		covers := func(seen *ir.Term) bool { return t.Contains(seen) || seen.Has(ir.HasElem) && seen.Root().Is(t.Root()) }
		return t.IsStep() && t.Root().Kind == ir.KindInput && !slices.ContainsFunc(e.examined, covers)
	}
	for leaf := range facts.Leaves(site.Filter) {
		if leaf.Text == ir.OutsideConditions && leaf.Value().Find(ir.HasInput, isUnexamined) != nil {
			return true
		}
	}
	return false
}
