package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A landmark is a line of a body that a trace or a remedy may point to. Terms have no positions,
// so these are looked up in the functions on its way. They are only shown: no verdict rests on them.
type landmark struct {
	kind landmarkKind
	pos  ir.Pos
	// name is the constant that is looked up, the helper that builds a key, or a guard's name in messages.
	name string
	// symbol is a guard's, as the configuration spells it.
	symbol string
	origin ir.Origin
	// key is where the key of the access at pos is built.
	key ir.Pos
}

type landmarkKind uint8

const (
	readsTenant landmarkKind = iota
	looksUpName
	bindsRequest
	usesKey
	mayGuard
	makesMiddleware
)

func (j *judge) landmarksAt(at place) []landmark {
	marks, ok := j.landmarks[at.Func]
	if !ok {
		code := func(c *codec.Coder, marks *[]landmark) { codeLandmarks(c, marks, at.Func.Pos) }
		marks = *memo.Recall(j.memo, memo.KeyOf("landmarks", at.Func.BodyDigest), code, func() *[]landmark { return new(j.landmarksOf(at.Func)) })
		j.landmarks[at.Func] = marks
	}
	return marks
}

// landmarksOf returns all that the judging reads of a body, beside its evaluation.
func (p *Project) landmarksOf(fn *ir.Func) (marks []landmark) {
	definitions := make([]*ir.Instr, fn.Body().Registers)
	for in := range fn.Body().Instructions {
		switch {
		case !in.HasResult():
		case in.Op == ir.OpCopy || in.Op == ir.OpTyped || in.Op == ir.OpValue: // these only pass a value on
			definitions[in.Dst] = definitions[in.Args[0]]
		default:
			definitions[in.Dst] = in
		}
		if in.Pos.Line == 0 {
			continue
		}
		if key, ok := keyAmong(in, definitions); ok {
			marks = append(marks, key)
		}
		if in.Op == ir.OpCall {
			marks = p.appendCall(marks, in, definitions)
		}
	}
	return append(marks, guardsOf(fn)...)
}

func (p *Project) appendCall(marks []landmark, in *ir.Instr, definitions []*ir.Instr) []landmark {
	if slices.ContainsFunc(in.Call.Results, isTenant) {
		marks = append(marks, landmark{kind: readsTenant, pos: in.Pos})
	}
	entry := p.world.Catalog.Lookup(in.Call.Callee)
	mayRead := in.Call.Target != ir.ViaLibrary || entry != nil && entry.Role == catalog.Input || words.LooksUp(in.Call.Method)
	for _, arg := range in.Args {
		if name := definitions[arg]; mayRead && name != nil && name.Op == ir.OpConst && name.Text != "" && !strings.Contains(name.Text, " ") {
			marks = append(marks, landmark{kind: looksUpName, pos: in.Pos, name: name.Text})
		}
	}
	if entry != nil && entry.Into.Operand() >= 0 && entry.Origin.IR() != 0 {
		marks = append(marks, landmark{kind: bindsRequest, pos: in.Pos, origin: entry.Origin.IR()})
	}
	return marks
}

// keyAmong returns where an instruction's first argument that is put together as text comes from.
func keyAmong(in *ir.Instr, definitions []*ir.Instr) (landmark, bool) {
	for _, arg := range in.Args {
		switch key := definitions[arg]; {
		case key == nil || key == in:
		case key.Op == ir.OpConcat:
			return landmark{kind: usesKey, pos: in.Pos, key: key.Pos}, true
		case key.Op == ir.OpCall && len(key.Call.Results) == 1 && key.Call.Results[0].Class.Is(ir.Text):
			return landmark{kind: usesKey, pos: in.Pos, key: key.Pos, name: key.Call.Callee}, true
		}
	}
	return landmark{}, false
}

var spelling = strings.NewReplacer("#", ".", "(", "", "*", "", ")", "")

// guardsOf returns the calls of a function that by their names may check something.
func guardsOf(fn *ir.Func) (marks []landmark) {
	for in := range fn.Body().Instructions {
		if in.Op != ir.OpCall || in.Call.Target == ir.ViaValue || !words.MayGuard(in.Call.Display) {
			continue
		}
		mark := landmark{kind: mayGuard, pos: in.Pos, name: in.Call.Display, symbol: spelling.Replace(in.Call.Callee)}
		if results := in.Call.Results; in.Call.Target == ir.ViaInterface {
			if mark.symbol += "." + in.Call.Method; len(results) == 1 && results[0].Class.Is(ir.Function|ir.Dynamic) {
				mark.kind = makesMiddleware
			}
		}
		marks = append(marks, mark)
	}
	return marks
}

func isTenant(v ir.Var) bool { return v.Mark.Boundary()&ir.Outer != 0 }

// tenantIn returns where a function first reads its tenant, or else its declaration.
func (j *judge) tenantIn(at place) place {
	if !slices.ContainsFunc(at.Func.Vars, isTenant) {
		for _, mark := range j.landmarksAt(at) {
			if mark.kind == readsTenant && mark.pos.Line < at.Pos.Line {
				return at.movedTo(mark.pos)
			}
		}
	}
	return at.movedTo(at.Func.Pos)
}

// sourceOf returns the call on a way that reads a value which the client chose,
// and the index of its function. That is -1 if there is none.
func (j *judge) sourceOf(value *source, way []place) (index int, read place) {
	if value == nil {
		return -1, read
	}
	name, origin := value.name, value.origin
	index = -1
	for i, at := range way {
		for _, mark := range j.landmarksAt(at) {
			switch {
			case mark.pos.Line > at.Pos.Line:
			case mark.kind == looksUpName && mark.name == name && origin < ir.FromBody:
				return i, at.movedTo(mark.pos)
			case mark.kind == bindsRequest && mark.origin == origin && index < 0:
				index, read = i, at.movedTo(mark.pos)
			}
		}
		isOfClient := func(v ir.Var) bool { return v.Origin == origin }
		if index < 0 && slices.ContainsFunc(at.Func.Vars, isOfClient) {
			index, read = i, at.movedTo(at.Func.Pos)
		}
	}
	return index, read
}

// keyOf returns where the key of the cache access at a place is built, if that is on another line.
func (j *judge) keyOf(at place) (place, bool) {
	for _, mark := range j.landmarksAt(at) {
		if mark.kind != usesKey || mark.pos != at.Pos {
			continue
		}
		if helper := j.program.Function(mark.name); helper != nil {
			return place{Package: helper.Package, Func: helper.Func, Pos: helper.Func.Pos}, true
		}
		return at.movedTo(mark.key), mark.key.Line != 0 && mark.key.Line != at.Pos.Line
	}
	return at, false
}

// filterOf returns the helper that makes a text of the tenant for the access at a place.
func (j *judge) filterOf(at place) (place, bool) {
	helper, ok := j.keyOf(at)
	return helper, ok && helper.Func != at.Func && slices.ContainsFunc(helper.Func.Vars, isTenant)
}
