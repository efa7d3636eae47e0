package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// randomBytes is the reader that gives them.
var randomBytes = ir.Global("crypto/rand.Reader")

// fillBuffer evaluates a call that writes to a slice of bytes. That keeps what its other parts had.
func (f *frame) fillBuffer(c *call, pkg string) {
	f.freezeArguments(c)
	buffer := slices.IndexFunc(c.Params, func(v ir.Var) bool { return v.Class.Is(ir.Text) })
	if buffer < 0 {
		return
	}
	written := ir.Derived(0, c.args[buffer:]...)
	switch {
	case pkg == "crypto/rand" || c.args[0].Bare().Is(randomBytes):
		written = facts.NewID(c.Callee)
	case pkg == "io":
		written = ir.Derived(0, c.args...)
	}
	f.update(c.places[buffer], written)
}
