package catalog

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func TestSlots(t *testing.T) {
	a, b, unknown, cond := ir.Const("a"), ir.Const("b"), ir.Param(0, "unknown"), ir.Unknown("cond")
	option := func(name string, value *ir.Term) *ir.Term { return ir.Call("kb#"+name, ir.Zero, value) }
	step := func(on *ir.Term, name string, value *ir.Term) *ir.Term { return ir.Call("kb#Query."+name, on, value) }
	run := func(on *ir.Term, args ...*ir.Term) *ir.Term { return ir.Call("kb#Query.Run", on, args...) }
	start := ir.Call("kb#Client.Query", unknown)
	for _, test := range []struct {
		name   string
		slot   Slot
		repeat Repeat
		call   *ir.Term
		want   *ir.Term
	}{
		{"absent", "3", Last, run(start), ir.Zero},
		{"field", "0.A.B", Last, run(start, ir.With(ir.Zero, "A", ir.With(ir.Zero, "B", b))), b},
		{"element", "0[].A", Last, run(start, ir.List(ir.With(ir.Zero, "A", a))), a},
		{"no elements", "0[].A", Last, run(start, ir.Zero), ir.Nothing},
		{"last wins", "recv.In(0)", Last, run(step(step(step(start, "In", a), "In", b), "Limit", a)), b},
		{"all apply", "recv.In(0)", All, run(step(step(start, "In", a), "In", b)), ir.And(a, b)},
		{"never set", "recv.In(0)", Last, run(step(start, "Limit", a)), ir.Zero},
		{"history out of sight", "recv.In(0)", Last, run(step(unknown, "Limit", a)), ir.Opaque(unknown)},
		{"on one path", "recv.In|At(0)", Last, run(ir.Choice(cond, step(start, "At", a), start)), ir.Choice(cond, a, ir.Zero)},
		{"unknown head", "0.In(0)", Last, run(start, ir.List(ir.Spread(unknown), option("In", a))), a},
		{"unknown tail", "0.In(0)", Last, run(start, ir.List(option("In", a), ir.Spread(unknown))), ir.Replaceable(unknown, a)},
		{"unknown options", "0.In(0)", Last, run(start, unknown), ir.Opaque(unknown)},
		{"foreign option", "0.In(0)", Last, run(start, ir.List(option("In", a), ir.Derived(0, unknown))), a},
		{"first alternative", "0 or 1", Last, run(start, a, b), a},
		{"second alternative", "0 or 1", Last, run(start, ir.Choice(cond, a, ir.Zero), b), ir.Choice(cond, a, b)},
	} {
		if got := test.slot.Trace(test.call, test.repeat); !got.Is(test.want) {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
	if got := Slot("recv.In(0)").Of(run(unknown)); !got.Is(unknown) {
		t.Errorf("a handle out of sight gave %s, want the handle", got)
	}
}
