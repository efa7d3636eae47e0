package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// withKeptErrors returns a struct that is values[i] on path i, in which each field that a path
// has set to an error says what was checked if it is nil.
func (e *evaluator) withKeptErrors(m *meeting, values []*ir.Term, joined *ir.Term) *ir.Term {
	if slices.Contains(values, nil) || !slices.ContainsFunc(m.checks, func(checks *ir.Term) bool { return checks.Has(ir.HasCheck) }) {
		return joined
	}
	for _, field := range failedFields(values) {
		ifNil := ir.False
		for i, value := range values {
			ifNil = ir.AnyOf(ifNil, ir.AllOf(m.checks[i], ir.Implied(ir.Failed(ir.Field(value, field)), false)))
		}
		if ifNil.Has(ir.HasCheck) {
			joined = ir.With(joined, field, e.status(ifNil, ir.True))
		}
	}
	return joined
}

// failedFields returns the names of the fields that hold an error in some of the structs.
func failedFields(structs []*ir.Term) (names []string) {
	for _, value := range structs {
		entries, _ := value.Entries()
		for _, entry := range entries {
			if isFailure(entry.Inner().Bare()) && !slices.Contains(names, entry.Text) {
				names = append(names, entry.Text)
			}
		}
	}
	return names
}

func isFailure(err *ir.Term) bool {
	return err.Is(someError) || err.Kind == ir.KindStatus && err.When(true).Is(ir.False)
}
