package golang

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Function values that are kept in fields and package variables are out of the
// evaluation's sight. Flows say, for the whole program, which can be kept where.

const holderPrefix = "in "

// scanFlow records where an instruction puts function values.
func (l *lowerer) scanFlow(instr ssa.Instruction) {
	switch v := instr.(type) {
	case *ssa.Store:
		l.flow(v.Val, func() string { return holderOf(v.Addr) })
	case *ssa.MapUpdate:
		l.flow(v.Value, func() string { return holderOf(v.Map) })
	case *ssa.Return:
		for i, result := range v.Results {
			l.flow(result, func() string { return slot("result", v.Parent(), i) })
		}
	case *ssa.UnOp:
		if v.Op == token.ARROW {
			l.noteWorker(v.Parent(), v.X)
		}
	case *ssa.Select:
		for _, state := range v.States {
			if state.Send == nil {
				l.noteWorker(v.Parent(), state.Chan)
			}
		}
	case *ssa.Call:
		if callee := v.Call.StaticCallee(); callee != nil && callee.Object() != nil && l.own(callee.Object().Pkg()) {
			for i, arg := range v.Call.Args {
				l.flow(arg, func() string { return slot("parameter", callee, i) })
			}
		}
	}
}

// noteWorker records that a function takes its jobs from a queue, as if the queue held that function.
func (l *lowerer) noteWorker(fn *ssa.Function, channel ssa.Value) {
	if queue := l.queueOf(channel); queue != "" {
		l.out.Flows = append(l.out.Flows, ir.Flow{From: nameOf(fn), To: queue})
	}
}

// queueOf names the field or package variable that a channel of functions, or of a tenant's jobs, is in. It returns "" for any other.
func (l *lowerer) queueOf(channel ssa.Value) string {
	t, ok := channel.Type().Underlying().(*types.Chan)
	if !ok || !holdsFunctions(t.Elem()) && len(l.info(t.Elem()).tenantFields) == 0 {
		return ""
	}
	return holderOf(channel)
}

func (l *lowerer) flow(value ssa.Value, to func() string) {
	if !holdsFunctions(value.Type()) || to() == "" {
		return
	}
	for _, from := range sourcesOf(value, nil) {
		l.out.Flows = append(l.out.Flows, ir.Flow{From: from, To: to()})
	}
}

func holdsFunctions(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Slice:
		t = u.Elem()
	case *types.Map:
		t = u.Elem()
	}
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

func slot(kind string, fn *ssa.Function, i int) string {
	return kind + " " + strconv.Itoa(i) + " of " + nameOf(fn)
}

// holderOf names the field or package variable that an address or a container is in, or returns "".
func holderOf(v ssa.Value) string {
	switch v := v.(type) {
	case *ssa.Global:
		return holderPrefix + qualified(v.Object())
	case *ssa.FieldAddr:
		return fieldHolder(v.X.Type(), v.Field)
	case *ssa.Field:
		return fieldHolder(v.X.Type(), v.Field)
	case *ssa.IndexAddr:
		return holderOf(v.X)
	case *ssa.UnOp:
		return holderOf(v.X)
	}
	return ""
}

func fieldHolder(owner types.Type, i int) string {
	named, field := namedOf(owner), fieldOf(owner, i)
	if named == nil || field == nil {
		return ""
	}
	return holderPrefix + qualified(named.Obj()) + "." + field.Name()
}

// keptIn names the field or package variable that a called value was loaded from, or returns "".
func keptIn(fn ssa.Value) string {
	sources := sourcesOf(fn, nil)
	if i := slices.IndexFunc(sources, func(s string) bool { return strings.HasPrefix(s, holderPrefix) }); i >= 0 {
		return sources[i]
	}
	return ""
}

// sourcesOf names where a function value, or a container of them, comes from.
func sourcesOf(v ssa.Value, open []ssa.Value) (sources []string) {
	const maxDepth = 8
	if len(open) > maxDepth || slices.Contains(open, v) {
		return nil
	}
	if holder := holderOf(v); holder != "" {
		return []string{holder}
	}
	var from []ssa.Value
	switch v := v.(type) {
	case *ssa.Function:
		return []string{nameOf(v)}
	case *ssa.MakeClosure:
		return []string{nameOf(v.Fn.(*ssa.Function))}
	case *ssa.Parameter:
		return []string{slot("parameter", v.Parent(), slices.Index(v.Parent().Params, v))}
	case *ssa.Call:
		if callee := v.Call.StaticCallee(); callee != nil {
			return []string{slot("result", callee, 0)}
		}
		if v.Call.Value.Name() == "append" {
			from = v.Call.Args
		}
	case *ssa.Phi:
		from = v.Edges
	case *ssa.MakeMap, *ssa.Alloc:
		from = storedIn(v)
	case *ssa.ChangeType, *ssa.Slice, *ssa.Lookup, *ssa.Index, *ssa.IndexAddr, *ssa.Extract, *ssa.Next, *ssa.Range:
		from = []ssa.Value{*v.(ssa.Instruction).Operands(nil)[0]}
	case *ssa.UnOp:
		if v.Op == token.MUL {
			from = []ssa.Value{v.X}
		}
	}
	for _, value := range from {
		sources = append(sources, sourcesOf(value, append(open, v))...)
	}
	return sources
}

// storedIn returns the values that are put in a local variable, array or map.
func storedIn(container ssa.Value) (values []ssa.Value) {
	for _, user := range *container.Referrers() {
		switch user := user.(type) {
		case *ssa.MapUpdate:
			values = append(values, user.Value)
		case *ssa.Store:
			if user.Addr == container {
				values = append(values, user.Val)
			}
		case *ssa.IndexAddr:
			values = append(values, storedIn(user)...)
		}
	}
	return values
}
